/* Sums one entry of a once-rounded product term by term, and rounds it. `parts` is always rbl_parts_of(product), and is
   passed separately so that it can be a constant. */
#ifndef RBL_ARITH_EXACT_PRODUCT_ENTRY_H
#define RBL_ARITH_EXACT_PRODUCT_ENTRY_H

#include "arith/exact/product/read.h"

typedef struct {
    int64_t member, i, j;
} rbl_entry;

RBL_INLINE rbl_factors rbl_factors_of(const rbl_product *product) {
    rbl_factors factors;
    rbl_widen_scalar(&product->alpha, product->type, factors.alpha);
    rbl_widen_scalar(&product->beta, product->type, factors.beta);
    return factors;
}

/* The two factors of one term. */
RBL_INLINE void rbl_read_pair(const rbl_product *product, int parts, rbl_entry entry, int64_t term, double *a,
                              double *b) {
    RBL_UNROLL
    for (int part = 0; part < parts; part++) {
        rbl_read_terms(product, RBL_LEFT, entry.member, entry.i, part, term, 1, 1, &a[part]);
        rbl_read_terms(product, RBL_RIGHT, entry.member, entry.j, part, term, 1, 1, &b[part]);
    }
}

/* Multiplies each factor by the power of two for its side (lift.h). */
RBL_INLINE void rbl_lift_pair(const double *lifts, double *a, double *b) {
    RBL_UNROLL
    for (int part = 0; part < 2; part++) {
        a[part] *= lifts[RBL_LEFT];
        b[part] *= lifts[RBL_RIGHT];
    }
}

RBL_INLINE void rbl_add_term(int parts, const double *a, const double *b, rbl_ball *sums) {
    RBL_UNROLL
    for (int at = 0; at < parts * parts; at++)
        rbl_ball_add_product(&sums[at / 2], rbl_coefficient(a, at / 2, at % 2), b[at % 2]);
}

/* A mask of the 64 terms from 64 word on, with a bit for each term in which neither factor is zero. */
RBL_INLINE uint64_t rbl_filled_terms(const rbl_residue_job *job, rbl_entry entry, int64_t word) {
    return job->masks[RBL_LEFT][entry.i + word * job->product.lines[RBL_LEFT]] &
           job->masks[RBL_RIGHT][entry.j + word * job->product.lines[RBL_RIGHT]];
}

/* Whether the entry's sum may skip terms with a zero factor. It may not if the other factor could be infinite or
   NaN. */
RBL_INLINE bool rbl_sums_by_masks(const rbl_residue_job *job, rbl_entry entry) {
    return job->is_sparse && job->lines[RBL_LEFT][entry.i].is_finite && job->lines[RBL_RIGHT][entry.j].is_finite;
}

/* Adds the terms in which neither factor is zero. If `stride` threads share the entry, this is thread `first`. `lifts`
   may be null. */
RBL_INLINE void rbl_add_filled_terms(const rbl_residue_job *job, int parts, rbl_entry entry, const double *lifts,
                                     int first, int stride, rbl_ball *sums) {
    enum { AT_ONCE = 4 }; /* most words are empty, and a GPU overlaps the loads of this many */
    const int64_t rows = job->product.lines[RBL_LEFT], cols = job->product.lines[RBL_RIGHT];
    const uint64_t *left = job->masks[RBL_LEFT] + entry.i, *right = job->masks[RBL_RIGHT] + entry.j;
    for (int word = first * AT_ONCE; word < rbl_mask_words(&job->product); word += stride * AT_ONCE) {
        uint64_t any = 0;
        RBL_UNROLL
        for (int w = word; w < word + AT_ONCE; w++)
            any |= w < rbl_mask_words(&job->product) ? left[w * rows] & right[w * cols] : 0;
        for (int64_t w = word; any && w < rbl_min(word + AT_ONCE, rbl_mask_words(&job->product)); w++)
            for (uint64_t filled = rbl_filled_terms(job, entry, w); filled; filled &= filled - 1) {
                double a[2] = {0, 0}, b[2] = {0, 0};
                rbl_read_pair(&job->product, parts, entry, 64 * w + rbl_bit_length(filled & -filled) - 1, a, b);
                if (lifts)
                    rbl_lift_pair(lifts, a, b);
                rbl_add_term(parts, a, b, sums);
            }
    }
}

