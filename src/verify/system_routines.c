/* The public routines on linear systems: a solve, an inverse, least squares, and the solver that keeps its proof for
   later solves. */
#include "verify/typed/verify.h"

#include "runtime/error.h"
#include "verify/least_squares.h"
#include "verify/system.h"

#include <stdlib.h>

/* If no right-hand sides were bound, this encloses the inverse. */
static void prove_and_solve(request *r) {
    if (place_request(r)) {
        const rbl_mark mark = rbl_mark_arena(r->call);
        const linear_system system = prove_nonsingular(r->call, r->a);
        r->stages = system.stages;
        enclose_solutions(r->call, r->x, &system, r->b);
        rbl_release_to(r->call, mark);
    }
    end_request(r);
}

void rbl_verify_gesv(rbl_call *call, int64_t n, int64_t nrhs, const void *Alo, const void *Ahi, int64_t lda,
                     const void *Blo, const void *Bhi, int64_t ldb, void *Xlo, void *Xhi, int64_t ldx,
                     rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    bind_right_hand_sides(&r, n, nrhs, Blo, Bhi, ldb);
    bind_output(&r, n, nrhs, Xlo, Xhi, ldx);
    prove_and_solve(&r);
}

void rbl_verify_inverse(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Xlo, void *Xhi,
                        int64_t ldx, rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    bind_output(&r, n, n, Xlo, Xhi, ldx);
    prove_and_solve(&r);
}

void rbl_verify_gels(rbl_call *call, int64_t m, int64_t n, int64_t nrhs, const void *Alo, const void *Ahi, int64_t lda,
                     const void *Blo, const void *Bhi, int64_t ldb, void *Xlo, void *Xhi, int64_t ldx,
                     rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_rectangular(&r, m, n, Alo, Ahi, lda);
    bind_right_hand_sides(&r, m, nrhs, Blo, Bhi, ldb);
    bind_output(&r, n, nrhs, Xlo, Xhi, ldx);
    if (m == n) {
        prove_and_solve(&r);
        return;
    }
    if (place_request(&r)) {
        const rbl_mark mark = rbl_mark_arena(call);
        if (is_present(r.a.lower))
            r.stages = enclose_least_squares(call, r.x, r.a, r.b);
        else /* with no equations, the minimum-norm solution is zero */
            copy_matrix(call, r.x.upper, filled(call, r.x.lower, 0));
        rbl_release_to(call, mark);
    }
    end_request(&r);
}

struct rbl_solver_state {
    rbl_handle handle;
    int64_t n;
    rbl_type type;
    bool on_gpu;
    linear_system system;
    rbl_arena memory; /* of the system's matrices */
};

rbl_handle rbl_handle_of_solver(rbl_solver solver) {
    return solver ? solver->handle : NULL;
}

void rbl_verify_create_solver(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                              rbl_solver *solver, rbl_verify_report *report) {
    request r = begin_request(call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    rbl_solver made = solver ? calloc(1, sizeof *made) : NULL;
    if (!made) {
        rbl_fail(call, solver ? RBL_OUT_OF_MEMORY : RBL_INVALID_ARGUMENT,
                 solver ? "cannot allocate a solver" : "solver is null");
    } else if (place_request(&r)) {
        const rbl_mark mark = rbl_mark_arena(call);
        *made = (struct rbl_solver_state){call->handle, n, call->type, call->on_gpu,
                                          .system = prove_nonsingular(call, r.a)};
        rbl_keep_since(call, mark, &made->memory);
        r.stages = made->system.stages;
    }
    end_request(&r);
    if (!call_is_ok(call))
        rbl_solver_destroy(made);
    if (solver)
        *solver = call_is_ok(call) ? made : NULL;
}

/* A solver that was made on the CPU has its matrices there. If its call was placed on the GPU because an array is
   there, this copies b to the host, solves on the CPU, and copies x back. */
static void solve_on_cpu(rbl_call *call, interval_matrix x, const linear_system *system, interval_matrix b) {
    rbl_setting setting = rbl_compute_on_cpu(call);
    const interval_matrix sides = {new_like(call, b.lower), is_present(b.upper) ? new_like(call, b.upper) : ABSENT};
    const interval_matrix solutions = new_interval_like(call, x.lower);
    rbl_restore_setting(call, setting);
    copy_matrix(call, sides.lower, b.lower);
    copy_matrix(call, sides.upper, b.upper);
    rbl_wait(call);

    setting = rbl_compute_on_cpu(call);
    enclose_solutions(call, solutions, system, sides);
    rbl_restore_setting(call, setting);
    send(call, x.lower, data_of(solutions.lower));
    send(call, x.upper, data_of(solutions.upper));
}

void rbl_verify_use_solver(rbl_call *call, rbl_solver solver, int64_t nrhs, const void *Blo, const void *Bhi,
                           int64_t ldb, void *Xlo, void *Xhi, int64_t ldx, rbl_verify_report *report) {
    request r = begin_request(call, report);
    if (!solver) {
        rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: the solver is null", call->routine);
        end_request(&r);
        return;
    }
    if (solver->type != call->type)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "the solver is for a %s matrix",
                 rbl_is_complex(solver->type) ? "complex" : "real");
    r.stages = solver->system.stages;
    bind_right_hand_sides(&r, solver->n, nrhs, Blo, Bhi, ldb);
    bind_output(&r, solver->n, nrhs, Xlo, Xhi, ldx);
    call->on_gpu = solver->on_gpu;
    if (place_request(&r) && is_present(r.x.lower)) {
        const rbl_mark mark = rbl_mark_arena(call);
        (call->on_gpu == solver->on_gpu ? enclose_solutions : solve_on_cpu)(call, r.x, &solver->system, r.b);
        rbl_wait(call);
        rbl_release_to(call, mark);
    }
    end_request(&r);
}

rbl_status rbl_solver_destroy(rbl_solver solver) {
    rbl_status status = RBL_OK;
    if (solver && solver->handle) {
        rbl_call call;
        rbl_begin(&call, solver->handle, __func__, solver->type, RBL_NEAREST, false);
        call.on_gpu = solver->on_gpu;
        if (rbl_place(&call)) {
            rbl_free_kept(&call, &solver->memory);
            rbl_wait(&call);
        }
        status = rbl_end(&call);
    }
    free(solver);
    return status;
}
