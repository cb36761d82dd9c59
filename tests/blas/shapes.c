/* Describes each family of routines: the shapes of its operands, which of them it reads, and when it returns at once.
   The expected results come from src/reference. */
#include "problem.h"

#include <stdlib.h>

/* Whether the routine has this scalar, and it has this value. */
static bool scalar_is(const problem *p, const char *name, double value) {
    const operand *a = operand_named(p, name);
    return a && a->values[0] == value && (a->parts == 1 || a->values[1] == 0);
}

static operand *matrix(problem *p, const char *name, rbl_op op, int64_t rows, int64_t cols) {
    operand *a = operand_named(p, name);
    if (!a)
        a = operand_named(p, "AP");
    a->rows = op == RBL_OP_N ? rows : cols;
    a->cols = op == RBL_OP_N ? cols : rows;
    a->below = a->storage == BAND ? p->kl : a->rows;
    a->above = a->storage == BAND ? p->ku : a->cols;
    return a;
}

static operand *vector(problem *p, const char *name, int64_t length) {
    return matrix(p, name, RBL_OP_N, length, 1);
}

/* A matrix of which one triangle is stored, if the routine has uplo. */
static operand *half_matrix(problem *p, const char *name, int64_t rows, int64_t cols) {
    operand *a = matrix(p, name, RBL_OP_N, rows, cols);
    if (!has_parameter(p->routine, "uplo"))
        return a;
    const int64_t width = a->storage == BAND ? p->k : rows;
    a->below = p->uplo == RBL_FILL_LOWER ? width : 0;
    a->above = p->uplo == RBL_FILL_UPPER ? width : 0;
    a->structure = has_parameter(p->routine, "diag")      ? TRIANGULAR
                   : p->routine->row->traits & CONJUGATES ? HERMITIAN
                                                          : SYMMETRIC;
    a->unit_diagonal = p->diag == RBL_DIAG_UNIT;
    return a;
}

/* A term with a zero scalar is left out, and its operands must not be read. */
static void add_scaled(problem *p, const char *scalar, operand *a) {
    a->read = !scalar_is(p, scalar, 0);
    p->has_terms |= a->read;
}

/* alpha a b, where each entry is a sum of `depth` products. */
static void add_product(problem *p, operand *a, operand *b, int64_t depth) {
    a->read = b->read = !scalar_is(p, "alpha", 0);
    if (!a->read || depth == 0)
        return;
    p->has_terms = a->is_factor = b->is_factor = true;
    p->products += smaller(depth, 2 * (a->below + a->above) + 1);
}

static void add_entrywise_product(problem *p, operand *a, operand *b) {
    p->has_terms = a->is_factor = b->is_factor = true;
}

/* Adds the last term, beta times the old output. A routine without beta acts as if beta were 1. */
static void add_old_output(problem *p, operand *output) {
    p->returns_at_once |= !p->has_terms && (!operand_named(p, "beta") || scalar_is(p, "beta", 1));
    add_scaled(p, "beta", output);
}

/* x x^T, or x y^T + y x^T. */
static void add_symmetric_products(problem *p, operand *x, operand *y, int64_t depth) {
    add_product(p, x, y ? y : x, depth);
    if (y)
        add_product(p, y, x, depth);
}

static void gemm(problem *p) {
    add_product(p, matrix(p, "A", p->transa, p->m, p->k), matrix(p, "B", p->transb, p->k, p->n), p->k);
    add_old_output(p, half_matrix(p, "C", p->m, p->n));
}

static void symm_or_trmm(problem *p) {
    const int64_t order = p->side == RBL_SIDE_LEFT ? p->m : p->n;
    operand *B = matrix(p, "B", RBL_OP_N, p->m, p->n);
    operand *C = operand_named(p, "C") ? matrix(p, "C", RBL_OP_N, p->m, p->n) : B;
    add_product(p, half_matrix(p, "A", order, order), B, order);
    if (operand_named(p, "beta"))
        add_old_output(p, C);
    else if (C != B)
        p->in_place = B;
}

static void syrk(problem *p) {
    operand *B = operand_named(p, "B") ? matrix(p, "B", p->transa, p->n, p->k) : NULL;
    add_symmetric_products(p, matrix(p, "A", p->transa, p->n, p->k), B, p->k);
    add_old_output(p, half_matrix(p, "C", p->n, p->n));
}

