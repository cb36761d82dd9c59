/* Finds exponents for rows and columns, and scales enclosures by them. */
#include "enclose/scaling.h"

#include "enclose/entrywise.h"
#include "enclose/formula.h"

#include <math.h>

static exponents largest_exponents(rbl_call *call, int64_t rows, int64_t cols, interval_matrix x, exponents divisors) {
    const matrix biased = filled(call, new_real_matrix(call, rows, cols), 0);
    run_formula(call, &(formula_call){RBL_FORMULA_MAX_EXPONENT, .z.lower = biased, .x = x, .y.lower = divisors.biased});
    return (exponents){biased};
}

exponents row_exponents(rbl_call *call, interval_matrix x) {
    return largest_exponents(call, x.lower.rows, 1, x, NO_EXPONENTS);
}

exponents column_exponents(rbl_call *call, interval_matrix x, exponents of_rows) {
    return largest_exponents(call, 1, x.lower.cols, x, of_rows);
}

exponents overall_exponent(rbl_call *call, interval_matrix x) {
    return largest_exponents(call, 1, 1, x, NO_EXPONENTS);
}

exponents new_exponents(rbl_call *call, const int *values, int64_t n, int sign, int offset) {
    const matrix biased = new_real_matrix(call, n, 1);
    const rbl_mark mark = rbl_mark_arena(call);
    double *numbers = rbl_host_temporary(call, n * sizeof *numbers);
    for (int64_t i = 0; i < n && call_is_ok(call); i++)
        numbers[i] = RBL_EXPONENT_BIAS + sign * values[i] + offset;
    send(call, biased, numbers);
    rbl_release_to(call, mark);
    return (exponents){biased};
}

/* Half of an odd exponent has a fraction. It may stay, since the formulas drop it when they read the exponent. */
exponents halved(rbl_call *call, exponents e) {
    const matrix half = filled(call, new_like(call, e.biased), 0.5 * RBL_EXPONENT_BIAS);
    bound_magnitude(call, half, 0.5, e.biased, half);
    return (exponents){half};
}

exponents overall_exponent_after(rbl_call *call, interval_matrix x, exponents e) {
    const double *of_columns = fetch(call, column_exponents(call, x, e).biased), *divisors = fetch(call, e.biased);
    int64_t biased = 0;
    for (int64_t j = 0; j < x.lower.cols && call_is_ok(call); j++)
        if (of_columns[j] > 0) /* a column of zeros has no exponent */
            biased = rbl_max(biased, (int64_t)of_columns[j] - ((int64_t)divisors[j] - RBL_EXPONENT_BIAS));
    return (exponents){filled(call, new_real_matrix(call, 1, 1), biased ? (double)biased : RBL_EXPONENT_BIAS)};
}

exponents shifted(rbl_call *call, exponents e, exponents shift) {
    const matrix sum = filled(call, new_like(call, e.biased), (double)sum_of_exponents(call, shift));
    bound_magnitude(call, sum, 1, e.biased, sum);
    return (exponents){sum};
}

/* A biased exponent is not negative, so |e| - amount is the lowered exponent. */
void lower_exponents(rbl_call *call, exponents e, int amount) {
    bound_distance(call, e.biased, point_interval(e.biased), 0, -amount);
}

int64_t sum_of_exponents(rbl_call *call, exponents e) {
    const double *biased = fetch(call, e.biased);
    int64_t sum = 0;
    for (int64_t i = 0; biased && i < e.biased.rows * e.biased.cols; i++)
        sum += (int64_t)biased[i] - RBL_EXPONENT_BIAS;
    return sum;
}

double range_of_exponents(rbl_call *call, exponents e) {
    const double *biased = fetch(call, e.biased);
    double least = INFINITY, greatest = 0;
    for (int64_t i = 0; biased && i < e.biased.rows * e.biased.cols; i++) {
        least = fmin(least, biased[i]);
        greatest = fmax(greatest, biased[i]);
    }
    return fdim(greatest, least);
}

ball_matrix divide_to_ball(rbl_call *call, matrix mid, interval_matrix x, exponents first, exponents second) {
    formula_call divide = {RBL_FORMULA_TO_BALL, .z.lower = mid, .x = both_ends(x), .y = {first.biased, second.biased}};
    if (!is_present(x.upper) && !formula_finds_any(call, &divide))
        return (ball_matrix){mid, ABSENT};
    divide.z.upper = new_real_matrix(call, mid.rows, mid.cols);
    run_formula(call, &divide);
    return (ball_matrix){mid, divide.z.upper};
}

/* One formula applies both exponents, since dividing by the first alone might underflow. That formula multiplies by its
   second exponent, so this negates it first. */
void divide_to_ends(rbl_call *call, interval_matrix z, interval_matrix x, exponents first, exponents second) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix negated = filled(call, new_like(call, second.biased), 2 * RBL_EXPONENT_BIAS);
    subtract_intervals(call, (interval_matrix){.upper = negated}, point_interval(negated),
                       point_interval(second.biased));
    run_formula(call, &(formula_call){RBL_FORMULA_RESCALE, z, both_ends(x), .y = {first.biased, negated}});
    rbl_release_to(call, mark);
}

void rescale(rbl_call *call, interval_matrix z, exponents up, exponents down) {
    run_formula(call, &(formula_call){RBL_FORMULA_RESCALE, z, z, .y = {down.biased, up.biased}});
}
