/* roundblas bench: picks rows from the table of cases, and measures each combination that they list. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ITEM_SIZE = 64, MOST_PADDING = 1024, MOST_ROUTINES = 128, TYPES = 4, MODES = 4 };

/* The options. --routine and --type select from the table, and the other lists replace the table's lists. */
static struct {
    char *routines, *types, *modes, *sizes, *transposes, *threads;
    int backend, side, uplo, once, quick, as_json;
    long long batch;
    double alpha, beta;
} wanted = {.alpha = 0.75};

/* Takes the next item from a list separated by commas. */
static bool next_item(const char **list, char item[ITEM_SIZE]) {
    if (!*list)
        return false;
    size_t length = strcspn(*list, ",");
    snprintf(item, ITEM_SIZE, "%.*s", (int)length, *list);
    *list = (*list)[length] ? *list + length + 1 : NULL;
    return true;
}

static bool lists(const char *list, const char *name) {
    for (char item[ITEM_SIZE]; next_item(&list, item);)
        if (strcmp(item, name) == 0)
            return true;
    return false;
}

/* A setter applies one item of a list to a call. If the item is invalid, it prints why and returns false. */
typedef bool setter(bench_call *call, const char *item);

static bool set_type(bench_call *call, const char *item) {
    int type = 0;
    bool known = cli_choose("--type", item, cli_type_names, &type);
    call->type = type;
    return known;
}

static bool set_mode(bench_call *call, const char *item) {
    int mode = 0;
    bool known = cli_choose("--round", item, cli_mode_names, &mode);
    call->mode = mode | (wanted.once ? RBL_ONCE : 0);
    return known;
}

static bool set_threads(bench_call *call, const char *item) {
    long long threads = 1;
    bool valid = cli_integer("--threads", item, 1, 1024, &threads);
    call->threads = (int)threads;
    return valid;
}

static bool set_transposes(bench_call *call, const char *item) {
    static const char *const names[] = {"N", "T", "C", "NN", "NT", "NC", "TN", "TT", "TC", "CN", "CT", "CC", NULL};
    int choice = 0;
    bool known = cli_choose("--trans", item, names, &choice);
    call->trans[0] = choice < 3 ? choice : choice / 3 - 1;
    call->trans[1] = choice < 3 ? RBL_OP_N : choice % 3;
    return known;
}

/* A dimension that is left out repeats the one before. A last "+1" pads the leading dimensions. */
static bool set_size(bench_call *call, const char *item) {
    int64_t *dimensions[] = {&call->m, &call->n, &call->k};
    char *end = (char *)item;
    int64_t value = 0;
    bool valid = true;
    for (int i = 0; i < 3; i++) {
        if (i == 0 || *end == 'x')
            value = strtoll(end + (i > 0), &end, 10);
        *dimensions[i] = value;
        valid = valid && value >= 1 && value <= INT32_MAX;
    }
    call->padding = *end == '+' ? strtoll(end + 1, &end, 10) : 0;
    if (valid && !*end && call->padding >= 0 && call->padding <= MOST_PADDING)
        return true;
    cli_error("--size must be like 4096, 4096x512x64 or 4096+1, with sizes from 1 to %d and padding to %d, not '%s'",
              INT32_MAX, MOST_PADDING, item);
    return false;
}

static bool check_routine(bench_call *call, const char *item) {
    (void)call;
    const char *names[MOST_ROUTINES] = {NULL};
    int count = 0, choice;
    for (const bench_case *row = bench_cases; row->name; row++) {
        int i = 0;
        while (i < count && strcmp(names[i], row->name) != 0)
            i++;
        if (i == count && count + 1 < MOST_ROUTINES)
            names[count++] = row->name;
    }
    return cli_choose("--routine", item, names, &choice);
}

static bool check_list(const char *list, setter *set) {
    bench_call call;
    for (char item[ITEM_SIZE]; next_item(&list, item);)
        if (!set(&call, item))
            return false;
    return true;
}

