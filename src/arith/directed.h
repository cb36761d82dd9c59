/* Single binary64 operations, rounded up or down, for the host's share of a proof. They work in any mode of the thread,
   and leave it as it was. */
#ifndef RBL_ARITH_DIRECTED_H
#define RBL_ARITH_DIRECTED_H

#include "runtime/problems/vector.h"

/* The operation is RBL_MAP_ADD, MULTIPLY, DIVIDE, ROOT or NARROW. The last two ignore y. */
RBL_PRIVATE_API double rbl_round_operation(rbl_round mode, rbl_map_op op, double x, double y);

static inline double add_up(double x, double y) {
    return rbl_round_operation(RBL_UP, RBL_MAP_ADD, x, y);
}

static inline double sub_down(double x, double y) {
    return rbl_round_operation(RBL_DOWN, RBL_MAP_ADD, x, -y);
}

static inline double mul_up(double x, double y) {
    return rbl_round_operation(RBL_UP, RBL_MAP_MULTIPLY, x, y);
}

static inline double div_up(double x, double y) {
    return rbl_round_operation(RBL_UP, RBL_MAP_DIVIDE, x, y);
}

static inline double sqrt_up(double x) {
    return rbl_round_operation(RBL_UP, RBL_MAP_ROOT, x, 0);
}

static inline double sqrt_down(double x) {
    return rbl_round_operation(RBL_DOWN, RBL_MAP_ROOT, x, 0);
}

/* The maximum and minimum of numbers that are not NaN. In a loop they are much faster than calls of fmax and fmin. */
static inline double greater_of(double x, double y) {
    return x > y ? x : y;
}

static inline double lesser_of(double x, double y) {
    return x < y ? x : y;
}

#endif
