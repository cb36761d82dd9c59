/* How a product is cut into blocks for threads and caches, and how much scratch that takes. No choice here changes a
   result. */
#ifndef RBL_CPU_KERNELS_GEMM_BLOCKS_H
#define RBL_CPU_KERNELS_GEMM_BLOCKS_H

#include "cpu/kernels/gemm_pack.h"
#include "runtime/threads.h"

enum {
    MOST_BLOCK_SIDE = 1056,
    MOST_TERMS = 384 / PARTS,
    STRIP_BYTES = (VECTOR_BYTES == 64 ? 720 : 288) * 1024, /* a packed strip of a stays in the L2 cache */
    MOST_STRIP_ROWS = STRIP_BYTES / (MOST_TERMS * sizeof(element)) / TILE_ROWS * TILE_ROWS,
    UNEVEN_BLOCKS_PER_THREAD = 4, /* with a triangle, whose blocks differ in work */
    AMPLE_MEMBERS_PER_THREAD = 4,
    AMPLE_BLOCKS_PER_THREAD = 16, /* with either of these, the load is balanced without smaller blocks */
    STORING_COST = 4,             /* the cost of storing an entry, in multiply-adds */
    PACKING_COST = 24,            /* the cost of packing an entry, in multiply-adds */
    WORK_FOR_A_THREAD = 1 << 14   /* a thread is worth waking for this many vector multiply-adds */
};

/* A worker takes one block of c at a time and needs no other worker. It passes over the block once for every
   `terms` terms, packing b once and a in strips. */
typedef struct {
    int threads;
    int64_t rows, cols, terms, strip_rows;
    bool keeps_chains; /* chains are longer than a pass, and are kept in the scratch between passes */
    bool keeps_totals; /* each sum has several segments, whose total is kept in the scratch */
} blocking;

/* One worker's scratch, as offsets in reals. Packed a comes first. */
typedef struct {
    int64_t a_pitch, b_pitch; /* the third-sum pass has panels of twice this pitch */
    int64_t b, spare, chains, totals, panels, end;
} scratch_layout;

RBL_INLINE scratch_layout lay_out(const blocking *blocks) {
    const int64_t sums = rbl_round_up(blocks->rows, TILE_ROWS) * blocks->cols * PARTS;
    const int64_t panels = blocks->cols * PARTS / TILE_COLUMNS;
    const int64_t steps = padded_steps(blocks->terms);
    scratch_layout at = {.a_pitch = steps * TILE_ROWS + LINE_REALS,
                         .b_pitch = steps * TILE_COLUMNS / PARTS + LINE_REALS};
    at.b = blocks->strip_rows / TILE_ROWS * at.a_pitch;
    at.spare = at.b + panels * at.b_pitch;
    at.chains = at.spare + steps * rbl_max(TILE_ROWS, TILE_COLUMNS) + LINE_REALS;
    at.totals = at.chains + (blocks->keeps_chains ? sums : 0);
    at.panels = at.totals + (blocks->keeps_totals ? sums : 0);
    at.end = rbl_round_up(at.panels + panels * (int64_t)(sizeof(b_panel) / sizeof(real)), 2 * LINE_REALS);
    return at;
}

RBL_INLINE size_t scratch_bytes(const blocking *blocks) {
    return blocks->threads * lay_out(blocks).end * sizeof(real);
}

/* The size of the fewest equal pieces that are at most `most`, rounded up to a multiple of the granule. */
RBL_INLINE int64_t even_piece(int64_t count, int64_t most, int64_t granule) {
    return rbl_round_up(count <= most ? count : rbl_pieces(count, rbl_pieces(count, most)), granule);
}

