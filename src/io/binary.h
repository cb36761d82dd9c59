/* Decodes the integers and floating-point numbers that binary files store. */
#ifndef ROUNDBLAS_IO_BINARY_H
#define ROUNDBLAS_IO_BINARY_H

#include "io/number.h"

#include <math.h>

typedef struct {
    char kind; /* as NumPy names them: f, i, u, or b for a truth value */
    int size;  /* in bytes */
    bool big_endian;
} io_encoding;

static inline uint64_t io_load(const char *bytes, int size, bool big_endian) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | (unsigned char)bytes[big_endian ? i : size - 1 - i];
    return value;
}

static inline double io_from_binary16(uint64_t bits) {
    int field = (int)(bits >> 10 & 31), fraction = (int)(bits & 1023);
    double magnitude = field ? ldexp(fraction + 1024, field - 25) : ldexp(fraction, -24);
    if (field == 31)
        magnitude = fraction ? NAN : INFINITY;
    return bits >> 15 ? -magnitude : magnitude;
}

static inline io_number io_decode(io_encoding encoding, const char *bytes, io_target target) {
    const uint64_t bits = io_load(bytes, encoding.size, encoding.big_endian);
    if (encoding.kind == 'b')
        return (io_number){bits != 0, 0};
    if (encoding.kind != 'f') {
        uint64_t sign = UINT64_C(1) << (8 * encoding.size - 1);
        bool negative = encoding.kind == 'i' && (bits & sign);
        return io_round_binary(negative, negative ? 2 * sign - bits : bits, false, 0, target);
    }
    if (encoding.size == 2)
        return (io_number){io_from_binary16(bits), 0};
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    return encoding.size == 4 ? (io_number){narrow.value, 0} : io_round_double(wide.value, target);
}

#endif
