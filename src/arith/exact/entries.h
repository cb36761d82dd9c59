/* Once-rounded entrywise routines and rank updates, which all take one form: each entry of an output is a sum of up to
   three terms, each of which is scale u or scale u v. */
#ifndef RBL_ARITH_EXACT_ENTRIES_H
#define RBL_ARITH_EXACT_ENTRIES_H

#include "arith/exact/sums.h"

enum { RBL_MOST_TERMS = 3 };

/* How a routine's scalars become the scales of the terms. A term that has no scalar has the scale 1. */
typedef enum {
    RBL_FORM_UNSCALED,
    RBL_FORM_SCALE,             /* one scalar for the one term, which is computed even if the scalar is zero */
    RBL_FORM_UPDATE,            /* one scalar for all terms but the last, which is the output's old value */
    RBL_FORM_COMBINATION,       /* a scalar for each of two terms */
    RBL_FORM_ROTATION,          /* c and s, for two outputs */
    RBL_FORM_MODIFIED_ROTATION, /* the five numbers of rotm */
    RBL_FORM_MODULUS            /* no scalar: the output is real, and is the modulus of the first operand */
} rbl_entries_form;

typedef struct rbl_entries {
    rbl_entries_form form;
    rbl_domain domain; /* it has only one member */
    bool hermitian;    /* the diagonal is real */
    rbl_type type;
    rbl_round mode;
    int term_count, output_count;
    rbl_scalar scalars[5];
    rbl_view u[RBL_MOST_TERMS], v[RBL_MOST_TERMS]; /* v[t] has no data if term t is just scale u */
    rbl_view outputs[2];
} rbl_entries;

typedef struct {
    double of[2][RBL_MOST_TERMS][2]; /* indexed by output, term and part */
    bool change_nothing;
} rbl_scales;

/* This reads the scalars, so only a kernel may call it if they are in device memory. */
RBL_INLINE void rbl_find_scales(const rbl_entries *job, rbl_scales *scales) {
    const rbl_entries_form form = job->form;
    double(*first)[2] = scales->of[0], (*second)[2] = scales->of[1];
    for (int t = 0; t < RBL_MOST_TERMS; t++) {
        first[t][0] = second[t][0] = 1;
        first[t][1] = second[t][1] = 0;
        if (form != RBL_FORM_UNSCALED && form != RBL_FORM_MODULUS && t < job->term_count - (form == RBL_FORM_UPDATE))
            rbl_widen_scalar(&job->scalars[t], job->type, first[t]);
    }
    scales->change_nothing = form == RBL_FORM_UPDATE && !rbl_is_nonzero(first[0]);
    if (form == RBL_FORM_ROTATION) {
        second[0][0] = -first[1][0];
        second[0][1] = first[1][1];
        second[1][0] = first[0][0];
    }
    if (form == RBL_FORM_MODIFIED_ROTATION) {
        const double flag = first[0][0];
        scales->change_nothing = flag == -2;
        first[0][0] = first[1][0] = 1;
        second[0][0] = -1;
        for (int at = 0; at < 4; at++)
            if (at == 0 || at == 3 ? flag != 0 : flag <= 0)
                rbl_widen_scalar(&job->scalars[1 + at], job->type, scales->of[at % 2][at / 2]);
    }
}

/* The offset of entry (i, j) from the view's data, in elements. */
RBL_INLINE int64_t rbl_place_in(const rbl_view *x, int64_t i, int64_t j) {
    return x->storage.offset + i * x->row_step + j * x->column_step + x->column_growth * (j * (j - 1) / 2);
}

RBL_INLINE void rbl_read_operand(const rbl_view *x, rbl_type type, int64_t i, int64_t j, double *value) {
    rbl_load_element(x->storage.data, type, rbl_place_in(x, i, j), value);
    value[1] = x->conjugated ? -value[1] : value[1];
}

/* The running sum of one part of a result. It is held in the ball if `exact` is null. Otherwise it is held in exact[0],
   and exact[1] is workspace. */
typedef struct {
    rbl_ball ball;
    rbl_accumulator *exact;
    bool has_plus, has_minus; /* the signs that the products had, which give an exact zero its sign */
} rbl_entry_sum;

RBL_INLINE void rbl_note_sign(rbl_entry_sum *sum, bool negative) {
    sum->has_plus |= !negative;
    sum->has_minus |= negative;
}

RBL_INLINE void rbl_add_scaled(rbl_entry_sum *sum, double scale, double u) {
    rbl_note_sign(sum, rbl_sign_of(scale) != rbl_sign_of(u));
    if (sum->exact)
        rbl_accumulate(sum->exact, scale, u);
    else
        rbl_ball_add_product(&sum->ball, scale, u);
}

