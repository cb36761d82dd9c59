/* Checks that a call's inputs are numbers of its format. */
#include "arith/formats/exact.h"
#include "formats/checks.h"

#include <limits.h>
#include <stdio.h>

/* Vectors are told from matrices by their lower-case names. A vector is bound as one row, but is checked as one column,
   since the kernels run down columns. */
static bool is_vector(const rbl_array *array) {
    return array->name[0] >= 'a';
}

static void search_array(rbl_call *call, rbl_format_check *check, const rbl_array *array) {
    check->domain = is_vector(array) ? rbl_whole_domain(array->cols, 1, 1)
                                     : rbl_whole_domain(array->rows, array->cols, array->members);
    check->x = is_vector(array) ? rbl_view_of_vector(array) : rbl_view_of_matrix(array, RBL_OP_N);
    if (array->access & RBL_READ && array->rows > 0 && array->cols > 0)
        call->backend->formats->check(call, check);
}

/* Checks a scalar, and returns whether it is zero. A factor of 1 or -1 causes no rounding, so it is accepted even in a
   format that lacks it. */
static bool check_scalar(rbl_call *call, const rbl_rounder *truncation, rbl_scalar scalar, const char *name) {
    const int parts = scalar.is_real ? 1 : 2;
    if (scalar.device)
        rbl_read_back(call, &scalar.host, scalar.device, (size_t)(parts * rbl_real_size(call->type)));
    bool is_zero = true;
    for (int part = 0; part < parts; part++) {
        const double x = rbl_real_size(call->type) == 4 ? scalar.host.s[part] : scalar.host.d[part];
        if (!isnan(x) && fabs(x) != 1 && exact_fma(truncation, x, 1, 0, 0) != x)
            rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is not a number of the format", name);
        is_zero &= x == 0;
    }
    return is_zero;
}

static void refuse_entry(rbl_call *call, const rbl_array *array, int64_t place) {
    const int64_t i = place % array->rows, j = place / array->rows % array->cols;
    char member[48] = "";
    if (array->members > 1)
        snprintf(member, sizeof member, " of member %" PRId64, place / array->rows / array->cols);
    if (is_vector(array))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s[%" PRId64 "] is not a number of the format", array->name, place);
    else
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s[%" PRId64 ", %" PRId64 "]%s is not a number of the format",
                 array->name, i, j, member);
}

static bool holds_every_number(const rbl_call *call, rbl_float_format format) {
    return format.precision == DBL_MANT_DIG || rbl_same_format(format, rbl_format_of_type(call->type));
}

static void check_arrays(rbl_call *call, const rbl_rounder *truncation, bool checks_inputs, bool checks_updated) {
    unsigned long long places[RBL_MOST_ARRAYS];
    memset(places, 0xFF, sizeof places);
    const rbl_mark mark = rbl_mark_arena(call);
    unsigned long long *found = call->on_gpu ? rbl_temporary(call, sizeof places) : places;
    rbl_copy_bytes(call, found, places, sizeof places);
    rbl_format_check check = {call->type, .truncation = *truncation};
    for (int i = 0; i < call->array_count && call->status == RBL_OK; i++) {
        check.least_place = found + i;
        if (call->arrays[i].access == RBL_UPDATE ? checks_updated : checks_inputs)
            search_array(call, &check, &call->arrays[i]);
    }
    rbl_read_back(call, places, found, sizeof places);
    rbl_release_to(call, mark);
    for (int i = 0; i < call->array_count; i++)
        if (places[i] != ULLONG_MAX)
            refuse_entry(call, &call->arrays[i], (int64_t)places[i]);
}

void rbl_check_numbers(rbl_call *call, rbl_float_format format, const rbl_scalar *alpha, const rbl_scalar *beta) {
    if (holds_every_number(call, format))
        return;
    const rbl_rounder truncation = rbl_rounder_of(format, RBL_TOWARD_ZERO, false, 0);
    /* An array that is multiplied by zero may hold anything. If that zero is on the GPU, the array has been bound all
       the same, and must be skipped here. */
    const bool skips_inputs = alpha && check_scalar(call, &truncation, *alpha, "alpha");
    const bool skips_updated = beta && check_scalar(call, &truncation, *beta, "beta");
    check_arrays(call, &truncation, !skips_inputs, !skips_updated);
}

void rbl_check_numbers_of(rbl_call *call, rbl_float_format format, rbl_access access) {
    const rbl_rounder truncation = rbl_rounder_of(format, RBL_TOWARD_ZERO, false, 0);
    if (!holds_every_number(call, format))
        check_arrays(call, &truncation, access == RBL_READ, access == RBL_UPDATE);
}
