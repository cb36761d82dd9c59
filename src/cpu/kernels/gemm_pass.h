/* One pass of a worker over a block of c: packing, and the micro-kernel on every tile. */
#ifndef RBL_CPU_KERNELS_GEMM_PASS_H
#define RBL_CPU_KERNELS_GEMM_PASS_H

#include "cpu/kernels/gemm_blocks.h"
#include "cpu/kernels/gemm_store.h"

#include <stdatomic.h>

typedef struct {
    const rbl_gemm_problem *problem;
    rbl_matrix b_transposed;
    scaling_plan plan;
    blocking blocks;
    scratch_layout layout;
    plain_scaling plain;
    bool has_triangle, a_in_place, scales_plainly, prefetches_c;
    real *scratch;
    atomic_int_fast64_t *next_block;
} gemm_job;

/* A worker's pass over one block of c, for some terms of one segment. */
typedef struct {
    packing a, b;
    real *chains, *totals, *finished;
    element *c;
    rbl_range rows, cols, terms, segment;
} block_pass;

static const _Alignas(64) real zero_tile[TILE_REALS];

RBL_INLINE void prefetch_c(const element *corner, int64_t ld, int64_t cols) {
    for (int64_t j = 0; j < cols; j++, corner += ld) {
        UNROLLED for (int at = 0; at < TILE_ROWS * PARTS; at += LINE_REALS)
            __builtin_prefetch((const real *)corner + at, 0, 2);
        __builtin_prefetch(corner + TILE_ROWS - 1, 0, 2);
    }
}

/* Adds a finished chain to the earlier segments' total, and stores the tile if that ends the sum. This is for chains
   that the micro-kernel could not store in c itself. */
static void finish_chain(const gemm_job *job, const block_pass *pass, rbl_range rows, rbl_range cols, rbl_range all,
                         real *total) {
    const bool has_total = all.begin < pass->segment.begin, ends_sum = all.end <= pass->terms.end;
    real *sums = pass->finished;
    if (has_total || !ends_sum)
        add_tiles(rbl_length(rows), has_total ? total : zero_tile, sums, ends_sum ? sums : total);
    if (!ends_sum)
        return;
    if (job->has_triangle)
        repair_tile(job->problem, &job->plan, rows, cols, sums);
    store_tile(&job->problem->c, &job->plan, pass->c, rows, cols, sums);
}

/* Extends one tile's chains by the terms of this pass. `all` is the terms of the whole sums, and `run` already points
   to the tile's panels. `place` is the offset at which the tile's sums are kept between passes. */
RBL_INLINE void update_tile(const gemm_job *job, const block_pass *pass, rbl_range rows, rbl_range cols, rbl_range all,
                            chain_terms *run, int64_t place) {
    const rbl_matrix *c = &job->problem->c;
    const rbl_range terms = overlap(all, pass->terms);
    if (is_empty(terms))
        return;
    const bool ends_sum = terms.end == all.end, ends_chain = ends_sum || terms.end == pass->segment.end;
    real *chain = pass->chains + place;
    run->c = NULL;
    if (ends_sum) {
        element *corner = pass->c + rows.begin + cols.begin * c->ld;
        if (job->prefetches_c)
            prefetch_c(corner, c->ld, rbl_length(cols));
        if (job->scales_plainly && all.begin >= pass->segment.begin && rbl_length(cols) == TILE_COLUMNS / PARTS &&
            rows.end - cols.begin <= c->below && cols.end - rows.begin <= c->above)
            run->c = corner;
    }
    run->rows = rbl_length(rows);
    run->terms = rbl_length(terms);
    run->a += (terms.begin - pass->terms.begin) * PARTS * run->a_step;
    run->b.data += (terms.begin - pass->terms.begin) * run->b.step;
    run->from = terms.begin == all.begin || terms.begin == pass->segment.begin ? zero_tile : chain;
    run->to = ends_chain ? pass->finished : chain;
    run->prefetch[1] = job->blocks.keeps_chains ? chain + TILE_REALS : run->a;
    if (!extend_chains(run) && ends_chain)
        finish_chain(job, pass, rows, cols, all, pass->totals + place);
}

