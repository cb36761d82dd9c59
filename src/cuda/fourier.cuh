// The steps of a Fourier transform, on the GPU. They are compiled with the arithmetic that rounds up.
#pragma once

#include "arith/exact/finish.h"
#include "arith/wide.h"
#include "cuda/entrywise.cuh"
#include "runtime/problems/fourier.h"
#include "runtime/problems/functions.h"

namespace {

#include "arith/fourier/steps.h"

#include "arith/fourier/pass.h"

struct FourierPass : LoadsAsItGoes {
    rbl_fourier_problem problem;

    __device__ void apply(int64_t member, int64_t i, int64_t, int) const {
        const pass_item item = item_of_pass(&problem, member, i);
        apply_pass(&problem, member, i, 1, item.input, item.turn);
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
    if (problem->step == RBL_FOURIER_PASS)
        for_each_entry(call, problem->domain, FourierPass{{}, *problem});
    else
        for_each_entry(call, problem->domain, FourierStep{{}, *problem});
}
