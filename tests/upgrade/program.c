/* A program written for release 0.1, which uses each of its libraries and public structs.
   It prints what must keep its bits, and checks for itself the enclosures and the stochastic results, which need not.
 */
#include "0.1/roundblas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define CALL(call) REQUIRE((call) == RBL_OK)

/* The drop-ins have no header. */
double ddot_(const int *n, const double *x, const int *incx, const double *y, const int *incy);
double cblas_ddot(int n, const double *x, int incx, const double *y, int incy);

enum { N = 3, GUARD = 0x5a5a5a5a };

static const double one = 1, zero = 0, tenth = 0.1;
static const double A[N * N] = {3, 0.1, -0.7, 0.1, 5, 0x1p-60, -0.7, 0x1p-60, 7}; /* positive definite */
static const double ones[N] = {1, 1, 1}, nearly_one[2] = {1, 0x1p-60};
static rbl_handle h;

static void require(int holds, const char *what, int line) {
    if (holds)
        return;
    fprintf(stderr, "line %d: %s failed. %s\n", line, what, rbl_last_error(h));
    exit(1);
}

static void print(const char *name, int count, const double *x) {
    printf("%s:", name);
    for (int i = 0; i < count; i++)
        printf(" %a", x[i]);
    putchar('\n');
}

/* Whether [lower, upper] holds [below, above], and is narrow. */
static int encloses(double lower, double upper, double below, double above) {
    return lower <= below && above <= upper && upper - lower < 1e-13;
}

static void use_settings(void) {
    rbl_round mode;
    size_t limit;
    CALL(rbl_set_rounding(h, RBL_UP | RBL_ONCE));
    CALL(rbl_get_rounding(h, &mode));
    CALL(rbl_set_workspace_limit(h, 1 << 24));
    CALL(rbl_get_workspace_limit(h, &limit));
    CALL(rbl_set_threads(h, 2));
    printf("settings: %d %zu\n", mode, limit);
    for (rbl_status status = RBL_OK; status <= RBL_COMPILE_ERROR; status++)
        puts(rbl_status_name(status));

    void *memory;
    double back[N];
    CALL(rbl_malloc(h, &memory, sizeof back));
    CALL(rbl_set_vector(h, N, sizeof *A, A, N, memory, 1));
    CALL(rbl_get_vector(h, N, sizeof *A, memory, 1, back, 1));
    CALL(rbl_free(h, memory));
    print("memory", N, back);
}

static void use_blas(rbl_round mode) {
    double C[N * N], x[N];
    printf("mode %d\n", mode);
    CALL(rbl_dgemm(h, mode, RBL_OP_T, RBL_OP_N, N, N, N, &tenth, A, N, A, N, &zero, C, N));
    print("dgemm", N * N, C);
    CALL(rbl_dgemv(h, mode, RBL_OP_N, N, N, &tenth, A, N, ones, 1, &zero, x, 1));
    print("dgemv", N, x);
    CALL(rbl_zdotc(h, mode, 4, A, 1, A + 1, 1, x));
    print("zdotc", 2, x);
    if (mode > RBL_DOWN)
        return;
    CALL(rbl_dtrsm(h, mode, RBL_SIDE_RIGHT, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_NON_UNIT, 1, N, &one, A, N, C, 1));
    print("dtrsm", N, C);
    CALL(rbl_ddiv(h, mode, N, ones, 1, A, N + 1, x, 1));
    print("ddiv", N, x);
    print("ddiv_scalar", 1, &(double){rbl_ddiv_scalar(mode, 1, 3)});
}

static void use_intervals_and_stochastic_rounding(void) {
    double down[N * N], up[N * N], lower[N * N], upper[N * N], random[N * N], norm;
    CALL(rbl_dgemm(h, RBL_DOWN | RBL_ONCE, RBL_OP_N, RBL_OP_N, N, N, N, &one, A, N, A, N, &zero, down, N));
    CALL(rbl_dgemm(h, RBL_UP | RBL_ONCE, RBL_OP_N, RBL_OP_N, N, N, N, &one, A, N, A, N, &zero, up, N));
    CALL(rbl_dgemm_stochastic(h, 1, RBL_OP_N, RBL_OP_N, N, N, N, &one, A, N, A, N, &zero, random, N));
    for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++) {
        CALL(rbl_dgemm_interval(h, method, RBL_OP_N, RBL_OP_N, N, N, N, &one, A, A, N, A, NULL, N, &zero, lower, upper,
                                N));
        for (int i = 0; i < N * N; i++)
            REQUIRE(encloses(lower[i], upper[i], down[i], up[i]));
    }
    for (int i = 0; i < N * N; i++)
        REQUIRE(encloses(random[i] - 3e-14, random[i] + 3e-14, down[i], up[i]));
    CALL(rbl_dnorm_interval(h, RBL_FAST, RBL_NORM_1, 2, 1, nearly_one, NULL, 2, NULL, NULL, &norm));
    REQUIRE(encloses(1, norm, 1, 1 + 0x1p-52));
}

