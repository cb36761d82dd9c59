/* Defines each routine: it turns the description of a call into a formula of terms. */
#include "operands.h"

/* The result has this operand's shape and triangle. */
static void set_output(writer *w, matrix_view like) {
    like.data = NULL;
    like.start = 0;
    like.row_stride = 1;
    w->formula->output = like;
}

static void set_plain_output(writer *w, int64_t rows, int64_t cols) {
    set_output(w, full(w, "result", NULL, rows, cols, 0));
}

/* A term with a zero scalar is left out, and its operands are not read. */
static void add_term(writer *w, formula_term term) {
    if ((term.scalar[0] != 0 || term.scalar[1] != 0) && (term.kind != TERM_PRODUCT || view_cols(&term.left) > 0))
        w->formula->terms[w->formula->term_count++] = term;
}

static void add_scaled(writer *w, scalar s, matrix_view v) {
    add_term(w, (formula_term){TERM_SCALED, {s.re, s.im}, .left = v});
}

static void add_product(writer *w, scalar s, matrix_view left, matrix_view right) {
    add_term(w, (formula_term){TERM_PRODUCT, {s.re, s.im}, left, .right = right});
}

static void add_old_output(writer *w, scalar s, matrix_view old) {
    add_scaled(w, s, old);
    set_output(w, old);
}

/* Adds alpha x x^T, or alpha (x y^T + y x^T), or their Hermitian forms. */
static void add_symmetric_products(writer *w, matrix_view x, matrix_view y) {
    const scalar s = alpha(w);
    add_product(w, s, x, adjoint(w, y));
    if (w->traits & HAS_SECOND)
        add_product(w, (scalar){s.re, w->traits & CONJUGATES ? -s.im : s.im}, y, adjoint(w, x));
}

static void add_sided_product(writer *w, scalar s, matrix_view square, matrix_view other) {
    const bool solves = w->formula->kind == ANSWER_SOLUTION, right = w->formula->from_right;
    add_product(w, solves && (s.re != 0 || s.im != 0) ? ONE : s, right ? other : square, right ? square : other);
    if (solves)
        add_scaled(w, (scalar){-s.re, -s.im}, other);
    set_output(w, other);
}

static void gemm(writer *w) {
    const rbl_op transa = OP(transa), transb = OP(transb);
    const int64_t m = w->traits & HALF ? SIZE(n) : SIZE(m), n = SIZE(n), k = SIZE(k);
    const scalar s = alpha(w), t = beta(w);
    const matrix_view A = matrix(w, 'A', transa, m, k, false), B = matrix(w, 'B', transb, k, n, false);
    add_product(w, s, A, B);
    add_old_output(w, t, matrix(w, 'C', RBL_OP_N, m, n, true));
}

/* This also describes trmm and trsm. */
static void symm(writer *w) {
    w->formula->from_right = IS_SET(side) == RBL_SIDE_RIGHT;
    const int64_t m = SIZE(m), n = SIZE(n), order = w->formula->from_right ? n : m;
    const matrix_view A = matrix(w, 'A', w->traits & TRIANGULAR ? OP(transa) : RBL_OP_N, order, order, true);
    add_sided_product(w, alpha(w), A, matrix(w, 'B', RBL_OP_N, m, n, false));
    if (!(w->traits & TRIANGULAR))
        add_old_output(w, beta(w), matrix(w, 'C', RBL_OP_N, m, n, false));
}

static void syrk(writer *w) {
    const rbl_op op = OP(transa);
    const int64_t n = SIZE(n), k = SIZE(k);
    if (w->parts == 2 && op == (w->traits & CONJUGATES ? RBL_OP_T : RBL_OP_C) && !w->status)
        w->status = reference_fail(RBL_INVALID_ARGUMENT, "transa is not one that %s takes", w->call->routine);
    const matrix_view A = matrix(w, 'A', op, n, k, false);
    add_symmetric_products(w, A, w->traits & HAS_SECOND ? matrix(w, 'B', op, n, k, false) : A);
    add_old_output(w, beta(w), matrix(w, 'C', RBL_OP_N, n, n, true));
}

