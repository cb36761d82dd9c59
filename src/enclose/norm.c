/* Maxima, sums and norm bounds, built from entrywise formulas and directed products. */
#include "enclose/norm.h"

#include "arith/directed.h"
#include "enclose/entrywise.h"
#include "enclose/formula.h"
#include "enclose/product.h"

#include <math.h>

void bound_column_maxima(rbl_call *call, matrix row, matrix x, matrix divisors) {
    fill(call, row, 0, 0);
    run_formula(call, &(formula_call){RBL_FORMULA_MAX_RATIO, .z.lower = row, .x.lower = x, .y.lower = divisors});
}

double largest_ratio(rbl_call *call, matrix x, matrix divisors) {
    const rbl_mark mark = rbl_mark_arena(call);
    double value = INFINITY;
    const matrix on_host = {{{.data = &value}, .is_real = true}, 1, 1};
    const matrix maximum = call->on_gpu ? new_real_matrix(call, 1, 1) : on_host;
    bound_column_maxima(call, maximum, x, divisors); /* one number stands for the whole row */
    rbl_read_back(call, &value, data_of(maximum), sizeof value);
    rbl_release_to(call, mark);
    return call_is_ok(call) ? value : INFINITY;
}

void sum_columns(rbl_call *call, interval_matrix sums, interval_matrix x) {
    const rbl_mark mark = rbl_mark_arena(call);
    x = both_ends(x);
    const matrix ones = filled(call, new_like(call, columns_of(x.upper, 0, 1)), 1);
    enclose_product(call, (interval_matrix){.lower = sums.lower}, transposed(x.lower), ones);
    enclose_product(call, (interval_matrix){.upper = sums.upper}, transposed(x.upper), ones);
    rbl_release_to(call, mark);
}

void enclose_column_dots(rbl_call *call, interval_matrix dots, matrix x, matrix y) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix terms = {is_present(dots.lower) ? new_like(call, x) : ABSENT, new_like(call, x)};
    add_entrywise_product(call, terms, point_interval(ABSENT), 1, x, y);
    sum_columns(call, dots, terms);
    rbl_release_to(call, mark);
}

void bound_column_norms(rbl_call *call, matrix row, ball_matrix x) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sizes = new_real_matrix(call, x.mid.rows, x.mid.cols), squares = new_real_matrix(call, row.cols, 1);
    bound_magnitude(call, sizes, 1, x.mid, x.radius);
    enclose_column_dots(call, (interval_matrix){.upper = squares}, sizes, sizes);
    run_formula(call, &(formula_call){RBL_FORMULA_ROOT, .z.upper = row, .x.upper = transposed(squares)});
    rbl_release_to(call, mark);
}

void bound_row_sums(rbl_call *call, matrix sums, matrix x) {
    sum_columns(call, (interval_matrix){.upper = sums}, point_interval(transposed(x)));
}

double largest_row_sum(rbl_call *call, matrix x) {
    if (!is_present(x))
        return call_is_ok(call) ? 0 : INFINITY;
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sums = new_real_matrix(call, x.rows, 1);
    bound_row_sums(call, sums, x);
    const double bound = largest(call, sums);
    rbl_release_to(call, mark);
    return bound;
}

/* The square of the 2-norm is at most the product of the 1-norm and the infinity norm. */
double bound_norm(rbl_call *call, ball_matrix x) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sizes = new_real_matrix(call, x.mid.rows, x.mid.cols);
    bound_magnitude(call, sizes, 1, x.mid, x.radius);
    const double bound =
        mul_up(sqrt_up(largest_row_sum(call, sizes)), sqrt_up(largest_row_sum(call, transposed(sizes))));
    rbl_release_to(call, mark);
    return bound;
}

double bound_hermitian_norm(rbl_call *call, interval_matrix x) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sizes = new_real_matrix(call, x.lower.rows, x.lower.cols);
    bound_distance(call, sizes, x, 0, 0);
    mirror_triangle(call, sizes, RBL_FILL_LOWER);
    const double bound = largest_row_sum(call, sizes);
    rbl_release_to(call, mark);
    return bound;
}

double bound_gram_norm(rbl_call *call, matrix x, double shift) {
    const rbl_mark mark = rbl_mark_arena(call);
    const interval_matrix rest = new_interval_like(call, (matrix){x.view, x.cols, x.cols});
    fill(call, diagonal_of(filled(call, rest.lower, 0)), shift, 0);
    copy_matrix(call, rest.upper, rest.lower);
    subtract_gram_matrix(call, rest, adjoint(x));
    const double bound = bound_hermitian_norm(call, rest);
    rbl_release_to(call, mark);
    return bound;
}
