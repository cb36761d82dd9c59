/* The problems of the convolution kernels. Every array has three axes and no gaps, and its first index runs fastest. */
#ifndef RBL_RUNTIME_PROBLEMS_CONVOLUTION_H
#define RBL_RUNTIME_PROBLEMS_CONVOLUTION_H

#include "runtime/view.h"

enum { RBL_MOST_AXES = 3 };

/* z[i] is the sum of x[l] y[first + i - l] over the l for which both exist. The lengths are positive, and every entry
   of z has a term. */
typedef struct {
    int64_t x[RBL_MOST_AXES], y[RBL_MOST_AXES], z[RBL_MOST_AXES], first[RBL_MOST_AXES];
} rbl_convolution_shape;

/* arith/order/convolution.h gives the order of operations. */
typedef struct {
    rbl_convolution_shape shape;
    const void *x, *y;
    void *z;
    int64_t z_step; /* from one entry of z to the next */
    bool negates_x, adds_to_z;
} rbl_convolve_problem;

/* Each entry of z[o] is the exact sum, rounded once in modes[o]. x has at most RBL_MOST_EXACT_TERMS entries. */
typedef struct {
    rbl_convolution_shape shape;
    rbl_type type;
    const void *x, *y;
    int output_count;
    void *z[2];
    rbl_round modes[2];
} rbl_exact_convolution;

/* A long accumulator can add twice this many products before it must propagate its carries. */
enum { RBL_MOST_EXACT_TERMS = 1 << 29 };

RBL_INLINE int64_t rbl_entry_count(const int64_t *lengths) {
    return lengths[0] * lengths[1] * lengths[2];
}

RBL_INLINE rbl_domain rbl_domain_of_result(const rbl_convolution_shape *shape) {
    return rbl_whole_domain(shape->z[0], shape->z[1], shape->z[2]);
}

/* The indices of x along one axis that have a term in some of the given entries of z. */
RBL_INLINE rbl_range rbl_terms_along(const rbl_convolution_shape *shape, int axis, int64_t begin, int64_t end) {
    const rbl_range terms = {rbl_max(0, shape->first[axis] + begin - shape->y[axis] + 1),
                             rbl_min(shape->x[axis], shape->first[axis] + end)};
    return terms;
}

/* The terms of z[i, j, k] that use column (b, c) of x are x[starts.x + a] y[starts.y - a], for each a along the first
   axis. */
typedef struct {
    int64_t x, y;
} rbl_column_starts;

RBL_INLINE rbl_column_starts rbl_starts_of(const rbl_convolution_shape *shape, int64_t i, int64_t j, int64_t k,
                                           int64_t b, int64_t c) {
    const int64_t y_column = shape->first[1] + j - b + shape->y[1] * (shape->first[2] + k - c);
    const rbl_column_starts starts = {shape->x[0] * (b + shape->x[1] * c),
                                      shape->first[0] + i + shape->y[0] * y_column};
    return starts;
}

#endif
