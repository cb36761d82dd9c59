#include "verify/request.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_DIGITS = 17, LARGEST_ORDER = 1 << 22 };

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void request_begin(request *r, const rbl_call *call, rbl_verify_report *report) {
    *r = (request){0};
    proof_begin(&r->proof, call->handle, call->routine, call->type == RBL_TYPE_Z ? 2 : 1);
    r->start = seconds_now();
    if (report && report->size < sizeof *report)
        fail(&r->proof, RBL_INVALID_ARGUMENT, "report->size = %zu; set it to sizeof(rbl_verify_report)", report->size);
    else
        r->report = report;
}

void check_size(request *r, const char *name, int64_t size) {
    if (size < 0)
        fail(&r->proof, RBL_INVALID_ARGUMENT, "%s = %" PRId64 " is negative", name, size);
}

/* Whether two arrays of one shape share an entry. Their columns may take turns in one array. */
static bool ends_overlap(const matrix *lo, const matrix *hi) {
    const uintptr_t first = (uintptr_t)lo->data, second = (uintptr_t)hi->data, size = lo->parts * sizeof(double);
    const uintptr_t distance = first < second ? second - first : first - second;
    const uintptr_t height = lo->rows * size, pitch = lo->ld * size, column = distance / pitch, row = distance % pitch;
    return (column < (uintptr_t)lo->cols && row < height) || (column + 1 < (uintptr_t)lo->cols && pitch - row < height);
}

void bind_operand(request *r, operand *o, const char *name, const void *lo, const void *hi, int64_t rows, int64_t cols,
                  const char *ld_name, int64_t ld) {
    proof *p = &r->proof;
    const bool is_empty = rows == 0 || cols == 0, is_output = o == &r->x;
    const int parts = ld_name ? p->parts : 1;
    if (rows > LARGEST_ORDER)
        fail(p, RBL_INVALID_ARGUMENT, "n = %" PRId64 " is more than %d", rows, LARGEST_ORDER);
    else if (ld_name && ld < rbl_max(rows, 1))
        fail(p, RBL_INVALID_ARGUMENT, "%s = %" PRId64 " is less than %" PRId64, ld_name, ld, rbl_max(rows, 1));
    else if (!is_empty && (!lo || (is_output && !hi)))
        fail(p, RBL_INVALID_ARGUMENT, "%s%s is null", name, lo ? "hi" : "lo");
    else if (!is_empty && is_output && lo == hi)
        fail(p, RBL_INVALID_ARGUMENT, "%slo and %shi are one array", name, name);
    else if ((double)ld * (double)cols * parts * sizeof(double) > 0x1p60)
        fail(p, RBL_INVALID_ARGUMENT, "%s would span more than 2^60 bytes", name);
    o->name = name;
    o->given.lo = (matrix){is_empty ? NULL : (double *)lo, rows, cols, ld, parts};
    o->given.hi = (matrix){is_empty || hi == lo ? NULL : (double *)hi, rows, cols, ld, parts};
    if (going(p) && !is_empty && is_output && ends_overlap(&o->given.lo, &o->given.hi))
        fail(p, RBL_INVALID_ARGUMENT, "%slo and %shi overlap", name, name);
}

bool belongs_on_gpu(request *r) {
    const operand *operands[] = {&r->a, &r->b, &r->x};
    if (!going(&r->proof))
        return false;
    bool on_gpu = r->proof.h->backend == RBL_CUDA;
    for (int i = 0; i < 3; i++) {
        on_gpu |= is_on_gpu(&r->proof, operands[i]->name, operands[i]->given.lo.data);
        on_gpu |= is_on_gpu(&r->proof, operands[i]->name, operands[i]->given.hi.data);
    }
    return on_gpu;
}

static matrix place_matrix(proof *p, const char *name, matrix given) {
    if (!given.data || is_on_gpu(p, name, given.data) == p->call.on_gpu)
        return given;
    const matrix copy = new_like(p, given);
    transfer(p, copy, given);
    return copy;
}

static void place_input(proof *p, operand *o) {
    o->placed.lo = place_matrix(p, o->name, o->given.lo);
    o->placed.hi = place_matrix(p, o->name, o->given.hi);
}

/* The proof writes to workspace. So the output may overlap any input, and a failure halfway leaves it as it was. */
static void place_output(proof *p, operand *o) {
    o->placed = o->given;
    if (o->given.lo.data) {
        o->placed.lo = new_like(p, o->given.lo);
        o->placed.hi = new_like(p, o->given.hi);
    }
}

