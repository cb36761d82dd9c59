#include "create/self_test.h"

#include "runtime/error.h"

#include <roundblas/level3.h>
#include <stdlib.h>
#include <string.h>

rbl_status rbl_test_rounding(rbl_handle h) {
    /* Rows: 1 and -1, each with 3/4 of an ulp more, which tell all modes apart; and a subnormal. */
    static const double a64[] = {1, -1, 0x1p-1074, 0x3p-54, -0x3p-54, 0}, ones64[] = {1, 1}, zero64 = 0;
    static const float a32[] = {1, -1, 0x1p-149F, 0x3p-25F, -0x3p-25F, 0}, ones32[] = {1, 1}, zero32 = 0;
    static const int moves_outward[RBL_MODE_COUNT][2] = {{1, 1}, {0, 0}, {1, 0}, {0, 1}};
    for (rbl_round mode = 0; mode < RBL_MODE_COUNT; mode++) {
        const int *out = moves_outward[mode];
        const uint64_t right64[] = {0x3FF0000000000000 + out[0], 0xBFF0000000000000 + out[1], 1};
        const uint32_t right32[] = {0x3F800000 + out[0], 0xBF800000 + out[1], 1};
        union {
            double values[3];
            uint64_t bits[3];
        } c64;
        union {
            float values[3];
            uint32_t bits[3];
        } c32;
        rbl_status status =
            rbl_dgemm(h, mode, RBL_OP_N, RBL_OP_N, 3, 1, 2, ones64, a64, 3, ones64, 2, &zero64, c64.values, 3);
        if (status == RBL_OK)
            status = rbl_sgemm(h, mode, RBL_OP_N, RBL_OP_N, 3, 1, 2, ones32, a32, 3, ones32, 2, &zero32, c32.values, 3);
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

/* Random signs and significands. Rows of A and columns of B take turns to be ordinary, tiny and huge, so that
   the product has ordinary, subnormal and overflowing entries. */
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
    static const double one = 1;
    uint64_t(*matrices)[ENTRIES] = malloc(4 * sizeof *matrices);
    bool agree = matrices != NULL;
    if (agree)
        fill(matrices[0], matrices[1]);
    for (rbl_round mode = 0; mode < RBL_MODE_COUNT && agree; mode++) {
        for (int tensor = 0; tensor < 2 && agree; tensor++) {
            /* Adding to zeros, so that a kernel that was compiled empty cannot pass on what memory held before. */
            memset(matrices[2 + tensor], 0, sizeof *matrices);
            h->gpu.uses_tensor_cores = tensor;
            agree =
                rbl_dgemm(h, mode, RBL_OP_N, RBL_OP_N, ORDER, ORDER, ORDER, &one, (const double *)matrices[0], ORDER,
                          (const double *)matrices[1], ORDER, &one, (double *)matrices[2 + tensor], ORDER) == RBL_OK;
        }
        for (int i = 0; i < ENTRIES && agree; i++)
            agree = matrices[2][i] == matrices[3][i] || (is_nan(matrices[2][i]) && is_nan(matrices[3][i]));
    }
    free(matrices);
    return agree;
}
