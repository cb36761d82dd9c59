/* roundblas nvcc: replaces this process with roundblas-nvcc. That is a program of its own because CMake needs a
   compiler whose command is one word. */
#define _GNU_SOURCE /* basename */
#include "cli/cli.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int cli_nvcc(int argc, char **argv) {
    (void)argc;
    char self[PATH_MAX], compiler[PATH_MAX + sizeof "roundblas-nvcc"];
    if (!realpath("/proc/self/exe", self))
        return cli_error("cannot find this program's own file: %s", strerror(errno));
    snprintf(compiler, sizeof compiler, "%.*sroundblas-nvcc", (int)(basename(self) - self), self);
    argv[0] = compiler;
    execv(compiler, argv);
    return cli_error("cannot run %s: %s", compiler, strerror(errno));
}
