/* Error messages of functions that have no rbl_call. The others use rbl_fail. */
#ifndef RBL_RUNTIME_ERROR_H
#define RBL_RUNTIME_ERROR_H

#include "runtime/call.h"

/* Keeps a message for rbl_last_error(h), where h may be null, and returns the status. */
RBL_PRIVATE_API rbl_status rbl_private_fail(rbl_handle h, rbl_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

/* Refuses a mode that is not a plain one, on behalf of a routine that takes no handle. */
rbl_status rbl_refuse_mode(const char *routine, rbl_round mode);

#endif
