/* Finds and kills the program's processes, through /proc. */
#include "cli/run/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_LISTED = 256 };

typedef struct {
    int count;
    pid_t at[MOST_LISTED];
} process_list;

static process_list inherited;

/* /proc/PID/stat reads "PID (NAME) STATE PARENT ...", and the name may hold any character. */
static pid_t parent_of(pid_t process) {
    char path[64], line[256] = "";
    snprintf(path, sizeof path, "/proc/%d/stat", process);
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    const char *name_end = fread(line, 1, sizeof line - 1, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    return name_end && strlen(name_end) > 4 ? (pid_t)strtol(name_end + 4, NULL, 10) : 0;
}

static bool is_inherited(pid_t process) {
    for (int i = 0; i < inherited.count; i++)
        if (inherited.at[i] == process)
            return true;
    return false;
}

static process_list list_children(void) {
    process_list children = {0};
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry; folder && children.count < MOST_LISTED && (entry = readdir(folder));) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && parent_of(process) == getpid() && !is_inherited(process))
            children.at[children.count++] = process;
    }
    if (folder)
        closedir(folder);
    return children;
}

void run_adopt_descendants(void) {
    inherited = list_children();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* This kills one generation at a time, since the children of each process that dies become ours. */
void run_kill_descendants(pid_t helper) {
    for (bool has_killed = true; has_killed;) {
        const process_list children = list_children();
        has_killed = false;
        for (int i = 0; i < children.count; i++)
            if (children.at[i] != helper && kill(children.at[i], SIGKILL) == 0)
                has_killed |= waitpid(children.at[i], NULL, 0) > 0;
    }
}
