/* For headers that compile as both C and CUDA. */
#ifndef RBL_RUNTIME_INLINE_H
#define RBL_RUNTIME_INLINE_H

#ifdef __CUDACC__
#define RBL_INLINE static __host__ __device__ __forceinline__
#define RBL_EXTERN extern "C"
#else
#define RBL_INLINE static inline __attribute__((always_inline))
#define RBL_EXTERN extern
#endif

/* Marks a function that libroundblas exports for our other libraries alone. cmake/public.cmake gives it the release's
   private version. */
#define RBL_PRIVATE_API RBL_EXTERN __attribute__((visibility("default")))

#include <stdbool.h>
#include <stdint.h>

RBL_INLINE int64_t rbl_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

RBL_INLINE int64_t rbl_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* How many pieces of a given size cover a count. */
RBL_INLINE int64_t rbl_pieces(int64_t count, int64_t size) {
    return (count + size - 1) / size;
}

RBL_INLINE int64_t rbl_round_up(int64_t count, int64_t multiple) {
    return rbl_pieces(count, multiple) * multiple;
}

#endif
