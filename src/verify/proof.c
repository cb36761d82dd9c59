#include "verify/proof.h"

#include "runtime/backend.h"

#include <math.h>
#include <stdlib.h>

enum { ALIGNMENT = 256 };

void proof_begin(proof *p, rbl_handle h, const char *routine, int parts) {
    *p = (proof){.call = {.handle = h, .routine = routine}, .h = h, .parts = parts, .stages = 1};
    fegetenv(&p->callers_environment);
    fesetenv(FE_DFL_ENV);
    rbl_enter_mode(RBL_NEAREST); /* C does not say that the default has flush-to-zero off */
    if (!h) {
        fail(p, RBL_INVALID_ARGUMENT, "the handle is null");
        return;
    }
    p->callers_pointer_mode = h->pointer_mode;
    p->callers_limit = h->workspace_limit;
    h->pointer_mode = RBL_POINTER_MODE_HOST;
}

bool is_on_gpu(proof *p, const char *name, const void *pointer) {
    const rbl_gpu *gpu = &p->h->gpu;
    const rbl_location location = gpu->locate && pointer ? gpu->locate(gpu->device, pointer) : RBL_ON_HOST;
    if (!gpu->runtime && (location == RBL_ON_DEVICE || location == RBL_ON_OTHER_DEVICE))
        fail(p, RBL_NO_DEVICE, "%s is on a GPU, but the handle has none: %s", name, gpu->description);
    else if (location == RBL_ON_OTHER_DEVICE)
        fail(p, RBL_INVALID_ARGUMENT, "%s is on another GPU than the handle's", name);
    return gpu->runtime && (location == RBL_ON_DEVICE || location == RBL_MANAGED);
}

void proof_place(proof *p, bool on_gpu) {
    if (on_gpu && p->call.status == RBL_OK)
        p->h->gpu.runtime->enter(&p->call);
    p->call.on_gpu = on_gpu && p->call.status == RBL_OK;
}

rbl_status proof_end(proof *p) {
    if (p->h) {
        release_holdings(p, &p->held);
        if (p->call.on_gpu) {
            p->h->gpu.runtime->synchronize(&p->call);
            p->h->gpu.runtime->leave(&p->call);
        }
        p->h->pointer_mode = p->callers_pointer_mode;
        p->h->workspace_limit = p->callers_limit;
    }
    fesetenv(&p->callers_environment);
    return p->call.status;
}

/* The BLAS may take what the proof leaves of the caller's limit. */
static void share_limit(proof *p) {
    if (p->callers_limit)
        p->h->workspace_limit = p->callers_limit > p->held.bytes ? p->callers_limit - p->held.bytes : 1;
}

static rbl_block *find_block(holdings *held, const void *data) {
    for (rbl_block *block = held->blocks; block < held->blocks + MOST_HELD; block++)
        if (block->data == data)
            return block;
    return NULL;
}

matrix new_matrix(proof *p, int64_t rows, int64_t cols, int parts) {
    matrix m = {NULL, rows, cols, rbl_max(rows, 1), parts};
    rbl_block *block = find_block(&p->held, NULL);
    const double wanted = (double)rows * (double)cols * parts * sizeof(double);
    if (!block || wanted > 0x1p60)
        fail(p, RBL_OUT_OF_MEMORY, "cannot allocate %.0f bytes of workspace", wanted);
    else if (p->callers_limit && wanted + (double)p->held.bytes > (double)p->callers_limit)
        fail(p, RBL_OUT_OF_MEMORY, "needs at least %.0f bytes of workspace, but the limit is %zu",
             wanted + (double)p->held.bytes, p->callers_limit);
    if (!block || !going(p))
        return m;
    const size_t bytes = ((size_t)(rows * cols) * parts * sizeof(double) / ALIGNMENT + 1) * ALIGNMENT;
    m.data = p->call.on_gpu ? p->h->gpu.runtime->take_workspace(&p->call, bytes) : aligned_alloc(ALIGNMENT, bytes);
    if (!m.data) {
        fail(p, RBL_OUT_OF_MEMORY, "cannot allocate %zu bytes of workspace", bytes);
        return m;
    }
    *block = (rbl_block){m.data, bytes};
    p->held.bytes += bytes;
    share_limit(p);
    return m;
}

matrix new_filled(proof *p, int64_t rows, int64_t cols, int parts, double value) {
    const matrix m = new_matrix(p, rows, cols, parts);
    RUN(p, FILL, .out = {m}, .a = value);
    return m;
}

static void release_block(proof *p, holdings *held, rbl_block *block) {
    if (!block || !block->data)
        return;
    if (p->call.on_gpu)
        p->h->gpu.runtime->return_workspace(&p->call, block->data);
    else
        free(block->data);
    held->bytes -= block->bytes;
    *block = (rbl_block){0};
    share_limit(p);
}

void release(proof *p, matrix *m) {
    release_block(p, &p->held, find_block(&p->held, m->data));
    m->data = NULL;
}

void release_holdings(proof *p, holdings *held) {
    for (int i = 0; i < MOST_HELD; i++)
        release_block(p, held, &held->blocks[i]);
}

void hand_over(proof *p, matrix m, holdings *to) {
    rbl_block *block = find_block(&p->held, m.data), *vacancy = find_block(to, NULL);
    if (!block || !vacancy)
        return;
    *vacancy = *block;
    to->bytes += block->bytes;
    p->held.bytes -= block->bytes;
    *block = (rbl_block){0};
}

void run_step(proof *p, const step *s) {
    const matrix *domain = step_domain(s);
    if (!going(p) || domain->rows == 0 || domain->cols == 0)
        return;
    if (!p->call.on_gpu) {
        step_on_cpu(&p->call, s);
        return;
    }
    const char *complaint = step_on_gpu(p->h->stream, s);
    if (complaint)
        fail(p, RBL_DEVICE_ERROR, "CUDA: %s", complaint);
}

void transfer(proof *p, matrix to, matrix from) {
    if (going(p))
        note_status(p, rbl_set_matrix(p->h, from.rows, from.cols, from.parts * (int64_t)sizeof(double), from.data,
                                      from.ld, to.data, to.ld));
}

matrix cleared_flag(proof *p, int number) {
    if (!p->flags.data)
        p->flags = new_matrix(p, 2, 1, 1);
    const matrix flag = block_of(p->flags, number, 0, 1, 1);
    RUN(p, FILL, .out = {flag});
    return flag;
}

double read_flag(proof *p, int number) {
    double value = INFINITY;
    if (going(p) && !p->call.on_gpu)
        return p->flags.data[number];
    transfer(p, (matrix){&value, 1, 1, 1, 1}, block_of(p->flags, number, 0, 1, 1));
    return going(p) ? value : INFINITY;
}
