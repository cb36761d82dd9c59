/* One chunk of a sum or a search, with the lanes of arith/order/sum.h in vector registers. */
#ifndef RBL_CPU_SUM_LANES_H
#define RBL_CPU_SUM_LANES_H

#include "arith/order/sum.h"
#include "cpu/simd/lanewise.h"

enum { ROW_VECTORS = SUM_ROW_BYTES / VECTOR_BYTES, ROW_PAIRS = ROW_VECTORS / 2, ROW_REALS = SUM_LANES * PARTS };

/* What the lanes do with their terms. This is always a constant, so each kind gets its own loop. */
typedef enum { PRODUCTS, CONJUGATE_PRODUCTS, VALUES, MAGNITUDES, SQUARES, SCALED_SQUARES, SIZES } term_kind;

/* How the terms lie in memory: contiguous, contiguous in binary32, or strided. This is always a constant too. */
typedef enum { PACKED, NARROW, STRIDED } term_layout;

typedef struct {
    const void *x, *y;
    int64_t reals;
    real padding;
    real factor;            /* the scale of SCALED_SQUARES; for SIZES, -0 to negate them and +0 not to */
    int64_t x_step, y_step; /* in elements, if strided */
} chunk;

RBL_INLINE bool has_products(term_kind kind) {
    return kind == PRODUCTS || kind == CONJUGATE_PRODUCTS;
}

RBL_INLINE vector sizes_of(vector x, real sign) {
    const vector sizes = vector_magnitude(x);
    return vector_flipped(RBL_COMPLEX ? sizes + vector_swap_pairs(sizes) : sizes, vector_broadcast(sign));
}

RBL_INLINE vector with_terms(term_kind kind, const chunk *c, vector x, vector y, vector lanes) {
    switch (kind) {
    case VALUES:
        return lanes + x;
    case MAGNITUDES:
        return lanes + vector_magnitude(x);
    case SCALED_SQUARES:
        x = vector_magnitude(x) * c->factor;
        return vector_fma(x, x, lanes);
    default:
        return vector_fma(x, y, lanes);
    }
}

/* Adds two vectors of terms to two of lanes. Complex products keep the real parts of their sums in the first vector,
   and the imaginary parts in the second. A search keeps the largest sizes in the first, and in the second it sums all
   sizes, so as to notice a NaN. */
RBL_INLINE vector_pair with_pair(term_kind kind, const chunk *c, vector_pair x, vector_pair y, vector_pair lanes) {
    if (RBL_COMPLEX && has_products(kind)) {
        const vector_pair a = vector_split_parts(x), b = vector_split_parts(y);
        const vector im = kind == CONJUGATE_PRODUCTS ? -a.second : a.second;
        return (vector_pair){vector_fma(-im, b.second, vector_fma(a.first, b.first, lanes.first)),
                             vector_fma(im, b.first, vector_fma(a.first, b.second, lanes.second))};
    }
    if (kind == SIZES) {
        const vector a = sizes_of(x.first, c->factor), b = sizes_of(x.second, c->factor);
        return (vector_pair){vector_larger(vector_larger(a, b), lanes.first), lanes.second + (a + b)};
    }
    return (vector_pair){with_terms(kind, c, x.first, y.first, lanes.first),
                         with_terms(kind, c, x.second, y.second, lanes.second)};
}

#define LANE_STRIDED(from, i) (from)[(i) / PARTS * step * PARTS + (i) % PARTS]

/* Loads the vector that starts at real number `at`. `count` reals are left, and may be negative or more than a
   vector. */
