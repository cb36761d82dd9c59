// Moving elements between the lanes of a warp.
#pragma once

#include "arith/element.h"
#include "cuda/launch.cuh"

namespace {

// The x of the lane whose number is this lane's, with the bits of `flipped_bits` flipped. All `lanes` call this.
__device__ __forceinline__ element exchanged(element x, int flipped_bits, unsigned lanes = ALL_LANES) {
    return make_element(__shfl_xor_sync(lanes, real_part(x), flipped_bits),
                        RBL_COMPLEX ? __shfl_xor_sync(lanes, imaginary_part(x), flipped_bits) : 0);
}

// The x of the given lane. The whole warp calls this.
__device__ __forceinline__ element from_lane(element x, int lane) {
    return make_element(__shfl_sync(ALL_LANES, real_part(x), lane),
                        RBL_COMPLEX ? __shfl_sync(ALL_LANES, imaginary_part(x), lane) : 0);
}

} // namespace
