/* The elementary functions of intervals, on the CPU. */
#include "arith/element.h"

#include "arith/functions/entries.h"
#include "cpu/entrywise.h"

enum { ENTRIES_FOR_A_THREAD = 4096, BLOCK = 128 };

/* Ends in arrays of their own, which a vectorised loop can take whatever the type and the increments. */
typedef struct {
    double lo[BLOCK], hi[BLOCK];
} block;

RBL_INLINE void apply_without_branches(rbl_function f, block *x, int count) {
#pragma omp simd
    for (int i = 0; i < count; i++) {
        const interval z = hot_function(f, make_interval(x->lo[i], x->hi[i]));
        x->lo[i] = z.lo;
        x->hi[i] = z.hi;
    }
}

/* interval_wave in three loops. The reduction needs 128-bit integers, so only the second is vectorised. */
static void apply_wave(wave which, block *x, int count) {
    double head[2 * BLOCK], below[2 * BLOCK], above[2 * BLOCK], lo[2 * BLOCK], hi[2 * BLOCK];
    int step[2 * BLOCK], passed[BLOCK];
    for (int i = 0; i < count; i++) {
        const arc a = arc_of(make_interval(x->lo[i], x->hi[i]));
        passed[i] = a.passed;
        for (int end = 0; end < 2; end++) {
            const reduced_angle angle = end ? a.last : a.first;
            const int at = end * count + i;
            head[at] = angle.rest.head, below[at] = angle.rest.below, above[at] = angle.rest.above;
            step[at] = angle.step;
        }
    }
#pragma omp simd
    for (int at = 0; at < 2 * count; at++) {
        const interval value = ends_of(wave_core(which, step[at], make_staggered(head[at], below[at], above[at])));
        lo[at] = value.lo;
        hi[at] = value.hi;
    }
    for (int i = 0; i < count; i++) {
        const interval z = wave_range(which, make_interval(x->lo[i], x->hi[i]), passed[i], make_interval(lo[i], hi[i]),
                                      make_interval(lo[count + i], hi[count + i]));
        x->lo[i] = z.lo;
        x->hi[i] = z.hi;
    }
}

static void apply_hot_function(rbl_function f, block *x, int count) {
    if (f == RBL_FUNCTION_EXP)
        apply_without_branches(RBL_FUNCTION_EXP, x, count);
    else if (f == RBL_FUNCTION_LOG)
        apply_without_branches(RBL_FUNCTION_LOG, x, count);
    else
        apply_wave(f == RBL_FUNCTION_SIN ? SINE : COSINE, x, count);
}

RBL_INLINE void visit_blocks(rbl_type type, const rbl_function_problem *restrict problem, rbl_range rows) {
    block x;
    for (int64_t first = rows.begin; first < rows.end; first += BLOCK) {
        const int count = (int)rbl_min(BLOCK, rows.end - first);
        for (int i = 0; i < count; i++) {
            const interval ends = load_ends(type, &problem->x, first + i, 0);
            x.lo[i] = ends.lo;
            x.hi[i] = ends.hi;
        }
        apply_hot_function(problem->function, &x, count);
        for (int i = 0; i < count; i++)
            store_ends(type, &problem->z, first + i, 0, make_interval(x.lo[i], x.hi[i]));
    }
}

static void visit_rows(const void *shared, int64_t member, int64_t j, rbl_range rows) {
    (void)member, (void)j;
    const rbl_function_problem *problem = shared;
    if (!is_hot(problem))
        for (int64_t i = rows.begin; i < rows.end; i++)
            apply_other_function(problem, i);
    else if (problem->type == RBL_TYPE_D)
        visit_blocks(RBL_TYPE_D, problem, rows);
    else
        visit_blocks(RBL_TYPE_S, problem, rows);
}

void RBL_UNTYPED_KERNEL(functions)(rbl_call *call, const rbl_function_problem *problem) {
    rbl_for_each_entry(call, rbl_whole_domain(problem->n, 1, 1), ENTRIES_FOR_A_THREAD, visit_rows, problem);
}
