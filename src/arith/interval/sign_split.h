/* A product by end points as ordinary products of pieces with one sign (papers/intervals.md, I21), and its correction
   where both factors have zero inside (I22). */
#ifndef RBL_ARITH_INTERVAL_SIGN_SPLIT_H
#define RBL_ARITH_INTERVAL_SIGN_SPLIT_H

#include "arith/interval/end_sum.h"
#include "arith/interval/large_entry.h"

/* Only products of two intervals are corrected, and in those each factor of a term has this many pieces. */
enum { PIECES_OF_AN_INTERVAL = 4 };

RBL_INLINE real positive_piece(real x) {
    return larger(x, 0);
}

RBL_INLINE real negative_piece(real x) {
    return smaller(x, 0);
}

RBL_INLINE bool has_zero_inside(interval x) {
    return x.lo < 0 && x.hi > 0;
}

/* Stores the pieces of one factor of a term, `step` reals apart. The products of the left and right pieces, in order,
   add up to the term's upper end. At most one of those products is not zero, unless both factors have zero inside. */
RBL_INLINE void store_pieces(const rbl_large_product *p, int side, interval x, real *to, int64_t step) {
    if (rbl_pieces_of_a_term(p) == 2) {
        const bool is_cut = side == (p->sides[0].is_point ? 0 : 1);
        to[0] = is_cut ? positive_piece(x.hi) : x.hi;
        to[step] = is_cut ? negative_piece(x.lo) : x.lo;
        return;
    }
    to[0] = positive_piece(x.hi);
    to[step] = negative_piece(x.lo);
    to[2 * step] = side == 0 ? positive_piece(x.lo) : negative_piece(x.hi);
    to[3 * step] = side == 0 ? negative_piece(x.hi) : positive_piece(x.lo);
}

RBL_INLINE factor factor_of_side(const rbl_large_product *p, int side, int64_t member) {
    return factor_of(&p->sides[side].ends, member, p->sides[side].is_conjugated);
}

RBL_INLINE real *pieces_at(const rbl_large_product *p, int side, int64_t member, int64_t i, int64_t j) {
    const rbl_view *pieces = &p->sides[side].pieces;
    return (real *)pieces->storage.data + member * pieces->storage.member_stride + i + j * pieces->column_step;
}

RBL_INLINE void split_left_entry(const rbl_large_product *p, const factor *left, int64_t member, int64_t i, int64_t l) {
    const rectangle a = factor_entry(left, i, l);
    for (int part = 0; part < PARTS; part++)
        store_pieces(p, 0, part ? a.im : a.re, pieces_at(p, 0, member, i, (l * PARTS + part) * rbl_pieces_of_a_term(p)),
                     p->sides[0].pieces.column_step);
}

/* The interval that multiplies part `left_part` of the left entry in part `result_part` of the result. */
RBL_INLINE interval partner_of(rectangle b, int left_part, int result_part) {
    return left_part != result_part ? (left_part ? mirrored(b.im) : b.im) : b.re;
}

RBL_INLINE void split_right_entry(const rbl_large_product *p, const factor *right, rbl_product_end end, int64_t member,
                                  int64_t l, int64_t j) {
    const rectangle b = factor_entry(right, j, l);
    for (int part = 0; part < PARTS; part++) {
        const interval y = partner_of(b, part, end.part);
        store_pieces(p, 1, end.is_lower ? mirrored(y) : y,
                     pieces_at(p, 1, member, (l * PARTS + part) * rbl_pieces_of_a_term(p), j), 1);
    }
}

/* The list of a column's terms that have zero inside, or null if the column is not corrected. A column is corrected if
   it has a few such terms, and some row has one too. */
RBL_INLINE uint16_t *list_of_column(const rbl_large_product *p, int64_t member, int64_t j) {
    const int64_t line = member * p->sides[1].lines + j;
    const rbl_line_survey *col = &p->sides[1].surveys[line];
    const bool is_corrected = col->straddling && (col->traits & RBL_LINE_SELDOM_HOLDS_ZERO) && p->report->straddling[0];
    return is_corrected ? p->lists + line * p->list_size : NULL;
}