static void gemv(writer *w) {
    const rbl_op op = w->traits & HALF ? RBL_OP_N : OP(transa);
    const int64_t m = w->traits & HALF ? SIZE(n) : SIZE(m), n = SIZE(n);
    const matrix_view A = with_op(matrix(w, 'A', RBL_OP_N, m, n, true), op);
    add_product(w, alpha(w), A, vector(w, 'x', view_cols(&A), NOT_ZERO));
    add_old_output(w, m > 0 && n > 0 ? beta(w) : ONE, vector(w, 'y', view_rows(&A), NOT_ZERO));
}

/* This also describes trsv. */
static void trmv(writer *w) {
    const int64_t n = SIZE(n);
    add_sided_product(w, ONE, matrix(w, 'A', OP(transa), n, n, true), vector(w, 'x', n, NOT_ZERO));
}

static void ger(writer *w) {
    const int64_t m = w->traits & HALF ? SIZE(n) : SIZE(m), n = SIZE(n);
    const matrix_view x = vector(w, 'x', m, NOT_ZERO);
    if (w->traits & HALF)
        add_symmetric_products(w, x, w->traits & HAS_SECOND ? vector(w, 'y', n, NOT_ZERO) : x);
    else
        add_product(w, alpha(w), x, adjoint(w, vector(w, 'y', n, NOT_ZERO)));
    add_old_output(w, ONE, matrix(w, 'A', RBL_OP_N, m, n, true));
}

static void geam(writer *w) {
    const int64_t m = SIZE(m), n = SIZE(n);
    add_scaled(w, alpha(w), matrix(w, 'A', OP(transa), m, n, false));
    add_scaled(w, beta(w), matrix(w, 'B', OP(transb), m, n, false));
    set_plain_output(w, m, n);
}

static void dgmm(writer *w) {
    const int64_t m = SIZE(m), n = SIZE(n);
    const bool right = IS_SET(side) == RBL_SIDE_RIGHT;
    add_term(
        w, (formula_term){TERM_BY_ENTRIES,
                          {1, 0},
                          matrix(w, 'A', RBL_OP_N, m, n, false),
                          .right = with_op(vector(w, 'x', right ? n : m, ANY_INCREMENT), right ? RBL_OP_T : RBL_OP_N)});
    set_plain_output(w, m, n);
}

static void axpy(writer *w) {
    add_scaled(w, alpha(w), vector(w, 'x', SIZE(n), ANY_INCREMENT));
    add_old_output(w, ONE, vector(w, 'y', SIZE(n), NOT_ZERO));
}

static void scal(writer *w) {
    call_formula *f = w->formula;
    const scalar s = alpha(w);
    f->inputs[f->input_count++] = vector(w, 'x', SIZE(n), FORWARD_ONLY);
    add_old_output(w, s, f->inputs[0]);
    f->terms->scalar[0] = s.re;
    f->kind = f->term_count ? ANSWER_TERMS : ANSWER_TIMES_ZERO;
}

static void dot(writer *w) {
    const int64_t n = SIZE(n);
    add_product(w, ONE, adjoint(w, vector(w, 'x', n, ANY_INCREMENT)), vector(w, 'y', n, ANY_INCREMENT));
    if (w->traits & HAS_SECOND)
        add_scaled(w, ONE, full(w, "alpha", w->call->alpha, 1, 1, 1));
    set_plain_output(w, 1, 1);
}

/* (x, y) = H (x, y), with H by columns. */
static void transform_pairs(writer *w, const scalar H[4]) {
    const matrix_view pair[] = {vector(w, 'x', SIZE(n), NOT_ZERO), vector(w, 'y', SIZE(n), NOT_ZERO)};
    for (int i = 0; i < 4; i++)
        add_term(w, (formula_term){TERM_SCALED, {H[i].re, H[i].im}, pair[i / 2], .column = i % 2});
    set_plain_output(w, SIZE(n), 2);
}

