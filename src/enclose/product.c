/* The products of the algebra of enclosures, as calls of the library's gemm that round down, up or once. */
#include "enclose/product.h"

#include "arith/order/gemm_split.h"
#include "blas/placed.h"
#include "enclose/entrywise.h"
#include "runtime/arguments.h"

enum {
    LEAST_ONCE_WORKSPACE = 1 << 22, /* bytes */
    LEAST_PANEL = 256,              /* columns of |a| at a time */
    CACHED_PANEL_ENTRIES = 1 << 15  /* of |a|, for a product with one column on the CPU */
};

static rbl_type type_of(matrix x) {
    return x.view.is_real ? RBL_TYPE_D : RBL_TYPE_Z;
}

/* Describes x in the BLAS's terms. Its row step or its column step must be 1. If only one column is stored, its step
   may be anything, so it gets its length as the leading dimension. */
static rbl_matrix blas_matrix(matrix x) {
    const bool is_transposed = x.view.conjugated || x.view.row_step != 1;
    const matrix stored = is_transposed ? transposed(x) : x;
    const rbl_op op = x.view.conjugated ? RBL_OP_C : is_transposed ? RBL_OP_T : RBL_OP_N;
    return rbl_dense_matrix(x.view.storage, stored.cols > 1 ? stored.view.column_step : stored.rows, op);
}

/* c = alpha a b + beta c. */
static rbl_gemm_problem gemm_problem(matrix c, int alpha, matrix a, matrix b, int beta) {
    const rbl_scaling scaling = {rbl_constant(type_of(c), alpha), rbl_constant(type_of(c), beta), RBL_ONLY_PASS};
    const int64_t segment = is_present(c) ? rbl_gemm_segment(c.rows, c.cols, a.cols) : 1;
    return (rbl_gemm_problem){.m = c.rows,
                              .n = c.cols,
                              .k = a.cols,
                              .members = 1,
                              .segment = segment,
                              .scaling = scaling,
                              .a = blas_matrix(a),
                              .b = blas_matrix(b),
                              .c = blas_matrix(c)};
}

/* Does nothing if an operand is absent. The mode may include RBL_ONCE. If `upper` is given, the exact result is rounded
   once down into p.c, and once up into `upper`. */
static void run_product(rbl_call *call, rbl_type type, rbl_round mode, rbl_gemm_problem p, const rbl_matrix *upper) {
    if (!p.a.storage.data || !p.b.storage.data || !p.c.storage.data)
        return;
    const rbl_setting setting = rbl_compute_as(call, type, mode & ~RBL_ONCE);
    call->once = mode & RBL_ONCE;
    rbl_multiply(call, &p, upper, p.n == 1 && !p.b.transposed && rbl_is_dense(&p.c));
    call->once = false;
    rbl_restore_setting(call, setting);
}

static void multiply(rbl_call *call, rbl_type type, rbl_round mode, rbl_gemm_problem p) {
    run_product(call, type, mode, p, NULL);
}

static void multiply_outward(rbl_call *call, interval_matrix c, int alpha, matrix a, matrix b, int beta) {
    multiply(call, type_of(a), RBL_DOWN, gemm_problem(c.lower, alpha, a, b, beta));
    multiply(call, type_of(a), RBL_UP, gemm_problem(c.upper, alpha, a, b, beta));
}

void multiply_to_nearest(rbl_call *call, matrix c, matrix a, matrix b) {
    multiply(call, type_of(c), RBL_NEAREST, gemm_problem(c, 1, a, b, 0));
}

void enclose_product(rbl_call *call, interval_matrix c, matrix a, matrix b) {
    multiply_outward(call, c, 1, a, b, 0);
}

void add_product(rbl_call *call, interval_matrix c, int sign, matrix a, matrix b) {
    multiply_outward(call, c, sign, a, b, 1);
}

void subtract_gram_matrix(rbl_call *call, interval_matrix c, matrix a) {
    for (int is_upper = 0; is_upper < 2; is_upper++) {
        rbl_gemm_problem p = gemm_problem(is_upper ? c.upper : c.lower, -1, a, adjoint(a), 1);
        rbl_keep_triangle(&p.c, RBL_FILL_LOWER, a.view.is_real ? RBL_SYMMETRIC : RBL_HERMITIAN);
        multiply(call, type_of(a), is_upper ? RBL_UP : RBL_DOWN, p);
    }
}

void add_lower_product_up(rbl_call *call, matrix c, int sign, matrix a, matrix b) {
    rbl_gemm_problem p = gemm_problem(c, sign, a, b, 1);
    rbl_keep_triangle(&p.c, RBL_FILL_LOWER, RBL_SYMMETRIC);
    multiply(call, RBL_TYPE_D, RBL_UP, p);
}

void add_product_up(rbl_call *call, matrix c, matrix a, matrix b) {
    multiply(call, RBL_TYPE_D, RBL_UP, gemm_problem(c, 1, a, b, 1));
}

