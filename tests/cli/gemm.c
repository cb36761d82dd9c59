/* Tests roundblas gemm. */
#include "cli/shell.h"
#include "support/public_matrices.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BANNER "%%MatrixMarket matrix coordinate "

TestSuite(gemm, .fini = remove_scratch);

static const char *const modes[] = {"nearest", "zero", "up", "down"};

Test(gemm, each_mode_reaches_each_format) {
    static const char *const outputs[] = {"c.mtx", "c.npy", "c.csv"};
    const double right[4][2] = {{1, -1}, {1, -1}, {0x1.0000000000001p+0, -1}, {1, -0x1.0000000000001p+0}};
    save_text("a.csv", "1,0x1p-60\n-1,-0x1p-60\n");
    for (int i = 0; i < 12; i++) {
        const outcome *run = shell("roundblas gemm a.csv ones:2x1 --round %s -o %s", modes[i % 4], outputs[i / 4]);
        cr_expect(run->status == 0 && !*run->err, "%s", run->err);
        expect_matrix(scratch_path(outputs[i / 4]), (io_options){0}, RBL_TYPE_D, 2, 1, right[i % 4]);
    }
}

Test(gemm, once_survives_cancellation) {
    save_text("a.csv", "0x1p999,1,0x1p-60,-0x1p999\n");
    for (int mode = 0; mode < 4; mode++) {
        const outcome *run = shell("roundblas gemm a.csv ones:4x1 --once --round %s -o c.npy", modes[mode]);
        cr_expect(run->status == 0 && strstr(run->out, "rounded once"), "%s", run->err);
        expect_matrix(scratch_path("c.npy"), (io_options){0}, RBL_TYPE_D, 1, 1,
                      (double[]){mode == RBL_UP ? 0x1.0000000000001p+0 : 1});
    }
}

Test(gemm, printed_numbers_are_bounds) {
    save_text("a.csv", "0x1.5555555555555p-1\n");
    cr_expect_str_eq(
        shell("for m in down up; do roundblas gemm a.csv ones:1 --round $m -o c.csv >log; cat c.csv; done")->out,
        "0.666666666666666629\n0.66666666666666663\n");
    /* The width is 2^-52 = 2.2204460e-16. */
    save_text("a.csv", "1,0x1p-60\n");
    const outcome *run = shell("roundblas gemm a.csv ones:2x1");
    expect_text(run->out, "up - down is at most 2.23e-16");
    expect_text(run->out, "down <= exact <= up in all 1 entries");
    json_t *report = shell_json("roundblas gemm a.csv ones:2x1 --json");
    expect_text(shell("roundblas gemm a.csv ones:2x1 --json")->out, "\"max\": 2.22045e-16");
    cr_expect_eq(json_number_value(at(report, "results.0.check.min_ulps")), -0x1p-8);
    cr_expect_eq(json_integer_value(at(report, "results.2.check.above")), 1);
    save_text("a.csv", "0x1p1023,0x1p1023\n");
    cr_expect_str_eq(json_string_value(at(shell_json("roundblas gemm a.csv ones:2x1 --json"), "width.max")), "inf");
}

Test(gemm, writes_an_enclosure) {
    save_text("a.csv", "1,0x1p-60,-1\n0x1.5555555555555p-1,0,0\n");
    const char *script = "roundblas gemm a.csv ones:3x1 --lower l.csv --upper u.csv %s >log && cat l.csv u.csv";
    cr_expect_str_eq(shell(script, "")->out,
                     "-0\n0.666666666666666629\n2.22044604925031309e-16\n0.66666666666666663\n");
    shell(script, "--once");
    expect_matrix(scratch_path("l.csv"), (io_options){0}, RBL_TYPE_D, 2, 1, (double[]){0x1p-60, 0x1.5555555555555p-1});
    expect_matrix(scratch_path("u.csv"), (io_options){0}, RBL_TYPE_D, 2, 1, (double[]){0x1p-60, 0x1.5555555555555p-1});
    json_t *report = shell_json("roundblas gemm ones:2 ones:2 --lower l.npy --upper u.mtx --json");
    cr_expect_str_eq(json_string_value(at(report, "upper")), "u.mtx");
}

