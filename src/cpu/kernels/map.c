/* Maps over vectors and matrices. The vector formulas here repeat those of arith/entry_map.h. */
#include "cpu/simd/lanewise.h"

#include "cpu/entrywise.h"

#include "arith/entry_map.h"
#include "arith/rotations.h"
#include "runtime/threads.h"

enum { CACHE_LINE = 64, ENTRIES_FOR_A_THREAD = 128 * 1024 / sizeof(element) };

/* A scalar, ready to multiply vectors. */
typedef struct {
    vector re, im; /* im is (-im, im), so that multiplying it by x with swapped parts gives im (i x) */
    bool has_re, has_im;
} factor;

RBL_INLINE factor factor_of(element x, bool is_real) {
    const real re = real_part(x), im = is_real ? 0 : imaginary_part(x);
    return (factor){vector_broadcast(re), vector_of_pairs(-im, im), re != 0 || im == 0, im != 0};
}

RBL_INLINE vector times_plus(const factor *a, vector x, vector sum) {
    if (!RBL_COMPLEX || a->has_re)
        sum = vector_fma(a->re, x, sum);
    if (RBL_COMPLEX && a->has_im)
        sum = vector_fma(a->im, vector_swap_pairs(x), sum);
    return sum;
}

RBL_INLINE vector times(const factor *a, vector x) {
    if (!RBL_COMPLEX || !a->has_im)
        return a->re * x;
    if (!a->has_re)
        return a->im * vector_swap_pairs(x);
    return vector_fma(a->im, vector_swap_pairs(x), a->re * x);
}

RBL_INLINE vector first_result(rbl_map_op op, const factor *h, vector x, vector y, vector z) {
    switch (op) {
    case RBL_MAP_SWAP:
        return y;
    case RBL_MAP_SCALE:
        return times(&h[0], x);
    case RBL_MAP_AXPY:
        return times_plus(&h[0], x, y);
    case RBL_MAP_COMBINE:
    case RBL_MAP_ROTATE:
        return times_plus(&h[1], y, times(&h[0], x));
    case RBL_MAP_ADD:
        return x + y;
    case RBL_MAP_SUBTRACT:
        return x - y;
    case RBL_MAP_MULTIPLY:
        if (RBL_COMPLEX)
            return vector_fma(vector_imaginary_parts(x), vector_times_i(y), vector_real_parts(x) * y);
        return x * y;
    case RBL_MAP_FMA:
        return vector_multiply_add(x, y, z);
    case RBL_MAP_DIVIDE:
        return x / y;
    case RBL_MAP_ROOT:
        return vector_root(x);
    default:
        return x;
    }
}

RBL_INLINE bool fits_vectors(rbl_map_op op, const rbl_strided *in, const rbl_strided *out) {
    bool fits = op <= LAST_SIMPLE_MAP;
    for (int i = 0; i < map_input_count(op); i++)
        fits &= in[i].step == sizeof(element); // NOLINT(clang-analyzer-core.*): there are at most three inputs
    for (int i = 0; i < map_output_count(op); i++)
        fits &= out[i].step == sizeof(element);
    return fits;
}

/* Applies the operation to the range in whole SIMD vectors. Returns the index of the first entry that is left over. */
RBL_INLINE int64_t map_vectors(rbl_map_op op, bool all_real, const element *h, const rbl_strided *in,
                               const rbl_strided *out, rbl_range range) {
    const factor factors[4] = {factor_of(h[0], all_real), factor_of(h[1], all_real), factor_of(h[2], all_real),
                               factor_of(h[3], all_real)};
    const int inputs = map_input_count(op);
    const int64_t count = rbl_length(range) / VECTOR_ELEMENTS;
#pragma GCC unroll 4
    for (int64_t v = 0; v < count; v++) {
        const int64_t at = range.begin * PARTS + v * VECTOR_REALS;
        const vector x = inputs > 0 ? vector_load((real *)in[0].first + at) : (vector){0};
        const vector y = inputs > 1 ? vector_load((real *)in[1].first + at) : x;
        const vector z = inputs > 2 ? vector_load((real *)in[2].first + at) : x;
        if (map_output_count(op) == 2)
            vector_store((real *)out[1].first + at,
                         op == RBL_MAP_SWAP ? x : times_plus(&factors[2], x, times(&factors[3], y)));
        vector_store((real *)out[0].first + at, first_result(op, factors, x, y, z));
    }
    return range.begin + count * VECTOR_ELEMENTS;
}

