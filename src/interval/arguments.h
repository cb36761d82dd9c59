/* Turns a routine's interval arguments into checked operands. Bind each, call rbl_place, and then rbl_check_entries. */
#ifndef RBL_INTERVAL_ARGUMENTS_H
#define RBL_INTERVAL_ARGUMENTS_H

#include "interval/operand.h"

#include <roundblas/interval.h>

/* An interval argument, as the caller passed it. An array with no name is absent. */
typedef struct {
    const char *name, *lo_name, *hi_name, *step_name;
    const void *lo, *hi;
    int64_t step; /* the increment or leading dimension */
    rbl_access access;
    rbl_requirement requirement;
    bool is_real, is_complex; /* whatever the type of the call */

    /* Set by binding. */
    bool is_vector;
    int64_t length; /* of a vector */
    rbl_array *arrays[2];
} rbl_interval_argument;

/* RBL_ARGUMENT(A, ...) describes the enclosing function's parameters Alo and Ahi, with their names for messages. */
#define RBL_ARGUMENT(x, step, access)                                                                                  \
    ((rbl_interval_argument){#x, #x "lo", #x "hi", #step, x##lo, x##hi, step, access, .arrays = {0}})

/* The same for an argument that is a single array. */
#define RBL_POINT_ARGUMENT(x, step, access)                                                                            \
    ((rbl_interval_argument){#x, #x, NULL, #step, x, NULL, step, access, .arrays = {0}})

RBL_PRIVATE_API void rbl_bind_interval_vector(rbl_call *call, rbl_interval_argument *x, int64_t n);
RBL_PRIVATE_API void rbl_bind_interval_matrix(rbl_call *call, rbl_interval_argument *x, int64_t rows, int64_t cols);
void rbl_check_method(rbl_call *call, rbl_method method);
RBL_PRIVATE_API void rbl_check_norm(rbl_call *call, rbl_norm norm);

/* The operand of a bound argument. Call this only after rbl_place. */
RBL_PRIVATE_API rbl_interval_operand rbl_interval_operand_of(const rbl_interval_argument *x, rbl_op op);

/* Fails the call at the first entry that does not meet its argument's requirement. Null arguments are skipped.
   An unbounded entry where a bounded one is required gives RBL_NOT_VERIFIED, unless some entry is invalid. */
RBL_PRIVATE_API void rbl_check_entries(rbl_call *call, const rbl_interval_argument *first,
                                       const rbl_interval_argument *second, const rbl_interval_argument *third);

/* Binds, places and checks the vectors of an entrywise routine, which reads x and y and writes z. Returns whether to go
   on, and then has set the three views. */
bool rbl_prepare_entrywise(rbl_call *call, int64_t n, rbl_interval_argument *x, rbl_interval_argument *y,
                           rbl_interval_argument *z, rbl_interval_view *views[3]);

/* Reads the real and imaginary parts of a scalar, from the host or the GPU, in a placed call. Fails the call unless
   both are finite. */
void rbl_read_scalar(rbl_call *call, const char *name, const rbl_scalar *scalar, double *value);

#endif
