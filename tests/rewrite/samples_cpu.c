/* The kernels of samples.cu in C. The caller sets the mode. */
#include "samples.h"

#include <fenv.h>
#include <math.h>
#include <stddef.h>

static void reduction(int n, const double *in, double *out) {
    for (int i = 0; i < n; i++)
        out[i] = in[i] * in[n - 1 - i];
    for (double *block = out; block < out + n; block += SAMPLE_BLOCK)
        for (int step = SAMPLE_BLOCK / 2; step > 0; step /= 2)
            for (int t = 0; t < step; t++)
                block[t] += block[t + step];
}

static void stencil(int n, const double *in, double *out) {
    for (int i = 0; i < n; i++) {
        float c = (float)in[i], east = (float)in[(i + 1) % n], west = (float)in[(i + n - 1) % n];
        float around = east + west + (float)in[(i + 64) % n] + (float)in[(i + n - 64) % n];
        out[i] = c - 0.1F * (4 * c - around) / (1.5F + c * c);
    }
}

static void nbody(int n, const double *in, double *out) {
    for (int i = 0; i < n; i++) {
        double pull = 0;
        for (const double *other = in, *self = in + i - i % 4; other < in + 256; other += 4) {
            double squared = 0;
            for (int axis = 0; axis < 3; axis++)
                squared += (other[axis] - self[axis]) * (other[axis] - self[axis]);
            squared += 1e-3;
            pull += other[3] * (other[i % 4] - in[i]) * (1 / (squared * sqrt(squared)));
        }
        out[i] = in[i] + 0.01 * pull;
    }
}

static void horner(int n, const double *in, double *out) {
    for (int i = 0; i < n; i++) {
        out[i] = 0;
        for (int k = 0; k < 20; k++)
            out[i] = i % 2 ? out[i] * in[i] + in[k] : fma(out[i], in[i], in[k]);
    }
}

/* Negates through memory, because the C compiler would otherwise move the sign across a rounding. */
static double minus(double x) {
    volatile double negated = -x;
    return negated;
}

static void signs(int n, const double *in, double *out) {
    for (int i = 0; i < n; i++) {
        double a = in[i], b = in[n - 1 - i];
        long long big = (i + 1) * 0x123456789abcdLL + 1;
        const double results[] = {minus(minus(a) * b), minus(a - b * 1e-9), minus(minus(a) / b), minus((float)minus(a)),
                                  (double)big,         (float)(int)big,     (float)-big,         sqrtf((float)(a * a))};
        out[i] = results[i % 8];
    }
}

static void intrinsics(int n, const double *in, double *out) {
    for (int i = 0; i < n; i++) {
        fesetround(i % 4 == 3 ? FE_DOWNWARD : FE_TONEAREST);
        volatile double a = in[i], b = in[n - 1 - i],
                        result = i % 4 == 1   ? fma(a, b, a)
                                 : i % 4 == 2 ? (float)a / 3
                                              : a * b;
        out[i] = result;
    }
}

static void tensor(int n, const double *in, double *out) {
    for (int i = 0; i < n; i++) {
        const double *row = in + i - i % 4, *column = in + i - i % 32 + i % 4 * 8;
        out[i] = 0;
        for (int k = 0; k < 4; k++)
            out[i] = fma(row[k], column[k], out[i]);
    }
}

const struct sample samples[] = {{"reduction", reduction},   {"stencil", stencil}, {"nbody", nbody},
                                 {"horner", horner},         {"signs", signs},     {"tensor", tensor},
                                 {"intrinsics", intrinsics}, {NULL, NULL}};
