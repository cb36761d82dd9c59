/* Exact products of matrices of bytes: the problem that the table's `multiply_bytes` takes, and the layout of its
   bytes. A line is a row of the left factor or a column of the right one, and its entries are its terms. A plane is one
   of several matrices of the same size, which are multiplied independently. */
#ifndef RBL_CPU_BYTES_PLANES_H
#define RBL_CPU_BYTES_PLANES_H

#include "runtime/call.h"

enum {
    /* A plane is made of blocks of this size, so lines and terms are padded to these multiples. */
    RBL_BYTE_LINES = 32,
    RBL_BYTE_TERMS = 64,
    RBL_BYTE_BLOCK = RBL_BYTE_LINES * RBL_BYTE_TERMS,
    RBL_MOST_BYTE_TERMS = 1 << 15, /* a sum of this many products of two bytes stays below 2^31 */
    RBL_MOST_BYTE_ROWS = 128       /* the most rows of sums that `take` receives at one time */
};

/* Some finished sums of one plane: `rows` rows from `row` on, in RBL_BYTE_LINES columns from `column` on. */
typedef struct {
    int64_t plane, row, column;
    int rows;                                                                /* a multiple of RBL_BYTE_LINES */
    _Alignas(64) int32_t by_column[RBL_BYTE_LINES][RBL_MOST_BYTE_ROWS + 16]; /* padded to spread over cache sets */
} rbl_byte_sums;

/* For each plane, left right^T in integers, where a byte stands for a number from 0 to 255. The planes of a side follow
   one another, and the first is aligned to 64 bytes. The product takes no workspace. */
typedef struct rbl_byte_product {
    int64_t planes, rows, cols, terms; /* the last three are padded, and there is at least one term */
    const uint8_t *left, *right;
    /* Receives each sum once, on any of the call's threads and in the call's mode. It may run for different planes at
       the same time. */
    void (*take)(const void *context, const rbl_byte_sums *sums);
    const void *context;
} rbl_byte_product;

/* Where a block starts in its plane. `terms` is the padded count. */
RBL_INLINE int64_t rbl_byte_block_at(int64_t terms, int64_t line, int64_t term) {
    return line / RBL_BYTE_LINES * RBL_BYTE_LINES * terms + term / RBL_BYTE_TERMS * RBL_BYTE_BLOCK;
}

/* A left block holds four terms of each of its rows, then the next four, which is how the int8 instructions read
   them. */
RBL_INLINE int64_t rbl_left_byte_at(int64_t terms, int64_t row, int64_t term) {
    return rbl_byte_block_at(terms, row, term) +
           (term % RBL_BYTE_TERMS / 4 * RBL_BYTE_LINES + row % RBL_BYTE_LINES) * 4 + term % 4;
}

/* A right block holds one column after another. */
RBL_INLINE int64_t rbl_right_byte_at(int64_t terms, int64_t column, int64_t term) {
    return rbl_byte_block_at(terms, column, term) + column % RBL_BYTE_LINES * RBL_BYTE_TERMS + term % RBL_BYTE_TERMS;
}

#endif
