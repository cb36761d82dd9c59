/* The arithmetic of a tensor core (docs/tensor-cores.md), on lanes of doubles that the hardware rounds toward zero.
   Infinities and NaNs pass through it as IEEE 754 says, which is also what the cards do. */
#ifndef RBL_ARITH_FORMATS_TENSOR_CORE_H
#define RBL_ARITH_FORMATS_TENSOR_CORE_H

#include "arith/formats/entries.h"
#include "arith/formats/tensor_core_problem.h"

/* The entries of one tile of c share their panels. The lanes take neighbouring rows, in CORE_COLUMNS columns at
   once. */
enum { CORE_TILE = 32, CORE_COLUMNS = 4 };

/* Some terms of a tile's rows of a or of b, and the alignment_power of each. */
typedef struct {
    double values[RBL_MOST_BLOCK][CORE_TILE], powers[RBL_MOST_BLOCK][CORE_TILE];
} core_panel;

/* A panel holds a whole number of blocks, unless it is the last of the sum. */
RBL_ROUNDED int terms_of_panel(const rbl_tensor_core_problem *p, int64_t first_term) {
    return (int)rbl_min(RBL_MOST_BLOCK - RBL_MOST_BLOCK % p->block, p->k - first_term);
}

/* The entries of a column from row i, where those beyond the matrix are zero. */
RBL_ROUNDED lanes load_rows(rbl_type type, const rbl_view *x, int64_t rows, int64_t i, int64_t j) {
    return i < rows ? load_part(type, x, down_a_column(x, 0, i, j, (int)rbl_min(LANE_COUNT, rows - i)), 0) : all(0);
}

/* The cards have one NaN, whose bits in binary32 are 0x7fffffff. */
RBL_ROUNDED void store_rows(const rbl_tensor_core_problem *p, int64_t i, int64_t j, lanes x) {
    if (i < p->m && j < p->n)
        store_part(p->type, &p->c, down_a_column(&p->c, 0, i, j, (int)rbl_min(LANE_COUNT, p->m - i)), 0,
                   choose(lanes_with_nan(x), all(rbl_from_bits(UINT64_C(0x7fffffffe0000000))), x));
}

/* The power of two that a number's exponent stands for when the terms are aligned. A subnormal number has the least
   normal exponent. Zeros, infinities and NaNs give 0, since they play no part in the alignment. */
RBL_ROUNDED lanes alignment_power(lanes x, double least_normal) {
    const lanes binade = masked(x, EXPONENT_FIELD);
    return choose((binade == 0) | (binade == (double)INFINITY), all(0),
                  choose(binade < least_normal, all(least_normal), binade));
}

RBL_ROUNDED void put_in_panel(const rbl_tensor_core_problem *p, core_panel *panel, int term, int line, lanes x) {
    store_reals(&panel->values[term][line], false, 1, LANE_COUNT, x);
    store_reals(&panel->powers[term][line], false, 1, LANE_COUNT, alignment_power(x, p->least_normal_input));
}

/* x truncated to a multiple of the ulp of `shift`, which is a power of two far above x. */
RBL_ROUNDED lanes aligned(lanes x, lanes shift) {
    const lanes outward = with_bits(shift, masked(x, SIGN_FIELD));
    return rounded_sub(rounded_add(x, outward), outward);
}

/* Adds one block of terms to the entries from (row, column) of a tile. The products are exact, and so is the sum of the
   aligned products. */
RBL_ROUNDED void add_block(const rbl_tensor_core_problem *p, const core_panel *a, const core_panel *b, int first,
                           int end, int row, int column, lanes c[CORE_COLUMNS]) {
    binades top[CORE_COLUMNS];
    lanes shift[CORE_COLUMNS];
    for (int j = 0; j < CORE_COLUMNS; j++)
        top[j] =
            higher_binades(binades_of(alignment_power(c[j], p->accumulator.least_normal)), binades_of(all(p->floor)));
    for (int term = first; term < end; term++) {
        const lanes power = load_reals(&a->powers[term][row], false, 1, LANE_COUNT);
        for (int j = 0; j < CORE_COLUMNS; j++)
            top[j] = higher_binades(top[j], binades_of(rounded_mul(power, all(b->powers[term][column + j]))));
    }
    for (int j = 0; j < CORE_COLUMNS; j++) {
        shift[j] = rounded_mul(powers_of(top[j]), all(p->shift));
        c[j] = aligned(c[j], shift[j]);
    }
    for (int term = first; term < end; term++) {
        const lanes value = load_reals(&a->values[term][row], false, 1, LANE_COUNT);
        for (int j = 0; j < CORE_COLUMNS; j++)
            c[j] = rounded_add(c[j], aligned(rounded_mul(value, all(b->values[term][column + j])), shift[j]));
    }
    for (int j = 0; j < CORE_COLUMNS; j++) /* adding +0 turns -0 into +0 */
        c[j] = rounded_add(round_lanes(&p->accumulator, c[j], lane_numbering()), all(0));
}

RBL_ROUNDED void add_panels(const rbl_tensor_core_problem *p, const core_panel *a, const core_panel *b, int terms,
                            int row, int column, lanes c[CORE_COLUMNS]) {
    for (int first = 0; first < terms; first += p->block)
        add_block(p, a, b, first, first + p->block < terms ? first + p->block : terms, row, column, c);
}

#endif
