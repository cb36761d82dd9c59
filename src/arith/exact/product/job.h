/* A once-rounded matrix product in progress, as the planner and both back ends see it (papers/exact.md).
   A line is a row of the left factor or a column of the right one, and its entries are its terms. For the residues each
   line is scaled and truncated to integers, and a cut is a term that loses bits in that step. */
#ifndef RBL_ARITH_EXACT_PRODUCT_JOB_H
#define RBL_ARITH_EXACT_PRODUCT_JOB_H

#include "arith/exact/finish.h"
#include "arith/ranges.h"

enum { RBL_LEFT, RBL_RIGHT };

/* outputs[o] = alpha left right^T + beta outputs[o], rounded in modes[o]. */
typedef struct {
    rbl_type type;
    int64_t lines[2], terms, members;
    rbl_matrix factors[2][2]; /* indexed by side; the second matrix holds the terms from `first_terms` on */
    int64_t first_terms;
    bool is_plain[2]; /* whether the side is a single dense matrix */
    bool has_triangle;
    rbl_scalar alpha, beta;
    int output_count;
    rbl_matrix outputs[2];
    rbl_round modes[2];
} rbl_product;

/* What a survey finds in a line. If it is finite, its 2-norm is at most 2^top, and every part of every term is
   a multiple of 2^(top - width). */
typedef struct {
    int16_t top, width; /* both 0 for a line of zeros */
    int16_t headroom;   /* no part of a term is above 2^(top - headroom) */
    bool is_finite, has_nan;
} rbl_line;

/* What a survey finds in some of a line's terms. The sum of their squares is about squares 4^scale. Each real or
   imaginary part is below 2^scale, unless the scale is RBL_MOST_SCALE. */
typedef struct {
    double squares;
    int scale, lowest_bit;
    bool has_infinity, has_nan;
} rbl_line_part;

enum { RBL_MOST_MODULI = 48, RBL_MOST_GROUPS = 16, RBL_MOST_DIGITS = 12, RBL_MOST_BITS = 32 * RBL_MOST_DIGITS };

/* Rounding in two words (rough.h) works with at most RBL_ROUGH_GROUPS groups of moduli. It knows an entry to
   RBL_ROUGH_BITS bits below the product of the norms of its row and column. */
enum { RBL_ROUGH_GROUPS = 8, RBL_ROUGH_BITS = 80 };

enum { RBL_ROOTED_MODULI = 22 }; /* how many of the one-byte moduli have a square root of -1 */

enum { RBL_DENSITY_SCALE = 1024 }; /* the survey's count for an entry whose terms are all nonzero */

/* The statistics from which the planner chooses a method. Each histogram counts larger values in its last bin. */
typedef struct {
    uint32_t widths[2][RBL_MOST_BITS + 1]; /* for each side, a histogram of the lines' widths */
    uint32_t needs[RBL_MOST_BITS + 1];     /* a histogram of rbl_bits_needed over the sampled entries */
    /* The sum of each sample's share of nonzero terms, times RBL_DENSITY_SCALE. */
    uint32_t filled_terms;
    /* Only the GPU counts the next three. A line's common width is enough for all but a few of its terms. */
    uint32_t common_widths[2][RBL_MOST_BITS + 1];
    uint32_t headrooms[2]; /* the sum of the lines' headrooms, for each side */
    uint32_t tiny_lines;   /* lines that need lifting (lift.h) */
    /* Only the CPU counts the rest. */
    uint32_t filled_blocks; /* like filled_terms, for the blocks of terms that its tiles cannot skip */
    uint32_t tiny_samples;  /* samples that are too close to underflow for residues */
    uint32_t hard_samples;  /* samples that cancel too much for the stage RBL_DEEP */
} rbl_survey;

/* Coprime moduli with product P, in groups whose products are at most 2^24 (papers/exact.md, lemma 5). */
typedef struct {
    int count, groups;
    bool is_split; /* complex numbers are split into planes, as in split.h */
    uint32_t modulus[RBL_MOST_MODULI];
    /* The inverse of P / modulus, or of twice that if the modulus has a root of -1. */
    uint32_t inverse[RBL_MOST_MODULI];
    uint32_t weight[RBL_MOST_MODULI];                    /* its group's product / modulus */
    float reciprocal[RBL_MOST_GROUPS];                   /* 1 / the group's product */
    uint32_t cofactor[RBL_MOST_GROUPS][RBL_MOST_DIGITS]; /* P / the group's product */
    uint32_t minus_product[RBL_MOST_DIGITS];
    uint32_t root[RBL_ROOTED_MODULI];          /* a square root of -1, if the moduli are split */
    uint32_t root_fraction[RBL_ROOTED_MODULI]; /* 2^16 root / modulus, rounded down */
    double fraction[RBL_ROUGH_GROUPS][3];      /* 1 / the group's product, in three pieces */
    double product[2];                         /* P in two words */
} rbl_moduli;

