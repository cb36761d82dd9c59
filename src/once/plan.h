/* Choosing how many bits to compute, and in what tiles. No choice here changes a result. */
#ifndef RBL_ONCE_PLAN_H
#define RBL_ONCE_PLAN_H

#include "arith/exact/product/kernels.h"

typedef struct {
    bool surveys;
    int moduli;            /* 0 to sum every entry term by term */
    rbl_stage first_stage; /* the method that those term-by-term sums try first */
    int bits[2];
    rbl_residue_tile tile; /* the ranges of the first tile; its pointers are not set */
    size_t bytes;
    bool is_sparse, is_rough;
    double cost;
} rbl_plan;

typedef struct {
    const rbl_residue_kernels *kernels;
    rbl_residue_job *job;
    rbl_costs costs;
    size_t budget;                     /* for tiles */
    int capacity[RBL_MOST_MODULI + 1]; /* [n] is the bits that n moduli hold, up to the job's count */
} rbl_planner;

rbl_planner rbl_new_planner(const rbl_residue_kernels *kernels, rbl_residue_job *job);

/* A plan that assumes ordinary data. If `forced` is not 0, it dictates the plan, as forced_moduli does in
   rbl_once_watch. */
rbl_plan rbl_plan_before_survey(rbl_planner *planner, int forced);

/* The cheapest way to do the surveyed member. */
rbl_plan rbl_plan_from_survey(rbl_planner *planner, const rbl_survey *survey);

/* Lays out a tile with the given ranges from `memory` on, and returns its size. */
size_t rbl_lay_out_tile(const rbl_planner *planner, int moduli, void *memory, rbl_residue_tile *tile);

#endif
