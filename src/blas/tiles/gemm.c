/* Runs gemm in tiles. A tile that has all k terms is an ordinary product, which splits k into the same segments as the
   whole product. If the terms are cut into panels too, the panel kernel carries each sum from one panel to the next. */
#include "blas/tiles/problems.h"
#include "runtime/arguments.h"
#include "runtime/tiles/job.h"

/* Indices of the job's operands. The factors of a second product follow those of the first. */
enum { LEFT, RIGHT, FACTORS, OUTPUT = 2 * FACTORS, UPPER };

/* The workspace that a tile needs beside its operands, as a multiple of theirs. */
static const double spare_for_residues = 2, spare_for_kernel = 0.125;

typedef struct {
    rbl_gemm_sequence whole;
    int count;
    void (*run)(rbl_call *, rbl_gemm_sequence);
} tiled_gemm;

static bool is_split(const rbl_gemm_problem *problem) {
    return problem->segment < problem->k;
}

/* Launches the panel kernel once for each segment that the panel touches. */
static void extend_sums(rbl_call *call, const rbl_gemm_problem *whole, rbl_panel_problem *problem,
                        const rbl_tile *tile) {
    const rbl_range terms = tile->ranges[RBL_TERMS];
    for (int64_t begin = terms.begin, end; begin < terms.end; begin = end) {
        end = rbl_min(terms.end, (begin / whole->segment + 1) * whole->segment);
        problem->terms = (rbl_range){begin - terms.begin, (tile->has_zero_factor ? begin : end) - terms.begin};
        problem->starts_sum = begin == 0;
        problem->ends_sum = end == whole->k;
        problem->ends_chain = problem->ends_sum || end % whole->segment == 0;
        call->backend->side.panel_kernels[call->mode][call->type](call, problem);
    }
}

static void run_panels(rbl_call *call, const tiled_gemm *gemm, const rbl_gemm_problem *parts, const rbl_tile *tile) {
    const int64_t bytes = tile->sizes[RBL_ROWS] * tile->sizes[RBL_COLUMNS] * rbl_element_size(call->type);
    const rbl_gemm_problem *whole = gemm->whole.products[0];
    const bool has_totals = is_split(whole);
    char *sums = tile->carried;
    for (int i = 0; i < gemm->count; i++) {
        rbl_panel_problem problem = {.panel = parts[i]};
        rbl_scaling *scaling = &problem.panel.scaling;
        for (scaling->pass = rbl_first_pass(call, &scaling->alpha);
             scaling->pass <= rbl_last_pass(call, &scaling->alpha); scaling->pass++) {
            problem.chains = sums;
            problem.totals = has_totals ? sums + bytes : NULL;
            sums += has_totals ? 2 * bytes : bytes;
            extend_sums(call, whole, &problem, tile);
        }
    }
}

static void compute(rbl_call *call, const rbl_tiled_job *job, const rbl_tile *tile) {
    const tiled_gemm *gemm = job->problem;
    rbl_gemm_problem parts[2];
    for (int i = 0; i < gemm->count; i++) {
        rbl_gemm_problem *product = &parts[i];
        *product = *gemm->whole.products[i];
        product->m = tile->sizes[RBL_ROWS];
        product->n = tile->sizes[RBL_COLUMNS];
        product->k = product->k ? tile->sizes[RBL_TERMS] : 0;
        product->members = tile->sizes[RBL_MEMBERS];
        product->a = tile->views[i * FACTORS + LEFT];
        product->b = tile->views[i * FACTORS + RIGHT];
        product->c = tile->views[OUTPUT];
    }
    if (tile->carried)
        run_panels(call, gemm, parts, tile);
    else
        gemm->run(call, (rbl_gemm_sequence){{parts, gemm->count > 1 ? parts + 1 : NULL},
                                            gemm->whole.upper ? &tile->views[UPPER] : NULL});
}

/* Whether op(factor) is lower triangular, so that each row has more terms than the one before. The tiles then run
   backwards, since in place a tile of c must be written after every tile that reads it. */
static bool has_rising_terms(const rbl_matrix *factor) {
    return !rbl_is_dense(factor) && (factor->above == 0) != factor->transposed;
}

void rbl_gemm_in_tiles(rbl_call *call, rbl_gemm_sequence whole, void (*run)(rbl_call *, rbl_gemm_sequence)) {
    const rbl_gemm_problem *first = whole.products[0];
    const int count = whole.products[1] ? 2 : 1;
    const rbl_matrix b_transposed = rbl_transpose(first->b);
    const bool is_exact = call->once || whole.upper;
    const int64_t size = rbl_element_size(call->type);
    const int64_t passes = rbl_first_pass(call, &first->scaling.alpha) == RBL_ONLY_PASS ? 1 : 2;
    rbl_tiled_job job = {
        .extents = {first->members, first->n, first->m, rbl_max(first->k, 1)},
        .backwards = {[RBL_COLUMNS] = has_rising_terms(&b_transposed), [RBL_ROWS] = has_rising_terms(&first->a)},
        .compute = compute,
        .problem = &(tiled_gemm){whole, count, run},
        .carried_bytes = is_exact ? 0 : count * passes * (is_split(first) ? 2 : 1) * size,
        .scratch_bytes = !is_exact && is_split(first) ? rbl_pieces(first->k, first->segment) * size : 0,
        .spare = is_exact ? spare_for_residues : spare_for_kernel,
        .flops = (rbl_is_complex(call->type) ? 8 : 2) * count,
        .idle_entries = RBL_IDLE_IN_A_PRODUCT};
    for (int i = 0; i < count; i++) {
        const rbl_access access = first->k ? RBL_READ : 0;
        job.operands[i * FACTORS + LEFT] = rbl_tiled_matrix(call, whole.products[i]->a, RBL_ROWS, RBL_TERMS, access);
        job.operands[i * FACTORS + RIGHT] =
            rbl_tiled_matrix(call, whole.products[i]->b, RBL_TERMS, RBL_COLUMNS, access);
    }
    const rbl_access access = rbl_is_known_zero(call, &first->scaling.beta) ? RBL_WRITE : RBL_UPDATE;
    job.operands[OUTPUT] = rbl_tiled_matrix(call, first->c, RBL_ROWS, RBL_COLUMNS, access);
    if (whole.upper)
        job.operands[UPPER] = rbl_tiled_matrix(call, *whole.upper, RBL_ROWS, RBL_COLUMNS, access);
    rbl_run_tiles(call, &job);
}
