/* Reports the progress of a long proof, and checks its need of memory. */
#include "verify/long_work.h"

#include "runtime/machine_memory.h"

#include <fenv.h>
#include <math.h>

void report_progress(rbl_call *call, const char *step, double fraction) {
    if (!call_is_ok(call) || !call->handle->progress)
        return;
    fenv_t environment;
    fegetenv(&environment);
    fesetenv(FE_DFL_ENV);
    call->handle->progress(call->handle->progress_context, step, fraction);
    fesetenv(&environment);
}

double memory_allowed(const rbl_call *call) {
    const rbl_mark arena = call->arena.now;
    return fmin((double)arena.budget, (double)rbl_machine_memory()) - (double)arena.used;
}

bool require_memory(rbl_call *call, const char *purpose, double bytes) {
    const double allowed = call_is_ok(call) ? memory_allowed(call) : INFINITY;
    if (!(bytes <= allowed))
        rbl_fail(call, RBL_OUT_OF_MEMORY, "out of memory: %s would need %.3g GB, and %s leaves %.3g GB", purpose,
                 bytes / 1e9, call->handle->workspace_limit ? "the workspace limit" : "this machine", allowed / 1e9);
    return call_is_ok(call);
}
