// Exact products of byte matrices on the int8 tensor cores: each left plane times the right plane of the same number.
// The caller describes its work in a struct, which the kernel takes by value:
//
//     struct Product {
//         static constexpr bool IS_SIGNED;                     // the bytes of both sides
//         __host__ __device__ byte_planes planes() const;
//         __device__ bool wants(int row, int column) const;    // any of the 256 by 256 sums from there on
//         __device__ auto epilogue(int plane) const;
//     };
//
// The epilogue is called as (int row, int column, const uint32_t (&sums)[16]), with the sums of 16 rows from `row` on,
// once for all such runs of a wanted square, padding included. Planes run in no fixed order. The sums must fit in an
// int32, as those of 2^15 terms do.
#pragma once

#include "cuda/bytes/hopper.cuh"
#include "cuda/bytes/portable.cuh"

namespace {

constexpr int MOST_BYTE_TERMS = 1 << 15; // a sum of this many products of two bytes stays below 2^31

// How many clusters of Hopper's kernel fit on the card, or 0 if the driver loaded the empty version that other targets
// get. The kernel's register count tells the two versions apart.
template <class Product>
int count_hopper_clusters() {
    const auto kernel = multiply_on_hopper<Product>;
    cudaFuncAttributes attributes;
    if (cudaFuncGetAttributes(&attributes, kernel) != cudaSuccess || attributes.numRegs <= 128)
        return 0;
    cudaLaunchAttribute cluster = {cudaLaunchAttributeClusterDimension};
    cluster.val.clusterDim = {2, 1, 1};
    const cudaLaunchConfig_t config = {2, HOPPER_THREADS, HOPPER_SHARED_BYTES, nullptr, &cluster, 1};
    int clusters = 0;
    cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, HOPPER_SHARED_BYTES);
    cudaOccupancyMaxActiveClusters(&clusters, kernel, &config);
    return clusters;
}

template <class Product>
void multiply_bytes(const rbl_call *call, const Product &product) {
    const bool asks = call->status == RBL_OK && call->handle->gpu.uses_tensor_cores;
    const int clusters = asks ? ask_once(call, [] { return count_hopper_clusters<Product>(); }) : 0;
    const int squares = square_count(product.planes());
    if (clusters > 0)
        launch_dependent<multiply_on_hopper<Product>>(
            call, {2 * (unsigned)rbl_min(clusters, squares), HOPPER_THREADS, HOPPER_SHARED_BYTES, 2}, product);
    else
        launch(call, multiply_portably<Product>, 2 * squares, PORTABLE_THREADS, 0, product);
}

} // namespace
