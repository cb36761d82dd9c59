/* Seeded random problems for the interval routines, and their calls. */
#ifndef TESTS_INTERVAL_TRIALS_H
#define TESTS_INTERVAL_TRIALS_H

#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <roundblas.h>

/* BY_TYPE and IN_TYPE for the interval routines, whose names are given without "_interval". */
#define INTERVAL_BY_TYPE(type, s, d, c, z, ...)                                                                        \
    BY_TYPE(type, s##_interval, d##_interval, c##_interval, z##_interval, __VA_ARGS__)
#define INTERVAL_IN_TYPE(type, name, ...) IN_TYPE(type, name##_interval, __VA_ARGS__)

typedef enum { ORDINARY, WITH_INFINITIES, EXTREME, DATA_KINDS } data_kind;

/* `count` elements. A point has no upper ends. */
typedef struct {
    rbl_type type;
    int64_t count;
    void *lo, *hi;
} intervals;

typedef enum { POINT, THIN, WIDE } breadth;

intervals random_intervals(uint64_t *seed, rbl_type type, int64_t count, data_kind kind, breadth breadth);
intervals copy_of(const intervals *x);
void release(intervals *x);
void move_to_gpu(rbl_handle gpu, intervals *x);
void move_to_host(rbl_handle gpu, intervals *x);
size_t bytes_of(const intervals *x);
bool have_equal_bits(const intervals *x, const intervals *y);

/* End 0 or 1 of a part of an element. */
double end_of(const intervals *x, int64_t at, int part, int end);

typedef enum { DOT, GEMV, GEMM, STRIDED, LISTED, PRODUCT_ROUTINES } product_routine;

/* Entry (i, j) of op(X) in member s is element first + i * row_step + j * column_step + s * stride. */
typedef struct {
    intervals data;
    rbl_op op;
    int64_t ld; /* or the increment */
    int64_t first, row_step, column_step, stride;
} trial_matrix;

typedef struct {
    rbl_type type;
    data_kind kind;
    product_routine routine;
    rbl_method method;
    int64_t m, n, k, members;
    intervals alpha, beta;
    trial_matrix a, b, c;
    bool c_is_thin;
} product_trial;

enum { MOST_MEMBERS = 3 };

/* `scale` multiplies the sizes. */
product_trial draw_product(rbl_type type, uint64_t seed, int64_t scale);
/* Draws the scalars and arrays of a trial whose options and sizes are already set. */
void draw_operands(product_trial *t, uint64_t *seed, rbl_op op_a, breadth of_a, breadth of_b);
rbl_status run_product(rbl_handle h, const product_trial *t, intervals *c);
void release_product(product_trial *t);
int64_t place_of(const trial_matrix *x, int64_t member, int64_t i, int64_t j);

typedef enum {
    ADD,
    SUB,
    MUL,
    DIV,
    SQRT,
    MAG,
    HULL,
    INTERSECT,
    INFLATE,
    TO_MIDRAD,
    FROM_MIDRAD,
    SUBSET,
    INTERIOR,
    DISJOINT,
    ENTRYWISE_ROUTINES
} entrywise_routine;

/* x runs forward with gaps, y backward, and the result has no gaps. */
typedef struct {
    rbl_type type;
    data_kind kind;
    entrywise_routine routine;
    int64_t n;
    intervals x, y;
} entrywise_trial;

#define RELATIVE 0.125
#define ABSOLUTE 0x1p-20

entrywise_trial draw_entrywise(rbl_type type, uint64_t seed, int64_t n);
intervals run_entrywise(rbl_handle h, const entrywise_trial *t, int *flag);

/* These use a trial's operands and ignore its routine. run_extremum needs a real type. */
intervals run_extremum(rbl_handle h, const entrywise_trial *t, bool is_maximum);
intervals run_mignitude(rbl_handle h, const entrywise_trial *t);

/* Returns the running sums or products of x as an m by n matrix. Both x and the result have one row of padding. */
intervals run_running(rbl_handle h, const intervals *x, int64_t m, int64_t n, bool is_product);

/* A has one row of padding. */
typedef struct {
    rbl_type type;
    data_kind kind;
    rbl_method method;
    rbl_norm norm;
    int64_t m, n;
    intervals a, u, v;
} norm_trial;

norm_trial draw_norm(rbl_type type, uint64_t seed, int64_t longest);
double run_norm(rbl_handle h, const norm_trial *t);
/* The same with weights that are intervals, for the norm of diag(u) A diag(v)^-1. */
norm_trial draw_weighted_norm(rbl_type type, uint64_t seed, int64_t longest);
double run_weighted_norm(rbl_handle h, const norm_trial *t);
void release_norm(norm_trial *t);

#endif
