/* The order of a sum over a vector. It depends only on the length and the type: a change here changes results.

   The terms are cut into chunks of 32 rows, and a row is 256 bytes of sums: 16 GPU threads, or 4 to 16 vector
   registers. Each position in a row is a lane.
   1. Each lane of a chunk is one chain, from zero, over its terms in rising order.
   2. The lanes are folded in halves: lane j takes in lane j + LANES / 2, then j + LANES / 4, down to j + 1.
   3. Neighbouring chunks are added in pairs, then neighbouring pairs, and so on. So any aligned run of 2^k chunks
      can be summed by itself.
   4. The total is settled(), which lets missing terms count as zeros (papers/vectors.md, V1). */
#ifndef RBL_ARITH_ORDER_SUM_H
#define RBL_ARITH_ORDER_SUM_H

#include "arith/element.h"

enum {
    SUM_ROW_BYTES = 256,
    SUM_LANES = SUM_ROW_BYTES / sizeof(element),
    SUM_ROWS = 32,
    SUM_CHUNK = SUM_LANES * SUM_ROWS
};

#endif
