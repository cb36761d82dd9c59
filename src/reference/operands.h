/* Checks the arguments of a described call, and turns them into scalars and views. The writer keeps the first error.
   From then on every size reads as zero, so a routine's description need not test the status. */
#ifndef REFERENCE_OPERANDS_H
#define REFERENCE_OPERANDS_H

#include "reference.h"

/* The traits of a routine. */
enum {
    CONJUGATES = 1 << 0, /* the Hermitian or conjugating twin */
    BANDED = 1 << 1,
    PACKED = 1 << 2,
    HALF = 1 << 3, /* symmetric or Hermitian: uplo names the stored triangle */
    TRIANGULAR = 1 << 4,
    REAL_ALPHA = 1 << 5,
    REAL_BETA = 1 << 6,
    HAS_SECOND = 1 << 7, /* takes y, B or sdsdot's addend, where others of its family do not */
    HAS_THIRD = 1 << 8,
    REAL_RESULT = 1 << 9,
    WIDE_RESULT = 1 << 10,
    NARROW_RESULT = 1 << 11
};

typedef struct {
    const rbl_description *call;
    call_formula *formula;
    int traits, parts;
    bool stored_narrow;
    rbl_status status;
} writer;

typedef struct {
    double re, im;
} scalar;

static const scalar ONE = {1, 0};

static inline int64_t size(writer *w, const char *name, int64_t value) {
    if ((value < 0 || value > INT64_MAX / 16) && !w->status)
        w->status =
            reference_fail(RBL_INVALID_ARGUMENT, "%s is %s", name, value < 0 ? "negative" : "larger than any memory");
    return w->status ? 0 : value;
}

static inline int option(writer *w, const char *name, unsigned value, unsigned most) {
    if (value > most && !w->status)
        w->status = reference_fail(RBL_INVALID_ARGUMENT, "%s is unknown", name);
    return (int)value;
}

#define SIZE(field) size(w, #field, w->call->field)
#define OP(field) ((rbl_op)option(w, #field, w->call->field, RBL_OP_C))
#define IS_SET(field) option(w, #field, w->call->field, 1)

static inline matrix_view full(const writer *w, const char *name, const void *data, int64_t rows, int64_t cols,
                               int64_t ld) {
    return (matrix_view){name,          data,         w->stored_narrow, .parts = w->parts,
                         .rows = rows,  .cols = cols, .row_stride = 1,  .ld = ld,
                         .below = rows, .above = cols};
}

static inline scalar scalar_at(writer *w, const char *name, const void *data, int at, bool real) {
    if (!data && !w->status)
        w->status = reference_fail(RBL_INVALID_ARGUMENT, "%s is null", name);
    const matrix_view v = full(w, name, data, 1, 1, 1);
    return data ? (scalar){view_number(&v, at), real || w->parts == 1 ? 0 : view_number(&v, at + 1)} : ONE;
}

static inline scalar alpha(writer *w) {
    return scalar_at(w, "alpha", w->call->alpha, 0, w->traits & REAL_ALPHA);
}

static inline scalar beta(writer *w) {
    return scalar_at(w, "beta", w->call->beta, 0, w->traits & REAL_BETA);
}

static inline matrix_view with_op(matrix_view v, rbl_op op) {
    v.transposed = op != RBL_OP_N;
    v.conjugate = op == RBL_OP_C;
    return v;
}

/* The transpose, or the conjugate transpose in a routine that conjugates. */
static inline matrix_view adjoint(const writer *w, matrix_view v) {
    v.conjugate ^= (w->traits & CONJUGATES) != 0;
    return transpose_of(v);
}

/* Returns a view of op(matrix), which is rows x cols. If `structured`, the routine's traits say whether it is
   symmetric, triangular, banded or packed. */
static inline matrix_view matrix(writer *w, char letter, rbl_op op, int64_t rows, int64_t cols, bool structured) {
    const rbl_description *c = w->call;
    const int which = letter - 'A', traits = structured ? w->traits : 0;
    const char *const names[] = {"A", "B", "C"}, *const ld_names[] = {"lda", "ldb", "ldc"};
    matrix_view v = full(w, names[which], (const void *[]){c->A, c->B, c->C}[which], op == RBL_OP_N ? rows : cols,
                         op == RBL_OP_N ? cols : rows, (int64_t[]){c->lda, c->ldb, c->ldc}[which]);
    v.storage = traits & BANDED ? STORED_BAND : traits & PACKED ? STORED_PACKED : STORED_FULL;
    if (traits & (HALF | TRIANGULAR)) {
        const int64_t width = traits & BANDED ? SIZE(k) : v.rows;
        v.below = IS_SET(uplo) == RBL_FILL_LOWER ? width : 0;
        v.above = width - v.below;
        v.structure = traits & TRIANGULAR ? OUTSIDE_ZERO : traits & CONJUGATES ? OUTSIDE_CONJUGATED : OUTSIDE_MIRRORED;
        v.unit_diagonal = traits & TRIANGULAR && IS_SET(diag) == RBL_DIAG_UNIT;
    } else if (traits & BANDED) {
        v.below = SIZE(kl);
        v.above = SIZE(ku);
    }
    if (traits & PACKED)
        v.ld = v.rows + 1;
    if (!w->status)
        w->status = check_matrix(v.name, v.data, false, ld_names[which], v.ld,
                                 traits & BANDED ? v.below + v.above + 1 : v.rows, v.cols);
    return with_op(v, op);
}

typedef enum { ANY_INCREMENT, NOT_ZERO, FORWARD_ONLY } increment_rule;

static inline matrix_view vector(writer *w, char letter, int64_t length, increment_rule rule) {
    const rbl_description *c = w->call;
    const int which = letter - 'x';
    const int64_t increment = (int64_t[]){c->incx, c->incy, c->incz}[which], most = INT64_MAX / 16 / (length + 1);
    if (!w->status && ((increment == 0 && rule == NOT_ZERO) || increment > most || increment < -most))
        w->status = reference_fail(RBL_INVALID_ARGUMENT, "inc%c is %s", letter, increment ? "too large" : "zero");
    length = w->status || (rule == FORWARD_ONLY && increment <= 0) ? 0 : length;
    matrix_view v =
        full(w, (const char *[]){"x", "y", "z"}[which], (const void *[]){c->x, c->y, c->z}[which], length, 1, 0);
    v.row_stride = increment;
    v.start = increment < 0 && length > 0 ? (1 - length) * increment : 0;
    return v;
}

#endif
