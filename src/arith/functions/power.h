/* Real and integer powers of real intervals (papers/functions.md, F8). */
#ifndef RBL_ARITH_FUNCTIONS_POWER_H
#define RBL_ARITH_FUNCTIONS_POWER_H

#include "arith/functions/exponential.h"
#include "arith/functions/logarithm.h"

/* Exact powers need no larger limits than these: 3^34 is no double, so an odd number above 1 has at most 33 powers and
   5 repeated square roots among the doubles. */
enum { MOST_BY_SQUARING = 64, MOST_EXACT_ROOTS = 5 };

/* x^n for x > 0 and 0 < |n| <= MOST_BY_SQUARING. It is exact if the result is a double. */
RBL_ROUNDED interval small_power(double x, int n) {
    const scaled_staggered base = split(x);
    const int size = n < 0 ? -n : n;
    staggered digits = base.digits;
    for (int bit = rbl_bit_length((uint64_t)size) - 2; bit >= 0; bit--) {
        digits = square(digits);
        if (size >> bit & 1)
            digits = times(base.digits.head, digits);
    }
    return scaled_ends_of(with_exponent(n < 0 ? quotient(exactly(1), digits) : digits, base.exponent * n));
}

/* x^y for x >= 0, with the limits at zero and infinity, and 0^0 = 1. y has a tail only if it is a huge integer. */
RBL_OUTLINED interval power_at(double x, staggered y) {
    if (x == 1 || y.head == 0)
        return point_interval(1);
    const bool exceeds_one = (x > 1) == (y.head > 0);
    if (x == 0 || x == UNBOUNDED || fabs(y.head) > 0x1p64) /* then |y log x| > 2000 */
        return exceeds_one ? make_interval(DBL_MAX, UNBOUNDED)
                           : make_interval(0, x == 0 || x == UNBOUNDED ? 0 : 0x1p-1074);

    /* Look for an exact result: a power of two with a whole exponent, or an integer power of an exact root. */
    const scaled_staggered base = split(x);
    const staggered bits = product_of_points((double)base.exponent, y.head);
    if (base.digits.head == 1 && reach(bits) == 0 && fabs(bits.head) < 0x1p12 && is_integer(bits.head))
        return interval_scaled(point_interval(1), (int)bits.head);
    double root = x, n = y.head;
    for (int roots = 0; roots < MOST_EXACT_ROOTS && is_integer(rounded_mul(n, 32.0)) && !is_integer(n); roots++) {
        const double next = rounded_sqrt(root);
        if (rounded_fma(next, next, -root) != 0)
            break;
        root = next;
        n = rounded_add(n, n);
    }
    if (is_integer(n) && fabs(n) <= MOST_BY_SQUARING)
        return small_power(root, (int)n);

    const interval z = scaled_ends_of(exp_of(normalized(product(y, log_of(exactly(x))))));
    return exceeds_one ? make_interval(larger(z.lo, 1), z.hi) : make_interval(z.lo, smaller(z.hi, 1));
}

/* x^y for x >= 0 and a point y, which is monotonic in x. */
RBL_ROUNDED interval monotonic_power(interval x, staggered y) {
    const interval first = power_at(x.lo, y);
    return x.lo == x.hi ? first : interval_hull(first, power_at(x.hi, y));
}

/* x^n for any x, where n is an integer. A negative power is the same as that of 1 / x. */
RBL_OUTLINED interval interval_integer_power(interval x, staggered n, bool is_odd) {
    if (n.head < 0 && x.lo == 0 && x.hi == 0)
        return make_interval(is_odd ? -UNBOUNDED : 0, UNBOUNDED);
    if (!is_odd || x.lo >= 0)
        return monotonic_power(interval_abs(x), n);
    if (x.hi <= 0)
        return interval_negative(monotonic_power(interval_abs(x), n));
    if (n.head < 0)
        return make_interval(-UNBOUNDED, UNBOUNDED);
    return make_interval(minus(power_at(minus(x.lo), n).hi), power_at(x.hi, n).hi);
}

RBL_ROUNDED interval interval_pown(interval x, int64_t n) {
    if (n == 2) { /* the commonest power needs one rounding for each end */
        const interval size = interval_abs(x);
        return interval_multiply(size, size);
    }
    const uint64_t size = n < 0 ? 0 - (uint64_t)n : (uint64_t)n;
    const staggered whole =
        ordered_sum(exactly(rounded_mul(small_integer(size >> 32), 0x1p32)), exactly(small_integer(size & 0xFFFFFFFF)));
    return interval_integer_power(x, negative_if(n < 0, whole), size & 1);
}

/* Either x >= 0, or y is one integer. The power is monotonic in each of x and y, so the corners decide. */
RBL_ROUNDED interval interval_pow(interval x, interval y) {
    if (y.lo == y.hi && is_integer(y.lo))
        return interval_integer_power(x, exactly(y.lo), !is_integer(rounded_mul(y.lo, 0.5)));
    const interval first = monotonic_power(interval_abs(x), exactly(y.lo));
    return y.lo == y.hi ? first : interval_hull(first, monotonic_power(interval_abs(x), exactly(y.hi)));
}

#endif
