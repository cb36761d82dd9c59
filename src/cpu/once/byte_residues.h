/* Residues in bytes, for CPUs with int8 units. VNNI instructions compute them, and the product of bytes multiplies them
   (papers/exact.md, lemma 11). */
#ifndef RBL_CPU_ONCE_BYTE_RESIDUES_H
#define RBL_CPU_ONCE_BYTE_RESIDUES_H

#include "cpu/bytes/planes.h"
#include "cpu/once/residues.h"

#include <immintrin.h>

#define WITH_VNNI __attribute__((target("avx512bw,avx512vnni")))

enum { BYTE_GROUP = 3, MOST_WORDS = RBL_MOST_DIGITS + 1, SUM_BIAS = 1 << 21 };

_Static_assert((int)BLOCK_TERMS == RBL_BYTE_TERMS && (int)RESIDUE_LINES == RBL_BYTE_LINES,
               "two blocks fill one of bytes");

/* The constants that multiply a number by a fixed factor and reduce it by one modulus. The number is given by the bytes
   of its 32-bit words. */
typedef struct {
    int8_t weights[MOST_WORDS][4]; /* the residue that each byte is multiplied by */
    int32_t start;                 /* keeps the weighted sum positive */
    int32_t minus_modulus;         /* modulo 256 */
    float reciprocal;              /* 1 / the modulus, rounded up */
} byte_reducer;

typedef struct {
    const rbl_residue_job *job;
    byte_reducer of_side[2][RBL_MOST_MODULI], of_sums[RBL_MOST_MODULI];
} byte_job;

/* The number of 32-bit words that hold an integer of this side, with its sign. */
RBL_INLINE int words_of(const rbl_residue_job *job, int side) {
    return (job->bits[side] + 1) / 32 + 1;
}

/* A biased number is 2^(32 words - 1) less than its bytes say. */
static byte_reducer make_reducer(uint32_t modulus, uint32_t factor, int words, bool is_biased) {
    byte_reducer reducer = {.minus_modulus = (int32_t)(256 - modulus), .reciprocal = 1 / (float)modulus};
    if ((double)reducer.reciprocal * modulus < 1)
        reducer.reciprocal = nextafterf(reducer.reciprocal, 1);
    uint32_t weight = factor, bias = 0;
    for (int byte = 0; byte < 4 * words; byte++, weight = weight * 256 % modulus) {
        reducer.weights[byte / 4][byte % 4] = (int8_t)(weight < 128 ? weight : weight - modulus);
        bias = is_biased ? 128 * weight : 0;
    }
    reducer.start = (int32_t)(rbl_round_up(SUM_BIAS, modulus) - bias);
    return reducer;
}

static void make_reducers(const rbl_residue_job *job, byte_job *bytes) {
    bytes->job = job;
    for (int t = 0; t < job->moduli.count; t++) {
        const uint32_t modulus = job->moduli.modulus[t];
        bytes->of_side[RBL_LEFT][t] = make_reducer(modulus, job->moduli.inverse[t], words_of(job, RBL_LEFT), true);
        bytes->of_side[RBL_RIGHT][t] = make_reducer(modulus, 1, words_of(job, RBL_RIGHT), true);
        bytes->of_sums[t] = make_reducer(modulus, 1, 1, false);
    }
}

WITH_VNNI RBL_INLINE __m512i add_weighted(__m512i sum, __m512i word, const int8_t *weights) {
    int32_t four;
    memcpy(&four, weights, sizeof four);
    return _mm512_dpbusd_epi32(sum, word, _mm512_set1_epi32(four));
}

/* Reduces each lane, and leaves the remainder in its low byte. Adding 2^23 puts the quotient in the low bits of a
   float. */
