/* A product whose every entry shows the mode that computed it. */
#ifndef TESTS_RUNTIME_PROBE_H
#define TESTS_RUNTIME_PROBE_H

#include "support/handles.h"

enum { ORDER = 256, ENTRIES = ORDER * ORDER };

typedef struct {
    double a[ENTRIES], b[ENTRIES], c[ENTRIES];
} probe;

/* Rows of a are 1 and 3/4 of an ulp, negated in every second row. b is all ones. */
static inline probe *make_probe(void) {
    probe *p = calloc(1, sizeof *p);
    cr_assert_not_null(p);
    for (int i = 0; i < ORDER; i++) {
        p->a[i] = i % 2 ? -1 : 1;
        p->a[i + ORDER] = i % 2 ? -0x3p-54 : 0x3p-54;
    }
    for (int i = 0; i < ENTRIES; i++)
        p->b[i] = 1;
    return p;
}

/* The probe may be in the handle's memory. */
static inline rbl_status multiply_probe(rbl_handle h, rbl_round mode, probe *p) {
    static const double one = 1, zero = 0;
    return rbl_dgemm(h, mode, RBL_OP_N, RBL_OP_N, ORDER, ORDER, ORDER, &one, p->a, ORDER, p->b, ORDER, &zero, p->c,
                     ORDER);
}

static inline bool shows_mode(const probe *p, rbl_round mode) {
    const double positive = mode == RBL_NEAREST || mode == RBL_UP ? 0x1.0000000000001p0 : 1;
    const double negative = mode == RBL_NEAREST || mode == RBL_DOWN ? -0x1.0000000000001p0 : -1;
    for (int i = 0; i < ENTRIES; i++)
        if (p->c[i] != (i % 2 ? negative : positive))
            return false;
    return true;
}

#endif
