/* A diagonal block of trsm. Each lane of a vector takes one system, so gemm's micro-kernel can extend their chains: a
   strip of systems serves as its a, and the negated triangle as its b. Both are packed in the order in which the
   unknowns are found. */
#include "arith/order/solve.h"
#include "cpu/kernels/gemm_pack.h"
#include "runtime/threads.h"

enum {
    GROUP = TILE_COLUMNS / PARTS, /* the number of unknowns in a tile */
    UNKNOWN_REALS = PARTS * TILE_ROWS,
    WORK_FOR_A_THREAD = 1 << 14
};

typedef struct {
    const rbl_solve_block_problem *problem;
    element alpha;
    element *triangle;
    real *strips;
    divisor *divisors;
    int64_t strip_reals;
} solve_job;

/* The offset of a group's equations in the packed triangle. Each group has the terms up to its own last unknown. */
RBL_INLINE int64_t group_offset(int64_t group) {
    return group * (group + 1) / 2 * GROUP * GROUP;
}

RBL_INLINE element negated(const rbl_matrix *a, element entry) {
    return turned(conjugated_if(a->conjugated, entry), 2);
}

static void pack_triangle(const solve_job *job, rbl_worker worker) {
    const rbl_solve_vector_problem *first = &job->problem->first;
    const rbl_matrix a = first->a;
    const element *data = member_of(&a.storage, 0), *corner = data + unknown_at(first, 0) * (a.ld + 1);
    const int64_t n = first->n, sign = rbl_solves_forward(&a) ? 1 : -1;
    const int64_t down = sign * (a.transposed ? a.ld : 1), along = sign * (a.transposed ? 1 : a.ld);
    for (int64_t top = worker.index * GROUP; top < n; top += worker.count * GROUP) {
        element *panel = job->triangle + group_offset(top / GROUP);
        const int64_t last = rbl_min(GROUP, n - top) - 1;
        for (int64_t l = 0; l < top; l++)
            for (int64_t i = 0; i < GROUP; i++)
                panel[l * GROUP + i] = negated(&a, corner[(top + rbl_min(i, last)) * down + l * along]);
        for (int64_t i = 0; i <= last; i++) {
            for (int64_t l = top; l < top + i; l++)
                panel[l * GROUP + i] = negated(&a, corner[(top + i) * down + l * along]);
            job->divisors[top + i] = diagonal_divisor(&a, data, unknown_at(first, top + i));
        }
    }
}

RBL_INLINE element lane_of(const real *unknown, int lane) {
    return make_element(unknown[lane], unknown[lane + (PARTS - 1) * TILE_ROWS]);
}

RBL_INLINE void set_lane(real *unknown, int lane, element x) {
    unknown[lane + (PARTS - 1) * TILE_ROWS] = imaginary_part(x);
    unknown[lane] = real_part(x);
}

/* The compiler vectorises such a loop only if it does not unroll it first. */
#define FOR_EACH_LANE(lane) _Pragma("GCC unroll 1") for (int lane = 0; lane < TILE_ROWS; lane++) // NOLINT

/* Does multiply_add(known, factor, unknown) in every lane. */
RBL_INLINE void add_multiple(real *unknown, const real *known, element factor) {
    const vector parts[2] = {vector_broadcast(real_part(factor)), vector_broadcast(imaginary_part(factor))};
    for (int part = 0; part < PARTS; part++)
        for (int at = 0; at < TILE_ROWS; at += VECTOR_REALS) {
            vector sum = vector_load(unknown + part * TILE_ROWS + at);
            for (int step = 0; step < PARTS; step++)
                sum = vector_accumulated(step > part, vector_load(known + step * TILE_ROWS + at), parts[part ^ step],
                                         sum);
            vector_store(unknown + part * TILE_ROWS + at, sum);
        }
}

static void solve_strip(const solve_job *job, real *strip, int64_t systems) {
    const int64_t n = job->problem->first.n;
    for (int64_t top = 0; top < n; top += GROUP) {
        const b_panel panel = {job->triangle + group_offset(top / GROUP), GROUP, 1};
        real *tile = strip + top * UNKNOWN_REALS;
        extend_chains(
            &(chain_terms){systems, top, PARTS, strip, TILE_ROWS, panel, tile, tile, {strip, strip}, NULL, NULL});
        for (int64_t i = top; i < rbl_min(n, top + GROUP); i++) {
            real *unknown = strip + i * UNKNOWN_REALS;
            for (int64_t l = top; l < i; l++)
                add_multiple(unknown, strip + l * UNKNOWN_REALS, panel.data[l * GROUP + i - top]);
            const divisor diagonal = job->divisors[i];
            if (!job->problem->first.a.unit_diagonal)
                FOR_EACH_LANE(lane) set_lane(unknown, lane, divided(lane_of(unknown, lane), diagonal));
        }
    }
}

