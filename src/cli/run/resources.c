/* Memory, strings and temporary files for roundblas run. */
#define _GNU_SOURCE /* vasprintf */
#include "cli/run/resources.h"
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void *run_allocate(long count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory)
        exit(cli_error("out of memory for the program's output"));
    return memory;
}

FILE *run_temporary_file(void) {
    FILE *file = tmpfile();
    if (!file || fcntl(fileno(file), F_SETFD, FD_CLOEXEC) != 0)
        exit(cli_error("cannot create a temporary file: %s", strerror(errno)));
    return file;
}

char *run_text(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        exit(cli_error("out of memory"));
    return text;
}
