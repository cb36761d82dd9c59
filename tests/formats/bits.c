/* Every sum and product has the committed bits, on each back end. */
#include "trials.h"

#include "blas/digests.h"

#include <stdio.h>
#include <stdlib.h>

/* The four columns of a digest are: stochastic rounding in the type's own format, stochastic rounding in other formats,
   the other modes with default options, and the other modes with any options. */
static rbl_arithmetic draw_arithmetic(uint64_t *state, rbl_type type, int column) {
    static const rbl_round modes[] = {RBL_NEAREST, RBL_TOWARD_ZERO, RBL_TIES_AWAY, RBL_ODD, RBL_UP, RBL_DOWN};
    const int own = FORMATS - 1 - is_binary32(type);
    rbl_arithmetic a = {format_numbered(column ? (int)random_between(state, 0, own - 1) : own), .mode = RBL_STOCHASTIC};
    if (column >= 2)
        a.mode = modes[random_between(state, 0, parts_of(type) == 1 ? 5 : 3)];
    if (column % 2 && one_in(state, 2))
        a.accumulator = format_numbered((int)random_between(state, 0, FORMATS - 1));
    if (column % 2) {
        a.flags = one_in(state, 3) * RBL_UNFUSED;
        a.flags |= one_in(state, 3) * RBL_SATURATE;
        a.random_bits = (int)random_between(state, 0, 24);
    }
    return a;
}

static void check_routine(rbl_handle h, rbl_backend backend, rbl_type type, routine which) {
    static const char *const stems[ROUTINES] = {"axpy", "sum", "dotu", "dotc", "gemv", "gemm"};
    uint64_t state = which;
    rbl_generator generator = {UINT64_MAX - type, 0};
    digest d = {0};
    for (int trial = 0; trial < DIGEST_COLUMNS * SHAPES * 2; trial++) {
        const int column = trial % DIGEST_COLUMNS;
        rbl_arithmetic arithmetic = draw_arithmetic(&state, type, column);
        arithmetic.generator = &generator;
        const data_kind kind = trial < DIGEST_COLUMNS * SHAPES ? ORDINARY : random_between(&state, 0, DATA_KINDS - 1);
        product p =
            draw_product(shape_numbered(which, type, trial / DIGEST_COLUMNS % SHAPES), arithmetic.format, kind, &state);
        void *c = run_product(h, &p, &arithmetic, 0);
        add_to_digest(&d, column, type, c, reals_in_c(&p));
        end_result(&d, column);
        free(c);
        release(&p);
    }
    char name[32];
    snprintf(name, sizeof name, "%c%s_format", "sdcz"[type],
             which == DOT && parts_of(type) == 1 ? "dot" : stems[which]);
    check_digest(name, &d, backend);
}

static void check_all(rbl_backend backend) {
    for (const rbl_handle *h = handles_of(backend); *h; h++)
        for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
            for (routine which = 0; which < ROUTINES; which++)
                if (which != DOTC || parts_of(type) == 2)
                    check_routine(*h, backend, type, which);
}

Test(cpu, digests) {
    check_all(RBL_CPU);
}

Test(gpu, digests) {
    check_all(RBL_CUDA);
}
