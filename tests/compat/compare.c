/* Tests roundblas run --compare. The shell scripts stand in for programs whose output depends on the mode. */
#include "cli/shell.h"

#include <string.h>

TestSuite(compare, .fini = remove_scratch);

/* Digits are reported only if some call took the mode, so mock_client makes one such call first. */
static const outcome *compare(const char *script) {
    return shell("roundblas run --compare -- sh -c '$TESTS/mock_client >/dev/null\n%s' </dev/null", script);
}

Test(compare, gives_each_mode_the_same_input) {
    const outcome *run = shell("echo 'x1 info 2.50 7' | roundblas run --compare -- sh -c 'cat; $TESTS/mock_client\n"
                               "case $ROUNDBLAS_ROUND in up) echo 1.2399D+03 1 2;; *) echo 1.2345D+03 1 2;; esac'");
    expect_text(run->out, "x1 info 2.50[3/3] 7\ndot 9[15/17] \n1.2345D+03[2/5] 1 2\n");
    expect_text(run->out, "2 of 3 numbers differ between the modes; the fewest digits that agree are 2, on line 3");
}

Test(compare, marks_words_that_differ) {
    const outcome *run = compare("case $ROUNDBLAS_ROUND in up) echo diverged 3; echo 4 no; echo \"x =  5\";;\n"
                                 "*) echo converged 3; echo 4 yes; echo x = 5;; esac");
    expect_text(run->out, "converged 3 [the words differ]\n4 yes [the words differ]\nx = 5\n");
    expect_text(run->out, "lines whose words differ: 2");
}

Test(compare, aligns_runs_that_take_more_iterations) {
    const outcome *run = compare("case $ROUNDBLAS_ROUND in nearest|up) n=1 s=10.000000000000004;;\n"
                                 "*) n=2 s=9.9999999999999947;; esac; seq -f \"iter %g\" 0 $n; echo answer $s");
    expect_text(run->out, "iter 0\niter 1\niter 2 [printed in mode zero, but not in nearest]\n"
                          "answer 10.000000000000004[15/17]\n");
}

Test(compare, pairs_inner_iterations_within_their_own_step) {
    const outcome *run = compare("case $ROUNDBLAS_ROUND in up) a=5 b=1;; *) a=1 b=5;; esac\n"
                                 "echo step 1; seq -f \"iter %g r 1.5\" $a; echo step 2; seq -f \"iter %g r 7.5\" $b\n"
                                 "echo done in $b with 2.25");
    expect_text(run->out, "step 2\niter 1 r 7.5[2/2]\niter 2 r 7.5 [not printed in every mode]\n");
    expect_text(run->out, "done in 5[0/1] with 2.25[3/3]\n");
}

Test(compare, does_not_take_a_time_for_rounding) {
    const outcome *run = compare("echo clock $(date +%s.%N) x 1.25\n"
                                 "case $ROUNDBLAS_ROUND in up) t=0.02 y=0.126;; *) t=0.01 y=0.125;; esac\n"
                                 "echo solved in $t s; echo Time: $t y $y");
    expect_text(run->out, "[varies] x 1.25[3/3]\nsolved in 0.01[varies] s\nTime: 0.01[varies] y 0.125[2/3]\n");
    expect_text(run->out, "1 of 2 numbers differ between the modes; the fewest digits that agree are 2, on line 3");
}

Test(compare, leaves_in_the_files_what_the_screen_shows) {
    const outcome *run = shell("roundblas run --compare -- sh -c 'echo $ROUNDBLAS_ROUND pid $$ | tee saved' >screen\n"
                               "sed -n '1s/\\[.*//p' screen | cmp - saved && cat saved");
    cr_expect_eq(run->status, 0);
    expect_text(run->out, "nearest pid ");
}

Test(compare, counts_no_digits_unless_every_call_took_the_mode) {
    static const char *const cases[][2] = {{"sh -c 'echo 2.50; $TESTS/mock_client more'", "some calls escaped"},
                                           {"sh -c 'echo 2.50; ROUNDBLAS_ROUND=up $TESTS/mock_client'", "escaped"},
                                           {"--only gemm sh -c 'echo 2.50; $TESTS/mock_client'", "no call took"},
                                           {"echo 2.50", "no call took"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const outcome *run = shell("roundblas run --compare %s", cases[i][0]);
        expect_text(run->out, "2.50[?/3]\n");
        expect_text(run->out, cases[i][1]);
        cr_expect_null(strstr(run->out, "agree"));
    }
}
