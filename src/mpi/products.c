/* Products on ScaLAPACK's layout. C stays where it is and the factors travel to it, so every operation that rounds is
   in a rank's own gemm (papers/mpi.md, P5 to P7). */
#include "mpi/typed/mpi.h"

#include "mpi/dropin.h"
#include "mpi/panel.h"

#include <string.h>

enum {
    /* The number of terms in a panel. gemm never splits a k this small, so an entry's bits do not depend on the size of
       its tile. */
    PANEL_DEPTH = 512,
    MOST_TILE_LINES = 1 << 14,
    /* To round once, a panel needs all of k. Its lines are then reduced until it has at most this many entries, but not
       below the number that a fast product needs. */
    DEEP_PANEL_ENTRIES = 1 << 24,
    FEWEST_DEEP_LINES = 256
};

typedef struct {
    rbl_grid grid;
    rbl_local_product whole; /* the caller's options, global sizes and scalars */
    rbl_distributed a, b, c;
    rbl_factor left, right;
    const rbl_foreign_gemm *foreign; /* or null for the handle's own */
} product;

static bool has_terms(const product *p) {
    return p->whole.k > 0 && !rbl_is_known_zero(p->grid.team.call, &p->whole.alpha);
}

static void bind_factor(product *p, rbl_distributed *x, rbl_op op, int64_t rows, int64_t cols) {
    rbl_bind_distributed(&p->grid, x, op == RBL_OP_N ? rows : cols, op == RBL_OP_N ? cols : rows, has_terms(p));
}

static const rbl_interval_argument *if_bound(const rbl_distributed *x) {
    return x->own.arrays[0] ? &x->own : NULL;
}

static void check_arguments(product *p, const void *alpha, const void *beta) {
    rbl_call *call = p->grid.team.call;
    rbl_local_product *whole = &p->whole;
    rbl_check_size(call, "m", whole->m);
    rbl_check_size(call, "n", whole->n);
    rbl_check_size(call, "k", whole->k);
    whole->alpha = rbl_fetch_scalar(call, "alpha", alpha);
    whole->beta = rbl_fetch_scalar(call, "beta", beta);

    /* An empty product checks the options as the real ones will. */
    rbl_local_product empty = *whole;
    empty.m = empty.n = empty.k = 0;
    empty.a.ld = empty.b.ld = empty.c.ld = 1;
    rbl_local_multiply(call, &empty);

    bind_factor(p, &p->a, whole->a.op, whole->m, whole->k);
    bind_factor(p, &p->b, whole->b.op, whole->k, whole->n);
    rbl_bind_distributed(&p->grid, &p->c, whole->m, whole->n, true);
    const bool reads_c = !rbl_is_known_zero(call, &whole->beta);
    rbl_place_rank(call, if_bound(&p->a), if_bound(&p->b), reads_c ? if_bound(&p->c) : NULL);
}

static bool agree_on_arguments(const product *p) {
    const rbl_local_product *whole = &p->whole;
    int64_t alpha[2], beta[2];
    memcpy(alpha, &whole->alpha.host, sizeof alpha);
    memcpy(beta, &whole->beta.host, sizeof beta);
    rbl_global_argument list[RBL_MOST_GLOBAL_ARGUMENTS] = {
        {"method", whole->method}, {"transa", whole->a.op}, {"transb", whole->b.op}, {"m", whole->m},
        {"n", whole->n},           {"k", whole->k},         {"alpha", alpha[0]},     {"alpha", alpha[1]},
        {"beta", beta[0]},         {"beta", beta[1]}};
    int count = 0;
    while (list[count].name)
        count++;
    const rbl_distributed *const matrices[] = {&p->a, &p->b, &p->c};
    for (int i = 0; i < 3; i++)
        count += rbl_list_global_arguments(p->grid.team.call, matrices[i], list + count);
    return rbl_agree_on(&p->grid.team, count, list);
}

static void set_tile_lines(product *p, int64_t lines) {
    p->left.tile_lines = p->right.tile_lines = lines;
}

/* Half of the workspace is left to the local products. */
static bool panels_fit(const product *p) {
    const int64_t room = (int64_t)(p->grid.team.call->arena.now.budget / 2), left = rbl_panel_bytes(&p->left);
    return left <= room && rbl_panel_bytes(&p->right) <= room - left;
}

