/* The benchmark's rows, printed as they come, or kept for one JSON document. */
#ifndef ROUNDBLAS_BENCH_REPORT_H
#define ROUNDBLAS_BENCH_REPORT_H

#include "bench.h"

#include <jansson.h>

typedef struct {
    bool as_json;
    json_t *machines, *rows;
    int met, missed, failed, disagreed;
} bench_report;

void bench_report_start(bench_report *report, bool as_json);
void bench_report_machine(bench_report *report, const bench_machine *machine);

/* A target of 0 means that the row has none. */
void bench_report_call(bench_report *report, const char *name, const bench_call *call, const bench_timing *timing,
                       double target);
void bench_report_mean(bench_report *report, const char *name, const char *type, const bench_call *call, double ratio,
                       double target);
void bench_report_end(bench_report *report);

#endif
