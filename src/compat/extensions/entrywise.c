/* The extensions axpby, axpyc, geadd, omatcopy and imatcopy, all of which are computed by geam. */
#include "compat/extensions/extensions.h"

/* C = alpha op(A) + beta C, where C is m by n. A zero beta leaves C unread. */
static void combine(rbl_type type, int trans, int64_t m, int64_t n, void *alpha, void *A, int64_t lda, void *beta,
                    void *C, int64_t ldc) {
    run_checked(ROUTINE_sgeam + type, (dropin_arguments){.transa = trans,
                                                         .transb = RBL_OP_N,
                                                         .m = m,
                                                         .n = n,
                                                         .alpha = alpha,
                                                         .A = A,
                                                         .lda = lda,
                                                         .beta = beta,
                                                         .B = C,
                                                         .ldb = ldc,
                                                         .C = C,
                                                         .ldc = ldc});
}

/* y = alpha x + beta y, or the same with conj(x). geam sees a vector as a matrix of one row, or of one column if its
   increment is 1. */
static void axpby(rbl_type type, int64_t n, void *alpha, void *x, int64_t incx, bool conjugates, void *beta, void *y,
                  int64_t incy) {
    if (n <= 0)
        return;
    const int64_t size = dropin_entry_size(type);
    if (incx == 1 && incy == 1 && !conjugates && llabs((intptr_t)x - (intptr_t)y) >= n * size) {
        combine(type, RBL_OP_N, n, 1, alpha, x, n, beta, y, n);
        return;
    }
    char *copy = packed_copy(type, x, n, incy < 0 ? -incx : incx);
    conjugate_entries(type, copy, conjugates ? n : 0);
    if (incy)
        combine(type, RBL_OP_N, 1, n, alpha, copy, 1, beta, y, llabs(incy));
    for (int64_t i = 0; i < n && !incy; i++)
        combine(type, RBL_OP_N, 1, 1, alpha, copy + i * size, 1, beta, y, 1);
    free(copy);
}

static int geadd(rbl_type type, int layout, int64_t rows, int64_t columns, void *alpha, void *A, int64_t lda,
                 void *beta, void *C, int64_t ldc) {
    const int64_t m = layout == ROW_MAJOR ? columns : rows, n = layout == ROW_MAJOR ? rows : columns;
    const int invalid = FIRST_INVALID({1, layout != ROW_MAJOR && layout != COLUMN_MAJOR}, {2, rows < 0},
                                      {3, columns < 0}, {6, is_short(lda, m)}, {9, is_short(ldc, m)});
    if (!invalid)
        combine(type, RBL_OP_N, m, n, alpha, A, lda, beta, C, ldc);
    return invalid;
}

enum { CONJUGATE_ONLY = 3 }; /* OpenBLAS's fourth op: R, or CblasConjNoTrans */

/* B = alpha op(A). `ldb_position` differs between the two routines, since imatcopy's B is A. */
static int matcopy(rbl_type type, int layout, int trans, int64_t rows, int64_t columns, void *alpha, void *A,
                   int64_t lda, void *B, int64_t ldb, int ldb_position) {
    const int64_t m = layout == ROW_MAJOR ? columns : rows, n = layout == ROW_MAJOR ? rows : columns;
    const bool transposes = trans == RBL_OP_T || trans == RBL_OP_C;
    const int invalid = FIRST_INVALID({1, layout != ROW_MAJOR && layout != COLUMN_MAJOR},
                                      {2, trans < 0 || trans > CONJUGATE_ONLY}, {3, rows < 0}, {4, columns < 0},
                                      {7, is_short(lda, m)}, {ldb_position, is_short(ldb, transposes ? n : m)});
    if (invalid || m == 0 || n == 0)
        return invalid;
    char *copy = A == B || trans == CONJUGATE_ONLY ? new_entries(type, m * n) : NULL;
    for (int64_t j = 0; j < n && copy; j++)
        memcpy(copy + j * m * dropin_entry_size(type), (char *)A + j * lda * dropin_entry_size(type),
               m * dropin_entry_size(type));
    conjugate_entries(type, copy, trans == CONJUGATE_ONLY ? m * n : 0);
    combine(type, transposes ? trans : RBL_OP_N, transposes ? n : m, transposes ? m : n, alpha, copy ? copy : A,
            copy ? m : lda, dropin_constant(type, 0), B, ldb);
    free(copy);
    return 0;
}

