// Loads a stage by TMA, which swizzles it and pads its edges as tensor_tile.cuh does, but draws less power. A tensor
// map describes one aligned matrix, so batches and unaligned factors cannot use it.
#pragma once

#include "cuda/gemm/tensor_tile.cuh"

#include <cudaTypedefs.h>

namespace {

struct TensorMaps {
    CUtensorMap a, b;
    int producers; // one warp if it only issues TMA copies, and otherwise a warp group
    __device__ bool uses_tma() const { return producers == WARP; }
};

static void *known_encoder; // threads that race store the same value

// Looks up cuTensorMapEncodeTiled through the runtime, so that the library does not link to the driver.
inline PFN_cuTensorMapEncodeTiled_v12000 map_encoder() {
    void *function = __atomic_load_n(&known_encoder, __ATOMIC_RELAXED);
    if (!function) {
#if CUDART_VERSION >= 12050
        cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000, cudaEnableDefault, nullptr);
#else
        cudaGetDriverEntryPoint("cuTensorMapEncodeTiled", &function, cudaEnableDefault, nullptr);
#endif
        __atomic_store_n(&known_encoder, function, __ATOMIC_RELAXED);
    }
    return (PFN_cuTensorMapEncodeTiled_v12000)function;
}

// One copy takes all of a stage's lines if they run along k, and otherwise one square of them.
inline bool make_tensor_map(CUtensorMap *map, const Factor &factor, int64_t k, unsigned tile_rows) {
    constexpr int64_t MOST = 1 << 29; // TMA's coordinates have 32 bits
    const cuuint64_t pitch = factor.ld() * sizeof(element);
    if (factor.storage.is_list || rbl_max(factor.rows, k) > MOST || factor.ld() > MOST || pitch % 16 != 0)
        return false;
    element *const start = (element *)factor.storage.data + factor.storage.offset;
    const cuuint64_t sizes[] = {cuuint64_t(PARTS * (factor.along_k ? k : factor.rows)),
                                cuuint64_t(factor.along_k ? factor.rows : k)};
    const cuuint32_t box[] = {LINE_REALS, factor.along_k ? tile_rows : BLOCK_K}, steps[] = {1, 1};
    return is_aligned(start, 16) && map_encoder() &&
           map_encoder()(map, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, 2, start, sizes, &pitch, box, steps,
                         CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                         CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS;
}

template <int ROWS, int COLS>
TensorMaps make_tensor_maps(const Work &work) {
    TensorMaps maps = {};
    const bool uses_tma = work.problem.members == 1 && make_tensor_map(&maps.a, work.a, work.problem.k, ROWS) &&
                          make_tensor_map(&maps.b, work.b, work.problem.k, COLS);
    maps.producers = uses_tma ? WARP : PRODUCERS;
    return maps;
}

// TMA also loads terms past the end of a triangular factor's item. That is harmless, since they are zeros.
template <int ROWS>
__device__ __forceinline__ void load_factor_by_tma(const CUtensorMap &map, bool along_k, int row, int k, unsigned tile,
                                                   uint64_t *full) {
    if (along_k)
        return copy_box(tile, &map, PARTS * k, row, full);
#pragma unroll 1
    for (int r = 0; r < ROWS; r += BLOCK_K)
        copy_box(tile + r * LINE_BYTES, &map, PARTS * (row + r), k, full);
}

} // namespace
