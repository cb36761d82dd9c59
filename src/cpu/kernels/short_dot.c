/* A dot product of at most one chunk, for which changing the thread's mode would take longer than the arithmetic.
   AVX-512 need not change the mode, since it has embedded rounding: an instruction can carry its own mode, and then
   neither raises flags nor traps. */
#include "cpu/sum_lanes.h"
#include "runtime/backend.h"

_Static_assert(RBL_SHORT_DOT_BYTES == SUM_CHUNK * sizeof(element), "a short dot product is one chunk");

static __attribute__((noinline)) rbl_status dot_in_thread_mode(rbl_round mode, bool conjugates_x, int64_t n,
                                                               const void *x, const void *y, void *result) {
    const rbl_environment saved = rbl_enter_mode(mode);
    const chunk c = {.x = x, .y = y, .reals = n * PARTS};
    *(element *)result = settled(RBL_COMPLEX && conjugates_x ? reduce_lanes(CONJUGATE_PRODUCTS, PACKED, &c)
                                                             : reduce_lanes(PRODUCTS, PACKED, &c));
    rbl_leave_mode(saved);
    return RBL_OK;
}

#ifdef RBL_ISA_avx512

#define EMBEDDED(mode, operation, ...)                                                                                 \
    ((mode) == RBL_UP        ? operation(__VA_ARGS__, _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC)                       \
     : (mode) == RBL_DOWN    ? operation(__VA_ARGS__, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC)                       \
     : (mode) == RBL_NEAREST ? operation(__VA_ARGS__, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)                   \
                             : operation(__VA_ARGS__, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC))

RBL_INLINE vector add_in(rbl_round mode, vector a, vector b) {
    return EMBEDDED(mode, OF_REALS(_mm512_add_round), a, b);
}

RBL_INLINE vector fma_in(rbl_round mode, vector a, vector b, vector c) {
    return EMBEDDED(mode, OF_REALS(_mm512_fmadd_round), a, b, c);
}

/* Instructions with embedded rounding still obey the FTZ and DAZ flags. Either flag turns a sum of subnormal numbers
   into zero, and trying such a sum is quicker than reading MXCSR. */
RBL_INLINE bool keeps_subnormals(void) {
    __m128i tiny = _mm_cvtsi32_si128(1);
    __asm__ volatile("vaddss %{rn-sae%}, %0, %0, %0" : "+v"(tiny));
    return _mm_cvtsi128_si32(tiny) != 0;
}

/* `signs` is -0 in every lane to conjugate x, and otherwise +0. */
RBL_INLINE vector add_products(rbl_round mode, vector signs, vector x, vector y, vector sum) {
    if (!RBL_COMPLEX)
        return fma_in(mode, x, y, sum);
    return fma_in(mode, vector_flipped(vector_imaginary_parts(x), signs), vector_times_i(y),
                  fma_in(mode, vector_real_parts(x), y, sum));
}

#define FOLD(mode, distance, x)                                                                                        \
    if ((distance) >= PARTS && (distance) < LANE_COUNT)                                                                \
    (x) = add_in(mode, x, SHUFFLED(x, x, LANE_FLIPPED, (distance) % LANE_COUNT))

/* Adds the first `count` vectors of a last, partial row, which has only `reals` reals. */
RBL_INLINE void add_last_row(rbl_round mode, vector signs, int count, int64_t reals, const real *x, const real *y,
                             vector *lanes) {
    const uint64_t exist = ((uint64_t)1 << reals) - 1;
    UNROLLED for (int v = 0; v < count; v++) {
        const lane_mask mask = (lane_mask)(exist >> v * VECTOR_REALS);
        lanes[v] = add_products(mode, signs, vector_load_masked(x + v * VECTOR_REALS, mask),
                                vector_load_masked(y + v * VECTOR_REALS, mask), lanes[v]);
    }
}

/* Sums in the order of reduce_lanes, in a mode that is a constant. The shortest sums take no branch. */
RBL_INLINE void dot_in(rbl_round mode, bool conjugates_x, int64_t reals, const real *x, const real *y, void *result) {
    const vector signs = vector_broadcast(conjugates_x ? (real)-0.0 : 0);
    vector lanes[ROW_VECTORS];
    UNROLLED for (int v = 0; v < ROW_VECTORS; v++) lanes[v] = (vector){0};
    if (__builtin_expect(reals <= 2 * VECTOR_REALS, 1)) {
        add_last_row(mode, signs, 2, reals, x, y, lanes);
    } else {
        for (; reals >= ROW_REALS; reals -= ROW_REALS, x += ROW_REALS, y += ROW_REALS) {
            UNROLLED for (int v = 0; v < ROW_VECTORS; v++) lanes[v] = add_products(
                mode, signs, vector_load(x + v * VECTOR_REALS), vector_load(y + v * VECTOR_REALS), lanes[v]);
        }
        if (reals > 0)
            add_last_row(mode, signs, ROW_VECTORS, reals, x, y, lanes);
        lanes[0] = add_in(mode, lanes[0], lanes[2]);
        lanes[1] = add_in(mode, lanes[1], lanes[3]);
    }
    vector sum = add_in(mode, lanes[0], lanes[1]);
    FOLD(mode, 8, sum);
    FOLD(mode, 4, sum);
    FOLD(mode, 2, sum);
    FOLD(mode, 1, sum);
    /* This does what settled() does. When rounding down only its subtraction can change the sum, and otherwise only its
       addition can. */
    sum = add_in(mode, sum, vector_broadcast(mode == RBL_DOWN ? (real)-0.0 : 0));
    memcpy(result, &sum, sizeof(element));
}

#endif

rbl_status RBL_KERNEL(short_dot)(rbl_round mode, bool conjugates_x, int64_t n, const void *x, const void *y,
                                 void *result) {
#ifdef RBL_ISA_avx512
    if (__builtin_expect(keeps_subnormals(), 1)) {
        if (mode == RBL_UP)
            dot_in(RBL_UP, conjugates_x, n * PARTS, x, y, result);
        else if (mode == RBL_DOWN)
            dot_in(RBL_DOWN, conjugates_x, n * PARTS, x, y, result);
        else if (mode == RBL_NEAREST)
            dot_in(RBL_NEAREST, conjugates_x, n * PARTS, x, y, result);
        else
            dot_in(RBL_TOWARD_ZERO, conjugates_x, n * PARTS, x, y, result);
        return RBL_OK;
    }
#endif
    return dot_in_thread_mode(mode, conjugates_x, n, x, y, result);
}
