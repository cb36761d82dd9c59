/* The problems of the level 1 and entrywise kernels. */
#ifndef RBL_RUNTIME_PROBLEMS_VECTOR_H
#define RBL_RUNTIME_PROBLEMS_VECTOR_H

#include "runtime/view.h"

/* Entry i is at first + i * step. The step counts bytes, since one call may mix types. */
typedef struct {
    char *first;
    int64_t step;
} rbl_strided;

/* The operations of the map kernel, on the entries x, y and z of its inputs. Each row has the operation's name, how
   many inputs and outputs it has, and how many of the scalars a and b it takes. */
#define RBL_MAP_OPS(X)                                                                                                 \
    X(NOTHING, 0, 1, 0)                                                                                                \
    X(ZERO, 0, 1, 0)                                                                                                   \
    X(COPY, 1, 1, 0)                                                                                                   \
    X(SWAP, 2, 2, 0)                                                                                                   \
    X(SCALE, 1, 1, 1)           /* a x */                                                                              \
    X(AXPY, 2, 1, 1)            /* a x + y */                                                                          \
    X(COMBINE, 2, 1, 2)         /* a x + b y */                                                                        \
    X(ROTATE, 2, 2, 2)          /* a x + b y, and a y - conj(b) x */                                                   \
    X(MODIFIED_ROTATE, 2, 2, 0) /* takes the five scalars of rotm instead */                                           \
    X(ADD, 2, 1, 0)                                                                                                    \
    X(SUBTRACT, 2, 1, 0)                                                                                               \
    X(MULTIPLY, 2, 1, 0)                                                                                               \
    X(FMA, 3, 1, 0)                                                                                                    \
    X(DIVIDE, 2, 1, 0)                                                                                                 \
    X(ROOT, 1, 1, 0)                                                                                                   \
    X(MODULUS, 1, 1, 0)                                                                                                \
    X(NARROW, 1, 1, 0)

#define RBL_MAP_NAME(name, inputs, outputs, scalars) RBL_MAP_##name,
typedef enum { RBL_MAP_OPS(RBL_MAP_NAME) } rbl_map_op;

/* n is positive. Only the operands and scalars that the operation has are set. An output may be an input. */
typedef struct {
    rbl_map_op op;
    bool in_order; /* an output has step zero, so each entry must wait for the one before */
    int64_t n;
    rbl_strided in[3], out[2];
    rbl_scalar scalars[5];
} rbl_map_problem;

/* RBL_MAP_COMBINE or RBL_MAP_MULTIPLY of two m by n inputs, neither empty. An input with a zero scalar is not read.
   The output has row step 1, and may be an input with the same steps. */
typedef struct {
    rbl_map_op op;
    int64_t m, n;
    rbl_view in[2], out;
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
