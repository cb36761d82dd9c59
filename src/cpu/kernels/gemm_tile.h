/* The micro-kernel, which keeps the sums of one tile of c in registers.
   A complex term is two real steps, (re a) b and then (im a) (i b), and a complex column of sums is two real ones: its
   real and its imaginary part. The third-sum pass has only the real part, and so takes twice as many columns. */
#ifndef RBL_CPU_KERNELS_GEMM_TILE_H
#define RBL_CPU_KERNELS_GEMM_TILE_H

#include "arith/order/gemm.h"
#include "cpu/simd/shuffle.h"

enum {
    TILE_VECTORS = 3,
    TILE_ROWS = TILE_VECTORS * VECTOR_REALS,
    TILE_COLUMNS = VECTOR_REGISTERS / 4, /* a complex column counts as two */
    TILE_REALS = TILE_ROWS * TILE_COLUMNS
};

/* Column j of a panel of b has its term l at l * step + j * stride. */
typedef struct {
    const element *data;
    int64_t step, stride;
} b_panel;

RBL_INLINE int parts_summed(const scaling_plan *plan) {
    return RBL_COMPLEX && plan->pass != RBL_THIRD_SUM_PASS ? 2 : 1;
}

RBL_INLINE int64_t panel_width(const scaling_plan *plan) {
    return parts_summed(plan) == 2 ? TILE_COLUMNS / 2 : TILE_COLUMNS;
}

/* The scaling for sums that go straight from the registers to c. That needs a real or imaginary alpha, and a real
   beta. */
typedef struct {
    real along, beta;
    real zero; /* settled(0), so adding it to a sum does what settled() does */
    int64_t ld;
    bool reads_c;
    bool refuses_nan;
} plain_scaling;

/* The micro-kernel's arguments: some terms to add to the chains of a tile's first `rows` rows. */
typedef struct {
    int64_t rows, terms;
    int parts; /* how many parts of each entry are summed */
    const real *a;
    int64_t a_step; /* from each real column to the next */
    b_panel b;
    const real *from;
    real *to;
    const void *prefetch[2]; /* two streams that the loop prefetches as it goes */
    element *c;              /* if not null, the sums go there and not to `to` */
    const plain_scaling *scaling;
} chain_terms;

enum { TERMS_UNROLLED = 4 / PARTS };

typedef vector tile_sums[TILE_COLUMNS][TILE_VECTORS];

/* Keeps the compiler from computing each address of b from the one before, which would cost an instruction each. */
RBL_INLINE int64_t opaque_offset(int64_t offset) {
    __asm__("" : "+r"(offset));
    return offset;
}

RBL_INLINE void take_term(int vectors, int parts, const real *a, int64_t a_step, const char *b,
                          const int64_t offsets[5], tile_sums sums) {
    UNROLLED for (int step = 0; step < PARTS; step++) {
        vector column[TILE_VECTORS];
        UNROLLED for (int v = 0; v < vectors; v++) column[v] = vector_load(a + step * a_step + v * VECTOR_REALS);
        UNROLLED for (int sum = 0; sum < TILE_COLUMNS; sum++) {
            const int j = sum / parts, part = sum % parts;
            const real *entry = (const real *)((j < 4 ? b : b + offsets[4]) + offsets[j % 4]);
            const vector factor = vector_broadcast(entry[part ^ step]);
            UNROLLED for (int v = 0; v < vectors; v++) sums[sum][v] =
                vector_accumulated(step > part, column[v], factor, sums[sum][v]);
        }
        if (RBL_COMPLEX)
            __asm__("" : "+r"(b)); /* forces b's parts to be loaded again, since no register is free to keep them */
    }
}

/* Tests the total of all sums, so infinities of opposite signs also give true. */
RBL_INLINE bool may_hold_nan(int vectors, tile_sums sums) {
    vector all = {0};
    UNROLLED for (int j = 0; j < TILE_COLUMNS; j++) {
        vector column = sums[j][0];
        UNROLLED for (int v = 1; v < vectors; v++) column += sums[j][v];
        all += column;
    }
    return vector_any(all != all); // NOLINT(misc-redundant-expression)
}

