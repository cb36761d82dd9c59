/* Asks the reference for the exact value of an entry, and decides what the routine promises about it. */
#include "answers.h"

#include <criterion/criterion.h>
#include <stdio.h>

/* Returns one batch member of the first operand whose name is in the list, or null if the routine has none of them. */
static const double *member_named(const problem *p, const char *names, int64_t member, int64_t *ld) {
    for (const operand *a = p->operands; a < p->operands + p->operand_count; a++)
        if (lists(names, a->parameter->name)) {
            if (ld)
                *ld = least_ld(a);
            return a->values + (a->storage == SCALAR ? 0 : member * member_span(a, least_ld(a)) * a->parts);
        }
    return NULL;
}

call_formula formula_for(const problem *p, int64_t member) {
    char name[NAME_SIZE]; /* a member of a batch is a plain call */
    snprintf(name, sizeof name, "%.*s", (int)strcspn(p->routine->name, "_"), p->routine->name);
    rbl_description call = {sizeof call, name, p->transa, p->transb, p->uplo,   p->side,   p->diag,  p->m,
                            p->n,        p->k, p->kl,     p->ku,     .incx = 1, .incy = 1, .incz = 1};
    call.alpha = member_named(p, "alpha addend c param", 0, NULL);
    call.beta = member_named(p, "beta s", 0, NULL);
    call.A = member_named(p, "A AP", member, &call.lda);
    call.B = member_named(p, "B", member, &call.ldb);
    call.C = member_named(p, "C", member, &call.ldc);
    call.x = member_named(p, "x", member, NULL);
    call.y = member_named(p, "y", member, NULL);
    call.z = member_named(p, "z", member, NULL);
    call_formula formula;
    if (formula_of(&formula, &call, true) != RBL_OK)
        cr_assert_fail("%s: %s", name, rbl_reference_last_error());
    return formula;
}

/* Where the inputs hold infinities or NaNs, some results depend on the order of operations, so less is required of
   them. */
static demand entrywise_demand(const call_formula *formula, int64_t row) {
    double a[2], b[2] = {1, 0};
    view_entry(&formula->inputs[0], row, 0, a);
    if (formula->kind == ANSWER_MODULUS)
        return isnan(a[0]) || isnan(a[1]) ? NOTHING_DUE : BOUNDS_DUE;
    if (formula->inputs->parts == 1 || formula->kind < ANSWER_MULTIPLY)
        return ROUNDING_DUE;
    if (formula->kind == ANSWER_MULTIPLY)
        return BOUNDS_DUE;
    if (formula->kind == ANSWER_DIVIDE)
        view_entry(&formula->inputs[1], row, 0, b);
    const bool finite = isfinite(a[0]) && isfinite(a[1]) && isfinite(b[0]) && isfinite(b[1]);
    return finite && (b[0] != 0 || b[1] != 0) ? BOUNDS_DUE : NOTHING_DUE;
}

demand find_answer(const problem *p, entry at, exact_number x[2]) {
    const test_row *row = p->routine->row;
    const bool second_of_pair = (at.formula->kind == ANSWER_PAIR || row->formula == SWAP) && at.output->number == 1;
    formula_answer(at.formula, at.row, at.col + second_of_pair, x);
    if (row->judge >= MODULUS)
        return entrywise_demand(at.formula, at.row);
    const bool one_operation = row->formula == AXPY || row->formula == SCAL;
    const bool real_scalar = one_operation && p->operands->parts == 1 && p->operands->values[0] != 0;
    return real_scalar ? ROUNDING_DUE : BOUNDS_DUE;
}
