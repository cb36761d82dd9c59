/* What the tile kernels of both back ends share: their factors, their random words and their steps. A tile belongs to
   one part of one chunk of one member, which makes it a real product. The lemmas are those of papers/formats.md. */
#ifndef RBL_ARITH_FORMATS_STEPS_H
#define RBL_ARITH_FORMATS_STEPS_H

#include "arith/formats/sums.h"

typedef struct {
    int64_t member, i, j;
    int part, turns;
    rbl_range steps; /* a complex term is two steps */
    double *sums;    /* the sum of entry (i, j), in its chunk's plane */
} format_tile;

RBL_INLINE int64_t count_tiles(const rbl_format_product *p, int64_t rows, int64_t cols) {
    return rbl_pieces(p->m, rows) * rbl_pieces(p->n, cols) * rbl_part_count(p->context.type) * p->members *
           p->order.chunks;
}

RBL_ROUNDED format_tile find_tile(const rbl_format_product *p, int64_t rows, int64_t cols, int64_t number) {
    const int64_t down = rbl_pieces(p->m, rows), across = rbl_pieces(p->n, cols),
                  parts = rbl_part_count(p->context.type);
    const int64_t matrix = number / (down * across), chunk = matrix / (parts * p->members);
    format_tile tile;
    tile.member = matrix / parts % p->members;
    tile.i = number % down * rows;
    tile.j = number / down % across * cols;
    tile.part = (int)(matrix % parts);
    tile.turns = turns_of_product(p);
    tile.steps.begin = parts * chunk * p->order.chunk_terms;
    tile.steps.end = parts * rbl_min(p->k, (chunk + 1) * p->order.chunk_terms);
    tile.sums = p->sums + (matrix * p->n + tile.j) * p->m + tile.i;
    return tile;
}

typedef enum { LEFT, RIGHT } factor_side;

/* The address of a factor, and the distances in real numbers to those of the next line and the next term. A line is a
   row of a or a column of b. */
typedef struct {
    const char *address;
    int64_t to_next_line, to_next_term;
    bool is_negated;
} factor_place;

/* `line` counts from the tile's first line. */
RBL_ROUNDED factor_place find_factor(const rbl_format_product *p, const format_tile *tile, factor_side side,
                                     int64_t line, int64_t step) {
    const rbl_type type = p->context.type;
    const int is_complex = rbl_is_complex(type), half = (int)step & is_complex;
    const rbl_view x = side == LEFT ? p->a : rbl_transposed_view(p->b);
    const int quadrant = side == LEFT ? half : quadrant_of(tile->part, tile->turns + half);
    const lane_places at =
        down_a_column(&x, tile->member, (side == LEFT ? tile->i : tile->j) + line, step >> is_complex, 1);
    const factor_place place = {address_of_part(type, &x, at, quadrant & 1), x.row_step * rbl_part_count(type),
                                x.column_step * rbl_part_count(type),
                                (quadrant >= 2) != (quadrant & 1 && x.conjugated)};
    return place;
}

/* The steps of one line have consecutive counters, and each line starts this many counters after the one before. */
RBL_ROUNDED uint64_t counters_of_a_line(const rbl_format_product *p) {
    return 2 * (uint64_t)p->k;
}

RBL_ROUNDED uint64_t counter_of_factor(const rbl_format_product *p, const format_tile *tile, factor_side side,
                                       int64_t line, int64_t step) {
    const int64_t first =
        side == LEFT ? tile->member * p->m + tile->i : (2 * tile->member + tile->part) * p->n + tile->j;
    return (uint64_t)(first + line) * counters_of_a_line(p) + step;
}

/* Each factor has two odd random words, and the words of an operation are the products of its two factors' words. So a
   matrix product draws words in proportion to the size of its operands, and not to its number of operations (F7). For
   ties away, the words are fixed so that every random fraction is a half. */
RBL_ROUNDED lane_bits draw_factor_words(const rbl_format_product *p, factor_side side, uint64_t counter) {
    const uint64_t odd = UINT64_C(1) << 32 | 1, is_random = -(uint64_t)(p->context.format.mode == RBL_STOCHASTIC);
    lane_bits words = counter + counters_of_a_line(p) * lane_numbering();
    SPLIT_MIX(words, p->context.keys[side]);
    return (words & is_random) | (odd | (side == LEFT ? odd << 31 & ~is_random : 0));
}

RBL_ROUNDED lanes general_step(const rbl_format_context *context, lanes a, lanes b, lanes sum, lane_bits left,
                               lane_bits right) {
    lane_bits words = product_of_words(left, right);
    if (context->is_unfused)
        words = (words & (uint64_t)UINT32_MAX) | product_of_words(left >> 32, right >> 32) << 32;
    return add_product(context, &context->accumulator, a, b, sum, words);
}

