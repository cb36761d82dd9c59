/* The matrix product on the CPU, with the bits of arith/order/gemm.h. Each worker takes blocks of c, and makes one or
   more passes over each block. */
#include "cpu/kernels/gemm_pass.h"

/* Up to these sizes, packing a, or a transposed b, costs more than it saves. A b that is not transposed is read in
   place at any size. */
enum { MOST_ROWS_FOR_B_IN_PLACE = 16 * VECTOR_REALS, MOST_ELEMENTS_OF_A_IN_PLACE = 32 * 1024 / sizeof(element) };

/* The micro-kernel prefetches its tile of c only if ldc and k exceed these. */
enum { PREFETCH_ABOVE_LD = 64, PREFETCH_ABOVE_TERMS = 16 };

static void multiply_block(const gemm_job *job, block_pass *pass, int64_t member) {
    const rbl_gemm_problem *problem = job->problem;
    if (!has_stored_entries(&problem->c, pass->rows, pass->cols))
        return;
    const rbl_range all = gemm_terms(problem, pass->rows, pass->cols);
    pass->c = member_of(&problem->c.storage, member);
    pass->b.in_place =
        !problem->b.transposed || rbl_max(rbl_length(pass->rows), problem->b.ld) <= MOST_ROWS_FOR_B_IN_PLACE;
    for (pass->segment.begin = 0; pass->segment.begin < all.end; pass->segment.begin = pass->segment.end) {
        pass->segment.end = pass->segment.begin + rbl_min(problem->segment, all.end - pass->segment.begin);
        for (int64_t l = rbl_max(all.begin, pass->segment.begin); l < pass->segment.end; l += job->blocks.terms) {
            pass->terms = rbl_piece_at(l, job->blocks.terms, pass->segment.end);
            run_pass(job, pass, member);
        }
    }
}

/* Finds the rows and columns of a block. With a triangular operand, the blocks with the most terms come first. */
static void locate_block(const gemm_job *job, int64_t number, int64_t down, int64_t across, block_pass *pass) {
    const rbl_gemm_problem *problem = job->problem;
    const bool by_rows = !rbl_is_dense(&problem->a);
    const rbl_matrix *shaped = by_rows ? &problem->a : &job->b_transposed;
    if (job->has_triangle && (shaped->above == 0) != shaped->transposed)
        number = down * across - 1 - number;
    const int64_t row = by_rows ? number / across : number % down, column = by_rows ? number % across : number / down;
    pass->rows = rbl_piece_at(row * job->blocks.rows, job->blocks.rows, problem->m);
    pass->cols = rbl_piece_at(column * job->blocks.cols, job->blocks.cols, problem->n);
}

static void multiply_blocks(const void *shared, rbl_worker worker) {
    const gemm_job *job = shared;
    const rbl_gemm_problem *problem = job->problem;
    const scratch_layout *at = &job->layout;
    real *scratch = job->scratch + worker.index * at->end;
    const int64_t b_pitch = at->b_pitch * PARTS / parts_summed(&job->plan);
    element *spare = (element *)(scratch + at->spare);
    _Alignas(64) real finished[TILE_REALS + TILE_ROWS];
    memset(finished, 0, sizeof finished);
    block_pass pass = {.a = {&job->plan, scratch, at->a_pitch, NULL, false, spare},
                       .b = {&job->plan, scratch + at->b, b_pitch, (b_panel *)(scratch + at->panels), false, spare},
                       .chains = scratch + at->chains,
                       .totals = scratch + at->totals,
                       .finished = finished,
                       .rows = {0, problem->m},
                       .cols = {0, problem->n}};
    if (job->blocks.rows >= problem->m && job->blocks.cols >= problem->n) {
        const rbl_range members =
            worker.count > 1 ? rbl_share(worker, problem->members, 1) : (rbl_range){0, problem->members};
        for (int64_t member = members.begin; member < members.end; member++)
            multiply_block(job, &pass, member);
        return;
    }
    const int64_t down = rbl_pieces(problem->m, job->blocks.rows), across = rbl_pieces(problem->n, job->blocks.cols);
    for (int64_t number = worker.index; number < down * across * problem->members;
         number = worker.count + atomic_fetch_add_explicit(job->next_block, 1, memory_order_relaxed)) {
        locate_block(job, number % (down * across), down, across, &pass);
        multiply_block(job, &pass, number / (down * across));
    }
}

/* c = beta c. */
static void scale_columns(const void *shared, rbl_worker worker) {
    const gemm_job *job = shared;
    const rbl_gemm_problem *problem = job->problem;
    const rbl_matrix c = problem->c;
    const scaling_plan plan = job->plan;
    const rbl_range share = rbl_share(worker, problem->n * problem->members, 1);
    for (int64_t column = share.begin; column < share.end && !plan.has_sum; column++) {
        const int64_t j = column % problem->n;
        element *data = member_of(&c.storage, column / problem->n);
        const rbl_range rows = rbl_stored_rows(&c, j, problem->m);
        for (int64_t i = rows.begin; i < rows.end; i++)
            gemm_store(&c, &plan, data, i, j, zero_element());
    }
}

void RBL_KERNEL(gemm)(rbl_call *call, const rbl_gemm_problem *problem) {
    atomic_int_fast64_t next_block = 0;
    gemm_job job;
    job.problem = problem;
    job.b_transposed = rbl_transpose(problem->b);
    job.plan = plan_scaling(&problem->scaling);
    job.has_triangle = gemm_has_triangle(problem);
    job.a_in_place = !RBL_COMPLEX && rbl_is_dense(&problem->a) && !problem->a.transposed && job.plan.turns == 0 &&
                     problem->m % VECTOR_REALS == 0 && problem->a.ld * problem->k <= MOST_ELEMENTS_OF_A_IN_PLACE;
    job.scales_plainly = job.plan.across == 0 && imaginary_part(job.plan.beta) == 0;
    const volatile real zero = 0; /* volatile, or the compiler folds settled_part as if rounding to nearest */
    job.plain = (plain_scaling){job.plan.along, real_part(job.plan.beta), settled_part(zero),
                                problem->c.ld,  job.plan.reads_c,         job.has_triangle};
    job.prefetches_c = problem->c.ld > PREFETCH_ABOVE_LD && problem->k > PREFETCH_ABOVE_TERMS;
    job.next_block = &next_block;
    job.blocks = problem->only_reserve ? largest_blocks(call, problem) : choose_blocks(call, problem);
    if (!problem->only_reserve && !job.plan.has_sum) {
        if (job.plan.writes_c)
            rbl_parallel(call, job.blocks.threads, scale_columns, &job);
        return;
    }
    const size_t allowance = rbl_budget_left(call), wanted = scratch_bytes(&job.blocks);
    size_t bytes = wanted;
    while (bytes > allowance && shrink(&job.blocks))
        bytes = scratch_bytes(&job.blocks);
    if (problem->only_reserve) {
        rbl_scratch(call, wanted > allowance && bytes <= allowance ? allowance : bytes);
        return;
    }
    job.layout = lay_out(&job.blocks);
    job.scratch = rbl_scratch(call, bytes);
    if (job.scratch)
        rbl_parallel(call, job.blocks.threads, multiply_blocks, &job);
}