RBL_INLINE bool is_listed(rectangle b) {
    return has_zero_inside(b.re) || has_zero_inside(b.im);
}

/* Subtracts the lesser of |a b| and |c d| from the sum. Each product has one factor <= 0 and one >= 0. */
RBL_ROUNDED real minus_lesser_product(real sum, real a, real b, real c, real d) {
    return larger(rounded_fma(a, b, sum), rounded_fma(c, d, sum));
}

/* Adds a term to the corrections of both ends. `above` and `below` are the first two pieces of its left factor, and b
   has zero inside. If the left factor has zero inside too, `overlap` becomes positive, and otherwise nothing
   changes. */
RBL_ROUNDED void correct_term(real above, real below, interval b, real *lower, real *upper, real *overlap) {
    *upper = minus_lesser_product(*upper, -b.hi, above, below, -b.lo);
    *lower = minus_lesser_product(*lower, b.lo, above, below, b.hi);
    *overlap = larger(*overlap, smaller(above, -below));
}

typedef struct {
    real lower[PARTS], upper[PARTS], overlap;
} correction;

/* Whether the rounding errors of a corrected part are small beside its width (I22). */
RBL_ROUNDED bool is_sharp(const rbl_large_product *p, const rbl_line_survey *row, const rbl_line_survey *col,
                          interval x) {
    const double width = rounded_sub((double)x.hi, (double)x.lo);
    const double by_ratio = rounded_mul(rounded_add(lesser_bound(row->ratio, col->ratio), 2.0), width);
    const double row_norm = rounded_add(row->sizes[RBL_BULK].norm, row->sizes[RBL_RADIUS].norm);
    const double moduli = lesser_bound(by_ratio, rounded_mul(row_norm, col->sizes[RBL_BULK].norm));
    const double error = rounded_fma(rounded_mul(12.0, error_factor((int32_t)p->k * PARTS)), moduli, LEAST_NORMAL_REAL);
    return moduli < SAFE_SIZE && width < SAFE_SIZE && error <= rounded_mul(width, ALLOWED_ERROR);
}

/* Writes the entry and returns 0, or returns RBL_END_PRODUCT if it must be computed by end points instead. */
RBL_ROUNDED unsigned finish_split_entry(const rbl_large_product *p, const rbl_line_survey *row,
                                        const product_column *at, int64_t member, int64_t i, int64_t j,
                                        const correction *fix) {
    const rbl_line_survey *col = at->survey;
    const int32_t both = row->traits & col->traits, either = row->traits | col->traits;
    const bool may_overlap = row->straddling && col->straddling;
    bool is_good = (both & RBL_LINE_IS_BOUNDED) && (!may_overlap || (both & RBL_LINE_SELDOM_HOLDS_ZERO));
    const int64_t rows = p->sides[0].lines, entries = rows * p->sides[1].lines;
    interval parts[PARTS];
    for (int part = 0; part < PARTS; part++) {
        const int64_t place = (member * PARTS + part) * entries + j * rows + i;
        const real lower = rounded_add(((const real *)p->sums.lo.storage.data)[place], fix->lower[part]);
        const real upper = rounded_add(((const real *)p->sums.hi.storage.data)[place], fix->upper[part]);
        parts[part] = make_interval(minus(lower), upper);
        if (fix->overlap > 0)
            is_good &= (either & RBL_LINE_IS_WIDE_IN_NORM) && is_sharp(p, row, col, parts[part]);
    }
    for (int part = 0; part < PARTS; part++)
        at->radius[i * PARTS + part] = is_good ? 0 : UNBOUNDED;
    if (!is_good) {
        at->states[i] = RBL_ENTRY_WAITS_FOR_ENDS;
        return RBL_END_PRODUCT;
    }
    write_entry(p, at, i, parts);
    return 0;
}

#endif
