/* Compares the GPU's bits with the CPU's on thin, odd and short products. The shapes reach each kernel on a card with
   132 multiprocessors, and the variants of a shape cover every transpose, alignment and sign. */
#include "support/handles.h"
#include "support/numbers.h"
#include "support/random.h"

enum { REALS = 2 * 2048 * 2048, VARIANTS = 9 };

typedef struct {
    int64_t m, n, k;
} shape;

// clang-format off
static const shape shapes[] = {
    {5, 8201, 140}, {8201, 7, 140}, {8201, 15, 270}, {29, 8198, 331}, {8198, 30, 131}, {61, 8200, 129},
    {16390, 13, 170}, /* thin */
    {13, 14, 700}, {130, 127, 333}, {382, 379, 200}, {351, 350, 300}, {15, 1030, 1100}, {767, 765, 700}, /* few chains */
    {771, 645, 19}, {1025, 1027, 7}, {1281, 1279, 70}, {2047, 2045, 200}, /* short */
    {388, 508, 2100}, /* a split k, with Stream-K */
};
// clang-format on

/* Where a matrix starts, in reals, and its leading dimension. */
typedef struct {
    int64_t start, ld;
} placement;

typedef struct {
    shape shape;
    rbl_type type;
    rbl_round mode;
    rbl_op transa, transb;
    placement of[3];
    double alpha[2], beta[2]; /* of the type */
} product;

/* Half are aligned to 16 bytes. The others have an odd leading dimension, or start one real or one element late. */
static placement place(rbl_type type, int64_t rows, uint64_t *seed) {
    const int64_t kind = random_between(seed, 0, 7);
    return (placement){kind == 4 ? 1 : kind == 5 ? parts_of(type) : 0, kind > 5 ? rows | 1 : (rows + 3) / 4 * 4};
}

static product draw_product(rbl_type type, shape s, int variant, uint64_t *seed) {
    product p = {s, type, (rbl_round)random_between(seed, 0, 3), .transa = (rbl_op)(variant % 3),
                 (rbl_op)(variant / 3)};
    p.of[0] = place(type, p.transa == RBL_OP_N ? s.m : s.k, seed);
    p.of[1] = place(type, p.transb == RBL_OP_N ? s.k : s.n, seed);
    p.of[2] = place(type, s.m, seed);
    const bool is_real = one_in(seed, 2), reads_c = one_in(seed, 2);
    for (int part = 0; part < 2; part++) {
        set_real(type, p.alpha, part, part && is_real ? 0 : random_real(seed, is_binary32(type), -1, 0));
        set_real(type, p.beta, part, reads_c ? random_real(seed, is_binary32(type), -2, -2) : 0);
    }
    return p;
}

static rbl_status run(rbl_handle h, const product *p, void *const *arrays) {
    void *at[3];
    for (int x = 0; x < 3; x++)
        at[x] = (char *)arrays[x] + p->of[x].start * (int64_t)real_size(p->type);
    return IN_TYPE(p->type, gemm, h, p->mode, p->transa, p->transb, p->shape.m, p->shape.n, p->shape.k,
                   (const void *)p->alpha, at[0], p->of[0].ld, at[1], p->of[1].ld, (const void *)p->beta, at[2],
                   p->of[2].ld);
}

static void check_type(rbl_type type, rbl_handle cpu, rbl_handle gpu) {
    const size_t bytes = REALS * real_size(type);
    uint64_t seed = type;
    void *host[3], *device[3], *got = malloc(bytes);
    for (int x = 0; x < 3; x++) {
        host[x] = malloc(bytes);
        for (int64_t i = 0; i < REALS; i++)
            set_real(type, host[x], i, random_real(&seed, is_binary32(type), -3, 3));
        device[x] = upload(gpu, host[x], bytes);
    }
    for (size_t number = 0; number < VARIANTS * (sizeof shapes / sizeof *shapes); number++) {
        const product p = draw_product(type, shapes[number / VARIANTS], (int)(number % VARIANTS), &seed);
        ASSERT_OK(gpu, run(gpu, &p, device));
        ASSERT_OK(cpu, run(cpu, &p, host));
        /* The comparison includes the columns past the end, which a tile could overrun. */
        const size_t used = (size_t)(p.of[2].ld * (p.shape.n + 128) * parts_of(type)) * real_size(type);
        const size_t compared = used < bytes ? used : bytes;
        download(gpu, got, device[2], compared);
        cr_assert(memcmp(got, host[2], compared) == 0, "type %d, shape %zu, variant %zu", type, number / VARIANTS,
                  number % VARIANTS);
    }
    for (int x = 0; x < 3; x++) {
        free(host[x]);
        rbl_free(gpu, device[x]);
    }
    free(got);
}

Test(gemm_gpu, thin_tiles_have_the_bits_of_the_cpu) {
    rbl_handle gpu = make_handle(RBL_CUDA), cpu = make_handle(RBL_CPU);
    for (int type = 0; type < TYPE_COUNT; type++)
        check_type((rbl_type)type, cpu, gpu);
    rbl_destroy(cpu);
    rbl_destroy(gpu);
}
