/* Once-rounded products on each of their paths. tests/blas covers the other routines, layouts and bad input. */
#include "io/io.h"
#include "support/handles.h"
#include "support/public_matrices.h"
#include "trial.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <unistd.h>

/* A handle, and the sizes that suit its back end. The GPU's blocks are wider, and it uses residues only for larger
   products. */
typedef struct {
    rbl_handle h;
    bool on_gpu;
    int64_t order; /* of a product that is worth residues */
    int usual_moduli;
} setup;

static const char *const kind_names[DATA_KINDS] = {"ordinary",    "integers", "spread", "sparse",
                                                   "whole range", "tiny",     "large",  "special"};

static void draw_scalar(uint64_t *state, rbl_type type, data_kind kind, double *scalar) {
    for (int part = 0; part < parts_of(type); part++)
        scalar[part] = one_in(state, 2) ? (double)random_between(state, -1, 2) : draw_number(state, type, kind);
}

/* With few moduli, many bits are cut, which tests the error bound. */
static void any_number_of_moduli(const setup *s) {
    uint64_t state = 1;
    int with_residues = 0;
    const int trials = 96, largest = s->on_gpu ? 300 : 24;
    for (int number = 0; number < trials; number++) {
        const data_kind kind = number / TYPE_COUNT % DATA_KINDS;
        const rbl_op transa = random_between(&state, 0, 2), transb = random_between(&state, 0, 2);
        const int64_t m = random_between(&state, 1, largest), n = random_between(&state, 1, largest);
        trial t = new_trial(kind_names[kind], number % TYPE_COUNT, transa, transb, m, n,
                            random_between(&state, 1, one_in(&state, 4) ? 8 : 300));
        fill_trial(&t, &state, kind);
        draw_scalar(&state, t.type, one_in(&state, 4) ? kind : ORDINARY, t.alpha);
        draw_scalar(&state, t.type, one_in(&state, 4) ? kind : ORDINARY, t.beta);
        t.sample = 4000;
        t.forces_rough = number % 3 != 0;
        const int most = (one_in(&state, 3) ? 3 : 1) * s->usual_moduli;
        with_residues += check_trial(s->h, &t, (int)random_between(&state, 0, most)).moduli > 0;
        free_trial(&t);
    }
    cr_expect_gt(with_residues, trials / 2);
}

/* Nearly equal positive terms lose bits all in one direction, so the error comes close to its bound. Some number of
   moduli puts that bound near an ulp. */
static void cuts_that_all_add_up(const setup *s) {
    uint64_t state = 5;
    int in_part = 0;
    for (int moduli = 1; moduli < s->usual_moduli; moduli++)
        for (int64_t k = 1; k <= 1024; k *= 4) {
            trial t = new_trial("positive", moduli <= s->usual_moduli / 2 ? RBL_TYPE_S : RBL_TYPE_D, RBL_OP_T, RBL_OP_N,
                                16, 16, k);
            for (int64_t at = 0; at < t.lda * t.m; at++) {
                set_real(t.type, t.A, at, 1.5 + 0.25 * random_real(&state, false, 0, 0));
                set_real(t.type, t.B, at, 1.5 + 0.25 * random_real(&state, false, 0, 0));
            }
            /* A large entry that is multiplied by zero sets the line's scale, so the other entries lose bits. */
            for (int64_t line = 0; line < t.m && k > 1; line++) {
                set_real(t.type, t.A, line * t.lda, ldexp(1, (int)line));
                set_real(t.type, t.B, line * t.ldb, 0);
                set_real(t.type, t.A, line * t.lda + 1, 0);
                set_real(t.type, t.B, line * t.ldb + 1, ldexp(1, (int)line));
            }
            const rbl_once_watch seen = check_trial(s->h, &t, moduli);
            in_part += seen.summed > 0 && seen.summed < t.m * t.n;
            free_trial(&t);
        }
    cr_expect_gt(in_part, 4);
}

