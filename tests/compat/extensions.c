/* Tests the drop-in's extensions of the BLAS. Small integers cause no rounding, so on them the results must equal those
   of OpenBLAS and BLIS. */
#define _GNU_SOURCE /* RTLD_DEEPBIND */
#include <complex.h>
#include <criterion/criterion.h>
#include <dlfcn.h>
#include <roundblas/dropin.h>
#include <stdio.h>
#include <string.h>

enum { ROW_MAJOR = 101, COLUMN_MAJOR = 102, NO_TRANS = 111, CONJ_NO_TRANS = 114, UPPER = 121, LENGTH = 128 };

/* An array of either precision. `fill` sets the member for the type under test. */
typedef union {
    float narrow[LENGTH];
    double wide[LENGTH];
} array;

static array x, y, z, alpha, beta;

static void fill(char type) {
    array *const arrays[] = {&x, &y, &z, &alpha, &beta};
    for (int a = 0; a < 5; a++)
        for (int i = 0; i < LENGTH; i++) {
            const int value = (i * i * 5 + i * 3 + a * 7 + 2) % 23 - 11;
            if (type == 's' || type == 'c')
                arrays[a]->narrow[i] = (float)value;
            else
                arrays[a]->wide[i] = value;
        }
}

static void *function_of(const char *file, const char *pattern, char type) {
    char name[32];
    snprintf(name, sizeof name, pattern, type);
    void *function = dlsym(file ? dlopen(file, RTLD_LAZY | RTLD_DEEPBIND) : RTLD_DEFAULT, name);
    cr_assert(function, "%s", name);
    return function;
}

static const char openblas[] = SYSTEM_LIBRARIES "/openblas-pthread/libblas.so.3",
                  blis[] = SYSTEM_LIBRARIES "/blis-openmp/libblas.so.3";

static void expect_equal(const array *a, const array *b, const char *pattern, char type) {
    int differences = 0;
    for (int i = 0; i < LENGTH; i++)
        differences += type == 's' || type == 'c' ? a->narrow[i] != b->narrow[i] : a->wide[i] != b->wide[i];
    cr_expect_eq(differences, 0, "%s for %c", pattern, type);
}

/* Calls both libraries' function for each type, and compares what they leave in y. */
#define AGREE(file, types, pattern, ...)                                                                               \
    for (const char *type = types; *type; type++) {                                                                    \
        fill(*type);                                                                                                   \
        ((void (*)())function_of(file, pattern, *type))(__VA_ARGS__);                                                  \
        const array theirs = y;                                                                                        \
        fill(*type);                                                                                                   \
        ((void (*)())function_of(NULL, pattern, *type))(__VA_ARGS__);                                                  \
        expect_equal(&y, &theirs, pattern, *type);                                                                     \
    }
#define INT(value) (&(int){value})

Test(extensions, entrywise_ones_agree_with_openblas) {
    static const int increments[][2] = {{1, 1}, {2, 3}, {-2, 1}, {1, -3}, {-1, -2}};
    for (int i = 0; i < 5; i++) {
        const int *incx = &increments[i][0], *incy = &increments[i][1];
        AGREE(openblas, "sdcz", "%caxpby_", INT(5), &alpha, &x, incx, &beta, &y, incy);
        AGREE(openblas, "cz", "cblas_%caxpby", 5, &alpha, &x, *incx, &beta, &y, *incy);
        AGREE(openblas, "cz", "%caxpyc_", INT(5), &alpha, &x, incx, &y, incy);
    }
    AGREE(openblas, "sdcz", "%cgeadd_", INT(3), INT(4), &alpha, &x, INT(5), &beta, &y, INT(6));
    for (int layout = ROW_MAJOR; layout <= COLUMN_MAJOR; layout++) {
        const char *order = layout == ROW_MAJOR ? "R" : "C";
        AGREE(openblas, "d", "cblas_%cgeadd", layout, 3, 4, 2.0, &x, 5, -3.0, &y, 6);
        for (int trans = NO_TRANS; trans <= CONJ_NO_TRANS; trans++) {
            const char *op = &"NTCR"[trans - NO_TRANS];
            AGREE(openblas, "sdcz", "%comatcopy_", order, op, INT(3), INT(4), &alpha, &x, INT(5), &y, INT(6));
            AGREE(openblas, "cz", "cblas_%comatcopy", layout, trans, 3, 4, &alpha, &x, 5, &y, 6);
            AGREE(openblas, "sdcz", "%cimatcopy_", order, op, INT(4), INT(4), &alpha, &y, INT(4), INT(4));
            AGREE(openblas, "d", "cblas_%cimatcopy", layout, trans, 3, 4, 2.0, &y, 4, 4);
        }
    }
}

