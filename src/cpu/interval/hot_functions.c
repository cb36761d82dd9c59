/* The hot functions of real intervals, a vector at a time. */
#include "cpu/interval/vector_lanes.h"

#include "arith/functions/hot.h"
#include "arith/functions/operands.h"
#include "cpu/entrywise.h"

enum { BLOCK = 128 };

/* At most BLOCK contiguous intervals, which fill whole vectors. The results may overwrite the arguments. */
typedef struct {
    const double *xlo, *xhi;
    double *zlo, *zhi;
    int64_t count;
} block;

RBL_INLINE lane_interval arguments_at(block b, int64_t i) {
    return between(vector_load(b.xlo + i), vector_load(b.xhi + i));
}

/* Both signs of zero are stored as +0. */
RBL_INLINE void store_results(block b, int64_t i, lane_interval z) {
    vector_store(b.zlo + i, rounded_add(z.lo, all(0)));
    vector_store(b.zhi + i, rounded_add(z.hi, all(0)));
}

RBL_INLINE lane_bits load_bits(const uint64_t *from) {
    return bits_of_lanes(vector_load((const double *)from));
}

/* Argument reduction needs 128-bit integers, so it takes one interval at a time. The rest is done on vectors. */
static void apply_sinusoid(sinusoid which, block b) {
    double x[2][BLOCK];
    uint64_t high[2][BLOCK], low[2][BLOCK], passed[BLOCK];
    for (int64_t i = 0; i < b.count; i++) {
        const arc a = arc_of(b.xlo[i], b.xhi[i]); // NOLINT(clang-analyzer-core.CallAndMessage): a copy is filled up
        x[0][i] = a.first.x, high[0][i] = a.first.high, low[0][i] = a.first.low;
        x[1][i] = a.last.x, high[1][i] = a.last.high, low[1][i] = a.last.low;
        passed[i] = a.passed;
    }
    for (int64_t i = 0; i < b.count; i += VECTOR_REALS) {
        const lane_interval first =
            sinusoid_ends(which, vector_load(x[0] + i), load_bits(high[0] + i), load_bits(low[0] + i));
        const lane_interval last =
            sinusoid_ends(which, vector_load(x[1] + i), load_bits(high[1] + i), load_bits(low[1] + i));
        store_results(b, i, sinusoid_range(which, load_bits(passed + i), first, last));
    }
}

RBL_INLINE void apply_increasing(rbl_function f, block b) {
    for (int64_t i = 0; i < b.count; i += VECTOR_REALS)
        store_results(b, i, increasing_range(f, arguments_at(b, i)));
}

static void apply_function(rbl_function f, block b) {
    if (f == RBL_FUNCTION_EXP)
        apply_increasing(RBL_FUNCTION_EXP, b);
    else if (f == RBL_FUNCTION_LOG)
        apply_increasing(RBL_FUNCTION_LOG, b);
    else if (f == RBL_FUNCTION_TANH)
        apply_increasing(RBL_FUNCTION_TANH, b);
    else if (f == RBL_FUNCTION_ATAN)
        apply_increasing(RBL_FUNCTION_ATAN, b);
    else
        apply_sinusoid(f == RBL_FUNCTION_SIN ? SINE : COSINE, b);
}

/* Works on a contiguous binary64 copy. This serves binary32, strided vectors, and a last block that does not fill whole
   vectors. */
RBL_INLINE void apply_to_copy(rbl_type type, const rbl_function_problem *restrict problem, int64_t first,
                              int64_t count) {
    double lo[BLOCK], hi[BLOCK];
    const block copy = {lo, hi, lo, hi, rbl_round_up(count, VECTOR_REALS)};
    for (int64_t i = 0; i < count; i++) {
        const interval ends = load_ends(type, &problem->x, first + i, 0);
        lo[i] = ends.lo, hi[i] = ends.hi;
    }
    for (int64_t i = count; i < copy.count; i++)
        lo[i] = hi[i] = 1;
    apply_function(problem->function, copy);
    for (int64_t i = 0; i < count; i++)
        store_ends(type, &problem->z, first + i, 0, make_interval(lo[i], hi[i]));
}

static double *entry_of(const rbl_view *vector, int64_t i) {
    return rbl_entry_at(vector, sizeof(double), i, 0);
}

void RBL_UNTYPED_KERNEL(hot_functions)(const void *shared, int64_t member, int64_t j, rbl_range rows) {
    (void)member, (void)j;
    const rbl_function_problem *problem = shared;
    const rbl_interval_view *x = &problem->x, *z = &problem->z;
    for (int64_t i = rows.begin; i < rows.end; i += BLOCK) {
        const int64_t count = rbl_min(BLOCK, rows.end - i);
        if (problem->type == RBL_TYPE_S)
            apply_to_copy(RBL_TYPE_S, problem, i, count);
        else if (count % VECTOR_REALS != 0 || x->lo.row_step != 1 || z->lo.row_step != 1)
            apply_to_copy(RBL_TYPE_D, problem, i, count);
        else
            apply_function(problem->function, (block){entry_of(&x->lo, i), entry_of(&x->hi, i), entry_of(&z->lo, i),
                                                      entry_of(&z->hi, i), count});
    }
}
