/* Proves that the circle x^2 + y^2 = 3 meets the parabola y = x^2 exactly once in a tiny box.
   Krawczyk's test: if K = c - R f(c) + (I - R f'(X)) (X - c) lies in the interior of the box X, then X holds exactly
   one zero of f, and it is in K. c and R are any approximations of the zero and of the inverse of f'(c).

   cc krawczyk.c $(pkg-config --cflags --libs roundblas) -lm */
#include <roundblas.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static rbl_handle h;

/* The handle is null for rbl_create, and for a routine that takes none. */
static void check(rbl_handle handle, rbl_status status) {
    if (status != RBL_OK) {
        fprintf(stderr, "%s\n", rbl_last_error(handle));
        exit(2);
    }
}

typedef struct {
    double lo[4], hi[4];
} box;

/* C = alpha A B + C, for a 2 by 2 matrix A and a B with n columns. */
static void add_product(double alpha, const double *Alo, const double *Ahi, const box *B, int64_t n, box *C) {
    const double one = 1;
    check(h, rbl_dgemm_interval(h, RBL_TIGHT, RBL_OP_N, RBL_OP_N, 2, n, 2, &alpha, Alo, Ahi, 2, B->lo, B->hi, 2, &one,
                                C->lo, C->hi, 2));
}

static int holds_one_zero(double x, double y, double radius) {
    const double c[2] = {x, y}, radii[2] = {radius, radius}, det = -2 * x * (1 + 2 * y);
    const double R[4] = {-1 / det, -2 * x / det, -2 * y / det, 2 * x / det}; /* by columns */
    box X, squares, offset;
    check(h, rbl_dfrom_midrad_interval(h, 2, c, radii, 1, X.lo, X.hi, 1));
    check(h, rbl_dsub_interval(h, 2, X.lo, X.hi, 1, c, NULL, 1, offset.lo, offset.hi, 1));

    /* f = (x^2 + y^2 - 3, x^2 - y). Doubling is exact, so f'(X) needs no rounding. */
    box f = {{-3, -y}, {-3, -y}};
    check(h, rbl_dmul_interval(h, 2, c, NULL, 1, c, NULL, 1, squares.lo, squares.hi, 1));
    add_product(1, (const double[]){1, 1, 1, 0}, NULL, &squares, 1, &f);
    const box slope = {{2 * X.lo[0], 2 * X.lo[0], 2 * X.lo[1], -1}, {2 * X.hi[0], 2 * X.hi[0], 2 * X.hi[1], -1}};

    box K = {{x, y}, {x, y}}, contraction = {{1, 0, 0, 1}, {1, 0, 0, 1}};
    add_product(-1, R, NULL, &f, 1, &K);
    add_product(-1, R, NULL, &slope, 2, &contraction);
    add_product(1, contraction.lo, contraction.hi, &offset, 1, &K);

    int proved;
    check(h, rbl_dinterior_interval(h, 2, K.lo, K.hi, 1, X.lo, X.hi, 1, &proved));
    if (!proved) {
        printf("nothing proved near (%g, %g)\n", x, y);
        return 0;
    }

    /* printf would round the bounds to nearest, so the library prints them, rounded outward. */
    char text[2][RBL_TEXT_SIZE];
    for (int i = 0; i < 2; i++)
        check(NULL, rbl_dto_text_interval(RBL_DECIMAL, 17, K.lo[i], K.hi[i], text[i], sizeof text[i]));
    printf("one zero: x in %s, y in %s\n", text[0], text[1]);
    return 1;
}

int main(void) {
    check(NULL, rbl_create(&h, RBL_AUTO));
    const double y = (sqrt(13) - 1) / 2;
    const int at_the_zero = holds_one_zero(sqrt(y), y, 1e-9), beside_it = holds_one_zero(1.14, 1.3, 1e-9);
    rbl_destroy(h);
    return at_the_zero && !beside_it ? 0 : 1;
}
