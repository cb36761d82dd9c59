/* Compares the products with MPFR's exact one, and with each other. */
#include "cli/cli.h"
#include "cli/gemm.h"
#include "cli/output.h"
#include "study/study.h"

#include <math.h>

bool gemm_is_finite(const io_matrix *matrix) {
    for (int64_t place = 0, count = io_count(matrix); place < count; place++)
        if (!isfinite(io_get(matrix, place)))
            return false;
    return true;
}

/* Returns upper - lower rounded up, by finding the exact error of the nearest difference (Knuth's two-sum). */
static double difference_up(double upper, double lower) {
    double difference = upper - lower, taken = upper - difference;
    double error = (upper - (difference + taken)) + (taken - lower);
    return error <= 0 ? difference : nextafter(difference, INFINITY);
}

static void measure_widths(gemm_run *run) {
    const io_matrix *down = &run->results[RBL_DOWN].matrix, *up = &run->results[RBL_UP].matrix;
    double largest = 0; /* a lower bound on the size of the largest exact number */
    for (int64_t place = 0, count = io_count(up); place < count; place++) {
        double lower = io_get(down, place), upper = io_get(up, place);
        run->zero_widths += lower == upper;
        run->crossed += !(lower <= upper);
        if (!(lower <= upper))
            run->width = INFINITY;
        else if (lower < upper)
            run->width = fmax(run->width, difference_up(upper, lower));
        largest = fmax(largest, fmax(lower, -upper));
    }
    bool has_ratio = run->width > 0 && isfinite(run->width);
    run->relative_width = has_ratio ? nextafter(run->width / largest, INFINITY) : run->width;
}

static double density(const io_matrix *matrix) {
    int64_t count = io_count(matrix), nonzero = 0;
    for (int64_t place = 0; place < count; place++)
        nonzero += io_get(matrix, place) != 0;
    return count > 0 ? (double)nonzero / (double)count : 0;
}

/* Returns how many entries the reference can check in a second or two. It skips a term with a zero factor almost for
   free. */
static int64_t default_sample(const io_matrix *a, const io_matrix *b) {
    const double budget = 3e8, zero_cost = 0.03, number_cost = 100, fewest = 100; /* in nonzero terms */
    double parts = io_parts(a->type), terms = parts * (double)a->cols * (fmin(density(a), density(b)) + zero_cost);
    double entries = budget / (parts * (terms + number_cost));
    const double scattered_cost = 20; /* sampled entries share no rows or columns */
    return entries >= (double)(a->rows * b->cols) ? GEMM_CHECK_ALL : (int64_t)fmax(fewest, entries / scattered_cost);
}

static void show_progress(void *context, int64_t done, int64_t total) {
    (void)context;
    cli_progress(total > 0 ? (double)done / (double)total : 1);
}

bool gemm_compare(const io_matrix *a, const io_matrix *b, const rbl_float_format *format, long long check, int threads,
                  uint64_t seed, int count, rbl_verdict *verdicts) {
    const void *one = cli_constant(a->type, 1), *zero = cli_constant(a->type, 0);
    int64_t sample = check == GEMM_CHECK_AUTO ? default_sample(a, b) : check;
    rbl_reference exact;
    cli_progress_start("checking against MPFR");
    bool done = rbl_reference_gemm(&exact, a->type, RBL_OP_N, RBL_OP_N, a->rows, b->cols, a->cols, one, a->data,
                                   io_leading(a), b->data, io_leading(b), zero, NULL, io_leading(a)) == RBL_OK &&
                (!format || rbl_reference_set_format(exact, format) == RBL_OK) &&
                rbl_reference_set_sample(exact, sample, seed) == RBL_OK &&
                rbl_reference_set_threads(exact, threads) == RBL_OK &&
                rbl_reference_set_progress(exact, show_progress, NULL) == RBL_OK &&
                rbl_reference_judge(exact, count, verdicts) == RBL_OK;
    cli_progress_end();
    if (!done)
        cli_error("%s", rbl_reference_last_error());
    for (int i = 0; i < count; i++)
        study_count_infinite_errors(&verdicts[i]);
    rbl_reference_destroy(exact);
    return done;
}

bool gemm_judge(gemm_run *run, int threads, uint64_t seed) {
    if (!run->finite_inputs)
        cli_note("an operand holds an infinity or a NaN, so no bounds are promised");
    if (run->count == 4)
        measure_widths(run);
    if (run->check == GEMM_CHECK_NONE)
        return true;
    for (int i = 0; i < run->count; i++) {
        const gemm_result *result = &run->results[i];
        run->verdicts[i] = (rbl_verdict){sizeof(rbl_verdict), result->mode, result->matrix.data,
                                         io_leading(&result->matrix), .zeros_apart = 1};
    }
    return gemm_compare(&run->operands[0].matrix, &run->operands[1].matrix, NULL, run->check, threads, seed, run->count,
                        run->verdicts);
}

const char *gemm_broken_promise(const gemm_run *run) {
    if (!run->finite_inputs)
        return NULL;
    if (run->crossed > 0)
        return "the product rounded down is not below the one rounded up";
    for (int i = 0; i < run->count; i++) {
        const rbl_verdict *verdict = &run->verdicts[i];
        if (verdict->not_bounds > 0)
            return "a directed result is not a bound";
        if (run->is_widened && gemm_is_bound(run->results[i].mode))
            continue; /* the other promises are about the rounded operands alone */
        if (verdict->beyond_limit > 0)
            return "an error is past the worst-case limit";
        if (run->once && verdict->correctly_rounded < verdict->numbers)
            return "a result is not the exact product rounded once";
    }
    return NULL;
}
