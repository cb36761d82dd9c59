/* trsv, tbsv and tpsv. Each lane of a vector takes one equation, so every equation keeps its single chain. A position
   is a place in the order in which the unknowns are found, and all ranges here count positions. */
#include "cpu/simd/shuffle.h"

#include "arith/order/solve.h"
#include "runtime/call.h"

enum {
    COLUMNS_AT_ONCE = 8 / PARTS,
    ROW_VECTORS = VECTOR_REALS * PARTS < 16 ? 2 : 1,
    ROWS_AT_ONCE = ROW_VECTORS * VECTOR_REALS
};

typedef struct {
    rbl_matrix a;
    const element *entries;
    element *x; /* contiguous */
    int64_t n, reach;
    int64_t origin, direction; /* the unknown at a position has the index origin + direction position */
} substitution;

RBL_INLINE int64_t index_at(const substitution *s, int64_t position) {
    return s->origin + s->direction * position;
}

/* The least index of the unknowns at `count` positions. */
RBL_INLINE int64_t lowest_index(const substitution *s, int64_t position, int64_t count) {
    return index_at(s, s->direction > 0 ? position : position + count - 1);
}

RBL_INLINE const real *stored_column(const substitution *s, int64_t j) {
    return (const real *)(s->entries + rbl_stored_offset(&s->a, 0, j));
}

/* An equation's right-hand side, less the terms from `begin` to `end` that lie within its band. */
RBL_INLINE element reduced_rhs(const substitution *s, int64_t equation, int64_t begin, int64_t end) {
    const int64_t i = index_at(s, equation);
    element rhs = s->x[i];
    for (int64_t position = rbl_max(begin, equation - s->reach); position < end; position++)
        rhs = without_term(rhs, coefficient(&s->a, s->entries, i, index_at(s, position)), s->x[index_at(s, position)]);
    return rhs;
}

/* Finds the unknowns from `begin` to `end`. The terms before `first_term` were already subtracted from their
   equations. */
RBL_INLINE void finish_unknowns(const substitution *s, int64_t first_term, int64_t begin, int64_t end) {
    for (int64_t position = begin; position < end; position++) {
        const int64_t i = index_at(s, position);
        const element rhs = reduced_rhs(s, position, first_term, position);
        s->x[i] = s->a.unit_diagonal ? rhs : divided(rhs, diagonal_divisor(&s->a, s->entries, i));
    }
}

/* Subtracts COLUMNS_AT_ONCE terms from `count` equations, each of which has all those terms. */
RBL_INLINE void eliminate_columns(const substitution *s, int64_t first_term, int64_t first_equation, int64_t count) {
    const int64_t top = lowest_index(s, first_equation, count);
    const real *columns[COLUMNS_AT_ONCE];
    vector by_re[COLUMNS_AT_ONCE], by_im[COLUMNS_AT_ONCE];
    for (int l = 0; l < COLUMNS_AT_ONCE; l++) {
        const int64_t j = index_at(s, first_term + l);
        columns[l] = stored_column(s, j) + top * PARTS;
        by_re[l] = vector_broadcast(-real_part(s->x[j]));
        by_im[l] = vector_of_pairs(imaginary_part(s->x[j]), -imaginary_part(s->x[j]));
    }
    real *x = (real *)(s->x + top);
    for (int64_t at = 0, left = count * PARTS; left > 0; at += VECTOR_REALS, left -= VECTOR_REALS) {
        vector rhs = vector_load_upto(x + at, left);
        UNROLLED for (int l = 0; l < COLUMNS_AT_ONCE; l++) {
            const vector entries = vector_load_upto(columns[l] + at, left);
            rhs = vector_fma(by_re[l], entries, rhs);
            if (RBL_COMPLEX)
                rhs = vector_fma(by_im[l], vector_swap_pairs(entries), rhs);
        }
        vector_store_upto(x + at, rhs, left);
    }
}

/* op(a) is a itself, so each unknown's coefficients are contiguous. */
static void solve_by_columns(substitution s) {
    s.a.transposed = s.a.conjugated = false; /* lets the compiler drop the other cases */
    int64_t position = 0;
    for (; position + COLUMNS_AT_ONCE < s.n; position += COLUMNS_AT_ONCE) {
        const int64_t next = position + COLUMNS_AT_ONCE, common_end = rbl_min(s.n, position + s.reach + 1);
        finish_unknowns(&s, position, position, next);
        eliminate_columns(&s, position, next, common_end - next);
        for (int64_t equation = common_end; equation < rbl_min(s.n, next + s.reach); equation++)
            s.x[index_at(&s, equation)] = reduced_rhs(&s, equation, position, next);
    }
    finish_unknowns(&s, position, position, s.n);
}

