/* A block of rows of a matrix-vector product. */
#ifndef RBL_CPU_LEVEL2_BLOCK_H
#define RBL_CPU_LEVEL2_BLOCK_H

#include "arith/order/matvec.h"
#include "cpu/level2/elements.h"

/* A block is long enough for its columns to stream from memory. It starts at a multiple of LANES, and at a multiple of
   BLOCK if columns are summed. Its row sums are padded to a multiple of LANES. */
enum { BLOCK = 4 * CHUNK, LANE_VECTORS = LANES / VECTOR_ELEMENTS };

typedef struct {
    const rbl_matvec_problem *problem;
    const sum_pattern *columns;
    const element *a, *x;
    int turns;
    int64_t ahead; /* see prefetch_distance */
    rbl_range rows;
    const element *x_of_rows; /* multiplied by i^turns, from the block's first row on */
    element *column_sums;     /* from column `first_column` on */
    int64_t first_column;
} row_block;

/* How many elements ahead to prefetch. The columns of a narrow band share pages, and reading several at once defeats
   the hardware's prefetcher. So a large band is prefetched some whole columns ahead. For any other matrix this is 0. */
RBL_INLINE int64_t prefetch_distance(const rbl_matvec_problem *problem) {
    enum { PAGE_BYTES = 4096, SMALL_BAND_PAGES = 512, PAGES_AHEAD = 2, LEAST_COLUMNS_AHEAD = 8 };
    const int64_t page = PAGE_BYTES / sizeof(element), ld = problem->a.ld;
    const bool is_band = rbl_max(problem->a.below, problem->a.above) <= ld;
    return is_band && ld > 0 && ld <= page && ld * problem->n > SMALL_BAND_PAGES * page
               ? rbl_max(LEAST_COLUMNS_AHEAD, PAGES_AHEAD * page / ld) * ld
               : 0;
}

#endif
