/* The blocking loops of the product of bytes. A panel of left rows stays in the L2 cache while it is multiplied by each
   strip of right columns, and one step of a strip stays in the L1 cache. */
#include "cpu/bytes/product.h"

#include "runtime/threads.h"
#include "runtime/variant.h"

#if defined(RBL_ISA_amx)
#include "cpu/bytes/amx.h"
#elif defined(RBL_ISA_vnni)
#include "cpu/bytes/vnni.h"
#else
#include "cpu/bytes/pairs.h"
#endif

enum { WORK_FOR_A_THREAD = 1 << 21 }; /* a thread is worth waking for this many multiply-adds */

static void multiply_strip(const rbl_byte_product *product, int64_t plane, rbl_range rows, int64_t column) {
    const int64_t terms = product->terms, blocks = terms / RBL_BYTE_TERMS, strip_bytes = RBL_BYTE_LINES * terms;
    const uint8_t *left = product->left + plane * product->rows * terms;
    const uint8_t *right = product->right + (plane * product->cols + column) * terms;
    const uint8_t *next = column + RBL_BYTE_LINES < product->cols ? right + strip_bytes : right - column * terms;
    int32_t starts[RBL_BYTE_LINES];
#ifdef RBL_ISA_vnni
    find_starts(right, terms, starts);
#endif
    rbl_byte_sums sums;
    sums.plane = plane;
    sums.column = column;
    int64_t prefetched = 0;
    for (sums.row = rows.begin; sums.row < rows.end; sums.row += sums.rows) {
        sums.rows = (int)rbl_min(RBL_MOST_BYTE_ROWS, rows.end - sums.row);
        for (int64_t block = 0; block < blocks; block += STEP_BLOCKS)
            for (int row = 0; row < sums.rows; row += RBL_BYTE_LINES) {
                const int count = (int)rbl_min(STEP_BLOCKS, blocks - block);
                prefetched = rbl_min(prefetched + count * BYTES_AHEAD, strip_bytes);
                multiply_step(&(step){.left = left + (sums.row + row) * terms + block * RBL_BYTE_BLOCK,
                                      .right = right + block * RBL_BYTE_BLOCK,
                                      .blocks = count,
                                      .sums = &sums.by_column[0][row],
                                      .adds = block > 0,
                                      .starts = starts,
                                      .ahead = next + prefetched - count * BYTES_AHEAD});
            }
        product->take(product->context, &sums);
    }
}

/* Panels have equal heights, and are small enough that each worker gets a strip. */
static int64_t panel_rows(const rbl_byte_product *product, int workers) {
    const int64_t most = rbl_max(LEFT_BYTES_IN_CACHE / product->terms / RBL_BYTE_LINES, 1) * RBL_BYTE_LINES;
    const int64_t panels =
        rbl_max(rbl_pieces(product->rows, most), rbl_pieces(workers, product->planes * product->cols / RBL_BYTE_LINES));
    return rbl_round_up(rbl_pieces(product->rows, panels), RBL_BYTE_LINES);
}

static void multiply_share(const void *shared, rbl_worker worker) {
    const rbl_byte_product *product = shared;
    const int64_t height = panel_rows(product, worker.count), panels = rbl_pieces(product->rows, height);
    const int64_t strips = product->cols / RBL_BYTE_LINES;
    const rbl_range mine = rbl_share(worker, product->planes * panels * strips, 1);
#ifdef RBL_ISA_amx
    take_tiles();
#endif
    for (int64_t at = mine.begin; at < mine.end; at++) {
        const int64_t row = at / strips % panels * height;
        multiply_strip(product, at / strips / panels, rbl_piece_at(row, height, product->rows),
                       at % strips * RBL_BYTE_LINES);
    }
#ifdef RBL_ISA_amx
    _tile_release();
#endif
}

void RBL_UNTYPED_KERNEL(multiply_bytes)(rbl_call *call, const rbl_byte_product *product) {
    const double work = (double)(product->planes * product->rows) * (double)(product->cols * product->terms);
#ifdef RBL_ISA_amx
    if (!rbl_may_use_amx(work)) {
        rbl_multiply_bytes_vnni(call, product);
        return;
    }
#endif
    if (call->status == RBL_OK && work > 0)
        rbl_parallel(call, rbl_threads_for(call, (int64_t)(work < 0x1p60 ? work : 0x1p60), WORK_FOR_A_THREAD),
                     multiply_share, product);
}
