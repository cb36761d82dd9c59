/* Splits a program's output into lines, and finds the numbers and the form of each line. */
#define _GNU_SOURCE /* getline */
#include "cli/run/numbers.h"
#include "compat/tally.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

run_output read_output(FILE *file) {
    run_output output = {0};
    char *line = NULL;
    size_t size = 0;
    for (rewind(file); getline(&line, &size, file) >= 0;)
        output.count++;
    output.lines = run_allocate(output.count, sizeof *output.lines);
    rewind(file);
    for (long i = 0; i < output.count; i++) {
        const size_t length = getline(&line, &size, file) < 0 ? 0 : strcspn(line, "\n");
        output.lines[i] = memcpy(run_allocate((long)length, 1), line, length);
    }
    free(line);
    return output;
}

void free_output(run_output output) {
    for (long i = 0; i < output.count; i++)
        free(output.lines[i]);
    free(output.lines);
}

static int significant_digits(const char *text) {
    text += strspn(text, "+-");
    const bool is_hex = strncasecmp(text, "0x", 2) == 0;
    int digits = 0;
    for (text += is_hex ? 2 : 0; *text == '.' || (is_hex ? isxdigit : isdigit)((unsigned char)*text); text++)
        digits += *text != '.' && (digits > 0 || *text != '0');
    return digits == 0 ? 1 : is_hex ? (int)ceil(digits * log10(16)) : digits;
}

static printed_number read_number(const char *text) {
    char *end;
    printed_number found = {.value = strtold(text, &end), .start = text};
    const bool is_word = isalpha((unsigned char)text[strspn(text, "+-")]);
    if (end == text || (is_word && isalnum((unsigned char)*end))) /* "info" is not inf */
        return (printed_number){0};
    if ((*end == 'D' || *end == 'd') && (end[1] == '+' || end[1] == '-') && isdigit((unsigned char)end[2]))
        found.value *= powl(10, (long double)strtol(end + 1, &end, 10)); /* Fortran's exponent */
    found.end = end;
    found.digits = significant_digits(text);
    found.is_integer = text + strspn(text, "+-0123456789") >= end;
    return found;
}

/* Digits inside a word, as in x1, are not a number. A sign starts a number anywhere, as in 1+2j. */
printed_number next_number(const char *line, const char *from) {
    for (const char *at = from; *at; at++) {
        const bool in_word = at > line && (isalnum((unsigned char)at[-1]) || at[-1] == '_');
        if (isspace((unsigned char)*at) || (in_word && *at != '+' && *at != '-'))
            continue;
        const printed_number found = read_number(at);
        if (found.end)
            return found;
    }
    return (printed_number){0};
}

long count_numbers(const char *line) {
    long count = 0;
    for (const char *at = line; (at = next_number(line, at).end);)
        count++;
    return count;
}

uint64_t form_of(const char *line) {
    uint64_t hash = 0;
    for (const char *at = line; at;) {
        const printed_number number = next_number(line, at);
        for (; *at && at != number.start; at++)
            hash = isspace((unsigned char)*at) ? hash : dropin_mix(hash, (unsigned char)*at);
        hash = dropin_mix(hash, 0);
        at = number.end;
    }
    return hash;
}
