/* Kernels that add terms to the sums of a patch. The shallow and the deep kernel start each sum at an anchor, which is
   a power of two above all its terms. The sum then stays near its anchor, so finding the error of an addition takes two
   operations instead of a two-sum's five (papers/exact.md, lemmas 8 and 9). */
#ifndef RBL_CPU_ONCE_ANCHORED_H
#define RBL_CPU_ONCE_ANCHORED_H

#include "cpu/once/patch.h"
#include "cpu/simd/lanewise.h"

enum {
    MOST_DEPTH = 256, /* lemma 8 assumes at most this many terms between renormalisations */
    CHUNK = 32        /* lemma 9 assumes at most this many terms in a chunk */
};

#define LEAST_ANCHOR 0x1p-850

/* In lemma 9 the anchor is 4 N. These are the middle word's anchor 4 M, and the error 2^-140 N, over that. */
#define MIDDLE_ANCHOR_RATIO 0x1p-46
#define DEEP_ERROR_RATIO 0x1p-142

/* A chunk that is this much smaller than the sums so far only goes into their radii. */
#define NEGLIGIBLE_RATIO 0x1p-136

/* Term l of row i is left[l STRIP + i], and of column j it is right[j pitch + l]. */
typedef struct {
    const double *left, *right;
    int64_t pitch;
    int depth;
} panels;

/* A tile here is the part of a patch whose sums fit in the registers. Each shallow sum takes two of them. */
enum { TILE_VECTORS = 2, TILE_ROWS = TILE_VECTORS * VECTOR_REALS, TILE_COLUMNS = VECTOR_REGISTERS / 8 };

// NOLINTBEGIN(bugprone-macro-parentheses): it declares j and v
#define EACH_IN_TILE(j, v, vectors, columns)                                                                           \
    UNROLLED for (int j = 0; j < (columns); j++) UNROLLED for (int v = 0; v < (vectors); v++)
// NOLINTEND(bugprone-macro-parentheses)

/* Adds terms to shallow sums (lemma 8). term[0] of each sum includes its anchor. */
RBL_INLINE void add_shallow_tile(patch *restrict sums, panels terms, int row, int column) {
    vector high[TILE_COLUMNS][TILE_VECTORS], low[TILE_COLUMNS][TILE_VECTORS];
    EACH_IN_TILE (j, v, TILE_VECTORS, TILE_COLUMNS) {
        high[j][v] = vector_load(&sums->term[0][(column + j) * STRIP + row + v * VECTOR_REALS]);
        low[j][v] = vector_load(&sums->term[1][(column + j) * STRIP + row + v * VECTOR_REALS]);
    }
#pragma GCC unroll 2
    for (int l = 0; l < terms.depth; l++)
        EACH_IN_TILE (j, v, TILE_VECTORS, TILE_COLUMNS) {
            const vector a = vector_load(terms.left + l * STRIP + row + v * VECTOR_REALS);
            const vector b = vector_broadcast(terms.right[(column + j) * terms.pitch + l]);
            const vector old = high[j][v];
            high[j][v] = vector_fma(a, b, old);
            low[j][v] += vector_fma(a, b, old - high[j][v]);
        }
    EACH_IN_TILE (j, v, TILE_VECTORS, TILE_COLUMNS) {
        const vector raised = high[j][v] + low[j][v];
        vector_store(&sums->term[0][(column + j) * STRIP + row + v * VECTOR_REALS], raised);
        vector_store(&sums->term[1][(column + j) * STRIP + row + v * VECTOR_REALS], low[j][v] - (raised - high[j][v]));
    }
}

/* Whether the mask has a lane in the given rows and columns of a patch. */
RBL_INLINE bool has_lanes(uint64_t lanes, int row, int column, int rows, int columns) {
    const uint64_t in_each_column = ((UINT64_C(1) << rows) - 1) * FIRST_ROW;
    return lanes >> (column * STRIP + row) & in_each_column >> (PATCH_COLUMNS - columns) * STRIP;
}

static void add_shallow(patch *restrict sums, panels terms, uint64_t lanes) {
    for (int column = 0; column < PATCH_COLUMNS; column += TILE_COLUMNS)
        for (int row = 0; row < STRIP; row += TILE_ROWS)
            if (has_lanes(lanes, row, column, TILE_ROWS, TILE_COLUMNS))
                add_shallow_tile(sums, terms, row, column);
}

/* For each lane, the sum of the sizes of its terms. */
RBL_INLINE void sum_sizes(panels terms, double *restrict sizes) {
    for (int row = 0; row < STRIP; row += TILE_ROWS) {
        vector sum[PATCH_COLUMNS][TILE_VECTORS] = {0};
        for (int l = 0; l < terms.depth; l++)
            EACH_IN_TILE (j, v, TILE_VECTORS, PATCH_COLUMNS)
                sum[j][v] = vector_fma(vector_magnitude(vector_load(terms.left + l * STRIP + row + v * VECTOR_REALS)),
                                       vector_magnitude(vector_broadcast(terms.right[j * terms.pitch + l])), sum[j][v]);
        EACH_IN_TILE (j, v, TILE_VECTORS, PATCH_COLUMNS)
            vector_store(&sizes[j * STRIP + row + v * VECTOR_REALS], sum[j][v]);
    }
}

