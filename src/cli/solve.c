/* roundblas solve: encloses the solution of A X = B, or the least-squares or least one if A is not square. */
#include "cli/cli.h"
#include "cli/verify.h"

static bool make_ones(verify_operand *b, const io_matrix *a) {
    io_report report;
    b->name = "ones";
    if (!io_allocate(&b->lower, a->type, a->rows, 1, 0, &report))
        return !cli_error("%s", report.error);
    for (int64_t i = 0; i < a->rows; i++)
        io_set(&b->lower, i * io_parts(a->type), 1);
    return true;
}

static bool compute(verify_run *run) {
    const io_matrix *a = &run->a.lower, *b = &run->b.lower;
    if (!run->b.name && !make_ones(&run->b, a))
        return false;
    if (b->rows != a->rows)
        return !cli_error("%s has %lld rows and %s has %lld: B needs a row for each row of A", run->a.name,
                          (long long)a->rows, run->b.name, (long long)b->rows);
    if (!verify_allocate_bounds(run, a->type, a->cols, b->cols))
        return false;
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
    static const verify_command command = {.usage = "A [B] [OPTION...]",
                                           .most_operands = 2,
                                           .letter = "x",
                                           .takes_rectangles = true,
                                           .compute = compute,
                                           .claim = "A is nonsingular, and the solution lies within the bounds"};
    return verify_main(&command, argc, argv);
}
