/* The problems of the level 1 and entrywise kernels. */
#ifndef RBL_RUNTIME_PROBLEMS_VECTOR_H
#define RBL_RUNTIME_PROBLEMS_VECTOR_H

#include "runtime/view.h"

/* Entry i is at first + i * step. The step counts bytes, since one call may mix types. */
typedef struct {
    char *first;
    int64_t step;
} rbl_strided;

/* What becomes of the entries x, y and z of the inputs. The scalars are a and b. */
typedef enum {
    RBL_MAP_NOTHING,
    RBL_MAP_ZERO,
    RBL_MAP_COPY,
    RBL_MAP_SWAP,
    RBL_MAP_SCALE,           /* a x */
    RBL_MAP_AXPY,            /* a x + y */
    RBL_MAP_COMBINE,         /* a x + b y */
    RBL_MAP_ROTATE,          /* a x + b y, and a y - conj(b) x */
    RBL_MAP_MODIFIED_ROTATE, /* by the five scalars of rotm */
    RBL_MAP_ADD,
    RBL_MAP_SUBTRACT,
    RBL_MAP_MULTIPLY,
    RBL_MAP_FMA,
    RBL_MAP_DIVIDE,
    RBL_MAP_ROOT,
    RBL_MAP_MODULUS,
    RBL_MAP_NARROW
} rbl_map_op;

/* n is positive. Only the operands and scalars that the operation has are set. An output may be an input. */
typedef struct {
    rbl_map_op op;
    bool in_order; /* an output has step zero, so each entry must wait for the one before */
    int64_t n;
    rbl_strided in[3], out[2];
    rbl_scalar scalars[5];
} rbl_map_problem;

/* Entry (i, j) is i * row_step + j * column_step elements from the first. */
typedef struct {
    void *first;
    int64_t row_step, column_step;
    bool conjugated;
} rbl_grid;

/* RBL_MAP_COMBINE or RBL_MAP_MULTIPLY of two m by n inputs, neither empty. An input with a zero scalar is not read.
   The output has row step 1, and may be an input with the same steps. */
typedef struct {
    rbl_map_op op;
    int64_t m, n;
    rbl_grid in[2], out;
    rbl_scalar scalars[2];
} rbl_matrix_map_problem;

typedef enum {
    RBL_REDUCE_DOT,
    RBL_REDUCE_SUM,
    RBL_REDUCE_MAGNITUDES, /* real types only */
    RBL_REDUCE_NORM,       /* binary64 only */
    RBL_REDUCE_SEARCH
} rbl_reduce_op;

/* n counts terms, and may be zero. */
typedef struct {
    rbl_reduce_op op;
    bool conjugates_x;   /* in a dot product */
    bool finds_smallest; /* in a search */
    bool in_pairs;       /* each step of x holds two terms: the parts of a complex number */
    bool narrow_inputs;  /* binary32, for a binary64 dot product or norm */
    bool narrow_result;
    int64_t n;
    rbl_strided x, y; /* y is x, except in a dot product */
    void *result;
    bool has_addend;
    rbl_scalar addend; /* binary32 */
} rbl_reduce_problem;

/* The arguments of rotg (a, b, c, s), or of rotmg (d1, d2, x1, param) and its y1. */
typedef struct {
    bool modified;
    void *numbers[4];
    rbl_scalar y1;
} rbl_find_rotation_problem;

#endif
