/* The benchmark's rows of verified solves, which measure their time, width and memory. */
#include "verify.h"
#include "cli/output.h"
#include "io/io.h"
#include "io/splitmix.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SAMPLES = 7, PANEL = 1 << 20 };

bool bench_system_fail(const bench_system *s, const char *why) {
    if (!*s->timing->error)
        snprintf(s->timing->error, sizeof s->timing->error, "%.399s", why);
    return false;
}

bool bench_system_check(const bench_system *s, rbl_status status) {
    return status == RBL_OK || bench_system_fail(s, rbl_last_error(s->h));
}

static bool on_gpu(const bench_system *s) {
    return s->call->machine->backend == RBL_CUDA;
}

/* Returns a number that is uniform from -1 to 1, and depends on the index alone. */
static double uniform(uint64_t index) {
    return (double)(int64_t)mixed_bits(index * SPLITMIX_STEP) * 0x1p-63;
}

static bool upload(const bench_system *s, double *to, const double *from, int64_t count) {
    return bench_system_check(s, rbl_set_vector(s->h, count, sizeof *to, from, 1, to, 1));
}

/* Fills the array with random numbers. If `range` is positive, they are integers of up to that size. */
static bool fill(const bench_system *s, double *array, int64_t cols, double range) {
    static double panel[PANEL];
    const int64_t count = s->n * s->parts * cols, offset = array == s->A ? 0 : (int64_t)1 << 50;
    bool done = true;
    for (int64_t first = 0; first < count && done; first += PANEL) {
        const int64_t length = count - first < PANEL ? count - first : PANEL;
        for (int64_t k = 0; k < length; k++) {
            const double x = uniform(offset + first + k);
            panel[k] = range > 0 ? (double)(int64_t)(range * x) : x;
        }
        done = upload(s, array + first, panel, length);
    }
    return done;
}

static bool multiply(const bench_system *s, const double *a, const double *b, int64_t cols, double *c) {
    const double one[2] = {1, 0}, zero[2] = {0, 0};
    const int64_t n = s->n;
    const rbl_op op = RBL_OP_N;
    return bench_system_check(s, s->parts == 1
                                     ? rbl_dgemm(s->h, RBL_NEAREST, op, op, n, cols, n, one, a, n, b, n, zero, c, n)
                                     : rbl_zgemm(s->h, RBL_NEAREST, op, op, n, cols, n, one, a, n, b, n, zero, c, n));
}

static bool solve(bench_system *s, double *seconds) {
    const int64_t n = s->n;
    const double start = cli_seconds();
    const rbl_status status =
        s->parts == 1
            ? rbl_dgesv_verified(s->h, n, s->columns, s->A, NULL, n, s->B, NULL, n, s->lower, s->upper, n, &s->report)
            : rbl_zgesv_verified(s->h, n, s->columns, s->A, NULL, n, s->B, NULL, n, s->lower, s->upper, n, &s->report);
    *seconds = cli_seconds() - start;
    return bench_system_check(s, status);
}

/* The first round warms both sides up. */
static void race(bench_system *s, bool (*peer)(const bench_system *, double *), int samples) {
    double seconds[2][MOST_SAMPLES + 1];
    const size_t bytes = sizeof(double) * s->n * s->n * s->parts * (on_gpu(s) ? 2 : 1);
    bool done = bench_system_check(s, rbl_malloc(s->h, (void **)&s->spare, bytes)) && fill(s, s->A, s->n, 0) &&
                fill(s, s->B, 1, 0);
    for (int i = 0; i < 2 * (samples + 1) && done; i++) {
        bench_let_threads_sleep();
        done = i % 2 ? peer(s, &seconds[BENCH_PEER][i / 2]) : solve(s, &seconds[BENCH_OURS][i / 2]);
    }
    for (bench_side side = BENCH_OURS; side <= BENCH_PEER && done; side++) {
        s->timing->seconds[side] = bench_median(seconds[side] + 1, samples);
        s->timing->rate[side] = 2.0 / 3 * s->parts * s->parts * pow((double)s->n, 3) / s->timing->seconds[side] / 1e9;
    }
    s->timing->unit = "GFLOP/s";
    s->timing->samples = samples;
}