RBL_INLINE void map_range_as(rbl_map_op op, const map_plan *plan, const rbl_strided *inputs, const rbl_strided *outputs,
                             rbl_range range) {
    /* Local copies, so that stores cannot alias them. */
    const element h[4] = {plan->h[0], plan->h[1], plan->h[2], plan->h[3]};
    const rbl_strided in[3] = {inputs[0], inputs[1], inputs[2]}, out[2] = {outputs[0], outputs[1]};
    /* A real rotation of complex vectors gets its own copy of the loop, which has too many tests for the compiler to
       unswitch. */
    const bool all_real = RBL_COMPLEX && op == RBL_MAP_ROTATE && imaginary_part(h[0]) == 0 && imaginary_part(h[1]) == 0;
    if (fits_vectors(op, in, out))
        range.begin = all_real ? map_vectors(op, true, h, in, out, range) : map_vectors(op, false, h, in, out, range);
    for (int64_t i = range.begin; i < range.end; i++)
        map_entry(op, h, in, out, i);
}

static void map_range(const map_plan *plan, const rbl_strided *in, const rbl_strided *out, rbl_range range) {
#define COMPILE_FOR(op)                                                                                                \
    case op:                                                                                                           \
        map_range_as(op, plan, in, out, range);                                                                        \
        break
    switch (plan->op) {
        COMPILE_FOR(RBL_MAP_ZERO);
        COMPILE_FOR(RBL_MAP_COPY);
        COMPILE_FOR(RBL_MAP_SWAP);
        COMPILE_FOR(RBL_MAP_SCALE);
        COMPILE_FOR(RBL_MAP_AXPY);
        COMPILE_FOR(RBL_MAP_COMBINE);
        COMPILE_FOR(RBL_MAP_ROTATE);
        COMPILE_FOR(RBL_MAP_ADD);
        COMPILE_FOR(RBL_MAP_SUBTRACT);
        COMPILE_FOR(RBL_MAP_MULTIPLY);
        COMPILE_FOR(RBL_MAP_FMA);
        COMPILE_FOR(RBL_MAP_DIVIDE);
        COMPILE_FOR(RBL_MAP_ROOT);
#if RBL_COMPLEX
        COMPILE_FOR(RBL_MAP_MODULUS);
#endif
#if RBL_BINARY64
        COMPILE_FOR(RBL_MAP_NARROW);
#endif
    default:
        break;
    }
}

static void map_entries(const void *shared, int64_t member, int64_t j, rbl_range range) {
    (void)member, (void)j;
    const rbl_map_problem *problem = shared;
    const map_plan plan = plan_map(problem->op, problem->scalars);
    map_range(&plan, problem->in, problem->out, range);
}

void RBL_KERNEL(map)(rbl_call *call, const rbl_map_problem *problem) {
    if (problem->in_order || rbl_threads_for(call, problem->n, ENTRIES_FOR_A_THREAD) == 1)
        map_entries(problem, 0, 0, (rbl_range){0, problem->n}); /* skips the threading overhead of a short call */
    else
        rbl_for_each_entry(call, rbl_whole_domain(problem->n, 1, 1), ENTRIES_FOR_A_THREAD, map_entries, problem);
}

