/* Tests the parts of <roundblas/program.h> that need no GPU. */
#include "harness.h"

#include <string.h>

TestSuite(program, .init = open_cpu, .fini = close_handle);

static rbl_rewrite variant(rbl_program program, rbl_round mode) {
    rbl_rewrite result;
    OK(rbl_program_rewrite(h, mode, program, &result));
    return result;
}

Test(program, changes_only_the_programs_own_arithmetic) {
    const char *source = "struct file { __device__ int log(int x) { return x; } };\n"
                         "__global__ void k(double *x, float *y) {\n"
                         "    x[0] = exp(x[1]) * pow(x[2], x[3]); x[file().log(4)] = __dadd_rn(x[5], x[6]);\n"
                         "    y[0] = __fmul_rn(log(y[1]), sinf(y[2]));\n"
                         "}";
    const char *const *const option_lists[] = {NULL, OPTIONS("--strict"), OPTIONS("--fmad=false", "-arch=sm_90"),
                                               OPTIONS("-G", "--strict")};
    for (int i = 0; i < 4; i++) {
        rbl_rewrite up = variant(compile(source, option_lists[i]), RBL_UP);
        cr_expect_eq(rbl_rewrite_count(up, RBL_PTX_CHANGED), 1, "%s", rbl_rewrite_report(up));
        cr_expect_eq(rbl_rewrite_count(up, RBL_PTX_EXPLICIT), 2);
        cr_expect_gt(rbl_rewrite_count(up, RBL_PTX_LIBRARY), 100);
        cr_expect_null(strstr(rbl_rewrite_report(up), "warning"), "%s", rbl_rewrite_report(up));
        cr_expect(strstr(rbl_rewrite_text(up), "mul.rp.f64") && strstr(rbl_rewrite_text(up), "mul.rn.f32"));
    }
}

/* NVRTC has its own overloads, which the check of CUDA's headers in nvcc.sh does not see. */
Test(program, keeps_every_overload_of_the_math_library) {
    const char *source =
        "template <class T> __global__ void k(T *o, T x, int n, long l, int *p) { T r[] = {"
        "exp(x), exp2(x), exp10(x), expm1(x), log(x), log2(x), log10(x), log1p(x), logb(x), sin(x), cos(x), tan(x),"
        "sinpi(x), cospi(x), asin(x), acos(x), atan(x), sinh(x), cosh(x), tanh(x), asinh(x), acosh(x), atanh(x),"
        "rsqrt(x), cbrt(x), rcbrt(x), lgamma(x), tgamma(x), erf(x), erfc(x), erfcx(x), erfinv(x), erfcinv(x),"
        "normcdf(x), normcdfinv(x), j0(x), j1(x), y0(x), y1(x), jn(n, x), yn(n, x), cyl_bessel_i0(x),"
        "cyl_bessel_i1(x), pow(x, *o), pow(x, n), atan2(x, *o), hypot(x, *o), fmod(x, *o), remainder(x, *o),"
        "nextafter(x, *o), remquo(x, *o, p), ldexp(x, n), scalbn(x, n), scalbln(x, l), frexp(x, p), modf(x, o)};"
        "*o = r[ilogb(x)]; sincos(x, o + 1, o + 2); sincospi(x, o + 3, o + 4); }";
    rbl_rewrite up = variant(compile(source, OPTIONS("--kernel=k<float>", "--kernel=k<double>")), RBL_UP);
    cr_expect_eq(rbl_rewrite_count(up, RBL_PTX_CHANGED), 0);
    cr_expect_null(strstr(rbl_rewrite_report(up), "warning"), "%s", rbl_rewrite_report(up));
}

