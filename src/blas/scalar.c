#include "blas/scalar.h"

#include "arith/exact/finish.h"
#include "runtime/backend.h"
#include "runtime/error.h"

#include <roundblas/handle.h>
#include <stdatomic.h>

/* Finds the CPU's kernels. The first call makes a temporary handle, which chooses them and tests that the machine obeys
   rounding modes. */
static rbl_status find_tested_cpu(const rbl_backend_table **cpu) {
    static const rbl_backend_table *_Atomic tested;
    *cpu = atomic_load(&tested);
    if (*cpu)
        return RBL_OK;
    rbl_handle h;
    const rbl_status status = rbl_create(&h, RBL_CPU);
    if (status == RBL_OK)
        atomic_store(&tested, *cpu = h->cpu);
    rbl_destroy(h);
    return status;
}

static rbl_status evaluate(const rbl_scalar_operation *operation, void *result) {
    const char *function = operation->function;
    const rbl_round mode = operation->mode;
    if (!rbl_is_plain_mode(mode))
        return rbl_refuse_mode(function, mode);
    rbl_map_problem problem;
    for (int i = 0; i < operation->input_count; i++) {
        if (!operation->inputs[i])
            return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: %c is null", function, 'x' + i);
        problem.in[i] = (rbl_strided){(char *)operation->inputs[i], 0};
    }
    const rbl_backend_table *cpu;
    const rbl_status status = find_tested_cpu(&cpu);
    if (status != RBL_OK)
        return status;
    problem.op = operation->op;
    problem.n = 1;
    problem.in_order = true; /* the kernel then runs on this thread, and needs no rbl_call */
    problem.out[0] = (rbl_strided){result, 0};
    const rbl_environment callers = rbl_enter_mode(mode);
    cpu->blas[mode][operation->type]->map(NULL, &problem);
    rbl_leave_mode(callers);
    return RBL_OK;
}

rbl_status rbl_evaluate(const rbl_scalar_operation *operation, void *result) {
    if (!result)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: result is null", operation->function);
    const rbl_status status = evaluate(operation, result);
    for (int part = 0; status != RBL_OK && part <= rbl_is_complex(operation->result_type); part++)
        rbl_store_real(result, rbl_real_size(operation->result_type) == 4, part, NAN);
    return status;
}
