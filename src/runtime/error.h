#ifndef RBL_RUNTIME_ERROR_H
#define RBL_RUNTIME_ERROR_H

#include "runtime/call.h"

/* Keeps a message for rbl_last_error(h), where h may be null, and returns the status.
   Exported for roundblas's other libraries alone. */
RBL_API rbl_status rbl_private_fail(rbl_handle h, rbl_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

/* rbl_fail, for the same libraries. */
RBL_API void rbl_private_fail_call(rbl_call *call, rbl_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

#endif
