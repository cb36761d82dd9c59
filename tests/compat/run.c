/* Tests roundblas run from a shell: its settings, its summary, and how it passes on arguments and signals. */
#include "cli/shell.h"

#include <string.h>

TestSuite(run, .fini = remove_scratch);

Test(run, rounds_the_calls_of_grandchildren_and_lists_them) {
    const outcome *run =
        shell("roundblas run --round up --summary -- sh -c '$TESTS/mock_client more; $TESTS/mock_client more'");
    cr_expect_eq(run->status, 0);
    expect_text(run->out, "dot 9.0000000000000018 passed 123");
    expect_text(run->err, "ddot                         cuBLAS                2  up");
    expect_text(run->err, "cublasDsyrkx                 cuBLAS                2  nearest: passed through");
}

Test(run, limits_the_mode_to_some_routines) {
    expect_text(shell("roundblas run --round up --only gemm,dot $TESTS/mock_client")->out, "9.0000000000000018");
    const outcome *run = shell("roundblas run --round up --only gemm,sdot $TESTS/mock_client");
    expect_text(run->out, "dot 9 ");
    expect_text(run->err, "no routine in --only was called");
}

Test(run, rounds_the_calls_of_another_librarys_constructor) {
    const outcome *run = shell("CALL_EARLY=1 roundblas run --round up --summary $TESTS/mock_client");
    expect_text(run->out, "early dot 9.0000000000000018, cabs1 1.0000000000000002\n");
    expect_text(run->err, "ddot                         BLAS                  1  up");
}

Test(run, leaves_cabs1_outside_only) {
    expect_text(shell("CALL_EARLY=1 roundblas run --round up --only dot $TESTS/mock_client")->out, "cabs1 1\n");
}

Test(run, tells_of_a_child_with_another_mode) {
    const outcome *run = shell("roundblas run --round up --summary env -u ROUNDBLAS_ROUND $TESTS/mock_client");
    expect_text(run->err, "ddot                         cuBLAS                1  as the program set it");
    expect_text(shell("roundblas run --compare env ROUNDBLAS_ROUND=up $TESTS/mock_client </dev/null")->err,
                "chose another mode");
    cr_expect_null(strstr(shell("roundblas run --compare --once $TESTS/mock_client </dev/null")->err, "another mode"));
}

Test(run, passes_on_an_alarm_and_uncommon_signals) {
    expect_text(shell("perl -e 'alarm 1; exec @ARGV' roundblas run sleep 5; echo $?")->out, "142");
    const outcome *run =
        shell("mkfifo ready\n"
              "roundblas run -- sh -c 'trap \"exit 9\" XCPU; echo >ready; while :; do sleep 0.1; done' &\n"
              "cat ready; kill -s XCPU $!; wait $!");
    cr_expect_eq(run->status, 9);
}

Test(run, passes_on_arguments_signals_and_the_status) {
    const outcome *run = shell("roundblas run printf '%%s|' 'a b' --once '' -- '$x'");
    cr_expect_str_eq(run->out, "a b|--once||--|$x|");
    expect_text(run->err, "no call reached roundblas");
    cr_expect_eq(shell("roundblas run -- sh -c 'exit 7'")->status, 7);
    cr_expect_eq(shell("roundblas run -- ./absent")->status, 127);
    expect_text(shell("roundblas run -- sh -c 'kill $$'; echo $?")->out, "143");
    run = shell(
        "mkfifo ready; roundblas run -- sh -c 'trap \"exit 9\" TERM; echo >ready; while :; do sleep 0.1; done' &\n"
        "cat ready; kill $!; wait $!");
    cr_expect_eq(run->status, 9);
}

Test(run, refuses_bad_settings_before_the_program_starts) {
    static const char *const cases[][2] = {{"roundblas run --round upp", "not 'upp'"},
                                           {"ROUNDBLAS_ROUND=upp roundblas run", "ROUNDBLAS_ROUND must be"},
                                           {"ROUNDBLAS_ONCE=yes roundblas run", "ROUNDBLAS_ONCE must be"},
                                           {"roundblas run --only gemm,dott", "'dott'"},
                                           {"roundblas run --lapack .", "./liblapack.so.3"},
                                           {"roundblas run --compare --round up", "takes no --round"},
                                           {"roundblas run --locate --round up", "takes no --round"},
                                           {"roundblas run --samples 1", "--samples must be an integer from 2"},
                                           {"roundblas run --digits 0", "--digits must be"},
                                           {"roundblas run --samples 3 --once", "takes no --once"},
                                           {"roundblas run --round up --seed 1", "--seed is for stochastic"},
                                           {"roundblas run --round stochastic --seed -1", "--seed must be"},
                                           {"roundblas run --timeout 5", "--timeout is for"},
                                           {"roundblas run --type half", "not 'half'"},
                                           {"ROUNDBLAS_TYPE=half roundblas run", "ROUNDBLAS_TYPE must be"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const outcome *run = shell("%s -- echo started", cases[i][0]);
        cr_expect(run->status == 2 && !*run->out, "%s", cases[i][0]);
        expect_text(run->err, cases[i][1]);
    }
}