Test(program, cudas_libraries_keep_their_rounding) {
    const char *source = "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n#include <curand_kernel.h>\n"
                         "__global__ void k(curandState *s, curandStateMRG32k3a *m, float *x, __half *h, int n) {\n"
                         "    curand_init(1, 2, n, m); h[0] = hlog(h[1]) / hsin(h[2]); x[1] = curand_normal(s);\n"
                         "    x[2] = curand_normal(m); h[3] = (float)hexp(__nv_bfloat16(x[3]));\n"
                         "    float u = curand_uniform(s), root = x[0];\n"
                         "    _Pragma(\"unroll 1\") for (int i = 0; i < n; i++) x[i] = fmaxf(u, sqrtf(root)); }";
    const char *const *const option_lists[] = {OPTIONS(CUDA_HEADERS), OPTIONS(CUDA_HEADERS, "--strict"),
                                               OPTIONS(CUDA_HEADERS, "-G", "-arch=sm_100")};
    for (int i = 0; i < 3; i++) {
        rbl_rewrite up = variant(compile(source, option_lists[i]), RBL_UP);
        cr_expect_eq(rbl_rewrite_count(up, RBL_PTX_CHANGED), 1, "%s", rbl_rewrite_report(up));
        cr_expect(strstr(rbl_rewrite_text(up), "sqrt.rp.f32") && strstr(rbl_rewrite_text(up), "sqrt.rn.f32"));
        cr_expect_gt(rbl_rewrite_count(up, RBL_PTX_LOW_PRECISION), 0);
    }
}

/* Rounding the magnitude, as CUDA's own conversion does, would show as a conversion of an unsigned number. */
Test(program, converts_128_bit_integers_with_their_sign) {
    const char *source = "__global__ void k(__int128 n, double *x, float *y) { *x = n; *y = n; }";
    const char *ptx = rbl_rewrite_text(variant(compile(source, OPTIONS("--device-int128")), RBL_UP));
    cr_expect(strstr(ptx, "cvt.rp.f64.s64") && strstr(ptx, "cvt.rp.f32.s64"));
    cr_expect(!strstr(ptx, "cvt.rp.f64.u64") && !strstr(ptx, "cvt.rp.f32.u32"));
}

Test(program, binary128_keeps_its_rounding_or_is_refused) {
    const char *source = "__global__ void k(__float128 *q, double *x) { *x = *q * *x; }";
    rbl_rewrite up = variant(compile(source, OPTIONS("--device-float128", "-arch=sm_100", "--strict")), RBL_UP);
    cr_expect_eq(rbl_rewrite_count(up, RBL_PTX_CHANGED), 0);
    cr_expect(strstr(rbl_rewrite_report(up), "__float128"));
    rbl_program optimised = compile(source, OPTIONS("--device-float128", "-arch=sm_100"));
    cr_expect_eq(rbl_program_rewrite(h, RBL_UP, optimised, &up), RBL_NOT_SUPPORTED);
    cr_expect(strstr(rbl_last_error(h), "--strict"));
}

Test(program, strict_keeps_signs) {
    const char *source = "__global__ void k(double *x) { x[0] = -(-x[1] * x[2]); }";
    cr_expect_null(strstr(rbl_rewrite_text(variant(compile(source, NULL), RBL_UP)), "neg.f64"));
    cr_expect(strstr(rbl_rewrite_text(variant(compile(source, OPTIONS("--strict")), RBL_UP)), "neg.f64"));
}

Test(program, keeps_each_variant_and_follows_the_handle) {
    rbl_program program = compile("__global__ void k(float *x) { x[0] += x[1]; }", NULL);
    rbl_rewrite down = variant(program, RBL_DOWN), result;
    OK(rbl_set_rounding(h, RBL_DOWN));
    cr_expect_eq(variant(program, RBL_HANDLE_MODE), down);
    cr_expect(strstr(rbl_rewrite_text(down), "add.rm.f32"));
    cr_expect_eq(rbl_program_rewrite(h, RBL_UP | RBL_ONCE, program, &result), RBL_NOT_SUPPORTED);
    cr_expect_eq(rbl_program_rewrite(h, 5, program, &result), RBL_INVALID_ARGUMENT);
    rbl_dim3 one = {1, 1, 1};
    cr_expect_eq(rbl_launch(h, RBL_UP, find_kernel(program, "k"), one, one, 0, NULL), RBL_NO_DEVICE);
    cr_expect_eq(rbl_launch(h, RBL_UP, NULL, one, one, 0, NULL), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(h), "kernel is null");
}

