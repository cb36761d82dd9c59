/* A reference's error messages and settings, and the passes that round or visit its entries. */
#include "reference.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_THREADS = 1024, MAX_PRECISION = 1 << 20 };

static _Thread_local char last_error[160];

const char *rbl_reference_last_error(void) {
    return last_error;
}

rbl_status reference_fail(rbl_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(last_error, sizeof last_error, format, arguments);
    va_end(arguments);
    return status;
}

rbl_status check_matrix(const char *name, const void *data, bool is_read, const char *ld_name, int64_t ld, int64_t rows,
                        int64_t cols) {
    if (ld < 1 || ld < rows)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is %" PRId64 ", but must be at least %" PRId64, ld_name, ld,
                              rows > 1 ? rows : 1);
    if (cols > INT64_MAX / 16 / ld)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is larger than any memory", name);
    if (!data && is_read && rows > 0 && cols > 0)
        return reference_fail(RBL_INVALID_ARGUMENT, "%s is null", name);
    return RBL_OK;
}

rbl_status check_result(const reference_state *reference, const char *name, const void *result, const char *ld_name,
                        int64_t ld) {
    const matrix_view *output = &reference->formula.output;
    return check_matrix(name, result, true, ld_name, output->storage == STORED_PACKED ? output->ld : ld, output->rows,
                        output->cols);
}

void enter_environment(saved_environment *saved) {
    fegetenv(&saved->floating);
    fesetenv(FE_DFL_ENV);
#ifdef __aarch64__ /* glibc's default keeps the bits that it does not know, and one of them flushes inputs */
    __asm__ volatile("msr fpcr, xzr");
#endif
    saved->emin = mpfr_get_emin();
    saved->emax = mpfr_get_emax();
    saved->flags = mpfr_flags_save();
    mpfr_set_emin(mpfr_get_emin_min());
    mpfr_set_emax(mpfr_get_emax_max());
}

void leave_environment(const saved_environment *saved) {
    mpfr_set_emin(saved->emin);
    mpfr_set_emax(saved->emax);
    mpfr_flags_restore(saved->flags, MPFR_FLAGS_ALL);
    fesetenv(&saved->floating);
}

static rbl_status null_reference(void) {
    return reference_fail(RBL_INVALID_ARGUMENT, "reference is null");
}

rbl_status rbl_reference_destroy(rbl_reference reference) {
    free(reference);
    return RBL_OK;
}

rbl_status rbl_reference_set_sample(rbl_reference reference, int64_t entries, uint64_t seed) {
    if (!reference)
        return null_reference();
    if (entries < 0)
        return reference_fail(RBL_INVALID_ARGUMENT, "entries is negative");
    reference->sample = entries;
    reference->seed = seed;
    return RBL_OK;
}

rbl_status rbl_reference_set_format(rbl_reference reference, const rbl_float_format *format) {
    if (!reference)
        return null_reference();
    if (!format || !format_fits_in(*format, ieee_format(reference->formula.output.binary32)))
        return reference_fail(RBL_INVALID_ARGUMENT, "format %s",
                              format ? "does not fit in the result's type" : "is null");
    reference->format = *format;
    return RBL_OK;
}

rbl_status rbl_reference_set_threads(rbl_reference reference, int threads) {
    if (!reference)
        return null_reference();
    if (threads < 0 || threads > MAX_THREADS)
        return reference_fail(RBL_INVALID_ARGUMENT, "threads is %d, but must be from 0 to %d", threads, MAX_THREADS);
    reference->threads = threads;
    return RBL_OK;
}

rbl_status rbl_reference_set_precision(rbl_reference reference, int bits) {
    if (!reference)
        return null_reference();
    if (bits < 1 || bits > MAX_PRECISION)
        return reference_fail(RBL_INVALID_ARGUMENT, "bits is %d, but must be from 1 to %d", bits, MAX_PRECISION);
    reference->precision = bits + 2 > DEFAULT_PRECISION ? bits + 2 : DEFAULT_PRECISION;
    return RBL_OK;
}

rbl_status rbl_reference_set_progress(rbl_reference reference, rbl_progress *progress, void *context) {
    if (!reference)
        return null_reference();
    reference->progress = progress;
    reference->progress_context = context;
    return RBL_OK;
}

typedef struct {
    matrix_view view;
    rbl_round mode;
    void *result;
} rounding;

static void write_rounded(void *context, int thread, int64_t row, int64_t col, int part, exact_number *exact) {
    (void)thread;
    const rounding *job = context;
    view_store(&job->view, job->result, view_place(&job->view, row, col) + part, rbl_exact_round(exact, job->mode));
}

rbl_status rbl_reference_round(rbl_reference reference, rbl_round mode, void *result, int64_t ld) {
    if (!reference)
        return null_reference();
    if (!is_rounding_mode(mode))
        return reference_fail(RBL_INVALID_ARGUMENT, "mode %d is not a deterministic rounding mode", mode);
    const rbl_status status = check_result(reference, "result", result, "ld", ld);
    return status ? status
                  : run_pass(reference, write_rounded, &(rounding){result_view(reference, result, ld), mode, result});
}

typedef struct {
    rbl_visitor *visit;
    void *context;
} user_visitor;

static void call_user(void *context, int thread, int64_t row, int64_t col, int part, exact_number *exact) {
    (void)thread;
    const user_visitor *user = context;
    user->visit(user->context, row, col, part, exact);
}

rbl_status rbl_reference_visit(rbl_reference reference, rbl_visitor *visit, void *context) {
    if (!reference)
        return null_reference();
    if (!visit)
        return reference_fail(RBL_INVALID_ARGUMENT, "visit is null");
    return run_pass(reference, call_user, &(user_visitor){visit, context});
}
