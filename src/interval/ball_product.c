/* The product of two matrices of balls, which are midpoints with real radii (papers/intervals.md, I17). */
#include "interval/typed/interval.h"

#include "interval/arguments.h"
#include "interval/product.h"

/* As the caller passed it. A radius with no name is zero. */
typedef struct {
    rbl_interval_argument mid, radius;
} ball_argument;

typedef struct {
    rbl_interval_operand mid, radius; /* points; a radius of zero has no data */
} ball;

static bool has_radius(const ball *x) {
    return x->radius.ends.lo.storage.data != NULL;
}

static void bind_ball(rbl_call *call, ball_argument *x, rbl_op op, int64_t rows, int64_t cols) {
    const int64_t stored_rows = op == RBL_OP_N ? rows : cols, stored_cols = op == RBL_OP_N ? cols : rows;
    rbl_bind_interval_matrix(call, &x->mid, stored_rows, stored_cols);
    if (!x->radius.lo && x->radius.access == RBL_READ) {
        x->radius.name = NULL;
        return;
    }
    x->radius.is_real = true;
    x->radius.requirement = RBL_REQUIRE_RADIUS;
    rbl_check_leading(call, x->radius.step_name, x->radius.step, stored_rows);
    rbl_bind_interval_matrix(call, &x->radius, stored_rows, stored_cols);
}

static void check_ball(rbl_call *call, const ball_argument *x) {
    rbl_check_entries(call, &x->mid, x->radius.name ? &x->radius : NULL, NULL);
}

static ball ball_of(const ball_argument *x, rbl_op op) {
    ball result = {.mid = rbl_interval_operand_of(&x->mid, op)};
    if (x->radius.name)
        result.radius = rbl_interval_operand_of(&x->radius, op == RBL_OP_N ? RBL_OP_N : RBL_OP_T);
    return result;
}

/* z >= |x| + addend, where a NaN in x counts as infinite. */
static void add_magnitude(rbl_call *call, rbl_view z, const rbl_interval_operand *x, rbl_view addend) {
    rbl_entrywise_problem problem = rbl_problem_on(RBL_FORMULA_ADD_MAGNITUDE, x, (rbl_interval_view){.lo = z});
    problem.y.lo = addend;
    problem.a[0] = 1;
    rbl_run_formula(call, &problem);
}

/* A real factor that is at least |x| + addend, in a new temporary. */
static rbl_interval_operand new_magnitude(rbl_call *call, const rbl_interval_operand *x, rbl_view addend) {
    rbl_interval_operand sizes = rbl_new_point(call, x->rows, x->cols, 1, true);
    sizes.op = x->op == RBL_OP_N ? RBL_OP_N : RBL_OP_T;
    add_magnitude(call, sizes.ends.lo, x, addend);
    return sizes;
}

/* spread >= |mA| rB + rA (|mB| + rB), or NaN where zero meets infinity. */
static void bound_spread(rbl_call *call, const rbl_view *spread, const ball *a, const ball *b) {
    const rbl_mark mark = rbl_mark_arena(call);
    if (has_radius(b)) {
        const rbl_interval_operand sizes = new_magnitude(call, &a->mid, (rbl_view){0});
        rbl_multiply_upward(call, RBL_TYPE_D, 1, &sizes, &b->radius, false, spread);
        rbl_release_to(call, mark);
    }
    if (has_radius(a)) {
        const rbl_interval_operand sizes = new_magnitude(call, &b->mid, b->radius.ends.lo);
        rbl_multiply_upward(call, RBL_TYPE_D, 1, &a->radius, &sizes, has_radius(b), spread);
    }
    rbl_release_to(call, mark);
}

/* c is written last, so a lack of memory leaves it as it was. */
static void multiply_balls(rbl_call *call, const ball *c, const ball *a, const ball *b) {
    const bool has_spread = has_radius(a) || has_radius(b);
    rbl_interval_operand spread = {0};
    if (has_spread) {
        spread = rbl_new_point(call, c->mid.rows, c->mid.cols, 1, true);
        bound_spread(call, &spread.ends.lo, a, b);
    }
    /* The lower view receives an upper bound of minus the product. RBL_FORMULA_WIDEN with no radius then negates it
       into a lower bound. */
    const rbl_interval_operand product = rbl_new_interval(call, &c->mid);
    rbl_multiply_upward(call, call->type, -1, &a->mid, &b->mid, false, &product.ends.lo);
    rbl_multiply_upward(call, call->type, 1, &a->mid, &b->mid, false, &product.ends.hi);
    rbl_apply(call, RBL_FORMULA_WIDEN, &product, product.ends);

    rbl_apply(call, RBL_FORMULA_TO_BALL, &product, (rbl_interval_view){c->mid.ends.lo, c->radius.ends.lo});
    if (has_spread)
        add_magnitude(call, c->radius.ends.lo, &spread, c->radius.ends.lo);
}

void rbl_interval_gemm_midrad(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                              const void *Amid, int64_t lda, const void *Arad, int64_t ldar, const void *Bmid,
                              int64_t ldb, const void *Brad, int64_t ldbr, void *Cmid, int64_t ldc, void *Crad,
                              int64_t ldcr) {
    ball_argument A = {RBL_POINT_ARGUMENT(Amid, lda, RBL_READ), RBL_POINT_ARGUMENT(Arad, ldar, RBL_READ)};
    ball_argument B = {RBL_POINT_ARGUMENT(Bmid, ldb, RBL_READ), RBL_POINT_ARGUMENT(Brad, ldbr, RBL_READ)};
    ball_argument C = {RBL_POINT_ARGUMENT(Cmid, ldc, RBL_WRITE), RBL_POINT_ARGUMENT(Crad, ldcr, RBL_WRITE)};
    rbl_check_gemm(call, transa, transb, m, n, k, lda, ldb, ldc);
    if (m == 0 || n == 0)
        m = n = 0;
    bind_ball(call, &A, transa, m, k);
    bind_ball(call, &B, transb, k, n);
    bind_ball(call, &C, RBL_OP_N, m, n);
    if (!rbl_place(call) || m == 0)
        return;
    check_ball(call, &A);
    check_ball(call, &B);
    const ball a = ball_of(&A, transa), b = ball_of(&B, transb), c = ball_of(&C, RBL_OP_N);
    if (k == 0)
        rbl_run_formula(call, &(rbl_entrywise_problem){RBL_FORMULA_FILL, rbl_whole_domain(m, n, 1),
                                                       .z = {c.mid.ends.lo, c.radius.ends.lo}});
    else
        multiply_balls(call, &c, &a, &b);
    rbl_wait(call);
}
