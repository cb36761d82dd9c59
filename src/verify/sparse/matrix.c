/* Builds the sparse matrices of the proofs, as enclosures of sums of terms. */
#include "verify/sparse/matrix.h"

#include "arith/rounded.h"
#include "runtime/arguments.h"
#include "sparse/product.h"

#include <string.h>

enum { COUNTING = 1, FILLING = 2 };

void *new_zeros(rbl_call *call, int64_t count, size_t size) {
    void *zeros = rbl_temporary(call, count * size);
    return zeros ? memset(zeros, 0, count * size) : NULL;
}

assembly begin_assembly(rbl_call *call, int64_t n) {
    int64_t *row_ptr = new_zeros(call, n + 2, sizeof *row_ptr);
    return (assembly){call, .n = n, .row_ptr = row_ptr, .setting = rbl_compute_as(call, call->type, RBL_UP)};
}

/* The first sweep counts the terms of row i in row_ptr[i + 2]. In the second, row_ptr[i + 1] is its next free place. */
bool begin_sweep(assembly *sum) {
    if (!sum->row_ptr)
        return false;
    if (++sum->sweep == FILLING && call_is_ok(sum->call)) {
        for (int64_t i = 2; i < sum->n + 2; i++)
            sum->row_ptr[i] += sum->row_ptr[i - 1];
        const int64_t terms = sum->row_ptr[sum->n + 1];
        sum->col_ind = rbl_temporary(sum->call, terms * sizeof *sum->col_ind);
        sum->minus_lo = rbl_temporary(sum->call, terms * sizeof *sum->minus_lo);
        sum->hi = rbl_temporary(sum->call, terms * sizeof *sum->hi);
    }
    return sum->sweep <= FILLING && call_is_ok(sum->call);
}

void add_term(assembly *sum, int64_t row, int64_t column, double factor, double lo, double hi) {
    if (lo == 0 && hi == 0)
        return;
    if (sum->sweep == COUNTING) {
        sum->row_ptr[row + 2]++;
        return;
    }
    const int64_t place = sum->row_ptr[row + 1]++;
    sum->col_ind[place] = column;
    sum->minus_lo[place] = rounded_mul(-factor, factor < 0 ? hi : lo);
    sum->hi[place] = rounded_mul(factor, factor < 0 ? lo : hi);
}

rbl_sparse end_assembly_with_repeats(assembly *sum) {
    rbl_restore_setting(sum->call, sum->setting);
    if (!call_is_ok(sum->call) || !sum->row_ptr || !sum->minus_lo)
        return (rbl_sparse){0};
    const int64_t entries = sum->row_ptr[sum->n];
    double *lo = sum->minus_lo;
    bool is_point = true;
    for (int64_t k = 0; k < entries; k++) {
        lo[k] = -lo[k];
        is_point &= lo[k] == sum->hi[k];
    }
    return (rbl_sparse){sum->n,  sum->n, entries, true, sum->row_ptr, sum->col_ind, lo, is_point ? lo : sum->hi,
                        is_point};
}

/* Adds up the terms that have the same row and column, in place. ends[j] is one past the place of the latest entry that
   was kept in column j. */
static void add_up_repeats(const assembly *sum, int64_t *ends) {
    int64_t kept = 0, k = 0;
    for (int64_t i = 0; i < sum->n; i++) {
        for (; k < sum->row_ptr[i + 1]; k++) {
            const int64_t column = sum->col_ind[k], earlier = ends[column] - 1;
            if (earlier >= sum->row_ptr[i]) {
                sum->minus_lo[earlier] = rounded_add(sum->minus_lo[earlier], sum->minus_lo[k]);
                sum->hi[earlier] = rounded_add(sum->hi[earlier], sum->hi[k]);
            } else {
                sum->col_ind[kept] = column;
                sum->minus_lo[kept] = sum->minus_lo[k];
                sum->hi[kept] = sum->hi[k];
                ends[column] = ++kept;
            }
        }
        sum->row_ptr[i + 1] = kept;
    }
}

rbl_sparse end_assembly(assembly *sum) {
    const rbl_mark mark = rbl_mark_arena(sum->call);
    int64_t *ends = new_zeros(sum->call, sum->n, sizeof *ends);
    if (ends)
        add_up_repeats(sum, ends);
    rbl_release_to(sum->call, mark);
    return end_assembly_with_repeats(sum);
}

/* Adds stored entry k of a at row i and column j of the real form, in which p + q i becomes [p -q; q p]. An
   imaginary_sign of -1 adds the conjugate, and one of 0 only the real part. */
