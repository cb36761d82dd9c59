/* The chains of a sum, a dot product or a matrix-vector product in a format. Each lane computes one chain. */
#ifndef RBL_ARITH_FORMATS_CHAINS_H
#define RBL_ARITH_FORMATS_CHAINS_H

#include "arith/formats/steps.h"

/* The domain that chain_entries visits. Its columns are the chunks. If the order of the sum has one lane, its rows are
   those of c, and its members are the real and the imaginary part. Otherwise its rows are the order's lanes, and its
   members are the entries of a plane of sums. */
RBL_INLINE rbl_domain domain_of_chains(const rbl_format_product *p) {
    return p->order.lanes == 1 ? rbl_whole_domain(p->m, p->order.chunks, rbl_part_count(p->context.type))
                               : rbl_whole_domain(p->order.lanes, p->order.chunks, plane_size(p));
}

/* The plane that receives a chain's sum. Planes are numbered by lane, and within a lane by the bit-reversed number of
   the chunk, so that each level of the tree adds the second half of the planes to the first. */
RBL_ROUNDED int64_t plane_of_chain(rbl_sum_order order, int64_t lane, int64_t chunk) {
    int64_t plane = lane;
    for (int64_t bit = 1; bit < order.chunks; bit *= 2)
        plane = 2 * plane + ((chunk & bit) != 0);
    return plane;
}

/* The `count` chains that the lanes compute together. The first of them has the terms from `first` to `end`, and its
   sum goes to place `entry` of a plane. */
typedef struct {
    int64_t entry, first, end;
    int count;
} chain_bundle;

/* One factor of a bundle, as it moves from term to term. */
typedef struct {
    const char *address;
    int64_t to_next_lane, to_next_term; /* the first counts real numbers, and the second bytes */
    bool is_negated;
} factor_walk;

RBL_ROUNDED factor_walk start_walk(const rbl_format_product *p, chain_bundle chains, factor_side side, int half) {
    const int part = chains.entry >= p->m;
    const format_tile tile = {0, chains.entry - part * p->m, 0, part, turns_of_product(p), {0, 0}, NULL};
    const int64_t step = chains.first * rbl_part_count(p->context.type) + (half ^ (p->b_leads ? part : 0));
    const factor_place place = find_factor(p, &tile, side, 0, step);
    const factor_walk walk = {place.address,
                              p->order.lanes > 1 ? place.to_next_term
                              : side == LEFT     ? place.to_next_line
                                                 : 0,
                              place.to_next_term * p->order.lanes * rbl_real_size(p->context.type), place.is_negated};
    return walk;
}

RBL_ROUNDED lanes take_factor(rbl_type type, factor_walk *walk, int count) {
    const lanes x = load_reals(walk->address, rbl_real_size(type) == 4, walk->to_next_lane, count);
    walk->address += walk->to_next_term;
    return lanes_of_bits(bits_of_lanes(x) ^ (walk->is_negated ? SIGN_FIELD : 0));
}

/* Sums the chains, and gives NaN if a quick step is in doubt. `step` and `halves` must be constants. `halves` is 2 for
   a complex product, in which each term adds two real products to each part of the sum. */
RBL_ROUNDED lanes sum_of_chains(rbl_step step, int halves, const rbl_format_product *p, chain_bundle chains) {
    const rbl_format_context *context = &p->context;
    const bool across_terms = p->order.lanes > 1, has_left = p->a.storage.data != NULL;
    factor_walk walks[2][2];
    for (int half = 0; half < halves; half++) {
        walks[half][RIGHT] = start_walk(p, chains, RIGHT, half);
        walks[half][LEFT] = has_left ? start_walk(p, chains, LEFT, half) : walks[half][RIGHT];
    }
    quick_chains state = new_quick_chains(context);
    lanes sum = all(0);
    for (int64_t l = chains.first; l < chains.end; l += p->order.lanes) {
        const int count = across_terms ? (int)rbl_min(chains.count, chains.end - l) : chains.count;
        for (int half = 0; half < halves; half++) {
            const lanes a = has_left ? take_factor(context->type, &walks[half][LEFT], count) : all(1);
            const lanes b = take_factor(context->type, &walks[half][RIGHT], count);
            const lane_bits words = draw_words(context, 0, 2 * ((uint64_t)chains.entry * p->k + l) + half,
                                               2 * (uint64_t)(across_terms ? 1 : p->k));
            sum = step == RBL_STEP_GENERAL ? add_product(context, &context->accumulator, a, b, sum, words)
                  : step == RBL_STEP_BINARY64
                      ? binary64_step(&context->accumulator, moderate_factor(a), moderate_factor(b), sum, words)
                      : shifted_fma(step, false, &state.sums, a, b, sum, words);
        }
    }
    return step == RBL_STEP_DITHERED && is_in_doubt(step, false, context, &state) ? all(NAN) : sum;
}

/* Stochastic chains of real products try a quick step first. Those steps need the same mode of the hardware as the
   general step, toward zero. */
RBL_ROUNDED void chain_entries(const rbl_format_product *p, int64_t member, int64_t row, int64_t chunk, int count) {
    const bool across_terms = p->order.lanes > 1, has_halves = rbl_is_complex(p->context.type) && p->a.storage.data;
    const int64_t lane = across_terms ? row : 0;
    const chain_bundle chains = {across_terms ? member : row + member * p->m, chunk * p->order.chunk_terms + lane,
                                 rbl_min(p->k, (chunk + 1) * p->order.chunk_terms), count};
    const bool is_quick = p->context.format.mode == RBL_STOCHASTIC && !p->context.is_unfused && !has_halves;
    const rbl_step step = is_quick ? quickest_step(&p->context) : RBL_STEP_GENERAL;
    lanes sum = step == RBL_STEP_DITHERED   ? sum_of_chains(RBL_STEP_DITHERED, 1, p, chains)
                : step == RBL_STEP_BINARY64 ? sum_of_chains(RBL_STEP_BINARY64, 1, p, chains)
                                            : all(NAN);
    if (any_lane(lanes_with_nan(sum)))
        sum =
            has_halves ? sum_of_chains(RBL_STEP_GENERAL, 2, p, chains) : sum_of_chains(RBL_STEP_GENERAL, 1, p, chains);
    store_reals(p->sums + plane_of_chain(p->order, lane, chunk) * plane_size(p) + chains.entry, false,
                across_terms ? p->order.chunks * plane_size(p) : 1, count, sum);
}

#endif
