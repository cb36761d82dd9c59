/* cuBLAS's Ex functions, which take their types as arguments, compiled for 32-bit and 64-bit sizes. We run a call if
   all its data has one of the four BLAS types, and otherwise pass it to cuBLAS. */
#include "compat/convention.h"
#include "compat/cublas/twin.h"

enum { OTHER_TYPE = -1 };
enum { CUDA_R_32F = 0, CUDA_R_64F = 1, CUDA_C_32F = 4, CUDA_C_64F = 5 };

/* Returns the rbl_type of three cudaDataTypes if they are equal and a BLAS type, and otherwise OTHER_TYPE. */
static int common_type(int a, int b, int c) {
    static const int types[] = {CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F};
    for (int type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        if (a == types[type] && b == a && c == a)
            return type;
    return OTHER_TYPE;
}

/* Returns the type in which we run a product, or OTHER_TYPE. A compute type such as TF32 permits less precision but
   does not demand it, so the product gets the data's full precision. The lists hold values of cublasComputeType_t. */
static int product_type(int a, int b, int c, int compute_type) {
    static const int binary32[] = {68, 69, 74, 75, 77, 78}, binary64[] = {70, 71, 79};
    const int type = common_type(a, b, c);
    const bool is_wide = dropin_is_binary64(type);
    for (size_t i = 0; i < (is_wide ? sizeof binary64 : sizeof binary32) / sizeof(int); i++)
        if (compute_type == (is_wide ? binary64 : binary32)[i])
            return type;
    return compute_type == a ? type : OTHER_TYPE; /* as programs for CUDA 10 gave it */
}

#define GEMM_ARGUMENTS                                                                                                 \
    .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .alpha = alpha, .A = A, .lda = lda, .B = B,            \
    .ldb = ldb, .beta = beta, .C = C, .ldc = ldc

RBL_API int CUBLAS(GemmEx)(void *handle, int transa, int transb, blas_int m, blas_int n, blas_int k, void *alpha,
                           void *A, int a_type, blas_int lda, void *B, int b_type, blas_int ldb, void *beta, void *C,
                           int c_type, blas_int ldc, int compute_type, int algorithm) {
    const int type = product_type(a_type, b_type, c_type, compute_type);
    if (type != OTHER_TYPE)
        return call_cublas(handle, ROUTINE_sgemm + type, &(dropin_arguments){GEMM_ARGUMENTS});
    PASS_THROUGH(CUBLAS(GemmEx), handle, transa, transb, m, n, k, alpha, A, a_type, lda, B, b_type, ldb, beta, C,
                 c_type, ldc, compute_type, algorithm);
}

RBL_API int CUBLAS(GemmBatchedEx)(void *handle, int transa, int transb, blas_int m, blas_int n, blas_int k, void *alpha,
                                  void *A, int a_type, blas_int lda, void *B, int b_type, blas_int ldb, void *beta,
                                  void *C, int c_type, blas_int ldc, blas_int count, int compute_type, int algorithm) {
    const int type = product_type(a_type, b_type, c_type, compute_type);
    if (type != OTHER_TYPE)
        return call_cublas(handle, ROUTINE_sgemm_batched + type,
                           &(dropin_arguments){GEMM_ARGUMENTS, .batch_count = count});
    PASS_THROUGH(CUBLAS(GemmBatchedEx), handle, transa, transb, m, n, k, alpha, A, a_type, lda, B, b_type, ldb, beta, C,
                 c_type, ldc, count, compute_type, algorithm);
}

RBL_API int CUBLAS(GemmStridedBatchedEx)(void *handle, int transa, int transb, blas_int m, blas_int n, blas_int k,
                                         void *alpha, void *A, int a_type, blas_int lda, long long stride_a, void *B,
                                         int b_type, blas_int ldb, long long stride_b, void *beta, void *C, int c_type,
                                         blas_int ldc, long long stride_c, blas_int count, int compute_type,
                                         int algorithm) {
    const int type = product_type(a_type, b_type, c_type, compute_type);
    if (type != OTHER_TYPE)
        return call_cublas(handle, ROUTINE_sgemm_strided_batched + type,
                           &(dropin_arguments){GEMM_ARGUMENTS, .stride_a = stride_a, .stride_b = stride_b,
                                               .stride_c = stride_c, .batch_count = count});
    PASS_THROUGH(CUBLAS(GemmStridedBatchedEx), handle, transa, transb, m, n, k, alpha, A, a_type, lda, stride_a, B,
                 b_type, ldb, stride_b, beta, C, c_type, ldc, stride_c, count, compute_type, algorithm);
}

#define TYPED_GEMM(name, type)                                                                                         \
    RBL_API int CUBLAS(name)(void *handle, int transa, int transb, blas_int m, blas_int n, blas_int k, void *alpha,    \
                             void *A, int a_type, blas_int lda, void *B, int b_type, blas_int ldb, void *beta,         \
                             void *C, int c_type, blas_int ldc) {                                                      \
        if (common_type(a_type, b_type, c_type) == (type))                                                             \
            return call_cublas(handle, ROUTINE_sgemm + (type), &(dropin_arguments){GEMM_ARGUMENTS});                   \
        PASS_THROUGH(CUBLAS(name), handle, transa, transb, m, n, k, alpha, A, a_type, lda, B, b_type, ldb, beta, C,    \
                     c_type, ldc);                                                                                     \
    }

TYPED_GEMM(SgemmEx, RBL_TYPE_S)
TYPED_GEMM(CgemmEx, RBL_TYPE_C)
TYPED_GEMM(Cgemm3mEx, RBL_TYPE_C)

#define TYPED_DOT(name, complex_dot)                                                                                   \
    RBL_API int CUBLAS(name)(void *handle, blas_int n, void *x, int x_type, blas_int incx, void *y, int y_type,        \
                             blas_int incy, void *result, int result_type, int execution_type) {                       \
        const int type = common_type(x_type, y_type, result_type);                                                     \
        if (type != OTHER_TYPE && execution_type == x_type)                                                            \
            return call_cublas(                                                                                        \
                handle, type < RBL_TYPE_C ? ROUTINE_sdot + type : (complex_dot) + type - RBL_TYPE_C,                   \
                &(dropin_arguments){.n = n, .x = x, .incx = incx, .y = y, .incy = incy, .result = result});            \
        PASS_THROUGH(CUBLAS(name), handle, n, x, x_type, incx, y, y_type, incy, result, result_type, execution_type);  \
    }

TYPED_DOT(DotEx, ROUTINE_cdotu)
TYPED_DOT(DotcEx, ROUTINE_cdotc)

RBL_API int CUBLAS(AxpyEx)(void *handle, blas_int n, void *alpha, int alpha_type, void *x, int x_type, blas_int incx,
                           void *y, int y_type, blas_int incy, int execution_type) {
    const int type = common_type(alpha_type, x_type, y_type);
    if (type != OTHER_TYPE && execution_type == x_type)
        return call_cublas(handle, ROUTINE_saxpy + type,
                           &(dropin_arguments){.n = n, .alpha = alpha, .x = x, .incx = incx, .y = y, .incy = incy});
    PASS_THROUGH(CUBLAS(AxpyEx), handle, n, alpha, alpha_type, x, x_type, incx, y, y_type, incy, execution_type);
}

RBL_API int CUBLAS(ScalEx)(void *handle, blas_int n, void *alpha, int alpha_type, void *x, int x_type, blas_int incx,
                           int execution_type) {
    const int type = common_type(alpha_type, x_type, execution_type);
    if (type != OTHER_TYPE)
        return call_cublas(handle, ROUTINE_sscal + type,
                           &(dropin_arguments){.n = n, .alpha = alpha, .x = x, .incx = incx});
    PASS_THROUGH(CUBLAS(ScalEx), handle, n, alpha, alpha_type, x, x_type, incx, execution_type);
}

RBL_API int CUBLAS(Nrm2Ex)(void *handle, blas_int n, void *x, int x_type, blas_int incx, void *result, int result_type,
                           int execution_type) {
    const int type = common_type(x_type, x_type, x_type), real_type = type % 2 ? CUDA_R_64F : CUDA_R_32F;
    if (type != OTHER_TYPE && result_type == real_type && (execution_type == real_type || execution_type == x_type))
        return call_cublas(handle, ROUTINE_snrm2 + type,
                           &(dropin_arguments){.n = incx > 0 ? n : 0, .x = x, .incx = incx, .result = result});
    PASS_THROUGH(CUBLAS(Nrm2Ex), handle, n, x, x_type, incx, result, result_type, execution_type);
}
