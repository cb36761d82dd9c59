/* Two services for long proofs: reporting progress to the caller, and refusing a step that would need more memory than
   there is. */
#ifndef RBL_VERIFY_LONG_WORK_H
#define RBL_VERIFY_LONG_WORK_H

#include "enclose/matrix.h"

/* Calls the handle's progress function, if it has one. The floating-point environment is restored afterwards, so that
   function cannot change the rounding of the proof. */
void report_progress(rbl_call *call, const char *step, double fraction);

/* The bytes that the call may still allocate, within both the workspace limit and the machine's memory. */
double memory_allowed(const rbl_call *call);

/* Fails the call if it may not allocate so many bytes, with a message that names the purpose and the size. Returns
   whether the call can go on. */
bool require_memory(rbl_call *call, const char *purpose, double bytes);

#endif
