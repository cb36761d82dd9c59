/* From binary to written digits, with one rounding. This is integer arithmetic, so neither the locale nor the thread's
   rounding mode has any effect. */
#ifndef RBL_TEXT_PRINT_H
#define RBL_TEXT_PRINT_H

#include <roundblas/types.h>

/* A binary64 number has at most 767 significant digits, which leaves room for a sign, a point and an exponent. */
enum { RBL_PRINTED_SIZE = 800 };

/* Prints x in base 10 or 16, rounded to a positive number of significant digits, and returns the length. The layout is
   that of printf's %g or %a, without trailing zeros. */
int rbl_print_number(char text[RBL_PRINTED_SIZE], double x, int base, int digits, rbl_round mode);

#endif
