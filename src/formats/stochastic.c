/* The _stochastic routines, which take a seed. Each calls its _format counterpart, with the format of its own type. */
#include "formats/typed/stochastic.h"

#include "formats/typed/formats.h"

static rbl_arithmetic stochastic_arithmetic(const rbl_call *call, rbl_generator *generator) {
    return (rbl_arithmetic){rbl_format_of_type(call->type), .mode = RBL_STOCHASTIC, .generator = generator};
}

void rbl_stochastic_sum(rbl_call *call, uint64_t seed, int64_t n, const void *x, int64_t incx, void *result) {
    const rbl_arithmetic arithmetic = stochastic_arithmetic(call, &(rbl_generator){seed, 0});
    rbl_format_sum(call, &arithmetic, n, x, incx, result);
}

void rbl_stochastic_dot(rbl_call *call, rbl_op op, uint64_t seed, int64_t n, const void *x, int64_t incx, const void *y,
                        int64_t incy, void *result) {
    const rbl_arithmetic arithmetic = stochastic_arithmetic(call, &(rbl_generator){seed, 0});
    rbl_format_dot(call, op, &arithmetic, n, x, incx, y, incy, result);
}

void rbl_stochastic_gemv(rbl_call *call, uint64_t seed, rbl_op trans, int64_t m, int64_t n, const void *alpha,
                         const void *A, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
                         int64_t incy) {
    const rbl_arithmetic arithmetic = stochastic_arithmetic(call, &(rbl_generator){seed, 0});
    rbl_format_gemv(call, &arithmetic, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

void rbl_stochastic_gemm(rbl_call *call, uint64_t seed, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                         const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                         void *C, int64_t ldc) {
    const rbl_arithmetic arithmetic = stochastic_arithmetic(call, &(rbl_generator){seed, 0});
    rbl_format_gemm(call, &arithmetic, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}
