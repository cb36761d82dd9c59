/* The calling convention of one compilation of the entry points. CMake defines DROPIN_INT_BITS, DROPIN_F2C, and the
   prefix and suffix of the exported names. */
#ifndef RBL_COMPAT_CONVENTION_H
#define RBL_COMPAT_CONVENTION_H

#include "compat/routines.h"

#include <string.h>

#define JOIN_NOW(a, b, c, d) a##b##c##d
#define JOIN(a, b, c, d) JOIN_NOW(a, b, c, d)
#define FORTRAN(name) JOIN(DROPIN_PREFIX, name, _, DROPIN_SUFFIX)
#define CBLAS(name) JOIN(DROPIN_PREFIX, cblas_, name, DROPIN_SUFFIX)
#define CUBLAS(name) JOIN(cublas, name, DROPIN_SUFFIX, )

/* The integer type of the arguments. A function that returns an index always returns 64 bits, which suits callers of
   either width. */
typedef JOIN(int, DROPIN_INT_BITS, _t, ) blas_int;

#if DROPIN_F2C
typedef double real_result;
#else
typedef float real_result;
#endif

/* An option's value is its place among the letters, or else -1, which the library refuses. The lengths that Fortran
   passes after the last argument are not needed. */
static inline int place_of_letter(const char *letter, const char *letters) {
    for (int i = 0; letters[i]; i++)
        if ((*letter & ~0x20) == letters[i])
            return i;
    return -1;
}

#define op_of_letter(letter) place_of_letter(letter, "NTC")
#define fill_of_letter(letter) place_of_letter(letter, "LU")
#define side_of_letter(letter) place_of_letter(letter, "LR")
#define diag_of_letter(letter) place_of_letter(letter, "NU")

enum { ROW_MAJOR = 101, COLUMN_MAJOR = 102 };

#define op_of_cblas(value) ((int)((unsigned)(value)-111))
#define fill_of_cblas(value) ((int)(122 - (unsigned)(value)))
#define diag_of_cblas(value) ((int)((unsigned)(value)-131))
#define side_of_cblas(value) ((int)((unsigned)(value)-141))

/* These pass an invalid argument's position to xerbla and to cblas_xerbla. The routine is named as "dgemm". */
void FORTRAN(report_invalid)(const char *routine, blas_int position);
void CBLAS(report_invalid)(const char *routine, blas_int position);

#endif