/* The report has grown since 0.1, and nothing may be written past its old end. */
static void use_verification(void) {
    struct {
        rbl_verify_report report;
        int32_t guard[4];
    } r = {{.size = sizeof r.report}, {GUARD, GUARD, GUARD, GUARD}};
    const double symmetric[] = {2, 1, 1, 2}, indefinite[] = {1, 2, 2, 1};
    const double below_third = 0x1.5555555555555p-2, above_third = 0x1.5555555555556p-2;
    double lower[4], upper[4];
    CALL(rbl_dgesv_verified(h, 2, 1, symmetric, NULL, 2, ones, NULL, 2, lower, upper, 2, &r.report));
    REQUIRE(encloses(lower[1], upper[1], below_third, above_third));
    REQUIRE(r.report.verified == 1 && r.report.stages == 1 && r.report.digits > 15 && r.report.entry_digits > 15);
    REQUIRE(r.report.seconds > 0 && !*r.report.reason);
    CALL(rbl_dinverse_verified(h, 2, symmetric, NULL, 2, lower, upper, 2, &r.report));
    REQUIRE(encloses(lower[1], upper[1], -above_third, -below_third));
    CALL(rbl_dsyev_verified(h, RBL_FILL_LOWER, 2, symmetric, NULL, 2, lower, upper, &r.report));
    REQUIRE(encloses(lower[0], upper[0], 1, 1) && encloses(lower[1], upper[1], 3, 3));

    rbl_solver solver;
    CALL(rbl_dsolver_create(h, 2, symmetric, NULL, 2, &solver, &r.report));
    lower[0] = lower[1] = 1;
    CALL(rbl_dsolver_solve(solver, 1, lower, NULL, 2, lower, upper, 2, &r.report)); /* in place */
    REQUIRE(encloses(lower[0], upper[0], below_third, above_third));
    CALL(rbl_solver_destroy(solver));

    CALL(rbl_dposdef_verified(h, RBL_FILL_UPPER, N, A, NULL, N, &r.report));
    REQUIRE(rbl_dposdef_verified(h, RBL_FILL_UPPER, 2, indefinite, NULL, 2, &r.report) == RBL_NOT_VERIFIED);
    REQUIRE(r.report.verified == 0 && *r.report.reason);
    for (int i = 0; i < 4; i++)
        REQUIRE(r.guard[i] == GUARD);
}

static void print_verdict(const rbl_verdict *v) {
    const int64_t counts[] = {v->entries,     v->numbers,           v->below,        v->above,     v->unordered,
                              v->not_bounds,  v->correctly_rounded, v->beyond_limit, v->worst_row, v->worst_col,
                              v->missed_zeros};
    printf("counts:");
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        printf(" %lld", (long long)counts[i]);
    putchar('\n');
    print("errors", 6,
          (double[]){v->min_ulps, v->max_ulps, v->mean_ulps, v->relative_error, v->backward_error, v->condition});
    print("ulps", N, v->ulps);
}

static void note_condition(void *conditions, int64_t row, int64_t col, int part, rbl_exact exact) {
    ((double *)conditions)[row + col + part] = rbl_exact_condition(exact);
}

/* The description and the verdict have grown too. The second verdict starts where the first ended in 0.1, and the
   bytes after the description are no valid field. */