/* Chooses the panels, in the same way on all ranks, and takes their memory. */
static bool prepare_factors(product *p) {
    const rbl_local_product *whole = &p->whole;
    int64_t ends[2] = {p->a.own.hi ? 2 : 1, p->b.own.hi ? 2 : 1};
    rbl_take_largest(&p->grid.team, 2, ends);
    const bool rounds_once =
        whole->encloses ? whole->method == RBL_TIGHT && ends[0] == 1 && ends[1] == 1 : (whole->mode & RBL_ONCE) != 0;
    const int64_t depth = rounds_once ? whole->k : rbl_min(whole->k, PANEL_DEPTH);
    p->left = (rbl_factor){&p->grid, &p->a, whole->a.op, (int)ends[0], 0, &p->c.axes[0], .depth = depth};
    p->right = (rbl_factor){&p->grid, &p->b, whole->b.op, (int)ends[1], 1, &p->c.axes[1], .depth = depth};

    int64_t lines = MOST_TILE_LINES;
    while (lines > FEWEST_DEEP_LINES && lines * depth > DEEP_PANEL_ENTRIES)
        lines /= 2;
    /* The workspace limit must not change a result. The tile size can change an enclosure that is not rounded once, so
       those tiles never shrink. */
    const bool may_shrink = rounds_once || !whole->encloses;
    for (set_tile_lines(p, lines); may_shrink && lines > 1 && !panels_fit(p);)
        set_tile_lines(p, lines /= 2);
    int64_t minus_fewest = -lines;
    rbl_take_largest(&p->grid.team, 1, &minus_fewest);
    set_tile_lines(p, -minus_fewest);

    rbl_allocate_panel(&p->left);
    rbl_allocate_panel(&p->right);
    return rbl_agree(&p->grid.team);
}

/* The product for a tile of this rank's part of C, as yet without terms. */
static rbl_local_product on_tile(const product *p, rbl_range rows, rbl_range cols) {
    const rbl_call *call = p->grid.team.call;
    rbl_local_product tile = p->whole;
    tile.m = rbl_length(rows);
    tile.n = rbl_length(cols);
    tile.k = 0;
    tile.a.ld = tile.b.ld = rbl_max(tile.m, tile.n);
    tile.c.ld = p->c.own.step;
    for (int end = 0; end < 2; end++)
        tile.c.ends[end] = rbl_own_entry(call, &p->c, end, rows.begin, cols.begin);
    return tile;
}

static void multiply_here(const product *p, const rbl_local_product *tile) {
    rbl_call *call = p->grid.team.call;
    const rbl_local_matrix *a = &tile->a, *b = &tile->b, *c = &tile->c;
    if (tile->m == 0 || tile->n == 0)
        return;
    if (p->foreign)
        p->foreign->multiply(p->foreign->context, a->op, b->op, tile->m, tile->n, tile->k, &tile->alpha.host,
                             a->ends[0], a->ld, b->ends[0], b->ld, &tile->beta.host, c->ends[0], c->ld);
    else
        rbl_local_multiply(call, tile);
    rbl_local_wait(call); /* the panels are about to be overwritten */
}

static bool multiply_tile(product *p, int64_t down, int64_t across) {
    rbl_local_product tile = on_tile(p, rbl_lines_of_tile(&p->left, p->grid.place[0], down),
                                     rbl_lines_of_tile(&p->right, p->grid.place[1], across));
    for (int64_t first = 0; first < p->whole.k; first += tile.k) {
        tile.k = rbl_min(p->left.depth, p->whole.k - first);
        tile.a = rbl_gather_panel(&p->left, down, (rbl_range){first, first + tile.k});
        tile.b = rbl_gather_panel(&p->right, across, (rbl_range){first, first + tile.k});
        /* If a rank could not read its own part, it has sent garbage, which must not reach C. */
        if (!rbl_agree(&p->grid.team))
            return false;
        multiply_here(p, &tile);
        tile.beta = rbl_constant(p->grid.team.call->type, 1);
    }
    return true;
}

