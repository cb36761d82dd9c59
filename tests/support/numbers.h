/* The modes and element types, and arrays of any type that are read and written one real number at a time. */
#ifndef TESTS_SUPPORT_NUMBERS_H
#define TESTS_SUPPORT_NUMBERS_H

#include <roundblas/types.h>

#include <fenv.h>
#include <math.h>
#include <stdbool.h>

enum { MODE_COUNT = 4, TYPE_COUNT = 4 };

/* Calls rbl_s, rbl_d, rbl_c or rbl_z, according to the type. Pointers to numbers must be passed as void pointers. */
#define BY_TYPE(type, s, d, c, z, ...)                                                                                 \
    ((type) == RBL_TYPE_S   ? rbl_##s(__VA_ARGS__)                                                                     \
     : (type) == RBL_TYPE_D ? rbl_##d(__VA_ARGS__)                                                                     \
     : (type) == RBL_TYPE_C ? rbl_##c(__VA_ARGS__)                                                                     \
                            : rbl_##z(__VA_ARGS__))

/* The same for a routine whose four names differ only in their first letter. */
#define IN_TYPE(type, name, ...) BY_TYPE(type, s##name, d##name, c##name, z##name, __VA_ARGS__)

/* The argument of fesetround for a mode. */
static inline int fenv_mode(rbl_round mode) {
    static const int modes[MODE_COUNT] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
    return modes[mode];
}

static inline const char *mode_name(rbl_round mode) {
    static const char *const names[MODE_COUNT] = {"nearest", "toward zero", "up", "down"};
    return names[mode & ~RBL_ONCE];
}

static inline bool is_binary32(rbl_type type) {
    return type == RBL_TYPE_S || type == RBL_TYPE_C;
}

static inline int parts_of(rbl_type type) {
    return type == RBL_TYPE_C || type == RBL_TYPE_Z ? 2 : 1;
}

static inline size_t real_size(rbl_type type) {
    return is_binary32(type) ? sizeof(float) : sizeof(double);
}

static inline double get_real(rbl_type type, const void *array, int64_t at) {
    return is_binary32(type) ? ((const float *)array)[at] : ((const double *)array)[at];
}

static inline void set_real(rbl_type type, void *array, int64_t at, double value) {
    if (is_binary32(type))
        ((float *)array)[at] = (float)value;
    else
        ((double *)array)[at] = value;
}

/* Equal bits, except that any NaN equals any NaN. */
static inline bool same_number(double a, double b) {
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

#endif
