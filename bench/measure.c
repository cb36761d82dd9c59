/* Times one call on each side. The sides take turns, so that all see the same clock rates and the same background
   load. */
#include "bench.h"
#include "cli/output.h"
#include "io/io.h"
#include "io/sort.h"
#include "verify.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SAMPLES = 25, COMPARED = 1021 };

typedef struct {
    bench_call *call;
    bench_extent extent;
    size_t element_size;
    io_matrix random; /* every array repeats these numbers */
    int sides;
    bench_side last_side;
    double first_seconds[BENCH_SIDES];
    bool sides_differ;
    bench_timing timing;
} trial;

static bool fail(trial *t, const char *why) {
    snprintf(t->timing.error, sizeof t->timing.error, "%.399s", why);
    return false;
}

static bool check(trial *t, rbl_status status) {
    return status == RBL_OK || fail(t, rbl_last_error(t->call->machine->handle));
}

/* Uploads a short random block and doubles it in place, which fills gigabytes in milliseconds. */
static bool fill(trial *t, void *array, int64_t count, int64_t offset) {
    int64_t size = (int64_t)t->element_size, done = t->random.rows - offset < count ? t->random.rows - offset : count;
    const bench_machine *machine = t->call->machine;
    if (count > 0 &&
        !check(t, rbl_set_vector(machine->handle, done, size, (char *)t->random.data + offset * size, 1, array, 1)))
        return false;
    for (; done < count; done *= 2)
        if (!bench_copy(machine, (char *)array + done * size, array,
                        (size_t)((count < 2 * done ? count - done : done) * size)))
            return fail(t, "cuBLAS could not copy the data");
    return true;
}

/* C starts equal to B, so that trmm has the same input in place and out of place. */
enum { A_OFFSET = 0, B_OFFSET = 1002 };
static bool reset_output(trial *t) {
    return fill(t, t->call->C, t->extent.c, B_OFFSET);
}

bench_scalar bench_typed(rbl_type type, double real, double imaginary) {
    if (io_is_single(type))
        return (bench_scalar){.binary32 = {(float)real, (float)imaginary}};
    return (bench_scalar){.binary64 = {real, imaginary}};
}

static bool set_diagonal(trial *t, bench_scalar value) {
    const bench_call *call = t->call;
    const bool lower = call->uplo == RBL_FILL_LOWER, banded = call->routine->kind == BENCH_BANDED_TRIANGLE;
    const int64_t size = (int64_t)t->element_size;
    const int64_t order = call->routine->kind < BENCH_FULL_TRIANGLE ? bench_order(call) : call->m;
    /* The diagonal is written in runs of evenly spaced entries. In packed storage no two gaps are equal. */
    const int64_t run = call->routine->kind == BENCH_PACKED_TRIANGLE ? 1 : order;
    char *values = malloc((size_t)(run * size));
    bool done = values || fail(t, "out of memory");
    for (int64_t i = 0; done && i < run; i++)
        memcpy(values + i * size, &value, t->element_size);
    int64_t place = banded && !lower ? call->n : 0;
    for (int64_t i = 0; done && i < order; place += lower ? order - i : i + 2, i += run)
        done = check(t, rbl_set_vector(call->machine->handle, run, size, values, 1, (char *)call->A + place * size,
                                       (banded ? call->n : order) + 1));
    free(values);
    return done;
}

static void scale_random(trial *t, double factor) {
    for (int64_t place = 0; place < io_count(&t->random); place++)
        io_set(&t->random, place, factor * io_get(&t->random, place));
}

/* Repeated in-place calls must neither overflow nor underflow. So a triangular matrix gets a large diagonal, which
   alpha cancels. If the routine has no alpha, the diagonal is about 1 in size and the other entries are tiny. */
static bool fill_first_operand(trial *t) {
    bench_call *call = t->call;
    if (call->routine->kind >= BENCH_FULL_TRIANGLE) {
        scale_random(t, 0x1p-16);
        const bool filled = fill(t, call->A, t->extent.a, A_OFFSET);
        scale_random(t, 0x1p16);
        return filled && set_diagonal(t, bench_typed(call->type, io_is_complex(call->type) ? 0.6 : 1 + 0x1p-20, 0.8));
    }
    if (!fill(t, call->A, t->extent.a, A_OFFSET))
        return false;
    if (call->routine->kind == BENCH_PLAIN)
        return true;
    const double weight = 1024.0 * (double)bench_order(call);
    call->typed_alpha = bench_typed(call->type, call->routine->kind == BENCH_SOLVES_IN_PLACE ? weight : 1 / weight, 0);
    return set_diagonal(t, bench_typed(call->type, weight, 0));
}

