/* libroundblas_scalapack, which has p?gemm for programs under roundblas run. ScaLAPACK's own p?gemm may add the ranks'
   partial sums to nearest. Ours leaves all arithmetic to each rank's gemm, so every option of the run applies.
   libroundblas_forward loads this library only into programs that use the same ScaLAPACK as it does. */
#define DROPIN_INT_BITS 32
#include "compat/convention.h"
#include "compat/loader/libraries.h"
#include "mpi/dropin.h"

#include <fenv.h>
#include <roundblas/dropin.h>

#define PARAMETERS                                                                                                     \
    const char *transa, const char *transb, const int *m, const int *n, const int *k, const void *alpha,               \
        const void *A, const int *ia, const int *ja, const int *desca, const void *B, const int *ib, const int *jb,    \
        const int *descb, const void *beta, void *C, const int *ic, const int *jc, const int *descc
#define ARGUMENTS transa, transb, m, n, k, alpha, A, ia, ja, desca, B, ib, jb, descb, beta, C, ic, jc, descc

typedef struct {
    dropin_number gemm;
    fenv_t environment; /* the program's, which --round fenv follows */
} caller;

static void multiply_tile(void *context, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                          const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                          void *C, int64_t ldc) {
    const caller *program = context;
    const dropin_arguments arguments = {.transa = transa,
                                        .transb = transb,
                                        .m = m,
                                        .n = n,
                                        .k = k,
                                        .alpha = (void *)alpha,
                                        .A = (void *)A,
                                        .lda = lda,
                                        .B = (void *)B,
                                        .ldb = ldb,
                                        .beta = (void *)beta,
                                        .C = C,
                                        .ldc = ldc};
    fenv_t ours;
    fegetenv(&ours);
    fesetenv(&program->environment);
    const int invalid = rbl_private_run(program->gemm, &arguments);
    fesetenv(&ours);
    if (invalid)
        rbl_private_stop("gemm refused its argument %d in a product across ranks", invalid);
}

static void multiply(const char *symbol, const char *name, rbl_type type, PARAMETERS) {
    rbl_handle h = dropin_required_handle(RBL_CPU);
    caller program = {.gemm = ROUTINE_sgemm + type};
    fegetenv(&program.environment);
    const rbl_status status =
        rbl_private_gemm_mpi(h, name, type, rbl_dropin_get_rounding() & RBL_ONCE,
                             &(rbl_foreign_gemm){multiply_tile, &program}, op_of_letter(transa), op_of_letter(transb),
                             *m, *n, *k, alpha, A, *ia, *ja, desca, B, *ib, *jb, descb, beta, C, *ic, *jc, descc);
    if (status == RBL_OK) {
        rbl_private_count_product_across_ranks(type);
        return;
    }
    if (status != RBL_INVALID_ARGUMENT && status != RBL_NOT_SUPPORTED)
        rbl_private_stop("%s", rbl_last_error(h));
    /* All ranks reach this point together. They fall back on ScaLAPACK's p?gemm, which supports more layouts and
       reports a bad argument in its own way. */
    rbl_private_count_escape(ESCAPE_BETWEEN_RANKS, name);
    ((void (*)(PARAMETERS))rbl_private_own_function(symbol, (void *)multiply))(ARGUMENTS);
}

#define ENTRY_POINT(name, type)                                                                                        \
    RBL_API void rbl_private_##name##_(PARAMETERS) {                                                                   \
        multiply(#name "_", #name, type, ARGUMENTS);                                                                   \
    }

ENTRY_POINT(psgemm, RBL_TYPE_S)
ENTRY_POINT(pdgemm, RBL_TYPE_D)
ENTRY_POINT(pcgemm, RBL_TYPE_C)
ENTRY_POINT(pzgemm, RBL_TYPE_Z)
