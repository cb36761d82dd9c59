/* The interval product of placed operands. */
#ifndef RBL_INTERVAL_PRODUCT_H
#define RBL_INTERVAL_PRODUCT_H

#include "interval/operand.h"

#include <roundblas/interval.h>

/* c = alpha op(a) op(b) + beta c. c is not empty. alpha is 0 if there are no terms, and then a and b are not read. */
typedef struct {
    rbl_method method;
    double alpha[2], beta[2];
    rbl_interval_operand a, b, c;
    /* If c is a tile, these are the sizes of the whole, which set the order of operations. Otherwise they may be 0. */
    int64_t whole_rows, whole_cols;
    /* For each member, whether its midpoints are rounded once. A tile needs this from rbl_choose_one_rounding. */
    const bool *rounds_once;
    /* If this is not null, the entries have not been checked yet. The function checks them, and fails the call at the
       first bad one. A large product calls it only if its own survey finds a bad entry, or if it is cut into blocks. */
    void (*check)(rbl_call *call, const void *arguments);
    const void *arguments;
} rbl_interval_product;

/* Takes all its workspace before it writes c, and frees it before it returns. Returns true if it has already waited for
   the GPU to finish c. */
RBL_PRIVATE_API bool rbl_multiply_intervals(rbl_call *call, const rbl_interval_product *product);

/* The same in a call that works in tiles. */
void rbl_multiply_intervals_in_tiles(rbl_call *call, const rbl_interval_product *product);

/* The terms in each segment of a product by end points. This is part of the order of operations. */
int64_t rbl_segment_for_ends(int64_t entries, int64_t k);

/* c = sign op(a) op(b), rounded up, plus the old c if `adds`. Takes the lower views, whose row steps are 1, as
   numbers of the given type. */
void rbl_multiply_upward(rbl_call *call, rbl_type type, int sign, const rbl_interval_operand *a,
                         const rbl_interval_operand *b, bool adds, const rbl_view *c);

#endif