static void rot(writer *w) {
    const scalar c = alpha(w), s = beta(w);
    transform_pairs(w, (scalar[]){c, {-s.re, s.im}, s, c});
}

static void rotm(writer *w) {
    const double flag = alpha(w).re;
    scalar H[4] = {ONE, {flag > 0 ? -1 : 0, 0}, {flag > 0 ? 1 : 0, 0}, ONE};
    for (int i = 0; i < 4 && flag != -2; i++)
        if (flag < 0 || (flag > 0) == (i == 0 || i == 3))
            H[i] = scalar_at(w, "alpha", w->call->alpha, i + 1, true);
    transform_pairs(w, H);
}

static void rotg(writer *w) {
    const bool modified = w->formula->kind == ANSWER_MODIFIED_ROTATION;
    w->formula->inputs[0] = full(w, "x", w->call->x, modified ? 4 : 2, 1, 0);
    w->formula->input_count = 1;
    set_plain_output(w, modified ? 7 : 3, 1);
}

static void reduction(writer *w) {
    w->formula->inputs[0] =
        vector(w, 'x', SIZE(n),
               w->formula->kind == ANSWER_NORM || w->formula->kind == ANSWER_SUM ? ANY_INCREMENT : FORWARD_ONLY);
    w->formula->input_count = 1;
    set_plain_output(w, 1, 1);
}

static void entrywise(writer *w) {
    call_formula *f = w->formula;
    f->input_count = w->traits & HAS_THIRD ? 3 : w->traits & HAS_SECOND ? 2 : 1;
    for (int i = 0; i < f->input_count; i++)
        f->inputs[i] = vector(w, "xyz"[i], SIZE(n), f -> kind == ANSWER_SWAP ? NOT_ZERO : ANY_INCREMENT);
    set_plain_output(w, SIZE(n), f->kind == ANSWER_SWAP ? 2 : 1);
    if (f->kind == ANSWER_MULTIPLY) /* complex products are terms */
        add_term(w, (formula_term){TERM_BY_ENTRIES, {1, 0}, f->inputs[0], .right = f->inputs[1]});
    if (w->traits & HAS_THIRD)
        add_scaled(w, ONE, f->inputs[2]);
}

