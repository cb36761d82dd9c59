/* roundblas solve: encloses the solution of A X = B. If A is not square, that is the least-squares solution or the one
   of least norm. */
#include "cli/cli.h"
#include "cli/output.h"
#include "cli/verify.h"

static bool make_ones(verify_operand *b, const verify_operand *a) {
    io_report report;
    *b = (verify_operand){"ones", .rows = a->rows, .cols = 1};
    if (!io_allocate(&b->lower, a->lower.type, a->rows, 1, 0, &report))
        return cli_fail("%s", report.error);
    for (int64_t i = 0; i < a->rows; i++)
        io_set(&b->lower, i * io_parts(a->lower.type), 1);
    return true;
}

/* A step may take long and report nothing more, so each is shown as soon as it starts. */
static void show_progress(void *context, const char *step, double fraction) {
    (void)context;
    cli_progress_start(step);
    (fraction == 0 ? cli_progress_show : cli_progress)(fraction);
}

static void solve_sparse(verify_run *run) {
    const verify_operand *a = &run->a, *b = &run->b;
    const int64_t n = a->rows, nnz = a->lower.rows, ld = io_leading(&b->lower);
    const int64_t *row_ptr = a->pattern.row_ptr, *col_ind = a->pattern.col_ind;
    void *lower = run->bounds[0].data, *upper = run->bounds[1].data;
    rbl_set_progress(run->handle, show_progress, NULL);
    run->status =
        io_is_complex(a->lower.type)
            ? rbl_zcsrsv_verified(run->handle, n, b->cols, nnz, a->lower.data, a->upper.data, RBL_INDEX_64, row_ptr,
                                  col_ind, b->lower.data, b->upper.data, ld, lower, upper, ld, &run->report)
            : rbl_dcsrsv_verified(run->handle, n, b->cols, nnz, a->lower.data, a->upper.data, RBL_INDEX_64, row_ptr,
                                  col_ind, b->lower.data, b->upper.data, ld, lower, upper, ld, &run->report);
    cli_progress_end();
    if (run->report.route != RBL_ROUTE_DENSE)
        run->device = NULL;
}

static bool compute(verify_run *run) {
    const io_matrix *a = &run->a.lower, *b = &run->b.lower;
    if (!run->b.name && !make_ones(&run->b, &run->a))
        return false;
    if (b->rows != run->a.rows)
        return cli_fail("%s has %lld rows and %s has %lld: B needs a row for each row of A", run->a.name,
                        (long long)run->a.rows, run->b.name, (long long)b->rows);
    if (!verify_allocate_bounds(run, a->type, run->a.cols, b->cols))
        return false;
    if (run->a.pattern.row_ptr) {
        solve_sparse(run);
        return true;
    }
    const int64_t m = a->rows, n = a->cols, ld = io_leading(a), ldx = io_leading(&run->bounds[0]);
    void *lower = run->bounds[0].data, *upper = run->bounds[1].data;
    if (m != n)
        run->claim = m > n ? "A has full rank, and the least-squares solution lies within the bounds"
                           : "A has full rank, and the solution of least 2-norm lies within the bounds";
    run->status = io_is_complex(a->type)
                      ? rbl_zgels_verified(run->handle, m, n, b->cols, a->data, run->a.upper.data, ld, b->data,
                                           run->b.upper.data, ld, lower, upper, ldx, &run->report)
                      : rbl_dgels_verified(run->handle, m, n, b->cols, a->data, run->a.upper.data, ld, b->data,
                                           run->b.upper.data, ld, lower, upper, ldx, &run->report);
    return true;
}

int cli_solve(int argc, char **argv) {
    static const verify_command command = {
        .usage = "A [B] [OPTION...]\n\n"
                 "Proves that A X = B has a unique solution, and prints bounds on its entries.\n"
                 "B is a column of ones by default. If A has more rows than columns, X is the\n"
                 "least-squares solution; if it has fewer, the solution of least 2-norm.\n"
                 "If the proof fails, it says why and the status is 1.\n\n"
                 "  roundblas solve hilbert:8\n"
                 "  roundblas solve data.mat:A data.mat:b --lower lo.csv --upper hi.csv\n\n"
                 "Options:",
        .most_operands = 2,
        .letter = "x",
        .takes_rectangles = true,
        .takes_sparse = true,
        .compute = compute,
        .claim = "A is nonsingular, and the solution lies within the bounds"};
    return verify_main(&command, argc, argv);
}
