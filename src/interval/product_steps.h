/* The steps that the methods of an interval product share. The lemmas are those of papers/intervals.md. */
#ifndef RBL_INTERVAL_PRODUCT_STEPS_H
#define RBL_INTERVAL_PRODUCT_STEPS_H

#include "interval/product.h"
#include "runtime/problems/gemm.h"

static inline int64_t rbl_terms_of(const rbl_interval_product *p) {
    return p->a.op == RBL_OP_N ? p->a.cols : p->a.rows;
}

/* Checks the entries, unless that has been done. */
static inline void rbl_check_product(rbl_call *call, const rbl_interval_product *p) {
    if (p->check)
        p->check(call, p->arguments);
}

/* What a BLAS kernel takes for op() of a view with row step 1. */
rbl_matrix rbl_blas_matrix_at(const rbl_view *view, rbl_op op);

/* Whether the BLAS kernels can read the operand where it is. It must be a point, and not a vector with gaps. */
bool rbl_is_blas_operand(const rbl_interval_operand *x);

/* Runs a product of the given type, rounding up. `as_matvec` is as in rbl_multiply. */
void rbl_run_upward(rbl_call *call, rbl_type type, rbl_gemm_problem problem, bool as_matvec);

/* z = a x + b y. A term whose scalar is zero is not read. */
void rbl_combine(rbl_call *call, const double *a, const rbl_interval_view *x, const double *b,
                 const rbl_interval_operand *y, rbl_interval_view z);

/* Encloses op(a) op(b) by end points (I2): everywhere, or if there is a radius, where that is not finite. */
void rbl_multiply_ends(rbl_call *call, const rbl_interval_product *p, rbl_view radius,
                       const rbl_interval_operand *sums);

/* A temporary that holds `copies` point matrices of the shape of x. */
rbl_interval_operand rbl_new_buffer(rbl_call *call, const rbl_interval_operand *x, int64_t copies);

/* Applies a formula to each entry of x, and returns the results as a point matrix at the start of `buffer`. With
   `with_swapped_parts`, each column is followed by a copy whose real and imaginary parts are swapped. */
rbl_interval_operand rbl_apply_to_buffer(rbl_call *call, rbl_formula op, rbl_interval_operand x,
                                         const rbl_interval_operand *buffer, bool with_swapped_parts);

/* The buffers of a product by midpoints and radii (I8). for_a and for_b first hold the factors' midpoints, unless a
   factor is already a BLAS operand, and later the factors of the radius. For a complex radius, for_a must hold two
   matrices. */
typedef struct {
    rbl_interval_operand for_a, for_b, radius;
} rbl_midrad_work;

void rbl_write_midpoints(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work);

/* The first makes the problem c = sign mid(a) mid(b), and the second runs that problem, rounding up. */
rbl_gemm_problem rbl_midpoint_problem(const rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work,
                                      int sign, const rbl_view *c);
void rbl_multiply_midpoints(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work, int sign,
                            const rbl_view *c);

/* Computes work->radius, and overwrites the midpoints. It cannot run out of memory after rbl_reserve_for_radii. */
void rbl_multiply_radii(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work);
void rbl_reserve_for_radii(rbl_call *call, const rbl_interval_product *p, const rbl_midrad_work *work);

#endif
