/* The epilogue: scales a tile's finished sums by alpha, adds beta c, and stores them. */
#ifndef RBL_CPU_KERNELS_GEMM_STORE_H
#define RBL_CPU_KERNELS_GEMM_STORE_H

#include "cpu/kernels/gemm_tile.h"

RBL_INLINE void add_tiles(int64_t rows, const real *x, const real *y, real *to) {
    for (int64_t i = 0; i < rows; i += VECTOR_REALS)
        for (int64_t at = i; at < TILE_REALS; at += TILE_ROWS)
            vector_store(to + at, vector_load(x + at) + vector_load(y + at));
}

RBL_INLINE vector settled_vector(vector sum) {
    return (sum + (vector){0}) - (vector){0};
}

/* Does scaled_result for the entries that fill one vector of c. The imaginary parts of the sums are in the next column
   of the tile. */
RBL_INLINE vector scaled_vector(const scaling_plan *plan, const real *sums, vector c) {
    const vector along = vector_broadcast(plan->along);
#if RBL_COMPLEX
    const vector across = vector_broadcast(plan->across), re = vector_load(sums);
    const lane_numbers is_re = (lane_numbers)(vector_of_pairs(1, 0) > 0);
    if (plan->pass == RBL_THIRD_SUM_PASS) {
        const vector third = vector_fma(across, settled_vector(vector_zip(re, re)), c);
        return vector_choose(is_re, third, c);
    }
    const vector total = settled_vector(vector_zip(re, vector_load(sums + TILE_ROWS)));
    const vector turn = vector_of_pairs(-1, 1);
    vector result;
    if (plan->reads_c) {
        const vector beta_re = vector_broadcast(plan->beta.re), beta_im = vector_broadcast(plan->beta.im);
        const vector turned_c = vector_swap_pairs(c) * turn;
        vector old = beta_re * c;
        if (plan->beta.im != 0 && plan->beta.re == 0)
            old = beta_im * turned_c;
        else if (plan->beta.im != 0)
            old = vector_fma(beta_im, turned_c, old);
        result = vector_fma(along, total, old);
    } else {
        result = along * total;
    }
    if (plan->across == 0)
        return result;
    const vector both = vector_fma(across, settled_vector(vector_swap_pairs(total) * turn), result);
    return plan->pass == RBL_ONLY_PASS ? both : vector_choose(is_re, result, both);
#else
    const vector total = settled_vector(vector_load(sums));
    if (!plan->reads_c)
        return along * total;
    return vector_fma(along, total, vector_broadcast(plan->beta) * c);
#endif
}

RBL_INLINE void store_column(const scaling_plan *plan, const real *sums, real *c, int64_t reals) {
    for (int64_t at = 0; at < reals; at += VECTOR_REALS, sums += VECTOR_REALS / PARTS) {
        const vector old = plan->reads_c ? vector_load_upto(c + at, reals - at) : (vector){0};
        vector_store_upto(c + at, scaled_vector(plan, sums, old), reals - at);
    }
}

/* Does gemm_store for each entry of a tile. This reads up to one vector past the sums. */
RBL_INLINE void store_tile(const rbl_matrix *c, const scaling_plan *shared_plan, element *data, rbl_range rows,
                           rbl_range cols, const real *sums) {
    const scaling_plan plan = *shared_plan; /* a local copy, so that stores cannot alias it */
    const int64_t ld = c->ld, pitch = parts_summed(&plan) * TILE_ROWS;
    for (int64_t j = cols.begin; j < cols.end; j++, sums += pitch) {
        const rbl_range stored = rbl_stored_rows(c, j, rows.end);
        const int64_t first = rbl_max(stored.begin, rows.begin);
        if (first >= stored.end)
            continue;
        store_column(&plan, sums + (first - rows.begin), (real *)(data + first + j * ld), (stored.end - first) * PARTS);
        if (RBL_COMPLEX && c->structure == RBL_HERMITIAN && first <= j && j < stored.end)
            data[j + j * ld] = make_element(real_part(data[j + j * ld]), 0);
    }
}

/* Sums again, without a triangle's zeros, any entry that those zeros may have made NaN. */
static void repair_tile(const rbl_gemm_problem *problem, const scaling_plan *plan, rbl_range rows, rbl_range cols,
                        real *sums) {
    lane_numbers any = {0};
    for (int at = 0; at < TILE_REALS; at += VECTOR_REALS)
        any |= vector_load(sums + at) != vector_load(sums + at); // NOLINT(misc-redundant-expression)
    if (!vector_any(any))
        return;
    const int64_t last_part = (parts_summed(plan) - 1) * TILE_ROWS;
    for (int64_t j = cols.begin; j < cols.end; j++, sums += last_part + TILE_ROWS)
        for (int64_t i = 0; i < rbl_length(rows); i++)
            if (isnan(sums[i]) || isnan(sums[i + last_part])) {
                const element sum = gemm_sum(problem, plan->turns, 0, rows.begin + i, j);
                sums[i + last_part] = imaginary_part(sum);
                sums[i] = real_part(sum);
            }
}

#endif
