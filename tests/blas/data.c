/* Draws a case's numbers. They are the same on any machine, because every step is exact, and no expression draws twice
   in an order that C leaves unspecified. */
#include "problem.h"

#include "support/random.h"

typedef struct {
    int least, most;
} exponents;

static const exponents USUAL = {-3, 1};

static int top_exponent(const problem *p) {
    return is_binary32(p->routine->type) ? 127 : 1023;
}

static int bottom_exponent(const problem *p) {
    return is_binary32(p->routine->type) ? -149 : -1074;
}

static double draw_real(problem *p, exponents range) {
    return random_real(&p->random, is_binary32(p->routine->type), range.least, range.most);
}

static double signed_zero(problem *p) {
    return one_in(&p->random, 2) ? -0.0 : 0.0;
}

/* The exponents of a number that is one of `factors` factors in a term. Near overflow or underflow, it is the whole
   term that comes close to the limit. */
static exponents range_of(const problem *p, int factors) {
    const bool narrows = p->routine->row->judge == COPY;
    const int top = narrows ? 128 : top_exponent(p), bottom = narrows ? -149 : bottom_exponent(p);
    switch (p->data) {
    case WHOLE_RANGE:
        return (exponents){bottom_exponent(p), top_exponent(p)};
    case NEAR_OVERFLOW:
        return (exponents){top / factors - 3, top / factors};
    case NEAR_UNDERFLOW:
        return (exponents){bottom / factors - 2, (bottom + (is_binary32(p->routine->type) ? 26 : 55)) / factors};
    default:
        return USUAL;
    }
}

static double draw_scalar_part(problem *p) {
    if (p->data == INTEGERS)
        return (double[]){-3, -2, -1, 1, 2, 3}[random_between(&p->random, 0, 5)];
    if (p->routine->row->formula == ROTG)
        return draw_real(p, range_of(p, 1));
    if (p->routine->row->formula == ROTMG) /* wide enough that it rescales */
        return draw_real(p, p->data >= WHOLE_RANGE ? (exponents){-28, 28} : USUAL);
    if (p->data != SCALED_INTEGERS && one_in(&p->random, 3))
        return one_in(&p->random, 2) ? -1 : 1;
    const bool wide = p->data == WHOLE_RANGE && p->routine->row->judge != SOLUTION && one_in(&p->random, 2);
    return draw_real(p, wide ? range_of(p, 1) : USUAL);
}

void fill_scalars(problem *p) {
    for (operand *a = p->operands; a < p->operands + p->operand_count; a++) {
        if (a->storage != SCALAR)
            continue;
        a->values = allocate_zeros(value_count(a), sizeof *a->values);
        const bool is_beta = strcmp(a->parameter->name, "beta") == 0 && !p->general_scalars;
        /* alpha is zero only in small cases, since it would waste a larger one. It is never zero beside infinities,
           which rot and scal may multiply by it. */
        const bool may_vanish = is_beta || (p->size == SMALL && p->data != INFINITIES);
        for (double *x = a->values; x < a->values + value_count(a); x += a->parts) {
            for (int part = 0; part < a->parts; part++)
                x[part] = draw_scalar_part(p);
            if (a->parts == 2 && one_in(&p->random, 2)) {
                const int part = one_in(&p->random, 3) ? 0 : 1;
                x[part] = signed_zero(p);
            }
            const bool zero = may_vanish && one_in(&p->random, is_beta ? 3 : 8);
            if (zero || (is_beta && one_in(&p->random, 4)))
                for (int part = 0; part < a->parts; part++)
                    x[part] = zero || part ? signed_zero(p) : 1;
        }
    }
}

/* A solve must not overflow, so its matrix is diagonally dominant. In the cases near overflow or underflow, the squares
   of its entries are out of range. */
static exponents solve_range(const problem *p, const operand *a, bool on_diagonal) {
    int shift = p->data == NEAR_OVERFLOW || p->data == NEAR_UNDERFLOW ? top_exponent(p) * 5 / 8 : 0;
    shift = a->unit_diagonal ? 0 : p->data == NEAR_UNDERFLOW ? -shift : shift;
    if (a->structure != TRIANGULAR)
        return (exponents){shift - (p->data == WHOLE_RANGE ? 30 : 3), shift + 1};
    if (on_diagonal)
        return (exponents){shift, shift + 2};
    for (int64_t width = smaller(a->rows, a->below + a->above); width > 0; width /= 2)
        shift--;
    return (exponents){shift - 3, shift};
}

