/* Pairs the lines of two outputs, one of which may have taken more iterations. Each line gets a key, and diff aligns
   two files of those keys. */
#include "cli/cli.h"
#include "cli/run/child.h"
#include "cli/run/numbers.h"
#include "compat/tally.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    run_output output;
    uint64_t *forms, *keys;
    long *partners;
} side;

static FILE *write_keys(const side *s, char path[64]) {
    FILE *file = run_temporary_file();
    for (long i = 0; i < s->output.count; i++)
        fprintf(file, "%" PRIx64 "\n", s->keys[i]);
    if (fflush(file) != 0 || ferror(file))
        exit(cli_error("cannot write a temporary file: %s", strerror(errno)));
    snprintf(path, 64, "/proc/%d/fd/%d", getpid(), fileno(file));
    return file;
}

static void pair(side sides[2], long i, long j) {
    sides[0].partners[i] = j;
    sides[1].partners[j] = i;
}

static void pair_equal_keys(side sides[2]) {
    char paths[2][64];
    FILE *files[] = {write_keys(&sides[0], paths[0]), write_keys(&sides[1], paths[1])}, *steps = run_temporary_file();
    char *command[] = {
        "diff", "--unchanged-line-format==", "--old-line-format=-", "--new-line-format=+", paths[0], paths[1], NULL};
    const int status = run_child(command, (child_setup){.streams[STDOUT_FILENO] = fileno(steps)});
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1)
        exit(cli_error("diff could not align the outputs"));
    rewind(steps);
    long i = 0, j = 0;
    for (int step; (step = getc(steps)) != EOF && i < sides[0].output.count && j < sides[1].output.count;
         i += step != '+', j += step != '-')
        if (step == '=')
            pair(sides, i, j);
    fclose(files[0]);
    fclose(files[1]);
    fclose(steps);
}

static int compare_hashes(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* The lines that enclose the current one, as "step 2" encloses "iteration 5". When a line's form occurs again, its loop
   has started a new round, so the lines that followed it no longer enclose anything. */
enum { MOST_NESTING = 256 };

typedef struct {
    uint64_t forms[MOST_NESTING], keys[MOST_NESTING];
    int depth;
} nesting;

/* Returns the key of the line that encloses this one, or 0. */
static uint64_t nest(nesting *n, uint64_t form, uint64_t key) {
    int level = 0;
    while (level < n->depth && n->forms[level] != form)
        level++;
    level = level == MOST_NESTING ? 0 : level;
    n->forms[level] = form;
    n->keys[level] = key;
    n->depth = level + 1;
    return level ? n->keys[level - 1] : 0;
}

/* A line's first number is a counter, as in "step 3", if it is an integer in every line of that form. The key holds the
   form and the counter, and those of the enclosing line, which tell the rounds of an outer loop apart. */
static void key_by_counters(side sides[2]) {
    uint64_t *uncounted = run_allocate(sides[0].output.count + sides[1].output.count, sizeof *uncounted);
    size_t count = 0;
    for (side *s = sides; s < sides + 2; s++)
        for (long i = 0; i < s->output.count; i++)
            if (!next_number(s->output.lines[i], s->output.lines[i]).is_integer)
                uncounted[count++] = s->forms[i];
    qsort(uncounted, count, sizeof *uncounted, compare_hashes);
    for (side *s = sides; s < sides + 2; s++) {
        nesting open = {0};
        for (long i = 0; i < s->output.count; i++) {
            uint64_t key = s->forms[i];
            if (!bsearch(&key, uncounted, count, sizeof *uncounted, compare_hashes))
                key = dropin_mix(key, strtoll(next_number(s->output.lines[i], s->output.lines[i]).start, NULL, 10));
            s->keys[i] = dropin_mix(nest(&open, s->forms[i], key), key);
        }
    }
    free(uncounted);
}

/* Gives each unpaired line a key from its form and from the latest pair before it. Equal keys then lie between the same
   two pairs, so new pairs cannot cross old ones. */
static void key_by_forms(side sides[2]) {
    for (side *s = sides; s < sides + 2; s++) {
        uint64_t latest_pair = 0;
        for (long i = 0; i < s->output.count; i++) {
            if (s->partners[i] >= 0)
                latest_pair = dropin_mix(0, s == sides ? i : s->partners[i]);
            s->keys[i] = s->partners[i] >= 0 ? latest_pair : dropin_mix(latest_pair, s->forms[i]);
        }
    }
}

/* If both outputs have equally many unpaired lines between two pairs, those are taken for the same lines in other
   words. */
static void pair_equal_gaps(side sides[2]) {
    for (long i = 0, first = 0, their_first = 0; i <= sides[0].output.count; i++) {
        const long j = i < sides[0].output.count ? sides[0].partners[i] : sides[1].output.count;
        if (j < 0)
            continue;
        for (long k = 0; k < i - first && i - first == j - their_first; k++)
            pair(sides, first + k, their_first + k);
        first = i + 1;
        their_first = j + 1;
    }
}

long *align_outputs(run_output a, run_output b) {
    side sides[2] = {{.output = a}, {.output = b}};
    for (side *s = sides; s < sides + 2; s++) {
        s->forms = run_allocate(s->output.count, sizeof *s->forms);
        s->keys = run_allocate(s->output.count, sizeof *s->keys);
        s->partners = run_allocate(s->output.count, sizeof *s->partners);
        for (long i = 0; i < s->output.count; i++) {
            s->forms[i] = form_of(s->output.lines[i]);
            s->partners[i] = -1;
        }
    }
    if (a.count != b.count || memcmp(sides[0].forms, sides[1].forms, a.count * sizeof *sides->forms) != 0) {
        key_by_counters(sides);
        pair_equal_keys(sides);
        key_by_forms(sides);
        pair_equal_keys(sides);
    }
    pair_equal_gaps(sides);
    for (side *s = sides; s < sides + 2; s++) {
        free(s->forms);
        free(s->keys);
    }
    free(sides[1].partners);
    return sides[0].partners;
}
