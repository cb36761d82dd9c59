/* The once-rounded level 1, level 2 and entrywise routines. Each BLAS problem becomes a job of exact sums (rbl_sums) or
   of exact entrywise formulas (rbl_entries). */
#include "once/once.h"

#include "arith/exact/entries.h"
#include "once/watch.h"
#include "runtime/arguments.h"

static _Thread_local int64_t *slow_rows;

void rbl_private_count_slow_rows(int64_t *count) {
    slow_rows = count;
}

static void run_sums(rbl_call *call, rbl_sums *job) {
    if (call->status != RBL_OK)
        return;
    job->slow_rows = slow_rows;
    const rbl_setting setting = rbl_compute_as(call, call->type, RBL_NEAREST);
    call->backend->once_sums(call, job);
    rbl_restore_setting(call, setting);
}

static void run_entries(rbl_call *call, rbl_entries *job) {
    job->type = call->type;
    job->mode = call->mode;
    const rbl_setting setting = rbl_compute_as(call, call->type, RBL_NEAREST);
    call->backend->once_entries(call, job);
    rbl_restore_setting(call, setting);
}

static rbl_sums matvec_job(const rbl_call *call, const rbl_matvec_problem *problem) {
    return (rbl_sums){.type = call->type,
                      .members = problem->members,
                      .rows = problem->a.transposed ? problem->n : problem->m,
                      .terms = problem->a.transposed ? problem->m : problem->n,
                      .a = problem->a,
                      .x = problem->x,
                      .alpha = problem->scaling.alpha,
                      .beta = problem->scaling.beta,
                      .result_type = call->type,
                      .output_count = 1,
                      .outputs = {problem->y},
                      .modes = {call->mode}};
}

void rbl_matvec_once(rbl_call *call, const rbl_matvec_problem *problem) {
    rbl_sums job = matvec_job(call, problem);
    run_sums(call, &job);
}

void rbl_matvec_down_and_up(rbl_call *call, const rbl_matvec_problem *problem, rbl_vector upper) {
    rbl_sums job = matvec_job(call, problem);
    job.output_count = 2;
    job.outputs[1] = upper;
    job.modes[0] = RBL_DOWN;
    job.modes[1] = RBL_UP;
    run_sums(call, &job);
}

static rbl_type type_with(bool binary32, bool is_complex) {
    return is_complex ? (binary32 ? RBL_TYPE_C : RBL_TYPE_Z) : (binary32 ? RBL_TYPE_S : RBL_TYPE_D);
}

/* A reduction is a matrix of one row, or of two real rows for a complex sum. */
void rbl_reduce_once(rbl_call *call, const rbl_reduce_problem *problem) {
    if (problem->n == 0 || problem->op == RBL_REDUCE_SEARCH) {
        rbl_blas_kernels(call)->reduce(call, problem);
        return;
    }
    const bool binary32 = problem->narrow_inputs || rbl_real_size(call->type) == 4;
    const bool is_sum = problem->op == RBL_REDUCE_SUM, is_norm = problem->op == RBL_REDUCE_NORM;
    const bool is_complex = rbl_is_complex(call->type) && !is_sum;
    const rbl_type type = type_with(binary32, is_complex || problem->in_pairs);
    const int64_t size = rbl_element_size(type);
    rbl_sums job = {.type = type,
                    .members = 1,
                    .rows = is_sum ? rbl_part_count(call->type) : 1,
                    .terms = problem->in_pairs ? problem->n / 2 : problem->n,
                    .a = {.storage.data = problem->x.first,
                          .ld = problem->x.step / size,
                          .below = RBL_NO_BAND,
                          .above = RBL_NO_BAND,
                          .conjugated = problem->conjugates_x || is_norm},
                    .x = {{.data = problem->y.first}, problem->y.step / size},
                    .has_no_x = is_sum || problem->op == RBL_REDUCE_MAGNITUDES,
                    .takes_magnitudes = problem->op == RBL_REDUCE_MAGNITUDES,
                    .takes_root = is_norm,
                    .has_addend = problem->has_addend,
                    .alpha = rbl_constant(type, 1),
                    .beta = rbl_constant(type, problem->has_addend),
                    .result_type = type_with(problem->narrow_inputs ? problem->narrow_result : binary32, is_complex),
                    .output_count = 1,
                    .outputs = {{{.data = problem->result}, 1}},
                    .modes = {call->mode}};
    if (problem->has_addend)
        job.addend = problem->addend;
    run_sums(call, &job);
}

static rbl_entries entries_job(rbl_entries_form form, int64_t m, int64_t n, int term_count) {
    return (rbl_entries){form, rbl_whole_domain(m, n, 1), .term_count = term_count, .output_count = 1};
}

static rbl_view column_of(rbl_strided x, int64_t element_size) {
    return rbl_view_at(x.first, x.step / element_size, 0);
}

