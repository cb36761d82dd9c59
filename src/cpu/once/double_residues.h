/* Residues of about 22 bits, for CPUs without int8 units. They are held in doubles and multiplied by dgemm
   (papers/exact.md, lemma 7). */
#ifndef RBL_CPU_ONCE_DOUBLE_RESIDUES_H
#define RBL_CPU_ONCE_DOUBLE_RESIDUES_H

#include "cpu/once/residues.h"
#include "runtime/backend.h"

enum { REDUCTION_BITS = 44 };

/* The largest modulus for which a sum of `real_terms` products of two residues stays within 2^53. */
static uint32_t largest_double_modulus(int64_t real_terms) {
    return (uint32_t)fmin(1.99 * sqrt(0x1p53 / (double)real_terms), 0x1p23);
}

/* x less a nearby multiple of quantum times the modulus. The subtraction is exact. */
RBL_INLINE double reduced(double x, double modulus, double reciprocal, double quantum) {
    const double shift = 0x1.8p52 * quantum;
    return fma(shift - fma(x, reciprocal, shift), modulus, x);
}

static void reduce_integers(const double *integers, int bits, double modulus, double *restrict residues) {
    const double reciprocal = 1 / modulus;
    const double *from = integers;
    double rests[BLOCK_TERMS];
    for (int step = (bits - 11) / REDUCTION_BITS; step > 0; step--, from = rests)
#pragma omp simd
        for (int e = 0; e < BLOCK_TERMS; e++)
            rests[e] = reduced(from[e], modulus, reciprocal, rbl_power_of_two(step * REDUCTION_BITS));
    for (int e = 0; e < BLOCK_TERMS; e++)
        residues[e] = reduced(from[e], modulus, reciprocal, 1);
}

/* The residues for each modulus form a matrix whose columns are the lines. */
static void reduce_to_doubles(const void *context, int side, int64_t real_line, int64_t real_term) {
    const rbl_residue_job *job = context;
    const rbl_residue_tile *tile = &job->tile;
    _Alignas(64) double values[BLOCK];
    read_integers(job, side, real_line, real_term, false, values);
    for (int t = 0; t < job->moduli.count; t++)
        for (int e = 0; e < STRIP; e++)
            reduce_integers(&values[e * BLOCK_TERMS], job->bits[side], job->moduli.modulus[t],
                            (double *)tile->residues[side] +
                                (t * tile->padded_lines[side] + real_line + e) * tile->padded_terms + real_term);
}

static void reduce_doubles_share(const void *job, rbl_worker worker) {
    reduce_blocks(job, worker, reduce_to_doubles, job);
}

static rbl_matrix planes(void *data, int64_t ld, int64_t cols) {
    return rbl_dense_matrix((rbl_storage){data, .member_stride = ld * cols}, ld, RBL_OP_N);
}

/* Every partial sum is an integer within 2^53, so nothing is rounded. If the tile has no memory yet, this only reserves
   gemm's scratch. */
static void multiply_planes(rbl_call *call, const rbl_residue_tile *tile, int moduli) {
    const int64_t rows = tile->padded_lines[RBL_LEFT], cols = tile->padded_lines[RBL_RIGHT];
    const rbl_gemm_problem problem = {.m = rows,
                                      .n = cols,
                                      .k = tile->padded_terms,
                                      .members = moduli,
                                      .segment = tile->padded_terms,
                                      .scaling = {{.host.d = {1}}, {.host.d = {tile->terms.begin > 0}}, RBL_ONLY_PASS},
                                      .a = rbl_transpose(planes(tile->residues[RBL_LEFT], tile->padded_terms, rows)),
                                      .b = planes(tile->residues[RBL_RIGHT], tile->padded_terms, cols),
                                      .c = planes(tile->sums, rows, cols),
                                      .only_reserve = !tile->sums};
    call->backend->blas[RBL_NEAREST][RBL_TYPE_D]->gemm(call, &problem);
}

static void find_double_shares(const rbl_residue_job *job, int64_t real_row, int64_t column,
                               uint32_t (*shares)[PATCH]) {
    const int64_t *lines = job->tile.padded_lines;
    for (int t = 0; t < job->moduli.count; t++) {
        const double *sums = (double *)job->tile.sums + (t * lines[RBL_RIGHT] + column) * lines[RBL_LEFT] + real_row;
        const double modulus = job->moduli.modulus[t], reciprocal = 1 / modulus, inverse = job->moduli.inverse[t];
        for (int j = 0; j < PATCH_COLUMNS; j++)
            EACH_OF (i, STRIP) {
                const double residue = reduced(sums[j * lines[RBL_LEFT] + i], modulus, reciprocal, 1);
                shares[t][j * STRIP + i] = (int32_t)(reduced(residue * inverse, modulus, reciprocal, 1) + modulus);
            }
    }
}

static void finish_doubles_share(const void *job, rbl_worker worker) {
    finish_tile(job, worker, find_double_shares);
}

#endif
