/* Judges the results that are not bounds. Solves and rotations are judged by exact residuals, and iamax and iamin by a
   plain search. */
#include "judge.h"

#include <float.h>
#include <inttypes.h>

/* Whether the residual x is no larger than the rounding errors of its terms, and of `extra` more operations. The two
   parts of a complex residual share one magnitude, since division mixes them. */
static bool is_small(exact_number x[2], int parts, int extra, double gain) {
    mpfr_add(x[0].magnitude, x[0].magnitude, x[1].magnitude, MPFR_RNDU);
    mpfr_set(x[1].magnitude, x[0].magnitude, MPFR_RNDU);
    for (int part = 0; part < parts; part++) {
        x[part].terms += extra;
        x[part].gain = fmax(x[part].gain, gain);
        if (!mpfr_number_p(x[part].value) || !rbl_exact_within_limit(&x[part], 0))
            return false;
    }
    return true;
}

static void clear_both(exact_number x[2]) {
    exact_clear(&x[0]);
    exact_clear(&x[1]);
}

static double size_of(const double *x, int parts) {
    return fmax(fabs(x[0]), fabs(x[parts - 1]));
}

bool judge_solution(const evidence *e, entry at, exact_number x[2]) {
    const problem *p = e->layout->problem;
    const int parts = at.output->parts;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        operand solution = *at.output;
        solution.values = e->results[mode].values[at.output->number];
        double *number = solution.values + value_at(&solution, 0, at.row, at.col);
        const double got[2] = {number[0], parts == 2 ? number[1] : 0};
        bool passed = got[0] == 0 && got[1] == 0; /* as alpha = 0 demands */
        clear_both(x);
        if (p->has_terms) {
            call_formula residual = *at.formula;
            matrix_view unknowns = residual.terms[1].left;
            unknowns.data = solution.values;
            formula_use_solution(&residual, unknowns);
            /* An entry may be infinite only if what it is computed from is. */
            const bool finite = isfinite(got[0]) && isfinite(got[1]);
            if (!finite)
                number[0] = number[parts - 1] = 0;
            formula_answer(&residual, at.row, at.col, x);
            memcpy(number, got, (size_t)parts * sizeof *got);
            const bool is_number = mpfr_number_p(x[0].value) && mpfr_number_p(x[1].value);
            passed = finite ? is_number && rbl_exact_within_limit(&x[0], 0) && rbl_exact_within_limit(&x[parts - 1], 0)
                            : !is_number;
        }
        if (!passed) {
            blame_mode(e, mode);
            return report("solution (%" PRId64 ", %" PRId64 ") is %a, %a: its residual is %a, %a, with limit %a",
                          at.row, at.col, got[0], got[1], rbl_exact_round(&x[0], RBL_NEAREST),
                          rbl_exact_round(&x[1], RBL_NEAREST), rbl_exact_error_limit(x));
        }
    }
    return true;
}

static const double *input_named(const problem *p, const char *name) {
    return operand_named(p, name)->values;
}

static const double *output_named(const problem *p, const outcome *result, const char *name) {
    return result->values[operand_named(p, name)->number];
}

/* The size that a search compares is |re| + |im|, rounded in the mode. */
static bool judge_search(const problem *p, const outcome *result, rbl_round mode, exact_number *x) {
    const operand *input = operand_named(p, "x");
    const double direction = p->routine->row->judge == LARGEST ? 1 : -1;
    int64_t due = 0;
    double best = 0;
    for (int64_t i = 0; i < input->rows && !isnan(best); i++) {
        const double *number = input->values + i * input->parts;
        double size = fabs(number[0]) + (input->parts == 2 ? fabs(number[1]) : 0);
        const bool far_behind = i > 0 && size > 1e-30 && size < 1e30 && direction * (size - best) < -size / 1024;
        if (input->parts == 2 && !far_behind) {
            exact_clear(x);
            for (int part = 0; part < 2; part++)
                exact_add_product(x, 1, (double[]){1}, (double[]){fabs(number[part])});
            size = rbl_exact_round(x, mode);
        }
        if (i == 0 || isnan(size) || direction * size > direction * best) {
            best = size;
            due = i + 1;
        }
    }
    const double got = *output_named(p, result, "result");
    return got == (double)due || report("the index is %.0f, not %" PRId64, got, due);
}

/* Whether a b + c d - e f is zero but for rounding. */
static bool nearly_cancels(exact_number x[2], int parts, const double factors[6][2], double gain) {
    clear_both(x);
    exact_add_product(x, parts, factors[0], factors[1]);
    exact_add_product(x, parts, factors[2], factors[3]);
    exact_add_product(x, parts, (double[]){-factors[4][0], -factors[4][1]}, factors[5]);
    for (int i = 0; i < 6; i++)
        if (!isfinite(factors[i][0]) || !isfinite(factors[i][1]))
            return false;
    return is_small(x, parts, 8 * parts, gain);
}

