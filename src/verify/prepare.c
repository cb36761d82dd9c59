/* The proof that a matrix is nonsingular, by ever more costly bounds of I - R A. */
#include "verify/approximate/approximate.h"
#include "verify/system.h"

#include <math.h>

enum { LEAST_WEIGHINGS = 3, MOST_WEIGHINGS = 30 };

/* A theta under the first is too small to widen the result. One under the second still lets refinement converge. */
static const double negligible_theta = 0x1p-8, useful_theta = 0.25;

typedef enum { PROVED, ILL_CONDITIONED, TOO_WIDE } outcome;

/* Lemma 4. */
void add_defect_product(proof *p, const linear_system *s, matrix x, matrix y) {
    multiply(p, RBL_UP, 1, RBL_OP_N, s->defect, x, 1, y);
    if (s->gamma == 0 && !s->a.tail.data && !s->a.radius.data)
        return;
    matrix inner = new_filled(p, x.rows, x.cols, 1, 0);
    add_magnitude_product(p, s->gamma, s->a.head, x, inner);
    add_magnitude_product(p, 1, s->a.tail, x, inner);
    if (s->a.radius.data)
        multiply(p, RBL_UP, 1, RBL_OP_N, s->a.radius, x, 1, inner);
    add_magnitude_product(p, 1, s->inverse, inner, y);
    release(p, &inner);
}

/* Looks for weights that bring theta under the goal, and returns the theta of those that it leaves (lemma 5).
   v = 1 + 4 G v converges if the spectral radius is under 1/4, and otherwise turns toward the Perron vector. */
static double weigh(proof *p, const linear_system *s, double goal) {
    double previous = INFINITY;
    RUN(p, FILL, .out = {s->weights}, .a = 1);
    for (int round = 1;; round++) {
        RUN(p, FILL, .out = {s->image});
        add_defect_product(p, s, s->weights, s->image);
        const double theta = largest(p, s->image, s->weights); /* an infinite weight makes this infinite */
        const bool stalled = round >= LEAST_WEIGHINGS && theta > 0.99 * previous;
        if (theta <= goal || isinf(theta) || stalled || round == MOST_WEIGHINGS)
            return theta;
        previous = theta;
        RUN(p, AFFINE, .out = {s->weights}, .in = {s->image}, .a = 1, .b = 4);
    }
}

/* The theta of the midpoint alone, which is all that better arithmetic can lower. */
static double weigh_midpoint(proof *p, const linear_system *s, double goal) {
    linear_system midpoint = *s;
    midpoint.a.radius = ABSENT;
    return weigh(p, &midpoint, goal);
}

/* Lemma 3: one product to nearest, and the worst that its roundings can do. */
static void bound_defect_cheaply(proof *p, linear_system *s, matrix spare) {
    multiply(p, RBL_NEAREST, 1, RBL_OP_N, s->inverse, s->a.head, 0, spare);
    RUN(p, DISTANCE, .out = {s->defect}, .in = {spare}, .a = 1, .b = 0x1p-1000);
    s->gamma = (double)(p->parts * (spare.rows + 4)) * 0x1p-52;
}

/* Lemma 3: a product in each direction. A real defect can take the place of the upper one. */
static void bound_defect_closely(proof *p, linear_system *s, matrix spare) {
    interval product = {spare, p->parts == 1 ? s->defect : new_like(p, spare)};
    multiply_outward(p, 1, s->inverse, s->a.head, 0, product);
    RUN(p, DISTANCE, .out = {s->defect}, .in = {product.lo, product.hi}, .a = 1);
    s->gamma = 0;
    if (p->parts == 2)
        release(p, &product.hi);
}

/* One stage. It gives up on a midpoint whose theta is over `tolerated`. */
static outcome prove_nonsingular(proof *p, linear_system *s, double tolerated) {
    const int64_t n = s->a.head.rows;
    const matrix spare = columns_of(s->doubled, n, n);
    approximate(p)->invert(p, s->a.head, spare, s->inverse);
    if (isinf(largest(p, s->inverse, ABSENT)))
        return ILL_CONDITIONED;
    bound_defect_cheaply(p, s, spare);
    double midpoint_theta = weigh_midpoint(p, s, negligible_theta);
    if (midpoint_theta > negligible_theta) {
        bound_defect_closely(p, s, spare);
        midpoint_theta = weigh_midpoint(p, s, useful_theta);
    }
    if (midpoint_theta >= tolerated)
        return ILL_CONDITIONED;
    s->theta = s->a.radius.data ? weigh(p, s, useful_theta) : midpoint_theta;
    RUN(p, COPY, .out = {spare}, .in = {s->a.head});
    if (s->theta < 1)
        return PROVED;
    return s->theta - midpoint_theta < 1 ? ILL_CONDITIONED : TOO_WIDE;
}