/* Each product is exactly zero for the numbers as written, but not after they are rounded to binary. */
Test(gemm, bounds_are_for_the_numbers_as_written) {
    static const struct {
        const char *a, *b, *options;
        double width;
    } cases[] = {{"0.3,-0.1,-0.2", "1\n1\n1", "", 2e-16},
                 {"1,1,1", "-0.3\n0.1\n0.2", "--once", 2e-16},
                 {"0.1,-0.01", "0.1\n1", "", 1e-17},
                 {"0.1+0.2j,-0.05", "0.1-0.2j\n1", "--once", 1e-16},
                 {"0x1p60,0.3,-0.1,-0.2,-0x1p60", "1\n1\n1\n1\n1", "--once", 2e-16},
                 {"9007199254740993,-9007199254740992,-1", "1\n1\n1", "--once", 3},
                 {"0x1.0000001p0,-1,-0x1p-28", "1\n1\n1", "--type s", 2e-7},
                 {"1e-400,-1e-100", "1e300\n1", "", 1e-23}};
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        save_text("a.csv", cases[i / 2].a);
        save_text("b.csv", cases[i / 2].b);
        const char *options = cases[i / 2].options;
        const outcome *run = i % 2 ? shell("roundblas gemm a.csv b.csv %s --lower l.npy --upper u.npy", options)
                                   : shell("roundblas gemm a.csv b.csv %s --round down -o l.npy && "
                                           "roundblas gemm a.csv b.csv %s --round up -o u.npy",
                                           options, options);
        cr_assert_eq(run->status, 0, "%s", run->err);
        expect_text(run->out, "--decimal nearest suits");
        io_matrix lower = must_read(scratch_path("l.npy"), (io_options){0});
        io_matrix upper = must_read(scratch_path("u.npy"), (io_options){0});
        for (int64_t place = 0; place < io_count(&lower); place++) {
            const double low = io_get(&lower, place), high = io_get(&upper, place);
            cr_expect(low <= 0 && high >= 0 && high - low <= cases[i / 2].width, "%s: [%g, %g]", cases[i / 2].a, low,
                      high);
        }
        io_free(&lower);
        io_free(&upper);
    }
    save_text("a.csv", "0.3,-0.1,-0.2\n");
    expect_text(shell("roundblas gemm a.csv ones:3x1 --decimal nearest --lower l.npy --upper u.npy")->out,
                "as rounded");
    expect_matrix(scratch_path("u.npy"), (io_options){0}, RBL_TYPE_D, 1, 1, (double[]){-0x1p-55});
}

/* The lower bounds fit under the limit on a file's size, and the upper ones do not. */
Test(gemm, no_interrupt_or_failure_leaves_a_mixed_pair) {
    static const char *const commands[] = {"gemm randn:60 randn:60", "solve randn:60 randn:60"};
    for (int i = 0; i < 4; i++) {
        save_text("l.npy", "old");
        save_text("u.csv", "old");
        const outcome *run = shell("(%s ulimit -c 0; ulimit -f 80; roundblas %s --lower l.npy --upper u.csv >log); "
                                   "echo $?; cat l.npy u.csv; ls -A | grep roundblas",
                                   i % 2 ? "trap '' XFSZ;" : "", commands[i / 2]);
        cr_expect_str_eq(run->out, i % 2 ? "2\noldold" : "153\noldold");
        if (i % 2)
            expect_text(run->err, "u.csv: cannot write: File too large");
    }
}

Test(gemm, a_refused_enclosure_writes_nothing) {
    static const char *const cases[][2] = {{"ones:1 --lower l.csv", "both --lower and --upper"},
                                           {"ones:1 --lower l.csv --upper u.csv --round up", "no --round"},
                                           {"ones:1 --lower l.csv --upper ./l.csv", "two outputs"},
                                           {"ones:1 --lower l.csv --upper nowhere/u.csv", "nowhere"},
                                           {"b.csv --lower l.csv --upper u.csv", "row 1, column 2 is not finite"}};
    save_text("b.csv", "1,inf\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        const outcome *run = shell("roundblas gemm ones:1 %s", cases[i][0]);
        cr_expect_eq(run->status, 2);
        expect_text(run->err, cases[i][1]);
        cr_expect_neq(access(scratch_path("l.csv"), F_OK), 0);
    }
}

Test(gemm, matrix_market_mirroring) {
    static const char *const cases[][2] = {
        {BANNER "real skew-symmetric\n2 2 1\n2 1 5\n", "-5\n5\n"},
        {BANNER "real symmetric\n2 2 2\n1 1 2\n2 1 5\n", "7\n5\n"},
        {BANNER "complex hermitian\n2 2 2\n1 1 2 0\n2 1 3 4\n", "5-4j\n3+4j\n"},
        {BANNER "complex symmetric\n2 2 2\n1 1 2 0\n2 1 3 4\n", "5+4j\n3+4j\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        save_text("a.mtx", cases[i][0]);
        cr_expect_str_eq(shell("gzip <a.mtx | roundblas gemm - ones:2x1 -o c.csv >log && cat c.csv")->out, cases[i][1]);
    }
}

Test(gemm, the_type_follows_the_operands) {
    static const char *const cases[][2] = {{"s.npy s.npy", "s"},
                                           {"s.npy ones:2", "d"},
                                           {"s.npy c.npy", "c"},
                                           {"c.npy ones:2", "z"},
                                           {"s.npy s.npy --type z", "z"}};
    cr_assert_eq(shell("for t in s c; do roundblas gemm randn:2 randn:2 --type $t -o $t.npy || exit; done")->status, 0);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const outcome *run = shell("roundblas gemm %s", cases[i][0]);
        cr_expect(run->status == 0 && run->out[0] == *cases[i][1] && !*run->err, "%s: %s%s", cases[i][0], run->out,
                  run->err);
    }
}

