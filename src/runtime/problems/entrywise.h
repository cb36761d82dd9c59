/* The problems of the interval kernels, which only round up. */
#ifndef RBL_RUNTIME_PROBLEMS_ENTRYWISE_H
#define RBL_RUNTIME_PROBLEMS_ENTRYWISE_H

#include "runtime/call.h"
#include "runtime/problems/convolution.h"

/* The lower and upper ends of a matrix of intervals. A point has the same view twice. An absent input reads as zeros,
   and an absent output is not written. */
typedef struct {
    rbl_view lo, hi;
} rbl_interval_view;

/* The formulas that a kernel applies to the entries of x and y. Most of them write z. Some "find" entries of a certain
   kind, which means that they report the first one through `least_key`. A formula that names x.lo or x.hi takes the two
   views as separate point matrices. */
typedef enum {
    /* The steps of an interval product. */
    RBL_FORMULA_CHECK,          /* finds an x that fails the requirement */
    RBL_FORMULA_MIDPOINT,       /* of x */
    RBL_FORMULA_MIDPOINT_ABS,   /* each part's |midpoint| in z.lo, and the same with its parts swapped in z.hi */
    RBL_FORMULA_RADIUS,         /* the same for each part's radius */
    RBL_FORMULA_PART_MAGNITUDE, /* the same for each part's magnitude */
    RBL_FORMULA_WIDEN,          /* [-x.lo, x.hi] +- y.lo; finds a y.lo that is not finite */
    RBL_FORMULA_COMBINE,        /* a x + b y */
    RBL_FORMULA_SUM_SEGMENTS,   /* of x, but only where y.lo is absent or not finite */

    /* Interval arithmetic. */
    RBL_FORMULA_COPY,
    RBL_FORMULA_ADD,
    RBL_FORMULA_SUBTRACT,
    RBL_FORMULA_MULTIPLY,
    RBL_FORMULA_DIVIDE,
    RBL_FORMULA_ROOT,
    RBL_FORMULA_MAXIMUM,
    RBL_FORMULA_MINIMUM,
    RBL_FORMULA_HULL,
    RBL_FORMULA_INTERSECT, /* finds an empty z */
    RBL_FORMULA_INFLATE,   /* by a radius(x) + b */
    RBL_FORMULA_TO_MIDRAD,
    RBL_FORMULA_FROM_MIDRAD,
    RBL_FORMULA_MAGNITUDE,
    RBL_FORMULA_MIGNITUDE,
    RBL_FORMULA_WEIGH,    /* x y.hi / y.lo, where an absent weight is 1 */
    RBL_FORMULA_SUBSET,   /* finds an x that is not contained in y */
    RBL_FORMULA_INTERIOR, /* finds an x that is not in the interior of y */
    RBL_FORMULA_DISJOINT, /* finds an x that is disjoint from y */

    /* The algebra of enclosures, in binary64. Proofs use these through the typed functions of src/enclose. */
    RBL_FORMULA_FILL,          /* z.lo = a */
    RBL_FORMULA_COPY_POINT,    /* z.lo = x.lo, conjugated if its view says so */
    RBL_FORMULA_PICK_ROWS,     /* row i of z.lo is the row of x.lo whose number is y.lo[i] */
    RBL_FORMULA_REPLACE_ZEROS, /* z.lo = x.lo, or a where neither part is larger than b */
    RBL_FORMULA_ADD_TO_WORDS,  /* z.lo + z.hi is about x.lo + x.hi + y.lo */
    RBL_FORMULA_ADD_MAGNITUDE, /* z.lo = a |x.lo| + y.lo */
    RBL_FORMULA_DISTANCE,      /* z.lo = |x - a I| + b */
    RBL_FORMULA_WIDTH,         /* z.lo is the larger width of a part of x, and z.hi its largest end */
    RBL_FORMULA_ADD_PRODUCT,   /* z = x + a y.lo y.hi, where a is 1 or -1 and y.hi is real */
    RBL_FORMULA_ADD_BALL,      /* z = x + the ball with midpoint y.lo and radius y.hi */
    RBL_FORMULA_TO_BALL,       /* midpoint z.lo and radius z.hi of x 2^-(y.lo + y.hi); finds a radius that is not 0 */
    RBL_FORMULA_RESCALE,       /* z = x 2^(y.hi - y.lo) */
    RBL_FORMULA_MAX_RATIO,     /* z.lo = max(z.lo, |x.lo| / |y.lo|), where entries may share one z.lo */
    RBL_FORMULA_MAX_EXPONENT,  /* the same maximum, of the exponent of x's largest end minus y.lo */

    RBL_FORMULA_COUNT
} rbl_formula;

