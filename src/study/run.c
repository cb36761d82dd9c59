/* Runs the trials of a plan. Each trial has one reference, which judges all results of a back end in one pass. */
#include "study/trial.h"

#include <math.h>
#include <roundblas.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const study_plan *plan;
    const study_observer *observer;
    char *error;
    rbl_handle handles[STUDY_BACKENDS];
    study_peer peer;
    const char *devices[STUDY_BACKENDS];
    double alpha; /* of the current trial, as it was given */
    bool stopped;
    double work_done, work;
} sweep;

/* One trial on one back end. */
typedef struct {
    sweep *sweep;
    const study_trial *trial;
    rbl_reference reference;
    const io_matrix *exact; /* rounded to nearest, and NaN outside the sample */
    bool keeps_errors;
    study_backend backend;
    io_matrix results[STUDY_ORDERS][STUDY_MODES];
    int count;
    study_row rows[STUDY_ORDERS * STUDY_MODES];
    rbl_verdict verdicts[STUDY_ORDERS * STUDY_MODES];
} batch;

static bool allocate(sweep *s, io_matrix *matrix, rbl_type type, int64_t rows, int64_t cols) {
    io_report report;
    return io_allocate(matrix, type, rows, cols, 0, &report) || study_fail(s->error, "%s", report.error);
}

static void fill_with_nans(io_matrix *matrix) {
    memset(matrix->data, 0xff, io_bytes(matrix));
}

static bool compute(batch *b, study_order order, int mode) {
    io_matrix *result = &b->results[order][mode];
    rbl_handle h = b->sweep->handles[b->backend];
    if (result->data)
        return true;
    if (!allocate(b->sweep, result, b->exact->type, b->exact->rows, b->exact->cols))
        return false;
    if (study_is_textbook(order))
        study_sum_in_order(b->trial, order, mode, b->exact, result);
    else if (b->backend == STUDY_OPENBLAS)
        study_call_peer(b->trial, &b->sweep->peer, mode, result);
    else if (order == ORDER_OURS ? study_call(b->trial, h, mode, result)
                                 : study_call_tensor_core(b->trial, h, order, result))
        return study_fail(b->sweep->error, "%s", rbl_last_error(h));
    return true;
}

/* Measures the width between the results rounded down and up in the row's order, whatever the row's own mode is. */
static bool measure_width(batch *b, study_row *row) {
    const int once = study_is_once(row->mode) ? STUDY_ONCE : 0;
    row->width = row->relative_width = NAN;
    if (b->trial->routine->family == FAMILY_SOLVE || row->mode >= STUDY_STOCHASTIC || row->order >= ORDER_TENSOR_CORE)
        return true;
    if (!compute(b, row->order, RBL_DOWN + once) || !compute(b, row->order, RBL_UP + once))
        return false;
    const io_matrix *down = &b->results[row->order][RBL_DOWN + once], *up = &b->results[row->order][RBL_UP + once];
    for (int64_t place = 0; place < io_count(up); place++) {
        const double exact = io_get(b->exact, place), lower = io_get(down, place), upper = io_get(up, place);
        if (isnan(exact))
            continue;
        const double width = lower == upper ? 0 : rbl_dsub_scalar(RBL_UP, upper, lower);
        row->width = fmax(row->width, width);
        if (exact != 0 || width == 0)
            row->relative_width = fmax(row->relative_width, width == 0 || isinf(width) ? width : width / fabs(exact));
    }
    return true;
}

/* Whether this back end gives a row for the order and mode. A textbook order runs on the CPU, so only the first back
   end lists it. A tensor core has a fixed mode. */
static bool is_run(const batch *b, study_order order, int mode) {
    const study_trial *trial = b->trial;
    const study_plan *plan = trial->plan;
    if (!(plan->orders >> order & 1))
        return false;
    if (order >= ORDER_TENSOR_CORE)
        return study_rounding(mode) == trial->models[order - ORDER_TENSOR_CORE].mode;
    if (!((plan->modes & study_offered_modes(trial->routine, trial->type)) >> mode & 1))
        return false;
    if (order != ORDER_OURS)
        return !study_is_once(mode) && (int)b->backend == __builtin_ctz(plan->backends);
    return b->backend != STUDY_OPENBLAS || mode < STUDY_ONCE;
}

