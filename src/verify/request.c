/* Binds the arguments of a verified routine, and delivers its outputs and its report. */
#include "verify/request.h"

#include <math.h>
#include <roundblas/handle.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_DIGITS = 17, LARGEST_ORDER = 1 << 22 /* the limit in lemma 3 */ };

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

request begin_request(rbl_call *call, rbl_verify_report *report) {
    request r = {call, .stages = 1};
    fegetenv(&r.callers_environment);
    fesetenv(FE_DFL_ENV); /* this also resets the x87 unit, which LAPACK may use */
    r.start = seconds_now();
    if (report && report->size < offsetof(rbl_verify_report, disproved)) /* the size in release 0.1 */
        rbl_fail(call, RBL_INVALID_ARGUMENT, "report->size = %zu; set it to sizeof(rbl_verify_report)", report->size);
    else
        r.report = report;
    return r;
}

static void bind_matrix(rbl_call *call, rbl_interval_argument *x, int64_t rows, int64_t cols) {
    rbl_check_leading(call, x->step_name, x->step, rows);
    if (x->access == RBL_READ && x->hi == x->lo)
        x->hi = NULL;
    x->requirement = RBL_REQUIRE_BOUNDED;
    rbl_bind_interval_matrix(call, x, rows, cols);
    for (int end = 0; end < 2 && x->arrays[end] && x->access == RBL_READ; end++)
        x->arrays[end]->in_place = RBL_ANY_OVERLAP;
}

static void check_order(rbl_call *call, const char *name, int64_t order) {
    rbl_check_size(call, name, order);
    if (order > LARGEST_ORDER)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s = %" PRId64 " is more than %d", name, order, LARGEST_ORDER);
}

void bind_rectangular(request *r, int64_t m, int64_t n, const void *Alo, const void *Ahi, int64_t lda) {
    check_order(r->call, "n", n);
    check_order(r->call, "m", m);
    r->a_argument = RBL_ARGUMENT(A, lda, RBL_READ);
    bind_matrix(r->call, &r->a_argument, m, n);
}

void bind_square(request *r, int64_t n, const void *Alo, const void *Ahi, int64_t lda) {
    bind_rectangular(r, n, n, Alo, Ahi, lda);
}

void bind_hermitian(request *r, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda) {
    rbl_check_fill(r->call, uplo);
    r->a_is_hermitian = true;
    r->uplo = uplo;
    bind_square(r, n, Alo, Ahi, lda);
}

void bind_right_hand_sides(request *r, int64_t rows, int64_t nrhs, const void *Blo, const void *Bhi, int64_t ldb) {
    rbl_check_size(r->call, "nrhs", nrhs);
    r->b_argument = RBL_ARGUMENT(B, ldb, RBL_READ);
    bind_matrix(r->call, &r->b_argument, rows, nrhs);
}

void bind_second_hermitian(request *r, int64_t n, const void *Blo, const void *Bhi, int64_t ldb) {
    if (!Blo && !Bhi)
        return;
    r->b_is_hermitian = true;
    r->b_argument = RBL_ARGUMENT(B, ldb, RBL_READ);
    bind_matrix(r->call, &r->b_argument, n, n);
}

static rbl_interval_argument *add_output(request *r, rbl_interval_argument x) {
    r->output_arguments[r->output_count] = x;
    return &r->output_arguments[r->output_count++];
}

void bind_output(request *r, int64_t rows, int64_t cols, void *Xlo, void *Xhi, int64_t ldx) {
    bind_matrix(r->call, add_output(r, RBL_ARGUMENT(X, ldx, RBL_WRITE)), rows, cols);
}

void bind_optional_output(request *r, rbl_interval_argument x, int64_t rows, int64_t cols) {
    if (x.lo || x.hi)
        bind_matrix(r->call, add_output(r, x), rows, cols);
    else
        r->output_count++;
}

