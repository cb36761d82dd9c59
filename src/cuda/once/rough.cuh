// Writes the entries of a tile that rounding in two words decides, and lists the others. This is much faster than
// rebuild.cuh, so the planner chooses it unless results cancel deeply or lie on rounding boundaries.
#pragma once

#include "cuda/once/fractions.cuh"

namespace {

// A warp takes one run of rows in a few columns, and a thread the four rows whose residues share a word.
constexpr int ROUGH_WARPS = 8, ROUGH_THREADS = ROUGH_WARPS * WARP, ROUGH_COLUMNS = 32;

// Returns whether high + least and high + most round to the same number, and stores that in `rounded`.
template <rbl_round MODE>
__device__ __forceinline__ bool round_ends(double high, double least, double most, double &rounded) {
    const auto end = [&](double low) {
        return MODE == RBL_UP            ? __dadd_ru(high, low)
               : MODE == RBL_DOWN        ? __dadd_rd(high, low)
               : MODE == RBL_TOWARD_ZERO ? __dadd_rz(high, low)
                                         : high + low;
    };
    rounded = end(least);
    return rounded == end(most);
}

template <rbl_round MODE>
__device__ __forceinline__ bool round_ends(double high, double least, double most, float &rounded) {
    const auto narrowed = [](double x) {
        return MODE == RBL_UP            ? __double2float_ru(x)
               : MODE == RBL_DOWN        ? __double2float_rd(x)
               : MODE == RBL_TOWARD_ZERO ? __double2float_rz(x)
                                         : (float)x;
    };
    const float other = narrowed(__dadd_ru(high, most));
    rounded = narrowed(__dadd_rd(high, least));
    return rounded == other && __float_as_uint(rounded) == __float_as_uint(other);
}

// A thread's four entries of one column. Each step is done for all four, so that they share its branches.
template <class Real, int PARTS>
struct rough_entries {
    rbl_rough_sum scaled[WORD_ROWS][PARTS]; // alpha times the sums
    double error[WORD_ROWS];
    bool is_decided[WORD_ROWS]; // starts as whether the entry is wanted, and is cleared by any test that fails

    __device__ __forceinline__ void start(const rbl_moduli &moduli, const rbl_factors &factors,
                                          const rbl_cut_line *rows, rbl_cut_line column,
                                          const rbl_fraction (&fractions)[WORD_ROWS][PARTS]) {
#pragma unroll
        for (int at = 0; at < WORD_ROWS; at++) {
            const rbl_cut_line row = rows[at * WARP];
            const double unit = rbl_power_of_two(row.unit + column.unit);
            is_decided[at] &= rbl_is_in_range(row, column);
            error[at] = rbl_rough_error(&moduli, &factors, row, column, unit);
            rbl_rough_sum sums[PARTS];
#pragma unroll
            for (int part = 0; part < PARTS; part++)
                sums[part] = rbl_rough_sum_of(&moduli, &fractions[at][part], unit);
#pragma unroll
            for (int part = 0; part < PARTS; part++) {
                scaled[at][part] = rbl_rough_product(factors.alpha[0], sums[part].high, sums[part].low);
                if constexpr (PARTS == 2)
                    if (factors.alpha[1] != 0)
                        rbl_add_rough_product(&scaled[at][part], rbl_coefficient(factors.alpha, part, 1 - part),
                                              sums[1 - part].high, sums[1 - part].low);
            }
        }
    }

    template <rbl_round MODE>
    __device__ __forceinline__ void round_in(const rbl_rough_sum (&totals)[WORD_ROWS][PARTS],
                                             Real (&results)[WORD_ROWS][PARTS]) {
#pragma unroll
        for (int number = 0; number < WORD_ROWS * PARTS; number++) {
            const int at = number / PARTS, part = number % PARTS;
            const rbl_rough_sum total = totals[at][part];
            const double reach = rbl_rough_reach(&total, error[at]);
            is_decided[at] &= round_ends<MODE>(total.high, total.low - reach, total.low + reach, results[at][part]);
        }
    }

