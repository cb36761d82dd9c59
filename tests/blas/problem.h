/* One seeded case of a routine: its options, sizes and numbers. layout.h decides how the numbers lie in memory, which
   must not affect the result. */
#ifndef TESTS_BLAS_PROBLEM_H
#define TESTS_BLAS_PROBLEM_H

#include "table.h"

typedef enum { SCALAR, VECTOR, FULL, BAND, PACKED } storage_kind;
typedef enum { GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR } structure_kind;

/* What a pointer parameter stands for. A vector is one column. */
typedef struct {
    const parameter *parameter;
    rbl_type type; /* of its numbers */
    int number, parts;
    storage_kind storage;
    structure_kind structure;
    int64_t rows, cols, members;
    int64_t below, above; /* how many diagonals are stored on each side of the main one */
    bool unit_diagonal;
    bool read;
    bool is_factor; /* its numbers are multiplied with those of an array */
    bool repeats;   /* the members, or a lone vector's entries, are equal, so a stride of 0 can stand for them */
    double *values; /* as stored with the least leading dimension, and NaN where the routine must not look */
} operand;

typedef enum {
    ORDINARY,
    SPARSE,          /* few roundings, so that one in the wrong direction shows */
    INTEGERS,        /* no rounding at all */
    SCALED_INTEGERS, /* only the scalars cause rounding */
    WHOLE_RANGE,
    NEAR_OVERFLOW,
    NEAR_UNDERFLOW,
    INFINITIES, /* in one operand */
    DATA_KINDS
} data_kind;

typedef enum { SMALL, MEDIUM, LARGE } size_class;

enum { MAX_OPERANDS = 5 };

typedef struct {
    const routine *routine;
    int64_t seed, number;
    uint64_t random;
    size_class size;
    data_kind data;
    bool general_scalars; /* none is 0 or 1, so every array is in use */

    rbl_op transa, transb; /* transa also stands for trans */
    rbl_fill uplo;
    rbl_side side;
    rbl_diag diag;
    int64_t m, n, k, kl, ku, batch;

    operand operands[MAX_OPERANDS];
    int operand_count;
    bool returns_at_once;
    bool has_terms;          /* an output is a sum of terms, and not all are left out */
    int64_t products;        /* the most terms of matrix products that one entry has */
    const operand *in_place; /* an input that may share the memory of the output, the last operand */
} problem;

/* Cases are numbered from 0. The digests cover the first DIGESTED_CASES of seed 0, and all later cases are small. */
enum {
    SMALL_CASES = 24,
    MEDIUM_CASES = 24,
    LARGE_CASES = 5,
    DIGESTED_CASES = SMALL_CASES + MEDIUM_CASES + LARGE_CASES
};

static inline int64_t large_case_scale(void) {
    return setting("ROUNDBLAS_TEST_SCALE", 1);
}

void draw_problem(problem *p, const routine *r, int64_t seed, int64_t number);
void free_problem(problem *p);

/* Gives a problem with options and sizes its operands and numbers. */
void complete_problem(problem *p);

/* The steps of complete_problem. */
void fill_scalars(problem *p);
void shape_operands(problem *p);
void fill_arrays(problem *p);

/* The matrix, by columns, that the five numbers of rotm stand for. */
void modified_rotation(const double *param, double H[4]);

/* Returns null if the routine has no such pointer parameter. */
operand *operand_named(const problem *p, const char *name);

/* The value of an option or a size. */
int64_t value_named(const problem *p, const char *name);

void *allocate_zeros(int64_t count, size_t size);

static inline int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* The stored rows of a column. */
static inline int64_t first_row(const operand *a, int64_t col) {
    return larger(0, col - a->above);
}

static inline int64_t end_row(const operand *a, int64_t col) {
    return smaller(a->rows, col + a->below + 1);
}

static inline int64_t least_ld(const operand *a) {
    return a->storage == BAND ? a->below + a->above + 1 : larger(1, a->rows);
}

/* These return the offset at which row 0 of a column is or would be stored, and the span of one member. Both count
   elements. */
static inline int64_t column_start(const operand *a, int64_t ld, int64_t col) {
    if (a->storage == PACKED)
        return a->below == 0 ? col * (col + 1) / 2 : col * (2 * a->rows - col - 1) / 2;
    return col * ld + (a->storage == BAND ? a->above - col : 0);
}

static inline int64_t member_span(const operand *a, int64_t ld) {
    if (a->storage == PACKED)
        return a->rows * (a->rows + 1) / 2;
    return a->rows == 0 || a->cols == 0 ? 0 : (a->cols - 1) * ld + least_ld(a);
}

/* These return the length of `values`, and the index of a stored entry in it. Both count real numbers. */
static inline int64_t value_count(const operand *a) {
    return a->members * member_span(a, least_ld(a)) * a->parts;
}

static inline int64_t value_at(const operand *a, int64_t member, int64_t row, int64_t col) {
    return (member * member_span(a, least_ld(a)) + column_start(a, least_ld(a), col) + row) * a->parts;
}

/* Loops over the columns of all members. */
#define FOR_EACH_COLUMN(a, member, col)                                                                                \
    for (int64_t member = 0; (member) < (a)->members; (member)++)                                                      \
        for (int64_t col = 0; (col) < (a)->cols; (col)++)

/* A large product costs ten times as much with RBL_ONCE, so each is rounded once in only one of the four types. */
static inline int modes_of(const problem *p) {
    const bool is_costly = p->size == LARGE && p->routine->row->sizes == PRODUCTS;
    return is_costly && p->number % TYPE_COUNT != p->routine->type ? MODE_COUNT : mode_count(p->routine);
}

#endif
