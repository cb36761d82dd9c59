/* Reads the options of roundblas study into a plan. */
#include "cli/cli.h"
#include "cli/formats.h"
#include "cli/options.h"
#include "cli/study.h"
#include "cli/table_options.h"
#include "io/sort.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Reads names, separated by commas, or "all". A null list leaves the set as it is. */
static bool choose_set(const char *option, char *list, const char *const *names, unsigned *set) {
    if (list)
        *set = 0;
    for (char *word; (word = strsep(&list, ","));) {
        int choice = 0;
        const bool all = strcmp(word, "all") == 0;
        if (!all && !cli_choose(option, word, names, &choice))
            return false;
        for (int i = 0; names[i]; i++)
            *set |= (unsigned)(all || i == choice) << i;
    }
    return true;
}

static bool add_value(study_values *values, double value) {
    for (int i = 0; i < values->count; i++)
        if (values->at[i] == value)
            return true;
    if (values->count < STUDY_MAX_VALUES)
        values->at[values->count] = value;
    return values->count++ < STUDY_MAX_VALUES;
}

/* Adds both ends of a range, and each number between them that is one of the digits times a power of ten. */
static bool add_range(study_values *values, double first, double last, const char *digits) {
    bool fits = add_value(values, first);
    for (int exponent = 0; exponent <= 308 && fits; exponent++)
        for (const char *digit = digits; *digit && fits; digit++) {
            char text[16];
            snprintf(text, sizeof text, "%ce%d", *digit, exponent);
            const double value = strtod(text, NULL);
            fits = value <= first || value >= last || add_value(values, value);
        }
    return fits && add_value(values, last);
}

static bool read_number(char **text, double *number) {
    const char *start = *text;
    *number = strtod(start, text);
    return *text > start && isfinite(*number);
}

/* Reads numbers, and with `digits` also ranges, separated by commas. */
static bool read_values(const char *option, char *text, const char *digits, study_values *values) {
    for (char *next = text; next; next = *next ? next + 1 : NULL) {
        double first, last;
        bool valid = read_number(&next, &first);
        last = first;
        if (valid && digits && *next == ':') {
            next++;
            valid = read_number(&next, &last) && first <= last;
        }
        if (!valid || (*next && *next != ','))
            return cli_fail("%s must be numbers%s, separated by commas, not '%s'", option,
                            digits ? " or rising ranges such as 10:1000" : "", text);
        if (!add_range(values, first, last, digits ? digits : ""))
            return cli_fail("%s has more than %d values", option, STUDY_MAX_VALUES);
    }
    qsort(values->at, (size_t)values->count, sizeof *values->at, io_rising);
    return true;
}

static bool check_sizes(const study_values *sizes) {
    for (int i = 0; i < sizes->count; i++)
        if (sizes->at[i] < 1 || sizes->at[i] > IO_MAX_DIMENSION || sizes->at[i] != floor(sizes->at[i]))
            return cli_fail("--sizes must be integers from 1 to %d, not %.15g", IO_MAX_DIMENSION, sizes->at[i]);
    return true;
}

static struct {
    char *sizes, *conditions, *alphas, *types, *modes, *orders, *backends, *data, *value, **files;
    char *seed, *seeds, *outer, *band, *block, *sample, *threads, *measure, *bounds, *lambda;
    char *accumulator, *tensor_cores, *random_bits;
    int once, unfused, means;
} given;

static bool read_types(study_plan *plan) {
    int count = 0;
    for (char *list = given.types, *word; (word = strsep(&list, ","));) {
        unsigned plain = 0;
        if (strlen(word) <= 1 || strcmp(word, "all") == 0) {
            if (!choose_set("--type", word, cli_type_names, &plain))
                return false;
            plan->types |= plain;
            continue;
        }
        if (count == STUDY_MAX_FORMATS)
            return cli_fail("--type has more than %d formats", STUDY_MAX_FORMATS);
        if (!cli_format("--type", word, &plan->formats[count]))
            return false;
        plan->types |= 1U << (STUDY_FORMAT + count++);
    }
    return true;
}

