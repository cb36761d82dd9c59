/* The entrywise steps that the proofs need besides the BLAS. Both back ends run the formulas of entry.h. */
#ifndef RBL_VERIFY_STEP_H
#define RBL_VERIFY_STEP_H

#include "runtime/call.h"

/* Column-major. An entry is `parts` numbers, and ld counts entries. Null data is a matrix that is absent. */
typedef struct {
    double *data;
    int64_t rows, cols, ld;
    int parts;
} matrix;

/* A Hermitian matrix has one triangle stored. */
typedef enum { STORED_WHOLE, STORED_LOWER, STORED_UPPER } storage;

/* Exponents are kept in matrices, with this added so that they are positive. */
enum { EXPONENT_BIAS = 8192 };

/* Each line is: outputs <- inputs. Operands in brackets may be absent, and an absent hi is lo. All arithmetic rounds
   outward. An output marked ^ starts at zero and is raised to a maximum: of each row if it is one column, of each
   column if it is one row, or of everything. Such a row or column is repeated when it is an input. */
#define EACH_STEP(X)                                                                                                   \
    X(FILL, fill)             /* x <- : a in every part */                                                             \
    X(IDENTITY, identity)     /* x <- : the identity's columns from number a on */                                     \
    X(COPY, copy)             /* y <- x */                                                                             \
    X(KEEP_LOWER, keep_lower) /* x <- : zeros above the diagonal */                                                    \
    X(FIX_ZEROS, fix_zeros)   /* x <- : a in place of each zero */                                                     \
    X(AFFINE, affine)         /* y <- x: the real part is a + b x */                                                   \
    X(CHECK, check)           /* invalid^, unbounded^ <- lo, [hi]: how far from the end the first such entry is */     \
    X(EXPONENT, exponent)     /* e^ <- lo, [hi], [row exponents]: after dividing by the last */                        \
    X(CENTER, center)         /* mid, [radius], [radius^] <- lo, [hi], [row exponents], [column exponents] */          \
    X(MAGNITUDE, magnitude)   /* y <- x, [z]: a |x| + z */                                                             \
    X(LARGEST, largest)       /* y^ <- x, [v]: |x| / v */                                                              \
    X(DISTANCE, distance)     /* y <- lo, [hi]: the most that an entry differs from that of a I, plus b */             \
    X(SPREAD, spread)         /* e <- s, t, w: s + a t w */                                                            \
    X(JUDGE, judge)           /* loose^, moving^ <- x, d, s, e */                                                      \
    X(TIGHTEN, tighten)       /* e, gain^ <- f: the less of e and f, and e / f */                                      \
    X(CORRECT, correct)       /* x1, x2 <- d: about x1 + x2 + d */                                                     \
    X(ENCLOSE, enclose)       /* lo, hi, overflowed^ <- x1, x2, d, e, row exponents, column exponents */               \
    X(RESCALE, rescale)       /* lo, hi <- exponents: multiplied by that power of two */                               \
    X(WIDTH, width)           /* width^, size^, ratio^ <- lo, hi */                                                    \
    X(ADD_LOSS, add_loss)     /* lo, hi <- p, v, mu: plus p - v mu */                                                  \
    X(PROJECT, project)       /* above, below, square <- v, r, radius: the terms of lemma 11 */

#define AS_ENUMERATOR(NAME, name) STEP_##NAME,
typedef enum { EACH_STEP(AS_ENUMERATOR) } step_kind;

typedef struct {
    step_kind kind;
    matrix out[3], in[6];
    double a, b;
    storage stored; /* of lo and hi, where they are inputs */
} step;

/* A step visits each entry of this operand. */
RBL_INLINE const matrix *step_domain(const step *s) {
    return s->in[0].data && s->kind != STEP_RESCALE ? &s->in[0] : &s->out[0];
}

RBL_EXTERN void step_on_cpu(rbl_call *call, const step *s);

/* y += factor |a| x for one column, rounded up, in a single pass over a. */
RBL_EXTERN void add_magnitude_product_on_cpu(rbl_call *call, double factor, matrix a, const double *x, double *y);

/* Returns null, or CUDA's complaint. */
RBL_EXTERN const char *step_on_gpu(void *stream, const step *s);

#endif
