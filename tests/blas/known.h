/* Faults that users of other BLAS libraries have reported, each with a small input and its right value. Every case
   runs in each mode, and with RBL_ONCE where the routine offers it. */
#ifndef TESTS_BLAS_KNOWN_H
#define TESTS_BLAS_KNOWN_H

#include "table.h"

#include <roundblas.h>

/* alpha (a . b) + beta c, and its real part correctly rounded to nearest, toward zero, up and down. */
typedef struct {
    rbl_type type;
    int64_t length;
    const void *alpha, *a, *b, *beta, *c;
    double rounded[MODE_COUNT];
    bool bit_for_bit; /* if false, a call without RBL_ONCE need only be a bound within the error limit */
} known_value;

/* Checks the reference against the known value, and `got` against both. */
void expect_known(const known_value *known, const char *what, rbl_round mode, const void *got);

void expect_bits(const char *what, rbl_round mode, double got, double due);

/* Whether the call gave a result. The only failure allowed is a refusal of RBL_ONCE. */
bool succeeded(rbl_status status, const char *what, rbl_handle h, rbl_round mode);
#define RAN(routine, h, mode, ...) succeeded(routine(h, mode, __VA_ARGS__), #routine, h, mode)

#define FOR_EACH_MODE(mode)                                                                                            \
    for (rbl_round mode = 0; (mode) <= (RBL_DOWN | RBL_ONCE); (mode) = (mode) == RBL_DOWN ? RBL_ONCE : (mode) + 1)

/* Each case is a function that takes a CPU or a CUDA handle. */
/* clang-format off */
#define KNOWN_CASES(X) \
    X(worker_threads_take_the_mode) \
    X(all_routines_obey_alike) \
    X(tensor_cores_keep_mode_and_precision) \
    X(signs_do_not_cross_a_rounding) \
    X(a_directed_solve_is_no_bound) \
    X(the_mode_does_not_leak) \
    X(overflow_and_underflow_are_directed) \
    X(norms_cover_the_range) \
    X(zero_scalars_hide_their_operands) \
    X(increments_may_be_negative_or_zero) \
    X(searches_take_the_first) \
    X(dot_products_have_their_types) \
    X(sums_do_not_move)
/* clang-format on */

#define DECLARE(name) void name(rbl_handle h);
KNOWN_CASES(DECLARE)
#undef DECLARE

#endif
