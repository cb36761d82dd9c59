/* Once-rounded reductions and matrix-vector products, which all take the form y = alpha op(a) x + beta y. A back end
   sums each row into balls, and sums any row that they leave undecided again into long accumulators. */
#ifndef RBL_ARITH_EXACT_SUMS_H
#define RBL_ARITH_EXACT_SUMS_H

#include "arith/exact/chain.h"
#include "arith/exact/finish.h"
#include "arith/exact/root.h"

typedef struct rbl_sums {
    rbl_type type;                /* of a, x and the scalars */
    int64_t members, rows, terms; /* op(a) is rows by terms */
    rbl_matrix a;
    rbl_vector x;
    bool has_no_x;         /* every entry of x is 1 - i, or 1 in a real type, so the real part sums both parts of a */
    bool takes_magnitudes; /* each part of a is replaced by its absolute value */
    bool takes_root;       /* the result is the square root of the sum; alpha is 1 and beta is 0 */
    bool has_addend;       /* `addend` takes the place of the old y */
    rbl_scalar alpha, beta, addend;

    rbl_type result_type; /* if this is real, the sum's imaginary part is dropped */
    int output_count;
    rbl_vector outputs[2];
    rbl_round modes[2];
    int64_t *slow_rows; /* a counter of the undecided rows, in host memory; may be null */
} rbl_sums;

typedef struct {
    int64_t member, i;
} rbl_row;

RBL_INLINE rbl_factors rbl_sums_factors(const rbl_sums *job) {
    rbl_factors factors;
    rbl_widen_scalar(&job->alpha, job->type, factors.alpha);
    rbl_widen_scalar(&job->beta, job->type, factors.beta);
    return factors;
}

/* Whether every entry of a is stored, in evenly spaced columns. */
RBL_INLINE bool rbl_is_plain(const rbl_matrix *a) {
    return rbl_is_dense(a) && !a->ld_growth;
}

/* The terms that at least one of the rows has. The zeros outside a band are left out, since 0 times infinity is NaN. */
RBL_INLINE rbl_range rbl_terms_of_rows(const rbl_sums *job, rbl_range rows) {
    if (job->a.structure == RBL_ZEROS)
        return rbl_nonzero_columns(&job->a, rows, job->terms);
    const int64_t width = job->a.below + job->a.above;
    const rbl_range terms = {rbl_max(0, rows.begin - width), rbl_min(job->terms, rows.end + width)};
    return terms;
}

RBL_INLINE rbl_range rbl_terms_of_row(const rbl_sums *job, int64_t i) {
    const rbl_range row = {i, i + 1};
    return rbl_terms_of_rows(job, row);
}

/* An upper bound on the number of terms in a row. */
RBL_INLINE int64_t rbl_most_terms(const rbl_sums *job) {
    return rbl_min(job->terms, (job->a.below + job->a.above) * (job->a.structure == RBL_ZEROS ? 1 : 2) + 1);
}

RBL_INLINE void rbl_load_element(const void *array, rbl_type type, int64_t at, double *value) {
    const bool binary32 = rbl_real_size(type) == 4;
    value[0] = rbl_load_real(array, binary32, at * rbl_part_count(type));
    value[1] = rbl_is_complex(type) ? rbl_load_real(array, binary32, 2 * at + 1) : 0;
}

/* Entry (i, j) of op(a), whatever its structure. `data` is the member's first entry. `type` is the job's, passed
   separately so that it can be a constant. */
RBL_INLINE void rbl_read_a(const rbl_sums *job, rbl_type type, const void *data, int64_t i, int64_t j, double *value) {
    const rbl_matrix *a = &job->a;
    const int64_t row = a->transposed ? j : i, column = a->transposed ? i : j;
    const bool mirrored = !rbl_is_stored(a, row, column), hermitian = a->structure == RBL_HERMITIAN;
    value[0] = i == j && a->unit_diagonal;
    value[1] = 0;
    if ((i == j && a->unit_diagonal) || (mirrored && (a->structure == RBL_ZEROS || !rbl_is_stored(a, column, row))))
        return;
    rbl_load_element(data, type, rbl_stored_offset(a, mirrored ? column : row, mirrored ? row : column), value);
    value[1] = hermitian && i == j ? 0 : a->conjugated != (mirrored && hermitian) ? -value[1] : value[1];
    if (job->takes_magnitudes) {
        value[0] = fabs(value[0]);
        value[1] = fabs(value[1]);
    }
}

RBL_INLINE void rbl_read_x(const rbl_sums *job, rbl_type type, const void *data, int64_t j, double *value) {
    value[0] = 1;
    value[1] = -1;
    if (!job->has_no_x)
        rbl_load_element(data, type, j * job->x.increment, value);
}

RBL_INLINE void *rbl_output_of(const rbl_sums *job, int output, rbl_row row) {
    const int64_t size = rbl_element_size(job->result_type);
    return (char *)rbl_member(&job->outputs[output].storage, row.member, size) +
           row.i * job->outputs[output].increment * size;
}

RBL_INLINE void rbl_read_old(const rbl_sums *job, const rbl_factors *factors, int output, rbl_row row, double *c) {
    c[0] = c[1] = 0;
    if (job->has_addend)
        rbl_widen_scalar(&job->addend, job->type, c);
    else if (rbl_is_nonzero(factors->beta))
        rbl_load_element(rbl_output_of(job, output, row), job->result_type, 0, c);
}

/* Writes the row, and returns whether it did. If `sums` is null this uses the two balls, and writes nothing unless they
   decide every part. Otherwise `sums` is three accumulators, of which the last is workspace, and this always
   succeeds. */
RBL_INLINE bool rbl_finish_row(const rbl_sums *job, const rbl_factors *factors, rbl_row row, const rbl_ball *balls,
                               rbl_accumulator *sums) {
    const int parts = rbl_part_count(job->result_type);
    const bool binary32 = rbl_real_size(job->result_type) == 4;
    double results[2][2];
    for (int output = 0; output < job->output_count; output++) {
        const rbl_rounding rounding = {job->modes[output], binary32};
        double c[2];
        rbl_read_old(job, factors, output, row, c);
        for (int part = 0; part < parts; part++) {
            double *result = &results[output][part];
            if (sums)
                *result = job->takes_root ? rbl_root_exactly(sums, rounding, &sums[2])
                                          : rbl_finish_exactly(factors, rounding, sums, c, part, &sums[2]);
            else if (!(job->takes_root ? rbl_root_quickly(balls, rounding, result)
                                       : rbl_finish_quickly(factors, rounding, balls, c, part, result)))
                return false;
            if (job->takes_magnitudes)
                *result = fabs(*result); /* never -0 */
        }
    }
    for (int output = 0; output < job->output_count; output++)
        for (int part = 0; part < parts; part++)
            rbl_store_real(rbl_output_of(job, output, row), binary32, part, results[output][part]);
    return true;
}

#endif
