/* GCC 12 turns the negative of an fma into one instruction, which rounds after negating and so gives the opposite
   bound. `minus` must prevent that wherever a formula uses it. */
#define RBL_TYPE z
#define RBL_VARIANT generic
#define RBL_BINARY64 1
#define RBL_COMPLEX 1
#include "arith/element.h"

#include "arith/interval/real.h"

#include <criterion/criterion.h>
#include <fenv.h>

#ifdef __x86_64__
#define WITH_FMA __attribute__((target("fma"), noinline))
#define HAS_FMA __builtin_cpu_supports("fma")
#else
#define WITH_FMA __attribute__((noinline))
#define HAS_FMA true
#endif

static volatile double a = 0x1.0000000000001p0, c = 1, lower;

WITH_FMA static void bound_from_below(void) {
    lower = minus(rounded_fma(minus(a), a, minus(c)));
}

Test(barrier, keeps_a_negation_out_of_an_fma) {
    if (!HAS_FMA)
        cr_skip_test("this CPU has no fma instruction");
    fesetround(FE_UPWARD);
    bound_from_below();
    fesetround(FE_TONEAREST);
    cr_expect(lower == 0x1.0000000000001p1, "%a is not a a + c = 2 + 2^-51 + 2^-104 rounded down", lower);
}
