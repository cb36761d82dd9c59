/* Tests roundblas solve, eig and svd. */
#include "cli/shell.h"
#include "support/public_matrices.h"

#include <string.h>
#include <unistd.h>

TestSuite(verify, .fini = remove_scratch);

static void expect_run(const char *script, int status, const char *part) {
    const outcome *run = shell("%s", script);
    cr_expect(run->status == status, "%s: status %d: %s", script, run->status, run->err);
    expect_text(status == 2 ? run->err : run->out, part);
}

Test(verify, printed_bounds_are_rounded_outward) {
    save_text("a.csv", "3\n");
    save_text("b.csv", "2\n");
    expect_run("roundblas solve a.csv b.csv --digits 6", 0, "x(1) in [0.666666, 0.666667]");
    expect_run("roundblas solve a.csv b.csv --digits 6 --json | tr -d ' \n'", 0,
               "\"lower\":[[0.666666]],\"upper\":[[0.666667]]");
    expect_run("roundblas solve a.csv b.csv --lower l.csv --upper u.csv >log; cat l.csv u.csv", 0,
               "0.666666666666666629\n0.666666666666666741\n");
    json_t *report = shell_json("roundblas solve a.csv b.csv --json");
    cr_expect(json_number_value(at(report, "lower.0.0")) == 0x1.5555555555555p-1);
    cr_expect(json_number_value(at(report, "upper.0.0")) == 0x1.5555555555556p-1);
    cr_expect(json_is_true(at(report, "verified")) && json_number_value(at(report, "digits")) > 15);
    save_text("a.csv", "0x1p-1074\n");
    cr_expect_str_eq(json_string_value(at(shell_json("roundblas solve a.csv --json"), "upper.0.0")), "inf");
}

Test(verify, a_large_coordinate_file_stays_sparse) {
    shell("awk 'BEGIN { n = 100000; print \"%%%%MatrixMarket matrix coordinate real symmetric\"; print n, n, 2 * n - 1;"
          "for (i = 1; i <= n; i++) { print i, i, 2; if (i > 1) print i, i - 1, -1 } }' > a.mtx");
    expect_run("roundblas solve a.mtx --show 1 --digits 6", 0, "A: a.mtx, 100000 x 100000 real");
    expect_run("roundblas solve a.mtx --show 1", 0, "Route: sparse, as an H-matrix.");
    save_text("huge.mtx", "%%MatrixMarket matrix coordinate real general\n10000000 10000000 1\n1 1 1\n");
    expect_run("roundblas solve huge.mtx --route dense", 2, "GB");
    expect_run("roundblas solve a.mtx randn:3x1", 2, "a.mtx has 100000 rows");
}

Test(verify, the_route_can_be_chosen) {
    save_text("a.mtx", "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 0.1\n2 1 4\n");
    cr_expect_str_eq(json_string_value(at(shell_json("roundblas solve a.mtx --json"), "route")), "dense");
    json_t *report = shell_json("roundblas solve a.mtx --route sparse --json");
    cr_expect_str_eq(json_string_value(at(report, "route")), "inertia");
    cr_expect(json_number_value(at(report, "lower.1.0")) < 10 && json_number_value(at(report, "upper.1.0")) > 10);
    expect_run("cat a.mtx | roundblas solve - - --route sparse --digits 2", 0, "x(2,2) in [0.99, 1.1]");
    expect_run("roundblas solve hilbert:3 --route sparse", 2, "needs a square Matrix Market coordinate file");
}

Test(verify, decimals_stay_dense_to_a_greater_order) {
    shell("awk 'BEGIN { n = 1001; print \"%%%%MatrixMarket matrix coordinate real general\"; print n, n, n; "
          "for (i = 1; i <= n; i++) print i, i, 0.1 }' > a.mtx");
    cr_expect_str_eq(json_string_value(at(shell_json("roundblas solve a.mtx --json"), "route")), "dense");
    json_t *report = shell_json("roundblas solve a.mtx --decimal nearest --json");
    cr_expect_str_eq(json_string_value(at(report, "route")), "h-matrix");
}

