/* Exact arithmetic on the members of intervals. */
#include "interval/exact.h"

#include <float.h>

void exact_init(exact *numbers, int count) {
    for (int i = 0; i < count; i++)
        mpq_inits(numbers[i].part[0], numbers[i].part[1], NULL);
}

void exact_clear(exact *numbers, int count) {
    for (int i = 0; i < count; i++)
        mpq_clears(numbers[i].part[0], numbers[i].part[1], NULL);
}

void set_end(mpq_t member, double end) {
    mpq_set_d(member, isinf(end) ? copysign(1, end) : end);
    if (isinf(end))
        mpq_mul_2exp(member, member, 6000);
}

void set_corner(exact *z, const intervals *x, int64_t at, int corner, bool conjugated) {
    for (int part = 0; part < 2; part++)
        set_end(z->part[part], (part && conjugated ? -1 : 1) * end_of(x, at, part, corner >> part & 1));
}

int corners_of(const intervals *x) {
    return x->hi ? 1 << parts_of(x->type) : 1;
}

void exact_multiply(exact *z, const exact *x, const exact *y) {
    mpq_t term;
    mpq_init(term);
    for (int part = 0; part < 2; part++) {
        mpq_mul(z->part[part], x->part[0], y->part[part]);
        mpq_mul(term, x->part[1], y->part[!part]);
        (part ? mpq_add : mpq_sub)(z->part[part], z->part[part], term);
    }
    mpq_clear(term);
}

void set_squared_modulus(mpq_t square, const exact *x) {
    mpq_t term;
    mpq_init(term);
    mpq_mul(term, x->part[1], x->part[1]);
    mpq_mul(square, x->part[0], x->part[0]);
    mpq_add(square, square, term);
    mpq_clear(term);
}

double next_inward(rbl_type type, double value, int end) {
    const float toward = end ? -INFINITY : INFINITY;
    return is_binary32(type) ? nextafterf((float)value, toward) : nextafter(value, toward);
}

double epsilon_of(rbl_type type) {
    return is_binary32(type) ? FLT_EPSILON : DBL_EPSILON;
}
