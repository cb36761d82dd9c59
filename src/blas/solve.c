/* Triangular solves. docs/order.md gives the order of operations. */
#include "blas/typed/solve.h"

#include "blas/placed.h"
#include "runtime/matrix_argument.h"
#include "runtime/staging.h"
#include "runtime/tiles/job.h"

#include <math.h>

static void solve_vector(rbl_call *call, rbl_matrix_argument a, rbl_diag diag, void *x, int64_t incx) {
    const rbl_array *matrix, *unknowns;
    if (!rbl_place_triangle_and_vector(call, &a, diag, x, incx, &matrix, &unknowns))
        return;
    rbl_solve_vector_problem problem = {a.n, rbl_matrix_argument_view(&a, matrix), rbl_blas_vector_of(unknowns)};
    problem.a.unit_diagonal = diag == RBL_DIAG_UNIT;
    rbl_blas_kernels(call)->solve_vector(call, &problem);
}

void rbl_trsv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *A, int64_t lda,
              void *x, int64_t incx) {
    solve_vector(call, rbl_triangle_argument(RBL_FULL, RBL_ZEROS, uplo, trans, n, 0, A, lda), diag, x, incx);
}

void rbl_tbsv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, int64_t k, const void *A,
              int64_t lda, void *x, int64_t incx) {
    solve_vector(call, rbl_triangle_argument(RBL_BANDED, RBL_ZEROS, uplo, trans, n, k, A, lda), diag, x, incx);
}

void rbl_tpsv(rbl_call *call, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t n, const void *AP, void *x,
              int64_t incx) {
    solve_vector(call, rbl_triangle_argument(RBL_PACKED, RBL_ZEROS, uplo, trans, n, 0, AP, 0), diag, x, incx);
}

/* A solve from the right is one from the left with both matrices transposed: its systems are the rows of b. */
typedef struct {
    rbl_solve_block_problem whole;
    rbl_matrix b;
    bool left;
    int64_t resident_order; /* in tiles, the order of the largest triangle that goes to the GPU whole */
} matrix_solve;

static void set_sides(matrix_solve *solve, rbl_matrix b, int64_t systems) {
    solve->b = b;
    solve->whole.first.x = (rbl_vector){b.storage, solve->left ? 1 : b.ld};
    solve->whole.systems = systems;
    solve->whole.system_stride = solve->left ? b.ld : 1;
}

/* The product that subtracts the `known` unknowns from the equations that are still `open`. With `scales`, it also
   multiplies the right-hand sides of those equations by alpha. */
static rbl_gemm_problem update_of(const rbl_call *call, const matrix_solve *solve, rbl_range open, rbl_range known,
                                  bool scales) {
    const int64_t height = rbl_length(open), k = rbl_length(known), systems = solve->whole.systems;
    const rbl_matrix a = rbl_dense_block(solve->whole.first.a, open.begin, known.begin);
    const bool left = solve->left;
    const rbl_matrix x = rbl_dense_block(solve->b, left ? known.begin : 0, left ? 0 : known.begin);
    return (rbl_gemm_problem){.m = left ? height : systems,
                              .n = left ? systems : height,
                              .k = k,
                              .members = 1,
                              .segment = k,
                              .scaling = {rbl_constant(call->type, -1),
                                          scales ? solve->whole.alpha : rbl_constant(call->type, 1), RBL_ONLY_PASS},
                              .a = left ? a : x,
                              .b = left ? x : rbl_transpose(a),
                              .c = rbl_dense_block(solve->b, left ? open.begin : 0, left ? 0 : open.begin)};
}

static rbl_solve_block_problem block_of(const matrix_solve *solve, rbl_range unknowns, bool scales) {
    rbl_solve_block_problem block = solve->whole;
    block.first.n = rbl_length(unknowns);
    block.first.a.storage.offset += unknowns.begin * (block.first.a.ld + 1);
    block.first.x.storage.offset += unknowns.begin * block.first.x.increment;
    block.scales = scales;
    return block;
}

static void solve_in_tiles(rbl_call *call, const matrix_solve *solve, rbl_range unknowns, bool scales);

static void solve_range(rbl_call *call, const matrix_solve *solve, rbl_range unknowns, bool scales) {
    if (call->in_tiles && rbl_length(unknowns) <= solve->resident_order) {
        solve_in_tiles(call, solve, unknowns, scales);
        return;
    }
    const int64_t blocks = rbl_pieces(rbl_length(unknowns), RBL_SOLVE_BLOCK);
    if (blocks == 1) {
        const rbl_solve_block_problem block = block_of(solve, unknowns, scales);
        rbl_blas_kernels(call)->solve_block(call, &block);
        return;
    }
    const int64_t cut = unknowns.begin + blocks / 2 * RBL_SOLVE_BLOCK;
    const rbl_range low = {unknowns.begin, cut}, high = {cut, unknowns.end};
    const bool forward = rbl_solves_forward(&solve->whole.first.a);
    const rbl_range first = forward ? low : high, second = forward ? high : low;
    rbl_gemm_problem update = update_of(call, solve, second, first, scales);
    solve_range(call, solve, first, scales);
    if (call->status != RBL_OK)
        return;
    rbl_run_products(call, (rbl_gemm_sequence){.products = {&update}});
    solve_range(call, solve, second, false);
    if (call->in_tiles)
        rbl_note_output_written(call);
}

