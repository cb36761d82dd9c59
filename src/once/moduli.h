/* Choosing moduli, and the constants of the Chinese remainder theorem. */
#ifndef RBL_ONCE_MODULI_H
#define RBL_ONCE_MODULI_H

#include "arith/exact/product/job.h"

/* Appends a modulus: the largest number up to `largest` that is coprime to the moduli so far. Split moduli instead
   start from a table of those that have a square root of -1. Returns the capacity of all the moduli: a number of bits
   such that 2^bits is below 0.499 times their product. */
int rbl_add_modulus(rbl_moduli *moduli, uint32_t largest);

/* Keeps the first `count` moduli, and fills in their constants. */
void rbl_prepare_moduli(rbl_moduli *moduli, int count, int group_size);

#endif