static void measure_speed(bench_system *s) {
    race(s, on_gpu(s) ? bench_time_cusolver : bench_time_lapack, s->quick ? 3 : MOST_SAMPLES);
}

static void measure_against_arb(bench_system *s) {
    race(s, bench_time_arb, s->quick ? 1 : 3);
}

typedef struct {
    double ulps;     /* of the number, or of 2^-30 times its column's largest if that is more */
    double relative; /* against its column's largest */
    double norm;     /* of the first column */
} widths;

/* `thrice` may hold three times the exact solution. Each interval is then checked to contain that solution. */
static widths measure_widths(const bench_system *s, const double *thrice) {
    const int64_t height = s->n * s->parts;
    double *lo = calloc(2 * height, sizeof *lo), *hi = lo + height;
    widths worst = {0};
    if (!lo)
        bench_system_fail(s, "there is no memory for the results");
    for (int64_t j = 0; lo && j < s->columns; j++) {
        bench_system_check(s, rbl_get_vector(s->h, height, sizeof *lo, s->lower + j * height, 1, lo, 1));
        bench_system_check(s, rbl_get_vector(s->h, height, sizeof *hi, s->upper + j * height, 1, hi, 1));
        double largest = 0;
        for (int64_t i = 0; i < height; i++)
            largest = fmax(largest, fmax(lo[i], -hi[i]));
        for (int64_t i = 0; i < height; i++) {
            const double size = fmax(0x1p-30 * largest, fmax(lo[i], -hi[i]));
            worst.ulps = fmax(worst.ulps, (hi[i] - lo[i]) / (nextafter(size, INFINITY) - size));
            worst.relative = fmax(worst.relative, (hi[i] - lo[i]) / largest);
            worst.norm = j == 0 ? hypot(worst.norm, lo[i]) : worst.norm;
            s->timing->disagree |= thrice && !(fma(3, lo[i], -thrice[i]) <= 0 && fma(3, hi[i], -thrice[i]) >= 0);
        }
    }
    free(lo);
    return worst;
}

static void set_figure(const bench_system *s, double figure, double most, const char *unit) {
    s->timing->figure = fmax(s->timing->figure, figure);
    s->timing->most = most;
    s->timing->unit = unit;
}

/* Random plane rotations of the columns, or of the rows, which keep the singular values. */
static void rotate(const bench_system *s, double *a, bool rows) {
    const int64_t n = s->n, height = n * s->parts;
    for (int64_t turn = 0; turn < 16 * n && n > 1; turn++) {
        const int64_t p = turn % n, q = (p + 1 + (int64_t)(fabs(uniform(4 * turn + rows)) * (double)(n - 2))) % n;
        const double angle = M_PI * uniform(4 * turn + 2 + rows), c = cos(angle), t = sin(angle);
        for (int64_t k = 0; k < height; k++) {
            const int64_t start = rows ? k / s->parts * height + k % s->parts : k, step = rows ? s->parts : height;
            const double x = a[start + p * step], y = a[start + q * step];
            a[start + p * step] = c * x + t * y;
            a[start + q * step] = c * y - t * x;
        }
    }
}

/* Measures widths on matrices whose singular values fall geometrically. The last right side is a column of A, so its
   solution is mostly zeros. */
static void measure_ulps(bench_system *s) {
    double *a = s->host;
    const int64_t n = s->n, height = n * s->parts;
    for (int decades = 12; decades >= 0; decades -= s->quick ? 12 : 3) {
        memset(a, 0, n * height * sizeof *a);
        for (int64_t i = 0; i < n; i++)
            a[i * (height + s->parts) + i % s->parts] = pow(10, -decades * (double)i / fmax((double)n - 1, 1));
        rotate(s, a, true);
        rotate(s, a, false);
        if (!upload(s, s->A, a, n * height) || !fill(s, s->B, 1, 0) || !upload(s, s->B + height, a, height) ||
            !solve(s, &s->timing->seconds[BENCH_OURS]))
            return;
        set_figure(s, measure_widths(s, NULL).ulps, 4, "ulps");
    }
}