static void down_and_up_each_update_their_own(const setup *s) {
    const double a[] = {1, 0x1p-60}, x[] = {1, 1}, minus_one = -1, two = 2;
    double down = 1, up = 4;
    cr_expect_eq(rbl_dgemm_down_up(s->h, RBL_OP_N, RBL_OP_N, 1, 1, 2, &minus_one, a, 1, x, 2, &two, &down, &up, 1),
                 RBL_OK);
    cr_expect(down == 0x1.fffffffffffffp-1 && up == 7, "%a, %a", down, up);

    cr_expect_eq(rbl_dgemm_down_up(s->h, RBL_OP_N, RBL_OP_N, 1, 1, 2, &two, a, 1, x, 2, &two, &up, &up, 1),
                 RBL_INVALID_ARGUMENT);
    cr_expect_eq(rbl_dgemm_down_up(s->h, RBL_OP_N, RBL_OP_N, 1, 1, 2, &two, a, 1, x, 2, &two, &up, NULL, 1),
                 RBL_INVALID_ARGUMENT);
    cr_expect(strstr(rbl_last_error(s->h), "Cup") && up == 7, "%s", rbl_last_error(s->h));
}

static trial square_trial(const setup *s, const char *name, rbl_type type, data_kind kind) {
    uint64_t state = 2;
    trial t = new_trial(name, type, RBL_OP_N, RBL_OP_N, s->order, s->order, s->order);
    fill_trial(&t, &state, kind);
    t.sample = 3000;
    return t;
}

/* Residues or shallow sums decide all but a few entries, in a workspace under four times the operands. */
static rbl_once_watch check_quick(const setup *s, trial t) {
    const rbl_once_watch seen = check_trial(s->h, &t, 0);
    const size_t matrix = t.m * t.n * parts_of(t.type) * real_size(t.type), staged = s->on_gpu ? 4 * matrix : 0;
    cr_expect((seen.moduli > 0 || seen.is_shallow) && seen.summed < t.m * t.n / 20 &&
                  seen.accumulated < t.m * t.n / 1000,
              "%s, type %d: %d moduli, %ld summed, %ld accumulated", t.name, t.type, seen.moduli, seen.summed,
              seen.accumulated);
    cr_expect_lt(seen.workspace, 4 * (3 * matrix) + staged);
    free_trial(&t);
    return seen;
}

static void common_data_is_quick(const setup *s) {
    for (rbl_type type = 0; type <= RBL_TYPE_Z; type++) {
        const int parts = parts_of(type);
        const rbl_once_watch ordinary = check_quick(s, square_trial(s, "ordinary", type, ORDINARY));
        const rbl_once_watch integers = check_quick(s, square_trial(s, "integers", type, INTEGERS));
        cr_expect(integers.summed == 0 && (integers.moduli < ordinary.moduli || ordinary.is_shallow));
        cr_expect(ordinary.is_rough == s->on_gpu && !integers.is_rough);

        trial t = square_trial(s, "identity", type, ORDINARY);
        for (int64_t at = 0; at < t.lda * t.k * parts; at++)
            set_real(type, t.A, at, at % ((t.lda + 1) * parts) == 0);
        const rbl_once_watch identity = check_trial(s->h, &t, 0);
        cr_expect((identity.is_sparse || !s->on_gpu || identity.summed < t.m * t.n / 20) && identity.accumulated == 0);
        cr_expect_lt(check_trial(s->h, &t, s->usual_moduli + 1).summed, t.m * t.n / 20);
        free_trial(&t);
    }
    if (s->on_gpu) /* a CPU sums such data in the deep stage */
        check_quick(s, square_trial(s, "spread", RBL_TYPE_D, SPREAD));
}

/* C is the rounded product, so all but the rounding errors cancel. */
static void residuals_are_quick(const setup *s) {
    trial t = square_trial(s, "residual", RBL_TYPE_D, ORDINARY);
    t.alpha[0] = 0.1;
    cr_assert_eq(rbl_dgemm(s->h, RBL_NEAREST, RBL_OP_N, RBL_OP_N, t.m, t.n, t.k, t.alpha, t.A, t.lda, t.B, t.ldb,
                           t.beta, t.C, t.ldc),
                 RBL_OK);
    t.beta[0] = -1;
    check_quick(s, t);
}

static void sparse_data_skips_its_zeros(const setup *s) {
    trial t = square_trial(s, "sparse", RBL_TYPE_D, SPARSE);
    if (!s->on_gpu) { /* on short lines, the CPU's dense path is faster */
        free_trial(&t);
        t = new_trial("sparse", RBL_TYPE_D, RBL_OP_N, RBL_OP_N, 64, 64, 4000);
        fill_trial(&t, &(uint64_t){2}, SPARSE);
    }
    const rbl_once_watch seen = check_trial(s->h, &t, 0);
    cr_expect(seen.is_sparse && seen.accumulated == 0);
    free_trial(&t);
}