/* Does scaled_result for every entry of the tile, and stores it in c. */
RBL_INLINE void store_sums(int vectors, bool reads_c, const chain_terms *run, tile_sums sums) {
    const vector along = vector_broadcast(run->scaling->along), beta = vector_broadcast(run->scaling->beta);
    const vector zero = vector_broadcast(run->scaling->zero);
    const int64_t ld = run->scaling->ld * PARTS, reals = run->rows * PARTS;
    real *c = (real *)run->c;
    UNROLLED for (int j = 0; j < TILE_COLUMNS; j += PARTS, c += ld) {
        UNROLLED for (int v = 0; v < vectors * PARTS; v++) {
            const vector re = sums[j][v / PARTS], im = sums[j + PARTS - 1][v / PARTS];
            const vector sum = (!RBL_COMPLEX ? re : v % 2 ? vector_zip_high(re, im) : vector_zip(re, im)) + zero;
            const int64_t at = v * VECTOR_REALS, left = v / PARTS < vectors - 1 ? VECTOR_REALS : reals - at;
            if (reads_c)
                vector_store_upto(c + at, vector_fma(along, sum, beta * vector_load_upto(c + at, left)), left);
            else
                vector_store_upto(c + at, along * sum, left);
        }
    }
}

RBL_INLINE bool extend_vectors(int vectors, int parts, const chain_terms *run) {
    tile_sums sums;
    UNROLLED for (int j = 0; j < TILE_COLUMNS; j++) {
        UNROLLED for (int v = 0; v < vectors; v++) sums[j][v] =
            vector_load(run->from + j * TILE_ROWS + v * VECTOR_REALS);
    }
    const real *a = run->a;
    const element *b = run->b.data;
    const int64_t a_step = run->a_step, stride = run->b.stride * (int64_t)sizeof(element);
    const int64_t offsets[5] = {0, stride, opaque_offset(2 * stride), opaque_offset(3 * stride),
                                opaque_offset(4 * stride)};
    int64_t l = 0;
    for (; l + TERMS_UNROLLED <= run->terms; l += TERMS_UNROLLED) {
        __builtin_prefetch((const element *)run->prefetch[0] + l, 0, 2);
        __builtin_prefetch((const double *)run->prefetch[1] + l * PARTS, 0, 2);
        UNROLLED for (int term = 0; term < TERMS_UNROLLED; term++, a += PARTS * a_step, b += run->b.step)
            take_term(vectors, parts, a, a_step, (const char *)b, offsets, sums);
    }
#pragma GCC unroll 1
    for (; l < run->terms; l++, a += PARTS * a_step, b += run->b.step)
        take_term(vectors, parts, a, a_step, (const char *)b, offsets, sums);
    if (parts == PARTS && run->c && !(run->scaling->refuses_nan && may_hold_nan(vectors, sums))) {
        if (run->scaling->reads_c)
            store_sums(vectors, true, run, sums);
        else
            store_sums(vectors, false, run, sums);
        return true;
    }
    real *to = run->to;
    UNROLLED for (int j = 0; j < TILE_COLUMNS; j++) {
        UNROLLED for (int v = 0; v < vectors; v++) vector_store(to + j * TILE_ROWS + v * VECTOR_REALS, sums[j][v]);
    }
    return false;
}

RBL_INLINE bool extend_parts(int parts, const chain_terms *run) {
    if (run->rows > 2 * VECTOR_REALS)
        return extend_vectors(3, parts, run);
    return run->rows > VECTOR_REALS ? extend_vectors(2, parts, run) : extend_vectors(1, parts, run);
}

/* The micro-kernel. Returns whether it stored the sums in c. If it were inlined, the sums would spill from the
   registers. */
static __attribute__((noinline)) bool extend_chains(const chain_terms *run) {
    return RBL_COMPLEX && run->parts == 2 ? extend_parts(2, run) : extend_parts(1, run);
}

#endif
