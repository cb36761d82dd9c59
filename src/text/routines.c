/* The public routines for text. Each sets the default floating-point environment while it works, since a caller's may
   trap, or flush subnormal numbers to zero in a comparison or on the way to and from binary32. */
#include "arith/exact/finish.h"
#include "runtime/environment.h"
#include "runtime/error.h"
#include "text/literal.h"
#include "text/print.h"

#include <math.h>
#include <roundblas/text.h>
#include <stdio.h>
#include <string.h>

/* One number, or the two ends of an interval, in the caller's memory. */
typedef struct {
    const char *routine;
    bool binary32;
    int count;
    void *values[2];
    rbl_round mode; /* of a number. An interval rounds outward. */
} request;

static rbl_status refuse(const request *r, const char *cause) {
    return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: %s", r->routine, cause);
}

static rbl_status check_mode_and_text(const request *r, const char *text) {
    if (!rbl_is_plain_mode(r->mode))
        return rbl_refuse_mode(r->routine, r->mode);
    return text ? RBL_OK : refuse(r, "text is null");
}

static rbl_status parse(const request *r, const char *text, const char **end, double values[2]) {
    enum { SHOWN = 60 };
    const rbl_status status = check_mode_and_text(r, text);
    if (status != RBL_OK)
        return status;
    if (!r->values[0] || !r->values[r->count - 1])
        return refuse(r, "an output is null");
    if (r->values[0] == r->values[1])
        return refuse(r, "lower and upper are the same address");
    const char *at = text;
    const char *fault = r->count == 1 ? rbl_read_number(&at, r->binary32, r->mode, &values[0])
                                      : rbl_read_interval(&at, r->binary32, &values[0], &values[1]);
    if (!fault && !end && *rbl_after_spaces(at))
        fault = "more text follows";
    if (fault)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: \"%.*s%s\" at offset %td: %s", r->routine, SHOWN, text,
                                strnlen(text, SHOWN + 1) > SHOWN ? "..." : "", at - text, fault);
    if (end)
        *end = at;
    return RBL_OK;
}

static rbl_status from_text(const request *r, const char *text, const char **end) {
    const rbl_environment callers = rbl_enter_mode(RBL_NEAREST);
    double values[2] = {NAN, NAN};
    if (end)
        *end = text;
    const rbl_status status = parse(r, text, end, values);
    for (int i = 0; i < r->count; i++)
        if (r->values[i])
            rbl_store_real(r->values[i], r->binary32, 0, status == RBL_OK ? values[i] : NAN);
    rbl_leave_mode(callers);
    return status;
}

static rbl_status print(const request *r, rbl_notation notation, int digits, char *text, size_t size) {
    const rbl_status status = check_mode_and_text(r, text);
    if (status != RBL_OK)
        return status;
    if (notation != RBL_DECIMAL && notation != RBL_HEXADECIMAL)
        return refuse(r, "notation is not RBL_DECIMAL or RBL_HEXADECIMAL");
    if (digits < 0)
        return refuse(r, "digits is negative");
    const int base = notation == RBL_DECIMAL ? 10 : 16;
    digits = digits ? digits : r->binary32 ? 9 : 17;

    char first[RBL_PRINTED_SIZE], second[RBL_PRINTED_SIZE];
    int length;
    if (r->count == 1) {
        rbl_print_number(first, rbl_load_real(r->values[0], r->binary32, 0), base, digits, r->mode);
        length = snprintf(text, size, "%s", first);
    } else {
        const double lower = rbl_load_real(r->values[0], r->binary32, 0);
        const double upper = rbl_load_real(r->values[1], r->binary32, 0);
        if (!(lower <= upper && lower < INFINITY && upper > -INFINITY))
            return refuse(r, "the interval has a NaN, lower > upper, lower = inf or upper = -inf");
        /* The sign of a zero end means nothing, so only the notation that keeps every bit shows it. */
        rbl_print_number(first, base == 10 && lower == 0 ? 0 : lower, base, digits, RBL_DOWN);
        rbl_print_number(second, base == 10 && upper == 0 ? 0 : upper, base, digits, RBL_UP);
        length = snprintf(text, size, "[%s, %s]", first, second);
    }
    if ((size_t)length >= size)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: size = %zu, but the text needs %d bytes", r->routine,
                                size, length + 1);
    return RBL_OK;
}

static rbl_status to_text(const request *r, rbl_notation notation, int digits, char *text, size_t size) {
    const rbl_environment callers = rbl_enter_mode(RBL_NEAREST);
    const rbl_status status = print(r, notation, digits, text, size);
    if (status != RBL_OK && text && size > 0) /* A truncated bound would read as a wrong number. */
        *text = '\0';
    rbl_leave_mode(callers);
    return status;
}

rbl_status rbl_sfrom_text(rbl_round mode, const char *text, const char **end, float *x) {
    return from_text(&(request){__func__, true, 1, {x}, mode}, text, end);
}

rbl_status rbl_dfrom_text(rbl_round mode, const char *text, const char **end, double *x) {
    return from_text(&(request){__func__, false, 1, {x}, mode}, text, end);
}

rbl_status rbl_sfrom_text_interval(const char *text, const char **end, float *lower, float *upper) {
    return from_text(&(request){__func__, true, 2, {lower, upper}, RBL_NEAREST}, text, end);
}

rbl_status rbl_dfrom_text_interval(const char *text, const char **end, double *lower, double *upper) {
    return from_text(&(request){__func__, false, 2, {lower, upper}, RBL_NEAREST}, text, end);
}

rbl_status rbl_sto_text(rbl_round mode, rbl_notation notation, int digits, float x, char *text, size_t size) {
    return to_text(&(request){__func__, true, 1, {&x}, mode}, notation, digits, text, size);
}

rbl_status rbl_dto_text(rbl_round mode, rbl_notation notation, int digits, double x, char *text, size_t size) {
    return to_text(&(request){__func__, false, 1, {&x}, mode}, notation, digits, text, size);
}

rbl_status rbl_sto_text_interval(rbl_notation notation, int digits, float lower, float upper, char *text, size_t size) {
    return to_text(&(request){__func__, true, 2, {&lower, &upper}, RBL_NEAREST}, notation, digits, text, size);
}

rbl_status rbl_dto_text_interval(rbl_notation notation, int digits, double lower, double upper, char *text,
                                 size_t size) {
    return to_text(&(request){__func__, false, 2, {&lower, &upper}, RBL_NEAREST}, notation, digits, text, size);
}
