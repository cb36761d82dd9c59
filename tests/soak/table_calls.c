/* The soak test's calls of the BLAS routines, on the cases of tests/blas. */
#include "calls.h"

#include "blas/report.h"

#include <stdlib.h>
#include <string.h>

enum { SEED = 1, MOST_ROUTINES = 512, FIRST_LARGE = SMALL_CASES + MEDIUM_CASES };

static routine routines[MOST_ROUTINES];
static problem problems[3 * MOST_ROUTINES];
static int problem_count;

/* A small and a medium case of each routine, and in one type a case that is large enough for threads. */
int draw_table_calls(bool with_large) {
    routine *r = routines;
    for (const test_row *row = test_rows; row->name; row++)
        for (int type = 0; type < TYPE_COUNT && r < routines + MOST_ROUTINES; type++) {
            if (!find_routine(row, type, r))
                continue;
            const int64_t turn = r - routines;
            draw_problem(&problems[problem_count++], r, SEED, turn % SMALL_CASES);
            draw_problem(&problems[problem_count++], r, SEED, SMALL_CASES + turn % MEDIUM_CASES);
            if (with_large && type == (row - test_rows) % TYPE_COUNT)
                draw_problem(&problems[problem_count++], r, SEED, FIRST_LARGE + (row->sizes != VECTORS));
            r++;
        }
    return problem_count;
}

void free_table_calls(void) {
    while (problem_count > 0)
        free_problem(&problems[--problem_count]);
}

/* The message must be this call's, and not that of another thread. */
static bool refuses_bad_arguments(const caller *c, const routine *r, const argument *arguments) {
    argument wrong[MAX_PARAMETERS];
    memcpy(wrong, arguments, sizeof wrong);
    if (call_routine(r, NULL, RBL_UP, wrong) != RBL_INVALID_ARGUMENT || !strstr(rbl_last_error(NULL), r->name))
        return false;
    if (!has_parameter(r, "n"))
        return true;
    wrong[manifest_position(r->described, "n")].integer = -1;
    return call_routine(r, c->h, RBL_UP, wrong) == RBL_INVALID_ARGUMENT && strstr(rbl_last_error(c->h), r->name);
}

static const char *run_layout(const caller *c, layout *l) {
    const routine *r = l->problem->routine;
    argument arguments[MAX_PARAMETERS] = {0};
    char *arrays = l->memory;
    if (c->uploads && rbl_malloc(c->h, (void **)&arrays, (size_t)l->bytes) != RBL_OK)
        return rbl_last_error(c->h);
    bind_arguments(l, r, 0, l->memory, arrays, arguments);
    if (!refuses_bad_arguments(c, r, arguments))
        return "a bad argument was not refused by name";
    const rbl_round mode = r->offers_once || !(c->mode & RBL_ONCE) ? RBL_HANDLE_MODE : c->mode & ~RBL_ONCE;
    const int64_t start = l->scalar_bytes, bytes = c->uploads ? l->bytes - start : 0;
    const bool ran = rbl_set_vector(c->h, bytes, 1, l->memory + start, 1, arrays + start, 1) == RBL_OK &&
                     call_routine(r, c->h, mode, arguments) == RBL_OK &&
                     rbl_get_vector(c->h, bytes, 1, arrays + start, 1, l->memory + start, 1) == RBL_OK &&
                     rbl_free(c->h, c->uploads ? arrays : NULL) == RBL_OK;
    return ran ? NULL : rbl_last_error(c->h);
}

call_result run_table_call(const caller *c, int number) {
    const problem *p = &problems[number];
    layout l;
    outcome got = {0};
    digest hash = {0};
    int64_t element;
    make_layout(&l, p, number % LAYOUT_COUNT);
    const char *fault = run_layout(c, &l);
    if (collect_outcome(&l, &got, &element) && !fault)
        fault = "it wrote outside its outputs";
    digest_outcome(&hash, 0, p, &got);
    free_outcome(&got);
    free_layout(&l);
    return (call_result){p->routine->name, fault, hash.columns[0]};
}
