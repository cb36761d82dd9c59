/* The interface of each instruction set's kernel, multiply_step, which multiplies a run of left blocks by a run of
   right ones. */
#ifndef RBL_CPU_BYTES_STEP_H
#define RBL_CPU_BYTES_STEP_H

#include "cpu/bytes/planes.h"

#include <string.h>

#define UNROLLED _Pragma("GCC unroll 16")

enum {
    QUADS = RBL_BYTE_TERMS / 4, /* a quad is four neighbouring terms of a line */
    QUAD_PITCH = 4 * RBL_BYTE_LINES,
    SUM_PITCH = sizeof((rbl_byte_sums){0}.by_column[0]) / sizeof(int32_t),
    BYTES_AHEAD = 256 /* how many bytes a kernel prefetches for each block */
};

typedef struct {
    const uint8_t *left, *right;
    int blocks;
    int32_t *sums;         /* a square of RBL_BYTE_LINES, with SUM_PITCH from one column to the next */
    bool adds;             /* if false, the sums are overwritten */
    const int32_t *starts; /* VNNI only: the starting value of each column's sums */
    const uint8_t *ahead;
} step;

RBL_INLINE int32_t quad_at(const void *place) {
    int32_t quad;
    memcpy(&quad, place, sizeof quad);
    return quad;
}

#endif
