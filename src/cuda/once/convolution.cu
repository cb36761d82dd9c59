// Once-rounded convolution on the GPU. A thread takes one real number of z, and its whole warp sums an undecided one in
// a shared accumulator. That needs every lane of the warp, so this kernel cannot use for_each_entry.
#include "arith/exact/convolution.h"
#include "cuda/launch.cuh"

namespace {

constexpr int THREADS = 128;

// The real numbers of z are counted in the order of memory.
__device__ __forceinline__ rbl_convolved_part part_at(const rbl_exact_convolution &p, int parts, int64_t place) {
    const int64_t entry = place / parts, column = entry / p.shape.z[0];
    return {entry % p.shape.z[0], column % p.shape.z[1], column / p.shape.z[1], (int)(place % parts)};
}

// Every lane of the warp calls this with the same arguments.
__device__ __noinline__ void write_exactly(const rbl_exact_convolution *p, int64_t place, rbl_accumulator *exact) {
    __builtin_assume(exact != nullptr);
    const rbl_convolved_part z = part_at(*p, rbl_part_count(p->type), place);
    const int lane = threadIdx.x % WARP;
    rbl_chain unused = {};
    for (int word = lane; word < RBL_ACCUMULATOR_WORDS; word += WARP)
        exact->word[word] = 0;
    __syncwarp();
    rbl_add_convolved_terms(p, p->type, z, lane, WARP, &unused, exact);
    __syncwarp();
    if (lane == 0)
        rbl_write_convolved_part(p, p->type, z, &unused, exact);
    __syncwarp();
}

template <rbl_type TYPE>
__global__ __launch_bounds__(THREADS) void write_parts(const __grid_constant__ rbl_exact_convolution p) {
    __shared__ rbl_accumulator exact[THREADS / WARP];
    const int64_t count = rbl_entry_count(p.shape.z) * rbl_part_count(TYPE);
    for (int64_t first = blockIdx.x * (int64_t)THREADS; first < count; first += gridDim.x * (int64_t)THREADS) {
        const int64_t place = first + threadIdx.x;
        bool is_done = true;
        if (place < count) {
            const rbl_convolved_part z = part_at(p, rbl_part_count(TYPE), place);
            rbl_chain chain = {};
            rbl_add_convolved_terms(&p, TYPE, z, 0, 1, &chain, nullptr);
            is_done = rbl_write_convolved_part(&p, TYPE, z, &chain, nullptr);
        }
        for (unsigned waiting = __ballot_sync(ALL_LANES, !is_done); waiting; waiting &= waiting - 1)
            write_exactly(&p, place - threadIdx.x % WARP + __ffs(waiting) - 1, &exact[threadIdx.x / WARP]);
    }
}

} // namespace

extern "C" void rbl_once_convolution_gpu(rbl_call *call, const rbl_exact_convolution *p) {
    const auto kernel = p->type == RBL_TYPE_S   ? write_parts<RBL_TYPE_S>
                        : p->type == RBL_TYPE_D ? write_parts<RBL_TYPE_D>
                        : p->type == RBL_TYPE_C ? write_parts<RBL_TYPE_C>
                                                : write_parts<RBL_TYPE_Z>;
    const int64_t count = rbl_entry_count(p->shape.z) * rbl_part_count(p->type);
    launch(call, kernel, grid_for(rbl_pieces(count, THREADS)), THREADS, 0, *p);
}
