/* Tests the models of tensor cores against the reference, and against small cases with known results. */
#include "support/handles.h"
#include "support/numbers.h"
#include "tensor_core/cases.h"

#include <fenv.h>
#include <roundblas/reference.h>
#include <stdlib.h>
#include <string.h>

static float *run_reference(const product *p) {
    const float one = 1;
    float *result = copy_of_addend(p);
    rbl_reference exact;
    cr_assert(!rbl_reference_gemm(&exact, RBL_TYPE_S, RBL_OP_N, RBL_OP_N, p->m, p->n, p->k, &one, p->A, p->m, p->B,
                                  p->k, &one, p->C, p->m) &&
                  !rbl_reference_set_threads(exact, 1) && !rbl_reference_tensor_core(exact, &p->model, result, p->m),
              "%s", rbl_reference_last_error());
    rbl_reference_destroy(exact);
    for (int i = 0; i < p->m * p->n; i++)
        if (isnan(result[i]))
            memcpy(&result[i], &(uint32_t){0x7fffffff}, sizeof(float));
    return result;
}

static void compare_with_reference(rbl_backend backend) {
    const rbl_float_format binary32 = rbl_format_named("binary32"), e5m2 = rbl_format_named("e5m2");
    const rbl_tensor_core models[] = {model_of("volta", "binary16", "binary32"),
                                      model_of("volta", "binary16", "binary16"),
                                      model_of("ampere", "tf32", "binary32"),
                                      model_of("ada", "bfloat16", "binary32"),
                                      model_of("hopper", "binary16", "binary16"),
                                      model_of("hopper", "bfloat16", "binary32"),
                                      model_of("blackwell", "tf32", "binary32"),
                                      {e5m2, {14, -126, 127, 0}, 32, 13, -100, RBL_TOWARD_ZERO},
                                      {binary32, binary32, 32, 44, -100000, RBL_NEAREST},
                                      {e5m2, rbl_format_named("bfloat16"), 7, 0, 127, RBL_NEAREST},
                                      {binary32, e5m2, 1, 30, -3, RBL_TOWARD_ZERO}};
    static const int shapes[][3] = {{35, 33, 5}, {17, 5, 16}, {2, 7, 149}};
    rbl_handle h = make_handle(backend);
    for (size_t i = 0; i < sizeof models / sizeof *models; i++)
        for (int trial = 0; trial < 3 * DATA_KINDS; trial++) {
            const int *shape = shapes[trial / DATA_KINDS];
            product p = draw_product(models[i], trial % DATA_KINDS, shape[0], shape[1], shape[2]);
            float *found = run_model(h, &p.model, &p), *due = run_reference(&p);
            cr_expect_eq(count_differences(&p, found, due, data_names[trial % DATA_KINDS]), 0, "model %zu", i);
            free(found);
            free(due);
            free_product(&p);
        }
    rbl_destroy(h);
}

Test(model, the_cpu_matches_the_reference) {
    compare_with_reference(RBL_CPU);
}

Test(model, the_generic_kernel_matches_it_in_any_mode_of_the_caller) {
    setenv("ROUNDBLAS_ISA", "generic", 1);
    fesetround(FE_DOWNWARD);
    compare_with_reference(RBL_CPU);
}

Test(model, the_gpu_matches_the_reference) {
    compare_with_reference(RBL_CUDA);
}

/* Doubles, transposed and with gaps, give what floats give. */
static void compare_layouts(rbl_backend backend) {
    enum { M = 70, N = 45, K = 90, LD = 97 };
    static double A[LD * M], B[LD * K], C[LD * N];
    product p = draw_product(model_of("hopper", "binary16", "binary32"), WIDE, M, N, K);
    for (int i = 0; i < LD * K; i++) {
        const int row = i % LD, col = i / LD;
        B[i] = row < N ? p.B[col + row * K] : 0.1;
        if (col < M)
            A[i] = row < K ? p.A[col + row * M] : 0.1;
        if (col < N)
            C[i] = row < M ? p.C[row + col * M] : 0.1;
    }
    rbl_handle cpu = make_handle(RBL_CPU), h = make_handle(backend);
    ASSERT_OK(cpu, rbl_set_threads(cpu, 1));
    ASSERT_OK(h, rbl_set_threads(h, 3));
    float *due = run_model(cpu, &p.model, &p);
    ASSERT_OK(h, rbl_dgemm_tensor_core(h, &p.model, RBL_OP_T, RBL_OP_C, M, N, K, A, LD, B, LD, C, LD));
    for (int i = 0; i < LD * N; i++)
        cr_assert(same_number(C[i], i % LD < M ? due[i % LD + i / LD * M] : 0.1), "entry %d", i);
    free(due);
    free_product(&p);
    rbl_destroy(cpu);
    rbl_destroy(h);
}

