/* Runs a once-rounded gemv and its relatives in every mode, and compares them with the reference. */
#include "sums_check.h"

#include "once/watch.h"

#include <criterion/criterion.h>
#include <roundblas/reference.h>
#include <stdlib.h>

static void *zeros(rbl_type type, int64_t count) {
    void *array = calloc(count * parts_of(type), real_size(type));
    cr_assert_not_null(array);
    return array;
}

product new_product(const char *name, rbl_type type, rbl_op trans, int64_t rows, int64_t terms) {
    return (product){name,
                     type,
                     trans,
                     rows,
                     terms,
                     {1, 0},
                     {0, 0},
                     zeros(type, rows * terms),
                     zeros(type, terms),
                     zeros(type, rows)};
}

void free_product(product *p) {
    free(p->A);
    free(p->x);
    free(p->y);
}

void set_entry(product *p, int64_t i, int64_t j, int part, double value) {
    set_real(p->type, p->A, (p->trans == RBL_OP_N ? i + j * p->rows : j + i * p->terms) * parts_of(p->type) + part,
             value);
}

static void *copy_of_y(const product *p, void *to) {
    return memcpy(to, p->y, p->rows * parts_of(p->type) * real_size(p->type));
}

static void expect_same(const product *p, const char *routine, rbl_round mode, const void *got, const void *due) {
    for (int64_t at = 0; at < p->rows * parts_of(p->type); at++)
        if (!same_number(get_real(p->type, got, at), get_real(p->type, due, at))) {
            cr_expect_fail("%s, %c%s, trans %d, %ld by %ld, rounding %s: number %ld is %a, not %a", p->name,
                           "sdcz"[p->type], routine, p -> trans, p -> rows, p -> terms, mode_name(mode), at,
                           get_real(p->type, got, at), get_real(p->type, due, at));
            return;
        }
}

int64_t check_product(rbl_handle h, const product *p) {
    const int64_t m = p->trans == RBL_OP_N ? p->rows : p->terms, n = p->trans == RBL_OP_N ? p->terms : p->rows;
    const bool is_dot = p->rows == 1 && p->trans != RBL_OP_C && p->alpha[0] == 1 && p->alpha[1] == 0 &&
                        p->beta[0] == 0 && p->beta[1] == 0;
    void *alpha = zeros(p->type, 1), *beta = zeros(p->type, 1), *due = zeros(p->type, p->rows);
    void *got = zeros(p->type, p->rows), *down = zeros(p->type, p->rows), *up = zeros(p->type, p->rows);
    for (int part = 0; part < parts_of(p->type); part++) {
        set_real(p->type, alpha, part, p->alpha[part]);
        set_real(p->type, beta, part, p->beta[part]);
    }
    rbl_reference reference;
    cr_assert_eq(rbl_reference_gemm(&reference, p->type, p->trans, RBL_OP_N, p->rows, 1, p->terms, alpha, p->A, m, p->x,
                                    p->terms, beta, p->y, p->rows),
                 RBL_OK);
    cr_assert_eq(IN_TYPE(p->type, gemv_down_up, h, p->trans, m, n, alpha, p->A, m, p->x, 1, beta, copy_of_y(p, down),
                         copy_of_y(p, up), 1),
                 RBL_OK, "%s", rbl_last_error(h));
    int64_t most_slow = 0;
    for (rbl_round mode = 0; mode < MODE_COUNT; mode++) {
        int64_t slow = 0;
        cr_assert_eq(rbl_reference_round(reference, mode, due, p->rows), RBL_OK);
        rbl_private_count_slow_rows(&slow);
        cr_assert_eq(IN_TYPE(p->type, gemv, h, mode | RBL_ONCE, p->trans, m, n, alpha, p->A, m, p->x, 1, beta,
                             copy_of_y(p, got), 1),
                     RBL_OK);
        rbl_private_count_slow_rows(NULL);
        most_slow = slow > most_slow ? slow : most_slow;
        expect_same(p, "gemv", mode, got, due);
        if (mode == RBL_UP || mode == RBL_DOWN)
            expect_same(p, "gemv_down_up", mode, mode == RBL_UP ? up : down, due);
        if (is_dot) {
            cr_assert_eq(BY_TYPE(p->type, sdot, ddot, cdotu, zdotu, h, mode | RBL_ONCE, p->terms, p->A, 1, p->x, 1,
                                 copy_of_y(p, got)),
                         RBL_OK);
            expect_same(p, "dot", mode, got, due);
        }
    }
    rbl_reference_destroy(reference);
    void *const arrays[] = {alpha, beta, due, got, down, up};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    return most_slow;
}
