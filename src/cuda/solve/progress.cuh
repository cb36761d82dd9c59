// The global memory through which the blocks of a solve pass unknowns. It starts with every bit set, a sentinel that
// no published number has. So an unknown is its own ready flag, and reading it takes one trip to memory, not two.
#pragma once

#include "arith/operand.h"
#include "arith/order/solve.h"
#include "cuda/launch.cuh"

namespace {

struct Progress {
    unsigned long long last_ticket;
    real_bits found[1]; // the parts of each unknown, in the order of substitution
};

constexpr real_bits NOT_READY = ~(real_bits)0;

// Tickets count from 0 in the order that blocks ask, so a block waits only for blocks that are already running.
__device__ __forceinline__ int64_t next_ticket(Progress *progress) {
    return atomicAdd(&progress->last_ticket, 1) + 1;
}

__device__ __forceinline__ void publish_unknown(Progress *progress, int64_t position, element x) {
    real_bits parts[PARTS];
    memcpy(parts, &x, sizeof x);
    volatile real_bits *place = progress->found + position * PARTS;
    for (int part = 0; part < PARTS; part++)
        // The sentinel is a NaN, so this stores another NaN.
        place[part] = parts[part] == NOT_READY ? NOT_READY - 1 : parts[part];
}

// Reads an unknown, or the sentinel if it is not ready.
__device__ __forceinline__ element poll_unknown(const Progress *progress, int64_t position) {
    const volatile real *place = (const real *)progress->found + position * PARTS;
    return make_element(place[0], RBL_COMPLEX ? place[1] : 0);
}

// Spins until every lane's unknown is ready. `seen` is the result of an earlier poll.
__device__ __forceinline__ element wait_for_unknown(const Progress *progress, int64_t position, element seen) {
    for (real_bits parts[PARTS];; seen = poll_unknown(progress, position)) {
        memcpy(parts, &seen, sizeof seen);
        if (__all_sync(ALL_LANES, parts[0] != NOT_READY && parts[PARTS - 1] != NOT_READY))
            return seen;
    }
}

} // namespace
