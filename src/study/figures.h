/* Draws figures with gnuplot. The path's extension chooses SVG, PDF, PNG or the gnuplot source. Each file is only
   staged, and the caller commits them all with io_commit. */
#ifndef ROUNDBLAS_STUDY_FIGURES_H
#define ROUNDBLAS_STUDY_FIGURES_H

#include "study/study.h"

typedef struct {
    const char *path, *title;
    bool one_column; /* it must fit one column of a journal */
} study_figure;

typedef enum {
    MEASURE_BACKWARD,
    MEASURE_RELATIVE,
    MEASURE_ULPS,
    MEASURE_WIDTH,
    MEASURE_FALSE_BOUNDS,
    MEASURE_BIAS
} study_measure;
/* Whether a chart of the measure can show bounds. */
static inline bool study_has_bounds(study_measure measure) {
    return measure == MEASURE_BACKWARD || measure == MEASURE_RELATIVE || measure == MEASURE_WIDTH;
}

typedef enum { BOUND_SQRT_N, BOUND_PROBABILISTIC, BOUND_WORST_CASE, STUDY_BOUNDS } study_bound;
extern const char *const study_measure_names[], *const study_bound_names[];

typedef struct {
    study_measure measure;
    unsigned bounds; /* bit i is set to draw study_bound i */
    bool means;      /* draw the mean over the seeds, in a band from least to greatest, instead of the greatest */
} study_chart_options;

enum { STUDY_LABEL_SIZE = 160 };

/* Names the row's series by whatever the plan varies, apart from the seed and the swept quantity. */
void study_label(char label[STUDY_LABEL_SIZE], const study_plan *plan, const study_row *row);

/* Checks the extension, the folder and gnuplot, so that a command can fail before it starts long work. */
bool study_check_figure(const char *path, char error[STUDY_ERROR_SIZE]);

/* Refuses an output that is also another of the paths. The outputs come first, and any path may be null. */
bool study_check_outputs(const char *const *paths, int outputs, int count, char error[STUDY_ERROR_SIZE]);

/* Draws the measure against size or condition number, with the bounds. */
bool study_draw_curves(const study_figure *figure, study_chart_options options, const study_plan *plan,
                       const study_row *rows, int64_t count, char error[STUDY_ERROR_SIZE]);

/* The signed errors in ulps of one or more results, one after another, each as a verdict writes them. NaN marks a
   number that was not judged. */
typedef struct {
    char label[STUDY_LABEL_SIZE];
    int64_t rows, cols, results;
    int parts;
    double *ulps;
} study_panel;

/* A histogram pools a panel's results, and a heat map shows its first. */
bool study_draw_histograms(const study_figure *figure, const study_panel *panels, int count,
                           char error[STUDY_ERROR_SIZE]);
bool study_draw_heat_maps(const study_figure *figure, const study_panel *panels, int count,
                          char error[STUDY_ERROR_SIZE]);

/* A list of real or complex intervals. If there are counts, a cluster of k eigenvalues is k equal intervals in a
   row. */
typedef struct {
    const double *lower, *upper;
    const int64_t *counts; /* or null */
    int64_t count;
    int parts;
} study_enclosures;

/* Draws the intervals as rectangles in the complex plane. */
bool study_draw_enclosures(const char *path, const char *title, const study_enclosures *list,
                           char error[STUDY_ERROR_SIZE]);

#endif