/* Each row names the routine of each type. */
static const struct routine {
    const char *names[4];
    void (*write)(writer *w);
    answer_kind kind;
    int traits;
} routines[] = {
#define ALL(stem)                                                                                                      \
    { "s" stem, "d" stem, "c" stem, "z" stem }
#define REAL(stem)                                                                                                     \
    { "s" stem, "d" stem, NULL, NULL }
#define COMPLEX(stem)                                                                                                  \
    { NULL, NULL, "c" stem, "z" stem }
    {ALL("gemm"), gemm, ANSWER_TERMS, 0},
    {ALL("gemmtr"), gemm, ANSWER_TERMS, HALF},
    {ALL("symm"), symm, ANSWER_TERMS, HALF},
    {COMPLEX("hemm"), symm, ANSWER_TERMS, HALF | CONJUGATES},
    {ALL("syrk"), syrk, ANSWER_TERMS, HALF},
    {COMPLEX("herk"), syrk, ANSWER_TERMS, HALF | CONJUGATES | REAL_ALPHA | REAL_BETA},
    {ALL("syr2k"), syrk, ANSWER_TERMS, HALF | HAS_SECOND},
    {COMPLEX("her2k"), syrk, ANSWER_TERMS, HALF | HAS_SECOND | CONJUGATES | REAL_BETA},
    {ALL("trmm"), symm, ANSWER_TERMS, TRIANGULAR},
    {ALL("trsm"), symm, ANSWER_SOLUTION, TRIANGULAR},
    {ALL("trsv"), trmv, ANSWER_SOLUTION, TRIANGULAR},
    {ALL("tbsv"), trmv, ANSWER_SOLUTION, TRIANGULAR | BANDED},
    {ALL("tpsv"), trmv, ANSWER_SOLUTION, TRIANGULAR | PACKED},
    {ALL("gemv"), gemv, ANSWER_TERMS, 0},
    {ALL("gbmv"), gemv, ANSWER_TERMS, BANDED},
    {ALL("symv"), gemv, ANSWER_TERMS, HALF},
    {REAL("sbmv"), gemv, ANSWER_TERMS, HALF | BANDED},
    {REAL("spmv"), gemv, ANSWER_TERMS, HALF | PACKED},
    {COMPLEX("hemv"), gemv, ANSWER_TERMS, HALF | CONJUGATES},
    {COMPLEX("hbmv"), gemv, ANSWER_TERMS, HALF | CONJUGATES | BANDED},
    {COMPLEX("hpmv"), gemv, ANSWER_TERMS, HALF | CONJUGATES | PACKED},
    {ALL("trmv"), trmv, ANSWER_TERMS, TRIANGULAR},
    {ALL("tbmv"), trmv, ANSWER_TERMS, TRIANGULAR | BANDED},
    {ALL("tpmv"), trmv, ANSWER_TERMS, TRIANGULAR | PACKED},
    {{"sger", "dger", "cgeru", "zgeru"}, ger, ANSWER_RANK_UPDATE, 0},
    {COMPLEX("gerc"), ger, ANSWER_RANK_UPDATE, CONJUGATES},
    {ALL("syr"), ger, ANSWER_RANK_UPDATE, HALF},
    {REAL("spr"), ger, ANSWER_RANK_UPDATE, HALF | PACKED},
    {COMPLEX("her"), ger, ANSWER_RANK_UPDATE, HALF | CONJUGATES | REAL_ALPHA},
    {COMPLEX("hpr"), ger, ANSWER_RANK_UPDATE, HALF | CONJUGATES | REAL_ALPHA | PACKED},
    {ALL("syr2"), ger, ANSWER_RANK_UPDATE, HALF | HAS_SECOND},
    {REAL("spr2"), ger, ANSWER_RANK_UPDATE, HALF | HAS_SECOND | PACKED},
    {COMPLEX("her2"), ger, ANSWER_RANK_UPDATE, HALF | HAS_SECOND | CONJUGATES},
    {COMPLEX("hpr2"), ger, ANSWER_RANK_UPDATE, HALF | HAS_SECOND | CONJUGATES | PACKED},
    {ALL("axpy"), axpy, ANSWER_TERMS, 0},
    {ALL("scal"), scal, ANSWER_TERMS, 0},
    {{NULL, NULL, "csscal", "zdscal"}, scal, ANSWER_TERMS, REAL_ALPHA},
    {ALL("copy"), entrywise, ANSWER_COPY, 0},
    {ALL("swap"), entrywise, ANSWER_SWAP, HAS_SECOND},
    {{"sdot", "ddot", "cdotu", "zdotu"}, dot, ANSWER_TERMS, 0},
    {COMPLEX("dotc"), dot, ANSWER_TERMS, CONJUGATES},
    {{"sdsdot"}, dot, ANSWER_TERMS, HAS_SECOND},
    {{"dsdot"}, dot, ANSWER_TERMS, WIDE_RESULT},
    {ALL("sum"), reduction, ANSWER_SUM, 0},
    {{"sasum", "dasum", "scasum", "dzasum"}, reduction, ANSWER_ASUM, REAL_RESULT},
    {{"snrm2", "dnrm2", "scnrm2", "dznrm2"}, reduction, ANSWER_NORM, REAL_RESULT},
    {{"isamax", "idamax", "icamax", "izamax"}, reduction, ANSWER_LARGEST, REAL_RESULT | WIDE_RESULT},
    {{"isamin", "idamin", "icamin", "izamin"}, reduction, ANSWER_SMALLEST, REAL_RESULT | WIDE_RESULT},
    {ALL("rot"), rot, ANSWER_PAIR, REAL_ALPHA},
    {{NULL, NULL, "csrot", "zdrot"}, rot, ANSWER_PAIR, REAL_ALPHA | REAL_BETA},
    {REAL("rotm"), rotm, ANSWER_PAIR, 0},
    {ALL("rotg"), rotg, ANSWER_ROTATION, 0},
    {REAL("rotmg"), rotg, ANSWER_MODIFIED_ROTATION, 0},
    {ALL("add"), entrywise, ANSWER_ADD, HAS_SECOND},
    {ALL("sub"), entrywise, ANSWER_SUBTRACT, HAS_SECOND},
    {ALL("mul"), entrywise, ANSWER_MULTIPLY, HAS_SECOND},
    {ALL("div"), entrywise, ANSWER_DIVIDE, HAS_SECOND},
    {ALL("sqrt"), entrywise, ANSWER_ROOT, 0},
    {ALL("fma"), entrywise, ANSWER_MULTIPLY, HAS_THIRD},
    {{NULL, NULL, "scabs", "dzabs"}, entrywise, ANSWER_MODULUS, REAL_RESULT},
    {{NULL, "dnarrow", NULL, "znarrow"}, entrywise, ANSWER_COPY, NARROW_RESULT},
    {ALL("geam"), geam, ANSWER_TERMS, 0},
    {ALL("dgmm"), dgmm, ANSWER_TERMS, 0},
};