void bind_output_vector(request *r, rbl_interval_argument x, int64_t n) {
    rbl_bind_interval_vector(r->call, add_output(r, x), n);
}

void bind_integer_output(request *r, const char *name, int64_t *given, int64_t count, int64_t if_unproved) {
    integer_output *output = &r->integers[r->integer_output_count++];
    if (count <= 0 || (!given && !name))
        return;
    rbl_check_host_pointer(r->call, name ? name : "an output of integers", given);
    *output = (integer_output){NULL, given, count, if_unproved};
}

/* A bound argument as a matrix in the back end's memory. An empty or omitted argument gives an absent matrix. */
static interval_matrix matrix_of(const rbl_call *call, const rbl_interval_argument *argument) {
    if (!argument->name || argument->arrays[0]->member_bytes == 0)
        return (interval_matrix){0};
    rbl_interval_operand x = rbl_interval_operand_of(argument, RBL_OP_N);
    x.ends.lo.is_real = x.ends.hi.is_real = argument->is_real || !(argument->is_complex || rbl_is_complex(call->type));
    return (interval_matrix){{x.ends.lo, x.rows, x.cols}, x.is_point ? ABSENT : (matrix){x.ends.hi, x.rows, x.cols}};
}

/* Replaces a Hermitian argument by a copy of its triangle, with zeros in all the entries and parts that the routine
   must ignore. They may hold anything, even NaNs. */
static void isolate_triangle(rbl_call *call, const rbl_interval_argument *argument, rbl_fill uplo) {
    const interval_matrix given = matrix_of(call, argument);
    for (int end = 0; end < 2 && is_present(end ? given.upper : given.lower); end++) {
        const matrix copy = filled(call, new_like(call, given.lower), 0);
        copy_triangle(call, copy, end ? given.upper : given.lower, uplo);
        fill(call, part_of(diagonal_of(copy), 1), 0, 0);
        argument->arrays[end]->data = data_of(copy);
        argument->arrays[end]->ld = copy.rows;
    }
}

/* The matrix to which the proof writes an output. It is a copy, so the output may overlap any input, and an error
   halfway leaves the output as it was. A host array that was staged on the GPU is a copy already. */
static interval_matrix result_for(rbl_call *call, const rbl_interval_argument *output) {
    const interval_matrix x = matrix_of(call, output);
    if (!is_present(x.lower) || (output->arrays[0]->on_host && output->arrays[1]->on_host && call->on_gpu))
        return x;
    return new_interval_like(call, x.lower);
}

static interval_matrix result_of(const request *r, int output) {
    return output ? r->y : r->x;
}

bool place_request(request *r) {
    rbl_call *call = r->call;
    if (!rbl_place(call))
        return false;
    if (r->a_is_hermitian)
        isolate_triangle(call, &r->a_argument, r->uplo);
    if (r->b_is_hermitian)
        isolate_triangle(call, &r->b_argument, r->uplo);
    rbl_check_entries(call, r->a_argument.name ? &r->a_argument : NULL, r->b_argument.name ? &r->b_argument : NULL,
                      NULL);
    r->a = matrix_of(call, &r->a_argument);
    r->b = matrix_of(call, &r->b_argument);
    r->x = result_for(call, &r->output_arguments[0]);
    r->y = result_for(call, &r->output_arguments[1]);
    for (integer_output *output = r->integers; output < r->integers + MOST_OUTPUTS; output++)
        if (output->given)
            output->values = rbl_host_temporary(call, output->count * sizeof *output->values);
    return call_is_ok(call);
}

static double digits_of(double relative_width) {
    return relative_width < 1 ? fmin(-log10(relative_width), MOST_DIGITS) : 0;
}

