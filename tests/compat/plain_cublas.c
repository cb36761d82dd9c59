/* An ordinary cuBLAS program. Under roundblas run, its results must have the bits of our CPU back end in the mode
   whose number is its argument. Exits with 77 without a GPU. */
#include "support/gpu.h"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <roundblas.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { N = 150, SIZE = N * N };

static double a[SIZE], b[SIZE], c[SIZE], got[SIZE], *A, *B, *C;
static cudaStream_t stream;
static int failures;

/* Compares the GPU's result C with the CPU's result c, and then resets both. */
static void check(const char *name, int cublas_status, int our_status) {
    cudaMemcpyAsync(got, C, sizeof got, cudaMemcpyDefault, stream);
    if (cudaStreamSynchronize(stream) || cublas_status || our_status || memcmp((char *)got, (char *)c, sizeof c) != 0)
        failures += printf("%s differs; statuses %d and %d\n", name, cublas_status, our_status) > 0;
    cudaMemcpyAsync(C, memcpy(c, b, sizeof c), sizeof c, cudaMemcpyDefault, stream);
    cudaStreamSynchronize(stream);
}

static double *on_gpu(const void *data, size_t size) {
    void *copy = NULL;
    if (cudaMalloc(&copy, size) || cudaMemcpy(copy, data, size, cudaMemcpyDefault) || cudaDeviceSynchronize())
        exit(FAILED);
    return copy;
}

int main(int argc, char **argv) {
    rbl_handle r;
    const int outcome = open_for_test(&r, RBL_CUDA);
    if (outcome != PASSED) {
        puts(rbl_last_error(NULL));
        return outcome;
    }
    rbl_destroy(r);
    const rbl_round mode = argc > 1 ? (rbl_round)strtol(argv[1], NULL, 10) : RBL_NEAREST, plain = mode & ~RBL_ONCE;
    const double alpha = -0.7, beta = 0.3;
    for (int i = 0; i < SIZE; i++) {
        a[i] = (i % (N + 1) ? 1.0 : 900.0) / (3 + i % 97) - 0.1;
        c[i] = b[i] = 1.0 / (7 + i % 89) - 0.05;
    }
    A = on_gpu(a, sizeof a), B = on_gpu(b, sizeof b), C = on_gpu(c, sizeof c);
    cublasHandle_t h;
    if (cublasCreate(&h) || rbl_create(&r, RBL_CPU) || cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) ||
        cublasSetStream(h, stream))
        return 1;

#define OUR_GEMM rbl_dgemm(r, mode, RBL_OP_N, RBL_OP_T, N, N, N, &alpha, a, N, b, N, &beta, c, N)
#define SHAPE h, CUBLAS_OP_N, CUBLAS_OP_T, N, N, N
    check("gemm", cublasDgemm(SHAPE, &alpha, A, N, B, N, &beta, C, N), OUR_GEMM);
    check("gemm_64", cublasDgemm_64(SHAPE, &alpha, A, N, B, N, &beta, C, N), OUR_GEMM);
    check("GemmEx",
          cublasGemmEx(SHAPE, &alpha, A, CUDA_R_64F, N, B, CUDA_R_64F, N, &beta, C, CUDA_R_64F, N, CUBLAS_COMPUTE_64F,
                       CUBLAS_GEMM_DEFAULT),
          OUR_GEMM);
    check("strided", cublasDgemmStridedBatched(SHAPE, &alpha, A, N, 0, B, N, 0, &beta, C, N, SIZE, 1), OUR_GEMM);
    double **lists = (double **)on_gpu((double *[]){A, B, C}, 3 * sizeof A);
    const double *const *inputs = (const double *const *)lists;
    check("batched", cublasDgemmBatched(SHAPE, &alpha, inputs, N, inputs + 1, N, &beta, lists + 2, N, 1), OUR_GEMM);
    check("trsmBatched",
          cublasDtrsmBatched(h, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, N, N,
                             &alpha, inputs, N, lists + 2, N, 1),
          rbl_dtrsm(r, plain, RBL_SIDE_LEFT, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_NON_UNIT, N, N, &alpha, a, N, c, N));

    const double *scalars = on_gpu((double[]){alpha, beta}, 2 * sizeof alpha);
    cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE);
    check("device scalars", cublasDgemm(SHAPE, scalars, A, N, B, N, scalars + 1, C, N), OUR_GEMM);
    check("dot", cublasDdot(h, SIZE, A, 1, B, 1, C), rbl_ddot(r, mode, SIZE, a, 1, b, 1, c));
    memcpy(c, &(int){1}, sizeof(int));
    check("iamax", cublasIdamax(h, SIZE, A, 1, (int *)C), 0);

    /* Work that went to another stream would break the capture, or be missing from the graph. */
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    const int captured = cublasDgemm(SHAPE, scalars, A, N, B, N, scalars + 1, C, N);
    check("graph",
          cudaStreamEndCapture(stream, &graph) || captured || cudaGraphInstantiate(&runnable, graph, 0) ||
              cudaGraphLaunch(runnable, stream),
          OUR_GEMM);

    cublasSetPointerMode(h, CUBLAS_POINTER_MODE_HOST);
    const double zero = 0, one = 1;
    check("passed through", cublasDsyrkx(h, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, N, N, &zero, A, N, B, N, &one, C, N),
          0);
    return cublasDestroy(h) || rbl_destroy(r) || failures;
}