/* Inputs whose columns are not contiguous are copied a tile at a time, reading two cache lines of each row. */
enum { TILE_ROWS = 128, TILE_COLUMNS = 2 * CACHE_LINE / sizeof(element) };

static bool needs_tile(const rbl_view *view) {
    return view->row_step != 1 || (RBL_COMPLEX && view->conjugated);
}

static rbl_view block_at(const rbl_view *view, int64_t i, int64_t j) {
    return rbl_view_at(rbl_entry_at(view, sizeof(element), i, j), view->row_step, view->column_step);
}

/* The block that starts at entry (i, j), with contiguous columns. */
static rbl_view tile_of(const rbl_view *view, int64_t i, int64_t j, int64_t rows, int64_t columns, element *tile) {
    const int64_t row_step = view->row_step, column_step = view->column_step;
    if (!needs_tile(view))
        return block_at(view, i, j);
    const element *from = rbl_entry_at(view, sizeof(element), i, j);
    const bool conjugated = view->conjugated;
    if (row_step == 0) {
        for (int64_t column = 0; column < columns; column++)
            for (int64_t row = 0; row < rows; row++)
                tile[row + column * TILE_ROWS] = conjugated_if(conjugated, from[column * column_step]);
    } else {
        for (int64_t row = 0; row < rows; row++)
            for (int64_t column = 0; column < (column_step ? columns : 1); column++)
                tile[row + column * TILE_ROWS] = conjugated_if(conjugated, from[row * row_step + column * column_step]);
    }
    return rbl_view_at(tile, 1, column_step ? TILE_ROWS : 0);
}

static rbl_strided column_of(const rbl_view *view, int64_t j) {
    return (rbl_strided){rbl_entry_at(view, sizeof(element), 0, j), sizeof(element)};
}

static void map_tiles(const void *job, rbl_worker worker) {
    const rbl_matrix_map_problem *problem = job;
    int first_input;
    const map_plan plan = plan_matrix_map(problem, &first_input);
    const rbl_view *in = problem->in + first_input;
    const int inputs = (int)rbl_min(map_input_count(plan.op), 2 - first_input);
    const bool copies = (inputs > 0 && needs_tile(&in[0])) || (inputs > 1 && needs_tile(&in[1]));
    const int64_t height = copies ? TILE_ROWS : ENTRIES_FOR_A_THREAD, tiles_down = rbl_pieces(problem->m, height);
    const rbl_range share = rbl_share(worker, tiles_down * rbl_pieces(problem->n, TILE_COLUMNS), 1);
    _Alignas(CACHE_LINE) element tiles[2][TILE_ROWS * TILE_COLUMNS];
    for (int64_t t = share.begin; t < share.end; t++) {
        const int64_t i = t % tiles_down * height, j = t / tiles_down * TILE_COLUMNS;
        const int64_t rows = rbl_min(height, problem->m - i), columns = rbl_min(TILE_COLUMNS, problem->n - j);
        const rbl_view out = block_at(&problem->out, i, j);
        const rbl_view x = inputs > 0 ? tile_of(&in[0], i, j, rows, columns, tiles[0]) : out;
        const rbl_view y = inputs > 1 ? tile_of(&in[1], i, j, rows, columns, tiles[1]) : out;
        for (int64_t column = 0; column < columns; column++) {
            const rbl_strided second = column_of(&y, column), result = column_of(&out, column);
            map_range(&plan, (rbl_strided[]){column_of(&x, column), second, second}, (rbl_strided[]){result, result},
                      (rbl_range){0, rows});
        }
    }
}

void RBL_KERNEL(matrix_map)(rbl_call *call, const rbl_matrix_map_problem *problem) {
    rbl_parallel(call, rbl_threads_for(call, problem->m * problem->n, ENTRIES_FOR_A_THREAD), map_tiles, problem);
}

void RBL_KERNEL(find_rotation)(rbl_call *call, const rbl_find_rotation_problem *problem) {
    (void)call;
    find_rotation(problem);
}
