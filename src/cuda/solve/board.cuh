// Where the blocks of a solve leave unknowns for each other. It starts with every bit set. No posted number looks
// like that, so each is its own signal, and passing it on takes one trip through memory.
#pragma once

#include "arith/operand.h"
#include "arith/order/solve.h"
#include "cuda/launch.cuh"

namespace {

struct Board {
    unsigned long long last_taken;
    real_bits found[1]; // the parts of each unknown, by turn
};

constexpr real_bits NOT_POSTED = ~(real_bits)0;

// Work is handed out in order, so a block waits only for blocks that are already running.
__device__ __forceinline__ int64_t take_turn(Board *board) {
    return atomicAdd(&board->last_taken, 1) + 1;
}

__device__ __forceinline__ void post(Board *board, int64_t turn, element x) {
    real_bits parts[PARTS];
    memcpy(parts, &x, sizeof x);
    volatile real_bits *place = board->found + turn * PARTS;
    for (int part = 0; part < PARTS; part++)
        place[part] = parts[part] == NOT_POSTED ? NOT_POSTED - 1 : parts[part]; // another NaN
}

// What is on the board now, posted or not.
__device__ __forceinline__ element peek(const Board *board, int64_t turn) {
    const volatile real *place = (const real *)board->found + turn * PARTS;
    return make_element(place[0], RBL_COMPLEX ? place[1] : 0);
}

// The whole warp waits. `seen` is from an earlier peek.
__device__ __forceinline__ element wait_for(const Board *board, int64_t turn, element seen) {
    for (real_bits parts[PARTS];; seen = peek(board, turn)) {
        memcpy(parts, &seen, sizeof seen);
        if (__all_sync(ALL_LANES, parts[0] != NOT_POSTED && parts[PARTS - 1] != NOT_POSTED))
            return seen;
    }
}

} // namespace
