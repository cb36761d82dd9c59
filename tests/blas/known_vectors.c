/* The known cases (known.h) of level 1. */
#include "answers.h"
#include "known.h"

#include <criterion/criterion.h>
#include <float.h>

static const double one = 1, zero = 0, ones[] = {1, 1, 1};

void overflow_and_underflow_are_directed(rbl_handle h) {
    const double max = DBL_MAX, eighth = 0.125, tiny = -0x5p-1074, terms[] = {max, max, -max};
    const known_value twice = {RBL_TYPE_D, 1, &one, &max, &one, &one, &max, {INFINITY, max, INFINITY, max}, true};
    const known_value scaled = {RBL_TYPE_D, 1, &eighth, &tiny, &one, &zero, NULL, {-0x1p-1074, -0.0, -0.0, -0x1p-1074},
                                true};
    const known_value sum = {RBL_TYPE_D, 3, &one, terms, ones, &zero, NULL, {max, max, max, max}, false};
    FOR_EACH_MODE(mode) {
        double y = max, x = tiny;
        if (RAN(rbl_daxpy, h, mode, 1, &one, &max, 1, &y, 1))
            expect_known(&twice, "axpy", mode, &y);
        if (RAN(rbl_dscal, h, mode, 1, &eighth, &x, 1))
            expect_known(&scaled, "scal", mode, &x);
        if (RAN(rbl_ddot, h, mode, 3, terms, 1, ones, 1, &y))
            expect_known(&sum, "dot", mode, &y);
    }
}

typedef struct {
    rbl_type type;
    int64_t n, inc;
    double x[3], rounded[MODE_COUNT];
} known_norm;

static void expect_norm(rbl_handle h, const known_norm *known) {
    routine nrm2;
    find_routine(row_named("nrm2"), known->type, &nrm2);
    problem p = {.routine = &nrm2, .n = known->n, .batch = 1, .size = LARGE};
    complete_problem(&p);
    for (int64_t i = 0; i < p.n; i++)
        p.operands->values[i] = known->x[known->inc ? i : 0];
    exact_number exact[2];
    exact_init(exact, is_binary32(known->type));
    const call_formula formula = formula_for(&p, 0);
    find_answer(&p, (entry){.output = &p.operands[1], .formula = &formula}, exact);

    const float x32[] = {(float)known->x[0], (float)known->x[1], (float)known->x[2]};
    FOR_EACH_MODE(mode) {
        const double due = known->rounded[mode & ~RBL_ONCE];
        expect_bits("the reference norm", mode, rbl_exact_round(exact, mode), due);
        float got32 = 0;
        double got = 0;
        if (known->type == RBL_TYPE_S ? !RAN(rbl_snrm2, h, mode, p.n, x32, known->inc, &got32)
                                      : !RAN(rbl_dnrm2, h, mode, p.n, known->x, known->inc, &got))
            continue;
        got += got32;
        if (mode & RBL_ONCE || isinf(due))
            expect_bits("nrm2", mode, got, due);
        cr_expect(rbl_exact_within_limit(exact, got) && got > 0 && (mode != RBL_UP || got >= due) &&
                      (mode != RBL_DOWN || got <= due),
                  "nrm2, rounding %s: %a is no bound, or far from %a", mode_name(mode), got, due);
    }
    exact_free(exact);
    free_problem(&p);
}

void norms_cover_the_range(rbl_handle h) {
    const double high = 0x1.6a09e667f3bcdp+700, low = 0x1.6a09e667f3bccp+700, least = 0x1p-1074;
    const known_norm norms[] = {
        {RBL_TYPE_D, 2, 1, {0x1p700, 0x1p700}, {high, low, high, low}},
        {RBL_TYPE_D, 2, 1, {least, least}, {least, least, 0x1p-1073, least}},
        {RBL_TYPE_D, 2, 1, {0x1p700, 0x1p-700}, {0x1p700, 0x1p700, 0x1.0000000000001p+700, 0x1p700}},
        {RBL_TYPE_S, 2, 1, {0x5p90, 0xcp90}, {0x1.ap+93, 0x1.ap+93, 0x1.ap+93, 0x1.ap+93}},
        {RBL_TYPE_D, 3, 1, {1, INFINITY, -INFINITY}, {INFINITY, INFINITY, INFINITY, INFINITY}}};
    for (size_t i = 0; i < sizeof norms / sizeof *norms; i++)
        expect_norm(h, &norms[i]);
}

void increments_may_be_negative_or_zero(rbl_handle h) {
    const double low = 0x1.2548eb9151e85p+2, y[] = {8, 64, 512}, backwards[] = {4, 2, 1}, two = 2;
    expect_norm(h, &(known_norm){RBL_TYPE_D, 3, -1, {1, 2, 4}, {low, low, 0x1.2548eb9151e86p+2, low}});
    expect_norm(h, &(known_norm){RBL_TYPE_D, 9, 0, {7}, {21, 21, 21, 21}});
    const known_value dot = {RBL_TYPE_D, 3, &one, backwards, y, &zero, NULL, {672, 672, 672, 672}, true};
    FOR_EACH_MODE(mode) {
        double x[] = {1, 2, 4}, result;
        int64_t index;
        if (RAN(rbl_ddot, h, mode, 3, x, -1, y, 1, &result))
            expect_known(&dot, "dot", mode, &result);
        for (int64_t inc = -1; inc <= 0; inc++) { /* these return at once */
            if (RAN(rbl_dscal, h, mode, 3, &two, x, inc))
                cr_expect(x[0] == 1 && x[1] == 2 && x[2] == 4, "scal changed x");
            if (RAN(rbl_dasum, h, mode, 3, x, inc, &result))
                cr_expect_eq(result, 0);
            if (RAN(rbl_idamax, h, mode, 3, x, inc, &index))
                cr_expect_eq(index, 0);
        }
    }
}

