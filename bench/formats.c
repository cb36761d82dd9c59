/* Times routines in a format against the ordinary routine of the same name, which is called the twin. The twin is ours,
   except that stochastic sums and products on the GPU are timed against cuBLAS. The twin of a cast is a copy. */
#include "bench.h"
#include "cli/cli.h"

#include <string.h>

typedef enum { GEMM, GEMV, DOT, CAST, TENSOR_CORE } operation;

typedef struct {
    bench_routine routine; /* comes first, so that a call's routine can be cast to its row */
    const char *name, *twin;
    const char *format; /* null for the format of the element type */
    operation operation;
    bool is_stochastic;
} format_row;

static format_row rows[] = {{{0}, "gemm-binary16", "gemm", "binary16", GEMM, false},
                            {{0}, "gemm-bfloat16", "gemm", "bfloat16", GEMM, false},
                            {{0}, "cast", "copy", "binary16", CAST, false},
                            {{0}, "stochastic", "gemm", NULL, GEMM, true},
                            {{0}, "stochastic-bfloat16", "gemm", "bfloat16", GEMM, true},
                            {{0}, "stochastic-gemv", "gemv", NULL, GEMV, true},
                            {{0}, "stochastic-dot", "dot", NULL, DOT, true},
                            {{0}, "stochastic-cast", "copy", "bfloat16", CAST, true},
                            {{0}, "tensor-core", "gemm", "binary16", TENSOR_CORE, false}};

static rbl_arithmetic arithmetic_of(const bench_call *call) {
    static rbl_generator generator;
    const format_row *row = (const format_row *)call->routine;
    const char *format = row->format ? row->format : io_is_single(call->type) ? "binary32" : "binary64";
    return (rbl_arithmetic){rbl_format_named(format), .mode = call->mode, .generator = &generator};
}

static rbl_status cast(const bench_call *c, const rbl_arithmetic *arithmetic, int64_t n, const void *x, void *y) {
    return io_is_single(c->type) ? rbl_scast_format(c->machine->handle, arithmetic, n, x, 1, y, 1)
                                 : rbl_dcast_format(c->machine->handle, arithmetic, n, x, 1, y, 1);
}

static rbl_status run_hopper(const bench_call *c, const rbl_float_format *input) {
    const rbl_float_format accumulator = rbl_format_named("binary32");
    const int64_t lda = c->trans[0] ? c->k : c->m, ldb = c->trans[1] ? c->n : c->k;
    rbl_tensor_core model = {0};
    rbl_tensor_core_of("hopper", input, &accumulator, &model);
    return rbl_sgemm_tensor_core(c->machine->handle, &model, c->trans[0], c->trans[1], c->m, c->n, c->k, c->A, lda,
                                 c->B, ldb, c->C, c->m);
}

static rbl_status run_in_format(bench_call *c, operation which) {
    const rbl_arithmetic a = arithmetic_of(c);
    rbl_handle h = c->machine->handle;
    const void *alpha = &c->typed_alpha, *beta = &c->typed_beta;
    void *result = &c->result;
    if (which == GEMM)
        return CLI_TYPED(c->type, gemm_format, h, &a, c->trans[0], c->trans[1], c->m, c->n, c->k, alpha, c->A,
                         c->trans[0] ? c->k : c->m, c->B, c->trans[1] ? c->n : c->k, beta, c->C, c->m);
    if (which == TENSOR_CORE)
        return run_hopper(c, &a.format);
    if (which == GEMV)
        return CLI_TYPED(c->type, gemv_format, h, &a, c->trans[0], c->m, c->n, alpha, c->A, c->m, c->B, 1, beta, c->C,
                         1);
    if (which == DOT)
        return io_is_single(c->type) ? rbl_sdot_format(h, &a, c->m, c->A, 1, c->B, 1, result)
                                     : rbl_ddot_format(h, &a, c->m, c->A, 1, c->B, 1, result);
    return cast(c, &a, c->m, c->A, c->C);
}

static int run(bench_call *call, bench_side side, int64_t repeats) {
    const format_row *row = (const format_row *)call->routine;
    if (side == BENCH_PEER) {
        bench_call plain = *call;
        plain.mode = RBL_NEAREST;
        const bool is_cublas = call->machine->backend == RBL_CUDA && row->is_stochastic && row->operation != CAST;
        return bench_find_routine(row->twin)->run(&plain, is_cublas ? BENCH_PEER : BENCH_OURS, repeats);
    }
    int status = 0;
    while (repeats-- > 0 && !status)
        status = run_in_format(call, row->operation);
    return status;
}

const char *bench_prepare_format(bench_call *call, const bench_extent *sizes, bool *sides_differ) {
    if (call->routine->run != run)
        return NULL;
    const format_row *row = (const format_row *)call->routine;
    if (io_is_complex(call->type) || call->padding || call->mode & RBL_ONCE)
        return "this row is for real types, without padding or --once";
    if (row->operation == TENSOR_CORE && !io_is_single(call->type))
        return "this row is for the type s";
    call->mode = row->is_stochastic ? RBL_STOCHASTIC : call->mode;
    *sides_differ = row->format || row->operation == DOT;
    const rbl_arithmetic nearest = {.format = arithmetic_of(call).format};
    if (row->operation != CAST &&
        (cast(call, &nearest, sizes->a, call->A, call->A) || cast(call, &nearest, sizes->b, call->B, call->B)))
        return rbl_last_error(call->machine->handle);
    return NULL;
}

const bench_routine *bench_find_format_routine(const char *name) {
    for (format_row *row = rows; row < rows + sizeof rows / sizeof *rows; row++)
        if (strcmp(name, row->name) == 0) {
            row->routine = *bench_find_routine(row->twin);
            row->routine.name = row->name;
            row->routine.run = run;
            return &row->routine;
        }
    return NULL;
}