/* Some rows of a, for the terms of a pass. */
typedef struct {
    rbl_range rows;
    const real *reals;
    int64_t step, pitch; /* from each real column, and each tile, to the next */
} a_strip;

/* The start of one of the equal slices of a panel's memory, which has as many slices as columns. */
RBL_INLINE const void *slice_of(const b_panel *panel, int64_t number, rbl_range terms) {
    return panel->data + number * (panel->step == 1 ? panel->stride : rbl_length(terms));
}

/* `plain` is a constant, and says that neither c nor an operand is a triangle. */
RBL_INLINE void multiply_strip(bool plain, const gemm_job *job, const block_pass *pass, a_strip a) {
    const rbl_gemm_problem *problem = job->problem;
    const int64_t width = panel_width(&job->plan), tiles = rbl_pieces(rbl_length(a.rows), TILE_ROWS);
    int64_t place = (a.rows.begin - pass->rows.begin) * job->blocks.cols * PARTS;
    /* Each of the first tiles prefetches a slice of the next panel of b, unless b is a triangle, whose zeros have no
       panels. */
    const int64_t slices = job->has_triangle && !rbl_is_dense(&problem->b) ? 0 : width;
    chain_terms run;
    run.parts = parts_summed(&job->plan);
    run.a_step = a.step;
    run.scaling = &job->plain;
    const b_panel *b = pass->b.panels;
    for (int64_t j = pass->cols.begin; j < pass->cols.end; j += width, b++, place += tiles * TILE_REALS) {
        const rbl_range cols = rbl_piece_at(j, width, pass->cols.end);
        const rbl_range stored =
            plain ? a.rows : overlap(a.rows, (rbl_range){j - problem->c.above, cols.end + problem->c.below});
        const b_panel *next = cols.end < pass->cols.end ? b + 1 : pass->b.panels;
        run.b = *b;
        for (int64_t tile = plain ? 0 : (stored.begin - a.rows.begin) / TILE_ROWS, done = 0;
             rbl_max(a.rows.begin + tile * TILE_ROWS, stored.begin) < stored.end; tile++, done++) {
            const int64_t top = a.rows.begin + tile * TILE_ROWS;
            const int64_t skipped = plain ? 0 : rbl_max(stored.begin - top, 0) & -(int64_t)VECTOR_REALS;
            const rbl_range rows = {top + skipped, rbl_min(top + TILE_ROWS, stored.end)};
            const rbl_range all =
                !plain && job->has_triangle ? gemm_terms(problem, rows, cols) : range_of(0, problem->k);
            run.a = a.reals + tile * a.pitch + skipped;
            run.b.data = b->data;
            run.prefetch[0] = done < slices ? slice_of(next, done, pass->terms) : run.a;
            update_tile(job, pass, rows, cols, all, &run, place + tile * TILE_REALS);
        }
    }
}

RBL_INLINE void run_pass(const gemm_job *job, const block_pass *pass, int64_t member) {
    const rbl_gemm_problem *problem = job->problem;
    const element *a = member_of(&problem->a.storage, member);
    pack(&pass->b, &job->b_transposed, member_of(&problem->b.storage, member), pass->cols, pass->terms,
         panel_width(&job->plan));
    for (int64_t top = pass->rows.begin; top < pass->rows.end; top += job->blocks.strip_rows) {
        a_strip strip = {rbl_piece_at(top, job->blocks.strip_rows, pass->rows.end), pass->a.reals, TILE_ROWS,
                         pass->a.pitch};
        if (!has_stored_entries(&problem->c, strip.rows, pass->cols) ||
            (job->has_triangle && is_empty(overlap(gemm_terms(problem, strip.rows, pass->cols), pass->terms))))
            continue;
        if (job->a_in_place)
            strip = (a_strip){strip.rows, (const real *)(a + top + pass->terms.begin * problem->a.ld), problem->a.ld,
                              TILE_ROWS};
        else
            pack(&pass->a, &problem->a, a, strip.rows, pass->terms, TILE_ROWS);
        if (job->has_triangle || !rbl_is_dense(&problem->c))
            multiply_strip(false, job, pass, strip);
        else
            multiply_strip(true, job, pass, strip);
    }
}

#endif
