/* Inverts an interval matrix by recursive block elimination (lemma W1 of papers/wide-systems.md). */
#include "verify/elimination.h"

#include "verify/approximate/matching.h"

typedef struct {
    interval_matrix a, pivots;
    interval_matrix spare; /* workspace for one block */
    matrix one;
    rbl_method method;
} tableau;

/* z holds sign x y. z may be x or y. */
static void replace_by_product(rbl_call *call, const tableau *t, interval_matrix z, int sign, interval_matrix x,
                               interval_matrix y) {
    const interval_matrix product = block_of_ends(t->spare, 0, 0, z.lower.rows, z.lower.cols);
    enclose_interval_product(call, product, sign, x, y, t->method);
    copy_interval(call, z, product);
}

/* Lemma W1, for the diagonal block [P Q; R S] of this order that starts at `first`. */
static bool invert_block(rbl_call *call, const tableau *t, int64_t first, int64_t order) { // NOLINT(misc-no-recursion)
    if (order == 1) {
        const interval_matrix pivot = block_of_ends(t->a, first, first, 1, 1);
        copy_interval(call, block_of_ends(t->pivots, first, 0, 1, 1), pivot);
        divide_entries(call, pivot, point_interval(t->one), pivot);
        return is_bounded(call, pivot);
    }
    const int64_t half = order / 2, rest = order - half, middle = first + half;
    const interval_matrix p = block_of_ends(t->a, first, first, half, half),
                          q = block_of_ends(t->a, first, middle, half, rest),
                          r = block_of_ends(t->a, middle, first, rest, half),
                          s = block_of_ends(t->a, middle, middle, rest, rest);
    if (!invert_block(call, t, first, half))
        return false;
    replace_by_product(call, t, q, 1, p, q);
    add_interval_product(call, s, -1, r, q, t->method);
    if (!invert_block(call, t, middle, rest))
        return false;
    replace_by_product(call, t, r, 1, r, p);
    replace_by_product(call, t, q, -1, q, s);
    add_interval_product(call, p, -1, q, r, t->method);
    replace_by_product(call, t, r, -1, s, r);
    return true;
}

bool invert_by_elimination(rbl_call *call, interval_matrix a, interval_matrix pivots, rbl_method method) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.lower.rows;
    const tableau t = {a, pivots, new_interval_like(call, block_of(a.lower, 0, 0, n - n / 2, n - n / 2)),
                       filled(call, new_real_matrix(call, 1, 1), 1), method};
    const bool is_proved = invert_block(call, &t, 0, n) && is_bounded(call, a) && is_bounded(call, pivots);
    rbl_release_to(call, mark);
    return is_proved;
}

/* Column j of z becomes its column order[j]. */
static void reorder_columns(rbl_call *call, interval_matrix z, const int64_t *order) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix copy = new_like(call, z.lower);
    for (int end = 0; end < 2; end++) {
        copy_matrix(call, copy, end ? z.upper : z.lower);
        pick_columns(call, end ? z.upper : z.lower, copy, order);
    }
    rbl_release_to(call, mark);
}

/* Sorts a permutation, and returns the number of exchanges that it took. */
static int64_t count_exchanges(int64_t *order, int64_t n) {
    int64_t count = 0;
    for (int64_t j = 0; j < n; j++)
        for (; order[j] != j; count++) {
            const int64_t other = order[j];
            order[j] = order[other];
            order[other] = other;
        }
    return count;
}

/* Eliminates with the rows reordered, so that the product of the diagonal entries is as large as possible. If P is that
   permutation, then A^-1 = (P A)^-1 P and det A = det P det(P A). */
static bool eliminate_in_matched_order(rbl_call *call, elimination e) {
    const int64_t n = e.inverse.lower.rows;
    double *levels = rbl_host_temporary(call, n * sizeof *levels);
    int64_t *row_of = rbl_host_temporary(call, 2 * n * sizeof *row_of);
    if (!is_bounded(call, e.inverse))
        return false;
    for (int64_t i = 0; i < n; i++)
        levels[i] = 0;
    const rbl_mark mark = rbl_mark_arena(call);
    const bool is_matched = match_entries(call, row_of, levels, pattern_of(call, e.inverse));
    rbl_release_to(call, mark);
    if (!is_matched)
        return false;
    int64_t *place_of = row_of + n;
    for (int64_t j = 0; j < n; j++)
        place_of[row_of[j]] = j;
    reorder_columns(call, BOTH_ENDS(transposed, e.inverse), row_of);
    const int64_t exchanges = count_exchanges(row_of, n);
    if (exchanges == 0 || !invert_by_elimination(call, e.inverse, e.pivots, RBL_TIGHT))
        return false;
    reorder_columns(call, e.inverse, place_of);
    const interval_matrix first_pivot = block_of_ends(e.pivots, 0, 0, 1, 1);
    if (exchanges % 2)
        subtract_intervals(call, first_pivot, point_interval(ABSENT), first_pivot);
    return true;
}

elimination eliminate(rbl_call *call, interval_matrix a, exponents of_rows, exponents of_columns) {
    const rbl_mark start = rbl_mark_arena(call);
    const elimination e = {new_interval_like(call, a.lower), new_interval_like(call, columns_of(a.lower, 0, 1))};
    const rbl_mark mark = rbl_mark_arena(call);
    divide_to_ends(call, e.inverse, a, of_rows, of_columns);
    bool is_proved = invert_by_elimination(call, e.inverse, e.pivots, RBL_TIGHT);
    if (!is_proved) {
        divide_to_ends(call, e.inverse, a, of_rows, of_columns);
        is_proved = eliminate_in_matched_order(call, e);
    }
    rbl_release_to(call, is_proved ? mark : start);
    return is_proved ? e : (elimination){0};
}
