/* Tests the ways in which a program reaches cuBLAS, on mock libraries. The mock cublasDsyrkx, which the drop-in passes
   through, returns 1000 times its release plus 123. */
#include "cli/shell.h"

TestSuite(cublas, .fini = remove_scratch);

static const char both_releases[] = "dot 9.0000000000000018 passed 12123\ndot 9.0000000000000018 passed 13123\n";

Test(cublas, each_module_keeps_its_own_release) {
    const outcome *run = shell("roundblas run --round up $TESTS/mock_host module $TESTS/libmock_module1[23].so");
    cr_expect_eq(run->status, 0);
    cr_expect_str_eq(run->out, both_releases);
}

Test(cublas, dlsym_leads_to_roundblas_and_to_the_release_that_was_asked) {
    const outcome *run = shell("roundblas run --round up --summary $TESTS/mock_host cublas $TESTS/cublas1?/*.so.1?");
    cr_expect_eq(run->status, 0);
    cr_expect_str_eq(run->out, both_releases);
    expect_text(run->err, "ddot                         cuBLAS                2  up");
    expect_text(run->err, "the real cuBLAS ran cublasDsyrkx, rounding to nearest");
}
