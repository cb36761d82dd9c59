/* RBL_FAST on a large product (I20). The first round takes the radius from a product of bytes, and one product of the
   midpoints. It writes each entry for which those are sharp enough. Further rounds add the products that the other
   entries need. */
#include "arith/exact/finish.h"
#include "interval/large/methods.h"
#include "interval/large/problem.h"
#include "once/once.h"

/* From this many multiply-adds on, the host waits for the GPU's survey, since the wait costs less than a product that
   no entry needs. */
static const double least_work_for_a_wait = 0x1p32;

typedef struct {
    rbl_large_product problem;
    rbl_midrad_work buffers;
    bool has_midpoints;
} work;

static work lay_out(const rbl_call *call, const rbl_interval_product *p, rbl_layout *layout) {
    const rbl_large_product_kernels *kernels = rbl_large_kernels(call);
    const int64_t parts = rbl_part_count(call->type), members = p->c.members;
    work w = {rbl_large_problem(call, p, layout), .has_midpoints = true};
    rbl_large_product *problem = &w.problem;
    w.buffers.for_a = rbl_take_matrix(call, layout, p->a.rows, p->a.cols * parts, members);
    w.buffers.for_b = rbl_take_matrix(call, layout, p->b.rows, p->b.cols, members);
    w.buffers.radius =
        (rbl_interval_operand){{problem->radius, problem->radius}, p->c.rows, p->c.cols, .members = members};

    problem->first_plane = p->b.is_point;
    problem->planes = !p->a.is_point + !p->b.is_point;
    problem->padded_terms = rbl_round_up(problem->k * parts, kernels->term_granule);
    const int64_t planes = members * problem->planes;
    for (int number = 0; number < 2; number++) {
        rbl_product_side *side = &problem->sides[number];
        const rbl_interval_operand *x = number ? &p->b : &p->a;
        const rbl_view stored = (number ? w.buffers.for_b : w.buffers.for_a).ends.lo;
        if (!rbl_is_blas_operand(x))
            side->midpoints = (x->op != RBL_OP_N) != number ? rbl_transposed_view(stored) : stored;
        side->padded_lines = rbl_round_up(side->lines * (number ? 1 : parts), kernels->line_granule);
        side->bytes = rbl_take_bytes(layout, planes * side->padded_lines * problem->padded_terms);
    }
    const int64_t sums = planes * problem->sides[0].padded_lines * problem->sides[1].padded_lines;
    problem->byte_sums = rbl_take_bytes(layout, sums * (int64_t)sizeof *problem->byte_sums);
    return w;
}

static size_t workspace(const rbl_call *call, const rbl_interval_product *p) {
    rbl_layout layout = {0};
    lay_out(call, p, &layout);
    return layout.used;
}

/* Computes the wanted products that are not yet ready. The radius comes last, since its factors overwrite the buffers
   that hold the midpoints. */
static void add_products(rbl_call *call, const rbl_interval_product *p, work *w, unsigned wanted) {
    rbl_large_product *problem = &w->problem;
    const unsigned missing = wanted & ~problem->ready;
    if ((missing & RBL_LOWER_PRODUCT) && !w->has_midpoints)
        rbl_write_midpoints(call, p, &w->buffers);
    if (missing & RBL_UPPER_PRODUCT)
        rbl_multiply_midpoints(call, p, &w->buffers, 1, &problem->sums.hi);
    if (missing & RBL_LOWER_PRODUCT)
        rbl_multiply_midpoints(call, p, &w->buffers, -1, &problem->sums.lo);
    if (missing & RBL_RADIUS_PRODUCT) {
        rbl_multiply_radii(call, p, &w->buffers);
        w->has_midpoints = false;
    }
    problem->ready |= missing;
}

static void round_once(rbl_call *call, const rbl_interval_product *p, work *w) {
    const rbl_gemm_problem lower = rbl_midpoint_problem(call, p, &w->buffers, 1, &w->problem.sums.lo);
    const rbl_matrix upper = rbl_blas_matrix_at(&w->problem.sums.hi, RBL_OP_N);
    rbl_multiply_down_and_up(call, &lower, &upper);
    w->problem.is_rounded_once = true;
    w->problem.ready = RBL_UPPER_PRODUCT | RBL_LOWER_PRODUCT;
}

