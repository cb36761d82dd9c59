/* Counts the digits on which the outputs of the four modes agree. */
#define _GNU_SOURCE /* strcasestr */
#include "cli/run_digits.h"
#include "cli/options.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    FILE *file;
    bool counts_digits;
    long numbers, differing, varying, unmatched_lines, reworded_lines, varying_lines, worst_line;
    int fewest;
} report;

/* d digits agree if the four lie within 10^-d times their size. -1 if they are the same. */
static int agreeing_digits(const printed_number *numbers, int printed) {
    long double least = numbers[0].value, greatest = least;
    int nans = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        least = fminl(least, numbers[mode].value);
        greatest = fmaxl(greatest, numbers[mode].value);
        nans += isnan(numbers[mode].value) != 0;
    }
    if (nans == MODE_COUNT || (nans == 0 && least == greatest))
        return -1;
    if (nans || isinf(least) || isinf(greatest))
        return 0;
    const long double digits = floorl(log10l(fmaxl(fabsl(least), fabsl(greatest)) / (greatest - least)));
    return (int)fmaxl(0, fminl(digits, printed - 1));
}

static bool is_same(printed_number a, printed_number b) {
    return a.value == b.value || (isnan(a.value) && isnan(b.value));
}

/* The two runs that round to nearest expose most times, but one with few digits can be the same in both by chance. So
   such a number counts as a time if a unit follows it, or if it is labelled as one since `label`. */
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

static void mark_number(const char *label, const printed_number numbers[RUN_COUNT], long line_number, report *r) {
    int printed = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++)
        printed = numbers[mode].digits > printed ? numbers[mode].digits : printed;
    const int digits = agreeing_digits(numbers, printed);
    if (!is_same(numbers[0], numbers[CONTROL_RUN]) || (digits >= 0 && looks_like_a_time(label, numbers[0], printed))) {
        fputs("[varies]", r->file);
        r->varying++;
        return;
    }
    if (digits < 0 && numbers[0].is_integer)
        return;
    if (r->counts_digits)
        fprintf(r->file, "[%d/%d]", digits < 0 ? printed : digits, printed);
    else
        fprintf(r->file, "[?/%d]", printed);
    r->numbers++;
    if (digits >= 0 && (r->differing++ == 0 || digits < r->fewest)) {
        r->fewest = digits;
        r->worst_line = line_number;
    }
}

/* The lines hold equally many numbers. */
static void print_marked_line(const char *const lines[RUN_COUNT], long line_number, report *r) {
    const char *at[RUN_COUNT];
    memcpy(at, lines, sizeof at);
    for (long left = count_numbers(lines[0]); left > 0; left--) {
        const char *shown = at[0];
        printed_number numbers[RUN_COUNT];
        for (int run = 0; run < RUN_COUNT; run++) {
            numbers[run] = next_number(lines[run], at[run]);
            at[run] = numbers[run].end;
        }
        fwrite(shown, 1, at[0] - shown, r->file);
        mark_number(shown, numbers, line_number, r);
    }
    const uint64_t form = form_of(lines[0]);
    bool is_reworded = false;
    for (int mode = 1; mode < MODE_COUNT; mode++)
        is_reworded |= form_of(lines[mode]) != form;
    is_reworded &= form_of(lines[CONTROL_RUN]) == form;
    fprintf(r->file, "%s%s\n", at[0], is_reworded ? " [the words differ]" : "");
    r->reworded_lines += is_reworded;
}

/* A line is null in a run that lacks it. */
static void print_line(const char *const lines[RUN_COUNT], long line_number, report *r) {
    const long count = count_numbers(lines[0]);
    bool is_present = true, matches = true;
    for (int mode = 1; mode < MODE_COUNT; mode++) {
        is_present &= lines[mode] != NULL;
        matches &= lines[mode] && count_numbers(lines[mode]) == count;
    }
    if (!lines[CONTROL_RUN] || count_numbers(lines[CONTROL_RUN]) != count) {
        fprintf(r->file, "%s [varies]\n", lines[0]);
        r->varying_lines++;
    } else if (!matches) {
        fprintf(r->file, "%s [%s]\n", lines[0], is_present ? "differs in form" : "not printed in every mode");
        r->unmatched_lines++;
    } else {
        print_marked_line(lines, line_number, r);
    }
}

/* Prints the lines that nearest lacks before its line `i`, from the mode that has the most. `next` is each mode's first
   line that has not been passed. */
static void print_extra_lines(const run_output *outputs, long *const *partners, long i, long *next, report *r) {
    long first = 0, most = 0;
    int chosen = 0;
    for (int mode = 1; mode < MODE_COUNT; mode++) {
        const long partner = i < outputs[0].count ? partners[mode][i] : outputs[mode].count;
        if (partner - next[mode] > most) {
            first = next[mode];
            most = partner - first;
            chosen = mode;
        }
        next[mode] = partner < 0 ? next[mode] : partner + 1;
    }
    for (long j = first; j < first + most; j++)
        fprintf(r->file, "%s [printed in mode %s, but not in nearest]\n", outputs[chosen].lines[j],
                cli_mode_names[chosen]);
    r->unmatched_lines += most;
}

static void print_lines(const run_output *outputs, long *const *partners, report *r) {
    long next[MODE_COUNT] = {0};
    for (long i = 0; i < outputs[0].count; i++) {
        const char *lines[RUN_COUNT] = {outputs[0].lines[i]};
        for (int run = 1; run < RUN_COUNT; run++)
            lines[run] = partners[run][i] < 0 ? NULL : outputs[run].lines[partners[run][i]];
        print_extra_lines(outputs, partners, i, next, r);
        print_line(lines, i + 1, r);
    }
    print_extra_lines(outputs, partners, outputs[0].count, next, r);
}

static void print_totals(const report *r, run_reach reach) {
    printf("\nroundblas: %ld of %ld numbers differ between the modes", r->differing, r->numbers);
    if (!r->counts_digits)
        printf("; no digits are counted, since %s",
               reach == REACHED_NOTHING ? "no call took the mode" : "some calls escaped the mode");
    else if (r->differing)
        printf("; the fewest digits that agree are %d, on line %ld", r->fewest, r->worst_line);
    if (r->reworded_lines)
        printf("; lines whose words differ: %ld", r->reworded_lines);
    if (r->unmatched_lines)
        printf("; lines that could not be matched: %ld", r->unmatched_lines);
    if (r->varying || r->varying_lines)
        printf("; left out, since they vary from run to run as times and unseeded random numbers do: %ld",
               r->varying + r->varying_lines);
    puts("");
}

/* Kernels from roundblas nvcc take the mode without any call, which only a difference can show. */
static bool shows_a_difference(const run_output *outputs, long *const *partners) {
    report trial = {.file = run_temporary_file()};
    print_lines(outputs, partners, &trial);
    fclose(trial.file);
    return trial.differing > 0;
}

void print_agreement(const run_output outputs[RUN_COUNT], run_reach reach) {
    long *partners[RUN_COUNT] = {NULL};
    for (int run = 1; run < RUN_COUNT; run++)
        partners[run] = align_outputs(outputs[0], outputs[run]);
    report r = {.file = stdout,
                .counts_digits =
                    reach == REACHED_ALL || (reach == REACHED_NOTHING && shows_a_difference(outputs, partners))};
    print_lines(outputs, partners, &r);
    print_totals(&r, reach);
    for (int run = 1; run < RUN_COUNT; run++)
        free(partners[run]);
}
