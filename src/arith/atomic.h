/* Atomic minimum, maximum, bitwise or and sum, for the threads of either back end. */
#ifndef RBL_ARITH_ATOMIC_H
#define RBL_ARITH_ATOMIC_H

#include "runtime/inline.h"

/* Raises *place to `value` if `upward`, and otherwise lowers it. A plain read comes first, since most threads then find
   that they need no atomic operation. */
RBL_INLINE void rbl_move_atomically(unsigned long long *place, unsigned long long value, bool upward) {
#ifdef __CUDA_ARCH__
    const unsigned long long seen = *(volatile unsigned long long *)place;
    if (upward ? seen < value : seen > value)
        upward ? atomicMax(place, value) : atomicMin(place, value);
#else
    unsigned long long seen = __atomic_load_n(place, __ATOMIC_RELAXED);
    while ((upward ? seen < value : seen > value) &&
           !__atomic_compare_exchange_n(place, &seen, value, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
    }
#endif
}

RBL_INLINE void rbl_atomic_min(unsigned long long *place, unsigned long long value) {
    rbl_move_atomically(place, value, false);
}

RBL_INLINE void rbl_atomic_max(unsigned long long *place, unsigned long long value) {
    rbl_move_atomically(place, value, true);
}

RBL_INLINE void rbl_atomic_or(unsigned long long *place, unsigned long long bits) {
#ifdef __CUDA_ARCH__
    if (bits & ~*(volatile unsigned long long *)place)
        atomicOr(place, bits);
#else
    if (bits & ~__atomic_load_n(place, __ATOMIC_RELAXED))
        __atomic_fetch_or(place, bits, __ATOMIC_RELAXED);
#endif
}

RBL_INLINE void rbl_atomic_add(unsigned long long *place, unsigned long long value) {
#ifdef __CUDA_ARCH__
    atomicAdd(place, value);
#else
    __atomic_fetch_add(place, value, __ATOMIC_RELAXED);
#endif
}

#endif