Test(program, finds_kernels_by_any_name) {
    rbl_program program = compile("extern \"C\" __global__ void plain() {}\n"
                                  "namespace physics { __global__ void step(void (*)(int)) {} }\n"
                                  "template <class T, int N> __global__ void scale(T *) {}\n"
                                  "__global__ void twin(int) {} __global__ void twin(float) {}",
                                  OPTIONS("--kernel=scale<float,2+2>"));
    cr_expect_neq(find_kernel(program, "plain"), find_kernel(program, "physics::step"));
    cr_expect_eq(find_kernel(program, "scale<float,2+2>"), find_kernel(program, "scale<float, 4>"));
    cr_expect_neq(find_kernel(program, "_Z4twini"), find_kernel(program, "_Z4twinf"));
    rbl_kernel kernel;
    cr_expect_eq(rbl_program_kernel(h, program, "twin", &kernel), RBL_INVALID_ARGUMENT);
    cr_expect(strstr(rbl_last_error(h), "fits both"));
    cr_expect_eq(rbl_program_kernel(h, program, "step", &kernel), RBL_INVALID_ARGUMENT);
}

Test(program, passes_on_the_compilers_words) {
    cr_expect(strstr(rbl_program_log(compile("__global__ void k() { int idle; }", NULL)), "test.cu(1): warning"));
    rbl_program program;
    const char *source = "__global__ void k() {\n a1 = 0;\n a2 = 0;\n a3 = 0;\n a4 = 0;\n a5 = 0;\n a6 = 0;\n"
                         " a7 = 0;\n a8 = 0;\n a9 = 0;\n last = 0; }";
    cr_expect_eq(rbl_program_compile(h, &program, source, "my %s.cu", NULL), RBL_COMPILE_ERROR);
    cr_expect_null(program);
    cr_expect(strstr(rbl_last_error(h), "my %s.cu(2): error: identifier \"a1\" is undefined"), "%s", rbl_last_error(h));
    cr_expect(strstr(rbl_program_log(NULL), "identifier \"last\" is undefined"));
    cr_expect_eq(rbl_program_compile(h, &program, "", NULL, OPTIONS("--novel")), RBL_COMPILE_ERROR);
    cr_expect(strstr(rbl_last_error(h), "--novel"));
    cr_expect_eq(rbl_program_compile(h, &program, "", NULL, OPTIONS("-dlto")), RBL_NOT_SUPPORTED);
    cr_expect_eq(rbl_program_load(h, &program, ".version 8.0\n.target sm_90\nfrob;"), RBL_COMPILE_ERROR);
    cr_expect(strstr(rbl_last_error(h), "PTX line 3"));
}

Test(program, with_rounding_builds_all_four_modes) {
    const char *source =
        "#include <roundblas/rounded.cuh>\n"
        "__global__ void k(double *x, int mode) {"
        "    rbl::with_rounding(mode, [&](auto m) { *x = double(rbl::rounded<double, m>(*x) * 3); }); }";
    const char *ptx = rbl_rewrite_text(variant(compile(source, NULL), RBL_UP));
    cr_expect(strstr(ptx, "mul.rn.f64") && strstr(ptx, "mul.rz.f64") && strstr(ptx, "mul.rp.f64") &&
              strstr(ptx, "mul.rm.f64") && strstr(ptx, "trap"));
}

Test(program, rounded_numbers_do_not_mix_or_narrow_unasked) {
    static const char *const bodies[] = {
#define BODY(statement)                                                                                                \
    "#include <roundblas/rounded.cuh>\n"                                                                               \
    "__global__ void k(rbl::rounded<float, RBL_UP> *up, rbl::rounded<float, RBL_DOWN> down) {" statement "}"
        BODY("*up = *up * 2 + 0.5f - rbl::rounded<float, RBL_UP>(down) / rbl::rounded<float, RBL_UP>(0.1);"),
        BODY("*up = *up * down;"), BODY("*up = *up * 0.1;"), BODY("*up = down;")};
    rbl_rewrite result = variant(compile(bodies[0], OPTIONS("--use_fast_math")), RBL_DOWN);
    cr_expect_eq(rbl_rewrite_count(result, RBL_PTX_CHANGED) + rbl_rewrite_count(result, RBL_PTX_FLUSH_TO_ZERO), 0);
    cr_expect_eq(rbl_rewrite_count(result, RBL_PTX_EXPLICIT), 6, "%s", rbl_rewrite_text(result));
    for (int i = 1; i < 4; i++) {
        rbl_program program;
        cr_expect_eq(rbl_program_compile(h, &program, bodies[i], NULL, NULL), RBL_COMPILE_ERROR, "%s", bodies[i]);
    }
}
