/* Calls on device data can be captured in a CUDA graph, workspace and scalar results included. */
#include "support/handles.h"

#include <criterion/criterion.h>
#include <cuda_runtime_api.h>
#include <roundblas.h>
#include <string.h>

enum { N = 100000 };

typedef struct {
    double x[N], y[N], dot, norm, empty, c, s;
    int64_t index;
} state;

/* Each step reads a scalar that the one before left on the device. */
static void take_steps(rbl_handle h, state *at) {
    cr_assert_eq(rbl_ddot(h, RBL_UP, N, at->x, 1, at->y, 1, &at->dot) |
                     rbl_daxpy(h, RBL_DOWN, N, &at->dot, at->x, 1, at->y, 1) |
                     rbl_dnrm2(h, RBL_UP, N, at->y, 1, &at->norm) |
                     rbl_drotg(h, RBL_NEAREST, &at->dot, &at->norm, &at->c, &at->s) |
                     rbl_drot(h, RBL_UP, N, at->x, 1, at->y, 1, &at->c, &at->s) |
                     rbl_ddiv(h, RBL_DOWN, N, at->x, 1, at->y, 1, at->x, 1) |
                     rbl_idamin(h, RBL_UP, N, at->y, 1, &at->index) | rbl_dasum(h, RBL_UP, 0, NULL, 1, &at->empty),
                 RBL_OK, "%s", rbl_last_error(h));
}

Test(graph, replays_with_the_bits_of_the_cpu) {
    rbl_handle gpu = make_handle(RBL_CUDA), cpu = make_handle(RBL_CPU);
    static state due, got;
    for (int i = 0; i < N; i++) {
        due.x[i] = 1.0 / (i + 3);
        due.y[i] = 0.1 * (i % 97) - 4;
    }
    due.empty = 1;

    void *device;
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    cr_assert(!cudaMalloc(&device, sizeof due) && !cudaStreamCreate(&stream) &&
              !cudaMemcpy(device, &due, sizeof due, cudaMemcpyHostToDevice));
    rbl_set_stream(gpu, stream);
    rbl_set_pointer_mode(gpu, RBL_POINTER_MODE_DEVICE);
    cr_assert(!cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    take_steps(gpu, device);
    cr_assert(!cudaStreamEndCapture(stream, &graph) && !cudaGraphInstantiate(&executable, graph, 0));
    for (int replay = 0; replay < 2; replay++) {
        take_steps(cpu, &due);
        cr_assert(!cudaGraphLaunch(executable, stream) &&
                  !cudaMemcpy(&got, device, sizeof got, cudaMemcpyDeviceToHost));
        cr_expect(memcmp((const char *)&got, (const char *)&due, sizeof due) == 0, "replay %d differs", replay);
    }
    cudaGraphExecDestroy(executable);
    cudaGraphDestroy(graph);
    cudaFree(device);
    rbl_destroy(gpu);
    rbl_destroy(cpu);
    cudaStreamDestroy(stream);
}
