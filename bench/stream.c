/* Times dgemm on host matrices, with workspace for only one of the three. The peer is the fastest of three: cublasXt in
   two block sizes, and cuBLAS on whole copies of the matrices. The workspace limit does not apply to the peers. */
#include "bench.h"
#include "cli/output.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { OURS, WHOLE_COPIES, XT_SMALL, XT_LARGE, WAYS };
enum { MOST_SAMPLES = 5, XT_SMALL_BLOCK = 4096 };

static const bench_routine routines[] = {{"streamed", {NULL, "dgemm"}, 3, .kind = BENCH_PLAIN},
                                         {"streamed-pinned", {NULL, "dgemm"}, 3, .kind = BENCH_PLAIN}};

typedef struct {
    const bench_call *call;
    int64_t counts[3];
    double *host[3], *device[3];
    void *xt;
} product;

typedef int peer_gemm(void *, int, int, int64_t, int64_t, int64_t, const double *, const double *, int64_t,
                      const double *, int64_t, const double *, double *, int64_t);

static int multiply_with(const product *p, const char *name, void *handle, double *const *x) {
    const bench_call *c = p->call;
    return ((peer_gemm *)dlsym(c->machine->library, name))(handle, 0, 0, c->m, c->n, c->k, c->alpha, x[0], c->m, x[1],
                                                           c->k, &c->beta, x[2], c->m);
}

static int multiply(const product *p, int way) {
    const bench_call *c = p->call;
    rbl_handle h = c->machine->handle;
    if (way == OURS)
        return rbl_dgemm(h, c->mode, RBL_OP_N, RBL_OP_N, c->m, c->n, c->k, c->alpha, p->host[0], c->m, p->host[1], c->k,
                         &c->beta, p->host[2], c->m);
    if (way != WHOLE_COPIES)
        return BENCH_SYMBOL(c->machine->library, "cublasXtSetBlockDim", int, void *,
                            int)(p->xt, XT_SMALL_BLOCK << (way - XT_SMALL)) ||
               multiply_with(p, "cublasXtDgemm", p->xt, p->host);
    int status = 0;
    for (int i = 0; i < (c->beta != 0 ? 3 : 2) && !status; i++)
        status = rbl_set_vector(h, p->counts[i], sizeof(double), p->host[i], 1, p->device[i], 1);
    return status || multiply_with(p, "cublasDgemm_v2_64", c->machine->cublas, p->device) ||
           rbl_get_vector(h, p->counts[2], sizeof(double), p->device[2], 1, p->host[2], 1);
}

/* Returns infinity for a failure. `corner` gets the last entry of the result. */
static double seconds_of(const product *p, int way, double *corner) {
    double *last = &p->host[2][p->counts[2] - 1];
    *last = 1;
    const double start = cli_seconds();
    const double seconds = multiply(p, way) ? INFINITY : cli_seconds() - start;
    *corner = *last;
    return seconds;
}

/* A first round finds the fastest peer, which then takes turns with our dgemm. */
static const char *compare(const product *p, int samples, bench_timing *timing) {
    static const char *const names[WAYS] = {NULL, "cuBLAS with whole copies", "cublasXt", "cublasXt"};
    double first[WAYS], corners[WAYS], seconds[2][MOST_SAMPLES];
    int peer = WHOLE_COPIES;
    for (int way = 0; way < WAYS; way++) {
        seconds_of(p, way, &corners[way]);
        first[way] = seconds_of(p, way, &corners[way]);
        if (way == OURS && isinf(first[way]))
            return rbl_last_error(p->call->machine->handle);
        if (way > peer && first[way] < first[peer])
            peer = way;
    }
    if (isinf(first[peer]))
        return "cuBLAS refused the call";
    timing->disagree = !(fabs(corners[OURS] - corners[peer]) <= 1e-8 * fabs(corners[peer]));
    for (int round = 0; round < samples; round++)
        for (int side = 0; side < 2; side++)
            seconds[side][round] = seconds_of(p, side ? peer : OURS, corners);
    for (int side = 0; side < 2; side++) {
        timing->seconds[side] = bench_median(seconds[side], samples);
        timing->rate[side] = 2 * (double)p->counts[2] * (double)p->call->k / timing->seconds[side] / 1e9;
    }
    timing->unit = "GFLOP/s";
    timing->peer = names[peer];
    timing->samples = samples;
    return NULL;
}

static const char *make_arrays(product *p, void *driver) {
    for (int i = 0; i < 3; i++) {
        const size_t bytes = p->counts[i] * sizeof(double);
        if (!driver)
            p->host[i] = malloc(bytes);
        else if (BENCH_SYMBOL(driver, "cuMemAllocHost_v2", int, double **, size_t)(&p->host[i], bytes) != 0)
            p->host[i] = NULL;
        if (!p->host[i])
            return "there is no memory for the data";
        for (int64_t at = 0; at < p->counts[i]; at++)
            p->host[i][at] = 0.1 + 0.001 * (double)((uint32_t)at * 2654435761U >> 22);
        if (rbl_malloc(p->call->machine->handle, (void **)&p->device[i], bytes) != RBL_OK)
            return rbl_last_error(p->call->machine->handle);
    }
    return NULL;
}

static const char *measure(product *p, void *driver, bool quick, bench_timing *timing) {
    const bench_machine *machine = p->call->machine;
    const int64_t bytes = (p->counts[0] + p->counts[1] + p->counts[2]) * (int64_t)sizeof(double);
    if ((double)bytes > (double)io_machine_memory())
        return "the arrays are more than memory holds";
    const char *error = make_arrays(p, driver);
    if (error)
        return error;
    if (BENCH_SYMBOL(machine->library, "cublasXtCreate", int, void **)(&p->xt) != 0 ||
        BENCH_SYMBOL(machine->library, "cublasXtDeviceSelect", int, void *, int, int *)(p->xt, 1, &(int){0}) != 0)
        return "cannot start cublasXt";
    rbl_set_workspace_limit(machine->handle, bytes / 3);
    return compare(p, quick ? 3 : MOST_SAMPLES, timing);
}

const bench_routine *bench_find_streamed_routine(const char *name) {
    return bench_search(routines, sizeof routines / sizeof *routines, name);
}

bench_timing bench_measure_streamed(const bench_call *call, bool quick) {
    const bench_machine *machine = call->machine;
    bench_timing timing = {0};
    product p = {call, .counts = {call->m * call->k, call->k * call->n, call->m * call->n}};
    void *driver = call->routine == &routines[1] ? dlopen("libcuda.so.1", RTLD_NOW) : NULL;
    const char *error = machine->backend == RBL_CUDA ? measure(&p, driver, quick, &timing) : "this row needs a GPU";
    snprintf(timing.error, sizeof timing.error, "%s", error ? error : "");
    rbl_set_workspace_limit(machine->handle, 0);
    if (p.xt)
        BENCH_SYMBOL(machine->library, "cublasXtDestroy", int, void *)(p.xt);
    for (int i = 0; i < 3 && p.host[i]; i++) {
        rbl_free(machine->handle, p.device[i]);
        if (driver)
            BENCH_SYMBOL(driver, "cuMemFreeHost", int, void *)(p.host[i]);
        else
            free(p.host[i]);
    }
    return timing;
}