static bool read_arithmetic(study_plan *plan) {
    if (given.tensor_cores) /* tensor cores are compared with rounding to nearest, unless --round is given */
        plan->modes = 1U << RBL_NEAREST;
    plan->takes_all_modes = given.modes && strcmp(given.modes, "all") == 0 && !given.once;
    plan->unfused = given.unfused;
    if (!read_types(plan) || !cli_format("--accumulator", given.accumulator, &plan->accumulator) ||
        !choose_set("--round", given.modes, study_mode_names, &plan->modes) ||
        !choose_set("--order", given.orders, study_order_names, &plan->orders))
        return false;
    int count = 0;
    for (char *list = given.tensor_cores, *word; (word = strsep(&list, ",")); count++) {
        if (count == STUDY_MAX_TENSOR_CORES)
            return cli_fail("--tensor-core has more than %d models", STUDY_MAX_TENSOR_CORES);
        if (!cli_tensor_core(word, &plan->tensor_cores[count]))
            return false;
        plan->orders |= 1U << (ORDER_TENSOR_CORE + count);
    }
    if (given.once && !(plan->modes & (STUDY_PLAIN_MODES | STUDY_ONCE_MODES)))
        return cli_fail("%s rounding cannot round once", study_mode_names[__builtin_ctz(plan->modes)]);
    if (given.once)
        plan->modes = (plan->modes & ~STUDY_PLAIN_MODES) | (plan->modes & STUDY_PLAIN_MODES) << STUDY_ONCE;
    return true;
}

static bool read_chart(study_request *request) {
    int measure = request->plan.conditions.count > 1 ? MEASURE_RELATIVE : MEASURE_BACKWARD;
    unsigned bounds = given.bounds ? 0 : 1U << BOUND_WORST_CASE | 1U << BOUND_SQRT_N;
    study_values lambda = {0};
    if (!cli_choose("--measure", given.measure, study_measure_names, &measure) ||
        !read_values("--lambda", given.lambda, NULL, &lambda) ||
        (given.bounds && strcmp(given.bounds, "none") != 0 &&
         !choose_set("--bounds", given.bounds, study_bound_names, &bounds)))
        return false;
    if (given.bounds && bounds && !study_has_bounds(measure))
        cli_note("no bounds are drawn with --measure %s; only backward, relative and width have any",
                 study_measure_names[measure]);
    request->chart = (study_chart_options){(study_measure)measure, bounds, given.means};
    request->plan.lambda = lambda.at[0];
    return !given.lambda || (lambda.count == 1 && lambda.at[0] > 0) || cli_fail("--lambda must be one positive number");
}

static bool read_data(study_plan *plan) {
    int data = given.value ? DATA_CONSTANT : DATA_UNIFORM;
    study_values constant = {0};
    if (!cli_choose("--data", given.data, study_data_names, &data) ||
        !read_values("--value", given.value, NULL, &constant))
        return false;
    plan->constant = constant.count ? constant.at[0] : 0.1;
    plan->data = given.files ? DATA_FILES : given.conditions ? DATA_CONDITIONED : (study_data)data;
    for (; given.files && given.files[plan->file_count] && plan->file_count < STUDY_MAX_FILES; plan->file_count++)
        plan->files[plan->file_count] = given.files[plan->file_count];
    for (int i = 0; i < plan->file_count; i++)
        if (!cli_table_options_for(i, plan->file_count, &plan->reading[i]))
            return false;
    const char *fault = NULL;
    if ((given.data || given.value) + (given.files != NULL) + (given.conditions != NULL) > 1)
        fault = "--data, --condition and --file each choose the data; give one of them";
    else if (given.value && (data != DATA_CONSTANT || constant.count > 1))
        fault = "--value is the one number of --data constant";
    else if (given.files && given.files[plan->file_count])
        fault = "no routine takes more than three files";
    if (fault)
        cli_error("%s", fault);
    return !fault;
}

