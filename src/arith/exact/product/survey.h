/* The survey, which is a first look at the data. It finds bounds for each line, on which the proofs rest
   (papers/exact.md, lemma 4). It also computes some entries of the result as samples, which only guide the plan. */
#ifndef RBL_ARITH_EXACT_PRODUCT_SURVEY_H
#define RBL_ARITH_EXACT_PRODUCT_SURVEY_H

#include "arith/exact/product/entry.h"

enum { RBL_LEAST_SCALE = -1022, RBL_MOST_SCALE = 1022, RBL_NO_BIT = 2048 };

RBL_INLINE int rbl_clamp(int64_t x, int least, int most) {
    return (int)rbl_min(rbl_max(x, least), most);
}

/* x is below 2 to this power. */
RBL_INLINE int rbl_top_exponent(double x) {
    return rbl_fields_of(x).exponent + 53;
}

RBL_INLINE rbl_line_part rbl_empty_line_part(void) {
    const rbl_line_part part = {0, RBL_LEAST_SCALE, RBL_NO_BIT, false, false};
    return part;
}

RBL_INLINE void rbl_raise_scale(rbl_line_part *part, int scale) {
    if (scale > part->scale) {
        part->squares *= rbl_power_of_two(2 * rbl_clamp(part->scale - scale, -400, 0));
        part->scale = scale;
    }
}

RBL_INLINE void rbl_merge_line_parts(rbl_line_part *part, rbl_line_part other) {
    rbl_raise_scale(part, other.scale);
    rbl_raise_scale(&other, part->scale);
    part->squares += other.squares;
    part->lowest_bit = other.lowest_bit < part->lowest_bit ? other.lowest_bit : part->lowest_bit;
    part->has_infinity |= other.has_infinity;
    part->has_nan |= other.has_nan;
}

RBL_INLINE rbl_line rbl_record_line(const rbl_residue_job *job, int side, int64_t index, rbl_line_part whole) {
    rbl_line line = {0, 0, 0, !whole.has_infinity && !whole.has_nan, whole.has_nan};
    if (line.is_finite && whole.lowest_bit != RBL_NO_BIT) {
        line.top = (int16_t)(whole.scale + ((rbl_top_exponent(whole.squares * (1 + 0x1p-16)) + 1) >> 1));
        line.width = (int16_t)(line.top - whole.lowest_bit);
        line.headroom = (int16_t)(whole.scale < RBL_MOST_SCALE ? rbl_max(line.top - whole.scale, 0) : 0);
    }
    job->lines[side][index] = line;
    rbl_count(&job->survey->widths[side][rbl_min(line.width, RBL_MOST_BITS)], 1);
    return line;
}

/* The R2 low-discrepancy sequence, in 32-bit fixed point, spreads the samples evenly over the output. */
RBL_INLINE rbl_entry rbl_sample_entry(const rbl_residue_job *job, int sample) {
    const int neighbours = job->samples >= 256 ? 8 : 1; /* samples on adjacent rows share cache lines */
    const uint64_t down = (uint32_t)((sample / neighbours + 1) * 0xC13FA9A9U),
                   across = (uint32_t)((sample + 1) * 0x91E10DA5U);
    const int64_t rows = job->product.lines[RBL_LEFT], start = (int64_t)(down * rows >> 32) / neighbours * neighbours;
    const int64_t i = rbl_min(start + sample % neighbours, rows - 1);
    const int64_t j = (int64_t)(across * job->product.lines[RBL_RIGHT] >> 32);
    const bool is_stored = rbl_is_stored(&job->product.outputs[0], i, j);
    const rbl_entry entry = {job->members.begin, is_stored ? i : j, is_stored ? j : i};
    return entry;
}

/* The accuracy that decides an entry, in bits below the product of the norms of its row and column. An entry on or very
   near a rounding boundary needs RBL_MOST_BITS. */
RBL_INLINE int rbl_bits_needed(const rbl_residue_job *job, const rbl_factors *factors, rbl_entry entry,
                               const rbl_ball *sums, const double *c, int part) {
    const rbl_rounding rounding = rbl_rounding_of(&job->product, 0);
    const rbl_line row = job->lines[RBL_LEFT][entry.i], column = job->lines[RBL_RIGHT][entry.j];
    rbl_ball total = rbl_shortened(rbl_result_ball(factors, sums, c, part));
    if (!row.width || !column.width || !rbl_is_nonzero(factors->alpha) || !rbl_is_finite(total.radius))
        return 0;
    const int precision = rbl_ieee_format(rounding.binary32).precision;
    double result;
    total.radius += fabs(total.term[0]) * rbl_power_of_two(-precision - 24) + RBL_UNDERFLOW_LOSS;
    if (!rbl_round_ball(&total, rounding, 0, &result))
        return RBL_MOST_BITS;
    const int ulp = rbl_top_exponent(total.term[0]) - precision;
    const int gain = rbl_top_exponent(fabs(factors->alpha[0]) + fabs(factors->alpha[1]));
    return rbl_clamp(row.top + column.top + gain - ulp, 0, RBL_MOST_BITS);
}

/* `filled` counts the entry's terms that have no zero factor. */
RBL_INLINE void rbl_record_sample(const rbl_residue_job *job, int parts, const rbl_factors *factors, rbl_entry entry,
                                  const rbl_ball *sums, int64_t filled) {
    double c[2];
    int64_t need = 0;
    rbl_read_output(&job->product, parts, factors, 0, entry, c);
    RBL_UNROLL
    for (int part = 0; part < parts; part++)
        if (!(part && rbl_is_real_entry(&job->product, entry)))
            need = rbl_max(need, rbl_bits_needed(job, factors, entry, sums, c, part));
    rbl_count(&job->survey->needs[need], 1);
    rbl_count(&job->survey->filled_terms, (uint32_t)(RBL_DENSITY_SCALE * filled / job->product.terms));
}

#endif
