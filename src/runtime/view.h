/* Views of operands. They say where each entry lives, and hold no arithmetic. Offsets count elements. */
#ifndef RBL_RUNTIME_VIEW_H
#define RBL_RUNTIME_VIEW_H

#include "runtime/inline.h"

#include <roundblas/types.h>

RBL_INLINE bool rbl_is_complex(rbl_type type) {
    return type == RBL_TYPE_C || type == RBL_TYPE_Z;
}

RBL_INLINE int64_t rbl_real_size(rbl_type type) {
    return type == RBL_TYPE_S || type == RBL_TYPE_C ? 4 : 8;
}

RBL_INLINE rbl_type rbl_real_type(rbl_type type) {
    return rbl_real_size(type) == 4 ? RBL_TYPE_S : RBL_TYPE_D;
}

/* How many real numbers an entry has. */
RBL_INLINE int rbl_part_count(rbl_type type) {
    return rbl_is_complex(type) ? 2 : 1;
}

RBL_INLINE int64_t rbl_element_size(rbl_type type) {
    return rbl_real_size(type) * rbl_part_count(type);
}

/* The memory of an operand, or of each member of a batch. */
typedef struct {
    void *data;
    int64_t member_stride;
    bool is_list;   /* data points to one pointer for each member */
    int64_t offset; /* from a member's start to the view's first entry */
} rbl_storage;

RBL_INLINE void *rbl_member(const rbl_storage *storage, int64_t member, int64_t element_size) {
    char *start = storage->is_list ? ((char *const *)storage->data)[member]
                                   : (char *)storage->data + member * storage->member_stride * element_size;
    return start + storage->offset * element_size;
}

/* Drops the first `count` members of a batch. */
RBL_INLINE void rbl_skip_members(rbl_storage *storage, int64_t count) {
    if (storage->is_list)
        storage->data = (void **)storage->data + count;
    else
        storage->offset += count * storage->member_stride;
}

/* Entry i is at i * increment, which may be negative or zero. */
typedef struct {
    rbl_storage storage;
    int64_t increment;
} rbl_vector;

/* A matrix at any strides: entry (i, j) is i * row_step + j * column_step entries from a member's first. A step of zero
   repeats one row or column for all. A view with no data stands for an operand that is absent. */
typedef struct {
    rbl_storage storage;
    int64_t row_step, column_step;
    bool is_real; /* the entries are real, even in a complex routine */
    bool conjugated;
    int column_growth; /* of the column step, from each column to the next: 1 if packed upper, -1 if packed lower */
} rbl_view;

RBL_INLINE rbl_view rbl_view_at(const void *first, int64_t row_step, int64_t column_step) {
    const rbl_view view = {{(void *)first, 0, false, 0}, row_step, column_step, false, false, 0};
    return view;
}

/* Entry (i, j) of a view of one member, in any storage but packed. */
RBL_INLINE void *rbl_entry_at(const rbl_view *view, int64_t element_size, int64_t i, int64_t j) {
    return (char *)view->storage.data +
           (view->storage.offset + i * view->row_step + j * view->column_step) * element_size;
}

RBL_INLINE rbl_view rbl_transposed_view(rbl_view view) {
    const int64_t row_step = view.row_step;
    view.row_step = view.column_step;
    view.column_step = row_step;
    return view;
}

/* How the entries outside the stored band are defined. */
typedef enum { RBL_ZEROS, RBL_SYMMETRIC, RBL_HERMITIAN } rbl_structure;

/* The bandwidth of a dense matrix. It is wider than any matrix, but adding an index to it cannot overflow. */
#define RBL_NO_BAND (INT64_MAX / 4)

/* A matrix as the BLAS stores it, with contiguous columns. All but the last two fields describe the matrix as stored,
   before op(). */
typedef struct {
    rbl_storage storage;
    int64_t ld;
    int64_t ld_growth;    /* from each column to the next: 1 if packed upper, -1 if packed lower */
    int64_t below, above; /* entry (i, j) is stored if -above <= i - j <= below */
    rbl_structure structure;
    bool unit_diagonal;
    bool transposed, conjugated;
} rbl_matrix;