/* Each entry is an integer, plus half its ulp or nothing, plus a nudge of either sign or none. Around them stand
   terms of all sizes up to `largest`, which cancel in pairs, so the condition number is about 2^largest. */
static trial hidden_ties(rbl_type type, int largest, int64_t order) {
    enum { PAIRS = 60 };
    uint64_t state = 3;
    const bool binary32 = is_binary32(type);
    const int parts = parts_of(type);
    trial t = new_trial("ties", type, RBL_OP_T, RBL_OP_N, order, order, 2 * PAIRS + 3);
    for (int64_t line = 0; line < order; line++) {
        const int64_t a = line * t.lda * parts, b = line * t.ldb * parts;
        for (int at = 0; at < PAIRS * parts; at++) {
            const double x = random_real(&state, binary32, 0, largest / 2);
            const double y = random_real(&state, binary32, 0, largest / 2);
            set_real(type, t.A, a + at, x);
            set_real(type, t.A, a + at + (PAIRS + 3) * parts, -x);
            set_real(type, t.B, b + at, y);
            set_real(type, t.B, b + at + (PAIRS + 3) * parts, y);
        }
        const double left[3] = {(double)random_between(&state, 1, 9), (double)(line % 2), (double)(line % 3) - 1};
        const double right[3] = {(line % 2 ? 1 : -1) * (binary32 ? 0x1p23 : 0x1p52), 0.5,
                                 binary32 ? 0x1p-140 : 0x1p-1070};
        for (int l = 0; l < 3; l++) {
            set_real(type, t.A, a + (PAIRS + l) * parts, left[l]);
            set_real(type, t.B, b + (PAIRS + l) * parts, right[l]);
        }
    }
    return t;
}

static void ties_take_the_slow_path(const setup *s) {
    for (rbl_type type = 0; type <= RBL_TYPE_Z; type++)
        for (int step = 0; step <= 4; step++) {
            trial t = hidden_ties(type, step * (is_binary32(type) ? 60 : 265), 24);
            const rbl_once_watch seen = check_trial(s->h, &t, s->usual_moduli);
            cr_expect(seen.moduli > 0 && seen.summed > 0);
            cr_expect(step < 2 + s->on_gpu || seen.accumulated > t.m * t.n / 4, "type %d, step %d: %ld", type, step,
                      seen.accumulated);
            free_trial(&t);
        }
}

/* The products underflow, so their lines are lifted by 2^510 on one side or both. That takes C to the largest double,
   from where a directed mode must not step to infinity. */
static void lifts_do_not_overflow(const setup *s) {
    trial t = new_trial("lifted", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, 16, 4, 1);
    for (int64_t i = 0; i < t.m; i++)
        for (int64_t j = 0; j < t.n; j++) {
            set_real(t.type, t.A, i * t.lda, i % 2 ? 0x1p-1000 : -0x1p-1000);
            set_real(t.type, t.B, j * t.ldb, j % 2 ? 0x1p-100 : 0x1p-420);
            set_real(t.type, t.C, i + j * t.ldc, (j < 2 ? 1 : -1) * nextafter(j % 2 ? 0x1p514 : 0x1p4, 0));
        }
    t.beta[0] = 1;
    cr_expect_eq(check_trial(s->h, &t, s->on_gpu ? s->usual_moduli : RBL_FORCE_DEEP).summed, t.m * t.n);
    free_trial(&t);
}

static void a_limit_makes_tiles(const setup *s) {
    for (rbl_type type = RBL_TYPE_D; type <= RBL_TYPE_C; type++) {
        trial t = square_trial(s, "limited", type, ORDINARY);
        t.m -= 7;
        t.k -= 13;
        t.beta[0] = 3;
        cr_assert_eq(rbl_set_threads(s->h, 1), RBL_OK); /* on a busy machine, threads meet slowly after each tile */
        const size_t matrix = s->order * s->order * sizeof(double), limit = s->on_gpu ? 5 * matrix : 5 * matrix / 2;
        cr_assert_eq(rbl_set_workspace_limit(s->h, limit), RBL_OK);
        const rbl_once_watch seen = check_trial(s->h, &t, s->usual_moduli);
        cr_expect(seen.tiles > 2 && seen.workspace <= limit, "%ld tiles", seen.tiles);

        t.n = 3;
        cr_assert_eq(rbl_set_workspace_limit(s->h, s->on_gpu ? 1 << 20 : 16), RBL_OK);
        cr_expect_eq(check_trial(s->h, &t, s->usual_moduli).moduli, 0);
        cr_assert_eq(rbl_set_workspace_limit(s->h, 0), RBL_OK);
        free_trial(&t);
    }
}

