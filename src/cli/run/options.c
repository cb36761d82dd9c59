/* Reads the options of roundblas run. */
#include "cli/options.h"
#include "cli/cli.h"
#include "cli/run/resources.h"
#include "cli/run/run.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SYNOPSIS "[OPTION...] -- PROGRAM [ARGUMENT...]"

static const char *const mode_names[] = {"nearest", "zero", "up", "down", "fenv", "stochastic", NULL};
static const char *const abi_names[] = {"gfortran", "ilp64", "f2c", NULL};

enum { USUAL_SAMPLES = 10, MOST_DIGITS = 17, MOST_SECONDS = 10000000 };

static struct {
    char *round, *only, *type, *seed, *samples, *digits, *depth, *timeout, *gpu_from, *abi_name, *lapack;
    int once, summary, compare, locate, json, abi;
} wanted;

/* Returns the program and its arguments, or null. Our options end at the first word that is not an option. */
static char **parse(int argc, char **argv) {
    const struct poptOption table[] = {
        {"round", 0, POPT_ARG_STRING, &wanted.round, 0,
         "nearest|zero|up|down|fenv|stochastic: the rounding mode; fenv takes the one that the calling thread has set; "
         "default: $" ROUND_VARIABLE ", or nearest",
         "MODE"},
        {"once", 0, POPT_ARG_NONE, &wanted.once, 0,
         "compute exactly and round only the final result, in routines that can", NULL},
        {"seed", 0, POPT_ARG_STRING, &wanted.seed, 0, "the seed of stochastic rounding; default: a new one each time",
         "N"},
        {"type", 0, POPT_ARG_STRING, &wanted.type, 0,
         "binary32|tf32|bfloat16|binary16|e5m2|e4m3: run the calls in this narrower format", "FORMAT"},
        {"only", 0, POPT_ARG_STRING, &wanted.only, 0,
         "apply the mode only to these routines and call sites, such as gemm or fit.c:9; other calls round to nearest",
         "LIST"},
        {"summary", 0, POPT_ARG_NONE, &wanted.summary, 0,
         "list the calls, how each was rounded, and the lines that they came from", NULL},
        {"compare", 0, POPT_ARG_NONE, &wanted.compare, 0,
         "run in all four modes, and mark how many digits of each printed number agree", NULL},
        {"samples", 0, POPT_ARG_STRING, &wanted.samples, 0,
         "compare N runs with stochastic rounding, and estimate each number's significant digits; --digits and "
         "--locate take 10 by default",
         "N"},
        {"digits", 0, POPT_ARG_STRING, &wanted.digits, 0,
         "compare runs, and end with status 1 if a number has fewer than D significant digits", "D"},
        {"locate", 0, POPT_ARG_NONE, &wanted.locate, 0, "find the call sites whose rounding loses the digits", NULL},
        {"depth", 0, POPT_ARG_STRING, &wanted.depth, 0, "tell call sites apart by N levels of callers; default: 1",
         "N"},
        {"timeout", 0, POPT_ARG_STRING, &wanted.timeout, 0,
         "stop a run of a comparison after this long, and report it as hung", "SECONDS"},
        {"json", 0, POPT_ARG_NONE, &wanted.json, 0, "print one JSON document, which holds the program's output", NULL},
        {"gpu-from", 0, POPT_ARG_STRING, &wanted.gpu_from, 0,
         "run level-3 calls on the GPU if they are as large as a product of N x N matrices", "N"},
        {"abi", 0, POPT_ARG_STRING, &wanted.abi_name, 0,
         "gfortran|ilp64|f2c: the program's calling convention, where ilp64 has 64-bit integers; default: gfortran",
         "NAME"},
        {"lapack", 0, POPT_ARG_STRING, &wanted.lapack, 0,
         "use the reference liblapack.so.3 or liblapack64.so.3 in this folder; default: the system's", "FOLDER"},
        POPT_AUTOHELP POPT_TABLEEND};
    static const char usage[] =
        SYNOPSIS "\n\n"
                 "Runs an unmodified program with its BLAS and cuBLAS calls sent to roundblas.\n"
                 "It can also run the program several times with different rounding, and compare\n"
                 "the numbers that it prints: [3/17] marks 3 reliable digits of 17. Arithmetic\n"
                 "outside the BLAS is not changed, so digits that are lost there go unnoticed.\n\n"
                 "  roundblas run --round up --summary -- ./solver\n"
                 "  roundblas run --locate -- python3 fit.py\n\n"
                 "Options:";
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
        cli_error("the program is missing; usage: roundblas run " SYNOPSIS);
    return code < -1 || count == 0 ? NULL : argv + argc - count;
}

static bool has_gpu(void) {
    rbl_handle h;
    if (rbl_create(&h, RBL_CUDA) != RBL_OK)
        return cli_fail("--gpu-from: %s", rbl_last_error(NULL));
    return rbl_destroy(h) == RBL_OK;
}

/* Checks the folder of --lapack. A LAPACK with 64-bit integers is always enough, since NumPy's wheel calls that one
   whatever --abi says. */
