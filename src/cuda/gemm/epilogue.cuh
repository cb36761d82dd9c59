// The epilogue: scales a thread's sums by alpha, adds beta c, and stores them.
#pragma once

#include "cuda/gemm/work.cuh"

namespace {

// The ROWS by COLS entries of a block's tile that one thread holds. Its rows come in runs of ROW_RUN neighbours, which
// start ROW_GAP apart. Its columns do likewise, but are COL_SPACING apart within a run.
template <class Layout>
struct ThreadTile {
    static constexpr int ROWS = Layout::ROWS, ROW_RUN = Layout::ROW_RUN, COLS = Layout::COLS, COL_RUN = Layout::COL_RUN;
    int first_row, first_col;
    static __device__ constexpr int row_step(int r) { return r / ROW_RUN * Layout::ROW_GAP + r % ROW_RUN; }
    static __device__ constexpr int col_step(int c) {
        return c / COL_RUN * Layout::COL_GAP + c % COL_RUN * Layout::COL_SPACING;
    }
};

// The main loops multiply by a triangle's zeros, which turns an infinity into a NaN. A thread that finds a NaN
// therefore sums its entries again without those terms.
template <class Held>
__device__ __forceinline__ void recompute_entries(const Work &work, const scaling_plan &plan, const Item &item,
                                                  Held held) {
    const rbl_gemm_problem &problem = work.problem;
    element *c = member_of(&problem.c.storage, item.member);
#pragma unroll 1
    for (int at = 0; at < Held::ROWS * Held::COLS; at++) {
        const int64_t i = item.row + held.first_row + Held::row_step(at % Held::ROWS);
        const int64_t j = item.col + held.first_col + Held::col_step(at / Held::ROWS);
        if (i < problem.m && j < problem.n)
            gemm_store(&problem.c, &plan, c, i, j, gemm_sum(&problem, plan.turns, item.member, i, j));
    }
}

// Stores with vector instructions. Each run must be aligned, and wholly inside or outside the `rows` by `cols` entries
// that c has from the corner on. The loads of TOGETHER columns are issued before any is used, to overlap their latency.
template <class Held, class Sum>
__device__ __forceinline__ void store_runs(const scaling_plan &plan, element *corner, int64_t ld, int rows, int cols,
                                           Sum sum) {
    constexpr int RUN = Held::ROW_RUN, RUNS = Held::ROWS / RUN, TOGETHER = Held::COLS % 2 ? 1 : 2;
#pragma unroll
    for (int c = 0; c < Held::COLS; c += TOGETHER) {
        Run<RUN> runs[TOGETHER][RUNS] = {};
        const auto place = [&](int q) {
            return (Run<RUN> *)(corner + Held::col_step(c + q / RUNS) * ld + Held::row_step(q % RUNS * RUN));
        };
        const auto is_inside = [&](int q) {
            return Held::row_step(q % RUNS * RUN) < rows && Held::col_step(c + q / RUNS) < cols;
        };
        if (plan.reads_c) {
#pragma unroll
            for (int q = 0; q < TOGETHER * RUNS; q++)
                if (is_inside(q))
                    runs[q / RUNS][q % RUNS] = *place(q);
        }
#pragma unroll
        for (int q = 0; q < TOGETHER * RUNS; q++) {
            Run<RUN> &run = runs[q / RUNS][q % RUNS];
#pragma unroll
            for (int e = 0; e < RUN; e++)
                run.at[e] = scaled_result(&plan, sum(q % RUNS * RUN + e, c + q / RUNS), run.at[e]);
            if (is_inside(q))
                *place(q) = run;
        }
    }
}

// Stores entry by entry, on the diagonal or where runs are not aligned. The loop over columns stays rolled, to keep the
// code small.
template <class Held, class Sum>
__device__ __forceinline__ void store_checked(const rbl_matrix &c, const scaling_plan &plan, element *data, int64_t m,
                                              int64_t n, int64_t row, int64_t col, Sum sum) {
    // Vector stores of the sums themselves would force them into aligned groups of four registers, and give the main
    // loop register bank conflicts.
    element sums[Held::COLS][Held::ROWS];
#pragma unroll
    for (int at = 0; at < Held::ROWS * Held::COLS; at++)
        sums[at / Held::ROWS][at % Held::ROWS] = settled(sum(at % Held::ROWS, at / Held::ROWS));
#pragma unroll 1
    for (int held_col = 0; held_col < Held::COLS && col + Held::col_step(held_col) < n; held_col++) {
        const int64_t j = col + Held::col_step(held_col);
        const rbl_range stored = rbl_stored_rows(&c, j, m);
        const auto is_stored = [&](int r) {
            return row + Held::row_step(r) >= stored.begin && row + Held::row_step(r) < stored.end;
        };
        element *column = data + row + j * c.ld, old[Held::ROWS];
#pragma unroll
        for (int r = 0; r < Held::ROWS; r++)
            old[r] = plan.reads_c && is_stored(r) ? column[Held::row_step(r)] : zero_element();
#pragma unroll
        for (int r = 0; r < Held::ROWS; r++) {
            const element result = scaled_result(&plan, sums[held_col][r], old[r]);
            const bool is_real = c.structure == RBL_HERMITIAN && row + Held::row_step(r) == j;
            if (is_stored(r))
                column[Held::row_step(r)] = is_real ? make_element(real_part(result), 0) : result;
        }
    }
}

__device__ __forceinline__ scaling_plan only_times(real factor) {
    return {0, factor, 0, zero_element(), RBL_ONLY_PASS, true, false, true};
}

// sum(r, c) is the thread's sum for its row r and column c.
template <class Held, class Sum>
__device__ __forceinline__ void finish_tile(const Work &work, const Item &item, Held held, Sum sum) {
    const rbl_gemm_problem &problem = work.problem;
    scaling_plan plan = plan_scaling(&problem.scaling);
    element *data = member_of(&problem.c.storage, item.member);
    rbl_matrix c = problem.c;
    if (work.partial_sums) {
        plan = only_times(1);
        data = work.partial_sums + item.partial * problem.m * problem.n;
        c.ld = problem.m;
        c.structure = RBL_ZEROS;
    } else if (work.has_triangle && plan.has_sum) {
        bool any_nan = false;
#pragma unroll
        for (int at = 0; at < Held::ROWS * Held::COLS; at++)
            any_nan |= has_nan(sum(at % Held::ROWS, at / Held::ROWS));
        if (any_nan)
            return recompute_entries(work, plan, item, held);
    }

    __builtin_assume(__isGlobal(data));
    const int64_t row = item.row + held.first_row, last_row = row + Held::row_step(Held::ROWS - 1);
    const int64_t col = item.col + held.first_col, last_col = col + Held::col_step(Held::COLS - 1);
    const bool moves_in_runs = (last_row < problem.m || problem.m % Held::ROW_RUN == 0) && last_row - col < c.below &&
                               last_col - row < c.above &&
                               ((uintptr_t)data | c.ld * sizeof(element)) % alignof(Run<Held::ROW_RUN>) == 0;
    if (!moves_in_runs || !plan.has_sum)
        return store_checked<Held>(c, plan, data, problem.m, problem.n, row, col, sum);
    const int rows = (int)rbl_min(problem.m - row, INT32_MAX), cols = (int)rbl_min(problem.n - col, INT32_MAX);
    // With the many entries of a binary32 thread, the commonest case is worth compiling without its tests.
    if (!RBL_BINARY64 && !plan.reads_c && plan.across == 0 && last_row < problem.m && last_col < problem.n)
        store_runs<Held>(only_times(plan.along), data + row + col * c.ld, c.ld, INT32_MAX, INT32_MAX, sum);
    else
        store_runs<Held>(plan, data + row + col * c.ld, c.ld, rows, cols, sum);
}

} // namespace