static void require(writer *w, const matrix_view *v) {
    if (!w->status && !v->data && v->rows > 0 && v->cols > 0)
        w->status = reference_fail(RBL_INVALID_ARGUMENT, "%s is null", v->name);
}

static rbl_status write_down(call_formula *formula, const rbl_description *call, const struct routine *routine,
                             rbl_type type, bool widened) {
    const bool binary32 = type == RBL_TYPE_S || type == RBL_TYPE_C;
    *formula = (call_formula){.kind = routine->kind, .threads = 1};
    writer w = {call,  formula, routine->traits, type == RBL_TYPE_C || type == RBL_TYPE_Z ? 2 : 1, binary32 && !widened,
                RBL_OK};
    routine->write(&w);
    matrix_view *output = &formula->output;
    output->binary32 = w.traits & NARROW_RESULT || (binary32 && !(w.traits & WIDE_RESULT));
    output->parts = w.traits & REAL_RESULT ? 1 : w.parts;
    for (int i = 0; i < formula->term_count && output->rows > 0 && output->cols > 0; i++) {
        require(&w, &formula->terms[i].left);
        require(&w, &formula->terms[i].right);
    }
    for (int i = 0; i < formula->input_count; i++)
        require(&w, &formula->inputs[i]);
    return w.status ? w.status
                    : check_matrix("the result", NULL, false, "", output->rows + 1, output->rows, output->cols);
}

rbl_status formula_of(call_formula *formula, const rbl_description *call, bool widened) {
    for (size_t row = 0; row < sizeof routines / sizeof *routines; row++)
        for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
            if (routines[row].names[type] && strcmp(routines[row].names[type], call->routine) == 0)
                return write_down(formula, call, &routines[row], type, widened);
    return reference_fail(RBL_INVALID_ARGUMENT, "routine is '%.40s', and not a name such as dgemm", call->routine);
}

void formula_use_solution(call_formula *formula, matrix_view solution) {
    formula->kind = ANSWER_RESIDUAL;
    if (formula->term_count == 0) /* alpha is zero, and so the solution must be */
        formula->terms[formula->term_count++] = (formula_term){TERM_SCALED, {1, 0}, .left = solution};
    else
        *(formula->from_right ? &formula->terms->left : &formula->terms->right) = solution;
}
