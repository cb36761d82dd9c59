#include "interval/arguments.h"

#include "arith/exact/finish.h"
#include "runtime/staging.h"

#include <stdio.h>

enum { MOST_CHECKED = 3 };

static int64_t entry_size(const rbl_call *call, const rbl_interval_argument *x) {
    if (x->is_real || x->is_complex)
        return rbl_real_size(call->type) * (x->is_complex ? 2 : 1);
    return rbl_element_size(call->type);
}

/* An input whose upper ends are null is a point. */
static bool has_upper(const rbl_interval_argument *x) {
    return x->hi_name && (x->hi || (x->access & RBL_WRITE));
}

void rbl_bind_interval_vector(rbl_call *call, rbl_interval_argument *x, int64_t n) {
    if (x->access & RBL_WRITE)
        rbl_check_increment(call, x->step_name, x->step);
    x->is_vector = true;
    x->length = n;
    x->arrays[0] = rbl_bind_sized_vector(call, x->lo_name, x->lo, n, x->step, entry_size(call, x), x->access);
    if (has_upper(x))
        x->arrays[1] = rbl_bind_sized_vector(call, x->hi_name, x->hi, n, x->step, entry_size(call, x), x->access);
    _Static_assert(RBL_FINDING_KINDS < 16, "the key of any entry's finding must fit in 63 bits");
    if (n > INT64_C(1) << 59) /* Binding would accept such an n if the increment is zero. */
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s would have more than 2^59 entries", x->name);
}

void rbl_bind_interval_matrix(rbl_call *call, rbl_interval_argument *x, int64_t rows, int64_t cols) {
    x->arrays[0] = rbl_bind_sized(call, x->lo_name, x->lo, rows, cols, x->step, entry_size(call, x), x->access);
    if (has_upper(x))
        x->arrays[1] = rbl_bind_sized(call, x->hi_name, x->hi, rows, cols, x->step, entry_size(call, x), x->access);
}

void rbl_check_method(rbl_call *call, rbl_method method) {
    if (method != RBL_FAST && method != RBL_TIGHT)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "method = %d is not RBL_FAST or RBL_TIGHT", (int)method);
}

void rbl_check_norm(rbl_call *call, rbl_norm norm) {
    if ((unsigned)norm > RBL_NORM_2)
        rbl_fail(call, RBL_INVALID_ARGUMENT,
                 "norm = %d is not RBL_NORM_1, RBL_NORM_INFINITY, RBL_NORM_FROBENIUS or RBL_NORM_2", (int)norm);
}

static rbl_view view_of(const rbl_interval_argument *x, const rbl_array *array) {
    if (!x->is_vector)
        return (rbl_view){rbl_view_of_matrix(array, RBL_OP_N).storage, 1, array->ld, .is_real = x->is_real};
    const rbl_vector vector = rbl_blas_vector_of(array);
    return (rbl_view){vector.storage, vector.increment, x->length, .is_real = x->is_real};
}

rbl_interval_operand rbl_interval_operand_of(const rbl_interval_argument *x, rbl_op op) {
    const rbl_array *lo = x->arrays[0], *hi = x->arrays[1] ? x->arrays[1] : lo;
    return (rbl_interval_operand){{view_of(x, lo), view_of(x, hi)},
                                  x->is_vector ? x->length : lo->rows,
                                  x->is_vector ? 1 : lo->cols,
                                  lo->members,
                                  hi == lo,
                                  op};
}

static void refuse_entry(rbl_call *call, const rbl_interval_argument *x, rbl_finding_key key) {
    static const char *const causes[RBL_FINDING_KINDS] = {
        [RBL_FOUND_NAN] = "has a NaN",
        [RBL_FOUND_REVERSED] = "has lower > upper",
        [RBL_FOUND_INFINITE] = "is infinite, and holds no number",
        [RBL_FOUND_NEGATIVE] = "reaches below zero",
        [RBL_FOUND_ZERO] = "is zero",
        [RBL_FOUND_UNBOUNDED] = "is unbounded",
        [RBL_FOUND_BELOW_MINUS_ONE] = "reaches below -1",
        [RBL_FOUND_MINUS_ONE] = "is -1",
        [RBL_FOUND_BEYOND_ONE] = "reaches outside [-1, 1]",
        [RBL_FOUND_NEGATIVE_BASE] = "reaches below zero, and its exponent is not a single integer",
        [RBL_FOUND_ORIGIN] = "is zero, and so is that entry of x"};
    const rbl_interval_operand shape = rbl_interval_operand_of(x, RBL_OP_N);
    const int64_t place = (int64_t)(key % RBL_LATE_FINDING / RBL_FINDING_KINDS), line = place / shape.rows;
    char column[32] = "", member[48] = "";
    if (!x->is_vector)
        snprintf(column, sizeof column, ", %" PRId64, line % shape.cols);
    if (shape.members > 1)
        snprintf(member, sizeof member, " of member %" PRId64, line / shape.cols);
    rbl_fail(call, key < RBL_LATE_FINDING ? RBL_INVALID_ARGUMENT : RBL_NOT_VERIFIED, "%s[%" PRId64 "%s]%s %s", x->name,
             place % shape.rows, column, member, causes[key % RBL_LATE_FINDING % RBL_FINDING_KINDS]);
}

