/* Sets up the environment that loads the drop-ins into a program, and tells them where the tally is. */
#define _GNU_SOURCE /* asprintf, memfd_create */
#include "cli/cli.h"
#include "cli/run/run.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *const abi_files[] = {"libroundblas_run.so", "libroundblas_run64.so", "libroundblas_run_f2c.so"};

/* Adds an item to an environment variable that is a list separated by colons. */
static bool extend(const char *variable, const char *item, bool at_front) {
    const char *old = getenv(variable);
    char *list;
    if (strchr(item, ':'))
        return cli_fail("%s has a colon, which %s cannot hold", item, variable);
    if (!old || !*old)
        return setenv(variable, item, true) == 0;
    if (asprintf(&list, "%s:%s", at_front ? item : old, at_front ? old : item) < 0)
        return cli_fail("out of memory");
    setenv(variable, list, true);
    free(list);
    return true;
}

static bool load_into_children(const char *folder, const char *file) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, file);
    if (access(path, R_OK) != 0)
        return cli_fail("cannot read the drop-in %s: %s", path, strerror(errno));
    /* LD_PRELOAD also splits at spaces, so a folder with a space goes on LD_LIBRARY_PATH instead. Libraries that are
       already preloaded stay first, as a sanitizer must. */
    return extend("LD_PRELOAD", strchr(folder, ' ') ? file : path, false);
}

bool run_preload_libraries(int abi, const char *lapack) {
    char self[PATH_MAX], candidate[2 * PATH_MAX], folder[PATH_MAX];
    if (!realpath("/proc/self/exe", self))
        return cli_fail("cannot find this program's own file: %s", strerror(errno));
    const char *home = dirname(self);
    snprintf(candidate, sizeof candidate, "%s/dropin", home);
    if (access(candidate, X_OK) != 0)
        snprintf(candidate, sizeof candidate, "%s/%s", home, INSTALLED_DROPINS);
    if (!realpath(candidate, folder))
        return cli_fail("cannot find the drop-ins in %s: %s", candidate, strerror(errno));

    if (lapack && realpath(lapack, candidate)) {
        setenv(LAPACK_VARIABLE, candidate, true);
        /* With f2c's convention the drop-ins do not replace the program's LAPACK, so the loader itself must find this
           one. */
        if (abi == ABI_F2C && !extend("LD_LIBRARY_PATH", candidate, true))
            return false;
    }
    if (strchr(folder, ' ') && !extend("LD_LIBRARY_PATH", folder, true))
        return false;
    setenv("DISABLE_ADDMM_CUDA_LT", "1", false); /* or PyTorch sends products with a bias to cuBLASLt */
    /* Our dlsym comes first, since it looks for our functions in the libraries after it. */
    const char *const files[] = {"libroundblas_dlsym.so", abi_files[abi], "libroundblas_forward.so",
                                 "libroundblas_wheels.so", "libroundblas_cublas.so"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        if (!load_into_children(folder, files[i]))
            return false;
    return true;
}

/* The children reach the file through our descriptor, so nothing is left behind however we end. */
dropin_tally *run_share_tally(const run_request *request) {
    char path[64];
    const int file = memfd_create(TALLY_NAME, MFD_CLOEXEC);
    dropin_tally *tally = MAP_FAILED;
    if (file >= 0 && ftruncate(file, sizeof *tally) == 0)
        tally = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (tally == MAP_FAILED) {
        cli_error("cannot share memory with the program: %s", strerror(errno));
        return NULL;
    }
    snprintf(path, sizeof path, "/proc/%d/fd/%d", getpid(), file);
    setenv(TALLY_VARIABLE, path, true);
    tally->sites.depth = request->depth;
    return tally;
}
