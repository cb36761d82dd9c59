/* The kernel for AVX-512 VNNI, which multiplies unsigned bytes by signed ones. The kernel subtracts 128 from each left
   byte, and to make up for that each sum starts at 128 times the sum of its right line. */
#ifndef RBL_CPU_BYTES_VNNI_H
#define RBL_CPU_BYTES_VNNI_H

#include "cpu/bytes/step.h"

#include <immintrin.h>

enum { LEFT_BYTES_IN_CACHE = 512 << 10, STEP_BLOCKS = 8, COLUMNS = 8 };

static void find_starts(const uint8_t *right, int64_t terms, int32_t *starts) {
    for (int column = 0; column < RBL_BYTE_LINES; column++) {
        __m512i sum = _mm512_setzero_si512();
        for (int64_t term = 0; term < terms; term += RBL_BYTE_TERMS) {
            const __m512i bytes = _mm512_load_si512(right + term * RBL_BYTE_LINES + column * RBL_BYTE_TERMS);
            sum = _mm512_add_epi64(sum, _mm512_sad_epu8(bytes, _mm512_setzero_si512()));
        }
        starts[column] = 128 * (int32_t)_mm512_reduce_add_epi64(sum);
    }
}

/* This is assembly because with the intrinsic GCC 12 copies each sum to another register and back. */
RBL_INLINE __m512i add_quads(__m512i sum, __m512i unsigned_bytes, __m512i signed_bytes) {
    __asm__("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(unsigned_bytes), "v"(signed_bytes));
    return sum;
}

RBL_INLINE void add_block(__m512i sums[COLUMNS][2], const uint8_t *left, const uint8_t *right) {
#pragma GCC unroll 2
    for (int quad = 0; quad < QUADS; quad++) {
        __m512i a[2];
        UNROLLED
        for (int v = 0; v < 2; v++)
            a[v] = _mm512_load_si512(left + quad * QUAD_PITCH + 64 * v) ^ _mm512_set1_epi8(-128);
        UNROLLED
        for (int j = 0; j < COLUMNS; j++) {
            const __m512i b = _mm512_set1_epi32(quad_at(right + j * RBL_BYTE_TERMS + 4 * quad));
            UNROLLED
            for (int v = 0; v < 2; v++)
                sums[j][v] = add_quads(sums[j][v], b, a[v]);
        }
    }
}

static void multiply_step(const step *s) {
    for (int column = 0; column < RBL_BYTE_LINES; column += COLUMNS) {
        __m512i sums[COLUMNS][2];
        int32_t *stored = s->sums + column * SUM_PITCH;
        UNROLLED
        for (int j = 0; j < COLUMNS; j++)
            UNROLLED
        for (int v = 0; v < 2; v++)
            sums[j][v] =
                s->adds ? _mm512_load_si512(stored + j * SUM_PITCH + 16 * v) : _mm512_set1_epi32(s->starts[column + j]);
        for (int block = 0; block < s->blocks; block++) {
            __builtin_prefetch(s->ahead + block * BYTES_AHEAD + column / COLUMNS * 64, 0, 2);
            add_block(sums, s->left + block * RBL_BYTE_BLOCK,
                      s->right + block * RBL_BYTE_BLOCK + column * RBL_BYTE_TERMS);
        }
        UNROLLED
        for (int j = 0; j < COLUMNS; j++)
            UNROLLED
        for (int v = 0; v < 2; v++)
            _mm512_store_si512(stored + j * SUM_PITCH + 16 * v, sums[j][v]);
    }
}

#endif