static bool read_counts(study_request *request) {
    enum {
        DEFAULT_BAND = 16,
        DEFAULT_BLOCK = 128,
        DEFAULT_SAMPLE = 10000,
        MOST_SEEDS = 1000000,
        MOST_RANDOM_BITS = 24
    };
    study_plan *plan = &request->plan;
    long long seed = 0, seeds = 0, outer = 0, band = DEFAULT_BAND, block = DEFAULT_BLOCK, threads = 0, random_bits = 0;
    long long sample = request->heat_map || (given.sample && strcmp(given.sample, "all") == 0) ? 0 : DEFAULT_SAMPLE;
    const bool valid = cli_integer("--seed", given.seed, 0, LLONG_MAX / 2, &seed) &&
                       cli_integer("--seeds", given.seeds, 1, MOST_SEEDS, &seeds) &&
                       cli_integer("--outer", given.outer, 1, INT_MAX, &outer) &&
                       cli_integer("--band", given.band, 0, INT_MAX, &band) &&
                       cli_integer("--block", given.block, 1, INT_MAX, &block) &&
                       cli_threads(given.threads, &threads) &&
                       cli_integer("--random-bits", given.random_bits, 1, MOST_RANDOM_BITS, &random_bits) &&
                       ((given.sample && strcmp(given.sample, "all") == 0) ||
                        cli_integer("--sample, if not all,", given.sample, 1, LLONG_MAX, &sample));
    plan->first_seed = seed;
    plan->seeds = seeds;
    plan->outer = outer;
    plan->band = band;
    plan->block = block;
    plan->threads = (int)threads;
    plan->random_bits = (int)random_bits;
    plan->sample = sample;
    return valid;
}

