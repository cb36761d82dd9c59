// The elementary functions of intervals, on the GPU. They are compiled with the arithmetic that rounds up.
#pragma once

#include "arith/exact/finish.h"
#include "arith/wide.h"
#include "cuda/entrywise.cuh"
#include "runtime/problems/functions.h"

namespace {

#include "arith/functions/entries.h"
#include "arith/functions/hot.h"

__device__ __forceinline__ lane_interval interval_sinusoid(sinusoid which, interval x) {
    const arc a = arc_of(x.lo, x.hi);
    return sinusoid_range(which, a.passed, sinusoid_ends(which, a.first.x, a.first.high, a.first.low),
                          sinusoid_ends(which, a.last.x, a.last.high, a.last.low));
}

template <rbl_function FUNCTION>
struct HotFunction {
    static constexpr int ENTRIES = 2;
    rbl_function_problem problem;

    __device__ interval load(int64_t, int64_t i, int64_t) const { return load_ends(problem.type, &problem.x, i, 0); }
    __device__ void apply(int64_t, int64_t i, int64_t, interval x) const {
        const lane_interval z = FUNCTION == RBL_FUNCTION_SIN   ? interval_sinusoid(SINE, x)
                                : FUNCTION == RBL_FUNCTION_COS ? interval_sinusoid(COSINE, x)
                                                               : increasing_range(FUNCTION, between(x.lo, x.hi));
        store_ends(problem.type, &problem.z, i, 0, make_interval(z.lo, z.hi));
    }
};

struct OtherFunction : LoadsAsItGoes {
    rbl_function_problem problem;

    __device__ void apply(int64_t, int64_t i, int64_t, int) const { apply_other_function(&problem, i); }
};

} // namespace

extern "C" void RBL_UNTYPED_KERNEL(functions)(rbl_call *call, const rbl_function_problem *problem) {
    const rbl_domain domain = rbl_whole_domain(problem->n, 1, 1);
    if (!is_hot(problem))
        for_each_entry(call, domain, OtherFunction{{}, *problem});
    else if (problem->function == RBL_FUNCTION_EXP)
        for_each_entry(call, domain, HotFunction<RBL_FUNCTION_EXP>{*problem});
    else if (problem->function == RBL_FUNCTION_LOG)
        for_each_entry(call, domain, HotFunction<RBL_FUNCTION_LOG>{*problem});
    else if (problem->function == RBL_FUNCTION_TANH)
        for_each_entry(call, domain, HotFunction<RBL_FUNCTION_TANH>{*problem});
    else if (problem->function == RBL_FUNCTION_ATAN)
        for_each_entry(call, domain, HotFunction<RBL_FUNCTION_ATAN>{*problem});
    else if (problem->function == RBL_FUNCTION_SIN)
        for_each_entry(call, domain, HotFunction<RBL_FUNCTION_SIN>{*problem});
    else
        for_each_entry(call, domain, HotFunction<RBL_FUNCTION_COS>{*problem});
}
