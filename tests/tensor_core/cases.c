/* Draws products for the models of tensor cores, runs them, and compares their bits. */
#include "tensor_core/cases.h"
#include "support/handles.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>

const char *const data_names[DATA_KINDS] = {"ordinary",    "wide",      "underflows", "at the floor",
                                            "subnormal A", "overflows", "special"};

rbl_tensor_core model_of(const char *card, const char *input, const char *accumulator) {
    const rbl_float_format formats[] = {rbl_format_named(input), rbl_format_named(accumulator)};
    rbl_tensor_core model;
    ASSERT_OK(NULL, rbl_tensor_core_of(card, &formats[0], &formats[1], &model));
    return model;
}

static int lowest_exponent(rbl_float_format format) {
    return format.min_exponent + 1 - format.precision;
}

static int within(rbl_float_format format, int exponent) {
    return (int)fmax(lowest_exponent(format), fmin(exponent, format.max_exponent));
}

static double number_between(uint64_t *state, rbl_float_format format, int least, int most) {
    const double x = random_real(state, false, within(format, least), within(format, most));
    const int ulp = within(format, ilogb(x) + 1 - format.precision);
    return ldexp(trunc(ldexp(x, -ulp)), ulp);
}

static double power_between(uint64_t *state, rbl_float_format format, int least, int most) {
    return ldexp(one_in(state, 2) ? 1 : -1, within(format, (int)random_between(state, least, most)));
}

/* An entry of matrix 'A', 'B' or 'C'. */
static double draw(uint64_t *state, const rbl_tensor_core *model, data_kind kind, char matrix, int term) {
    const rbl_float_format format = matrix == 'C' ? model->accumulator : model->input;
    const int factors = matrix == 'C' ? 1 : 2, lowest = lowest_exponent(model->accumulator) / factors,
              highest = model->accumulator.max_exponent / factors, last = (model->floor - model->alignment_bits) / 2;
    const double zero = one_in(state, 2) ? 0.0 : -0.0;
    switch (kind) {
    case ORDINARY:
        return number_between(state, format, -3, 1);
    case WIDE:
        return one_in(state, 8) ? zero : number_between(state, format, -28 / factors, (int)fmin(highest - 2, 20));
    case UNDERFLOWS:
        return matrix == 'C' && one_in(state, 2) ? zero : number_between(state, format, lowest - 6, lowest + 6);
    case AT_FLOOR:
        if (matrix == 'C' || term > 2)
            return zero;
        return term == 0 ? power_between(state, format, lowest - 1, lowest)
                         : power_between(state, format, last - 1, last + 2);
    case SUBNORMAL_A:
        if (matrix == 'A')
            return number_between(state, format, lowest_exponent(format), format.min_exponent - 1);
        return matrix == 'C' ? zero : number_between(state, format, format.max_exponent - 24, format.max_exponent);
    case OVERFLOWS:
        return number_between(state, format, highest - 4, highest + 1);
    default:
        if (one_in(state, 100))
            return one_in(state, 3) ? NAN : copysign(INFINITY, zero);
        return one_in(state, 2) ? zero : number_between(state, format, lowest_exponent(format), format.max_exponent);
    }
}

product draw_product(rbl_tensor_core model, data_kind kind, int m, int n, int k) {
    product p = {model, m, n, k, .A = calloc((size_t)m * k + (size_t)k * n + (size_t)m * n, sizeof(float))};
    cr_assert_not_null(p.A);
    p.B = p.A + m * k;
    p.C = p.B + k * n;
    uint64_t state = kind + 8 * (uint64_t)k;
    for (int i = 0; i < m * k; i++)
        p.A[i] = (float)draw(&state, &model, kind, 'A', i / m);
    for (int i = 0; i < k * n; i++)
        p.B[i] = (float)draw(&state, &model, kind, 'B', i % k);
    for (int i = 0; i < m * n; i++)
        p.C[i] = (float)draw(&state, &model, kind, 'C', 0);
    return p;
}

void free_product(product *p) {
    free(p->A);
}

float *copy_of_addend(const product *p) {
    const size_t bytes = sizeof(float) * (size_t)(p->m * p->n);
    float *copy = malloc(bytes);
    cr_assert_not_null(copy);
    return memcpy(copy, p->C, bytes);
}

float *run_model(rbl_handle h, const rbl_tensor_core *model, const product *p) {
    float *result = copy_of_addend(p);
    ASSERT_OK(
        h, rbl_sgemm_tensor_core(h, model, RBL_OP_N, RBL_OP_N, p->m, p->n, p->k, p->A, p->m, p->B, p->k, result, p->m));
    return result;
}

static uint32_t bits_of(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

int count_differences(const product *p, const float *found, const float *due, const char *label) {
    int count = 0, first = 0;
    for (int i = p->m * p->n - 1; i >= 0; i--)
        if (bits_of(found[i]) != bits_of(due[i])) {
            count++;
            first = i;
        }
    cr_expect(!label || count == 0,
              "%s, k = %d: %d entries differ, such as number %d: %a (%08x) for %a (%08x), from c = %a", label, p->k,
              count, first, found[first], bits_of(found[first]), due[first], bits_of(due[first]), p->C[first]);
    return count;
}