static bool parse(int argc, char **argv) {
    static const char *const sides[] = {"left", "right", NULL}, *const triangles[] = {"lower", "upper", NULL};
    static const char usage[] = "[OPTION...]\n\n"
                                "Times routines against cuBLAS on the GPU, or OpenBLAS and BLIS on the CPU.\n"
                                "It prints the peer's time over ours, so a larger ratio is better.\n\n"
                                "  roundblas bench --routine gemm --type d --size 512 --quick\n\n"
                                "Options:";
    static char *backend, *side, *uplo, *batch;
    const struct poptOption table[] = {
        {"backend", 0, POPT_ARG_STRING, &backend, 0, "default: each that is usable", "cpu|cuda"},
        {"routine", 0, POPT_ARG_STRING, &wanted.routines, 0, "such as gemm,gemv,dot; default: each that has a target",
         "LIST"},
        {"type", 0, POPT_ARG_STRING, &wanted.types, 0, "of s,d,c,z", "LIST"},
        {"round", 0, POPT_ARG_STRING, &wanted.modes, 0, "of nearest,zero,up,down", "LIST"},
        {"once", 0, POPT_ARG_NONE, &wanted.once, 0, "round exact results a single time", NULL},
        {"size", 0, POPT_ARG_STRING, &wanted.sizes, 0, "such as 1024,4096x512x64", "LIST"},
        {"trans", 0, POPT_ARG_STRING, &wanted.transposes, 0, "such as NN,NT,TN or N,T,C", "LIST"},
        {"threads", 0, POPT_ARG_STRING, &wanted.threads, 0, "on the CPU, for both sides", "LIST"},
        {"side", 0, POPT_ARG_STRING, &side, 0, "default: left", "left|right"},
        {"uplo", 0, POPT_ARG_STRING, &uplo, 0, "default: lower", "lower|upper"},
        {"batch", 0, POPT_ARG_STRING, &batch, 0, "products in a batch", "N"},
        {"alpha", 0, POPT_ARG_DOUBLE, &wanted.alpha, 0, "its real part; default 0.75", "X"},
        {"beta", 0, POPT_ARG_DOUBLE, &wanted.beta, 0, "default 0", "X"},
        {"quick", 0, POPT_ARG_NONE, &wanted.quick, 0, "take fewer and shorter samples", NULL},
        {"json", 0, POPT_ARG_NONE, &wanted.as_json, 0, "print JSON", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    return cli_parse(argc, argv, table, usage, 0, NULL) &&
           cli_choose("--backend", backend, cli_backend_names, &wanted.backend) &&
           cli_choose("--side", side, sides, &wanted.side) && cli_choose("--uplo", uplo, triangles, &wanted.uplo) &&
           cli_integer("--batch", batch, 1, INT32_MAX, &wanted.batch) && check_list(wanted.routines, check_routine) &&
           check_list(wanted.types, set_type) && check_list(wanted.modes, set_mode) &&
           check_list(wanted.sizes, set_size) && check_list(wanted.transposes, set_transposes) &&
           check_list(wanted.threads, set_threads);
}

typedef struct {
    double log_sum;
    int count;
} mean;

static void add_ratio(mean *of, const bench_timing *timing) {
    of->log_sum += log(timing->seconds[BENCH_PEER] / timing->seconds[BENCH_OURS]);
    of->count++;
}

/* The state of one row of the table while it is being measured. */
typedef struct {
    bench_report *report;
    const bench_case *row;
    bench_call call;
    mean of_sizes[TYPES][MODES];
} row_run;

static void measure_types(row_run *run, double target) {
    const bench_case *row = run->row;
    bench_call *call = &run->call;
    const double each_target = row->judged == BENCH_MEAN_OF_SIZES && target > 0 ? bench_least_ratio : target;
    mean of_types = {0};
    int listed = 0;
    const char *types = row->types;
    for (char type[ITEM_SIZE]; next_item(&types, type); listed++) {
        if (wanted.types && !lists(wanted.types, type))
            continue;
        set_type(call, type);
        cli_progress_start(row->name);
        cli_progress_show((double)listed / TYPES);
        bench_timing timing = {.error = "the arrays are more than memory holds"};
        if (call->padding > 0 && strcmp(call->routine->name, "gemm") != 0)
            timing = (bench_timing){.error = "only gemm takes a padded size"};
        else if ((double)call->batch * pow(fmax(fmax((double)call->m, (double)call->n), (double)call->k), 2) < 0x1p62)
            timing = bench_measure(call, wanted.quick);
        bench_report_call(run->report, row->name, call, &timing, row->judged == BENCH_MEAN_OF_TYPES ? 0 : each_target);
        if (!*timing.error && !timing.disagree) {
            add_ratio(&of_types, &timing);
            add_ratio(&run->of_sizes[call->type][call->mode & ~RBL_ONCE], &timing);
        }
    }
    if (row->judged == BENCH_MEAN_OF_TYPES && of_types.count > 1)
        bench_report_mean(run->report, row->name, "mean", call, exp(of_types.log_sum / of_types.count),
                          of_types.count == listed ? target : 0);
}

static void report_means_of_sizes(row_run *run, double target) {
    bench_call call = run->call;
    call.m = call.n = call.k = call.padding = 0;
    for (int at = 0; at < TYPES * MODES; at++) {
        const mean *of = &run->of_sizes[at / MODES][at % MODES];
        call.mode = (call.mode & RBL_ONCE) | at % MODES;
        if (of->count > 1)
            bench_report_mean(run->report, run->row->name, cli_type_names[at / MODES], &call,
                              exp(of->log_sum / of->count), target);
    }
}

typedef struct {
    const char *listed, *replacement;
    setter *set;
} axis;

/* Measures every combination of the axes. A target holds only for the values that its row lists. */
static void sweep(row_run *run, const axis *axes, double target) {
    if (!axes->set) {
        measure_types(run, target);
        return;
    }
    const char *list = axes->replacement ? axes->replacement : axes->listed;
    for (char item[ITEM_SIZE]; next_item(&list, item);) {
        axes->set(&run->call, item);
        sweep(run, axes + 1, lists(axes->listed, item) ? target : 0);
    }
}

static void measure_row(bench_report *report, const bench_machine *machine, const bench_case *row) {
    bench_call call = {.machine = machine,
                       .routine = bench_find_routine(row->routine),
                       .side = wanted.side,
                       .uplo = wanted.uplo,
                       .batch = row->batch > 1 && wanted.batch ? wanted.batch : row->batch,
                       .alpha = {wanted.alpha, row->alpha_imaginary},
                       .beta = wanted.beta};
    const axis axes[] = {{row->sizes, wanted.sizes, set_size},
                         {row->transposes, call.routine->transposes ? wanted.transposes : NULL, set_transposes},
                         {row->threads, machine->backend == RBL_CPU ? wanted.threads : NULL, set_threads},
                         {row->modes, wanted.modes, set_mode},
                         {0}};
    const double target = wanted.once || call.batch != row->batch ? 0 : row->target;
    row_run run = {.report = report, .row = row, .call = call};
    sweep(&run, axes, target);
    if (row->judged == BENCH_MEAN_OF_SIZES)
        report_means_of_sizes(&run, wanted.sizes || wanted.transposes ? 0 : target);
}

int cli_bench(int argc, char **argv) {
    if (!parse(argc, argv))
        return CLI_BAD_INPUT;
    bench_report report;
    bench_report_start(&report, wanted.as_json);
    for (int backend = RBL_CUDA; backend >= RBL_CPU; backend--) {
        if (wanted.backend != RBL_AUTO && wanted.backend != backend)
            continue;
        bench_machine machine;
        if (bench_open(&machine, backend)) {
            bench_report_machine(&report, &machine);
            for (const bench_case *row = bench_cases; row->name; row++)
                if ((int)row->backend == backend &&
                    (wanted.routines ? lists(wanted.routines, row->name) : row->target > 0))
                    measure_row(&report, &machine, row);
        } else {
            cli_note("%s: %s", cli_backend_names[backend], machine.error);
        }
        bench_close(&machine);
    }
    if (json_array_size(report.rows) == 0) {
        json_decref(report.rows);
        json_decref(report.machines);
        return cli_error("nothing was measured: no usable back end has such a case");
    }
    bench_report_end(&report);
    if (report.disagreed > 0)
        return CLI_FAILED;
    return report.failed > 0 ? cli_error("%d of the calls failed", report.failed) : CLI_DONE;
}
