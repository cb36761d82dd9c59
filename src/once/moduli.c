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

/* An odd number has a square root of -1 if all its prime factors have the form 4 j + 1. */
static const struct {
    uint8_t modulus, root;
} rooted[RBL_ROOTED_MODULI] = {{241, 64}, {233, 89}, {229, 107}, {221, 21}, {205, 32}, {197, 14}, {193, 81}, {181, 19},
                               {173, 80}, {157, 28}, {149, 44},  {137, 37}, {113, 15}, {109, 33}, {101, 10}, {97, 22},
                               {89, 34},  {73, 27},  {61, 11},   {53, 23},  {37, 6},   {29, 12}};

int rbl_add_modulus(rbl_moduli *moduli, uint32_t largest) {
    const int t = moduli->count, first_searched = moduli->is_split ? RBL_ROOTED_MODULI : 0;
    if (t < first_searched) {
        moduli->modulus[t] = rooted[t].modulus;
        moduli->root[t] = rooted[t].root;
        moduli->root_fraction[t] = (moduli->root[t] << 16) / moduli->modulus[t];
    } else {
        moduli->modulus[t] = t > first_searched ? moduli->modulus[t - 1] - 1 : largest;
        while (!is_coprime_to_all(moduli, moduli->modulus[t]))
            moduli->modulus[t]--;
    }
    moduli->count++;
    double room = 0.498;
    for (int each = 0; each <= t; each++)
        room *= moduli->modulus[each];
    return ilogb(room);
}

/* The inverse of x modulo the modulus, by the extended Euclidean algorithm. */
static uint32_t inverse_of(int32_t x, int32_t modulus) {
    int32_t remainder[2] = {modulus, x}, multiple[2] = {0, 1};
    int last = 1;
    for (; remainder[last] > 1; last = !last) {
        const int32_t quotient = remainder[!last] / remainder[last];
        remainder[!last] -= quotient * remainder[last];
        multiple[!last] -= quotient * multiple[last];
    }
    return (uint32_t)((multiple[last] + modulus) % modulus);
}

/* Multiplies a number in base 2^32 by a factor, modulo 2^RBL_MOST_BITS. */
static void multiply_digits(uint32_t *digits, uint32_t factor) {
    uint64_t carry = 0;
    for (int d = 0; d < RBL_MOST_DIGITS; d++) {
        carry += (uint64_t)digits[d] * factor;
        digits[d] = (uint32_t)carry;
        carry >>= 32;
    }
}

/* Splits the reciprocal of each group's product into three doubles. This is valid in any rounding mode
   (papers/exact.md, lemma 13). */
static void prepare_fractions(rbl_moduli *moduli, const uint32_t *products) {
    double high = 1, low = 0;
    for (int g = 0; g < moduli->groups && g < RBL_ROUGH_GROUPS; g++) {
        const uint64_t whole = UINT64_C(1) << 45,
                       rest = whole % products[g] << 22; // NOLINT(clang-analyzer-core.DivideZero)
        const uint64_t first = whole / products[g], second = rest / products[g];
        moduli->fraction[g][0] = (double)first * 0x1p-45;
        moduli->fraction[g][1] = (double)second * 0x1p-67;
        moduli->fraction[g][2] = (double)(rest % products[g]) / products[g] * 0x1p-67;
        const double rounded = high * products[g];
        low = fma(low, products[g], fma(high, products[g], -rounded));
        high = rounded;
    }
    moduli->product[0] = high;
    moduli->product[1] = low;
}

void rbl_prepare_moduli(rbl_moduli *moduli, int count, int group_size) {
    moduli->count = count;
    moduli->groups = (int)rbl_pieces(count, group_size);
    uint32_t products[RBL_MOST_GROUPS] = {0};
    for (int t = 0; t < count; t++)
        products[t / group_size] = moduli->modulus[t] * (t % group_size ? products[t / group_size] : 1);

    memset(moduli->weight, 0, sizeof moduli->weight);
    for (int t = 0; t < count; t++) {
        const uint32_t modulus = moduli->modulus[t];
        moduli->weight[t] = products[t / group_size] / modulus;
        uint64_t others = moduli->is_split && t < RBL_ROOTED_MODULI ? 2 : 1;
        for (int g = 0; g < moduli->groups; g++)
            others = others * (g == t / group_size ? moduli->weight[t] : products[g]) % modulus;
        moduli->inverse[t] = inverse_of((int32_t)others, (int32_t)modulus);
    }

    prepare_fractions(moduli, products);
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