static void count_digits(rbl_call *call, interval_matrix x, rbl_verify_report *report) {
    const matrix widths = new_real_matrix(call, x.lower.rows, x.lower.cols), sizes = new_like(call, widths);
    const matrix widest = new_real_matrix(call, 1, x.lower.cols), greatest = new_like(call, widest);
    measure_widths(call, widths, sizes, x);
    bound_column_maxima(call, widest, widths, ABSENT);
    bound_column_maxima(call, greatest, sizes, ABSENT);
    report->entry_digits = digits_of(largest_ratio(call, widths, sizes));
    report->digits = digits_of(largest_ratio(call, widest, greatest));
}

static void make_whole_line(rbl_call *call, interval_matrix x) {
    fill(call, x.lower, -INFINITY, -INFINITY);
    fill(call, x.upper, INFINITY, INFINITY);
}

static void deliver_integers(const integer_output *output, bool is_proved) {
    for (int64_t i = 0; i < output->count; i++)
        output->given[i] = is_proved ? output->values[i] : output->if_unproved;
}

/* Writes the outputs, and returns whether it began to. After a failed proof they become the whole line, so that their
   old numbers cannot be mistaken for an enclosure. */
static bool deliver(request *r) {
    rbl_call *call = r->call;
    const bool is_proved = call_is_ok(call);
    if (!is_proved && call->status != RBL_NOT_VERIFIED)
        return false;
    call->status = RBL_OK;
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        const interval_matrix output = matrix_of(call, &r->output_arguments[i]), result = result_of(r, i);
        if (!is_proved) {
            make_whole_line(call, output);
        } else if (data_of(output.lower) != data_of(result.lower)) {
            copy_interval(call, output, result);
        }
        deliver_integers(&r->integers[i], is_proved);
    }
    rbl_wait(call);
    return true;
}

/* If the GPU fails while a result is being copied to the host, the half that arrived must not be mistaken for an
   enclosure. So this sets the outputs on the host to the whole line. */
static void invalidate_host_outputs(request *r) {
    rbl_call on_cpu;
    rbl_begin(&on_cpu, r->call->handle, r->call->routine, r->call->type, RBL_NEAREST, false);
    rbl_place_on_cpu(&on_cpu);
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        const rbl_interval_argument *output = &r->output_arguments[i];
        for (int end = 0; end < 2 && output->name; end++) {
            rbl_array *array = output->arrays[end];
            if (!array->on_host)
                continue;
            *array = r->call->originals[array - r->call->arrays];
            const interval_matrix x = matrix_of(r->call, output);
            make_whole_line(&on_cpu, end ? (interval_matrix){.upper = x.upper} : (interval_matrix){.lower = x.lower});
        }
        deliver_integers(&r->integers[i], false);
    }
    rbl_end(&on_cpu);
}

/* The latest error, without the routine's name. */
static const char *cause_of_failure(const rbl_call *call) {
    const char *message = rbl_last_error(call->handle), *colon = strstr(message, ": ");
    return colon ? colon + 2 : message;
}

void end_request(request *r) {
    rbl_call *call = r->call;
    rbl_verify_report report = {.stages = r->stages, .route = r->route};
    if (r->report && is_present(r->x.lower) && call_is_ok(call))
        count_digits(call, r->x, &report);
    const rbl_status of_proof = call->status;
    const bool has_written = call->backend && deliver(r);
    if (rbl_end(call) == RBL_OK)
        call->status = of_proof;
    else if (has_written && call->on_gpu)
        invalidate_host_outputs(r);

    if (r->report) {
        report.size = r->report->size;
        report.verified = call_is_ok(call);
        report.disproved = r->is_disproved && call->status == RBL_NOT_VERIFIED;
        report.seconds = seconds_now() - r->start;
        if (!call_is_ok(call)) {
            report.digits = report.entry_digits = 0;
            snprintf(report.reason, sizeof report.reason, "%s", cause_of_failure(call));
        }
        memcpy(r->report, &report, report.size < sizeof report ? report.size : sizeof report);
    }
    fesetenv(&r->callers_environment);
}
