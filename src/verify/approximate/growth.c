/* Detects the growth of LU factors, and inverts by QR where they grow. */
#include "verify/approximate/growth.h"

#include "verify/approximate/approximate.h"

/* The factors of a random matrix grow by about n^(2/3), so a growth of 8 n is unusual. */
bool has_pivot_growth(rbl_call *call, matrix a, matrix spare) {
    const rbl_mark mark = rbl_mark_arena(call);
    copy_matrix(call, spare, a);
    approximate(call)->factor_lu(call, spare, rbl_host_temporary(call, a.rows * sizeof(int64_t)));
    rbl_release_to(call, mark);
    return largest(call, spare) > 8 * (double)a.rows * largest(call, a);
}

/* r = S Q^H, where a = Q T. Solving S T = I, and not T S = I, is what makes I - r a small. */
void invert_by_qr(rbl_call *call, matrix r, matrix a, matrix spare) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix scalars = new_like(call, columns_of(a, 0, 1)), s = new_like(call, a);
    copy_matrix(call, spare, a);
    approximate(call)->factor_qr(call, spare, scalars);
    fix_zero_pivots(call, spare);
    set_identity(call, s, 0);
    solve_triangular(call, s, RBL_SIDE_RIGHT, spare, RBL_FILL_UPPER, RBL_DIAG_NON_UNIT);
    approximate(call)->form_q(call, spare, scalars);
    multiply_to_nearest(call, r, s, adjoint(spare));
    rbl_release_to(call, mark);
}
