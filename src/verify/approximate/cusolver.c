/* Approximations on the GPU, from cuSOLVER's 64-bit interface. Its functions are declared here, so that building needs
   none of its files. Each `_room` function is the query for a routine's workspace sizes. */
#include "verify/approximate/approximate.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

enum { REAL_64 = 1, COMPLEX_64 = 5, NO_VECTORS = 0, WITH_VECTORS = 1, ALLOCATION_FAILED = 2 };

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
    int (*geqrf_room)(void *, void *, int64_t, int64_t, int, const void *, int64_t, int, const void *, int, size_t *,
                      size_t *);
    int (*geqrf)(void *, void *, int64_t, int64_t, int, void *, int64_t, int, void *, int, void *, size_t, void *,
                 size_t, void *);
    /* These two exist only with 32-bit sizes, and for one type each: real, and then complex. */
    int (*orgqr_room[2])(void *, int, int, int, const void *, int, const void *, int *);
    int (*orgqr[2])(void *, int, int, int, void *, int, const void *, void *, int, void *);
    int (*potrf_room)(void *, void *, int, int64_t, int, const void *, int64_t, int, size_t *, size_t *);
    int (*potrf)(void *, void *, int, int64_t, int, void *, int64_t, int, void *, size_t, void *, size_t, void *);
    int (*syevd_room)(void *, void *, int, int, int64_t, int, const void *, int64_t, int, const void *, int, size_t *,
                      size_t *);
    int (*syevd)(void *, void *, int, int, int64_t, int, void *, int64_t, int, void *, int, void *, size_t, void *,
                 size_t, void *);
    /* These two are null before CUDA 12.6 Update 2. */
    int (*geev_room)(void *, void *, int, int, int64_t, int, const void *, int64_t, int, const void *, int,
                     const void *, int64_t, int, const void *, int64_t, int, size_t *, size_t *);
    int (*geev)(void *, void *, int, int, int64_t, int, void *, int64_t, int, void *, int, void *, int64_t, int, void *,
                int64_t, int, void *, size_t, void *, size_t, void *);
    int (*gesvd_room)(void *, void *, signed char, signed char, int64_t, int64_t, int, const void *, int64_t, int,
                      const void *, int, const void *, int64_t, int, const void *, int64_t, int, size_t *, size_t *);
    int (*gesvd)(void *, void *, signed char, signed char, int64_t, int64_t, int, void *, int64_t, int, void *, int,
                 void *, int64_t, int, void *, int64_t, int, void *, size_t, void *, size_t, void *);
    int (*gesvdp_room)(void *, void *, int, int, int64_t, int64_t, int, const void *, int64_t, int, const void *, int,
                       const void *, int64_t, int, const void *, int64_t, int, size_t *, size_t *);
    int (*gesvdp)(void *, void *, int, int, int64_t, int64_t, int, void *, int64_t, int, void *, int, void *, int64_t,
                  int, void *, int64_t, int, void *, size_t, void *, size_t, void *, double *);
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
        FOUND(getrs, "Xgetrs") && FOUND(geqrf_room, "Xgeqrf_bufferSize") && FOUND(geqrf, "Xgeqrf") &&
        FOUND(orgqr_room[0], "Dorgqr_bufferSize") && FOUND(orgqr[0], "Dorgqr") &&
        FOUND(orgqr_room[1], "Zungqr_bufferSize") && FOUND(orgqr[1], "Zungqr") &&
        FOUND(potrf_room, "Xpotrf_bufferSize") && FOUND(potrf, "Xpotrf") && FOUND(syevd_room, "Xsyevd_bufferSize") &&
        FOUND(syevd, "Xsyevd") && FOUND(gesvd_room, "Xgesvd_bufferSize") && FOUND(gesvd, "Xgesvd") &&
        FOUND(gesvdp_room, "Xgesvdp_bufferSize") && FOUND(gesvdp, "Xgesvdp"))
        cusolver.create_options(&cusolver.options);
    if (library && FOUND(geev_room, "Xgeev_bufferSize"))
        FOUND(geev, "Xgeev");
}

/* One use of cuSOLVER. */
typedef struct {
    rbl_call *call;
    rbl_mark mark;
    void *handle;
    int type;
    size_t device_bytes, host_bytes;
    void *device_room, *host_room, *info;
} job;

