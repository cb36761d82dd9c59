/* What the tests of formats share: handles, seeded numbers, and one way to call every sum and product. */
#ifndef TESTS_FORMATS_TRIALS_H
#define TESTS_FORMATS_TRIALS_H

#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

enum { FORMAT_MODES = 7, FORMATS = 12, MOST_HANDLES = 4 };

/* The GPU's handle, or one for each vector width of this CPU. The list ends with a null one. */
const rbl_handle *handles_of(rbl_backend backend);

/* The named formats, with binary64 last, and some awkward ones. */
rbl_float_format format_numbered(int number);

/* A number of the format with an exponent from least to most, as far as it has those. Its significand often has long
   runs of equal bits, which make ties and carries. */
double draw_number(uint64_t *state, rbl_float_format format, int least, int most);

/* Returns the reference's result for the named operation. `word` holds the random bits of stochastic rounding. */
double judged(const rbl_arithmetic *arithmetic, const char *name, double x, double y, double z, uint32_t word);

/* The 64 random bits of a counter, as docs/order.md defines them. */
uint64_t words_of(rbl_generator generator, int launch, int key, uint64_t counter);

typedef enum { AXPY, SUM, DOT, DOTC, GEMV, GEMM, ROUTINES } routine;
typedef enum { ORDINARY, WIDE_RANGE, NEAR_UNDERFLOW, NEAR_OVERFLOW, WITH_SPECIALS, DATA_KINDS } data_kind;

/* c = alpha op(a) op(b) + beta c, for each member. The routines with vectors have n = 1, and all but gemv and axpy have
   m = 1. axpy takes m entries of a for its x, and sum adds up b. Matrices have a gap after each column. */
typedef struct {
    routine routine;
    rbl_type type;
    rbl_op transa, transb;
    int64_t m, n, k, members;
    int64_t increment;        /* of every vector */
    double alpha[2], beta[2]; /* in the type's layout */
    void *a, *b, *c;
} product;

/* Fills in the options, the scalars and the arrays. */
product draw_product(product shape, rbl_float_format format, data_kind kind, uint64_t *state);
void release(product *p);

/* Where entry (i, j) of op(a), op(b) or c of the first member is. */
int64_t place_in_a(const product *p, int64_t i, int64_t j);
int64_t place_in_b(const product *p, int64_t i, int64_t j);
int64_t place_in_c(const product *p, int64_t i, int64_t j);
int64_t reals_in_c(const product *p);

/* Runs the product on a copy of c, and returns the copy. If `arithmetic` is null, it calls the ordinary routine in
   `mode`. */
void *run_product(rbl_handle h, const product *p, const rbl_arithmetic *arithmetic, rbl_round mode);

/* Compares two results bit for bit, and frees both. */
void expect_same_results(const product *p, void *got, void *due, int trial);

/* The shapes of a routine are chosen to cross the boundaries of its lanes, chunks, tiles and segments. */
enum { SHAPES = 6 };
product shape_numbered(routine which, rbl_type type, int number);

#endif
