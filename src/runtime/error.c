#include "runtime/error.h"

#include <roundblas/handle.h>
#include <stdarg.h>
#include <stdio.h>

static _Thread_local char error_without_handle[RBL_MESSAGE_SIZE];

static char *message_of(rbl_handle h) {
    return h ? h->error : error_without_handle;
}

const char *rbl_last_error(rbl_handle h) {
    return message_of(h);
}

rbl_status rbl_private_fail(rbl_handle h, rbl_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message_of(h), RBL_MESSAGE_SIZE, format, arguments);
    va_end(arguments);
    return status;
}

rbl_status rbl_refuse_mode(const char *routine, rbl_round mode) {
    return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT,
                            "%s: mode = %d is not RBL_NEAREST, RBL_TOWARD_ZERO, RBL_UP or RBL_DOWN", routine, mode);
}

void rbl_fail(rbl_call *call, rbl_status status, const char *format, ...) {
    if (call->status != RBL_OK)
        return;
    char cause[RBL_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    call->status = rbl_private_fail(call->handle, status, "%s: %s", call->routine, cause);
}

const char *rbl_status_name(rbl_status status) {
    static const char *const names[] = {
        "RBL_OK",        "RBL_INVALID_ARGUMENT", "RBL_OUT_OF_MEMORY", "RBL_NOT_SUPPORTED",
        "RBL_NO_DEVICE", "RBL_DEVICE_ERROR",     "RBL_NOT_VERIFIED",  "RBL_COMPILE_ERROR"};
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "unknown status";
}
