/* roundblas run: a program's BLAS and cuBLAS calls in a rounding mode. */
#define _GNU_SOURCE /* asprintf, memfd_create */
#include "cli/run.h"
#include "cli/cli.h"
#include "cli/options.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *const mode_names[] = {"nearest", "zero", "up", "down", "fenv", NULL};
static const char *const abi_names[] = {"gfortran", "ilp64", "f2c", NULL};
static const char *const abi_files[] = {"libroundblas_run.so", "libroundblas_run64.so", "libroundblas_run_f2c.so"};
enum { ABI_ILP64 = 1, ABI_F2C = 2 };

static struct {
    char *round, *only, *gpu_from, *abi_name, *lapack;
    int once, summary, compare, mode, abi;
} wanted;

/* Returns the program and its arguments, or null. Our options end at the first word that is none. */
static char **parse(int argc, char **argv) {
    const struct poptOption table[] = {
        {"round", 0, POPT_ARG_STRING, &wanted.round, 0,
         "fenv follows each calling thread; default: $" ROUND_VARIABLE ", or nearest", "nearest|zero|up|down|fenv"},
        {"once", 0, POPT_ARG_NONE, &wanted.once, 0, "round exact results a single time, where a routine can", NULL},
        {"only", 0, POPT_ARG_STRING, &wanted.only, 0, "such as gemm,ddot; the others round to nearest", "LIST"},
        {"summary", 0, POPT_ARG_NONE, &wanted.summary, 0, "list the calls, and how each was rounded", NULL},
        {"compare", 0, POPT_ARG_NONE, &wanted.compare, 0, "run in all four modes, and show the digits that agree",
         NULL},
        {"gpu-from", 0, POPT_ARG_STRING, &wanted.gpu_from, 0,
         "send level-3 BLAS calls of this order or more to the GPU", "N"},
        {"abi", 0, POPT_ARG_STRING, &wanted.abi_name, 0, "how the program calls the BLAS; default: gfortran",
         "gfortran|ilp64|f2c"},
        {"lapack", 0, POPT_ARG_STRING, &wanted.lapack, 0,
         "where liblapack.so.3 or liblapack64.so.3 is; default: the system's reference build", "FOLDER"},
        POPT_AUTOHELP POPT_TABLEEND};
    static const char usage[] = "[OPTION...] -- PROGRAM [ARGUMENT...]";
    static poptContext context; /* it owns the result */
    argv[0] = "roundblas run";
    context = poptGetContext(NULL, argc, (const char **)argv, table, POPT_CONTEXT_NO_EXEC | POPT_CONTEXT_POSIXMEHARDER);
    poptSetOtherOptionHelp(context, usage);
    const int code = poptGetNextOpt(context);
    int count = 0;
    for (const char **rest = poptGetArgs(context); rest && rest[count];)
        count++;
    if (code < -1)
        cli_error("%s: %s; see 'roundblas run --help'", poptBadOption(context, 0), poptStrerror(code));
    else if (count == 0)
        cli_error("the program is missing; usage: roundblas run %s", usage);
    return code < -1 || count == 0 ? NULL : argv + argc - count;
}

static bool has_gpu(void) {
    rbl_handle h;
    if (rbl_create(&h, RBL_CUDA) != RBL_OK)
        return !cli_error("--gpu-from: %s", rbl_last_error(NULL));
    return rbl_destroy(h) == RBL_OK;
}

