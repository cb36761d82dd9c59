/* Scaling by powers of two, which is exact unless an entry underflows or overflows (lemma 1). */
#ifndef RBL_ENCLOSE_SCALING_H
#define RBL_ENCLOSE_SCALING_H

#include "enclose/matrix.h"

/* Exponents of two: one for each row of a matrix, one for each column, or one for all entries. Absent ones are
   zeros. */
typedef struct {
    matrix biased; /* RBL_EXPONENT_BIAS is added to each */
} exponents;

#define NO_EXPONENTS ((exponents){ABSENT})

/* New exponents e, such that dividing by 2^e brings the largest end to between 1 and 2. The first gives one for each
   row of x. The second gives one for each column, after the rows have been divided by `of_rows`. The third gives one
   for all of x. */
exponents row_exponents(rbl_call *call, interval_matrix x);
exponents column_exponents(rbl_call *call, interval_matrix x, exponents of_rows);
exponents overall_exponent(rbl_call *call, interval_matrix x);

/* New exponents for n rows: sign values[i] + offset, where the values are on the host. */
exponents new_exponents(rbl_call *call, const int *values, int64_t n, int sign, int offset);

/* New exponents: half of each of e, rounded down. */
exponents halved(rbl_call *call, exponents e);

/* The overall exponent of x, once row i and column i have both been divided by 2^(entry i of e). */
exponents overall_exponent_after(rbl_call *call, interval_matrix x, exponents e);

/* New exponents: each of e, plus the single one of `shift`. */
exponents shifted(rbl_call *call, exponents e, exponents shift);

/* Subtracts the amount from each of e, in place. */
void lower_exponents(rbl_call *call, exponents e, int amount);

int64_t sum_of_exponents(rbl_call *call, exponents e);
double range_of_exponents(rbl_call *call, exponents e); /* the greatest less the least */

/* A view that lets the exponents of columns scale rows, or the reverse. */
static inline exponents flipped(exponents e) {
    return (exponents){transposed(e.biased)};
}

/* Returns a ball that holds x 2^-(first + second). Its midpoint is written to `mid`, which must not be x. Its radius is
   a new matrix, or is absent if x is a point and the division was exact. */
ball_matrix divide_to_ball(rbl_call *call, matrix mid, interval_matrix x, exponents first, exponents second);

/* z holds x 2^-(first + second). */
void divide_to_ends(rbl_call *call, interval_matrix z, interval_matrix x, exponents first, exponents second);

/* z becomes an enclosure of z 2^(up - down). */
void rescale(rbl_call *call, interval_matrix z, exponents up, exponents down);

#endif
