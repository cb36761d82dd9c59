/* The steps of a once-rounded product, on either back end: survey, plan, then multiply and finish each tile.
   papers/exact.md explains the method. */
#include "once/moduli.h"
#include "once/once.h"
#include "once/plan.h"
#include "once/watch.h"
#include "runtime/dispatch.h"

enum { MOST_SAMPLES = 512, LEAST_SAMPLES = 8, ENTRIES_FOR_A_SAMPLE = 512, MOST_WORKSPACE_RATIO = 4 };

static _Thread_local rbl_once_watch *watch;

void rbl_private_watch_once(rbl_once_watch *new_watch) {
    watch = new_watch;
}

static size_t lay_out_survey(const rbl_residue_kernels *kernels, rbl_residue_job *job, void *memory) {
    const rbl_product *product = &job->product;
    const int64_t rows = product->lines[RBL_LEFT], cols = product->lines[RBL_RIGHT], words = rbl_mask_words(product);
    job->samples =
        (int)rbl_min(LEAST_SAMPLES + (rows * cols / ENTRIES_FOR_A_SAMPLE >> kernels->sample_halvings), MOST_SAMPLES);
    job->slices = kernels->slices ? kernels->slices(product) : 0;
    size_t used = 0;
    job->survey = rbl_carve(memory, &used, sizeof *job->survey);
    job->line_parts = rbl_carve(memory, &used, (rows + cols) * job->slices * sizeof *job->line_parts);
    for (int side = 0; side < 2; side++) {
        job->lines[side] = rbl_carve(memory, &used, product->lines[side] * sizeof(rbl_line));
        job->cuts[side] = rbl_carve(memory, &used,
                                    rbl_round_up(product->lines[side] * rbl_copies_of(job), kernels->line_granule) *
                                        sizeof(uint32_t));
        job->masks[side] = rbl_carve(memory, &used, product->lines[side] * words * sizeof(uint64_t));
    }
    return used;
}

/* The workspace stays under MOST_WORKSPACE_RATIO times the size of the operands. */
static void cap_budget(rbl_call *call, const rbl_product *product) {
    const double rows = (double)product->lines[RBL_LEFT], cols = (double)product->lines[RBL_RIGHT];
    /* syrk and syr2k have the same arrays on both sides. */
    const bool shared = product->factors[RBL_LEFT][0].storage.data == product->factors[RBL_RIGHT][1].storage.data;
    const double lines = !shared ? rows + cols : rows > cols ? rows : cols;
    const double operands = (lines * (double)product->terms + rows * cols) * (double)product->members *
                            (double)rbl_element_size(product->type);
    if (!(watch && watch->forced_moduli) && MOST_WORKSPACE_RATIO * operands < (double)rbl_budget_left(call))
        rbl_cap_budget(call, (size_t)(MOST_WORKSPACE_RATIO * operands) - 1);
}

static void run_tiles(rbl_call *call, const rbl_planner *planner, const rbl_plan *plan, void *memory) {
    const rbl_product *product = &planner->job->product;
    rbl_residue_job job = *planner->job;
    rbl_residue_tile *tile = &job.tile;
    const int64_t height = plan->tile.lines[RBL_LEFT].end, width = plan->tile.lines[RBL_RIGHT].end;
    const int64_t depth = plan->tile.terms.end;
    memcpy(job.bits, plan->bits, sizeof job.bits);
    rbl_prepare_moduli(&job.moduli, plan->moduli, planner->kernels->group_size);
    for (int64_t j = 0; j < product->lines[RBL_RIGHT]; j += width)
        for (int64_t i = 0; i < product->lines[RBL_LEFT] && call->status == RBL_OK; i += height) {
            tile->lines[RBL_LEFT] = rbl_piece_at(i, height, product->lines[RBL_LEFT]);
            tile->lines[RBL_RIGHT] = rbl_piece_at(j, width, product->lines[RBL_RIGHT]);
            if (!rbl_touches_output(product, tile->lines[RBL_LEFT], tile->lines[RBL_RIGHT]))
                continue;
            for (int64_t l = 0; l < product->terms; l += depth) {
                tile->terms = rbl_piece_at(l, depth, product->terms);
                rbl_lay_out_tile(planner, plan->moduli, memory, tile);
                planner->kernels->multiply(call, &job);
            }
            planner->kernels->finish(call, &job);
            if (watch)
                watch->tiles++;
        }
}

static void run_member(rbl_call *call, rbl_planner *planner, rbl_plan plan) {
    const rbl_residue_kernels *kernels = planner->kernels;
    rbl_residue_job *job = planner->job;
    const rbl_survey *survey = kernels->survey(call, job);
    if (call->status != RBL_OK)
        return;
    if (survey && !(watch && watch->forced_moduli))
        plan = rbl_plan_from_survey(planner, survey);
    job->is_sparse = plan.is_sparse;
    job->may_lift = !survey || survey->tiny_lines > 0;
    job->is_rough = plan.is_rough || (watch && watch->forces_rough);
    job->first_stage = plan.moduli ? kernels->plain_stage : plan.first_stage;
    void *memory = plan.moduli ? (kernels->tiles_in_scratch ? rbl_scratch : rbl_temporary)(call, plan.bytes) : NULL;
    if (memory)
        kernels->reserve(call, &plan.tile, plan.moduli);
    if (rbl_recover_from_lack_of_memory(call) || !memory) { /* summing term by term needs no workspace */
        plan.moduli = 0;
        kernels->sum_entries(call, job);
    } else {
        run_tiles(call, planner, &plan, memory);
    }
    if (watch) {
        watch->moduli = plan.moduli;
        watch->is_shallow = plan.first_stage == RBL_SHALLOW;
        watch->is_rough = job->is_rough;
        watch->is_sparse = plan.is_sparse;
        watch->workspace = call->arena.now.used + (call->on_gpu ? 0 : call->handle->host_scratch.bytes);
    }
}