static void use_reference(void) {
    struct {
        rbl_description call;
        char guard[256];
    } d = {.call = {.size = sizeof d.call,
                    .routine = "dgemv",
                    .transa = RBL_OP_T,
                    .m = N,
                    .n = N,
                    .alpha = &tenth,
                    .beta = &zero,
                    .A = A,
                    .lda = N,
                    .x = ones,
                    .incx = 1,
                    .y = ones,
                    .incy = 1}};
    memset(d.guard, GUARD, sizeof d.guard);
    double result[N], ulps[2][N], conditions[N];
    struct {
        rbl_verdict verdicts[2];
        int32_t guard[2];
    } v = {{{.size = sizeof(rbl_verdict), .mode = RBL_UP, .result = result, .ld = N, .ulps = ulps[0]},
            {.size = sizeof(rbl_verdict), .mode = RBL_DOWN, .result = result, .ld = N, .ulps = ulps[1]}},
           {GUARD, GUARD}};
    rbl_reference reference;
    CALL(rbl_reference_create(&reference, &d.call));
    CALL(rbl_reference_round(reference, RBL_UP, result, N));
    CALL(rbl_reference_judge(reference, 2, v.verdicts));
    CALL(rbl_reference_visit(reference, note_condition, conditions));
    CALL(rbl_reference_destroy(reference));
    print("reference", N, result);
    print("conditions", N, conditions);
    print_verdict(&v.verdicts[0]);
    print_verdict(&v.verdicts[1]);
    REQUIRE(v.guard[0] == GUARD && v.guard[1] == GUARD);
}

static void use_rewriter(void) {
    rbl_rewrite rewritten;
    CALL(rbl_rewrite_ptx(&rewritten, RBL_UP,
                         ".version 8.0\n.target sm_80\n"
                         ".entry k() { .reg .f32 a; div.rn.f32 a, a, a; add.f32 a, a, a; sin.approx.f32 a, a; }\n"));
    printf("%sfindings:", rbl_rewrite_text(rewritten));
    for (rbl_ptx_finding finding = RBL_PTX_CHANGED; finding <= RBL_PTX_BARE; finding++)
        printf(" %lld", (long long)rbl_rewrite_count(rewritten, finding));
    putchar('\n');
    CALL(rbl_rewrite_destroy(rewritten));
}

static void use_drop_ins(void) {
    const int n = 2, step = 1;
    for (rbl_round mode = RBL_UP; mode <= RBL_DOWN; mode++) {
        CALL(rbl_dropin_set_rounding(mode));
        REQUIRE(rbl_dropin_get_rounding() == mode);
        print("drop-ins", 2,
              (double[]){ddot_(&n, nearly_one, &step, ones, &step), cblas_ddot(n, nearly_one, 1, ones, 1)});
    }
}

/* This prints nothing, since a build without CUDA lacks the library. The kernel runs only where there is a GPU. */
static void use_nvrtc(void) {
#ifdef WITH_NVRTC
    rbl_program program;
    rbl_rewrite rewritten;
    CALL(rbl_program_compile(h, &program, "__global__ void third(double *x) { *x /= 3; }", "third.cu", NULL));
    CALL(rbl_program_rewrite(h, RBL_UP, program, &rewritten));
    REQUIRE(rbl_rewrite_count(rewritten, RBL_PTX_CHANGED) > 0);
    const char *card;
    if (rbl_get_device_name(h, &card) == RBL_OK) {
        double value = 1;
        void *x;
        rbl_kernel kernel;
        CALL(rbl_malloc(h, &x, sizeof value));
        CALL(rbl_set_vector(h, 1, sizeof value, &value, 1, x, 1));
        CALL(rbl_program_kernel(h, program, "third", &kernel));
        CALL(rbl_launch(h, RBL_UP, kernel, (rbl_dim3){1, 1, 1}, (rbl_dim3){1, 1, 1}, 0, (void *[]){&x}));
        CALL(rbl_get_vector(h, 1, sizeof value, x, 1, &value, 1));
        CALL(rbl_free(h, x));
        REQUIRE(value == 0x1.5555555555556p-2);
    }
    CALL(rbl_program_destroy(program));
#endif
}

int main(void) {
    CALL(rbl_create(&h, RBL_AUTO));
    use_settings();
    for (rbl_round mode = RBL_NEAREST; mode <= RBL_DOWN; mode++)
        use_blas(mode);
    use_blas(RBL_HANDLE_MODE);
    use_blas(RBL_DOWN | RBL_ONCE);
    use_intervals_and_stochastic_rounding();
    use_verification();
    use_reference();
    use_rewriter();
    use_drop_ins();
    use_nvrtc();
    return rbl_destroy(h);
}
