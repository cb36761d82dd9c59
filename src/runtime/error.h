#ifndef RBL_RUNTIME_ERROR_H
#define RBL_RUNTIME_ERROR_H

#include "runtime/call.h"

/* Keeps a message for rbl_last_error(h), where h may be null, and returns the status. */
RBL_PRIVATE_API rbl_status rbl_private_fail(rbl_handle h, rbl_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

#endif