static void run(rbl_call *call, rbl_residue_job *job) {
    const rbl_product *product = &job->product;
    rbl_planner planner = rbl_new_planner(call->backend->once_product, job);
    rbl_plan guess = {0};
    size_t survey_bytes = 0;
    job->moduli.is_split = rbl_is_complex(product->type) && planner.kernels->splits_complex;
    /* Counts of lines and terms have 32 bits. */
    if (product->terms > 0 && (product->terms | product->lines[RBL_LEFT] | product->lines[RBL_RIGHT]) < 1 << 30) {
        /* On a CPU, a quarter of the budget is left for the scratch of the dgemm that multiplies residues. */
        const size_t allowance = rbl_budget_left(call), budget = call->on_gpu ? allowance : allowance / 4 * 3;
        survey_bytes = lay_out_survey(planner.kernels, job, NULL);
        planner.budget = budget > survey_bytes ? budget - survey_bytes : 0;
        guess = rbl_plan_before_survey(&planner, watch ? watch->forced_moduli : 0);
    }
    void *memory = guess.surveys ? rbl_temporary(call, survey_bytes) : NULL;
    if (rbl_recover_from_lack_of_memory(call) || !memory) {
        job->members = (rbl_range){0, product->members};
        job->first_stage = planner.kernels->plain_stage;
        planner.kernels->sum_entries(call, job);
        return;
    }
    lay_out_survey(planner.kernels, job, memory);
    for (int64_t member = 0; member < product->members && call->status == RBL_OK; member++) {
        const rbl_mark mark = rbl_mark_arena(call);
        job->members = (rbl_range){member, member + 1};
        job->is_sparse = false;
        run_member(call, &planner, guess);
        rbl_release_to(call, mark);
    }
}

static void run_watched(rbl_call *call, rbl_residue_job *job) {
    rbl_tally tally = {0};
    *watch = (rbl_once_watch){.forced_moduli = watch->forced_moduli, .forces_rough = watch->forces_rough};
    job->tally = rbl_temporary(call, sizeof tally);
    if (!job->tally)
        return;
    rbl_copy_bytes(call, job->tally, &tally, sizeof tally);
    run(call, job);
    rbl_read_back(call, &tally, job->tally, sizeof tally);
    watch->summed = tally.summed;
    watch->mended = tally.mended;
    watch->accumulated = tally.accumulated;
}

static void multiply(rbl_call *call, const rbl_product *product) {
    if (call->status != RBL_OK)
        return;
    /* Error-free sums need rounding to nearest. */
    const rbl_setting setting = rbl_compute_as(call, call->type, RBL_NEAREST);
    const rbl_mark mark = rbl_mark_arena(call);
    rbl_residue_job job = {.product = *product};
    cap_budget(call, product);
    (watch ? run_watched : run)(call, &job);
    rbl_release_to(call, mark);
    rbl_restore_setting(call, setting);
}

static rbl_product product_of(const rbl_call *call, const rbl_gemm_problem *problem, const rbl_gemm_problem *more) {
    const rbl_gemm_problem *second = more ? more : problem;
    rbl_product product = {.type = call->type,
                           .lines = {problem->m, problem->n},
                           .terms = problem->k + (more ? more->k : 0),
                           .members = problem->members,
                           .factors = {{problem->a, second->a}, {rbl_transpose(problem->b), rbl_transpose(second->b)}},
                           .first_terms = problem->k,
                           .alpha = problem->scaling.alpha,
                           .beta = problem->scaling.beta,
                           .output_count = 1,
                           .outputs = {problem->c},
                           .modes = {call->mode}};
    for (int side = 0; side < 2; side++) {
        const rbl_matrix *factor = &product.factors[side][0];
        product.is_plain[side] = !more && rbl_is_dense(factor);
        product.has_triangle |= !rbl_is_dense(factor) && factor->structure == RBL_ZEROS;
    }
    return product;
}

void rbl_multiply_once(rbl_call *call, const rbl_gemm_problem *problem, const rbl_gemm_problem *more) {
    const rbl_product product = product_of(call, problem, more);
    multiply(call, &product);
}

void rbl_multiply_down_and_up(rbl_call *call, const rbl_gemm_problem *problem, const rbl_matrix *upper) {
    rbl_product product = product_of(call, problem, NULL);
    product.output_count = 2;
    product.outputs[1] = *upper;
    product.modes[0] = RBL_DOWN;
    product.modes[1] = RBL_UP;
    multiply(call, &product);
}