#define layout_of_letter(letter) (ROW_MAJOR + place_of_letter(letter, "RC"))
#define copy_op_of_letter(letter) place_of_letter(letter, "NTCR")

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators. */
#define ENTRIES(t, type, scalar, address)                                                                              \
    RBL_API void FORTRAN(t##axpby)(blas_int * n, void *alpha, void *x, blas_int *incx, void *beta, void *y,            \
                                   blas_int *incy) {                                                                   \
        axpby(type, *n, alpha, x, *incx, false, beta, y, *incy);                                                       \
    }                                                                                                                  \
    RBL_API void CBLAS(t##axpby)(blas_int n, scalar alpha, void *x, blas_int incx, scalar beta, void *y,               \
                                 blas_int incy) {                                                                      \
        axpby(type, n, address alpha, x, incx, false, address beta, y, incy);                                          \
    }                                                                                                                  \
    RBL_API void FORTRAN(t##geadd)(blas_int * m, blas_int * n, void *alpha, void *A, blas_int *lda, void *beta,        \
                                   void *C, blas_int *ldc) {                                                           \
        const int position = geadd(type, COLUMN_MAJOR, *m, *n, alpha, A, *lda, beta, C, *ldc);                         \
        if (position)                                                                                                  \
            FORTRAN(report_invalid)(#t "geadd", position - 1);                                                         \
    }                                                                                                                  \
    RBL_API void CBLAS(t##geadd)(int layout, blas_int m, blas_int n, scalar alpha, void *A, blas_int lda, scalar beta, \
                                 void *C, blas_int ldc) {                                                              \
        REPORT(CBLAS, t##geadd, geadd(type, layout, m, n, address alpha, A, lda, address beta, C, ldc));               \
    }                                                                                                                  \
    RBL_API void FORTRAN(t##omatcopy)(char *layout, char *trans, blas_int *m, blas_int *n, void *alpha, void *A,       \
                                      blas_int *lda, void *B, blas_int *ldb) {                                         \
        REPORT(FORTRAN, t##omatcopy,                                                                                   \
               matcopy(type, layout_of_letter(layout), copy_op_of_letter(trans), *m, *n, alpha, A, *lda, B, *ldb, 9)); \
    }                                                                                                                  \
    RBL_API void CBLAS(t##omatcopy)(int layout, int trans, blas_int m, blas_int n, scalar alpha, void *A,              \
                                    blas_int lda, void *B, blas_int ldb) {                                             \
        REPORT(CBLAS, t##omatcopy, matcopy(type, layout, op_of_cblas(trans), m, n, address alpha, A, lda, B, ldb, 9)); \
    }                                                                                                                  \
    RBL_API void FORTRAN(t##imatcopy)(char *layout, char *trans, blas_int *m, blas_int *n, void *alpha, void *A,       \
                                      blas_int *lda, blas_int *ldb) {                                                  \
        REPORT(FORTRAN, t##imatcopy,                                                                                   \
               matcopy(type, layout_of_letter(layout), copy_op_of_letter(trans), *m, *n, alpha, A, *lda, A, *ldb, 8)); \
    }                                                                                                                  \
    RBL_API void CBLAS(t##imatcopy)(int layout, int trans, blas_int m, blas_int n, scalar alpha, void *A,              \
                                    blas_int lda, blas_int ldb) {                                                      \
        REPORT(CBLAS, t##imatcopy, matcopy(type, layout, op_of_cblas(trans), m, n, address alpha, A, lda, A, ldb, 8)); \
    }

#define COMPLEX_ENTRIES(t, type, scalar, address)                                                                      \
    RBL_API void FORTRAN(t##axpyc)(blas_int * n, void *alpha, void *x, blas_int *incx, void *y, blas_int *incy) {      \
        axpby(type, *n, alpha, x, *incx, true, dropin_constant(type, 1), y, *incy);                                    \
    }                                                                                                                  \
    RBL_API void CBLAS(t##axpyc)(blas_int n, void *alpha, void *x, blas_int incx, void *y, blas_int incy) {            \
        axpby(type, n, alpha, x, incx, true, dropin_constant(type, 1), y, incy);                                       \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

ALL_TYPES(ENTRIES)
COMPLEX_TYPES(COMPLEX_ENTRIES)
