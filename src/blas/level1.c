/* Every level 1 routine runs the map, the reduce or the find_rotation kernel. Problems are filled field by field, since
   zeroing a whole one would cost a short call more than its arithmetic does. */
#include "blas/typed/level1.h"

#include "blas/dot_plus.h"
#include "blas/maps.h"
#include "once/once.h"
#include "runtime/overlap.h"
#include "runtime/vector_arguments.h"

/* Binds x and y and places the call. Returns false if there is nothing more to do. */
static bool place_pair(rbl_call *call, rbl_map_problem *problem, const void *x, int64_t incx, void *y, int64_t incy) {
    const int64_t n = problem->n;
    rbl_check_size(call, "n", n);
    if (n <= 0)
        return false;
    const rbl_map_op op = problem->op;
    const bool writes_x = op != RBL_MAP_AXPY && op != RBL_MAP_COPY;
    rbl_array *xs = rbl_bind_vector(call, "x", x, n, incx, writes_x ? RBL_UPDATE : RBL_READ);
    xs->in_place = op < RBL_MAP_ROTATE ? RBL_IN_PLACE : RBL_NEVER_IN_PLACE; /* a rotation has two results */
    const rbl_array *ys = rbl_bind_vector(call, "y", y, n, incy, op == RBL_MAP_COPY ? RBL_WRITE : RBL_UPDATE);
    problem->in_order = n > 1 && (incy == 0 || (writes_x && incx == 0));
    if (problem->in_order && call->once)
        rbl_fail(call, RBL_NOT_SUPPORTED, "%s is zero, and an entry that is updated repeatedly is not rounded once",
                 incy ? "incx" : "incy");
    /* A repeated rotation multiplies a rounded value by a scalar that may be negative, which can reverse the direction
       of its error. */
    if (problem->in_order && op >= RBL_MAP_ROTATE && (call->mode == RBL_UP || call->mode == RBL_DOWN))
        rbl_fail(call, RBL_NOT_SUPPORTED, "%s is zero, and rotating one entry repeatedly gives no bound",
                 incx ? "incy" : "incx");
    if (problem->in_order && op == RBL_MAP_AXPY && x == y)
        rbl_fail(call, RBL_NOT_SUPPORTED, "incy is zero and x is y, so a rounded result would be the next factor");
    if (!rbl_place_or_tile(call, true))
        return false;
    problem->in[0] = rbl_strided_view(xs);
    problem->in[1] = problem->out[1] = rbl_strided_view(ys);
    problem->out[0] = rbl_strided_view(writes_x ? xs : ys);
    return true;
}

/* Maps x and y onto y, or onto both. The caller has set the problem's scalars. */
RBL_INLINE void map_pair(rbl_call *call, rbl_map_op op, rbl_map_problem *problem, int64_t n, const void *x,
                         int64_t incx, void *y, int64_t incy) {
    problem->op = op;
    problem->n = n;
    const bool plain = rbl_needs_no_binding(call->handle, n, x, incx) &&
                       rbl_needs_no_binding(call->handle, n, y, incy) &&
                       !rbl_runs_meet(x, n * rbl_element_size(call->type), y, n * rbl_element_size(call->type));
    if (plain) {
        const rbl_strided xs = {(char *)x, rbl_element_size(call->type)}, ys = {y, xs.step};
        problem->in_order = false;
        problem->in[0] = xs;
        problem->in[1] = problem->out[1] = ys;
        problem->out[0] = op == RBL_MAP_AXPY || op == RBL_MAP_COPY ? ys : xs;
    }
    if (plain ? rbl_place_on_cpu(call) : place_pair(call, problem, x, incx, y, incy))
        rbl_map(call, problem);
}

void rbl_axpy(rbl_call *call, int64_t n, const void *alpha, const void *x, int64_t incx, void *y, int64_t incy) {
    rbl_map_problem problem;
    rbl_take_scalar_into(&problem.scalars[0], call, "alpha", alpha, false);
    map_pair(call, RBL_MAP_AXPY, &problem, n > 0 && rbl_is_known_zero(call, problem.scalars) ? 0 : n, x, incx, y, incy);
}

void rbl_scal(rbl_call *call, rbl_scalar_kind kind, int64_t n, const void *alpha, void *x, int64_t incx) {
    rbl_map_problem problem;
    rbl_check_size(call, "n", n);
    rbl_take_scalar_into(&problem.scalars[0], call, "alpha", alpha, kind == RBL_REAL_SCALAR);
    if (n <= 0 || incx <= 0)
        return;
    const rbl_array *xs =
        rbl_needs_no_binding(call->handle, n, x, incx) ? NULL : rbl_bind_vector(call, "x", x, n, incx, RBL_UPDATE);
    if (rbl_is_known_one(call, problem.scalars) || !(xs ? rbl_place_or_tile(call, true) : rbl_place_on_cpu(call)))
        return;
    problem.op = RBL_MAP_SCALE;
    problem.n = n;
    problem.in_order = false;
    problem.in[0] = problem.out[0] = xs ? rbl_strided_view(xs) : (rbl_strided){x, rbl_element_size(call->type)};
    rbl_map(call, &problem);
}

