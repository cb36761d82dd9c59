/* The kernel for CPUs without int8 units. Bytes are widened to 16 bits, and each 32-bit lane sums a pair of their
   products. */
#ifndef RBL_CPU_BYTES_PAIRS_H
#define RBL_CPU_BYTES_PAIRS_H

#include "cpu/bytes/step.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#ifdef __AVX512BW__
enum { VECTOR_BYTES = 64 };
#elif defined(__AVX2__)
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif

enum { LEFT_BYTES_IN_CACHE = 192 << 10, VECTOR_LINES = VECTOR_BYTES / 4, ROW_VECTORS = 2, COLUMNS = 4 };

typedef uint16_t halves __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t words __attribute__((vector_size(VECTOR_BYTES), may_alias));

/* The empty assembly statements keep GCC from reordering the additions, after which it would run out of registers. */
RBL_INLINE words add_pairs(words sum, halves a, halves b) {
#ifdef __AVX512BW__
    sum += (words)_mm512_madd_epi16((__m512i)a, (__m512i)b);
    __asm__ volatile("" : "+v"(sum));
#elif defined(__AVX2__)
    sum += (words)_mm256_madd_epi16((__m256i)a, (__m256i)b);
    __asm__ volatile("" : "+x"(sum));
#elif defined(__SSE2__)
    sum += (words)_mm_madd_epi16((__m128i)a, (__m128i)b);
    __asm__ volatile("" : "+x"(sum));
#else
    const words products = (words)(a * b);
    sum += (products & 0xFFFF) + (products >> 16);
#endif
    return sum;
}

/* Some columns of a right block, widened. of[0] has terms 0 and 2 of each quad, and of[1] has terms 1 and 3. */
typedef struct {
    halves of[2][COLUMNS * RBL_BYTE_TERMS / VECTOR_BYTES];
} wide_columns;

RBL_INLINE void add_block(words sums[COLUMNS][ROW_VECTORS], const uint8_t *left, const wide_columns *right) {
    for (int quad = 0; quad < QUADS; quad++) {
        const halves *bytes = (const halves *)(left + quad * QUAD_PITCH);
        UNROLLED
        for (int odd = 0; odd < 2; odd++) {
            halves a[ROW_VECTORS];
            UNROLLED
            for (int v = 0; v < ROW_VECTORS; v++)
                a[v] = bytes[v] >> 8 * odd & 0xFF;
            UNROLLED
            for (int j = 0; j < COLUMNS; j++) {
                const words b = (words){0} + quad_at((const char *)right->of[odd] + j * RBL_BYTE_TERMS + 4 * quad);
                UNROLLED
                for (int v = 0; v < ROW_VECTORS; v++)
                    sums[j][v] = add_pairs(sums[j][v], a[v], (halves)b);
            }
        }
    }
}

RBL_INLINE void multiply_columns(const step *s, int column, const wide_columns *right) {
    for (int row = 0; row < RBL_BYTE_LINES; row += ROW_VECTORS * VECTOR_LINES) {
        words sums[COLUMNS][ROW_VECTORS], *stored = (words *)(s->sums + column * SUM_PITCH + row);
        UNROLLED
        for (int j = 0; j < COLUMNS; j++)
            UNROLLED
        for (int v = 0; v < ROW_VECTORS; v++)
            sums[j][v] = s->adds ? stored[j * SUM_PITCH / VECTOR_LINES + v] : (words){0};
        for (int block = 0; block < s->blocks; block++)
            add_block(sums, s->left + block * RBL_BYTE_BLOCK + 4 * row, &right[block]);
        UNROLLED
        for (int j = 0; j < COLUMNS; j++)
            UNROLLED
        for (int v = 0; v < ROW_VECTORS; v++)
            stored[j * SUM_PITCH / VECTOR_LINES + v] = sums[j][v];
    }
}

enum { STEP_BLOCKS = 6 };

static void multiply_step(const step *s) {
    for (int column = 0; column < RBL_BYTE_LINES; column += COLUMNS) {
        wide_columns right[STEP_BLOCKS];
        for (int block = 0; block < s->blocks; block++) {
            const halves *bytes = (const halves *)(s->right + block * RBL_BYTE_BLOCK + column * RBL_BYTE_TERMS);
            for (int v = 0; v < COLUMNS * RBL_BYTE_TERMS / VECTOR_BYTES; v++) {
                right[block].of[0][v] = bytes[v] & 0xFF;
                right[block].of[1][v] = bytes[v] >> 8;
            }
        }
        multiply_columns(s, column, right);
    }
}

#endif
