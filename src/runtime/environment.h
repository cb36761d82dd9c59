/* The thread's floating-point control register. It changes in a translation unit of its own, so that no compiler moves
   arithmetic across the change. */
#ifndef RBL_RUNTIME_ENVIRONMENT_H
#define RBL_RUNTIME_ENVIRONMENT_H

#include "runtime/inline.h"

#include <roundblas/types.h>

typedef struct {
    uint64_t control, status;
} rbl_environment;

/* Gives this thread the mode, with subnormals kept and no traps. Returns what it had. */
RBL_PRIVATE_API rbl_environment rbl_enter_mode(rbl_round mode);
RBL_EXTERN void rbl_leave_mode(rbl_environment saved);

#endif
