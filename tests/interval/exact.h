/* Members of intervals as GMP rationals. An infinite end stands for a member far beyond every finite number. */
#ifndef TESTS_INTERVAL_EXACT_H
#define TESTS_INTERVAL_EXACT_H

#include "interval/trials.h"
#include "support/rationals.h"

typedef struct {
    mpq_t part[2];
} exact;

void exact_init(exact *numbers, int count);
void exact_clear(exact *numbers, int count);
void set_end(mpq_t member, double end);

/* Bit p of `corner` chooses the end of part p. */
void set_corner(exact *z, const intervals *x, int64_t at, int corner, bool conjugated);
int corners_of(const intervals *x);

/* z = x y, where z must not share memory with x or y. */
void exact_multiply(exact *z, const exact *x, const exact *y);
void set_squared_modulus(mpq_t square, const exact *x);

/* The next number of the type, inward from end 0 or 1. */
double next_inward(rbl_type type, double value, int end);
double epsilon_of(rbl_type type);

#endif
