/* Scaling by powers of two, which is exact unless an entry underflows or overflows (lemma 1). */
#ifndef RBL_ENCLOSE_SCALING_H
#define RBL_ENCLOSE_SCALING_H

#include "enclose/matrix.h"

/* Integers: one for each row, one for each column, or one for all. Absent ones are zeros. */
typedef struct {
    matrix biased; /* RBL_EXPONENT_BIAS is added to each */
} exponents;

#define NO_EXPONENTS ((exponents){ABSENT})

/* New exponents that would bring the largest end to between 1 and 2: in each row of x; in each column, once the rows
   have been divided; or in the whole. */
exponents row_exponents(rbl_call *call, interval_matrix x);
exponents column_exponents(rbl_call *call, interval_matrix x, exponents of_rows);
exponents overall_exponent(rbl_call *call, interval_matrix x);

/* New exponents for n rows: sign values[i] + offset, where the values are on the host. */
exponents new_exponents(rbl_call *call, const int *values, int64_t n, int sign, int offset);

/* New exponents, half as large and rounded down. */
exponents halved(rbl_call *call, exponents e);

/* The overall exponent of x, once row i and column i have both been divided by 2^(entry i of e). */
exponents overall_exponent_after(rbl_call *call, interval_matrix x, exponents e);

/* New exponents: each of e, plus the single one of `shift`. */
exponents shifted(rbl_call *call, exponents e, exponents shift);

void lower_exponents(rbl_call *call, exponents e, int amount); /* in place */

int64_t sum_of_exponents(rbl_call *call, exponents e);
double range_of_exponents(rbl_call *call, exponents e); /* the greatest less the least */

/* Those of the columns as those of the rows, or the reverse. */
static inline exponents flipped(exponents e) {
    return (exponents){transposed(e.biased)};
}

/* Encloses x 2^-(first + second), with the midpoint in `mid`, which is not x. The radius is new, and is absent if x is
   a point that was divided exactly. */
ball_matrix divide_to_ball(rbl_call *call, matrix mid, interval_matrix x, exponents first, exponents second);

/* The same by end points, in z. */
void divide_to_ends(rbl_call *call, interval_matrix z, interval_matrix x, exponents first, exponents second);

/* z becomes an enclosure of z 2^(up - down). */
void rescale(rbl_call *call, interval_matrix z, exponents up, exponents down);

#endif