/* A sum in three words, of which the first two start at anchors. */
typedef struct {
    vector high, middle, low;
    lane_numbers any_low; /* nonzero, apart from the sign, if anything but zero was added to `low` */
} deep_sum;

/* Some additions are written as fmas, since AMD's Zen has separate units for the two. For that reason `low` holds twice
   its value. */
RBL_INLINE void add_deep_term(deep_sum *sum, vector a, vector b) {
    const vector product = a * b, error = vector_fma(a, b, -product);
    const vector high = vector_fma(a, b, sum->high), minus_taken = sum->high - high;
    const vector middle = sum->middle + vector_fma(a, b, minus_taken);
    const vector last = ((product + minus_taken) - (middle - sum->middle)) + error;
    *sum = (deep_sum){high, middle, vector_fma(last, vector_broadcast(2), sum->low), sum->any_low | (lane_numbers)last};
}

enum { DEEP_COLUMNS = VECTOR_REGISTERS / 8 };

/* Computes the deep sums (lemma 9) of a chunk, for one vector of rows in DEEP_COLUMNS columns. */
RBL_INLINE void sum_deep_tile(patch *restrict chunk, panels terms, const double *sizes, int row, int column) {
    deep_sum sums[DEEP_COLUMNS];
    vector anchors[DEEP_COLUMNS];
    UNROLLED
    for (int j = 0; j < DEEP_COLUMNS; j++) {
        const vector size = vector_load(&sizes[(column + j) * STRIP + row]) + LEAST_ANCHOR;
        anchors[j] = 8 * (vector)((lane_numbers)size & INT64_C(0x7FF) << 52);
        sums[j] = (deep_sum){anchors[j], anchors[j] * MIDDLE_ANCHOR_RATIO, {0}, {0}};
    }
    for (int l = 0; l < terms.depth; l++)
        UNROLLED
    for (int j = 0; j < DEEP_COLUMNS; j++)
        add_deep_term(&sums[j], vector_load(terms.left + l * STRIP + row),
                      vector_broadcast(terms.right[(column + j) * terms.pitch + l]));
    UNROLLED
    for (int j = 0; j < DEEP_COLUMNS; j++) {
        const int lane = (column + j) * STRIP + row;
        const lane_numbers is_inexact = (sums[j].any_low & INT64_MAX) != 0;
        vector_store(&chunk->term[0][lane], sums[j].high - anchors[j]);
        vector_store(&chunk->term[1][lane], sums[j].middle - anchors[j] * MIDDLE_ANCHOR_RATIO);
        vector_store(&chunk->term[2][lane], sums[j].low / 2);
        vector_store(&chunk->radius[lane],
                     (vector)((lane_numbers)(anchors[j] * DEEP_ERROR_RATIO + RBL_UNDERFLOW_LOSS) & is_inexact));
    }
}

/* Adds at most a chunk of terms, and adds `loss` to each radius to cover their underflow. If the terms are negligible
   beside every sum so far, only their sizes are added, to the radii. */
static void add_deep(patch *restrict sums, panels terms, uint64_t lanes, double loss) {
    _Alignas(64) double sizes[PATCH];
    sum_sizes(terms, sizes);
    int64_t significant = 0;
    EACH_OF (lane, PATCH)
        significant += !(sizes[lane] <= NEGLIGIBLE_RATIO * fabs(sums->term[0][lane]));
    if (!significant) {
        EACH_OF (lane, PATCH)
            sums->radius[lane] += sizes[lane] + loss;
        return;
    }
    patch chunk;
    if (~lanes)
        memset(&chunk, 0, sizeof chunk);
    for (int column = 0; column < PATCH_COLUMNS; column += DEEP_COLUMNS)
        for (int row = 0; row < STRIP; row += VECTOR_REALS)
            if (has_lanes(lanes, row, column, VECTOR_REALS, DEEP_COLUMNS))
                sum_deep_tile(&chunk, terms, sizes, row, column);
    EACH_OF (lane, PATCH) {
        rbl_ball ball = ball_at(sums, lane), more = ball_at(&chunk, lane);
        more.radius += loss;
        rbl_merge_balls(&ball, &more);
        set_ball(sums, lane, ball);
    }
}

/* Adds terms to the balls without anchors. This takes three times as long as add_deep, but the words of a ball can lie
   any distance apart, so it stays exact on sums such as 1 + 2^-500. */
static void add_to_balls(patch *restrict sums, panels terms, uint64_t lanes) {
    for (int j = 0; j < PATCH_COLUMNS; j++) {
        const int rows = (int)rbl_round_up(rbl_bit_length(lanes >> j * STRIP & FIRST_COLUMN), VECTOR_REALS);
        for (int l = 0; l < terms.depth; l++)
            EACH_OF (row, rows) {
                rbl_ball ball = ball_at(sums, j * STRIP + row);
                rbl_ball_add_product(&ball, terms.left[l * STRIP + row], terms.right[j * terms.pitch + l]);
                set_ball(sums, j * STRIP + row, ball);
            }
    }
}

#endif
