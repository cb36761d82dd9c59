/* The enclosure of Hansen, Bliek and Rohn for systems of wide intervals (lemmas W2 and W3 of papers/wide-systems.md).
   It is the hull of the solutions of the preconditioned system, whose matrix is within G of I. It can prove the sign of
   an entry where a ball around one solution would radius across zero. */
#include "verify/system.h"

/* Lemma 4: g >= C + |R| (gamma |H| + |T| + rho_A). */
static void form_defect(rbl_call *call, matrix g, const linear_system *system, matrix spare) {
    bound_magnitude(call, spare, system->gamma, system->a.high, system->a.radius);
    bound_magnitude(call, spare, 1, system->a.low, spare);
    copy_matrix(call, g, system->defect);
    add_magnitude_product_up(call, g, 1, system->inverse, spare);
}

bool invert_comparison_matrix(rbl_call *call, linear_system *system) {
    const rbl_mark start = rbl_mark_arena(call);
    const matrix bound = new_like(call, system->defect), reciprocals = new_like(call, system->weights);
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix m = {new_like(call, bound), bound}, pivots = new_interval_like(call, reciprocals);
    const interval_matrix one = point_interval(filled(call, new_real_matrix(call, 1, 1), 1));

    /* Lemma W2: the entries of I - G outside the diagonal are not positive, so positive pivots make it an M-matrix. */
    form_defect(call, m.upper, system, m.lower);
    bool is_proved = is_bounded(call, point_interval(m.upper));
    subtract_intervals(call, m, point_interval(ABSENT), point_interval(m.upper));
    add_intervals(call, BOTH_ENDS(diagonal_of, m), BOTH_ENDS(diagonal_of, m), one);
    is_proved = is_proved && invert_by_elimination(call, m, pivots, RBL_FAST) && are_positive(call, pivots.lower);
    if (is_proved) {
        divide_entries(call, (interval_matrix){.upper = reciprocals}, one, BOTH_ENDS(diagonal_of, m));
        keep_smaller(call, reciprocals, one.lower);
        system->comparison_inverse = bound;
        system->reciprocals = reciprocals;
    }
    rbl_release_to(call, is_proved ? mark : start);
    return is_proved;
}

/* Lemma W3: x_i is in <c_i, t_i u_i - m_i> / <1, 1 - t_i>, where m >= |c| and u >= M (m + delta). */
void narrow_by_hansen_bliek_rohn(rbl_call *call, interval_matrix x, const linear_system *system, ball_matrix c) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix m = new_like(call, c.radius), radius = new_like(call, m), u = filled(call, new_like(call, m), 0);
    const matrix t = system->reciprocals, spread = new_like(call, t);
    const interval_matrix quotient = new_interval_like(call, c.mid);
    const interval_matrix divisor = new_interval_like(call, columns_of(c.mid, 0, 1));
    bound_magnitude(call, m, 1, c.mid, ABSENT);
    bound_magnitude(call, radius, 1, m, c.radius);
    add_product_up(call, u, system->comparison_inverse, radius);
    add_outer_product_up(call, radius, ABSENT, t, u);
    subtract_intervals(call, (interval_matrix){.upper = radius}, point_interval(radius), point_interval(m));
    add_ball(call, quotient, point_interval(ABSENT), (ball_matrix){c.mid, radius});

    const matrix ones = filled(call, divisor.lower, 1);
    subtract_intervals(call, (interval_matrix){.upper = spread}, point_interval(part_of(ones, 0)), point_interval(t));
    add_ball(call, divisor, point_interval(ABSENT), (ball_matrix){ones, spread});
    if (is_bounded(call, point_interval(u)) && is_bounded(call, quotient)) {
        divide_entries(call, quotient, quotient, divisor);
        intersect(call, x, quotient);
    }
    rbl_release_to(call, mark);
}
