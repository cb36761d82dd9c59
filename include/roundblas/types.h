/* The types and constants that every roundblas header shares. */
#ifndef ROUNDBLAS_TYPES_H
#define ROUNDBLAS_TYPES_H

#include <stddef.h>
#include <stdint.h>

#define RBL_VERSION_MAJOR 0
#define RBL_VERSION_MINOR 2
#define RBL_VERSION_PATCH 0

#ifdef __cplusplus
#define RBL_API extern "C" __attribute__((visibility("default")))
#else
#define RBL_API __attribute__((visibility("default")))
#endif

/* A handle holds the settings, the workspace and the latest error message. Only one thread may use a handle at a time,
   but different handles are independent. */
typedef struct rbl_handle_state *rbl_handle;

typedef enum {
    RBL_OK = 0,
    RBL_INVALID_ARGUMENT = 1, /* rbl_last_error names the argument */
    RBL_OUT_OF_MEMORY = 2,    /* an allocation failed, or would pass the workspace limit */
    RBL_NOT_SUPPORTED = 3,    /* the routine lacks this option, or the machine ignores rounding modes */
    RBL_NO_DEVICE = 4,        /* no usable GPU; rbl_last_error says why */
    RBL_DEVICE_ERROR = 5,     /* CUDA reported a failure, or a card failed its test */
    RBL_NOT_VERIFIED = 6,     /* an enclosure could not be proved */
    RBL_COMPILE_ERROR = 7     /* CUDA source or PTX was refused */
} rbl_status;

typedef enum {
    RBL_AUTO = 0, /* each call runs where its data is */
    RBL_CPU = 1,  /* never touches CUDA */
    RBL_CUDA = 2  /* host arrays are copied to the GPU and back */
} rbl_backend;

/* A rounding mode. RBL_ONCE is the only flag that may be or-ed onto one. Anything else silently names another mode:
   RBL_UP | RBL_TIGHT, for example, equals RBL_DOWN. (RBL_TIGHT is a method of the interval routines.)
   This is an integer type, since C++ would reject an or-ed enum. The values 4 to 6 are the modes of formats.h. */
typedef int32_t rbl_round;
enum {
    RBL_NEAREST = 0,     /* ties to even, as in an ordinary BLAS */
    RBL_TOWARD_ZERO = 1, /* the result is not a bound */
    RBL_UP = 2,          /* toward +inf: the result is an upper bound, unless the routine says otherwise */
    RBL_DOWN = 3,        /* toward -inf: likewise a lower bound */
    RBL_HANDLE_MODE = 7, /* use the mode that rbl_set_rounding chose */
    RBL_ONCE = 8         /* as in RBL_UP | RBL_ONCE: compute the exact result, and round it a single time */
};

/* The element types, by their BLAS letters: float, double, and the complex type of each. A complex number is a pair
   (re, im) and is passed by a void pointer, so double[2], double complex, std::complex<double> and cuDoubleComplex all
   fit. */
typedef enum { RBL_TYPE_S = 0, RBL_TYPE_D = 1, RBL_TYPE_C = 2, RBL_TYPE_Z = 3 } rbl_type;

/* The options of the BLAS, with the same values as in cuBLAS. op(A) is A for RBL_OP_N, its transpose for RBL_OP_T, and
   its conjugate transpose for RBL_OP_C. An rbl_fill says which triangle of a matrix is stored. */
typedef enum { RBL_OP_N = 0, RBL_OP_T = 1, RBL_OP_C = 2 } rbl_op;
typedef enum { RBL_FILL_LOWER = 0, RBL_FILL_UPPER = 1 } rbl_fill;
typedef enum { RBL_SIDE_LEFT = 0, RBL_SIDE_RIGHT = 1 } rbl_side;
typedef enum { RBL_DIAG_NON_UNIT = 0, RBL_DIAG_UNIT = 1 } rbl_diag;
typedef enum { RBL_POINTER_MODE_HOST = 0, RBL_POINTER_MODE_DEVICE = 1 } rbl_pointer_mode;

#endif
