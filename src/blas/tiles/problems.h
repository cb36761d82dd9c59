/* Runs the kernels' problems in tiles. Each function calls `run` on the problem of every tile, with views on the
   GPU. */
#ifndef RBL_BLAS_TILES_PROBLEMS_H
#define RBL_BLAS_TILES_PROBLEMS_H

#include "runtime/dispatch.h"

/* One product, or two that are added to the same c in turn. Running them changes their passes. */
typedef struct {
    rbl_gemm_problem *products[2];
    /* If this is not null, it is a second c. The result is rounded once down in c, and once up here. */
    const rbl_matrix *upper;
} rbl_gemm_sequence;

/* For trmm in place, B may be C if it is on the host. */
void rbl_gemm_in_tiles(rbl_call *call, rbl_gemm_sequence whole, void (*run)(rbl_call *, rbl_gemm_sequence));

/* a is dense. `upper` is a second y, or null. */
void rbl_matvec_in_tiles(rbl_call *call, const rbl_matvec_problem *whole, const rbl_vector *upper,
                         void (*run)(rbl_call *, rbl_matvec_problem *, const rbl_vector *));

/* The update must have rank one, and its matrix must be in full storage. */
void rbl_rank_update_in_tiles(rbl_call *call, const rbl_rank_update_problem *whole,
                              void (*run)(rbl_call *, const rbl_rank_update_problem *));

/* The operands are the call's arrays. */
void rbl_map_in_tiles(rbl_call *call, const rbl_map_problem *whole, void (*run)(rbl_call *, const rbl_map_problem *));
void rbl_matrix_map_in_tiles(rbl_call *call, const rbl_matrix_map_problem *whole,
                             void (*run)(rbl_call *, const rbl_matrix_map_problem *));

#endif
