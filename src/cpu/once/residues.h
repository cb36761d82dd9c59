/* What both kinds of residues share: truncating lines to integers, and finishing entries from the shares of their
   integer sums (papers/exact.md, lemmas 4 and 5).
   In a complex product the first half of a tile's real rows gives the real parts, and the second half the imaginary
   ones. The real terms alternate between a block of the right factor's real parts and a block of its imaginary
   parts. */
#ifndef RBL_CPU_ONCE_RESIDUES_H
#define RBL_CPU_ONCE_RESIDUES_H

#include "arith/exact/product/rebuild.h"
#include "cpu/once/entry_sums.h"
#include "cpu/once/panels.h"
#include "runtime/threads.h"

enum { RESIDUE_LINES = 2 * STRIP };

/* Scales each line of a block by its two factors, and truncates it to integers. Adds to `cuts` the number of terms in
   each line that lose bits. */
RBL_INLINE void cut_to_integers(double *restrict values, bool across, double (*factors)[STRIP], uint32_t *cuts) {
    int64_t counts[STRIP] = {0};
    const int length = across ? STRIP : BLOCK_TERMS;
    for (int run = 0; run < BLOCK / length; run++)
        EACH_OF (e, length) {
            const int line = across ? e : run;
            double *place = &values[run * length + e];
            const double value = factors[0][line] != 0 ? *place : 0;
            const double scaled = value * factors[0][line] * factors[1][line], integer = trunc(scaled);
            counts[line] += (integer != scaled) | ((integer == 0) & (value != 0));
            *place = integer;
        }
    for (int line = 0; line < STRIP; line++)
        cuts[line] += (uint32_t)counts[line];
}

/* Reads a block of the tile as integers. The block's place is given in real lines and terms. */
static void read_integers(const rbl_residue_job *job, int side, int64_t real_line, int64_t real_term, bool across,
                          double *values) {
    const rbl_residue_tile *tile = &job->tile;
    const int parts = rbl_parts_of(&job->product);
    const int64_t lines = tile->padded_lines[side] / (side == RBL_LEFT ? parts : 1),
                  term_block = real_term / BLOCK_TERMS;
    const int to = (int)(real_line / lines), from = (int)(term_block % parts);
    const block at = {side, rbl_left_part(to, from), job->members.begin, tile->lines[side].begin + real_line % lines,
                      tile->terms.begin + term_block / parts * BLOCK_TERMS};
    double factors[2][STRIP];
    for (int e = 0; e < STRIP; e++) {
        const rbl_line line = line_of(job, side, at.line + e);
        const int exponent = job->bits[side] - line.top;
        factors[0][e] = line.width ? rbl_power_of_two(exponent / 2) : 0;
        factors[1][e] =
            (side == RBL_LEFT && rbl_is_negated(to, from) ? -1 : 1) * rbl_power_of_two(exponent - exponent / 2);
    }
    if (across) {
        read_across(&job->product, at, values);
        cut_to_integers(values, true, factors, tile->cuts[side] + real_line);
    } else {
        read_along(&job->product, at, values);
        cut_to_integers(values, false, factors, tile->cuts[side] + real_line);
    }
}

/* Writes the residues of a block, whose place is in real lines and terms. */
typedef void block_reducer(const void *context, int side, int64_t real_line, int64_t real_term);

RBL_INLINE void reduce_blocks(const rbl_residue_job *job, rbl_worker worker, block_reducer *reduce,
                              const void *context) {
    const rbl_residue_tile *tile = &job->tile;
    for (int side = 0; side < 2; side++) {
        const rbl_range lines = rbl_share(worker, tile->padded_lines[side], STRIP);
        const int64_t strips = rbl_length(lines) / STRIP, term_blocks = tile->padded_terms / BLOCK_TERMS;
        if (tile->terms.begin == 0)
            memset(tile->cuts[side] + lines.begin, 0, rbl_length(lines) * sizeof(uint32_t));
        for (int64_t at = 0; at < strips * term_blocks; at++) {
            const block_index index = block_in_order(&job->product, side, strips, term_blocks, at);
            reduce(context, side, lines.begin + index.strip * STRIP, index.term_block * BLOCK_TERMS);
        }
    }
}

/* What lemma 4 needs of some lines of the tile, as in rbl_cut_line. */
typedef struct {
    double norm[RESIDUE_LINES], root_cuts[RESIDUE_LINES];
    int64_t unit[RESIDUE_LINES];
} cut_lines;

