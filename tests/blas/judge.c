/* Judges the entries of a result against their exact values. */
#include "judge.h"

#include "support/random.h"

#include <inttypes.h>
#include <stdio.h>

void blame_mode(const evidence *e, int mode_number) {
    note_call(e->layout, mode_at(mode_number), e->arguments, "one CPU thread");
}

static double computed(const evidence *e, int mode_number, entry at, int part) {
    return e->results[mode_number].values[at.output->number][value_at(at.output, at.member, at.row, at.col) + part];
}

static bool report_number(const evidence *e, int mode_number, entry at, int part, exact_number *x, const char *fault) {
    const double got = computed(e, mode_number, at, part);
    char exact[256] = "";
    if (x)
        snprintf(exact, sizeof exact, "\n exact in [%a, %a], error %g ulps, limit %a", rbl_exact_round(x, RBL_DOWN),
                 rbl_exact_round(x, RBL_UP), rbl_exact_ulps(x, got), rbl_exact_error_limit(x));
    blame_mode(e, mode_number);
    return report("%s(%" PRId64 ", %" PRId64 ") of member %" PRId64 ", part %d, is %a: %s%s",
                  at.output->parameter->name, at.row, at.col, at.member, part, got, fault, exact);
}

/* Whether the result is a reduction, whose exact zero is +0, or -0 when rounding down. In rank updates and entrywise
   routines, a zero has the sign that fma gives it. */
static bool is_reduction(const problem *p) {
    const formula_kind formula = p->routine->row->formula;
    return p->routine->row->judge == SUM ? p->n > 0 : formula != GER && p->products > 0;
}

static const char *fault_in(const problem *p, exact_number *x, demand due, rbl_round mode, double got) {
    if (due == ROUNDING_DUE || mode & RBL_ONCE || !mpfr_number_p(x->value))
        return same_number(got, rbl_exact_round(x, mode)) ? NULL : "not the correctly rounded value";
    if (mode == RBL_UP || mode == RBL_DOWN) {
        if (isnan(got))
            return "NaN from finite inputs";
        if (mpfr_cmp_d(x->value, got) * (mode == RBL_UP ? 1 : -1) > 0)
            return "A FALSE BOUND";
    }
    if (!rbl_exact_within_limit(x, got))
        return "beyond the error limit";
    if (p->data != INTEGERS || p->routine->row->judge == NORM || p->routine->row->judge == MODULUS ||
        p->routine->row->judge >= DIVIDE)
        return NULL;
    if (mpfr_cmp_d(x->value, got) != 0)
        return "integer data must give the exact result";
    return !is_reduction(p) || same_number(got, rbl_exact_round(x, mode)) ? NULL : "a zero sum of the wrong sign";
}

static bool judge_entry(const evidence *e, entry at, exact_number x[2]) {
    const problem *p = e->layout->problem;
    if (p->routine->row->judge == SOLUTION)
        return judge_solution(e, at, x);
    exact_clear(&x[0]);
    exact_clear(&x[1]);
    const demand due = find_answer(p, at, x);
    const bool real_diagonal = at.output->structure == HERMITIAN && at.row == at.col;
    /* What an infinity does to the two parts of a complex product depends on the order of operations. */
    const bool unbounded = due == BOUNDS_DUE && at.output->parts == 2 && p->has_terms &&
                           !(mpfr_number_p(x[0].value) && mpfr_number_p(x[1].value));
    for (int mode = 0; mode < modes_of(p) && due != NOTHING_DUE; mode++) {
        if (real_diagonal && computed(e, mode, at, 1) != 0)
            return report_number(e, mode, at, 1, NULL, "a Hermitian diagonal must be real");
        if (unbounded && mode < MODE_COUNT) {
            if (isfinite(computed(e, mode, at, 0)) && !real_diagonal && isfinite(computed(e, mode, at, 1)))
                return report_number(e, mode, at, 0, x, "an infinity or a NaN was lost");
            continue;
        }
        for (int part = 0; part < at.output->parts - real_diagonal; part++) {
            const char *fault = fault_in(p, &x[part], due, mode_at(mode), computed(e, mode, at, part));
            if (fault)
                return report_number(e, mode, at, part, &x[part], fault);
        }
    }
    return true;
}

/* The cheap check that an entry gets if it is not in the sample that is judged exactly. */
static bool is_plausible(const evidence *e, entry at) {
    const problem *p = e->layout->problem;
    for (int part = 0; part < at.output->parts; part++) {
        const double up = computed(e, RBL_UP, at, part), down = computed(e, RBL_DOWN, at, part);
        const bool solves = p->routine->row->judge == SOLUTION;
        if (isunordered(down, up) || (!solves && down > up) || (!solves && p->data == INTEGERS && down < up))
            return false;
    }
    return true;
}

/* Returns n, such that one entry in n is judged exactly. Sampling keeps each case within a few milliseconds. */
static int64_t sampling_interval(const problem *p, const operand *output, int64_t effort) {
    int64_t products = p->products + 100; /* rounding and comparing cost as much as 100 products */
    /* These exact values are slow to find, or differ for each mode. */
    if (p->routine->row->judge >= DIVIDE)
        products *= MODE_COUNT;
    return 1 + products * value_count(output) / (effort * (p->size == LARGE ? 600000 : 150000));
}

static bool judge_output(const evidence *e, const operand *output, int64_t effort, exact_number x[2]) {
    const problem *p = e->layout->problem;
    const int64_t interval = sampling_interval(p, output, effort);
    uint64_t random = p->random;
    int64_t skip = 0, described = -1;
    call_formula formula;
    FOR_EACH_COLUMN(output, member, col)
    for (int64_t row = first_row(output, col), end = end_row(output, col); row < end; row++) {
        const entry at = {output, member, row, col, &formula};
        const bool corner = row == end - 1 && (col == 0 || col == output->cols - 1) && member == output->members - 1;
        if (skip-- > 0 && !corner && is_plausible(e, at))
            continue;
        if (member != described) {
            formula = formula_for(p, member);
            described = member;
        }
        if (!judge_entry(e, at, x))
            return false;
        skip = random_between(&random, 0, 2 * (interval - 1));
    }
    return true;
}

bool judge(const evidence *e, int64_t effort) {
    const problem *p = e->layout->problem;
    bool passed = true;
    for (const operand *a = p->operands; a < p->operands + p->operand_count && !p->returns_at_once; a++) {
        if (!manifest_is_written(a->parameter))
            continue;
        const bool scalars = p->routine->row->judge > SOLUTION;
        exact_number x[2];
        for (int part = 0; part < 2; part++)
            exact_init(&x[part], is_binary32(scalars ? p->routine->type : a->type));
        passed = scalars ? judge_scalars(e, x) : judge_output(e, a, effort, x);
        exact_free(&x[0]);
        exact_free(&x[1]);
        if (!passed || scalars)
            break;
    }
    return passed;
}
