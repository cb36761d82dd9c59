/* The CPU's kernels for large interval products: the sums of the bytes, and the rounds that finish the entries. */
#include "cpu/interval/large_product.h"

#include "arith/interval/large_entry.h"
#include "cpu/bytes/planes.h"
#include "cpu/entrywise.h"
#include "cpu/interval/packed.h"
#include "cpu/simd/lanewise.h"
#include "runtime/backend.h"

enum { ENTRIES_FOR_A_THREAD = 8192 };

typedef struct {
    int32_t *first;
    int64_t column_step;
} sums_view;

static void keep_sums(const void *context, const rbl_byte_sums *sums) {
    const sums_view *to = context;
    for (int j = 0; j < RBL_BYTE_LINES; j++)
        memcpy(to->first + (sums->column + j) * to->column_step + sums->row, sums->by_column[j],
               sums->rows * sizeof(int32_t));
}

/* The range of lines that covers all those that suit bytes, in whole blocks. For a triangle, that is about half of the
   lines. */
static rbl_range useful_lines(const rbl_large_product *p, int side, int64_t member) {
    const rbl_line_survey *surveys = p->sides[side].surveys + member * p->sides[side].lines;
    const int64_t copies = side == 0 ? PARTS : 1;
    int64_t begin = 0, end = p->sides[side].lines;
    while (end > 0 && !(surveys[end - 1].traits & RBL_LINE_SUITS_BYTES))
        end--;
    while (begin < end && !(surveys[begin].traits & RBL_LINE_SUITS_BYTES))
        begin++;
    return (rbl_range){begin * copies / RBL_BYTE_LINES * RBL_BYTE_LINES, rbl_round_up(end * copies, RBL_BYTE_LINES)};
}

static void multiply_bytes(rbl_call *call, const rbl_large_product *p) {
    const rbl_product_side *left = &p->sides[0], *right = &p->sides[1];
    for (int64_t plane = 0; plane < p->members * p->planes; plane++) {
        const rbl_range rows = useful_lines(p, 0, plane / p->planes), cols = useful_lines(p, 1, plane / p->planes);
        const int64_t first_row = plane * left->padded_lines + rows.begin;
        const int64_t first_column = plane * right->padded_lines + cols.begin;
        const sums_view sums = {p->byte_sums + first_column * left->padded_lines + rows.begin, left->padded_lines};
        const rbl_byte_product product = {.planes = 1,
                                          .rows = rbl_length(rows),
                                          .cols = rbl_length(cols),
                                          .terms = p->padded_terms,
                                          .left = left->bytes + first_row * p->padded_terms,
                                          .right = right->bytes + first_column * p->padded_terms,
                                          .take = keep_sums,
                                          .context = &sums};
        call->backend->multiply_bytes(call, &product);
    }
}

/* Whether widen_vector may be used: this round has all four products of I8, alpha is 1, beta is 0, and the column of c
   is contiguous. */
static bool may_widen_vectors(const rbl_large_product *p, const product_column *at) {
    const bool is_unscaled = p->alpha[0] == 1 && p->alpha[1] == 0 && p->beta[0] == 0 && p->beta[1] == 0;
    return p->is_first_round && p->ready == (RBL_UPPER_PRODUCT | RBL_LOWER_PRODUCT | RBL_RADIUS_PRODUCT) &&
           !p->is_rounded_once && is_unscaled && is_packed(at->c.lo) && is_packed(at->c.hi);
}

/* Does finish_entry for a vector of entries, and returns true, if all of them take the four products. Otherwise it
   writes nothing. */
RBL_INLINE bool widen_vector(const rbl_line_survey *rows, const product_column *at, int64_t i) {
    int32_t traits = 0;
    for (int row = 0; row < VECTOR_ELEMENTS; row++)
        traits |= rows[i + row].traits;
    if ((traits & at->survey->traits & RBL_LINE_SUITS_BYTES) ||
        ((traits | at->survey->traits) & RBL_LINE_IS_WIDE_THROUGHOUT))
        return false;
    const vector radius = vector_load(at->radius + i * PARTS);
    if (vector_any(~(radius < UNBOUNDED)))
        return false;
    const vector lower = vector_load(at->lower + i * PARTS) + radius,
                 upper = vector_load(at->upper + i * PARTS) + radius;
    vector_store(at->c.lo.first + i * PARTS, vector_flipped(lower, vector_broadcast((real)-0.0)) + 0);
    vector_store(at->c.hi.first + i * PARTS, upper + 0);
    memset(at->states + i, RBL_ENTRY_IS_WRITTEN, VECTOR_ELEMENTS);
    return true;
}

static void finish_column(const void *problem, int64_t member, int64_t j, rbl_range rows) {
    const rbl_large_product p = *(const rbl_large_product *)problem; /* a local copy, so that stores cannot alias it */
    const product_column at = product_column_of(&p, member, j);
    const rbl_line_survey *surveys = p.sides[0].surveys + member * p.sides[0].lines;
    unsigned wanted = 0;
    const int64_t step = may_widen_vectors(&p, &at) ? VECTOR_ELEMENTS : 0;
    for (int64_t i = rows.begin; i < rows.end;) {
        const bool has_vector = step && i + step <= rows.end;
        const int64_t end = has_vector ? i + step : rows.end;
        if (has_vector && widen_vector(surveys, &at, i))
            i = end;
        for (; i < end; i++)
            wanted |= finish_entry(&p, &surveys[i], &at, i);
    }
    rbl_atomic_or(&p.report->wanted, wanted);
}

static void finish(rbl_call *call, const rbl_large_product *p) {
    if (!rbl_has_bad_entries(p->report))
        rbl_for_each_entry(call, rbl_whole_domain(p->sides[0].lines, p->sides[1].lines, p->members),
                           ENTRIES_FOR_A_THREAD, finish_column, p);
}

const rbl_large_product_kernels RBL_KERNEL(large_product) = {.line_granule = RBL_BYTE_LINES,
                                                             .term_granule = RBL_BYTE_TERMS,
                                                             .survey = RBL_KERNEL(survey_lines),
                                                             .multiply_bytes = multiply_bytes,
                                                             .finish = finish,
                                                             .split_left = RBL_KERNEL(split_left),
                                                             .split_right = RBL_KERNEL(split_right),
                                                             .finish_split = RBL_KERNEL(finish_split)};
