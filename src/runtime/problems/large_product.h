/* The problem of the kernels that serve large interval products. The lemmas are those of papers/intervals.md.
   A line is a row of the left factor (side 0) or a column of the right one (side 1). Its terms are real numbers, so a
   complex entry gives two. */
#ifndef RBL_RUNTIME_PROBLEMS_LARGE_PRODUCT_H
#define RBL_RUNTIME_PROBLEMS_LARGE_PRODUCT_H

#include "runtime/problems/entrywise.h"

enum {
    RBL_MOST_SURVEYED_TERMS = 1 << 15, /* a sum of this many products of two bytes stays below 2^31 */
    /* A line "seldom holds zero" if at most one term in this many has zero in its interior. */
    RBL_SELDOM = 8
};

/* A term has two sizes: its radius and its bulk. The bulk is |midpoint| in the left factor, and the magnitude in the
   right one. The radius of a product is then bulk times radius (plane 0) plus radius times bulk (plane 1). */
enum { RBL_BULK, RBL_RADIUS };

/* Describes the vector of one size of a line's terms, and the error of the bytes that approximate that vector (I18). A
   vector is the sum of a constant vector, its mean, and a remainder. Its level is the 2-norm of the first, and its
   spread the 2-norm of the second. All six numbers are upper bounds. */
typedef struct {
    double unit; /* what a byte of 1 stands for */
    double level, spread, error_level, error_spread;
    double norm; /* infinite if the sizes are too large or small for bytes */
} rbl_line_sizes;

/* The traits that the survey finds in a line. They only choose among methods, and every method gives an enclosure. */
enum {
    RBL_LINE_IS_INVALID = 1 << 0, /* it has an entry that is no interval */
    RBL_LINE_IS_BOUNDED = 1 << 1,
    RBL_LINE_SUITS_BYTES = 1 << 2,
    RBL_LINE_SHUNS_BYTES = 1 << 3,
    RBL_LINE_SHUNS_ONE_ROUNDING = 1 << 4, /* it is wide, or its midpoints would be slow to round once */
    RBL_LINE_IS_WIDE_THROUGHOUT = 1 << 5, /* each radius is far above a product's rounding errors */
    RBL_LINE_MAY_BE_WIDE = 1 << 6,        /* its radii, taken together, may be far above them */
    RBL_LINE_IS_WIDE_IN_NORM = 1 << 7,    /* its radii are far above even the errors of a splitting by sign */
    RBL_LINE_SELDOM_HOLDS_ZERO = 1 << 8
};

typedef struct __attribute__((aligned(16))) {
    rbl_line_sizes sizes[2];
    double ratio; /* no |midpoint| exceeds its radius times this */
    int32_t traits;
    int32_t straddling; /* the number of terms that have zero inside */
} rbl_line_survey;

/* The further products that an entry of c may need, besides that of the bytes. */
enum {
    RBL_UPPER_PRODUCT = 1 << 0, /* of the midpoints, in sums.hi */
    RBL_LOWER_PRODUCT = 1 << 1, /* in sums.lo: negated, unless it was rounded once */
    RBL_RADIUS_PRODUCT = 1 << 2,
    RBL_END_PRODUCT = 1 << 3 /* in sums, where the radius is not finite */
};

/* What the kernels report to the host. The survey resets it. */
typedef struct {
    rbl_finding_key bad_entry_of_c;
    unsigned long long traits[2];     /* those of any line of a side */
    unsigned long long straddling[2]; /* the sum over its lines */
    unsigned long long wanted;        /* the products that the unwritten entries still need */
} rbl_product_report;

RBL_INLINE bool rbl_has_bad_entries(const rbl_product_report *report) {
    return ((report->traits[0] | report->traits[1]) & RBL_LINE_IS_INVALID) || report->bad_entry_of_c != RBL_NO_FINDING;
}

typedef enum { RBL_ENTRY_WAITS, RBL_ENTRY_WAITS_FOR_ENDS, RBL_ENTRY_IS_WRITTEN } rbl_entry_state;

typedef struct {
    int64_t lines;
    rbl_interval_view ends; /* a row for each line */
    bool is_point, is_conjugated;
    rbl_line_survey *surveys; /* member after member */

    rbl_view midpoints;   /* like `ends`, or absent */
    uint8_t *bytes;       /* in the back end's layout, or null. A complex row gives two lines of bytes (I8). */
    int64_t padded_lines; /* of bytes */

    rbl_view pieces; /* real: the factor as it is split by sign (I21), with the rows and columns of a factor */
} rbl_product_side;

/* c = alpha left right + beta c. All sizes are positive, but a survey skips a side that has no lines. */
typedef struct {
    int64_t k, members;
    rbl_product_side sides[2];
    rbl_interval_view c;
    double alpha[2], beta[2];
    rbl_product_report *report;

    /* A point factor has no radius, so then only one of the two planes is needed. Each member of a batch has its own
       planes of bytes and of sums. */
    int first_plane, planes;
    int64_t padded_terms;
    int32_t *byte_sums; /* column after column, with padded lines on both sides */

    /* These have the shape of c, with no gaps. */
    rbl_interval_view sums;
    rbl_view radius;
    uint8_t *states;

    unsigned ready; /* the products that have been computed */
    bool is_rounded_once, is_first_round;

    /* For each column that is corrected (I22): how many of its entries have zero inside a part, and then their rows. */
    uint16_t *lists;
    int64_t list_size;
} rbl_large_product;

/* The pieces into which I21 splits each term. */
RBL_INLINE int rbl_pieces_of_a_term(const rbl_large_product *p) {
    return p->sides[0].is_point || p->sides[1].is_point ? 2 : 4;
}

/* A splitting by sign has one real product for each end of each part of the result. This names one of them. */
typedef struct {
    int part;
    bool is_lower;
} rbl_product_end;

typedef struct rbl_large_product_kernels {
    int64_t line_granule, term_granule; /* of the bytes */

    /* Writes the report, and also the surveys, midpoints and bytes unless their pointers are null. */
    void (*survey)(rbl_call *call, const rbl_large_product *p);
    void (*multiply_bytes)(rbl_call *call, const rbl_large_product *p);
    /* One round: writes each entry of c whose products are ready, and reports what the others want. */
    void (*finish)(rbl_call *call, const rbl_large_product *p);

    /* The first writes the left factor's pieces and the lists. The second writes the right factor's pieces for one
       end. */
    void (*split_left)(rbl_call *call, const rbl_large_product *p);
    void (*split_right)(rbl_call *call, const rbl_large_product *p, rbl_product_end end);
    /* The first round after a splitting, whose products are in `sums`, one part after the other. It leaves the entries
       that it does not write to the end points, and gives them an infinite radius. */
    void (*finish_split)(rbl_call *call, const rbl_large_product *p);
} rbl_large_product_kernels;

#endif
