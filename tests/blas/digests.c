/* Hashes results, and compares the hashes with digests.txt or records them there. */
#define _DEFAULT_SOURCE
#include "digests.h"

#include "committed_digests.h"
#include "support/numbers.h"
#include "support/random.h"
#include "support/settings.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

enum { LINE_SIZE = 128, MAX_LINES = 1024 };

void add_to_digest(digest *d, int column, rbl_type type, const void *numbers, int64_t count) {
    uint64_t state = d->columns[column];
    for (int64_t i = 0; i < count; i++) {
        const double x = get_real(type, numbers, i);
        uint64_t bits = 1;
        if (!isnan(x))
            memcpy(&bits, &x, sizeof bits);
        state = (state ^ state >> 32 ^ bits ^ bits >> 32) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    }
    d->columns[column] = state;
}

void end_result(digest *d, int column) {
    uint64_t state = d->columns[column];
    d->columns[column] = random_bits(&state);
}

static void format_line(char line[LINE_SIZE], const char *name, const digest *d) {
    snprintf(line, LINE_SIZE, "%-24s %016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %016" PRIx64, name, d->columns[0],
             d->columns[1], d->columns[2], d->columns[3]);
}

static bool is_line_of(const char *line, const char *name) {
    return strncmp(line, name, strlen(name)) == 0 && line[strlen(name)] == ' ';
}

static void expect_digest(const char *name, const digest *d, const char *where) {
    char line[LINE_SIZE];
    format_line(line, name, d);
    const char *const *committed = committed_digests;
    while (*committed && !is_line_of(*committed, name))
        committed++;
    if (*committed)
        cr_expect(strcmp(*committed, line) == 0, "the bits on %s are not the committed ones:\n %s\n %s (digests.txt)",
                  where, line, *committed);
    else
        cr_expect_fail("digests.txt has no line for %s", name);
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(a, b);
}

static void record_digest(const char *name, const digest *d) {
    static char lines[MAX_LINES][LINE_SIZE];
    FILE *file = fopen(DIGEST_FILE, "r+");
    cr_assert(file && flock(fileno(file), LOCK_EX) == 0, "cannot open and lock %s", DIGEST_FILE);
    size_t count = 0;
    while (count < MAX_LINES - 1 && fscanf(file, " %127[^\n]", lines[count]) == 1)
        count += !is_line_of(lines[count], name);
    format_line(lines[count++], name, d);
    qsort(lines, count, sizeof *lines, compare_lines);
    cr_assert(fseek(file, 0, SEEK_SET) == 0 && ftruncate(fileno(file), 0) == 0);
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%s\n", lines[i]);
    cr_assert(fclose(file) == 0, "cannot write %s", DIGEST_FILE);
}

void check_digest(const char *name, const digest *d, rbl_backend backend) {
    if (backend == RBL_CPU && setting("ROUNDBLAS_TEST_RECORD", 0))
        record_digest(name, d);
    else
        expect_digest(name, d, backend == RBL_CPU ? "the CPU" : "the GPU");
}
