/* cuSOLVER's 64-bit interface. It is declared here so that building needs none of its files. */
#include "runtime/backend.h"
#include "verify/algebra.h"
#include "verify/approximate/approximate.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

enum { REAL_64 = 1, COMPLEX_64 = 5, WITH_VECTORS = 1, ALLOCATION_FAILED = 2 };

static struct {
    int (*create)(void **);
    int (*destroy)(void *);
    int (*set_stream)(void *, void *);
    int (*create_options)(void **);
    int (*getrf_room)(void *, void *, int64_t, int64_t, int, const void *, int64_t, int, size_t *, size_t *);
    int (*getrf)(void *, void *, int64_t, int64_t, int, void *, int64_t, void *, int, void *, size_t, void *, size_t,
                 void *);
    int (*getrs)(void *, void *, int, int64_t, int64_t, int, const void *, int64_t, const void *, int, void *, int64_t,
                 void *);
    int (*potrf_room)(void *, void *, int, int64_t, int, const void *, int64_t, int, size_t *, size_t *);
    int (*potrf)(void *, void *, int, int64_t, int, void *, int64_t, int, void *, size_t, void *, size_t, void *);
    int (*syevd_room)(void *, void *, int, int, int64_t, int, const void *, int64_t, int, const void *, int, size_t *,
                      size_t *);
    int (*syevd)(void *, void *, int, int, int64_t, int, void *, int64_t, int, void *, int, void *, size_t, void *,
                 size_t, void *);
    void *options; /* the defaults; null if loading failed */
} cusolver;

static bool is_exiting;

static void load(void) {
    static const char *const names[] = {"libcusolver.so.12", "libcusolver.so.11",
                                        "/usr/local/cuda/lib64/libcusolver.so"};
    void *library = NULL;
    for (size_t i = 0; !library && i < sizeof names / sizeof *names; i++)
        library = dlopen(names[i], RTLD_NOW);
#define FOUND(field, name) (cusolver.field = dlsym(library, "cusolverDn" name))
    if (library && FOUND(create, "Create") && FOUND(destroy, "Destroy") && FOUND(set_stream, "SetStream") &&
        FOUND(create_options, "CreateParams") && FOUND(getrf_room, "Xgetrf_bufferSize") && FOUND(getrf, "Xgetrf") &&
        FOUND(getrs, "Xgetrs") && FOUND(potrf_room, "Xpotrf_bufferSize") && FOUND(potrf, "Xpotrf") &&
        FOUND(syevd_room, "Xsyevd_bufferSize") && FOUND(syevd, "Xsyevd"))
        cusolver.create_options(&cusolver.options);
}

/* One use of cuSOLVER. */
typedef struct {
    proof *proof;
    void *handle;
    int type;
    size_t device_bytes, host_bytes;
    matrix device_room, info;
    void *host_room;
} job;

static bool check(job *j, int status) {
    if (status != 0)
        fail(j->proof, status == ALLOCATION_FAILED ? RBL_OUT_OF_MEMORY : RBL_DEVICE_ERROR,
             "cuSOLVER failed with status %d", status);
    return going(j->proof);
}

static void note_exit(void) {
    is_exiting = true;
}

/* Handlers run in reverse order, so this one runs before any that cuSOLVER has registered to tear itself down. */
static void watch_for_exit(void) {
    atexit(note_exit);
}

/* Entering the GPU fails in a forked child, which must not touch CUDA. */
static void destroy_handle(rbl_handle h) {
    rbl_call call = {.handle = h, .routine = "rbl_destroy"};
    if (is_exiting)
        return;
    h->gpu.runtime->enter(&call);
    if (call.status != RBL_OK)
        return;
    cusolver.destroy(h->cusolver.handle);
    h->gpu.runtime->leave(&call);
}

/* Making a cuSOLVER handle takes longer than a small solve, so each of our handles keeps one until it is destroyed. */
static bool take_handle(job *j) {
    static pthread_once_t registered = PTHREAD_ONCE_INIT;
    rbl_handle h = j->proof->h;
    void *handle = h->cusolver.handle;
    if (!handle && !check(j, cusolver.create(&handle)))
        return false;
    pthread_once(&registered, watch_for_exit);
    j->handle = h->cusolver.handle = handle;
    h->cusolver.destroy = destroy_handle;
    return true;
}

