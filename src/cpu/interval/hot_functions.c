/* exp, log, sin and cos of real intervals, a vector at a time. */
#include "cpu/interval/vector_lanes.h"

#include "arith/functions/cores.h"
#include "arith/functions/operands.h"
#include "cpu/entrywise.h"

enum { BLOCK = 128 };

/* Ends in arrays of their own, whatever the type and the increments. The last vector is filled up with ones. */
typedef struct {
    double lo[BLOCK], hi[BLOCK];
    int count;
} block;

RBL_INLINE lane_interval vectors_at(const block *x, int i) {
    return between(vector_load(x->lo + i), vector_load(x->hi + i));
}

RBL_INLINE void set_vectors(block *x, int i, lane_interval value) {
    vector_store(x->lo + i, value.lo);
    vector_store(x->hi + i, value.hi);
}

RBL_INLINE lane_bits load_bits(const uint64_t *from) {
    return bits_of_lanes(vector_load((const double *)from));
}

/* The reduction needs 128-bit integers, so it takes one interval at a time. */
static void apply_wave(wave which, block *x) {
    uint64_t high[2][BLOCK], low[2][BLOCK], passed[BLOCK];
    for (int i = 0; i < rbl_round_up(x->count, VECTOR_REALS); i++) {
        const arc a = arc_of(x->lo[i], x->hi[i]);
        x->lo[i] = a.first.x, high[0][i] = a.first.high, low[0][i] = a.first.low;
        x->hi[i] = a.last.x, high[1][i] = a.last.high, low[1][i] = a.last.low;
        passed[i] = a.passed;
    }
    for (int i = 0; i < x->count; i += VECTOR_REALS) {
        const lane_interval ends = vectors_at(x, i);
        const lane_interval first = wave_ends(which, ends.lo, load_bits(high[0] + i), load_bits(low[0] + i));
        const lane_interval last = wave_ends(which, ends.hi, load_bits(high[1] + i), load_bits(low[1] + i));
        set_vectors(x, i, wave_range(which, load_bits(passed + i), first, last));
    }
}

static void apply_function(rbl_function f, block *x) {
    if (f == RBL_FUNCTION_EXP)
        for (int i = 0; i < x->count; i += VECTOR_REALS)
            set_vectors(x, i, exp_range(vectors_at(x, i)));
    else if (f == RBL_FUNCTION_LOG)
        for (int i = 0; i < x->count; i += VECTOR_REALS)
            set_vectors(x, i, log_range(vectors_at(x, i)));
    else
        apply_wave(f == RBL_FUNCTION_SIN ? SINE : COSINE, x);
}

RBL_INLINE void visit_blocks(rbl_type type, const rbl_function_problem *restrict problem, rbl_range rows) {
    block x;
    for (int64_t first = rows.begin; first < rows.end; first += BLOCK) {
        x.count = (int)rbl_min(BLOCK, rows.end - first);
        for (int i = 0; i < x.count; i++) {
            const interval ends = load_ends(type, &problem->x, first + i, 0);
            x.lo[i] = ends.lo, x.hi[i] = ends.hi;
        }
        for (int i = x.count; i % VECTOR_REALS; i++)
            x.lo[i] = x.hi[i] = 1;
        apply_function(problem->function, &x);
        for (int i = 0; i < x.count; i++)
            store_ends(type, &problem->z, first + i, 0, make_interval(x.lo[i], x.hi[i]));
    }
}

void RBL_UNTYPED_KERNEL(hot_functions)(const void *shared, int64_t member, int64_t j, rbl_range rows) {
    (void)member, (void)j;
    const rbl_function_problem *problem = shared;
    if (problem->type == RBL_TYPE_D)
        visit_blocks(RBL_TYPE_D, problem, rows);
    else
        visit_blocks(RBL_TYPE_S, problem, rows);
}