static void reverse_strip(real *strip, int64_t n) {
    for (real *low = strip, *high = strip + (n - 1) * UNKNOWN_REALS; low < high;
         low += UNKNOWN_REALS, high -= UNKNOWN_REALS)
        for (int at = 0; at < UNKNOWN_REALS; at += VECTOR_REALS) {
            const vector kept = vector_load(low + at);
            vector_store(low + at, vector_load(high + at));
            vector_store(high + at, kept);
        }
}

/* The inverse of pack_a, for one panel. */
static void unpack_strip(const real *strip, const dense_block *x, real *to) {
    const int64_t ld = x->ld * PARTS, steps = x->terms * PARTS, rows = x->rows;
    if (!x->terms_contiguous) {
        for (int64_t l = 0; l < x->terms; l++, strip += UNKNOWN_REALS, to += ld)
            for (int64_t at = 0; at < rows * PARTS; at += VECTOR_REALS) {
                vector entries = vector_load(strip + at / PARTS);
                if (RBL_COMPLEX)
                    entries = vector_zip(entries, vector_load(strip + at / PARTS + TILE_ROWS));
                vector_store_upto(to + at, entries, rows * PARTS - at);
            }
        return;
    }
    for (int64_t top = 0; top < rows; top += VECTOR_REALS)
        for (int64_t l = 0; l < steps; l += VECTOR_REALS) {
            vector square[VECTOR_REALS];
            UNROLLED for (int i = 0; i < VECTOR_REALS; i++) square[i] = vector_load(strip + (l + i) * TILE_ROWS + top);
            vector_transpose(square);
            UNROLLED for (int i = 0; i < VECTOR_REALS; i++) if (top + i < rows)
                vector_store_upto(to + (top + i) * ld + l, square[i], steps - l);
        }
}

static void solve_strips(const void *shared, rbl_worker worker) {
    const solve_job *job = shared;
    const rbl_solve_block_problem *problem = job->problem;
    const int64_t n = problem->first.n, increment = problem->first.x.increment;
    const bool backward = !rbl_solves_forward(&problem->first.a);
    const element alpha = job->alpha;
    const scaling_plan unsigned_plan = {0};
    real *strip = job->strips + worker.index * job->strip_reals;
    const packing to_strip = {.plan = &unsigned_plan, .reals = strip};
    memset(strip, 0, job->strip_reals * sizeof(real));
    if (!is_zero(alpha))
        pack_triangle(job, worker);
    rbl_barrier(worker);
    const rbl_range share = rbl_share(worker, problem->systems, VECTOR_REALS);
    for (int64_t system = share.begin; system < share.end; system += TILE_ROWS) {
        element *x = member_of(&problem->first.x.storage, 0) + system * problem->system_stride;
        const dense_block block = {.data = x,
                                   .ld = increment == 1 ? problem->system_stride : increment,
                                   .rows = rbl_min(TILE_ROWS, share.end - system),
                                   .terms = n,
                                   .terms_contiguous = increment == 1};
        if (!is_zero(alpha)) {
            pack_a(&to_strip, 0, &block);
            if (problem->scales && (real_part(alpha) != 1 || imaginary_part(alpha) != 0))
                for (real *unknown = strip; unknown < strip + n * UNKNOWN_REALS; unknown += UNKNOWN_REALS)
                    FOR_EACH_LANE(lane) set_lane(unknown, lane, exact_inputs_product(alpha, lane_of(unknown, lane)));
            if (backward)
                reverse_strip(strip, n);
            solve_strip(job, strip, block.rows);
            if (backward)
                reverse_strip(strip, n);
        }
        unpack_strip(strip, &block, (real *)x);
    }
}

void RBL_KERNEL(solve_block)(rbl_call *call, const rbl_solve_block_problem *problem) {
    const int64_t n = problem->first.n, vectors = rbl_pieces(problem->systems, VECTOR_REALS);
    const int64_t triangle = rbl_round_up(group_offset(rbl_pieces(n, GROUP)) * PARTS, LINE_REALS);
    const int64_t common = triangle + rbl_round_up(n * (int64_t)(sizeof(divisor) / sizeof(real)), LINE_REALS);
    const int64_t strip = (rbl_round_up(n * PARTS, LINE_REALS) + LINE_REALS) * TILE_ROWS;
    const int64_t affordable = ((int64_t)(rbl_budget_left(call) / sizeof(real)) - common) / strip;
    const int wanted =
        rbl_threads_for(call, rbl_min(vectors, INT32_MAX) * n * n * PARTS * PARTS / 2, WORK_FOR_A_THREAD);
    const int threads = (int)rbl_max(1, rbl_min(wanted, rbl_min(vectors, affordable)));
    real *scratch = rbl_scratch(call, (common + threads * strip) * sizeof(real));
    if (!scratch || problem->only_reserve)
        return;
    const solve_job job = {problem,          scalar_value(&problem->alpha),   (element *)scratch,
                           scratch + common, (divisor *)(scratch + triangle), strip};
    rbl_parallel(call, threads, solve_strips, &job);
}
