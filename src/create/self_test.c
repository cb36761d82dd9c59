#include "create/self_test.h"

#include "runtime/arguments.h"
#include "runtime/error.h"

#include <stdlib.h>
#include <string.h>

/* c += a b, by the gemm kernel of the handle's back end. The matrices are on the host, and have no gaps. */
static rbl_status add_product(rbl_handle h, rbl_round mode, rbl_type type, int64_t m, int64_t n, int64_t k,
                              const void *a, const void *b, void *c) {
    rbl_call call;
    rbl_begin(&call, h, "the self-test", type, mode, false);
    const rbl_array *left = rbl_bind_matrix(&call, "A", a, m, k, m, RBL_READ);
    const rbl_array *right = rbl_bind_matrix(&call, "B", b, k, n, k, RBL_READ);
    const rbl_array *sum = rbl_bind_matrix(&call, "C", c, m, n, m, RBL_UPDATE);
    const rbl_scaling ones = {rbl_constant(type, 1), rbl_constant(type, 1), RBL_ONLY_PASS};
    if (rbl_place(&call))
        rbl_blas_kernels(&call)->gemm(
            &call, &(rbl_gemm_problem){m, n, k, .members = 1, .segment = k, ones, rbl_blas_matrix_of(left, RBL_OP_N),
                                       rbl_blas_matrix_of(right, RBL_OP_N), rbl_blas_matrix_of(sum, RBL_OP_N)});
    return rbl_end(&call);
}

rbl_status rbl_test_rounding(rbl_handle h) {
    /* The first two rows sum to 1 and -1, each moved away from zero by 3/4 of an ulp. No two modes round both alike.
       The third row sums to a subnormal number. */
    static const double a64[] = {1, -1, 0x1p-1074, 0x3p-54, -0x3p-54, 0}, ones64[] = {1, 1};
    static const float a32[] = {1, -1, 0x1p-149F, 0x3p-25F, -0x3p-25F, 0}, ones32[] = {1, 1};
    static const int moves_outward[RBL_MODE_COUNT][2] = {{1, 1}, {0, 0}, {1, 0}, {0, 1}};
    for (rbl_round mode = 0; mode < RBL_MODE_COUNT; mode++) {
        const int *out = moves_outward[mode];
        const uint64_t right64[] = {0x3FF0000000000000 + out[0], 0xBFF0000000000000 + out[1], 1};
        const uint32_t right32[] = {0x3F800000 + out[0], 0xBF800000 + out[1], 1};
        union {
            double values[3];
            uint64_t bits[3];
        } c64 = {0};
        union {
            float values[3];
            uint32_t bits[3];
        } c32 = {0};
        rbl_status status = add_product(h, mode, RBL_TYPE_D, 3, 1, 2, a64, ones64, c64.values);
        if (status == RBL_OK)
            status = add_product(h, mode, RBL_TYPE_S, 3, 1, 2, a32, ones32, c32.values);
        if (status != RBL_OK)
            return status;
        if (memcmp(c64.bits, right64, sizeof right64) != 0 || memcmp(c32.bits, right32, sizeof right32) != 0)
            return rbl_private_fail(h, RBL_NOT_SUPPORTED,
                                    "this %s ignores rounding modes or drops subnormals, so its bounds would be false",
                                    h->backend == RBL_CUDA ? "GPU" : "CPU (or its emulator)");
    }
    return RBL_OK;
}

enum { ORDER = 48, ENTRIES = ORDER * ORDER };

/* Fills the factors with random signs and significands. The rows of A and the columns of B are in turn ordinary, tiny
   and huge, so that the product has ordinary, subnormal and overflowing entries. */
static void fill(uint64_t *a, uint64_t *b) {
    static const uint64_t exponents[] = {1023, 1023 - 530, 1023 + 509};
    uint64_t state = 1;
    for (int i = 0; i < 2 * ENTRIES; i++) {
        state = state * 6364136223846793005 + 1442695040888963407;
        const uint64_t exponent = exponents[(i < ENTRIES ? i : i / ORDER) % 3] + (state >> 60 & 3);
        *(i < ENTRIES ? &a[i] : &b[i - ENTRIES]) = (state >> 63 << 63) | exponent << 52 | (state << 4 >> 12);
    }
}

static bool is_nan(uint64_t bits) {
    return bits << 1 > 0xFFE0000000000000;
}

bool rbl_tensor_cores_agree(rbl_handle h) {
    uint64_t(*matrices)[ENTRIES] = malloc(4 * sizeof *matrices);
    bool agree = matrices != NULL;
    if (agree)
        fill(matrices[0], matrices[1]);
    for (rbl_round mode = 0; mode < RBL_MODE_COUNT && agree; mode++) {
        for (int tensor = 0; tensor < 2 && agree; tensor++) {
            /* Start from zeros, so that a kernel that writes nothing cannot pass by leaving an earlier result in
               memory. */
            memset(matrices[2 + tensor], 0, sizeof *matrices);
            h->gpu.uses_tensor_cores = tensor;
            agree = add_product(h, mode, RBL_TYPE_D, ORDER, ORDER, ORDER, matrices[0], matrices[1],
                                matrices[2 + tensor]) == RBL_OK;
        }
        for (int i = 0; i < ENTRIES && agree; i++)
            agree = matrices[2][i] == matrices[3][i] || (is_nan(matrices[2][i]) && is_nan(matrices[3][i]));
    }
    free(matrices);
    return agree;
}
