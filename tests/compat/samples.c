/* Tests roundblas run with --samples, --digits and --json. */
#include "cli/shell.h"
#include "support/random.h"

#include <math.h>
#include <roundblas/reference.h>
#include <string.h>

TestSuite(samples, .fini = remove_scratch);

enum { N = 256 };
typedef enum { POSITIVE, SIGNED, CONSTANT } kind;

static int compare_numbers(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values) {
    qsort(values, N, sizeof *values, compare_numbers);
    return values[N / 2];
}

static void expect_true_digits(bool is_wide, const char *routine, kind data) {
    static double wide[N * N + N], results[N], ulps[N], estimated[N], truth[N];
    static float narrow[N * N + N], narrow_results[N];
    uint64_t state = 1;
    for (int i = 0; i < N * N + N; i++) {
        const int mirror = i < N * N ? i % N * N + i / N : i;
        const double drawn = random_real(&state, !is_wide, -2, 0);
        wide[i] = mirror < i ? wide[mirror] : data == CONSTANT ? 0.1 : data == SIGNED ? drawn : fabs(drawn);
        narrow[i] = (float)wide[i];
    }
    save_bytes("operands", is_wide ? (void *)wide : narrow, is_wide ? sizeof wide : sizeof narrow);
    shell("cc -DN=%d -DREAL=%s -D%s $REPOSITORY/tests/compat/programs/product.c -lopenblas", N,
          is_wide ? "double" : "float", routine);
    json_t *numbers = at(shell_json("roundblas run --samples 10 --seed 1 --json ./a.out <operands"), "numbers");
    cr_assert_eq(json_array_size(numbers), N);
    for (int i = 0; i < N; i++) {
        results[i] = strtod(json_string_value(at(json_array_get(numbers, i), "text")), NULL);
        narrow_results[i] = (float)results[i];
        estimated[i] = (double)json_integer_value(at(json_array_get(numbers, i), "digits"));
    }

    const double one = 1, zero = 0;
    rbl_reference exact;
    rbl_verdict verdict = {
        .size = sizeof verdict, .result = is_wide ? (void *)results : narrow_results, .ld = N, .ulps = ulps};
    cr_assert(!(is_wide ? rbl_reference_gemm(&exact, RBL_TYPE_D, RBL_OP_N, RBL_OP_N, N, 1, N, &one, wide, N,
                                             wide + N * N, N, &zero, NULL, N)
                        : rbl_reference_gemm(&exact, RBL_TYPE_S, RBL_OP_N, RBL_OP_N, N, 1, N, &(float){1}, narrow, N,
                                             narrow + N * N, N, &zero, NULL, N)));
    cr_assert(!rbl_reference_judge(exact, 1, &verdict));
    rbl_reference_destroy(exact);
    for (int i = 0; i < N; i++) {
        truth[i] = -log10(fabs(ldexp(ulps[i], ilogb(results[i]) - (is_wide ? 52 : 23)) / results[i]));
        cr_expect_leq(estimated[i], truth[i] + 1, "%s, kind %d: %g digits of %g", routine, data, estimated[i],
                      truth[i]);
    }
    /* One entry can be right by luck, which no estimate could know. */
    const double typical = median(truth), estimate = median(estimated);
    cr_expect_leq(fabs(estimate - typical), 1, "%s, kind %d: %g digits of %g", routine, data, estimate, typical);
}

Test(samples, estimate_the_true_error_within_a_digit) {
    for (kind data = POSITIVE; data <= CONSTANT; data++) {
        expect_true_digits(false, "GEMM=cblas_sgemm", data);
        expect_true_digits(true, "GEMM=cblas_dgemm", data);
    }
}

Test(samples, estimate_it_for_a_perturbed_routine_too) {
    expect_true_digits(false, "SYMM=cblas_ssymm", POSITIVE);
    expect_true_digits(true, "SYMM=cblas_dsymm", SIGNED);
}

/* The script stands in for a program, and $n counts the samples from 1. Digits are reported only if some call took the
   mode, so mock_client makes one such call first. */
static const outcome *sample(const char *options, const char *script) {
    return shell("rm -f count; roundblas run %s -- sh -c '$TESTS/mock_client >/dev/null; n=0\n"
                 "if [ $ROUNDBLAS_ROUND = stochastic ]; then echo >>count; n=$(wc -l <count); fi\n%s'",
                 options, script);
}

