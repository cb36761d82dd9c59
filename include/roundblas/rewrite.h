/* Gives PTX a rounding mode. Link with libroundblas_rewrite, which needs neither a GPU nor CUDA. */
#ifndef ROUNDBLAS_REWRITE_H
#define ROUNDBLAS_REWRITE_H

#include <roundblas/types.h>

/* Rewritten PTX and its report. */
typedef struct rbl_rewrite_state *rbl_rewrite;

/* The kinds of instruction that the rewriter counts. The report warns of RBL_PTX_APPROXIMATE and all later kinds. */
typedef enum {
    RBL_PTX_CHANGED = 0,       /* instructions that now round in the mode */
    RBL_PTX_EXPLICIT = 1,      /* left unchanged: intrinsics and inline PTX that name a mode */
    RBL_PTX_LIBRARY = 2,       /* left unchanged: arithmetic inside the math library and cuRAND */
    RBL_PTX_APPROXIMATE = 3,   /* instructions that have no mode, such as sin.approx */
    RBL_PTX_ATOMIC = 4,        /* floating-point atomics, which round to nearest */
    RBL_PTX_LOW_PRECISION = 5, /* 16-bit, TF32, narrower and __float128 operations */
    RBL_PTX_FLUSH_TO_ZERO = 6, /* instructions that flush subnormals */
    RBL_PTX_OUTSIDE_CALL = 7,  /* calls to another module or through a pointer */
    RBL_PTX_BARE = 8           /* 1 if the source was compiled without <roundblas/prepare.cuh>, else 0 */
} rbl_ptx_finding;

/* Rewrites PTX so that the program's own arithmetic rounds in one of the four modes. That covers add, sub, mul, fma,
   mad, div, rcp, sqrt, narrowing and integer-to-float conversions, and binary64 mma. Line numbers are kept. Malformed
   or unknown PTX gives RBL_COMPILE_ERROR, and rbl_last_error(NULL) names the line. Optimised code that uses __float128
   gives RBL_NOT_SUPPORTED in the three directed modes. On failure *result is null. */
RBL_API rbl_status rbl_rewrite_ptx(rbl_rewrite *result, rbl_round mode, const char *ptx);

/* The new PTX, in which only rounding modifiers differ. The texts last until rbl_rewrite_destroy. */
RBL_API const char *rbl_rewrite_text(rbl_rewrite result);

/* The PTX to assemble or load. It computes the same bits as that of rbl_rewrite_text, but has quicker code for some
   operations, such as directed division. */
RBL_API const char *rbl_rewrite_tuned_text(rbl_rewrite result);

/* An account of the findings for people to read, one to a line. */
RBL_API const char *rbl_rewrite_report(rbl_rewrite result);

/* How many findings of one kind there are. */
RBL_API int64_t rbl_rewrite_count(rbl_rewrite result, rbl_ptx_finding finding);

/* Frees a result. A null one is ignored. */
RBL_API rbl_status rbl_rewrite_destroy(rbl_rewrite result);

#endif