static bool check(job *j, int status) {
    if (status != 0)
        rbl_fail(j->call, status == ALLOCATION_FAILED ? RBL_OUT_OF_MEMORY : RBL_DEVICE_ERROR,
                 "cuSOLVER failed with status %d", status);
    return call_is_ok(j->call);
}

static void note_exit(void) {
    is_exiting = true;
}

/* Exit handlers run in reverse order of registration, so note_exit runs before any with which cuSOLVER shuts itself
   down. */
static void watch_for_exit(void) {
    atexit(note_exit);
}

/* Does nothing once the program is exiting. It also does nothing in a forked child, which must not touch CUDA: entering
   the GPU fails there. */
static void destroy_handle(rbl_handle h) {
    rbl_call call = {.handle = h, .routine = "rbl_destroy"};
    if (is_exiting)
        return;
    h->gpu.table->enter(&call);
    if (call.status != RBL_OK)
        return;
    cusolver.destroy(h->cusolver.handle);
    h->gpu.table->leave(&call);
}

/* Making a cuSOLVER handle takes longer than a small solve, so each of our handles keeps one until it is destroyed. */
static bool take_handle(job *j) {
    static pthread_once_t registered = PTHREAD_ONCE_INIT;
    rbl_handle h = j->call->handle;
    void *handle = h->cusolver.handle;
    if (!handle && !check(j, cusolver.create(&handle)))
        return false;
    pthread_once(&registered, watch_for_exit);
    j->handle = h->cusolver.handle = handle;
    h->cusolver.destroy = destroy_handle;
    return true;
}

static bool begin(job *j, rbl_call *call, matrix a) {
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load);
    *j = (job){call, rbl_mark_arena(call), .type = a.view.is_real ? REAL_64 : COMPLEX_64};
    j->info = rbl_temporary(call, sizeof(int));
    if (!cusolver.options)
        rbl_fail(call, RBL_NOT_SUPPORTED,
                 "cannot load cuSOLVER (libcusolver.so.12), which verification on the GPU needs");
    return call_is_ok(call) && take_handle(j) && check(j, cusolver.set_stream(j->handle, call->handle->stream));
}

/* Allocates the workspace whose sizes a query has just written to the job. `status` is the result of that query. */
static bool make_room(job *j, int status) {
    if (!check(j, status))
        return false;
    j->device_room = rbl_temporary(j->call, j->device_bytes);
    j->host_room = rbl_host_temporary(j->call, j->host_bytes);
    return call_is_ok(j->call);
}

static void end(job *j) {
    if (j->handle) {
        j->call->backend->synchronize(j->call); /* even after a failure, since the host's room is about to be freed */
        cusolver.set_stream(j->handle, NULL);   /* the caller's stream may be gone by the next use */
    }
    rbl_release_to(j->call, j->mark);
}

/* Returns the pivots, which count from 1, in a temporary on the GPU. */
static int64_t *run_getrf(job *j, matrix a) {
    const int64_t n = a.rows, ld = leading_dimension(a);
    int64_t *pivots = rbl_temporary(j->call, n * sizeof *pivots);
    if (call_is_ok(j->call) && make_room(j, cusolver.getrf_room(j->handle, cusolver.options, n, n, j->type, data_of(a),
                                                                ld, j->type, &j->device_bytes, &j->host_bytes)))
        check(j, cusolver.getrf(j->handle, cusolver.options, n, n, j->type, data_of(a), ld, pivots, j->type,
                                j->device_room, j->device_bytes, j->host_room, j->host_bytes, j->info));
    return pivots;
}

static void factor_lu(rbl_call *call, matrix a, int64_t *swaps) {
    job j;
    if (begin(&j, call, a))
        rbl_read_back(call, swaps, run_getrf(&j, a), a.rows * sizeof *swaps);
    for (int64_t i = 0; i < a.rows && call_is_ok(call); i++)
        swaps[i]--;
    end(&j);
}