/* Cuts c into enough blocks for the threads, in the way that gives the busiest thread the least work. */
static void share_blocks(const rbl_gemm_problem *problem, blocking *blocks) {
    const int64_t m = problem->m, n = problem->n, threads = blocks->threads;
    const int64_t each = gemm_has_triangle(problem) || !rbl_is_dense(&problem->c) ? UNEVEN_BLOCKS_PER_THREAD : 1;
    const int64_t least_down = rbl_pieces(m, blocks->rows), least_across = rbl_pieces(n, blocks->cols);
    if (problem->members >= AMPLE_MEMBERS_PER_THREAD * threads ||
        least_down * least_across >= AMPLE_BLOCKS_PER_THREAD * threads)
        return;
    const int64_t wanted = rbl_pieces(
        rbl_round_up(rbl_max(least_down * least_across * problem->members, each * threads), threads), problem->members);
    int64_t best = INT64_MAX;
    for (int64_t down = least_down; down <= wanted; down++) {
        const int64_t rows = rbl_round_up(rbl_pieces(m, down), VECTOR_REALS);
        const int64_t cols = rbl_round_up(rbl_pieces(n, rbl_max(least_across, rbl_pieces(wanted, down))), TILE_COLUMNS);
        const int64_t rounds = rbl_pieces(rbl_pieces(m, rows) * rbl_pieces(n, cols) * problem->members, threads);
        const int64_t cost = (each > 1 ? rbl_max(rounds, each) : rounds) * (rows * cols + PACKING_COST * (rows + cols));
        if (cost < best) {
            best = cost;
            blocks->rows = rows;
            blocks->cols = cols;
        }
    }
}

/* Halves one size of the blocking, so that it takes less scratch. Returns false if none is left to halve. */
static bool shrink(blocking *blocks) {
    if (blocks->rows > TILE_ROWS && blocks->rows >= blocks->cols) {
        blocks->rows = rbl_round_up(blocks->rows / 2, TILE_ROWS);
        blocks->strip_rows = rbl_min(blocks->strip_rows, blocks->rows);
    } else if (blocks->cols > TILE_COLUMNS) {
        blocks->cols = rbl_round_up(blocks->cols / 2, TILE_COLUMNS);
    } else if (blocks->threads > 1) {
        blocks->threads /= 2;
    } else if (blocks->terms > 1) {
        blocks->terms /= 2;
        blocks->keeps_chains = true;
    } else {
        return false;
    }
    return true;
}

RBL_INLINE blocking choose_blocks(const rbl_call *call, const rbl_gemm_problem *problem) {
    const int64_t most = 1 << 15; /* a cap on each size, so that the estimate of the work cannot overflow */
    const int64_t entries = rbl_min(problem->m * problem->n, most * most) * rbl_min(problem->members, most);
    const int64_t work = entries * (rbl_min(problem->k, most) + STORING_COST) / VECTOR_REALS * PARTS * PARTS;
    const int64_t chain = rbl_max(1, rbl_min(problem->k, problem->segment));
    blocking blocks = {.threads = rbl_threads_for(call, work, WORK_FOR_A_THREAD),
                       .rows = even_piece(problem->m, MOST_BLOCK_SIDE, TILE_ROWS),
                       .cols = even_piece(problem->n, MOST_BLOCK_SIDE, TILE_COLUMNS),
                       .terms = chain <= MOST_TERMS ? chain : even_piece(chain, MOST_TERMS, LINE_REALS),
                       .keeps_chains = chain > MOST_TERMS,
                       .keeps_totals = problem->segment < problem->k};
    if (blocks.threads > 1)
        share_blocks(problem, &blocks);
    blocks.strip_rows = even_piece(blocks.rows, MOST_STRIP_ROWS, TILE_ROWS);
    return blocks;
}

/* A blocking that takes at least as much scratch as any problem of these sizes or smaller ones. */
static blocking largest_blocks(const rbl_call *call, const rbl_gemm_problem *problem) {
    blocking blocks = choose_blocks(call, problem);
    blocks.rows = rbl_round_up(rbl_min(problem->m, MOST_BLOCK_SIDE), TILE_ROWS);
    blocks.cols = rbl_round_up(rbl_min(problem->n, MOST_BLOCK_SIDE), TILE_COLUMNS);
    blocks.terms = rbl_min(rbl_max(problem->k, 1), MOST_TERMS);
    blocks.strip_rows = rbl_min(blocks.rows, MOST_STRIP_ROWS);
    blocks.keeps_chains = true;
    return blocks;
}

#endif
