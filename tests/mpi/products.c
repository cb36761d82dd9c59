/* Tests the products across ranks against those of a single process, and against MPFR. */
#include "harness.h"

#include <roundblas/mpi.h>

enum { PANEL_DEPTH = 512 };

#define AT(x) (x).first[0], (x).first[1], (x).descriptor

static int64_t entries_of(const matrix *x) {
    return (int64_t)x->size[0] * x->size[1];
}

/* Computes the product in a single process, from panels of the given depth. */
static void *multiply_alone(const product *p, rbl_round mode, int depth) {
    void *c = copy_of(p->c.whole, bytes_of(&p->c)), *one = new_array(size_of(p->type));
    set_real(p->type, one, 0, 1);
    for (int first = 0; first == 0 || first < p->k; first += depth) {
        const size_t skipped = first * size_of(p->type);
        const void *a = (char *)submatrix(&p->a, p->a.whole) + skipped * (p->transa ? 1 : p->a.size[0]);
        const void *b = (char *)submatrix(&p->b, p->b.whole) + skipped * (p->transb ? p->b.size[0] : 1);
        OK(IN_TYPE(p->type, gemm, cpu, mode, p->transa, p->transb, p->m, p->n,
                   p->k - first < depth ? p->k - first : depth, p->alpha, a, p->a.size[0], b, p->b.size[0],
                   first ? one : p->beta, submatrix(&p->c, c), p->c.size[0]));
    }
    return c;
}

/* One rank judges each trial, and the ranks take turns. */
static bool is_my_turn(void) {
    return draw(0, ranks - 1) == rank;
}

static void check_points(const product *p, rbl_round mode, size_t limit) {
    void *a = scattered(&p->a, p->a.whole), *b = scattered(&p->b, p->b.whole), *c = scattered(&p->c, p->c.whole);
    const bool scalars_on_gpu = draw(0, 1) && arrays_on_gpu;
    const void *alpha = scalars_on_gpu ? placed(p->alpha, size_of(p->type)) : p->alpha;
    const void *beta = scalars_on_gpu ? placed(p->beta, size_of(p->type)) : p->beta;
    rbl_set_pointer_mode(h, scalars_on_gpu ? RBL_POINTER_MODE_DEVICE : RBL_POINTER_MODE_HOST);
    rbl_set_workspace_limit(h, limit);
    OK(IN_TYPE(p->type, gemm_mpi, h, mode, p->transa, p->transb, p->m, p->n, p->k, alpha, a, AT(p->a), b, AT(p->b),
               beta, c, AT(p->c)));
    size_t limit_after;
    rbl_get_workspace_limit(h, &limit_after);
    CHECK(limit_after == limit);
    rbl_set_workspace_limit(h, 0);
    rbl_set_pointer_mode(h, RBL_POINTER_MODE_HOST);
    const void *result = gathered(&p->c, c);
    if (!is_my_turn())
        return;
    const void *alone = multiply_alone(p, mode, mode & RBL_ONCE ? p->k + 1 : PANEL_DEPTH);
    CHECK(have_same_bits(p->type, result, alone, entries_of(&p->c)));
    if (p->k > 2000) /* too long for MPFR here; a single process's bits have been judged elsewhere */
        return;
    const rbl_verdict verdict = judge_product(p, mode, p->a.whole, p->b.whole, p->c.whole, result);
    CHECK(verdict.not_bounds == 0 && verdict.beyond_limit == 0);
    CHECK(!(mode & RBL_ONCE) || verdict.correctly_rounded == verdict.numbers);
}

/* Upper ends for a matrix of lower ends, and a corner of the box between them. */
static void *widened(const matrix *x, void **corner) {
    void *upper = new_array(bytes_of(x));
    *corner = new_array(bytes_of(x));
    for (int64_t at = 0; at < entries_of(x) * parts_of(x->type); at++) {
        const double lower = get_real(x->type, x->whole, at);
        set_real(x->type, upper, at, lower + fabs(lower) * draw(0, 3) / 1024);
        set_real(x->type, *corner, at, draw(0, 1) ? lower : get_real(x->type, upper, at));
    }
    return upper;
}

static double total_width(const matrix *x, const void *lower, const void *upper) {
    double total = 0;
    for (int64_t at = 0; at < entries_of(x) * parts_of(x->type); at++)
        total += get_real(x->type, upper, at) - get_real(x->type, lower, at);
    return total;
}