/* Divides each row, or each column, by the power of two of its largest part. */
static void equilibrate(const bench_system *s, double *a, bool rows) {
    const int64_t height = s->n * s->parts;
    for (int64_t line = 0; line < s->n; line++) {
        double largest = 0;
        for (int64_t k = 0; k < 2 * height; k++) {
            const int64_t at = k % height;
            double *x = a + (rows ? at / s->parts * height + line * s->parts + at % s->parts : line * height + at);
            if (k < height)
                largest = fmax(largest, fabs(*x));
            else
                *x = ldexp(*x, -ilogb(largest));
        }
    }
}

/* Multiplies a dense integer matrix by two unit triangular ones, in which the given share of the entries are 1 or
   -1. */
static bool make_ill_conditioned(const bench_system *s, double *a, double share) {
    const int64_t n = s->n, count = n * n * s->parts;
    double *triangle = s->spare, *product = s->spare + count;
    bool done = fill(s, s->A, n, 99);
    for (int side = 0; side < 2 && done; side++) {
        for (int64_t k = 0; k < count; k++) {
            const int64_t i = k / s->parts % n, j = k / s->parts / n;
            const double dice = uniform((side + 1) * count + k);
            a[k] = i == j ? k % s->parts == 0 : (i > j) != side && fabs(dice) < share ? copysign(1, dice) : 0;
        }
        done = upload(s, triangle, a, count) && multiply(s, side ? product : s->A, triangle, n, side ? s->A : product);
    }
    if (!done || !bench_system_check(s, rbl_get_vector(s->h, count, sizeof *a, s->A, 1, a, 1)))
        return false;
    equilibrate(s, a, true);
    equilibrate(s, a, false);
    return upload(s, s->A, a, count);
}

/* Fills the triangular factors more and more, until |A e1| |x| / |b|, a lower bound on the condition number, reaches
   1e25. */
static void measure_ill_conditioned(bench_system *s) {
    double *a = s->host;
    const int64_t height = s->n * s->parts;
    const int step = s->quick ? 30 : 10;
    double condition = 0;
    bool done = bench_system_check(s, rbl_malloc(s->h, (void **)&s->spare, 2 * s->n * height * sizeof *a)) &&
                fill(s, s->B, s->columns, 0);
    for (int permille = 0; done && condition < 1e25; permille += (condition > 1e22) ? 2 : step) {
        done = (permille <= 1000 || bench_system_fail(s, "this order is too small for a condition of 1e25")) &&
               make_ill_conditioned(s, a, permille / 1000.0) && solve(s, &s->timing->seconds[BENCH_OURS]);
        const widths found = measure_widths(s, NULL);
        double column = 0;
        for (int64_t i = 0; i < height; i++)
            column = hypot(column, a[i]);
        condition = column * found.norm / sqrt((double)height);
        set_figure(s, found.relative, 1e-12, "of largest");
    }
}

/* Solves (3 A) x = A k, where A and k hold integers small enough for A k to be exact. So the solution is k / 3. */
static void measure_large(bench_system *s) {
    double *k = s->host;
    const int64_t height = s->n * s->parts;
    const double three = 3;
    if (fill(s, s->A, s->n, 0x1p27) && fill(s, s->lower, 1, 99) && multiply(s, s->A, s->lower, 1, s->B) &&
        bench_system_check(s, rbl_get_vector(s->h, height, sizeof *k, s->lower, 1, k, 1)) &&
        bench_system_check(s, rbl_dscal(s->h, RBL_NEAREST, height * s->n, &three, s->A, 1)) &&
        bench_system_check(s, rbl_synchronize(s->h)) && solve(s, &s->timing->seconds[BENCH_OURS]))
        set_figure(s, measure_widths(s, k).ulps, 4, "ulps");
}