    // Adds beta c and rounds. `c` points to the first of the four entries in the output.
    __device__ __forceinline__ void round(const rbl_factors &factors, rbl_round mode, const Real *c,
                                          Real (&results)[WORD_ROWS][PARTS]) {
        rbl_rough_sum totals[WORD_ROWS][PARTS];
#pragma unroll
        for (int number = 0; number < WORD_ROWS * PARTS; number++)
            totals[number / PARTS][number % PARTS] = scaled[number / PARTS][number % PARTS];
#pragma unroll
        for (int of_beta = 0; of_beta < PARTS; of_beta++)
            if (factors.beta[of_beta] != 0)
#pragma unroll
                for (int number = 0; number < WORD_ROWS * PARTS; number++) {
                    const int at = number / PARTS, part = number % PARTS, from = part ^ of_beta;
                    rbl_add_rough_product(&totals[at][part], rbl_coefficient(factors.beta, part, from),
                                          is_decided[at] ? c[at * WARP * PARTS + from] : 0, 0);
                }
        if (mode == RBL_UP || mode == RBL_DOWN)
            mode == RBL_UP ? round_in<RBL_UP>(totals, results) : round_in<RBL_DOWN>(totals, results);
        else
            mode == RBL_NEAREST ? round_in<RBL_NEAREST>(totals, results) : round_in<RBL_TOWARD_ZERO>(totals, results);
    }