static void describe_cuts(const rbl_residue_job *job, int side, int64_t first, int count, cut_lines *lines) {
    for (int e = 0; e < count; e++) {
        const int64_t index = job->tile.lines[side].begin + first + e;
        const rbl_line line = line_of(job, side, index);
        lines->norm[e] = line.width ? rbl_power_of_two(job->bits[side]) : 0;
        lines->root_cuts[e] = sqrt(job->tile.cuts[side][first + e]);
        lines->unit[e] = line.is_finite ? line.top - job->bits[side] : INT16_MAX;
    }
}

RBL_INLINE void rebuild_lanes(const rbl_moduli *moduli, const uint32_t *shares, int groups, patch *restrict integers) {
    EACH_OF (lane, PATCH)
        set_ball(integers, lane, rbl_rebuild_integer(moduli, shares + lane, PATCH, groups));
}

static void rebuild_patch(const rbl_moduli *moduli, uint32_t (*shares)[PATCH], patch *integers) {
    const int groups = moduli->groups <= 4 ? 4 : moduli->groups <= 8 ? 8 : 16;
    memset(shares + moduli->groups, 0, (groups - moduli->groups) * sizeof *shares);
    if (groups == 4)
        rebuild_lanes(moduli, *shares, 4, integers);
    else if (groups == 8)
        rebuild_lanes(moduli, *shares, 8, integers);
    else
        rebuild_lanes(moduli, *shares, 16, integers);
}

/* Turns the integers X of a patch into balls around its sums. A lane whose unit is out of range becomes NaN. */
static void scale_patch(patch *restrict sums, const cut_lines *rows, const cut_lines *columns, int first_column) {
    for (int j = 0; j < PATCH_COLUMNS; j++)
        EACH_OF (i, STRIP) {
            const int column = first_column + j;
            const int64_t unit = rows->unit[i] + columns->unit[column];
            const double factor =
                (uint64_t)(unit + 1000) <= 2000 ? rbl_from_bits((uint64_t)(unit + 1023) << 52) : (double)NAN;
            const double error =
                rows->root_cuts[i] * columns->norm[column] + columns->root_cuts[column] * rows->norm[i];
            const rbl_ball x = ball_at(sums, j * STRIP + i);
            set_ball(
                sums, j * STRIP + i,
                (rbl_ball){{x.term[0] * factor, x.term[1] * factor, x.term[2] * factor}, (x.radius + error) * factor});
        }
}

/* Gives each group's shares for the patch at a real row and a column of the tile. */
typedef void share_finder(const rbl_residue_job *job, int64_t real_row, int64_t column, uint32_t (*shares)[PATCH]);

/* Finishes the tile's entries. The workers take turns at short runs of blocks, each of one strip by RESIDUE_LINES
   columns. */
static void finish_tile(const rbl_residue_job *job, rbl_worker worker, share_finder *find_shares) {
    const rbl_product *product = &job->product;
    const rbl_residue_tile *tile = &job->tile;
    const rbl_factors factors = rbl_factors_of(product);
    const int parts = rbl_parts_of(product);
    const int64_t strips = rbl_pieces(rbl_length(tile->lines[RBL_LEFT]), STRIP);
    const int64_t count = strips * tile->padded_lines[RBL_RIGHT] / RESIDUE_LINES,
                  run = rbl_min(8, rbl_pieces(count, worker.count));
    cut_lines rows, columns;
    for (int64_t at = 0, described = -1; at < count && !rbl_changes_nothing(&factors); at++) {
        const int64_t row = at % strips * STRIP, column = at / strips * RESIDUE_LINES;
        if (at / run % worker.count != worker.index)
            continue;
        if (column != described)
            describe_cuts(job, RBL_RIGHT, described = column, RESIDUE_LINES, &columns);
        describe_cuts(job, RBL_LEFT, row, STRIP, &rows);
        for (int j = 0; j < RESIDUE_LINES; j += PATCH_COLUMNS) {
            const rbl_entry corner = {job->members.begin, tile->lines[RBL_LEFT].begin + row,
                                      tile->lines[RBL_RIGHT].begin + column + j};
            uint64_t lanes = stored_lanes(product, corner);
            if (lanes && rbl_is_nonzero(factors.alpha)) {
                patch sums[2];
                for (int part = 0; part < parts; part++) {
                    _Alignas(64) uint32_t shares[RBL_MOST_GROUPS][PATCH];
                    find_shares(job, part * tile->padded_lines[RBL_LEFT] / 2 + row, column + j, shares);
                    rebuild_patch(&job->moduli, shares, &sums[part]);
                    scale_patch(&sums[part], &rows, &columns, j);
                }
                lanes = finish_patch(product, &factors, corner, sums, lanes);
            }
            count_as_summed(job, lanes);
            compute_lanes(job, &factors, corner, lanes);
        }
    }
}

#endif