/* Counts of the entries that took slower paths. `summed` counts those that the residues left undecided or never saw. Of
   these, `mended` counts those that were mended, and `accumulated` those that needed a long accumulator. */
typedef struct {
    uint32_t summed, mended, accumulated;
} rbl_tally;

enum { RBL_LISTED_CUTS = 64 };

/* A block of the result, and the range of its terms that is being multiplied. The residues always form a real product.
   Unless the moduli are split, a complex row therefore becomes two real rows, and a complex term two real terms. */
typedef struct {
    rbl_range lines[2], terms;
    int64_t padded_lines[2], padded_terms; /* of that real product, as laid out in the workspace */
    void *residues[2], *sums;
    uint32_t *cuts[2];        /* for each real line, how many of its terms lost bits */
    uint32_t *listed_cuts[2]; /* which terms those are, if the back end mends (mend.h) */
    uint32_t *undecided;      /* a count, followed by that many entries of the tile, each as row + 2^16 column */
} rbl_residue_tile;

/* The ways to sum without residues. A GPU has only the first. A CPU sums whole tiles by one of the others, and passes
   the entries that stay undecided to the next one (papers/exact.md, lemmas 8 and 9). */
typedef enum { RBL_BY_ENTRY, RBL_SHALLOW, RBL_DEEP, RBL_BALLS } rbl_stage;

/* Each term adds at most 2^-RBL_SHALLOW_BITS times the product of the two lines' norms to the error of a shallow sum.
   The sum is exact if the widths of the two lines add up to at most RBL_SHALLOW_EXACT_BITS. */
enum { RBL_SHALLOW_BITS = 96, RBL_SHALLOW_EXACT_BITS = 95 };

typedef struct {
    rbl_product product;
    rbl_range members;
    rbl_tally *tally; /* may be null */

    /* This group of fields is set by the survey. A job that is surveyed has only one member. */
    rbl_line *lines[2];
    uint64_t *masks[2]; /* a bit for each nonzero term; word w of line i is at i + w lines */
    uint32_t *cuts[2];  /* the memory for the counts of cuts of all tiles */
    rbl_line_part *line_parts;
    rbl_survey *survey;
    int samples, slices;

    rbl_stage first_stage;
    bool is_sparse; /* sums use the masks to skip zero terms */
    bool may_lift;  /* on the GPU: some line may need lifting (lift.h) */
    bool is_rough;  /* entries are rounded in two words, as in rough.h */
    int bits[2];    /* each line is scaled to integers of 2-norm at most 2^bits */
    rbl_moduli moduli;
    rbl_residue_tile tile;
} rbl_residue_job;

RBL_INLINE int rbl_parts_of(const rbl_product *product) {
    return rbl_is_complex(product->type) ? 2 : 1;
}

/* How many real rows a tile has for each row of the product, and also how many real terms for each term. */
RBL_INLINE int rbl_copies_of(const rbl_residue_job *job) {
    return job->moduli.is_split ? 1 : rbl_parts_of(&job->product);
}

RBL_INLINE bool rbl_is_binary32(const rbl_product *product) {
    return rbl_real_size(product->type) == 4;
}

RBL_INLINE int64_t rbl_mask_words(const rbl_product *product) {
    return rbl_pieces(product->terms, 64);
}

/* Adds to a counter that threads share, and returns what it was. */
RBL_INLINE uint32_t rbl_count(uint32_t *counter, uint32_t amount) {
#ifdef __CUDA_ARCH__
    return atomicAdd(counter, amount);
#else
    return __atomic_fetch_add(counter, amount, __ATOMIC_RELAXED);
#endif
}

/* Whether a block of the result has any entry that is stored. */
RBL_INLINE bool rbl_touches_output(const rbl_product *product, rbl_range rows, rbl_range cols) {
    return has_stored_entries(&product->outputs[0], rows, cols);
}

#endif
