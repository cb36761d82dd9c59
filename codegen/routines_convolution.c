#include "tables.h"

#define X3 "m1 m2 m3 "
#define Y3 "n1 n2 n3 "
#define Z3 "first1 first2 first3 k1 k2 k3 "

const char convolution_preamble[] =
    "#include <roundblas/interval.h>\n"
    "\n"
    "/* Arrays are contiguous, and their first index runs fastest. For two axes, give the third a length of 1.\n"
    "   Along each axis x has m entries, y has n, and their full convolution has m + n - 1. z receives k of\n"
    "   those, starting at the zero-based index `first`. */\n";

const routine_row convolution_routines[] = {
    {"conv", "sdcz", "rbl_conv", "m in:x[m] n in:y[n] first k out:z[k]",
     "z[i] = the sum over l of x[l] y[first + i - l]", OFFERS_ONCE},
    {"conv3", "sdcz", "rbl_conv3", X3 "in:x[m1*m2*m3] " Y3 "in:y[n1*n2*n3] " Z3 "out:z[k1*k2*k3]",
     "The convolution of arrays with three axes", OFFERS_ONCE},
    {"conv_interval", "sdcz", "rbl_interval_conv", "method m in:xlo,xhi?[m] n in:ylo,yhi?[n] first k out:zlo,zhi[k]",
     "z[i] encloses the sum over l of x[l] y[first + i - l]", NO_MODE},
    {"conv3_interval", "sdcz", "rbl_interval_conv3",
     "method " X3 "in:xlo,xhi?[m1*m2*m3] " Y3 "in:ylo,yhi?[n1*n2*n3] " Z3 "out:zlo,zhi[k1*k2*k3]",
     "Encloses the convolution of arrays with three axes", NO_MODE},

    {"fft_interval", "cz", "rbl_interval_fft", "m n k in:xlo,xhi?[m*n*k] out:ylo,yhi[m*n*k]",
     "The discrete Fourier transform along the middle axis: y[a, j, b] encloses the sum over l of x[a, l, b] exp(-2 pi "
     "i j l / n), for arrays of m by n by k. y may be x",
     NO_MODE},
    {"ifft_interval", "cz", "rbl_interval_ifft", "m n k in:xlo,xhi?[m*n*k] out:ylo,yhi[m*n*k]",
     "The inverse transform: y[a, j, b] encloses the sum over l of x[a, l, b] exp(2 pi i j l / n) / n. y may be x",
     NO_MODE},
    {0},
};
