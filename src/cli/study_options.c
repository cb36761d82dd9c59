#include "cli/cli.h"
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

/* Both ends, and the numbers between that are one of these digits times a power of ten. */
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
        if (!valid || (*next && *next != ',')) {
            cli_error("%s must be numbers%s, separated by commas, not '%s'", option,
                      digits ? " or rising ranges such as 10:1000" : "", text);
            return false;
        }
        if (!add_range(values, first, last, digits ? digits : "")) {
            cli_error("%s has more than %d values", option, STUDY_MAX_VALUES);
            return false;
        }
    }
    qsort(values->at, (size_t)values->count, sizeof *values->at, io_rising);
    return true;
}

static bool check_sizes(const study_values *sizes) {
    for (int i = 0; i < sizes->count; i++)
        if (sizes->at[i] < 1 || sizes->at[i] > IO_MAX_DIMENSION || sizes->at[i] != floor(sizes->at[i])) {
            cli_error("--sizes must be integers from 1 to %d, not %.15g", IO_MAX_DIMENSION, sizes->at[i]);
            return false;
        }
    return true;
}

static struct {
    char *sizes, *conditions, *alphas, *types, *modes, *orders, *backends, *data, *value, **files;
    char *seed, *seeds, *outer, *band, *block, *sample, *threads, *measure;
    int once;
} given;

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
    study_plan *plan = &request->plan;
    long long seed = 0, seeds = 0, outer = 0, band = 16, block = 128, threads = 0;
    long long sample = request->heat_map || (given.sample && strcmp(given.sample, "all") == 0) ? 0 : 10000;
    const bool valid = cli_integer("--seed", given.seed, 0, LLONG_MAX / 2, &seed) &&
                       cli_integer("--seeds", given.seeds, 1, 1000000, &seeds) &&
                       cli_integer("--outer", given.outer, 1, INT_MAX, &outer) &&
                       cli_integer("--band", given.band, 0, INT_MAX, &band) &&
                       cli_integer("--block", given.block, 1, INT_MAX, &block) &&
                       cli_integer("--threads", given.threads, 1, 1024, &threads) &&
                       ((given.sample && strcmp(given.sample, "all") == 0) ||
                        cli_integer("--sample, if not all,", given.sample, 1, LLONG_MAX, &sample));
    plan->first_seed = seed;
    plan->seeds = seeds;
    plan->outer = outer;
    plan->band = band;
    plan->block = block;
    plan->threads = (int)threads;
    plan->sample = sample;
    return valid;
}

bool study_parse(int argc, char **argv, study_request *request) {
    const struct poptOption table[] = {
        {"sizes", 0, POPT_ARG_STRING, &given.sizes, 0, "a list, or a range in steps of 1, 2, 5", "10:100000"},
        {"condition", 0, POPT_ARG_STRING, &given.conditions, 0,
         "data with these condition numbers: a list, or a range in powers of ten", "1e2:1e30"},
        {"data", 0, POPT_ARG_STRING, &given.data, 0, "uniform (default), normal, constant or wide", "KIND"},
        {"value", 0, POPT_ARG_STRING, &given.value, 0, "of constant data; default 0.1", "X"},
        {"file", 0, POPT_ARG_ARGV, &given.files, 0,
         "your own data: once for each input, in the routine's order; FILE:NAME picks an array", "FILE"},
        {"type", 0, POPT_ARG_STRING, &given.types, 0, "s, d, c, z or all; default: as the files are, or d", "LIST"},
        {"round", 0, POPT_ARG_STRING, &given.modes, 0,
         "nearest, zero, up, down (the default four), stochastic, or such as up-once", "LIST"},
        {"once", 0, POPT_ARG_NONE, &given.once, 0, "round the exact result a single time", NULL},
        {"order", 0, POPT_ARG_STRING, &given.orders, 0,
         "of sum and dot: ours (default), sequential, pairwise, blocked, compensated or all", "LIST"},
        {"backend", 0, POPT_ARG_STRING, &given.backends, 0,
         "cpu (default), cuda, or for gemm openblas under fesetround", "LIST"},
        {"alpha", 0, POPT_ARG_STRING, &given.alphas, 0, "default 1, or 0.1 where nothing is summed", "LIST"},
        {"seeds", 0, POPT_ARG_STRING, &given.seeds, 0, "how many; default 5, or 1 if nothing is random", "N"},
        {"seed", 0, POPT_ARG_STRING, &given.seed, 0, "the first; default 0", "N"},
        {"outer", 0, POPT_ARG_STRING, &given.outer, 0, "fix the result's dimensions, and sweep the sums' length", "N"},
        {"band", 0, POPT_ARG_STRING, &given.band, 0, "diagonals on each side of a band; default 16", "N"},
        {"block", 0, POPT_ARG_STRING, &given.block, 0, "terms in a block of the blocked order; default 128", "N"},
        {"sample", 0, POPT_ARG_STRING, &given.sample, 0, "entries to judge; default 10000, or all for a heat map",
         "N|all"},
        {"threads", 0, POPT_ARG_STRING, &given.threads, 0, "CPU threads; default: all cores", "N"},
        {"csv", 0, POPT_ARG_STRING, &request->csv, 0, "write a row for each run; - is standard output", "FILE"},
        {"json", 0, POPT_ARG_NONE, &request->as_json, 0, "print those rows as JSON", NULL},
        {"plot", 0, POPT_ARG_STRING, &request->plot, 0, "draw errors and bounds as .svg, .pdf or .png", "FILE"},
        {"measure", 0, POPT_ARG_STRING, &given.measure, 0,
         "what to plot: backward, relative, ulps, width or false-bounds", "NAME"},
        {"histogram", 0, POPT_ARG_STRING, &request->histogram, 0, "draw the signed errors at the last size", "FILE"},
        {"heatmap", 0, POPT_ARG_STRING, &request->heat_map, 0, "draw each entry's error at the last size", "FILE"},
        {"title", 0, POPT_ARG_STRING, &request->title, 0, "of the figures", "TEXT"},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, cli_table_options, 0, NULL, NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    study_plan *plan = &request->plan;
    *plan = (study_plan){.modes = 15, .orders = 1U << ORDER_OURS, .backends = 1U << STUDY_CPU};
    if (!cli_parse(argc, argv, table, "ROUTINE [OPTION...]", 1, &plan->routine))
        return false;
    int measure = -1;
    if (!read_values("--sizes", given.sizes, "125", &plan->sizes) || !check_sizes(&plan->sizes) ||
        !read_values("--condition", given.conditions, "1", &plan->conditions) ||
        !read_values("--alpha", given.alphas, NULL, &plan->alphas) ||
        !choose_set("--type", given.types, cli_type_names, &plan->types) ||
        !choose_set("--round", given.modes, study_mode_names, &plan->modes) ||
        !choose_set("--order", given.orders, study_order_names, &plan->orders) ||
        !choose_set("--backend", given.backends, study_backend_names, &plan->backends) ||
        !cli_choose("--measure", given.measure, study_measure_names, &measure) || !read_data(plan) ||
        !read_counts(request))
        return false;
    if (given.once && plan->modes == 1U << STUDY_STOCHASTIC) {
        cli_error("stochastic rounding cannot round once");
        return false;
    }
    if (given.once)
        plan->modes = (plan->modes & ~15U) | (plan->modes & 15U) << STUDY_ONCE;
    plan->keeps_errors = request->histogram || request->heat_map;
    request->measure = measure >= 0                 ? (study_measure)measure
                       : plan->conditions.count > 1 ? MEASURE_RELATIVE
                                                    : MEASURE_BACKWARD;
    return true;
}