    __device__ __forceinline__ void write(Real *c, const Real (&results)[WORD_ROWS][PARTS]) const {
#pragma unroll
        for (int number = 0; number < WORD_ROWS * PARTS; number++)
            if (is_decided[number / PARTS])
                c[number / PARTS * WARP * PARTS + number % PARTS] = results[number / PARTS][number % PARTS];
    }
};

// Finishes those of a thread's entries in one column that have a bit in `wanted`, and returns the bits of those it
// wrote.
template <class Real, int PARTS>
__device__ __forceinline__ unsigned finish_column(const rbl_residue_job &job, const rbl_factors &factors,
                                                  unsigned wanted, Real *const (&places)[2], const uint32_t *residues,
                                                  const rbl_cut_line *row_lines, const rbl_cut_line &column_line) {
    rbl_fraction fractions[WORD_ROWS][PARTS] = {};
    add_fractions<PARTS>(job.moduli, residues, fractions);
    rough_entries<Real, PARTS> entries;
#pragma unroll
    for (int at = 0; at < WORD_ROWS; at++)
        entries.is_decided[at] = wanted >> at & 1;
    entries.start(job.moduli, factors, row_lines, column_line, fractions);

    Real results[2][WORD_ROWS][PARTS];
    entries.round(factors, job.product.modes[0], places[0], results[0]);
    if (job.product.output_count == 2) {
        entries.round(factors, job.product.modes[1], places[1], results[1]);
        entries.write(places[1], results[1]);
    }
    entries.write(places[0], results[0]);
    unsigned written = 0;
#pragma unroll
    for (int at = 0; at < WORD_ROWS; at++)
        written |= entries.is_decided[at] ? 1 << at : 0;
    return written;
}

// A thread has 16 entries of its block, and keeps masks with a bit for each.
constexpr int THREAD_ENTRIES = WORD_ROWS * ROUGH_COLUMNS / ROUGH_WARPS;

__device__ __forceinline__ int row_of_bit(int bit) {
    return bit % WORD_ROWS * WARP + threadIdx.x % WARP;
}

__device__ __forceinline__ int column_of_bit(int bit) {
    return bit / WORD_ROWS * ROUGH_WARPS + threadIdx.x / WARP;
}

template <class Real, int PARTS>
__global__ void __launch_bounds__(ROUGH_THREADS, PARTS == 1 ? 3 : 2)
    round_roughly(const __grid_constant__ rbl_residue_job job) {
    __shared__ rbl_cut_line lines[RUN_ROWS + ROUGH_COLUMNS];
    follow_earlier_kernels();
    const rbl_residue_tile &tile = job.tile;
    const int first_row = blockIdx.x * RUN_ROWS, first_column = blockIdx.y * ROUGH_COLUMNS;
    const int rows = rbl_min(RUN_ROWS, rbl_length(tile.lines[RBL_LEFT]) - first_row);
    const int columns = rbl_min(ROUGH_COLUMNS, rbl_length(tile.lines[RBL_RIGHT]) - first_column);
    const int64_t i = tile.lines[RBL_LEFT].begin + first_row, j = tile.lines[RBL_RIGHT].begin + first_column;
    if (!rbl_touches_output(&job.product, {i, i + rows}, {j, j + columns}))
        return;
    const int planes = planes_of(job).count;
    const uint8_t *const residues = sums_of(job, first_row, first_column);
#pragma unroll 1
    for (int at = threadIdx.x; at < columns * planes; at += ROUGH_THREADS)
        prefetch_to_l2(residues + at * BLOCK_LINES);
    const int side = threadIdx.x >= RUN_ROWS, line = threadIdx.x - side * RUN_ROWS;
    if (line < (side ? columns : rows))
        lines[threadIdx.x] = rbl_cut_line_at(&job, side, (side ? j : i) + line);
    const rbl_factors factors = rbl_factors_of(&job.product);
    __syncthreads();
    if (rbl_changes_nothing(&factors))
        return;

    // The real diagonal of a Hermitian output is left to the next kernel.
    unsigned undecided = (1 << THREAD_ENTRIES) - 1, real_diagonal = 0;
    if (rows < RUN_ROWS || columns < ROUGH_COLUMNS || !rbl_is_dense(&job.product.outputs[0]))
#pragma unroll 1
        for (int bit = 0; bit < THREAD_ENTRIES; bit++) {
            const rbl_entry entry = {job.members.begin, i + row_of_bit(bit), j + column_of_bit(bit)};
            if (row_of_bit(bit) >= rows || column_of_bit(bit) >= columns ||
                !rbl_is_stored(&job.product.outputs[0], entry.i, entry.j))
                undecided ^= 1 << bit;
            real_diagonal |= rbl_is_real_entry(&job.product, entry) << bit;
        }
    Real *places[2] = {};
#pragma unroll
    for (int output = 0; output < 2; output++)
        if (output < job.product.output_count)
            places[output] = (Real *)rbl_place_of(&job.product, output,
                                                  {job.members.begin, i + row_of_bit(0), j + column_of_bit(0)});

#pragma unroll 1
    for (int bit = 0, column = column_of_bit(0); column < columns; bit += WORD_ROWS, column += ROUGH_WARPS) {
        const uint32_t *words = (const uint32_t *)(residues + column * planes * BLOCK_LINES) + threadIdx.x % WARP;
        undecided ^= finish_column<Real, PARTS>(job, factors, (undecided & ~real_diagonal) >> bit, places, words,
                                                lines + row_of_bit(0), lines[RUN_ROWS + column])
                     << bit;
#pragma unroll
        for (int output = 0; output < 2; output++)
            places[output] += job.product.outputs[output].ld * ROUGH_WARPS * PARTS;
    }
    for (; undecided; undecided &= undecided - 1) {
        const int row = row_of_bit(__ffs(undecided) - 1), column = column_of_bit(__ffs(undecided) - 1);
        if (rbl_is_in_range(lines[row], lines[RUN_ROWS + column]) ||
            !rbl_finish_nan_entry(&job, PARTS, &factors, {job.members.begin, i + row, j + column}))
            list_undecided(job, first_row + row, first_column + column);
    }
}

} // namespace
