/* Chains side by side, for the vector units, and the runs of doubles that feed them. */
#ifndef RBL_CPU_ONCE_LANES_H
#define RBL_CPU_ONCE_LANES_H

#include "arith/exact/sums.h"

/* The padding keeps arrays out of one another's cache sets. */
enum { MOST_LANES = 512, PADDED_LANES = MOST_LANES + 8 };

typedef struct {
    _Alignas(64) double high[PADDED_LANES], middle[PADDED_LANES], low[PADDED_LANES], size[PADDED_LANES];
} lanes;

RBL_INLINE rbl_chain chain_in(const lanes *sums, int lane) {
    return (rbl_chain){sums->high[lane], sums->middle[lane], sums->low[lane], sums->size[lane]};
}

RBL_INLINE void set_chain(lanes *sums, int lane, rbl_chain chain) {
    sums->high[lane] = chain.high;
    sums->middle[lane] = chain.middle;
    sums->low[lane] = chain.low;
    sums->size[lane] = chain.size;
}

/* Adds a[d][l] times b[d pitch + l step] to lane l, for each d below the depth. */
RBL_INLINE void add_step(lanes *restrict sums, int width, bool binary32, int depth, const double *const *a,
                         const double *restrict b, int pitch, int step) {
#pragma GCC ivdep
    for (int lane = 0; lane < width; lane++) {
        rbl_chain chain = chain_in(sums, lane);
#pragma GCC unroll 4
        for (int d = 0; d < depth; d++)
            rbl_chain_add(&chain, binary32, a[d][lane], b[d * pitch + lane * step]);
        set_chain(sums, lane, chain);
    }
}

/* Up to MOST_LANES elements as doubles, with the real and the imaginary parts in separate arrays. */
typedef struct {
    const double *part[2];
    _Alignas(64) double room[2][PADDED_LANES];
} run;

RBL_INLINE void widen(run *to, const void *from, rbl_type type, int64_t step, int count, double sign) {
    const bool binary32 = rbl_real_size(type) == 4;
    for (int at = 0; at < count; at++) {
        to->room[0][at] = rbl_load_real(from, binary32, at * step * rbl_part_count(type));
        if (rbl_is_complex(type))
            to->room[1][at] = sign * rbl_load_real(from, binary32, 2 * at * step + 1);
    }
}

RBL_INLINE void widen_any_type(run *to, const void *from, rbl_type type, int64_t step, int count, double sign) {
    if (type == RBL_TYPE_S)
        widen(to, from, RBL_TYPE_S, step, count, sign);
    else if (type == RBL_TYPE_D)
        widen(to, from, RBL_TYPE_D, step, count, sign);
    else if (type == RBL_TYPE_C)
        widen(to, from, RBL_TYPE_C, step, count, sign);
    else
        widen(to, from, RBL_TYPE_Z, step, count, sign);
}

/* Points the run at its own buffer, with zeros from `count` up to `length`. */
static inline void pad(run *to, int count, int length) {
    for (int part = 0; part < 2; part++) {
        to->part[part] = to->room[part];
        for (int at = count; at < length; at++)
            to->room[part][at] = 0;
    }
}

static inline void read_evenly(run *to, const void *data, rbl_type type, int64_t first, int64_t step, int count,
                               int length, bool conjugates) {
    const void *from = (const char *)data + first * rbl_element_size(type);
    pad(to, count, length);
    if (type == RBL_TYPE_D && step == 1 && count == length)
        to->part[0] = from;
    else if (step == 1)
        widen_any_type(to, from, type, 1, count, conjugates ? -1 : 1);
    else
        widen_any_type(to, from, type, step, count, conjugates ? -1 : 1);
}

/* The factor that part `from` of x contributes to part `to` of a product a x, where it multiplies part `to ^ from` of
   a. It is negated, into `room`, if from > to. */
static inline const double *signed_part(const run *x, int to, int from, int length, double *room) {
    if (from <= to)
        return x->part[from];
    for (int at = 0; at < length; at++)
        room[at] = -x->part[from][at];
    return room;
}

#endif
