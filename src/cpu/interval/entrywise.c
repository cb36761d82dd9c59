/* The entrywise formulas of intervals and enclosures, on the CPU. */
#include "arith/element.h"

#include "arith/interval/formulas.h"
#include "cpu/entrywise.h"
#include "cpu/interval/packed.h"
#include "cpu/simd/lanewise.h"

enum { ENTRIES_FOR_A_THREAD = 16384, SCREENED_REALS = 4 * VECTOR_REALS };

RBL_INLINE void visit_rows(rbl_formula formula, const rbl_entrywise_problem *restrict problem, int64_t member,
                           int64_t j, rbl_range rows) {
    const entry top = column_entry(problem, member, j);
    for (int64_t i = rows.begin; i < rows.end; i++) {
        const entry e = loaded_entry(top, i);
        visit_entry(formula, &e, member);
    }
}

#define DEFINE_OWN_LOOP(formula)                                                                                       \
    static void visit_##formula(const void *restrict problem, int64_t member, int64_t j, rbl_range rows) {             \
        visit_rows(formula, problem, member, j, rows);                                                                 \
    }
HOT_FORMULAS(DEFINE_OWN_LOOP)

#define LIST_OWN_LOOP(formula) [formula] = visit_##formula,
static rbl_column_formula *const own_loops[RBL_FORMULA_COUNT] = {HOT_FORMULAS(LIST_OWN_LOOP)};

static void visit_any(const void *restrict problem, int64_t member, int64_t j, rbl_range rows) {
    visit_rows(((const rbl_entrywise_problem *)problem)->formula, problem, member, j, rows);
}

/* Nearly every entry passes the check, so a contiguous column is first screened a vector at a time. */
static void screen_and_check(const void *shared, int64_t member, int64_t j, rbl_range rows) {
    const rbl_entrywise_problem *problem = shared;
    const interval_column x = interval_column_of(&problem->x, member, j, 0);
    const interval safe = safe_range(problem->requirement);
    const int64_t parts = x.lo.has_parts ? 2 : 1, entries = SCREENED_REALS / parts;
    const bool has_no_gaps = x.lo.first && x.hi.first && x.lo.step == parts && x.hi.step == parts;
    for (; has_no_gaps && rows.begin + entries <= rows.end; rows.begin += entries) {
        lane_numbers is_safe = ~(lane_numbers){0};
        for (int64_t at = rows.begin * parts; at < rows.begin * parts + SCREENED_REALS; at += VECTOR_REALS) {
            const vector lo = vector_load(x.lo.first + at), hi = vector_load(x.hi.first + at);
            is_safe &= (safe.lo <= lo) & (lo <= hi) & (hi <= safe.hi);
        }
        if (vector_any(~is_safe))
            visit_RBL_FORMULA_CHECK(problem, member, j, (rbl_range){rows.begin, rows.begin + entries});
    }
    if (rows.begin < rows.end)
        visit_RBL_FORMULA_CHECK(problem, member, j, rows);
}

/* The midpoint, radius or magnitude of each lane, with the bits that arith/interval/real.h gives, except that a zero
   may have either sign. */
RBL_INLINE vector vector_midrad(rbl_formula formula, vector lo, vector hi) {
    if (formula == RBL_FORMULA_PART_MAGNITUDE)
        return vector_larger(vector_magnitude(lo), vector_magnitude(hi));
    const vector half = vector_broadcast((real)0.5);
    const lane_numbers is_bounded = (lo > -UNBOUNDED) & (hi < UNBOUNDED);
    const vector above_lo = vector_larger((vector)(is_bounded & (lane_numbers)vector_fma(half, lo, half * hi)), lo);
    const vector mid = vector_choose(above_lo < hi, above_lo, hi);
    if (formula == RBL_FORMULA_RADIUS)
        return vector_larger(mid - lo, hi - mid);
    return formula == RBL_FORMULA_MIDPOINT ? mid : vector_magnitude(mid);
}

/* Writes the factors of a product by midpoints and radii, a vector at a time where the columns are contiguous. */
static void write_factor(const void *shared, int64_t member, int64_t j, rbl_range rows) {
    const rbl_entrywise_problem *problem = shared;
    const rbl_formula formula = problem->formula;
    const interval_column x = interval_column_of(&problem->x, member, j, 0),
                          z = interval_column_of(&problem->z, member, j, 0);
    const bool is_dense = is_packed(x.lo) && is_packed(x.hi) && is_packed(z.lo) && (!z.hi.first || is_packed(z.hi));
    for (; is_dense && rows.begin + VECTOR_ELEMENTS <= rows.end; rows.begin += VECTOR_ELEMENTS) {
        const int64_t at = rows.begin * PARTS;
        const vector value = vector_midrad(formula, vector_load(x.lo.first + at), vector_load(x.hi.first + at)) + 0;
        vector_store(z.lo.first + at, value);
        if (z.hi.first)
            vector_store(z.hi.first + at, formula == RBL_FORMULA_MIDPOINT ? value : vector_swap_pairs(value));
    }
    own_loops[formula](problem, member, j, rows);
}

/* Whether write_factor can do this formula. It cannot write the swapped sizes of a real type. */
static bool writes_a_factor(const rbl_entrywise_problem *problem) {
    const rbl_formula formula = problem->formula;
    const bool is_size =
        formula == RBL_FORMULA_MIDPOINT_ABS || formula == RBL_FORMULA_RADIUS || formula == RBL_FORMULA_PART_MAGNITUDE;
    return formula == RBL_FORMULA_MIDPOINT || (is_size && (RBL_COMPLEX || !problem->z.hi.storage.data));
}

static void run_formula(rbl_call *call, const rbl_entrywise_problem *problem) {
    rbl_column_formula *const own = problem->domain.rows < SCREENED_REALS   ? own_loops[problem->formula]
                                    : problem->formula == RBL_FORMULA_CHECK ? screen_and_check
                                    : writes_a_factor(problem)              ? write_factor
                                                                            : own_loops[problem->formula];
    rbl_for_each_entry(call, problem->domain, ENTRIES_FOR_A_THREAD, own ? own : visit_any, problem);
}

void RBL_KERNEL(multiply_ends)(rbl_call *call, const rbl_end_product *product);
void RBL_KERNEL(convolve_ends)(rbl_call *call, const rbl_end_convolution *convolution);
extern const struct rbl_large_product_kernels RBL_KERNEL(large_product);

const rbl_interval_kernels RBL_KERNEL(interval) = {run_formula, RBL_KERNEL(multiply_ends), RBL_KERNEL(convolve_ends),
                                                   &RBL_KERNEL(large_product)};
