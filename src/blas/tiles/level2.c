/* Runs level 2 routines in tiles. Each output entry of a matrix-vector product or a rank update is independent of the
   others, so tiles cut the outputs, and never the terms. */
#include "blas/tiles/problems.h"
#include "runtime/arguments.h"
#include "runtime/tiles/job.h"

enum { MATRIX, X, Y, UPPER };

typedef struct {
    const rbl_matvec_problem *whole;
    void (*run)(rbl_call *, rbl_matvec_problem *, const rbl_vector *);
} tiled_matvec;

static void multiply(rbl_call *call, const rbl_tiled_job *job, const rbl_tile *tile) {
    const tiled_matvec *matvec = job->problem;
    rbl_matvec_problem part = *matvec->whole;
    *(part.a.transposed ? &part.n : &part.m) = tile->sizes[RBL_ROWS];
    part.members = tile->sizes[RBL_MEMBERS];
    part.a = tile->views[MATRIX];
    part.x = rbl_tile_vector(tile, X);
    part.y = rbl_tile_vector(tile, Y);
    const rbl_vector upper = rbl_tile_vector(tile, UPPER);
    matvec->run(call, &part, job->operands[UPPER].access ? &upper : NULL);
}

void rbl_matvec_in_tiles(rbl_call *call, const rbl_matvec_problem *whole, const rbl_vector *upper,
                         void (*run)(rbl_call *, rbl_matvec_problem *, const rbl_vector *)) {
    const int64_t outputs = whole->a.transposed ? whole->n : whole->m,
                  terms = whole->a.transposed ? whole->m : whole->n;
    const rbl_access input = terms ? RBL_READ : 0;
    const rbl_access output = rbl_is_known_zero(call, &whole->scaling.beta) ? RBL_WRITE : RBL_UPDATE;
    rbl_tiled_job job = {.extents = {whole->members, 1, outputs, rbl_max(terms, 1)},
                         .operands = {rbl_tiled_matrix(call, whole->a, RBL_ROWS, RBL_TERMS, input),
                                      rbl_tiled_vector(call, whole->x, RBL_TERMS, input),
                                      rbl_tiled_vector(call, whole->y, RBL_ROWS, output)},
                         .compute = multiply,
                         .problem = &(tiled_matvec){whole, run},
                         .spare = 0.25};
    if (upper)
        job.operands[UPPER] = rbl_tiled_vector(call, *upper, RBL_ROWS, output);
    rbl_run_tiles(call, &job);
}

typedef struct {
    const rbl_rank_update_problem *whole;
    void (*run)(rbl_call *, const rbl_rank_update_problem *);
} tiled_update;

static void update(rbl_call *call, const rbl_tiled_job *job, const rbl_tile *tile) {
    const tiled_update *tiled = job->problem;
    rbl_rank_update_problem part = *tiled->whole;
    part.m = tile->sizes[RBL_ROWS];
    part.n = tile->sizes[RBL_COLUMNS];
    part.a = tile->views[MATRIX];
    part.x = rbl_tile_vector(tile, X);
    part.y = rbl_tile_vector(tile, Y);
    tiled->run(call, &part);
}

void rbl_rank_update_in_tiles(rbl_call *call, const rbl_rank_update_problem *whole,
                              void (*run)(rbl_call *, const rbl_rank_update_problem *)) {
    const rbl_tiled_job job = {.extents = {1, whole->n, whole->m, 1},
                               .operands = {rbl_tiled_matrix(call, whole->a, RBL_ROWS, RBL_COLUMNS, RBL_UPDATE),
                                            rbl_tiled_vector(call, whole->x, RBL_ROWS, RBL_READ),
                                            rbl_tiled_vector(call, whole->y, RBL_COLUMNS, RBL_READ)},
                               .compute = update,
                               .problem = &(tiled_update){whole, run}};
    rbl_run_tiles(call, &job);
}
