/* The kernel for AMX, which multiplies tiles of 16 lines by 64 terms. Tile registers 0 to 3 hold the sums, 4 and 5 the
   right block, and 6 and 7 the left one. */
#ifndef RBL_CPU_BYTES_AMX_H
#define RBL_CPU_BYTES_AMX_H

#include "cpu/bytes/step.h"

#include <immintrin.h>

enum { LEFT_BYTES_IN_CACHE = 1 << 20, STEP_BLOCKS = 16, TILE_LINES = 16 };

typedef struct {
    uint8_t palette, first_row, reserved[14];
    uint16_t row_bytes[16];
    uint8_t rows[16];
} tile_shapes;

/* GCC's intrinsics for tiles do not tell the compiler that they use memory. */
#define MEMORY_BARRIER() __asm__ volatile("" ::: "memory")

static void take_tiles(void) {
    static const _Alignas(64) tile_shapes shapes = {
        .palette = 1, .row_bytes = {64, 64, 64, 64, 64, 64, 64, 64}, .rows = {16, 16, 16, 16, 16, 16, 16, 16}};
    _tile_loadconfig(&shapes);
}

static void multiply_step(const step *s) {
    enum { SUM_BYTES = SUM_PITCH * sizeof(int32_t) };
    int32_t *sums = s->sums, *later_sums = sums + TILE_LINES * SUM_PITCH;
    MEMORY_BARRIER();
    if (s->adds) {
        _tile_loadd(0, sums, SUM_BYTES);
        _tile_loadd(1, sums + TILE_LINES, SUM_BYTES);
        _tile_loadd(2, later_sums, SUM_BYTES);
        _tile_loadd(3, later_sums + TILE_LINES, SUM_BYTES);
    } else {
        _tile_zero(0);
        _tile_zero(1);
        _tile_zero(2);
        _tile_zero(3);
    }
    for (int block = 0; block < s->blocks; block++) {
        const uint8_t *left = s->left + block * RBL_BYTE_BLOCK, *right = s->right + block * RBL_BYTE_BLOCK;
        _tile_loadd(4, right, RBL_BYTE_TERMS);
        _tile_stream_loadd(6, left, QUAD_PITCH);
        _tile_dpbuud(0, 4, 6);
        _tile_stream_loadd(7, left + 4 * TILE_LINES, QUAD_PITCH);
        _tile_dpbuud(1, 4, 7);
        _tile_loadd(5, right + TILE_LINES * RBL_BYTE_TERMS, RBL_BYTE_TERMS);
        _tile_dpbuud(2, 5, 6);
        _tile_dpbuud(3, 5, 7);
        UNROLLED
        for (int at = 0; at < BYTES_AHEAD; at += 64)
            __builtin_prefetch(s->ahead + block * BYTES_AHEAD + at, 0, 2);
    }
    _tile_stored(0, sums, SUM_BYTES);
    _tile_stored(1, sums + TILE_LINES, SUM_BYTES);
    _tile_stored(2, later_sums, SUM_BYTES);
    _tile_stored(3, later_sums + TILE_LINES, SUM_BYTES);
    MEMORY_BARRIER();
}

#endif