/* On the GPU a handle keeps all the memory that it has taken, so the amount in use after a call is the peak. */
static double peak_bytes(const bench_system *s, bool restart) {
    if (on_gpu(s)) {
        size_t available = 0, total = 0;
        void *driver = dlopen("libcuda.so.1", RTLD_NOW);
        const bool known =
            driver && !BENCH_SYMBOL(driver, "cuMemGetInfo_v2", int, size_t *, size_t *)(&available, &total);
        return known ? (double)(total - available) : NAN;
    }
    malloc_trim(0);
    FILE *file = restart ? fopen("/proc/self/clear_refs", "w") : NULL;
    const bool restarted = file && (fputs("5", file) >= 0) + (fclose(file) == 0) == 2;
    double kibibytes = NAN;
    file = restart == restarted ? fopen("/proc/self/status", "r") : NULL;
    for (char line[256]; file && fgets(line, sizeof line, file);)
        if (strncmp(line, "VmHWM:", 6) == 0)
            kibibytes = strtod(line + 6, NULL);
    if (file)
        fclose(file);
    return 1024 * kibibytes;
}

/* Measures the peak memory of a solve on a new handle, after an earlier call has loaded the libraries. The figure is in
   matrices, and includes the caller's. */
static void measure_memory(bench_system *s) {
    bench_system fresh = *s;
    double *seconds = &s->timing->seconds[BENCH_OURS];
    if (!fill(s, s->A, s->n, 0) || !fill(s, s->B, 1, 0) || !solve(s, seconds) ||
        (rbl_create(&fresh.h, s->call->machine->backend) != RBL_OK && !bench_system_fail(s, rbl_last_error(NULL))))
        return;
    rbl_set_threads(fresh.h, s->call->threads);
    const double before = peak_bytes(s, true);
    solve(&fresh, seconds);
    const double taken = peak_bytes(s, false) - before;
    if (isnan(taken))
        bench_system_fail(s, "the system does not tell how much memory is in use");
    set_figure(s, 1 + taken / (double)(sizeof(double) * s->n * s->n * s->parts), 6, "matrices");
    rbl_destroy(fresh.h);
}

static const struct row {
    bench_routine routine;
    void (*measure)(bench_system *s);
    int columns;
    bool needs_host_matrix; /* or else a vector */
} rows[] = {
    {{.name = "solve", .dimensions = 1}, measure_speed, 1, false},
    {{.name = "solve-arb", .dimensions = 1}, measure_against_arb, 1, false},
    {{.name = "solve-memory", .dimensions = 1}, measure_memory, 1, false},
    {{.name = "solve-width", .dimensions = 1}, measure_ulps, 2, true},
    {{.name = "solve-hard", .dimensions = 1}, measure_ill_conditioned, 2, true},
    {{.name = "solve-large", .dimensions = 1}, measure_large, 1, false},
};

const bench_routine *bench_find_verify_routine(const char *name) {
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        if (strcmp(name, rows[i].routine.name) == 0)
            return &rows[i].routine;
    return NULL;
}

bool bench_measure_verify(bench_call *call, bool quick, bench_timing *timing) {
    const struct row *row = (const struct row *)bench_find_verify_routine(call->routine->name);
    if (!row)
        return false;
    bench_system s = {.call = call,
                      .h = call->machine->handle,
                      .n = call->m,
                      .columns = row->columns,
                      .parts = io_parts(call->type),
                      .report = {.size = sizeof s.report},
                      .quick = quick,
                      .timing = timing};
    if (8.0 * (double)s.n * (double)s.n * s.parts * sizeof(double) >
        (on_gpu(&s) ? 0x1p50 : (double)io_machine_memory()))
        return !bench_system_fail(&s, "the arrays are more than memory holds");
    const size_t column = s.n * s.parts * sizeof(double);
    s.host = malloc(row->needs_host_matrix ? column * s.n : column);
    double **const arrays[] = {&s.A, &s.B, &s.lower, &s.upper};
    bool ready = s.host || bench_system_fail(&s, "there is no memory for the data");
    for (int i = 0; i < 4 && ready; i++)
        ready = bench_system_check(&s, rbl_malloc(s.h, (void **)arrays[i], column * (i ? s.columns : s.n)));
    if (ready)
        row->measure(&s);
    for (int i = 0; i < 4; i++)
        rbl_free(s.h, *arrays[i]);
    rbl_free(s.h, s.spare);
    free(s.host);
    return true;
}
