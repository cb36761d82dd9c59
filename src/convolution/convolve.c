/* Convolutions of points and of intervals. The lemmas are those of papers/convolution.md. */
#include "convolution/typed/convolution.h"

#include "convolution/count.h"
#include "interval/arguments.h"

typedef struct {
    rbl_convolution_shape shape;
    bool has_one_axis; /* if so, messages say m rather than m1 */
    rbl_interval_argument x, y, z;
} convolution;

static void check_sizes(rbl_call *call, const convolution *c, const char *name, const int64_t *sizes) {
    static const char *const numbers[RBL_MOST_AXES] = {"1", "2", "3"};
    for (int axis = 0; axis < RBL_MOST_AXES; axis++)
        if (sizes[axis] < 0)
            rbl_fail(call, RBL_INVALID_ARGUMENT, "%s%s = %" PRId64 " is negative", name,
                     c->has_one_axis ? "" : numbers[axis], sizes[axis]);
}

static void check_window(rbl_call *call, const convolution *c) {
    const rbl_convolution_shape *s = &c->shape;
    for (int axis = 0; axis < RBL_MOST_AXES && call->status == RBL_OK; axis++) {
        const __int128_t full = s->x[axis] && s->y[axis] ? (__int128_t)s->x[axis] + s->y[axis] - 1 : 0;
        if (s->z[axis] > 0 && (__int128_t)s->first[axis] + s->z[axis] > full)
            rbl_fail(call, RBL_INVALID_ARGUMENT,
                     "%" PRId64 " entries from %" PRId64 " reach past the end of the convolution, which has %" PRIu64
                     " along axis %d",
                     s->z[axis], s->first[axis], (uint64_t)full, axis + 1);
    }
}

