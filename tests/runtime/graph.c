/* Calls on device data can be captured in a CUDA graph, workspace and scalar results included. */
#include "support/handles.h"

#include <criterion/criterion.h>
#include <cuda_runtime_api.h>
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

enum { ORDER = 2048, DEPTH = 32768, SMALL = 64 };

/* Three calls that take workspace: for partial sums, for a split k, and for the unknowns of a solve. */
static void use_workspace(rbl_handle h, const double *A, double *results) {
    const double one = 1, zero = 0;
    ASSERT_OK(h, rbl_dgemv(h, RBL_UP, RBL_OP_N, ORDER, ORDER, &one, A, ORDER, A, 1, &zero, results, 1));
    ASSERT_OK(h, rbl_dgemm(h, RBL_UP, RBL_OP_N, RBL_OP_N, SMALL, SMALL, DEPTH, &one, A, SMALL, A, DEPTH, &zero,
                           results + ORDER, SMALL));
    ASSERT_OK(h, rbl_dtrsv(h, RBL_UP, RBL_FILL_LOWER, RBL_OP_N, RBL_DIAG_UNIT, ORDER, A, ORDER, results, 1));
}

/* The handle and the captured graph are gone before their copy runs. */
Test(graph, can_be_cloned_nested_and_instantiated_twice) {
    static double A[ORDER * ORDER], due[ORDER + SMALL * SMALL], got[ORDER + SMALL * SMALL];
    rbl_handle keeper = make_handle(RBL_CUDA), cpu = make_handle(RBL_CPU);
    for (int i = 0; i < ORDER * ORDER; i++)
        A[i] = 1e-5 * (i % 101);
    use_workspace(cpu, A, due);
    double *device = upload(keeper, A, sizeof A), *given = upload(keeper, A, sizeof A);
    cudaStream_t stream;
    cr_assert(!cudaStreamCreate(&stream));
    const size_t given_bytes[] = {0, 1 << 16, sizeof A};
    for (int trial = 0; trial < 3; trial++) {
        rbl_handle h = make_handle(RBL_CUDA);
        double *results = upload(keeper, A, sizeof got);
        cudaGraph_t graph, clone, parent;
        cudaGraphNode_t node;
        cudaGraphExec_t executables[2];
        rbl_set_stream(h, stream);
        ASSERT_OK(h, rbl_set_workspace(h, given, given_bytes[trial]));
        cr_assert(!cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
        use_workspace(h, device, results);
        cr_assert(!cudaStreamEndCapture(stream, &graph) && !cudaGraphClone(&clone, graph) &&
                  !cudaGraphCreate(&parent, 0) && !cudaGraphAddChildGraphNode(&node, parent, NULL, 0, clone));
        cr_assert(!cudaGraphInstantiate(&executables[0], parent, 0) &&
                  !cudaGraphInstantiate(&executables[1], parent, 0));
        cr_assert(!cudaGraphDestroy(graph) && !cudaGraphDestroy(clone) && !cudaGraphDestroy(parent));
        rbl_destroy(h);
        for (int i = 0; i < 2; i++) {
            cr_assert(!cudaMemset(results, 0, sizeof got) && !cudaGraphLaunch(executables[i], stream) &&
                      !cudaMemcpy(got, results, sizeof got, cudaMemcpyDeviceToHost) &&
                      !cudaGraphExecDestroy(executables[i]));
            cr_expect(memcmp((const char *)got, (const char *)due, sizeof due) == 0, "trial %d differs", trial);
        }
        rbl_free(keeper, results);
    }
    cudaStreamDestroy(stream);
    rbl_free(keeper, device);
    rbl_free(keeper, given);
    rbl_destroy(keeper);
    rbl_destroy(cpu);
}

Test(graph, a_device_scalar_must_not_be_an_output) {
    rbl_handle h = make_handle(RBL_CUDA);
    double *x = upload(h, (double[]){2, 3, 4}, 3 * sizeof *x);
    rbl_set_pointer_mode(h, RBL_POINTER_MODE_DEVICE);
    cr_expect_eq(rbl_dscal(h, RBL_UP, 3, x + 2, x, 1), RBL_INVALID_ARGUMENT);
    cr_expect_not_null(strstr(rbl_last_error(h), "x overlaps alpha"), "%s", rbl_last_error(h));
    ASSERT_OK(h, rbl_dscal(h, RBL_UP, 2, x + 2, x, 1));
    rbl_free(h, x);
    rbl_destroy(h);
}
