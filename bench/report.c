/* Prints the benchmark's rows as a table, or collects them in a JSON document. */
#include "report.h"
#include "cli/options.h"
#include "cli/output.h"

#include <math.h>
#include <stdio.h>

#define LABEL_FORMAT "%-20s%-5s%-13s%-17s%-6s%-4s"

void bench_report_start(bench_report *report, bool as_json) {
    *report = (bench_report){.as_json = as_json, .machines = json_object(), .rows = json_array()};
}

void bench_report_machine(bench_report *report, const bench_machine *machine) {
    const char *backend = cli_backend_names[machine->backend];
    json_object_set_new(report->machines, backend, cli_json_text(machine->description));
    if (!report->as_json)
        printf("%s: %s\n" LABEL_FORMAT "%11s%11s%10s%-8s%-9s%7s%7s\n", backend, machine->description, "routine", "type",
               "round", "size", "trans", "thr", "ours (us)", "peer (us)", "ours", "", " peer", "ratio", "target");
}

/* Starts a row with what was measured. */
static json_t *add_row(bench_report *report, const char *name, const char *type, const bench_call *call) {
    char size[128], mode[16], trans[3] = "", threads[16] = "-";
    int dimensions = call->routine->dimensions;
    if (call->m == call->n && call->m == call->k)
        dimensions = 1;
    int used = call->m ? snprintf(size, sizeof size, "%lld", (long long)call->m) : snprintf(size, sizeof size, "mean");
    for (int i = 1; i < dimensions; i++)
        used += snprintf(size + used, sizeof size - (size_t)used, "x%lld", (long long)(i == 1 ? call->n : call->k));
    if (call->padding)
        used += snprintf(size + used, sizeof size - (size_t)used, "+%lld", (long long)call->padding);
    const char *mode_name = call->mode == RBL_STOCHASTIC ? "stochastic" : cli_mode_names[call->mode & ~RBL_ONCE];
    snprintf(mode, sizeof mode, "%s%s", mode_name, call->mode & RBL_ONCE ? " once" : "");
    for (int i = 0; i < call->routine->transposes; i++)
        trans[i] = "NTC"[call->trans[i]];
    bool on_cpu = call->machine->backend == RBL_CPU;
    json_t *row =
        json_pack("{ss ss ss ss ss sI ss so}", "backend", cli_backend_names[call->machine->backend], "routine", name,
                  "type", type, "round", mode, "size", size, "batch", (json_int_t)call->batch, "trans", trans,
                  "threads", on_cpu ? json_integer(call->threads) : json_null());
    json_array_append_new(report->rows, row);
    if (on_cpu)
        snprintf(threads, sizeof threads, "%d", call->threads);
    if (call->batch > 1)
        snprintf(size + used, sizeof size - (size_t)used, " (%lld)", (long long)call->batch);
    cli_progress_end();
    if (!report->as_json)
        printf(LABEL_FORMAT, name, type, mode, size, *trans ? trans : "-", threads);
    return row;
}

static void end_row(bench_report *report, json_t *row, double ratio, double target, bool disagree) {
    bool met = ratio >= target && !disagree;
    json_object_set_new(row, "ratio", cli_json_number(ratio, RBL_DOWN));
    json_object_set_new(row, "target", target > 0 ? json_real(target) : json_null());
    json_object_set_new(row, "met", target > 0 ? json_boolean(met) : json_null());
    report->met += target > 0 && met;
    report->missed += target > 0 && !met;
    report->disagreed += disagree;
    if (report->as_json)
        return;
    printf("%7.3f", floor(1000 * ratio) / 1000);
    if (target > 0)
        printf("%7.2f  %s", target, met ? "met" : "MISSED");
    puts(disagree ? "  THE RESULTS DISAGREE" : "");
    fflush(stdout);
}

/* For a row that measures a figure, the ratio is the limit over the figure, so that more is better in every row. */
static void report_figure(bench_report *report, json_t *row, const bench_timing *timing, double target) {
    json_object_update_new(row, json_pack("{sf so sf ss sb}", "seconds", timing->seconds[BENCH_OURS], "figure",
                                          cli_json_number(timing->figure, RBL_UP), "most", timing->most, "unit",
                                          timing->unit, "agree", !timing->disagree));
    char text[64];
    snprintf(text, sizeof text, "%.3g %s <= %g", timing->figure, timing->unit, timing->most);
    if (!report->as_json)
        printf("%11.1f %-37s", 1e6 * timing->seconds[BENCH_OURS], text);
    end_row(report, row, fmin(timing->most / timing->figure, 99), target, timing->disagree);
}

void bench_report_call(bench_report *report, const char *name, const bench_call *call, const bench_timing *timing,
                       double target) {
    json_t *row = add_row(report, name, cli_type_names[call->type], call);
    if (*timing->error) {
        report->failed++;
        json_object_set_new(row, "error", cli_json_text(timing->error));
        if (!report->as_json)
            printf("  failed: %s\n", timing->error);
        return;
    }
    const double *seconds = timing->seconds, *rate = timing->rate;
    if (timing->most > 0) {
        report_figure(report, row, timing, target);
        return;
    }
    json_object_update_new(row,
                           json_pack("{sf sf sf sf ss si sb}", "seconds", seconds[BENCH_OURS], "peer_seconds",
                                     seconds[BENCH_PEER], "rate", rate[BENCH_OURS], "peer_rate", rate[BENCH_PEER],
                                     "unit", timing->unit, "samples", timing->samples, "agree", !timing->disagree));
    if (timing->peer)
        json_object_set_new(row, "peer", json_string(timing->peer));
    int decimals = seconds[BENCH_PEER] < 1e-6 ? 4 : seconds[BENCH_PEER] < 1e-4 ? 2 : 1;
    if (!report->as_json)
        printf("%11.*f%11.*f%10.1f %-8s%-8s", decimals, 1e6 * seconds[BENCH_OURS], decimals, 1e6 * seconds[BENCH_PEER],
               rate[BENCH_OURS], timing->unit, timing->peer ? timing->peer : "");
    end_row(report, row, seconds[BENCH_PEER] / seconds[BENCH_OURS], target, timing->disagree);
}

void bench_report_mean(bench_report *report, const char *name, const char *type, const bench_call *call, double ratio,
                       double target) {
    json_t *row = add_row(report, name, type, call);
    if (!report->as_json)
        printf("%49s", "");
    end_row(report, row, ratio, target, false);
}

void bench_report_end(bench_report *report) {
    json_t *document = json_pack("{ss so so si si}", "version", rbl_version(), "machines", report->machines, "rows",
                                 report->rows, "met", report->met, "missed", report->missed);
    if (report->as_json) {
        cli_print_json(document);
        return;
    }
    printf("\nThe ratio is the peer's median time over ours; means are geometric. Targets: %d met, %d missed.\n",
           report->met, report->missed);
    json_decref(document);
}
