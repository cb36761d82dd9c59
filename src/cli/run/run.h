/* What the parts of roundblas run share. */
#ifndef ROUNDBLAS_CLI_RUN_H
#define ROUNDBLAS_CLI_RUN_H

#include "compat/tally.h"

#include <jansson.h>

enum { MOST_SAMPLES = 1000 };

/* The options after they are checked, with defaults from the environment. */
typedef struct {
    char **command;
    const char *round, *type; /* their names; the type is null unless calls are to run in a narrower one */
    rbl_round mode;
    char **sites; /* those that --only names, and then a null */
    bool compare, locate, summary, json, has_seed, takes_64_bits;
    int samples; /* 0 if a comparison is between the four modes */
    int digits;  /* 0 if none are required */
    int depth;   /* 0 if no sites are recorded */
    int64_t seed;
    double timeout; /* in seconds, or 0 */
} run_request;

/* Reads the options, and puts the drop-ins and their settings into our environment. It prints the reason when it
   returns false. */
bool run_read_request(int argc, char **argv, run_request *request);

/* Puts the drop-ins on LD_PRELOAD. `abi` is 0 for gfortran's convention, or one of these. `lapack` is a folder, or
   null. */
enum { ABI_ILP64 = 1, ABI_F2C = 2 };
bool run_preload_libraries(int abi, const char *lapack);

/* Makes the tally that the program's processes report to. Returns null if that fails. */
dropin_tally *run_share_tally(const run_request *request);

/* How much of the program's linear algebra took the mode that it was given. */
typedef enum { REACHED_ALL, REACHED_SOME, REACHED_NOTHING } run_reach;
run_reach run_reach_of(const dropin_tally *tally);

/* Both print on standard error. */
void run_print_summary(const run_request *request, const dropin_tally *tally);
void run_print_warnings(const run_request *request, const dropin_tally *tally);

/* The rows of the summary. */
json_t *run_summary_json(const run_request *request, const dropin_tally *tally);

#endif