static bool start_row(batch *b, study_order order, int mode) {
    const study_trial *trial = b->trial;
    const study_backend backend = study_is_textbook(order) ? STUDY_CPU : b->backend;
    const io_matrix *result = &b->results[order][mode];
    io_matrix errors = {0};
    study_row *row = &b->rows[b->count];
    *row = (study_row){trial->type,
                       backend,
                       order,
                       mode,
                       trial->size,
                       trial->seed,
                       trial->condition,
                       b->sweep->alpha,
                       b->sweep->devices[backend],
                       b->exact->rows,
                       b->exact->cols,
                       .parts = io_parts(b->exact->type)};
    if (!compute(b, order, mode) || !measure_width(b, row) ||
        (b->keeps_errors && !allocate(b->sweep, &errors, io_type(false, row->parts == 2), row->rows, row->cols)))
        return false;
    if (errors.data)
        fill_with_nans(&errors);
    row->result = io_count(result) == 1 ? io_get(result, 0) : NAN;
    const rbl_round claimed = mode == STUDY_STOCHASTIC ? RBL_NEAREST : study_rounding(mode);
    b->verdicts[b->count++] =
        (rbl_verdict){sizeof(rbl_verdict), claimed, result->data, result->rows, .zeros_apart = 1, .ulps = errors.data};
    return true;
}

static void finish_row(const batch *b, study_row *row, const rbl_verdict *verdict) {
    const study_routine *routine = b->trial->routine;
    const bool is_triangle =
        row->cols > 1 && (routine->family == FAMILY_RANK_K ||
                          (routine->family == FAMILY_UPDATE && study_has_parameter(routine, "uplo")));
    row->verdict = *verdict;
    row->verdict.result = NULL;
    study_count_infinite_errors(&row->verdict);
    row->claims_bound = routine->family != FAMILY_SOLVE && row->mode < STUDY_STOCHASTIC &&
                        row->mode % STUDY_ONCE >= RBL_UP && row->order < ORDER_TENSOR_CORE;
    row->sampled = verdict->entries < (is_triangle ? row->rows * (row->rows + 1) / 2 : row->rows * row->cols);
    study_set_bounds(b->trial, row);
    const bool promised = row->backend != STUDY_OPENBLAS && row->order == ORDER_OURS &&
                          routine->family != FAMILY_SOLVE && isfinite(verdict->condition) && verdict->unordered == 0;
    /* The reference's limit is for a sum in the result's own format. */
    row->breaks_promise =
        promised && (verdict->not_bounds > 0 || (verdict->beyond_limit > 0 && !b->trial->formats.has_accumulator) ||
                     (study_is_once(row->mode) && verdict->correctly_rounded < verdict->numbers));
}

static bool run_batch(batch *b) {
    sweep *s = b->sweep;
    bool done = true;
    for (study_order order = 0; order < STUDY_ORDERS; order++)
        for (int mode = 0; mode < STUDY_MODES && done; mode++)
            done = !is_run(b, order, mode) || start_row(b, order, mode);
    if (done && b->count > 0 && rbl_reference_judge(b->reference, b->count, b->verdicts) != RBL_OK)
        done = study_fail(s->error, "%s", rbl_reference_last_error());
    for (int i = 0; i < b->count; i++) {
        if (done && !s->stopped) {
            finish_row(b, &b->rows[i], &b->verdicts[i]);
            s->stopped = !s->observer->take_row(s->observer->context, &b->rows[i]);
        }
        free(b->verdicts[i].ulps);
    }
    for (int i = 0; i < STUDY_ORDERS * STUDY_MODES; i++)
        io_free(&b->results[i / STUDY_MODES][i % STUDY_MODES]);
    return done;
}

