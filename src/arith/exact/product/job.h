/* A once-rounded matrix product in progress, as the planner and both back ends see it.
   A line is a row of the left factor or a column of the right one, and its entries are its terms. */
#ifndef RBL_ARITH_EXACT_PRODUCT_JOB_H
#define RBL_ARITH_EXACT_PRODUCT_JOB_H

#include "arith/exact/finish.h"

enum { RBL_LEFT, RBL_RIGHT };

/* outputs[o] = alpha left right^T + beta outputs[o], rounded in modes[o]. */
typedef struct {
    rbl_type type;
    int64_t lines[2], terms, members;
    rbl_matrix factors[2][2]; /* by side; the second of each holds the terms from `first_terms` on */
    int64_t first_terms;
    bool is_plain[2]; /* one dense matrix */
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

/* The same for some of a line's terms. The sum of their squares is about squares 4^scale. Each part is below 2^scale,
   unless the scale is RBL_MOST_SCALE. */
typedef struct {
    double squares;
    int scale, lowest_bit;
    bool has_infinity, has_nan;
} rbl_line_part;

enum { RBL_MOST_MODULI = 48, RBL_MOST_GROUPS = 16, RBL_MOST_DIGITS = 12, RBL_MOST_BITS = 32 * RBL_MOST_DIGITS };

/* Rounding in two words takes so many groups, and knows an entry to so many bits below the product of its norms. */
enum { RBL_ROUGH_GROUPS = 8, RBL_ROUGH_BITS = 80 };

enum { RBL_ROOTED_MODULI = 22 }; /* so many coprime bytes have a square root of -1 */

enum { RBL_DENSITY_SCALE = 1024 }; /* the survey's count for an entry whose terms are all nonzero */

/* What the planner chooses from. The histograms count larger values in their last bin. */
typedef struct {
    uint32_t widths[2][RBL_MOST_BITS + 1]; /* of the finite lines */
    uint32_t needs[RBL_MOST_BITS + 1];     /* of sampled entries: the bits below their norms that decide them */
    uint32_t filled_terms;                 /* sums each sample's share of nonzero terms, times RBL_DENSITY_SCALE */
    /* The GPU alone counts these three. A line cut to its common width loses bits in few terms. */
    uint32_t common_widths[2][RBL_MOST_BITS + 1];
    uint32_t headrooms[2]; /* their sum */
    uint32_t tiny_lines;   /* that need lifting (lift.h) */
    /* A CPU alone counts these. */
    uint32_t filled_blocks; /* like filled_terms, for the blocks of terms that its tiles cannot skip */
    uint32_t tiny_samples;  /* too close to underflow for residues */
    uint32_t hard_samples;  /* in which too much cancels for its deep stage */
} rbl_survey;

/* Coprime moduli with product P, in groups whose products are at most 2^24 (papers/exact.md, lemma 5). */
typedef struct {
    int count, groups;
    bool is_split; /* complex numbers are split into planes, as in split.h */
    uint32_t modulus[RBL_MOST_MODULI];
    uint32_t inverse[RBL_MOST_MODULI];                   /* of P / modulus, or of twice that if it has a root */
    uint32_t weight[RBL_MOST_MODULI];                    /* its group's product / modulus */
    float reciprocal[RBL_MOST_GROUPS];                   /* of the group's product */
    uint32_t cofactor[RBL_MOST_GROUPS][RBL_MOST_DIGITS]; /* P / the group's product */
    uint32_t minus_product[RBL_MOST_DIGITS];
    uint32_t root[RBL_ROOTED_MODULI];          /* of -1, if the moduli are split */
    uint32_t root_fraction[RBL_ROOTED_MODULI]; /* 2^16 root / modulus, rounded down */
    double fraction[RBL_ROUGH_GROUPS][3];      /* 1 / the group's product, in three pieces */
    double product[2];                         /* P in two words */
} rbl_moduli;

/* How many entries the residues left undecided, or never saw, how many of those were mended, and how many the
   ball left too. */
typedef struct {
    uint32_t summed, mended, accumulated;
} rbl_tally;

enum { RBL_LISTED_CUTS = 64 };

/* A block of the result, and the terms of it that are in hand. Residues stand for a real product: unless the moduli
   are split, a complex row is two real ones, and a complex term is two. */
typedef struct {
    rbl_range lines[2], terms;
    int64_t padded_lines[2], padded_terms; /* real ones, in the workspace */
    void *residues[2], *sums;
    uint32_t *cuts[2];        /* for each real line, how many of its terms lost bits */
    uint32_t *listed_cuts[2]; /* which ones, if the back end mends (mend.h) */
    uint32_t *undecided;      /* a count, then entries of the tile as row + 2^16 column */
} rbl_residue_tile;

/* The ways to sum without residues. A GPU has only the first. A CPU sums whole tiles by one of the others, and passes
   what stays undecided to the next (papers/exact.md, lemmas 8 and 9). */
typedef enum { RBL_BY_ENTRY, RBL_SHALLOW, RBL_DEEP, RBL_BALLS } rbl_stage;

/* Each term of a shallow sum loses up to the first number of bits below the product of its lines' norms. Nothing is
   lost if the widths of the two lines add up to at most the second. */
enum { RBL_SHALLOW_BITS = 96, RBL_SHALLOW_EXACT_BITS = 95 };

typedef struct {
    rbl_product product;
    rbl_range members;
    rbl_tally *tally; /* or null */

    /* From the survey on, there is one member. */
    rbl_line *lines[2];
    uint64_t *masks[2]; /* the nonzero terms of each line; word w of line i is at i + w lines */
    uint32_t *cuts[2];  /* the memory for those of all tiles */
    rbl_line_part *line_parts;
    rbl_survey *survey;
    int samples, slices;

    rbl_stage first_stage;
    bool is_sparse; /* sums skip terms by the masks */
    bool may_lift;  /* on the GPU: some line may need it */
    bool is_rough;  /* entries are rounded in two words, as in rough.h */
    int bits[2];    /* each line is scaled to integers of 2-norm at most 2^bits */
    rbl_moduli moduli;
    rbl_residue_tile tile;
} rbl_residue_job;

RBL_INLINE int rbl_parts_of(const rbl_product *product) {
    return rbl_is_complex(product->type) ? 2 : 1;
}

/* The real rows that a tile has for each row, and the real terms for each term. */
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
    return rows.begin - (cols.end - 1) <= product->outputs[0].below &&
           cols.begin - (rows.end - 1) <= product->outputs[0].above;
}

#endif
