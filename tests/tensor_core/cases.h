/* Seeded products that reach each rule of a tensor core. */
#ifndef TESTS_TENSOR_CORE_CASES_H
#define TESTS_TENSOR_CORE_CASES_H

#include <roundblas.h>

typedef enum {
    ORDINARY,
    WIDE,        /* most terms lose bits in the alignment */
    UNDERFLOWS,  /* results are subnormal */
    AT_FLOOR,    /* a few powers of two, of which the least decide the rounding unless the floor cuts them off */
    SUBNORMAL_A, /* the alignment goes by an exponent that overstates the product */
    OVERFLOWS,
    SPECIAL, /* signed zeros, with some infinities, NaNs and other numbers */
    DATA_KINDS
} data_kind;

extern const char *const data_names[DATA_KINDS];

/* C + A B, for matrices without gaps. */
typedef struct {
    rbl_tensor_core model;
    int m, n, k;
    float *A, *B, *C;
} product;

rbl_tensor_core model_of(const char *card, const char *input, const char *accumulator);

product draw_product(rbl_tensor_core model, data_kind kind, int m, int n, int k);
void free_product(product *p);

/* Both return new memory. */
float *copy_of_addend(const product *p);
float *run_model(rbl_handle h, const rbl_tensor_core *model, const product *p);

/* Counts the entries whose bits differ. If the label is not null, any difference fails the test. */
int count_differences(const product *p, const float *found, const float *due, const char *label);

#endif
