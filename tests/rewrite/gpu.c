/* Tests rewritten kernels on the GPU against the same computation on the CPU, in the same mode. */
#define _GNU_SOURCE /* setenv, popen */
#include "harness.h"
#include "samples.h"
#include "support/numbers.h"
#include "support/random.h"

#include <cuda_runtime_api.h>
#include <fenv.h>
#include <mpfr.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { N = SAMPLE_SIZE };
#define KERNEL "extern \"C\" __global__ void k(int n, const double *in, double *out)"
#define THREAD "int i = blockIdx.x * blockDim.x + threadIdx.x;"

static double in[N], got[N], expected[N];
static uint64_t seed = 4;

TestSuite(gpu, .init = open_gpu, .fini = close_handle);

static void launch(rbl_round mode, rbl_kernel kernel, size_t shared_bytes, double *input, double *output) {
    int n = N;
    OK(rbl_launch(h, mode, kernel, (rbl_dim3){N / SAMPLE_BLOCK, 1, 1}, (rbl_dim3){SAMPLE_BLOCK, 1, 1}, shared_bytes,
                  (void *[]){&n, &input, &output}));
}

static void run(rbl_round mode, rbl_kernel kernel) {
    double *data;
    OK(rbl_malloc(h, (void **)&data, 2 * sizeof in));
    OK(rbl_set_vector(h, N, sizeof *in, in, 1, data, 1));
    launch(mode, kernel, 0, data, data + N);
    OK(rbl_get_vector(h, N, sizeof *got, data + N, 1, got, 1));
    OK(rbl_free(h, data));
}

static void draw(bool binary32, int least, int most) {
    for (int i = 0; i < N; i++)
        in[i] = random_real(&seed, binary32, least, most);
}

static void compare(const char *name, rbl_round mode) {
    int i = 0;
    while (i < N && same_number(got[i], expected[i]))
        i++;
    cr_assert_eq(i, N, "%s, launched %s, entry %d: %a, not %a", name, mode_name(mode), i, got[i % N], expected[i % N]);
}

static void check_sample(const struct sample *sample, rbl_round mode) {
    fesetround(fenv_mode(mode));
    sample->run(N, in, expected);
    fesetround(FE_TONEAREST);
    compare(sample->name, mode);
}

Test(gpu, strict_samples_have_the_cpus_bits) {
    rbl_program program = compile("#include \"samples.cu\"", OPTIONS("--strict", "-Itests/rewrite"));
    draw(false, -4, 0);
    for (const struct sample *sample = samples; sample->name; sample++)
        for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
            run(mode, find_kernel(program, sample->name));
            check_sample(sample, mode);
        }
}

Test(gpu, one_program_has_them_in_all_four_modes) {
    static const char *const names[MODE_COUNT] = {"nearest", "zero", "up", "down"};
    draw(false, -4, 0);
    FILE *input = tmpfile();
    cr_assert(input && fwrite(in, sizeof in, 1, input) == 1 && dup2(fileno(input), STDIN_FILENO) >= 0);
    char command[100];
    snprintf(command, sizeof command, "\"$(dirname \"$(readlink /proc/%d/exe)\")\"/run_sample", (int)getpid());
    for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
        rewind(input);
        setenv("ROUNDBLAS_ROUND", names[mode], 1);
        FILE *output = popen(command, "r");
        for (const struct sample *sample = samples; sample->name; sample++) {
            cr_assert_eq(fread(got, sizeof got, 1, output), 1);
            check_sample(sample, mode);
        }
        cr_expect_eq(pclose(output), 0);
    }
    fclose(input);
}

