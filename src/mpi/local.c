#include "mpi/local.h"

#include "arith/exact/finish.h"
#include "blas/dot_plus.h"

#include <roundblas.h>
#include <string.h>

const char *rbl_cause_of_failure(rbl_handle h) {
    const char *message = rbl_last_error(h), *colon = strstr(message, ": ");
    return colon ? colon + 2 : message;
}

/* A local call changes some settings of the caller's handle. This holds their values until it ends. */
typedef struct {
    rbl_backend backend;
    rbl_pointer_mode pointer_mode;
    size_t workspace_limit;
} saved_settings;

static bool begin_local_call(rbl_call *call, saved_settings *saved) {
    if (call->status != RBL_OK)
        return false;
    rbl_handle h = call->handle;
    *saved = (saved_settings){h->backend, h->pointer_mode, h->workspace_limit};
    h->pointer_mode = RBL_POINTER_MODE_HOST;
    if (h->workspace_limit) /* a limit of 0 would be none */
        h->workspace_limit = rbl_max(1, (int64_t)(call->arena.now.budget - call->arena.now.used));
    return true;
}

static void end_local_call(rbl_call *call, const saved_settings *saved, rbl_status status) {
    rbl_handle h = call->handle;
    h->backend = saved->backend;
    h->pointer_mode = saved->pointer_mode;
    h->workspace_limit = saved->workspace_limit;
    if (status != RBL_OK)
        rbl_fail(call, status, "%s", rbl_cause_of_failure(h));
}

