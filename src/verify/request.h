/* What every verified routine does around its proof: bind the arguments, place the call, and deliver the result with
   its report. A body reads

       request r = begin_request(call, report);
       bind_square(&r, ...);
       bind_output(&r, ...);
       if (place_request(&r))
           ... prove something of r.a, and enclose the answer in r.x ...
       end_request(&r); */
#ifndef RBL_VERIFY_REQUEST_H
#define RBL_VERIFY_REQUEST_H

#include "enclose/enclose.h"
#include "interval/arguments.h"

#include <fenv.h>
#include <roundblas/verify.h>

/* The generated entry points call these two around a routine's body. The body runs even without a handle, since it must
   fill in the report. It also ends the call itself, in end_request, since the report gives the final status. */
static inline bool rbl_verify_begin(rbl_call *call, rbl_handle h, const char *routine, rbl_type type, rbl_round mode,
                                    bool offers_once) {
    rbl_begin(call, h, routine, type, mode, offers_once);
    return true;
}

static inline rbl_status rbl_verify_end(const rbl_call *call) {
    return call->status;
}

/* Returns null if the solver is null. */
rbl_handle rbl_handle_of_solver(rbl_solver solver);

enum { MOST_OUTPUTS = 2 };

/* An output of integers, which is on the host wherever the call runs. */
typedef struct {
    int64_t *values; /* the proof writes these, once the call is placed; null for no output */
    int64_t *given;  /* the caller's array */
    int64_t count, if_unproved;
} integer_output;

typedef struct {
    rbl_call *call;
    rbl_verify_report *report;
    double start;
    fenv_t callers_environment;
    rbl_interval_argument a_argument, b_argument, output_arguments[MOST_OUTPUTS]; /* one with no name is absent */
    int output_count, integer_output_count;
    bool a_is_hermitian, b_is_hermitian;
    rbl_fill uplo;

    /* place_request sets these. a and b are the inputs, which it has checked to be bounded. The proof writes its
       results to x and y, which are the outputs in the order of their binding. An empty or omitted matrix is absent. A
       Hermitian input is a copy that the proof may overwrite. That copy has zeros outside its triangle, and in the
       imaginary parts of its diagonal. */
    interval_matrix a, b, x, y;
    integer_output integers[MOST_OUTPUTS];

    /* The proof sets these for the report. The report's digits are measured on x. */
    int stages;
    bool is_disproved;
    rbl_route route;
} request;

request begin_request(rbl_call *call, rbl_verify_report *report);

/* Each binds the input a. */
void bind_rectangular(request *r, int64_t m, int64_t n, const void *Alo, const void *Ahi, int64_t lda);
void bind_square(request *r, int64_t n, const void *Alo, const void *Ahi, int64_t lda);
void bind_hermitian(request *r, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi, int64_t lda);

/* Each binds the input b. A second Hermitian matrix is stored in the same triangle as the first, and is omitted if both
   its ends are null. */
void bind_right_hand_sides(request *r, int64_t rows, int64_t nrhs, const void *Blo, const void *Bhi, int64_t ldb);
void bind_second_hermitian(request *r, int64_t n, const void *Blo, const void *Bhi, int64_t ldb);

/* Each binds the next output: first x, and then y. Setting the argument's is_real or is_complex gives the output
   another type than the call's. An optional output is omitted if both its ends are null. */
void bind_output(request *r, int64_t rows, int64_t cols, void *Xlo, void *Xhi, int64_t ldx);
void bind_optional_output(request *r, rbl_interval_argument x, int64_t rows, int64_t cols);
void bind_output_vector(request *r, rbl_interval_argument x, int64_t n);

/* Binds the next of r->integers. If the proof fails, each entry is set to `if_unproved`. A null name makes the output
   optional. */
void bind_integer_output(request *r, const char *name, int64_t *given, int64_t count, int64_t if_unproved);

/* Places the call and checks the inputs. Returns whether the proof can start. */
bool place_request(request *r);

/* Delivers the outputs and the report, and ends the call. The outcome stays in call->status. */
void end_request(request *r);

#endif
