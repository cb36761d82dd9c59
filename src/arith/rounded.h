/* The host's rounded_* operations, which round in the mode of the thread's control register. On the GPU each mode's
   arithmetic.cuh defines them instead. */
#ifndef RBL_ARITH_ROUNDED_H
#define RBL_ARITH_ROUNDED_H

#include "runtime/inline.h"

#include <math.h>

#define RBL_ROUNDED RBL_INLINE

#define rounded_add(a, b) ((a) + (b))
#define rounded_sub(a, b) ((a) - (b))
#define rounded_mul(a, b) ((a) * (b))
#define rounded_div(a, b) ((a) / (b))
#define rounded_fma(a, b, c) _Generic((c), float : fmaf, double : fma)(a, b, c)
#define rounded_sqrt(a) _Generic((a), float : sqrtf, double : sqrt)(a)
#define rounded_narrow(a) ((float)(a))

#endif
