/* The estimate from samples is that of Sohier, de Oliveira Castro, Fevotte, Lathuiliere, Petit and Jamond, "Confidence
   intervals for stochastic arithmetic", ACM TOMS 47(2), 2021, for errors that are centred and normal. With n samples of
   standard deviation s, confidence 1 - alpha and probability p, the error is at most

       s sqrt((n - 1) / chi2(alpha / 2, n - 1)) normal((p + 1) / 2),

   where chi2 and normal are quantiles. */
#include "cli/run/estimate.h"

#include <math.h>

/* The chi-squared distribution, from the series of the lower incomplete gamma function. */
static double chi_squared_probability(double x, int freedom) {
    const double a = freedom / 2.0, half = x / 2;
    double term = exp(a * log(half) - half - lgamma(a + 1)), sum = 0;
    for (int i = 1; sum + term != sum; i++) {
        sum += term;
        term *= half / (a + i);
    }
    return sum;
}

static double chi_squared_quantile(double probability, int freedom) {
    double low = 0, high = 2.0 * freedom + 16;
    for (int step = 0; step < 60; step++) {
        const double middle = (low + high) / 2;
        *(chi_squared_probability(middle, freedom) < probability ? &low : &high) = middle;
    }
    return high;
}

/* The factor multiplies the root of the sum of squared deviations. The normal quantile comes from chi-squared with one
   degree of freedom, which is the square of a normal variable. */
double estimate_factor(int samples) {
    return sqrt(chi_squared_quantile(ESTIMATE_PROBABILITY, 1) /
                chi_squared_quantile((1 - ESTIMATE_CONFIDENCE) / 2, samples - 1));
}

static run_estimate estimate_of(long double error, long double size, long double tolerance, int printed) {
    const long double relative = error / size;
    if (!isfinite(relative))
        return (run_estimate){0, INFINITY};
    return (run_estimate){(int)fmaxl(0, fminl(floorl(log10l(tolerance * size / error)), printed - 1)),
                          (double)relative};
}

run_estimate estimate_from_modes(const printed_number *numbers, int count, int printed) {
    long double least = numbers[0].value, greatest = least;
    for (int run = 0; run < count; run++) {
        if (isnan(numbers[run].value))
            return (run_estimate){0, INFINITY};
        least = fminl(least, numbers[run].value);
        greatest = fmaxl(greatest, numbers[run].value);
    }
    return estimate_of(greatest - least, fmaxl(fabsl(least), fabsl(greatest)), 1, printed);
}

/* Rounding to nearest can be further off than any sample, as when a sum stagnates. The samples can also all be far off,
   in a narrower format. So the error is taken to be at least the distance from the samples' mean. */
run_estimate estimate_from_samples(const printed_number *numbers, int samples, double factor, int printed) {
    const long double shown = numbers[0].value;
    long double bias = 0, squares = 0;
    for (int run = 1; run <= samples; run++)
        bias += (numbers[run].value - shown) / samples;
    for (int run = 1; run <= samples; run++) {
        const long double deviation = numbers[run].value - shown - bias;
        squares += deviation * deviation;
    }
    return estimate_of(isfinite(bias) ? fmaxl(factor * sqrtl(squares), fabsl(bias)) : INFINITY, fabsl(shown), 5,
                       printed);
}
