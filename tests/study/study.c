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
    expect_bounds_hold("for r in gemv gemm",
                       "$r --type s,z --data normal --alpha 1,-0.3 --sizes 1,70 --block 8 --outer 3 --order all "
                       "--round all --seeds 1");
}

/* The data stay clear of underflow in these formats. */
Test(study, no_format_or_model_passes_its_bound) {
    expect_bounds_hold("for r in sum dot 'dot --unfused' 'gemv --alpha -0.3,1' 'gemm --accumulator binary32' "
                       "'gemv --unfused --accumulator 5:-99:99' 'sum --accumulator 5:-99:99' 'dot --random-bits 2'",
                       "$r --type bfloat16,tf32,3:-90:90:no-subnormals --data normal --sizes 1,5,70 --block 8 "
                       "--order all --round all --seeds 2");
    expect_bounds_hold("for r in cast add sub mul div sqrt fma axpy", "$r --type bfloat16 --sizes 50 --round all");
    expect_bounds_hold("for r in dot gemv gemm",
                       "$r --type bfloat16,tf32 --tensor-core ada,hopper,3:9:-99:nearest --sizes 1,5,70 --seeds 2");
}

/* 2049 is a tie between 2048 and 2050 in binary16. A block of 128 ones is exact, and so are the sums of blocks. */
Test(study, ones_stagnate_in_binary16) {
    const outcome *run =
        shell("s='--type binary16 --value 1 --sizes 4096 --csv -'; roundblas study sum $s --order sequential --round "
              "nearest,up,away,odd | cut -d, -f11,15; for r in sum dot 'gemv --outer 1' 'gemm --outer 1'; do roundblas "
              "study $r $s "
              "--order all --round zero | cut -d, -f15 | xargs; done | uniq -c");
    cr_expect_str_eq(run->out, "round,result\nnearest,0x1p+11\nup,0x1p+13\naway,0x1p+12\nodd,0x1.004p+11\n"
                               "      4 result 0x1p+12 0x1p+11 0x1p+12 0x1p+12 0x1p+12 0x1p+12\n");
}

Test(study, says_when_a_format_changes_a_file) {
    save_text("x.csv", "1\n257\n500\n");
    expect_text(shell("roundblas study sum --file x.csv --type bfloat16")->err, "changed 1 of its numbers");
    expect_text(shell("roundblas study sum --file x.csv --type e4m3")->err, "x.csv overflows in type e4m3");
}

Test(study, fabsum_adds_its_blocks_accurately) {
    save_text("x.csv", "2048\n1\n1\n0\n1\n0\n1\n0\n1\n0\n"); /* the first block loses its 1 */
    const outcome *run =
        shell("for a in '' '--accumulator binary32'; do roundblas study sum --file x.csv --type binary16 $a "
              "--block 2 --order blocked,fabsum --round zero --csv - | cut -d, -f15 | xargs; done");
    cr_expect_str_eq(run->out, "result 0x1p+11 0x1.008p+11\nresult 0x1.008p+11 0x1.008p+11\n");
}

Test(study, a_tensor_core_leans_toward_zero) {
    json_t *rows = shell_json("roundblas study gemm --type binary16 --tensor-core hopper,16:25:-133:zero --data normal "
                              "--sizes 1024 --outer 30 --seeds 1 --json");
    cr_assert_eq(json_array_size(rows), 3);
    cr_expect_str_eq(json_string_value(at(rows, "1.order")), "hopper");
    cr_expect_str_eq(json_string_value(at(rows, "1.accumulator")), "binary32");
    cr_expect_lt(fabs(number_in(at(rows, "0"), "bias")), 0x1p-24);
    cr_expect_lt(number_in(at(rows, "1"), "bias"), -8 * 0x1p-24);
    cr_expect_eq(number_in(at(rows, "1"), "bias"), number_in(at(rows, "2"), "bias"));
}

Test(study, the_probabilistic_bound) {
    json_t *rows = shell_json("roundblas study sum --type binary16 --order sequential --round nearest,up --sizes 1024 "
                              "--lambda 2 --seeds 1 --json");
    cr_expect_float_eq(number_in(at(rows, "0"), "probabilistic_bound"), expm1(0x1p-5 + 0x1p-12 / (1 - 0x1p-11)), 1e-15);
    cr_expect(json_is_null(at(rows, "1.probabilistic_bound")));
    const outcome *run = shell("roundblas study sum --type bfloat16 --order sequential --round stochastic --sizes 2000 "
                               "--seeds 50 --csv - | awk -F, 'NR > 1 && $20 < $37 && $37 < $28' | wc -l");
    cr_expect_str_eq(run->out, "50\n");
}

