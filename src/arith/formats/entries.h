/* The entrywise kernels of a format. Each function takes `count` neighbouring rows from row i, one in each lane. */
#ifndef RBL_ARITH_FORMATS_ENTRIES_H
#define RBL_ARITH_FORMATS_ENTRIES_H

#include "arith/atomic.h"
#include "arith/formats/operations.h"

/* Where the lanes' entries lie in a view: the first of them, and the step to the next lane's, both in entries. */
typedef struct {
    int64_t member, first, step;
    int count;
} lane_places;

RBL_ROUNDED lane_places down_a_column(const rbl_view *x, int64_t member, int64_t i, int64_t j, int count) {
    const lane_places places = {member, i * x->row_step + j * x->column_step, x->row_step, count};
    return places;
}

RBL_ROUNDED char *address_of_part(rbl_type type, const rbl_view *x, lane_places at, int part) {
    const int64_t size = rbl_element_size(type);
    return (char *)rbl_member(&x->storage, at.member, size) + at.first * size + part * rbl_real_size(type);
}

RBL_ROUNDED lanes load_part(rbl_type type, const rbl_view *x, lane_places at, int part) {
    const lanes value = load_reals(address_of_part(type, x, at, part), rbl_real_size(type) == 4,
                                   at.step * rbl_part_count(type), at.count);
    return part && x->conjugated ? -value : value;
}

RBL_ROUNDED void store_part(rbl_type type, const rbl_view *x, lane_places at, int part, lanes value) {
    store_reals(address_of_part(type, x, at, part), rbl_real_size(type) == 4, at.step * rbl_part_count(type), at.count,
                value);
}

/* The imaginary part of a real number is zero. */
typedef struct {
    lanes re, im;
} complex_lanes;

typedef struct {
    double re, im;
} complex_scalar;

RBL_ROUNDED complex_lanes load_entries(rbl_type type, const rbl_view *x, lane_places at) {
    const complex_lanes value = {load_part(type, x, at, 0), rbl_is_complex(type) ? load_part(type, x, at, 1) : all(0)};
    return value;
}

RBL_ROUNDED void store_entries(rbl_type type, const rbl_view *x, lane_places at, complex_lanes value) {
    store_part(type, x, at, 0, value.re);
    if (rbl_is_complex(type))
        store_part(type, x, at, 1, value.im);
}

RBL_ROUNDED complex_scalar load_scalar(rbl_type type, const rbl_scalar *scalar) {
    const void *parts = scalar->device ? scalar->device : &scalar->host;
    const bool is_float = rbl_real_size(type) == 4;
    complex_scalar value = {is_float ? ((const float *)parts)[0] : ((const double *)parts)[0], 0};
    if (!scalar->is_real)
        value.im = is_float ? ((const float *)parts)[1] : ((const double *)parts)[1];
    return value;
}

/* Each entry owns this many counters of random words, for the operations that scale it. */
enum { SCALING_COUNTERS = 8 };

OUT_OF_LINE lanes scaling_step(const rbl_format_context *context, double factor, lanes x, lanes sum, uint64_t counter) {
    return add_product(context, &context->format, all(factor), x, sum,
                       draw_words(context, 0, counter, SCALING_COUNTERS));
}

/* sum + (re factor) x + (im factor)(i x). A zero part of the factor is skipped. This uses four counters from
   `counter`. */
RBL_ROUNDED complex_lanes add_multiple(const rbl_format_context *context, complex_scalar factor, complex_lanes x,
                                       complex_lanes sum, uint64_t counter) {
    if (factor.re != 0) {
        sum.re = scaling_step(context, factor.re, x.re, sum.re, counter);
        if (rbl_is_complex(context->type))
            sum.im = scaling_step(context, factor.re, x.im, sum.im, counter + 1);
    }
    if (factor.im != 0) {
        sum.re = scaling_step(context, factor.im, -x.im, sum.re, counter + 2);
        sum.im = scaling_step(context, factor.im, x.re, sum.im, counter + 3);
    }
    return sum;
}

RBL_ROUNDED void axpy_entries(const rbl_format_map *p, int64_t i, int count) {
    const rbl_type type = p->context.type;
    const lane_places at = down_a_column(&p->output, 0, i, 0, count);
    const complex_lanes x = load_entries(type, p->inputs, down_a_column(p->inputs, 0, i, 0, count));
    store_entries(type, &p->output, at,
                  add_multiple(&p->context, load_scalar(type, &p->alpha), x, load_entries(type, &p->output, at),
                               (uint64_t)i * SCALING_COUNTERS));
}

RBL_ROUNDED lanes load_input(const rbl_format_map *p, int input, int64_t i, int count) {
    return load_part(p->context.type, &p->inputs[input], down_a_column(&p->inputs[input], 0, i, 0, count), 0);
}

typedef struct {
    lanes a, b, c;
} operands;

/* Loads the operands of any operation but axpy, so that it takes the form a b + c, a / b or sqrt(a). */
RBL_ROUNDED operands load_operands(const rbl_format_map *p, int64_t i, int count) {
    operands x = {load_input(p, 0, i, count), all(1), all(neutral_zero(&p->context.format))};
    if (p->operation == RBL_OPERATION_ADD || p->operation == RBL_OPERATION_SUBTRACT)
        x.c = load_input(p, 1, i, count);
    else if (p->inputs[1].storage.data)
        x.b = load_input(p, 1, i, count);
    if (p->operation == RBL_OPERATION_FMA)
        x.c = load_input(p, 2, i, count);
    return x;
}

RBL_ROUNDED void map_entries(const rbl_format_map *p, int64_t i, int count, operands x) {
    const rbl_rounder *r = &p->context.format;
    const lane_bits words = draw_words(&p->context, 0, (uint64_t)i, 1);
    lanes result;
    if (p->operation == RBL_OPERATION_CAST && !r->is_wide)
        result = round_lanes(r, x.a, words);
    else if (p->operation == RBL_OPERATION_DIVIDE)
        result = format_quotient(r, x.a, x.b, words);
    else if (p->operation == RBL_OPERATION_ROOT)
        result = format_root(r, x.a, words);
    else
        result = format_fma(r, x.a, x.b, p->operation == RBL_OPERATION_SUBTRACT ? -x.c : x.c, words);
    store_part(p->context.type, &p->output, down_a_column(&p->output, 0, i, 0, count), 0, result);
}

RBL_ROUNDED complex_lanes load_to_check(const rbl_format_check *p, int64_t member, int64_t i, int64_t j, int count) {
    return load_entries(p->type, &p->x, down_a_column(&p->x, member, i, j, count));
}

/* A number belongs to the format if truncation leaves it unchanged. NaN always belongs. */
RBL_ROUNDED lane_test is_outside_format(const rbl_rounder *truncation, lanes x) {
    return (round_lanes(truncation, x, lane_numbering()) != x) & (absolute(x) >= 0);
}

/* The lanes past the last entry hold zeros. */
RBL_ROUNDED void check_entries(const rbl_format_check *p, int64_t member, int64_t i, int64_t j, complex_lanes x) {
    lane_test finds = is_outside_format(&p->truncation, x.re);
    if (rbl_is_complex(p->type))
        finds |= is_outside_format(&p->truncation, x.im);
    for (int l = 0; l < LANE_COUNT && any_lane(finds); l++)
        if (LANE(finds, l))
            rbl_atomic_min(p->least_place, (member * p->domain.cols + j) * p->domain.rows + i + l);
}

#endif
