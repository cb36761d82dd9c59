#include "interval/matrix.h"

#include <string.h>

rbl_interval_matrix rbl_new_point(rbl_call *call, int64_t rows, int64_t cols, int64_t members, bool is_real) {
    const int64_t size = is_real ? rbl_real_size(call->type) : rbl_element_size(call->type);
    int64_t entries = 0, bytes = 0;
    if (__builtin_mul_overflow(rows, cols, &entries) || __builtin_mul_overflow(entries, members, &bytes) ||
        __builtin_mul_overflow(bytes, size, &bytes))
        rbl_fail(call, RBL_OUT_OF_MEMORY, "needs more than 2^63 bytes of workspace");
    void *data = call->status == RBL_OK ? rbl_temporary(call, bytes) : NULL;
    const rbl_view plane = {{data, entries, false, 0}, 1, rows, is_real};
    return (rbl_interval_matrix){{plane, plane}, rows, cols, members, true, RBL_OP_N};
}

rbl_interval_matrix rbl_new_interval(rbl_call *call, const rbl_interval_matrix *x) {
    rbl_interval_matrix result = rbl_new_point(call, x->rows, x->cols, x->members, false);
    result.ends.hi = rbl_new_point(call, x->rows, x->cols, x->members, false).ends.hi;
    result.is_point = false;
    return result;
}

static rbl_view flipped(rbl_view plane) {
    return (rbl_view){plane.storage, plane.column_step, plane.row_step, plane.is_real};
}

rbl_interval_matrix rbl_as_applied(rbl_interval_matrix x) {
    if (x.op == RBL_OP_N)
        return x;
    return (rbl_interval_matrix){{flipped(x.ends.lo), flipped(x.ends.hi)}, x.cols, x.rows, x.members, x.is_point, RBL_OP_N};
}

rbl_matrix rbl_plane_matrix(const rbl_view *plane, rbl_op op) {
    rbl_matrix matrix = rbl_matrix_view(&(rbl_array){.ld = plane->column_step}, op);
    matrix.storage = plane->storage;
    return matrix;
}

#define DECLARE_KERNELS(variant)                                                                                       \
    extern const rbl_interval_kernels rbl_interval_s_##variant, rbl_interval_d_##variant, rbl_interval_c_##variant,    \
        rbl_interval_z_##variant;                                                                                      \
    static const rbl_interval_kernels *const variant##_kernels[] = {                                                   \
        &rbl_interval_s_##variant, &rbl_interval_d_##variant, &rbl_interval_c_##variant, &rbl_interval_z_##variant}

const rbl_interval_kernels *rbl_interval_kernels_of(const rbl_call *call) {
#ifdef RBL_HAS_GPU_INTERVALS
    DECLARE_KERNELS(ru);
    if (call->on_gpu)
        return ru_kernels[call->type];
#endif
#ifdef __x86_64__
    DECLARE_KERNELS(avx2);
    if (strcmp(call->handle->isa->name, "generic") != 0)
        return avx2_kernels[call->type];
#endif
    DECLARE_KERNELS(generic);
    return generic_kernels[call->type];
}

const rbl_kernels *rbl_upward_kernels(const rbl_call *call, rbl_type type) {
    return call->on_gpu ? call->handle->gpu.runtime->kernels[RBL_UP][type] : call->handle->isa->kernels[type];
}

rbl_interval_map rbl_map_of(rbl_interval_op op, const rbl_interval_matrix *x, rbl_interval_view z) {
    return (rbl_interval_map){op, x->rows, x->cols, x->members, .x = x->ends, .z = z};
}

void rbl_run_map(rbl_call *call, const rbl_interval_map *map) {
    if (call->status == RBL_OK && map->rows > 0 && map->cols > 0)
        rbl_interval_kernels_of(call)->map(call, map);
}

void rbl_apply(rbl_call *call, rbl_interval_op op, const rbl_interval_matrix *x, rbl_interval_view z) {
    const rbl_interval_map map = rbl_map_of(op, x, z);
    rbl_run_map(call, &map);
}

void rbl_search(rbl_call *call, const rbl_interval_map *maps, int count, rbl_finding_key *keys) {
    const size_t bytes = count * sizeof *keys;
    memset(keys, 0xFF, bytes);
    rbl_call step = rbl_open_step(call);
    rbl_finding_key *found = step.on_gpu ? rbl_temporary(&step, bytes) : keys;
    rbl_copy_memory(&step, &(rbl_copy){found, keys, bytes, bytes, bytes, 1});
    for (int i = 0; i < count && step.status == RBL_OK; i++) {
        rbl_interval_map map = maps[i];
        map.least_key = found + i;
        rbl_run_map(&step, &map);
    }
    rbl_exchange(&step, keys, found, bytes);
    rbl_close_step(call, &step);
}

bool rbl_finds_any(rbl_call *call, const rbl_interval_map *map) {
    rbl_finding_key key;
    rbl_search(call, map, 1, &key);
    return key != RBL_NO_FINDING;
}

void rbl_exchange(rbl_call *call, void *to, const void *from, size_t bytes) {
    rbl_copy_memory(call, &(rbl_copy){to, from, bytes, bytes, bytes, 1});
    rbl_wait(call);
}

void rbl_wait(rbl_call *call) {
    if (call->on_gpu && call->status == RBL_OK)
        call->handle->gpu.runtime->synchronize(call);
}
