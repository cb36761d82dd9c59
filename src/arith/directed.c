/* Runs one operation with the thread switched to a given mode. */
#include "arith/directed.h"

#include "arith/rounded.h"
#include "runtime/environment.h"

double rbl_round_operation(rbl_round mode, rbl_map_op op, double x, double y) {
    /* The compiler must keep volatile accesses between the two calls, and so the arithmetic too. */
    const volatile double first = x, second = y;
    const rbl_environment saved = rbl_enter_mode(mode);
    const double a = first, b = second;
    const volatile double result = op == RBL_MAP_ADD        ? rounded_add(a, b)
                                   : op == RBL_MAP_MULTIPLY ? rounded_mul(a, b)
                                   : op == RBL_MAP_DIVIDE   ? rounded_div(a, b)
                                   : op == RBL_MAP_ROOT     ? rounded_sqrt(a)
                                                            : rounded_narrow(a);
    rbl_leave_mode(saved);
    return result;
}
