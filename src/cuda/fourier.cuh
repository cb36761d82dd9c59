// The steps of a Fourier transform, on the GPU. They are compiled with the arithmetic that rounds up.
#pragma once

#include "arith/exact/finish.h"
#include "arith/wide.h"
#include "cuda/entrywise.cuh"
#include "runtime/problems/fourier.h"
#include "runtime/problems/functions.h"

namespace {

#include "arith/fourier/steps.h"

struct Butterfly : LoadsAsItGoes {
    rbl_fourier_problem problem;

    __device__ void apply(int64_t member, int64_t i, int64_t j, int) const {
        const butterfly b = butterfly_at(&problem, member, j);
        apply_butterfly(&b, i);
    }
};

struct FourierStep : LoadsAsItGoes {
    rbl_fourier_problem problem;

    __device__ void apply(int64_t member, int64_t i, int64_t j, int) const {
        apply_fourier_step(&problem, member, i, j);
    }
};

} // namespace

extern "C" void RBL_UNTYPED_KERNEL(fourier)(rbl_call *call, const rbl_fourier_problem *problem) {
    if (problem->step == RBL_FOURIER_RADIX_4)
        for_each_entry(call, problem->domain, Butterfly{{}, *problem});
    else
        for_each_entry(call, problem->domain, FourierStep{{}, *problem});
}