/* Solving a^T y = I makes a^T y - I small, so r is y^T. */
static void invert(rbl_call *call, matrix r, matrix a, matrix spare) {
    copy_matrix(call, r, a);
    set_identity(call, spare, 0);
    job j;
    const int64_t *pivots = begin(&j, call, a) ? run_getrf(&j, r) : NULL;
    fix_zero_pivots(call, r);
    if (call_is_ok(call))
        check(&j,
              cusolver.getrs(j.handle, cusolver.options, RBL_OP_T, a.rows, a.rows, j.type, data_of(r),
                             leading_dimension(r), pivots, j.type, data_of(spare), leading_dimension(spare), j.info));
    end(&j);
    copy_matrix(call, r, transposed(spare));
}

static void factor_qr(rbl_call *call, matrix a, matrix scalars) {
    job j;
    if (begin(&j, call, a) &&
        make_room(&j, cusolver.geqrf_room(j.handle, cusolver.options, a.rows, a.cols, j.type, data_of(a),
                                          leading_dimension(a), j.type, data_of(scalars), j.type, &j.device_bytes,
                                          &j.host_bytes)))
        check(&j, cusolver.geqrf(j.handle, cusolver.options, a.rows, a.cols, j.type, data_of(a), leading_dimension(a),
                                 j.type, data_of(scalars), j.type, j.device_room, j.device_bytes, j.host_room,
                                 j.host_bytes, j.info));
    end(&j);
}

static void form_q(rbl_call *call, matrix a, matrix scalars) {
    const int m = (int)a.rows, n = (int)a.cols, ld = (int)leading_dimension(a), type = !a.view.is_real;
    int size = 0;
    job j;
    if (begin(&j, call, a) &&
        check(&j, cusolver.orgqr_room[type](j.handle, m, n, n, data_of(a), ld, data_of(scalars), &size))) {
        void *room = rbl_temporary(call, size * entry_bytes(a));
        if (call_is_ok(call))
            check(&j, cusolver.orgqr[type](j.handle, m, n, n, data_of(a), ld, data_of(scalars), room, size, j.info));
    }
    end(&j);
}

static void factor_cholesky(rbl_call *call, matrix a) {
    job j;
    if (begin(&j, call, a) &&
        make_room(&j, cusolver.potrf_room(j.handle, cusolver.options, RBL_FILL_LOWER, a.rows, j.type, data_of(a),
                                          leading_dimension(a), j.type, &j.device_bytes, &j.host_bytes)))
        check(&j, cusolver.potrf(j.handle, cusolver.options, RBL_FILL_LOWER, a.rows, j.type, data_of(a),
                                 leading_dimension(a), j.type, j.device_room, j.device_bytes, j.host_room, j.host_bytes,
                                 j.info));
    end(&j);
}

static void diagonalize(rbl_call *call, matrix a, matrix values) {
    job j;
    if (begin(&j, call, a) &&
        make_room(&j, cusolver.syevd_room(j.handle, cusolver.options, WITH_VECTORS, RBL_FILL_LOWER, a.rows, j.type,
                                          data_of(a), leading_dimension(a), REAL_64, data_of(values), j.type,
                                          &j.device_bytes, &j.host_bytes)))
        check(&j, cusolver.syevd(j.handle, cusolver.options, WITH_VECTORS, RBL_FILL_LOWER, a.rows, j.type, data_of(a),
                                 leading_dimension(a), REAL_64, data_of(values), j.type, j.device_room, j.device_bytes,
                                 j.host_room, j.host_bytes, j.info));
    end(&j);
}

/* Returns false if cuSOLVER lacks the routine or breaks down. For a real matrix it takes complex values beside real
   vectors. It computes no left vectors, but is given a valid array for them. */
static bool run_geev(job *j, matrix vectors, matrix values, matrix a) {
    const matrix copy = new_like(j->call, a);
    const int64_t n = a.rows, ld = leading_dimension(vectors);
    void *v = data_of(vectors);
    int info = 0;
    copy_matrix(j->call, copy, a);
    if (!cusolver.geev_room || !cusolver.geev || !call_is_ok(j->call) ||
        cusolver.geev_room(j->handle, cusolver.options, NO_VECTORS, WITH_VECTORS, n, j->type, data_of(copy), n,
                           COMPLEX_64, data_of(values), j->type, v, ld, j->type, v, ld, j->type, &j->device_bytes,
                           &j->host_bytes) != 0 ||
        !make_room(j, 0) ||
        cusolver.geev(j->handle, cusolver.options, NO_VECTORS, WITH_VECTORS, n, j->type, data_of(copy), n, COMPLEX_64,
                      data_of(values), j->type, v, ld, j->type, v, ld, j->type, j->device_room, j->device_bytes,
                      j->host_room, j->host_bytes, j->info) != 0)
        return false;
    rbl_read_back(j->call, &info, j->info, sizeof info);
    return info == 0;
}

