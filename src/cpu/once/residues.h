/* From lines to their residues, and from sums of residues to entries (papers/exact.md, lemma 7). */
#ifndef RBL_CPU_ONCE_RESIDUES_H
#define RBL_CPU_ONCE_RESIDUES_H

#include "arith/exact/product/rebuild.h"
#include "cpu/once/product_sums.h"

enum { REDUCTION_BITS = 44 };

/* So many products of two residues stay within 2^53. */
static uint32_t largest_modulus(int64_t real_terms) {
    return (uint32_t)fmin(1.99 * sqrt(0x1p53 / (double)real_terms), 0x1p23);
}

/* x minus about the nearest multiple of quantum times the modulus, exactly. */
RBL_INLINE double reduced(double x, double modulus, double reciprocal, double quantum) {
    const double shift = 0x1.8p52 * quantum;
    return fma(shift - fma(x, reciprocal, shift), modulus, x);
}

static void reduce_integers(const double *integers, int bits, double modulus, double *restrict residues) {
    const double reciprocal = 1 / modulus;
    const double *from = integers;
    double rests[BATCH];
    for (int step = (bits - 11) / REDUCTION_BITS; step > 0; step--, from = rests)
#pragma omp simd
        for (int e = 0; e < BATCH; e++)
            rests[e] = reduced(from[e], modulus, reciprocal, rbl_power_of_two(step * REDUCTION_BITS));
    for (int e = 0; e < BATCH; e++)
        residues[e] = reduced(from[e], modulus, reciprocal, 1);
}

/* Multiplies by sign 2^exponent and cuts to integers. Returns how many lost bits. */
static uint32_t scale_to_integers(double *values, double sign, int exponent) {
    const double first = sign * rbl_power_of_two(exponent / 2), second = rbl_power_of_two(exponent - exponent / 2);
    int64_t cuts = 0;
    for (int e = 0; e < BATCH; e++) {
        const double scaled = values[e] * first * second, integer = trunc(scaled);
        cuts += (integer != scaled) | ((integer == 0) & (values[e] != 0));
        values[e] = integer;
    }
    return (uint32_t)cuts;
}

/* One batch of a real line. Each modulus has a matrix whose columns are the lines. */
static void write_residues(const rbl_residue_job *job, int side, int64_t real_line, int64_t batch) {
    const rbl_residue_tile *tile = &job->tile;
    const int parts = rbl_parts_of(&job->product), copies = side == RBL_LEFT ? parts : 1;
    const int to = (int)(real_line % copies), from = (int)(batch % parts);
    const int64_t index = tile->lines[side].begin + real_line / copies;
    const rbl_line line = index < tile->lines[side].end ? job->lines[side][index] : (rbl_line){0};
    double values[BATCH] = {0};
    if (line.width) {
        rbl_read_terms(&job->product, side, job->members.begin, index, rbl_left_part(to, from),
                       tile->terms.begin + batch / parts * BATCH, 1, BATCH, values);
        tile->cuts[side][real_line] += scale_to_integers(values, side == RBL_LEFT && rbl_is_negated(to, from) ? -1 : 1,
                                                         job->bits[side] - line.top);
    }
    for (int t = 0; t < job->moduli.count; t++)
        reduce_integers(values, job->bits[side], job->moduli.modulus[t],
                        (double *)tile->residues[side] +
                            (t * tile->padded_lines[side] + real_line) * tile->padded_terms + batch * BATCH);
}

static void reduce_share(const void *shared, rbl_worker worker) {
    const rbl_residue_job *job = shared;
    for (int side = 0; side < 2; side++) {
        const rbl_range lines = rbl_share(worker, job->tile.padded_lines[side], LANES);
        if (job->tile.terms.begin == 0)
            memset(job->tile.cuts[side] + lines.begin, 0, rbl_length(lines) * sizeof(uint32_t));
        for (int64_t first = lines.begin; first < lines.end; first += LANES)
            for (int64_t batch = 0; batch < job->tile.padded_terms / BATCH; batch++)
                for (int64_t line = first; line < first + LANES; line++)
                    write_residues(job, side, line, batch);
    }
}

RBL_INLINE void rebuild_lanes(const rbl_moduli *moduli, const uint32_t *shares, int groups,
                              lane_balls *restrict integers) {
#pragma GCC unroll 1
    for (int lane = 0; lane < LANES; lane++)
        set_lane(integers, lane, rbl_rebuild_integer(moduli, shares + lane, LANES, groups));
}

/* The integers of LANES real rows of a column. Rows that only pad the tile are 0. */
static void rebuild_integers(const rbl_residue_job *job, int64_t row, int64_t column, lane_balls *integers) {
    const rbl_residue_tile *tile = &job->tile;
    const rbl_moduli *moduli = &job->moduli;
    uint32_t shares[RBL_MOST_GROUPS * LANES];
    const int groups = moduli->groups <= 4 ? 4 : moduli->groups <= 8 ? 8 : 16;
    for (int t = 0; t < groups; t++) {
        const double *sums =
            (double *)tile->sums + (t * tile->padded_lines[RBL_RIGHT] + column) * tile->padded_lines[RBL_LEFT] + row;
        const double modulus = moduli->modulus[t], reciprocal = 1 / modulus, inverse = moduli->inverse[t];
        if (t >= moduli->count)
            memset(&shares[t * LANES], 0, LANES * sizeof *shares);
        else
#pragma GCC unroll 1
            for (int lane = 0; lane < LANES; lane++) {
                const double residue = reduced(sums[lane], modulus, reciprocal, 1);
                shares[t * LANES + lane] = (int32_t)(reduced(residue * inverse, modulus, reciprocal, 1) + modulus);
            }
    }
    if (groups == 4)
        rebuild_lanes(moduli, shares, 4, integers);
    else if (groups == 8)
        rebuild_lanes(moduli, shares, 8, integers);
    else
        rebuild_lanes(moduli, shares, 16, integers);
}

RBL_INLINE void finish_column(const rbl_residue_job *job, int parts, const rbl_factors *factors, int64_t column) {
    const rbl_residue_tile *tile = &job->tile;
    rbl_entry entry = {job->members.begin, tile->lines[RBL_LEFT].begin, tile->lines[RBL_RIGHT].begin + column};
    lane_balls integers;
    for (int64_t row = 0; entry.i < tile->lines[RBL_LEFT].end; entry.i++, row += parts) {
        const int lane = (int)(row % LANES);
        if (lane == 0)
            rebuild_integers(job, row, column, &integers);
        rbl_ball sums[2] = {ball_of_lane(&integers, lane), ball_of_lane(&integers, lane + parts - 1)};
        if (rbl_is_stored(&job->product.outputs[0], entry.i, entry.j) &&
            !rbl_finish_rebuilt_entry(job, parts, factors, entry, sums))
            compute_entry(job, factors, entry);
    }
}

static void finish_share(const void *shared, rbl_worker worker) {
    const rbl_residue_job *job = shared;
    const rbl_factors factors = rbl_factors_of(&job->product);
    for (int64_t column = worker.index; column < rbl_length(job->tile.lines[RBL_RIGHT]); column += worker.count)
        if (rbl_is_complex(job->product.type))
            finish_column(job, 2, &factors, column);
        else
            finish_column(job, 1, &factors, column);
}

#endif
