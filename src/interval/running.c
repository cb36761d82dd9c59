/* Running sums and products down the columns of a matrix. They are a fixed tree of entrywise formulas (I16 of
   papers/intervals.md), so both back ends work in parallel and give the same bits. */
#include "interval/typed/interval.h"

#include "interval/arguments.h"

/* Every second row, from the given one on. */
static rbl_interval_view alternate_rows(rbl_interval_view x, int64_t first) {
    x.lo.storage.offset += first * x.lo.row_step;
    x.hi.storage.offset += first * x.hi.row_step;
    x.lo.row_step *= 2;
    x.hi.row_step *= 2;
    return x;
}

static rbl_interval_view transposed(rbl_interval_view x) {
    return (rbl_interval_view){rbl_transposed_view(x.lo), rbl_transposed_view(x.hi)};
}

/* Runs a formula on a block of rows. A back end's inner loop runs down a column, so a block with few rows is transposed
   first. */
static void run_on_rows(rbl_call *call, rbl_formula formula, int64_t rows, int64_t cols, rbl_interval_view x,
                        rbl_interval_view y, rbl_interval_view z) {
    enum { FEW_ROWS = 4 };
    rbl_entrywise_problem problem = {formula, rbl_whole_domain(rows, cols, 1), .x = x, .y = y, .z = z};
    if (rows <= FEW_ROWS && cols > rows)
        problem = (rbl_entrywise_problem){formula, rbl_whole_domain(cols, rows, 1), .x = transposed(x),
                                          .y = transposed(y), .z = transposed(z)};
    rbl_run_formula(call, &problem);
}

/* The Brent-Kung prefix scan, which writes all rows of z but the first. Scanning the combined pairs of rows gives the
   odd rows, and each even row then takes one more operation. z may be x. */
// NOLINTNEXTLINE(misc-no-recursion): each level halves the rows
static void scan(rbl_call *call, rbl_formula formula, int64_t rows, int64_t cols, rbl_interval_view x,
                 rbl_interval_view z) {
    if (rows < 2)
        return;
    const rbl_interval_view odd = alternate_rows(z, 1);
    run_on_rows(call, formula, rows / 2, cols, alternate_rows(x, 0), alternate_rows(x, 1), odd);
    scan(call, formula, rows / 2, cols, odd, odd);
    run_on_rows(call, formula, (rows - 1) / 2, cols, odd, alternate_rows(x, 2), alternate_rows(z, 2));
}

void rbl_interval_running(rbl_call *call, rbl_formula formula, int64_t m, int64_t n, const void *Alo, const void *Ahi,
                          int64_t lda, void *Blo, void *Bhi, int64_t ldb) {
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_leading(call, "lda", lda, m);
    rbl_check_leading(call, "ldb", ldb, m);
    rbl_interval_argument a = RBL_ARGUMENT(A, lda, RBL_READ), b = RBL_ARGUMENT(B, ldb, RBL_WRITE);
    rbl_bind_interval_matrix(call, &a, m, n);
    rbl_bind_interval_matrix(call, &b, m, n);
    if (!rbl_place(call) || m == 0 || n == 0)
        return;
    rbl_check_entries(call, &a, NULL, NULL);
    const rbl_interval_view x = rbl_interval_operand_of(&a, RBL_OP_N).ends,
                            z = rbl_interval_operand_of(&b, RBL_OP_N).ends;
    run_on_rows(call, RBL_FORMULA_COPY, 1, n, x, (rbl_interval_view){0}, z);
    scan(call, formula, m, n, x, z);
    rbl_wait(call);
}
