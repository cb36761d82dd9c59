/* Upper bounds of norms. Work on matrices runs on the back end, and work on their row and column sums on the host.
   The lemmas are those of papers/intervals.md. */
#include "interval/typed/interval.h"

#include "arith/directed.h"
#include "arith/exact/finish.h"
#include "interval/arguments.h"
#include "interval/product.h"

enum { POWER_STEPS = 8, SQUARINGS = 4 };

static bool is_binary32(const rbl_call *call) {
    return rbl_real_size(call->type) == 4;
}

/* x rounded up to the call's precision. */
static double narrowed_up(const rbl_call *call, double x) {
    return is_binary32(call) ? rbl_round_operation(RBL_UP, RBL_MAP_NARROW, x, 0) : x;
}

static rbl_interval_operand magnitudes_of(rbl_call *call, const rbl_interval_operand *a) {
    const rbl_interval_operand magnitudes = rbl_new_point(call, a->rows, a->cols, 1, true);
    rbl_apply(call, RBL_FORMULA_MAGNITUDE, a, (rbl_interval_view){.lo = magnitudes.ends.lo});
    return magnitudes;
}

static double frobenius_norm(rbl_call *call, const rbl_interval_operand *magnitudes) {
    const int64_t size = rbl_real_size(call->type);
    const rbl_strided entries = {magnitudes->ends.lo.storage.data, size};
    const rbl_reduce_problem problem = {.op = RBL_REDUCE_NORM,
                                        .narrow_inputs = is_binary32(call),
                                        .narrow_result = is_binary32(call),
                                        .n = magnitudes->rows * magnitudes->cols,
                                        .x = entries,
                                        .y = entries,
                                        .result = rbl_temporary(call, size)};
    rbl_scalar norm = rbl_constant(call->type, 0);
    if (call->status == RBL_OK)
        call->backend->blas[RBL_UP][RBL_TYPE_D]->reduce(call, &problem);
    rbl_read_back(call, &norm.host, problem.result, size);
    return rbl_load_real(&norm.host, is_binary32(call), 0);
}

/* Positive vectors for the rows (0) and the columns (1) of a matrix of magnitudes, and buffers for its products. */
typedef struct {
    rbl_interval_operand matrix;
    void *vectors[2], *image; /* on the host */
    rbl_interval_operand in, out;
} power_method;

static power_method begin_power_method(rbl_call *call, const rbl_interval_operand *magnitudes) {
    const int64_t longest = rbl_max(magnitudes->rows, magnitudes->cols), bytes = longest * rbl_real_size(call->type);
    char *memory = rbl_host_temporary(call, 3 * bytes);
    if (!memory)
        return (power_method){.matrix = *magnitudes};
    for (int64_t i = 0; i < 2 * longest; i++)
        rbl_store_real(memory, is_binary32(call), i, 1);
    power_method method = {
        *magnitudes, {memory, memory + bytes}, memory + 2 * bytes, .in = rbl_new_point(call, longest, 1, 1, true)};
    method.out = rbl_new_point(call, longest, 1, 1, true);
    return method;
}

/* Multiplies the other side's vector by the matrix or its transpose, and returns an upper bound of the largest ratio
   image[i] / vectors[side][i]. With `renews`, vectors[side] also becomes a multiple of that image. The rows' vector is
   renewed before the ratio is taken, and the columns' vector after. */
static double largest_ratio(rbl_call *call, power_method *method, int side, bool renews) {
    const bool binary32 = is_binary32(call);
    const int64_t size = rbl_real_size(call->type);
    if (!method->image)
        return INFINITY;
    method->matrix.op = side ? RBL_OP_T : RBL_OP_N;
    const rbl_interval_operand applied = rbl_as_applied(method->matrix);
    rbl_copy_bytes(call, method->in.ends.lo.storage.data, method->vectors[!side], applied.cols * size);
    rbl_multiply_upward(call, rbl_real_type(call->type), 1, &method->matrix, &method->in, false, &method->out.ends.lo);
    rbl_read_back(call, method->image, method->out.ends.lo.storage.data, applied.rows * size);
    if (call->status != RBL_OK)
        return INFINITY;

    double top = 0, factor = 0;
    for (int64_t i = 0; i < applied.rows; i++) /* fmax here crashes GCC 12's vectoriser for aarch64 */
        if (rbl_load_real(method->image, binary32, i) > top)
            top = rbl_load_real(method->image, binary32, i);
    for (int64_t i = 0; i < applied.rows; i++) {
        const double image = rbl_load_real(method->image, binary32, i);
        const double old = rbl_load_real(method->vectors[side], binary32, i);
        if (renews && top > 0 && top < INFINITY)
            rbl_store_real(method->vectors[side], binary32, i, narrowed_up(call, fmax(div_up(image, top), 0x1p-30)));
        const double ratio = div_up(image, side ? old : rbl_load_real(method->vectors[side], binary32, i));
        factor = isnan(ratio) ? INFINITY : fmax(factor, ratio);
    }
    return factor;
}

