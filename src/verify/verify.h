/* The untyped bodies that codegen/routines_verify.c names. */
#ifndef RBL_VERIFY_VERIFY_H
#define RBL_VERIFY_VERIFY_H

#include "runtime/call.h"

#include <roundblas/verify.h>

/* The body runs even without a handle, since it must fill in the report. It leaves its outcome in call->status. */
static inline bool rbl_verify_begin(rbl_call *call, rbl_handle h, const char *routine, rbl_type type, rbl_round mode,
                                    bool once) {
    *call = (rbl_call){.handle = h, .routine = routine, .type = type, .mode = mode, .once = once};
    return true;
}

static inline rbl_status rbl_verify_end(const rbl_call *call) {
    return call->status;
}

/* Null for a null solver. */
rbl_handle rbl_handle_of_solver(rbl_solver solver);

void rbl_verify_gesv(rbl_call *call, int64_t n, int64_t nrhs, const void *Alo, const void *Ahi, int64_t lda,
                     const void *Blo, const void *Bhi, int64_t ldb, void *Xlo, void *Xhi, int64_t ldx,
                     rbl_verify_report *report);
void rbl_verify_inverse(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda, void *Xlo, void *Xhi,
                        int64_t ldx, rbl_verify_report *report);
void rbl_verify_create_solver(rbl_call *call, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                              rbl_solver *solver, rbl_verify_report *report);
void rbl_verify_use_solver(rbl_call *call, rbl_solver solver, int64_t nrhs, const void *Blo, const void *Bhi,
                           int64_t ldb, void *Xlo, void *Xhi, int64_t ldx, rbl_verify_report *report);
void rbl_verify_posdef(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                       rbl_verify_report *report);
void rbl_verify_heev(rbl_call *call, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                     double *Wlo, double *Whi, rbl_verify_report *report);

#endif
