/* Turns a row-major CBLAS call into a column-major one, since a row-major matrix is its transpose in column-major
   order. Where that needs a conjugation, only inputs are conjugated. Conjugating a rounded output would turn an upper
   bound of its imaginary part into a lower one. */
#include "compat/routines.h"

#include <stdlib.h>
#include <string.h>

#define SWAP(a, b)                                                                                                     \
    do {                                                                                                               \
        __typeof__(a) kept = (a);                                                                                      \
        (a) = (b);                                                                                                     \
        (b) = kept;                                                                                                    \
    } while (0)

/* Exchanges two values of an option. Any other value is invalid, and is kept for the library to refuse. */
static int flipped(int value, int one, int other) {
    return value == one ? other : value == other ? one : value;
}

/* Applies the steps that only exchange or flip arguments. Returns the steps again, with CONJUGATE_MATRIX added if the
   call now needs it. */
static int transpose_arguments(dropin_arguments *a, int steps, bool is_complex) {
    if (steps & SWAP_M_N)
        SWAP(a->m, a->n);
    else
        a->m = a->n;
    if (steps & SWAP_KL_KU)
        SWAP(a->kl, a->ku);
    if (steps & SWAP_X_Y) {
        SWAP(a->x, a->y);
        SWAP(a->incx, a->incy);
    }
    if (steps & SWAP_A_B) {
        SWAP(a->A, a->B);
        SWAP(a->lda, a->ldb);
        SWAP(a->transa, a->transb);
    }
    if (steps & FLIP_UPLO)
        a->uplo = flipped(a->uplo, RBL_FILL_LOWER, RBL_FILL_UPPER);
    if (steps & FLIP_SIDE)
        a->side = flipped(a->side, RBL_SIDE_LEFT, RBL_SIDE_RIGHT);
    if (steps & FLIP_N_C)
        a->trans = flipped(a->trans, RBL_OP_N, RBL_OP_C);
    if (!(steps & (FLIP_N_T | TRANSPOSE)))
        return steps;
    if (a->trans == RBL_OP_C && (!is_complex || (steps & TRANSPOSE))) {
        a->trans = RBL_OP_N;
        return is_complex ? steps | CONJUGATE_MATRIX : steps;
    }
    a->trans = flipped(a->trans, RBL_OP_N, RBL_OP_T);
    return steps;
}

/* Translates the position of an invalid argument back from the transposed call to the caller's. */
static int callers_position(dropin_number number, int position) {
    static const struct {
        int step;
        const char *one, *other;
    } pairs[] = {{SWAP_M_N, "m", "n"},          {SWAP_KL_KU, "kl", "ku"}, {SWAP_X_Y, "x", "y"},
                 {SWAP_X_Y, "incx", "incy"},    {SWAP_A_B, "A", "B"},     {SWAP_A_B, "lda", "ldb"},
                 {SWAP_A_B, "transa", "transb"}};
    for (size_t i = 0; position && i < sizeof pairs / sizeof *pairs; i++)
        if (rbl_private_routines[number].row_major & pairs[i].step)
            position =
                flipped(position, dropin_position(number, pairs[i].one), dropin_position(number, pairs[i].other));
    return position;
}

/* These changes only move bits, so they neither round nor depend on the caller's flush-to-zero. They rely on x86-64 and
   aarch64 being little-endian. */
typedef void change(char *number, size_t part_size);

static void conjugate(char *number, size_t part_size) {
    number[2 * part_size - 1] ^= (char)0x80;
}

static void exchange_parts(char *number, size_t part_size) {
    uint32_t narrow[2];
    uint64_t wide[2];
    if (part_size == sizeof *narrow) {
        memcpy(narrow, number, sizeof narrow);
        SWAP(narrow[0], narrow[1]);
        memcpy(number, narrow, sizeof narrow);
    } else {
        memcpy(wide, number, sizeof wide);
        SWAP(wide[0], wide[1]);
        memcpy(number, wide, sizeof wide);
    }
}

static void change_vector(change *apply, char *x, int64_t n, int64_t increment, size_t part_size) {
    for (int64_t i = 0; x && increment && i < n; i++)
        apply(x + i * llabs(increment) * 2 * part_size, part_size);
}

/* Points *x at a changed copy of the vector, and returns the copy for the caller to free. */
static void *replace_vector(change *apply, void **x, int64_t n, int64_t *increment, size_t part_size) {
    if (!*x || !*increment)
        return NULL;
    const size_t size = 2 * part_size;
    char *copy = calloc(n, size);
    if (!copy)
        rbl_private_stop("no memory to copy a vector of %lld entries", (long long)n);
    for (int64_t i = 0; i < n; i++)
        apply(memcpy(copy + i * size, (char *)*x + i * llabs(*increment) * size, size), part_size);
    *increment = *increment > 0 ? 1 : -1;
    return *x = copy;
}

static void replace_scalar(void **scalar, double copy[2], size_t part_size) {
    if (*scalar)
        conjugate(*scalar = memcpy(copy, *scalar, 2 * part_size), part_size);
}

/* Let z' = i conj(z), which only exchanges the parts of z. Then y = alpha conj(A) x + beta y is the same as y' =
   conj(alpha) A x' + conj(beta) y'. */
static int run_with_conjugate_matrix(dropin_number number, dropin_arguments *a, int steps, size_t part_size) {
    double alpha[2], beta[2];
    void *copy = NULL, *output = steps & IN_PLACE ? a->x : a->y;
    const int64_t increment = steps & IN_PLACE ? a->incx : a->incy;
    if (!(steps & IN_PLACE)) {
        replace_scalar(&a->alpha, alpha, part_size);
        replace_scalar(&a->beta, beta, part_size);
        copy = replace_vector(exchange_parts, &a->x, a->n, &a->incx, part_size);
    }
    change_vector(exchange_parts, output, a->m, increment, part_size);
    const int position = rbl_private_run(number, a);
    change_vector(exchange_parts, output, a->m, increment, part_size);
    free(copy);
    a->alpha = a->beta = NULL;
    return position;
}

static int run_with_conjugate_inputs(dropin_number number, dropin_arguments *a, int steps, size_t part_size) {
    double alpha[2];
    void *x = NULL, *y = NULL;
    if (steps & CONJUGATE_ALPHA)
        replace_scalar(&a->alpha, alpha, part_size);
    else
        x = replace_vector(conjugate, &a->x, a->m, &a->incx, part_size);
    if (steps & SWAP_X_Y)
        y = replace_vector(conjugate, &a->y, a->n, &a->incy, part_size);
    const int position = rbl_private_run(number, a);
    free(x);
    free(y);
    a->alpha = NULL;
    return position;
}

int rbl_private_run_row_major(dropin_number number, dropin_arguments *a) {
    const dropin_routine *routine = &rbl_private_routines[number];
    const int steps = transpose_arguments(a, routine->row_major, routine->type >= RBL_TYPE_C);
    const size_t part_size = routine->type == RBL_TYPE_C ? sizeof(float) : sizeof(double);
    if (a->m > 0 && a->n > 0 && (steps & CONJUGATE_MATRIX))
        return callers_position(number, run_with_conjugate_matrix(number, a, steps, part_size));
    if (a->m > 0 && a->n > 0 && (steps & (CONJUGATE_VECTORS | CONJUGATE_ALPHA)))
        return callers_position(number, run_with_conjugate_inputs(number, a, steps, part_size));
    return callers_position(number, rbl_private_run(number, a));
}
