/* Reading the factors of a product, of any type and structure, as doubles. */
#ifndef RBL_ARITH_EXACT_PRODUCT_READ_H
#define RBL_ARITH_EXACT_PRODUCT_READ_H

#include "arith/exact/product/job.h"

/* Keeps long functions that seldom run out of their callers' loops. */
#ifdef __CUDACC__
#define RBL_OUT_OF_LINE static __host__ __device__ __noinline__ __attribute__((unused))
#else
#define RBL_OUT_OF_LINE static __attribute__((noinline, unused))
#endif

/* A GPU keeps an array in registers only if the loops over it are unrolled. */
#ifdef __CUDA_ARCH__
#define RBL_UNROLL _Pragma("unroll")
#else
#define RBL_UNROLL
#endif

/* Part 0 or 1 of one term. */
RBL_OUT_OF_LINE double rbl_read_term(const rbl_product *product, int side, int64_t member, int64_t line, int part,
                                     int64_t term) {
    const bool is_second = term >= product->first_terms;
    const rbl_matrix *x = &product->factors[side][is_second];
    const int64_t l = is_second ? term - product->first_terms : term;
    const int64_t row = x->transposed ? l : line, column = x->transposed ? line : l;
    const bool is_mirrored = !rbl_is_stored(x, row, column), is_hermitian = x->structure == RBL_HERMITIAN;
    if (term >= product->terms || (is_mirrored && x->structure == RBL_ZEROS))
        return 0;
    if (row == column && (x->unit_diagonal || (is_hermitian && part)))
        return !part;
    const int64_t at = is_mirrored ? column + row * x->ld : row + column * x->ld;
    const double value = rbl_load_real(rbl_member(&x->storage, member, rbl_element_size(product->type)),
                                       rbl_is_binary32(product), at * rbl_parts_of(product) + part);
    return part && x->conjugated != (is_mirrored && is_hermitian) ? -value : value;
}

/* A line that is prepared for many reads. `start` and `step` are valid only if its factor is plain. */
typedef struct {
    int side;
    int64_t member, line;
    const char *start;
    int64_t step; /* in bytes */
    bool conjugated;
} rbl_line_reader;

RBL_INLINE rbl_line_reader rbl_open_line(const rbl_product *product, int side, int64_t member, int64_t line) {
    const rbl_matrix *x = &product->factors[side][0];
    const int64_t size = rbl_element_size(product->type);
    const rbl_line_reader reader = {side,
                                    member,
                                    line,
                                    (const char *)rbl_member(&x->storage, member, size) +
                                        line * (x->transposed ? x->ld : 1) * size,
                                    (x->transposed ? 1 : x->ld) * size,
                                    x->conjugated};
    return reader;
}

/* Reads one part of the `count` terms first, first + stride, and so on. Terms past the line's end are 0. */
RBL_INLINE void rbl_read_line(const rbl_product *product, const rbl_line_reader *reader, int part, int64_t first,
                              int stride, int count, double *values) {
    if (!product->is_plain[reader->side]) {
        RBL_UNROLL
        for (int e = 0; e < count; e++)
            values[e] = rbl_read_term(product, reader->side, reader->member, reader->line, part, first + e * stride);
        return;
    }
    const char *at = reader->start + first * reader->step;
    const int64_t step = reader->step * stride;
    const int left = (int)rbl_min(product->terms - first, count * stride);
    if (rbl_is_binary32(product)) {
        RBL_UNROLL
        for (int e = 0; e < count; e++, at += step)
            values[e] = e * stride < left ? ((const float *)at)[part] : 0;
    } else {
        RBL_UNROLL
        for (int e = 0; e < count; e++, at += step)
            values[e] = e * stride < left ? ((const double *)at)[part] : 0;
    }
    if (part && reader->conjugated) {
        RBL_UNROLL
        for (int e = 0; e < count; e++)
            values[e] = -values[e];
    }
}

/* The same without a reader, for a line that is read only once. */
RBL_INLINE void rbl_read_terms(const rbl_product *product, int side, int64_t member, int64_t line, int part,
                               int64_t first, int stride, int count, double *values) {
    const rbl_line_reader reader = rbl_open_line(product, side, member, line);
    rbl_read_line(product, &reader, part, first, stride, count, values);
}

/* These two express a complex product as a real one. In part `to` of an entry, part `from` of a right term is
   multiplied by part rbl_left_part(to, from) of the left term, which is negated if rbl_is_negated(to, from). */
RBL_INLINE int rbl_left_part(int to, int from) {
    return to ^ from;
}

RBL_INLINE bool rbl_is_negated(int to, int from) {
    return from > to;
}

/* The terms that any entry of a block has. A triangle's zeros are left out, since 0 times infinity is NaN. */
RBL_INLINE rbl_range rbl_terms_of_block(const rbl_product *product, rbl_range rows, rbl_range cols) {
    const rbl_range left = rbl_nonzero_columns(&product->factors[RBL_LEFT][0], rows, product->terms);
    const rbl_range right = rbl_nonzero_columns(&product->factors[RBL_RIGHT][0], cols, product->terms);
    const rbl_range both = {rbl_max(left.begin, right.begin), rbl_min(left.end, right.end)};
    return both;
}

RBL_INLINE rbl_range rbl_terms_of_entry(const rbl_product *product, int64_t i, int64_t j) {
    return rbl_terms_of_block(product, range_of(i, 1), range_of(j, 1));
}

#endif
