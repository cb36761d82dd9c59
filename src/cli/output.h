/* Progress, timing and JSON, for every subcommand. */
#ifndef ROUNDBLAS_CLI_OUTPUT_H
#define ROUNDBLAS_CLI_OUTPUT_H

#include <jansson.h>
#include <roundblas/types.h>

double cli_seconds(void);

/* These show the progress of a stage of work on standard error, if that is a terminal. Nothing is shown in the first
   half second. */
void cli_progress_start(const char *stage);
void cli_progress(double fraction_done);
void cli_progress_end(void);

/* Shows the progress at once, before long work that cannot report as it goes. */
void cli_progress_show(double fraction_done);

/* Returns a number that cli_print_json will print on the given side of the value. JSON has no infinity or NaN, so those
   become the strings "inf", "-inf" and "nan". */
json_t *cli_json_number(double value, rbl_round direction);

/* Returns a JSON string. JSON must be UTF-8 and a file name need not be, so in invalid text every byte outside ASCII
   becomes '?'. */
json_t *cli_json_text(const char *text);

/* Prints the document and frees it. */
void cli_print_json(json_t *document);

#endif