/* Runs a check on whichever side its array is. In a call that works in tiles, the CPU checks the host arrays first, so
   that no tile is written before all are known to be valid. */
static void search_in_place(rbl_call *call, const rbl_entrywise_problem *check, rbl_finding_key *key) {
    rbl_wait(call);
    if (check->domain.rows > 0 && !rbl_is_on_host(call, check->x.lo.storage.data)) {
        rbl_search(call, check, 1, key);
        return;
    }
    const rbl_setting setting = rbl_compute_on_cpu(call);
    rbl_search(call, check, 1, key);
    rbl_restore_setting(call, setting);
}

void rbl_check_entries(rbl_call *call, const rbl_interval_argument *first, const rbl_interval_argument *second,
                       const rbl_interval_argument *third) {
    const rbl_interval_argument *const arguments[MOST_CHECKED] = {first, second, third};
    rbl_entrywise_problem checks[MOST_CHECKED] = {0};
    rbl_finding_key keys[MOST_CHECKED] = {0};
    for (int i = 0; i < MOST_CHECKED; i++)
        if (arguments[i]) {
            const rbl_interval_operand x = rbl_interval_operand_of(arguments[i], RBL_OP_N);
            checks[i] = rbl_problem_on(RBL_FORMULA_CHECK, &x, (rbl_interval_view){0});
            checks[i].requirement = arguments[i]->requirement;
            if (i == 0 && second && (first->requirement == RBL_REQUIRE_BASE || first->requirement == RBL_REQUIRE_ANGLE))
                checks[i].y = rbl_interval_operand_of(second, RBL_OP_N).ends;
        }
    for (int i = 0; i < MOST_CHECKED && call->in_tiles; i++)
        search_in_place(call, &checks[i], &keys[i]);
    if (!call->in_tiles)
        rbl_search(call, checks, MOST_CHECKED, keys);
    for (int late = 0; late < 2; late++)
        for (int i = 0; i < MOST_CHECKED; i++)
            if (arguments[i] && keys[i] < (late ? RBL_NO_FINDING : RBL_LATE_FINDING))
                refuse_entry(call, arguments[i], keys[i]);
}

bool rbl_prepare_entrywise(rbl_call *call, int64_t n, rbl_interval_argument *x, rbl_interval_argument *y,
                           rbl_interval_argument *z, rbl_interval_view *views[3]) {
    rbl_interval_argument *const arguments[] = {x, y, z};
    rbl_check_size(call, "n", n);
    for (int i = 0; i < 3; i++)
        if (arguments[i]->name)
            rbl_bind_interval_vector(call, arguments[i], n);
    for (rbl_array *array = call->arrays; array < call->arrays + call->array_count; array++)
        array->in_place = array->access == RBL_READ ? RBL_IN_PLACE : RBL_NEVER_IN_PLACE;
    if (!rbl_place(call))
        return false;
    rbl_check_entries(call, x, y->name ? y : NULL, NULL);
    for (int i = 0; i < 3; i++)
        if (arguments[i]->name)
            *views[i] = rbl_interval_operand_of(arguments[i], RBL_OP_N).ends;
    return call->status == RBL_OK;
}

void rbl_read_scalar(rbl_call *call, const char *name, const rbl_scalar *scalar, double *value) {
    rbl_scalar copy = *scalar;
    copy.device = NULL;
    if (scalar->device)
        rbl_read_back(call, &copy.host, scalar->device, rbl_real_size(call->type) * (scalar->is_real ? 1 : 2));
    rbl_widen_scalar(&copy, call->type, value);
    if (!rbl_is_finite(value[0]) || !rbl_is_finite(value[1]))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is not finite", name);
}
