/* Tests a card whose memory is all taken, and a process that forks after using the card. */
#include "support/handles.h"

#include <cuda_runtime_api.h>
#include <roundblas/verify.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { N = 2048, ENTRIES = N * N, BYTES = ENTRIES * sizeof(double), LARGE = 4000, MOST_BLOCKS = 256 };
enum { PLAIN, ONCE, INTERVAL, VERIFIED, FROM_HOST, CALLS };

static const double one = 1, zero = 0;
static double *host, *a, *c;

static void make_data(void) {
    host = malloc(2 * sizeof(double) * LARGE * LARGE);
    for (int i = 0; i < 2 * LARGE * LARGE; i++)
        host[i] = 1.0 / (3 + i % 997) + (i < ENTRIES && i % (N + 1) == 0 ? N : 0);
}

/* Runs one of the calls, each of which needs workspace. Its two outputs start as zeros. */
static rbl_status run(rbl_handle h, int which, double *results) {
    cr_assert_eq(cudaMemset(c, 0, 2 * BYTES), cudaSuccess);
    rbl_status status;
    if (which == PLAIN)
        status = rbl_dsymm(h, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_LOWER, N, N, &one, a, N, a, N, &zero, c, N);
    else if (which == ONCE || which == FROM_HOST)
        status = rbl_dgemm(h, which == ONCE ? RBL_UP | RBL_ONCE : RBL_UP, RBL_OP_N, RBL_OP_N, N, N, N, &one, a, N,
                           which == ONCE ? a : host, N, &zero, c, N);
    else if (which == INTERVAL)
        status = rbl_dgemm_interval(h, RBL_FAST, RBL_OP_N, RBL_OP_N, N, N, N, &one, a, NULL, N, a, NULL, N, &zero, c,
                                    c + ENTRIES, N);
    else
        status = rbl_dgesv_verified(h, N, 1, a, NULL, N, a, NULL, N, c, c + ENTRIES, N, NULL);
    cr_assert_eq(cudaDeviceSynchronize(), cudaSuccess, "call %d left an error", which);
    cr_assert_eq(cudaMemcpy(results, c, 2 * BYTES, cudaMemcpyDefault), cudaSuccess);
    return status;
}

static void *blocks[MOST_BLOCKS];
static int block_count;

static void fill_card(void) {
    for (size_t bytes = (size_t)1 << 34; bytes >= 1 << 20 && block_count < MOST_BLOCKS;)
        if (cudaMalloc(&blocks[block_count], bytes) == cudaSuccess)
            block_count++;
        else
            bytes /= 2;
    cudaGetLastError();
}

static size_t free_bytes(void) {
    size_t bytes, total;
    cr_assert_eq(cudaMemGetInfo(&bytes, &total), cudaSuccess);
    return bytes;
}

/* 384 MB of operands. */
static double *large_product(rbl_handle h, double *result) {
    ASSERT_OK(h, rbl_dgemm(h, RBL_DOWN, RBL_OP_N, RBL_OP_T, LARGE, LARGE, LARGE, &one, host, LARGE,
                           host + LARGE * LARGE, LARGE, &zero, result, LARGE));
    return result;
}

/* The driver may still find a few megabytes, which are enough for tiles. A once-rounded product needs none. */
static void expect_results_with_no_room(rbl_handle h, double (*due)[2 * ENTRIES]) {
    static double got[2 * ENTRIES], untouched[2 * ENTRIES];
    for (int which = 0; which < CALLS; which++) {
        fill_card();
        const rbl_status status = run(h, which, got);
        const bool is_done = which == ONCE || (which == FROM_HOST && status == RBL_OK);
        cr_expect_eq(status, is_done ? RBL_OK : RBL_OUT_OF_MEMORY, "call %d: %s", which, rbl_last_error(h));
        cr_expect_arr_eq(got, is_done ? due[which] : untouched, sizeof got, "call %d", which);
    }
}

Test(card, running_out_of_memory_is_a_status) {
    static double due[CALLS][2 * ENTRIES], got[2 * ENTRIES];
    rbl_handle keeper = make_handle(RBL_CUDA), h = make_handle(RBL_CUDA);
    make_data();
    a = upload(keeper, host, BYTES);
    ASSERT_OK(keeper, rbl_malloc(keeper, (void **)&c, 2 * BYTES));
    const size_t large_bytes = sizeof(double) * LARGE * LARGE;
    double *large_due, *large_got = malloc(large_bytes), *on_gpu = upload(keeper, host, 2 * large_bytes),
                       *on_host = host;
    cr_assert_eq(cudaMallocHost((void **)&large_due, large_bytes), cudaSuccess);
    host = on_gpu;
    large_product(h, large_due);
    host = on_host;
    for (int which = 0; which < CALLS; which++)
        ASSERT_OK(h, run(h, which, due[which]));
    rbl_destroy(h);

    size_t after_round[2];
    for (int round = 0; round < 2; round++) {
        void *spare;
        h = make_handle(RBL_CUDA);
        rbl_handle other = make_handle(RBL_CUDA);
        cr_assert_eq(cudaMalloc(&spare, 200 << 20), cudaSuccess);
        expect_results_with_no_room(h, due);
        cudaFree(spare);
        cr_expect_arr_eq(large_product(other, large_got), large_due, large_bytes);
        while (block_count > 0)
            cudaFree(blocks[--block_count]);
        for (int which = 0; which < CALLS; which++) {
            ASSERT_OK(h, run(h, which, got));
            cr_expect_arr_eq(got, due[which], sizeof got, "call %d", which);
        }
        rbl_destroy(other);
        rbl_destroy(h);
        after_round[round] = free_bytes();
    }
    cr_expect_geq(after_round[1], after_round[0]);
}

/* The exit status has a bit for each thing that went wrong. */
static int in_child(rbl_handle automatic, rbl_handle gpu, double due) {
    double sum = 0;
    rbl_handle fresh;
    int faults = rbl_ddot(automatic, RBL_UP, N, host, 1, host, 1, &sum) != RBL_OK || sum != due;
    faults |=
        2 * (rbl_ddot(gpu, RBL_UP, N, host, 1, host, 1, &sum) != RBL_NO_DEVICE || !strstr(rbl_last_error(gpu), "fork"));
    faults |= 4 * (rbl_create(&fresh, RBL_CUDA) != RBL_NO_DEVICE);
    faults |= 8 * (rbl_create(&fresh, RBL_AUTO) != RBL_OK);
    return faults | 16 * (rbl_destroy(automatic) || rbl_destroy(gpu));
}

Test(card, a_forked_child_keeps_the_cpu) {
    rbl_handle gpu = make_handle(RBL_CUDA), automatic = make_handle(RBL_AUTO);
    make_data();
    double due, again;
    ASSERT_OK(gpu, rbl_ddot(gpu, RBL_UP, N, host, 1, host, 1, &due));
    const pid_t child = fork();
    if (child == 0)
        _exit(in_child(automatic, gpu, due));
    int status;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_expect_eq(status, 0, "%#x", status);
    ASSERT_OK(gpu, rbl_ddot(gpu, RBL_UP, N, host, 1, host, 1, &again));
    cr_expect_eq(again, due);
}
