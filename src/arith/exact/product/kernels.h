/* The kernels and cost estimates that a back end supplies for once-rounded products. */
#ifndef RBL_ARITH_EXACT_PRODUCT_KERNELS_H
#define RBL_ARITH_EXACT_PRODUCT_KERNELS_H

#include "arith/exact/product/job.h"
#include "runtime/call.h"

/* Estimated times in nanoseconds, for a real type. They only choose between methods that give the same bits. */
typedef struct {
    double survey, tile;          /* the fixed costs of a survey and of a tile */
    double surveyed_term;         /* for each term of each line */
    double residue, multiply_add; /* for each modulus */
    double rebuilt_entry, rebuilt_residue;
    double summed_entry, summed_term;
    double scattered_term;          /* for each term, where few entries or few terms are summed */
    double mask_word, masked_term;  /* masked_term is in addition to scattered_term */
    double tiled_entry, tiled_term; /* of plain_stage, unless that is RBL_BY_ENTRY */
    double shallow_term;            /* 0 if the shallow stage is not to be used */
    /* The time that two-word rounding saves on each entry, or 0 if the back end lacks it. */
    double rough_saving;
    double mended_entry; /* 0 if the back end does not mend */
} rbl_costs;

typedef struct rbl_residue_kernels {
    int group_size, residue_bytes;
    bool splits_complex;                /* as in split.h, which needs moduli up to 256 */
    int64_t line_granule, term_granule; /* tiles are padded to multiples of so many real lines, and terms of the type */
    int64_t most_lines, most_terms;     /* the largest tile, in real lines and real terms */
    rbl_stage plain_stage;              /* the first stage of term-by-term sums, unless the survey suggests another */
    /* How often to halve the number of samples, where one costs as much as hundreds of entries. */
    int sample_halvings;
    /* Whether tiles live in the scratch. A CPU keeps that between calls, since faulting in fresh pages can cost as much
       as the product. */
    bool tiles_in_scratch;
    rbl_costs costs;
    void (*adjust_costs)(rbl_costs *costs); /* adapts the costs to this machine; may be null */
    /* The number of slices into which the survey cuts each line. This is null if lines are surveyed whole. */
    int (*slices)(const rbl_product *product);
    uint32_t (*largest_modulus)(int64_t real_terms);

    /* Computes all entries of the job's members term by term. This works even if no workspace is left. */
    void (*sum_entries)(rbl_call *call, const rbl_residue_job *job);
    /* Fills in the job's lines, masks and survey. Returns the survey in host memory. Returns null if the call has
       failed, or if the host is not allowed to wait for the device. */
    const rbl_survey *(*survey)(rbl_call *call, const rbl_residue_job *job);
    /* Allocates the scratch that `multiply` needs for tiles up to the size of `largest`, whose pointers are not yet
       set. */
    void (*reserve)(rbl_call *call, const rbl_residue_tile *largest, int moduli);
    /* Adds the tile's terms to its sums and to its counts of cuts. Both start from zero if the terms start at 0. */
    void (*multiply)(rbl_call *call, const rbl_residue_job *job);
    /* Writes every entry of the tile. */
    void (*finish)(rbl_call *call, const rbl_residue_job *job);
} rbl_residue_kernels;

/* A bump allocator: returns the next `bytes` of a block, and advances `used`. With a null block it only counts. */
static inline void *rbl_carve(void *block, size_t *used, size_t bytes) {
    enum { ALIGNMENT = 256 };
    void *start = block ? (char *)block + *used : NULL;
    *used += rbl_round_up((int64_t)bytes, ALIGNMENT);
    return start;
}

#endif
