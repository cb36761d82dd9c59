/* What src/arith/formats needs beyond the vocabulary of lanes, for a vector of doubles. src/cuda/formats/lanes.cuh is
   the same for one number. */
#ifndef RBL_CPU_FORMATS_LANES_H
#define RBL_CPU_FORMATS_LANES_H

#include "arith/formats/rounder.h"
#include "cpu/interval/vector_lanes.h"

#define OUT_OF_LINE static __attribute__((noinline, unused))
#define LANE(x, l) (x)[l]
#define any_lane vector_any
#define root_of_lanes vector_root
#define lane_numbering() ((lane_bits)LANE_INDICES)

/* An fma in the given mode. On a CPU the thread is already in that mode. */
RBL_INLINE lanes fused_in(rbl_round mode, lanes a, lanes b, lanes c) {
    (void)mode;
    return vector_fma(a, b, c);
}

typedef uint32_t lane_words __attribute__((vector_size(VECTOR_BYTES)));

#if defined(RBL_ISA_avx512)
#define OF_INTEGERS(intrinsic, a, b) _mm512_##intrinsic((__m512i)(a), (__m512i)(b))
#elif defined(RBL_ISA_avx2)
#define OF_INTEGERS(intrinsic, a, b) _mm256_##intrinsic((__m256i)(a), (__m256i)(b))
#endif

/* The product of the low words of a and b. Only the low word of the result is valid. */
RBL_INLINE lane_bits product_of_words(lane_bits a, lane_bits b) {
#ifdef OF_INTEGERS
    return (lane_bits)OF_INTEGERS(mul_epu32, a, b);
#else
    return (lane_bits)((lane_words)a * (lane_words)b);
#endif
}

typedef float narrow_lanes __attribute__((vector_size(VECTOR_BYTES / 2)));

#define LANE_OF_FLOATS(from, l) ((const float *)(from))[(l)*stride]
#define LANE_OF_DOUBLES(from, l) ((const double *)(from))[(l)*stride]

OUT_OF_LINE lanes load_few_reals(const void *from, bool is_float, int64_t stride, int count) {
    lanes x = {0};
    for (int l = 0; l < count; l++)
        x[l] = is_float ? LANE_OF_FLOATS(from, l) : LANE_OF_DOUBLES(from, l);
    return x;
}

/* Lanes from `count` on are zero. */
RBL_INLINE lanes load_reals(const void *from, bool is_float, int64_t stride, int count) {
    if (count < LANE_COUNT)
        return load_few_reals(from, is_float, stride, count);
    if (stride == 0)
        return all(is_float ? LANE_OF_FLOATS(from, 0) : LANE_OF_DOUBLES(from, 0));
    if (!is_float)
        return stride == 1 ? vector_load(from) : (lanes){EACH_LANE(LANE_OF_DOUBLES, from)};
    narrow_lanes x;
    if (stride == 1)
        memcpy(&x, from, sizeof x);
    else
        x = (narrow_lanes){EACH_LANE(LANE_OF_FLOATS, from)};
    return (lanes){EACH_LANE(LANE_READ, x)};
}

OUT_OF_LINE void scatter_reals(void *to, bool is_float, int64_t stride, int count, lanes x) {
    for (int l = 0; l < count; l++)
        if (is_float)
            ((float *)to)[l * stride] = (float)x[l];
        else
            ((double *)to)[l * stride] = x[l];
}

RBL_INLINE void store_reals(void *to, bool is_float, int64_t stride, int count, lanes x) {
    if (stride != 1 || count < LANE_COUNT) {
        scatter_reals(to, is_float, stride, count, x);
    } else if (is_float) {
        const narrow_lanes narrow = __builtin_convertvector(x, narrow_lanes);
        memcpy(to, &narrow, sizeof narrow);
    } else {
        vector_store(to, x);
    }
}

/* A number's binade is the power of two at or below its size, or zero. All its bits are in the high word, and words are
   quicker to compare than doubles. */
typedef lane_words binades;

#define powers_of(x) ((lanes)(x))

RBL_INLINE binades binades_of(lanes x) {
    return (binades)((lane_bits)x & EXPONENT_FIELD);
}

RBL_INLINE binades higher_binades(binades x, binades y) {
#ifdef OF_INTEGERS
    return (binades)OF_INTEGERS(max_epu32, x, y);
#else
    return x ^ ((x ^ y) & (binades)(x < y));
#endif
}

RBL_INLINE lanes signed_powers(binades x, lanes sign) {
    return (lanes)((lane_bits)x | ((lane_bits)sign & SIGN_FIELD));
}

/* A trough records the lowest nonzero binade so far, as the negative of its word. The unsigned maximum then finds the
   lowest binade, and ignores zeros. */
#define no_trough() (-binades_of(all(INFINITY)))
#define lowest_binade(trough) powers_of(-(trough))

RBL_INLINE binades updated_trough(binades trough, binades x) {
    return higher_binades(trough, -x);
}

#endif