static bool judge_rotation(const problem *p, const outcome *result, exact_number x[2]) {
    const int parts = parts_of(p->routine->type);
    const double *pointers[] = {input_named(p, "a"), input_named(p, "b"), output_named(p, result, "a"),
                                output_named(p, result, "b"), output_named(p, result, "s")};
    double copies[5][2] = {{0}};
    for (int i = 0; i < 5; i++)
        memcpy(copies[i], pointers[i], (size_t)parts * sizeof(double));
    const double *a = copies[0], *b = copies[1], *r = copies[2], *z = copies[3], *s = copies[4];
    const double c = *output_named(p, result, "c"), size = fmax(size_of(a, 2), size_of(b, 2));
    if (size > format_largest(x->format) / 4) /* r may overflow */
        return true;

    const char *fault = NULL;
    const bool a_is_larger = fabs(a[0]) > fabs(b[0]);
    if (!nearly_cancels(x, parts, (const double[6][2]){{c}, {c}, {s[0], s[1]}, {s[0], -s[1]}, {1}, {1}}, 1))
        fault = "c^2 + |s|^2 is not 1";
    else if (!nearly_cancels(x, parts,
                             (const double[6][2]){{c}, {a[0], a[1]}, {s[0], s[1]}, {b[0], b[1]}, {1}, {r[0], r[1]}},
                             size))
        fault = "c a + s b is not r";
    else if (!nearly_cancels(x, parts, (const double[6][2]){{c}, {b[0], b[1]}, {0}, {0}, {s[0], -s[1]}, {a[0], a[1]}},
                             size))
        fault = "c b - conj(s) a is not 0";
    else if (parts == 2 ? c < 0 : r[0] * copysign(1, a_is_larger ? a[0] : b[0]) < 0)
        fault = "the signs are not those of the reference BLAS";
    else if (parts == 2                 ? z[0] != b[0] || z[1] != b[1]
             : a_is_larger || b[0] == 0 ? z[0] != s[0]
             : c == 0
                 ? z[0] != 1
                 : fabs(c) > 1e-30 && !nearly_cancels(x, 1, (const double[6][2]){{c}, {z[0]}, {0}, {0}, {1}, {1}}, 1))
        fault = "b does not hold what the reference BLAS leaves there";
    return !fault ||
           report("r = %a, %a, b = %a, %a, c = %a, s = %a, %a: %s", r[0], r[1], z[0], z[1], c, s[0], s[1], fault);
}

/* Whether d1 H(1, i) H(1, j) + d2 H(2, i) H(2, j) is `due`, but for rounding. */
static bool keeps_weight(exact_number x[2], const double d[2], const double *H, int i, int j, double due) {
    clear_both(x);
    for (int row = 0; row < 2; row++) {
        exact_sum product = {0};
        exact_sum_add(&product, H[row + 2 * i], H[row + 2 * j]);
        exact_add_sum(x, 1, &d[row], &product, 1);
    }
    exact_add_product(x, 1, (double[]){-1}, &due);
    return is_small(x, 1, 8, 1);
}

/* H must take (x1, y1) to (the new x1, 0), and H^T (the new D) H must be D. */
static bool judge_modified_rotation(const problem *p, const outcome *result, exact_number x[2]) {
    const double *param = output_named(p, result, "param");
    const double x1 = *input_named(p, "x1"), y1 = *input_named(p, "y1"), d2 = *input_named(p, "d2");
    const double d[] = {*output_named(p, result, "d1"), *output_named(p, result, "d2")};
    const double new_x1 = *output_named(p, result, "x1");
    double H[4];
    modified_rotation(param, H);
    const bool identity = d2 == 0 || y1 == 0;
    const bool passed = (identity ? param[0] == -2 : param[0] == -1 || param[0] == 0 || param[0] == 1) &&
                        nearly_cancels(x, 1, (const double[6][2]){{H[0]}, {x1}, {H[2]}, {y1}, {1}, {new_x1}}, 1) &&
                        (identity || nearly_cancels(x, 1, (const double[6][2]){{H[1]}, {x1}, {H[3]}, {y1}}, 1)) &&
                        keeps_weight(x, d, H, 0, 0, *input_named(p, "d1")) && keeps_weight(x, d, H, 0, 1, 0) &&
                        keeps_weight(x, d, H, 1, 1, d2);
    return passed || report("d1 = %a, d2 = %a, x1 = %a, param = %g, %a, %a, %a, %a is not such a rotation", d[0], d[1],
                            new_x1, param[0], param[1], param[2], param[3], param[4]);
}

bool judge_scalars(const evidence *e, exact_number x[2]) {
    const problem *p = e->layout->problem;
    const judge_kind kind = p->routine->row->judge;
    bool passed = true;
    for (int mode = 0; mode < MODE_COUNT && passed; mode++) {
        const outcome *result = &e->results[mode];
        blame_mode(e, mode);
        passed = kind == ROTATION            ? judge_rotation(p, result, x)
                 : kind == MODIFIED_ROTATION ? judge_modified_rotation(p, result, x)
                                             : judge_search(p, result, mode, x);
    }
    return passed;
}
