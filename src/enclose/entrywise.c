/* Each entrywise operation of the algebra of enclosures, as a formula that both back ends run. */
#include "enclose/entrywise.h"

#include "enclose/formula.h"

void fill(rbl_call *call, matrix z, double re, double im) {
    run_formula(call, &(formula_call){RBL_FORMULA_FILL, .z.lower = z, .a = {re, im}});
}

matrix filled(rbl_call *call, matrix z, double re) {
    fill(call, z, re, 0);
    return z;
}

void set_identity(rbl_call *call, matrix z, int64_t first_column) {
    fill(call, z, 0, 0);
    fill(call, diagonal_of(block_of(z, first_column, 0, z.cols, z.cols)), 1, 0);
}

static bool has_plain_columns(matrix x) {
    return !x.view.conjugated && (x.rows == 1 || x.view.row_step == 1) && (x.cols == 1 || x.view.column_step >= x.rows);
}

void copy_matrix(rbl_call *call, matrix z, matrix x) {
    const size_t size = entry_bytes(x);
    if (has_plain_columns(z) && has_plain_columns(x) && entry_bytes(z) == size)
        rbl_copy_memory(call, &(rbl_copy){data_of(z), data_of(x), z.view.column_step * size, x.view.column_step * size,
                                          x.rows * size, x.cols});
    else
        run_formula(call, &(formula_call){RBL_FORMULA_COPY_POINT, .z.lower = z, .x.lower = x});
}

void copy_interval(rbl_call *call, interval_matrix z, interval_matrix x) {
    x = both_ends(x);
    copy_matrix(call, z.lower, x.lower);
    copy_matrix(call, z.upper, x.upper);
}

void copy_to_both_ends(rbl_call *call, interval_matrix z, matrix x) {
    copy_interval(call, z, point_interval(x));
}

static void run_in_triangle(rbl_call *call, const formula_call *f, rbl_fill uplo) {
    run_formula_in_band(call, f, uplo == RBL_FILL_LOWER ? RBL_NO_BAND : 0, uplo == RBL_FILL_LOWER ? 0 : RBL_NO_BAND);
}

static void run_outside_triangle(rbl_call *call, const formula_call *f, rbl_fill uplo) {
    run_formula_in_band(call, f, uplo == RBL_FILL_LOWER ? -1 : RBL_NO_BAND, uplo == RBL_FILL_LOWER ? RBL_NO_BAND : -1);
}

void copy_triangle(rbl_call *call, matrix z, matrix x, rbl_fill uplo) {
    run_in_triangle(call, &(formula_call){RBL_FORMULA_COPY_POINT, .z.lower = z, .x.lower = x}, uplo);
}

void keep_triangle(rbl_call *call, matrix z, rbl_fill uplo, rbl_diag diag) {
    run_outside_triangle(call, &(formula_call){RBL_FORMULA_FILL, .z.lower = z}, uplo);
    if (diag == RBL_DIAG_UNIT)
        fill(call, diagonal_of(z), 1, 0);
}

void mirror_triangle(rbl_call *call, matrix z, rbl_fill uplo) {
    run_outside_triangle(call, &(formula_call){RBL_FORMULA_COPY_POINT, .z.lower = z, .x.lower = adjoint(z)}, uplo);
}

void replace_zeros(rbl_call *call, matrix z, double value) {
    run_formula(call, &(formula_call){RBL_FORMULA_REPLACE_ZEROS, .z.lower = z, .x.lower = z, .a = {value}});
}

void flush_to_zero(rbl_call *call, matrix z, double limit) {
    run_formula(call, &(formula_call){RBL_FORMULA_REPLACE_ZEROS, .z.lower = z, .x.lower = z, .b = {limit}});
}

/* The formula for an intersection serves, since its upper end is the smaller of the two upper ends. */
void keep_smaller(rbl_call *call, matrix z, matrix x) {
    run_formula(call, &(formula_call){RBL_FORMULA_INTERSECT, .z.upper = z, .x.upper = x, .y.upper = z});
}

void pick_columns(rbl_call *call, matrix z, matrix x, const int64_t *order) {
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix sources = new_real_matrix(call, x.cols, 1);
    double *numbers = rbl_host_temporary(call, x.cols * sizeof *numbers);
    for (int64_t j = 0; j < x.cols && call_is_ok(call); j++)
        numbers[j] = (double)order[j];
    send(call, sources, numbers);
    run_formula(call, &(formula_call){RBL_FORMULA_PICK_ROWS, .z.lower = transposed(z), .x.lower = transposed(x),
                                      .y.lower = sources});
    rbl_release_to(call, mark);
}

