/* Histograms and heat maps of errors in ulps, one panel for each series. */
#include "io/sort.h"
#include "study/figures.h"
#include "study/gnuplot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PANELS = 24, MAX_BINS = 40, MAX_CELLS = 128 };

/* Margins are set in inches, since the SVG terminal cannot measure text. `right` is the room beside each panel. In a
   journal's column the panels stand one above another, and all lengths shrink with the font. */
static FILE *begin_panels(const study_figure *figure, int count, double height, double right, char *error) {
    if (count < 1 || count > MAX_PANELS) {
        study_fail(error, "%s: the figure would have %d panels, and can have 1 to %d", figure->path, count, MAX_PANELS);
        return NULL;
    }
    const int across = count == 1 || figure->one_column ? 1 : count <= 4 ? 2 : 3, down = (count + across - 1) / across;
    const int line_length = figure->one_column ? 42 : 20 + 30 * across;
    const int title_lines = 1 + (int)(strlen(figure->title) / (size_t)line_length);
    const double scale = figure->one_column ? 0.85 : 1, left = 0.95, below = 0.75, above = 0.45;
    const double heading = 0.15 + 0.22 * title_lines, width = count == 1 ? 4 : 3.1;
    const double whole_width = figure->one_column ? GNUPLOT_COLUMN_WIDTH / scale : across * (left + width + right),
                 whole_height = heading + down * (below + height + above);
    FILE *script = gnuplot_begin(figure, whole_width * scale, whole_height * scale, error);
    if (script) {
        fprintf(script,
                "set tics out nomirror\nunset key\nset multiplot layout %d,%d margins %g,%g,%g,%g spacing %g,%g", down,
                across, left / whole_width, 1 - right / whole_width, below / whole_height,
                1 - (heading + above) / whole_height, (left + right) / whole_width, (below + above) / whole_height);
        gnuplot_title(script, " title ", figure->title, line_length, "\n");
    }
    return script;
}

static bool finish_panels(FILE *script, const char *path, char *error) {
    if (script)
        fputs("unset multiplot\n", script);
    return script && gnuplot_finish(script, path, error);
}

