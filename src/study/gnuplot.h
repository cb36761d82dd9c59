/* Writes and runs gnuplot scripts, without a shell. */
#ifndef ROUNDBLAS_STUDY_GNUPLOT_H
#define ROUNDBLAS_STUDY_GNUPLOT_H

#include "study/figures.h"

#include <stdio.h>

/* The width of one column of a journal, in inches. */
#define GNUPLOT_COLUMN_WIDTH 3.4

/* Starts a script for a figure of this size in inches, or returns null. */
FILE *gnuplot_begin(const study_figure *figure, double width, double height, char *error);

/* Writes `before`, then the text as a string that gnuplot cannot interpret, and then `after`. */
void gnuplot_text(FILE *script, const char *before, const char *text, const char *after);

/* The same for a title, which is folded into lines of about `line_length` characters. */
void gnuplot_title(FILE *script, const char *before, const char *text, int line_length, const char *after);

/* Runs the script, or copies it if the path ends in .gp, and closes it. The figure is only staged (io/replace.h). */
bool gnuplot_finish(FILE *script, const char *path, char *error);

#endif