Test(verify, public_matrices_take_the_sparse_routes) {
    static const char *const cases[][2] = {
        {"494_bus", "H-matrix"},  {"bcsstk01", "Cholesky"},    {"bcsstk13", "Cholesky"}, {"C9840", "Cholesky"},
        {"mhd1280b", "Cholesky"}, {"arrow", "inertia"},        {"bayer10", "inertia"},   {"bcspwr01", "inertia"},
        {"cryg2500", "inertia"},  {"helmholtz_2D", "inertia"}, {"NM1A", "inertia"},      {"nnc1374", "inertia"},
        {"west0067", "inertia"},  {"west0479", "inertia"},     {"young1c", "inertia"},   {"gent113", "singular"}};
    skip_without_public_matrices();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const outcome *run = shell("OPENBLAS_NUM_THREADS=1 roundblas solve \"$REPOSITORY/" PUBLIC_MATRICES "/%s.mtx\" "
                                   "--route sparse --decimal nearest --threads 1",
                                   cases[i][0]);
        const bool is_singular = strcmp(cases[i][1], "singular") == 0;
        cr_expect(run->status == is_singular, "%s: status %d", cases[i][0], run->status);
        expect_text(run->out, cases[i][1]);
        cr_expect(is_singular || strstr(run->out, "digits: 15.") || strstr(run->out, "digits: 17."), "%s", run->out);
    }
}

Test(verify, says_which_matrix_it_verified) {
    save_text("a.csv", "0.1,0.3\n1,3\n");
    expect_run("roundblas solve a.csv --decimal nearest", 0, "as rounded to binary64 (2 numbers changed)");
    json_t *report = shell_json("roundblas solve a.csv --decimal nearest --json");
    const double lower = json_number_value(at(report, "lower.0.0")), upper = json_number_value(at(report, "upper.0.0"));
    cr_expect(lower <= 0x1.5999999999999p+56 && upper >= 0x1.599999999999ap+56 && upper - lower <= 64);
    expect_run("roundblas solve a.csv --lower l.npy --upper u.npy", 1, "Not verified");
    cr_expect(access(scratch_path("l.npy"), F_OK) != 0 && access(scratch_path("u.npy"), F_OK) != 0);
    expect_run("roundblas solve a.csv --decimal exact --json", 1, "\"verified\": false");
    expect_run("roundblas solve a.csv", 1, "--decimal nearest suits a file that was saved from binary64 numbers");

    /* Rounded to nearest, the solution is under 3. */
    save_text("a.csv", "0.1\n");
    save_text("b.csv", "0.3\n");
    expect_run("roundblas solve a.csv b.csv --digits 3 --decimal nearest", 0, "[2.99, 3]");
    expect_run("roundblas solve a.csv b.csv --digits 3", 0, "[2.99, 3.01]");
    expect_run("cat b.csv | roundblas solve a.csv - --digits 3", 0, "[2.99, 3.01]");
    expect_run("mkfifo pipe; cat a.csv >pipe & cat b.csv | roundblas solve pipe - --digits 3 --decimal exact", 0,
               "[2.99, 3.01]");
    cr_expect_str_empty(shell("roundblas solve a.csv")->err);
    cr_expect(json_is_null(at(shell_json("roundblas solve a.csv b.csv --json"), "hint")));
    cr_expect(json_is_string(at(shell_json("roundblas solve hilbert:8 --json"), "hint")));
}

Test(verify, generators_and_long_integers_are_enclosed_too) {
    json_t *report = shell_json("roundblas eig hilbert:14 --json");
    const double lower = json_number_value(at(report, "lower.0")), upper = json_number_value(at(report, "upper.0"));
    cr_expect(lower <= 9.8e-20 && upper >= 1e-19 && upper - lower < 1e-14, "[%g, %g]", lower, upper);
    save_text("a.csv", "9007199254740993,27021597764222979\n1,3\n");
    expect_run("roundblas solve a.csv", 1, "Not verified");
}

