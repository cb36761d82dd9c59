/* A sparse product that refuses its arguments names the cause. If y is also an input, it stays unchanged. */
#include "sparse/trials.h"

static const double one = 1, zero = 0, a[] = {1, 2, 3}, x[] = {1, 1, 1};

Test(bad_input, indices_are_refused_by_row) {
    static const struct {
        int64_t rows[4], columns[3];
        const char *cause;
    } cases[] = {{{0, 1, 2, 3}, {0, 3, 1}, "col_ind[1] = 3 in row 1 is out of range"},
                 {{0, 0, 0, 3}, {0, 1, -1}, "col_ind[2] = -1 in row 2"},
                 {{0, 1, 2, 3}, {INT64_C(1) << 32, 1, 2}, "= 4294967296 in row 0"},
                 {{0, 2, 1, 3}, {0, 1, 2}, "row_ptr falls from 2 to 1 in row 1"},
                 {{0, INT64_MIN, 1, 3}, {0, 1, 2}, "in row 0"},
                 {{0, 1, INT64_MAX, 3}, {0, 1, 2}, "row 1 ends at row_ptr[2]"},
                 {{1, 2, 3, 3}, {0, 1, 2}, "row 0 starts at row_ptr[0] = 1"},
                 {{0, 1, 2, 2}, {0, 1, 2}, "the last row ends at row_ptr[3] = 2, but nnz = 3"}};
    rbl_handle h = make_handle(RBL_CPU);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (int variant = 0; variant < 8; variant++) {
            const rbl_op op = variant & 1 ? RBL_OP_T : RBL_OP_N;
            const double *beta = variant & 2 ? &one : &zero;
            double y[3] = {7, 7, 7}, top[3] = {7, 7, 7};
            expect_invalid(h,
                           rbl_dcsrmv(h, variant & 4 ? RBL_ONCE : RBL_UP, op, 3, 3, 3, &one, a, RBL_INDEX_64,
                                      cases[i].rows, cases[i].columns, x, 1, beta, y, 1),
                           cases[i].cause);
            expect_invalid(h,
                           rbl_dcsrmv_interval(h, variant & 4 ? RBL_TIGHT : RBL_FAST, op, 3, 3, 3, &one, a, NULL,
                                               RBL_INDEX_64, cases[i].rows, cases[i].columns, x, NULL, 1, beta, y, top,
                                               1),
                           cases[i].cause);
            for (int row = 0; row < 3 && *beta != 0; row++)
                cr_expect(y[row] == 7 && top[row] == 7);
        }
    rbl_destroy(h);
}

Test(bad_input, other_arguments_are_refused_by_name) {
    rbl_handle h = make_handle(RBL_CPU);
    const int32_t rows[] = {0, 1, 2, 3}, columns[] = {0, 1, 2};
    const rbl_index_type narrow = RBL_INDEX_32;
    double y[3] = {7, 7, 7}, top[3] = {7, 7, 7};
    expect_invalid(h, rbl_dcsrmv(h, RBL_UP, RBL_OP_N, 3, 3, 3, &one, a, 4, rows, columns, x, 1, &zero, y, 1),
                   "index_type = 4");
    expect_invalid(h, rbl_dcsrmv(h, RBL_UP, RBL_OP_N, 3, 3, -3, &one, a, narrow, rows, columns, x, 1, &zero, y, 1),
                   "nnz = -3");
    expect_invalid(h,
                   rbl_dcsrmv(h, RBL_UP, RBL_OP_N, INT64_MAX, 3, 3, &one, a, narrow, rows, columns, x, 1, &zero, y, 1),
                   "too large for RBL_INDEX_32");
    expect_invalid(h, rbl_dcsrmv(h, RBL_UP, RBL_OP_N, 3, 3, 3, &one, a, narrow, rows, columns, y, 1, &zero, y, 1),
                   "y overlaps x");
    expect_invalid(h,
                   rbl_dcsrmv_interval(h, RBL_FAST, RBL_OP_N, 3, 3, 3, &one, a, x, narrow, rows, columns, x, NULL, 1,
                                       &zero, y, top, 1),
                   "A[1] has lower > upper");
    ASSERT_OK(h, rbl_set_workspace_limit(h, 20));
    cr_expect_eq(rbl_dcsrmv(h, RBL_UP, RBL_OP_T, 3, 3, 3, &one, a, narrow, rows, columns, x, 1, &zero, y, 1),
                 RBL_OUT_OF_MEMORY);
    for (int row = 0; row < 3; row++)
        cr_expect(y[row] == 7 && top[row] == 7);
    rbl_destroy(h);
}
