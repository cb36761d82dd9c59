/* The CPU's back-end tables, one for each instruction set. */
#include "cpu/backend.h"

#include "cpu/bytes/product.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(rbl_call *call, size_t bytes) {
    void *pointer = NULL;
    if (posix_memalign(&pointer, RBL_WORKSPACE_ALIGNMENT, bytes) == 0)
        return pointer;
    rbl_fail(call, RBL_OUT_OF_MEMORY, "cannot allocate %zu bytes", bytes);
    return NULL;
}

static void free_memory(rbl_call *call, void *pointer) {
    (void)call;
    free(pointer);
}

static void copy(rbl_call *call, const rbl_copy *runs) {
    (void)call;
    for (size_t j = 0; j < runs->cols; j++)
        memmove((char *)runs->to + j * runs->to_pitch, (const char *)runs->from + j * runs->from_pitch, runs->width);
}

/* A CPU kernel has finished when it returns. */
static void synchronize(rbl_call *call) {
    (void)call;
}

/* The BLAS kernels, once-rounded products, formats, Fourier transforms and elementary functions are compiled for each
   instruction set, and take their mode from the thread. The other kernels gain too little from AVX-512 or NEON to be
   compiled again, and come from the `base` set. The tables for VNNI and AMX differ from AVX-512's only in the product
   of bytes, and in the once-rounded products that use it. */
#define DEFINE_TABLE(table, isa, base, bytes, products)                                                                \
    extern const rbl_kernels RBL_EACH_TYPE(, kernels, isa);                                                            \
    rbl_short_dot_kernel RBL_EACH_TYPE(, short_dot, isa);                                                              \
    extern const struct rbl_residue_kernels rbl_once_product_##products;                                               \
    rbl_function_kernel rbl_functions_##isa;                                                                           \
    extern const struct rbl_format_kernels rbl_formats_##isa;                                                          \
    rbl_tensor_core_kernel rbl_tensor_core_##isa;                                                                      \
    rbl_fourier_kernel rbl_fourier_##isa;                                                                              \
    static const rbl_backend_table table##_table = {                                                                   \
        .name = #table,                                                                                                \
        .blas = {{RBL_EACH_TYPE(&, kernels, isa)},                                                                     \
                 {RBL_EACH_TYPE(&, kernels, isa)},                                                                     \
                 {RBL_EACH_TYPE(&, kernels, isa)},                                                                     \
                 {RBL_EACH_TYPE(&, kernels, isa)}},                                                                    \
        .sparse = &base##_sparse,                                                                                      \
        .short_dot = {RBL_EACH_TYPE(&, short_dot, isa)},                                                               \
        .interval = {RBL_EACH_TYPE(&, interval, base)},                                                                \
        .functions = rbl_functions_##isa,                                                                              \
        .fourier = rbl_fourier_##isa,                                                                                  \
        .once_product = &rbl_once_product_##products,                                                                  \
        .once_sums = rbl_once_sums_##base,                                                                             \
        .once_entries = rbl_once_entries_##base,                                                                       \
        .once_convolution = rbl_once_convolution_##base,                                                               \
        .formats = &rbl_formats_##isa,                                                                                 \
        .tensor_core = rbl_tensor_core_##isa,                                                                          \
        .take_workspace = allocate,                                                                                    \
        .return_workspace = free_memory,                                                                               \
        .allocate = allocate,                                                                                          \
        .free = free_memory,                                                                                           \
        .copy = copy,                                                                                                  \
        .synchronize = synchronize,                                                                                    \
        .multiply_bytes = rbl_multiply_bytes_##bytes,                                                                  \
    }

#define DEFINE_SPARSE_KERNELS(base)                                                                                    \
    rbl_sparse_kernel RBL_EACH_TYPE(, sparse_points, base), RBL_EACH_TYPE(, sparse_intervals, base),                   \
        rbl_sparse_once_d_##base, rbl_sparse_once_z_##base;                                                            \
    static const rbl_sparse_kernels base##_sparse = {                                                                  \
        .points = {{RBL_EACH_TYPE(&, sparse_points, base)},                                                            \
                   {RBL_EACH_TYPE(&, sparse_points, base)},                                                            \
                   {RBL_EACH_TYPE(&, sparse_points, base)},                                                            \
                   {RBL_EACH_TYPE(&, sparse_points, base)}},                                                           \
        .intervals = {RBL_EACH_TYPE(&, sparse_intervals, base)},                                                       \
        .once = {rbl_sparse_once_d_##base, rbl_sparse_once_z_##base},                                                  \
        .check = rbl_cpu_check_sparse,                                                                                 \
        .transpose = rbl_cpu_transpose_sparse,                                                                         \
    }

DEFINE_SPARSE_KERNELS(generic);
RBL_DECLARE_OTHER_KERNELS(generic, generic);
DEFINE_TABLE(generic, generic, generic, generic, generic);

#ifdef __x86_64__
DEFINE_SPARSE_KERNELS(avx2);
RBL_DECLARE_OTHER_KERNELS(avx2, avx2);
DEFINE_TABLE(avx2, avx2, avx2, avx2, avx2);
DEFINE_TABLE(avx512, avx512, avx2, avx512, avx512);
DEFINE_TABLE(vnni, avx512, avx2, vnni, vnni);
DEFINE_TABLE(amx, avx512, avx2, amx, amx);
#elif defined(__aarch64__)
DEFINE_TABLE(neon, neon, generic, generic, neon);
#endif

const rbl_backend_table *rbl_find_cpu_table(const char *isa) {
#ifdef __x86_64__
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                            __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    const bool has_vnni = has_avx512 && __builtin_cpu_supports("avx512vnni");
    const rbl_backend_table *const fastest_first[] = {has_vnni && rbl_has_amx() ? &amx_table : NULL,
                                                      has_vnni ? &vnni_table : NULL, has_avx512 ? &avx512_table : NULL,
                                                      has_avx2 ? &avx2_table : NULL, &generic_table};
#else
    const rbl_backend_table *const fastest_first[] = {&neon_table, &generic_table};
#endif
    for (size_t i = 0; i < sizeof fastest_first / sizeof(void *); i++)
        if (fastest_first[i] && (!isa || strcmp(isa, fastest_first[i]->name) == 0))
            return fastest_first[i];
    return NULL;
}