void rbl_copy_vector(rbl_call *call, int64_t n, const void *x, int64_t incx, void *y, int64_t incy) {
    rbl_map_problem problem;
    map_pair(call, RBL_MAP_COPY, &problem, n, x, incx, y, incy);
}

void rbl_swap(rbl_call *call, int64_t n, void *x, int64_t incx, void *y, int64_t incy) {
    rbl_map_problem problem;
    map_pair(call, RBL_MAP_SWAP, &problem, n, x, incx, y, incy);
}

void rbl_rot(rbl_call *call, rbl_scalar_kind kind, int64_t n, void *x, int64_t incx, void *y, int64_t incy,
             const void *c, const void *s) {
    rbl_map_problem problem;
    rbl_take_scalar_into(&problem.scalars[0], call, "c", c, true);
    rbl_take_scalar_into(&problem.scalars[1], call, "s", s, kind == RBL_REAL_SCALAR);
    map_pair(call, RBL_MAP_ROTATE, &problem, n, x, incx, y, incy);
}

void rbl_rotm(rbl_call *call, int64_t n, void *x, int64_t incx, void *y, int64_t incy, const void *param) {
    rbl_map_problem problem;
    for (int i = 0; i < 5 && call->status == RBL_OK; i++)
        rbl_take_scalar_into(&problem.scalars[i], call, "param",
                             i ? (const char *)param + i * rbl_real_size(call->type) : param, true);
    map_pair(call, RBL_MAP_MODIFIED_ROTATE, &problem, n, x, incx, y, incy);
}

/* The caller has bound the four numbers as the call's first arrays. */
static void find_rotation(rbl_call *call, rbl_find_rotation_problem problem) {
    if (!rbl_place(call))
        return;
    for (int i = 0; i < 4; i++)
        problem.numbers[i] = (void *)call->arrays[i].data;
    rbl_blas_kernels(call)->find_rotation(call, &problem);
}

void rbl_rotg(rbl_call *call, void *a, void *b, void *c, void *s) {
    const int64_t size = rbl_element_size(call->type);
    rbl_bind_result(call, "a", a, size, RBL_UPDATE);
    rbl_bind_result(call, "b", b, size, rbl_is_complex(call->type) ? RBL_READ : RBL_UPDATE);
    rbl_bind_result(call, "c", c, rbl_real_size(call->type), RBL_WRITE);
    rbl_bind_result(call, "s", s, size, RBL_WRITE);
    find_rotation(call, (rbl_find_rotation_problem){.modified = false});
}

void rbl_rotmg(rbl_call *call, void *d1, void *d2, void *x1, const void *y1, void *param) {
    const int64_t size = rbl_real_size(call->type);
    rbl_bind_result(call, "d1", d1, size, RBL_UPDATE);
    rbl_bind_result(call, "d2", d2, size, RBL_UPDATE);
    rbl_bind_result(call, "x1", x1, size, RBL_UPDATE);
    /* param is read as well, since rotmg leaves unchanged the entries that its flag implies. */
    rbl_bind_result(call, "param", param, 5 * size, RBL_UPDATE);
    find_rotation(call, (rbl_find_rotation_problem){.modified = true, .y1 = rbl_take_scalar(call, "y1", y1, true)});
}

/* A reduction, as the caller passed it. */
typedef struct {
    rbl_reduce_op op;
    int64_t n;
    const void *x;
    int64_t incx;
    const void *y;
    int64_t incy;
    void *result;
    rbl_type working_type; /* of the kernel */
    int64_t result_size;
    bool conjugates_x, finds_smallest;
    const rbl_scalar *addend;
} reduction;

/* Binds the arrays, places the call, and gives the problem its length in entries and its addresses. */
static bool place_reduction(rbl_call *call, const reduction *r, rbl_reduce_problem *problem) {
    rbl_check_sum_length(call, r->n);
    /* As in the BLAS, asum and the searches treat a vector as empty unless its increment is positive. */
    const bool takes_any_increment = r->op != RBL_REDUCE_MAGNITUDES && r->op != RBL_REDUCE_SEARCH;
    const int64_t n = problem->n = r->n > 0 && (takes_any_increment || r->incx > 0) ? r->n : 0;
    const rbl_array *xs = rbl_bind_vector(call, "x", r->x, n, r->incx, RBL_READ);
    const rbl_array *ys = r->op == RBL_REDUCE_DOT ? rbl_bind_vector(call, "y", r->y, n, r->incy, RBL_READ) : xs;
    const rbl_array *result = rbl_bind_result(call, "result", r->result, r->result_size, RBL_WRITE);
    call->type = r->working_type;
    if (!rbl_place(call))
        return false;
    problem->x = rbl_strided_view(xs);
    problem->y = rbl_strided_view(ys);
    problem->result = (void *)result->data;
    return true;
}

