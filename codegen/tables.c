#include "tables.h"

#include <stddef.h>

const mode_row modes[MODE_COUNT] = {
    {"rn", "rn", "to nearest", false},
    {"rz", "rz", "toward zero", false},
    {"ru", "rp", "up", true},
    {"rd", "rm", "down", true},
};

const type_row types[TYPE_COUNT] = {
    {"RBL_TYPE_S", "float", "float", "float"},
    {"RBL_TYPE_D", "double", "double", "float"},
    {"RBL_TYPE_C", "void", "float", "void"},
    {"RBL_TYPE_Z", "void", "double", "void"},
};

/* Each names a body, src/cuda/NAME.cuh. They are compiled together, so no two may define the same name. */
const char *const cuda_bodies[] = {
    /* level 1 and entrywise */
    "map",
    "reduce",

    /* level 2 */
    "matvec",
    "rank_update",

    /* triangular solves */
    "solve",

    /* level 3 */
    "gemm",
    "panel",
    NULL,
};

const group_row groups[] = {
    {"level1", "blas", "Level 1: vectors.", level1_routines, NULL},
    {"level2", "blas", "Level 2: matrices and vectors.", level2_routines, NULL},
    {"level3", "blas", "Level 3: matrix products.", level3_routines, NULL},
    {"solve", "blas", "Triangular solves. Every operation rounds in the mode, but the result is no bound.",
     solve_routines, NULL},
    {"entrywise", "blas", "Entrywise arithmetic on vectors and matrices.", entrywise_routines, NULL},
    {"interval", "interval", "Interval arithmetic on vectors and matrices.", interval_routines, interval_preamble},
    {0},
};
