/* Tests handles with their own CUDA streams, threads and contexts. */
#include "four_modes.h"

#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

static cudaStream_t give_own_stream(rbl_handle h) {
    cudaStream_t stream;
    cr_assert_eq(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
    ASSERT_OK(h, rbl_set_stream(h, stream));
    return stream;
}

Test(streams, four_keep_their_own_modes) {
    rbl_handle handles[4];
    for (int i = 0; i < 4; i++) {
        handles[i] = make_handle(RBL_CUDA);
        give_own_stream(handles[i]);
    }
    check_four_modes(handles);
}

/* The product splits k, so it takes workspace; and the sign of alpha changes after the capture. */
Test(streams, a_graph_replays_a_product_with_a_new_alpha) {
    enum { M = 20, K = 4096 };
    rbl_handle h = make_handle(RBL_CUDA);
    cudaStream_t stream = give_own_stream(h);
    static struct { double alpha, beta, a[M * K], b[K * M], c[M * M]; } host = {.alpha = 1}, *device;
    for (int i = 0; i < M; i++) {
        host.a[i] = host.b[i * K] = host.b[i * K + K - 1] = 1;
        host.a[i + (K - 1) * M] = 0x1p-60;
    }
    device = upload(h, &host, sizeof host);
    ASSERT_OK(h, rbl_set_pointer_mode(h, RBL_POINTER_MODE_DEVICE));

    cudaGraph_t graph;
    cudaGraphExec_t replay;
    cr_assert_eq(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
    ASSERT_OK(h, rbl_dgemm(h, RBL_UP, RBL_OP_N, RBL_OP_N, M, M, K, &device->alpha, device->a, M, device->b, K,
                           &device->beta, device->c, M));
    cr_assert_eq(cudaStreamEndCapture(stream, &graph), cudaSuccess);
    cr_assert_eq(cudaGraphInstantiate(&replay, graph, 0), cudaSuccess);

    const double alphas[] = {1, -1}, right[] = {0x1.0000000000001p0, -1};
    for (int run = 0; run < 2; run++) {
        ASSERT_OK(h, rbl_set_vector(h, 1, sizeof(double), &alphas[run], 1, &device->alpha, 1));
        cr_assert_eq(cudaGraphLaunch(replay, stream), cudaSuccess);
        download(h, host.c, device->c, sizeof host.c);
        for (int i = 0; i < M * M; i++)
            cr_assert_eq(host.c[i], right[run], "%a", host.c[i]);
    }
    rbl_destroy(h);
}

Test(streams, auto_runs_where_the_data_is) {
    rbl_handle gpu = make_handle(RBL_CUDA), h = make_handle(RBL_AUTO);
    probe *host = make_probe(), *device = upload(gpu, host, sizeof *host);
    /* Too little to copy the operands to the GPU, and enough for the CPU. */
    ASSERT_OK(h, rbl_set_workspace_limit(h, sizeof host->a));
    ASSERT_OK(h, multiply_probe(h, RBL_UP, host));
    cr_expect(shows_mode(host, RBL_UP));
    ASSERT_OK(h, multiply_probe(h, RBL_DOWN, device));
    download(h, host->c, device->c, sizeof host->c);
    cr_expect(shows_mode(host, RBL_DOWN));
    free(host);
    rbl_destroy(h);
    rbl_destroy(gpu);
}

static void *use_from_a_new_thread(void *h) {
    int (*get_current)(void **) = dlsym(dlopen("libcuda.so.1", RTLD_LAZY), "cuCtxGetCurrent");
    double x[] = {3, 4}, norm = 0;
    void *context = h;
    const bool is_right = rbl_dnrm2(h, RBL_UP, 2, x, 1, &norm) == RBL_OK && norm == 5 && rbl_destroy(h) == RBL_OK;
    return is_right && get_current(&context) == 0 && !context ? h : NULL;
}

/* On a machine with several cards, any context that a call left behind could be one on the wrong card. */
Test(streams, a_thread_without_a_context_is_left_without_one) {
    pthread_t thread;
    void *passed = NULL;
    cr_assert(!pthread_create(&thread, NULL, use_from_a_new_thread, make_handle(RBL_CUDA)) &&
              !pthread_join(thread, &passed));
    cr_expect_not_null(passed);
}

Test(streams, a_new_handle_works_after_the_device_was_reset) {
    for (int round = 0; round < 2; round++) {
        rbl_handle h = make_handle(RBL_CUDA);
        probe *host = make_probe();
        ASSERT_OK(h, multiply_probe(h, RBL_UP, host));
        cr_expect(shows_mode(host, RBL_UP));
        free(host);
        rbl_destroy(h);
        cr_assert_eq(cudaDeviceReset(), cudaSuccess);
    }
}
