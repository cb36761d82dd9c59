/* The CPU's survey of a once-rounded product. Each worker surveys some whole lines, a strip at a time, and then
   computes some samples. */
#ifndef RBL_CPU_ONCE_SURVEY_H
#define RBL_CPU_ONCE_SURVEY_H

#include "arith/exact/product/survey.h"
#include "cpu/once/entry_sums.h"
#include "cpu/simd/vector.h"
#include "runtime/threads.h"

/* The value of the lowest set bit of a positive number, found as the amount that clearing that bit takes away. */
RBL_INLINE double lowest_bit_of(double size) {
    const uint64_t bits = rbl_bits_of(size);
    return size - rbl_from_bits(bits << 12 ? bits & (bits - 1) : 0);
}

/* Adds a block from read_across to what was found in its lines, and to their masks. */
static void survey_block(const double *restrict values, rbl_line_part *found, uint64_t *restrict masks) {
    double largest[STRIP] = {0}, lowest[STRIP], squares[STRIP] = {0}, factor[STRIP];
    int scale[STRIP];
    for (int line = 0; line < STRIP; line++)
        lowest[line] = (double)INFINITY;
    for (int term = 0; term < BLOCK_TERMS; term++)
#pragma omp simd
        for (int line = 0; line < STRIP; line++) {
            const double size = fabs(values[term * STRIP + line]);
            const double low = size != 0 ? lowest_bit_of(size) : (double)INFINITY;
            largest[line] = size > largest[line] ? size : largest[line];
            lowest[line] = low < lowest[line] ? low : lowest[line];
            masks[line] |= size != 0 ? UINT64_C(1) << term : 0;
        }
    for (int line = 0; line < STRIP; line++) {
        scale[line] = rbl_clamp(rbl_top_exponent(largest[line]), found[line].scale, RBL_MOST_SCALE);
        factor[line] = rbl_power_of_two(-scale[line]);
    }
    for (int term = 0; term < BLOCK_TERMS; term++)
#pragma omp simd
        for (int line = 0; line < STRIP; line++) {
            const double scaled = values[term * STRIP + line] * factor[line];
            squares[line] = fma(scaled, scaled, squares[line]);
        }
    for (int line = 0; line < STRIP; line++) {
        const rbl_fields low = rbl_fields_of(lowest[line]);
        const int lowest_bit =
            rbl_is_finite(lowest[line]) ? low.exponent + rbl_bit_length(low.significand) - 1 : RBL_NO_BIT;
        rbl_merge_line_parts(&found[line], (rbl_line_part){squares[line], scale[line], lowest_bit,
                                                           squares[line] == (double)INFINITY, !(squares[line] >= 0)});
    }
}

static void survey_lines(const rbl_residue_job *job, int side, rbl_range lines) {
    enum { MOST_LINES = 16 * STRIP };
    const rbl_product *product = &job->product;
    const int64_t words = rbl_mask_words(product);
    for (int64_t first = lines.begin; first < lines.end; first += MOST_LINES) {
        const int64_t count = rbl_min(MOST_LINES, lines.end - first), strips = rbl_pieces(count, STRIP);
        rbl_line_part found[MOST_LINES];
        for (int at = 0; at < strips * STRIP; at++)
            found[at] = rbl_empty_line_part();
        for (int64_t at = 0; at < strips * words; at++) {
            const block_index index = block_in_order(product, side, strips, words, at);
            const int64_t line = first + index.strip * STRIP;
            uint64_t masks[STRIP] = {0};
            for (int part = 0; part < rbl_parts_of(product); part++) {
                _Alignas(64) double values[BLOCK];
                read_across(product, (block){side, part, job->members.begin, line, index.term_block * BLOCK_TERMS},
                            values);
                survey_block(values, &found[line - first], masks);
            }
            memcpy(&job->masks[side][line + index.term_block * product->lines[side]], masks,
                   rbl_min(STRIP, lines.end - line) * sizeof *masks);
        }
        for (int at = 0; at < count; at++)
            rbl_record_line(job, side, first + at, found[at]);
    }
}

/* Whether any line in the same group as this one has a nonzero term in a word of the masks. */
static bool group_is_filled(const rbl_residue_job *job, int side, int64_t line, int64_t word) {
    const int64_t lines = job->product.lines[side], first = line - line % group_lines(side);
    uint64_t any = 0;
    for (int64_t at = first; at < rbl_min(first + group_lines(side), lines); at++)
        any |= job->masks[side][at + word * lines];
    return any;
}

/* Estimates whether the deep stage would leave the entry undecided, from its balls, which hold about 14 bits more. A
   radius that comes from underflow does not count, since lifting removes it. */
static bool is_hard(const rbl_product *product, const rbl_factors *factors, rbl_entry entry, const rbl_ball *sums) {
    double c[2], result;
    rbl_read_output(product, rbl_parts_of(product), factors, 0, entry, c);
    rbl_ball total = rbl_result_ball(factors, sums, c, 0);
    total.radius *= 0x1p14;
    return total.radius > 0x1p-900 && !rbl_round_ball(&total, rbl_rounding_of(product, 0), 0, &result);
}

static void take_sample(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry entry) {
    enum { LEAST_TOP = -850 }; /* a smaller entry has too few bits above underflow for residues */
    const int64_t words = rbl_mask_words(&job->product);
    rbl_ball sums[2] = {0};
    sum_entry(job, entry, sums);
    int64_t terms = 0, blocks = 0;
    for (int64_t word = 0; word < words; word++) {
        terms += __builtin_popcountll(rbl_filled_terms(job, entry, word));
        blocks += group_is_filled(job, RBL_LEFT, entry.i, word) && group_is_filled(job, RBL_RIGHT, entry.j, word);
    }
    rbl_record_sample(job, rbl_parts_of(&job->product), factors, entry, sums, terms);
    rbl_count(&job->survey->filled_blocks, (uint32_t)(RBL_DENSITY_SCALE * blocks / words));
    rbl_count(&job->survey->hard_samples, is_hard(&job->product, factors, entry, sums));
    rbl_count(&job->survey->tiny_samples,
              terms && job->lines[RBL_LEFT][entry.i].top + job->lines[RBL_RIGHT][entry.j].top < LEAST_TOP);
}

static void survey_share(const void *shared, rbl_worker worker) {
    const rbl_residue_job *job = shared;
    const rbl_factors factors = rbl_factors_of(&job->product);
    for (int side = 0; side < 2; side++)
        survey_lines(job, side, rbl_share(worker, job->product.lines[side], STRIP));
    rbl_barrier(worker);
    for (int sample = worker.index; sample < job->samples; sample += worker.count)
        take_sample(job, &factors, rbl_sample_entry(job, sample));
}

#endif
