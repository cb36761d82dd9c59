/* One gemv with RBL_ONCE, compared with the reference. */
#ifndef TESTS_ONCE_SUMS_CHECK_H
#define TESTS_ONCE_SUMS_CHECK_H

#include "support/numbers.h"

#include <roundblas.h>

/* y = alpha op(A) x + beta y, where op(A) is rows by terms. */
typedef struct {
    const char *name;
    rbl_type type;
    rbl_op trans;
    int64_t rows, terms;
    double alpha[2], beta[2];
    void *A, *x, *y;
} product;

/* Returns a product with alpha = 1, beta = 0 and arrays of zeros. */
product new_product(const char *name, rbl_type type, rbl_op trans, int64_t rows, int64_t terms);
void free_product(product *p);

/* Sets one part of entry (i, j) of op(A), as it is stored. */
void set_entry(product *p, int64_t i, int64_t j, int part, double value);

/* Expects the reference's bits in each mode from gemv, from gemv_down_up, and from dot if the product is a plain one.
   Returns how many rows of gemv took the long accumulator, in the mode where most did. */
int64_t check_product(rbl_handle h, const product *p);

#endif
