/* roundblas study, as a user runs it. */
#include "cli/shell.h"
#include "support/handles.h"

#include <math.h>
#include <string.h>

TestSuite(study, .fini = remove_scratch);

static double number_in(json_t *row, const char *column) {
    return json_number_value(at(row, column));
}

Test(study, the_textbook_sum) {
    const outcome *run = shell("roundblas study sum --type s --value 0x1.99999ap-4 --sizes 10000 --order sequential "
                               "--round nearest,up,down --csv - | cut -d, -f11,15");
    cr_expect_str_eq(run->out, "round,result\nnearest,0x1.f3f392p+9\nup,0x1.f41a7cp+9\ndown,0x1.f3e706p+9\n");
}

/* Fails unless there are rows, and each keeps its bound with a nonzero error somewhere among them. */
static void expect_bounds_hold(const char *loop, const char *arguments) {
    const outcome *run =
        shell("%s; do roundblas study %s --threads 1 --csv rows.csv >table || exit; awk -F, 'NR > 1 { erred += $20 > "
              "0; if ($20 + 0 > $28 + 0 || $23 > 0) print } END { if (!erred) print $1, \"is exact\" }' rows.csv; done",
              loop, arguments);
    cr_expect(run->status == 0 && !*run->out && !*run->err, "%s%s", run->out, run->err);
}

Test(study, no_routine_passes_its_bound) {
    expect_bounds_hold("for r in sum asum nrm2 dot axpy scal add sub mul div sqrt fma gemv gbmv symv trmv tbmv tpmv "
                       "ger syr syr2 geam dgmm trsv tbsv tpsv gemm gemmtr syrk syr2k symm trmm trsm",
                       "$r --type all --sizes 1,2,19 --band 3 --seeds 1");
    expect_bounds_hold(
        "for r in sbmv spmv spr spr2 narrow dotc abs hemv hbmv hpmv gerc her hpr her2 hpr2 hemm herk her2k",
        "$r --data normal --sizes 1,19 --band 3 --seeds 1");
}

Test(study, no_order_passes_its_bound) {
    expect_bounds_hold("for r in 'sum --data constant' 'dot --data constant' 'dot --data wide' 'sum --condition 1e9' "
                       "'dot --condition 1e9'",
                       "$r --type all --sizes 4,33,1100 --order all --round all --seeds 1");
    expect_bounds_hold("for r in dotc", "$r --sizes 4,33,1100 --order all --round all --seeds 1");
    expect_bounds_hold("for r in gemv gemm",
                       "$r --type all --value 0.7 --sizes 17,800,5000 --outer 2 --round all --seeds 1");
}

Test(study, a_chosen_condition_number_is_met) {
    static const char *const scripts[] = {"roundblas study sum --condition 1e3,1e20 --type s,z --round up --json",
                                          "roundblas study gemm --condition 1e3,1e20 --outer 3 --round up --json"};
    for (int i = 0; i < 2; i++) {
        json_t *rows = shell_json(scripts[i]);
        cr_expect_geq(json_array_size(rows), 10);
        for (size_t j = 0; j < json_array_size(rows); j++) {
            json_t *row = json_array_get(rows, j);
            cr_expect_lt(fabs(log2(number_in(row, "condition") / number_in(row, "target_condition"))), 1);
        }
    }
}

Test(study, files_give_their_leading_parts) {
    json_t *rows = shell_json("printf '1\\n0x1p-60\\n-1\\n' >'=a,\"b.csv' && roundblas study sum --file '=a,\"b.csv' "
                              "--sizes 2,3 --order sequential --round up --json --csv rows.csv");
    cr_expect_str_eq(json_string_value(at(rows, "0.result")), "0x1.0000000000001p+0");
    cr_expect_eq(number_in(at(rows, "1"), "relative_error"), 255);
    expect_text(shell("cat rows.csv")->out, "sum,d,\"file:=a,\"\"b.csv\",3,");
}

Test(study, figures_keep_text_as_text) {
    const outcome *run = shell(
        "roundblas study gemm --sizes 2,9 --title '`touch ran` \"$x\" @y a_1 <&' --plot '|p.svg' --histogram h.pdf "
        "--heatmap m.png >table && test ! -e ran && head -c 4 h.pdf m.png && grep -o '>`touch.*<' '|p.svg'");
    cr_expect_eq(run->status, 0, "%s", run->err);
    expect_text(run->out, "%PDF");
    expect_text(run->out, "PNG");
    expect_text(run->out, "`touch ran` \"$x\" @y a_1 &lt;&amp;");
    run =
        shell("roundblas study dot --value 1 --sizes 1 --measure ulps --plot p.svg --histogram h.svg --heatmap m.svg");
    cr_expect_eq(run->status, 0, "%s", run->err);
}

Test(study, figures_say_that_they_are_sampled) {
    const outcome *run = shell("for n in 9 all; do roundblas study gemm --sizes 4 --round up --sample $n --plot p.svg "
                               "--histogram h.svg >table && cat p.svg h.svg | grep -c sampled; done");
    cr_expect_str_eq(run->out, "2\n0\n", "%s%s", run->out, run->err);
}

