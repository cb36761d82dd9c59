/* roundblas eig: encloses the eigenvalues of any square matrix, or of a symmetric or Hermitian pencil. */
#include "cli/cli.h"
#include "cli/verify.h"

#include <math.h>
#include <stdlib.h>

/* Whether entry (i, j) is the conjugate of entry (j, i). Conjugating swaps the ends of an imaginary part. A NaN below
   the diagonal passes, so that the library can name it in its error. */
static bool is_mirror_image(const verify_operand *a, int64_t i, int64_t j) {
    const io_matrix *lower = &a->lower, *upper = a->upper.data ? &a->upper : lower;
    const int parts = io_parts(lower->type);
    const int64_t here = (i + j * lower->rows) * parts, there = (j + i * lower->rows) * parts;
    if (!isnan(io_get(lower, here)) &&
        (io_get(lower, here) != io_get(lower, there) || io_get(upper, here) != io_get(upper, there)))
        return false;
    return parts == 1 || (io_get(lower, here + 1) == -io_get(upper, there + 1) &&
                          io_get(upper, here + 1) == -io_get(lower, there + 1));
}

/* Whether the two triangles agree. If not, (*i, *j) is an entry where they differ. */
static bool is_hermitian(const verify_operand *x, long long *i, long long *j) {
    for (*j = 0; *j < x->lower.rows; ++*j)
        for (*i = *j; *i < x->lower.rows; ++*i)
            if (!is_mirror_image(x, *i, *j))
                return false;
    return true;
}

/* Like is_hermitian, but prints the reason when it returns false. */
static bool check_hermitian(const verify_operand *x) {
    const bool is_complex = io_is_complex(x->lower.type);
    long long i, j;
    return is_hermitian(x, &i, &j) ||
           cli_fail("%s is not %s: the entry in row %lld, column %lld is not %sthat in row %lld, column %lld", x->name,
                    is_complex ? "Hermitian" : "symmetric", i + 1, j + 1, is_complex ? "the conjugate of " : "", j + 1,
                    i + 1);
}

static bool compute_general(verify_run *run) {
    const io_matrix *a = &run->a.lower;
    const int64_t n = a->rows, ld = io_leading(a);
    /* This claim stays true even if --digits rounds a rectangle outward until it also holds a neighbour's
       eigenvalue. */
    run->claim = "the rectangles are paired one to one with the eigenvalues, counted with multiplicity";
    run->counts = calloc(n, sizeof *run->counts);
    if (!run->counts)
        return cli_fail("out of memory");
    if (!verify_allocate_bounds(run, RBL_TYPE_Z, n, 1))
        return false;
    void *lower = run->bounds[0].data, *upper = run->bounds[1].data;
    run->status = io_is_complex(a->type) ? rbl_zgeev_verified(run->handle, n, a->data, run->a.upper.data, ld, lower,
                                                              upper, NULL, NULL, ld, run->counts, &run->report)
                                         : rbl_dgeev_verified(run->handle, n, a->data, run->a.upper.data, ld, lower,
                                                              upper, NULL, NULL, ld, run->counts, &run->report);
    return true;
}

static bool compute(verify_run *run) {
    const io_matrix *a = &run->a.lower, *b = &run->b.lower;
    const int64_t n = a->rows, ld = io_leading(a);
    long long i, j;
    if (!run->b.name && !is_hermitian(&run->a, &i, &j))
        return compute_general(run);
    if (run->b.name) {
        if (b->rows != n || b->cols != n)
            return cli_fail("%s is %lld x %lld, but B must have the shape of A", run->b.name, (long long)b->rows,
                            (long long)b->cols);
        run->claim =
            "B is positive definite, and the bounds hold the eigenvalues of A x = lambda B x, for the symmetric "
            "or Hermitian matrices that the lower triangles define";
    }
    if (!check_hermitian(&run->a) || !check_hermitian(&run->b) || !verify_allocate_bounds(run, RBL_TYPE_D, n, 1))
        return false;
    double *lower = run->bounds[0].data, *upper = run->bounds[1].data;
    const rbl_fill uplo = RBL_FILL_LOWER;
    run->status = io_is_complex(a->type)
                      ? rbl_zhegv_verified(run->handle, uplo, n, a->data, run->a.upper.data, ld, b->data,
                                           run->b.upper.data, ld, lower, upper, NULL, NULL, ld, NULL, &run->report)
                      : rbl_dsygv_verified(run->handle, uplo, n, a->data, run->a.upper.data, ld, b->data,
                                           run->b.upper.data, ld, lower, upper, NULL, NULL, ld, NULL, &run->report);
    return true;
}

/* The claim is about the lower triangle, since two decimals that differ as written can have the same enclosure. */
int cli_eig(int argc, char **argv) {
    static const verify_command command = {
        .usage = "A [B] [OPTION...]\n\n"
                 "Proves bounds on every eigenvalue of the square matrix A. They are intervals if\n"
                 "A is symmetric or Hermitian, and otherwise rectangles in the complex plane.\n"
                 "With B it solves A x = lambda B x, where both must be symmetric or Hermitian\n"
                 "and B positive definite. If the proof fails, it says why and the status is 1.\n\n"
                 "  roundblas eig hilbert:6\n"
                 "  roundblas eig randn:20 --plot eigenvalues.svg\n\n"
                 "Options:",
        .most_operands = 2,
        .letter = "lambda",
        .is_list = true,
        .offers_plot = true,
        .compute = compute,
        .claim =
            "the bounds hold the eigenvalues of the symmetric or Hermitian matrix that A's lower triangle defines"};
    return verify_main(&command, argc, argv);
}
