/* Mends an entry that the residues left undecided, by adding back the bits that its lines lost when they were truncated
   to integers (papers/exact.md, lemma 14). Lines of ordinary data lose bits in only a few terms, so this is far cheaper
   than summing the entry afresh. */
#ifndef RBL_ARITH_EXACT_PRODUCT_MEND_H
#define RBL_ARITH_EXACT_PRODUCT_MEND_H

#include "arith/exact/product/rebuild.h"

/* The list of a line's cuts, each as 2 term + part. The list is complete if the line has at most RBL_LISTED_CUTS
   cuts. */
RBL_INLINE uint32_t *rbl_listed_cuts(const rbl_residue_tile *tile, int side, int64_t index) {
    return tile->listed_cuts[side] + (index - tile->lines[side].begin) * RBL_LISTED_CUTS;
}

RBL_INLINE bool rbl_can_mend(rbl_cut_line row, rbl_cut_line column) {
    return rbl_is_in_range(row, column) && row.cuts <= RBL_LISTED_CUTS && column.cuts <= RBL_LISTED_CUTS;
}

/* x truncated to a multiple of 2^unit. */
RBL_INLINE double rbl_kept_of(double x, int unit) {
    const int lost_bits = unit - rbl_fields_of(x).exponent;
    return lost_bits <= 0 ? x : lost_bits > 52 ? 0 : rbl_from_bits(rbl_bits_of(x) >> lost_bits << lost_bits);
}

/* Adds what the entry lost through cut number `first` and every `stride`-th cut after it. The cuts of the row are
   numbered before those of the column. */
RBL_INLINE void rbl_add_losses(const rbl_residue_job *job, int parts, rbl_entry entry, rbl_cut_line row,
                               rbl_cut_line column, int first, int stride, rbl_ball *sums) {
    for (int at = first; at < (int)(row.cuts + column.cuts); at += stride) {
        const bool is_of_row = at < (int)row.cuts;
        const uint32_t cut = is_of_row ? rbl_listed_cuts(&job->tile, RBL_LEFT, entry.i)[at]
                                       : rbl_listed_cuts(&job->tile, RBL_RIGHT, entry.j)[at - (int)row.cuts];
        double a[2] = {0, 0}, b[2] = {0, 0};
        rbl_read_pair(&job->product, parts, entry, cut / 2, a, b);
        RBL_UNROLL
        for (int part = 0; part < parts; part++) {
            const bool is_cut = part == (int)(cut % 2);
            if (is_of_row) {
                a[part] = is_cut ? a[part] - rbl_kept_of(a[part], row.unit) : 0;
            } else {
                a[part] = rbl_kept_of(a[part], row.unit);
                b[part] = is_cut ? b[part] - rbl_kept_of(b[part], column.unit) : 0;
            }
        }
        rbl_add_term(parts, a, b, sums);
    }
}

#endif