/* The limits are those of the CUDA Programming Guide: ulps from the correctly rounded result. */
Test(gpu, math_functions_keep_their_accuracy) {
    static const int limits[8] = {1, 1, 2, 2, 2, 1, 2, 4};
    rbl_program program = compile(KERNEL "{" THREAD "double x = fabs(in[i]), y = in[n - 1 - i]; float u = x, v = y;"
                                         "double r[] = {exp(y), log(x), sin(y), pow(x, y),"
                                         "              exp(v), logf(u), sinf(v), powf(u, v)}; out[i] = r[i % 8]; }",
                                  NULL);
    draw(true, -3, 3);
    mpfr_t x, y, exact;
    mpfr_inits2(53, x, y, exact, (mpfr_ptr)NULL);
    for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
        run(mode, find_kernel(program, "k"));
        if (mode == RBL_NEAREST)
            memcpy(expected, got, sizeof got);
        compare("math", mode);
    }
    for (int i = 0; i < N; i++) {
        int bits = i % 8 < 4 ? 53 : 24;
        mpfr_set_prec(exact, bits);
        mpfr_set_d(x, fabs(in[i]), MPFR_RNDN);
        mpfr_set_d(y, in[N - 1 - i], MPFR_RNDN);
        if (i % 4 == 3)
            mpfr_pow(exact, x, y, MPFR_RNDN);
        else
            (i % 4 == 0 ? mpfr_exp : i % 4 == 1 ? mpfr_log : mpfr_sin)(exact, i % 4 == 1 ? x : y, MPFR_RNDN);
        double right = mpfr_get_d(exact, MPFR_RNDN), ulp = ldexp(1, ilogb(right) + 1 - bits);
        cr_assert_leq(fabs(got[i] - right), limits[i % 8] * ulp, "entry %d: %a, not %a", i, got[i], right);
    }
    mpfr_clears(x, y, exact, (mpfr_ptr)NULL);
}

/* The first threads force the generator to return its largest integers. If cuRAND rounded up, these would give uniform
   numbers above 1, and normal ones that are NaN. */
Test(gpu, random_numbers_are_alike_in_all_modes) {
    const char *source = "#include <curand_kernel.h>\n" KERNEL "{" THREAD "curandStatePhilox4_32_10_t s;"
                         "curand_init(1, i, 0, &s); if (i < 256) s.output.x = ~0u - i;"
                         "out[i] = i % 4 == 0 ? curand_uniform(&s) : i % 4 == 1 ? curand_normal(&s) :"
                         "    i % 4 == 2 ? curand_log_normal_double(&s, 0.5, 2) : curand_poisson(&s, 100); }";
    for (int strict = 0; strict < 2; strict++) {
        rbl_program program = compile(source, OPTIONS(CUDA_HEADERS, strict ? "--strict" : NULL));
        for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
            run(mode, find_kernel(program, "k"));
            if (mode == RBL_NEAREST)
                memcpy(expected, got, sizeof got);
            compare("cuRAND", mode);
            for (int i = 0; i < N; i++)
                cr_assert(isfinite(got[i]) && (i % 4 || (got[i] > 0 && got[i] <= 1)), "entry %d: %a", i, got[i]);
        }
    }
}

/* Thread i converts a number w of up to 128 bits. Many have few bits set, so that exact cases and ties occur. */
#define WIDE_INTEGER (((unsigned __int128)(i % 5 ? 0x9e3779b97f4a7c15 * i : 1UL << 63) << 64 | i % 3) >> i % 127)
#define CONVERTED                                                                                                      \
    (i % 4 == 0 ? (double)(__int128)-w : i % 4 == 1 ? (float)(__int128)-w : i % 4 == 2 ? (double)w : (float)w)
#define AS_TEXT(...) #__VA_ARGS__
#define EXPANDED_TEXT(...) AS_TEXT(__VA_ARGS__)

Test(gpu, wide_integers_convert_in_the_mode) {
    const char *source = KERNEL "{" THREAD EXPANDED_TEXT(unsigned __int128 w = WIDE_INTEGER; out[i] = CONVERTED;) "}";
    rbl_program program = compile(source, OPTIONS("--device-int128", "--strict"));
    for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
        run(mode, find_kernel(program, "k"));
        fesetround(fenv_mode(mode));
        for (int i = 0; i < N; i++) {
            volatile unsigned __int128 w = WIDE_INTEGER;
            expected[i] = CONVERTED;
        }
        fesetround(FE_TONEAREST);
        compare("__int128", mode);
    }
}

/* Computes on the CPU the entry of the array `r` that thread i of the kernel below returns. */
static double operate(bool binary32, int i, rbl_round mode) {
    fesetround(fenv_mode(mode));
    volatile double a = in[i], b = in[N - 1 - i], minus_a = -a;
    volatile float u = (float)a, v = (float)b, minus_u = -u;
    volatile double wide[] = {a + b, a - b, minus_a * b, a / b, 1 / a, sqrt(a), fma(a, b, a), b / a};
    volatile float narrow[] = {u + v, u - v, minus_u * v, u / v, 1 / u, sqrtf(u), fmaf(u, v, u), v / u};
    fesetround(FE_TONEAREST);
    double result = binary32 ? narrow[i % 8] : wide[i % 8];
    return i % 8 == 2 ? -result : result;
}

