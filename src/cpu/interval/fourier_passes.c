/* The passes of a Fourier transform, a vector at a time. */
#include "cpu/interval/vector_lanes.h"

#include "arith/fourier/pass.h"
#include "runtime/variant.h"

void RBL_UNTYPED_KERNEL(fourier_pass)(const void *problem, int64_t member, int64_t column, rbl_range items) {
    (void)column;
    /* A local copy, so that stores cannot alias it. */
    const rbl_fourier_problem p = *(const rbl_fourier_problem *)problem;
    for (int64_t first = items.begin; first < items.end; first += VECTOR_REALS) {
        lane_bits input = {0}, turn = {0};
        for (int lane = 0; lane < VECTOR_REALS; lane++) { /* lanes past the end repeat the last item */
            const pass_item item = item_of_pass(&p, member, rbl_min(first + lane, items.end - 1));
            input[lane] = item.input;
            turn[lane] = item.turn;
        }
        apply_pass(&p, member, first, items.end - first, input, turn);
    }
}