/* NumPy's wheel calls the LAPACK with 64-bit integers whatever --abi says, so either will do. */
static bool has_lapack(void) {
    char path[2 * PATH_MAX], path64[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/liblapack.so.3", wanted.lapack);
    snprintf(path64, sizeof path64, "%s/liblapack64.so.3", wanted.lapack);
    return access(path64, R_OK) == 0 || (wanted.abi != ABI_ILP64 && access(path, R_OK) == 0) ||
           !cli_error("--lapack: %s: %s", wanted.abi == ABI_ILP64 ? path64 : path, strerror(errno));
}

static bool check_options(void) {
    bool selected[ROUTINE_COUNT];
    long long order;
    const char *unknown = wanted.only ? dropin_select(wanted.only, selected) : NULL;
    if (unknown)
        return !cli_error("--only: no routine is called '%.*s'; give names such as gemm, dot or ztrsm",
                          (int)strcspn(unknown, ","), unknown);
    if (wanted.compare && wanted.round)
        return !cli_error("--compare runs all four modes, so it takes no --round");
    return cli_choose("--round", wanted.round, mode_names, &wanted.mode) &&
           cli_choose("--abi", wanted.abi_name, abi_names, &wanted.abi) && (!wanted.lapack || has_lapack()) &&
           cli_integer("--gpu-from", wanted.gpu_from, 1, MOST_GPU_ORDER, &order) && (!wanted.gpu_from || has_gpu());
}

/* Adds an item to a list with colons in the environment. */
static bool extend(const char *variable, const char *item, bool at_front) {
    const char *old = getenv(variable);
    char *list;
    if (strchr(item, ':'))
        return !cli_error("%s has a colon, which %s cannot hold", item, variable);
    if (!old || !*old)
        return setenv(variable, item, true) == 0;
    if (asprintf(&list, "%s:%s", at_front ? item : old, at_front ? old : item) < 0)
        return !cli_error("out of memory");
    setenv(variable, list, true);
    free(list);
    return true;
}

static bool load_into_children(const char *folder, const char *file) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, file);
    if (access(path, R_OK) != 0)
        return !cli_error("cannot read the drop-in %s: %s", path, strerror(errno));
    /* LD_PRELOAD splits at spaces too. What it holds already stays first, as a sanitizer must. */
    return extend("LD_PRELOAD", strchr(folder, ' ') ? file : path, false);
}

static bool set_up_libraries(void) {
    char self[PATH_MAX], candidate[2 * PATH_MAX], folder[PATH_MAX];
    if (!realpath("/proc/self/exe", self))
        return !cli_error("cannot find this program's own file: %s", strerror(errno));
    const char *home = dirname(self);
    snprintf(candidate, sizeof candidate, "%s/dropin", home);
    if (access(candidate, X_OK) != 0)
        snprintf(candidate, sizeof candidate, "%s/%s", home, INSTALLED_DROPINS);
    if (!realpath(candidate, folder))
        return !cli_error("cannot find the drop-ins in %s: %s", candidate, strerror(errno));

    if (wanted.lapack && realpath(wanted.lapack, candidate)) {
        setenv(LAPACK_VARIABLE, candidate, true);
        /* With f2c's convention the program keeps its own LAPACK, so the loader must find this one as that. */
        if (wanted.abi == ABI_F2C && !extend("LD_LIBRARY_PATH", candidate, true))
            return false;
    }
    if (strchr(folder, ' ') && !extend("LD_LIBRARY_PATH", folder, true))
        return false;
    /* dlsym comes first, since it looks for our functions in the libraries after it. */
    const char *const files[] = {"libroundblas_dlsym.so", abi_files[wanted.abi], "libroundblas_forward.so",
                                 "libroundblas_wheels.so", "libroundblas_cublas.so"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        if (!load_into_children(folder, files[i]))
            return false;
    return true;
}

/* The children reach the file through our descriptor, so nothing is left behind however we end. */
static dropin_tally *share_tally(void) {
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
    tally->counts_all = wanted.summary;
    return tally;
}

/* An option goes into the environment. Without it, what the environment says holds. */
static const char *setting(const char *variable, const char *option) {
    if (option)
        setenv(variable, option, true);
    return getenv(variable);
}

int cli_run(int argc, char **argv) {
    char **command = parse(argc, argv);
    if (!command || !check_options() || !set_up_libraries())
        return CLI_BAD_INPUT;
    dropin_tally *tally = share_tally();
    if (!tally)
        return CLI_BAD_INPUT;
    const char *round = setting(ROUND_VARIABLE, wanted.round), *once = setting(ONCE_VARIABLE, wanted.once ? "1" : NULL);
    setting(ONLY_VARIABLE, wanted.only);
    setting(GPU_VARIABLE, wanted.gpu_from);
    setenv("DISABLE_ADDMM_CUDA_LT", "1", false); /* or PyTorch sends products with a bias to cuBLASLt */
    const bool is_once = once && strtol(once, NULL, 10) != 0;
    tally->mode = dropin_mode_named(round) | (is_once ? RBL_ONCE : 0);
    char mode[64];
    snprintf(mode, sizeof mode, "%s%s",
             wanted.compare ? "each mode"
             : round        ? round
                            : "nearest",
             is_once ? ", once" : "");

    const int status = wanted.compare ? run_compare(command, tally) : run_child(command, -1, -1);
    fflush(stdout);
    if (wanted.summary)
        run_print_summary(tally, mode);
    run_print_warnings(tally, wanted.abi == ABI_ILP64);
    return run_finish(status);
}
