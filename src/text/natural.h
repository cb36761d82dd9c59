/* Natural numbers of some thousands of digits, with just the operations that a change of base needs. They live on the
   stack. No operation checks the capacity, so its caller must know that the result fits. */
#ifndef RBL_TEXT_NATURAL_H
#define RBL_TEXT_NATURAL_H

#include <stdint.h>

enum { RBL_NATURAL_WORDS = 640 };

typedef struct {
    int length;                        /* the words in use, of which the last is not zero */
    uint64_t words[RBL_NATURAL_WORDS]; /* the least significant first */
} rbl_natural;

void rbl_natural_set(rbl_natural *x, uint64_t value);
void rbl_natural_copy(rbl_natural *x, const rbl_natural *y);
int64_t rbl_natural_bit_length(const rbl_natural *x);

/* The sign of x - y. */
int rbl_natural_compare(const rbl_natural *x, const rbl_natural *y);

/* x = x factor + addend, where the factor is not zero. */
void rbl_natural_scale(rbl_natural *x, uint64_t factor, uint64_t addend);

/* x = x 2^count, and x = x 5^count. */
void rbl_natural_times_twos(rbl_natural *x, int64_t count);
void rbl_natural_times_fives(rbl_natural *x, int64_t count);

/* x = x + y. */
void rbl_natural_add(rbl_natural *x, const rbl_natural *y);

/* x = x - factor y, which must not be negative. */
void rbl_natural_subtract(rbl_natural *x, uint64_t factor, const rbl_natural *y);

/* product = x y, in an object of its own. */
void rbl_natural_multiply(rbl_natural *product, const rbl_natural *x, const rbl_natural *y);

/* Replaces x by the quotient, and returns the remainder. */
uint64_t rbl_natural_divide_by_word(rbl_natural *x, uint64_t divisor);

/* Replaces x by the remainder, and returns the quotient, which must be below 2^64. The top bit of the divisor's last
   word must be set. */
uint64_t rbl_natural_reduce(rbl_natural *x, const rbl_natural *divisor);

#endif