static bool prepare(trial *t) {
    bench_call *call = t->call;
    for (bench_side side = BENCH_OURS; side <= BENCH_PEER; side++) {
        call->functions[side] = bench_find(call->machine, side, call->routine->typed_names[call->type]);
        if (!call->functions[side])
            return fail(t, side == BENCH_OURS ? "roundblas lacks this routine" : "the peer lacks this routine");
    }
    call->functions[BENCH_BLIS] = bench_find(call->machine, BENCH_BLIS, call->routine->typed_names[call->type]);
    t->sides = call->functions[BENCH_BLIS] && call->routine == bench_find_blas_routine(call->routine->name) ? 3 : 2;
    double bytes = ((double)t->extent.a + (double)t->extent.b + (double)t->extent.c) * (double)t->element_size;
    if (bytes > (call->machine->backend == RBL_CPU ? (double)io_machine_memory() : 0x1p50))
        return fail(t, "the arrays are more than memory holds");
    io_options options = {.precision = io_is_single(call->type) ? IO_BINARY32 : IO_BINARY64,
                          .generate_complex = io_is_complex(call->type)};
    io_report report;
    if (!io_read("randn:32749x1", &options, &t->random, &report)) /* the length is prime, so that columns differ */
        return fail(t, report.error);
    bench_prepare_once_sums(call, &t->random);
    call->typed_alpha = bench_typed(call->type, call->alpha[0], call->alpha[1]);
    call->typed_beta = bench_typed(call->type, call->beta, 0);
    rbl_handle h = call->machine->handle;
    return check(t, rbl_malloc(h, &call->A, (size_t)t->extent.a * t->element_size)) &&
           check(t, rbl_malloc(h, &call->B, (size_t)t->extent.b * t->element_size)) &&
           check(t, rbl_malloc(h, &call->C, (size_t)t->extent.c * t->element_size)) && fill_first_operand(t) &&
           fill(t, call->B, t->extent.b, B_OFFSET);
}

/* Lets the rows that have their own data replace the random data. */
static bool prepare_special_data(trial *t) {
    const char *error = bench_prepare_once(t->call, &t->sides_differ);
    if (!error)
        error = bench_prepare_interval(t->call, &t->extent, &t->sides_differ);
    if (!error)
        error = bench_prepare_format(t->call, &t->extent, &t->sides_differ);
    return !error || fail(t, error);
}

static bool time_calls(trial *t, bench_side side, int64_t repeats, double *seconds) {
    bench_call *call = t->call;
    rbl_handle h = call->machine->handle;
    if (call->machine->backend == RBL_CPU && call->threads > 1 && side != t->last_side)
        bench_let_threads_sleep();
    t->last_side = side;
    if (!check(t, rbl_synchronize(h)))
        return false;
    double start = cli_seconds();
    int status = call->routine->run(call, side, repeats);
    if (status != 0)
        return side == BENCH_OURS ? check(t, status) : fail(t, "cuBLAS refused the call");
    if (!check(t, rbl_synchronize(h)))
        return false;
    *seconds = (cli_seconds() - start) / (double)repeats;
    return true;
}

/* Makes one call on fresh data, and fetches a sample of entries from across the output. */
static bool first_call(trial *t, bench_side side, io_matrix *results) {
    bench_call *call = t->call;
    memset(&call->result, 0, sizeof call->result);
    if (!reset_output(t) || !time_calls(t, side, 1, &t->first_seconds[side]))
        return false;
    results->rows = t->extent.c < COMPARED ? t->extent.c : COMPARED;
    if (results->rows > 0)
        return check(t, rbl_get_vector(call->machine->handle, results->rows, (int64_t)t->element_size, call->C,
                                       t->extent.c / results->rows, results->data, 1));
    results->rows = 1;
    memcpy(results->data, &call->result, t->element_size);
    return true;
}

static bool agree(const trial *t, const io_matrix *ours, const io_matrix *peers) {
    double difference = 0, size = 0;
    for (int64_t place = 0; place < io_count(ours); place++) {
        difference += fabs(io_get(ours, place) - io_get(peers, place));
        size += fabs(io_get(peers, place));
    }
    /* The terms of a dot product may cancel, while its directed rounding errors add up. */
    if (t->extent.c == 0 && t->extent.b > 0)
        size += 0.01 * (double)t->extent.a;
    return difference <= size * (io_is_single(t->call->type) ? 0.05 : 1e-8);
}