/* A matrix of exponents stores each with this bias added, so that all are positive. */
enum { RBL_EXPONENT_BIAS = 8192 };

typedef enum {
    RBL_REQUIRE_INTERVAL,
    RBL_REQUIRE_BOUNDED,
    RBL_REQUIRE_NONNEGATIVE,
    RBL_REQUIRE_RADIUS,
    RBL_REQUIRE_WEIGHT,

    /* The domains of the elementary functions. The last two look at y as well. */
    RBL_REQUIRE_LOG_DOMAIN,
    RBL_REQUIRE_LOG1P_DOMAIN,
    RBL_REQUIRE_WITHIN_ONE,
    RBL_REQUIRE_BASE,
    RBL_REQUIRE_ANGLE
} rbl_requirement;

typedef enum {
    RBL_FOUND_NOTHING,
    RBL_FOUND_ENTRY, /* of the kind that a formula other than the check looks for */
    RBL_FOUND_NAN,
    RBL_FOUND_REVERSED,
    RBL_FOUND_INFINITE,
    RBL_FOUND_NEGATIVE,
    RBL_FOUND_ZERO,
    RBL_FOUND_UNBOUNDED,
    RBL_FOUND_BELOW_MINUS_ONE,
    RBL_FOUND_MINUS_ONE,
    RBL_FOUND_BEYOND_ONE,
    RBL_FOUND_NEGATIVE_BASE,
    RBL_FOUND_ORIGIN,
    RBL_FINDING_KINDS
} rbl_finding;

/* A finding's key is the entry's index times RBL_FINDING_KINDS, plus its rbl_finding. Entries are counted column after
   column and member after member, so the least key is that of the first finding. An unbounded entry is valid input, so
   its key also has the top bit set, which makes any invalid entry be reported first. */
typedef unsigned long long rbl_finding_key;
#define RBL_LATE_FINDING ((rbl_finding_key)1 << 63)
#define RBL_NO_FINDING (~(rbl_finding_key)0)

/* The domain is not empty. z may be x or y. */
typedef struct {
    rbl_formula formula;
    rbl_domain domain;
    rbl_interval_view x, y, z;
    double a[2], b[2]; /* numbers of the call's precision */
    rbl_requirement requirement;
    int64_t segments, sums_step;
    rbl_finding_key *least_key; /* if not null, each finding lowers this to its own key */
} rbl_entrywise_problem;

/* A product with k split into segments. Segment s is terms s * segment to (s + 1) * segment - 1 of a b. Its sum is
   enclosed by end points, and goes s * sums_step entries into `sums`.
   If `radius` has data, only the entries where it is not finite are computed. All sizes are positive. */
typedef struct {
    int64_t m, n, k, members;
    int64_t segment, segments, sums_step;
    rbl_interval_view a, b, sums;
    bool a_is_conjugated, b_is_conjugated;
    rbl_view radius;
} rbl_end_product;

/* A convolution by end points, of arrays that are viewed as single columns. `radius` is as in a product. */
typedef struct {
    rbl_convolution_shape shape;
    rbl_interval_view x, y, z;
    rbl_view radius;
} rbl_end_convolution;

typedef struct {
    void (*entrywise)(rbl_call *call, const rbl_entrywise_problem *problem);
    void (*multiply_ends)(rbl_call *call, const rbl_end_product *product);
    void (*convolve_ends)(rbl_call *call, const rbl_end_convolution *convolution);
    const struct rbl_large_product_kernels *large_product;
} rbl_interval_kernels;

#endif
