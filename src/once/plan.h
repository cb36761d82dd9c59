/* Choosing how many bits to compute, and in what tiles. No choice here changes a result. */
#ifndef RBL_ONCE_PLAN_H
#define RBL_ONCE_PLAN_H

#include "arith/exact/product/kernels.h"

typedef struct {
    int moduli; /* 0 to sum every entry term by term */
    int bits[2];
    rbl_residue_tile tile; /* the first, without memory */
    size_t bytes;
    bool is_sparse;
    double cost;
} rbl_plan;

typedef struct {
    const rbl_residue_kernels *kernels;
    rbl_residue_job *job;
    size_t budget;                     /* for tiles */
    int capacity[RBL_MOST_MODULI + 1]; /* [n] is the bits that n moduli hold, up to the job's count */
} rbl_planner;

/* A guess for ordinary data. If `moduli` is not 0, the plan uses that many. */
rbl_plan rbl_plan_before_survey(rbl_planner *planner, int moduli);

/* The cheapest way to do the surveyed member. */
rbl_plan rbl_plan_from_survey(rbl_planner *planner, const rbl_survey *survey);

/* Lays out a tile with the given ranges from `memory` on, and returns its size. */
size_t rbl_lay_out_tile(const rbl_planner *planner, int moduli, void *memory, rbl_residue_tile *tile);

/* A bump allocator: returns the next `bytes` of a block, and advances `used`. With a null block it only counts. */
static inline void *rbl_carve(void *block, size_t *used, size_t bytes) {
    enum { ALIGNMENT = 256 };
    void *start = block ? (char *)block + *used : NULL;
    *used += rbl_round_up((int64_t)bytes, ALIGNMENT);
    return start;
}

#endif
