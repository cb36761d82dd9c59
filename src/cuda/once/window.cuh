// A window: the rows that one round of the three kernels of once-rounded sums takes, and their workspace.
#pragma once

#include "arith/exact/entries.h"
#include "cuda/launch.cuh"

namespace {

// The blocks that share an undecided row add their sums here atomically, and count themselves in `arrivals`.
struct RowTotal {
    rbl_accumulator sums[2];
    unsigned long long arrivals;
};

struct Window {
    int64_t first_row; // counted through all members
    int rows;
    int lanes;  // the threads that share a piece of a row: a power of two, up to a warp
    int pieces; // how many pieces each row is cut into
    int64_t piece_terms;

    rbl_ball *balls; // by piece, row and part
    int *undecided_count, *undecided;
    RowTotal *row_totals;
    int row_total_count;
};

__device__ __forceinline__ rbl_row row_in(const rbl_sums &job, const Window &window, int index) {
    const int64_t row = window.first_row + index;
    return job.members == 1 ? rbl_row{0, row} : rbl_row{row / job.rows, row % job.rows};
}

__device__ __forceinline__ rbl_ball ball_from_lane_above(rbl_ball ball, int distance) {
#pragma unroll
    for (int t = 0; t < RBL_BALL_TERMS; t++)
        ball.term[t] = __shfl_down_sync(ALL_LANES, ball.term[t], distance);
    ball.radius = __shfl_down_sync(ALL_LANES, ball.radius, distance);
    return ball;
}

// The first of each aligned group of lanes gets the group's sum.
__device__ __forceinline__ void merge_lanes(rbl_ball &ball, int lanes) {
    for (int distance = lanes / 2; distance > 0; distance /= 2) {
        const rbl_ball other = ball_from_lane_above(ball, distance);
        rbl_merge_balls(&ball, &other);
    }
}

} // namespace