/* Adds `scale` times one part of u v. */
RBL_INLINE void rbl_add_scaled_product(rbl_entry_sum *sum, int parts, double scale, const double *u, const double *v,
                                       int part) {
    rbl_ball product = {{0, 0, 0}, 0};
    if (sum->exact)
        rbl_clear_accumulator(&sum->exact[1]);
    for (int from = 0; from < parts; from++) {
        const double factor = rbl_coefficient(u, part, from);
        rbl_note_sign(sum, rbl_sign_of(scale) != (rbl_sign_of(factor) != rbl_sign_of(v[from])));
        if (sum->exact)
            rbl_accumulate(&sum->exact[1], factor, v[from]);
        else
            rbl_ball_add_product(&product, factor, v[from]);
    }
    if (sum->exact)
        rbl_accumulate_multiple(sum->exact, scale, &sum->exact[1]);
    else
        rbl_ball_add_multiple(&sum->ball, scale, &product);
}

/* Adds one part of term t. A zero part of the scale is skipped. If the whole scale is zero the operands are not read,
   except in RBL_FORM_SCALE. */
RBL_INLINE void rbl_add_entry_term(const rbl_entries *job, rbl_type type, const double *scale, int t, int64_t i,
                                   int64_t j, int part, rbl_entry_sum *sum) {
    const bool is_zero = !rbl_is_nonzero(scale), has_v = job->v[t].storage.data;
    if (is_zero && job->form != RBL_FORM_SCALE)
        return;
    double u[2], v[2] = {0, 0};
    rbl_read_operand(&job->u[t], type, i, j, u);
    if (has_v)
        rbl_read_operand(&job->v[t], type, i, j, v);
    else if (job->hermitian && i == j)
        u[1] = 0;
    for (int from = 0; from < rbl_part_count(type); from++) {
        const double coefficient = rbl_coefficient(scale, part, from);
        if (coefficient == 0 && !(is_zero && from == part))
            continue;
        if (has_v)
            rbl_add_scaled_product(sum, rbl_part_count(type), coefficient, u, v, from);
        else
            rbl_add_scaled(sum, coefficient, u[from]);
    }
}

RBL_INLINE rbl_entry_sum rbl_empty_entry_sum(rbl_accumulator *exact) {
    const rbl_entry_sum sum = {{{0, 0, 0}, 0}, exact, false, false};
    if (exact)
        rbl_clear_accumulator(exact);
    return sum;
}

RBL_INLINE bool rbl_write_modulus(const rbl_entries *job, rbl_type type, int64_t i, rbl_accumulator *exact) {
    const rbl_rounding rounding = {job->mode, rbl_real_size(type) == 4};
    rbl_entry_sum sum = rbl_empty_entry_sum(exact);
    double x[2], result;
    rbl_read_operand(&job->u[0], type, i, 0, x);
    for (int part = 0; part < 2; part++)
        rbl_add_scaled(&sum, x[part], x[part]);
    if (fabs(x[0]) == INFINITY || fabs(x[1]) == INFINITY) /* an infinity wins over a NaN, as in hypot */
        result = INFINITY;
    else if (exact)
        result = rbl_root_exactly(exact, rounding, &exact[1]);
    else if (!rbl_root_quickly(&sum.ball, rounding, &result))
        return false;
    rbl_store_real(job->outputs[0].storage.data, rounding.binary32, rbl_place_in(&job->outputs[0], i, 0), result);
    return true;
}

/* Writes entry (i, j) of the outputs, and returns whether it did. If `exact` is null this uses balls, and writes
   nothing unless they decide every part. Otherwise `exact` is two accumulators to work in, and this always succeeds.
   `type` is the job's, passed separately so that it can be a constant. The thread must round to nearest. */
RBL_INLINE bool rbl_write_entry(const rbl_entries *job, rbl_type type, const rbl_scales *scales, int64_t i, int64_t j,
                                rbl_accumulator *exact) {
    if (rbl_is_complex(type) && job->form == RBL_FORM_MODULUS)
        return rbl_write_modulus(job, type, i, exact);
    const rbl_rounding rounding = {job->mode, rbl_real_size(type) == 4};
    const int parts = rbl_part_count(type);
    double results[2][2] = {{0, 0}, {0, 0}};
    for (int output = 0; output < job->output_count; output++)
        for (int part = 0; part < (job->hermitian && i == j ? 1 : parts); part++) {
            rbl_entry_sum sum = rbl_empty_entry_sum(exact);
            for (int t = 0; t < job->term_count; t++)
                rbl_add_entry_term(job, type, scales->of[output][t], t, i, j, part, &sum);
            const double zero = !sum.has_minus ? 0.0 : sum.has_plus ? rbl_zero_sum(job->mode) : -0.0;
            if (exact)
                results[output][part] = rbl_round_accumulator(exact, rounding, zero);
            else if (!rbl_round_ball(&sum.ball, rounding, zero, &results[output][part]))
                return false;
        }
    for (int output = 0; output < job->output_count; output++)
        for (int part = 0; part < parts; part++)
            rbl_store_real(job->outputs[output].storage.data, rounding.binary32,
                           rbl_place_in(&job->outputs[output], i, j) * parts + part, results[output][part]);
    return true;
}

#endif