WITH_VNNI RBL_INLINE __m512i with_remainder(__m512i sum, const byte_reducer *reducer) {
    const __m512 quotient = _mm512_fmadd_round_ps(_mm512_cvtepi32_ps(sum), _mm512_set1_ps(reducer->reciprocal),
                                                  _mm512_set1_ps(0x1p23F), _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
    return _mm512_dpbusd_epi32(sum, _mm512_castps_si512(quotient), _mm512_set1_epi32(reducer->minus_modulus));
}

/* Each lane of the result has the low bytes of that lane of four vectors. */
WITH_VNNI RBL_INLINE __m512i interleaved(const __m512i *four) {
    const __m512i spread = _mm512_set4_epi32(0x0C0C0C0C, 0x08080808, 0x04040404, 0);
    __m512i bytes = four[0];
    for (int v = 1; v < 4; v++)
        bytes = _mm512_mask_shuffle_epi8(bytes, UINT64_C(0x1111111111111111) << v, four[v], spread);
    return bytes;
}

/* Adds 2^(32 words - 1) to each of sixteen integers, and splits them into words. Word w, from the lowest, goes to to[4
   w]. */
RBL_INLINE void split_into_words(const double *integers, int words, __m512i *to) {
    __m512d higher[2] = {_mm512_set1_pd(-0.5), _mm512_set1_pd(-0.5)};
    for (int word = words - 1; word >= 0; word--) {
        __m256i halves[2];
        for (int half = 0; half < 2; half++) {
            const __m512d whole = _mm512_floor_pd(_mm512_load_pd(integers + 8 * half) * rbl_power_of_two(-32 * word));
            halves[half] = _mm512_cvttpd_epu32(_mm512_fnmadd_pd(higher[half], _mm512_set1_pd(0x1p32), whole));
            higher[half] = whole;
        }
        to[4 * word] = _mm512_inserti64x4(_mm512_castsi256_si512(halves[0]), halves[1], 1);
    }
}

/* Quad q of a line gets the terms q, 16 + q, 32 + q and 48 + q. That order saves a transposition, and does not change
   the product, since both sides use it. */
WITH_VNNI static void reduce_to_bytes(const void *context, int side, int64_t real_line, int64_t real_term) {
    const byte_job *bytes = context;
    const rbl_residue_tile *tile = &bytes->job->tile;
    const int words = words_of(bytes->job, side), count = bytes->job->moduli.count;
    const int64_t terms = tile->padded_terms, plane = tile->padded_lines[side] * terms;
    const bool is_left = side == RBL_LEFT;
    _Alignas(64) double values[BLOCK];
    read_integers(bytes->job, side, real_line, real_term, is_left, values);
    for (int at = 0; at < STRIP; at++) { /* a quad of each row of a left block, or one column of a right one */
        uint8_t *to =
            (uint8_t *)tile->residues[side] + (is_left ? rbl_left_byte_at(terms, real_line, real_term + 4 * at)
                                                       : rbl_right_byte_at(terms, real_line + at, real_term));
        __m512i split[MOST_WORDS][4];
        for (int v = 0; v < 4; v++)
            split_into_words(&values[16 * (is_left ? 16 * v + at : 4 * at + v)], words, &split[0][v]);
        for (const byte_reducer *reducer = bytes->of_side[side]; reducer < bytes->of_side[side] + count;
             reducer++, to += plane) {
            __m512i sums[4];
            for (int v = 0; v < 4; v++)
                sums[v] = _mm512_set1_epi32(reducer->start);
            for (int word = 0; word < words; word++)
                for (int v = 0; v < 4; v++)
                    sums[v] = add_weighted(sums[v], split[word][v], reducer->weights[word]);
            for (int v = 0; v < 4; v++)
                sums[v] = with_remainder(sums[v], reducer);
            _mm512_stream_si512((void *)to, interleaved(sums));
        }
    }
}

static void reduce_bytes_share(const void *shared, rbl_worker worker) {
    const byte_job *bytes = shared;
    reduce_blocks(bytes->job, worker, reduce_to_bytes, bytes);
    _mm_sfence();
}

/* A patch's residues for one modulus fill a vector, whose lane i has a byte for row i of each column. For one strip and
   RBL_BYTE_LINES columns, the patches of one modulus follow one another, and then come those of the next modulus. */
RBL_INLINE __m512i *residues_of_patch(const rbl_residue_job *job, int64_t t, int64_t real_row, int64_t column) {
    const int64_t strip = column / RBL_BYTE_LINES * (job->tile.padded_lines[RBL_LEFT] / STRIP) + real_row / STRIP;
    return (__m512i *)job->tile.sums +
           ((strip * job->moduli.count + t) * RBL_BYTE_LINES + column % RBL_BYTE_LINES) / PATCH_COLUMNS;
}

WITH_VNNI static void take_byte_sums(const void *context, const rbl_byte_sums *sums) {
    const byte_job *bytes = context;
    const byte_reducer reducer = bytes->of_sums[sums->plane];
    const bool adds = bytes->job->tile.terms.begin > 0;
    for (int row = 0; row < sums->rows; row += STRIP) {
        __m512i *to = residues_of_patch(bytes->job, sums->plane, sums->row + row, sums->column);
        for (int column = 0; column < RBL_BYTE_LINES; column += PATCH_COLUMNS, to++) {
            __m512i four[PATCH_COLUMNS];
            for (int j = 0; j < PATCH_COLUMNS; j++) {
                four[j] = add_weighted(_mm512_set1_epi32(reducer.start),
                                       _mm512_load_si512(&sums->by_column[column + j][row]), reducer.weights[0]);
                if (adds)
                    four[j] = _mm512_dpbusd_epi32(four[j], *to, _mm512_set1_epi32(1 << 8 * j));
                four[j] = with_remainder(four[j], &reducer);
            }
            *to = interleaved(four);
        }
    }
}

WITH_VNNI static void find_byte_shares(const rbl_residue_job *job, int64_t real_row, int64_t column,
                                       uint32_t (*shares)[PATCH]) {
    const __m512i *residues = residues_of_patch(job, 0, real_row, column);
    for (int group = 0; group < job->moduli.groups; group++) {
        __m512i sums[PATCH_COLUMNS] = {0};
        for (int t = BYTE_GROUP * group; t < rbl_min(BYTE_GROUP * (group + 1), job->moduli.count); t++)
            for (int j = 0; j < PATCH_COLUMNS; j++) {
                const __m512i residue =
                    _mm512_srli_epi32(residues[t * RBL_BYTE_LINES / PATCH_COLUMNS], 8 * j) & _mm512_set1_epi32(0xFF);
                sums[j] = _mm512_add_epi32(sums[j],
                                           _mm512_mullo_epi32(residue, _mm512_set1_epi32((int)job->moduli.weight[t])));
            }
        memcpy(shares[group], sums, sizeof sums);
    }
}

static void finish_bytes_share(const void *job, rbl_worker worker) {
    finish_tile(job, worker, find_byte_shares);
}

#endif