int permute_columns(rbl_call *call, matrix z, matrix x, const int64_t *swaps) {
    const rbl_mark mark = rbl_mark_arena(call);
    int64_t *order = rbl_host_temporary(call, x.cols * sizeof *order);
    int sign = 1;
    for (int64_t j = 0; j < x.cols && call_is_ok(call); j++)
        order[j] = j;
    for (int64_t j = x.cols - 1; j >= 0 && call_is_ok(call); j--)
        if (swaps[j] != j && swaps[j] >= 0 && swaps[j] < x.cols) { /* a faulty LAPACK may give any pivots */
            const int64_t moved = order[j];
            order[j] = order[swaps[j]];
            order[swaps[j]] = moved;
            sign = -sign;
        }
    pick_columns(call, z, x, order);
    rbl_release_to(call, mark);
    return sign;
}

void bound_magnitude(rbl_call *call, matrix z, double factor, matrix x, matrix addend) {
    run_formula(
        call, &(formula_call){RBL_FORMULA_ADD_MAGNITUDE, .z.lower = z, .x.lower = x, .y.lower = addend, .a = {factor}});
}

void bound_distance(rbl_call *call, matrix z, interval_matrix x, double shift, double margin) {
    run_formula(call,
                &(formula_call){RBL_FORMULA_DISTANCE, .z.lower = z, .x = both_ends(x), .a = {shift}, .b = {margin}});
}

void add_outer_product_up(rbl_call *call, matrix z, matrix addend, matrix column, matrix row) {
    add_entrywise_product(call, (interval_matrix){.upper = z}, point_interval(addend), 1, column, row);
}

void measure_widths(rbl_call *call, matrix widths, matrix sizes, interval_matrix x) {
    run_formula(call, &(formula_call){RBL_FORMULA_WIDTH, .z = {widths, sizes}, .x = both_ends(x)});
}

void add_intervals(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y) {
    run_formula(call, &(formula_call){RBL_FORMULA_ADD, z, both_ends(x), .y = both_ends(y)});
}

void subtract_intervals(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y) {
    run_formula(call, &(formula_call){RBL_FORMULA_SUBTRACT, z, both_ends(x), .y = both_ends(y)});
}

void add_ball(rbl_call *call, interval_matrix z, interval_matrix x, ball_matrix y) {
    run_formula(call, &(formula_call){RBL_FORMULA_ADD_BALL, z, both_ends(x), .y = {y.mid, y.radius}});
}

void add_entrywise_product(rbl_call *call, interval_matrix z, interval_matrix x, int sign, matrix y, matrix factors) {
    run_formula(call, &(formula_call){RBL_FORMULA_ADD_PRODUCT, z, both_ends(x), .y = {y, factors}, .a = {sign}});
}

void to_ball(rbl_call *call, ball_matrix z, interval_matrix x) {
    run_formula(call, &(formula_call){RBL_FORMULA_TO_BALL, {z.mid, z.radius}, .x = both_ends(x)});
}

bool is_bounded(rbl_call *call, interval_matrix x) {
    return !formula_finds_any(call, &(formula_call){RBL_FORMULA_CHECK, .x = both_ends(x)}) && call_is_ok(call);
}

bool are_positive(rbl_call *call, matrix column) {
    const double *entries = fetch(call, column);
    bool holds = entries != NULL;
    for (int64_t i = 0; i < column.rows && holds; i++)
        holds = entries[i] > 0;
    return holds;
}

void multiply_entries(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y) {
    run_formula(call, &(formula_call){RBL_FORMULA_MULTIPLY, z, both_ends(x), .y = both_ends(y)});
}

void divide_entries(rbl_call *call, interval_matrix z, interval_matrix x, interval_matrix y) {
    run_formula(call, &(formula_call){RBL_FORMULA_DIVIDE, z, both_ends(x), .y = both_ends(y)});
}

void bound_mignitude(rbl_call *call, matrix z, interval_matrix x) {
    run_formula(call, &(formula_call){RBL_FORMULA_MIGNITUDE, .z.lower = z, .x = both_ends(x)});
}

void intersect(rbl_call *call, interval_matrix z, interval_matrix x) {
    run_formula(call, &(formula_call){RBL_FORMULA_INTERSECT, z, both_ends(x), .y = z});
}

void add_to_two_words(rbl_call *call, matrix high, matrix low, matrix x) {
    run_formula(call, &(formula_call){RBL_FORMULA_ADD_TO_WORDS, {high, low}, {high, low}, .y.lower = x});
}
