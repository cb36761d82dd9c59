/* Describes the call in progress when a check fails or the program crashes. */
#define _POSIX_C_SOURCE 200809L
#include "report.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <roundblas/handle.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static char current_call[1024];

static void describe_crash(int signal_number) {
    if (write(STDERR_FILENO, "crash in ", 9) > 0 && write(STDERR_FILENO, current_call, strlen(current_call)) > 0)
        signal(signal_number, SIG_DFL);
    else
        _exit(1);
    raise(signal_number);
}

static void print_argument(FILE *text, const layout *l, const parameter *given, argument value) {
    const operand *a = operand_named(l->problem, given->name);
    const char *letters = lists("uplo", given->name)   ? "LU"
                          : lists("side", given->name) ? "LR"
                          : lists("diag", given->name) ? "NU"
                                                       : "NTC";
    if (given->role == MANIFEST_OPTION)
        fprintf(text, " %s=%c", given->name, letters[value.option]);
    else if (!a)
        fprintf(text, " %s=%" PRId64, given->name, value.integer);
    else if (a->storage != SCALAR)
        fprintf(text, " %s=base+%" PRId64, given->name, l->places[a->number].first % 256);
    else if (a->read) {
        fprintf(text, " %s=%a", given->name, a->values[0]);
        for (int64_t i = 1; i < value_count(a); i++)
            fprintf(text, ",%a", a->values[i]);
    }
}

void note_call(const layout *l, rbl_round mode, const argument *arguments, const char *where) {
    static const char *const data_names[DATA_KINDS] = {"ordinary",       "sparse",      "integer",
                                                       "scaled integer", "whole-range", "near-overflow",
                                                       "near-underflow", "infinite"};
    if (!current_call[0]) {
        signal(SIGSEGV, describe_crash);
        signal(SIGBUS, describe_crash);
        signal(SIGFPE, describe_crash);
    }
    const problem *p = l->problem;
    const routine *r = p->routine;
    FILE *text = fmemopen(current_call, sizeof current_call - 1, "w");
    cr_assert_not_null(text);
    fprintf(text, "rbl_%s, rounding %s%s, %s, %s data%s:\n", r->name, mode_name(mode), mode & RBL_ONCE ? " once" : "",
            where, data_names[p->data], l->in_place ? ", in place" : "");
    for (int i = 0; i < r->described->parameter_count; i++)
        print_argument(text, l, &r->described->parameters[i], arguments[i]);
    fprintf(text, "\n replay: ROUNDBLAS_TEST_ONLY=%s ROUNDBLAS_TEST_SEED=%" PRId64 " ROUNDBLAS_TEST_CASE=%" PRId64 "\n",
            r->name, p->seed, p->number);
    fclose(text);
}

bool report(const char *format, ...) {
    char finding[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding, sizeof finding, format, arguments);
    va_end(arguments);
    cr_expect_fail("%s %s", current_call, finding);
    return false;
}

bool finish_call(layout *l, rbl_handle h, rbl_status status, outcome *result) {
    int64_t element;
    const char *changed = collect_outcome(l, result, &element);
    if (status != RBL_OK)
        return report("returned %s: %s", rbl_status_name(status), rbl_last_error(h));
    return !changed || report("changed element %" PRId64 " of the memory at %s, which it must leave alone%s", element,
                              changed, l->problem->returns_at_once ? " in a quick return" : "");
}

static bool report_difference(const operand *a, const double *got, const double *due, const char *other) {
    int64_t count = 0;
    for (int64_t i = 0; i < value_count(a); i++)
        count += !same_number(got[i], due[i]);
    FOR_EACH_COLUMN(a, member, col)
    for (int64_t row = first_row(a, col); row < end_row(a, col); row++)
        for (int64_t part = 0, at = value_at(a, member, row, col); part < a->parts; part++, at++)
            if (!same_number(got[at], due[at]))
                return report("%s(%" PRId64 ", %" PRId64 ") of member %" PRId64 ", part %" PRId64
                              ", is %a, but %s gave %a; %" PRId64 " numbers differ",
                              a->parameter->name, row, col, member, part, got[at], other, due[at], count);
    return true;
}

bool have_same_bits(const problem *p, const outcome *got, const outcome *due, const char *other) {
    for (int i = 0; i < p->operand_count; i++) {
        const operand *a = &p->operands[i];
        if (manifest_is_written(a->parameter) &&
            memcmp(got->values[i], due->values[i], (size_t)value_count(a) * sizeof(double)) != 0)
            return report_difference(a, got->values[i], due->values[i], other);
    }
    return true;
}

void digest_outcome(digest *d, rbl_round mode, const problem *p, const outcome *result) {
    for (const operand *a = p->operands; a < p->operands + p->operand_count; a++)
        if (manifest_is_written(a->parameter))
            add_to_digest(d, mode, RBL_TYPE_D, result->values[a->number], value_count(a));
    end_result(d, mode);
}