static double draw_entry(problem *p, exponents range) {
    const bool solves = p->routine->row->judge == SOLUTION;
    if ((p->data == INTEGERS || p->data == SCALED_INTEGERS) && !solves) {
        const int64_t integer = random_between(&p->random, -4, 4);
        return integer ? (double)integer : signed_zero(p);
    }
    if (p->data == SPARSE ? !one_in(&p->random, 4) : p->data == WHOLE_RANGE && one_in(&p->random, 8))
        return signed_zero(p);
    return draw_real(p, range);
}

static void fill_diagonal(problem *p, const operand *a, double *x) {
    if (a->unit_diagonal) {
        x[0] = x[a->parts - 1] = NAN;
    } else if (a->structure == HERMITIAN) {
        x[1] = NAN;
    } else if (a->structure == TRIANGULAR && p->routine->row->judge == SOLUTION) {
        for (int draw = 0; draw < a->parts; draw++) { /* one part may stay small, or zero */
            const int64_t part = random_between(&p->random, 0, a->parts - 1);
            x[part] = draw_real(p, solve_range(p, a, true));
        }
    }
}

static void fill_array(problem *p, operand *a) {
    const bool solves = p->routine->row->judge == SOLUTION;
    const exponents range = solves ? solve_range(p, a, false) : range_of(p, a->is_factor ? 2 : 1);
    a->values = allocate_zeros(value_count(a), sizeof *a->values);
    FOR_EACH_COLUMN(a, member, col) {
        const int64_t first = first_row(a, col), count = (end_row(a, col) - first) * a->parts;
        for (int64_t i = 0, start = value_at(a, member, first, col); i < count; i++)
            a->values[start + i] = a->read ? draw_entry(p, range) : NAN;
        if (a->read && a->structure != GENERAL)
            fill_diagonal(p, a, a->values + value_at(a, member, col, col));
    }
}

static void add_infinities(problem *p, const operand *a) {
    const bool solves = p->routine->row->judge == SOLUTION;
    if (!a->read || a->storage == SCALAR || value_count(a) == 0 || (solves && a->structure == TRIANGULAR))
        return;
    const int64_t count = p->has_terms ? random_between(&p->random, 1, 2) : random_between(&p->random, 1, 6);
    for (int64_t i = 0; i < count; i++) {
        double *x = &a->values[random_between(&p->random, 0, value_count(a) - 1)];
        if (!isnan(*x))
            *x = one_in(&p->random, 5) ? NAN : one_in(&p->random, 2) ? -INFINITY : INFINITY;
    }
}

static void make_repeat(problem *p, operand *a) {
    const bool lone_vector =
        p->routine->row->sizes == VECTORS && !(p->routine->row->traits & (FORWARD_ONLY | NO_REPEATS));
    if (manifest_is_written(a->parameter) || a == p->in_place || !(lone_vector || a->members > 1) ||
        !one_in(&p->random, 8))
        return;
    a->repeats = true;
    const int64_t period = lone_vector ? a->parts : value_count(a) / a->members;
    for (int64_t i = period; i < value_count(a); i++)
        a->values[i] = a->values[i - period];
}

void fill_arrays(problem *p) {
    operand *arrays[MAX_OPERANDS];
    int count = 0;
    for (operand *a = p->operands; a < p->operands + p->operand_count; a++) {
        if (a->storage != SCALAR)
            fill_array(p, arrays[count++] = a);
        else if (!a->read)
            for (int64_t i = 0; i < value_count(a); i++)
                a->values[i] = NAN;
    }
    if (p->data == INFINITIES && count > 0) /* the second array is most often the one that a triangle multiplies */
        add_infinities(p, arrays[count > 1 && one_in(&p->random, 2) ? 1 : random_between(&p->random, 0, count - 1)]);
    for (int i = 0; i < count && p->size != LARGE; i++)
        make_repeat(p, arrays[i]);
}
