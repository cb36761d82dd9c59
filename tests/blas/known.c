/* Runs the known cases on each back end, and checks their results. */
#include "known.h"
#include "support/handles.h"

#include <criterion/criterion.h>
#include <roundblas/reference.h>

static const char *once(rbl_round mode) {
    return mode & RBL_ONCE ? " once" : "";
}

bool succeeded(rbl_status status, const char *what, rbl_handle h, rbl_round mode) {
    cr_expect(status == RBL_OK || (status == RBL_NOT_SUPPORTED && mode & RBL_ONCE), "%s, rounding %s%s: %s", what,
              mode_name(mode), once(mode), rbl_last_error(h));
    return status == RBL_OK;
}

void expect_bits(const char *what, rbl_round mode, double got, double due) {
    cr_expect(same_number(got, due), "%s, rounding %s%s: %a, not %a", what, mode_name(mode), once(mode), got, due);
}

void expect_known(const known_value *known, const char *what, rbl_round mode, const void *got) {
    rbl_reference reference;
    double rounded[2];
    rbl_verdict verdict = {.size = sizeof verdict, .mode = mode, .result = got, .ld = 1};
    cr_assert_eq(rbl_reference_gemm(&reference, known->type, RBL_OP_N, RBL_OP_N, 1, 1, known->length, known->alpha,
                                    known->a, 1, known->b, known->length, known->beta, known->c, 1),
                 RBL_OK);
    cr_assert_eq(rbl_reference_round(reference, mode, rounded, 1), RBL_OK);
    cr_assert_eq(rbl_reference_judge(reference, 1, &verdict), RBL_OK);
    rbl_reference_destroy(reference);

    const double due = known->rounded[mode & ~RBL_ONCE], number = get_real(known->type, got, 0);
    expect_bits("the reference", mode, get_real(known->type, rounded, 0), due);
    if (known->bit_for_bit || mode & RBL_ONCE)
        expect_bits(what, mode, number, due);
    cr_expect(verdict.not_bounds == 0 && verdict.beyond_limit == 0, "%s, rounding %s%s: %a is no bound, or far from %a",
              what, mode_name(mode), once(mode), number, due);
}

#define ON_THE_CPU(name)                                                                                               \
    Test(known, name) {                                                                                                \
        rbl_handle h = make_handle(RBL_CPU);                                                                           \
        name(h);                                                                                                       \
        rbl_destroy(h);                                                                                                \
    }
KNOWN_CASES(ON_THE_CPU)

Test(known_gpu, all_cases) {
    rbl_handle h = make_handle(RBL_CUDA);
#define RUN(name) name(h);
    KNOWN_CASES(RUN)
    cr_assert_eq(rbl_set_tensor_cores(h, 0), RBL_OK);
    tensor_cores_keep_mode_and_precision(h);
    rbl_destroy(h);
}
