/* libroundblas_reference: the exact result of a BLAS call, and the errors of computed results against it.
   It shares no arithmetic with libroundblas. All arrays are in host memory. The caller's floating-point
   environment and MPFR exponent range have no effect, and are as before when a call returns. */
#ifndef ROUNDBLAS_REFERENCE_H
#define ROUNDBLAS_REFERENCE_H

#include <roundblas/tensor_core.h>

/* The exact result of one call: a matrix whose entries are computed on demand. It keeps pointers to the
   call's arrays, which must stay as they are until it is destroyed. One thread uses it at a time. */
typedef struct rbl_reference_state *rbl_reference;

/* The argument and the cause of this thread's latest failure. */
RBL_API const char *rbl_reference_last_error(void);

/* Computes the correctly rounded result of one operation in an arithmetic. `name` is "cast", "add", "sub", "mul",
   "div", "sqrt" or "fma", and `operands` holds its one to three inputs. Stochastic rounding adds random_fraction ulps,
   from [0, 1), to the magnitude of the exact result, and then truncates. */
RBL_API rbl_status rbl_reference_operation(const rbl_arithmetic *arithmetic, const char *name, const double *operands,
                                           double random_fraction, double *result);

/* Describes a BLAS call, with a field for each parameter. The arrays must hold what they held before that call. Fields
   that the routine lacks are ignored, and docs/reference.md says where its other parameters go. Later versions may add
   fields at the end. */
typedef struct {
    size_t size;           /* sizeof(rbl_description) */
    const char *routine;   /* such as "dgemv" or "scnrm2" */
    rbl_op transa, transb; /* transa is also trans */
    rbl_fill uplo;
    rbl_side side;
    rbl_diag diag;
    int64_t m, n, k, kl, ku;
    const void *alpha, *beta;
    const void *A, *B, *C; /* A is also AP */
    int64_t lda, ldb, ldc;
    const void *x, *y, *z;
    int64_t incx, incy, incz;
} rbl_description;

/* Makes the reference of a call. Scalars such as alpha are read now. On failure *reference is null.
   No entry is computed yet. That happens in a "pass": each of the functions below that goes over the entries. */
RBL_API rbl_status rbl_reference_create(rbl_reference *reference, const rbl_description *call);

/* Gives the result's type and size. A vector is one column. Of a triangle, only the stored entries count. If the call's
   output is packed, then so are the result arrays of the functions below, and their ld is ignored. */
RBL_API rbl_status rbl_reference_get_shape(rbl_reference reference, rbl_type *type, int64_t *rows, int64_t *cols);

/* Makes the reference of a residual, op(A) X - alpha B or X op(A) - alpha B, from that of a triangular solve and a
   computed solution X. To get the backward error of X, judge a result of zeros against this reference. It starts with
   the settings of `solve`. */
RBL_API rbl_status rbl_reference_residual(rbl_reference *residual, rbl_reference solve, const void *solution,
                                          int64_t ld);

/* A short way to make the reference of alpha op(A) op(B) + beta C, where C is the matrix before the call. If beta is
   zero C is not read, and if alpha is zero A and B are not; they may then be null. On failure *reference is null. */
RBL_API rbl_status rbl_reference_gemm(rbl_reference *reference, rbl_type type, rbl_op transa, rbl_op transb, int64_t m,
                                      int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                      const void *B, int64_t ldb, const void *beta, const void *C, int64_t ldc);

/* Frees a reference. A null one is ignored. */
RBL_API rbl_status rbl_reference_destroy(rbl_reference reference);

/* Limits the passes below to a sample of this many distinct entries, spread over the result. The sample depends only on
   the seed and the result's shape. 0, the default, selects every entry. */
RBL_API rbl_status rbl_reference_set_sample(rbl_reference reference, int64_t entries, uint64_t seed);

/* Treats the result as being in this format, which must fit in the call's type. Roundings, ulps and the error limit
   then refer to the format. Result arrays still hold the call's type. */
RBL_API rbl_status rbl_reference_set_format(rbl_reference reference, const rbl_float_format *format);

/* Quotients and roots are enclosed with a relative width of at most 2^-bits, for up to 2^20 bits. It starts as 190. */
RBL_API rbl_status rbl_reference_set_precision(rbl_reference reference, int bits);

/* The most threads that a pass uses, up to 1024. 0, the default, takes OpenMP's number: all cores. */
RBL_API rbl_status rbl_reference_set_threads(rbl_reference reference, int threads);

/* `progress` is called now and then, on the thread that started the pass, and last with done == total. */
typedef void rbl_progress(void *context, int64_t done, int64_t total);
RBL_API rbl_status rbl_reference_set_progress(rbl_reference reference, rbl_progress *progress, void *context);

/* A pass that writes each selected entry, rounded once in the mode. If the output is the call's own C, no further pass
   may follow, since an input has been overwritten. Here and below, the mode may also be RBL_TIES_AWAY or RBL_ODD, and
   RBL_ONCE is ignored. */