static void add_number(assembly *sum, int64_t i, int64_t j, const rbl_sparse *a, int parts, int64_t k,
                       int imaginary_sign) {
    const double *lo = (const double *)a->lo + parts * k, *hi = (const double *)a->hi + parts * k;
    for (int part = 0; part < parts; part++)
        add_term(sum, parts * i + part, parts * j + part, 1, lo[0], hi[0]);
    if (parts == 2 && imaginary_sign != 0) {
        add_term(sum, 2 * i, 2 * j + 1, -imaginary_sign, lo[1], hi[1]);
        add_term(sum, 2 * i + 1, 2 * j, imaginary_sign, lo[1], hi[1]);
    }
}

rbl_sparse real_form(rbl_call *call, const rbl_sparse *a, int parts) {
    if (parts == 1)
        return *a;
    assembly sum = begin_assembly(call, parts * a->rows);
    while (begin_sweep(&sum))
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
            add_number(&sum, e.row, e.column, a, parts, e.place, 1);
    return end_assembly_with_repeats(&sum);
}

rbl_sparse hermitian_real_form(rbl_call *call, const rbl_sparse *a, int parts, rbl_fill uplo) {
    assembly sum = begin_assembly(call, parts * a->rows);
    while (begin_sweep(&sum))
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e)) {
            if (e.row == e.column) {
                add_number(&sum, e.row, e.row, a, parts, e.place, 0);
            } else if ((e.row > e.column) == (uplo == RBL_FILL_LOWER)) {
                add_number(&sum, e.row, e.column, a, parts, e.place, 1);
                add_number(&sum, e.column, e.row, a, parts, e.place, -1);
            }
        }
    return end_assembly(&sum);
}

rbl_sparse without_repeats(rbl_call *call, const rbl_sparse *a) {
    assembly sum = begin_assembly(call, a->rows);
    while (begin_sweep(&sum))
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
            add_term(&sum, e.row, e.column, 1, e.lo, e.hi);
    return end_assembly(&sum);
}

bool is_symmetric(rbl_call *call, const rbl_sparse *a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const rbl_sparse t = rbl_transposed_sparse(call, a);
    int64_t *places = new_zeros(call, a->rows, sizeof *places);
    bool holds = call_is_ok(call) && memcmp(a->row_ptr, t.row_ptr, (a->rows + 1) * rbl_index_size(a->is_wide)) == 0;
    const double *lo = a->lo, *hi = a->hi, *mirror_lo = t.lo, *mirror_hi = t.hi;
    for (int64_t i = 0; i < a->rows && holds; i++) {
        const rbl_range row = rbl_entries_of_row(a, i);
        for (int64_t k = row.begin; k < row.end; k++)
            places[rbl_column_of_entry(a, k)] = k + 1;
        for (int64_t k = row.begin; k < row.end && holds; k++) {
            const int64_t place = places[rbl_column_of_entry(&t, k)] - 1;
            holds = place >= row.begin && lo[place] == mirror_lo[k] && hi[place] == mirror_hi[k];
        }
    }
    rbl_release_to(call, mark);
    return holds;
}

scaled_sparse scale_sparse(rbl_call *call, const rbl_sparse *a, const double *row_factors,
                           const double *column_factors) {
    assembly sum = begin_assembly(call, a->rows);
    while (begin_sweep(&sum))
        for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e))
            add_term(&sum, e.row, e.column, row_factors[e.row] * column_factors[e.column], e.lo, e.hi);
    return (scaled_sparse){end_assembly_with_repeats(&sum), row_factors, column_factors};
}

void subtract_sparse_product(rbl_call *call, interval_matrix y, const rbl_sparse *a, matrix x, bool once) {
    if (!call_is_ok(call))
        return;
    const rbl_setting setting = rbl_compute_as(call, RBL_TYPE_D, RBL_UP);
    const rbl_sparse_operands operands = {RBL_OP_N,
                                          *a,
                                          {{x.view, x.view}, x.rows, x.cols, 1, true, RBL_OP_N},
                                          {{y.lower.view, y.upper.view}, x.rows, x.cols, 1, false, RBL_OP_N},
                                          rbl_constant(RBL_TYPE_D, -1),
                                          rbl_constant(RBL_TYPE_D, 1)};
    rbl_multiply_sparse_intervals(call, once ? RBL_TIGHT : RBL_FAST, &operands);
    rbl_restore_setting(call, setting);
}