static bool run_trial(sweep *s, study_trial *trial, bool is_last_point) {
    const study_plan *plan = s->plan;
    rbl_reference reference = NULL;
    io_matrix exact = {0};
    s->alpha = trial->alpha;
    bool done = study_make_trial(trial, s->error);
    for (int i = 0; done && plan->orders >> (ORDER_TENSOR_CORE + i); i++)
        done = study_find_model(&plan->tensor_cores[i], trial->formats.data, trial->formats.accumulator,
                                &trial->models[i], s->error);
    if (done &&
        (rbl_reference_create(&reference, &trial->call) || rbl_reference_set_threads(reference, plan->threads) ||
         rbl_reference_set_sample(reference, plan->sample, (uint64_t)trial->seed) ||
         (trial->formats.is_narrow && rbl_reference_set_format(reference, &trial->formats.result)) ||
         rbl_reference_get_shape(reference, &exact.type, &exact.rows, &exact.cols)))
        done = study_fail(s->error, "%s", rbl_reference_last_error());
    if (io_is_single(exact.type) && !io_is_single(trial->routine->type)) /* this is dnarrow or znarrow */
        trial->formats.result = trial->formats.accumulator = rbl_format_named("binary32");
    done = done && allocate(s, &exact, exact.type, exact.rows, exact.cols);
    if (done && trial->routine->family != FAMILY_SOLVE) {
        fill_with_nans(&exact);
        if (rbl_reference_round(reference, RBL_NEAREST, exact.data, exact.rows) != RBL_OK)
            done = study_fail(s->error, "%s", rbl_reference_last_error());
    }
    for (study_backend backend = 0; backend < STUDY_BACKENDS && done; backend++)
        if (plan->backends >> backend & 1)
            done = run_batch(
                &(batch){s, trial, reference, &exact, plan->keeps_errors && is_last_point, .backend = backend});
    io_free(&exact);
    rbl_reference_destroy(reference);
    study_free_trial(trial);
    return done;
}

/* A rough cost of one trial, for the progress display. */
static double work_at(const study_plan *plan, const study_routine *routine, int size_number) {
    const double size = plan->sizes.at[size_number];
    return routine->level == 1 || plan->outer ? size : size * size;
}

static bool run_type(sweep *s, int type) {
    const study_plan *plan = s->plan;
    study_routine routine;
    io_matrix files[STUDY_MAX_FILES] = {0};
    bool done = study_find_routine(&routine, plan->routine, study_storage(type), s->error) &&
                study_read_files(plan, &routine, type, NULL, files, s->error);
    const int points = plan->sizes.count * plan->conditions.count;
    const int64_t runs = plan->alphas.count * plan->seeds;
    s->work = 0;
    for (int point = 0; point < points && done; point++)
        s->work +=
            work_at(plan, &routine, point / plan->conditions.count) * (double)runs * __builtin_popcount(plan->types);
    for (int64_t run = 0; run < points * runs && done && !s->stopped; run++) {
        const int point = (int)(run / runs), size_number = point / plan->conditions.count;
        study_trial trial = {plan,
                             &routine,
                             files,
                             (int64_t)plan->sizes.at[size_number],
                             plan->first_seed + run % plan->seeds,
                             plan->conditions.at[point % plan->conditions.count],
                             .alpha = plan->alphas.at[run % runs / plan->seeds],
                             .type = type,
                             .formats = study_formats_of(plan, type)};
        done = run_trial(s, &trial, point == points - 1);
        s->work_done += work_at(plan, &routine, size_number);
        s->stopped |= !s->observer->go_on(s->observer->context, s->work_done / s->work);
    }
    for (int i = 0; i < STUDY_MAX_FILES; i++)
        io_free(&files[i]);
    return done;
}

static bool open_backends(sweep *s) {
    const study_plan *plan = s->plan;
    for (study_backend backend = STUDY_CPU; backend <= STUDY_CUDA; backend++) {
        rbl_handle *h = &s->handles[backend];
        if (backend == STUDY_CUDA && !(plan->backends >> backend & 1))
            continue;
        if (rbl_create(h, backend == STUDY_CPU ? RBL_CPU : RBL_CUDA) || rbl_set_threads(*h, plan->threads) ||
            (backend == STUDY_CPU ? rbl_get_isa : rbl_get_device_name)(*h, &s->devices[backend]))
            return study_fail(s->error, "%s", rbl_last_error(*h));
    }
    s->devices[STUDY_OPENBLAS] = s->peer.description;
    return !(plan->backends >> STUDY_OPENBLAS & 1) || study_open_peer(&s->peer, plan->threads, s->error);
}

bool study_run(const study_plan *plan, const study_observer *observer, char error[STUDY_ERROR_SIZE]) {
    sweep s = {plan, observer, .error = error};
    bool done = open_backends(&s);
    for (int type = 0; type < STUDY_TYPES && done && !s.stopped; type++)
        done = !(plan->types >> type & 1) || run_type(&s, type);
    for (int backend = 0; backend < STUDY_BACKENDS; backend++)
        rbl_destroy(s.handles[backend]);
    return done;
}
