/* The manifest: every routine that the generator writes, with the shape and access of each parameter, and a way to call
   it. The Python package, the studies, the benchmark and the tests take their routines from here. The data in typed/ is
   generated from codegen/routines_*.c. */
#ifndef ROUNDBLAS_MANIFEST_H
#define ROUNDBLAS_MANIFEST_H

#include <roundblas/types.h>
#include <stdbool.h>

enum { MANIFEST_TYPES = 4, MANIFEST_MOST_PARAMETERS = 24 };

typedef enum {
    MANIFEST_OPTION, /* an enum, such as rbl_op */
    MANIFEST_SIZE,   /* this and the next three are int64_t */
    MANIFEST_LEADING_DIMENSION,
    MANIFEST_INCREMENT,
    MANIFEST_STRIDE, /* between the members of a batch */
    MANIFEST_POINTER
} manifest_role;

typedef enum { MANIFEST_BY_VALUE, MANIFEST_READ, MANIFEST_WRITE, MANIFEST_UPDATE } manifest_access;

/* What a pointer points to. */
typedef enum {
    MANIFEST_ELEMENT, /* the routine's own type */
    MANIFEST_REAL,    /* the real type of the same precision */
    MANIFEST_NARROW,  /* the routine's type in binary32 */
    MANIFEST_DOUBLE,
    MANIFEST_INDEX,      /* int64_t */
    MANIFEST_FLAG,       /* int */
    MANIFEST_REPORT,     /* rbl_verify_report */
    MANIFEST_SOLVER,     /* rbl_solver */
    MANIFEST_COMPLEX,    /* the complex type of the same precision */
    MANIFEST_ARITHMETIC, /* rbl_arithmetic */
    MANIFEST_MODEL,      /* rbl_tensor_core */
    MANIFEST_INDICES     /* int32_t or int64_t, as the option index_type says */
} manifest_target;

typedef struct {
    const char *name;
    manifest_role role;

    /* The rest describes a pointer. */
    manifest_access access;
    manifest_target target;
    int axes; /* 0 for a scalar, 1 for a vector or a packed triangle, and 2 for a matrix */
    /* The length of each axis as stored: a sum of sizes and numbers such as "kl+ku+1", a product such as "m*n*k",
       "packed" for n (n + 1) / 2, or "shorter" for min(m, n). The second shape applies if there is a `shape_option` and
       its value is not zero. */
    const char *shapes[2][2];
    const char *shape_option;
    const char *step; /* its leading dimension or increment, or null if its entries are contiguous */
    bool may_be_null;
    bool is_list; /* it is an array of pointers, one to each member of a batch */
} manifest_parameter;

typedef union {
    int option;
    int64_t integer;
    void *pointer;
} manifest_argument;

/* What follows the handle. */
typedef enum { MANIFEST_NO_MODE, MANIFEST_MODE, MANIFEST_SEED } manifest_rounding;

/* Calls the library through its own prototype. `rounding` is the mode or the seed, if the routine takes one. */
typedef rbl_status manifest_caller(void *handle, uint64_t rounding, const manifest_argument *arguments);

/* A routine in one type. */
typedef struct {
    const char *name; /* such as "dznrm2", or null if the routine lacks this type */
    bool offers_once;
    manifest_caller *call;
} manifest_entry;

typedef struct {
    const char *name;  /* without a type, such as "nrm2" */
    const char *group; /* the name of its public header, such as "level1" */
    const char *summary;
    manifest_rounding rounding;
    bool takes_solver; /* in place of the handle */
    int parameter_count;
    const manifest_parameter *parameters;   /* those after the handle, and the mode or the seed */
    manifest_entry entries[MANIFEST_TYPES]; /* by rbl_type */
} manifest_routine;

/* This list ends with a null pointer. */
extern const manifest_routine *const manifest_routines[];

/* Returns null if no routine has this name. */
const manifest_routine *manifest_find(const char *name);

/* Returns the place of a parameter, or -1 if the routine has none of this name. */
int manifest_position(const manifest_routine *routine, const char *name);

/* The length of an array's axis in a call with these options and sizes. It is 1 for an axis that the array lacks.
   The routine must not take a solver, which keeps its n to itself. */
int64_t manifest_length(const manifest_routine *routine, const manifest_parameter *array, int axis,
                        const manifest_argument *arguments);

static inline bool manifest_is_written(const manifest_parameter *parameter) {
    return parameter->access == MANIFEST_WRITE || parameter->access == MANIFEST_UPDATE;
}

static inline bool manifest_is_read(const manifest_parameter *parameter) {
    return parameter->access == MANIFEST_READ || parameter->access == MANIFEST_UPDATE;
}

static inline bool manifest_points_to_numbers(const manifest_parameter *parameter) {
    return parameter->role == MANIFEST_POINTER &&
           (parameter->target <= MANIFEST_DOUBLE || parameter->target == MANIFEST_COMPLEX);
}

/* The type of those numbers, in a routine of the given type. */
static inline rbl_type manifest_type_of(const manifest_parameter *parameter, rbl_type type) {
    switch (parameter->target) {
    case MANIFEST_ELEMENT:
        return type;
    case MANIFEST_REAL:
        return type == RBL_TYPE_S || type == RBL_TYPE_C ? RBL_TYPE_S : RBL_TYPE_D;
    case MANIFEST_COMPLEX:
        return type == RBL_TYPE_S || type == RBL_TYPE_C ? RBL_TYPE_C : RBL_TYPE_Z;
    case MANIFEST_NARROW:
        return type == RBL_TYPE_S || type == RBL_TYPE_D ? RBL_TYPE_S : RBL_TYPE_C;
    default:
        return RBL_TYPE_D;
    }
}

#endif
