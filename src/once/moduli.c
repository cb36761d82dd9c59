#include "once/moduli.h"

static uint32_t common_divisor(uint32_t a, uint32_t b) {
    while (b) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool is_coprime_to_all(const rbl_moduli *moduli, uint32_t candidate) {
    for (int t = 0; t < moduli->count; t++)
        if (common_divisor(moduli->modulus[t], candidate) != 1)
            return false;
    return true;
}

int rbl_add_modulus(rbl_moduli *moduli, uint32_t largest) {
    uint32_t candidate = moduli->count ? moduli->modulus[moduli->count - 1] - 1 : largest;
    while (!is_coprime_to_all(moduli, candidate))
        candidate--;
    moduli->modulus[moduli->count++] = candidate;
    double room = 0.498;
    for (int t = 0; t < moduli->count; t++)
        room *= moduli->modulus[t];
    return ilogb(room);
}

/* By Euclid's algorithm. */
static uint32_t inverse_of(int64_t x, int64_t modulus) {
    int64_t remainder[2] = {modulus, x}, multiple[2] = {0, 1};
    int last = 1;
    for (; remainder[last] > 1; last = !last) {
        const int64_t quotient = remainder[!last] / remainder[last];
        remainder[!last] -= quotient * remainder[last];
        multiple[!last] -= quotient * multiple[last];
    }
    return (uint32_t)((multiple[last] + modulus) % modulus);
}

/* Modulo 2^RBL_MOST_BITS. */
static void multiply_digits(uint32_t *digits, uint32_t factor) {
    uint64_t carry = 0;
    for (int d = 0; d < RBL_MOST_DIGITS; d++) {
        carry += (uint64_t)digits[d] * factor;
        digits[d] = (uint32_t)carry;
        carry >>= 32;
    }
}

void rbl_prepare_moduli(rbl_moduli *moduli, int count, int group_size) {
    moduli->count = count;
    moduli->groups = (int)rbl_pieces(count, group_size);
    uint32_t products[RBL_MOST_GROUPS] = {0};
    for (int t = 0; t < count; t++)
        products[t / group_size] = moduli->modulus[t] * (t % group_size ? products[t / group_size] : 1);

    for (int t = 0; t < count; t++) {
        int64_t others = 1;
        for (int other = 0; other < count; other++)
            if (other != t)
                others = others * moduli->modulus[other] % moduli->modulus[t];
        moduli->inverse[t] = inverse_of(others, moduli->modulus[t]);
        moduli->weight[t] = products[t / group_size] / moduli->modulus[t];
    }

    memset(moduli->cofactor, 0, sizeof moduli->cofactor);
    memset(moduli->minus_product, 0xFF, sizeof moduli->minus_product);
    for (int g = 0; g < moduli->groups; g++) {
        multiply_digits(moduli->minus_product, products[g]);
        moduli->reciprocal[g] = 1 / (float)products[g];
        moduli->cofactor[g][0] = 1;
        for (int other = 0; other < moduli->groups; other++)
            if (other != g)
                multiply_digits(moduli->cofactor[g], products[other]);
    }
}
