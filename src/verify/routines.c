/* The untyped bodies of the public routines. */
#include "runtime/error.h"
#include "verify/hermitian.h"
#include "verify/request.h"
#include "verify/system.h"
#include "verify/verify.h"

#include <stdlib.h>

struct rbl_solver_state {
    rbl_handle h;
    int64_t n;
    int parts, stages;
    bool on_gpu;
    linear_system system;
    holdings held;
};

static void bind_square(request *r, int64_t n, const void *Alo, const void *Ahi, int64_t lda) {
    check_size(r, "n", n);
    bind_operand(r, &r->a, "A", Alo, Ahi, n, n, "lda", lda);
}

static void bind_hermitian(request *r, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda) {
    if (uplo != RBL_FILL_LOWER && uplo != RBL_FILL_UPPER)
        fail(&r->proof, RBL_INVALID_ARGUMENT, "uplo = %d is not RBL_FILL_LOWER or RBL_FILL_UPPER", (int)uplo);
    r->a.stored = uplo == RBL_FILL_LOWER ? STORED_LOWER : STORED_UPPER;
    bind_square(r, n, Alo, Ahi, lda);
}

static void bind_sides(request *r, int64_t n, int64_t nrhs, const void *Blo, const void *Bhi, int64_t ldb, void *Xlo,
                       void *Xhi, int64_t ldx) {
    check_size(r, "nrhs", nrhs);
    bind_operand(r, &r->b, "B", Blo, Bhi, n, nrhs, "ldb", ldb);
    bind_operand(r, &r->x, "X", Xlo, Xhi, n, nrhs, "ldx", ldx);
}

/* Without a B, this inverts. */
static rbl_status prepare_and_solve(request *r) {
    linear_system system;
    if (request_place(r, belongs_on_gpu(r))) {
        prepare_system(&r->proof, r->a.placed, &system);
        solve_system(&r->proof, &system, r->b.placed, r->x.placed);
    }
    return request_end(r);
}

void rbl_verify_gesv(rbl_call *call, int64_t n, int64_t nrhs, const void *Alo, const void *Ahi, int64_t lda,
                     const void *Blo, const void *Bhi, int64_t ldb, void *Xlo, void *Xhi, int64_t ldx,
                     rbl_verify_report *report) {
    request r;
    request_begin(&r, call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    bind_sides(&r, n, nrhs, Blo, Bhi, ldb, Xlo, Xhi, ldx);
    call->status = prepare_and_solve(&r);
}

void rbl_verify_inverse(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Xlo, void *Xhi,
                        int64_t ldx, rbl_verify_report *report) {
    request r;
    request_begin(&r, call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    bind_operand(&r, &r.x, "X", Xlo, Xhi, n, n, "ldx", ldx);
    call->status = prepare_and_solve(&r);
}

void rbl_verify_create_solver(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                              rbl_solver *solver, rbl_verify_report *report) {
    request r;
    proof *p = &r.proof;
    request_begin(&r, call, report);
    bind_square(&r, n, Alo, Ahi, lda);
    rbl_solver made = solver ? calloc(1, sizeof *made) : NULL;
    if (!made) {
        fail(p, solver ? RBL_OUT_OF_MEMORY : RBL_INVALID_ARGUMENT,
             solver ? "cannot allocate a solver" : "solver is null");
    } else if (request_place(&r, belongs_on_gpu(&r))) {
        *made = (struct rbl_solver_state){.h = p->h, .n = n, .parts = p->parts, .on_gpu = p->call.on_gpu};
        prepare_system(p, r.a.placed, &made->system);
        made->stages = p->stages;
        hand_over_system(p, &made->system, &made->held);
    }
    call->status = request_end(&r);
    if (call->status != RBL_OK)
        rbl_solver_destroy(made);
    if (solver)
        *solver = call->status == RBL_OK ? made : NULL;
}

rbl_handle rbl_handle_of_solver(rbl_solver solver) {
    return solver ? solver->h : NULL;
}

void rbl_verify_use_solver(rbl_call *call, rbl_solver solver, int64_t nrhs, const void *Blo, const void *Bhi,
                           int64_t ldb, void *Xlo, void *Xhi, int64_t ldx, rbl_verify_report *report) {
    request r;
    request_begin(&r, call, report);
    if (!solver) {
        rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: the solver is null", call->routine);
        call->status = request_end(&r);
        return;
    }
    if (solver->parts != r.proof.parts)
        fail(&r.proof, RBL_INVALID_ARGUMENT, "the solver is for a %s matrix", solver->parts == 1 ? "real" : "complex");
    r.proof.stages = solver->stages;
    bind_sides(&r, solver->n, nrhs, Blo, Bhi, ldb, Xlo, Xhi, ldx);
    belongs_on_gpu(&r); /* only to refuse another GPU's arrays */
    if (request_place(&r, solver->on_gpu))
        solve_system(&r.proof, &solver->system, r.b.placed, r.x.placed);
    call->status = request_end(&r);
}

rbl_status rbl_solver_destroy(rbl_solver solver) {
    rbl_status status = RBL_OK;
    if (solver && solver->h) {
        proof p;
        proof_begin(&p, solver->h, __func__, solver->parts);
        proof_place(&p, solver->on_gpu);
        release_holdings(&p, &solver->held);
        status = proof_end(&p);
    }
    free(solver);
    return status;
}

void rbl_verify_posdef(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                       rbl_verify_report *report) {
    request r;
    request_begin(&r, call, report);
    bind_hermitian(&r, uplo, n, Alo, Ahi, lda);
    if (request_place(&r, belongs_on_gpu(&r)) && n > 0)
        prove_positive_definite(&r.proof, r.a.placed, r.a.stored);
    call->status = request_end(&r);
}

void rbl_verify_heev(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                     double *Wlo, double *Whi, rbl_verify_report *report) {
    request r;
    request_begin(&r, call, report);
    bind_hermitian(&r, uplo, n, Alo, Ahi, lda);
    bind_operand(&r, &r.x, "W", Wlo, Whi, n, 1, NULL, n);
    if (request_place(&r, belongs_on_gpu(&r)) && n > 0)
        enclose_eigenvalues(&r.proof, r.a.placed, r.a.stored, r.x.placed);
    call->status = request_end(&r);
}
