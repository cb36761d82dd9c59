/* Stages output files and renames them into place, safely against failures and signals. */
#include "io/replace.h"
#include "io/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ};
enum { FATAL_SIGNALS = sizeof fatal_signals / sizeof *fatal_signals, MOST_FILES = 4 };

typedef struct {
    const char *path; /* as the user gave it */
    char destination[PATH_MAX], new_file[PATH_MAX + 32], old_file[PATH_MAX + 48];
    int descriptor;
    bool old_is_aside, new_is_in_place;
} staged_file;

static staged_file staged[MOST_FILES];
static atomic_int staged_count;
static bool is_handled[FATAL_SIGNALS];

/* A signal may reach any thread, so blocking it in ours would not stop it from interrupting a commit. Instead the
   handler and io_commit each try to take `phase` from STAGING. A signal that arrives during a commit stores its number
   there, and is raised again when the commit ends. */
enum { STAGING = 0, COMMITTING = -1, DYING = -2 };
static atomic_int phase;

static bool fail_with_errno(io_report *report, const char *path) {
    return io_fail(report, "%.500s: cannot write: %s", path, strerror(errno));
}

/* The file that a symbolic link points to is replaced, not the link. */
static void resolve(const char *path, char destination[PATH_MAX], char folder[PATH_MAX]) {
    if (!realpath(path, destination))
        snprintf(destination, PATH_MAX, "%s", path);
    char copy[PATH_MAX];
    memcpy(copy, destination, PATH_MAX);
    snprintf(folder, PATH_MAX, "%s", dirname(copy));
}

bool io_check_destination(const char *path, io_report *report) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return fail_with_errno(report, path);
    if (exists && !S_ISREG(status.st_mode))
        return io_fail(report, "%.500s: cannot write: it is not a regular file", path);
    char destination[PATH_MAX], folder[PATH_MAX];
    resolve(path, destination, folder);
    return access(folder, W_OK | X_OK) == 0 || fail_with_errno(report, path);
}

static bool is_same_inode(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* A file that does not exist yet is known by its folder and its name. */
bool io_is_same_file(const char *path, const char *other) {
    char destinations[2][PATH_MAX], folders[2][PATH_MAX];
    resolve(path, destinations[0], folders[0]);
    resolve(other, destinations[1], folders[1]);
    return is_same_inode(path, other) ||
           (is_same_inode(folders[0], folders[1]) && strcmp(basename(destinations[0]), basename(destinations[1])) == 0);
}

static void take_signal(int number) {
    for (int seen = STAGING; !atomic_compare_exchange_strong(&phase, &seen, DYING); seen = STAGING)
        if (seen != COMMITTING || atomic_compare_exchange_strong(&phase, &seen, number))
            return;
    for (int i = 0; i < staged_count; i++)
        unlink(staged[i].new_file);
    signal(number, SIG_DFL);
    raise(number);
}

/* Installs our handler for the fatal signals that the program neither ignores nor handles itself. */
static void handle_signals(void) {
    const struct sigaction action = {.sa_handler = take_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        struct sigaction old;
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            is_handled[i] = sigaction(fatal_signals[i], &action, NULL) == 0;
    }
}

static mode_t permissions_for(const char *destination) {
    struct stat status;
    if (stat(destination, &status) == 0)
        return status.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

int io_stage(const char *path, io_report *report) {
    if (staged_count == MOST_FILES) {
        io_fail(report, "%.500s: there are more than %d outputs", path, MOST_FILES);
        return -1;
    }
    if (!io_check_destination(path, report))
        return -1;
    staged_file *file = &staged[staged_count];
    char folder[PATH_MAX];
    *file = (staged_file){.path = path};
    resolve(path, file->destination, folder);
    snprintf(file->new_file, sizeof file->new_file, "%s/.roundblas-XXXXXX", folder);
    handle_signals();
    file->descriptor = mkostemp(file->new_file, O_CLOEXEC);
    if (file->descriptor < 0) {
        fail_with_errno(report, path);
        return -1;
    }
    staged_count++;
    stpcpy(stpcpy(file->old_file, file->new_file), ".old");
    fchmod(file->descriptor, permissions_for(file->destination)); /* some file systems have no permissions */
    return file->descriptor;
}

void io_discard(void) {
    for (; staged_count > 0; staged_count--) {
        const staged_file *file = &staged[staged_count - 1];
        close(file->descriptor);
        if (!file->new_is_in_place)
            unlink(file->new_file);
    }
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        if (is_handled[i])
            signal(fatal_signals[i], SIG_DFL);
        is_handled[i] = false;
    }
}

/* Several files cannot be renamed in one step. So all the older ones move aside before any new one arrives, and even
   SIGKILL cannot leave a new file beside an old one. */
static bool exchange(io_report *report) {
    for (staged_file *file = staged; staged_count > 1 && file < staged + staged_count; file++) {
        file->old_is_aside = rename(file->destination, file->old_file) == 0;
        if (!file->old_is_aside && errno != ENOENT)
            return fail_with_errno(report, file->path);
    }
    for (staged_file *file = staged; file < staged + staged_count; file++) {
        file->new_is_in_place = rename(file->new_file, file->destination) == 0;
        if (!file->new_is_in_place)
            return fail_with_errno(report, file->path);
    }
    return true;
}

static void undo_exchange(void) {
    for (const staged_file *file = staged; file < staged + staged_count; file++)
        if (file->new_is_in_place)
            unlink(file->destination);
    for (const staged_file *file = staged; file < staged + staged_count; file++)
        if (file->old_is_aside)
            rename(file->old_file, file->destination);
}

bool io_copy(int to, int from) {
    off_t offset = 0;
    ssize_t count = 1;
    while (count > 0)
        count = sendfile(to, from, &offset, 1 << 30);
    return count == 0;
}

bool io_commit(io_report *report) {
    bool done = true;
    for (const staged_file *file = staged; done && file < staged + staged_count; file++)
        done = fsync(file->descriptor) == 0 || fail_with_errno(report, file->path);
    int seen = STAGING;
    while (!atomic_compare_exchange_strong(&phase, &seen, COMMITTING))
        pause(); /* another thread is ending the process */
    done = done && exchange(report);
    if (!done)
        undo_exchange();
    for (const staged_file *file = staged; done && file < staged + staged_count; file++)
        if (file->old_is_aside)
            unlink(file->old_file);
    io_discard();
    seen = atomic_exchange(&phase, STAGING);
    if (seen != COMMITTING)
        raise(seen);
    return done;
}