Test(model, any_layout_on_the_cpu) {
    compare_layouts(RBL_CPU);
}

Test(model, any_layout_on_the_gpu) {
    compare_layouts(RBL_CUDA);
}

Test(model, known_results) {
    static const struct {
        const char *card, *input;
        double c, a, b; /* c + four times a b */
        double result;
    } cases[] = {
        {"volta", "binary16", 1, 0x1p-12, 0x1p-12, 1},
        {"volta", "binary16", 1 - 0x1p-24, 0x1p-12, 0x1p-12, 1 + 0x1p-23}, /* a smaller c gives more */
        {"ampere", "binary16", 1, 0x1p-12, 0x1p-12, 1 + 0x1p-22},
        {"ampere", "binary16", 1, 0x1p-12, 0x1p-13, 1},
        {"hopper", "binary16", 1, 0x1p-12, 0x1p-13, 1 + 0x1p-23},
        {"hopper", "binary16", 1, -0x1p-13, 0x1p-13, 1}, /* though the mode is toward zero */
        {"hopper", "bfloat16", 0, 0x1p63, 0x1p63, INFINITY},
        {"hopper", "bfloat16", -0.0, -0x1p-80, 0x1p-80, 0},
        {"hopper", "tf32", 1, INFINITY, 0, NAN},
    };
    rbl_handle h = make_handle(RBL_CPU);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const rbl_tensor_core model = model_of(cases[i].card, cases[i].input, "binary32");
        const double a[] = {cases[i].a, cases[i].a, cases[i].a, cases[i].a},
                     b[] = {cases[i].b, cases[i].b, cases[i].b, cases[i].b};
        double c = cases[i].c;
        ASSERT_OK(h, rbl_dgemm_tensor_core(h, &model, RBL_OP_N, RBL_OP_N, 1, 1, 4, a, 1, b, 4, &c, 1));
        cr_expect(same_number(c, cases[i].result), "case %zu gave %a", i, c);
    }
    rbl_destroy(h);
}

static void expect_refusal(rbl_handle h, const rbl_tensor_core *model, double a, double c, const char *cause) {
    const double A[] = {1, 1, 1, a}, B[] = {1, 1};
    double C[] = {1, c};
    cr_expect_eq(rbl_dgemm_tensor_core(h, model, RBL_OP_N, RBL_OP_N, 2, 1, 2, A, 2, B, 2, C, 2), RBL_INVALID_ARGUMENT);
    cr_expect(strstr(rbl_last_error(h), cause), "%s", rbl_last_error(h));
    cr_expect(C[0] == 1 && C[1] == c);
}

static void refuse_bad_input(rbl_backend backend) {
    rbl_handle h = make_handle(backend);
    const rbl_tensor_core good = model_of("hopper", "tf32", "binary32");
    expect_refusal(h, &good, 1 + 0x1p-11, 1, "A[1, 1]");
    expect_refusal(h, &good, 1, 1 + 0x1p-24, "C[1, 0]");
    expect_refusal(h, NULL, 1, 1, "model is null");
    rbl_tensor_core bad[] = {good, good, good, good, good, good, good};
    bad[0].block = 0;
    bad[1].block = 33;
    bad[2].alignment_bits = 45;
    bad[3].floor = 128;
    bad[4].mode = RBL_UP;
    bad[5].input = rbl_format_named("binary64");
    bad[6].accumulator = rbl_format_named("e4m3");
    static const char *const causes[] = {"block", "block", "alignment_bits", "floor", "mode", "input", "accumulator"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        expect_refusal(h, &bad[i], 1, 1, causes[i]);
    rbl_destroy(h);
}

Test(model, bad_input_is_refused_on_the_cpu) {
    refuse_bad_input(RBL_CPU);
}

Test(model, bad_input_is_refused_on_the_gpu) {
    refuse_bad_input(RBL_CUDA);
}

Test(model, a_card_has_only_its_own_formats) {
    const rbl_float_format half = rbl_format_named("binary16"), brain = rbl_format_named("bfloat16"),
                           single = rbl_format_named("binary32");
    rbl_tensor_core model;
    cr_expect_eq(rbl_tensor_core_of("volta", &brain, &single, &model), RBL_NOT_SUPPORTED);
    cr_expect_eq(rbl_tensor_core_of("hopper", &single, &single, &model), RBL_NOT_SUPPORTED);
    cr_expect_eq(rbl_tensor_core_of("hopper", &brain, &half, &model), RBL_NOT_SUPPORTED);
    cr_expect_eq(rbl_tensor_core_of("hopper", &half, NULL, &model), RBL_INVALID_ARGUMENT);
    cr_expect_eq(rbl_tensor_core_of("pascal", &half, &single, &model), RBL_INVALID_ARGUMENT);
    cr_expect(strstr(rbl_last_error(NULL), "not 'pascal'"));
}