static bool begin(job *j, proof *p) {
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load);
    *j = (job){.proof = p, .type = p->parts == 1 ? REAL_64 : COMPLEX_64, .info = new_matrix(p, 1, 1, 1)};
    if (!cusolver.options)
        fail(p, RBL_NOT_SUPPORTED, "cannot load cuSOLVER (libcusolver.so.12), which verification on the GPU needs");
    return going(p) && take_handle(j) && check(j, cusolver.set_stream(j->handle, p->h->stream));
}

/* Follows a query of the workspace sizes. */
static bool make_room(job *j, int status) {
    if (!check(j, status))
        return false;
    j->device_room = new_matrix(j->proof, (int64_t)(j->device_bytes / sizeof(double)) + 1, 1, 1);
    j->host_room = malloc(j->host_bytes + 1);
    return check(j, j->host_room ? 0 : ALLOCATION_FAILED);
}

static void end(job *j) {
    proof *p = j->proof;
    if (j->handle) {
        note_status(p, rbl_synchronize(p->h));
        cusolver.set_stream(j->handle, NULL); /* the caller's stream may be gone by the next use */
    }
    free(j->host_room);
    release(p, &j->device_room);
    release(p, &j->info);
}

/* Solving a^T y = I makes a^T y - I small, so r is y^T. */
static void invert(proof *p, matrix a, matrix spare, matrix r) {
    const int64_t n = a.rows;
    matrix pivots = new_matrix(p, n, 1, 1);
    RUN(p, COPY, .out = {r}, .in = {a});
    RUN(p, IDENTITY, .out = {spare});
    job j;
    if (begin(&j, p) && make_room(&j, cusolver.getrf_room(j.handle, cusolver.options, n, n, j.type, r.data, r.ld,
                                                          j.type, &j.device_bytes, &j.host_bytes)))
        check(&j, cusolver.getrf(j.handle, cusolver.options, n, n, j.type, r.data, r.ld, pivots.data, j.type,
                                 j.device_room.data, j.device_bytes, j.host_room, j.host_bytes, j.info.data));
    fix_zero_pivots(p, r);
    if (going(p))
        check(&j, cusolver.getrs(j.handle, cusolver.options, RBL_OP_T, n, n, j.type, r.data, r.ld, pivots.data, j.type,
                                 spare.data, spare.ld, j.info.data));
    end(&j);
    add(p, RBL_NEAREST, RBL_OP_T, spare, 0, r);
    release(p, &pivots);
}

static void factor(proof *p, matrix a) {
    job j;
    if (begin(&j, p) && make_room(&j, cusolver.potrf_room(j.handle, cusolver.options, RBL_FILL_LOWER, a.rows, j.type,
                                                          a.data, a.ld, j.type, &j.device_bytes, &j.host_bytes)))
        check(&j, cusolver.potrf(j.handle, cusolver.options, RBL_FILL_LOWER, a.rows, j.type, a.data, a.ld, j.type,
                                 j.device_room.data, j.device_bytes, j.host_room, j.host_bytes, j.info.data));
    end(&j);
}

static void diagonalize(proof *p, matrix a, matrix values) {
    job j;
    if (begin(&j, p) &&
        make_room(&j, cusolver.syevd_room(j.handle, cusolver.options, WITH_VECTORS, RBL_FILL_LOWER, a.rows, j.type,
                                          a.data, a.ld, REAL_64, values.data, j.type, &j.device_bytes, &j.host_bytes)))
        check(&j, cusolver.syevd(j.handle, cusolver.options, WITH_VECTORS, RBL_FILL_LOWER, a.rows, j.type, a.data, a.ld,
                                 REAL_64, values.data, j.type, j.device_room.data, j.device_bytes, j.host_room,
                                 j.host_bytes, j.info.data));
    end(&j);
}

const approximator cusolver_approximator = {invert, factor, diagonalize};