/* Axes of one entry go last, and the operand with fewer entries becomes x. Both are part of the order of operations. */
static void arrange(convolution *c) {
    const rbl_convolution_shape given = c->shape;
    const bool swaps = rbl_entry_count(given.y) < rbl_entry_count(given.x);
    c->shape = (rbl_convolution_shape){{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {0, 0, 0}};
    for (int axis = 0, kept = 0; axis < RBL_MOST_AXES; axis++)
        if (given.x[axis] > 1 || given.y[axis] > 1) {
            c->shape.x[kept] = swaps ? given.y[axis] : given.x[axis];
            c->shape.y[kept] = swaps ? given.x[axis] : given.y[axis];
            c->shape.z[kept] = given.z[axis];
            c->shape.first[kept++] = given.first[axis];
        }
    if (swaps) {
        const rbl_interval_argument x = c->x;
        c->x = c->y;
        c->y = x;
    }
}

/* Checks, binds and places. Returns whether there is anything to compute. */
static bool prepare(rbl_call *call, convolution *c) {
    check_sizes(call, c, "m", c->shape.x);
    check_sizes(call, c, "n", c->shape.y);
    check_sizes(call, c, "first", c->shape.first);
    check_sizes(call, c, "k", c->shape.z);
    check_window(call, c);
    rbl_bind_interval_vector(call, &c->x, rbl_checked_entry_count(c->shape.x));
    rbl_bind_interval_vector(call, &c->y, rbl_checked_entry_count(c->shape.y));
    rbl_bind_interval_vector(call, &c->z, rbl_checked_entry_count(c->shape.z));
    if (!rbl_place(call) || c->z.length == 0)
        return false;
    arrange(c);
    return true;
}

static void *data_of(const rbl_interval_argument *x, int end) {
    return (void *)x->arrays[end]->data;
}

/* If z has two arrays, they are rounded down and up. */
static void convolve_once(rbl_call *call, const convolution *c) {
    if (c->x.length > RBL_MOST_EXACT_TERMS)
        rbl_fail(call, RBL_NOT_SUPPORTED, "to round once, x or y must have at most 2^29 entries");
    if (call->status != RBL_OK)
        return;
    const bool has_ends = c->z.arrays[1];
    const rbl_exact_convolution problem = {c->shape,
                                           call->type,
                                           data_of(&c->x, 0),
                                           data_of(&c->y, 0),
                                           has_ends ? 2 : 1,
                                           {data_of(&c->z, 0), data_of(&c->z, has_ends)},
                                           {has_ends ? RBL_DOWN : call->mode, RBL_UP}};
    /* Error-free sums need rounding to nearest. */
    const rbl_setting setting = rbl_compute_as(call, call->type, RBL_NEAREST);
    call->backend->once_convolution(call, &problem);
    rbl_restore_setting(call, setting);
}

static void run_kernel(rbl_call *call, const rbl_convolve_problem *problem) {
    if (call->status == RBL_OK)
        rbl_blas_kernels(call)->convolve(call, problem);
}

static void convolve_points(rbl_call *call, convolution c) {
    if (!prepare(call, &c))
        return;
    if (call->once)
        convolve_once(call, &c);
    else
        run_kernel(call,
                   &(rbl_convolve_problem){c.shape, data_of(&c.x, 0), data_of(&c.y, 0), data_of(&c.z, 0), .z_step = 1});
}

/* An interval operand, with room for one point array of its size. There is no room if x and y are both points. */
typedef struct {
    rbl_interval_operand given;
    rbl_view room;
} factor;

static factor factor_of(rbl_call *call, const rbl_interval_argument *x, bool needs_room) {
    factor result = {.given = rbl_interval_operand_of(x, RBL_OP_N)};
    if (needs_room)
        result.room = rbl_new_point(call, x->length, 1, 1, false).ends.lo;
    return result;
}

static const void *midpoints(rbl_call *call, const factor *x) {
    if (x->given.is_point)
        return x->given.ends.lo.storage.data;
    rbl_apply(call, RBL_FORMULA_MIDPOINT, &x->given, (rbl_interval_view){.lo = x->room});
    return x->room.storage.data;
}

/* Applies a formula to one part of each entry, and returns the results as a contiguous real array. The caller has set
   the call's type to the real one. */
static const void *sizes(rbl_call *call, rbl_formula formula, const factor *x, int parts, int part) {
    rbl_interval_operand one_part = x->given;
    one_part.ends.lo.row_step = one_part.ends.hi.row_step = parts;
    one_part.ends.lo.storage.offset = one_part.ends.hi.storage.offset = part;
    rbl_apply(call, formula, &one_part, (rbl_interval_view){.lo = x->room});
    return x->room.storage.data;
}

/* One of the two terms of the radius (C4). Parts p of x and q of y meet in part p xor q of z. */
static void add_radius_term(rbl_call *call, const rbl_convolution_shape *shape, const factor *x, rbl_formula of_x,
                            const factor *y, rbl_formula of_y, char *radius, bool adds) {
    const int parts = rbl_part_count(call->type);
    const rbl_setting setting = rbl_compute_as(call, rbl_real_type(call->type), RBL_UP);
    for (int p = 0; p < parts; p++) {
        const void *x_sizes = sizes(call, of_x, x, parts, p);
        for (int q = 0; q < parts; q++)
            run_kernel(call, &(rbl_convolve_problem){*shape, x_sizes, sizes(call, of_y, y, parts, q),
                                                     radius + (p ^ q) * rbl_real_size(call->type), parts,
                                                     .adds_to_z = adds || p > 0});
    }
    rbl_restore_setting(call, setting);
}

/* Encloses z by end points (C3): in every entry, or if `radius` has data, only where the radius is not finite. */
static void convolve_ends(rbl_call *call, const convolution *c, rbl_view radius) {
    const rbl_end_convolution problem = {c->shape, rbl_interval_operand_of(&c->x, RBL_OP_N).ends,
                                         rbl_interval_operand_of(&c->y, RBL_OP_N).ends,
                                         rbl_interval_operand_of(&c->z, RBL_OP_N).ends, radius};
    if (call->status == RBL_OK)
        call->backend->interval[call->type]->convolve_ends(call, &problem);
}

static void convolve_midrad(rbl_call *call, const convolution *c, bool has_radius) {
    const factor x = factor_of(call, &c->x, has_radius), y = factor_of(call, &c->y, has_radius);
    const factor z = factor_of(call, &c->z, has_radius);
    if (call->status != RBL_OK)
        return;
    /* The lower array receives an upper bound of minus the convolution. RBL_FORMULA_WIDEN later negates it into a lower
       bound. */
    rbl_convolve_problem bound = {c->shape, midpoints(call, &x), midpoints(call, &y), .z_step = 1};
    for (int end = 0; end < 2; end++) {
        bound.z = data_of(&c->z, end);
        bound.negates_x = end == 0;
        run_kernel(call, &bound);
    }
    if (!y.given.is_point)
        add_radius_term(call, &c->shape, &x, RBL_FORMULA_MIDPOINT_ABS, &y, RBL_FORMULA_RADIUS, z.room.storage.data,
                        false);
    if (!x.given.is_point)
        add_radius_term(call, &c->shape, &x, RBL_FORMULA_RADIUS, &y, RBL_FORMULA_PART_MAGNITUDE, z.room.storage.data,
                        !y.given.is_point);

    rbl_entrywise_problem widen = rbl_problem_on(RBL_FORMULA_WIDEN, &z.given, z.given.ends);
    widen.y.lo = z.room;
    if (rbl_finds_any(call, &widen))
        convolve_ends(call, c, z.room);
}

static void convolve_intervals(rbl_call *call, rbl_method method, convolution c) {
    rbl_check_method(call, method);
    if (!prepare(call, &c))
        return;
    rbl_check_entries(call, &c.x, &c.y, NULL);
    const bool has_radius = c.x.arrays[1] || c.y.arrays[1];
    if (method == RBL_FAST)
        convolve_midrad(call, &c, has_radius);
    else if (has_radius)
        convolve_ends(call, &c, (rbl_view){0});
    else
        convolve_once(call, &c);
    rbl_wait(call);
}

/* These macros read the parameters of the enclosing routine by name. AS is RBL_ARGUMENT or RBL_POINT_ARGUMENT. */
#define ONE_AXIS {{m, 1, 1}, {n, 1, 1}, {k, 1, 1}, {first, 0, 0}}, true
#define THREE_AXES {{m1, m2, m3}, {n1, n2, n3}, {k1, k2, k3}, {first1, first2, first3}}, false
#define OPERANDS(AS) AS(x, 1, RBL_READ), AS(y, 1, RBL_READ), AS(z, 1, RBL_WRITE)

void rbl_conv(rbl_call *call, int64_t m, const void *x, int64_t n, const void *y, int64_t first, int64_t k, void *z) {
    convolve_points(call, (convolution){ONE_AXIS, OPERANDS(RBL_POINT_ARGUMENT)});
}

void rbl_conv3(rbl_call *call, int64_t m1, int64_t m2, int64_t m3, const void *x, int64_t n1, int64_t n2, int64_t n3,
               const void *y, int64_t first1, int64_t first2, int64_t first3, int64_t k1, int64_t k2, int64_t k3,
               void *z) {
    convolve_points(call, (convolution){THREE_AXES, OPERANDS(RBL_POINT_ARGUMENT)});
}

void rbl_interval_conv(rbl_call *call, rbl_method method, int64_t m, const void *xlo, const void *xhi, int64_t n,
                       const void *ylo, const void *yhi, int64_t first, int64_t k, void *zlo, void *zhi) {
    convolve_intervals(call, method, (convolution){ONE_AXIS, OPERANDS(RBL_ARGUMENT)});
}

void rbl_interval_conv3(rbl_call *call, rbl_method method, int64_t m1, int64_t m2, int64_t m3, const void *xlo,
                        const void *xhi, int64_t n1, int64_t n2, int64_t n3, const void *ylo, const void *yhi,
                        int64_t first1, int64_t first2, int64_t first3, int64_t k1, int64_t k2, int64_t k3, void *zlo,
                        void *zhi) {
    convolve_intervals(call, method, (convolution){THREE_AXES, OPERANDS(RBL_ARGUMENT)});
}
