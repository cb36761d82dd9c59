// Stochastic rounding on the GPU. The type is a run-time value, since integer work outweighs everything else.
#include "arith/order/stochastic.h"
#include "cuda/entrywise.cuh"

namespace {

struct StochasticNode : LoadsAsItGoes {
    stochastic_pass pass;

    __device__ void apply(int64_t node, int64_t i, int64_t j, int) const { stochastic_node(&pass, node, i, j); }
};

} // namespace

extern "C" void rbl_gpu_stochastic(rbl_call *call, const stochastic_pass *pass) {
    for_each_entry(call, stochastic_domain(pass), StochasticNode{{}, *pass});
}
