/* trsv, tbsv and tpsv. Vectors run across equations, so each keeps its one chain. Ranges here count turns: the
   order in which unknowns are found. */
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
    int64_t origin, direction; /* of indices, by turn */
} substitution;

RBL_INLINE int64_t index_at(const substitution *s, int64_t turn) {
    return s->origin + s->direction * turn;
}

/* The least index of `count` turns. */
RBL_INLINE int64_t lowest_index(const substitution *s, int64_t turn, int64_t count) {
    return index_at(s, s->direction > 0 ? turn : turn + count - 1);
}

RBL_INLINE const real *stored_column(const substitution *s, int64_t j) {
    return (const real *)(s->entries + rbl_stored_offset(&s->a, 0, j));
}

/* An equation's right-hand side, less those of the given terms that it has. */
RBL_INLINE element rest_of(const substitution *s, int64_t equation, int64_t begin, int64_t end) {
    const int64_t i = index_at(s, equation);
    element rest = s->x[i];
    for (int64_t turn = rbl_max(begin, equation - s->reach); turn < end; turn++)
        rest = without_term(rest, coefficient(&s->a, s->entries, i, index_at(s, turn)), s->x[index_at(s, turn)]);
    return rest;
}

/* Finds some unknowns, whose equations are rid of the terms before `first_term`. */
RBL_INLINE void finish_unknowns(const substitution *s, int64_t first_term, int64_t begin, int64_t end) {
    for (int64_t turn = begin; turn < end; turn++) {
        const int64_t i = index_at(s, turn);
        const element rest = rest_of(s, turn, first_term, turn);
        s->x[i] = s->a.unit_diagonal ? rest : divided(rest, diagonal_divisor(&s->a, s->entries, i));
    }
}

/* Takes COLUMNS_AT_ONCE terms out of `count` equations that have them all. */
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
        vector rest = vector_load_upto(x + at, left);
        UNROLLED for (int l = 0; l < COLUMNS_AT_ONCE; l++) {
            const vector entries = vector_load_upto(columns[l] + at, left);
            rest = vector_fma(by_re[l], entries, rest);
            if (RBL_COMPLEX)
                rest = vector_fma(by_im[l], vector_swap_pairs(entries), rest);
        }
        vector_store_upto(x + at, rest, left);
    }
}

/* op(a) is a itself, so each unknown's coefficients are contiguous. */
static void solve_by_columns(substitution s) {
    s.a.transposed = s.a.conjugated = false; /* as constants */
    int64_t turn = 0;
    for (; turn + COLUMNS_AT_ONCE < s.n; turn += COLUMNS_AT_ONCE) {
        const int64_t next = turn + COLUMNS_AT_ONCE, common_end = rbl_min(s.n, turn + s.reach + 1);
        finish_unknowns(&s, turn, turn, next);
        eliminate_columns(&s, turn, next, common_end - next);
        for (int64_t equation = common_end; equation < rbl_min(s.n, next + s.reach); equation++)
            s.x[index_at(&s, equation)] = rest_of(&s, equation, turn, next);
    }
    finish_unknowns(&s, turn, turn, s.n);
}

/* Takes VECTOR_ELEMENTS terms out of a vector of equations, whose parts are in separate vectors. */
RBL_INLINE void eliminate_square(const real *const rows[VECTOR_REALS], const element *x, int64_t lowest, bool forward,
                                 vector im_sign, vector rest[2]) {
    vector square[VECTOR_REALS];
    UNROLLED for (int i = 0; i < VECTOR_REALS; i++) square[i] = vector_load(rows[i] + lowest * PARTS);
    vector_transpose(square);
    UNROLLED for (int turn = 0; turn < VECTOR_ELEMENTS; turn++) {
        const int l = forward ? turn : VECTOR_ELEMENTS - 1 - turn;
        const vector x_re = vector_broadcast(real_part(x[lowest + l])), re = square[l * PARTS];
        rest[0] = vector_fma(x_re, -re, rest[0]);
        if (RBL_COMPLEX) {
            const vector x_im = vector_broadcast(imaginary_part(x[lowest + l]));
            const vector im = square[l * PARTS + PARTS - 1] * im_sign;
            rest[0] = vector_fma(x_im, im, rest[0]);
            rest[1] = vector_fma(x_im, -re, vector_fma(x_re, -im, rest[1]));
        }
    }
}

/* Takes the terms from `first_term` up to the first equation's turn out of ROWS_AT_ONCE equations. */
RBL_INLINE void eliminate_rows(const substitution *s, int64_t first_term, int64_t first_equation, bool forward) {
    const int64_t top = lowest_index(s, first_equation, ROWS_AT_ONCE);
    const vector im_sign = vector_broadcast(s->a.conjugated ? -1 : 1);
    const real *rows[ROWS_AT_ONCE];
    real parts[2][ROWS_AT_ONCE];
    vector rest[ROW_VECTORS][2];
    for (int i = 0; i < ROWS_AT_ONCE; i++) {
        rows[i] = stored_column(s, top + i);
        parts[0][i] = real_part(s->x[top + i]);
        parts[1][i] = imaginary_part(s->x[top + i]);
    }
    for (int v = 0; v < ROW_VECTORS; v++)
        for (int part = 0; part < PARTS; part++)
            rest[v][part] = vector_load(parts[part] + v * VECTOR_REALS);
    for (int64_t turn = first_term; turn < first_equation; turn += VECTOR_ELEMENTS) {
        UNROLLED for (int v = 0; v < ROW_VECTORS; v++) eliminate_square(
            rows + v * VECTOR_REALS, s->x, forward ? turn : s->n - turn - VECTOR_ELEMENTS, forward, im_sign, rest[v]);
    }
    for (int v = 0; v < ROW_VECTORS; v++)
        for (int part = 0; part < PARTS; part++)
            vector_store(parts[part] + v * VECTOR_REALS, rest[v][part]);
    for (int i = 0; i < ROWS_AT_ONCE; i++)
        s->x[top + i] = make_element(parts[0][i], parts[1][i]);
}

/* op(a) is transposed, so each equation's coefficients are contiguous. */
RBL_INLINE void solve_by_rows(substitution s, int64_t direction) {
    s.a.transposed = true; /* as constants */
    s.direction = direction;
    finish_unknowns(&s, 0, 0, s.n % ROWS_AT_ONCE);
    for (int64_t turn = s.n % ROWS_AT_ONCE; turn < s.n; turn += ROWS_AT_ONCE) {
        const int64_t next = turn + ROWS_AT_ONCE;
        const int64_t common = turn - rbl_min(turn, s.reach + 1 - ROWS_AT_ONCE) / VECTOR_ELEMENTS * VECTOR_ELEMENTS;
        for (int64_t equation = turn; equation < next && common > 0; equation++)
            s.x[index_at(&s, equation)] = rest_of(&s, equation, 0, common);
        eliminate_rows(&s, common, turn, direction > 0);
        finish_unknowns(&s, turn, turn, next);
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