long_ball precondition(proof *p, matrix r, ball x, matrix head) {
    interval rest = new_interval(p, head.rows, head.cols);
    multiply_tightly(p, 1, r, x.mid, 0, ABSENT, rest);
    RUN(p, COPY, .out = {head}, .in = {rest.hi});
    multiply_tightly(p, 1, r, x.mid, -1, head, rest);
    const long_ball product = {head, rest.lo, new_matrix(p, head.rows, head.cols, 1)};
    RUN(p, CENTER, .out = {product.tail, product.radius}, .in = {rest.lo, rest.hi});
    release(p, &rest.hi);
    if (x.radius.data)
        add_magnitude_product(p, 1, r, x.radius, product.radius);
    return product;
}

/* Replaces A by R A, kept to twice the precision. Its condition is about 2^-53 times that of A. */
static void enter_second_stage(proof *p, linear_system *s) {
    const int64_t n = s->a.head.rows;
    ball scaled = {columns_of(s->doubled, n, n), s->a.radius};
    p->stages = 2;
    RUN(p, COPY, .out = {scaled.mid}, .in = {s->a.head});
    s->first_inverse = s->inverse;
    s->a = precondition(p, s->first_inverse, scaled, s->a.head);
    release(p, &scaled.radius);
    s->inverse = new_like(p, s->first_inverse);
}

/* Brings the largest entry of each row, and then of each column, to between 1 and 2. */
static void scale(proof *p, interval a, linear_system *s) {
    const int64_t n = a.lo.rows;
    s->row_exponents = new_filled(p, n, 1, 1, 0);
    s->column_exponents = new_filled(p, 1, n, 1, 0);
    RUN(p, EXPONENT, .out = {s->row_exponents}, .in = {a.lo, a.hi});
    RUN(p, EXPONENT, .out = {s->column_exponents}, .in = {a.lo, a.hi, s->row_exponents});
    s->doubled = new_matrix(p, n, 2 * n, p->parts);
    const ball scaled =
        scale_to_ball(p, a, STORED_WHOLE, s->row_exponents, s->column_exponents, columns_of(s->doubled, 0, n));
    s->a = (long_ball){scaled.mid, ABSENT, scaled.radius};
}

void prepare_system(proof *p, interval a, linear_system *s) {
    const int64_t n = a.lo.rows;
    *s = (linear_system){0};
    if (n == 0)
        return;
    scale(p, a, s);
    s->inverse = new_matrix(p, n, n, p->parts);
    s->defect = new_matrix(p, n, n, 1);
    s->weights = new_matrix(p, n, 1, 1);
    s->image = new_like(p, s->weights);
    outcome result = prove_nonsingular(p, s, useful_theta);
    if (result == ILL_CONDITIONED && !isinf(largest(p, s->inverse, ABSENT))) {
        enter_second_stage(p, s);
        result = prove_nonsingular(p, s, 1);
    }
    if (result == TOO_WIDE && a.hi.data)
        fail(p, RBL_NOT_VERIFIED, "the intervals of A hold a singular matrix, or are too wide to prove otherwise");
    else if (result != PROVED)
        fail(p, RBL_NOT_VERIFIED, "A %s, or is too ill-conditioned to prove otherwise",
             a.hi.data ? "holds a singular matrix" : "is singular");
}

void hand_over_system(proof *p, const linear_system *s, holdings *to) {
    const matrix used[] = {s->doubled, s->a.tail, s->a.radius,      s->inverse,       s->defect,
                           s->weights, s->image,  s->first_inverse, s->row_exponents, s->column_exponents};
    for (size_t i = 0; i < sizeof used / sizeof *used; i++)
        hand_over(p, used[i], to);
}
