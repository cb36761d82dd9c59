// Once-rounded entrywise routines and rank updates on the GPU. A thread takes an entry, but the lanes of a warp share
// the accumulators for the rare undecided ones. That needs every lane of the warp, so this kernel cannot use
// for_each_entry.
#include "cuda/once/window.cuh"

namespace {

constexpr int THREADS = 128, RESIDENT_BLOCKS = 6, MOST_BLOCKS_PER_MULTIPROCESSOR = 48;

__device__ __noinline__ void write_exactly(const rbl_entries *job, const rbl_scales *scales, int64_t i, int64_t j,
                                           rbl_accumulator *exact) {
    __builtin_assume(exact != nullptr);
    rbl_write_entry(job, job->type, scales, i, j, exact);
}

template <bool IS_COMPLEX>
__global__ __launch_bounds__(THREADS, RESIDENT_BLOCKS) void write_entries(const __grid_constant__ rbl_entries job) {
    // Accumulators for each thread would make the driver set aside gigabytes of stack, so a warp's lanes take turns.
    __shared__ rbl_accumulator exact[THREADS / WARP][2];
    __shared__ rbl_scales scales;
    if (threadIdx.x == 0)
        rbl_find_scales(&job, &scales);
    __syncthreads();
    if (scales.change_nothing)
        return;
    const bool binary32 = rbl_real_size(job.type) == 4;
    const rbl_type type = IS_COMPLEX ? (binary32 ? RBL_TYPE_C : RBL_TYPE_Z) : (binary32 ? RBL_TYPE_S : RBL_TYPE_D);
    const int64_t count = job.domain.rows * job.domain.cols;
    for (int64_t first = blockIdx.x * THREADS; first < count; first += gridDim.x * THREADS) {
        const int64_t at = first + threadIdx.x, j = job.domain.cols == 1 ? 0 : at / job.domain.rows,
                      i = at - j * job.domain.rows;
        const rbl_range rows = rbl_rows_in_domain(&job.domain, j);
        const bool is_done =
            at >= count || i < rows.begin || i >= rows.end || rbl_write_entry(&job, type, &scales, i, j, nullptr);
        for (unsigned waiting = __ballot_sync(ALL_LANES, !is_done); waiting; waiting &= waiting - 1) {
            if (threadIdx.x % WARP == __ffs(waiting) - 1)
                write_exactly(&job, &scales, i, j, exact[threadIdx.x / WARP]);
            __syncwarp();
        }
    }
}

} // namespace

extern "C" void rbl_once_entries_gpu(rbl_call *call, const rbl_entries *job) {
    const auto kernel = rbl_is_complex(job->type) ? write_entries<true> : write_entries<false>;
    const int64_t blocks = rbl_min(rbl_pieces(job->domain.rows * job->domain.cols, THREADS),
                                   MOST_BLOCKS_PER_MULTIPROCESSOR * call->handle->gpu.multiprocessors);
    launch(call, kernel, (unsigned)blocks, THREADS, 0, *job);
}