/* Subtracts VECTOR_ELEMENTS terms from a vector of equations, whose real and imaginary parts are rhs[0] and rhs[1]. */
RBL_INLINE void eliminate_square(const real *const rows[VECTOR_REALS], const element *x, int64_t lowest, bool forward,
                                 vector im_sign, vector rhs[2]) {
    vector square[VECTOR_REALS];
    UNROLLED for (int i = 0; i < VECTOR_REALS; i++) square[i] = vector_load(rows[i] + lowest * PARTS);
    vector_transpose(square);
    UNROLLED for (int position = 0; position < VECTOR_ELEMENTS; position++) {
        const int l = forward ? position : VECTOR_ELEMENTS - 1 - position;
        const vector x_re = vector_broadcast(real_part(x[lowest + l])), re = square[l * PARTS];
        rhs[0] = vector_fma(x_re, -re, rhs[0]);
        if (RBL_COMPLEX) {
            const vector x_im = vector_broadcast(imaginary_part(x[lowest + l]));
            const vector im = square[l * PARTS + PARTS - 1] * im_sign;
            rhs[0] = vector_fma(x_im, im, rhs[0]);
            rhs[1] = vector_fma(x_im, -re, vector_fma(x_re, -im, rhs[1]));
        }
    }
}

/* Subtracts the terms from `first_term` up to the first equation's position from ROWS_AT_ONCE equations. */
RBL_INLINE void eliminate_rows(const substitution *s, int64_t first_term, int64_t first_equation, bool forward) {
    const int64_t top = lowest_index(s, first_equation, ROWS_AT_ONCE);
    const vector im_sign = vector_broadcast(s->a.conjugated ? -1 : 1);
    const real *rows[ROWS_AT_ONCE];
    real parts[2][ROWS_AT_ONCE];
    vector rhs[ROW_VECTORS][2];
    for (int i = 0; i < ROWS_AT_ONCE; i++) {
        rows[i] = stored_column(s, top + i);
        parts[0][i] = real_part(s->x[top + i]);
        parts[1][i] = imaginary_part(s->x[top + i]);
    }
    for (int v = 0; v < ROW_VECTORS; v++)
        for (int part = 0; part < PARTS; part++)
            rhs[v][part] = vector_load(parts[part] + v * VECTOR_REALS);
    for (int64_t position = first_term; position < first_equation; position += VECTOR_ELEMENTS) {
        UNROLLED for (int v = 0; v < ROW_VECTORS; v++)
            eliminate_square(rows + v * VECTOR_REALS, s->x, forward ? position : s->n - position - VECTOR_ELEMENTS,
                             forward, im_sign, rhs[v]);
    }
    for (int v = 0; v < ROW_VECTORS; v++)
        for (int part = 0; part < PARTS; part++)
            vector_store(parts[part] + v * VECTOR_REALS, rhs[v][part]);
    for (int i = 0; i < ROWS_AT_ONCE; i++)
        s->x[top + i] = make_element(parts[0][i], parts[1][i]);
}

/* op(a) is transposed, so each equation's coefficients are contiguous. */
RBL_INLINE void solve_by_rows(substitution s, int64_t direction) {
    s.a.transposed = true; /* lets the compiler drop the other case */
    s.direction = direction;
    finish_unknowns(&s, 0, 0, s.n % ROWS_AT_ONCE);
    for (int64_t position = s.n % ROWS_AT_ONCE; position < s.n; position += ROWS_AT_ONCE) {
        const int64_t next = position + ROWS_AT_ONCE;
        const int64_t common =
            position - rbl_min(position, s.reach + 1 - ROWS_AT_ONCE) / VECTOR_ELEMENTS * VECTOR_ELEMENTS;
        for (int64_t equation = position; equation < next && common > 0; equation++)
            s.x[index_at(&s, equation)] = reduced_rhs(&s, equation, 0, common);
        eliminate_rows(&s, common, position, direction > 0);
        finish_unknowns(&s, position, position, next);
    }
}

void RBL_KERNEL(solve_vector)(rbl_call *call, const rbl_solve_vector_problem *problem) {
    const int64_t n = problem->n, increment = problem->x.increment;
    element *given = member_of(&problem->x.storage, 0);
    const substitution s = {.a = problem->a,
                            .entries = member_of(&problem->a.storage, 0),
                            .x = increment == 1 ? given : rbl_scratch(call, n * sizeof(element)),
                            .n = n,
                            .reach = reach_of(&problem->a),
                            .origin = unknown_at(problem, 0),
                            .direction = rbl_solves_forward(&problem->a) ? 1 : -1};
    if (!s.x)
        return;
    for (int64_t i = 0; i < n && increment != 1; i++)
        s.x[i] = given[i * increment];
    if (s.reach < (s.a.transposed ? ROWS_AT_ONCE : COLUMNS_AT_ONCE))
        finish_unknowns(&s, 0, 0, n);
    else if (s.a.transposed && s.direction > 0)
        solve_by_rows(s, 1);
    else if (s.a.transposed)
        solve_by_rows(s, -1);
    else
        solve_by_columns(s);
    for (int64_t i = 0; i < n && increment != 1; i++)
        given[i * increment] = s.x[i];
}