RBL_INLINE void reduce(rbl_call *call, reduction r) {
    const rbl_type stored_type = call->type;
    const int64_t size = rbl_element_size(stored_type);
    const bool has_y = r.op == RBL_REDUCE_DOT;
    rbl_reduce_problem problem;
    if (rbl_reduction_needs_no_binding(call->handle, r.n, r.x, r.incx, has_y ? r.y : r.x, has_y ? r.incy : r.incx,
                                       r.result)) {
        problem.n = r.n;
        problem.x = (rbl_strided){(char *)r.x, size};
        problem.y = (rbl_strided){(char *)(has_y ? r.y : r.x), size};
        problem.result = r.result;
        call->type = r.working_type;
        if (!rbl_place_on_cpu(call))
            return;
    } else {
        const reduction copy = r; /* Passing the address of a copy lets the branch above keep r in registers. */
        if (!place_reduction(call, &copy, &problem))
            return;
    }
    problem.op = r.op;
    problem.conjugates_x = r.conjugates_x;
    problem.finds_smallest = r.finds_smallest;
    problem.narrow_inputs = rbl_real_size(stored_type) < rbl_real_size(r.working_type);
    problem.narrow_result = problem.narrow_inputs && r.result_size == sizeof(float);
    problem.in_pairs = false;
    if (rbl_is_complex(stored_type) && !rbl_is_complex(r.working_type)) {
        problem.n *= 2;
        problem.in_pairs = problem.x.step != size;
        problem.y.step = problem.x.step /= problem.in_pairs ? 1 : 2;
    }
    problem.has_addend = r.addend != NULL;
    if (r.addend)
        problem.addend = *r.addend;
    (call->once ? rbl_reduce_once : rbl_blas_kernels(call)->reduce)(call, &problem);
}

void rbl_dot(rbl_call *call, rbl_op op, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
             void *result) {
    reduce(call, (reduction){RBL_REDUCE_DOT, n, x, incx, y, incy, result, call->type, rbl_element_size(call->type),
                             .conjugates_x = op == RBL_OP_C});
}

void rbl_dot_plus(rbl_call *call, rbl_op op, int64_t n, const rbl_scalar *addend, const void *x, int64_t incx,
                  const void *y, int64_t incy, void *result) {
    reduce(call, (reduction){RBL_REDUCE_DOT, n, x, incx, y, incy, result, call->type, rbl_element_size(call->type),
                             .conjugates_x = op == RBL_OP_C, .addend = addend});
}

void rbl_wide_dot(rbl_call *call, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy, void *result) {
    reduce(call, (reduction){RBL_REDUCE_DOT, n, x, incx, y, incy, result, RBL_TYPE_D, .result_size = sizeof(double)});
}

void rbl_wide_dot_plus(rbl_call *call, int64_t n, const void *addend, const void *x, int64_t incx, const void *y,
                       int64_t incy, void *result) {
    const rbl_scalar scalar = rbl_take_scalar(call, "addend", addend, true);
    reduce(call,
           (reduction){RBL_REDUCE_DOT, n, x, incx, y, incy, result, RBL_TYPE_D, sizeof(float), .addend = &scalar});
}

void rbl_sum(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result) {
    reduce(call, (reduction){RBL_REDUCE_SUM, n, x, incx, .result = result, call->type, rbl_element_size(call->type)});
}

void rbl_asum(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result) {
    const int64_t size = rbl_real_size(call->type);
    reduce(call, (reduction){RBL_REDUCE_MAGNITUDES, n, x, incx, .result = result, rbl_real_type(call->type), size});
}

void rbl_nrm2(rbl_call *call, int64_t n, const void *x, int64_t incx, void *result) {
    reduce(call, (reduction){RBL_REDUCE_NORM, n, x, incx, .result = result, RBL_TYPE_D, rbl_real_size(call->type)});
}

void rbl_iamax(rbl_call *call, int64_t n, const void *x, int64_t incx, int64_t *result) {
    reduce(call, (reduction){RBL_REDUCE_SEARCH, n, x, incx, .result = result, call->type, sizeof *result});
}

void rbl_iamin(rbl_call *call, int64_t n, const void *x, int64_t incx, int64_t *result) {
    reduce(call, (reduction){RBL_REDUCE_SEARCH, n, x, incx, .result = result, call->type, sizeof *result,
                             .finds_smallest = true});
}
