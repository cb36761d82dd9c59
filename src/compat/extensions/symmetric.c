/* syr2, spr2 and sbmv for complex symmetric matrices. Each entry of a result comes from one call of the library, so it
   is a bound. */
#include "compat/extensions/extensions.h"

/* Adds alpha [x y] (y[j], x[j])^T to column j of the triangle, for each j. The triangle is packed if `lda` is null. */
static int rank_two(rbl_type type, int uplo, int64_t n, void *alpha, void *x, int64_t incx, void *y, int64_t incy,
                    char *A, const blas_int *lda) {
    const int invalid =
        FIRST_INVALID({1, uplo < 0}, {2, n < 0}, {5, incx == 0}, {7, incy == 0}, {9, lda && is_short(*lda, n)});
    if (invalid || n == 0)
        return invalid;
    const int64_t size = dropin_entry_size(type);
    char *both = new_entries(type, 2 * n + 2), *pair = both + 2 * n * size;
    for (int64_t i = 0; i < n; i++) {
        memcpy(both + i * size, vector_entry(type, x, n, incx, i), size);
        memcpy(both + (n + i) * size, vector_entry(type, y, n, incy, i), size);
    }
    for (int64_t j = 0, packed = 0; j < n; j++) {
        const int64_t first = uplo == RBL_FILL_LOWER ? j : 0, length = uplo == RBL_FILL_LOWER ? n - j : j + 1;
        memcpy(pair, both + (n + j) * size, size);
        memcpy(pair + size, both + j * size, size);
        run_checked(ROUTINE_sgemv + type, (dropin_arguments){.trans = RBL_OP_N,
                                                             .m = length,
                                                             .n = 2,
                                                             .alpha = alpha,
                                                             .A = both + first * size,
                                                             .lda = n,
                                                             .x = pair,
                                                             .incx = 1,
                                                             .beta = dropin_constant(type, 1),
                                                             .y = A + (lda ? j * *lda + first : packed) * size,
                                                             .incy = 1});
        packed += length;
    }
    free(both);
    return 0;
}

/* The band is copied with both of its triangles, for gbmv. */
static int sbmv(rbl_type type, int uplo, int64_t n, int64_t k, void *alpha, char *A, int64_t lda, void *x, int64_t incx,
                void *beta, void *y, int64_t incy) {
    const int invalid =
        FIRST_INVALID({1, uplo < 0}, {2, n < 0}, {3, k < 0}, {6, lda <= k}, {8, incx == 0}, {11, incy == 0});
    if (invalid || n == 0)
        return invalid;
    const int64_t size = dropin_entry_size(type), width = 2 * k + 1;
    char *band = new_entries(type, width * n);
    for (int64_t j = 0; j < n; j++)
        for (int64_t d = 0; d <= k && j + d < n; d++) { /* entry (j + d, j), which equals entry (j, j + d) */
            const char *entry = A + (uplo == RBL_FILL_LOWER ? j * lda + d : (j + d) * lda + k - d) * size;
            memcpy(band + (j * width + k + d) * size, entry, size);
            memcpy(band + ((j + d) * width + k - d) * size, entry, size);
        }
    run_checked(ROUTINE_sgbmv + type, (dropin_arguments){.trans = RBL_OP_N,
                                                         .m = n,
                                                         .n = n,
                                                         .kl = k,
                                                         .ku = k,
                                                         .alpha = alpha,
                                                         .A = band,
                                                         .lda = width,
                                                         .x = x,
                                                         .incx = incx,
                                                         .beta = beta,
                                                         .y = y,
                                                         .incy = incy});
    free(band);
    return 0;
}

#define ENTRIES(t, type, scalar, address)                                                                              \
    RBL_API void FORTRAN(t##syr2)(char *uplo, blas_int *n, void *alpha, void *x, blas_int *incx, void *y,              \
                                  blas_int *incy, void *A, blas_int *lda) {                                            \
        REPORT(FORTRAN, t##syr2, rank_two(type, fill_of_letter(uplo), *n, alpha, x, *incx, y, *incy, A, lda));         \
    }                                                                                                                  \
    RBL_API void FORTRAN(t##spr2)(char *uplo, blas_int *n, void *alpha, void *x, blas_int *incx, void *y,              \
                                  blas_int *incy, void *AP) {                                                          \
        REPORT(FORTRAN, t##spr2, rank_two(type, fill_of_letter(uplo), *n, alpha, x, *incx, y, *incy, AP, NULL));       \
    }                                                                                                                  \
    RBL_API void FORTRAN(t##sbmv)(char *uplo, blas_int *n, blas_int *k, void *alpha, void *A, blas_int *lda, void *x,  \
                                  blas_int *incx, void *beta, void *y, blas_int *incy) {                               \
        REPORT(FORTRAN, t##sbmv, sbmv(type, fill_of_letter(uplo), *n, *k, alpha, A, *lda, x, *incx, beta, y, *incy));  \
    }

COMPLEX_TYPES(ENTRIES)