/* Returns the first of 1, 2 or 5 times a power of ten that is at least `least`. */
static double round_step(double least) {
    const double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static int64_t numbers_in(const study_panel *panel) {
    return panel->rows * panel->cols * panel->parts * panel->results;
}

/* The axis that all histograms of a figure share. */
typedef struct {
    double least, most; /* of the errors that are counted */
    int64_t most_numbers;
    double start, step;
    int bins;
} histogram_axis;

/* Widens the axis to hold a panel's errors, and returns false if memory runs out. Cancellation gives a few enormous
   errors, so those more than four interquartile ranges beyond the quartiles are left out. */
static bool make_room_for(histogram_axis *axis, const study_panel *panel) {
    double *sorted = malloc((size_t)(numbers_in(panel) + 1) * sizeof *sorted);
    if (!sorted)
        return false;
    int64_t count = 0;
    for (int64_t i = 0; i < numbers_in(panel); i++)
        if (fabs(panel->ulps[i]) < 1e300)
            sorted[count++] = panel->ulps[i];
    qsort(sorted, (size_t)count, sizeof *sorted, io_rising);
    if (count > 0) {
        const double lower = sorted[count / 4], upper = sorted[count * 3 / 4], reach = fmax(4 * (upper - lower), 1);
        axis->least = fmin(axis->least, fmax(sorted[0], lower - reach));
        axis->most = fmax(axis->most, fmin(sorted[count - 1], upper + reach));
        axis->most_numbers = count > axis->most_numbers ? count : axis->most_numbers;
    }
    free(sorted);
    return true;
}

static void choose_bins(histogram_axis *axis) {
    if (axis->most_numbers == 0)
        axis->least = axis->most = 0;
    const int wanted = (int)fmin(MAX_BINS, 8 + sqrt((double)axis->most_numbers));
    axis->step = round_step(fmax(fmax(axis->most - axis->least, 1e-3 * fabs(axis->most)), 0.1) / wanted);
    axis->start = floor(axis->least / axis->step) * axis->step;
    axis->bins = (int)fmin(floor((axis->most - axis->start) / axis->step) + 1, MAX_BINS + 2);
}

static void write_histogram(FILE *script, const histogram_axis *axis, const study_panel *panel) {
    int64_t counts[MAX_BINS + 2] = {0}, judged = 0, outside = 0;
    for (int64_t i = 0; i < numbers_in(panel); i++) {
        const double error = panel->ulps[i];
        judged += !isnan(error);
        if (error < axis->least || error > axis->most)
            outside++;
        else if (!isnan(error))
            counts[(int)fmax(0, fmin(floor((error - axis->start) / axis->step), axis->bins - 1))]++;
    }
    gnuplot_text(script, "set title ", panel->label, "\nset xlabel 'signed error in ulps");
    if (outside)
        fprintf(script, " (%lld of %lld lie outside)", (long long)outside, (long long)judged);
    fputs("'\nplot '-' with boxes fill solid 0.4 border lc '#0072b2' lc '#0072b2'\n", script);
    for (int bin = 0; bin < axis->bins; bin++)
        fprintf(script, "%.17g %lld\n", axis->start + (bin + 0.5) * axis->step, (long long)counts[bin]);
    fputs("e\n", script);
}

bool study_draw_histograms(const study_figure *figure, const study_panel *panels, int count,
                           char error[STUDY_ERROR_SIZE]) {
    histogram_axis axis = {.least = INFINITY, .most = -INFINITY};
    for (const study_panel *panel = panels; panel < panels + count; panel++)
        if (!make_room_for(&axis, panel))
            return study_fail(error, "no memory for a histogram");
    choose_bins(&axis);
    FILE *script = begin_panels(figure, count, figure->one_column ? 1.3 : 2, 0.35, error);
    if (script)
        fprintf(script,
                "set border 3\nset ylabel 'count'\nset yrange [0:1<*]\nset xrange [%.17g:%.17g]\nset xtics %g\n"
                "set boxwidth %g\n",
                axis.start - axis.step, axis.start + (axis.bins + 1) * axis.step,
                round_step((axis.bins + 2) * axis.step / 6), axis.step);
    for (const study_panel *panel = panels; script && panel < panels + count; panel++)
        write_histogram(script, &axis, panel);
    return finish_panels(script, figure->path, error);
}

/* The largest error in a block of entries, or NaN if none was judged. */
static double largest_in(const study_panel *panel, int64_t top, int64_t left, int64_t height, int64_t width) {
    double largest = NAN;
    for (int64_t col = left; col < left + width && col < panel->cols; col++)
        for (int64_t at = top * panel->parts; at < (top + height) * panel->parts && at < panel->rows * panel->parts;
             at++)
            largest = fmax(largest, fabs(panel->ulps[at + col * panel->rows * panel->parts]));
    return largest;
}

/* gnuplot needs an image of at least two cells each way, so a lone row or column gets an empty neighbour outside the
   axes. A small image is drawn as rectangles, since viewers would blur it. */
static void write_heat_map(FILE *script, const study_panel *panel, double top) {
    const int64_t height = (panel->rows + MAX_CELLS - 1) / MAX_CELLS, width = (panel->cols + MAX_CELLS - 1) / MAX_CELLS;
    fprintf(script, "set xrange [0.501:%lld.5]\nset yrange [%lld.5:0.501]\nset xtics %g\nset ytics %g\n",
            (long long)panel->cols, (long long)panel->rows, round_step(fmax(1, (double)panel->cols / 5)),
            round_step(fmax(1, (double)panel->rows / 6)));
    fprintf(script, "set cblabel 'error in ulps%s' offset 0.7\nplot '-' with image%s\n",
            height * width > 1 ? ", largest in a cell" : "", panel->rows * panel->cols <= 4096 ? " pixels" : "");
    for (int64_t row = 0; row < panel->rows || row < 2; row += height) {
        for (int64_t col = 0; col < panel->cols || col < 2; col += width) {
            const double error = largest_in(panel, row, col, height, width);
            fprintf(script, isnan(error) ? "%.1f %.1f NaN\n" : "%.1f %.1f %.3f\n",
                    (double)col + (double)(width + 1) / 2, (double)row + (double)(height + 1) / 2,
                    fmin(top, fmax(-1, log10(error))));
        }
        fputc('\n', script);
    }
    fputs("e\n", script);
}

bool study_draw_heat_maps(const study_figure *figure, const study_panel *panels, int count,
                          char error[STUDY_ERROR_SIZE]) {
    double top = 0; /* one scale for all panels, in powers of ten */
    for (const study_panel *panel = panels; panel < panels + count; panel++) {
        if (panel->rows * panel->cols == 0)
            return study_fail(error, "%s: an empty result has no heat map", figure->path);
        top = fmin(20, fmax(top, ceil(log10(largest_in(panel, 0, 0, panel->rows, panel->cols)))));
    }
    FILE *script = begin_panels(figure, count, figure->one_column ? 2.3 : 2.9, 1.25, error);
    if (script)
        fprintf(script,
                "set palette defined (0 '#fff7d6', 1 '#f0b04f', 2 '#b5442e', 3 '#40164a', 4 '#000000')\n"
                "set cbrange [-1:%g]\nset cbtics %g\nset format cb '10^{%%g}'\nset xlabel 'column'\nset ylabel 'row'\n",
                top, ceil((top + 1) / 7));
    for (const study_panel *panel = panels; script && panel < panels + count; panel++) {
        gnuplot_text(script, "set title ", panel->label, "\n");
        write_heat_map(script, panel, top);
    }
    return finish_panels(script, figure->path, error);
}
