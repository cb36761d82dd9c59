/* Tests that roundblas bench calls both sides correctly, and computes its ratios and means. Speed is not tested
   here. */
#include "cli/shell.h"

#include <math.h>
#include <string.h>

static void need_openblas(void) {
    if (strstr(shell("roundblas bench --backend cpu --routine herk --type d")->err, "cannot load OpenBLAS"))
        cr_skip_test("OpenBLAS is absent");
}

TestSuite(bench, .fini = remove_scratch);

/* A disagreement or a refused call would be a nonzero exit status. */
Test(bench, every_routine_agrees_with_its_peer) {
    need_openblas();
    static const char *const scripts[] = {
        "roundblas bench --json --quick --size 19x11x7 --batch 3 --threads 1 --round up --beta 0.5 --type s,z "
        "--routine axpy,dot,nrm2,asum,ger,symv,hemv,symm,hemm,gemm-complex --side right --uplo upper",
        "roundblas bench --json --quick --size 19x11x7 --batch 3 --threads 1 --round down --type d,c --trans TN "
        "--routine gemm,gemv,syrk,syr2k,trmm,trsm,batched",
        "roundblas bench --json --quick --size 19x11x7 --threads 1 --type d,z --trans CN --routine "
        "interval,interval-tight",
        "roundblas bench --json --quick --size 19x5 --threads 1 --trans T --type d --uplo upper --beta 0.5 "
        "--routine scal,rot,copy,swap,iamax,gbmv,sbmv,spmv,trmv,tbmv,tpmv,trsv,tbsv,tpsv,syr,spr,syr2",
        "roundblas bench --json --quick --size 19x5 --threads 1 --trans N --type z --routine rot,iamax,sbmv,tbsv,tpsv",
        "roundblas bench --json --quick --size 19x11 --threads 1 --trans C --type z --routine herk,her2k"};
    for (size_t i = 0; i < COUNT(scripts); i++) {
        size_t index;
        json_t *row, *rows = at(shell_json(scripts[i]), "rows");
        cr_expect_geq(json_array_size(rows), 2);
        json_array_foreach(rows, index, row)
            cr_expect(json_is_null(at(row, "target")), "a target holds only at its own size");
    }
}

Test(bench, ratios_and_means) {
    need_openblas();
    json_t *report =
        shell_json("roundblas bench --json --quick --backend cpu --routine gemm-complex --size 32 --threads 1");
    if (strstr(json_string_value(at(report, "machines.cpu")), "and BLIS"))
        expect_text("OpenBLAS BLIS", json_string_value(at(report, "rows.0.peer")));
    expect_text(json_string_value(at(report, "machines.cpu")), "against OpenBLAS 0.");
    cr_assert_eq(json_array_size(at(report, "rows")), 3);
    double c = json_number_value(at(report, "rows.0.ratio")), z = json_number_value(at(report, "rows.1.ratio"));
    double times =
        json_number_value(at(report, "rows.0.peer_seconds")) / json_number_value(at(report, "rows.0.seconds"));
    cr_expect_float_eq(c / times, 1, 1e-4); /* six digits are printed */
    cr_expect_float_eq(json_number_value(at(report, "rows.2.ratio")) / sqrt(c * z), 1, 1e-4);
    expect_text(shell("roundblas bench --quick --routine dot-short")->out, "   0.90  ");
}

Test(bench, an_unknown_routine_lists_all) {
    expect_text(shell("roundblas bench --routine gemn")->err, "solve-large");
}

Test(bench, a_wrong_result_is_status_1) {
    need_openblas();
    const outcome *run =
        shell("ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=\"$TESTS/libignore_mode.so\" roundblas "
              "bench --quick --backend cpu --routine gemm --type d --round zero --size 9 --threads 1");
    cr_expect_eq(run->status, 1);
    expect_text(run->out, "THE RESULTS DISAGREE");
}
