/* Allocates the matrices of the algebra of enclosures, makes views of them, and copies them to and from the host. */
#include "enclose/matrix.h"

#include "enclose/entrywise.h"
#include "interval/operand.h"

/* A real routine may have complex results, so the size of an entry does not come from the call's type. */
static matrix allocate(rbl_call *call, int64_t rows, int64_t cols, bool is_real) {
    const rbl_setting setting = rbl_compute_as(call, is_real ? RBL_TYPE_D : RBL_TYPE_Z, call->mode);
    const rbl_view view = rbl_new_point(call, rows, cols, 1, is_real).ends.lo;
    rbl_restore_setting(call, setting);
    return (matrix){view, rows, cols};
}

matrix new_matrix(rbl_call *call, int64_t rows, int64_t cols) {
    return allocate(call, rows, cols, !rbl_is_complex(call->type));
}

matrix new_real_matrix(rbl_call *call, int64_t rows, int64_t cols) {
    return allocate(call, rows, cols, true);
}

matrix new_like(rbl_call *call, matrix x) {
    return allocate(call, x.rows, x.cols, x.view.is_real);
}

interval_matrix new_interval_like(rbl_call *call, matrix x) {
    return (interval_matrix){new_like(call, x), new_like(call, x)};
}

ball_matrix new_ball_like(rbl_call *call, matrix x) {
    return (ball_matrix){new_like(call, x), new_real_matrix(call, x.rows, x.cols)};
}

two_word_matrix new_two_words(rbl_call *call, matrix high) {
    const ball_matrix rest = new_ball_like(call, high);
    return (two_word_matrix){high, rest.mid, rest.radius};
}

static matrix on_host_like(matrix x, const double *entries) {
    return (matrix){{{.data = (void *)entries}, 1, x.rows, .is_real = x.view.is_real}, x.rows, x.cols};
}

double *fetch(rbl_call *call, matrix x) {
    double *entries = rbl_host_temporary(call, x.rows * x.cols * entry_bytes(x));
    copy_matrix(call, on_host_like(x, entries), x);
    rbl_wait(call);
    return call_is_ok(call) ? entries : NULL;
}

void send(rbl_call *call, matrix x, const double *entries) {
    copy_matrix(call, x, on_host_like(x, entries));
    rbl_wait(call);
}

matrix block_of(matrix x, int64_t row, int64_t col, int64_t rows, int64_t cols) {
    x.view.storage.offset += row * x.view.row_step + col * x.view.column_step;
    return (matrix){x.view, rows, cols};
}

matrix columns_of(matrix x, int64_t first, int64_t count) {
    return block_of(x, 0, first, x.rows, count);
}

matrix diagonal_of(matrix x) {
    x.view.row_step += x.view.column_step;
    x.view.column_step = 1;
    return (matrix){x.view, x.rows, 1};
}

matrix transposed(matrix x) {
    return (matrix){rbl_transposed_view(x.view), x.cols, x.rows};
}

matrix adjoint(matrix x) {
    x.view.conjugated = !x.view.is_real && !x.view.conjugated;
    return transposed(x);
}

matrix part_of(matrix x, int part) {
    if (x.view.is_real)
        return part ? ABSENT : x;
    const rbl_storage storage = {x.view.storage.data, .offset = 2 * x.view.storage.offset + part};
    return (matrix){{storage, 2 * x.view.row_step, 2 * x.view.column_step, .is_real = true}, x.rows, x.cols};
}

matrix with_parts_as_rows(matrix x) {
    matrix parts = part_of(x, 0);
    parts.view.row_step = 1;
    parts.rows *= x.view.is_real ? 1 : 2;
    return parts;
}

matrix alternate_rows(matrix x, int first) {
    x = block_of(x, first, 0, x.rows / 2, x.cols);
    x.view.row_step *= 2;
    return x;
}

matrix alternate_columns(matrix x, int first) {
    return transposed(alternate_rows(transposed(x), first));
}

matrix stacked_column_pairs(matrix x) {
    x.view.column_step *= 2;
    return (matrix){x.view, 2 * x.rows, x.cols / 2};
}
