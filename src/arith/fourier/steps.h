/* What each step of runtime/problems/fourier.h does at one place of its domain. The lemmas are those of
   papers/convolution.md. */
#ifndef RBL_ARITH_FOURIER_STEPS_H
#define RBL_ARITH_FOURIER_STEPS_H

#include "arith/fourier/roots.h"
#include "arith/functions/operands.h"
#include "arith/interval/rectangle.h"

RBL_INLINE void store_pair(rbl_planes to, int64_t at, staggered_pair value) {
    store_pairs(to, at, value, 1);
}

/* Bluestein's filter (C7). */
RBL_ROUNDED staggered_pair filter_entry(const rbl_fourier_problem *p, int64_t j) {
    const int64_t distance = rbl_min(j, p->length - j);
    if (distance >= p->n)
        return make_pair(exactly(0), exactly(0));
    const staggered_pair chirp = load_pair(p->table, distance);
    return make_pair(chirp.re, negative(chirp.im));
}

RBL_ROUNDED void sum_piece_radii(const rbl_fourier_problem *p, int64_t member, int64_t i, int64_t piece) {
    double re = 0, im = 0, disc = 0;
    for (int64_t j = piece * RBL_RADII_IN_A_PIECE; j < rbl_min(p->n, (piece + 1) * RBL_RADII_IN_A_PIECE); j++) {
        const int64_t at = i + p->m * (j + p->n * member);
        const double across = radius_of(load_ends(p->type, &p->x, at, 0));
        const double up = radius_of(load_ends(p->type, &p->x, at, 1));
        re = rounded_add(re, across);
        im = rounded_add(im, up);
        const bool is_bounded = across < UNBOUNDED && up < UNBOUNDED;
        disc = rounded_add(disc, is_bounded ? rectangle_magnitude(point_rectangle(across, up)) : UNBOUNDED);
    }
    double *sums = p->out.data + i + p->m * (piece + p->domain.cols * member);
    sums[0] = re, sums[p->out.pitch] = im, sums[2 * p->out.pitch] = disc;
}

/* Adds up the pieces' radii of one line, in one of the three planes. */
RBL_ROUNDED void sum_line_radii(const rbl_fourier_problem *p, int64_t member, int64_t i, int64_t plane) {
    const int64_t pieces = rbl_pieces(p->n, RBL_RADII_IN_A_PIECE);
    double total = 0;
    for (int64_t piece = 0; piece < pieces; piece++)
        total = rounded_add(total, p->in.data[plane * p->in.pitch + i + p->m * (piece + pieces * member)]);
    p->out.data[plane * p->out.pitch + i + p->m * member] = total;
}

RBL_ROUNDED staggered_pair loaded_midpoint(const rbl_fourier_problem *p, int64_t member, int64_t i, int64_t j) {
    if (j >= p->n)
        return make_pair(exactly(0), exactly(0));
    const int64_t at = i + p->m * (j + p->n * member);
    const staggered_pair x = make_pair(exactly(midpoint(load_ends(p->type, &p->x, at, 0))),
                                       exactly(midpoint(load_ends(p->type, &p->x, at, 1))));
    return p->table.data ? pair_product(load_pair(p->table, j), x) : x;
}

/* Widens one part of an entry and divides it. Any overflow on the way has left an infinity or a NaN, which gives the
   whole line (C6). */
RBL_ROUNDED interval finished_part(staggered x, double radius, double divisor) {
    staggered result = widened(x, radius, radius);
    if (divisor != 1)
        result = quotient(result, exactly(divisor));
    const bool is_valid =
        fabs(result.head) <= DBL_MAX && fabs(result.below) <= DBL_MAX && fabs(result.above) <= DBL_MAX;
    return is_valid ? ends_of(result) : make_interval(-UNBOUNDED, UNBOUNDED);
}

RBL_ROUNDED void store_transform(const rbl_fourier_problem *p, int64_t member, int64_t i, int64_t j) {
    const int64_t frequency = p->is_inverse && j ? p->n - j : j;
    const int64_t place = p->table.data && frequency ? p->length - frequency : frequency;
    staggered_pair value = load_pair(p->in, i + p->m * (place + p->length * member));
    if (p->table.data) {
        const double scale = rounded_div(1.0, small_integer(p->length)); /* a power of two */
        value = pair_product(load_pair(p->table, frequency), make_pair(times(scale, value.re), times(scale, value.im)));
    }
    /* Where every root is 1 or -1, the parts do not mix (C8). */
    const bool has_real_roots = j == 0 || 2 * j == p->n;
    for (int part = 0; part < 2; part++) {
        const double radius =
            p->radii.data ? p->radii.data[(has_real_roots ? part : 2) * p->radii.pitch + i + p->m * member] : 0;
        store_ends(p->type, &p->y, i + p->m * (j + p->n * member), part,
                   finished_part(part ? value.im : value.re, radius, p->is_inverse ? small_integer(p->n) : 1));
    }
}

/* The steps that visit every entry have a domain of one column, so that their loops are long whatever m is. */
RBL_ROUNDED void apply_fourier_step(const rbl_fourier_problem *p, int64_t member, int64_t row, int64_t column) {
    const int64_t j = p->m == 1 ? row : row / p->m, i = row - j * p->m, at = row + member * p->domain.rows;
    switch (p->step) {
    case RBL_FOURIER_ROOTS:
    case RBL_FOURIER_CHIRP: {
        const bool is_chirp = p->step == RBL_FOURIER_CHIRP;
        store_pair(p->out, row,
                   root_of_unity(is_chirp ? row * row % (2 * p->n) : row, is_chirp ? 2 * p->n : p->length));
        break;
    }
    case RBL_FOURIER_FILTER:
        store_pair(p->out, row, filter_entry(p, row));
        break;
    case RBL_FOURIER_PIECE_RADII:
        sum_piece_radii(p, member, row, column);
        break;
    case RBL_FOURIER_LINE_RADII:
        sum_line_radii(p, member, row, column);
        break;
    case RBL_FOURIER_LOAD:
        store_pair(p->out, at, loaded_midpoint(p, member, i, j));
        break;
    case RBL_FOURIER_MULTIPLY:
        store_pair(p->out, at, pair_product(load_pair(p->table, j), load_pair(p->in, at)));
        break;
    case RBL_FOURIER_STORE:
        store_transform(p, member, i, j);
        break;
    case RBL_FOURIER_PASS: /* pass.h has this one */
        break;
    }
}

#endif