/* |a| is formed a panel at a time, so that it never takes a whole matrix of memory. */
void add_magnitude_product_up(rbl_call *call, matrix c, double factor, matrix a, matrix b) {
    if (!is_present(a) || !is_present(b) || factor == 0)
        return;
    const bool stays_in_cache = !call->on_gpu && b.cols == 1;
    const int64_t width = stays_in_cache ? rbl_pieces(CACHED_PANEL_ENTRIES * call->handle->threads, a.rows)
                                         : rbl_max(LEAST_PANEL, a.cols / 8);
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix buffer = new_real_matrix(call, a.rows, rbl_min(width, a.cols));
    for (int64_t first = 0; first < a.cols && call_is_ok(call); first += width) {
        const matrix panel = columns_of(buffer, 0, rbl_min(width, a.cols - first));
        bound_magnitude(call, panel, factor, columns_of(a, first, panel.cols), ABSENT);
        add_product_up(call, c, panel, block_of(b, first, 0, panel.cols, b.cols));
    }
    rbl_release_to(call, mark);
}

void add_product_with_magnitude_up(rbl_call *call, matrix c, matrix a, two_word_matrix b) {
    if (!is_present(a))
        return;
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sizes = new_real_matrix(call, b.high.rows, b.high.cols);
    bound_magnitude(call, sizes, 1, b.high, b.radius);
    if (is_present(b.low))
        bound_magnitude(call, sizes, 1, b.low, sizes);
    add_product_up(call, c, a, sizes);
    rbl_release_to(call, mark);
}

/* Lemma 9, where no low word is present. */
void multiply_balls(rbl_call *call, ball_matrix c, ball_matrix a, ball_matrix b) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix ends = {c.mid, new_like(call, c.mid)};
    enclose_product(call, ends, a.mid, b.mid);
    to_ball(call, c, ends);
    add_magnitude_product_up(call, c.radius, 1, a.mid, b.radius);
    add_product_with_magnitude_up(call, c.radius, a.radius, one_word(b.mid, b.radius));
    rbl_release_to(call, mark);
}

/* Caps the workspace until the returned mark is released. Without a cap, a once-rounded product may take several times
   the memory of a, however few columns b has. */
static rbl_mark limit_once_workspace(rbl_call *call, matrix a, matrix b) {
    const rbl_mark mark = rbl_mark_arena(call);
    rbl_cap_budget(call, (a.rows * a.cols / 4 + 8 * b.rows * b.cols) * entry_bytes(a) + LEAST_ONCE_WORKSPACE);
    return mark;
}

/* c holds sign (a x - b). */
static void enclose_difference(rbl_call *call, interval_matrix c, int sign, matrix a, matrix x, matrix b) {
    copy_to_both_ends(call, c, b);
    const rbl_mark mark = limit_once_workspace(call, a, x);
    const rbl_matrix upper = blas_matrix(c.upper);
    run_product(call, type_of(a), RBL_NEAREST, gemm_problem(c.lower, sign, a, x, -sign), &upper);
    rbl_release_to(call, mark);
}

void enclose_residual(rbl_call *call, interval_matrix c, matrix b, matrix a, matrix x) {
    enclose_difference(call, c, -1, a, x, b);
}

void enclose_excess(rbl_call *call, interval_matrix c, matrix a, matrix x, matrix b) {
    enclose_difference(call, c, 1, a, x, b);
}

void multiply_in_two_words(rbl_call *call, two_word_matrix c, two_word_matrix a, two_word_matrix b) {
    rbl_mark mark = limit_once_workspace(call, a.high, b.high);
    multiply(call, type_of(c.high), RBL_NEAREST | RBL_ONCE, gemm_problem(c.high, 1, a.high, b.high, 0));
    rbl_release_to(call, mark);

    mark = rbl_mark_arena(call);
    const interval_matrix rest = {c.low, new_like(call, c.low)};
    enclose_excess(call, rest, a.high, b.high, c.high);
    add_product(call, rest, 1, a.high, b.low);
    add_product(call, rest, 1, a.low, b.high);
    add_product(call, rest, 1, a.low, b.low);
    to_ball(call, (ball_matrix){c.low, c.radius}, rest);
    rbl_release_to(call, mark);

    add_magnitude_product_up(call, c.radius, 1, a.high, b.radius);
    add_magnitude_product_up(call, c.radius, 1, a.low, b.radius);
    add_product_with_magnitude_up(call, c.radius, a.radius, b);
}

void solve_triangular(rbl_call *call, matrix x, rbl_side side, matrix factors, rbl_fill uplo, rbl_diag diag) {
    rbl_matrix triangle = blas_matrix(factors);
    rbl_keep_triangle(&triangle, uplo, RBL_ZEROS);
    triangle.unit_diagonal = diag == RBL_DIAG_UNIT;
    const rbl_setting setting = rbl_compute_as(call, type_of(x), RBL_NEAREST);
    if (call_is_ok(call))
        rbl_solve_triangular(call, side, x.rows, x.cols, rbl_constant(call->type, 1), triangle, blas_matrix(x));
    rbl_restore_setting(call, setting);
}
