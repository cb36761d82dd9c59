/* A chart of curves, which curves.c gathers from a study's rows and chart.c draws. */
#ifndef ROUNDBLAS_STUDY_CHART_H
#define ROUNDBLAS_STUDY_CHART_H

#include "study/figures.h"

enum { MAX_CURVES = 72, MEASURED = STUDY_BOUNDS };

typedef struct {
    double x, least, greatest, sum;
    int64_t count;
} curve_point;

typedef struct {
    char label[STUDY_LABEL_SIZE];
    int kind;   /* a study_bound, or MEASURED */
    int series; /* its number among the measured curves; for a bound, that of the first one that it bounds */
    int count;
    curve_point points[STUDY_MAX_VALUES];
} curve;

typedef struct {
    const study_plan *plan;
    study_chart_options options;
    int count, series_count;
    bool too_many;
    curve curves[MAX_CURVES];
} chart;

bool study_draw_chart(const study_figure *figure, const chart *c, char *error);

#endif