static void gemv(problem *p) {
    const int64_t rows = p->transa == RBL_OP_N ? p->m : p->n, depth = p->transa == RBL_OP_N ? p->n : p->m;
    add_product(p, half_matrix(p, "A", p->m, p->n), vector(p, "x", depth), depth);
    add_old_output(p, vector(p, "y", rows));
    p->returns_at_once |= p->m == 0 || p->n == 0;
}

static void trmv(problem *p) {
    add_product(p, half_matrix(p, "A", p->n, p->n), operand_named(p, "x"), p->n);
}

static void ger(problem *p) {
    operand *A = half_matrix(p, "A", p->m, p->n), *x = vector(p, "x", p->m), *y = operand_named(p, "y");
    if (A->structure == GENERAL)
        add_product(p, x, y, 1);
    else
        add_symmetric_products(p, x, y, 1);
    add_old_output(p, A);
}

static void geam(problem *p) {
    operand *A = matrix(p, "A", p->transa, p->m, p->n), *B = matrix(p, "B", p->transb, p->m, p->n);
    matrix(p, "C", RBL_OP_N, p->m, p->n);
    add_scaled(p, "alpha", A);
    add_scaled(p, "beta", B);
    p->in_place = p->transb == RBL_OP_N ? B : p->transa == RBL_OP_N ? A : NULL;
}

static void dgmm(problem *p) {
    operand *A = matrix(p, "A", RBL_OP_N, p->m, p->n);
    matrix(p, "C", RBL_OP_N, p->m, p->n);
    add_entrywise_product(p, A, vector(p, "x", p->side == RBL_SIDE_LEFT ? p->m : p->n));
    p->in_place = A;
}

static void axpy(problem *p) {
    add_scaled(p, "alpha", operand_named(p, "x"));
    add_old_output(p, operand_named(p, "y"));
}

static void scal(problem *p) {
    p->has_terms = !scalar_is(p, "alpha", 0);
    operand_named(p, "x")->read = true;
}

static void swap(problem *p) {
    operand_named(p, "x")->read = operand_named(p, "y")->read = true;
}

static void dot(problem *p) {
    add_product(p, operand_named(p, "x"), operand_named(p, "y"), p->n);
    p->has_terms |= has_parameter(p->routine, "addend");
}

static void rot(problem *p) {
    p->has_terms = !scalar_is(p, "c", 0) || !scalar_is(p, "s", 0);
    swap(p);
}

void modified_rotation(const double *param, double H[4]) {
    const double implied[4] = {1, param[0] == 1 ? -1 : 0, param[0] == 1 ? 1 : 0, 1};
    for (int i = 0; i < 4; i++)
        H[i] = param[0] == -1 || param[0] == (i == 0 || i == 3) ? param[i + 1] : implied[i];
}

static void rotm(problem *p) {
    double *param = operand_named(p, "param")->values;
    param[0] = (double)(p->number % 4 - 2);
    for (int i = 0; i < 4; i++)
        if (param[0] != -1 && param[0] != (i == 0 || i == 3))
            param[i + 1] = NAN;
    p->has_terms = true;
    p->returns_at_once = param[0] == -2;
    swap(p);
}

static void rotg(problem *p) {
    operand_named(p, "a")->read = operand_named(p, "b")->read = true;
}

static void rotmg(problem *p) {
    operand *d1 = operand_named(p, "d1"), *d2 = operand_named(p, "d2");
    d1->read = d2->read = operand_named(p, "x1")->read = true;
    d1->values[0] = d1->values[0] == 0 ? 1 : fabs(d1->values[0]);
    d2->values[0] = fabs(d2->values[0]);
}

static void entrywise(problem *p) {
    p->in_place = &p->operands[p->number % (p->operand_count - 1)];
    if (p->routine->row->judge == MULTIPLY)
        add_entrywise_product(p, operand_named(p, "x"), operand_named(p, "y"));
}

void shape_operands(problem *p) {
    static void (*const shapers[])(problem *) = {[GEMM] = gemm,         [SYMM] = symm_or_trmm, [SYRK] = syrk,
                                                 [TRMM] = symm_or_trmm, [GEMV] = gemv,         [TRMV] = trmv,
                                                 [GER] = ger,           [GEAM] = geam,         [DGMM] = dgmm,
                                                 [AXPY] = axpy,         [SCAL] = scal,         [SWAP] = swap,
                                                 [DOT] = dot,           [ROT] = rot,           [ROTM] = rotm,
                                                 [ROTG] = rotg,         [ROTMG] = rotmg,       [ENTRYWISE] = entrywise};
    if (shapers[p->routine->row->formula])
        shapers[p->routine->row->formula](p);
}
