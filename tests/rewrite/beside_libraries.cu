// A program's own arithmetic beside CUDA's libraries. nvcc.sh lists the instructions that must take the mode.
#include <cuComplex.h>
#include <cub/block/block_reduce.cuh>
#include <cuda/std/complex>
#include <cuda_fp16.h>
#include <curand_kernel.h>

extern "C" {

// The optimiser moves the division out of the loop, where line information would credit it to cuRAND.
__global__ void hoisted(curandState *state, float *x, float a, float b, int n) {
    const float uniform = curand_uniform(state);
    for (int i = 0; i < n; i++)
        x[i] = uniform * (a / b);
}

// If cuRAND were inlined, it could share this root, and fuse this product with a sum of its own.
__global__ void repeated(curandState *state, double *x, double lambda, float a, float b) {
    x[0] = sqrt(lambda);
    x[1] = curand_poisson(state, lambda);
    x[2] = curand_log_normal(state, a * b, 1);
}

__global__ void complex_numbers(cuFloatComplex *c, cuda::std::complex<double> *z) {
    c[0] = cuCaddf(c[1], c[2]);
    z[0] += z[1];
}

__global__ void sum_block(double *x) {
    *x = cub::BlockReduce<double, 64>().Reduce(x[threadIdx.x], [](double a, double b) { return a + b; });
}

__global__ void wide(double *x, __int128 n) {
    *x = static_cast<double>(n);
}

// This keeps its rounding, and the report must still warn of it.
__global__ void narrow(__half *x) {
    x[0] = hlog(x[1]);
}
}
