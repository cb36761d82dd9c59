/* Writes a chart for gnuplot. Markers and dashes tell the curves apart without colour. */
#include "study/chart.h"
#include "study/gnuplot.h"

#include <math.h>
#include <string.h>

/* The colours are Okabe and Ito's. The lengths of the two lists have no common factor, so no two series of a chart have
   both the same colour and the same marker. */
static const char *const colours[] = {"#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"};
static const int markers[] = {6, 4, 8, 10, 12, 2, 1, 7, 5, 9, 11, 13, 3};
enum { COLOURS = sizeof colours / sizeof *colours, MARKERS = sizeof markers / sizeof *markers };

typedef struct {
    double least, most;
} extent;

static void widen(extent *range, double x) {
    *range = (extent){fmin(range->least, x), fmax(range->most, x)};
}

static bool has_band(const chart *c, const curve *line) {
    return c->options.means && line->kind == MEASURED;
}

/* Returns the y of a point: the mean over the seeds, or else the value of the greatest size. NaN leaves a gap. */
static double height_of(const chart *c, const curve *line, const curve_point *point) {
    const bool is_log = c->options.measure != MEASURE_FALSE_BOUNDS && c->options.measure != MEASURE_BIAS;
    const double y = has_band(c, line)                 ? point->sum / (double)point->count
                     : -point->least > point->greatest ? point->least
                                                       : point->greatest;
    return isfinite(y) && (y > 1e-307 || !is_log) ? y : NAN;
}

/* Sets a logarithmic axis of whole decades that hold the range, and returns its lower end. */
static double set_log_axis(FILE *script, char axis, extent range, int most_tics) {
    const bool is_empty = range.least > range.most;
    const double low = is_empty ? -1 : floor(log10(range.least)), top = is_empty ? 0 : ceil(log10(range.most));
    const double high = fmin(308, fmax(top, low + 1)), step = ceil((high - low) / most_tics);
    fprintf(script, "set logscale %c\nset format %c '10^{%%T}'\n", axis, axis);
    fprintf(script, "set %crange [1e%g:1e%g]\nset %ctics 1e%g,1e%g nomirror\n", axis, low, high, axis,
            fmax(-307, ceil(low / step) * step), step);
    if (step > 1)
        fprintf(script, "unset m%ctics\n", axis);
    return pow(10, low);
}

/* Sets a y axis that is linear near zero, and logarithmic on both sides of that. */
static void set_signed_axis(FILE *script, extent range) {
    const int below = (int)ceil(log10(fmin(1e99, fmax(1, -range.least)))),
              above = (int)ceil(log10(fmin(1e99, fmax(1, range.most)))), step = 1 + (below + above) / 8;
    fprintf(script, "set nonlinear y via asinh(2*y) inverse sinh(y)/2\nset yrange [-1e%d:1e%d]\n", below, above);
    fputs("set ytics nomirror ('0' 0", script);
    for (int sign = -1; sign <= 1; sign += 2)
        for (int decade = step - 1; decade <= (sign < 0 ? below : above); decade += step)
            fprintf(script, ", '%s10^{%d}' %de%d", sign < 0 ? "−" : "", decade, sign, decade);
    fputs(")\n", script);
}

/* Sets both axes, and returns the lower end of the y axis. A bound or a backward error above 1 is of no use and soon
   becomes huge, so it may leave the chart. */
static double write_axes(FILE *script, const chart *c, int most_tics) {
    extent x = {INFINITY, -INFINITY}, y = x;
    for (const curve *line = c->curves; line < c->curves + c->count; line++)
        for (const curve_point *point = line->points; point < line->points + line->count; point++) {
            const double height = height_of(c, line, point);
            widen(&x, point->x);
            if (isnan(height))
                continue;
            widen(&y, line->kind == MEASURED ? height : fmin(height, 1));
            if (has_band(c, line))
                widen(&y, point->greatest);
            if (has_band(c, line) && c->options.measure == MEASURE_BIAS)
                widen(&y, point->least);
        }
    if (c->options.measure == MEASURE_BACKWARD && y.least < 1)
        y.most = fmin(y.most, 10);
    set_log_axis(script, 'x', x, most_tics);
    if (c->options.measure == MEASURE_FALSE_BOUNDS)
        fputs("set yrange [-4:104]\nset ytics 0,25 nomirror\n", script);
    else if (c->options.measure == MEASURE_BIAS)
        set_signed_axis(script, y);
    else
        return set_log_axis(script, 'y', y, most_tics);
    return -INFINITY;
}

static void write_data(FILE *script, const chart *c) {
    for (const curve *line = c->curves; line < c->curves + c->count; line++) {
        fprintf(script, "$curve%d << END\n", (int)(line - c->curves));
        for (const curve_point *point = line->points; point < line->points + line->count; point++) {
            const double height = height_of(c, line, point);
            fprintf(script, isnan(height) ? "%.9g NaN" : "%.9g %.9g", point->x, height);
            if (has_band(c, line))
                fprintf(script, isnan(height) ? " NaN NaN" : " %.9g %.9g", point->least, point->greatest);
            fputc('\n', script);
        }
        fputs("END\n", script);
    }
}

