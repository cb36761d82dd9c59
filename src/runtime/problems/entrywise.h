/* The problems of the interval kernels, which only round up. */
#ifndef RBL_RUNTIME_PROBLEMS_ENTRYWISE_H
#define RBL_RUNTIME_PROBLEMS_ENTRYWISE_H

#include "runtime/call.h"

/* The lower and upper ends of a matrix of intervals. A point has the same view twice. An absent input reads as zeros,
   and an absent output is not written. */
typedef struct {
    rbl_view lo, hi;
} rbl_interval_view;

/* What becomes of the entries of x and y. Most formulas write z, and some find entries of a kind. A formula that names
   x.lo or x.hi takes the two views as separate point matrices. */
typedef enum {
    /* The steps of an interval product. */
    RBL_FORMULA_CHECK,         /* finds an x that fails the demand */
    RBL_FORMULA_MIDPOINT,      /* of x */
    RBL_FORMULA_MIDPOINT_SIZE, /* each part's |midpoint| in z.lo, and the same with its parts swapped in z.hi */
    RBL_FORMULA_RADIUS,        /* likewise its radius */
    RBL_FORMULA_SIZE,          /* likewise its magnitude */
    RBL_FORMULA_WIDEN,         /* [-x.lo, x.hi] +- y.lo; finds a y.lo that is not finite */
    RBL_FORMULA_COMBINE,       /* a x + b y */
    RBL_FORMULA_SUM_LAYERS,    /* of x, but only where y.lo is absent or not finite */

    /* Interval arithmetic. */
    RBL_FORMULA_COPY,
    RBL_FORMULA_ADD,
    RBL_FORMULA_SUBTRACT,
    RBL_FORMULA_MULTIPLY,
    RBL_FORMULA_DIVIDE,
    RBL_FORMULA_ROOT,
    RBL_FORMULA_HULL,
    RBL_FORMULA_INTERSECT, /* finds an empty z */
    RBL_FORMULA_INFLATE,   /* by a radius(x) + b */
    RBL_FORMULA_TO_MIDRAD,
    RBL_FORMULA_FROM_MIDRAD,
    RBL_FORMULA_MAGNITUDE,
    RBL_FORMULA_WEIGH,    /* x y.hi / y.lo, where an absent weight is 1 */
    RBL_FORMULA_SUBSET,   /* finds an exception */
    RBL_FORMULA_INTERIOR, /* finds an exception */
    RBL_FORMULA_DISJOINT, /* finds a witness */

    /* The algebra of enclosures, in binary64. enclose/entrywise.h gives each a name and types. */
    RBL_FORMULA_FILL,
    RBL_FORMULA_COPY_POINT,
    RBL_FORMULA_PICK_ROWS,
    RBL_FORMULA_REPLACE_ZEROS,
    RBL_FORMULA_ADD_TO_WORDS,
    RBL_FORMULA_ADD_MAGNITUDE,
    RBL_FORMULA_DISTANCE,
    RBL_FORMULA_WIDTH,
    RBL_FORMULA_ADD_PRODUCT,
    RBL_FORMULA_ADD_BALL,
    RBL_FORMULA_TO_BALL,
    RBL_FORMULA_RESCALE,
    RBL_FORMULA_RAISE_RATIO,
    RBL_FORMULA_RAISE_EXPONENT,

    RBL_FORMULA_COUNT
} rbl_formula;

/* A matrix of exponents holds them with this added, so that they are positive. */
enum { RBL_EXPONENT_BIAS = 8192 };

typedef enum {
    RBL_ANY_INTERVAL,
    RBL_A_BOUNDED_INTERVAL,
    RBL_NO_NEGATIVE_MEMBER,
    RBL_A_RADIUS,
    RBL_A_WEIGHT
} rbl_demand;

typedef enum {
    RBL_FOUND_NOTHING,
    RBL_FOUND_ENTRY, /* of the kind that a formula other than the check looks for */
    RBL_FOUND_NAN,
    RBL_FOUND_REVERSED,
    RBL_FOUND_INFINITE,
    RBL_FOUND_NEGATIVE,
    RBL_FOUND_ZERO,
    RBL_FOUND_UNBOUNDED,
    RBL_FINDING_KINDS
} rbl_finding;

/* A finding's key is (the entry's place, counted by members and columns) * RBL_FINDING_KINDS + its kind. An unbounded
   entry is no bad input, so its key has the top bit too and comes after those of all that are. */
typedef unsigned long long rbl_finding_key;
#define RBL_LATE_FINDING ((rbl_finding_key)1 << 63)
#define RBL_NO_FINDING (~(rbl_finding_key)0)

/* The domain is not empty. z may be x or y. */
typedef struct {
    rbl_formula formula;
    rbl_domain domain;
    rbl_interval_view x, y, z;
    double a[2], b[2]; /* numbers of the call's precision */
    rbl_demand demand;
    int64_t layers, layer_step;
    rbl_finding_key *least_key; /* lowered by each finding, unless it is null */
} rbl_entrywise_problem;

/* Layer s of `sums` encloses terms s * segment to (s + 1) * segment - 1 of a b, by end points.
   If `radius` has data, only the entries where it is not finite are computed. All sizes are positive. */
typedef struct {
    int64_t m, n, k, members;
    int64_t segment, layers, layer_step;
    rbl_interval_view a, b, sums;
    bool a_is_conjugated, b_is_conjugated;
    rbl_view radius;
} rbl_end_product;

typedef struct {
    void (*entrywise)(rbl_call *call, const rbl_entrywise_problem *problem);
    void (*multiply_ends)(rbl_call *call, const rbl_end_product *product);
} rbl_interval_kernels;

#endif