/* Equal terms make the integer sums as large as they can be. */
static void long_sums_do_not_overflow(const setup *s) {
    uint64_t state = 4;
    trial t = new_trial("long", RBL_TYPE_D, RBL_OP_T, RBL_OP_N, 12, 12, 70001);
    t.sample = s->on_gpu ? 0 : 12;
    for (int64_t line = 0; line < t.m; line++) {
        const double x = draw_number(&state, t.type, ORDINARY);
        for (int64_t l = 0; l < t.k; l++)
            ((double *)t.A)[l + line * t.lda] = ((double *)t.B)[l + line * t.ldb] = x;
    }
    const rbl_once_watch seen = check_trial(s->h, &t, s->usual_moduli + 1);
    cr_expect(seen.moduli > 0 && seen.summed == 0);
    free_trial(&t);
}

static void squares_of_public_matrices(const setup *s) {
    static const char *const names[] = {"494_bus", "bcspwr01", "bcsstk01", "gent113", "mhd1280b",
                                        "nnc1374", "west0067", "west0479", "young1c", "random_real_general_array_100"};
    skip_without_public_matrices();
    for (size_t at = 0; at < sizeof names / sizeof *names; at++) {
        char path[100];
        io_matrix x;
        io_report report;
        snprintf(path, sizeof path, PUBLIC_MATRICES "/%s.mtx", names[at]);
        cr_assert(io_read(path, &(io_options){0}, &x, &report), "%s", report.error);
        const int64_t n = x.rows;
        const trial t = {names[at], x.type, RBL_OP_N, RBL_OP_N, n,      n,      n, n,    n,
                         n,         {1},    {0},      x.data,   x.data, x.data, 0, false};
        cr_expect_lt(check_trial(s->h, &t, 0).accumulated, n);
        io_free(&x);
    }
}

enum { CPU_ORDER = 200 };

static setup open_setup(rbl_backend backend) {
    const bool on_gpu = backend == RBL_CUDA;
    rbl_handle h = make_handle(backend);
    return (setup){h, on_gpu, on_gpu ? 1200 : CPU_ORDER, on_gpu ? 20 : usual_cpu_moduli(h)};
}

static void run_on(rbl_backend backend, void (*scenario)(const setup *)) {
    const setup s = open_setup(backend);
    scenario(&s);
    rbl_destroy(s.h);
}

#define ON_BOTH(scenario)                                                                                              \
    Test(cpu, scenario) {                                                                                              \
        run_on(RBL_CPU, scenario);                                                                                     \
    }                                                                                                                  \
    Test(gpu, scenario) {                                                                                              \
        run_on(RBL_CUDA, scenario);                                                                                    \
    }

/* For scenarios that force residues, which differ between instruction sets. */
#define ON_ALL(scenario, isas)                                                                                         \
    static void scenario##_on_cpu(rbl_handle h, int usual_moduli) {                                                    \
        scenario(&(setup){h, false, CPU_ORDER, usual_moduli});                                                         \
    }                                                                                                                  \
    Test(cpu, scenario) {                                                                                              \
        in_each_isa(scenario##_on_cpu, isas);                                                                          \
    }                                                                                                                  \
    Test(gpu, scenario) {                                                                                              \
        run_on(RBL_CUDA, scenario);                                                                                    \
    }

ON_ALL(any_number_of_moduli, RESIDUE_ISAS)
ON_ALL(cuts_that_all_add_up, FAST_ISAS)
ON_BOTH(down_and_up_each_update_their_own)
ON_BOTH(common_data_is_quick)
ON_BOTH(residuals_are_quick)
ON_BOTH(sparse_data_skips_its_zeros)
ON_BOTH(ties_take_the_slow_path)
ON_BOTH(lifts_do_not_overflow)
ON_ALL(a_limit_makes_tiles, FAST_ISAS)
ON_ALL(long_sums_do_not_overflow, FAST_ISAS)
ON_BOTH(squares_of_public_matrices)

Test(gpu, portable_kernel) {
    const setup s = open_setup(RBL_CUDA);
    cr_assert_eq(rbl_set_tensor_cores(s.h, 0), RBL_OK);
    any_number_of_moduli(&s);
    long_sums_do_not_overflow(&s);
    rbl_destroy(s.h);
}
