/* Makes each argument of each routine wrong in turn. The call must name that argument in its error, and write
   nothing. */
#include "report.h"

#include <criterion/criterion.h>
#include <ctype.h>
#include <roundblas/handle.h>

static rbl_handle h;

static void create_handle(void) {
    cr_assert_eq(rbl_create(&h, RBL_CPU), RBL_OK, "%s", rbl_last_error(NULL));
}

static void destroy_handle(void) {
    rbl_destroy(h);
}

TestSuite(bad_input, .init = create_handle, .fini = destroy_handle);

static bool mentions(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !isalnum((unsigned char)at[-1])) && !isalnum((unsigned char)at[strlen(word)]))
            return true;
    return false;
}

static void expect_refusal(layout *l, rbl_handle handle, rbl_round mode, argument *arguments, const char *name,
                           const char *how, rbl_status due) {
    const routine *r = l->problem->routine;
    const rbl_status status = call_routine(r, handle, mode, arguments);
    cr_expect(status == due, "rbl_%s returned %s when %s was %s", r->name, rbl_status_name(status), name, how);
    cr_expect(status != due || !handle || mentions(rbl_last_error(handle), name),
              "rbl_%s: \"%s\" does not name %s, which was %s", r->name, rbl_last_error(handle), name, how);
    cr_expect(memcmp(l->memory, l->before, (size_t)l->bytes) == 0, "rbl_%s wrote when %s was %s", r->name, name, how);
    memcpy(l->memory, l->before, (size_t)l->bytes);
}

static void try_value(layout *l, argument *arguments, int at, argument wrong, const char *how) {
    const argument right = arguments[at];
    arguments[at] = wrong;
    const parameter *given = &l->problem->routine->described->parameters[at];
    const bool blames_array = given->role == MANIFEST_LEADING_DIMENSION && wrong.integer == INT64_MAX;
    expect_refusal(l, h, RBL_UP, arguments, given[blames_array ? -1 : 0].name, how, RBL_INVALID_ARGUMENT);
    arguments[at] = right;
}

static void try_parameter(layout *l, argument *arguments, int at) {
    const problem *p = l->problem;
    const routine *r = p->routine;
    const parameter *given = &r->described->parameters[at];
    if (given->role == MANIFEST_POINTER) {
        try_value(l, arguments, at, (argument){.pointer = NULL}, "null");
    } else if (given->role == MANIFEST_OPTION) {
        const bool is_op = strncmp(given->name, "trans", 5) == 0;
        try_value(l, arguments, at, (argument){.option = is_op ? 3 : 2}, "unknown");
        try_value(l, arguments, at, (argument){.option = -1}, "negative");
        if (is_op && r->row->formula == SYRK && parts_of(r->type) == 2)
            try_value(l, arguments, at, (argument){.option = r->row->traits & CONJUGATES ? RBL_OP_T : RBL_OP_C},
                      "the other transpose");
    } else if (given->role == MANIFEST_LEADING_DIMENSION) {
        try_value(l, arguments, at, (argument){.integer = least_ld(operand_named(p, given[-1].name)) - 1}, "short");
        try_value(l, arguments, at, (argument){.integer = INT64_MAX}, "past any memory");
    } else if (given->role == MANIFEST_INCREMENT) {
        if (lists("level2 solve", r->described->group))
            try_value(l, arguments, at, (argument){.integer = 0}, "zero");
    } else if (given->role != MANIFEST_STRIDE) {
        try_value(l, arguments, at, (argument){.integer = -1}, "negative");
    }
}

static void try_modes(layout *l, argument *arguments) {
    static const rbl_round unknown[] = {-1, 4, 5, 6, 4 | RBL_ONCE, 16};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        expect_refusal(l, h, unknown[i], arguments, "mode", "unknown", RBL_INVALID_ARGUMENT);
    if (!l->problem->routine->offers_once)
        expect_refusal(l, h, RBL_UP | RBL_ONCE, arguments, "RBL_ONCE", "not offered", RBL_NOT_SUPPORTED);
}

/* The sizes all differ and the options vary, so that a leading dimension that is checked against the wrong size is
   noticed. */
static void check_routine(const routine *r) {
    for (int variant = 0; variant < 4; variant++) {
        const bool second = variant % 2, wide = variant / 2;
        problem p = {.routine = r,
                     .number = 1,
                     .size = MEDIUM,
                     .general_scalars = true,
                     .data = SCALED_INTEGERS,
                     .kl = 1,
                     .ku = 2};
        p.n = 4;
        p.m = !has_parameter(r, "m") ? p.n : wide ? 3 : 6;
        p.k = wide ? 5 : 2;
        p.batch = has_parameter(r, "batch_count") ? 2 : 1;
        p.side = second && has_parameter(r, "side") ? RBL_SIDE_RIGHT : RBL_SIDE_LEFT;
        if (second && (has_parameter(r, "trans") || has_parameter(r, "transa")))
            p.transa = p.transb = r->row->traits & CONJUGATES ? RBL_OP_C : RBL_OP_T;
        complete_problem(&p);
        p.in_place = NULL;

        layout l;
        argument arguments[MAX_PARAMETERS];
        make_layout(&l, &p, variant);
        bind_arguments(&l, r, 0, l.memory, l.memory, arguments);
        note_call(&l, RBL_UP, arguments, "with one argument made wrong");
        for (int at = 0; at < r->described->parameter_count; at++)
            try_parameter(&l, arguments, at);
        if (r->described->rounding == MANIFEST_MODE && variant == 0)
            try_modes(&l, arguments);
        expect_refusal(&l, NULL, RBL_UP, arguments, "the handle", "null", RBL_INVALID_ARGUMENT);
        cr_expect_eq(call_routine(r, h, RBL_UP, arguments), RBL_OK, "rbl_%s: %s", r->name, rbl_last_error(h));
        free_layout(&l);
        free_problem(&p);
    }
}

Test(bad_input, is_named_and_changes_nothing) {
    for (const test_row *row = test_rows; row->name; row++)
        check_types(row, check_routine);
}
