/* Helpers for the routines that OpenBLAS, BLIS and MKL add to the BLAS. Each extension that rounds calls a routine of
   the library, takes the mode as that routine does, and is counted under that routine's name. The files of this folder
   are compiled once for each calling convention. */
#ifndef RBL_COMPAT_EXTENSIONS_H
#define RBL_COMPAT_EXTENSIONS_H

#include "compat/convention.h"

#include <stdlib.h>

/* CBLAS takes a real scalar by value and a complex one by address. Each macro gets the letter, the rbl_type, the C type
   of such an argument, and the operator that gives its address. */
#define REAL_TYPES(define) define(s, RBL_TYPE_S, float, &) define(d, RBL_TYPE_D, double, &)
#define COMPLEX_TYPES(define) define(c, RBL_TYPE_C, void *, ) define(z, RBL_TYPE_Z, void *, )
#define ALL_TYPES(define) REAL_TYPES(define) COMPLEX_TYPES(define)

/* Entry i of a vector of n, which runs backward if its increment is negative. */
static inline char *vector_entry(rbl_type type, void *x, int64_t n, int64_t increment, int64_t i) {
    return (char *)x + (increment < 0 ? i - (n - 1) : i) * increment * dropin_entry_size(type);
}

static inline char *new_entries(rbl_type type, int64_t count) {
    char *entries = calloc(count, dropin_entry_size(type));
    if (!entries)
        rbl_private_stop("no memory to copy %lld entries", (long long)count);
    return entries;
}

/* Returns a copy of the vector with increment 1, for the caller to free. */
static inline char *packed_copy(rbl_type type, void *x, int64_t n, int64_t increment) {
    char *copy = new_entries(type, n);
    for (int64_t i = 0; i < n; i++)
        memcpy(copy + i * dropin_entry_size(type), vector_entry(type, x, n, increment, i), dropin_entry_size(type));
    return copy;
}

/* This flips sign bits, so it neither rounds nor depends on flush-to-zero. It relies on x86-64 and aarch64 being
   little-endian. */
static inline void conjugate_entries(rbl_type type, char *x, int64_t count) {
    for (int64_t i = 1; i <= count && type >= RBL_TYPE_C; i++)
        x[i * dropin_entry_size(type) - 1] ^= (char)0x80;
}

/* Runs a routine whose sizes have been checked, so that only a null array can be invalid. */
static inline void run_checked(dropin_number number, dropin_arguments arguments) {
    if (rbl_private_run(number, &arguments))
        rbl_private_stop("%s", rbl_last_error(rbl_private_thread_handle(RBL_CPU)));
}

/* The position of the first argument that is invalid, or 0. Each row holds a position and whether it is invalid. */
#define FIRST_INVALID(...) first_invalid((const int[][2]){__VA_ARGS__, {0, true}})
static inline int first_invalid(const int (*checks)[2]) {
    while (!(*checks)[1])
        checks++;
    return (*checks)[0];
}

static inline bool is_short(int64_t leading_dimension, int64_t rows) {
    return leading_dimension < (rows > 1 ? rows : 1);
}

#define REPORT(interface, routine, call)                                                                               \
    const int position = (call);                                                                                       \
    if (position)                                                                                                      \
    interface(report_invalid)(#routine, position)

#endif