static void find_eigenvectors(rbl_call *call, matrix vectors, matrix values, matrix a) {
    job j;
    const bool is_done = begin(&j, call, a) && run_geev(&j, vectors, values, a);
    end(&j);
    if (!is_done)
        find_eigenvectors_on_host(call, vectors, values, a);
}

/* gesvdp works through the polar decomposition, and is many times faster than gesvd on a large matrix. But it perturbs
   a matrix that is nearly singular. Returns whether its answer is as good as gesvd's. It overwrites a. */
static bool try_gesvdp(rbl_call *call, matrix left, matrix values, matrix right, matrix a) {
    const int is_economical = 1;
    double perturbation = 0;
    int info = -1;
    job j;
    if (begin(&j, call, a) &&
        cusolver.gesvdp_room(j.handle, cusolver.options, WITH_VECTORS, is_economical, a.rows, a.cols, j.type,
                             data_of(a), leading_dimension(a), REAL_64, data_of(values), j.type, data_of(left),
                             leading_dimension(left), j.type, data_of(right), leading_dimension(right), j.type,
                             &j.device_bytes, &j.host_bytes) == 0 &&
        make_room(&j, 0) &&
        cusolver.gesvdp(j.handle, cusolver.options, WITH_VECTORS, is_economical, a.rows, a.cols, j.type, data_of(a),
                        leading_dimension(a), REAL_64, data_of(values), j.type, data_of(left), leading_dimension(left),
                        j.type, data_of(right), leading_dimension(right), j.type, j.device_room, j.device_bytes,
                        j.host_room, j.host_bytes, j.info, &perturbation) == 0)
        rbl_read_back(call, &info, j.info, sizeof info);
    end(&j);
    const double *sigma = info == 0 ? fetch(call, values) : NULL;
    bool is_good = sigma && perturbation <= 0x1p-52 * sigma[0] && sigma[a.cols - 1] > 0x1p-44 * sigma[0];
    for (int64_t i = 1; i < a.cols && is_good; i++)
        is_good = sigma[i] <= sigma[i - 1];
    return is_good;
}

/* Overwrites a. */
static void run_gesvd(rbl_call *call, matrix left, matrix values, matrix right, matrix a) {
    const matrix right_adjoint = new_like(call, right);
    job j;
    if (begin(&j, call, a) &&
        make_room(&j, cusolver.gesvd_room(j.handle, cusolver.options, 'S', 'S', a.rows, a.cols, j.type, data_of(a),
                                          leading_dimension(a), REAL_64, data_of(values), j.type, data_of(left),
                                          leading_dimension(left), j.type, data_of(right_adjoint), a.cols, j.type,
                                          &j.device_bytes, &j.host_bytes)))
        check(&j, cusolver.gesvd(j.handle, cusolver.options, 'S', 'S', a.rows, a.cols, j.type, data_of(a),
                                 leading_dimension(a), REAL_64, data_of(values), j.type, data_of(left),
                                 leading_dimension(left), j.type, data_of(right_adjoint), a.cols, j.type, j.device_room,
                                 j.device_bytes, j.host_room, j.host_bytes, j.info));
    end(&j);
    copy_matrix(call, right, adjoint(right_adjoint));
}

static void decompose_singular(rbl_call *call, matrix left, matrix values, matrix right, matrix a) {
    enum { FEWEST_POLAR_COLUMNS = 64 };
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix copy = new_like(call, a);
    copy_matrix(call, copy, a);
    if (a.cols < FEWEST_POLAR_COLUMNS || !try_gesvdp(call, left, values, right, copy)) {
        copy_matrix(call, copy, a);
        run_gesvd(call, left, values, right, copy);
    }
    rbl_release_to(call, mark);
}

const approximator cusolver_approximator = {invert,          factor_lu,   factor_qr,         form_q,
                                            factor_cholesky, diagonalize, find_eigenvectors, decompose_singular};
