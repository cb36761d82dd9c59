/* Stops a build whose flags let the compiler change the arithmetic. cmake/isolate.cmake removes those that it knows. */
#include <float.h>

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || (defined(__GCC_IEC_559) && __GCC_IEC_559 == 0)
#error "roundblas needs IEEE 754 arithmetic: compile it without -ffast-math or any of its parts"
#endif

_Static_assert(FLT_EVAL_METHOD == 0, "roundblas needs each operation rounded to its own type: do not use x87 code");
