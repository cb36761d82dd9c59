/* Sets up a hostile floating-point environment, which the library must neither obey nor change. The including file must
   define _GNU_SOURCE. */
#ifndef TESTS_SUPPORT_ENVIRONMENT_H
#define TESTS_SUPPORT_ENVIRONMENT_H

#include <fenv.h>
#include <stdint.h>

#ifdef __x86_64__

#include <xmmintrin.h>

static inline void flush_subnormals(void) {
    _mm_setcsr(_mm_getcsr() | 0x8040); /* in results and in inputs */
}

/* The mode, the traps, the treatment of subnormals, and the exception flags. */
static inline uint64_t environment_now(void) {
    return (uint64_t)_mm_getcsr() << 32 | (unsigned)fegetround();
}

#else

static inline uint64_t environment_now(void) {
    uint64_t control, status;
    __asm__ volatile("mrs %0, fpcr\n\tmrs %1, fpsr" : "=r"(control), "=r"(status));
    return status << 32 | control;
}

/* Also sets default NaNs, and the alternative handling of Armv8.7 where the processor has it. */
static inline void flush_subnormals(void) {
    enum { FIZ = 1 << 0, AH = 1 << 1, FZ = 1 << 24, DN = 1 << 25 };
    __asm__ volatile("msr fpcr, %0" : : "r"((environment_now() & UINT32_MAX) | FIZ | AH | FZ | DN));
}

#endif

/* Picks a rounding mode by `choice`, flushes subnormal numbers to zero, and enables traps where the processor has
   them. */
static inline void make_environment_hostile(int64_t choice) {
    fesetround((int[]){FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}[choice % 4]);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO);
    flush_subnormals();
}

/* On aarch64, glibc's default environment keeps the control bits that glibc does not know, so they are cleared here. */
static inline void restore_environment(void) {
#ifdef __aarch64__
    __asm__ volatile("msr fpcr, xzr");
#endif
    fesetenv(FE_DFL_ENV);
}

#endif
