/* roundblas svd: encloses the singular values of a matrix, and with them its 2-norm and condition number. */
#include "cli/cli.h"
#include "cli/verify.h"

#include <float.h>
#include <math.h>

/* If the least singular value is proved to be zero, the condition number is infinite, and its lower bound is the
   largest number. */
static verify_figure condition_of(const double *lower, const double *upper, int64_t last) {
    const double least = upper[last] > 0 ? rbl_ddiv_scalar(RBL_DOWN, lower[0], upper[last]) : DBL_MAX;
    const double greatest = lower[last] > 0 ? rbl_ddiv_scalar(RBL_UP, upper[0], lower[last]) : INFINITY;
    return (verify_figure){"condition", "condition", {fmax(least, 1), greatest}};
}

static bool compute(verify_run *run) {
    const io_matrix *a = &run->a.lower;
    const int64_t m = a->rows, n = a->cols, count = m < n ? m : n, ld = io_leading(a);
    if (!verify_allocate_bounds(run, RBL_TYPE_D, count, 1))
        return false;
    double *lower = run->bounds[0].data, *upper = run->bounds[1].data;
    run->status =
        io_is_complex(a->type)
            ? rbl_zgesvd_verified(run->handle, m, n, a->data, run->a.upper.data, ld, lower, upper, &run->report)
            : rbl_dgesvd_verified(run->handle, m, n, a->data, run->a.upper.data, ld, lower, upper, &run->report);
    if (run->status == RBL_OK && count > 0) {
        run->figures[0] = (verify_figure){"2-norm", "norm", {lower[0], upper[0]}};
        run->figures[1] = condition_of(lower, upper, count - 1);
    }
    return true;
}

int cli_svd(int argc, char **argv) {
    static const verify_command command = {
        .usage = "A [OPTION...]\n\n"
                 "Proves bounds on the singular values of A, and so on its 2-norm and its\n"
                 "condition number. If the proof fails, it says why and the status is 1.\n\n"
                 "  roundblas svd hilbert:6 --digits 5\n\n"
                 "Options:",
        .most_operands = 1,
        .takes_rectangles = true,
        .letter = "sigma",
        .is_list = true,
        .compute = compute,
        .claim = "the bounds hold the singular values of A, in falling order"};
    return verify_main(&command, argc, argv);
}
