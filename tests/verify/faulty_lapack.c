/* Stands in for liblapack.so.3, and spoils what OpenBLAS returns. */
#include <dlfcn.h>
#include <stdlib.h>

#define EXPORTED __attribute__((visibility("default")))

/* Every number moves by up to this much. */
EXPORTED double lapack_noise;

/* If not null, the next inverses are taken from here instead. */
EXPORTED const double *lapack_inverses;

/* Whether the LU factors and their pivots are spoiled too. */
EXPORTED int lapack_spoils_factors;

typedef void routine(void *, ...);

static routine *real(const char *name) {
    return (routine *)dlsym(dlopen("libopenblas.so.0", RTLD_NOW), name);
}

static void spoil(double *x, int count) {
    for (int k = 0; k < count; k++)
        x[k] += lapack_noise * (2 * drand48() - 1);
}

EXPORTED void dgetrf_(int *m, int *n, double *a, int *lda, int *pivots, int *info) {
    real(__func__)(m, n, a, lda, pivots, info);
    if (!lapack_spoils_factors)
        return;
    spoil(a, *n * *lda);
    if (drand48() < 0.2)
        pivots[lrand48() % *n] = (int)(lrand48() % (*n + 4)) - 1;
}

EXPORTED void dgetri_(int *n, double *a, int *lda, int *pivots, double *work, int *size, int *info) {
    for (int i = 0; i < *n; i++) /* OpenBLAS would crash on the spoiled ones */
        pivots[i] = pivots[i] >= 1 && pivots[i] <= *n ? pivots[i] : i + 1;
    real(__func__)(n, a, lda, pivots, work, size, info);
    spoil(a, *n * *lda);
    for (int k = 0; lapack_inverses && k < *n * *n; k++)
        a[k % *n + k / *n * *lda] = *lapack_inverses++;
}

EXPORTED void zgetrf_(int *m, int *n, double *a, int *lda, int *pivots, int *info) {
    real(__func__)(m, n, a, lda, pivots, info);
}

EXPORTED void zgetri_(int *n, double *a, int *lda, int *pivots, double *work, int *size, int *info) {
    real(__func__)(n, a, lda, pivots, work, size, info);
    spoil(a, lrand48() % 2 ? 2 * *n * *lda : 0);
}

/* Spoiling the imaginary parts breaks up the conjugate pairs. */
EXPORTED void dgeev_(char *left, char *right, int *n, double *a, int *lda, double *re, double *im, double *vl,
                     int *ldvl, double *vr, int *ldvr, double *work, int *size, int *info, size_t length,
                     size_t other_length) {
    real(__func__)(left, right, n, a, lda, re, im, vl, ldvl, vr, ldvr, work, size, info, length, other_length);
    const long victims = 1 + lrand48() % 7;
    spoil(re, victims & 1 ? *n : 0);
    spoil(im, victims & 2 ? *n : 0);
    spoil(vr, victims & 4 ? *n * *ldvr : 0);
}

EXPORTED void zgeev_(char *left, char *right, int *n, double *a, int *lda, double *values, double *vl, int *ldvl,
                     double *vr, int *ldvr, double *work, int *size, double *real_work, int *info, size_t length,
                     size_t other_length) {
    real(__func__)(left, right, n, a, lda, values, vl, ldvl, vr, ldvr, work, size, real_work, info, length,
                   other_length);
    const long victims = 1 + lrand48() % 3;
    spoil(values, victims & 1 ? 2 * *n : 0);
    spoil(vr, victims & 2 ? 2 * *n * *ldvr : 0);
}

EXPORTED void zgees_(char *job, char *sort, void *select, int *n, double *a, int *lda, int *selected, double *values,
                     double *q, int *ldq, double *work, int *size, double *real_work, int *flags, int *info,
                     size_t length, size_t other_length) {
    real(__func__)(job, sort, select, n, a, lda, selected, values, q, ldq, work, size, real_work, flags, info, length,
                   other_length);
    const long victims = 1 + lrand48() % 3;
    spoil(a, victims & 1 ? 2 * *n * *lda : 0);
    spoil(q, victims & 2 ? 2 * *n * *ldq : 0);
}

EXPORTED void zheevd_(char *job, char *uplo, int *n, double *a, int *lda, double *values, double *work, int *size,
                      double *real_work, int *real_size, int *integer_work, int *integer_size, int *info,
                      size_t job_length, size_t uplo_length) {
    real(__func__)(job, uplo, n, a, lda, values, work, size, real_work, real_size, integer_work, integer_size, info,
                   job_length, uplo_length);
    spoil(a, 2 * *n * *lda);
    spoil(values, *n);
}

EXPORTED void dgeqrf_(int *m, int *n, double *a, int *lda, double *scalars, double *work, int *size, int *info) {
    real(__func__)(m, n, a, lda, scalars, work, size, info);
    spoil(a, *n * *lda);
}

EXPORTED void dorgqr_(int *m, int *n, int *k, double *a, int *lda, double *scalars, double *work, int *size,
                      int *info) {
    real(__func__)(m, n, k, a, lda, scalars, work, size, info);
    spoil(a, *n * *lda);
}

EXPORTED void dpotrf_(char *uplo, int *n, double *a, int *lda, int *info, size_t length) {
    real(__func__)(uplo, n, a, lda, info, length);
    spoil(a, *n * *lda);
    *info = 0;
}

EXPORTED void dgesdd_(char *job, int *m, int *n, double *a, int *lda, double *values, double *u, int *ldu, double *vt,
                      int *ldvt, double *work, int *size, int *integer_work, int *info, size_t length) {
    real(__func__)(job, m, n, a, lda, values, u, ldu, vt, ldvt, work, size, integer_work, info, length);
    const long victims = 1 + lrand48() % 7; /* so that no error term can hide behind another */
    spoil(values, victims & 1 ? *n : 0);
    spoil(u, victims & 2 ? *n * *ldu : 0);
    spoil(vt, victims & 4 ? *n * *ldvt : 0);
}

EXPORTED void dsyevd_(char *job, char *uplo, int *n, double *a, int *lda, double *values, double *work, int *size,
                      int *integer_work, int *integer_size, int *info, size_t job_length, size_t uplo_length) {
    real(__func__)(job, uplo, n, a, lda, values, work, size, integer_work, integer_size, info, job_length, uplo_length);
    spoil(a, *n * *lda);
    spoil(values, *n);
}
