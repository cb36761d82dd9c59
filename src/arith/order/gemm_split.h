/* The rule, shared by both back ends, that splits k where the output is too small to fill a GPU.
   It is part of the order of operations: a change here changes results. */
#ifndef RBL_ARITH_ORDER_GEMM_SPLIT_H
#define RBL_ARITH_ORDER_GEMM_SPLIT_H

#include "runtime/inline.h"

RBL_INLINE int64_t rbl_gemm_segment(int64_t m, int64_t n, int64_t k) {
    const int64_t tile = 64, enough_tiles = 256, shortest = 256, least_segments = 3;
    const int64_t tile_rows = rbl_min(rbl_pieces(m, tile), enough_tiles);
    const int64_t tile_cols = rbl_min(rbl_pieces(n, tile), enough_tiles);
    const int64_t segments = rbl_min(enough_tiles / (tile_rows * tile_cols), k / shortest);
    return segments < least_segments ? rbl_max(k, 1) : rbl_round_up(rbl_pieces(k, segments), tile);
}

#endif