static void check_intervals(const product *p, rbl_method method, bool a_is_wide, bool b_is_wide, data_kind kind) {
    void *a = p->a.whole, *b = p->b.whole, *c = p->c.whole;
    const void *a_upper = a_is_wide ? widened(&p->a, &a) : NULL, *b_upper = b_is_wide ? widened(&p->b, &b) : NULL;
    void *c_upper = a_is_wide ? widened(&p->c, &c) : copy_of(c, bytes_of(&p->c));
    void *own[] = {scattered(&p->a, p->a.whole), scattered(&p->a, a_upper),    scattered(&p->b, p->b.whole),
                   scattered(&p->b, b_upper),    scattered(&p->c, p->c.whole), scattered(&p->c, c_upper)};
    OK(IN_TYPE(p->type, gemm_interval_mpi, h, method, p->transa, p->transb, p->m, p->n, p->k, p->alpha, own[0], own[1],
               AT(p->a), own[2], own[3], AT(p->b), p->beta, own[4], own[5], AT(p->c)));
    const void *lower = gathered(&p->c, own[4]), *upper = gathered(&p->c, own[5]);
    if (!is_my_turn())
        return;
    CHECK(judge_product(p, RBL_DOWN, a, b, c, lower).not_bounds == 0);
    CHECK(judge_product(p, RBL_UP, a, b, c, upper).not_bounds == 0);

    void *c_lower = copy_of(p->c.whole, bytes_of(&p->c));
    OK(IN_TYPE(p->type, gemm_interval, cpu, method, p->transa, p->transb, p->m, p->n, p->k, p->alpha,
               submatrix(&p->a, p->a.whole), a_upper ? submatrix(&p->a, a_upper) : NULL, p->a.size[0],
               submatrix(&p->b, p->b.whole), b_upper ? submatrix(&p->b, b_upper) : NULL, p->b.size[0], p->beta,
               submatrix(&p->c, c_lower), submatrix(&p->c, c_upper), p->c.size[0]));
    if (method == RBL_TIGHT && !a_is_wide && !b_is_wide)
        CHECK(have_same_bits(p->type, lower, c_lower, entries_of(&p->c)) &&
              have_same_bits(p->type, upper, c_upper, entries_of(&p->c)));
    else if (kind == RANDOM)
        CHECK(total_width(&p->c, lower, upper) <= 2 * total_width(&p->c, c_lower, c_upper));
}

static int draw_depth(void) {
    return draw(0, 3) ? draw(1, 40) : draw(PANEL_DEPTH, 2 * PANEL_DEPTH + 50);
}

/* With beta = 0 C is not read, and with alpha = 0 neither are the factors. */
static void check_unread_operands(const grid *g) {
    product p = draw_product(g, RBL_TYPE_D, RBL_OP_N, RBL_OP_T, 600, RANDOM, 1);
    set_real(p.type, p.beta, 0, 0);
    memset(p.c.whole, 0xFF, bytes_of(&p.c));
    check_points(&p, RBL_UP, 0);
    p = draw_product(g, RBL_TYPE_Z, RBL_OP_C, RBL_OP_N, 9, RANDOM, 0);
    memset(p.a.whole, 0xFF, bytes_of(&p.a));
    check_points(&p, RBL_DOWN, 0);
    p = draw_product(g, RBL_TYPE_S, RBL_OP_T, RBL_OP_T, 0, RANDOM, 1);
    check_points(&p, RBL_UP | RBL_ONCE, 0);
    check_intervals(&p, RBL_FAST, true, false, RANDOM);
    OK(rbl_sgemm_mpi(h, RBL_UP, p.transa, p.transb, 0, p.n, 0, p.alpha, NULL, AT(p.a), NULL, AT(p.b), p.beta, NULL,
                     AT(p.c)));
    end_trial();
}

/* One rank's limit makes all ranks cut C into many tiles. */
static void check_tiles(const grid *g) {
    for (int trial = 0; trial < 4; trial++) {
        const bool once = trial % 2;
        product p = draw_product(g, RBL_TYPE_D, draw(0, 1), draw(0, 1), once ? 2500 : 700, RANDOM, -1);
        p.m = 61;
        p.n = 47;
        p.a = draw_matrix(g, p.type, p.transa ? p.k : p.m, p.transa ? p.m : p.k, RANDOM, -1);
        p.b = draw_matrix(g, p.type, p.transb ? p.n : p.k, p.transb ? p.k : p.n, RANDOM, -1);
        p.c = draw_matrix(g, p.type, p.m, p.n, RANDOM, -1);
        const size_t limit = once ? 3 << 20 : 600 << 10;
        check_points(&p, once ? RBL_UP | RBL_ONCE : RBL_DOWN, rank == ranks - 1 ? limit : 0);
        end_trial();
    }
}

void test_products(const grid *g) {
    for (int shape = 0; shape < 3 * 3 * 2; shape++)
        for (data_kind kind = RANDOM; kind <= EXTREME; kind++) {
            const product p =
                draw_product(g, draw(0, 3), shape % 3, shape / 3 % 3, draw_depth(), kind, shape < 9 ? 1 : -1);
            check_points(&p, RBL_UP, 0);
            check_points(&p, RBL_DOWN, 0);
            check_points(&p, draw(0, 3) | RBL_ONCE, 0);
            const int choice = draw(0, 7);
            check_intervals(&p, choice & 1, choice & 2, choice & 4, kind);
            end_trial();
        }
    check_unread_operands(g);
    check_tiles(g);
}