static bool has_one_part(const rbl_call *call, const rbl_scalar *scalar) {
    if (!rbl_is_complex(call->type) || scalar->is_real)
        return true;
    if (scalar->device)
        return false;
    double value[2];
    rbl_widen_scalar(scalar, call->type, value);
    return value[0] == 0 || value[1] == 0;
}

/* Whether each number of the result is a single operation, which the ordinary kernel rounds once. */
static bool is_one_operation(const rbl_call *call, rbl_map_op op, const rbl_scalar *scalars) {
    if (op == RBL_MAP_SCALE || op == RBL_MAP_AXPY)
        return has_one_part(call, &scalars[0]);
    if (op == RBL_MAP_MULTIPLY || op == RBL_MAP_FMA)
        return !rbl_is_complex(call->type);
    return op != RBL_MAP_COMBINE && op != RBL_MAP_ROTATE && op != RBL_MAP_MODIFIED_ROTATE && op != RBL_MAP_MODULUS;
}

void rbl_map_once(rbl_call *call, const rbl_map_problem *problem) {
    static const struct {
        rbl_entries_form form;
        int scalars, terms, outputs;
    } shapes[] = {[RBL_MAP_SCALE] = {RBL_FORM_SCALE, 1, 1, 1},
                  [RBL_MAP_AXPY] = {RBL_FORM_UPDATE, 1, 2, 1},
                  [RBL_MAP_ROTATE] = {RBL_FORM_ROTATION, 2, 2, 2},
                  [RBL_MAP_MODIFIED_ROTATE] = {RBL_FORM_MODIFIED_ROTATION, 5, 2, 2},
                  [RBL_MAP_MULTIPLY] = {RBL_FORM_UNSCALED, 0, 1, 1},
                  [RBL_MAP_FMA] = {RBL_FORM_UNSCALED, 0, 2, 1},
                  [RBL_MAP_MODULUS] = {RBL_FORM_MODULUS, 0, 1, 1}};
    const rbl_map_op op = problem->op;
    if (is_one_operation(call, op, problem->scalars)) {
        rbl_blas_kernels(call)->map(call, problem);
        return;
    }
    const int64_t size = rbl_element_size(call->type);
    rbl_entries job = entries_job(shapes[op].form, problem->n, 1, shapes[op].terms);
    job.output_count = shapes[op].outputs;
    memcpy(job.scalars, problem->scalars, shapes[op].scalars * sizeof(rbl_scalar));
    const rbl_strided *input = problem->in;
    for (int t = 0; t < job.term_count; t++) {
        job.u[t] = column_of(*input++, size);
        if (t == 0 && job.form == RBL_FORM_UNSCALED)
            job.v[t] = column_of(*input++, size);
    }
    for (int output = 0; output < job.output_count; output++)
        job.outputs[output] = column_of(problem->out[output], op == RBL_MAP_MODULUS ? size / 2 : size);
    run_entries(call, &job);
}

void rbl_matrix_map_once(rbl_call *call, const rbl_matrix_map_problem *problem) {
    if (is_one_operation(call, problem->op, problem->scalars)) {
        rbl_blas_kernels(call)->matrix_map(call, problem);
        return;
    }
    const bool combines = problem->op == RBL_MAP_COMBINE;
    rbl_entries job =
        entries_job(combines ? RBL_FORM_COMBINATION : RBL_FORM_UNSCALED, problem->m, problem->n, 1 + combines);
    memcpy(job.scalars, problem->scalars, sizeof problem->scalars);
    job.u[0] = problem->in[0];
    *(combines ? &job.u[1] : &job.v[0]) = problem->in[1];
    job.outputs[0] = problem->out;
    run_entries(call, &job);
}

void rbl_rank_update_once(rbl_call *call, const rbl_rank_update_problem *problem) {
    const rbl_matrix *a = &problem->a;
    rbl_entries job = entries_job(RBL_FORM_UPDATE, problem->m, problem->n, problem->rank + 1);
    job.domain.below = a->below;
    job.domain.above = a->above;
    job.hermitian = a->structure == RBL_HERMITIAN;
    for (int t = 0; t < problem->rank; t++) {
        const rbl_vector *left = t ? &problem->y : &problem->x, *right = t ? &problem->x : &problem->y;
        job.scalars[t] = problem->alpha;
        job.scalars[t].conjugated = t && job.hermitian;
        job.u[t] = (rbl_view){left->storage, .row_step = left->increment};
        job.v[t] = (rbl_view){right->storage, .column_step = right->increment, .conjugated = problem->conjugates};
    }
    job.outputs[0] = (rbl_view){a->storage, 1, a->ld, .column_growth = (int)a->ld_growth};
    job.u[problem->rank] = job.outputs[0];
    run_entries(call, &job);
}
