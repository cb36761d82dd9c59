/* Gathers a study's rows into curves: a measure and its bounds, against size or condition number. */
#include "study/chart.h"
#include "study/labels.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const study_measure_names[] = {"backward", "relative", "ulps", "width", "false-bounds", "bias", NULL};
const char *const study_bound_names[] = {"sqrt-n", "probabilistic", "worst-case", NULL};

/* Adds a value to the curve with this label, and returns that curve's series. A new curve gets the given series. */
static int add_point(chart *c, int kind, int series, const char *label, double x, double y) {
    curve *line = c->curves;
    while (line < c->curves + c->count && strcmp(line->label, label) != 0)
        line++;
    c->too_many |= line == c->curves + MAX_CURVES;
    if (c->too_many || isnan(y))
        return series;
    if (line == c->curves + c->count) {
        snprintf(line->label, sizeof line->label, "%s", label);
        line->kind = kind;
        line->series = series;
        c->count++;
        c->series_count += kind == MEASURED;
    }
    curve_point *point = line->points;
    while (point < line->points + line->count && point->x != x)
        point++;
    if (point == line->points + line->count)
        line->points[line->count++] = (curve_point){x, y, y, 0, 0};
    *point = (curve_point){x, fmin(point->least, y), fmax(point->greatest, y), point->sum + y, point->count + 1};
    return line->series;
}

/* The modes whose rows give the chart its bounds. A result that is rounded once gives none beside a plain one. */
static unsigned bounded_modes(const study_plan *plan) {
    return plan->modes & STUDY_PLAIN_MODES ? plan->modes & ~STUDY_ONCE_MODES : plan->modes;
}

/* The modes in which one rounding errs by at most u share a curve, and those in which it errs by at most 2u share
   another. The labels name the unit, unless it is u for every mode. A tensor core's bound has neither unit. */
static void add_bounds(chart *c, const study_row *row, int series, double x) {
    const unsigned to_nearest = 1U << RBL_NEAREST | 1U << (STUDY_ONCE + RBL_NEAREST) | 1U << STUDY_AWAY;
    const unsigned directed = 1U << RBL_TOWARD_ZERO | 1U << RBL_UP | 1U << RBL_DOWN;
    const char *worst_case = "worst case", *probabilistic = "probabilistic";
    if (bounded_modes(c->plan) & ~to_nearest && row->order < ORDER_TENSOR_CORE) {
        const bool is_within_u = to_nearest >> row->mode & 1;
        worst_case = is_within_u ? "worst case (u)" : "worst case (2u)";
        probabilistic = is_within_u                 ? "probabilistic (u)"
                        : c->plan->modes & directed ? "probabilistic (2u, not directed)"
                                                    : "probabilistic (2u)";
    }
    const study_measure measure = c->options.measure;
    const bool is_relative = measure == MEASURE_RELATIVE, is_width = measure == MEASURE_WIDTH;
    const double gain = is_relative ? row->verdict.condition : 1;
    const struct {
        const char *name;
        double value;
    } bounds[STUDY_BOUNDS] = {
        [BOUND_SQRT_N] = {is_relative ? "√n u × condition" : "√n u", is_width ? NAN : row->estimate * gain},
        [BOUND_PROBABILISTIC] = {probabilistic, is_width ? NAN : row->probabilistic_bound * gain},
        [BOUND_WORST_CASE] = {is_width ? "a priori" : worst_case, is_width ? row->a_priori_width : row->bound * gain}};
    for (int kind = 0; kind < STUDY_BOUNDS; kind++) {
        char label[STUDY_LABEL_SIZE];
        snprintf(label, sizeof label, "%s", bounds[kind].name);
        (kind == BOUND_SQRT_N ? study_append_type : study_append_order)(label, c->plan, row);
        if (c->options.bounds >> kind & 1)
            add_point(c, kind, series, label, x, bounds[kind].value);
    }
}

static void add_row(chart *c, const study_row *row) {
    const rbl_verdict *verdict = &row->verdict;
    const study_measure measure = c->options.measure;
    const bool once = study_is_once(row->mode);
    const double x = c->plan->conditions.count > 1 ? row->target_condition : (double)row->size;
    const double values[] = {verdict->backward_error,
                             verdict->relative_error,
                             study_largest_ulps(verdict),
                             row->relative_width,
                             row->claims_bound ? 100 * (double)verdict->not_bounds / (double)verdict->numbers : NAN,
                             verdict->bias / row->roundoff};
    char label[STUDY_LABEL_SIZE];
    study_label(label, c->plan, row);
    if (measure == MEASURE_WIDTH) {
        snprintf(label, sizeof label, "%s", once ? "rounded once" : "directed");
        study_append_setting(label, c->plan, row);
    }
    const int series = add_point(c, MEASURED, c->series_count, label, x, values[measure]);
    if (study_has_bounds(measure) && !(once && c->plan->modes & STUDY_PLAIN_MODES))
        add_bounds(c, row, series, x);
}

bool study_draw_curves(const study_figure *figure, study_chart_options options, const study_plan *plan,
                       const study_row *rows, int64_t count, char error[STUDY_ERROR_SIZE]) {
    chart *c = calloc(1, sizeof *c);
    if (!c)
        return study_fail(error, "no memory for a figure");
    c->plan = plan;
    c->options = options;
    for (int64_t i = 0; i < count; i++)
        add_row(c, &rows[i]);
    const bool done = c->too_many ? study_fail(error, "%s: a figure holds at most %d curves", figure->path, MAX_CURVES)
                      : c->count == 0 ? study_fail(error, "%s: these rows have nothing to draw", figure->path)
                                      : study_draw_chart(figure, c, error);
    free(c);
    return done;
}