RBL_INLINE rbl_matrix rbl_dense_matrix(rbl_storage storage, int64_t ld, rbl_op op) {
    const rbl_matrix matrix = {storage,       ld, 0, RBL_NO_BAND, RBL_NO_BAND, RBL_ZEROS, false, op != RBL_OP_N,
                               op == RBL_OP_C};
    return matrix;
}

RBL_INLINE int64_t rbl_stored_offset(const rbl_matrix *matrix, int64_t i, int64_t j) {
    return i + j * matrix->ld + (matrix->ld_growth ? matrix->ld_growth * (j * (j - 1) / 2) : 0);
}

RBL_INLINE bool rbl_is_stored(const rbl_matrix *matrix, int64_t i, int64_t j) {
    return i - j <= matrix->below && j - i <= matrix->above;
}

RBL_INLINE bool rbl_is_dense(const rbl_matrix *matrix) {
    return matrix->below == RBL_NO_BAND && matrix->above == RBL_NO_BAND;
}

/* The half-open range of indices from `begin` to `end`. */
typedef struct {
    int64_t begin, end;
} rbl_range;

RBL_INLINE int64_t rbl_length(rbl_range range) {
    return range.end - range.begin;
}

/* The `size` indices from `begin` on, or fewer if they would pass `end`. */
RBL_INLINE rbl_range rbl_piece_at(int64_t begin, int64_t size, int64_t end) {
    const rbl_range piece = {begin, rbl_min(begin + size, end)};
    return piece;
}

/* Which of a column's `rows` rows are stored. */
RBL_INLINE rbl_range rbl_stored_rows(const rbl_matrix *matrix, int64_t column, int64_t rows) {
    const rbl_range range = {rbl_max(0, column - matrix->above), rbl_min(rows, column + matrix->below + 1)};
    return range;
}

/* The entries that an entrywise formula visits: in each member, those with -above <= i - j <= below. */
typedef struct {
    int64_t rows, cols, members, below, above;
} rbl_domain;

RBL_INLINE rbl_domain rbl_whole_domain(int64_t rows, int64_t cols, int64_t members) {
    const rbl_domain domain = {rows, cols, members, RBL_NO_BAND, RBL_NO_BAND};
    return domain;
}

RBL_INLINE rbl_range rbl_rows_in_domain(const rbl_domain *domain, int64_t column) {
    const rbl_range range = {rbl_max(0, column - domain->above), rbl_min(domain->rows, column + domain->below + 1)};
    return range;
}

RBL_INLINE void rbl_keep_triangle(rbl_matrix *matrix, rbl_fill uplo, rbl_structure structure) {
    *(uplo == RBL_FILL_LOWER ? &matrix->above : &matrix->below) = 0;
    matrix->structure = structure;
}

RBL_INLINE rbl_matrix rbl_transpose(rbl_matrix matrix) {
    matrix.transposed = !matrix.transposed;
    return matrix;
}

/* The columns of op(matrix) in which the given rows are not all zero by structure. */
RBL_INLINE rbl_range rbl_nonzero_columns(const rbl_matrix *matrix, rbl_range rows, int64_t cols) {
    rbl_range range = {0, cols};
    if (matrix->structure == RBL_ZEROS) {
        range.begin = rbl_max(0, rows.begin - (matrix->transposed ? matrix->above : matrix->below));
        range.end = rbl_min(cols, rows.end + (matrix->transposed ? matrix->below : matrix->above));
    }
    return range;
}

/* A dense view of the block that starts at entry (i, j) of op(matrix). The block lies within the band. */
RBL_INLINE rbl_matrix rbl_dense_block(rbl_matrix matrix, int64_t i, int64_t j) {
    const int64_t row = matrix.transposed ? j : i, column = matrix.transposed ? i : j;
    matrix.storage.offset += rbl_stored_offset(&matrix, row, column);
    matrix.ld += matrix.ld_growth * column;
    matrix.below = matrix.above = RBL_NO_BAND;
    matrix.structure = RBL_ZEROS;
    matrix.unit_diagonal = false;
    return matrix;
}

/* alpha, beta and the like: a copy of a host value, or a device address that only a kernel can read. */
typedef struct {
    const void *device;
    union {
        float s[2];
        double d[2];
    } host;
    bool is_real; /* one number, even in a complex routine */
    bool conjugated;
} rbl_scalar;

#endif
