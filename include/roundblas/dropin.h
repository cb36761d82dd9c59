/* Sets the rounding mode of the BLAS and cuBLAS drop-ins, whose calls have no argument for it. Link with
   libroundblas_dropin. */
#ifndef ROUNDBLAS_DROPIN_H
#define ROUNDBLAS_DROPIN_H

#include <roundblas/types.h>

/* Pass this in place of a mode to follow the calling thread's own mode, as fesetround left it. */
enum { RBL_DROPIN_FENV = 16 };

/* Pass this in place of a mode to round stochastically, with new random numbers in each call. The results are not
   bounds. */
enum { RBL_DROPIN_STOCHASTIC = 32 };

/* The mode is one of the four modes or RBL_DROPIN_FENV, with or without RBL_ONCE, or else RBL_DROPIN_STOCHASTIC. It
   applies to all threads of the process. The environment variables ROUNDBLAS_ROUND and ROUNDBLAS_ONCE give its first
   value. */
RBL_API rbl_status rbl_dropin_set_rounding(rbl_round mode);
RBL_API rbl_round rbl_dropin_get_rounding(void);

#endif
