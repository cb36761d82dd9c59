// One thread for each item of a pass. The type is a run-time value, since integer work outweighs everything else.
#include "runtime/call.h"
#include "arith/order/stochastic.h"

namespace {

constexpr int THREADS = 128;

__global__ void __launch_bounds__(THREADS) stochastic_kernel(const stochastic_pass pass) {
    const int64_t items = stochastic_items(&pass), step = (int64_t)gridDim.x * THREADS;
    for (int64_t item = (int64_t)blockIdx.x * THREADS + threadIdx.x; item < items; item += step)
        stochastic_item(&pass, item);
}

} // namespace

void rbl_stochastic_on_gpu(const rbl_call *call, const stochastic_pass *pass) {
    const unsigned blocks = (unsigned)rbl_min(rbl_pieces(stochastic_items(pass), THREADS), INT32_MAX);
    stochastic_kernel<<<blocks, THREADS, 0, (cudaStream_t)call->handle->stream>>>(*pass);
}
