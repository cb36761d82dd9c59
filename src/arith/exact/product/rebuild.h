/* Rebuilds an entry's integer from its residues by the Chinese remainder theorem, and encloses the entry in a ball
   (papers/exact.md, lemmas 4 and 5). */
#ifndef RBL_ARITH_EXACT_PRODUCT_REBUILD_H
#define RBL_ARITH_EXACT_PRODUCT_REBUILD_H

#include "arith/exact/product/entry.h"

enum { RBL_MOST_PIECES = RBL_MOST_DIGITS / 3 * 2 };

/* The sum of each group's share times its cofactor, in digits of 32 bits. Throughout this file `groups` is one of the
   constants 4, 8 and 16, and is at least moduli->groups. */
typedef struct {
    uint64_t digit[RBL_MOST_DIGITS];
    float multiples; /* the sum divided by P, approximately */
} rbl_share_sum;

/* The share must be below nine times its group's product. */
RBL_INLINE void rbl_add_share(const rbl_moduli *moduli, int groups, int g, uint32_t share, rbl_share_sum *sum) {
    sum->multiples = fmaf((float)(int32_t)share, moduli->reciprocal[g], sum->multiples);
    RBL_UNROLL
    for (int d = 0; d < groups / 4 * 3; d++)
        sum->digit[d] += (uint64_t)share * moduli->cofactor[g][d];
}

/* Finds the integer of size below 0.499 P that is congruent to the sum, as groups / 2 doubles of 48 bits each. The
   first piece is the highest, and carries the sign. */
RBL_INLINE void rbl_cut_into_pieces(const rbl_moduli *moduli, int groups, rbl_share_sum *sum, double *pieces) {
    const uint32_t multiples = (uint32_t)(int32_t)(sum->multiples + 0.5F);
    uint64_t *digit = sum->digit;
    RBL_UNROLL
    for (int d = 0; d < groups / 4 * 3; d++)
        digit[d] += (uint64_t)multiples * moduli->minus_product[d] + (d ? digit[d - 1] >> 32 : 0);
    RBL_UNROLL
    for (int taken = 0; taken < groups / 2; taken++) {
        const int piece = groups / 2 - 1 - taken;
        const uint64_t *from = &digit[piece / 2 * 3 + piece % 2];
        const uint64_t pair = from[1] << 32 | (uint32_t)from[0];
        const uint64_t bits = (piece % 2 ? pair : pair << 16) >> 16, sign = taken == 0 ? UINT64_C(1) << 47 : 0;
        /* This converts the bits to a double by putting them in the significand of a power of two, and subtracting
           that. */
        const uint64_t power = rbl_bits_of(rbl_power_of_two(48 * piece + 52));
        pieces[taken] = rbl_from_bits(power | (bits ^ sign)) - rbl_from_bits(power | sign);
    }
}

/* Adds a piece to the sum of the higher pieces, and returns the rounding error. That is exact because the sum is zero
   or the larger of the two. */
RBL_INLINE double rbl_fast_two_sum(double *sum, double piece) {
    const double old = *sum;
    *sum = old + piece;
    return piece - (*sum - old);
}

RBL_INLINE rbl_ball rbl_ball_of_pieces(const double *pieces, int groups) {
    rbl_ball ball = {{pieces[0], 0, 0}, 0};
    RBL_UNROLL
    for (int taken = 1; taken < groups / 2; taken++) {
        double x = rbl_fast_two_sum(&ball.term[0], pieces[taken]);
        RBL_UNROLL
        for (int t = 1; t < RBL_BALL_TERMS; t++)
            if (t < taken)
                x = rbl_two_sum(&ball.term[t], x);
        if (taken < RBL_BALL_TERMS)
            ball.term[taken] = x;
        else
            ball.radius += fabs(x);
    }
    return ball;
}

/* Rebuilds an integer from its shares, which lie `stride` apart. The shares past the last group must be 0. */
RBL_INLINE rbl_ball rbl_rebuild_integer(const rbl_moduli *moduli, const uint32_t *shares, int stride, int groups) {
    rbl_share_sum sum = {{0}, 0};
    double pieces[RBL_MOST_PIECES];
    RBL_UNROLL
    for (int g = 0; g < groups; g++)
        rbl_add_share(moduli, groups, g, shares[g * stride], &sum);
    rbl_cut_into_pieces(moduli, groups, &sum, pieces);
    return rbl_ball_of_pieces(pieces, groups);
}

/* A line of the tile after it was scaled and truncated to integers. */
typedef struct {
    double norm;            /* an upper bound of the integers' 2-norm */
    double peak;            /* an upper bound of the largest integer */
    double cuts, root_cuts; /* how many terms lost bits, and an upper bound of that number's square root */
    /* The integers count multiples of 2^unit; this is far out of range if the line is not finite. */
    int unit;
} rbl_cut_line;

RBL_INLINE rbl_cut_line rbl_cut_line_at(const rbl_residue_job *job, int side, int64_t index) {
    const rbl_line line = job->lines[side][index];
    const int copies = side == RBL_LEFT ? rbl_copies_of(job) : 1;
    const uint32_t cuts = job->tile.cuts[side][(index - job->tile.lines[side].begin) * copies];
    const rbl_cut_line cut = {line.width ? rbl_power_of_two(job->bits[side]) : 0,
                              rbl_power_of_two(job->bits[side] - line.headroom), (double)cuts,
                              cuts ? rbl_power_of_two((rbl_bit_length(cuts - 1) + 1) / 2) : 0,
                              line.is_finite ? line.top - job->bits[side] : INT16_MAX};
    return cut;
}

/* Whether the integer of an entry can be scaled back exactly. */
RBL_INLINE bool rbl_is_in_range(rbl_cut_line row, rbl_cut_line column) {
    return row.unit + column.unit >= -1000 && row.unit + column.unit <= 1000;
}

/* A bound on the error that the cuts of `line` cause in its product with `other`. */
RBL_INLINE double rbl_error_of_cuts(rbl_cut_line line, rbl_cut_line other) {
    const double by_norm = line.root_cuts * other.norm, by_peak = line.cuts * other.peak;
    return by_norm < by_peak ? by_norm : by_peak;
}

RBL_INLINE double rbl_cutting_error(rbl_cut_line row, rbl_cut_line column) {
    return rbl_error_of_cuts(row, column) + rbl_error_of_cuts(column, row);
}

/* The ball around an entry's integer, widened by `error` and then scaled back to the size of the entry. The two lines
   must satisfy rbl_is_in_range. */
RBL_INLINE rbl_ball rbl_scaled_back(const double *pieces, int groups, rbl_cut_line row, rbl_cut_line column,
                                    double error) {
    const double unit = rbl_power_of_two(row.unit + column.unit);
    rbl_ball ball = rbl_ball_of_pieces(pieces, groups);
    RBL_UNROLL
    for (int t = 0; t < RBL_BALL_TERMS; t++)
        ball.term[t] *= unit;
    ball.radius = (ball.radius + error) * unit;
    return ball;
}

#endif
