/* The order of operations of every stochastic routine, as C and as CUDA. A change here changes results.

   Each entry's terms are cut into runs of STOCHASTIC_RUN, and a run is one chain from zero. Neighbouring runs are
   added in pairs, then neighbouring pairs. Each operation has its own counter, so the way that work is shared out
   never shows. */
#ifndef RBL_ARITH_ORDER_STOCHASTIC_H
#define RBL_ARITH_ORDER_STOCHASTIC_H

#include "arith/stochastic.h"
#include "runtime/call.h"

enum { STOCHASTIC_RUN = 256, STOCHASTIC_MOST_LEVELS = 8 };

typedef struct {
    double re, im;
} stochastic_value;

/* c = alpha a b + beta c, where a is m x k and b is k x n. An absent a is all ones. */
typedef struct {
    rbl_type type;
    uint64_t seed;
    int64_t m, n, k;
    rbl_scalar alpha, beta;
    rbl_view a, b, c;
} stochastic_problem;

/* A pass adds up to 2^height nodes of one level of the tree, for each entry. Level 0 is the runs, which have no
   `inputs`. The last pass has no `outputs`, and writes c. Partial sums lie entry by entry within a node. */
typedef struct rbl_stochastic_pass {
    stochastic_problem problem;
    int level, height;
    int64_t input_nodes, output_nodes;
    const stochastic_value *inputs;
    stochastic_value *outputs;
} stochastic_pass;

/* An operation's counter is 4 index + kind, and then the entry's place in column order. */
typedef enum { STEP_TERM, STEP_IMAGINARY_TERM, STEP_JOIN, STEP_SCALE } stochastic_step;

typedef struct {
    uint64_t seed, entry;
    bool binary32, is_complex;
} stochastic_source;

RBL_INLINE stochastic_value value_of(double re, double im) {
    const stochastic_value value = {re, im};
    return value;
}

RBL_INLINE stochastic_value load_value(const stochastic_source *source, const void *data, int64_t at) {
    at *= 1 + source->is_complex;
    if (source->binary32)
        return value_of(((const float *)data)[at], source->is_complex ? ((const float *)data)[at + 1] : 0);
    return value_of(((const double *)data)[at], source->is_complex ? ((const double *)data)[at + 1] : 0);
}

RBL_INLINE stochastic_value load_entry(const stochastic_source *source, const rbl_view *x, int64_t i, int64_t j) {
    const stochastic_value value =
        load_value(source, x->storage.data, x->storage.offset + i * x->row_step + j * x->column_step);
    return value_of(value.re, x->conjugated ? -value.im : value.im);
}

RBL_INLINE stochastic_value load_scalar(const stochastic_source *source, const rbl_scalar *scalar) {
    return load_value(source, scalar->device ? scalar->device : &scalar->host, 0);
}

RBL_INLINE stochastic_value times_i(stochastic_value x) {
    return value_of(-x.im, x.re);
}

/* sum + factor x, with one rounding in each part. */
RBL_INLINE stochastic_value take_step(const stochastic_source *source, stochastic_step kind, int64_t index,
                                      double factor, stochastic_value x, stochastic_value sum) {
    const random_block random = philox(source->seed, 4 * (uint64_t)index + kind, source->entry);
    sum.re = stochastic_fma(factor, x.re, sum.re, source->binary32, random.words[0]);
    if (source->is_complex)
        sum.im = stochastic_fma(factor, x.im, sum.im, source->binary32, random.words[1]);
    return sum;
}

RBL_INLINE stochastic_value sum_of_run(const stochastic_problem *p, const stochastic_source *source, int64_t i,
                                       int64_t j, int64_t run) {
    stochastic_value sum = value_of(0, 0);
    for (int64_t l = run * STOCHASTIC_RUN; l < rbl_min(p->k, (run + 1) * STOCHASTIC_RUN); l++) {
        const stochastic_value a = p->a.storage.data ? load_entry(source, &p->a, i, l) : value_of(1, 0);
        const stochastic_value b = load_entry(source, &p->b, l, j);
        sum = take_step(source, STEP_TERM, l, a.re, b, sum);
        if (source->is_complex && p->a.storage.data)
            sum = take_step(source, STEP_IMAGINARY_TERM, l, a.im, times_i(b), sum);
    }
    return sum;
}

/* Writes beta c + alpha sum, as a chain in that order. A zero part of a scalar is no term. */
RBL_INLINE void finish_entry(const stochastic_problem *p, const stochastic_source *source, int64_t i, int64_t j,
                             stochastic_value sum) {
    const stochastic_value alpha = load_scalar(source, &p->alpha), beta = load_scalar(source, &p->beta);
    const bool reads_c = beta.re != 0 || beta.im != 0;
    const stochastic_value c = reads_c ? load_entry(source, &p->c, i, j) : value_of(0, 0);
    const double factors[] = {beta.re, beta.im, p->k ? alpha.re : 0, p->k ? alpha.im : 0};
    const stochastic_value terms[] = {c, times_i(c), sum, times_i(sum)};
    stochastic_value result = reads_c ? value_of(-0.0, -0.0) : value_of(0, 0);
    for (int step = 0; step < 4; step++)
        if (factors[step] != 0)
            result = take_step(source, STEP_SCALE, step, factors[step], terms[step], result);
    const int64_t at = (p->c.storage.offset + i * p->c.row_step + j * p->c.column_step) * (1 + source->is_complex);
    for (int part = 0; part <= (int)source->is_complex; part++)
        if (source->binary32)
            ((float *)p->c.storage.data)[at + part] = (float)(part ? result.im : result.re);
        else
            ((double *)p->c.storage.data)[at + part] = part ? result.im : result.re;
}

/* Each output node counts as a member. */
RBL_INLINE rbl_domain stochastic_domain(const stochastic_pass *pass) {
    return rbl_whole_domain(pass->problem.m, pass->problem.n, pass->output_nodes);
}

/* Computes one output node of one entry. A join's index is the first run of its right half. */
RBL_INLINE void stochastic_node(const stochastic_pass *pass, int64_t output_node, int64_t i, int64_t j) {
    const stochastic_problem *p = &pass->problem;
    const int64_t entries = p->m * p->n, entry = i + j * p->m;
    const stochastic_source source = {p->seed, (uint64_t)entry, rbl_real_size(p->type) == 4, rbl_is_complex(p->type)};
    const int64_t first = output_node << pass->height;
    const int64_t count = rbl_min(pass->input_nodes - first, (int64_t)1 << pass->height);
    stochastic_value sum = value_of(0, 0), waiting[STOCHASTIC_MOST_LEVELS + 1] = {{0, 0}};
    for (int64_t node = 0; node < count; node++) {
        sum =
            pass->inputs ? pass->inputs[(first + node) * entries + entry] : sum_of_run(p, &source, i, j, first + node);
        /* Each one bit of `node` stands for a finished left half. The last node joins them all. */
        int up = 0;
        for (; node >> up & 1 || (node == count - 1 && node >> up); up++)
            if (node >> up & 1)
                sum = take_step(&source, STEP_JOIN, (first + (node >> up << up)) << pass->level, 1, sum, waiting[up]);
        waiting[up] = sum;
    }
    if (pass->outputs)
        pass->outputs[output_node * entries + entry] = sum;
    else
        finish_entry(p, &source, i, j, sum);
}

#endif
