/* The matrices of the sparse proofs, whose lemmas S1 to S7 are in papers/sparse.md. They are real, square and on the
   host, and their arrays are temporaries. A complex problem is first brought to its real form. "Repeats" are entries
   that are stored at the same row and column, and stand for their sum.

   As in the algebra of enclosures, an operation does nothing once the call has failed, and a new matrix then has no
   rows. */
#ifndef RBL_VERIFY_SPARSE_MATRIX_H
#define RBL_VERIFY_SPARSE_MATRIX_H

#include "enclose/enclose.h"
#include "runtime/problems/sparse.h"

/* A stored entry of a real matrix, for loops: for (entry e = first_entry(a); e.row < a->rows; e = next_entry(a, e)) */
typedef struct {
    int64_t row, column, place;
    double lo, hi;
} entry;

static inline entry next_entry(const rbl_sparse *a, entry e) {
    if (++e.place == a->entries)
        return (entry){.row = a->rows};
    while (rbl_entries_of_row(a, e.row).end <= e.place)
        e.row++;
    return (entry){e.row, rbl_column_of_entry(a, e.place), e.place, ((const double *)a->lo)[e.place],
                   ((const double *)a->hi)[e.place]};
}

static inline entry first_entry(const rbl_sparse *a) {
    return next_entry(a, (entry){.place = -1});
}

/* The greatest and the least absolute value of an entry. */
static inline double magnitude_of(entry e) {
    return greater_of(-e.lo, e.hi);
}

static inline double mignitude_of(entry e) {
    return greater_of(greater_of(e.lo, -e.hi), 0);
}

/* A matrix that is being built as a sum of terms. Each of two sweeps gives the same terms:

       assembly sum = begin_assembly(call, n);
       while (begin_sweep(&sum))
           ... add_term(&sum, ...) ...
       return end_assembly(&sum);

   The thread rounds up during a sweep. */
typedef struct {
    rbl_call *call;
    int sweep;
    int64_t n, *row_ptr, *col_ind;
    double *minus_lo, *hi;
    rbl_setting setting;
} assembly;

assembly begin_assembly(rbl_call *call, int64_t n);
bool begin_sweep(assembly *sum);

/* Adds factor [lo, hi] to an entry. */
void add_term(assembly *sum, int64_t row, int64_t column, double factor, double lo, double hi);

/* Returns an enclosure of the sum. Its indices have 64 bits. The entries of a row are not sorted, but have no
   repeats. */
rbl_sparse end_assembly(assembly *sum);

/* As end_assembly, but each term stays an entry of its own. So nothing is rounded if every factor is 1 or -1. */
rbl_sparse end_assembly_with_repeats(assembly *sum);

/* Lemma S7. The real form of a checked matrix whose values have one part or two. It keeps the repeats. */
rbl_sparse real_form(rbl_call *call, const rbl_sparse *a, int parts);

/* The real form of the Hermitian matrix that one triangle defines, with both triangles and no repeats. */
rbl_sparse hermitian_real_form(rbl_call *call, const rbl_sparse *a, int parts, rbl_fill uplo);

rbl_sparse without_repeats(rbl_call *call, const rbl_sparse *a);

/* Whether entries (i, j) and (j, i) always have the same ends. The matrix must have no repeats. */
bool is_symmetric(rbl_call *call, const rbl_sparse *a);

/* An enclosure of R A C, with the diagonals of R and C. Their entries are powers of two from 2^-500 to 2^500, so that
   the product of any two is exact. Those of R may be negative. */
typedef struct {
    rbl_sparse a;
    const double *row_factors, *column_factors;
} scaled_sparse;

scaled_sparse scale_sparse(rbl_call *call, const rbl_sparse *a, const double *row_factors,
                           const double *column_factors);

/* y holds y - a x, for a bounded x. With `once` and a point matrix a, each end of y is rounded a single time. */
void subtract_sparse_product(rbl_call *call, interval_matrix y, const rbl_sparse *a, matrix x, bool once);

/* The first gives the entries of a matrix on the host. The second views n numbers on the host as a column. */
static inline double *numbers_of(matrix x) {
    return data_of(x);
}

static inline matrix column_at(const double *numbers, int64_t n) {
    return (matrix){{{.data = (void *)numbers}, 1, n, .is_real = true}, n, 1};
}

/* A temporary that is filled with zeros, or null after a failure. */
void *new_zeros(rbl_call *call, int64_t count, size_t size);

#endif
