// The epilogue: scales a thread's sums by alpha, adds beta c, and stores them.
#pragma once

#include "cuda/gemm/work.cuh"
#include "cuda/shuffle.cuh"

namespace {

// The ROWS by COLS entries of a block's tile that one thread holds. Its rows come in runs of ROW_RUN neighbours, and
// the runs start ROW_GAP apart. Its columns come in runs likewise, but are COL_SPACING apart within a run. The lanes
// that hold the same rows start LANE_SPACING columns apart, and lane_across(bit) is the shuffle mask that flips one bit
// of a lane's position among them.
template <class Layout>
struct ThreadTile : Layout {
    using Layout::COL_RUN, Layout::ROW_RUN;
    static constexpr int COLS_TOGETHER = Layout::COLS % 2 ? 1 : 2;
    int first_row, first_col;
    static __device__ constexpr int row_step(int r) { return r / ROW_RUN * Layout::ROW_GAP + r % ROW_RUN; }
    static __device__ constexpr int col_step(int c) {
        return c / COL_RUN * Layout::COL_GAP + c % COL_RUN * Layout::COL_SPACING;
    }
};

// The layout of a thread's first TRADED columns after trade_runs, in which ROW_RUN neighbouring lanes exchange entries.
// Each lane then holds one row of each run, in the columns of all those lanes. Neighbouring rows are thus in different
// lanes, so that stores of single entries fill whole memory sectors. Long columns are traded one at a time, since with
// two the assembler runs short of registers, and gives the main loop bank conflicts.
template <class Held>
struct TradedTile {
    static constexpr int TRADED = Held::ROWS * sizeof(element) > 32 ? 1 : Held::COLS_TOGETHER, LANES = Held::ROW_RUN;
    static constexpr int ROWS = Held::ROWS / LANES, ROW_RUN = 1, COLS = TRADED * LANES, COLS_TOGETHER = COLS;
    static __device__ constexpr int row_step(int r) { return r * Held::ROW_GAP; }
    static __device__ constexpr int col_step(int c) {
        return Held::col_step(c / LANES) + c % LANES * Held::LANE_SPACING;
    }
};

// The main loops multiply by a triangle's zeros, which turns an infinity into a NaN. A warp that finds a NaN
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
// that c has from the corner on. The loads of some columns are issued before any is used, to overlap their latency.
template <class Held, class Sum>
__device__ __forceinline__ void store_runs(const scaling_plan &plan, element *corner, int64_t ld, int rows, int cols,
                                           Sum sum) {
    constexpr int RUN = Held::ROW_RUN, RUNS = Held::ROWS / RUN, TOGETHER = Held::COLS_TOGETHER;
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

// Stores entry by entry, on the diagonal or where complex numbers are not aligned. The loop over columns stays rolled,
// to keep the code small.
template <class Held, class Sum>
__device__ __forceinline__ void store_checked(const rbl_matrix &c, const scaling_plan &plan, element *data, int64_t m,
                                              int64_t n, int64_t row, int64_t col, Sum sum) {
    // The sums are settled into a copy first. Storing them directly as vectors would force them into aligned groups of
    // four registers, and give the main loop register bank conflicts.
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

// Stores the entries from (row, col) on that are inside the m by n matrix at `data`.
template <class Held, class Sum>
__device__ __forceinline__ void store_inside(const scaling_plan &plan, element *data, int64_t ld, int64_t m, int64_t n,
                                             int64_t row, int64_t col, Sum sum) {
    const int rows = (int)rbl_min(m - row, INT32_MAX), cols = (int)rbl_min(n - col, INT32_MAX);
    const bool is_whole = Held::row_step(Held::ROWS - 1) < rows && Held::col_step(Held::COLS - 1) < cols;
    // A binary32 thread has so many entries that the commonest case is worth its own copy without tests.
    if (!RBL_BINARY64 && !plan.reads_c && plan.across == 0 && is_whole)
        store_runs<Held>(only_times(plan.along), data + row + col * ld, ld, INT32_MAX, INT32_MAX, sum);
    else
        store_runs<Held>(plan, data + row + col * ld, ld, rows, cols, sum);
}

// Transposes each small square that ROW_RUN lanes hold, with one run in each lane. This lane is number `place` among
// them.
template <class Held>
__device__ __forceinline__ void trade_runs(element (&sums)[Held::ROWS], int place) {
#pragma unroll
    for (int bit = 1; bit < Held::ROW_RUN; bit *= 2) {
        const bool is_second = place & bit;
#pragma unroll
        for (int pair = 0; pair < Held::ROWS / 2; pair++) {
            element &first = sums[2 * pair - pair % bit], &second = sums[2 * pair - pair % bit + bit];
            const element one = first, other = second,
                          taken = exchanged(is_second ? one : other, Held::lane_across(bit));
            first = is_second ? taken : one;
            second = is_second ? other : taken;
        }
    }
}

// Like store_inside, for runs that are not aligned or are cut short by the last row.
template <class Held, class Sum>
__device__ __forceinline__ void store_traded(const scaling_plan &plan, element *data, int64_t ld, int64_t m, int64_t n,
                                             int64_t row, int64_t col, Sum sum) {
    constexpr int TRADED = TradedTile<Held>::TRADED, LANES = Held::ROW_RUN;
    const int place = (unsigned)col / Held::LANE_SPACING % LANES;
    row += place;
    col -= place * Held::LANE_SPACING;
#pragma unroll
    for (int first = 0; first < Held::COLS; first += TRADED) {
        element sums[TRADED][Held::ROWS];
#pragma unroll
        for (int c = 0; c < TRADED; c++) {
#pragma unroll
            for (int r = 0; r < Held::ROWS; r++)
                sums[c][r] = settled(sum(r, first + c)); // settled early, for the reason given in store_checked
            trade_runs<Held>(sums[c], place);
        }
        store_inside<TradedTile<Held>>(plan, data, ld, m, n, row, col + Held::col_step(first),
                                       [&](int r, int c) { return sums[c / LANES][r * LANES + c % LANES]; });
    }
}

// The whole warp calls this. sum(r, c) is the thread's sum for its row r and column c.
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
        if (__any_sync(ALL_LANES, any_nan))
            return recompute_entries(work, plan, item, held);
    }

    __builtin_assume(__isGlobal(data));
    const int64_t row = item.row + held.first_row, last_row = row + Held::row_step(Held::ROWS - 1);
    const int64_t col = item.col + held.first_col, last_col = col + Held::col_step(Held::COLS - 1);
    const bool is_off_diagonal = last_row - col < c.below && last_col - row < c.above;
    const bool moves_in_runs = (last_row < problem.m || problem.m % Held::ROW_RUN == 0) &&
                               ((uintptr_t)data | c.ld * sizeof(element)) % alignof(Run<Held::ROW_RUN>) == 0;
    const bool can_trade = Held::ROW_RUN > 1 && (uintptr_t)data % sizeof(element) == 0;
    if (plan.has_sum && __all_sync(ALL_LANES, is_off_diagonal && moves_in_runs))
        store_inside<Held>(plan, data, c.ld, problem.m, problem.n, row, col, sum);
    else if (plan.has_sum && can_trade && __all_sync(ALL_LANES, is_off_diagonal))
        store_traded<Held>(plan, data, c.ld, problem.m, problem.n, row, col, sum);
    else
        store_checked<Held>(c, plan, data, problem.m, problem.n, row, col, sum);
}

} // namespace
