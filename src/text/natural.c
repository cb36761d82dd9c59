#include "text/natural.h"

#include "arith/format.h"

static uint64_t word_at(const rbl_natural *x, int place) {
    return place < x->length ? x->words[place] : 0;
}

static void append_carry(rbl_natural *x, uint64_t carry) {
    if (carry)
        x->words[x->length++] = carry;
}

static void drop_leading_zeros(rbl_natural *x) {
    while (x->length > 0 && x->words[x->length - 1] == 0)
        x->length--;
}

void rbl_natural_set(rbl_natural *x, uint64_t value) {
    x->length = 0;
    append_carry(x, value);
}

void rbl_natural_copy(rbl_natural *x, const rbl_natural *y) {
    x->length = y->length;
    memcpy(x->words, y->words, (size_t)y->length * sizeof *y->words);
}

int64_t rbl_natural_bit_length(const rbl_natural *x) {
    return x->length ? INT64_C(64) * (x->length - 1) + rbl_bit_length(x->words[x->length - 1]) : 0;
}

int rbl_natural_compare(const rbl_natural *x, const rbl_natural *y) {
    for (int i = (int)rbl_max(x->length, y->length) - 1; i >= 0; i--)
        if (word_at(x, i) != word_at(y, i))
            return word_at(x, i) > word_at(y, i) ? 1 : -1;
    return 0;
}

void rbl_natural_scale(rbl_natural *x, uint64_t factor, uint64_t addend) {
    uint64_t carry = addend;
    for (int i = 0; i < x->length; i++) {
        const __uint128_t sum = (__uint128_t)x->words[i] * factor + carry;
        x->words[i] = (uint64_t)sum;
        carry = (uint64_t)(sum >> 64);
    }
    append_carry(x, carry);
}

void rbl_natural_times_twos(rbl_natural *x, int64_t count) {
    if (x->length == 0)
        return;
    rbl_natural_scale(x, UINT64_C(1) << count % 64, 0);
    const int words = (int)(count / 64);
    memmove(x->words + words, x->words, (size_t)x->length * sizeof *x->words);
    memset(x->words, 0, (size_t)words * sizeof *x->words);
    x->length += words;
}

void rbl_natural_times_fives(rbl_natural *x, int64_t count) {
    while (count > 0) {
        uint64_t factor = 1;
        for (; count > 0 && factor <= UINT64_MAX / 5; count--)
            factor *= 5;
        rbl_natural_scale(x, factor, 0);
    }
}

void rbl_natural_add(rbl_natural *x, const rbl_natural *y) {
    const int length = (int)rbl_max(x->length, y->length);
    uint64_t carry = 0;
    for (int i = 0; i < length; i++) {
        const __uint128_t sum = (__uint128_t)word_at(x, i) + word_at(y, i) + carry;
        x->words[i] = (uint64_t)sum;
        carry = (uint64_t)(sum >> 64);
    }
    x->length = length;
    append_carry(x, carry);
}

void rbl_natural_subtract(rbl_natural *x, uint64_t factor, const rbl_natural *y) {
    uint64_t borrow = 0;
    for (int i = 0; i < x->length; i++) {
        const __uint128_t taken = (__uint128_t)word_at(y, i) * factor + borrow;
        borrow = (uint64_t)(taken >> 64) + (x->words[i] < (uint64_t)taken);
        x->words[i] -= (uint64_t)taken;
    }
    drop_leading_zeros(x);
}

void rbl_natural_multiply(rbl_natural *product, const rbl_natural *x, const rbl_natural *y) {
    product->length = x->length + y->length;
    memset(product->words, 0, (size_t)product->length * sizeof *product->words);
    for (int i = 0; i < x->length; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < y->length; j++) {
            const __uint128_t sum = (__uint128_t)x->words[i] * y->words[j] + product->words[i + j] + carry;
            product->words[i + j] = (uint64_t)sum;
            carry = (uint64_t)(sum >> 64);
        }
        product->words[i + y->length] = carry;
    }
    drop_leading_zeros(product);
}

uint64_t rbl_natural_divide_by_word(rbl_natural *x, uint64_t divisor) {
    uint64_t remainder = 0;
    for (int i = x->length - 1; i >= 0; i--) {
        const __uint128_t dividend = (__uint128_t)remainder << 64 | x->words[i];
        x->words[i] = (uint64_t)(dividend / divisor);
        remainder = (uint64_t)dividend - x->words[i] * divisor;
    }
    drop_leading_zeros(x);
    return remainder;
}

uint64_t rbl_natural_reduce(rbl_natural *x, const rbl_natural *divisor) {
    /* The leading words give a quotient that is never too large, and only a few units too small. */
    const int last = divisor->length - 1;
    const __uint128_t leading = (__uint128_t)word_at(x, last + 1) << 64 | word_at(x, last);
    uint64_t quotient = (uint64_t)(leading / ((__uint128_t)divisor->words[last] + 1));
    rbl_natural_subtract(x, quotient, divisor);
    for (; rbl_natural_compare(x, divisor) >= 0; quotient++)
        rbl_natural_subtract(x, 1, divisor);
    return quotient;
}
