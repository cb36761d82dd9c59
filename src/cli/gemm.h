/* The state of one run of roundblas gemm: its options, products and verdicts. */
#ifndef ROUNDBLAS_CLI_GEMM_H
#define ROUNDBLAS_CLI_GEMM_H

#include "cli/operands.h"

#include <jansson.h>
#include <roundblas.h>
#include <roundblas/reference.h>

enum { GEMM_CHECK_ALL = 0, GEMM_CHECK_NONE = -1, GEMM_CHECK_AUTO = -2 };

typedef struct {
    rbl_round mode;
    io_matrix matrix;
    double seconds;
} gemm_result;

typedef struct {
    cli_operand operands[2];
    rbl_handle handle;
    const char *device; /* null on the CPU */
    bool once;
    long long check; /* a number of entries, or a GEMM_CHECK constant */
    const char *output;
    const char *lower, *upper; /* the files of an enclosure: both or neither */

    int count; /* the number of results: 1, or 4 with the modes as indices */
    gemm_result results[4];
    rbl_verdict verdicts[4];
    bool finite_inputs;
    bool is_widened; /* the results rounded down and up also hold the product of the numbers as written */

    /* These compare the results rounded down and up, over all their real numbers. */
    double width, relative_width;
    int64_t zero_widths, crossed; /* how many have down == up, and how many do not have down <= up */
} gemm_run;

static inline bool gemm_is_bound(rbl_round mode) {
    return mode == RBL_UP || mode == RBL_DOWN;
}

bool gemm_is_finite(const io_matrix *matrix);

/* Computes C = A B, and waits for the result. */
rbl_status gemm_multiply(rbl_handle h, rbl_round mode, const io_matrix *a, const io_matrix *b, io_matrix *c);

/* Widens bounds on the product of two finite operands as rounded, so that they also hold for the numbers as written.
   Either bound may be null. */
bool gemm_widen(rbl_handle h, const cli_operand operands[2], io_matrix *lower, io_matrix *upper);

/* Judges results against the exact A B. `check` is the number of entries to compare, or a GEMM_CHECK constant. */
bool gemm_compare(const io_matrix *a, const io_matrix *b, const rbl_float_format *format, long long check, int threads,
                  uint64_t seed, int count, rbl_verdict *verdicts);
json_t *gemm_verdict_json(const rbl_verdict *verdict);

/* Fills in the verdicts and widths. */
bool gemm_judge(gemm_run *run, int threads, uint64_t seed);

/* Returns the first of the library's promises that the results break, in words, or null. */
const char *gemm_broken_promise(const gemm_run *run);

void gemm_print_text(const gemm_run *run);
void gemm_print_json(const gemm_run *run);

#endif
