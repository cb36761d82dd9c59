/* On both back ends, large products have the committed bits, and refuse a bad entry before they write. */
#include "blas/digests.h"
#include "interval/large_trials.h"
#include "support/handles.h"

#include <stdio.h>

/* Where the operands are for a GPU. Under a workspace limit, operands on the host are cut into tiles, and those on the
   device into blocks. */
typedef enum { ON_DEVICE, ON_HOST, IN_BLOCKS, IN_TILES, PLACES } place;

static rbl_status run_at(rbl_handle h, rbl_backend backend, product_trial *t, place where) {
    intervals *const arrays[] = {&t->a.data, &t->b.data, &t->c.data};
    const bool moves = backend == RBL_CUDA && (where == ON_DEVICE || where == IN_BLOCKS);
    const size_t factor = bytes_of(&t->a.data);
    rbl_set_workspace_limit(h, backend == RBL_CPU || where < IN_BLOCKS ? 0 : factor * (where == IN_TILES ? 6 : 4));
    for (int i = 0; moves && i < 3; i++)
        move_to_gpu(h, arrays[i]);
    const rbl_status status = run_product(h, t, &t->c.data);
    for (int i = 0; moves && i < 3; i++)
        move_to_host(h, arrays[i]);
    return status;
}

static void add_product(rbl_handle h, rbl_backend backend, digest *d, int column, product_trial t, place where) {
    ASSERT_OK(h, run_at(h, backend, &t, where));
    add_to_digest(d, column, t.type, t.c.data.lo, t.c.data.count * parts_of(t.type));
    add_to_digest(d, column, t.type, t.c.data.hi, t.c.data.count * parts_of(t.type));
    end_result(d, column);
    release_product(&t);
}

static void add_method(rbl_handle h, rbl_backend backend, digest *d, rbl_type type, rbl_method method) {
    uint64_t seed = 0;
    for (midpoint_kind midpoints = 0; midpoints < MIDPOINT_KINDS; midpoints++)
        for (radius_kind radii = 0; radii < RADIUS_KINDS; radii++)
            if (is_sampled(type, method, midpoints, radii)) {
                product_trial t = least_large_shape(type, method, ++seed);
                if (seed % 7 == 0) {
                    t.routine = seed % 2 ? STRIDED : LISTED;
                    t.members = 2;
                }
                t = draw_large_product(t, midpoints, radii, seed);
                if (seed % 3 == 0)
                    set_other_scalars(&t);
                add_product(h, backend, d, 2 * (method == RBL_TIGHT) + (midpoints >= DECAYING), t, seed % 5 % PLACES);
            }
}

static void check_digests(rbl_backend backend) {
    rbl_handle h = make_handle(backend);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++) {
        digest d = {0};
        add_method(h, backend, &d, type, RBL_FAST);
        add_method(h, backend, &d, type, RBL_TIGHT);
        char name[64];
        snprintf(name, sizeof name, "%cgemm_interval_large", "sdcz"[type]);
        check_digest(name, &d, backend);
    }
    rbl_destroy(h);
}

Test(large_digests, on_the_cpu) {
    check_digests(RBL_CPU);
}

Test(large_digests, on_the_gpu) {
    check_digests(RBL_CUDA);
}

/* These sizes reach code that only the GPU has. They have no digests, so the GPU is compared with the CPU directly. */
Test(large_products, have_the_bits_of_the_cpu_at_greater_sizes) {
    rbl_handle gpu = make_handle(RBL_CUDA), portable = make_handle(RBL_CUDA), cpu = make_handle(RBL_CPU);
    ASSERT_OK(portable, rbl_set_tensor_cores(portable, 0)); /* as on cards before Hopper */
    static const struct {
        product_trial shape;
        midpoint_kind midpoints;
        radius_kind radii;
    } cases[] = {{{RBL_TYPE_D, .routine = GEMM, RBL_FAST, 1700, 1650, 1600, 1}, FEW_OUTLIERS, RELATIVE_RADII},
                 {{RBL_TYPE_D, .routine = GEMM, RBL_FAST, 1700, 1650, 1600, 1}, DECAYING, ONE_ULP},
                 {{RBL_TYPE_S, .routine = GEMM, RBL_FAST, 3300, 3200, 420, 1}, BELL_SHAPED, ONE_ULP},
                 {{RBL_TYPE_C, .routine = GEMM, RBL_FAST, 256, 257, 16384, 1}, POSITIVE, RELATIVE_RADII}};
    const int count = sizeof cases / sizeof *cases;
    for (int i = 0; i <= count; i++) {
        product_trial t = i < count ? draw_large_product(cases[i].shape, cases[i].midpoints, cases[i].radii, i)
                                    : draw_product_for_one_rounding();
        intervals expected = copy_of(&t.c.data);
        ASSERT_OK(cpu, run_product(cpu, &t, &expected));
        for (place where = 0; where < PLACES; where++) {
            rbl_handle h = where == ON_HOST ? portable : gpu;
            ASSERT_OK(h, run_at(h, RBL_CUDA, &t, where));
            cr_expect(have_equal_bits(&expected, &t.c.data), "case %d, place %d", i, where);
            set_real(t.type, t.c.data.lo, 0, NAN);
        }
        release(&expected);
        release_product(&t);
    }
    rbl_destroy(gpu);
    rbl_destroy(portable);
    rbl_destroy(cpu);
}

static void check_refusals(rbl_backend backend) {
    static const char *const causes[] = {"A[5, 200] has a NaN", "B[5, 200] has lower > upper",
                                         "C[5, 200] is infinite, and holds no number"};
    rbl_handle h = make_handle(backend);
    for (int trial = 0; trial < 12; trial++) {
        const int bad = trial % 3;
        product_trial t =
            draw_large_product(least_large_shape(RBL_TYPE_D, trial % 2, trial), POSITIVE, RELATIVE_RADII, trial);
        set_other_scalars(&t);
        const trial_matrix *x = bad == 0 ? &t.a : bad == 1 ? &t.b : &t.c;
        set_real(t.type, x->data.lo, 5 + 200 * x->ld, bad == 0 ? NAN : bad == 1 ? 9 : INFINITY);
        set_real(t.type, x->data.hi, 5 + 200 * x->ld, bad == 2 ? INFINITY : 8);
        intervals before = copy_of(&t.c.data);
        cr_expect_eq(run_at(h, backend, &t, trial < 6 ? ON_DEVICE : trial % PLACES), RBL_INVALID_ARGUMENT);
        cr_expect_not_null(strstr(rbl_last_error(h), causes[bad]), "%s", rbl_last_error(h));
        cr_expect(have_equal_bits(&before, &t.c.data), "trial %d", trial);
        release(&before);
        release_product(&t);
    }
    rbl_destroy(h);
}

Test(large_products, refuse_a_bad_entry_on_the_cpu) {
    check_refusals(RBL_CPU);
}

Test(large_products, refuse_a_bad_entry_on_the_gpu) {
    check_refusals(RBL_CUDA);
}