static bool has_lapack(void) {
    char path[2 * PATH_MAX], path64[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/liblapack.so.3", wanted.lapack);
    snprintf(path64, sizeof path64, "%s/liblapack64.so.3", wanted.lapack);
    return access(path64, R_OK) == 0 || (wanted.abi != ABI_ILP64 && access(path, R_OK) == 0) ||
           cli_fail("--lapack: %s: %s", wanted.abi == ABI_ILP64 ? path64 : path, strerror(errno));
}

/* Puts an option's value, if it was given, into the environment. Returns the variable's value, or null. */
static const char *setting(const char *variable, const char *option) {
    if (option)
        setenv(variable, option, true);
    return getenv(variable);
}

/* Splits --only into routines, which the drop-ins get through the environment, and sites. The sites stay here, since
   only this process reads debug information. */
static bool read_only(run_request *request) {
    const long length = wanted.only ? (long)strlen(wanted.only) : 0;
    char **site = request->sites = run_allocate(length, sizeof *site), *routines = run_allocate(length + 1, 1);
    bool selected[ROUTINE_COUNT], is_known = true;
    for (char *rest = wanted.only, *item; is_known && (item = strsep(&rest, ","));)
        if (strchr(item, ':') || strstr(item, "+0x"))
            *site++ = item;
        else if (!dropin_select(item, selected))
            sprintf(routines + strlen(routines), ",%s", item);
        else
            is_known = cli_fail("--only: no routine is called '%s'; give names such as gemm, dot or ztrsm, or sites "
                                "such as fit.f90:9",
                                item);
    if (*routines)
        setenv(ONLY_VARIABLE, routines + 1, true);
    else if (wanted.only)
        unsetenv(ONLY_VARIABLE);
    free(routines);
    return is_known;
}

static bool read_numbers(run_request *request) {
    const char *given_seed = wanted.seed ? wanted.seed : getenv(SEED_VARIABLE);
    long long seed = dropin_fresh_seed(), samples = 0, digits = 0, depth = 1, timeout = 0, order;
    const bool are_valid = cli_integer(wanted.seed ? "--seed" : SEED_VARIABLE, given_seed, 0, LONG_MAX, &seed) &&
                           cli_integer("--samples", wanted.samples, 2, MOST_SAMPLES, &samples) &&
                           cli_integer("--digits", wanted.digits, 1, MOST_DIGITS, &digits) &&
                           cli_integer("--depth", wanted.depth, 1, MOST_DEPTH, &depth) &&
                           cli_integer("--timeout", wanted.timeout, 1, MOST_SECONDS, &timeout) &&
                           cli_integer("--gpu-from", wanted.gpu_from, 1, MOST_GPU_ORDER, &order);
    request->has_seed = given_seed;
    request->seed = seed;
    request->samples = (int)samples;
    request->digits = (int)digits;
    request->depth = wanted.summary || wanted.json || wanted.locate || *request->sites ? (int)depth : 0;
    request->timeout = (double)timeout;
    return are_valid;
}

static bool read_mode(run_request *request) {
    int index;
    if (!cli_choose("--round", wanted.round, mode_names, &index))
        return false;
    request->type = setting(TYPE_VARIABLE, wanted.type);
    if (!cli_choose(wanted.type ? "--type" : TYPE_VARIABLE, request->type, dropin_type_names, &index))
        return false;
    request->type = request->type ? dropin_type_names[index] : NULL;

    const bool asks_for_random = wanted.round && dropin_mode_named(wanted.round) == RBL_DROPIN_STOCHASTIC;
    request->compare = wanted.compare || wanted.samples || wanted.digits || wanted.locate;
    if (request->compare && wanted.round && !asks_for_random)
        return cli_fail("a comparison chooses its own modes, so it takes no --round but stochastic");
    if (request->compare && !request->samples && (asks_for_random || !wanted.compare || wanted.locate || request->type))
        request->samples = USUAL_SAMPLES;

    const char *round = request->samples ? "stochastic" : request->compare ? "nearest" : wanted.round;
    const char *once = setting(ONCE_VARIABLE, wanted.once ? "1" : NULL);
    round = setting(ROUND_VARIABLE, round);
    request->round = run_text("%s", round ? round : "nearest");
    request->mode = dropin_mode_named(round) | (once && strtol(once, NULL, 10) != 0 ? RBL_ONCE : 0);
    if (request->mode == (RBL_DROPIN_STOCHASTIC | RBL_ONCE))
        return cli_fail("stochastic rounding takes no --once");
    if (wanted.seed && request->mode != RBL_DROPIN_STOCHASTIC)
        return cli_fail("--seed is for stochastic rounding: add --round stochastic, or --samples");
    if (wanted.timeout && !request->compare)
        return cli_fail("--timeout is for the runs of a comparison: add --compare, --digits or --locate");
    return true;
}

bool run_read_request(int argc, char **argv, run_request *request) {
    request->command = parse(argc, argv);
    if (!request->command || !read_only(request) || !read_numbers(request) || !read_mode(request) ||
        !cli_choose("--abi", wanted.abi_name, abi_names, &wanted.abi) || (wanted.lapack && !has_lapack()) ||
        (wanted.gpu_from && !has_gpu()))
        return false;
    request->locate = wanted.locate;
    request->summary = wanted.summary;
    request->json = wanted.json;
    request->takes_64_bits = wanted.abi == ABI_ILP64;
    setting(GPU_VARIABLE, wanted.gpu_from);
    return run_preload_libraries(wanted.abi, wanted.lapack);
}