static void multiply(rbl_call *call, product *p, const void *alpha, const void *beta) {
    if (!rbl_join_grid(&p->grid, call, 3, (const int *const[]){p->c.descriptor, p->a.descriptor, p->b.descriptor}))
        return;
    p->whole.mode = p->grid.team.mode;
    if (call->status == RBL_OK)
        check_arguments(p, alpha, beta);
    if (!agree_on_arguments(p) || p->whole.m == 0 || p->whole.n == 0)
        return;
    if (has_terms(p)) {
        if (!prepare_factors(p))
            return;
        const int64_t tiles_down = rbl_tile_count(&p->left), tiles_across = rbl_tile_count(&p->right);
        for (int64_t across = 0; across < tiles_across; across++)
            for (int64_t down = 0; down < tiles_down; down++)
                if (!multiply_tile(p, down, across))
                    return;
    } else {
        const rbl_local_product scaling = on_tile(p, (rbl_range){0, p->c.owned[0]}, (rbl_range){0, p->c.owned[1]});
        multiply_here(p, &scaling);
    }
    rbl_agree(&p->grid.team);
}

static void multiply_points(rbl_call *call, const rbl_foreign_gemm *foreign, rbl_op transa, rbl_op transb, int64_t m,
                            int64_t n, int64_t k, const void *alpha, const void *A, int64_t ia, int64_t ja,
                            const int *desca, const void *B, int64_t ib, int64_t jb, const int *descb, const void *beta,
                            void *C, int64_t ic, int64_t jc, const int *descc) {
    product p = {.whole = {.m = m, .n = n, .k = k, .a.op = transa, .b.op = transb},
                 .a = RBL_DISTRIBUTED(RBL_POINT_ARGUMENT(A, 0, RBL_READ), a),
                 .b = RBL_DISTRIBUTED(RBL_POINT_ARGUMENT(B, 0, RBL_READ), b),
                 .c = RBL_DISTRIBUTED(RBL_POINT_ARGUMENT(C, 0, RBL_UPDATE), c),
                 .foreign = foreign};
    multiply(call, &p, alpha, beta);
}

void rbl_mpi_gemm(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                  const void *A, int64_t ia, int64_t ja, const int *desca, const void *B, int64_t ib, int64_t jb,
                  const int *descb, const void *beta, void *C, int64_t ic, int64_t jc, const int *descc) {
    multiply_points(call, NULL, transa, transb, m, n, k, alpha, A, ia, ja, desca, B, ib, jb, descb, beta, C, ic, jc,
                    descc);
}

rbl_status rbl_private_gemm_mpi(rbl_handle h, const char *routine, rbl_type type, rbl_round mode,
                                const rbl_foreign_gemm *gemm, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                int64_t k, const void *alpha, const void *A, int64_t ia, int64_t ja, const int *desca,
                                const void *B, int64_t ib, int64_t jb, const int *descb, const void *beta, void *C,
                                int64_t ic, int64_t jc, const int *descc) {
    rbl_call call;
    rbl_mpi_begin(&call, h, routine, type, mode, true);
    multiply_points(&call, gemm, transa, transb, m, n, k, alpha, A, ia, ja, desca, B, ib, jb, descb, beta, C, ic, jc,
                    descc);
    return rbl_mpi_end(&call);
}

void rbl_mpi_interval_gemm(rbl_call *call, rbl_method method, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                           int64_t k, const void *alpha, const void *Alo, const void *Ahi, int64_t ia, int64_t ja,
                           const int *desca, const void *Blo, const void *Bhi, int64_t ib, int64_t jb, const int *descb,
                           const void *beta, void *Clo, void *Chi, int64_t ic, int64_t jc, const int *descc) {
    product p = {.whole = {.encloses = true, .method = method, .m = m, .n = n, .k = k, .a.op = transa, .b.op = transb},
                 .a = RBL_DISTRIBUTED(RBL_ARGUMENT(A, 0, RBL_READ), a),
                 .b = RBL_DISTRIBUTED(RBL_ARGUMENT(B, 0, RBL_READ), b),
                 .c = RBL_DISTRIBUTED(RBL_ARGUMENT(C, 0, RBL_UPDATE), c)};
    multiply(call, &p, alpha, beta);
}
