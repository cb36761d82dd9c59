/* The two interval kernels. They only round up, so each is compiled once for each type and back end. */
#ifndef RBL_RUNTIME_PROBLEMS_ENTRYWISE_H
#define RBL_RUNTIME_PROBLEMS_ENTRYWISE_H

#include "runtime/call.h"

/* One array of ends. Entry (i, j) is i * row_step + j * column_step entries from a member's first.
   An input with no data reads as zeros, and an output with none is not written. */
typedef struct {
    rbl_storage storage;
    int64_t row_step, column_step;
    bool is_real; /* even in a complex routine */
} rbl_view;

/* A point has the same plane twice. */
typedef struct {
    rbl_view lo, hi;
} rbl_interval_view;

/* What becomes of the entries of x and y. Some operations write z, and some find entries of a kind. */
typedef enum {
    /* The steps of a product. */
    RBL_INTERVAL_CHECK,       /* finds an x that fails the demand */
    RBL_INTERVAL_MIDDLE,      /* the midpoint of x */
    RBL_INTERVAL_MIDDLE_SIZE, /* each part's |midpoint| in z.lo, and the same with its parts swapped in z.hi */
    RBL_INTERVAL_RADIUS,      /* likewise its radius */
    RBL_INTERVAL_SIZE,        /* likewise its magnitude */
    RBL_INTERVAL_WIDEN,       /* [-x.lo, x.hi] +- y.lo; finds a y.lo that is not finite */
    RBL_INTERVAL_COMBINE,     /* a x + b y */

    RBL_INTERVAL_GATHER, /* the sum of x's layers, but only where y.lo is absent or not finite */
    RBL_INTERVAL_COPY,
    RBL_INTERVAL_ADD,
    RBL_INTERVAL_SUBTRACT,
    RBL_INTERVAL_MULTIPLY,
    RBL_INTERVAL_DIVIDE,
    RBL_INTERVAL_ROOT,
    RBL_INTERVAL_HULL,
    RBL_INTERVAL_INTERSECT, /* finds an empty z */
    RBL_INTERVAL_INFLATE,   /* by a radius(x) + b */
    RBL_INTERVAL_TO_MIDRAD,
    RBL_INTERVAL_FROM_MIDRAD,
    RBL_INTERVAL_MAGNITUDE,
    RBL_INTERVAL_WEIGH,    /* x y.hi / y.lo, where an absent weight is 1 */
    RBL_INTERVAL_SUBSET,   /* finds an exception */
    RBL_INTERVAL_INTERIOR, /* finds an exception */
    RBL_INTERVAL_DISJOINT  /* finds a witness */
} rbl_interval_op;

typedef enum { RBL_ANY_INTERVAL, RBL_NO_NEGATIVE_MEMBER, RBL_A_RADIUS, RBL_A_WEIGHT } rbl_demand;

typedef enum {
    RBL_FOUND_NOTHING,
    RBL_FOUND_ENTRY, /* of the kind that an operation other than a check looks for */
    RBL_FOUND_NAN,
    RBL_FOUND_REVERSED,
    RBL_FOUND_INFINITE,
    RBL_FOUND_NEGATIVE,
    RBL_FOUND_ZERO,
    RBL_FINDING_KINDS
} rbl_finding;

/* A finding's key is (the entry's place, counted by members and columns) * RBL_FINDING_KINDS + its kind. */
typedef unsigned long long rbl_finding_key;

/* rows, cols and members are positive. z may be x or y. */
typedef struct {
    rbl_interval_op op;
    int64_t rows, cols, members;
    rbl_interval_view x, y, z;
    double a[2], b[2]; /* numbers of the call's precision */
    rbl_demand demand;
    int64_t layers, layer_step;
    rbl_finding_key *least_key; /* lowered by each finding, unless it is null */
} rbl_interval_map;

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
    void (*map)(rbl_call *call, const rbl_interval_map *map);
    void (*multiply_ends)(rbl_call *call, const rbl_end_product *product);
} rbl_interval_kernels;

#endif
