/* Passes interval matrices of the algebra of enclosures to the library's interval product. */
#include "enclose/interval_product.h"

#include "enclose/formula.h"
#include "interval/product.h"

static rbl_interval_operand operand_of(interval_matrix x) {
    const interval_matrix ends = both_ends(x);
    return (rbl_interval_operand){
        {ends.lower.view, ends.upper.view}, x.lower.rows, x.lower.cols, 1, !is_present(x.upper), RBL_OP_N};
}

static void multiply(rbl_call *call, interval_matrix c, int alpha, interval_matrix a, interval_matrix b, int beta,
                     rbl_method method) {
    const rbl_setting setting = rbl_compute_as(call, c.lower.view.is_real ? RBL_TYPE_D : RBL_TYPE_Z, RBL_UP);
    rbl_multiply_intervals(
        call, &(rbl_interval_product){method, {alpha}, {beta}, operand_of(a), operand_of(b), .c = operand_of(c)});
    rbl_restore_setting(call, setting);
}

void enclose_interval_product(rbl_call *call, interval_matrix c, int sign, interval_matrix a, interval_matrix b,
                              rbl_method method) {
    multiply(call, c, sign, a, b, 0, method);
}

void add_interval_product(rbl_call *call, interval_matrix c, int sign, interval_matrix a, interval_matrix b,
                          rbl_method method) {
    multiply(call, c, sign, a, b, 1, method);
}
