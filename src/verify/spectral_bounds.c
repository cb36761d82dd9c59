/* Finds one rectangle that holds all eigenvalues, without any basis. It uses Gershgorin's theorem with weights (lemma 4
   of papers/eigenvalues.md), or Bendixson's theorem (lemma 5). */
#include "verify/hermitian.h"
#include "verify/spectrum.h"

/* The sides of a rectangle are upper bounds of -Re, -Im, Re and Im, in that order. */
enum { SIDES = 4 };

/* The search for weights ends after so many steps, or when a step leaves more than this share of the perimeter. */
enum { MOST_WEIGHT_STEPS = 24 };
static const double stalled_share = 0.999;

static double toward_side(const double *z, int side) {
    return side < 2 ? -z[side] : z[side - 2];
}

/* Lemma 4: returns the bound max (Re(c M_ii) + (P v)_i / v_i) of one side. It then moves the weights toward the Perron
   vector, which gives the least bound. No weight is more than halved, so they all stay positive. */
static double weigh_side(double *weights, const double *sums, const double *diagonal, int64_t n, int side) {
    double bound = -INFINITY;
    for (int64_t i = 0; i < n; i++) {
        const double of_row = add_up(toward_side(diagonal + 2 * i, side), div_up(sums[i], weights[i]));
        bound = of_row < INFINITY ? fmax(bound, of_row) : INFINITY;
    }
    for (int64_t i = 0; i < n; i++)
        weights[i] =
            (weights[i] + fmax(0, fmin(weights[i], sums[i] / (bound - toward_side(diagonal + 2 * i, side))))) / 2;
    return bound;
}

rectangle gershgorin_rectangle(rbl_call *call, ball_matrix a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.mid.rows;
    const matrix p = new_real_matrix(call, n, n), centres = new_matrix(call, n, 1);
    bound_magnitude(call, p, 1, a.mid, a.radius);
    bound_magnitude(call, diagonal_of(p), 1, diagonal_of(a.radius), ABSENT);
    copy_matrix(call, centres, diagonal_of(a.mid));
    const matrix v = filled(call, new_real_matrix(call, n, SIDES), 1), pv = new_like(call, v);
    double *weights = fetch(call, v), bounds[SIDES] = {INFINITY, INFINITY, INFINITY, INFINITY};
    const double *diagonal = fetch(call, centres);
    bool is_falling = true;
    for (int round = 0; round < MOST_WEIGHT_STEPS && is_falling && call_is_ok(call); round++) {
        const rbl_mark of_round = rbl_mark_arena(call);
        send(call, v, weights);
        enclose_product(call, (interval_matrix){.upper = pv}, p, v);
        const double *sums = fetch(call, pv), width = bounds[0] + bounds[1] + bounds[2] + bounds[3];
        for (int side = 0; side < SIDES && sums; side++)
            bounds[side] = fmin(bounds[side], weigh_side(weights + side * n, sums + side * n, diagonal, n, side));
        is_falling = bounds[0] + bounds[1] + bounds[2] + bounds[3] < stalled_share * width;
        rbl_release_to(call, of_round);
    }
    rbl_release_to(call, mark);
    return (rectangle){{-bounds[0], -bounds[1]}, {bounds[2], bounds[3]}};
}

/* Lemma 5: sets one part of the rectangle to the range of the eigenvalues of c A + (c A)^H. That range holds twice the
   real parts if c = 1, and twice the imaginary parts if c = -i. */
static void bound_hermitian_part(rbl_call *call, rectangle *bound, ball_matrix a, int part) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int64_t n = a.mid.rows;
    const matrix c = new_matrix(call, 1, 1), turned = part ? new_matrix(call, n, n) : a.mid;
    if (part) { /* multiplying by -i is exact */
        fill(call, c, 0, -1);
        multiply_entries(call, (interval_matrix){.upper = turned}, point_interval(a.mid), point_interval(c));
    }
    const ball_matrix h = new_ball_like(call, turned);
    const interval_matrix sum = new_interval_like(call, turned);
    copy_matrix(call, h.mid, adjoint(turned));
    add_intervals(call, sum, point_interval(turned), point_interval(h.mid));
    to_ball(call, h, sum);
    bound_magnitude(call, h.radius, 1, a.radius, h.radius);
    bound_magnitude(call, h.radius, 1, transposed(a.radius), h.radius);
    mirror_triangle(call, h.mid, RBL_FILL_LOWER);
    mirror_triangle(call, h.radius, RBL_FILL_LOWER);

    const rbl_setting setting = rbl_compute_as(call, h.mid.view.is_real ? RBL_TYPE_D : RBL_TYPE_Z, RBL_NEAREST);
    const hermitian_spectrum found = enclose_eigenvalues(call, h);
    rbl_restore_setting(call, setting);
    if (!found.failure) {
        bound->lower[part] = found.bounds.lower[0];
        bound->upper[part] = found.bounds.upper[n - 1];
    }
    rbl_release_to(call, mark);
}

rectangle bendixson_rectangle(rbl_call *call, ball_matrix a) {
    rectangle bound = WHOLE_PLANE;
    for (int part = 0; part < 2; part++)
        bound_hermitian_part(call, &bound, a, part);
    scale_rectangles(&bound, 1, -1);
    return bound;
}