/* Schur's test (I12), first with ones and then with the vectors of the power method. */
static double schur_bound(rbl_call *call, power_method *method) {
    double bound = INFINITY;
    for (int step = 0; step <= POWER_STEPS; step++) {
        const double of_rows = largest_ratio(call, method, 0, step > 0),
                     of_columns = largest_ratio(call, method, 1, true);
        bound = fmin(bound, narrowed_up(call, mul_up(sqrt_up(of_rows), sqrt_up(of_columns))));
    }
    return bound;
}

/* Bounds a norm of a by that of its entries' magnitudes (I11 and I12). */
static double bound_by_magnitudes(rbl_call *call, rbl_norm norm, const rbl_interval_operand *a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const rbl_interval_operand magnitudes = magnitudes_of(call, a);
    double bound = norm == RBL_NORM_FROBENIUS || norm == RBL_NORM_2 ? frobenius_norm(call, &magnitudes) : INFINITY;
    if (norm != RBL_NORM_FROBENIUS) {
        power_method method = begin_power_method(call, &magnitudes);
        bound = fmin(bound, norm == RBL_NORM_2 ? schur_bound(call, &method)
                                               : largest_ratio(call, &method, norm == RBL_NORM_1, false));
    }
    rbl_release_to(call, mark);
    return bound;
}

/* The 2-norm of X is the square root of that of X^H X. Taking magnitudes of X^H X overestimates less than taking those
   of X, so each squaring sharpens the bound (I13). */
static double bound_by_squaring(rbl_call *call, const rbl_interval_operand *a) {
    const bool is_tall = a->rows >= a->cols;
    const int64_t order = rbl_min(a->rows, a->cols), farthest = is_binary32(call) ? 126 : 1022;
    const rbl_interval_operand buffer = rbl_new_interval(call, a),
                               gram = rbl_new_interval(
                                   call, &(rbl_interval_operand){.rows = order, .cols = order, .members = 1});
    double bounds[SQUARINGS + 1], scales[SQUARINGS];
    const rbl_interval_operand *x = a;
    int level = 0;
    for (;; level++, x = &gram) {
        bounds[level] = bound_by_magnitudes(call, RBL_NORM_2, x);
        if (level == SQUARINGS || bounds[level] == 0 || bounds[level] == INFINITY || call->status != RBL_OK)
            break;
        scales[level] = ldexp(1, (int)-rbl_min(rbl_max(ilogb(bounds[level]), -farthest), farthest));
        rbl_interval_operand scaled = {buffer.ends, x->rows, x->cols, 1, false, RBL_OP_N};
        rbl_entrywise_problem scale = rbl_problem_on(RBL_FORMULA_COMBINE, x, scaled.ends);
        scale.a[0] = scales[level];
        rbl_run_formula(call, &scale);
        rbl_interval_product square = {RBL_FAST, {1, 0}, {0, 0}, .a = scaled, scaled, gram};
        (is_tall ? &square.a : &square.b)->op = RBL_OP_C;
        rbl_multiply_intervals(call, &square);
    }
    while (level-- > 0)
        bounds[level] = fmin(bounds[level], narrowed_up(call, div_up(sqrt_up(bounds[level + 1]), scales[level])));
    return bounds[0];
}

/* The norm of a matrix whose rows are multiplied by u and whose columns are divided by v, or the other way round. */
typedef struct {
    rbl_method method;
    rbl_norm norm;
    int64_t m, n;
    rbl_interval_argument a, u, v;
    bool divides_rows;
} weighted_norm;

