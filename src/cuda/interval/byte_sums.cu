// Multiplies the bytes of a large interval product on the int8 tensor cores.
#include "cuda/interval/byte_sums.cuh"

#include "cuda/bytes/multiply.cuh"

namespace {

struct ByteSums {
    static constexpr bool IS_SIGNED = false;
    byte_planes operands;
    int32_t *sums;

    __host__ __device__ byte_planes planes() const { return operands; }
    __device__ bool wants(int, int) const { return true; }
    __device__ auto epilogue(int plane) const {
        const int64_t rows = operands.padded_lines[0];
        return [rows, first = sums + plane * rows * operands.padded_lines[1]](int row, int column,
                                                                              const uint32_t(&run)[CHUNK]) {
            uint4 *to = (uint4 *)(first + column * rows + shuffled_row(row));
#pragma unroll
            for (int at = 0; at < CHUNK; at += 4)
                to[shuffled_row(at) / 4] = {run[at], run[at + 1], run[at + 2], run[at + 3]};
        };
    }
};

} // namespace

extern "C" void rbl_gpu_byte_sums(rbl_call *call, const rbl_large_product *p) {
    multiply_bytes(call, ByteSums{planes_of(*p), p->byte_sums});
}
