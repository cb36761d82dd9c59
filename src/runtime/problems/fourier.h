/* The steps of a Fourier transform, which only round up. papers/convolution.md has their lemmas. */
#ifndef RBL_RUNTIME_PROBLEMS_FOURIER_H
#define RBL_RUNTIME_PROBLEMS_FOURIER_H

#include "runtime/problems/entrywise.h"

/* An array whose entries consist of several doubles each. Each of those components has an array of its own, called a
   plane, and the planes are `pitch` doubles apart. */
typedef struct {
    double *data; /* null if absent */
    int64_t pitch;
} rbl_planes;

enum {
    RBL_STAGGERED_PLANES = 6, /* of complex staggered intervals */
    RBL_RADIUS_PLANES = 3,    /* of sums of radii: of the real parts, of the imaginary parts, and of discs */
    RBL_RADII_IN_A_PIECE = 256
};

/* Arrays are m by n by k, or m by `length` by k in the workspace. A line is the entries that differ only in the middle
   index j, and a table is a single line. */
typedef enum {
    RBL_FOURIER_ROOTS,       /* the table out[j] = exp(-2 pi i j / length) */
    RBL_FOURIER_CHIRP,       /* the table out[j] = exp(-pi i j^2 / n), for j < n */
    RBL_FOURIER_FILTER,      /* the table out[j] = out[length - j] = conj(table[j]) for j < n, and zeros between */
    RBL_FOURIER_PIECE_RADII, /* out = the sums of the radii of x, in each piece of a line */
    RBL_FOURIER_LINE_RADII,  /* out = the sums of those pieces */
    RBL_FOURIER_LOAD,        /* out = the midpoint of x, times table[j] if there is a table, and then zeros */
    RBL_FOURIER_PASS,        /* one pass of the transform, with the table of roots */
    RBL_FOURIER_MULTIPLY,    /* out = in table[j] */
    RBL_FOURIER_STORE        /* y encloses in + radii; with a table, table[j] in[-j] / length + radii */
} rbl_fourier_step;

/* The domain is not empty. */
typedef struct {
    rbl_fourier_step step;
    rbl_domain domain;
    rbl_type type; /* of x and y */
    int64_t m, n, length;
    rbl_interval_view x, y;
    rbl_planes in, out, table, radii;
    int64_t radix, done, rest; /* of a pass: its radix, and the products of those before and after it */
    bool is_inverse;           /* y[j] is the forward transform at -j, divided by n */
} rbl_fourier_problem;

typedef void rbl_fourier_kernel(rbl_call *call, const rbl_fourier_problem *problem);

#endif
