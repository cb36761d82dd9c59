/* Every sample kernel maps SAMPLE_SIZE doubles to as many, with one thread for each. */
#ifndef TESTS_REWRITE_SAMPLES_H
#define TESTS_REWRITE_SAMPLES_H

enum { SAMPLE_SIZE = 4096, SAMPLE_BLOCK = 256 };

/* The kernels of samples.cu, written in C. A null name ends the list. */
extern const struct sample {
    const char *name;
    void (*run)(int n, const double *in, double *out);
} samples[];

#endif