Test(study, an_overflow_is_not_a_mean_error_of_zero) {
    json_t *rows = shell_json("roundblas study sum --type binary16 --value 1000 --sizes 100 --round up --json");
    cr_expect_str_eq(json_string_value(at(rows, "0.mean_ulps")), "inf");
    cr_expect(json_is_null(at(rows, "0.bias")));
}

Test(study, rows_record_the_defaults_that_applied) {
    json_t *rows = shell_json("roundblas study sum --type binary16 --order sequential --round down,stochastic "
                              "--sizes 99 --seeds 1 --json");
    cr_expect_str_eq(json_string_value(at(rows, "0.accumulator")), "binary16");
    cr_expect(json_is_null(at(rows, "0.random_bits")) && json_is_null(at(rows, "0.lambda")));
    cr_expect_eq(number_in(at(rows, "0"), "max_abs_ulps"), -number_in(at(rows, "0"), "max_ulps"));
    cr_expect_eq(number_in(at(rows, "1"), "random_bits"), 24);
    cr_expect_float_eq(number_in(at(rows, "1"), "lambda"), sqrt(2 * log(200 * 200)), 1e-14);
}

Test(study, the_block_length_is_in_the_rows_and_the_headings) {
    const outcome *run = shell("roundblas study sum --order pairwise,blocked,fabsum --block 32 --round up --sizes 99 "
                               "--seeds 1 --csv rows.csv --plot p.gp >table && head -1 table && "
                               "grep -c 'blocks of 32' p.gp; cut -d, -f10,40 rows.csv");
    cr_expect_str_eq(run->out,
                     "sum, binary64, uniform data, blocks of 32\n1\norder,block\npairwise,\nblocked,32\nfabsum,32\n");
}

/* A script that reads the rows of release 0.1 by name or by position finds the same cells. */
Test(study, rows_start_with_the_columns_of_release_0_1) {
    const outcome *run =
        shell("roundblas study dot --type s --sizes 100 --order compensated --round up --seeds 1 --csv - | "
              "cut -d, -f1-32 | sed '2s/\\(,[^,]*\\)\\{3\\}$//'");
    cr_expect_str_eq(
        run->out,
        "routine,type,data,n,rows,cols,target_condition,alpha,seed,order,round,once,entries,sampled,result,min_ulps,"
        "max_ulps,mean_ulps,relative_error,backward_error,condition,missed_zeros,false_bounds,width,relative_width,a_"
        "priori_width,depth,bound,sqrt_n_estimate,version,backend,device\n"
        "dot,s,uniform,100,1,1,,,0,compensated,up,false,1,false,0x1.772304p+4,0.731442967618932,0.731442967618932,0."
        "731442967618932,5.9503281041386804e-08,5.9503281041386804e-08,1,0,0,1.9073486328125e-06,8.13505426609974e-08,"
        "1.1935425578014569e-07,100,1.1949922461036693e-07,5.9604644775390625e-07\n");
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
                                           {"symv --order pairwise", "are for sum, dot, gemv and gemm"},
                                           {"symv --type binary16", "formats such as binary16 are for"},
                                           {"dot --type e4m3 --data wide", "the data overflows in type e4m3"},
                                           {"dot --type half", "'half' is no format"},
                                           {"dot --type 30:-14:15", "precision = 30"},
                                           {"dot --type e4m3 --value 449", "overflows in type e4m3"},
                                           {"dot --type binary16 --once", "cannot round once in type binary16"},
                                           {"dot --accumulator binary32", "need a format as the type"},
                                           {"sum --type binary16 --tensor-core ada", "tensor cores are for"},
                                           {"dot --type tf32 --tensor-core volta", "multiplies only binary16"},
                                           {"dot --type tf32 --tensor-core 99:25:-133:zero", "block = 99"},
                                           {"dot --type tf32 --tensor-core 16:25", "BLOCK:BITS:FLOOR:MODE"},
                                           {"dot --lambda 0", "one positive number"},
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
        shell("for b in cpu cuda; do for t in all 'binary16 --tensor-core hopper' e5m2; do roundblas study gemm "
              "--sizes 5,300 "
              "--outer 9 --type $t --round all --seeds 1 --backend $b --csv - | cut -d, -f1-30; done >$b; done; "
              "grep -q hopper cpu && cmp cpu cuda");
    cr_expect_eq(run->status, 0, "%s%s", run->out, run->err);
}
