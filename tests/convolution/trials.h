/* Seeded convolutions and transforms, and calls of them in any type. */
#ifndef TESTS_CONVOLUTION_TRIALS_H
#define TESTS_CONVOLUTION_TRIALS_H

#include "support/handles.h"
#include "support/numbers.h"

enum { AXES = 3 };

typedef enum {
    ORDINARY,
    INTEGERS, /* with many zeros and exact cancellations */
    SPREAD,   /* over the whole range, so that products overflow and underflow */
    SPECIAL,  /* with a few infinities and NaNs, or unbounded intervals */
    DATA_KINDS
} data_kind;

/* An array of points has no upper ends. */
typedef struct {
    rbl_type type;
    int64_t lengths[AXES], count;
    void *lo, *hi;
} array;

typedef struct {
    uint64_t seed;
    data_kind kind;
    array x, y;
    int64_t first[AXES], wanted[AXES];
} trial;

array new_array(rbl_type type, const int64_t *lengths, bool has_upper);
array draw_array(uint64_t *state, rbl_type type, const int64_t *lengths, data_kind kind, bool is_point);
void release(array *x);
double end_at(const array *x, int end, int64_t at, int part);
bool have_equal_bits(const array *x, const array *y);

/* The operands have up to about `size` entries. Those for the interval routines may be points too. */
trial draw_trial(rbl_type type, uint64_t seed, int64_t size, bool for_intervals);
void release_trial(trial *t);

/* The entry of y that meets x[in_x] in z[in_z], or -1 if there is none. */
int64_t partner_of(const trial *t, int64_t in_x, int64_t in_z);

/* Each returns a new array. */
array convolve_points(rbl_handle h, rbl_round mode, const trial *t);
array convolve_intervals(rbl_handle h, rbl_method method, const trial *t);
array transform(rbl_handle h, bool inverse, const array *x);

#endif
