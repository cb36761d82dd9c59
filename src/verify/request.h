/* What every public routine does around its proof: check the arguments, bring them to the back end, and report. */
#ifndef RBL_VERIFY_REQUEST_H
#define RBL_VERIFY_REQUEST_H

#include "verify/algebra.h"

#include <roundblas/verify.h>

typedef struct {
    const char *name; /* null if the routine has no such operand */
    interval given;
    interval placed; /* where the back end can reach it */
    storage stored;
} operand;

typedef struct {
    proof proof;
    rbl_verify_report *report;
    double start;
    operand a, b, x; /* two inputs and the output */
} request;

void request_begin(request *r, const rbl_call *call, rbl_verify_report *report);
void check_size(request *r, const char *name, int64_t size);

/* `ld_name` is null for a real vector. */
void bind_operand(request *r, operand *o, const char *name, const void *lo, const void *hi, int64_t rows, int64_t cols,
                  const char *ld_name, int64_t ld);

/* Whether the arguments put the call on the GPU. */
bool belongs_on_gpu(request *r);

/* Fills in each operand's `placed`, and checks the entries of the inputs. Returns whether to go on. */
bool request_place(request *r, bool on_gpu);

rbl_status request_end(request *r);

#endif