/* Calls the routine of one type. Their pointer types differ, so no table can hold them. */
#define BY_TYPE(type, s, d, c, z, ...)                                                                                 \
    ((type) == RBL_TYPE_S   ? rbl_##s(call->handle, __VA_ARGS__)                                                       \
     : (type) == RBL_TYPE_D ? rbl_##d(call->handle, __VA_ARGS__)                                                       \
     : (type) == RBL_TYPE_C ? rbl_##c(call->handle, __VA_ARGS__)                                                       \
                            : rbl_##z(call->handle, __VA_ARGS__))

#define IN_TYPE(type, name, ...) BY_TYPE(type, s##name, d##name, c##name, z##name, __VA_ARGS__)

static void copy_scalar(rbl_call *call, void *to, const void *from, int64_t bytes) {
    saved_settings saved;
    if (call->status == RBL_OK && call->handle->pointer_mode == RBL_POINTER_MODE_HOST)
        memcpy(to, from, bytes);
    else if (begin_local_call(call, &saved))
        end_local_call(call, &saved, rbl_get_vector(call->handle, 1, bytes, from, 1, to, 1));
}

rbl_scalar rbl_fetch_scalar(rbl_call *call, const char *name, const void *pointer) {
    rbl_scalar scalar = {.host.d = {0, 0}, .is_real = !rbl_is_complex(call->type)};
    if (rbl_check_scalar_pointer(call, name, pointer))
        copy_scalar(call, &scalar.host, pointer, rbl_element_size(call->type));
    return scalar;
}

void rbl_deliver_scalar(rbl_call *call, void *pointer, rbl_type type, const double *parts) {
    rbl_scalar scalar;
    for (int part = 0; part < rbl_part_count(type); part++)
        rbl_store_real(&scalar.host, rbl_real_size(type) == 4, part, parts[part]);
    copy_scalar(call, pointer, &scalar.host, rbl_element_size(type));
}

void rbl_local_get_matrix(rbl_call *call, int64_t rows, int64_t cols, const void *from, int64_t ld, void *to) {
    saved_settings saved;
    if (begin_local_call(call, &saved))
        end_local_call(call, &saved,
                       rbl_get_matrix(call->handle, rows, cols, rbl_element_size(call->type), from, ld, to, rows));
}

void rbl_local_copy(rbl_call *call, int64_t n, const void *x, int64_t incx, void *y, int64_t incy) {
    saved_settings saved;
    if (!begin_local_call(call, &saved))
        return;
    if (call->handle->backend == RBL_CUDA) /* RBL_CUDA would send a copy between two host arrays through the GPU. */
        call->handle->backend = RBL_AUTO;
    end_local_call(call, &saved, IN_TYPE(call->type, copy, n, x, incx, y, incy));
}

void rbl_local_sum(rbl_call *call, rbl_round mode, int64_t n, const void *x, int64_t incx, void *result) {
    saved_settings saved;
    if (begin_local_call(call, &saved))
        end_local_call(call, &saved, IN_TYPE(call->type, sum, mode, n, x, incx, result));
}

void rbl_local_dot(rbl_call *call, rbl_round mode, rbl_op op, int64_t n, const void *x, int64_t incx, const void *y,
                   int64_t incy, void *result) {
    saved_settings saved;
    if (begin_local_call(call, &saved))
        end_local_call(call, &saved,
                       op == RBL_OP_C
                           ? BY_TYPE(call->type, sdot, ddot, cdotc, zdotc, mode, n, x, incx, y, incy, result)
                           : BY_TYPE(call->type, sdot, ddot, cdotu, zdotu, mode, n, x, incx, y, incy, result));
}

void rbl_local_dot_plus(rbl_call *call, rbl_round mode, rbl_op op, int64_t n, const rbl_scalar *addend, const void *x,
                        int64_t incx, const void *y, int64_t incy, void *result) {
    saved_settings saved;
    if (!begin_local_call(call, &saved))
        return;
    rbl_call own;
    if (rbl_begin(&own, call->handle, call->routine, call->type, mode | RBL_ONCE, true))
        rbl_dot_plus(&own, op, n, addend, x, incx, y, incy, result);
    end_local_call(call, &saved, rbl_end(&own));
}

void rbl_local_nrm2(rbl_call *call, rbl_round mode, rbl_type type, int64_t n, const void *x, int64_t incx,
                    void *result) {
    saved_settings saved;
    if (begin_local_call(call, &saved))
        end_local_call(call, &saved, BY_TYPE(type, snrm2, dnrm2, scnrm2, dznrm2, mode, n, x, incx, result));
}

void rbl_local_magnitudes(rbl_call *call, int64_t n, const void *lo, const void *hi, void *magnitudes) {
    saved_settings saved;
    if (begin_local_call(call, &saved))
        end_local_call(call, &saved,
                       BY_TYPE(call->type, smag_interval, dmag_interval, scmag_interval, dzmag_interval, n, lo, hi, 1,
                               magnitudes, 1));
}

void rbl_local_line_sums(rbl_call *call, rbl_round mode, rbl_op op, int64_t rows, int64_t cols, const void *A,
                         const void *ones, bool adds, void *sums) {
    const rbl_scalar one = rbl_constant(call->type, 1), beta = rbl_constant(call->type, adds);
    saved_settings saved;
    if (begin_local_call(call, &saved))
        end_local_call(call, &saved,
                       IN_TYPE(rbl_real_type(call->type), gemv, mode, op, rows, cols, (const void *)&one.host, A, rows,
                               ones, 1, (const void *)&beta.host, sums, 1));
}

void rbl_local_multiply(rbl_call *call, const rbl_local_product *p) {
    const void *alpha = &p->alpha.host, *beta = &p->beta.host;
    const rbl_local_matrix *a = &p->a, *b = &p->b, *c = &p->c;
    saved_settings saved;
    if (!begin_local_call(call, &saved))
        return;
    if (p->encloses)
        end_local_call(call, &saved,
                       IN_TYPE(call->type, gemm_interval, p->method, a->op, b->op, p->m, p->n, p->k, alpha, a->ends[0],
                               a->ends[1], a->ld, b->ends[0], b->ends[1], b->ld, beta, c->ends[0], c->ends[1], c->ld));
    else
        end_local_call(call, &saved,
                       IN_TYPE(call->type, gemm, p->mode, a->op, b->op, p->m, p->n, p->k, alpha, a->ends[0], a->ld,
                               b->ends[0], b->ld, beta, c->ends[0], c->ld));
}

void rbl_local_wait(rbl_call *call) {
    saved_settings saved;
    if (begin_local_call(call, &saved))
        end_local_call(call, &saved, rbl_synchronize(call->handle));
}
