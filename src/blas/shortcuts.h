/* Shortcuts for calls whose arithmetic takes less time than setting up an rbl_call. A routine with a shortcut has two
   functions here: a test of whether a call can take it, and the shortcut itself. The test passes only calls that
   rbl_begin and the body would accept, by the predicates that they use. Every other call goes to the body, which
   reports all errors. */
#ifndef RBL_BLAS_SHORTCUTS_H
#define RBL_BLAS_SHORTCUTS_H

#include "runtime/vector_arguments.h"

RBL_INLINE bool rbl_dot_has_shortcut(rbl_handle h, rbl_round mode, rbl_type type, int64_t n, const void *x,
                                     int64_t incx, const void *y, int64_t incy, const void *result) {
    return RBL_LIKELY(h) && RBL_LIKELY(rbl_is_plain_mode(rbl_chosen_mode(h, mode))) &&
           RBL_LIKELY(n <= RBL_SHORT_DOT_BYTES / rbl_element_size(type)) &&
           rbl_reduction_needs_no_binding(h, n, x, incx, y, incy, result);
}

RBL_INLINE rbl_status rbl_dot_shortcut(rbl_handle h, rbl_round mode, rbl_type type, rbl_op op, int64_t n, const void *x,
                                       int64_t incx, const void *y, int64_t incy, void *result) {
    (void)incx;
    (void)incy;
    return h->cpu->short_dot[type](rbl_chosen_mode(h, mode), op == RBL_OP_C, n, x, y, result);
}

#endif