RBL_INLINE vector load_terms(term_layout layout, const void *terms, int64_t step, int64_t at, int count, real padding) {
    if (layout == PACKED)
        return count >= VECTOR_REALS ? vector_load((const real *)terms + at)
                                     : vector_load_padded((const real *)terms + at, count, padding);
    if (count >= VECTOR_REALS && layout == NARROW)
        return (vector){EACH_LANE(LANE_READ, (const float *)terms + at)};
    if (count >= VECTOR_REALS)
        return (vector){EACH_LANE(LANE_STRIDED, (const real *)terms + at * step)};
    vector x = {0};
#pragma GCC unroll 1
    for (int i = 0; i < count; i++)
        x[i] = layout == NARROW ? ((const float *)terms)[at + i] : LANE_STRIDED((const real *)terms + at * step, i);
    return x;
}

RBL_INLINE vector_pair load_pair(term_layout layout, const void *terms, int64_t step, int64_t at, int count,
                                 real padding) {
    return (vector_pair){load_terms(layout, terms, step, at, count, padding),
                         load_terms(layout, terms, step, at + VECTOR_REALS, count - VECTOR_REALS, padding)};
}

RBL_INLINE vector_pair take_pair(term_kind kind, term_layout layout, const chunk *c, int64_t at, int count,
                                 vector_pair lanes) {
    const vector_pair x = load_pair(layout, c->x, c->x_step, at, count, kind == SIZES ? c->padding : 0);
    return with_pair(kind, c, x, has_products(kind) ? load_pair(layout, c->y, c->y_step, at, count, 0) : x, lanes);
}

RBL_INLINE vector_pair combined(term_kind kind, vector_pair a, vector_pair b) {
    if (kind == SIZES)
        return (vector_pair){vector_larger(a.first, b.first), a.second + b.second};
    return (vector_pair){a.first + b.first, a.second + b.second};
}

/* Combines each lane with the one that lies `distance` reals away, if a vector has elements that far apart. */
#define FOLDED(kind, distance, x)                                                                                      \
    ((distance) < PARTS || (distance) >= LANE_COUNT                                                                    \
         ? (x)                                                                                                         \
         : combined(kind, x,                                                                                           \
                    (vector_pair){SHUFFLED((x).first, (x).first, LANE_FLIPPED, (distance) % LANE_COUNT),               \
                                  SHUFFLED((x).second, (x).second, LANE_FLIPPED, (distance) % LANE_COUNT)}))

/* The chunk's sum, or its largest size. */
RBL_INLINE element reduce_lanes(term_kind kind, term_layout layout, const chunk *c) {
    vector_pair lanes[ROW_PAIRS];
    UNROLLED for (int p = 0; p < ROW_PAIRS; p++) lanes[p] =
        (vector_pair){vector_broadcast(kind == SIZES ? -INFINITY : 0), vector_broadcast(0)};
    int64_t at = 0;
    for (; at + ROW_REALS <= c->reals; at += ROW_REALS) {
        UNROLLED for (int p = 0; p < ROW_PAIRS; p++) lanes[p] =
            take_pair(kind, layout, c, at + 2 * p * VECTOR_REALS, 2 * VECTOR_REALS, lanes[p]);
    }
    const int left = (int)(c->reals - at);
    UNROLLED for (int p = 0; p < ROW_PAIRS; p++) if (left > 2 * p * VECTOR_REALS) lanes[p] =
        take_pair(kind, layout, c, at + 2 * p * VECTOR_REALS, left - 2 * p * VECTOR_REALS, lanes[p]);

    UNROLLED for (int p = ROW_PAIRS - 1; p > 0; p--) { /* pair p joins the one that lacks its top bit */
        const int to = p - (p >= 4 ? 4 : p >= 2 ? 2 : 1);
        lanes[to] = combined(kind, lanes[to], lanes[p]);
    }
    vector_pair all = RBL_COMPLEX && has_products(kind) ? vector_join_parts(lanes[0]) : lanes[0];
    if (kind != SIZES)
        all.first += all.second;
    all = FOLDED(kind, 8, all);
    all = FOLDED(kind, 4, all);
    all = FOLDED(kind, 2, all);
    all = FOLDED(kind, 1, all);
    return kind == SIZES && isnan(all.second[0]) ? make_element(NAN, 0) : make_element(all.first[0], all.first[1]);
}

#endif
