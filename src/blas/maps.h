/* Runs a map in the way that the placed call needs: in tiles, rounded once, or by the plain kernel. */
#ifndef RBL_BLAS_MAPS_H
#define RBL_BLAS_MAPS_H

#include "blas/tiles/problems.h"
#include "once/once.h"

static inline void rbl_map_in_memory(rbl_call *call, const rbl_map_problem *problem) {
    (call->once ? rbl_map_once : rbl_blas_kernels(call)->map)(call, problem);
}

static inline void rbl_map(rbl_call *call, const rbl_map_problem *problem) {
    if (call->in_tiles)
        rbl_map_in_tiles(call, problem, rbl_map_in_memory);
    else
        rbl_map_in_memory(call, problem);
}

#endif
