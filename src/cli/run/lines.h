/* Turns the frames that the drop-ins record into files, lines and functions. */
#ifndef ROUNDBLAS_CLI_RUN_LINES_H
#define ROUNDBLAS_CLI_RUN_LINES_H

#include "compat/tally.h"

typedef struct {
    char *file; /* the source, from the current folder if it lies there; or else the program or library */
    int line;   /* 0 if there is no debug information */
    uint64_t address;
    char *function; /* null unless there is no line and a symbol is known */
} run_place;

/* Fills in up to `most` places, the innermost first, and returns how many. There are several for a call in an inlined
   function. The caller frees the strings. */
int run_find_places(const dropin_site_table *table, dropin_frame frame, int most, run_place *places);

/* Returns the name of the LAPACK routine that holds a frame, as in "dposv", for the caller to free. Returns null if
   there is no frame. */
char *run_find_routine(const dropin_site_table *table, dropin_frame frame);

/* Closes the files that the two functions above have opened. */
void run_forget_files(void);

#endif
