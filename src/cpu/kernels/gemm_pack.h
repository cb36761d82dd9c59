/* Packing: copying blocks of the operands into the panels that the micro-kernel reads. Both operands are handled as
   rows by terms: a as it is, and b transposed. Signs, conjugates and structure are all applied here. */
#ifndef RBL_CPU_KERNELS_GEMM_PACK_H
#define RBL_CPU_KERNELS_GEMM_PACK_H

#include "arith/ranges.h"
#include "cpu/kernels/gemm_tile.h"

/* This many terms are copied side by side, so that both the reads and the writes form few streams. */
enum { TERMS_AT_ONCE = 8 };

/* A block in which either the rows or the terms are contiguous. */
typedef struct {
    const element *data;
    int64_t ld, rows, terms;
    bool terms_contiguous, conjugated;
    bool is_callers_data; /* the data is the caller's, and not a copy that the next panel overwrites */
} dense_block;

typedef struct {
    const scaling_plan *plan;
    real *reals;
    int64_t pitch;   /* from one panel to the next */
    b_panel *panels; /* null for a */
    bool in_place;   /* b may be read where it is */
    element *spare;  /* room for one dense panel, and a vector more */
} packing;

/* The reals that a packed column of b takes. It is an odd number of cache lines, so that neighbouring columns fall in
   different cache sets. */
RBL_INLINE int64_t padded_steps(int64_t terms) {
    return (rbl_pieces(terms * PARTS, LINE_REALS) | 1) * LINE_REALS;
}

RBL_INLINE void gather_rows(const real *from, int64_t ld, int64_t rows, int64_t terms, vector re_sign, vector im_sign,
                            real *to) {
    for (int64_t l = 0; l < terms; l++, from += ld, to += PARTS * TILE_ROWS)
        for (int64_t i = 0; i < rows; i += VECTOR_REALS) {
            const int64_t left = (rows - i) * PARTS;
            const vector x = vector_load_upto(from + i * PARTS, left);
            if (RBL_COMPLEX) {
                const vector y = vector_load_upto(from + i * PARTS + VECTOR_REALS, left - VECTOR_REALS);
                vector_store(to + i, vector_even_lanes(x, y));
                vector_store(to + i + TILE_ROWS, vector_odd_lanes(x, y) * im_sign);
            } else {
                vector_store(to + i, x * re_sign);
            }
        }
}

RBL_INLINE void transpose_square(const real *from, int64_t ld, int64_t rows, int64_t steps, vector signs, real *to) {
    vector square[VECTOR_REALS];
    UNROLLED for (int i = 0; i < VECTOR_REALS; i++) square[i] =
        i < rows ? vector_load_upto(from + i * ld, steps) * signs : (vector){0};
    vector_transpose(square);
    UNROLLED for (int l = 0; l < VECTOR_REALS; l++) if (l < steps) vector_store(to + l * TILE_ROWS, square[l]);
}

/* In real types the sign of alpha is applied to a, so that b can be read in place. */
static void pack_a(const packing *to, int64_t panel, const dense_block *x) {
    const real re_sign = !RBL_COMPLEX && to->plan->turns ? -1 : 1, im_sign = x->conjugated ? -1 : 1;
    const int64_t ld = x->ld * PARTS, rows = x->rows, terms = x->terms, pitch = to->pitch;
    real *const first = to->reals + panel * pitch;
    if (x->terms_contiguous) {
        const vector signs = vector_of_pairs(re_sign, RBL_COMPLEX ? im_sign : re_sign);
        for (int64_t i = 0; i < rows; i += VECTOR_REALS) {
            const real *from = (const real *)x->data + i * ld;
            real *place = first + i / TILE_ROWS * pitch + i % TILE_ROWS;
            int64_t l = 0;
            for (; l + VECTOR_REALS <= terms * PARTS && i + VECTOR_REALS <= rows; l += VECTOR_REALS)
                transpose_square(from + l, ld, VECTOR_REALS, VECTOR_REALS, signs, place + l * TILE_ROWS);
            for (; l < terms * PARTS; l += VECTOR_REALS)
                transpose_square(from + l, ld, rows - i, terms * PARTS - l, signs, place + l * TILE_ROWS);
        }
        return;
    }
    const vector re_signs = vector_broadcast(re_sign), im_signs = vector_broadcast(im_sign);
    for (int64_t l = 0; l < terms; l += TERMS_AT_ONCE) {
        const real *from = (const real *)x->data + l * ld;
        real *place = first + l * PARTS * TILE_ROWS;
        const int64_t count = rbl_min(TERMS_AT_ONCE, terms - l);
        int64_t i = 0;
        for (; i + TILE_ROWS <= rows; i += TILE_ROWS, place += pitch)
            gather_rows(from + i * PARTS, ld, TILE_ROWS, count, re_signs, im_signs, place);
        if (i < rows)
            gather_rows(from + i * PARTS, ld, rows - i, count, re_signs, im_signs, place);
    }
}

