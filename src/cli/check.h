/* The state of one run of roundblas check: its options, operands and verdict. */
#ifndef ROUNDBLAS_CLI_CHECK_H
#define ROUNDBLAS_CLI_CHECK_H

#include "cli/check_formats.h"
#include "cli/gemm.h"

typedef struct {
    cli_operand operands[3];
    io_options reading;
    int mode; /* or -1, if none is claimed */
    int once, as_json, one_column;
    check_formats formats;
    int64_t unlike_model; /* entries of C that the tensor core would not give */
    long long sample, threads;
    char *histogram, *heat_map, *title;
    io_matrix errors;
    rbl_verdict verdict;
    int64_t unproved; /* numbers of C that are not known to be bounds once the files are taken as written */
} check_run;

/* These are in the order of rbl_round, without the stochastic mode, which claims nothing that could be checked. */
extern const char *const check_mode_names[];

bool check_is_sampled(const check_run *c);
bool check_has_failed(const check_run *c);

void check_print_text(const check_run *c);
void check_print_json(const check_run *c);

#endif