Test(gemm, changed_values_are_announced) {
    save_text("a.csv", "16777217,1e39,0.5\n");
    const outcome *run = shell("roundblas gemm a.csv ones:3x1 --type s");
    cr_expect_eq(run->status, 0);
    expect_text(run->err, "a.csv: 2 numbers changed on rounding to binary32");
    expect_text(run->err, "1 of them overflowed");
    expect_text(run->err, "no bounds are promised");
    cr_expect(!strstr(run->out, "exact <= up"));
}

Test(gemm, an_exact_zero_does_not_swamp_the_errors) {
    save_text("a.csv", "1,0x1p-60,-1,-0x1p-60\n1,0x1p-60,0,0\n");
    json_t *check = at(shell_json("roundblas gemm a.csv ones:4x1 --round up --json"), "results.0.check");
    cr_expect_eq(json_integer_value(at(check, "missed_zeros")), 1);
    cr_expect_eq(json_number_value(at(check, "max_ulps")), 0x1.fe0008637bd06p-1); /* 255/256, printed as 0.996094 */
}

Test(gemm, empty_products_and_odd_names) {
    cr_expect_str_eq(shell("roundblas gemm ones:2x0 ones:0x1 -o c.csv >log && cat c.csv")->out, "0\n0\n");
    expect_text(shell("roundblas gemm ones:0x2 ones:2x3 -o c.mtx >log && cat c.mtx")->out, "\n0 3\n");
    save_text("\"%s\xff.csv", "1\n");
    cr_expect_str_eq(json_string_value(at(shell_json("roundblas gemm ./*s?.csv ones:1 --json"), "a.name")),
                     "./\"%s?.csv");
}

static void expect_equal_digests(json_t *first, json_t *second, bool equal) {
    for (size_t i = 0; i < 4; i++)
        cr_expect_eq(json_equal(at(json_array_get(at(first, "results"), i), "digest"),
                                at(json_array_get(at(second, "results"), i), "digest")),
                     equal);
}

Test(gemm, digests_depend_on_the_bits_alone) {
    json_t *report = shell_json("roundblas gemm randn:70x50 wide:50x33 --backend cpu --threads 1 --check 10 --json");
    cr_expect_eq(json_integer_value(at(report, "results.0.check.entries")), 10);
    cr_expect(!json_equal(at(report, "results.2.digest"), at(report, "results.3.digest")));
    expect_equal_digests(
        report,
        shell_json("ROUNDBLAS_ISA=generic roundblas gemm randn:70x50 wide:50x33 --threads 3 --check none --json"),
        true);
    expect_equal_digests(report, shell_json("roundblas gemm randn:70x50 wide:50x33 --seed 1 --json"), false);
    /* FNV-1a of the bytes 00 00 00 00 00 00 f0 3f. */
    expect_text(shell("roundblas gemm ones:1 ones:1")->out, "aab1693229ba1db8");
}

Test(gemm, a_broken_promise_is_status_1_and_writes_nothing) {
    static const char *const cases[][2] = {
        {"up", "not a bound"}, {"down", "not a bound"}, {"zero", "worst-case limit"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const outcome *run = shell("ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=\"$TESTS/libignore_mode.so\" "
                                   "roundblas gemm randn:9 randn:9 --round %s -o c.npy",
                                   cases[i][0]);
        cr_expect_eq(run->status, 1);
        expect_text(run->err, cases[i][1]);
        cr_expect_neq(access(scratch_path("c.npy"), F_OK), 0);
    }
}

/* Where there is a GPU, the first run uses it. */
Test(gemm, public_matrices_are_squared) {
    static const char *const names[] = {"west0067", "west0479", "bcsstk01", "gent113", "random_real_general_array_100",
                                        "young1c"};
    skip_without_public_matrices();
    for (size_t i = 0; i < COUNT(names); i++) {
        json_t *reports[2];
        for (int on_cpu = 0; on_cpu < 2; on_cpu++) {
            char script[256];
            snprintf(script, sizeof script,
                     "m=\"$REPOSITORY/" PUBLIC_MATRICES "/%s.mtx\"; roundblas gemm \"$m\" \"$m\" --json %s", names[i],
                     on_cpu ? "--backend cpu --check none" : "--check all");
            bool repeats = on_cpu && strcmp(json_string_value(at(reports[0], "backend")), "cpu") == 0;
            reports[on_cpu] = repeats ? reports[0] : shell_json(script);
        }
        json_int_t order = json_integer_value(at(reports[0], "a.rows"));
        cr_expect_eq(json_integer_value(at(reports[0], "results.2.check.entries")), order * order);
        cr_expect_eq(json_integer_value(at(reports[0], "results.2.check.below")), 0);
        cr_expect_eq(json_integer_value(at(reports[0], "results.3.check.above")), 0);
        cr_expect_lt(json_number_value(at(reports[0], "width.relative")), 1e-14, "%s", names[i]);
        expect_equal_digests(reports[0], reports[1], true);
    }
}
