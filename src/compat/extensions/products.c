/* The extensions gemmt, gemm3m and batches of gemm, which all pass their arguments to a standard routine. gemmt is the
   old name of gemmtr. gemm3m becomes gemm, since three multiplications would give no bound. */
#include "compat/extensions/extensions.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators. */
#define FORTRAN_PARAMETERS                                                                                             \
    void *a, void *b, void *c, void *d, void *e, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,      \
        void *C, void *ldc
#define CBLAS_OPERANDS(scalar)                                                                                         \
    scalar alpha, void *A, blas_int lda, void *B, blas_int ldb, scalar beta, void *C, blas_int ldc
#define OPERANDS alpha, A, lda, B, ldb, beta, C, ldc
#define GEMM_SHAPE int layout, int transa, int transb, blas_int m, blas_int n, blas_int k
#define GEMMTR_SHAPE int layout, int uplo, int transa, int transb, blas_int n, blas_int k

/* Scalar g of an array, as CBLAS takes it. */
#define s_scalar(array, g) ((float *)(array))[g]
#define d_scalar(array, g) ((double *)(array))[g]
#define c_scalar(array, g) ((float *)(array) + 2 * (g))
#define z_scalar(array, g) ((double *)(array) + 2 * (g))

#define ENTRIES(t, type, scalar, address)                                                                              \
    RBL_API void FORTRAN(t##gemm)(FORTRAN_PARAMETERS), FORTRAN(t##gemmtr)(FORTRAN_PARAMETERS);                         \
    RBL_API void CBLAS(t##gemm)(GEMM_SHAPE, CBLAS_OPERANDS(scalar)),                                                   \
        CBLAS(t##gemmtr)(GEMMTR_SHAPE, CBLAS_OPERANDS(scalar));                                                        \
    RBL_API void FORTRAN(t##gemmt)(FORTRAN_PARAMETERS) {                                                               \
        FORTRAN(t##gemmtr)(a, b, c, d, e, OPERANDS);                                                                   \
    }                                                                                                                  \
    RBL_API void CBLAS(t##gemmt)(GEMMTR_SHAPE, CBLAS_OPERANDS(scalar)) {                                               \
        CBLAS(t##gemmtr)(layout, uplo, transa, transb, n, k, OPERANDS);                                                \
    }                                                                                                                  \
    RBL_API void FORTRAN(t##gemm_batch)(char *transa, char *transb, blas_int *m, blas_int *n, blas_int *k,             \
                                        char *alpha, void **A, blas_int *lda, void **B, blas_int *ldb, char *beta,     \
                                        void **C, blas_int *ldc, blas_int *groups, blas_int *group_size) {             \
        for (int64_t g = 0; g < *groups; g++)                                                                          \
            for (int64_t i = 0; i < group_size[g]; i++)                                                                \
                FORTRAN(t##gemm)                                                                                       \
        (transa + g, transb + g, m + g, n + g, k + g, alpha + g * dropin_entry_size(type), *A++, lda + g, *B++,        \
         ldb + g, beta + g * dropin_entry_size(type), *C++, ldc + g);                                                  \
    }                                                                                                                  \
    RBL_API void CBLAS(t##gemm_batch)(int layout, int *transa, int *transb, blas_int *m, blas_int *n, blas_int *k,     \
                                      void *alpha, void **A, blas_int *lda, void **B, blas_int *ldb, void *beta,       \
                                      void **C, blas_int *ldc, blas_int groups, blas_int *group_size) {                \
        for (int64_t g = 0; g < groups; g++)                                                                           \
            for (int64_t i = 0; i < group_size[g]; i++)                                                                \
                CBLAS(t##gemm)                                                                                         \
        (layout, transa[g], transb[g], m[g], n[g], k[g], t##_scalar(alpha, g), *A++, lda[g], *B++, ldb[g],             \
         t##_scalar(beta, g), *C++, ldc[g]);                                                                           \
    }                                                                                                                  \
    RBL_API void CBLAS(t##gemm_batch_strided)(GEMM_SHAPE, scalar alpha, char *A, blas_int lda, blas_int stride_a,      \
                                              char *B, blas_int ldb, blas_int stride_b, scalar beta, char *C,          \
                                              blas_int ldc, blas_int stride_c, blas_int count) {                       \
        const int64_t size = dropin_entry_size(type);                                                                  \
        for (int64_t i = 0; i < count; i++)                                                                            \
            CBLAS(t##gemm)                                                                                             \
        (layout, transa, transb, m, n, k, alpha, A + i * stride_a * size, lda, B + i * stride_b * size, ldb, beta,     \
         C + i * stride_c * size, ldc);                                                                                \
    }

#define COMPLEX_ENTRIES(t, type, scalar, address)                                                                      \
    RBL_API void FORTRAN(t##gemm3m)(FORTRAN_PARAMETERS) {                                                              \
        FORTRAN(t##gemm)(a, b, c, d, e, OPERANDS);                                                                     \
    }                                                                                                                  \
    RBL_API void CBLAS(t##gemm3m)(GEMM_SHAPE, CBLAS_OPERANDS(scalar)) {                                                \
        CBLAS(t##gemm)(layout, transa, transb, m, n, k, OPERANDS);                                                     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

ALL_TYPES(ENTRIES)
COMPLEX_TYPES(COMPLEX_ENTRIES)
