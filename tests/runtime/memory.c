/* Tests rbl_malloc, rbl_free, and the copies of vectors and matrices. */
#include "support/handles.h"

#include <string.h>

static void check_copies(rbl_backend backend) {
    rbl_handle h = make_handle(backend);
    const int source[] = {1, 2, -1, 3, 4, -1}, blank[8] = {0};
    int back[8] = {9, 9, 9, 9, 9, 9, 9, 9};
    int *memory = upload(h, blank, sizeof blank);

    ASSERT_OK(h, rbl_set_matrix(h, 2, 2, sizeof(int), source, 3, memory, 4));
    ASSERT_OK(h, rbl_get_matrix(h, 3, 2, sizeof(int), memory, 4, back, 4));
    cr_expect_arr_eq(back, ((const int[]){1, 2, 0, 9, 3, 4, 0, 9}), sizeof back);
    ASSERT_OK(h, rbl_set_vector(h, 2, sizeof(int), source + 1, 3, memory + 2, 4));
    ASSERT_OK(h, rbl_get_vector(h, 4, sizeof(int), memory, 2, back, 1));
    cr_expect_arr_eq(back, ((const int[]){1, 2, 3, 4, 3, 4, 0, 9}), sizeof back);

    cr_expect_eq(rbl_get_vector(h, 4, sizeof(int), memory, 0, back, 1), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(h), "rbl_get_vector: incx = 0 is not positive");
    cr_expect_eq(rbl_set_matrix(h, 4, 2, sizeof(int), source, 3, memory, 4), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(h), "rbl_set_matrix: lda = 3 is less than 4");

    void *huge = memory;
    cr_expect_eq(rbl_malloc(h, &huge, (size_t)1 << 58), RBL_OUT_OF_MEMORY);
    cr_expect_null(huge);
    ASSERT_OK(h, rbl_synchronize(h));
    ASSERT_OK(h, rbl_free(h, memory));
    ASSERT_OK(h, rbl_free(h, NULL));
    rbl_destroy(h);
}

Test(memory, on_the_host) {
    check_copies(RBL_CPU);
}

Test(memory, on_the_gpu) {
    check_copies(RBL_CUDA);
}
