/* Checking a format, an arithmetic and the numbers of a call, and starting its kernels. */
#ifndef RBL_FORMATS_CHECKS_H
#define RBL_FORMATS_CHECKS_H

#include "arith/formats/problems.h"
#include "runtime/arguments.h"

/* Whether the format is binary64 or fits in binary32. If not, the call fails. */
bool rbl_check_format(rbl_call *call, const char *name, rbl_float_format format);

/* Fails a placed call unless every input array holds only numbers of the format, and alpha and beta are such numbers
   too. Either scalar may be null. The message names the first entry that is not. On a GPU this waits for the stream,
   unless the format holds every number of the call's type. */
void rbl_check_numbers(rbl_call *call, rbl_float_format format, const rbl_scalar *alpha, const rbl_scalar *beta);

/* The same for only those arrays that were bound with this access, RBL_READ or RBL_UPDATE. */
void rbl_check_numbers_of(rbl_call *call, rbl_float_format format, rbl_access access);

/* A call's arithmetic, once checked. */
typedef struct {
    rbl_format_context context;
    rbl_generator *generator; /* null unless the call rounds stochastically */
    uint64_t launches;
} rbl_format_call;

/* Checks an arithmetic, and sets the mode in which the kernels compute. The accumulator is ignored unless the call
   `accumulates`. */
rbl_format_call rbl_take_arithmetic(rbl_call *call, const rbl_arithmetic *arithmetic, bool accumulates);

/* The context of the next kernel, with random numbers of its own. */
rbl_format_context rbl_next_context(rbl_format_call *state);

/* Counts a successful stochastic call in its generator. Every body calls this last. */
void rbl_advance_generator(const rbl_call *call, const rbl_format_call *state);

#endif
