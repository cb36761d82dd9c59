/* General matrices whose eigenvalues and left invariant subspaces are known exactly. */
#ifndef TESTS_VERIFY_GENERAL_H
#define TESTS_VERIFY_GENERAL_H

#include "harness.h"

/* left a = J left, where J is in Jordan form with `values` on its diagonal. `left` and `values` are always complex. */
typedef struct {
    dense a, values, left;
} known_spectrum;

/* Small integers. With blocks of order 1 and `is_simple`, no two eigenvalues are equal. */
known_spectrum new_known_spectrum(int n, int parts, int longest_block, bool is_simple);

/* Returns intervals of up to this width, of which a is one corner. */
dense with_corner(dense a, double width);

/* Checks every claim of the answer. */
void expect_spectrum(answer got, const int64_t *counts, known_spectrum known);

#endif