/* All exponents, special values, and exact or nearly exact quotients and roots. */
static void draw_hard_operands(bool binary32, int round) {
    static const double special[] = {0,  -0.0,     INFINITY, -INFINITY, NAN,           1,
                                     -2, 0x1p-126, 0x1p-149, -0x1p-140, 0x1.fffffep127};
    int range = round % 2 ? 20 : binary32 ? 150 : 1080;
    draw(binary32, -range, range);
    for (int i = 0; i < N / 2; i++) {
        double few_bits = (double)random_between(&seed, 1, binary32 ? 4095 : 67108863);
        if (round % 4 == 1) {
            in[N - 1 - i] = few_bits;
            in[i] = few_bits * (i % 8 == 5 ? few_bits : (double)random_between(&seed, -4095, 4095));
            in[i] += (double)random_between(&seed, -1, 1);
        } else if (one_in(&seed, 16)) {
            in[2 * i + round / 2 % 2] = special[random_between(&seed, 0, sizeof special / sizeof *special - 1)];
        }
    }
}

/* Each thread has its own mode, which neither the launch's mode nor fast math may disturb. This also covers the
   quick sequences for directed division and square root. */
Test(gpu, rounded_numbers_round_in_each_threads_mode) {
    const char *source =
        "#include <roundblas/rounded.cuh>\n" KERNEL "{" THREAD "out[i] = rbl::with_rounding(i / 8 % 4, [&](auto mode) {"
        "    typedef rbl::rounded<REAL, mode> R;"
        "    R a(in[i]), b(in[n - 1 - i]);"
        "    R r[] = {a + b, a - b, -(-a * b), a / b, 1 / a, sqrt(a), fma(a, b, a), b / a};"
        "    return rbl::rounded<double, mode>(r[i % 8]).value(); }); }";
    for (int binary32 = 0; binary32 < 2; binary32++) {
        rbl_program program = compile(source, OPTIONS(binary32 ? "-DREAL=float" : "-DREAL=double", "--use_fast_math"));
        for (int round = 0; round < 100; round++) {
            draw_hard_operands(binary32, round);
            run(round / 25, find_kernel(program, "k"));
            for (int i = 0; i < N; i++)
                expected[i] = operate(binary32, i, i / 8 % 4);
            compare(binary32 ? "float" : "double", round / 25);
        }
    }
}

/* Steps that tempt an optimiser: a sign next to a rounding, a neutral operand, and operands that it knows. */
// clang-format off
#define TEMPTING_STEPS(X) \
    X(NEG(a + b)) X(NEG(a - b)) X(NEG(a / b)) X(NEG(FMA(a, b, a))) X(NEG(ROOT(ABS(a)))) X(NEG(K(in[i]))) \
    X(ABS(a * b)) X(ABS(a + b)) X(ABS(K(in[i]))) X(NEG(a) + NEG(b)) X(NEG(a * b) + a) X(K(-2) * NEG(a * b)) \
    X(a - a) X(a - K(0)) X(K(0) - a) X(a + NEG(K(0))) X(FMA(a, b, NEG(K(0)))) X(a / K(3)) X(a / K(-4)) X(K(-1) / a) \
    X(a * K(3) * K(0.5)) X(K(1) + K(0x1p-80)) X(K(-1) - K(0x1p-80)) X(K(1) - K(1)) X(K(0.1) * K(-0.1)) \
    X(K(1) / K(3)) X(ROOT(K(2))) X(FMA(K(0.1), K(0.1), K(1))) X(K(0.1)) X(K(-1e300) * K(1e300)) \
    X(K(1e-300) * K(1e-300)) X(K(16777217)) X(K(-16777219)) X(K(4294967295u)) X(K(-9007199254740993ll)) \
    X(K(18446744073709551615ull)) X(NEG(K(i * 65537 + 1)))
#define AS_SOURCE(step) #step ","
#define AS_VALUE(step) step,
#define K(x) ({ volatile __typeof__(x) given = (x); volatile __typeof__(a) made = (__typeof__(a))given; made; })
#define NEG(x) (-K(x))
#define ABS(x) K(fabs((double)K(x)))
#define ROOT(x) _Generic(a, float: sqrtf, double: sqrt)(x)
#define FMA(x, y, z) _Generic(a, float: fmaf, double: fma)(x, y, z)
#define TAKE_STEP(T) \
    ({ volatile T a = (T)in[i], b = (T)in[N - 1 - i], r[] = {TEMPTING_STEPS(AS_VALUE)}; r[i % (sizeof r / sizeof *r)]; })
