/* Tests roundblas run on programs that are linked to OpenBLAS, to BLIS, and to stand-ins for the libraries in Python's
   wheels. */
#include "cli/shell.h"

TestSuite(libraries, .fini = remove_scratch);

#define OPENBLAS SYSTEM_LIBRARIES "/openblas-pthread"
#define LINK(folder, file) folder "/" file " -Wl,-rpath," folder
#define SOLVE "cc -o solve $REPOSITORY/tests/compat/programs/solve.c "

static void expect_clean(const outcome *run, const char *out) {
    cr_expect_str_eq(run->out, out);
    cr_expect_str_eq(run->err, "");
}

static const char third_up[] = "x 0.33333333333333337 pivots 1 2 info 0\n";

/* The first script acts like R's launcher, which puts the system's folder first and so finds OpenBLAS's
   liblapack.so.3. */
Test(libraries, lapack_takes_the_mode_however_the_program_finds_it) {
    expect_clean(shell(SOLVE "-DINTEGER=int -DGESV=dgesv_ " OPENBLAS "/liblapack.so.3\n"
                             "roundblas run --round up sh -c 'LD_LIBRARY_PATH=" OPENBLAS ":$LD_LIBRARY_PATH ./solve'"),
                 third_up);
    expect_clean(shell(SOLVE "-DINTEGER=int -DGESV=dgesv_ -lopenblas && roundblas run --round up ./solve"), third_up);
}

Test(libraries, lapack_takes_the_mode_under_the_names_in_wheels) {
    static const char *const wheels[][2] = {
        {"long", "scipy_dgesv_64_"}, {"int", "scipy_dgesv_"}, {"long", "dgesv_64_"}};
    static const char *const abis[] = {"gfortran", "ilp64", "f2c"};
    for (int i = 0; i < 3; i++) {
        shell("echo 'void %s(void) {}' | cc -shared -xc - -o libscipy_openblas-1.so && " SOLVE
              "-DINTEGER=%s -DGESV=%s $PWD/libscipy_openblas-1.so",
              wheels[i][1], wheels[i][0], wheels[i][1]);
        for (int abi = 0; abi < 3; abi++)
            expect_clean(shell("roundblas run --abi %s --round up ./solve", abis[abi]), third_up);
        expect_text(shell("roundblas run ./solve invalid")->out, "info -1\n"); /* LAPACK's own xerbla would stop */
    }
}

/* The stored Hilbert matrix of order 13 leaves no digit of the solution, so the modes must not agree on one. */
Test(libraries, numpys_solve_takes_the_mode) {
    save_text("solve.py", "import numpy as np\nH = 1 / (np.arange(13)[:, None] + np.arange(13) + 1)\n"
                          "print(np.linalg.solve(H, H.sum(1))[9])\n");
    if (shell("/usr/bin/python3 -c 'import numpy'")->status != 0)
        cr_skip_test("the system's Python has no NumPy");
    const outcome *run = shell("roundblas run --compare /usr/bin/python3 solve.py </dev/null");
    expect_text(run->out, "[0/1");
    cr_expect_str_eq(run->err, "");
}

Test(libraries, the_lapack_that_is_named_is_the_one_that_runs) {
    const outcome *run =
        shell(SOLVE "-DINTEGER=int -DGESV=dgesv_ -lopenblas; mkdir mine\n"
                    "echo 'int puts(); void dgetrf_() {} void dgesv_() { puts(\"mine\"); }' |\n"
                    "cc -w -shared -fPIC -xc - -o mine/liblapack.so.3; roundblas run --lapack mine ./solve");
    expect_text(run->out, "mine\n");
}

Test(libraries, a_lapack_with_its_own_kernels_counts_as_an_escape) {
    const outcome *run =
        shell(SOLVE "-DINTEGER=int -DGESV=dgesv_ -lopenblas\n"
                    "roundblas run --compare --lapack " OPENBLAS " sh -c './solve; $TESTS/mock_client'");
    expect_text(run->out, "x 0.33333333333333331[?/17] pivots 1 2 info 0\n");
    expect_text(run->err, "the program's own LAPACK ran dgesv_, rounding to nearest");
}

/* Builds `body` as a main function, and runs it rounding up. */
static const outcome *run_c(const char *body, const char *libraries) {
    return shell("cat >main.c <<'END'\n#include <dlfcn.h>\n#include <stdio.h>\nint main(void) { %s; return 0; }\nEND\n"
                 "cc -w main.c %s && roundblas run --round up ./a.out",
                 body, libraries);
}

#define AXPBY                                                                                                          \
    "void cblas_daxpby(int, double, double *, int, double, double *, int); double x = 0x1p-60, y = 1; "                \
    "cblas_daxpby(1, 1, &x, 1, 1, &y, 1); printf(\"%a\", y);"

