/* Balls side by side, so that vector instructions finish many entries at once (papers/exact.md, lemmas 2 and 3).
   A patch is PATCH_COLUMNS columns of a strip of the result. Its lanes run down one column after another, and a 64-bit
   mask picks some of them. */
#ifndef RBL_CPU_ONCE_PATCH_H
#define RBL_CPU_ONCE_PATCH_H

#include "cpu/once/blocks.h"

enum { PATCH_COLUMNS = 4, PATCH = STRIP * PATCH_COLUMNS };

#define FIRST_ROW UINT64_C(0x0001000100010001)
#define FIRST_COLUMN UINT64_C(0xFFFF)

typedef struct {
    _Alignas(64) double term[RBL_BALL_TERMS][PATCH], radius[PATCH];
} patch;

/* A group is the rows of a patch, or its columns. */
RBL_INLINE int group_lines(int side) {
    return side == RBL_LEFT ? STRIP : PATCH_COLUMNS;
}

/* A loop whose iterations are independent, and which the compiler should vectorise. */
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `lane`
#define EACH_OF(lane, count) _Pragma("GCC ivdep") _Pragma("GCC unroll 1") for (int lane = 0; lane < (count); lane++)

RBL_INLINE rbl_ball ball_at(const patch *balls, int lane) {
    return (rbl_ball){{balls->term[0][lane], balls->term[1][lane], balls->term[2][lane]}, balls->radius[lane]};
}

RBL_INLINE void set_ball(patch *balls, int lane, rbl_ball ball) {
    for (int t = 0; t < RBL_BALL_TERMS; t++)
        balls->term[t][lane] = ball.term[t];
    balls->radius[lane] = ball.radius;
}

RBL_INLINE rbl_entry entry_at(rbl_entry corner, int lane) {
    return (rbl_entry){corner.member, corner.i + lane % STRIP, corner.j + lane / STRIP};
}

/* The lanes whose entries exist and are stored. */
static uint64_t stored_lanes(const rbl_product *product, rbl_entry corner) {
    const rbl_matrix *c = &product->outputs[0];
    uint64_t lanes = 0;
    for (int64_t j = corner.j; j < rbl_min(corner.j + PATCH_COLUMNS, product->lines[RBL_RIGHT]); j++) {
        const int64_t first = rbl_max(j - corner.i, c->above) - c->above;
        const int64_t end =
            rbl_min(rbl_min(c->below, product->lines[RBL_LEFT]) + j + 1, product->lines[RBL_LEFT]) - corner.i;
        if (first < rbl_min(end, STRIP))
            lanes |= ((UINT64_C(1) << rbl_min(end, STRIP)) - (UINT64_C(1) << first)) << (j - corner.j) * STRIP;
    }
    return lanes;
}

/* Stores `values` in one part of the given lanes of an output, or loads them from there if `writes` is false. */
RBL_INLINE void move_lanes(const rbl_product *product, int output, rbl_entry corner, int part, uint64_t lanes,
                           bool writes, bool binary32, double *restrict values) {
    const int parts = rbl_parts_of(product);
    for (int first = 0; first < PATCH && lanes >> first; first += STRIP) {
        void *column = rbl_place_of(product, output, entry_at(corner, first));
        const unsigned rows = lanes >> first & FIRST_COLUMN;
        if (rows == FIRST_COLUMN && parts == 1) {
            EACH_OF (row, STRIP) {
                if (writes)
                    rbl_store_real(column, binary32, row, values[first + row]);
                else
                    values[first + row] = rbl_load_real(column, binary32, row);
            }
            continue;
        }
        for (unsigned rest = rows; rest; rest &= rest - 1) {
            const int row = __builtin_ctz(rest);
            if (writes)
                rbl_store_real(column, binary32, row * parts + part, values[first + row]);
            else
                values[first + row] = rbl_load_real(column, binary32, row * parts + part);
        }
    }
}

/* A rounding mode in the form that rounded_pair needs to do rbl_round_pair without branches. A directed mode adds
   `away` to the bits of a number whose error points away from zero, and one less than that if the error points toward
   zero. */
typedef struct {
    int64_t is_directed, away_if_positive, away_if_negative; /* is_directed is all ones or all zeros */
} direction;

RBL_INLINE int64_t step_of(direction mode, double rounded, double error) {
    const int64_t points_back = (int64_t)((rbl_bits_of(rounded) ^ rbl_bits_of(error)) >> 63);
    const int64_t away = (int64_t)rbl_bits_of(rounded) < 0 ? mode.away_if_negative : mode.away_if_positive;
    return error != 0 ? (away - points_back) & mode.is_directed : 0;
}

RBL_INLINE double rounded_pair(direction mode, bool binary32, double high, double low) {
    const double error = rbl_two_sum(&high, low);
    double result = rbl_from_bits(rbl_bits_of(high) + step_of(mode, high, error));
    if (binary32) {
        const uint64_t odd = (rbl_bits_of(high) - ((rbl_bits_of(high) ^ rbl_bits_of(error)) >> 63)) | 1;
        const double wide = error != 0 ? rbl_from_bits(odd) : high;
        float narrow = (float)wide;
        uint32_t bits;
        memcpy(&bits, &narrow, sizeof bits);
        bits += (uint32_t)step_of(mode, high, wide - narrow);
        memcpy(&narrow, &bits, sizeof bits);
        result = narrow;
    }
    return (high != 0) & (error - error == 0) ? result : (double)NAN; // NOLINT(misc-redundant-expression): finite
}