static void bind_weights(rbl_call *call, rbl_interval_argument *weights, int64_t n) {
    weights->is_real = true;
    weights->requirement = RBL_REQUIRE_WEIGHT;
    if (weights->lo || weights->hi)
        rbl_bind_interval_vector(call, weights, n);
}

/* The end of the weights that makes the norm largest (I15), repeated along the other axis. */
static rbl_view worst_weights(const rbl_interval_argument *weights, bool divides) {
    if (!weights->lo)
        return (rbl_view){0};
    const rbl_interval_view ends = rbl_interval_operand_of(weights, RBL_OP_N).ends;
    rbl_view view = divides ? ends.lo : ends.hi;
    view.column_step = 0;
    return view;
}

static rbl_interval_operand weighted(rbl_call *call, const weighted_norm *p) {
    const rbl_interval_operand a = rbl_interval_operand_of(&p->a, RBL_OP_N);
    if (!p->u.lo && !p->v.lo)
        return a;
    const rbl_view of_rows = worst_weights(&p->u, p->divides_rows);
    const rbl_view of_columns = rbl_transposed_view(worst_weights(&p->v, !p->divides_rows));
    const rbl_interval_operand result = rbl_new_interval(call, &a);
    rbl_entrywise_problem problem = rbl_problem_on(RBL_FORMULA_WEIGH, &a, result.ends);
    problem.y = p->divides_rows ? (rbl_interval_view){of_rows, of_columns} : (rbl_interval_view){of_columns, of_rows};
    rbl_run_formula(call, &problem);
    return result;
}

static void bound_norm(rbl_call *call, weighted_norm p, void *result) {
    rbl_check_method(call, p.method);
    rbl_check_norm(call, p.norm);
    rbl_check_size(call, "m", p.m);
    rbl_check_size(call, "n", p.n);
    rbl_check_leading(call, "lda", p.a.step, p.m);
    rbl_bind_interval_matrix(call, &p.a, p.m, p.n);
    bind_weights(call, &p.u, p.m);
    bind_weights(call, &p.v, p.n);
    const rbl_array *output = rbl_bind_result(call, "result", result, rbl_real_size(call->type), RBL_WRITE);
    if (!rbl_place(call))
        return;
    rbl_check_entries(call, &p.a, p.u.lo ? &p.u : NULL, p.v.lo ? &p.v : NULL);

    double bound = 0;
    if (p.m > 0 && p.n > 0 && call->status == RBL_OK) {
        const rbl_interval_operand a = weighted(call, &p);
        bound = p.norm == RBL_NORM_2 && p.method == RBL_TIGHT ? bound_by_squaring(call, &a)
                                                              : bound_by_magnitudes(call, p.norm, &a);
    }
    rbl_scalar number;
    rbl_store_real(&number.host, is_binary32(call), 0, bound);
    rbl_copy_bytes(call, (void *)output->data, &number.host, rbl_real_size(call->type));
    rbl_wait(call);
}

void rbl_interval_norm(rbl_call *call, rbl_method method, rbl_norm norm, int64_t m, int64_t n, const void *Alo,
                       const void *Ahi, int64_t lda, const void *u, const void *v, void *result) {
    bound_norm(call,
               (weighted_norm){method, norm, m, n, RBL_ARGUMENT(A, lda, RBL_READ), RBL_POINT_ARGUMENT(u, 1, RBL_READ),
                               RBL_POINT_ARGUMENT(v, 1, RBL_READ), .divides_rows = true},
               result);
}

void rbl_interval_weighted_norm(rbl_call *call, rbl_method method, rbl_norm norm, int64_t m, int64_t n, const void *Alo,
                                const void *Ahi, int64_t lda, const void *ulo, const void *uhi, const void *vlo,
                                const void *vhi, void *result) {
    bound_norm(call,
               (weighted_norm){method, norm, m, n, RBL_ARGUMENT(A, lda, RBL_READ), RBL_ARGUMENT(u, 1, RBL_READ),
                               RBL_ARGUMENT(v, 1, RBL_READ), .divides_rows = false},
               result);
}