Test(verify, each_operand_may_skip_its_own_names) {
    save_text("a.csv", "0,1\n2.0,0.0\n0.0,4.0\n");
    save_text("b.txt", "x\n1 6\n2 2\n");
    expect_run("roundblas solve a.csv b.txt", 2, "--skip-rows 1 if it is names");
    expect_run("roundblas solve a.csv b.txt --skip-rows 1,0", 2, "--skip-columns 1 if it is names");
    expect_run("roundblas solve a.csv b.txt --skip-rows 1,0 --skip-columns 0,1", 0, "[3, 3]\nx(2) in [0.5, 0.5]");
    expect_run("roundblas solve a.csv --skip-rows 1,0", 2, "2 counts for 1 operand");
}

Test(verify, complex_systems_and_many_right_sides) {
    save_text("a.csv", "2,0\n0,4\n");
    save_text("b.csv", "2+6j,4\n0,-8j\n");
    expect_run("roundblas solve a.csv b.csv", 0, "x(1,1) in [1, 1] + [3, 3] i");
    expect_run("roundblas solve a.csv b.csv --json | tr -d ' \n'", 0, "\"upper\":[[[1,3],[2,0]],[[0,0],[0,-2]]]");
    expect_run("roundblas solve randn:30 randn:30x2 --type z --show 3", 0, "and 57 more");
    expect_run("roundblas solve ones:4x1 identity:4", 0, "least-squares solution");
    expect_run("roundblas solve ones:1x4 --type z", 0, "x(4) in [0.25, 0.25]");
    expect_run("roundblas solve ones:2x3", 1, "does not have full rank");
    expect_run("roundblas solve hilbert:16 --decimal nearest", 0, "2 stages");
}

Test(verify, eigenvalues) {
    save_text("a.mtx", "%%MatrixMarket matrix coordinate complex hermitian\n2 2 3\n1 1 0\t0\n2 1 0.3 0.4\n2 2 0 0\n");
    expect_run("roundblas eig a.mtx --decimal exact --digits 4", 0,
               "lambda(1) in [-0.5001, -0.4999]\nlambda(2) in [0.4999, 0.5001]");
    cr_expect(json_number_value(at(shell_json("roundblas eig hilbert:11 --decimal nearest --json"), "lower.0")) >
              3e-15);
    expect_run("roundblas eig randn:3 identity:3", 2, "not symmetric: the entry in row 2, column 1");
    save_text("a.csv", "1,0.10000000000000000001\n0.1,1\n");
    expect_run("roundblas eig a.csv --decimal exact --json", 0, "lower triangle");
    save_text("a.csv", "1+1j\n");
    expect_run("roundblas eig a.csv ones:1", 2, "not Hermitian");
    expect_run("roundblas eig a.csv", 0, "lambda(1) in [1, 1] + [1, 1] i, simple");
}

Test(verify, general_eigenvalues) {
    save_text("a.csv", "0.1,2,0,0,0\n1,0.1,0,0,0\n1,1,5,1,0\n1,1,0,5,0\n1,1,1,1,7\n");
    expect_run("roundblas eig a.csv --digits 4", 0,
               "lambda(2) in [1.514, 1.515] + [0, 0] i, real and simple\n"
               "lambda(3) in [5, 5] + [0, 0] i, real and in a cluster of 2");
    expect_run("roundblas eig a.csv --json", 0, "\"counts\": [1, 1, 2, 2, 1]");
    save_text("nan.csv", "1,nan\n2,4\n");
    expect_run("roundblas eig nan.csv", 2, "A[0, 1] has a NaN");
}

/* The last two rectangles are printed as [1, 1.001], which holds all three eigenvalues. */
Test(verify, the_claim_holds_for_rectangles_that_overlap_as_printed) {
    save_text("a.csv", "1,1,0\n0,1.0000001,1\n0,0,1.00001\n");
    expect_run("roundblas eig a.csv --digits 4", 0, "lambda(2) in [1, 1.001] + [0, 0] i, real and simple");
    expect_run("roundblas eig a.csv --digits 4", 0, "Verified: the rectangles are paired one to one");
}