Test(libraries, extensions_take_the_mode) {
    expect_clean(run_c(AXPBY, LINK(OPENBLAS, "libblas.so.3")), "0x1.0000000000001p+0");
    expect_clean(run_c(AXPBY, LINK(SYSTEM_LIBRARIES "/blis-openmp", "libblas.so.3")), "0x1.0000000000001p+0");
    expect_clean(run_c(AXPBY "void openblas_set_num_threads(int); openblas_set_num_threads(1)", "-lopenblas"),
                 "0x1.0000000000001p+0");
}

Test(libraries, what_only_the_programs_blas_has_still_runs_and_is_reported) {
    shell("echo 'int fancy_gemm(void) { return 7; }' | cc -shared -xc - -o libblas.so.3 -Wl,-soname,libblas.so.3");
    const outcome *run = run_c("int fancy_gemm(void); printf(\"%d\", fancy_gemm())", LINK("$PWD", "libblas.so.3"));
    cr_expect_str_eq(run->out, "7");
    expect_text(run->err, "the program uses fancy_gemm, which roundblas does not replace");
    run =
        run_c("int (*f)(void) = dlsym(dlopen(\"./libblas.so.3\", RTLD_NOW), \"fancy_gemm\"); printf(\"%d\", f())", "");
    cr_expect_str_eq(run->out, "7");
    expect_text(run->err, "the program's own library ran fancy_gemm");
}

Test(libraries, a_programs_own_function_may_have_an_extensions_name) {
    shell("echo 'int daxpby_(void) { return 7; }' | cc -shared -xc - -o libmine.so");
    cr_expect_str_eq(run_c("int daxpby_(void); printf(\"%d\", daxpby_())", "$PWD/libmine.so")->out, "7");
}

Test(libraries, dlsym_on_another_blas_leads_to_ours) {
    expect_clean(
        run_c("double v[] = {3, 0x1p-40}, (*dot)(int, double *, int, double *, int) =\n"
              "dlsym(dlopen(\"libopenblas.so.0\", RTLD_NOW), \"cblas_ddot\"); printf(\"%a\", dot(2, v, 1, v, 1))",
              ""),
        "0x1.2000000000001p+3");
}

Test(libraries, lapack_without_the_blas_counts_as_an_escape) {
    const outcome *run =
        run_c("void dptsv_(int *, int *, double *, double *, double *, int *, int *); int one = 1, info;\n"
              "double d = 4, e = 0, b = 1; dptsv_(&one, &one, &d, &e, &b, &one, &info); printf(\"%g\", b)",
              "-lopenblas");
    cr_expect_str_eq(run->out, "0.25");
    expect_text(run->err, "LAPACK ran dptsv_");
}

Test(libraries, a_blas_call_does_not_hide_a_framework_with_its_own_kernels) {
    shell("echo 'int x;' | cc -shared -xc - -o libjax_common.so");
    expect_text(run_c(AXPBY "dlopen(\"./libjax_common.so\", RTLD_NOW)", "-lopenblas")->err, "the program loaded JAX");
}

Test(libraries, ours_has_every_function_of_debians_other_builds_of_libblas) {
    const outcome *run =
        shell("names() { nm -D --defined-only \"$@\" | awk '$2 == \"T\" || $2 == \"W\" { print $3 }' | sort -u; }\n"
              "names $TESTS/../dropin/libblas.so.3 >ours\n"
              "names " OPENBLAS "/libblas.so.3 " SYSTEM_LIBRARIES "/blis-openmp/libblas.so.3 >theirs\n"
              "grep -c cblas_daxpby theirs; comm -13 ours theirs | grep -v '^_'");
    cr_expect_str_eq(run->out, "1\n");
}

Test(libraries, copy_takes_the_wrapped_increment_that_numpy_passes) {
    save_text("copy.c", "int main(void) {\n"
                        "    double x[] = {1, 2, 3, 4, 5}, y[3];\n"
                        "    long n = 3, wrapped = -16ul / 8, one = 1;\n"
                        "    void dcopy_64_(long *, double *, long *, double *, long *);\n"
                        "    dcopy_64_(&n, x + 4, &wrapped, y, &one);\n"
                        "    __builtin_printf(\"%g %g %g\", y[0], y[1], y[2]);\n"
                        "}\n");
    const outcome *run =
        shell("cc copy.c $TESTS/../dropin/libroundblas_wheels.so -Wl,-rpath,$TESTS/../dropin && ./a.out");
    cr_expect_str_eq(run->out, "5 3 1", "%s", run->err);
}