/* Starts the products that the survey shows to be needed, and returns those that the first round should have. Of all
   its decisions, only whether to round the midpoints once can change a result. */
static unsigned start(rbl_call *call, const rbl_interval_product *p, work *w) {
    rbl_large_product *problem = &w->problem;
    const double size = (double)(p->c.rows * p->c.cols) * (double)(problem->k * problem->members);
    unsigned wanted = RBL_UPPER_PRODUCT;
    bool has_bytes = true;
    if (!call->on_gpu || size >= least_work_for_a_wait || rbl_may_round_once(call, p)) {
        const rbl_product_report report = rbl_read_report(call, p, problem);
        const unsigned long long either = report.traits[0] | report.traits[1];
        has_bytes = report.traits[0] & report.traits[1] & RBL_LINE_SUITS_BYTES;
        wanted |= either & RBL_LINE_SHUNS_BYTES ? RBL_RADIUS_PRODUCT : 0;
        if (!(either & (RBL_LINE_IS_WIDE_THROUGHOUT | (has_bytes ? RBL_LINE_MAY_BE_WIDE : 0))))
            wanted |= RBL_LOWER_PRODUCT;
        if (rbl_may_round_once(call, p) && (p->rounds_once ? *p->rounds_once : !(either & RBL_LINE_SHUNS_ONE_ROUNDING)))
            round_once(call, p, w);
    }
    if (!has_bytes)
        problem->planes = 0;
    else if (call->status == RBL_OK)
        rbl_large_kernels(call)->multiply_bytes(call, problem);
    return wanted;
}

/* On a CPU, first touching the pages of a temporary matrix costs about a tenth of a product. So the first round's
   products go into c itself, if its old entries are not needed. That is safe because by now the factors have been
   checked and all memory has been taken. */
static void sum_into_c(const rbl_call *call, const rbl_interval_product *p, rbl_large_product *problem,
                       unsigned wanted) {
    if (call->on_gpu || rbl_is_nonzero(p->beta) || problem->members > 1 || problem->is_rounded_once)
        return;
    for (int is_lower = 0; is_lower < ((wanted & RBL_LOWER_PRODUCT) ? 2 : 1); is_lower++) {
        const rbl_view *end = is_lower ? &p->c.ends.lo : &p->c.ends.hi;
        rbl_view *sums = is_lower ? &problem->sums.lo : &problem->sums.hi;
        if (end->row_step == 1 && end->column_step == p->c.rows)
            sums->storage.data = rbl_member(&end->storage, 0, rbl_element_size(call->type));
    }
}

/* The bytes are no longer needed when the radius is written. So a CPU stores them in the radius's memory if they fit,
   and touches fewer fresh pages. */
static void share_pages_with_radius(const rbl_call *call, rbl_large_product *problem) {
    rbl_product_side *left = &problem->sides[0], *right = &problem->sides[1];
    const int64_t for_a_line = problem->planes * problem->padded_terms;
    if (call->on_gpu || (left->padded_lines + right->padded_lines) * for_a_line >
                            left->lines * right->lines * rbl_element_size(call->type))
        return;
    left->bytes = problem->radius.storage.data;
    right->bytes = left->bytes + problem->members * left->padded_lines * for_a_line;
}

static void multiply(rbl_call *call, const rbl_interval_product *p, void *memory) {
    work w = lay_out(call, p, &(rbl_layout){.memory = memory});
    share_pages_with_radius(call, &w.problem);
    rbl_survey_product(call, p, &w.problem);
    unsigned wanted = start(call, p, &w);
    rbl_reserve_for_radii(call, p, &w.buffers);
    const rbl_interval_view own_sums = w.problem.sums;
    sum_into_c(call, p, &w.problem, wanted);
    do {
        add_products(call, p, &w, wanted & ~RBL_END_PRODUCT);
        if (call->status == RBL_OK)
            rbl_large_kernels(call)->finish(call, &w.problem);
        w.problem.is_first_round = false;
        wanted = (unsigned)rbl_read_report(call, p, &w.problem).wanted & ~w.problem.ready;
    } while (call->status == RBL_OK && (wanted & ~RBL_END_PRODUCT));
    w.problem.sums = own_sums; /* the end points must not overwrite finished entries */
    if (wanted)
        rbl_finish_by_ends(call, p, &w.problem);
}

const rbl_large_method rbl_method_of_bytes = {workspace, multiply};
