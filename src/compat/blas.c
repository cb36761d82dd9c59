/* The Fortran BLAS and CBLAS, compiled once for each convention. */
#include "compat/convention.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

/* Netlib's CBLAS keeps its state in these variables, and its error handlers read them. If RowMajorStrg is set, a
   handler exchanges some argument positions. We clear it, since the positions that we report are already the
   caller's. */
RBL_API __attribute__((weak)) int RowMajorStrg, CBLAS_CallFromC;

static _Thread_local bool is_reporting;

/* A program can replace the two error handlers by defining its own. An error in a BLAS call ends the process, since the
   BLAS cannot return a status. LAPACK also calls xerbla, which then only prints, since LAPACK returns its INFO. */
RBL_API __attribute__((weak)) void FORTRAN(xerbla)(const char *name, const blas_int *position, size_t length) {
    int shown = (int)strnlen(name, length < 32 ? length : 32);
    while (shown > 0 && name[shown - 1] == ' ')
        shown--;
    if (is_reporting)
        rbl_private_stop("argument %d of %.*s is invalid", (int)*position, shown, name);
    fprintf(stderr, "roundblas: argument %d of %.*s is invalid\n", (int)*position, shown, name);
}

RBL_API __attribute__((weak)) void CBLAS(xerbla)(blas_int position, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    rbl_private_stop("argument %d of %s is invalid", (int)position, name);
}

RBL_API void FORTRAN(xerbla_array)(const char *name, const blas_int *length, const blas_int *position) {
    FORTRAN(xerbla)(name, position, *length > 0 ? *length : 0);
}

RBL_API int64_t FORTRAN(lsame)(const char *a, const char *b) {
    return *a == *b || ((*a ^ *b) == 0x20 && (*a | 0x20) >= 'a' && (*a | 0x20) <= 'z');
}

void FORTRAN(report_invalid)(const char *routine, blas_int position) {
    char name[32];
    const int length = snprintf(name, sizeof name, "%-6s", routine);
    for (char *letter = name; *letter; letter++)
        *letter = (char)(islower(*letter) ? *letter & ~0x20 : *letter);
    is_reporting = true;
    FORTRAN(xerbla)(name, &position, length);
    is_reporting = false;
}

void CBLAS(report_invalid)(const char *routine, blas_int position) {
    char name[32];
    snprintf(name, sizeof name, "cblas_%s", routine);
    RowMajorStrg = 0;
    CBLAS(xerbla)(position, name, "");
}

static __attribute__((noinline)) void call_fortran(dropin_number number, dropin_arguments *arguments) {
    const int position = rbl_private_run(number, arguments);
    if (position)
        FORTRAN(report_invalid)(rbl_private_routines[number].name, position);
}

static __attribute__((noinline)) void call_cblas(int layout, dropin_number number, dropin_arguments *arguments) {
    if (layout != ROW_MAJOR && layout != COLUMN_MAJOR) {
        CBLAS(report_invalid)(rbl_private_routines[number].name, 1);
        return;
    }
    const int position =
        layout == ROW_MAJOR ? rbl_private_run_row_major(number, arguments) : rbl_private_run(number, arguments);
    const bool has_layout = rbl_private_routines[number].row_major;
    if (position)
        CBLAS(report_invalid)(rbl_private_routines[number].name, position + has_layout);
}

#include "generated/blas_entries.h"

/* |re| + |im|. */

RBL_API float CBLAS(scabs1)(const float *z) {
    return rbl_sadd_scalar(rbl_private_current_mode() & ~RBL_ONCE, fabsf(z[0]), fabsf(z[1]));
}

RBL_API double CBLAS(dcabs1)(const double *z) {
    return rbl_dadd_scalar(rbl_private_current_mode() & ~RBL_ONCE, fabs(z[0]), fabs(z[1]));
}

RBL_API real_result FORTRAN(scabs1)(const float *z) {
    return CBLAS(scabs1)(z);
}

RBL_API double FORTRAN(dcabs1)(const double *z) {
    return CBLAS(dcabs1)(z);
}

RBL_API void FORTRAN(scabs1sub)(const float *z, float *result) {
    *result = CBLAS(scabs1)(z);
}

RBL_API void FORTRAN(dcabs1sub)(const double *z, double *result) {
    *result = CBLAS(dcabs1)(z);
}
