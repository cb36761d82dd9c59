/* Runs the entrywise kernels on vectors and matrices in tiles. */
#include "blas/tiles/problems.h"
#include "runtime/tiles/job.h"
#include "runtime/vector_arguments.h"

typedef struct {
    const rbl_map_problem *whole;
    void (*run)(rbl_call *, const rbl_map_problem *);
} tiled_map;

/* The map's inputs are the call's first arrays. Its two outputs are the first and the last array that the call writes,
   which may be the same one. */
static void map_vectors(rbl_call *call, const rbl_tiled_job *job, const rbl_tile *tile) {
    const tiled_map *map = job->problem;
    rbl_map_problem part = *map->whole;
    part.n = tile->sizes[RBL_ROWS];
    for (int i = 0, outputs = 0; i < call->array_count; i++) {
        const int64_t size = job->operands[i].element_size;
        const rbl_vector vector = rbl_tile_vector(tile, i);
        const rbl_strided x = {rbl_member(&vector.storage, 0, size), vector.increment * size};
        if (i < 3)
            part.in[i] = x;
        if (job->operands[i].access & RBL_WRITE) {
            part.out[outputs++] = x;
            part.out[1] = x;
        }
    }
    map->run(call, &part);
}

void rbl_map_in_tiles(rbl_call *call, const rbl_map_problem *whole, void (*run)(rbl_call *, const rbl_map_problem *)) {
    rbl_tiled_job job = {.extents = {1, 1, whole->n, 1}, .compute = map_vectors, .problem = &(tiled_map){whole, run}};
    for (int i = 0; i < call->array_count; i++) {
        const rbl_array *array = &call->arrays[i];
        const rbl_strided x = rbl_strided_view(array);
        job.operands[i] = rbl_tiled_vector(call, (rbl_vector){{.data = x.first}, x.step / array->element_size},
                                           RBL_ROWS, array->access);
        job.operands[i].element_size = array->element_size;
    }
    rbl_run_tiles(call, &job);
}

typedef struct {
    const rbl_matrix_map_problem *whole;
    void (*run)(rbl_call *, const rbl_matrix_map_problem *);
} tiled_matrix_map;

static rbl_view *operand_at(rbl_matrix_map_problem *problem, int number) {
    return number < 2 ? &problem->in[number] : &problem->out;
}

static void map_matrices(rbl_call *call, const rbl_tiled_job *job, const rbl_tile *tile) {
    const tiled_matrix_map *map = job->problem;
    rbl_matrix_map_problem part = *map->whole;
    part.m = tile->sizes[RBL_ROWS];
    part.n = tile->sizes[RBL_COLUMNS];
    for (int i = 0; i < 3; i++)
        if (job->operands[i].access)
            rbl_move_view_to_tile(operand_at(&part, i), tile, i);
    map->run(call, &part);
}

void rbl_matrix_map_in_tiles(rbl_call *call, const rbl_matrix_map_problem *whole,
                             void (*run)(rbl_call *, const rbl_matrix_map_problem *)) {
    rbl_matrix_map_problem problem = *whole;
    rbl_tiled_job job = {
        .extents = {1, whole->n, whole->m, 1}, .compute = map_matrices, .problem = &(tiled_matrix_map){whole, run}};
    for (int i = 0; i < 3; i++)
        job.operands[i] = rbl_tiled_view(call, *operand_at(&problem, i), RBL_ROWS, RBL_COLUMNS,
                                         call->arrays[i].rows ? call->arrays[i].access : 0);
    rbl_run_tiles(call, &job);
}