/* Takes the scratch for the largest steps now, so that the solve cannot run out of memory after it has changed B. */
static void reserve(rbl_call *call, const matrix_solve *solve) {
    const int64_t order = solve->whole.first.n;
    rbl_solve_block_problem block = block_of(solve, (rbl_range){0, rbl_min(order, RBL_SOLVE_BLOCK)}, true);
    block.only_reserve = true;
    rbl_blas_kernels(call)->solve_block(call, &block);
    if (order <= RBL_SOLVE_BLOCK)
        return;
    const rbl_range larger_half = {0, rbl_min(order, order / 2 + RBL_SOLVE_BLOCK)};
    rbl_gemm_problem update = update_of(call, solve, larger_half, larger_half, true);
    update.only_reserve = true;
    rbl_blas_kernels(call)->gemm(call, &update);
}

static void solve_all(rbl_call *call, const matrix_solve *solve) {
    if (!call->in_tiles)
        reserve(call, solve);
    if (call->status == RBL_OK)
        solve_range(call, solve, (rbl_range){0, solve->whole.first.n}, solve->whole.scales);
}

static void solve_tile(rbl_call *call, const rbl_tiled_job *job, const rbl_tile *tile) {
    matrix_solve part = *(const matrix_solve *)job->problem;
    part.whole.first.a.storage = tile->views[0].storage;
    part.whole.first.a.ld = tile->views[0].ld;
    set_sides(&part, tile->views[1], tile->sizes[RBL_COLUMNS]);
    solve_all(call, &part);
}

/* The diagonal block for these unknowns stays on the GPU, while the right-hand sides go through it in tiles. */
static void solve_in_tiles(rbl_call *call, const matrix_solve *solve, rbl_range unknowns, bool scales) {
    const bool left = solve->left;
    const matrix_solve part = {block_of(solve, unknowns, scales), .left = left};
    const rbl_matrix a = rbl_dense_block(part.whole.first.a, 0, 0);
    const rbl_matrix b = rbl_dense_block(solve->b, left ? unknowns.begin : 0, left ? 0 : unknowns.begin);
    const rbl_tiled_job job = {.extents = {1, part.whole.systems, 1, part.whole.first.n},
                               .operands = {rbl_tiled_matrix(call, a, RBL_TERMS, RBL_TERMS, RBL_READ),
                                            rbl_tiled_matrix(call, b, left ? RBL_TERMS : RBL_COLUMNS,
                                                             left ? RBL_COLUMNS : RBL_TERMS, RBL_UPDATE)},
                               .compute = solve_tile,
                               .problem = &part,
                               .spare = 0.125,
                               .flops = (rbl_is_complex(call->type) ? 4 : 1) * (double)part.whole.first.n,
                               .idle_entries = 512};
    rbl_run_tiles(call, &job);
}

/* The order of the largest triangle that fits in half of the workspace. If that is less than about two blocks, a late
   part of the solve might run out of memory after an early one was written, so the solve is then not divided. */
static int64_t resident_order(rbl_call *call, const rbl_matrix *triangle, int64_t order) {
    const int64_t size = rbl_element_size(call->type);
    if (!call->in_tiles || !rbl_is_on_host(call, triangle->storage.data))
        return order;
    const int64_t most = (int64_t)sqrt((double)rbl_room_for_tiles(call, 2 * order * order * size) / 2 / (double)size);
    return most < 3 * RBL_SOLVE_BLOCK / 2 ? order : most;
}

void rbl_solve_triangular(rbl_call *call, rbl_side side, int64_t m, int64_t n, rbl_scalar alpha, rbl_matrix a,
                          rbl_matrix b) {
    const bool left = side == RBL_SIDE_LEFT;
    const int64_t order = left ? m : n;
    matrix_solve solve = {{.first = {order, left ? a : rbl_transpose(a)}, .alpha = alpha, .scales = true},
                          .left = left,
                          .resident_order = resident_order(call, &a, order)};
    set_sides(&solve, b, left ? n : m);
    solve_all(call, &solve);
}

void rbl_trsm(rbl_call *call, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t m, int64_t n,
              const void *alpha, const void *A, int64_t lda, void *B, int64_t ldb) {
    const bool left = side == RBL_SIDE_LEFT;
    const int64_t order = left ? m : n;
    rbl_check_side(call, side);
    rbl_check_fill(call, uplo);
    rbl_check_op(call, "trans", trans);
    rbl_check_diag(call, diag);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    const rbl_scalar scale = rbl_take_scalar(call, "alpha", alpha, false);
    rbl_check_leading(call, "lda", lda, order);
    rbl_check_leading(call, "ldb", ldb, m);
    if (call->status != RBL_OK || m == 0 || n == 0)
        return;
    const bool vanishes = rbl_is_known_zero(call, &scale);
    rbl_array *a = rbl_bind_matrix(call, "A", A, order, vanishes ? 0 : order, lda, RBL_READ);
    rbl_use_triangle(a, uplo, diag);
    const rbl_array *b = rbl_bind_matrix(call, "B", B, m, n, ldb, vanishes ? RBL_WRITE : RBL_UPDATE);
    if (!rbl_place_or_tile(call, true))
        return;
    const rbl_matrix sides = rbl_blas_matrix_of(b, RBL_OP_N);
    if (vanishes) {
        rbl_gemm_problem zeros = {m, n, 0, 1, 1, {scale, scale, RBL_ONLY_PASS}, sides, sides, sides, false};
        rbl_run_products(call, (rbl_gemm_sequence){.products = {&zeros}});
        return;
    }
    rbl_matrix triangle = rbl_blas_matrix_of(a, trans);
    rbl_keep_triangle(&triangle, uplo, RBL_ZEROS);
    triangle.unit_diagonal = diag == RBL_DIAG_UNIT;
    rbl_solve_triangular(call, side, m, n, scale, triangle, sides);
}
