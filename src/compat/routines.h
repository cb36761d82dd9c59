/* What the drop-ins share, in libroundblas_dropin. An entry point gathers its arguments by name and passes them on
   with its routine's number. The library checks them. */
#ifndef RBL_COMPAT_ROUTINES_H
#define RBL_COMPAT_ROUTINES_H

#include <roundblas.h>
#include <stdbool.h>

/* The types of a routine have consecutive numbers, so ROUTINE_sgemm + type is that type's gemm. */
typedef enum {
#include "generated/numbers.h"
    ROUTINE_COUNT
} dropin_number;

/* The arguments of any routine, by name. Those that the routine does not take are left uninitialized. */
typedef struct {
    int trans, transa, transb, uplo, side, diag;
    int64_t m, n, k, kl, ku, lda, ldb, ldc, incx, incy;
    int64_t stride_a, stride_b, stride_c, stride_x, stride_y, batch_count;
    void *alpha, *beta, *A, *AP, *B, *C, *x, *y, *result;
    void *addend, *a, *b, *c, *s, *param, *d1, *d2, *x1, *y1;
} dropin_arguments;

/* The steps that turn a row-major call into a column-major one on the transposes. */
enum {
    SWAP_M_N = 1 << 0,
    SWAP_KL_KU = 1 << 1,
    SWAP_X_Y = 1 << 2,
    SWAP_A_B = 1 << 3,
    FLIP_UPLO = 1 << 4,
    FLIP_SIDE = 1 << 5,
    FLIP_N_T = 1 << 6,
    FLIP_N_C = 1 << 7,
    TRANSPOSE = 1 << 8, /* as FLIP_N_T, but a conjugate transpose leaves CONJUGATE_MATRIX to do */
    CONJUGATE_MATRIX = 1 << 9,
    CONJUGATE_VECTORS = 1 << 10,
    CONJUGATE_ALPHA = 1 << 11,
    IN_PLACE = 1 << 12 /* x is the output, and there are no scalars */
};

/* Describes the scalar or array that one pointer among the arguments points to. */
typedef struct {
    size_t pointer,
        step; /* offsets in dropin_arguments; the step is a leading dimension, an increment, or 0 for none */
    rbl_type type;
    int axes;
    int64_t rows, cols;
    bool is_scalar;               /* it lies where the pointer mode says */
    bool is_written, is_triangle; /* of a triangle, only the part that uplo names is written */
} dropin_operand;

enum { MOST_OPERANDS = 5 };

typedef struct {
    int64_t terms; /* about how many terms are added for one entry of the result */
    int count;
    dropin_operand operands[MOST_OPERANDS];
} dropin_shape;

enum { SIZE_M, SIZE_N, SIZE_K, SIZE_BATCH, SIZE_COUNT };

typedef struct {
    rbl_status (*invoke)(rbl_handle h, rbl_round mode, const dropin_arguments *arguments);
    /* Returns false if an option is invalid. The pointer is null for batches, and for routines that do not round. */
    bool (*describe)(rbl_type type, const dropin_arguments *arguments, dropin_shape *shape);
    const char *name, *family;
    rbl_type type;
    bool has_mode;
    int sizes; /* bit SIZE_M is set if it takes m, and so on */
    int row_major;
    const char *parameters; /* as in the Fortran BLAS, each between two spaces */
} dropin_routine;

RBL_API extern const dropin_routine rbl_private_routines[ROUTINE_COUNT];

static inline int64_t dropin_entry_size(rbl_type type) {
    return type == RBL_TYPE_S ? 4 : type == RBL_TYPE_Z ? 16 : 8;
}

static inline bool dropin_is_binary64(rbl_type type) {
    return type == RBL_TYPE_D || type == RBL_TYPE_Z;
}

/* Returns the address of 0 or 1 in the type. */
static inline void *dropin_constant(rbl_type type, int zero_or_one) {
    static float narrow[2][2] = {{0, 0}, {1, 0}};
    static double wide[2][2] = {{0, 0}, {1, 0}};
    return dropin_is_binary64(type) ? (void *)wide[zero_or_one] : narrow[zero_or_one];
}

/* Whether stochastic rounding or a narrow format can change the routine's result. */
static inline bool dropin_rounds(const dropin_routine *routine) {
    return routine->describe || (routine->sizes >> SIZE_BATCH & 1);
}

/* Runs a routine on a GPU drop-in's handle, in the process's mode. */
RBL_API rbl_status rbl_private_run_on(rbl_handle h, dropin_number number, const dropin_arguments *arguments);

/* These run a routine on host arrays. They return 0, or the position of an invalid argument in the Fortran BLAS's list.
   Any other failure ends the process, since the caller would take an untouched output for the result. */
RBL_API int rbl_private_run(dropin_number number, const dropin_arguments *arguments);
RBL_API int rbl_private_run_row_major(dropin_number number, dropin_arguments *arguments);

/* Returns the calling thread's handle for a back end, which is made on first use. Returns null if that fails. */
RBL_API rbl_handle rbl_private_thread_handle(rbl_backend backend);

/* Returns the mode for arithmetic that --only cannot select, such as dcabs1's. It is one of the four IEEE modes, with
   or without RBL_ONCE. */
RBL_API rbl_round rbl_private_current_mode(void);

/* An escape is arithmetic that bypasses roundblas, and so rounds to nearest in every mode. These are its causes. */
typedef enum {
    ESCAPE_CUBLAS,        /* a cuBLAS function that we lack */
    ESCAPE_OWN_LAPACK,    /* a LAPACK routine that no reference LAPACK offers */
    ESCAPE_OWN_LAPACK64,  /* the same with 64-bit integers */
    ESCAPE_WITHOUT_BLAS,  /* a LAPACK routine that does its own arithmetic */
    ESCAPE_UNSERVED,      /* another function of the program's BLAS, from dlsym */
    ESCAPE_LINKED,        /* such a function that the program is linked to, whose calls we cannot see */
    ESCAPE_OWN_KERNELS,   /* a framework that compiles its own products */
    ESCAPE_BETWEEN_RANKS, /* a routine of ScaLAPACK that adds its ranks' parts itself */
    ESCAPE_OWN_SCALAPACK, /* a program or library with ScaLAPACK linked into it, whose calls we cannot see */
    ESCAPE_COUNT
} dropin_escape;

/* Reports an escape to roundblas run. */
RBL_API void rbl_private_count_escape(dropin_escape cause, const char *name);

/* Reports to roundblas run a p?gemm that has left all its arithmetic to our gemm. */
RBL_API void rbl_private_count_product_across_ranks(rbl_type type);

/* Prints "roundblas: MESSAGE" and exits with status 2. */
RBL_API __attribute__((format(printf, 1, 2))) _Noreturn void rbl_private_stop(const char *format, ...);

/* Like rbl_private_thread_handle, but a failure ends the process. */
static inline rbl_handle dropin_required_handle(rbl_backend backend) {
    rbl_handle h = rbl_private_thread_handle(backend);
    if (!h)
        rbl_private_stop("%s", rbl_last_error(NULL));
    return h;
}

/* The position of a parameter in the Fortran BLAS's list, or 0. The name ends at a space. */
int dropin_position(dropin_number number, const char *name);

#endif
