/* Which products are large, and how one is cut to fit its workspace. */
#include "arith/exact/finish.h"
#include "interval/large/methods.h"
#include "interval/product_steps.h"
#include "runtime/problems/large_product.h"

enum {
    LEAST_ORDER = 256,
    LEAST_SPLIT_WORK = 1 << 26, /* With fewer multiply-adds than this, end points are quicker than splitting by sign. */
    ORDER_FOR_ONE_ROUNDING = 4096,
    LEAST_BLOCK_LINES = 32,
    MOST_WORKSPACE_RATIO = 4
};

static int64_t order_of(const rbl_interval_product *p) {
    return rbl_min(rbl_min(p->whole_rows, p->whole_cols), rbl_terms_of(p));
}

bool rbl_is_large_product(const rbl_call *call, const rbl_interval_product *p) {
    const int64_t k = rbl_terms_of(p);
    if (order_of(p) < LEAST_ORDER || k * rbl_part_count(call->type) > RBL_MOST_SURVEYED_TERMS)
        return false;
    return rbl_is_nonzero(p->alpha) && !(p->a.is_point && p->b.is_point) &&
           (p->method == RBL_FAST || p->whole_rows * p->whole_cols >= rbl_pieces(LEAST_SPLIT_WORK, k));
}

bool rbl_may_round_once(const rbl_call *call, const rbl_interval_product *p) {
    return order_of(p) > ORDER_FOR_ONE_ROUNDING && p->method == RBL_FAST && !p->a.is_point && !p->b.is_point &&
           rbl_is_large_product(call, p);
}

static void move_view(rbl_view *view, int64_t member, int64_t i, int64_t j) {
    rbl_skip_members(&view->storage, member);
    view->storage.offset += i * view->row_step + j * view->column_step;
}

/* The rows and columns are those of op(x). */
static void cut(rbl_interval_operand *x, rbl_range members, rbl_range rows, rbl_range cols) {
    const rbl_range down = x->op == RBL_OP_N ? rows : cols, across = x->op == RBL_OP_N ? cols : rows;
    move_view(&x->ends.lo, members.begin, down.begin, across.begin);
    move_view(&x->ends.hi, members.begin, down.begin, across.begin);
    x->rows = rbl_length(down);
    x->cols = rbl_length(across);
    x->members = rbl_length(members);
}

rbl_interval_product rbl_part_of_product(const rbl_interval_product *p, rbl_range members, rbl_range rows,
                                         rbl_range cols) {
    const rbl_range terms = {0, rbl_terms_of(p)};
    rbl_interval_product block = *p;
    cut(&block.a, members, rows, terms);
    cut(&block.b, members, terms, cols);
    cut(&block.c, members, rows, cols);
    if (block.rounds_once)
        block.rounds_once += members.begin;
    return block;
}

typedef struct {
    int64_t members, rows, cols;
} block_shape;

static rbl_interval_product block_at(const rbl_interval_product *p, block_shape shape, int64_t member, int64_t i,
                                     int64_t j) {
    return rbl_part_of_product(p, rbl_piece_at(member, shape.members, p->c.members),
                               rbl_piece_at(i, shape.rows, p->c.rows), rbl_piece_at(j, shape.cols, p->c.cols));
}

static bool shrink(block_shape *shape) {
    int64_t *longer = shape->rows > shape->cols ? &shape->rows : &shape->cols;
    if (shape->members > 1)
        shape->members = rbl_pieces(shape->members, 2);
    else if (*longer > LEAST_BLOCK_LINES)
        *longer = rbl_round_up(rbl_pieces(*longer, 2), LEAST_BLOCK_LINES);
    else
        return false;
    return true;
}

/* The bytes of workspace that a block may take. The rest of the budget is left for the BLAS products that the block
   runs. */
static double room_for(const rbl_call *call, const rbl_interval_product *p) {
    const double rows = (double)p->c.rows, cols = (double)p->c.cols;
    const double lines = rows * (p->a.is_point ? 1 : 2) + cols * (p->b.is_point ? 1 : 2);
    const double operands =
        (lines * (double)rbl_terms_of(p) + 2 * rows * cols) * (double)(p->c.members * rbl_element_size(call->type));
    const double most = MOST_WORKSPACE_RATIO * operands, budget = (double)rbl_budget_left(call);
    return (most < budget ? most : budget) * (rbl_may_round_once(call, p) ? 0.5 : 0.875);
}

void rbl_multiply_in_blocks(rbl_call *call, const rbl_interval_product *product, const rbl_large_method *method) {
    rbl_interval_product p = *product;
    const double room = room_for(call, &p);
    block_shape shape = {rbl_may_round_once(call, &p) ? 1 : p.c.members, p.c.rows, p.c.cols};
    void *workspace = NULL;
    /* The first block is the largest. If memory runs out on it, nothing has been written, and a smaller one may fit. */
    for (;;) {
        if (shape.members < p.c.members || shape.rows < p.c.rows || shape.cols < p.c.cols) {
            rbl_check_product(call, &p);
            p.check = NULL;
            p.rounds_once = p.rounds_once ? p.rounds_once : rbl_choose_one_rounding(call, &p);
        }
        const rbl_interval_product first = block_at(&p, shape, 0, 0, 0);
        const size_t bytes = method->workspace(call, &first);
        if ((double)bytes > room && shrink(&shape))
            continue;
        const rbl_mark mark = rbl_mark_arena(call);
        if ((workspace = rbl_temporary(call, bytes)))
            method->multiply(call, &first, workspace);
        if (call->status != RBL_OUT_OF_MEMORY || !shrink(&shape))
            break;
        rbl_release_to(call, mark);
        rbl_recover_from_lack_of_memory(call);
    }
    for (int64_t member = 0; member < p.c.members; member += shape.members)
        for (int64_t j = 0; j < p.c.cols; j += shape.cols)
            for (int64_t i = member == 0 && j == 0 ? shape.rows : 0; i < p.c.rows; i += shape.rows)
                if (call->status == RBL_OK) {
                    const rbl_interval_product block = block_at(&p, shape, member, i, j);
                    method->multiply(call, &block, workspace);
                }
}