static void expect_largest_at(rbl_handle h, int64_t n, const double *x, int64_t due) {
    int64_t index = -1;
    FOR_EACH_MODE(mode)
    if (RAN(rbl_idamax, h, mode, n, x, 1, &index))
        cr_expect_eq(index, due, "iamax of %d: %d, not %d", (int)n, (int)index, (int)due);
}

void searches_take_the_first(rbl_handle h) {
    double x[1000] = {0};
    expect_largest_at(h, 1000, x, 1);
    expect_largest_at(h, 0, x, 0);
    for (int i = 1; i <= 1000; i++)
        x[i - 1] = i == 300 ? -5 : i == 700 ? 5 : 1;
    expect_largest_at(h, 1000, x, 300);
    expect_largest_at(h, 3, (double[]){4, NAN, 9}, 2);
    x[998] = x[801] = NAN;
    x[5] = INFINITY;
    expect_largest_at(h, 1000, x, 802);
    int64_t index = -1;
    if (RAN(rbl_idamin, h, RBL_NEAREST, 1000, x, 1, &index))
        cr_expect_eq(index, 802);
}

void dot_products_have_their_types(rbl_handle h) {
    const float a[] = {1.5F, 2}, b[] = {2, 0.25F}, cancels[] = {0x1p30F, 1, -0x1p30F}, units[] = {1, 1, 1}, half = 0.5F;
    const double x[] = {1, 2, 3, -1}, y[] = {2, -1, 1, 4};
    FOR_EACH_MODE(mode) {
        float narrow;
        double wide[2];
        if (RAN(rbl_sdot, h, mode, 2, a, 1, b, 1, &narrow))
            expect_bits("sdot", mode, narrow, 0x1.cp+1);
        if (RAN(rbl_zdotu, h, mode, 2, x, 1, y, 1, wide))
            cr_expect(wide[0] == 11 && wide[1] == 14, "zdotu: %g, %g", wide[0], wide[1]);
        if (RAN(rbl_zdotc, h, mode, 2, x, 1, y, 1, wide))
            cr_expect(wide[0] == -1 && wide[1] == 8, "zdotc: %g, %g", wide[0], wide[1]);
        /* This sum is exact in any order in binary64, but in few orders in binary32. */
        if (RAN(rbl_sdsdot, h, mode, 3, &half, cancels, 1, units, 1, &narrow))
            expect_bits("sdsdot", mode, narrow, 1.5);
        if (RAN(rbl_dsdot, h, mode, 2, cancels, 1, units, 1, wide))
            expect_bits("dsdot", mode, wide[0], 0x1p30 + 1);
    }
}

/* A sum must have the bits of one CPU thread, at several alignments and thread counts and on two streams. */
void sums_do_not_move(rbl_handle h) {
    enum { LENGTH = 100000, SHIFTS = 4 };
    static double x[LENGTH], y[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        y[i] = 1;
    x[0] = 0x1p53;
    x[33333] = x[66666] = 1;
    x[LENGTH - 1] = -0x1p53;
    const known_value sum = {RBL_TYPE_D, LENGTH, &one, x, y, &zero, NULL, {2, 2, 2, 2}, false};
    rbl_handle cpu;
    rbl_backend backend;
    double *memory;
    cr_assert(rbl_create(&cpu, RBL_CPU) == RBL_OK && rbl_set_threads(cpu, 1) == RBL_OK);
    cr_assert(rbl_get_backend(h, &backend) == RBL_OK);
    cr_assert(rbl_malloc(h, (void **)&memory, (2 * LENGTH + 2 * SHIFTS) * sizeof *memory) == RBL_OK);
    for (int shift = 0; shift < SHIFTS; shift++) {
        double *moved_x = memory + shift, *moved_y = moved_x + LENGTH + shift / 2;
        void *const per_thread_stream = (void *)2; /* NOLINT(performance-no-int-to-ptr): cudaStreamPerThread */
        if (backend == RBL_CUDA)
            cr_assert(rbl_set_stream(h, shift % 2 ? NULL : per_thread_stream) == RBL_OK);
        cr_assert(rbl_set_threads(h, 1 + shift) == RBL_OK);
        cr_assert(rbl_set_vector(h, LENGTH, sizeof *x, x, 1, moved_x, 1) == RBL_OK);
        cr_assert(rbl_set_vector(h, LENGTH, sizeof *y, y, 1, moved_y, 1) == RBL_OK);
        FOR_EACH_MODE(mode) {
            double first, again;
            if (!RAN(rbl_ddot, cpu, mode, LENGTH, x, 1, y, 1, &first) ||
                !RAN(rbl_ddot, h, mode, LENGTH, moved_x, 1, moved_y, 1, &again))
                continue;
            expect_known(&sum, "dot", mode, &again);
            expect_bits("dot, moved", mode, again, first);
        }
    }
    rbl_free(h, memory);
    rbl_destroy(cpu);
}
