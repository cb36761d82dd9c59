/* Seeded sparse products of every shape, and a way to run them. */
#ifndef TESTS_SPARSE_TRIALS_H
#define TESTS_SPARSE_TRIALS_H

#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

typedef enum { ORDINARY, CANCELLING, EXTREME, NOT_FINITE, DATA_KINDS } data_kind;

/* The ends of `count` numbers. For points, both pointers are the same. */
typedef struct {
    int64_t count;
    void *end[2];
} numbers;

/* C = alpha op(A) op(B) + beta C, where op(A) is m by k. With one column it is csrmv, and the steps are increments. */
typedef struct {
    rbl_type type;
    data_kind kind;
    rbl_op op_a, op_b;
    rbl_index_type index_type;
    int64_t m, n, k, ldb, ldc;
    int64_t rows, *row_ptr, *col_ind; /* of A as stored */
    numbers alpha, beta, a, b, c;
} trial;

/* A has about `size` entries, and some rows hold a large share of them. */
trial draw_trial(rbl_type type, uint64_t seed, int64_t size, bool has_intervals);
void release_trial(trial *t);
void release(numbers *x);

int64_t place_in_b(const trial *t, int64_t i, int64_t j);
int64_t place_in_c(const trial *t, int64_t i, int64_t j);

/* These return a new C. If `status` is null, the call must succeed. */
numbers multiply_points(rbl_handle h, rbl_round mode, const trial *t, rbl_status *status);
numbers multiply_intervals(rbl_handle h, rbl_method method, const trial *t, rbl_status *status);

bool have_equal_bits(rbl_type type, const numbers *x, const numbers *y);

#endif
