/* The options of roundblas study, and the writers of its rows. */
#ifndef ROUNDBLAS_CLI_STUDY_H
#define ROUNDBLAS_CLI_STUDY_H

#include "study/figures.h"

#include <stdio.h>

typedef struct {
    study_plan plan;
    char *csv, *plot, *histogram, *heat_map, *title;
    int as_json, one_column;
    study_chart_options chart;
} study_request;

bool study_parse(int argc, char **argv, study_request *request);

/* Names the data, as in "uniform", "constant:0.1" or "file:A.csv". */
const char *study_data_text(const study_plan *plan);

/* The first row is preceded by the CSV header, or by the opening bracket of the JSON array. */
void study_write_csv(FILE *file, const study_plan *plan, const study_row *row, bool is_first);
void study_write_json(FILE *file, const study_plan *plan, const study_row *row, bool is_first);

void study_print_table(const study_plan *plan, const char *title, const study_row *rows, int64_t count);

#endif