/* Conjugation and multiplication by a power of i, for the complex numbers in a vector: perhaps a swap of the parts, and
   then a sign for each. */
typedef struct {
    bool swaps;
    vector signs;
} pair_map;

RBL_INLINE pair_map map_of(bool conjugated, int turns) {
    const element signs = turned(conjugated_if(conjugated, make_element(1, 1)), turns);
    return (pair_map){turns % 2, vector_of_pairs(real_part(signs), imaginary_part(signs))};
}

RBL_INLINE vector mapped(pair_map map, vector x) {
    return RBL_COMPLEX ? (map.swaps ? vector_swap_pairs(x) : x) * map.signs : x;
}

/* Packs a b whose columns have contiguous terms, and keeps them so. A short panel repeats its last column. */
RBL_INLINE void pack_b_columns(const packing *to, int64_t panel, dense_block x, pair_map map, int64_t width) {
    const int64_t steps = x.terms * PARTS, stride = padded_steps(x.terms);
    for (int64_t first = 0; first < x.rows; first += width, panel++) {
        real *place = to->reals + panel * to->pitch;
        to->panels[panel] = (b_panel){(element *)place, 1, stride / PARTS};
        for (int64_t j = first; j < first + width; j++, place += stride) {
            const real *from = (const real *)(x.data + rbl_min(j, x.rows - 1) * x.ld);
            for (int64_t l = 0; l < steps; l += VECTOR_REALS)
                vector_store(place + l, mapped(map, vector_load_upto(from + l, steps - l)));
        }
    }
}

/* Packs a b whose terms have contiguous columns, and keeps them so. A store may run over into the next term, or into
   the gap after the panel. */
RBL_INLINE void pack_b_terms(const packing *to, int64_t panel, dense_block x, pair_map map, int64_t width) {
    const int64_t pitch = to->pitch, reals = width * PARTS;
    real *const first = to->reals + panel * pitch;
    for (int64_t j = 0; j < x.rows; j += width, panel++)
        to->panels[panel] = (b_panel){(element *)(to->reals + panel * pitch), width, 1};
    for (int64_t start = 0; start < x.terms; start += TERMS_AT_ONCE) {
        const int64_t end = rbl_min(x.terms, start + TERMS_AT_ONCE);
        real *place = first;
        for (int64_t j = 0; j < x.rows; j += width, place += pitch)
            for (int64_t l = start; l < end; l++)
                for (int64_t at = 0; at < reals; at += VECTOR_REALS) {
                    const real *from = (const real *)(x.data + j + l * x.ld) + at;
                    vector_store(place + l * reals + at,
                                 mapped(map, vector_load_upto(from, (x.rows - j) * PARTS - at)));
                }
    }
}

static inline void pack_b(const packing *to, int64_t panel, const dense_block *block) {
    dense_block x = *block;
    const int64_t step = x.terms_contiguous ? 1 : x.ld, stride = x.terms_contiguous ? x.ld : 1;
    const int64_t width = panel_width(to->plan);
    const bool unchanged = !RBL_COMPLEX || (!x.conjugated && to->plan->turns == 0);
    for (; to->in_place && unchanged && x.is_callers_data && x.rows >= width; x.rows -= width, x.data += width * stride)
        to->panels[panel++] = (b_panel){x.data, step, stride};
    if (x.rows == 0)
        return;
    const pair_map map = map_of(x.conjugated, to->plan->turns);
    if (x.terms_contiguous)
        pack_b_columns(to, panel, x, map, width);
    else if (width == TILE_COLUMNS)
        pack_b_terms(to, panel, x, map, TILE_COLUMNS);
    else
        pack_b_terms(to, panel, x, map, TILE_COLUMNS / PARTS);
}