Test(verify, plots_of_eigenvalues) {
    save_text("a.csv", "1,1,0\n0,2,1\n1,-1,3\n");
    expect_run("roundblas eig a.csv --plot a.svg --lower l.npy && test -s l.npy && cat a.svg", 0, "×3");
    save_text("a.csv", "1.7e308,1.6e308\n1.7e308,1.7e308\n");
    expect_run("roundblas eig a.csv --plot a.svg && cat a.svg", 0, ">308<");
    expect_run("roundblas eig hilbert:3 --plot a.svg && cat a.svg", 0, "eigenvalues of hilbert:3");
    save_text("a.csv", "1,1e400\n1,1\n");
    expect_run("roundblas eig a.csv --plot a.svg; cat a.svg", 0, "eigenvalues of hilbert:3");
    expect_run("roundblas eig a.csv --plot a.txt", 2, ".svg, .pdf, .png or .gp");
    expect_run("roundblas eig a.csv --plot a.csv", 2, "named twice");
    expect_run("roundblas solve a.csv --plot a.svg", 2, "--plot");
}

Test(verify, pencils) {
    save_text("a.csv", "1,0\n0,2\n");
    save_text("b.csv", "3,0\n0,0.3\n");
    expect_run("roundblas eig a.csv b.csv --digits 4", 0, "lambda(1) in [0.3333, 0.3334]\nlambda(2) in [6.666, 6.667]");
    expect_run("roundblas eig a.csv b.csv --json", 0, "B is positive definite");
    save_text("b.csv", "1,2j\n-2j,1\n");
    expect_run("roundblas eig a.csv b.csv", 1, "B is proved not to be positive definite");
    expect_run("roundblas eig a.csv randn:2", 2, "randn:2 is not symmetric");
    expect_run("roundblas eig a.csv identity:3", 2, "the shape of A");
}

Test(verify, singular_values) {
    save_text("a.csv", "3,0,0\n4,5j,0\n");
    expect_run("roundblas svd a.csv --digits 4", 0,
               "sigma(2) in [2.236, 2.237]\n\n2-norm in [6.708, 6.709]\ncondition in [2.999, 3.001]");
    json_t *report = shell_json("roundblas svd ones:3x2 --json");
    cr_expect(json_number_value(at(report, "condition.0")) > 1e14);
    cr_expect_str_eq(json_string_value(at(report, "condition.1")), "inf");
}

Test(verify, bad_input) {
    save_text("nan.csv", "1,2\nnan,4\n");
    save_text("huge.csv", "1e400\n");
    expect_run("roundblas solve nan.csv", 2, "A[1, 0] has a NaN");
    expect_run("roundblas solve huge.csv --decimal nearest", 2, "A[0, 0] is infinite");
    expect_run("roundblas solve huge.csv", 1, "unbounded");
    expect_run("roundblas solve", 2, "an operand is missing");
    expect_run("roundblas eig ones:1 ones:1 ones:1", 2, "unexpected argument");
    expect_run("roundblas eig ones:2x3", 2, "must be square");
    expect_run("roundblas solve identity:2 ones:3x1", 2, "a row for each row");
    expect_run("roundblas solve identity:2 --type s", 2, "d or z");
    expect_run("roundblas solve identity:2 --decimal up", 2, "exact or nearest");
    expect_run("roundblas solve identity:2 --lower x.csv --upper ./x.csv", 2, "two outputs");
    expect_run("roundblas solve identity:2 --lower x.txt", 2, "must end in");
}

Test(verify, benchmark_rows) {
    json_t *report = shell_json("roundblas bench --backend cpu --routine solve,solve-width,solve-hard --size 100 "
                                "--type d --threads 1 --quick --json");
    cr_expect(json_number_value(at(report, "rows.0.peer_seconds")) > 0);
    cr_expect(json_number_value(at(report, "rows.1.figure")) <= 4 &&
              json_number_value(at(report, "rows.2.figure")) < 1e-12);
}
