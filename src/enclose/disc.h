/* The scalars of the algebra of enclosures: complex discs on the host, whose centre has two words. A proof uses them to
   combine many numbers, as in a determinant, and still be within an ulp. The thread must round to nearest. */
#ifndef RBL_ENCLOSE_DISC_H
#define RBL_ENCLOSE_DISC_H

#include "enclose/matrix.h"

/* Every number within the radius of high + low. Index 0 is the real part, and 1 the imaginary one. After an overflow or
   a NaN the magnitude is not finite. */
typedef struct {
    double high[2], low[2], radius;
} disc;

static inline disc disc_around(double re, double im, double radius) {
    return (disc){{re, im}, {0, 0}, radius};
}

disc disc_sum(disc x, disc y);
disc disc_product(disc x, disc y);

/* At least the modulus of every member. */
double disc_magnitude(disc x);

/* Divides x by the power of two that brings its magnitude to about 1, and returns the exponent. */
int normalize_disc(disc *x);

/* Returns a disc that holds the sum of all entries, for every matrix in x. */
disc sum_of_entries(rbl_call *call, interval_matrix x);

/* Writes an enclosure of x to the 1 by 1 matrix z. If z is real, it gets the real part of x. */
void send_disc(rbl_call *call, interval_matrix z, disc x);

#endif