RBL_INLINE void *rbl_place_of(const rbl_product *product, int output, rbl_entry entry) {
    const rbl_matrix *c = &product->outputs[output];
    const int64_t size = rbl_element_size(product->type);
    return (char *)rbl_member(&c->storage, entry.member, size) + (entry.i + entry.j * c->ld) * size;
}

RBL_INLINE bool rbl_is_real_entry(const rbl_product *product, rbl_entry entry) {
    return product->outputs[0].structure == RBL_HERMITIAN && entry.i == entry.j;
}

RBL_INLINE rbl_rounding rbl_rounding_of(const rbl_product *product, int output) {
    const rbl_rounding rounding = {product->modes[output], rbl_is_binary32(product)};
    return rounding;
}

RBL_INLINE void rbl_read_output(const rbl_product *product, int parts, const rbl_factors *factors, int output,
                                rbl_entry entry, double *c) {
    c[0] = c[1] = 0;
    RBL_UNROLL
    for (int part = 0; part < parts; part++)
        if (rbl_is_nonzero(factors->beta))
            c[part] = rbl_load_real(rbl_place_of(product, output, entry), rbl_is_binary32(product), part);
}

RBL_INLINE void rbl_write_output(const rbl_product *product, int parts, int output, rbl_entry entry,
                                 const double *value) {
    void *place = rbl_place_of(product, output, entry);
    rbl_store_real(place, rbl_is_binary32(product), 0, value[0]);
    if (parts == 2)
        rbl_store_real(place, rbl_is_binary32(product), 1, rbl_is_real_entry(product, entry) ? 0 : value[1]);
}

/* Writes the entry and returns true if the balls decide every part of every output. Otherwise it writes nothing. */
RBL_INLINE bool rbl_finish_entry_quickly(const rbl_product *product, int parts, const rbl_factors *factors,
                                         rbl_entry entry, const rbl_ball *sums) {
    double earlier[2] = {0, 0}, latest[2] = {0, 0};
    for (int output = 0; output < product->output_count; output++) {
        double c[2];
        rbl_read_output(product, parts, factors, output, entry, c);
        RBL_UNROLL
        for (int part = 0; part < parts; part++) {
            earlier[part] = latest[part];
            if (!(part && rbl_is_real_entry(product, entry)) &&
                !rbl_finish_quickly(factors, rbl_rounding_of(product, output), sums, c, part, &latest[part]))
                return false;
        }
    }
    if (product->output_count == 2)
        rbl_write_output(product, parts, 0, entry, earlier);
    rbl_write_output(product, parts, product->output_count - 1, entry, latest);
    return true;
}

/* Writes NaN and returns true if the survey found a NaN in the entry's row or column that must reach the result. */
RBL_INLINE bool rbl_finish_nan_entry(const rbl_residue_job *job, int parts, const rbl_factors *factors,
                                     rbl_entry entry) {
    const bool has_nan = job->lines[RBL_LEFT][entry.i].has_nan || job->lines[RBL_RIGHT][entry.j].has_nan;
    if (!has_nan || job->product.has_triangle || !rbl_is_nonzero(factors->alpha))
        return false;
    const double nan[2] = {(double)NAN, (double)NAN};
    for (int output = 0; output < job->product.output_count; output++)
        rbl_write_output(&job->product, parts, output, entry, nan);
    return true;
}

/* `sums` is three accumulators: the real part of the sum, its imaginary part, and workspace. */
RBL_OUT_OF_LINE void rbl_finish_entry_exactly(const rbl_product *product, rbl_entry entry, rbl_accumulator *sums) {
    const rbl_factors factors = rbl_factors_of(product);
    const int parts = rbl_parts_of(product);
    for (int output = 0; output < product->output_count; output++) {
        double c[2], value[2] = {0, 0};
        rbl_read_output(product, parts, &factors, output, entry, c);
        for (int part = 0; part < parts; part++)
            value[part] = rbl_finish_exactly(&factors, rbl_rounding_of(product, output), sums, c, part, &sums[2]);
        rbl_write_output(product, parts, output, entry, value);
    }
}

#endif
