/* Draws once-rounded products, runs them in every mode, and compares them with the reference. */
#include "trial.h"
#include "support/handles.h"

#include <criterion/criterion.h>
#include <roundblas/reference.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { RESULTS = MODE_COUNT + 2, GAP = 3 };

static int64_t reals_of_a(const trial *t) {
    return t->lda * (t->transa == RBL_OP_N ? t->k : t->m) * parts_of(t->type);
}

static int64_t reals_of_b(const trial *t) {
    return t->ldb * (t->transb == RBL_OP_N ? t->n : t->k) * parts_of(t->type);
}

static int64_t reals_of_c(const trial *t) {
    return t->ldc * t->n * parts_of(t->type);
}

trial new_trial(const char *name, rbl_type type, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k) {
    trial t = {name, type, transa, transb, m, n, k, .alpha = {1}};
    t.lda = (transa == RBL_OP_N ? m : k) + GAP;
    t.ldb = (transb == RBL_OP_N ? k : n) + GAP;
    t.ldc = m + GAP;
    t.A = calloc(reals_of_a(&t), real_size(type));
    t.B = calloc(reals_of_b(&t), real_size(type));
    t.C = calloc(reals_of_c(&t), real_size(type));
    cr_assert(t.A && t.B && t.C);
    return t;
}

void free_trial(trial *t) {
    free(t->A);
    free(t->B);
    free(t->C);
}

double draw_number(uint64_t *state, rbl_type type, data_kind kind) {
    static const double special[] = {INFINITY, -INFINITY, NAN, 0, -0.0, 0, 0, 0};
    const bool binary32 = is_binary32(type);
    const int edge = binary32 ? 64 : 512, spread = binary32 ? 50 : 100;
    double bell = 0;
    switch (kind) {
    case INTEGERS:
        return (double)random_between(state, -99, 99);
    case SPARSE:
    case SPREAD:
        return kind == SPREAD || one_in(state, 40) ? random_real(state, binary32, -spread, spread) : 0;
    case WHOLE_RANGE:
        return random_real(state, binary32, -1100, 1100);
    case TINY:
        return random_real(state, binary32, -edge - 16, -edge + 4);
    case LARGE:
        return random_real(state, binary32, edge - 8, edge);
    default:
        if (kind == SPECIAL && one_in(state, 100))
            return special[random_between(state, 0, 7)];
        for (int draw = 0; draw < 3; draw++)
            bell += (double)random_between(state, -99999, 99999);
        bell *= 1e-5 * random_real(state, false, 0, 0);
        return binary32 ? (float)bell : bell;
    }
}

void fill_trial(trial *t, uint64_t *state, data_kind kind) {
    void *arrays[] = {t->A, t->B, t->C};
    const int64_t counts[] = {reals_of_a(t), reals_of_b(t), reals_of_c(t)};
    for (int array = 0; array < 3; array++)
        for (int64_t at = 0; at < counts[array]; at++)
            set_real(t->type, arrays[array], at, draw_number(state, t->type, kind));
}

#define GEMM_ARGUMENTS t->transa, t->transb, t->m, t->n, t->k, alpha, t->A, t->lda, t->B, t->ldb, beta

static void compute(rbl_handle h, const trial *t, const void *alpha, const void *beta, void **results) {
    rbl_status status = RBL_OK;
    for (rbl_round mode = 0; mode < MODE_COUNT && status == RBL_OK; mode++)
        status = IN_TYPE(t->type, gemm, h, mode | RBL_ONCE, GEMM_ARGUMENTS, results[mode], t->ldc);
    if (status == RBL_OK)
        status =
            IN_TYPE(t->type, gemm_down_up, h, GEMM_ARGUMENTS, results[MODE_COUNT], results[MODE_COUNT + 1], t->ldc);
    cr_assert_eq(status, RBL_OK, "%s: %s", t->name, rbl_last_error(h));
}

typedef struct {
    const trial *trial;
    void *results[RESULTS];
    atomic_long judged, wrong;
    char first_wrong[200];
} verdict;

