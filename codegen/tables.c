#include "tables.h"

#include <stddef.h>

const mode_row modes[MODE_COUNT] = {
    {"rn", "rn", "to nearest", false},
    {"rz", "rz", "toward zero", false},
    {"ru", "rp", "up", true},
    {"rd", "rm", "down", true},
};

/* Each entry names a kernel body, src/cuda/NAME.cuh. They are compiled together, so no two may define the same name. */
const char *const cuda_bodies[] = {
    /* level 1 and entrywise */
    "map",
    "reduce",

    /* level 2 */
    "matvec",
    "rank_update",

    /* triangular solves */
    "solve",

    /* level 3 */
    "gemm",
    "panel",

    "convolve",
    NULL,
};

static const frame_row plain_frame = {"rbl", "runtime/arguments.h", "RBL_NEAREST"};
static const frame_row interval_frame = {"rbl", "runtime/arguments.h", "RBL_UP"};
static const frame_row format_frame = {"rbl", "formats/checks.h", "RBL_NEAREST"};
static const frame_row verify_frame = {"rbl_verify", "verify/request.h", "RBL_NEAREST"};

static const char level1_preamble[] =
    "/* These are the routines of the BLAS, with the parameters of cuBLAS v2 and a rounding mode. With RBL_UP each\n"
    "   result is at least the exact one, and with RBL_DOWN at most, in both real and imaginary parts. Entry i of x\n"
    "   is x[i * incx], and a negative increment runs through the array backwards. Scalars and results are passed\n"
    "   by pointer, on the host unless rbl_set_pointer_mode says otherwise. */\n";

static const char matrix_preamble[] =
    "/* Vectors, scalars and modes are as in level1.h. Matrices are column-major: entry (i, j) of A is\n"
    "   A[i + j * lda]. op(A) is A, its transpose or its conjugate transpose, as the rbl_op argument says. */\n";

const group_row groups[] = {
    {"level1", "blas", &plain_frame, "Level 1: vectors.", level1_routines, level1_preamble},
    {"level2", "blas", &plain_frame, "Level 2: matrices and vectors.", level2_routines, matrix_preamble},
    {"level3", "blas", &plain_frame, "Level 3: matrix products.", level3_routines, matrix_preamble},
    {"solve", "blas", &plain_frame,
     "Triangular solves. Every operation rounds in the mode, but the result is not a bound.", solve_routines,
     matrix_preamble},
    {"entrywise", "blas", &plain_frame, "Entrywise arithmetic on vectors and matrices.", entrywise_routines,
     matrix_preamble},
    {"interval", "interval", &interval_frame, "Interval arithmetic on vectors and matrices.", interval_routines,
     interval_preamble},
    {"functions", "interval", &interval_frame, "Elementary functions of intervals.", functions_routines,
     functions_preamble},
    {"formats", "formats", &format_frame, "Arithmetic in other formats, such as binary16 and bfloat16, in seven modes.",
     formats_routines, formats_preamble},
    {"stochastic", "formats", &plain_frame, "Stochastic rounding. The results are not bounds.", stochastic_routines,
     stochastic_preamble},
    {"tensor_core", "formats", &format_frame, "What tensor cores compute, bit for bit.", tensor_core_routines,
     tensor_core_preamble},
    {"convolution", "convolution", &interval_frame, "Convolutions and Fourier transforms.", convolution_routines,
     convolution_preamble},
    {"sparse", "sparse", &interval_frame, "Products of sparse matrices.", sparse_routines, sparse_preamble},
    {"verify", "verify", &verify_frame,
     "Verified linear algebra, in libroundblas_verify: each call proves its answer or returns RBL_NOT_VERIFIED.",
     verify_routines, verify_preamble},
    {0},
};
