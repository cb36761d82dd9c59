/* Draws enclosures of eigenvalues in the complex plane. */
#include "study/figures.h"
#include "study/gnuplot.h"

#include <float.h>
#include <math.h>

enum { TITLE_LINE = 60, PLAIN_DECADES = 5 };

/* Returns one end of the real or imaginary part. A real list has imaginary parts of zero, and an infinite end becomes
   the largest number. */
static double end_of(const study_enclosures *list, int side, int64_t i, int part) {
    const double end = part < list->parts ? (side ? list->upper : list->lower)[i * list->parts + part] : 0;
    return fmax(-DBL_MAX, fmin(end, DBL_MAX));
}

/* gnuplot fails near overflow and underflow, so very large and very small numbers are drawn in units of a power of
   ten. */
static int choose_decade(const study_enclosures *list) {
    double size = 0;
    for (int64_t k = 0; k < 4 * list->count; k++)
        size = fmax(size, fabs(end_of(list, (int)(k % 2), k / 4, (int)(k / 2 % 2))));
    const int decade = size > 0 ? (int)floor(log10(size)) : 0;
    return decade < -PLAIN_DECADES || decade > PLAIN_DECADES ? decade : 0;
}

/* Divides by 10^decade in two steps, since that power itself may be out of range. */
static double in_decade(double x, int decade) {
    const int half = decade / 2;
    return x / pow(10, half) / pow(10, decade - half);
}

/* Both axes span the same length, so that distances look right. */
static void write_axes(FILE *script, const double least[2], const double greatest[2], int decade) {
    const double size = fmax(fmax(-least[0], greatest[0]), fmax(-least[1], greatest[1]));
    const double span = fmax(greatest[0] - least[0], greatest[1] - least[1]);
    const double reach = span > 1e-11 * size ? 0.55 * span : size > 0 ? size / 4 : 1;
    for (int part = 0; part < 2; part++) {
        const double centre = (least[part] + greatest[part]) / 2;
        fprintf(script, "set %crange [%.17g:%.17g]\nset %clabel '%s part", "xy"[part], centre - reach, centre + reach,
                "xy"[part], part ? "imaginary" : "real");
        if (decade)
            fprintf(script, " / 10^{%d}", decade);
        fputs("'\n", script);
    }
    if (reach < 1e-3 * size)
        fputs("set format '%.13g'\nset xtics rotate by 30 right\n", script);
}

bool study_draw_enclosures(const char *path, const char *title, const study_enclosures *list,
                           char error[STUDY_ERROR_SIZE]) {
    FILE *script = gnuplot_begin(&(study_figure){.path = path}, 6.5, 6.5, error);
    if (!script)
        return false;
    const int decade = choose_decade(list);
    double least[2] = {0, 0}, greatest[2] = {0, 0};
    fputs("$boxes << END\n", script);
    for (int64_t i = 0, count; i < list->count; i += count) {
        count = list->counts ? list->counts[i] : 1;
        for (int part = 0; part < 2; part++) {
            const double lower = in_decade(end_of(list, 0, i, part), decade);
            const double upper = in_decade(end_of(list, 1, i, part), decade);
            least[part] = i ? fmin(least[part], lower) : lower;
            greatest[part] = i ? fmax(greatest[part], upper) : upper;
            fprintf(script, "%.17g %.17g ", lower, upper);
        }
        fprintf(script, "%lld\n", (long long)count);
    }
    fputs("END\nset size square\nset tics out nomirror\nset zeroaxis linetype 1 linecolor 'gray'\nunset key\n", script);
    write_axes(script, least, greatest, decade);
    gnuplot_title(script, "set title ", title, TITLE_LINE, "\n");

    /* Most rectangles are far too small to see, so each has a dot at its centre, and a cluster its count. */
    fputs(list->count == 0
              ? "plot NaN\n"
              : "plot $boxes using (($1+$2)/2):(($3+$4)/2):1:2:3:4 with boxxyerror linecolor '#0072b2' "
                "fillstyle transparent solid 0.2 border, "
                "'' using (($1+$2)/2):(($3+$4)/2) with points pointtype 7 pointsize 0.5 linecolor '#0072b2', "
                "'' using (($1+$2)/2):(($3+$4)/2):($5 > 1 ? sprintf('×%d', $5) : '') with labels left "
                "offset 0.5,0.5 textcolor '#d55e00'\n",
          script);
    return gnuplot_finish(script, path, error);
}
