/* Making and freeing handles. */
#include "cpu/backend.h"
#include "create/self_test.h"
#include "cuda/backend.h"
#include "runtime/driver.h"
#include "runtime/error.h"
#include "runtime/threads.h"

#include <roundblas/handle.h>
#include <stdio.h>
#include <stdlib.h>

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static rbl_status open_cpu(rbl_handle h) {
    const char *isa = setting("ROUNDBLAS_ISA"), *threads = setting("ROUNDBLAS_THREADS");
    h->cpu = rbl_find_cpu_table(isa);
    if (!h->cpu)
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT,
                                "ROUNDBLAS_ISA = \"%s\" is unknown or beyond this CPU, whose best is \"%s\"", isa,
                                rbl_find_cpu_table(NULL)->name);
    char *end = NULL;
    const long count = threads ? strtol(threads, &end, 10) : rbl_min(rbl_default_threads(), RBL_MOST_THREADS);
    if (threads && (*end || count < 1 || count > RBL_MOST_THREADS))
        return rbl_private_fail(h, RBL_INVALID_ARGUMENT, "ROUNDBLAS_THREADS = \"%s\" is not a number from 1 to %d",
                                threads, RBL_MOST_THREADS);
    h->threads = h->default_threads = (int)count;
    h->backend = RBL_CPU;
    return rbl_test_rounding(h);
}

/* Leaves the handle with a tested GPU, or with the reason that it has none. */
static rbl_status open_gpu(rbl_handle h) {
    rbl_gpu *gpu = &h->gpu;
    const rbl_environment callers = rbl_enter_mode(RBL_NEAREST);
    gpu->locate = rbl_load_driver() ? rbl_ask_driver : NULL;
    rbl_status status = rbl_open_gpu(gpu);
    rbl_leave_mode(callers);
    if (status != RBL_OK)
        return status;
    h->backend = RBL_CUDA;
    h->stream = gpu->table->test_stream;
    if (rbl_test_rounding(h) == RBL_OK) {
        gpu->uses_tensor_cores = gpu->has_tensor_cores = gpu->has_tensor_cores && rbl_tensor_cores_agree(h);
    } else {
        gpu->table->close(gpu);
        gpu->table = NULL;
        snprintf(gpu->description, sizeof gpu->description, "the GPU failed its first test: %.400s", h->error);
        status = RBL_DEVICE_ERROR;
    }
    h->stream = NULL;
    h->error[0] = '\0';
    return status;
}

rbl_status rbl_create(rbl_handle *h, rbl_backend backend) {
    if (!h)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "rbl_create: h is null");
    *h = NULL;
    if (backend != RBL_AUTO && backend != RBL_CPU && backend != RBL_CUDA)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT,
                                "rbl_create: backend = %d is not RBL_AUTO, RBL_CPU or RBL_CUDA", (int)backend);
    rbl_handle made = calloc(1, sizeof *made);
    if (!made)
        return rbl_private_fail(NULL, RBL_OUT_OF_MEMORY, "rbl_create: cannot allocate the handle");

    rbl_status status = open_cpu(made);
    snprintf(made->gpu.description, sizeof made->gpu.description, "the handle was made with RBL_CPU");
    const rbl_status of_gpu = status == RBL_OK && backend != RBL_CPU ? open_gpu(made) : RBL_OK;
    if (of_gpu != RBL_OK && backend == RBL_CUDA)
        status = rbl_private_fail(made, of_gpu, "%s", made->gpu.description);
    if (status != RBL_OK) {
        rbl_private_fail(NULL, status, "rbl_create: %s", made->error);
        rbl_destroy(made);
        return status;
    }
    made->backend = backend;
    *h = made;
    return RBL_OK;
}

rbl_status rbl_destroy(rbl_handle h) {
    if (!h)
        return RBL_OK;
    if (h->cusolver.handle)
        h->cusolver.destroy(h);
    if (h->gpu.table)
        h->gpu.table->close(&h->gpu);
    free(h->host_scratch.data);
    free(h);
    return RBL_OK;
}