static void judge_number(void *context, int64_t row, int64_t col, int part, rbl_exact exact) {
    static const rbl_round modes[RESULTS] = {RBL_NEAREST, RBL_TOWARD_ZERO, RBL_UP, RBL_DOWN, RBL_DOWN, RBL_UP};
    verdict *v = context;
    const trial *t = v->trial;
    for (int r = 0; r < RESULTS; r++) {
        const double got = get_real(t->type, v->results[r], (row + col * t->ldc) * parts_of(t->type) + part);
        const double due = rbl_exact_round(exact, modes[r]);
        if (!same_number(got, due) && v->wrong++ == 0)
            snprintf(v->first_wrong, sizeof v->first_wrong, "part %d of (%ld, %ld) in result %d is %a, not %a", part,
                     row, col, r, got, due);
    }
    v->judged++;
}

static void judge(const trial *t, const void *alpha, const void *beta, verdict *v) {
    rbl_reference reference;
    if (rbl_reference_gemm(&reference, t->type, GEMM_ARGUMENTS, t->C, t->ldc) ||
        rbl_reference_set_sample(reference, t->sample, 1) ||
        rbl_reference_set_threads(reference, t->m * t->n * t->k < 1 << 24) ||
        rbl_reference_visit(reference, judge_number, v))
        cr_assert_fail("%s: %s", t->name, rbl_reference_last_error());
    rbl_reference_destroy(reference);
}

rbl_once_watch check_trial(rbl_handle h, const trial *t, int forced_moduli) {
    const size_t bytes = reals_of_c(t) * real_size(t->type);
    double alpha[2], beta[2];
    for (int part = 0; part < 2; part++) {
        set_real(t->type, alpha, part, t->alpha[part]);
        set_real(t->type, beta, part, t->beta[part]);
    }
    verdict v = {.trial = t};
    for (int r = 0; r < RESULTS; r++) {
        v.results[r] = malloc(bytes);
        if (!v.results[r])
            abort();
        memcpy(v.results[r], t->C, bytes);
    }
    rbl_once_watch watch = {.forced_moduli = forced_moduli, .forces_rough = t->forces_rough};
    rbl_private_watch_once(&watch);
    compute(h, t, alpha, beta, v.results);
    rbl_private_watch_once(NULL);
    judge(t, alpha, beta, &v);

    char summary[200];
    snprintf(summary, sizeof summary,
             "%s, type %d, ops %d %d, %ld by %ld by %ld: %d moduli, %ld tiles, %ld summed, %ld accumulated", t->name,
             t->type, t->transa, t->transb, t->m, t->n, t->k, watch.moduli, watch.tiles, watch.summed,
             watch.accumulated);
    cr_expect(v.judged > 0 && v.wrong == 0, "%s; %ld are wrong, and %s", summary, (long)v.wrong, v.first_wrong);
    cr_log_info("%s", summary);
    for (int r = 0; r < RESULTS; r++)
        free(v.results[r]);
    return watch;
}

int usual_cpu_moduli(rbl_handle h) {
    const char *isa = "";
    rbl_get_isa(h, &isa);
    return strcmp(isa, "vnni") == 0 || strcmp(isa, "amx") == 0 ? 20 : 7;
}

/* The library asks for AMX at its first large product, and from then on uses it for all. */
static void ask_for_amx(rbl_handle h) {
    trial t = new_trial("large", RBL_TYPE_D, RBL_OP_N, RBL_OP_N, 256, 256, 256);
    t.sample = 1;
    check_trial(h, &t, 20);
    free_trial(&t);
}

void in_each_isa(void (*scenario)(rbl_handle h, int usual_moduli), const char *const *isas) {
    int count = 0;
    for (const char *const *isa = isas; *isa; isa++) {
        rbl_handle h = handle_with_isa(*isa);
        if (!h)
            continue;
        cr_log_info("%s", *isa);
        if (strcmp(*isa, "amx") == 0)
            ask_for_amx(h);
        scenario(h, usual_cpu_moduli(h));
        rbl_destroy(h);
        count++;
    }
    if (count == 0)
        cr_skip_test("this CPU has none of the instruction sets");
}
