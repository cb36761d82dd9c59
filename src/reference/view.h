/* An operand in any of the BLAS's storage schemes, read as the whole matrix that it stands for. */
#ifndef REFERENCE_VIEW_H
#define REFERENCE_VIEW_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { STORED_FULL, STORED_BAND, STORED_PACKED } view_storage;
typedef enum { OUTSIDE_ZERO, OUTSIDE_MIRRORED, OUTSIDE_CONJUGATED } view_structure;

/* All but the last two fields describe the matrix as stored. A vector is one column. Strides count elements. */
typedef struct {
    const char *name;
    const void *data;
    bool binary32, unit_diagonal;
    int parts;
    view_storage storage;
    view_structure structure;
    int64_t rows, cols, start, row_stride, ld;
    int64_t below, above; /* how many diagonals are stored on each side of the main one */
    bool transposed, conjugate;
} matrix_view;

static inline int64_t view_rows(const matrix_view *v) {
    return v->transposed ? v->cols : v->rows;
}

static inline int64_t view_cols(const matrix_view *v) {
    return v->transposed ? v->rows : v->cols;
}

static inline matrix_view transpose_of(matrix_view v) {
    v.transposed = !v.transposed;
    return v;
}

static inline bool view_stores(const matrix_view *v, int64_t i, int64_t j) {
    return i - j <= v->below && j - i <= v->above;
}

static inline bool view_is_dense(const matrix_view *v) {
    return v->below >= v->rows && v->above >= v->cols;
}

/* The place of a stored entry's real part, in real numbers. */
static inline int64_t view_place(const matrix_view *v, int64_t i, int64_t j) {
    if (v->storage == STORED_PACKED)
        return (i + (v->below == 0 ? j * (j + 1) / 2 : j * (2 * v->rows - j - 1) / 2)) * v->parts;
    return (v->start + i * v->row_stride + j * v->ld + (v->storage == STORED_BAND ? v->above - j : 0)) * v->parts;
}

static inline double view_number(const matrix_view *v, int64_t place) {
    return v->binary32 ? ((const float *)v->data)[place] : ((const double *)v->data)[place];
}

/* `data` is the view's own, for writing. */
static inline void view_store(const matrix_view *v, void *data, int64_t place, double x) {
    if (v->binary32)
        ((float *)data)[place] = (float)x;
    else
        ((double *)data)[place] = x;
}

/* Reads one entry into x, as (re, im). It must lie in the stored band or triangle, or in the mirror image of that. */
static inline void view_entry(const matrix_view *v, int64_t row, int64_t col, double x[2]) {
    const bool mirrored = !(v->transposed ? view_stores(v, col, row) : view_stores(v, row, col));
    const int64_t i = v->transposed != mirrored ? col : row, j = v->transposed != mirrored ? row : col;
    const bool hermitian = v->structure == OUTSIDE_CONJUGATED, unit = i == j && v->unit_diagonal;
    const int64_t place = view_place(v, i, j);
    x[0] = unit ? 1 : view_number(v, place);
    x[1] = 0;
    if (v->parts == 2 && !unit && !(i == j && hermitian))
        x[1] = v->conjugate != (mirrored && hermitian) ? -view_number(v, place + 1) : view_number(v, place + 1);
}

/* Narrows [first, end) to the columns where one row has entries. */
static inline void narrow_to_row(const matrix_view *v, int64_t row, int64_t *first, int64_t *end) {
    int64_t before = v->transposed ? v->above : v->below, after = v->transposed ? v->below : v->above;
    if (v->structure != OUTSIDE_ZERO)
        before = after = before + after;
    if (*first < row - before)
        *first = row - before;
    if (*end > row + after + 1)
        *end = row + after + 1;
    if (*end > view_cols(v))
        *end = view_cols(v);
}

#endif
