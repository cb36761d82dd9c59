/* Staggered intervals: a binary64 head and a small interval beside it, which together hold a real number to about 100
   bits. Every operation rounds up and returns an enclosure, whatever the sizes of its operands, so a formula that is
   written in them needs no error analysis (papers/functions.md, F1). Nothing may overflow.

   The operations here have no branches. They work on `lanes`: one number, or on the CPU a vector (one_lane.h). */
#ifndef RBL_ARITH_FUNCTIONS_STAGGERED_H
#define RBL_ARITH_FUNCTIONS_STAGGERED_H

/* The numbers from head - below to head + above. One of the two distances may be negative. */
typedef struct {
    lanes head, below, above;
} staggered;

RBL_INLINE staggered make_staggered(lanes head, lanes below, lanes above) {
    const staggered result = {head, below, above};
    return result;
}

RBL_INLINE staggered exactly(lanes x) {
    return make_staggered(x, all(0), all(0));
}

RBL_INLINE staggered chosen(lane_test condition, staggered x, staggered y) {
    return make_staggered(choose(condition, x.head, y.head), choose(condition, x.below, y.below),
                          choose(condition, x.above, y.above));
}

RBL_INLINE staggered negative(staggered x) {
    return make_staggered(-x.head, x.above, x.below);
}

RBL_INLINE staggered negative_if(lane_test condition, staggered x) {
    return chosen(condition, negative(x), x);
}

/* No member is further than this from the head. */
RBL_INLINE lanes reach(staggered x) {
    return maximum(x.below, x.above);
}

RBL_ROUNDED lanes upper_end(staggered x) {
    return rounded_add(x.head, x.above);
}

RBL_ROUNDED lanes negated_lower_end(staggered x) {
    return rounded_sub(x.below, x.head);
}

/* This takes the place of `minus`, which cannot take a vector. A compiler may not turn 0 - x into a negation, and so
   cannot move the sign across a rounding. */
RBL_ROUNDED lanes zero_minus(lanes x) {
    return rounded_sub(all(0), x);
}

RBL_ROUNDED lanes lower_end(staggered x) {
    return zero_minus(negated_lower_end(x));
}

RBL_ROUNDED staggered widened(staggered x, lanes below, lanes above) {
    return make_staggered(x.head, rounded_add(x.below, below), rounded_add(x.above, above));
}

/* Moves as much of the tail as it can into the head. */
RBL_ROUNDED staggered normalized(staggered x) {
    const lanes head = upper_end(x);
    return make_staggered(head, rounded_add(rounded_sub(head, x.head), x.below),
                          rounded_add(rounded_sub(x.head, head), x.above));
}

/* a + y, which is sharp if a is zero or larger in size than the head of y. */
RBL_ROUNDED staggered plus(lanes a, staggered y) {
    const lanes head = rounded_add(a, y.head);
    const staggered heads =
        make_staggered(head, rounded_sub(rounded_sub(head, a), y.head), rounded_add(rounded_sub(a, head), y.head));
    return widened(heads, y.below, y.above);
}

/* x + y, which is sharp if the head of x is zero or larger in size than that of y. */
RBL_ROUNDED staggered ordered_sum(staggered x, staggered y) {
    return plus(x.head, widened(y, x.below, x.above));
}

RBL_ROUNDED staggered sum(staggered x, staggered y) {
    const lane_test in_order = absolute(x.head) >= absolute(y.head);
    return ordered_sum(make_staggered(choose(in_order, x.head, y.head), x.below, x.above),
                       make_staggered(choose(in_order, y.head, x.head), y.below, y.above));
}

RBL_ROUNDED staggered product_of_points(lanes a, lanes b) {
    const lanes head = rounded_mul(a, b);
    return make_staggered(head, fused(-a, b, head), fused(a, b, -head));
}

/* x + a (y - y.head). */
RBL_ROUNDED staggered plus_times_tail(staggered x, lanes a, staggered y) {
    return make_staggered(x.head, fused(absolute(a), choose(a < 0, y.above, y.below), x.below),
                          fused(absolute(a), choose(a < 0, y.below, y.above), x.above));
}

RBL_ROUNDED staggered times(lanes a, staggered y) {
    return plus_times_tail(product_of_points(a, y.head), a, y);
}

RBL_ROUNDED staggered product(staggered x, staggered y) {
    const lanes both_tails = rounded_mul(reach(x), reach(y));
    const staggered heads = widened(product_of_points(x.head, y.head), both_tails, both_tails);
    return plus_times_tail(plus_times_tail(heads, y.head, x), x.head, y);
}

/* x y, where both hold only positive numbers. Each end then needs only the same end of each factor. */
RBL_ROUNDED staggered positive_product(staggered x, staggered y) {
    const staggered heads = product_of_points(x.head, y.head);
    return make_staggered(
        heads.head, fused(x.head, y.below, fused(y.head, x.below, fused(zero_minus(x.below), y.below, heads.below))),
        fused(x.head, y.above, fused(y.head, x.above, fused(x.above, y.above, heads.above))));
}

RBL_ROUNDED staggered square(staggered x) {
    staggered heads = product_of_points(x.head, x.head);
    heads.above = fused(reach(x), reach(x), heads.above);
    return plus_times_tail(heads, rounded_add(x.head, x.head), x);
}

/* head + rest / d, for every d from least > 0 to greatest. */
RBL_ROUNDED staggered plus_ratio(lanes head, staggered rest, lanes least, lanes greatest) {
    const lanes below = negated_lower_end(rest), above = upper_end(rest);
    return make_staggered(head, rounded_div(below, choose(below > 0, least, greatest)),
                          rounded_div(above, choose(above > 0, least, greatest)));
}

/* x / y = q + (x - q y) / y for any q. The lower end of y is positive. */
RBL_ROUNDED staggered quotient(staggered x, staggered y) {
    const lanes q = rounded_div(x.head, y.head);
    return plus_ratio(q, ordered_sum(x, negative(times(q, y))), lower_end(y), upper_end(y));
}

#endif
