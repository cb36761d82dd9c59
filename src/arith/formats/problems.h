/* The problems of the kernels that compute in a format. */
#ifndef RBL_ARITH_FORMATS_PROBLEMS_H
#define RBL_ARITH_FORMATS_PROBLEMS_H

#include "arith/formats/rounder.h"
#include "runtime/call.h"

/* How the kernels of a call compute. */
typedef struct {
    rbl_type type;
    rbl_rounder format, accumulator;
    bool is_unfused;
    uint64_t keys[2]; /* the keys of this launch's random words; a tile kernel has one for each factor */
} rbl_format_context;

typedef enum {
    RBL_OPERATION_CAST,
    RBL_OPERATION_ADD,
    RBL_OPERATION_SUBTRACT,
    RBL_OPERATION_MULTIPLY,
    RBL_OPERATION_DIVIDE,
    RBL_OPERATION_ROOT,
    RBL_OPERATION_FMA,
    RBL_OPERATION_AXPY
} rbl_operation;

/* An entrywise operation on vectors, which are viewed as columns. n is positive. */
typedef struct {
    rbl_format_context context;
    rbl_operation operation;
    int64_t n;
    rbl_scalar alpha;
    rbl_view inputs[3], output;
} rbl_format_map;

/* A search for an entry that is not a number of the format. The domain is not empty. */
typedef struct {
    rbl_type type;
    rbl_rounder truncation; /* the format, rounding toward zero */
    rbl_domain domain;
    rbl_view x;
    unsigned long long *least_place; /* lowered to the index of each entry found, by members, columns and rows */
} rbl_format_check;

/* The order of a sum. Its terms are cut into chunks, and term i of a chunk joins the chain of lane i mod `lanes`. In a
   tree, the lanes are folded in halves and the chunks are added in pairs. Otherwise there is one lane, and the chunks
   are added in rising order. In a tree the numbers of lanes and of chunks are powers of two, and missing terms count as
   zeros, which cause no rounding. */
typedef struct {
    int64_t lanes, chunk_terms, chunks;
    bool is_tree;
} rbl_sum_order;

/* c = alpha a b + beta c, where a is m x k and b is k x n. An absent a is all ones. m, n and members are positive.
   Each part of a complex entry is a real sum of its own. */
typedef struct {
    rbl_format_context context;
    int64_t m, n, k, members;
    rbl_scalar alpha, beta;
    rbl_view a, b, c;
    /* A complex term adds (re b) a and then (im b)(i a) if this is set, and otherwise (re a) b and then (im a)(i b). */
    bool b_leads;
    rbl_sum_order order;
    /* Each chain has a plane here, which holds its sum for each entry, ordered by member, part, column and row. */
    double *sums;
} rbl_format_product;

RBL_INLINE int64_t plane_size(const rbl_format_product *p) {
    return p->m * p->n * p->members * rbl_part_count(p->context.type);
}

/* `sums` holds `runs` runs of `length` partial sums. The later runs are added to the first, one after another. */
typedef struct {
    rbl_format_context context;
    double *sums;
    int64_t length, runs;
} rbl_format_join;

/* The ways in which a tile kernel adds a term. Only the general step serves every format, mode and input. The others
   are quicker, and where they are in doubt they leave a NaN for the general step to redo (papers/formats.md, F3 to
   F6). */
typedef enum {
    RBL_STEP_NEAREST = RBL_NEAREST,
    RBL_STEP_TOWARD_ZERO = RBL_TOWARD_ZERO,
    RBL_STEP_UP = RBL_UP,
    RBL_STEP_DOWN = RBL_DOWN,
    RBL_STEP_DITHERED, /* stochastic, or ties away */
    RBL_STEP_BINARY64, /* stochastic */
    RBL_STEP_GENERAL,
    RBL_STEP_REDO /* the general step, on the tiles that hold a NaN */
} rbl_step;

RBL_INLINE bool suits_binary64_step(const rbl_rounder *r) {
    return r->mode == RBL_STOCHASTIC && r->format.precision == DBL_MANT_DIG && r->infinity > r->largest;
}

/* Whether a step records the lowest binade of its results. That costs a quarter of the step's time, so few steps do it,
   and only those can serve a format without subnormals. */
RBL_INLINE bool watches_trough(rbl_step step, bool is_unfused) {
    return step == RBL_STEP_NEAREST || is_unfused;
}

/* The quickest step that serves this arithmetic. */
RBL_INLINE rbl_step quickest_step(const rbl_format_context *context) {
    const rbl_rounder *r = &context->accumulator;
    if (r->is_wide)
        return suits_binary64_step(r) && !context->is_unfused ? RBL_STEP_BINARY64 : RBL_STEP_GENERAL;
    const rbl_step step = r->mode > RBL_DOWN ? RBL_STEP_DITHERED : (rbl_step)r->mode;
    const int product_bits = (context->is_unfused ? 1 : 2) * context->format.format.precision;
    const bool may_round_twice = step == RBL_STEP_NEAREST && product_bits + r->format.precision > 50;
    const bool may_miss_underflow = r->format.flags & RBL_NO_SUBNORMALS && !watches_trough(step, context->is_unfused);
    return r->mode == RBL_ODD || may_round_twice || may_miss_underflow ? RBL_STEP_GENERAL : step;
}

/* The mode of the hardware during a step. */
RBL_INLINE rbl_round mode_of_step(rbl_step step) {
    return step < RBL_STEP_DITHERED ? (rbl_round)step : RBL_TOWARD_ZERO;
}

/* A CPU thread rounds toward zero in these kernels, except that in `tiles` it takes mode_of_step. */
typedef struct rbl_format_kernels {
    void (*check)(rbl_call *call, const rbl_format_check *check);
    void (*map)(rbl_call *call, const rbl_format_map *map);
    /* These two fill the planes of sums. `chains` serves a tree or a product with one column, and `tiles` any other
       order. */
    void (*chains)(rbl_call *call, const rbl_format_product *product);
    void (*tiles)(rbl_call *call, const rbl_format_product *product, rbl_step step);
    void (*join)(rbl_call *call, const rbl_format_join *join);
    void (*finish)(rbl_call *call, const rbl_format_product *product); /* scales the first plane into c */
} rbl_format_kernels;

#endif
