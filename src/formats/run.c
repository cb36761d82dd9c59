/* Runs a product in a format in three steps. It computes the partial sums (chains), adds those together (joins), and
   then scales the totals into c. */
#include "formats/run.h"

/* A matrix product is cut into slabs of whole columns with at most so many partial sums, or of one column. Each slab
   draws its own random numbers, so a change here changes stochastic results. */
enum { SLAB_SUMS = 1 << 23, SLAB_GRANULE = 64 };

static void run_tiles(rbl_call *call, const rbl_format_product *p) {
    const rbl_step step = quickest_step(&p->context);
    const rbl_setting before = rbl_compute_as(call, call->type, mode_of_step(step));
    call->backend->formats->tiles(call, p, step);
    rbl_restore_setting(call, before);
    if (step != RBL_STEP_GENERAL && call->status == RBL_OK)
        call->backend->formats->tiles(call, p, RBL_STEP_REDO);
}

static void run_slab(rbl_call *call, rbl_format_call *state, rbl_format_product *p) {
    const rbl_format_kernels *kernels = call->backend->formats;
    p->context = rbl_next_context(state);
    if (p->k > 0 && p->order.is_tree)
        kernels->chains(call, p);
    else if (p->k > 0)
        run_tiles(call, p);
    for (int64_t planes = p->order.lanes * p->order.chunks; planes > 1 && call->status == RBL_OK;) {
        const int64_t runs = p->order.is_tree ? 2 : planes;
        planes /= runs;
        kernels->join(call, &(rbl_format_join){rbl_next_context(state), p->sums, planes * plane_size(p), runs});
    }
    p->context = rbl_next_context(state);
    if (call->status == RBL_OK)
        kernels->finish(call, p);
}

static rbl_view view_from(rbl_view x, int64_t member, int64_t j) {
    rbl_skip_members(&x.storage, member);
    x.storage.offset += j * x.column_step;
    return x;
}

void rbl_run_format_product(rbl_call *call, rbl_format_call *state, rbl_format_product product) {
    const int64_t column = product.m * rbl_part_count(call->type) * product.order.lanes * product.order.chunks;
    const int64_t fitting = rbl_max(1, SLAB_SUMS / column);
    const int64_t cols =
        product.n <= fitting ? product.n : fitting - (fitting > SLAB_GRANULE ? fitting % SLAB_GRANULE : 0);
    const int64_t members = rbl_max(1, rbl_min(product.members, fitting / product.n));
    if (product.k > 0)
        product.sums = rbl_temporary(call, (size_t)(column * cols * members) * sizeof(double));
    for (int64_t member = 0; member < product.members; member += members)
        for (int64_t j = 0; j < product.n && call->status == RBL_OK; j += cols) {
            rbl_format_product slab = product;
            slab.members = rbl_min(members, product.members - member);
            slab.n = rbl_min(cols, product.n - j);
            slab.a = view_from(product.a, member, 0);
            slab.b = view_from(product.b, member, j);
            slab.c = view_from(product.c, member, j);
            run_slab(call, state, &slab);
        }
}
