/* Files, strings and child processes for roundblas-nvcc. */
#define _GNU_SOURCE /* vasprintf, environ */
#include "cli/cli.h"
#include "cli/nvcc/wrapper.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("roundblas nvcc: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(CLI_BAD_INPUT);
}

char *text(const char *format, ...) {
    char *result;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&result, format, arguments);
    va_end(arguments);
    if (length < 0)
        fail("out of memory");
    return result;
}

char **copy_arguments(int argc, char *const argv[], int extra) {
    char **copy = calloc((size_t)argc + (size_t)extra + 1, sizeof *copy);
    if (!copy)
        fail("out of memory");
    return memcpy(copy, argv, (size_t)argc * sizeof *copy);
}

const char *setting(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

char *after(const char *string, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(string, prefix, length) == 0 ? (char *)string + length : NULL;
}

bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* The file is mapped, since static libraries can be huge. It is mapped over zeroed pages, which supply the null byte at
   its end. */
contents read_file(const char *path) {
    struct stat status;
    int file = open(path, O_RDONLY);
    if (file < 0 || fstat(file, &status) != 0)
        fail("cannot read %s: %s", path, strerror(errno));
    size_t size = (size_t)status.st_size;
    char *bytes = mmap(NULL, size + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED ||
        (size && mmap(bytes, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, file, 0) == MAP_FAILED))
        fail("cannot read %s: %s", path, strerror(errno));
    close(file);
    return (contents){bytes, size};
}

FILE *create_file(const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, "w");
    if (!file)
        fail("cannot write %s: %s", path, strerror(errno));
    return file;
}

void close_file(FILE *file, const char *path) {
    if (ferror(file) || fclose(file) != 0)
        fail("cannot write %s: %s", path, strerror(errno));
}

void write_file(const char *path, const char *bytes, size_t size) {
    FILE *file = create_file(path);
    fwrite(bytes, 1, size, file);
    close_file(file, path);
}

/* A hash of the whole path keeps a/x.ptx and b/x.ptx apart. A long name is cut at its start, since the tools need its
   extension. */
char *work_path(const char *tag, const char *path) {
    enum { LONGEST_NAME = 160 };
    uint64_t hash = 0xcbf29ce484222325; /* FNV-1a */
    for (const char *p = path; *p; p++)
        hash = (hash ^ (unsigned char)*p) * 0x100000001b3;
    const char *name = basename(path);
    if (strlen(name) > LONGEST_NAME)
        name += strlen(name) - LONGEST_NAME;
    return text("%s/%016" PRIx64 "-%s-%s", getenv(FOLDER_VARIABLE), hash, tag, name);
}

static volatile sig_atomic_t running_child;

static void pass_signal_on(int number) {
    kill(running_child, number);
}

int run_program(char *const argv[], const char *log) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (log) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC, 0600);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    pid_t child;
    int error = posix_spawnp(&child, argv[0], &actions, NULL, argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        fail("cannot run %s: %s", argv[0], strerror(error));

    /* An interrupt is passed on to the child, so that this process ends normally and removes the work folder. */
    enum { STOPS = 3 };
    static const int stops[STOPS] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction before[STOPS];
    running_child = child;
    for (int i = 0; i < STOPS; i++)
        sigaction(stops[i], &(struct sigaction){.sa_handler = pass_signal_on, .sa_flags = SA_RESTART}, &before[i]);
    int status;
    if (waitpid(child, &status, 0) < 0)
        fail("lost track of %s: %s", argv[0], strerror(errno));
    for (int i = 0; i < STOPS; i++)
        sigaction(stops[i], &before[i], NULL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* This turns LeakSanitizer off, since this program leaves its memory for exit to free. */
__attribute__((visibility("default"))) int __lsan_is_turned_off(void) {
    return 1;
}
