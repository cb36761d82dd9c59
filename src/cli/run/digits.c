/* Goes through the outputs of several runs line by line, and counts the digits on which they agree. */
#define _GNU_SOURCE /* strcasestr */
#include "cli/run/digits.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/run/estimate.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Runs are numbered with the shown one first and the control last. */
typedef struct {
    const run_outputs *outputs;
    int control;
    long **partners;         /* for each run, its line that matches each line of the shown run */
    double factor;           /* from estimate_factor */
    printed_number *numbers; /* for each run, the one that is being compared */
    run_report to;
    run_agreement found;
} comparison;

__attribute__((format(printf, 2, 3))) static void print(const comparison *c, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (c->to.text)
        vfprintf(c->to.text, format, arguments);
    va_end(arguments);
}

static bool is_same(printed_number a, printed_number b) {
    return a.value == b.value || (isnan(a.value) && isnan(b.value));
}

/* Most timings differ between the two runs to nearest, but one with few digits can agree by chance. So such a number
   counts as a timing if a unit of time follows it, or if a word like "elapsed" stands between `label` and the
   number. */
static bool looks_like_a_time(const char *label, printed_number number, int printed) {
    enum { MOST_DIGITS = 4 };
    static const char *const units[] = {"s", "ms", "us", "µs", "ns", "sec", "secs", "second", "seconds"};
    static const char *const labels[] = {"time", "elapsed", "took", "seconds"};
    const char *after = number.end + strspn(number.end, " ");
    bool is_time = false;
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        const size_t length = strlen(units[i]);
        is_time |= strncmp(after, units[i], length) == 0 && !isalnum((unsigned char)after[length]);
    }
    for (size_t i = 0; i < sizeof labels / sizeof *labels; i++) {
        const char *found = strcasestr(label, labels[i]);
        is_time |= found && found < number.start;
    }
    return is_time && printed <= MOST_DIGITS;
}

/* `digits` is negative if none are counted. */
static void list_number(const comparison *c, printed_number number, long line_number, int digits, int printed,
                        const run_estimate *estimate) {
    if (!c->to.numbers)
        return;
    json_t *entry = json_pack("{s:I, s:s%, s:o, s:i, s:b}", "line", (json_int_t)line_number, "text", number.start,
                              (size_t)(number.end - number.start), "digits",
                              digits < 0 ? json_null() : json_integer(digits), "printed", printed, "varies", !estimate);
    if (estimate && digits >= 0)
        json_object_set_new(entry, "relative_error", cli_json_number(estimate->relative_error, RBL_UP));
    json_array_append_new(c->to.numbers, entry);
}

static void mark_number(comparison *c, const char *label, const printed_number *numbers, long line_number) {
    run_agreement *found = &c->found;
    int printed = 0;
    bool differs = false;
    for (int run = 0; run < c->control; run++) {
        printed = numbers[run].digits > printed ? numbers[run].digits : printed;
        differs |= !is_same(numbers[0], numbers[run]);
    }
    if (!is_same(numbers[0], numbers[c->control]) || (differs && looks_like_a_time(label, numbers[0], printed))) {
        print(c, "[varies]");
        list_number(c, numbers[0], line_number, -1, printed, NULL);
        found->varying++;
        return;
    }
    if (!differs && numbers[0].is_integer) {
        found->integers++;
        return;
    }
    const run_estimate estimate = !differs ? (run_estimate){printed, 0}
                                  : c->outputs->samples
                                      ? estimate_from_samples(numbers, c->control - 1, c->factor, printed)
                                      : estimate_from_modes(numbers, c->control, printed);
    if (c->to.counts_digits)
        print(c, "[%d/%d]", estimate.digits, printed);
    else
        print(c, "[?/%d]", printed);
    list_number(c, numbers[0], line_number, c->to.counts_digits ? estimate.digits : -1, printed, &estimate);
    found->numbers++;
    found->most_printed = printed > found->most_printed ? printed : found->most_printed;
    if (differs && (found->differing++ == 0 || estimate.digits < found->fewest)) {
        found->fewest = estimate.digits;
        found->worst_line = line_number;
    }
}

