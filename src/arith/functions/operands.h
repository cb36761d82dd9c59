/* The operands of the elementary functions. The functions are compiled once, as the type z, and serve all four types:
   the ends are widened to binary64, and rounded outward again when they are stored. */
#ifndef RBL_ARITH_FUNCTIONS_OPERANDS_H
#define RBL_ARITH_FUNCTIONS_OPERANDS_H

#include "arith/exact/finish.h"
#include "arith/interval/real.h"
#include "runtime/problems/functions.h"

/* The real functions whose speed matters most. A back end compiles a loop for each, and the others share one. */
RBL_INLINE bool is_hot(const rbl_function_problem *problem) {
    const rbl_function f = problem->function;
    return !rbl_is_complex(problem->type) &&
           (f == RBL_FUNCTION_EXP || f == RBL_FUNCTION_LOG || f == RBL_FUNCTION_SIN || f == RBL_FUNCTION_COS ||
            f == RBL_FUNCTION_TANH || f == RBL_FUNCTION_ATAN);
}

/* The offset of one part of entry i of a vector, counted in reals. */
RBL_INLINE int64_t real_place(rbl_type type, const rbl_view *vector, int64_t i, int part) {
    return (vector->storage.offset + i * vector->row_step) * (rbl_is_complex(type) ? 2 : 1) + part;
}

RBL_INLINE interval load_ends(rbl_type type, const rbl_interval_view *x, int64_t i, int part) {
    const bool binary32 = rbl_real_size(type) == 4;
    return make_interval(rbl_load_real(x->lo.storage.data, binary32, real_place(type, &x->lo, i, part)),
                         rbl_load_real(x->hi.storage.data, binary32, real_place(type, &x->hi, i, part)));
}

/* Both signs of zero are stored as +0. */
RBL_ROUNDED void store_ends(rbl_type type, const rbl_interval_view *z, int64_t i, int part, interval x) {
    const int64_t lower = real_place(type, &z->lo, i, part), upper = real_place(type, &z->hi, i, part);
    if (rbl_real_size(type) == 4) {
        ((float *)z->lo.storage.data)[lower] = rounded_sub(0.0F, rounded_narrow(rounded_sub(0.0, x.lo)));
        ((float *)z->hi.storage.data)[upper] = rounded_add(rounded_narrow(x.hi), 0.0F);
    } else {
        ((double *)z->lo.storage.data)[lower] = rounded_add(x.lo, 0.0);
        ((double *)z->hi.storage.data)[upper] = rounded_add(x.hi, 0.0);
    }
}

#endif
