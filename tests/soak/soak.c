/* Sixteen threads, each with its own handle and mode, repeat a mix of calls for ROUNDBLAS_TEST_SECONDS. Every call
   must give the bits that it gave alone on one CPU thread, and memory must not grow from round to round. */
#define _GNU_SOURCE
#include "blas/problem.h"
#include "calls.h"
#include "support/handles.h"

#include <inttypes.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>
#ifdef HAS_CUDA
#include <cuda_runtime_api.h>
#endif

/* Each thread takes one of SHARES shares of the BLAS calls, and makes a new handle for one call in
   CALLS_FOR_A_NEW_HANDLE. */
enum { THREADS = 16, SHARES = 7, CALLS_FOR_A_NEW_HANDLE = 24, WARMING_ROUNDS = 2 };

typedef struct {
    pthread_t thread;
    int number;
    rbl_backend backend;
    rbl_handle h;
    void *stream;
    uint64_t *due;
    int64_t calls;
    char failure[512];
} worker;

static int table_calls;
static pthread_barrier_t barrier;
static bool is_over;

/* malloc's statistics count each thread's cache of freed blocks as in use. This turns the caches off in the child
   process that runs the test. */
__attribute__((constructor)) static void turn_off_malloc_caches(void) {
    setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", 0);
}

static int calls_in_a_round(const worker *w) {
    return other_call_count + (table_calls - w->number % SHARES + SHARES - 1) / SHARES;
}

static call_result run_call(const worker *w, rbl_handle h, bool uploads, int call) {
    const caller c = {h, mode_at(w->number % MAX_MODES), uploads};
    rbl_set_rounding(h, c.mode);
    return call < other_call_count ? run_other_call(&c, call)
                                   : run_table_call(&c, (call - other_call_count) * SHARES + w->number % SHARES);
}

static rbl_handle open_handle(worker *w) {
    rbl_handle h;
    if (rbl_create(&h, w->backend) != RBL_OK || rbl_set_threads(h, 1 + w->number % 3) != RBL_OK ||
        (w->stream && rbl_set_stream(h, w->stream) != RBL_OK))
        snprintf(w->failure, sizeof w->failure, "no handle: %s", rbl_last_error(h));
    return h;
}

/* The order is the same in each round, so that the workspace which a handle keeps is too. */
static void run_round(worker *w, int round) {
    const int count = calls_in_a_round(w);
    for (int i = 0; i < count && !w->failure[0]; i++, w->calls++) {
        const int call = (i + 7 * w->number) % count;
        rbl_handle h = (call + w->number) % CALLS_FOR_A_NEW_HANDLE ? w->h : open_handle(w);
        const call_result got = run_call(w, h, (call + round) % 2, call);
        if (!w->failure[0] && (got.fault || got.bits != w->due[call]))
            snprintf(w->failure, sizeof w->failure, "rbl_%s in round %d: %s", got.name, round,
                     got.fault ? got.fault : "other bits than alone");
        if (h != w->h)
            rbl_destroy(h);
    }
}

static void *work(void *data) {
    worker *w = data;
    w->h = open_handle(w);
    for (int round = 0; !is_over; round++) {
        run_round(w, round);
        pthread_barrier_wait(&barrier);
        pthread_barrier_wait(&barrier); /* the main thread measures between these */
    }
    rbl_destroy(w->h);
    return NULL;
}

static void prepare(worker *w, rbl_handle alone) {
    w->due = allocate_zeros(calls_in_a_round(w), sizeof *w->due);
    for (int call = 0; call < calls_in_a_round(w); call++) {
        const call_result got = run_call(w, alone, false, call);
        cr_assert_null(got.fault, "rbl_%s, alone: %s", got.name, got.fault);
        w->due[call] = got.bits;
    }
#ifdef HAS_CUDA
    if (w->backend != RBL_CPU)
        cr_assert_eq(cudaStreamCreateWithFlags((cudaStream_t *)&w->stream, cudaStreamNonBlocking), cudaSuccess);
#endif
}

/* In KiB. The heap counts bytes in use, and so shows small leaks. */
typedef struct {
    int64_t heap, resident, device;
} memory_use;

static memory_use measure_memory(rbl_backend backend) {
    const struct mallinfo2 heap = mallinfo2();
    char text[64] = "";
    FILE *pages = fopen("/proc/self/statm", "r");
    cr_assert(pages && fscanf(pages, "%*s %63s", text) == 1 && fclose(pages) == 0);
    size_t unused = 0, total = 0;
    if (backend != RBL_CPU) {
#ifdef HAS_CUDA
        cr_assert(cudaDeviceSynchronize() == cudaSuccess && cudaMemGetInfo(&unused, &total) == cudaSuccess);
#endif
    }
    return (memory_use){(int64_t)(heap.uordblks + heap.hblkhd) / 1024, strtoll(text, NULL, 10) * getpagesize() / 1024,
                        (int64_t)(total - unused) / 1024};
}

/* The allowances cover OpenMP's thread teams, heap fragmentation and CUDA's driver. */
static void expect_no_growth(rbl_backend backend, memory_use first, memory_use last) {
    cr_log_info("KiB after warming up, and at the end: heap %" PRId64 ", %" PRId64 "; resident %" PRId64 ", %" PRId64
                "; device %" PRId64 ", %" PRId64,
                first.heap, last.heap, first.resident, last.resident, first.device, last.device);
    cr_expect_leq(last.heap - first.heap, backend == RBL_CPU ? 64 : 4096, "the heap grew by %" PRId64 " KiB",
                  last.heap - first.heap);
    cr_expect_leq(last.resident, first.resident + first.resident / 4);
    cr_expect_leq(last.device - first.device, 32 * 1024);
}

static void soak(rbl_backend backend) {
    static worker workers[THREADS];
    rbl_destroy(make_handle(backend));
    const bool is_small = setting("ROUNDBLAS_TEST_SMALL", 0); /* for a sanitizer, which finds leaks by itself */
    table_calls = draw_table_calls(!is_small);
    rbl_handle alone = make_handle(RBL_CPU);
    ASSERT_OK(alone, rbl_set_threads(alone, 1));
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (worker){.number = i, .backend = backend != RBL_CPU && i % 5 == 4 ? RBL_AUTO : backend};
        prepare(&workers[i], alone);
    }
    rbl_destroy(alone);

    const time_t end = time(NULL) + setting("ROUNDBLAS_TEST_SECONDS", 3);
    cr_assert_eq(pthread_barrier_init(&barrier, NULL, THREADS + 1), 0);
    for (worker *w = workers; w < workers + THREADS; w++)
        cr_assert_eq(pthread_create(&w->thread, NULL, work, w), 0);
    memory_use first = {0}, last = {0};
    for (int round = 1; !is_over; round++) {
        pthread_barrier_wait(&barrier);
        last = measure_memory(backend);
        first = round <= WARMING_ROUNDS ? last : first;
        is_over = (round > WARMING_ROUNDS || is_small) && time(NULL) >= end;
        pthread_barrier_wait(&barrier);
    }

    int64_t calls = 0;
    for (worker *w = workers; w < workers + THREADS; w++) {
        pthread_join(w->thread, NULL);
        cr_expect_str_empty(w->failure, "thread %d: %s", w->number, w->failure);
        calls += w->calls;
        free(w->due);
    }
    cr_log_info("%" PRId64 " calls", calls);
    if (!is_small)
        expect_no_growth(backend, first, last);
    free_table_calls();
}

Test(soak, cpu) {
    soak(RBL_CPU);
}

Test(soak, gpu) {
    soak(RBL_CUDA);
}