/* Rounds to one format by adding and subtracting a large number. It holds the constants for that, and the extremes of
   the numbers that it has rounded so far. */
typedef struct {
    binades least_normal;
    double shift;      /* the ulp of this times a number's binade is that number's ulp in the format */
    double shift_less; /* `shift` less the whole ulps that the dither adds */
    uint64_t dither;   /* the bits of 2^20 ulps of 1 */
    uint64_t random_mask;
    binades peak, trough; /* the highest binade so far, and the lowest nonzero one */
} shifter;

RBL_ROUNDED shifter new_shifter(const rbl_rounder *r) {
    const double whole_ulps = 0x1p20 * r->epsilon;
    shifter s;
    s.least_normal = binades_of(all(r->least_normal));
    s.shift = 0x1.8p52 * r->epsilon;
    s.shift_less = s.shift - whole_ulps;
    s.dither = rbl_bits_of(whole_ulps);
    s.random_mask = r->random_mask;
    s.peak = binades_of(all(0));
    s.trough = no_trough();
    return s;
}

/* Rounds t, with the hardware in the step's mode (F3 to F5). */
RBL_ROUNDED lanes shifted(rbl_step step, bool keeps_trough, shifter *s, lanes t, lane_bits words) {
    const rbl_round mode = mode_of_step(step);
    const binades own = binades_of(t), floored = higher_binades(own, s->least_normal);
    s->peak = higher_binades(own, s->peak);
    if (keeps_trough)
        s->trough = updated_trough(s->trough, own);
    const lanes scale = mode == RBL_TOWARD_ZERO ? signed_powers(floored, t) : powers_of(floored);
    if (step == RBL_STEP_DITHERED)
        t = fused_in(mode, scale, lanes_of_bits((words & s->random_mask) | s->dither), t);
    const lanes moved = fused_in(mode, scale, all(step == RBL_STEP_DITHERED ? s->shift_less : s->shift), t);
    return fused_in(mode, scale, all(-s->shift), moved);
}

RBL_ROUNDED lanes shifted_fma(rbl_step step, bool is_unfused, shifter *s, lanes a, lanes b, lanes c, lane_bits words) {
    return shifted(step, watches_trough(step, is_unfused), s, fused_in(mode_of_step(step), a, b, c), words);
}

/* Whether a shifter may have overflowed, or kept a subnormal number that the format lacks. */
RBL_ROUNDED bool left_the_range(const shifter *s, const rbl_rounder *r) {
    return any_lane(powers_of(s->peak) >= r->limit / 2) ||
           (r->format.flags & RBL_NO_SUBNORMALS && any_lane(lowest_binade(s->trough) < r->least_normal));
}

/* The state of some chains that take quick steps. */
typedef struct {
    shifter sums, products;
} quick_chains;

RBL_ROUNDED quick_chains new_quick_chains(const rbl_format_context *context) {
    const quick_chains chains = {new_shifter(&context->accumulator), new_shifter(&context->format)};
    return chains;
}

/* sum + a b, given the random words of the factors. `step` and `is_unfused` must be constants. */
RBL_ROUNDED lanes quick_step(rbl_step step, bool is_unfused, const rbl_format_context *context, quick_chains *chains,
                             lanes a, lanes b, lanes sum, lane_bits left, lane_bits right) {
    if (step == RBL_STEP_BINARY64)
        return binary64_step(&context->accumulator, a, b, sum, product_of_words(left, right));
    if (is_unfused) {
        a = shifted_fma(step, true, &chains->products, a, b, all(0), product_of_words(left >> 32, right >> 32));
        b = all(1);
    }
    return shifted_fma(step, is_unfused, &chains->sums, a, b, sum, product_of_words(left, right));
}

/* Whether the sums of those chains may be wrong. */
RBL_ROUNDED bool is_in_doubt(rbl_step step, bool is_unfused, const rbl_format_context *context,
                             const quick_chains *chains) {
    if (step == RBL_STEP_BINARY64)
        return false;
    const lanes too_small = rounded_mul(powers_of(chains->sums.peak), all(0x1p-53));
    const lane_test hid_an_addend =
        (lowest_binade(chains->sums.trough) <= too_small) & (too_small >= context->accumulator.tiny_ulp);
    return (step == RBL_STEP_NEAREST && any_lane(hid_an_addend)) ||
           left_the_range(&chains->sums, &context->accumulator) ||
           (is_unfused && left_the_range(&chains->products, &context->format));
}

#endif