/* The dashes show the kind of bound. A bound is grey if it is the only one of its kind, and otherwise has the colour of
   its series. If two would still look alike, the later one has wider gaps. */
static void write_bound_style(FILE *script, const chart *c, const curve *bound) {
    static const char *const dashes[] = {
        [BOUND_SQRT_N] = "1", [BOUND_PROBABILISTIC] = "10,4,2", [BOUND_WORST_CASE] = "7"};
    int of_its_kind = 0, gap = 4;
    for (const curve *line = c->curves; line < c->curves + c->count; line++) {
        of_its_kind += line->kind == bound->kind;
        if (line < bound && line->kind == bound->kind && line->series % COLOURS == bound->series % COLOURS)
            gap += 6;
    }
    fprintf(script, "with %s lw 1.4 lc '%s' dt (%s,%d)", bound->count > 1 ? "lines" : "linespoints",
            of_its_kind > 1 ? colours[bound->series % COLOURS] : "#666666", dashes[bound->kind], gap);
}

/* Bands go under the curves. The key lists the measurements first. */
static void write_plot(FILE *script, const chart *c, double bottom, double marker_size) {
    fputs("plot NaN notitle", script);
    for (int i = 0; i < c->count; i++)
        if (has_band(c, &c->curves[i])) {
            fprintf(script, ", \\\n  $curve%d using 1:", i);
            fprintf(script, isinf(bottom) ? "3" : "($3 < %g ? %g : $3)", bottom, bottom);
            fprintf(script, ":4 with filledcurves fs transparent solid 0.15 noborder lc '%s' notitle",
                    colours[c->curves[i].series % COLOURS]);
        }
    for (int kind = MEASURED; kind >= 0; kind--)
        for (int i = 0; i < c->count; i++) {
            const curve *line = &c->curves[i];
            if (line->kind != kind)
                continue;
            fprintf(script, ", \\\n  $curve%d using 1:2 ", i);
            if (kind == MEASURED)
                fprintf(script, "with linespoints lw 1.2 lc '%s' pt %d ps %g", colours[line->series % COLOURS],
                        markers[line->series % MARKERS], marker_size);
            else
                write_bound_style(script, c, line);
            gnuplot_text(script, " title ", line->label, "");
        }
    fputc('\n', script);
}

/* The key stands beside a wide figure, and below one that must fit a column. Sizes are in inches. */
static FILE *begin_chart(const study_figure *figure, const chart *c, char *error) {
    size_t longest = 0;
    for (int i = 0; i < c->count; i++)
        longest = strlen(c->curves[i].label) > longest ? strlen(c->curves[i].label) : longest;
    const int line_length = figure->one_column ? 42 : 60, key_rows = longest <= 19 ? (c->count + 1) / 2 : c->count;
    const int title_lines = ((int)strlen(figure->title) + line_length - 1) / line_length;
    FILE *script = figure->one_column
                       ? gnuplot_begin(figure, GNUPLOT_COLUMN_WIDTH, 2.55 + 0.175 * (title_lines + key_rows), error)
                       : gnuplot_begin(figure, 5.8 + 0.085 * (double)longest, fmax(4.2, 1.3 + 0.23 * c->count), error);
    if (!script)
        return NULL;
    if (title_lines > 0)
        gnuplot_title(script, "set title ", figure->title, line_length, "\n");
    if (figure->one_column)
        fprintf(script,
                "set xlabel offset 0,0.7\nset key bmargin center vertical maxrows %d Left reverse samplen 2.5\n",
                key_rows);
    else
        fputs("set key outside right top vertical Left reverse samplen 3 spacing 1.15\n", script);
    return script;
}

bool study_draw_chart(const study_figure *figure, const chart *c, char *error) {
    static const char *const axis_names[] = {
        "backward error", "relative error", "error in ulps", "relative width", "false bounds (% of numbers)",
        "bias / u"};
    FILE *script = begin_chart(figure, c, error);
    if (!script)
        return false;
    fprintf(script, "set xlabel '%s'\nset ylabel '%s%s'\n", c->plan->conditions.count > 1 ? "condition number" : "n",
            axis_names[c->options.measure],
            c->plan->seeds == 1 ? ""
            : c->options.means  ? ", mean and range"
                                : ", largest over seeds");
    fputs("set border 3\nset grid lt 1 lw 0.5 lc '#e4e4e4'\nset tics out\n", script);
    const double bottom = write_axes(script, c, figure->one_column ? 7 : 9);
    write_data(script, c);
    write_plot(script, c, bottom, figure->one_column ? 0.6 : 0.8);
    return gnuplot_finish(script, figure->path, error);
}