/* Does rbl_round_ball for each lane, and gives NaN where that does not decide. */
RBL_INLINE void round_lanes(const patch *restrict balls, rbl_round mode, bool binary32, double *restrict results) {
    const direction toward = {mode == RBL_NEAREST ? 0 : -1, rbl_rounds_away(mode, false), rbl_rounds_away(mode, true)};
    const double zero = rbl_zero_sum(mode);
    EACH_OF (lane, PATCH) {
        const rbl_ball x = rbl_shortened(ball_at(balls, lane));
        const double high = x.term[0], low = x.term[1], reach = x.radius != 0 ? rbl_reach_of(&x) : 0;
        const double one_end = rounded_pair(toward, binary32, high, low - reach);
        const double other_end = rounded_pair(toward, binary32, high, low + reach);
        const double result = rbl_bits_of(one_end) == rbl_bits_of(other_end) ? one_end : (double)NAN;
        results[lane] = fabs(high + low) + reach == 0 ? zero : result;
    }
}

/* Does rbl_result_ball for each lane. alpha must not be zero. Returns `total`, or the sums themselves if they need no
   scaling. */
static const patch *result_balls(const rbl_factors *factors, const patch *restrict sums, double (*restrict c)[PATCH],
                                 int part, patch *restrict total) {
    const double along = factors->alpha[0], across = rbl_coefficient(factors->alpha, part, 1 - part);
    const patch *own = &sums[part];
    if (along == 1 && across == 0 && !rbl_is_nonzero(factors->beta))
        return own;
    if (along == 0)
        memset(total, 0, sizeof *total);
    else if (fabs(along) == 1)
        EACH_OF (lane, PATCH) {
            const rbl_ball x = ball_at(own, lane);
            set_ball(total, lane, (rbl_ball){{along * x.term[0], along * x.term[1], along * x.term[2]}, x.radius});
        }
    else
        EACH_OF (lane, PATCH) {
            const rbl_ball x = ball_at(own, lane);
            set_ball(total, lane, rbl_scaled_ball(along, &x));
        }
    if (across != 0)
        EACH_OF (lane, PATCH) {
            rbl_ball ball = ball_at(total, lane), other = ball_at(&sums[1 - part], lane);
            rbl_ball_add_multiple(&ball, across, &other);
            set_ball(total, lane, ball);
        }
    for (int from = 0; from < 2; from++) {
        const double of_c = rbl_coefficient(factors->beta, part, from);
        if (of_c != 0)
            EACH_OF (lane, PATCH) {
                rbl_ball ball = ball_at(total, lane);
                rbl_ball_add_product(&ball, of_c, c[from][lane]);
                set_ball(total, lane, ball);
            }
    }
    return total;
}

static uint64_t lanes_with_nan(const double *values) {
    uint64_t lanes = 0;
    for (uint64_t lane = 0; lane < PATCH; lane++)
        lanes |= (uint64_t)(isnan(values[lane]) != 0) << lane;
    return lanes;
}

RBL_INLINE uint64_t finish_in_precision(const rbl_product *product, const rbl_factors *factors, rbl_entry corner,
                                        const patch *sums, uint64_t lanes, bool binary32) {
    const int parts = rbl_parts_of(product);
    _Alignas(64) double results[2][2][PATCH], c[2][PATCH];
    uint64_t undecided = 0;
    for (int output = 0; output < product->output_count; output++) {
        for (int part = 0; part < parts && rbl_is_nonzero(factors->beta); part++) {
            if (~lanes)
                memset(c[part], 0, sizeof c[part]);
            move_lanes(product, output, corner, part, lanes, false, binary32, c[part]);
        }
        for (int part = 0; part < parts; part++) {
            patch total;
            round_lanes(result_balls(factors, sums, c, part, &total), product->modes[output], binary32,
                        results[output][part]);
            for (int lane = 0; part && product->outputs[0].structure == RBL_HERMITIAN && lane < PATCH; lane++)
                if (rbl_is_real_entry(product, entry_at(corner, lane)))
                    results[output][part][lane] = 0;
            undecided |= lanes_with_nan(results[output][part]);
        }
    }
    for (int output = 0; output < product->output_count; output++)
        for (int part = 0; part < parts; part++)
            move_lanes(product, output, corner, part, lanes & ~undecided, true, binary32, results[output][part]);
    return lanes & undecided;
}

/* Writes those of the lanes that the sums decide, and returns the others. `sums` has one patch for each part. */
static uint64_t finish_patch(const rbl_product *product, const rbl_factors *factors, rbl_entry corner,
                             const patch *sums, uint64_t lanes) {
    return rbl_is_binary32(product) ? finish_in_precision(product, factors, corner, sums, lanes, true)
                                    : finish_in_precision(product, factors, corner, sums, lanes, false);
}

#endif
