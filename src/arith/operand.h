/* Reading the entries of views. */
#ifndef RBL_ARITH_OPERAND_H
#define RBL_ARITH_OPERAND_H

#include "arith/element.h"

RBL_INLINE element *member_of(const rbl_storage *storage, int64_t member) {
    return (element *)rbl_member(storage, member, sizeof(element));
}

/* This reads the scalar, so only a kernel may call it if the scalar is in device memory. */
RBL_INLINE element scalar_value(const rbl_scalar *scalar) {
    const real *device = (const real *)scalar->device;
#if RBL_BINARY64
    real re = scalar->host.d[0], im = scalar->host.d[1];
#else
    real re = scalar->host.s[0], im = scalar->host.s[1];
#endif
    if (device) {
        re = device[0];
        im = RBL_COMPLEX && !scalar->is_real ? device[1] : 0;
    }
    return conjugated_if(scalar->conjugated, make_element(re, im));
}

/* Entry (i, j) of op(matrix), whatever its structure. `data` is the member's first entry. */
RBL_INLINE element matrix_entry(const rbl_matrix *matrix, const element *data, int64_t i, int64_t j) {
    const int64_t row = matrix->transposed ? j : i, column = matrix->transposed ? i : j;
    const bool hermitian = matrix->structure == RBL_HERMITIAN;
    if (row == column && matrix->unit_diagonal)
        return make_element(1, 0);
    if (rbl_is_stored(matrix, row, column)) {
        const element entry = data[rbl_stored_offset(matrix, row, column)];
        return hermitian && row == column ? make_element(real_part(entry), 0)
                                          : conjugated_if(matrix->conjugated, entry);
    }
    if (matrix->structure == RBL_ZEROS || !rbl_is_stored(matrix, column, row))
        return zero_element();
    return conjugated_if(matrix->conjugated != hermitian, data[rbl_stored_offset(matrix, column, row)]);
}

#endif
