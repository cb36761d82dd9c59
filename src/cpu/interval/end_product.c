/* The product of two interval matrices by their end points, on the CPU. */
#include "cpu/simd/lanewise.h"

#include "arith/interval/end_sum.h"
#include "runtime/threads.h"

enum { ENTRIES_FOR_A_THREAD = 16384, STRIP = 32, TILE_COLUMNS = 32 };

/* One part of one column of a strip of rows. It holds either the lower and upper ends of a factor, or the `below` and
   `above` of each sum. */
typedef struct {
    real ends[2][STRIP];
} strip;

RBL_INLINE vector plus_corners(const real *a, real b, vector sum) {
    const vector result = vector_fma(vector_load(a), vector_broadcast(b), sum);
    const lane_numbers is_number = result == result; // NOLINT(misc-redundant-expression)
    return vector_choose(is_number, result, sum);
}

/* Does plus_greatest_product for each row. The factors are swapped, which gives the same numbers. */
RBL_INLINE void raise_sums(real *sums, const strip *a, interval b, int64_t count) {
    const real *for_lo = a->ends[b.lo >= 0], *for_hi = a->ends[b.hi >= 0];
    for (int64_t i = 0; i < count; i += VECTOR_REALS) {
        const vector sum = vector_load(sums + i);
        vector_store(sums + i, vector_larger(plus_corners(for_lo + i, b.lo, sum), plus_corners(for_hi + i, b.hi, sum)));
    }
}

RBL_INLINE void extend_strip(strip *sum, const strip *a, interval b, int64_t count) {
    raise_sums(sum->ends[0], a, mirrored(b), count);
    raise_sums(sum->ends[1], a, b, count);
}

/* Does add_term for each entry of a tile. */
static void add_terms(const rbl_end_product *p, int64_t member, rbl_range terms, rbl_range rows, rbl_range cols,
                      strip (*restrict sums)[PARTS]) {
    const factor a = factor_of(&p->a, member, p->a_is_conjugated), b = factor_of(&p->b, member, p->b_is_conjugated);
    const int64_t count = rbl_length(rows);
    strip re = {0}, im = {0};
    for (int64_t l = terms.begin; l < terms.end; l++) {
        for (int64_t i = 0; i < count; i++) {
            const rectangle entry = factor_entry(&a, rows.begin + i, l);
            re.ends[0][i] = entry.re.lo;
            re.ends[1][i] = entry.re.hi;
            im.ends[0][i] = entry.im.lo;
            im.ends[1][i] = entry.im.hi;
        }
        for (int64_t j = cols.begin; j < cols.end; j++) {
            const rectangle right = factor_entry(&b, l, j);
            strip *sum = sums[j - cols.begin];
            extend_strip(sum, &re, right.re, count);
            if (RBL_COMPLEX) {
                extend_strip(sum, &im, mirrored(right.im), count);
                extend_strip(sum + 1, &re, right.im, count);
                extend_strip(sum + 1, &im, right.re, count);
            }
        }
    }
}

RBL_INLINE end_sum end_sum_at(const strip *sums, int64_t i) {
    return (end_sum){sums->ends[0][i], sums->ends[1][i]};
}

static void sum_tile(const rbl_end_product *p, int64_t member, int64_t s, rbl_range rows, rbl_range cols) {
    bool is_wanted = false;
    for (int64_t j = cols.begin; j < cols.end; j++)
        for (int64_t i = rows.begin; i < rows.end && !is_wanted; i++)
            is_wanted = !has_finite_radius(column_of(&p->radius, member, j, 0), i);
    if (!is_wanted)
        return;
    strip sums[TILE_COLUMNS][PARTS];
    memset(sums, 0, rbl_length(cols) * sizeof *sums);
    add_terms(p, member, terms_of_segment(p, s), rows, cols, sums);
    for (int64_t j = cols.begin; j < cols.end; j++) {
        const strip *sum = sums[j - cols.begin];
        for (int64_t i = rows.begin, at = 0; i < rows.end; i++, at++)
            if (!has_finite_radius(column_of(&p->radius, member, j, 0), i))
                store_rectangle(interval_column_of(&p->sums, member, j, s * p->sums_step), i,
                                rectangle_of_sum(end_sum_at(sum, at), end_sum_at(sum + PARTS - 1, at)));
    }
}

static void product_task(const void *job, rbl_worker worker) {
    const rbl_end_product *p = job;
    const int64_t strips = rbl_pieces(p->m, STRIP), blocks = rbl_pieces(p->n, TILE_COLUMNS);
    const rbl_range share = rbl_share(worker, p->members * p->segments * strips * blocks, 1);
    for (int64_t item = share.begin; item < share.end; item++) {
        const int64_t band = item / blocks, s = band / strips;
        const int64_t i = band % strips * STRIP, j = item % blocks * TILE_COLUMNS;
        sum_tile(p, s / p->segments, s % p->segments, rbl_piece_at(i, STRIP, p->m),
                 rbl_piece_at(j, TILE_COLUMNS, p->n));
    }
}

void RBL_KERNEL(multiply_ends)(rbl_call *call, const rbl_end_product *p) {
    const int64_t sums = p->m * p->n * p->members * p->segments;
    rbl_parallel(call, rbl_threads_for(call, sums, rbl_pieces(ENTRIES_FOR_A_THREAD, p->segment)), product_task, p);
}