static void refuse_entry(proof *p, const operand *o, double from_end, rbl_status status, const char *fault) {
    const matrix *m = &o->given.lo;
    if (from_end == 0 || !going(p))
        return;
    const int64_t at = m->rows * m->cols - (int64_t)from_end;
    fail(p, status, "the entry of %s in row %" PRId64 ", column %" PRId64 " (counting from 1) %s", o->name,
         at % m->rows + 1, at / m->rows + 1, fault);
}

/* Returns how far from the end the first unbounded entry is, or zero. */
static double check_entries(proof *p, const operand *o) {
    if (!o->given.lo.data)
        return 0;
    const matrix invalid = cleared_flag(p, 0), unbounded = cleared_flag(p, 1);
    RUN(p, CHECK, .out = {invalid, unbounded}, .in = {o->placed.lo, o->placed.hi}, .stored = o->stored);
    refuse_entry(p, o, read_flag(p, 0), RBL_INVALID_ARGUMENT,
                 o->given.hi.data ? "has a NaN, has lower > upper, or holds no finite number" : "is NaN or infinite");
    return read_flag(p, 1);
}

bool request_place(request *r, bool on_gpu) {
    proof *p = &r->proof;
    if (!going(p))
        return false;
    proof_place(p, on_gpu);
    place_input(p, &r->a);
    place_input(p, &r->b);
    const double in_a = check_entries(p, &r->a), in_b = check_entries(p, &r->b);
    refuse_entry(p, &r->a, in_a, RBL_NOT_VERIFIED, "is unbounded");
    refuse_entry(p, &r->b, in_b, RBL_NOT_VERIFIED, "is unbounded");
    place_output(p, &r->x);
    return going(p);
}

static double digits_of(double relative_width) {
    return relative_width < 1 ? fmin(-log10(relative_width), MOST_DIGITS) : 0;
}

static void count_digits(proof *p, interval x, rbl_verify_report *report) {
    const matrix widths = new_filled(p, 1, x.lo.cols, 1, 0), sizes = new_filled(p, 1, x.lo.cols, 1, 0);
    const matrix worst_entry = cleared_flag(p, 1);
    RUN(p, WIDTH, .out = {widths, sizes, worst_entry}, .in = {x.lo, x.hi});
    report->entry_digits = digits_of(read_flag(p, 1));
    report->digits = digits_of(largest(p, widths, sizes));
}

/* Works after a failure, and needs no memory. */
static void fill_output(proof *p, matrix m, double value) {
    const step fill = {STEP_FILL, {m}, .a = value};
    if (!m.data)
        return;
    if (!is_on_gpu(p, "an output", m.data)) {
        step_on_cpu(&p->call, &fill);
        return;
    }
    if (!p->call.on_gpu) {
        release_holdings(p, &p->held);
        proof_place(p, true);
    }
    step_on_gpu(p->h->stream, &fill);
}

/* The latest error, without the routine's name. */
static const char *cause_of_failure(const proof *p) {
    const char *message = rbl_last_error(p->h), *colon = strstr(message, ": ");
    return colon ? colon + 2 : message;
}

rbl_status request_end(request *r) {
    proof *p = &r->proof;
    rbl_verify_report report = {.stages = p->stages};
    if (r->report && r->x.given.lo.data && going(p))
        count_digits(p, r->x.placed, &report);
    const bool delivers = r->x.given.lo.data && going(p);
    if (delivers) {
        transfer(p, r->x.given.lo, r->x.placed.lo);
        transfer(p, r->x.given.hi, r->x.placed.hi);
    }
    if (going(p) && p->call.on_gpu)
        note_status(p, rbl_synchronize(p->h));
    report.verified = going(p);
    if (!going(p)) {
        report.digits = report.entry_digits = 0;
        snprintf(report.reason, sizeof report.reason, "%s", cause_of_failure(p));
    }
    /* Neither old numbers after a failed proof nor half of a result may pass for an enclosure. */
    if (p->call.status == RBL_NOT_VERIFIED || (delivers && !going(p))) {
        fill_output(p, r->x.given.lo, -INFINITY);
        fill_output(p, r->x.given.hi, INFINITY);
    }
    if (r->report) {
        report.size = r->report->size;
        report.seconds = seconds_now() - r->start;
        *r->report = report;
    }
    return proof_end(p);
}