Test(extensions, products_agree_with_openblas_and_blis) {
    for (const char *uplo = "LU"; *uplo; uplo++) {
        AGREE(openblas, "cz", "%csyr2_", uplo, INT(4), &alpha, &x, INT(2), &z, INT(3), &y, INT(5));
        AGREE(openblas, "cz", "%cspr2_", uplo, INT(4), &alpha, &x, INT(2), &z, INT(3), &y);
        AGREE(openblas, "cz", "%csbmv_", uplo, INT(5), INT(2), &alpha, &x, INT(4), &z, INT(2), &beta, &y, INT(-1));
        AGREE(blis, "sdcz", "%cgemmt_", uplo, "N", "T", INT(3), INT(4), &alpha, &x, INT(5), &z, INT(6), &beta, &y,
              INT(7));
    }
    AGREE(blis, "d", "cblas_%cgemmt", ROW_MAJOR, UPPER, NO_TRANS, NO_TRANS, 3, 4, 2.0, &x, 5, &z, 6, -3.0, &y, 7);
    AGREE(openblas, "cz", "%cgemm3m_", "N", "C", INT(2), INT(3), INT(4), &alpha, &x, INT(5), &z, INT(6), &beta, &y,
          INT(7));
    AGREE(openblas, "cz", "cblas_%cgemm3m", ROW_MAJOR, NO_TRANS, NO_TRANS, 2, 3, 4, &alpha, &x, 5, &z, 6, &beta, &y, 7);
    const int ops[] = {NO_TRANS, NO_TRANS + 1}, m[] = {2, 3}, n[] = {3, 2}, k[] = {1, 4}, ld[] = {4, 4},
              sizes[] = {2, 1};
    void *A[] = {&x, &z, x.wide + 2}, *B[] = {&z, &x, z.wide + 4}, *C[] = {&y, y.wide + 32, y.wide + 64};
    AGREE(blis, "sdcz", "%cgemm_batch_", "NT", "NT", m, n, k, &alpha, A, ld, B, ld, &beta, C, ld, INT(2), sizes);
    AGREE(blis, "sdcz", "cblas_%cgemm_batch", COLUMN_MAJOR, ops, ops, m, n, k, &alpha, A, ld, B, ld, &beta, C, ld, 2,
          sizes);
}

Test(extensions, reductions_agree_with_openblas) {
    static const char *const values[] = {"%csum_",   "%czsum_",  "%camax_", "%camin_",
                                         "%czamax_", "%czamin_", "%cmax_",  "%cmin_"};
    static const char *const indices[] = {"i%camin_", "i%cmax_", "i%cmin_"};
    typedef double value_function(const int *, const void *, const int *);
    typedef int index_function(const int *, const void *, const int *);
    fill('d');
    for (int incx = 1; incx <= 2; incx++) {
        for (int i = 0; i < 8; i++) {
            value_function *ours = function_of(NULL, values[i], 'd'), *theirs = function_of(openblas, values[i], 'd');
            cr_expect_eq(ours(INT(7), &x, &incx), theirs(INT(7), &x, &incx), "%s", values[i]);
        }
        for (int i = 0; i < 3; i++) {
            index_function *ours = function_of(NULL, indices[i], 'd'), *theirs = function_of(openblas, indices[i], 'd');
            cr_expect_eq(ours(INT(7), &x, &incx), theirs(INT(7), &x, &incx), "%s", indices[i]);
        }
    }
}

void cblas_zomatcopy(int, int, int, int, const void *, const void *, int, void *, int);
void cblas_dgemm_batch_strided(int, int, int, int, int, int, double, const double *, int, int, const double *, int, int,
                               double, double *, int, int, int);
double cblas_dsum(int, const double *, int);

/* Conjugating after the product would round the imaginary part the wrong way. */
Test(extensions, round_in_the_direction_of_the_mode) {
    const double near_one = 0x1.0000000000001p+0, square[] = {0x1.0000000000002p+0, 0x1.0000000000003p+0};
    for (int up = 0; up < 2; up++) {
        rbl_dropin_set_rounding(up ? RBL_UP : RBL_DOWN);
        const double complex scale = near_one, a = near_one - near_one * I;
        double complex b;
        cblas_zomatcopy(COLUMN_MAJOR, CONJ_NO_TRANS, 1, 1, &scale, &a, 1, &b, 1);
        cr_expect(creal(b) == square[up] && cimag(b) == square[up]);
        const double factors[] = {near_one, 1};
        double products[2];
        cblas_dgemm_batch_strided(ROW_MAJOR, NO_TRANS, NO_TRANS, 1, 1, 1, 1, factors, 1, 1, factors, 1, 0, 0, products,
                                  1, 1, 2);
        cr_expect(products[0] == square[up] && products[1] == near_one);
        cr_expect_eq(cblas_dsum(2, (double[]){1, 0x1p-60}, 1), up ? near_one : 1);
    }
}

Test(extensions, an_invalid_argument_ends_the_process, .exit_code = 2) {
    cblas_zomatcopy(COLUMN_MAJOR, NO_TRANS, 2, 2, &alpha, &x, 1, &y, 2);
}
