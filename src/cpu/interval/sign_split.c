/* The splitting of a product's factors by sign, and the correction of its entries, on the CPU. */
#include "cpu/interval/large_product.h"

#include "arith/interval/sign_split.h"
#include "cpu/entrywise.h"
#include "cpu/simd/vector.h"
#include "runtime/threads.h"

enum { ENTRIES_FOR_A_THREAD = 16384, STRIP = 128 };

static void split_left_column(const void *problem, int64_t member, int64_t l, rbl_range rows) {
    const factor left = factor_of_side(problem, 0, member);
    for (int64_t i = rows.begin; i < rows.end; i++)
        split_left_entry(problem, &left, member, i, l);
}

static void write_lists(const void *problem, int64_t member, int64_t unused, rbl_range cols) {
    (void)unused;
    const rbl_large_product *p = problem;
    const factor right = factor_of_side(p, 1, member);
    for (int64_t j = cols.begin; j < cols.end; j++) {
        uint16_t *list = list_of_column(p, member, j);
        if (!list)
            continue;
        list[0] = 0;
        for (int64_t l = 0; l < p->k; l++)
            if (is_listed(factor_entry(&right, j, l)))
                list[++list[0]] = (uint16_t)l;
    }
}

void RBL_KERNEL(split_left)(rbl_call *call, const rbl_large_product *p) {
    rbl_for_each_entry(call, rbl_whole_domain(p->sides[0].lines, p->k, p->members), ENTRIES_FOR_A_THREAD,
                       split_left_column, p);
    rbl_for_each_entry(call, rbl_whole_domain(p->sides[1].lines, 1, p->members), rbl_pieces(ENTRIES_FOR_A_THREAD, p->k),
                       write_lists, p);
}

typedef struct {
    const rbl_large_product *p;
    rbl_product_end end;
} right_split;

static void split_right_column(const void *problem, int64_t member, int64_t j, rbl_range terms) {
    const right_split *job = problem;
    const factor right = factor_of_side(job->p, 1, member);
    for (int64_t l = terms.begin; l < terms.end; l++)
        split_right_entry(job->p, &right, job->end, member, l, j);
}

void RBL_KERNEL(split_right)(rbl_call *call, const rbl_large_product *p, rbl_product_end end) {
    rbl_for_each_entry(call, rbl_whole_domain(p->k, p->sides[1].lines, p->members), ENTRIES_FOR_A_THREAD,
                       split_right_column, &(right_split){p, end});
}

/* The corrections of a strip of rows in one column. */
typedef struct {
    real lower[PARTS][STRIP], upper[PARTS][STRIP], overlap[STRIP];
} strip;

/* Does minus_lesser_product on the vector of sums at `place`. */
RBL_INLINE void subtract_lesser(real *place, real a, vector b, vector c, real d) {
    const vector sum = vector_load(place);
    vector_store(place,
                 vector_larger(vector_fma(vector_broadcast(a), b, sum), vector_fma(c, vector_broadcast(d), sum)));
}

/* Does correct_term for each row. The pieces are padded, so the last vector may read past the rows. */
RBL_INLINE void correct_terms(const real *above, const real *below, interval b, int64_t rows, strip *fix, int part) {
    for (int64_t i = 0; i < rows; i += VECTOR_REALS) {
        const vector positive = vector_load(above + i), negative = vector_load(below + i);
        subtract_lesser(fix->upper[part] + i, -b.hi, positive, negative, -b.lo);
        subtract_lesser(fix->lower[part] + i, b.lo, positive, negative, b.hi);
        vector_store(fix->overlap + i,
                     vector_larger(vector_load(fix->overlap + i), -vector_larger(-positive, negative)));
    }
}

static void correct_strip(const rbl_large_product *p, int64_t member, rbl_range rows, int64_t j, strip *restrict fix) {
    const factor right = factor_of_side(p, 1, member);
    const uint16_t *list = list_of_column(p, member, j);
    for (int at = 1; list && at <= list[0]; at++) {
        const int64_t l = list[at];
        const rectangle b = factor_entry(&right, j, l);
        for (int pair = 0; pair < PARTS * PARTS; pair++) {
            const int left_part = pair / PARTS, part = pair % PARTS;
            const interval y = partner_of(b, left_part, part);
            const real *above = pieces_at(p, 0, member, rows.begin, (l * PARTS + left_part) * PIECES_OF_AN_INTERVAL);
            if (has_zero_inside(y))
                correct_terms(above, above + p->sides[0].pieces.column_step, y, rbl_length(rows), fix, part);
        }
    }
}

static unsigned finish_strip(const rbl_large_product *p, int64_t member, rbl_range rows, int64_t j) {
    const product_column at = product_column_of(p, member, j);
    const rbl_line_survey *surveys = p->sides[0].surveys + member * p->sides[0].lines;
    strip all = {0};
    correct_strip(p, member, rows, j, &all);
    unsigned wanted = 0;
    for (int64_t i = rows.begin, lane = 0; i < rows.end; i++, lane++) {
        correction fix = {.overlap = all.overlap[lane]};
        for (int part = 0; part < PARTS; part++) {
            fix.lower[part] = all.lower[part][lane];
            fix.upper[part] = all.upper[part][lane];
        }
        wanted |= finish_split_entry(p, &surveys[i], &at, member, i, j, &fix);
    }
    return wanted;
}

/* A strip of rows is finished in every column before the next strip starts, so that its pieces stay in the cache. */
static void finish_task(const void *problem, rbl_worker worker) {
    const rbl_large_product *p = problem;
    const int64_t rows = p->sides[0].lines, cols = p->sides[1].lines, strips = rbl_pieces(rows, STRIP);
    const rbl_range share = rbl_share(worker, p->members * strips * cols, 1);
    unsigned wanted = 0;
    for (int64_t item = share.begin; item < share.end; item++) {
        const int64_t top = item / cols % strips * STRIP;
        wanted |= finish_strip(p, item / cols / strips, rbl_piece_at(top, STRIP, rows), item % cols);
    }
    rbl_atomic_or(&p->report->wanted, wanted);
}

void RBL_KERNEL(finish_split)(rbl_call *call, const rbl_large_product *p) {
    const int64_t entries = p->members * p->sides[0].lines * p->sides[1].lines;
    rbl_parallel(call, rbl_threads_for(call, entries, ENTRIES_FOR_A_THREAD), finish_task, p);
}
