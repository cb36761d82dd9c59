/* Argument handling that the level 1 and entrywise routines share. */
#ifndef RBL_RUNTIME_VECTOR_ARGUMENTS_H
#define RBL_RUNTIME_VECTOR_ARGUMENTS_H

#include "runtime/arguments.h"

/* Whether a vector is contiguous, on the host, and certain to pass the checks of binding. A short call saves a third of
   its time by not binding such vectors. */
static inline bool rbl_needs_no_binding(rbl_handle h, int64_t n, const void *data, int64_t increment) {
    return !h->gpu.locate && data && increment == 1 && n > 0 && n <= INT32_MAX;
}

/* A short call takes only a few nanoseconds, so even a taken branch shows in its time. */
#define RBL_LIKELY(condition) __builtin_expect(!!(condition), 1)

/* Applies rbl_needs_no_binding to both vectors of a reduction, and checks that the result is not null. A reduction of
   one vector passes that vector twice. The result may overlap a vector, since it is written last. */
RBL_INLINE bool rbl_reduction_needs_no_binding(rbl_handle h, int64_t n, const void *x, int64_t incx, const void *y,
                                               int64_t incy, const void *result) {
    return RBL_LIKELY(result) && RBL_LIKELY(rbl_needs_no_binding(h, n, x, incx)) &&
           RBL_LIKELY(rbl_needs_no_binding(h, n, y, incy));
}

/* Does the work of rbl_take_scalar in place, since copying a struct that was just written stalls the CPU. */
RBL_INLINE void rbl_take_scalar_into(rbl_scalar *scalar, rbl_call *call, const char *name, const void *pointer,
                                     bool is_real) {
    if (call->handle->gpu.locate || !pointer)
        *scalar = rbl_take_scalar(call, name, pointer, is_real);
    else
        rbl_load_host_scalar(scalar, call->type, pointer, is_real);
}

typedef struct {
    const void *data;
    int64_t increment;
} rbl_vector_argument;

/* Binds the n > 0 entries of an entrywise routine's inputs, and then of its output, which follows them in `vectors`.
   They are named x, y, z and w in turn. The output may be one of the inputs. */
static inline void rbl_bind_entrywise_vectors(rbl_call *call, int64_t n, int inputs, const rbl_vector_argument *vectors,
                                              int64_t output_size, rbl_access output_access) {
    static const char *const names[] = {"x", "y", "z", "w"};
    for (int i = 0; i < inputs; i++)
        rbl_bind_vector(call, names[i], vectors[i].data, n, vectors[i].increment, RBL_READ)->in_place = RBL_IN_PLACE;
    const rbl_vector_argument *output = &vectors[inputs];
    rbl_bind_sized_vector(call, names[inputs], output->data, n, output->increment, output_size, output_access);
    if (n > 1 && output->increment == 0)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "inc%s is zero", names[inputs]);
}

/* The view of a bound vector. Call this only after rbl_place. */
static inline rbl_strided rbl_strided_view(const rbl_array *array) {
    char *data = (char *)array->data;
    const int64_t step = (array->cols > 1 ? array->ld : array->ld != 0) * array->element_size;
    return array->runs_backwards && array->cols > 1 ? (rbl_strided){data + (array->cols - 1) * step, -step}
                                                    : (rbl_strided){data, step};
}

#endif