RBL_API rbl_status rbl_reference_round(rbl_reference reference, rbl_round mode, void *result, int64_t ld);

/* A pass that writes what a tensor core gives for each selected entry. The call is a real gemm, gemv or dot with
   alpha = 1, and beta = 0 or 1. Its entries are taken to be numbers of the model's formats. */
RBL_API rbl_status rbl_reference_tensor_core(rbl_reference reference, const rbl_tensor_core *model, void *result,
                                             int64_t ld);

/* How one computed result compares with the exact one. The counts are of real numbers, two for each complex
   entry. Later versions may add fields at the end. */
typedef struct {
    /* The caller sets these. */
    size_t size; /* sizeof(rbl_verdict) */
    rbl_round mode;
    const void *result;
    int64_t ld;

    int64_t entries;                                  /* how many were judged: fewer than the result has, if sampled */
    int64_t numbers;                                  /* how many real numbers those entries have */
    int64_t below, above;                             /* how many are strictly below or above the exact value */
    int64_t unordered;                                /* NaN where the exact value is not, or the reverse */
    int64_t not_bounds;                               /* below in RBL_UP or above in RBL_DOWN, or unordered in either */
    int64_t correctly_rounded;                        /* equal to the exact value rounded once in the mode */
    int64_t beyond_limit;                             /* see rbl_exact_within_limit */
    double min_ulps, max_ulps;                        /* the extremes of the signed error; 0 if there is none */
    double mean_ulps;                                 /* the mean size of the finite errors */
    int64_t worst_row, worst_col;                     /* zero-based: the first entry with the largest error, or -1 */
    double relative_error, backward_error, condition; /* the largest value of each */
    int64_t missed_zeros;                             /* exact zeros that were computed as other numbers */

    /* The caller may set these too. */
    int zeros_apart; /* if not 0, missed zeros are left out of the ulps and the relative error */
    double *ulps;    /* if not null, receives each judged number's error at (row + col rows) parts + part */

    /* The pass sets this. It is the sum of (computed - exact) sign(exact) divided by the sum of |exact|, both taken
       over the finite numbers. It is negative if results lean toward zero. */
    double bias;
} rbl_verdict;

/* A pass that judges up to 64 results, and computes each exact entry once for all of them. */
RBL_API rbl_status rbl_reference_judge(rbl_reference reference, int count, rbl_verdict *verdicts);

/* One exact real number. It lasts until the visitor that received it returns. */
typedef struct rbl_exact_state *rbl_exact;

/* A pass that hands each selected entry to `visit`, from several threads at once and in no fixed order. Part 0
   is the real part and 1 the imaginary. `visit` runs in the default floating-point environment. */
typedef void rbl_visitor(void *context, int64_t row, int64_t col, int part, rbl_exact exact);
RBL_API rbl_status rbl_reference_visit(rbl_reference reference, rbl_visitor *visit, void *context);

/* The value rounded once to the result's format, or NaN for an unknown mode. */
RBL_API double rbl_exact_round(rbl_exact exact, rbl_round mode);

/* (computed - exact) / ulp(exact). The ulp of zero is the smallest subnormal number. The answer is rounded
   away from zero, so its sign is certain. Equal infinities, and two NaNs, give 0; a single NaN gives NaN. */
RBL_API double rbl_exact_ulps(rbl_exact exact, double computed);

/* Sets two initialised mpfr_t, at their own precisions, to lower <= exact <= upper. */
#ifdef MPFR_VERSION
RBL_API void rbl_exact_enclose(rbl_exact exact, mpfr_ptr lower, mpfr_ptr upper);
#endif

/* |computed - exact| / |exact|, rounded up. Against an exact zero it is 0 or infinite. */
RBL_API double rbl_exact_relative_error(rbl_exact exact, double computed);

/* |computed - exact| / rbl_exact_magnitude, rounded up. This is the least relative change in the terms that would
   explain the computed result. */
RBL_API double rbl_exact_backward_error(rbl_exact exact, double computed);

/* The condition number, rbl_exact_magnitude / |exact|. It is infinite if the terms cancel to zero, and 1 if all of them
   are zero. */
RBL_API double rbl_exact_condition(rbl_exact exact);

/* The sum of the terms' magnitudes, rounded up. For a solution: |A^-1| (|A| |x| + |alpha b|), in binary64. */
RBL_API double rbl_exact_magnitude(rbl_exact exact);

/* ((1 + e)^(k+3) - 1) times rbl_exact_magnitude, rounded up. This is the largest error that a result of k terms may
   have, unless it overflows or underflows. e is 2^(1 - precision), so 2^-52 in binary64. The limit is infinite for
   solutions and rotmg. */
RBL_API double rbl_exact_error_limit(rbl_exact exact);

/* Whether the error is within rbl_exact_error_limit, plus what underflow can add. It is always true if a partial result
   may overflow, or if an input is not finite. */
RBL_API int rbl_exact_within_limit(rbl_exact exact, double computed);

#endif
