/* The memory of the machine, or of the container if that is less. Linux overcommits: malloc grants more than this, and
   the process is killed when it uses that memory. So work that would need more is refused beforehand. */
#ifndef RBL_RUNTIME_MACHINE_MEMORY_H
#define RBL_RUNTIME_MACHINE_MEMORY_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static inline size_t rbl_machine_memory(void) {
    size_t bytes = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    FILE *container = fopen("/sys/fs/cgroup/memory.max", "r");
    if (container) {
        char text[32];
        size_t limit = fgets(text, sizeof text, container) ? strtoull(text, NULL, 10) : 0;
        if (limit > 0 && limit < bytes)
            bytes = limit;
        fclose(container);
    }
    return bytes;
}

#endif