// clang-format on

Test(gpu, rounded_numbers_survive_the_optimisers) {
    const char *source = "#include <roundblas/rounded.cuh>\n"
                         "#define NEG(x) (-(x))\n" KERNEL "{" THREAD "typedef rbl::rounded<REAL, MODE> K;"
                         "K a(in[i]), b(in[n - 1 - i]), r[] = {" TEMPTING_STEPS(
                             AS_SOURCE) "};"
                                        "out[i] = r[i % (sizeof r / sizeof *r)].value(); }";
    static const char *const modes[MODE_COUNT] = {"-DMODE=0", "-DMODE=1", "-DMODE=2", "-DMODE=3"};
    for (int binary32 = 0; binary32 < 2; binary32++)
        for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
            rbl_program program = compile(source, OPTIONS(binary32 ? "-DREAL=float" : "-DREAL=double", modes[mode],
                                                          "-DABS=fabs", "-DROOT=sqrt", "-DFMA=fma"));
            draw(false, -8, 8);
            run(RBL_NEAREST, find_kernel(program, "k"));
            fesetround(fenv_mode(mode));
            for (int i = 0; i < N; i++)
                expected[i] = binary32 ? TAKE_STEP(float) : TAKE_STEP(double);
            fesetround(FE_TONEAREST);
            compare(binary32 ? "float" : "double", mode);
        }
}

/* Stream capture sees a launch only if it is on the handle's stream. This is also the first launch in its mode, so the
   kernel is loaded during the capture. */
Test(gpu, launches_on_the_handles_stream_in_its_mode) {
    rbl_program program = compile("__constant__ double divisor; extern __shared__ double row[];" KERNEL "{" THREAD
                                  "row[7000 + threadIdx.x] = 1; out[i] = row[7000 + threadIdx.x] / divisor; }",
                                  NULL);
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    double *output, ten = 10;
    void *divisor;
    size_t bytes, nodes;
    cr_assert(!cudaStreamCreate(&stream));
    OK(rbl_set_stream(h, stream));
    OK(rbl_set_rounding(h, RBL_DOWN));
    OK(rbl_malloc(h, (void **)&output, sizeof got));
    cr_assert(!cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    launch(RBL_HANDLE_MODE, find_kernel(program, "k"), 60000, NULL, output);
    cr_assert(!cudaStreamEndCapture(stream, &graph) && !cudaGraphGetNodes(graph, NULL, &nodes) && nodes == 1);
    OK(rbl_program_variable(h, RBL_DOWN, program, "divisor", &divisor, &bytes));
    cr_expect_eq(bytes, sizeof ten);
    OK(rbl_set_vector(h, 1, sizeof ten, &ten, 1, divisor, 1));
    cr_assert(!cudaGraphInstantiate(&runnable, graph, 0) && !cudaGraphLaunch(runnable, stream));
    OK(rbl_get_vector(h, 1, sizeof *got, output, 1, got, 1));
    cr_expect_eq(got[0], 0x1.9999999999999p-4);

    cr_expect_eq(rbl_program_variable(h, RBL_DOWN, program, "absent", &divisor, NULL), RBL_INVALID_ARGUMENT);
    rbl_dim3 none = {0, 1, 1};
    cr_expect_eq(rbl_launch(h, RBL_UP, find_kernel(program, "k"), none, none, 0, (void *[]){got, got, got}),
                 RBL_INVALID_ARGUMENT);
    OK(rbl_free(h, output));
}

Test(gpu, passes_on_the_assemblers_words) {
    rbl_program program;
    OK(rbl_program_load(h, &program, ".version 7.0\n.target sm_75\n.address_size 64\n.entry k() { add.f64 a, a, a; }"));
    rbl_dim3 one = {1, 1, 1};
    for (int attempt = 0; attempt < 2; attempt++) {
        cr_expect_eq(rbl_launch(h, RBL_UP, find_kernel(program, "k"), one, one, 0, NULL), RBL_COMPILE_ERROR);
        cr_expect(strstr(rbl_last_error(h), "line 4"), "%s", rbl_last_error(h));
    }
    rbl_program_destroy(program);
}
