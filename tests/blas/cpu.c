/* Every routine, type, mode and option on the CPU: against the reference, against itself under other conditions, and
   against the committed digests. */
#define _GNU_SOURCE
#include "digests.h"
#include "judge.h"
#include "once/watch.h"
#include "plan.h"
#include "support/environment.h"
#include "support/handles.h"

#include <criterion/criterion.h>
#include <roundblas/handle.h>
#include <stdio.h>

enum { MAX_ISAS = 4, MORE_SMALL_CASES = 96 };

/* The first handle has the default instruction set, and the others each one that this CPU offers. */
static rbl_handle handles[1 + MAX_ISAS];
static int handle_count;
static bool only_digests;

static void create_handles(void) {
    static const char *const isas[MAX_ISAS] = {"generic", "avx2", "avx512", "neon"};
    only_digests = setting("ROUNDBLAS_TEST_DIGESTS", 0);
    handles[handle_count++] = make_handle(RBL_CPU);
    for (int i = 0; i < MAX_ISAS; i++) {
        const char *chosen = "";
        handles[handle_count] = handle_with_isa(isas[i]);
        if (!handles[handle_count])
            continue;
        rbl_get_isa(handles[handle_count++], &chosen);
        cr_assert_str_eq(chosen, isas[i], "ROUNDBLAS_ISA=%s chose %s", isas[i], chosen);
    }
}

static void destroy_handles(void) {
    while (handle_count > 0)
        rbl_destroy(handles[--handle_count]);
}

TestSuite(cpu, .init = create_handles, .fini = destroy_handles);

/* Runs the case again, with the mode set on the handle and a hostile floating-point environment. The bits must not
   change. */
static bool rerun(layout *l, rbl_handle h, int threads, rbl_round mode, const outcome *due, outcome *result) {
    const problem *p = l->problem;
    const char *isa = "";
    char where[96];
    argument arguments[MAX_PARAMETERS];
    rbl_get_isa(h, &isa);
    snprintf(where, sizeof where, "%s, %d threads, caller's environment changed", isa, threads);
    bind_arguments(l, p->routine, 0, l->memory, l->memory, arguments);
    note_call(l, mode, arguments, where);
    rbl_set_threads(h, threads);
    rbl_set_rounding(h, mode);

    make_environment_hostile(p->number + threads);
    const uint64_t before = environment_now();
    /* A small once-rounded product would never choose to compute by residues, so some cases force it to. */
    const bool forces = p->size == MEDIUM || (p->size == SMALL && (p->number + mode) % 8 == 0);
    rbl_private_watch_once(&(rbl_once_watch){.forced_moduli = forces ? (int)(p->random % 12) : 0});
    const rbl_status status = call_routine(p->routine, h, RBL_HANDLE_MODE, arguments);
    rbl_private_watch_once(NULL);
    const uint64_t after = environment_now();
    restore_environment();
    return finish_call(l, h, status, result) && (before == after || report("changed the caller's environment")) &&
           have_same_bits(p, result, due, "the default kernels on one thread");
}

static bool run_members(layout *l, rbl_round mode, const outcome *due, outcome *result) {
    const problem *p = l->problem;
    routine plain;
    find_routine(row_named(p->routine->row->formula == GEMM ? "gemm" : "gemv"), p->routine->type, &plain);
    argument arguments[MAX_PARAMETERS];
    bind_arguments(l, p->routine, 0, l->memory, l->memory, arguments);
    note_call(l, mode, arguments, "a plain call for each member");
    rbl_status status = RBL_OK;
    for (int64_t member = 0; member < p->batch && status == RBL_OK; member++) {
        bind_arguments(l, &plain, member, l->memory, l->memory, arguments);
        status = call_routine(&plain, handles[0], mode, arguments);
    }
    return finish_call(l, handles[0], status, result) && have_same_bits(p, result, due, "the batch");
}

/* Under a limit, a call gives the same bits, or refuses and writes nothing. */
static bool run_within_limit(layout *l, rbl_round mode, const outcome *due, outcome *result) {
    const problem *p = l->problem;
    argument arguments[MAX_PARAMETERS];
    bind_arguments(l, p->routine, 0, l->memory, l->memory, arguments);
    note_call(l, mode, arguments, "a workspace limit");
    rbl_set_workspace_limit(handles[0], (size_t)64 << (p->random % 14));
    const rbl_status status = call_routine(p->routine, handles[0], mode, arguments);
    rbl_set_workspace_limit(handles[0], 0);
    if (status == RBL_OUT_OF_MEMORY)
        return memcmp(l->memory, l->before, (size_t)l->bytes) == 0 || report("wrote, and then ran out of memory");
    return finish_call(l, handles[0], status, result) && have_same_bits(p, result, due, "a call without a limit");
}

