/* The methods of large interval products. Each entry's bits depend on its row, its column and the sizes of the whole
   product, so a product may be cut into tiles and blocks. */
#ifndef RBL_INTERVAL_LARGE_METHODS_H
#define RBL_INTERVAL_LARGE_METHODS_H

#include "interval/product.h"

typedef struct {
    size_t (*workspace)(const rbl_call *call, const rbl_interval_product *block);
    /* Does not run out of memory after it has written to c, and returns once c is written. */
    void (*multiply)(rbl_call *call, const rbl_interval_product *block, void *workspace);
} rbl_large_method;

extern const rbl_large_method rbl_method_of_bytes; /* RBL_FAST */
extern const rbl_large_method rbl_method_of_signs; /* RBL_TIGHT */

/* These two decide from the sizes of the whole product, never of a tile. Changing them changes results. */
bool rbl_is_large_product(const rbl_call *call, const rbl_interval_product *p);
bool rbl_may_round_once(const rbl_call *call, const rbl_interval_product *p);

/* Decides for each member of the batch whether the product of its midpoints is rounded once. It reads the whole
   factors, on the host or the GPU, so that every tile of a product follows the same choice. Returns the flags for
   p->rounds_once in a host temporary, or null if the sizes rule out rounding once. */
const bool *rbl_choose_one_rounding(rbl_call *call, const rbl_interval_product *p);

/* Runs the method on blocks of c, each with all its terms, as large as the workspace allows. */
void rbl_multiply_in_blocks(rbl_call *call, const rbl_interval_product *p, const rbl_large_method *method);

/* The part of a product that computes the given members, rows and columns of c. */
rbl_interval_product rbl_part_of_product(const rbl_interval_product *p, rbl_range members, rbl_range rows,
                                         rbl_range cols);

#endif