Test(study, overflow_is_reported_and_counted_in_a_histogram) {
    const outcome *run = shell("printf '1e300\\n0.1\\n' >x.csv && roundblas study mul --file x.csv --file x.csv "
                               "--round up --histogram h.svg >table && grep outside h.svg");
    expect_text(run->out, "(1 of 2 lie outside)");
    expect_text(run->err, "exceed their worst-case bound");
}

Test(study, the_type_follows_the_files) {
    static const char *const cases[][2] = {{"sum --file s.npy", "s"},
                                           {"dot --file s.npy --file d.npy", "d"},
                                           {"dotc --file s.npy --file s.npy", "c"},
                                           {"sum --file z.npy", "z"},
                                           {"sum --file s.npy --type d", "d"}};
    cr_assert_eq(shell("for t in s d z; do roundblas gemm randn:9x1 ones:1 --type $t -o $t.npy || exit; done")->status,
                 0);
    for (size_t i = 0; i < COUNT(cases); i++) {
        char script[100];
        snprintf(script, sizeof script, "roundblas study %s --json", cases[i][0]);
        cr_expect_str_eq(json_string_value(at(shell_json(script), "0.type")), cases[i][1]);
    }
}

Test(study, older_outputs_are_replaced_together_or_not_at_all) {
    save_text("rows.csv", "old");
    save_text("p.svg", "old");
    const outcome *run =
        shell("roundblas study dot --sizes 50000 --seeds 100000 --csv rows.csv --plot p.svg >table & "
              "while ! test -s rows.csv.partial; do sleep 0.05; done; kill $!; wait; cat rows.csv p.svg");
    cr_expect_str_eq(run->out, "oldold");
    expect_text(run->err, "the new rows are in rows.csv.partial");
    /* gnuplot is tried once for each figure. Then this one draws the plot, and fails on the histogram. */
    save_text("gnuplot", "#!/bin/sh\necho >>calls; echo new; test $(wc -l <calls) -lt 4\n");
    const char *study = "roundblas study dot --sizes 10,20 --csv rows.csv --plot p.svg --histogram h.svg >table";
    run = shell("chmod +x gnuplot; PATH=.:$PATH %s; echo $?; cat rows.csv p.svg; ls -A | grep -e h.svg -e roundblas",
                study);
    cr_expect_str_eq(run->out, "2\noldold");
    run = shell("%s && head -c 7 rows.csv && grep -c '</svg>' p.svg h.svg && ls | grep partial", study);
    cr_expect_str_eq(run->out, "routinep.svg:1\nh.svg:1\n");
}

Test(study, an_interrupted_study_keeps_its_rows) {
    json_t *rows = shell_json("roundblas study dot --sizes 50000 --seeds 100000 --csv rows.csv --json & while ! test "
                              "-s rows.csv; do sleep 0.05; done; kill $!; wait $!; test $? = 143");
    cr_expect_gt(json_array_size(rows), 0);
    cr_expect_eq(shell("test $(wc -l <rows.csv) = %zu", json_array_size(rows) + 1)->status, 0);
}

Test(study, a_false_bound_is_status_1) {
    const outcome *run = shell("LD_PRELOAD=$TESTS/libignore_mode.so roundblas study gemm --sizes 9");
    cr_expect_eq(run->status, 1);
    expect_text(run->err, "a promise is broken");
}

Test(study, bad_input_is_refused_and_loses_nothing) {
    static const char *const cases[][2] = {{"ddot", "cannot study 'ddot'"},
                                           {"hemv --type s", "hemv has no type s"},
                                           {"dot --sizes 9:3", "rising ranges"},
                                           {"dot --sizes 2.5", "must be integers"},
                                           {"gemm --sizes 10:1e7", "memory holds"},
                                           {"trsv --sizes 9999", "stop at size"},
                                           {"trsv --once", "cannot round once"},
                                           {"symv --round stochastic", "stochastic rounding is for"},
                                           {"gemm --order pairwise", "are for sum and dot"},
                                           {"dot --condition 1e9 --data wide", "give one of them"},
                                           {"dot --condition 1e40 --type s", "from 2 to"},
                                           {"dot --file ones:3", "a file for each of: x, y"},
                                           {"sum --file ones:2 --sizes 5", "ones:2 is 2 x 2"},
                                           {"gemm --file ones:3x5 --file ones:6x2", "B is 5 x 2"},
                                           {"sum --file kept.csv", "named twice"},
                                           {"dot --plot p.svg --histogram ./p.svg", "named twice"},
                                           {"dot --round stochastic --once", "cannot round once"},
                                           {"dot --plot p.gif", "must end in"},
                                           {"dot --plot absent/p.svg", "cannot write"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const outcome *run =
            shell("echo 7 >kept.csv; roundblas study %s --csv kept.csv; s=$?; cat kept.csv; exit $s", cases[i][0]);
        cr_expect(run->status == 2 && strcmp(run->out, "7\n") == 0, "%s", cases[i][0]);
        expect_text(run->err, cases[i][1]);
    }
}

Test(study, the_gpu_gives_the_same_rows) {
    rbl_destroy(make_handle(RBL_CUDA));
    const outcome *run =
        shell("for b in cpu cuda; do roundblas study gemm --sizes 5,300 --outer 9 --type all --round all --seeds 1 "
              "--backend $b --csv - | cut -d, -f1-30 >$b; done; test -s cpu && cmp cpu cuda");
    cr_expect_eq(run->status, 0, "%s%s", run->out, run->err);
}
