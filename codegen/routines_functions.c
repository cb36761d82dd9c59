#include "tables.h"

#define X "in:xlo,xhi?[n] incx "
#define Y "in:ylo,yhi?[n] incy "
#define NEW_Z "out:zlo,zhi[n] incz"
#define UNARY(name, types, function, summary)                                                                          \
    {                                                                                                                  \
        name "_interval", types, "rbl_interval_function RBL_FUNCTION_" function, "n " X "out:ylo,yhi[n] incy",         \
            summary, NO_MODE                                                                                           \
    }

const char functions_preamble[] =
    "/* Operands are as in interval.h. Each end of a result is the best possible floating-point number, or the\n"
    "   next one outward. A result that is exactly representable is returned exactly. If an entry has a member\n"
    "   outside the function's domain, the call fails with a message that names the entry, and nothing is\n"
    "   written. */\n"
    "\n"
    "/* The floating-point numbers just below and above pi and e, in binary64 and (with _F) in binary32. */\n"
    "#define RBL_PI_LOWER 3.141592653589793115997963468544185161590576171875\n"
    "#define RBL_PI_UPPER 3.141592653589793560087173318606801331043243408203125\n"
    "#define RBL_PI_LOWER_F 3.141592502593994140625F\n"
    "#define RBL_PI_UPPER_F 3.1415927410125732421875F\n"
    "#define RBL_E_LOWER 2.718281828459045090795598298427648842334747314453125\n"
    "#define RBL_E_UPPER 2.71828182845904553488480814849026501178741455078125\n"
    "#define RBL_E_LOWER_F 2.71828174591064453125F\n"
    "#define RBL_E_UPPER_F 2.7182819843292236328125F\n";

const routine_row functions_routines[] = {
    UNARY("exp", "sdcz", "EXP", "y encloses exp(x)"),
    UNARY("expm1", "sd", "EXPM1", "y encloses exp(x) - 1"),
    UNARY("log", "sdcz", "LOG",
          "y encloses the principal logarithm of every nonzero member of x. x must not be [0, 0], and a real x must "
          "have no negative member"),
    UNARY("log1p", "sd", "LOG1P", "y encloses log(1 + x). x must have a member above -1, and none below -1"),
    UNARY("sin", "sd", "SIN", "y encloses sin(x)"),
    UNARY("cos", "sd", "COS", "y encloses cos(x)"),
    UNARY("tan", "sd", "TAN", "y encloses tan(x), and is the whole line if x holds a pole"),
    UNARY("asin", "sd", "ASIN", "y encloses asin(x). x must lie in [-1, 1]"),
    UNARY("acos", "sd", "ACOS", "y encloses acos(x). x must lie in [-1, 1]"),
    UNARY("atan", "sd", "ATAN", "y encloses atan(x)"),
    UNARY("sinh", "sd", "SINH", "y encloses sinh(x)"),
    UNARY("cosh", "sd", "COSH", "y encloses cosh(x)"),
    UNARY("tanh", "sd", "TANH", "y encloses tanh(x)"),
    {"atan2_interval", "sd", "rbl_interval_atan2", "n " Y X NEW_Z,
     "z encloses the angle in (-pi, pi] of every point (x, y) but the origin. x and y must not both be [0, 0]",
     NO_MODE},
    {"pow_interval", "sd", "rbl_interval_pow", "n " X Y NEW_Z,
     "z encloses x^y, where 0^0 = 1. x may have negative members only where y is a single integer", NO_MODE},
    {"pown_interval", "sdcz", "rbl_interval_pown", "n exponent " X "out:ylo,yhi[n] incy",
     "y encloses x^exponent. A complex result is an enclosure, but its ends need not be near the tightest", NO_MODE},
    {0},
};