/* A block that lies on one side of the diagonal. Its data is null if it is zero. */
RBL_INLINE dense_block block_beside_diagonal(const rbl_matrix *x, const element *data, rbl_range rows,
                                             rbl_range terms) {
    const int64_t i = x->transposed ? terms.begin : rows.begin, j = x->transposed ? rows.begin : terms.begin;
    const bool mirrored = !rbl_is_stored(x, i, j);
    const element *start = data + (mirrored ? j + i * x->ld : i + j * x->ld);
    return (dense_block){mirrored && x->structure == RBL_ZEROS ? NULL : start,
                         x->ld,
                         rbl_length(rows),
                         rbl_length(terms),
                         x->transposed != mirrored,
                         x->conjugated != (mirrored && x->structure == RBL_HERMITIAN),
                         true};
}

/* Copies some rows of column j, all on one side of the diagonal. This writes up to a vector past them. */
RBL_INLINE void expand_entries(const rbl_matrix *x, const element *data, bool stored, rbl_range rows, int64_t j,
                               element *restrict column) {
    const int64_t end = rows.end * PARTS;
    if (stored || x->structure == RBL_ZEROS) {
        for (int64_t at = rows.begin * PARTS; at < end; at += VECTOR_REALS)
            vector_store((real *)column + at,
                         vector_load_upto((const real *)(data + j * x->ld) + at, stored ? end - at : 0));
        return;
    }
    for (int64_t i = rows.begin; i < rows.end; i++)
        column[i] = conjugated_if(x->structure == RBL_HERMITIAN, data[j + i * x->ld]);
}

/* A dense copy of a panel that the diagonal crosses, laid out as x is. Zeros that no tile reads are left out. */
static dense_block expand_panel(const rbl_matrix *x, const element *data, rbl_range rows, rbl_range terms,
                                element *restrict to) {
    const rbl_range read = overlap(terms, rbl_nonzero_columns(x, rows, terms.end));
    const rbl_range down = x->transposed ? read : rows, across = x->transposed ? rows : read;
    const int64_t ld = x->transposed ? rbl_length(terms) : rbl_length(rows);
    const int64_t top = x->transposed ? terms.begin : rows.begin, left = x->transposed ? rows.begin : terms.begin;
    const bool hermitian = x->structure == RBL_HERMITIAN, is_upper = x->below == 0;
    for (int64_t j = across.begin; j < across.end; j++) {
        element *column = to + (j - left) * ld - top;
        const bool has_diagonal = j >= down.begin && j < down.end, skips = has_diagonal && x->unit_diagonal;
        const int64_t cut = rbl_max(down.begin, rbl_min(down.end, j + (is_upper && !skips)));
        expand_entries(x, data, is_upper, (rbl_range){down.begin, cut}, j, column);
        expand_entries(x, data, !is_upper, (rbl_range){cut + skips, down.end}, j, column);
        if (has_diagonal && (x->unit_diagonal || hermitian)) /* NOLINTNEXTLINE(*.NullDereference): `to` is scratch */
            column[j] = make_element(x->unit_diagonal ? 1 : real_part(column[j]), 0);
    }
    return (dense_block){to, ld, rbl_length(rows), read.end - terms.begin, x->transposed, x->conjugated, false};
}

/* Packs the given rows and terms of x into panels of `width` rows. */
RBL_INLINE void pack(const packing *to, const rbl_matrix *x, const element *data, rbl_range rows, rbl_range terms,
                     int64_t width) {
    void (*const pack_dense)(const packing *, int64_t, const dense_block *) = to->panels ? pack_b : pack_a;
    if (rbl_is_dense(x)) {
        const dense_block block = block_beside_diagonal(x, data, rows, terms);
        pack_dense(to, 0, &block);
        return;
    }
    for (rbl_range part = {rows.begin, 0}; part.begin < rows.end; part.begin = part.end) {
        const int64_t before = part.begin + (terms.begin - part.begin) / width * width;
        const bool crossed = part.begin < terms.end && before <= part.begin && rows.end > terms.begin;
        part.end = rbl_min(rows.end, crossed ? part.begin + width : before > part.begin ? before : rows.end);
        const dense_block block =
            crossed ? expand_panel(x, data, part, terms, to->spare) : block_beside_diagonal(x, data, part, terms);
        if (block.data)
            pack_dense(to, (part.begin - rows.begin) / width, &block);
    }
}

#endif
