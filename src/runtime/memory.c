/* The public functions that allocate and copy memory. */
#include "runtime/arguments.h"
#include "runtime/overlap.h"
#include "runtime/staging.h"

#include <roundblas/memory.h>

static bool begin(rbl_call *call, rbl_handle h, const char *function) {
    if (!rbl_begin(call, h, function, RBL_TYPE_D, RBL_NEAREST, false))
        return false;
    call->on_gpu = h->gpu.table != NULL;
    return rbl_place(call);
}

rbl_status rbl_malloc(rbl_handle h, void **pointer, size_t bytes) {
    rbl_call call;
    const bool ready = begin(&call, h, __func__);
    if (!pointer)
        rbl_fail(&call, RBL_INVALID_ARGUMENT, "pointer is null");
    else
        *pointer = ready && bytes > 0 ? call.backend->allocate(&call, bytes) : NULL;
    return rbl_end(&call);
}

rbl_status rbl_free(rbl_handle h, void *pointer) {
    rbl_call call;
    if (begin(&call, h, __func__))
        call.backend->free(&call, pointer);
    return rbl_end(&call);
}

rbl_status rbl_synchronize(rbl_handle h) {
    rbl_call call;
    if (begin(&call, h, __func__))
        rbl_wait(&call);
    return rbl_end(&call);
}

static void check_positive(rbl_call *call, const char *name, int64_t value) {
    if (value <= 0)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s = %" PRId64 " is not positive", name, value);
}

static void copy_bound_array(rbl_call *call, rbl_array *from, const rbl_array *to) {
    from->in_place = RBL_IN_PLACE;
    /* CUDA can copy between any two GPUs, but a handle without a GPU must refuse device pointers. */
    if (!call->on_gpu) {
        rbl_locate(call, from->name, from->data);
        rbl_locate(call, to->name, to->data);
    }
    rbl_check_overlaps(call);
    const size_t size = to->element_size;
    const rbl_copy copy = {(void *)to->data, from->data, to->ld * size, from->ld * size, to->rows * size, to->cols};
    rbl_copy_memory(call, &copy);
    rbl_wait(call);
}

static rbl_status copy_vector(const char *function, rbl_handle h, int64_t n, int64_t size, const void *x, int64_t incx,
                              void *y, int64_t incy) {
    rbl_call call;
    if (begin(&call, h, function)) {
        rbl_check_size(&call, "n", n);
        check_positive(&call, "element_size", size);
        check_positive(&call, "incx", incx);
        check_positive(&call, "incy", incy);
        rbl_array *from = rbl_bind_sized_vector(&call, "x", x, n, incx, size, RBL_READ);
        copy_bound_array(&call, from, rbl_bind_sized_vector(&call, "y", y, n, incy, size, RBL_WRITE));
    }
    return rbl_end(&call);
}

static rbl_status copy_matrix(const char *function, rbl_handle h, int64_t rows, int64_t cols, int64_t size,
                              const void *A, int64_t lda, void *B, int64_t ldb) {
    rbl_call call;
    if (begin(&call, h, function)) {
        rbl_check_size(&call, "rows", rows);
        rbl_check_size(&call, "cols", cols);
        check_positive(&call, "element_size", size);
        rbl_check_leading(&call, "lda", lda, rows);
        rbl_check_leading(&call, "ldb", ldb, rows);
        rbl_array *from = rbl_bind_sized(&call, "A", A, rows, cols, lda, size, RBL_READ);
        copy_bound_array(&call, from, rbl_bind_sized(&call, "B", B, rows, cols, ldb, size, RBL_WRITE));
    }
    return rbl_end(&call);
}

rbl_status rbl_set_vector(rbl_handle h, int64_t n, int64_t element_size, const void *x, int64_t incx, void *y,
                          int64_t incy) {
    return copy_vector(__func__, h, n, element_size, x, incx, y, incy);
}

rbl_status rbl_get_vector(rbl_handle h, int64_t n, int64_t element_size, const void *x, int64_t incx, void *y,
                          int64_t incy) {
    return copy_vector(__func__, h, n, element_size, x, incx, y, incy);
}

rbl_status rbl_set_matrix(rbl_handle h, int64_t rows, int64_t cols, int64_t element_size, const void *A, int64_t lda,
                          void *B, int64_t ldb) {
    return copy_matrix(__func__, h, rows, cols, element_size, A, lda, B, ldb);
}

rbl_status rbl_get_matrix(rbl_handle h, int64_t rows, int64_t cols, int64_t element_size, const void *A, int64_t lda,
                          void *B, int64_t ldb) {
    return copy_matrix(__func__, h, rows, cols, element_size, A, lda, B, ldb);
}
