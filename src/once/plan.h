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
    int capacity[RBL_MOST_MODULI + 1]; /* the bits of so many moduli, as far as the job has them */
} rbl_planner;

/* Before a survey: a guess for ordinary data, or so many moduli if that is not 0. */
rbl_plan rbl_plan_unseen(rbl_planner *planner, int moduli);

/* The cheapest way to do the surveyed member. */
rbl_plan rbl_plan_surveyed(rbl_planner *planner, const rbl_survey *survey);

/* Lays out a tile with the given ranges from `memory` on, and returns its size. */
size_t rbl_lay_out_tile(const rbl_planner *planner, int moduli, void *memory, rbl_residue_tile *tile);

/* Takes the next bytes of a block of which `used` are taken. A null block only counts. */
static inline void *rbl_carve(void *block, size_t *used, size_t bytes) {
    void *start = block ? (char *)block + *used : NULL;
    *used += rbl_round_up((int64_t)bytes, 256);
    return start;
}

#endif
