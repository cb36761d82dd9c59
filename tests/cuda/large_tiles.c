/* Compares the GPU's bits with the CPU's, on products big enough for the largest tiles, for thread blocks that take
   several tiles, and for Stream-K. */
#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

enum { M = 1531, N = 1413, K = 77, LONG_K = 1029, LD = 1536, REALS = 2 * LD * (LD + 1) };

typedef enum { GEMM, SYRK, TRMM, SPLIT_BATCH, STREAM_K, STREAM_K_BATCH, TALL, SMALL_BATCH } routine;

typedef struct {
    routine routine;
    rbl_type type;
    rbl_round mode;
    rbl_op transa, transb;
    int64_t ld;
    int variant;
    double alpha[2], beta[2]; /* of the type */
} product;

#define CALL(name, ...) IN_TYPE(p->type, name, h, p->mode, __VA_ARGS__)

static rbl_status run(rbl_handle h, const product *p, const void *a, const void *b, void *c) {
    const void *alpha = p->alpha, *beta = p->beta;
    const rbl_fill uplo = (rbl_fill)(p->variant % 2);
    switch (p->routine) {
    case GEMM:
        return CALL(gemm, p->transa, p->transb, M, N, K, alpha, a, p->ld, b, p->ld, beta, c, p->ld);
    case SYRK:
        return CALL(syrk, uplo, p->transa ? RBL_OP_T : RBL_OP_N, M, K, alpha, a, p->ld, beta, c, p->ld);
    case TRMM:
        return CALL(trmm, (rbl_side)(p->variant / 2 % 2), uplo, p->transa, RBL_DIAG_UNIT, M, N, alpha, a, p->ld, b,
                    p->ld, c, p->ld);
    case STREAM_K:
        return CALL(gemm, p->transa, p->transb, p->variant % 2 ? M : 770, p->variant % 2 ? N : 772, LONG_K, alpha, a,
                    p->ld, b, p->ld, beta, c, p->ld);
    case STREAM_K_BATCH:
        return CALL(gemm_strided_batched, p->transa, p->transb, 128, 125, 701, alpha, a, p->ld, 2, b, p->ld, 0, beta, c,
                    128, 128 * 125, 140);
    case TALL:
        return CALL(gemm_strided_batched, p->transa, p->transb, M, 13, K, alpha, a, p->ld, 2, b, p->ld, 0, beta, c,
                    p->ld, 13 * p->ld, p->variant % 2 ? 1 : 40);
    case SMALL_BATCH:
        return CALL(gemm_strided_batched, p->transa, p->transb, 30, 19, K, alpha, a, p->ld, 3, b, p->ld, 1, beta, c, 30,
                    30 * 19, 1000);
    default:
        return CALL(gemm_strided_batched, p->transa, p->transb, 128, 125, 1100, alpha, a, p->ld, 2, b, p->ld, 0, beta,
                    c, 128, 128 * 125, 33);
    }
}

static void check_type(rbl_type type, rbl_handle cpu, rbl_handle gpu) {
    const size_t bytes = REALS * real_size(type);
    uint64_t seed = type;
    void *host[4], *device[3];
    for (int x = 0; x < 4; x++) {
        host[x] = malloc(bytes);
        for (int64_t i = 0; i < REALS; i++)
            set_real(type, host[x], i, random_real(&seed, is_binary32(type), -3, 3));
    }
    /* In trmm, this infinity must not be multiplied by the zeros outside the triangle. */
    set_real(type, host[1], parts_of(type) * (700 + 70 * LD), INFINITY);
    for (int x = 0; x < 3; x++)
        device[x] = upload(gpu, host[x], bytes);

    for (int number = 0; number < 36; number++) {
        static const int ends[] = {9, 13, 17, 20, 26, 28, 32, 36};
        routine which = GEMM;
        while (number >= ends[which])
            which++;
        product p = {which,
                     type,
                     (number + 2) % 4,
                     (rbl_op)(number % 3),
                     (rbl_op)(number / 3 % 3),
                     LD - (number % 5 == 4),
                     number,
                     {0},
                     {0}};
        for (int part = 0; part < 2; part++) {
            set_real(type, p.alpha, part, part && number % 7 == 6 ? 0 : random_real(&seed, is_binary32(type), -1, 0));
            set_real(type, p.beta, part, number % 2 ? 0 : random_real(&seed, is_binary32(type), -2, -2));
        }
        ASSERT_OK(gpu, run(gpu, &p, device[0], device[1], device[2]));
        ASSERT_OK(cpu, run(cpu, &p, host[0], host[1], host[2]));
        download(gpu, host[3], device[2], bytes);
        int64_t at = 0;
        while (at < REALS && same_number(get_real(type, host[2], at), get_real(type, host[3], at)))
            at++;
        cr_assert_eq(at, REALS, "type %d, product %d: real number %lld differs", type, number, (long long)at);
    }
    for (int x = 0; x < 4; x++)
        free(host[x]);
    for (int x = 0; x < 3; x++)
        rbl_free(gpu, device[x]);
}

Test(gemm_gpu, large_tiles_have_the_bits_of_the_cpu) {
    rbl_handle gpu = make_handle(RBL_CUDA), cpu = make_handle(RBL_CPU);
    for (int type = 0; type < TYPE_COUNT; type++)
        check_type((rbl_type)type, cpu, gpu);
    rbl_destroy(cpu);
    rbl_destroy(gpu);
}