static void note_change(comparison *c, long *count, long lines, long line_number) {
    *count += lines;
    if (lines && !c->found.first_changed_line)
        c->found.first_changed_line = line_number;
}

/* The lines hold equally many numbers. */
static void print_marked_line(comparison *c, const char *const *lines, long line_number) {
    printed_number *numbers = c->numbers;
    for (int run = 0; run <= c->control; run++)
        numbers[run].end = lines[run];
    for (long left = count_numbers(lines[0]); left > 0; left--) {
        const char *shown = numbers[0].end;
        for (int run = 0; run <= c->control; run++)
            numbers[run] = next_number(lines[run], numbers[run].end);
        print(c, "%.*s", (int)(numbers[0].end - shown), shown);
        mark_number(c, shown, numbers, line_number);
    }
    const uint64_t form = form_of(lines[0]);
    bool is_reworded = false;
    for (int run = 1; run < c->control; run++)
        is_reworded |= form_of(lines[run]) != form;
    is_reworded &= form_of(lines[c->control]) == form;
    print(c, "%s%s\n", numbers[0].end, is_reworded ? " [the words differ]" : "");
    note_change(c, &c->found.reworded_lines, is_reworded, line_number);
}

/* A line is null in a run that lacks it. */
static void print_line(comparison *c, const char *const *lines, long line_number) {
    const long count = count_numbers(lines[0]);
    bool is_present = true, matches = true;
    for (int run = 1; run < c->control; run++) {
        is_present &= lines[run] != NULL;
        matches &= lines[run] && count_numbers(lines[run]) == count;
    }
    if (!lines[c->control] || count_numbers(lines[c->control]) != count) {
        print(c, "%s [varies]\n", lines[0]);
        c->found.varying++;
    } else if (!matches) {
        const char *absent = c->outputs->samples ? "not printed in every run" : "not printed in every mode";
        print(c, "%s [%s]\n", lines[0], is_present ? "differs in form" : absent);
        note_change(c, &c->found.unmatched_lines, 1, line_number);
    } else {
        print_marked_line(c, lines, line_number);
    }
}

/* Prints the lines that other runs have before line `i` of the shown run, and that it lacks. They come from the run
   that has the most. `next` holds each run's first line that has not been handled. */
static void print_extra_lines(comparison *c, long i, long *next) {
    const run_output *runs = c->outputs->runs;
    long first = 0, most = 0;
    int chosen = 0;
    for (int run = 1; run < c->control; run++) {
        const long partner = i < runs[0].count ? c->partners[run][i] : runs[run].count;
        if (partner - next[run] > most) {
            first = next[run];
            most = partner - first;
            chosen = run;
        }
        next[run] = partner < 0 ? next[run] : partner + 1;
    }
    for (long j = first; j < first + most; j++)
        print(c, "%s [printed in %s%s, but not in nearest]\n", runs[chosen].lines[j],
              c->outputs->samples ? "a sample" : "mode ", c->outputs->samples ? "" : cli_mode_names[chosen]);
    note_change(c, &c->found.unmatched_lines, most, i + 1);
}

run_agreement find_agreement(const run_outputs *outputs, run_report to) {
    const run_output *runs = outputs->runs;
    const char *lines[MOST_RUNS] = {NULL};
    long *partners[MOST_RUNS] = {NULL}, next[MOST_RUNS] = {0};
    comparison c = {.outputs = outputs, .control = outputs->count - 1, .partners = partners, .to = to};
    c.numbers = run_allocate(outputs->count, sizeof *c.numbers);
    c.factor = outputs->samples >= 2 ? estimate_factor(outputs->samples) : 0;
    for (int run = 1; run <= c.control; run++)
        partners[run] = align_outputs(runs[0], runs[run]);
    for (long i = 0; i < runs[0].count; i++) {
        lines[0] = runs[0].lines[i];
        for (int run = 1; run <= c.control; run++)
            lines[run] = partners[run][i] < 0 ? NULL : runs[run].lines[partners[run][i]];
        print_extra_lines(&c, i, next);
        print_line(&c, lines, i + 1);
    }
    print_extra_lines(&c, runs[0].count, next);
    for (int run = 1; run <= c.control; run++)
        free(partners[run]);
    free(c.numbers);
    return c.found;
}