/* The deviations are 1e-6 times -2 to 2. With SciPy's quantiles, sqrt(10 / chi2(0.025, 4)) normal(0.975) = 8.90506. */
Test(samples, follow_the_published_estimator) {
    const outcome *run = sample("--samples 5 --json", "echo 1.00000$((n ? n : 3))000");
    expect_text(run->out, "\"relative_error\": 8.9050");
    expect_text(run->out, "\"digits\": 5,");
    expect_text(sample("--samples 5", "echo $((n ? 100100 : 100000)).0")->out, "100000.0[3/7]\n");
    expect_text(sample("--samples 3", "[ $n = 2 ] && echo nan || echo 1.25")->out, "1.25[0/3]\n");
}

Test(samples, digits_set_the_status) {
    static const struct {
        const char *options, *script, *message;
        int status;
    } cases[] = {
        {"--digits 7 --samples 4", "echo 1.0000000${n}00; echo took $$ s", "", 0},
        {"--digits 8 --samples 4", "echo 1.0000000${n}00", "not met: line 1 of the output keeps only 7 digits", 1},
        {"--digits 8", "echo 1.25", "only 3 were checked", 0},
        {"--digits 3", "echo done", "prints no numbers", 1},
        {"--digits 3", "echo $$.5", "the same in two runs to nearest", 1},
        {"--digits 3", "echo 1.25; $TESTS/mock_client more", "some calls escaped", 1},
        {"--digits 3", "echo 1.25; [ $n != 2 ] || echo more", "changes its form at line 2", 1},
        {"--digits 3", "echo 1.25; [ $n != 2 ] || kill -SEGV $$",
         "in 1 of 10 samples, the program ended with signal 11", 1},
        {"--digits 3", "echo 1.25; exit 5", "ended with status 5", 5},
        {"--samples 3", "echo 1.25; [ $n = 0 ] || { echo no >&2; exit 4; }", "ended with status 4: no", 4},
        {"--compare --digits 3", "[ $ROUNDBLAS_ROUND = up ] && echo 1.2500 || echo 1.2345", "keeps only 1 digit\n", 1},
        {"--compare --digits 3", "[ $ROUNDBLAS_ROUND = up ] && echo 9.2500 || echo 1.2345", "keeps no digits", 1},
        {"--compare --digits 1", "[ $ROUNDBLAS_ROUND = up ] && echo 1.2500 || echo 1.2345", "", 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const outcome *run = sample(cases[i].options, cases[i].script);
        cr_expect_eq(run->status, cases[i].status, "%s: status %d", cases[i].script, run->status);
        expect_text(run->err, cases[i].message);
    }
    cr_expect_eq(shell("roundblas run --digits 3 echo 1.25")->status, 1);
}

Test(samples, name_the_seed_of_one_that_fails) {
    const outcome *run = sample("--samples 3", "[ $n != 2 ] || { echo $ROUNDBLAS_SEED >seed; exit 3; }");
    const char *option = strstr(run->err, "--seed ");
    cr_assert(option, "%s", run->err);
    cr_expect_eq(strtoll(option + strlen("--seed "), NULL, 10), strtoll(load_text(scratch_path("seed")), NULL, 10));
}

Test(samples, each_get_the_input_and_leave_the_files_to_nearest) {
    const outcome *run = shell("echo 2.50 | roundblas run --samples 3 sh -c 'cat; $TESTS/mock_client >/dev/null\n"
                               "echo $ROUNDBLAS_ROUND >>modes; echo warned >&2'; cat modes");
    expect_text(run->out, "2.50[3/3]\n");
    expect_text(run->out, "nearest\nstochastic\nstochastic\nstochastic\nnearest\n");
    cr_expect_str_eq(run->err, "warned\n");
}

Test(samples, json_holds_the_output_and_keeps_arguments_as_text) {
    json_t *document = shell_json("roundblas run --json --round up sh -c '$TESTS/mock_client' '$(x) \"%s'");
    cr_expect_str_eq(json_string_value(at(document, "command.3")), "$(x) \"%s");
    cr_expect_str_eq(json_string_value(at(document, "output.0")), "dot 9.0000000000000018 ");
    cr_expect_str_eq(json_string_value(at(document, "routines.0.through")), "cuBLAS");
    cr_expect_eq(json_integer_value(at(document, "sites.0.calls.0.sizes.n.1")), 2);
}
