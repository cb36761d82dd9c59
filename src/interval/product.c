/* Chooses the method of an interval product, and holds the three basic methods: midpoints and radii, end points, and a
   single rounding. Those for large products are in large/. The lemmas are those of papers/intervals.md. */
#include "interval/product.h"

#include "arith/exact/finish.h"
#include "blas/placed.h"
#include "interval/large/methods.h"
#include "interval/product_steps.h"

static void multiply_midrad(rbl_call *call, const rbl_interval_product *p, const rbl_interval_operand *sums) {
    const bool has_radius = !p->a.is_point || !p->b.is_point;
    rbl_midrad_work work = {0};
    if (has_radius || !rbl_is_blas_operand(&p->a))
        work.for_a = rbl_new_buffer(call, &p->a, has_radius && rbl_is_complex(call->type) ? 2 : 1);
    if (has_radius || !rbl_is_blas_operand(&p->b))
        work.for_b = rbl_new_buffer(call, &p->b, 1);
    if (has_radius)
        work.radius = rbl_new_buffer(call, sums, 1);

    rbl_write_midpoints(call, p, &work);
    /* The lower view receives an upper bound of minus the product. RBL_FORMULA_WIDEN later negates it into a lower
       bound. */
    rbl_multiply_midpoints(call, p, &work, -1, &sums->ends.lo);
    rbl_multiply_midpoints(call, p, &work, 1, &sums->ends.hi);
    rbl_multiply_radii(call, p, &work);

    rbl_entrywise_problem widen = rbl_problem_on(RBL_FORMULA_WIDEN, sums, sums->ends);
    widen.y.lo = work.radius.ends.lo;
    if (!has_radius)
        rbl_run_formula(call, &widen);
    else if (rbl_finds_any(call, &widen))
        rbl_multiply_ends(call, p, widen.y.lo, sums); /* where the radius is not finite (I9) */
}

static rbl_scalar scalar_of(const rbl_call *call, const double *value) {
    rbl_scalar scalar = {.is_real = value[1] == 0};
    for (int part = 0; part < 2; part++)
        rbl_store_real(&scalar.host, rbl_real_size(call->type) == 4, part, value[part]);
    return scalar;
}

static rbl_matrix once_factor(rbl_call *call, const rbl_interval_operand *x) {
    if (rbl_is_blas_operand(x))
        return rbl_blas_matrix_at(&x->ends.lo, x->op);
    const rbl_interval_operand buffer = rbl_new_buffer(call, x, 1),
                               copy = rbl_apply_to_buffer(call, RBL_FORMULA_MIDPOINT, *x, &buffer, false);
    return rbl_blas_matrix_at(&copy.ends.lo, x->op);
}

/* Each end of the result is computed from the same end of c. That gives a bound only if beta is real and not negative,
   or c is a point, so other cases are first reduced to those (I10). */
static void multiply_once(rbl_call *call, const rbl_interval_product *p) {
    static const double zero[2] = {0, 0}, one[2] = {1, 0};
    const double re = p->beta[0], im = p->beta[1];
    const bool is_general = re != 0 && im != 0, has_gaps = p->c.ends.lo.row_step != 1 || p->c.ends.hi.row_step != 1;
    const double size[2] = {fabs(re + im), 0}, unit[2] = {(re > 0) - (re < 0), (im > 0) - (im < 0)};
    const int64_t k = rbl_as_applied(p->a).cols;
    rbl_gemm_problem problem = {
        .m = p->c.rows,
        .n = p->c.cols,
        .k = k,
        .members = p->c.members,
        .segment = k,
        .scaling = {scalar_of(call, p->alpha), scalar_of(call, is_general ? p->beta : size), RBL_ONLY_PASS},
        .a = once_factor(call, &p->a)};
    problem.b = once_factor(call, &p->b);
    const rbl_interval_operand c = has_gaps ? rbl_new_interval(call, &p->c) : p->c;
    const rbl_interval_operand spread = is_general ? rbl_new_interval(call, &p->c) : (rbl_interval_operand){0};
    if (is_general) {
        rbl_entrywise_problem subtract = rbl_problem_on(RBL_FORMULA_SUBTRACT, &p->c, spread.ends);
        subtract.y = spread.ends;
        rbl_apply(call, RBL_FORMULA_MIDPOINT, &p->c, spread.ends);
        rbl_run_formula(call, &subtract);
        rbl_apply(call, RBL_FORMULA_MIDPOINT, &p->c, c.ends);
    } else if (size[0] != 0 && (has_gaps || unit[0] != 1)) {
        rbl_combine(call, zero, &p->c.ends, unit, &p->c, c.ends);
    }
    problem.c = rbl_blas_matrix_at(&c.ends.lo, RBL_OP_N);
    const rbl_matrix upper = rbl_blas_matrix_at(&c.ends.hi, RBL_OP_N);
    rbl_run_products(call, (rbl_gemm_sequence){{&problem}, &upper});
    if (is_general)
        rbl_combine(call, p->beta, &spread.ends, one, &c, p->c.ends);
    else if (has_gaps)
        rbl_apply(call, RBL_FORMULA_COPY, &c, p->c.ends);
}

static void multiply(rbl_call *call, const rbl_interval_product *p) {
    rbl_check_product(call, p);
    if (!rbl_is_nonzero(p->alpha)) {
        rbl_combine(call, p->alpha, &p->c.ends, p->beta, &p->c, p->c.ends);
    } else if (p->method == RBL_TIGHT && p->a.is_point && p->b.is_point) {
        multiply_once(call, p);
    } else {
        const rbl_interval_operand sums = rbl_new_interval(call, &p->c);
        if (p->method == RBL_FAST)
            multiply_midrad(call, p, &sums);
        else
            rbl_multiply_ends(call, p, (rbl_view){0}, &sums);
        rbl_combine(call, p->alpha, &sums.ends, p->beta, &p->c, p->c.ends);
    }
}

bool rbl_multiply_intervals(rbl_call *call, const rbl_interval_product *product) {
    if (call->status != RBL_OK)
        return false;
    rbl_interval_product sized = *product;
    sized.whole_rows = rbl_max(product->whole_rows, product->c.rows);
    sized.whole_cols = rbl_max(product->whole_cols, product->c.cols);
    const rbl_mark mark = rbl_mark_arena(call);
    const bool is_large = rbl_is_large_product(call, &sized);
    if (is_large)
        rbl_multiply_in_blocks(call, &sized, sized.method == RBL_FAST ? &rbl_method_of_bytes : &rbl_method_of_signs);
    else
        multiply(call, &sized);
    rbl_release_to(call, mark);
    return is_large;
}
