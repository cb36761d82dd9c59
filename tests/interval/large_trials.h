/* Seeded products that are large enough for the methods of src/interval/large, with data that reaches each of their
   paths. */
#ifndef TESTS_INTERVAL_LARGE_TRIALS_H
#define TESTS_INTERVAL_LARGE_TRIALS_H

#include "interval/trials.h"

typedef enum {
    BELL_SHAPED,
    POSITIVE,
    LOG_UNIFORM,
    SCALED_LINES,
    DECAYING, /* away from the diagonal, down to underflow */
    TRIANGULAR,
    FEW_OUTLIERS,
    SMALL_INTEGERS,
    ROUNDING_DOWN, /* entries round down into bytes wherever the other factor is large */
    ROUNDING_UP,   /* they round up there, so far that the bytes must be refused */
    NEAR_OVERFLOW,
    NEAR_UNDERFLOW,
    FEW_UNBOUNDED,
    MIDPOINT_KINDS
} midpoint_kind;

typedef enum {
    ONE_ULP,
    RELATIVE_RADII,
    BARELY_WIDE, /* about where one product of the midpoints starts to be enough */
    RANDOM_RADII,
    FEW_HOLD_ZERO,
    MANY_HOLD_ZERO,
    FEW_TINY_HOLD_ZERO, /* tiny intervals contain zero in most lines, among thin ones */
    LEFT_POINT,
    RIGHT_POINT,
    RADIUS_KINDS
} radius_kind;

/* A gemm or a batch with alpha = 1 and beta = 0, of the sizes in `t`. The seed chooses the transposes. */
product_trial draw_large_product(product_trial t, midpoint_kind midpoints, radius_kind radii, uint64_t seed);

/* Returns a trial of about the least size that the method treats as large. */
product_trial least_large_shape(rbl_type type, rbl_method method, uint64_t seed);

/* Whether a test that cannot afford every combination takes this one. Each kind meets each method. */
bool is_sampled(rbl_type type, rbl_method method, midpoint_kind midpoints, radius_kind radii);

/* Draws thin intervals of order 4097. Their midpoints have few bits, so that a CPU can round their product once in a
   short time. */
product_trial draw_product_for_one_rounding(void);

/* alpha = -2, or 2 i if complex, and beta = 1. */
void set_other_scalars(product_trial *t);

#endif