/* Returns the number of modes in which a case runs again on a handle. A small case takes every mode, and larger ones
   take the modes in turn. The generic kernels (handle 1) are slow, so each large product runs on them in only one real
   type, unless the CPU has no others. */
static int rerun_count(const problem *p, int handle) {
    if (p->size == LARGE && p->routine->row->sizes == PRODUCTS && handle == 1 && handle_count > 2)
        return p->number % 2 == p->routine->type;
    return p->size == SMALL ? modes_of(p) : 1;
}

static bool keeps_its_bits(const problem *p, layout *layouts, const outcome *results) {
    const int modes = modes_of(p);
    outcome again = {0};
    bool passed = true;
    for (int i = 1; i < handle_count; i++)
        for (int turn = 0; turn < rerun_count(p, i) && passed; turn++) {
            const bool is_slow = p->size == LARGE && p->routine->row->sizes == PRODUCTS && i == 1;
            const int mode = (int)((p->number + p->routine->type + i + turn) % (is_slow ? MODE_COUNT : modes));
            const int threads = (int[]){3, 2, 7, 1, 4}[(p->number + i) % 5];
            passed = rerun(&layouts[(handle_count - i + turn) % LAYOUT_COUNT], handles[i], threads, mode_at(mode),
                           &results[mode], &again);
        }
    if (passed && p->size == MEDIUM)
        passed = run_within_limit(&layouts[1], mode_at((int)(p->number % modes)), &results[p->number % modes], &again);
    if (passed && has_parameter(p->routine, "batch_count") && p->batch < 1000)
        passed = run_members(layouts, mode_at((int)(p->number % modes)), &results[p->number % modes], &again);
    free_outcome(&again);
    return passed;
}

static bool check_case(const problem *p, int64_t effort, digest *bits) {
    layout layouts[LAYOUT_COUNT];
    outcome results[MAX_MODES] = {0};
    argument arguments[MAX_PARAMETERS];
    for (int i = 0; i < LAYOUT_COUNT; i++)
        make_layout(&layouts[i], p, i);
    bind_arguments(layouts, p->routine, 0, layouts->memory, layouts->memory, arguments);
    const evidence gathered = {layouts, arguments, results};

    bool passed = true;
    rbl_set_threads(handles[0], 1);
    for (int mode = 0; mode < (only_digests ? MODE_COUNT : modes_of(p)) && passed; mode++) {
        blame_mode(&gathered, mode);
        const rbl_status status = call_routine(p->routine, handles[0], mode_at(mode), arguments);
        passed = finish_call(layouts, handles[0], status, &results[mode]);
        if (mode < MODE_COUNT && p->number < DIGESTED_CASES)
            digest_outcome(bits, mode, p, &results[mode]);
    }
    passed = passed && (only_digests || (judge(&gathered, effort) && keeps_its_bits(p, layouts, results)));

    for (int mode = 0; mode < MAX_MODES; mode++)
        free_outcome(&results[mode]);
    for (int i = 0; i < LAYOUT_COUNT; i++)
        free_layout(&layouts[i]);
    return passed;
}

static void check_routine(const routine *r) {
    const int64_t effort = larger(1, setting("ROUNDBLAS_TEST_EFFORT", 1));
    const plan cases = plan_cases(only_digests ? 0 : MORE_SMALL_CASES * effort);
    digest bits = {0};
    bool passed = true;
    for (int64_t number = cases.first; number < cases.end && passed; number++) {
        if (is_left_out(&cases, r, number))
            continue;
        problem p;
        draw_problem(&p, r, cases.seed, number);
        passed = check_case(&p, effort, &bits);
        free_problem(&p);
    }
    if (!passed || !cases.covers_digest)
        return;
    /* A small residual does not show that a solve obeys the mode, so its digests must differ between modes. */
    if (r->row->judge == SOLUTION || r->row->judge >= ROTATION)
        for (int mode = 1; mode < MODE_COUNT; mode++)
            cr_expect_neq(bits.columns[mode], bits.columns[mode - 1], "rbl_%s ignores the mode", r->name);
    check_digest(r->name, &bits, RBL_CPU);
}

#define ROUTINE(name, ...)                                                                                             \
    Test(cpu, name) {                                                                                                  \
        check_each_type(#name, check_routine);                                                                         \
    }
#include "routines.def"

Test(table, has_every_blas_routine_of_the_manifest) {
    for (const manifest_routine *const *listed = manifest_routines; *listed; listed++) {
        const test_row *row = test_rows;
        while (row->name && strcmp(row->name, (*listed)->name) != 0)
            row++;
        const bool has_own_suite =
            lists("interval functions formats stochastic tensor_core convolution sparse verify", (*listed)->group) ||
            strstr((*listed)->name, "_down_up");
        cr_expect(row->name || has_own_suite, "routines.def lacks %s", (*listed)->name);
    }
}