/* Checks only that all sides did the same job, since the tests judge accuracy. These calls also warm the sides up. */
static bool compare_sides(trial *t) {
    bench_scalar numbers[2][COMPARED];
    io_matrix ours = {t->call->type, 0, 1, numbers[0]}, peers = {t->call->type, 0, 1, numbers[1]};
    if (!first_call(t, BENCH_OURS, &ours))
        return false;
    for (int side = BENCH_PEER; side < t->sides; side++) {
        if (!first_call(t, side, &peers))
            return false;
        t->timing.disagree |= !t->sides_differ && !agree(t, &ours, &peers);
    }
    return true;
}

double bench_median(double *seconds, int count) {
    qsort(seconds, (size_t)count, sizeof(double), io_rising);
    return seconds[count / 2];
}

/* Finds how many calls in a row last long enough to be timed, and how long they take. */
static bool calibrate(trial *t, bench_side side, double least_seconds, int64_t *repeats, double *seconds) {
    double each = t->first_seconds[side];
    bool is_warm = each > 0.25; /* a slow call needs no warming up */
    for (*repeats = 1; !is_warm || each * (double)*repeats < least_seconds; is_warm = true) {
        if (is_warm)
            *repeats = (int64_t)ceil(1.2 * least_seconds / fmax(each, 1e-9));
        if (!time_calls(t, side, *repeats, &each))
            return false;
    }
    *seconds += each * (double)*repeats;
    return true;
}

static void keep_medians(trial *t, double seconds[BENCH_SIDES][MOST_SAMPLES], int samples) {
    double medians[BENCH_SIDES] = {0};
    for (int side = 0; side < t->sides; side++)
        medians[side] = bench_median(seconds[side], samples);
    const bool blis_won = t->sides == 3 && medians[BENCH_BLIS] < medians[BENCH_PEER];
    const double parts = io_parts(t->call->type);
    const double work = 2 * parts * parts * t->extent.multiply_adds + t->extent.traffic * (double)t->element_size;
    for (bench_side side = BENCH_OURS; side <= BENCH_PEER; side++) {
        t->timing.seconds[side] = medians[side == BENCH_PEER && blis_won ? BENCH_BLIS : side];
        t->timing.rate[side] = work / t->timing.seconds[side] / 1e9;
    }
    t->timing.peer = blis_won ? "BLIS" : t->sides == 3 ? "OpenBLAS" : NULL;
    t->timing.unit = t->extent.traffic > 0 ? "GB/s" : "GFLOP/s";
    t->timing.samples = samples;
}

static void sample(trial *t, bool quick) {
    /* Int8 products draw a different power from the peer's, and the clock rate needs a long turn to settle. */
    const char *name = t->call->routine->name;
    const bool takes_long_turns = strncmp(name, "once", 4) == 0 || strncmp(name, "interval", 8) == 0;
    const double least_seconds = quick ? 0.004 : takes_long_turns ? 0.15 : 0.02, budget = quick ? 0.15 : 1.5;
    int64_t repeats[BENCH_SIDES] = {0};
    double seconds[BENCH_SIDES][MOST_SAMPLES], round_seconds = 0;
    for (int side = 0; side < t->sides; side++)
        if (!calibrate(t, side, least_seconds, &repeats[side], &round_seconds))
            return;
    const int samples = (int)fmax(quick ? 3 : 5, fmin(budget / round_seconds, quick ? 9 : MOST_SAMPLES)) | 1;
    for (int round = 0; round < samples; round++)
        for (int turn = 0; turn < t->sides; turn++) {
            /* Every other round runs backwards, so that no side always follows the same one. */
            const int side = round % 2 ? t->sides - 1 - turn : turn;
            if ((t->call->routine->kind != BENCH_PLAIN && !reset_output(t)) ||
                !time_calls(t, side, repeats[side], &seconds[side][round]))
                return;
        }
    keep_medians(t, seconds, samples);
}

bench_timing bench_measure(bench_call *call, bool quick) {
    if (bench_find_streamed_routine(call->routine->name))
        return bench_measure_streamed(call, quick);
    bench_timing verified = {0};
    bench_set_threads(call->machine, call->threads);
    if (bench_measure_verify(call, quick, &verified))
        return verified;
    trial t = {.call = call,
               .last_side = BENCH_SIDES,
               .extent = call->routine->extent(call),
               .element_size = io_element_size(call->type)};
    call->A = call->B = call->C = NULL;
    if (prepare(&t) && prepare_special_data(&t) && compare_sides(&t))
        sample(&t, quick);
    rbl_free(call->machine->handle, call->A);
    rbl_free(call->machine->handle, call->B);
    rbl_free(call->machine->handle, call->C);
    io_free(&t.random);
    return t.timing;
}
