/* Converts numbers and intervals to and from text, with one correct rounding. These functions need no handle, any
   thread may call them, and neither the locale nor the thread's floating-point settings have any effect. The mode is
   RBL_NEAREST, RBL_TOWARD_ZERO, RBL_UP or RBL_DOWN. After a failure, rbl_last_error(NULL) says why. A failed read
   stores NaN, and a failed print stores an empty string. */
#ifndef ROUNDBLAS_TEXT_H
#define ROUNDBLAS_TEXT_H

#include <roundblas/types.h>

/* These values differ from every mode, so a call that swaps its mode and its notation is refused. */
typedef enum { RBL_DECIMAL = 110, RBL_HEXADECIMAL = 116 } rbl_notation;

/* Enough bytes for any number or interval that is printed with up to 20 digits. */
enum { RBL_TEXT_SIZE = 64 };

/* Reads a decimal, a hexadecimal number such as 0x1.8p-3, a fraction such as 1/3, inf or nan, after any white space.
   If end is null, only white space may follow. Otherwise *end is set to the rest of the text. */
RBL_API rbl_status rbl_sfrom_text(rbl_round mode, const char *text, const char **end, float *x);
RBL_API rbl_status rbl_dfrom_text(rbl_round mode, const char *text, const char **end, double *x);

/* Reads a finite number, or an interval literal of IEEE 1788 such as `[0.1, 2/3]`, `[1,]` or `3.56?1e2`, and gives the
   narrowest interval that contains it. `end` is as above. A decoration such as `_com` is checked and dropped. The empty
   interval and NaI (not an interval) are refused. */
RBL_API rbl_status rbl_sfrom_text_interval(const char *text, const char **end, float *lower, float *upper);
RBL_API rbl_status rbl_dfrom_text_interval(const char *text, const char **end, double *lower, double *upper);

/* Prints x into an array of `size` bytes, rounded to `digits` significant digits and without trailing zeros. If
   `digits` is 0, it prints 17, or 9 in binary32. That is enough to tell any two numbers apart, and in hexadecimal it is
   exact. */
RBL_API rbl_status rbl_sto_text(rbl_round mode, rbl_notation notation, int digits, float x, char *text, size_t size);
RBL_API rbl_status rbl_dto_text(rbl_round mode, rbl_notation notation, int digits, double x, char *text, size_t size);

/* Prints `[lower, upper]` in the same way, with the lower end rounded down and the upper end rounded up. */
RBL_API rbl_status rbl_sto_text_interval(rbl_notation notation, int digits, float lower, float upper, char *text,
                                         size_t size);
RBL_API rbl_status rbl_dto_text_interval(rbl_notation notation, int digits, double lower, double upper, char *text,
                                         size_t size);

#endif