bool study_parse(int argc, char **argv, study_request *request) {
    static const char usage[] = "ROUTINE [OPTION...]\n\n"
                                "Runs a routine such as sum, dot, gemv or gemm at many sizes, and measures its\n"
                                "rounding errors against the exact results. It prints a summary, and can write a\n"
                                "row for each run and draw figures. A LIST is separated by commas, and every\n"
                                "combination is run. Sums take roundblas's own order, whose errors grow far more\n"
                                "slowly than those of the textbook loop, which --order sequential gives.\n\n"
                                "  roundblas study dot --sizes 10:10000 --csv dot.csv --plot dot.svg\n"
                                "  roundblas study dot --type binary16 --order sequential --unfused --round all";
    struct poptOption data[] = {
        {"sizes", 0, POPT_ARG_STRING, &given.sizes, 0,
         "the sizes n; a range such as 10:1000 steps by 10, 20, 50, 100 and so on", "LIST"},
        {"outer", 0, POPT_ARG_STRING, &given.outer, 0,
         "give the result N rows and columns, so that n is only the length of the sums", "N"},
        {"band", 0, POPT_ARG_STRING, &given.band, 0, "give a banded matrix N diagonals on each side; default: 16", "N"},
        {"data", 0, POPT_ARG_STRING, &given.data, 0,
         "uniform|normal|constant|wide: the data to generate; default: uniform on [0, 1)", "KIND"},
        {"value", 0, POPT_ARG_STRING, &given.value, 0, "use constant data of this value; default: 0.1", "X"},
        {"condition", 0, POPT_ARG_STRING, &given.conditions, 0,
         "generate sums with these condition numbers; a range such as 1e2:1e30 steps by powers of ten", "LIST"},
        {"file", 0, POPT_ARG_ARGV, &given.files, 0,
         "use your own data: give this once for each input, in the routine's order; FILE:NAME picks one array of a "
         "file",
         "FILE"},
        {"alpha", 0, POPT_ARG_STRING, &given.alphas, 0,
         "the values of alpha; default: 1, or 0.1 in routines that have no sums", "LIST"},
        {"seeds", 0, POPT_ARG_STRING, &given.seeds, 0,
         "repeat each run with N seeds; default: 5, or 1 if nothing is random", "N"},
        {"seed", 0, POPT_ARG_STRING, &given.seed, 0, "the first seed; default: 0", "N"},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, cli_table_options, 0, NULL, NULL},
        POPT_TABLEEND};
    struct poptOption arithmetic[] = {
        {"type", 0, POPT_ARG_STRING, &given.types, 0,
         "the BLAS types s, d, c, z, or all for those four; or the formats " CLI_FORMAT_HELP
         "; default: the files' type, or d",
         "LIST"},
        {"round", 0, POPT_ARG_STRING, &given.modes, 0,
         "nearest, zero, up, down (these four by default), away, odd, stochastic, or all; up-once and the like round "
         "only the exact result",
         "LIST"},
        {"once", 0, POPT_ARG_NONE, &given.once, 0, "compute exactly, and round only the final result", NULL},
        {"order", 0, POPT_ARG_STRING, &given.orders, 0,
         "the orders of summation: ours (roundblas's own, the default), sequential, pairwise, blocked, compensated, "
         "fabsum, or all",
         "LIST"},
        {"block", 0, POPT_ARG_STRING, &given.block, 0,
         "put N terms in each block of the blocked and fabsum orders; default: 128", "N"},
        {"accumulator", 0, POPT_ARG_STRING, &given.accumulator, 0,
         "keep partial sums in this format; --type must be a format too", "FORMAT"},
        {"unfused", 0, POPT_ARG_NONE, &given.unfused, 0,
         "round each product before it is added; --type must be a format", NULL},
        {"random-bits", 0, POPT_ARG_STRING, &given.random_bits, 0,
         "use N random bits in each stochastic rounding; default: 24", "N"},
        {"tensor-core", 0, POPT_ARG_STRING, &given.tensor_cores, 0,
         "also run models of these tensor cores: " CLI_CARD_HELP, "LIST"},
        {"backend", 0, POPT_ARG_STRING, &given.backends, 0,
         "cpu (the default), cuda, or openblas, which calls OpenBLAS's gemm under fesetround", "LIST"},
        CLI_THREADS_OPTION(&given.threads),
        POPT_TABLEEND};
    struct poptOption output[] = {
        {"sample", 0, POPT_ARG_STRING, &given.sample, 0,
         "compare this many entries with the exact result; default: 10000, or all for a heat map", "N|all"},
        {"csv", 0, POPT_ARG_STRING, &request->csv, 0, "write a row for each run; - is standard output", "FILE"},
        {"json", 0, POPT_ARG_NONE, &request->as_json, 0, "print those rows as JSON", NULL},
        {"plot", 0, POPT_ARG_STRING, &request->plot, 0,
         "draw errors and bounds against n or the condition number, as .svg, .pdf, .png or gnuplot source (.gp)",
         "FILE"},
        {"measure", 0, POPT_ARG_STRING, &given.measure, 0,
         "what to plot: backward, relative, ulps, width, false-bounds or bias; default: backward, or relative against "
         "condition numbers",
         "NAME"},
        {"mean", 0, POPT_ARG_NONE, &given.means, 0,
         "plot the mean over the seeds and their range, instead of the largest error", NULL},
        {"bounds", 0, POPT_ARG_STRING, &given.bounds, 0,
         "the bounds to plot: worst-case, sqrt-n (these two by default), probabilistic, all or none", "LIST"},
        {"lambda", 0, POPT_ARG_STRING, &given.lambda, 0,
         "the parameter of the probabilistic bound; by default the bound holds with a probability of 99%", "X"},
        {"histogram", 0, POPT_ARG_STRING, &request->histogram, 0, "draw a histogram of the errors at the last size",
         "FILE"},
        {"heatmap", 0, POPT_ARG_STRING, &request->heat_map, 0, "draw a map of each entry's error at the last size",
         "FILE"},
        CLI_TITLE_OPTION(&request->title),
        CLI_ONE_COLUMN_OPTION(&request->one_column),
        POPT_TABLEEND};
    const struct poptOption table[] = {{NULL, 0, POPT_ARG_INCLUDE_TABLE, data, 0, "The data:", NULL},
                                       {NULL, 0, POPT_ARG_INCLUDE_TABLE, arithmetic, 0, "The arithmetic:", NULL},
                                       {NULL, 0, POPT_ARG_INCLUDE_TABLE, output, 0, "The results:", NULL},
                                       POPT_AUTOHELP POPT_TABLEEND};
    study_plan *plan = &request->plan;
    *plan = (study_plan){.modes = STUDY_PLAIN_MODES, .orders = 1U << ORDER_OURS, .backends = 1U << STUDY_CPU};
    if (!cli_parse(argc, argv, table, usage, 1, &plan->routine))
        return false;
    plan->keeps_errors = request->histogram || request->heat_map;
    return read_values("--sizes", given.sizes, "125", &plan->sizes) && check_sizes(&plan->sizes) &&
           read_values("--condition", given.conditions, "1", &plan->conditions) &&
           read_values("--alpha", given.alphas, NULL, &plan->alphas) && read_arithmetic(plan) &&
           choose_set("--backend", given.backends, study_backend_names, &plan->backends) && read_chart(request) &&
           read_data(plan) && read_counts(request);
}
