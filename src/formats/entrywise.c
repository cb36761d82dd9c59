/* The entrywise routines of a format. */
#include "formats/typed/formats.h"

#include "runtime/vector_arguments.h"

/* `arguments` holds the inputs, and then the output. Only axpy has an alpha, and only axpy also reads its output. */
static void map_vectors(rbl_call *call, rbl_operation operation, const rbl_arithmetic *arithmetic, int64_t n,
                        const void *alpha, int inputs, const rbl_vector_argument *arguments) {
    const bool is_axpy = operation == RBL_OPERATION_AXPY;
    rbl_format_call state = rbl_take_arithmetic(call, arithmetic, false);
    rbl_format_map map = {rbl_next_context(&state), operation, .n = n};
    rbl_check_size(call, "n", n);
    if (is_axpy)
        map.alpha = rbl_take_scalar(call, "alpha", alpha, false);
    if (n > 0 && !(is_axpy && rbl_is_known_zero(call, &map.alpha))) {
        rbl_bind_entrywise_vectors(call, n, inputs, arguments, rbl_element_size(call->type),
                                   is_axpy ? RBL_UPDATE : RBL_WRITE);
        if (rbl_place(call) && operation != RBL_OPERATION_CAST)
            rbl_check_numbers(call, map.context.format.format, is_axpy ? &map.alpha : NULL, NULL);
        if (call->status != RBL_OK)
            return;
        for (int i = 0; i < inputs; i++)
            map.inputs[i] = rbl_view_of_vector(&call->arrays[i]);
        map.output = rbl_view_of_vector(&call->arrays[inputs]);
        call->backend->formats->map(call, &map);
    }
    rbl_advance_generator(call, &state);
}

void rbl_format_unary(rbl_call *call, rbl_operation operation, const rbl_arithmetic *arithmetic, int64_t n,
                      const void *x, int64_t incx, void *y, int64_t incy) {
    map_vectors(call, operation, arithmetic, n, NULL, 1, (rbl_vector_argument[]){{x, incx}, {y, incy}});
}

void rbl_format_binary(rbl_call *call, rbl_operation operation, const rbl_arithmetic *arithmetic, int64_t n,
                       const void *x, int64_t incx, const void *y, int64_t incy, void *z, int64_t incz) {
    map_vectors(call, operation, arithmetic, n, NULL, 2, (rbl_vector_argument[]){{x, incx}, {y, incy}, {z, incz}});
}

void rbl_format_fma(rbl_call *call, const rbl_arithmetic *arithmetic, int64_t n, const void *x, int64_t incx,
                    const void *y, int64_t incy, const void *z, int64_t incz, void *w, int64_t incw) {
    map_vectors(call, RBL_OPERATION_FMA, arithmetic, n, NULL, 3,
                (rbl_vector_argument[]){{x, incx}, {y, incy}, {z, incz}, {w, incw}});
}

void rbl_format_axpy(rbl_call *call, const rbl_arithmetic *arithmetic, int64_t n, const void *alpha, const void *x,
                     int64_t incx, void *y, int64_t incy) {
    map_vectors(call, RBL_OPERATION_AXPY, arithmetic, n, alpha, 1, (rbl_vector_argument[]){{x, incx}, {y, incy}});
}
