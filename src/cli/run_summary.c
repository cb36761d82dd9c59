/* What roundblas run says about the calls that reached it, and those that did not. */
#include "cli/run.h"

#include <inttypes.h>
#include <stdio.h>

/* `path` is for the summary, and null where the calls cannot be counted. The rest goes around the names in a warning.
 */
static const struct {
    const char *path, *before, *after;
} escapes[ESCAPE_COUNT] = {
    [ESCAPE_CUBLAS] = {"cuBLAS", "the real cuBLAS ran", "rounding to nearest"},
    [ESCAPE_OWN_LAPACK] = {"LAPACK", "the program's own LAPACK ran",
                           "rounding to nearest. It takes a reference liblapack.so.3 that has them: install Debian's "
                           "liblapack3, or give --lapack"},
    [ESCAPE_OWN_LAPACK64] = {"LAPACK", "the program's own LAPACK ran",
                             "rounding to nearest. It takes a reference liblapack64.so.3 that has them: install "
                             "Debian's liblapack64-3, or give --lapack"},
    [ESCAPE_WITHOUT_BLAS] = {"LAPACK", "LAPACK ran",
                             "whose arithmetic does not go through the BLAS and rounds to nearest"},
    [ESCAPE_UNSERVED] = {"BLAS", "the program's own library ran", "rounding to nearest"},
    [ESCAPE_LINKED] = {NULL, "the program uses", "which roundblas does not replace and which round to nearest"},
    [ESCAPE_OWN_KERNELS] = {NULL, "the program loaded", "whose products use kernels of its own and round to nearest"},
};

/* A note's count with those of its later duplicates. 0 for a free note, and for the duplicates. */
static uint64_t total_of(const dropin_note *notes, int index) {
    uint64_t total = 0;
    for (int i = 0; i < MOST_NOTES && notes[index].state == NOTE_WRITTEN; i++)
        if (notes[i].state == NOTE_WRITTEN && strncmp(notes[i].text, notes[index].text, NOTE_SIZE) == 0) {
            if (i < index)
                return 0;
            total += notes[i].count;
        }
    return total;
}

static void print_row(const char *name, const char *path, uint64_t calls, const char *rounding) {
    fprintf(stderr, "  %-28.60s %-10s %12" PRIu64 "  %s\n", name, path, calls, rounding);
}

void run_print_summary(const dropin_tally *tally, const char *mode) {
    static const char *const paths[PATH_COUNT] = {"BLAS", "BLAS, GPU", "cuBLAS"};
    char plain[128];
    snprintf(plain, sizeof plain, "%.*s, at every step: it lacks --once", (int)strcspn(mode, ","), mode);
    const char *const outcomes[OUTCOME_COUNT] = {mode, plain, "nearest: not in --only", "as the program set it"};
    fprintf(stderr, "roundblas: summary\n  %-28s %-10s %12s  %s\n", "routine", "through", "calls", "rounding");
    for (int number = 0; number < ROUTINE_COUNT; number++)
        for (int path = 0; path < PATH_COUNT; path++)
            for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
                const dropin_routine *routine = &rbl_private_routines[number];
                const uint64_t calls = tally->calls[number][path][outcome];
                if (calls)
                    print_row(routine->name, paths[path], calls, routine->has_mode ? outcomes[outcome] : "exact");
            }
    for (int cause = 0; cause < ESCAPE_COUNT; cause++)
        for (int i = 0; i < MOST_NOTES && escapes[cause].path; i++)
            if (total_of(tally->escapes[cause], i))
                print_row(tally->escapes[cause][i].text, escapes[cause].path, total_of(tally->escapes[cause], i),
                          "nearest: passed through");
}

/* Of the calls that round. */
typedef struct {
    bool any, any_in_mode, any_as_set, any_through_cublas;
} calls_seen;

static calls_seen survey_calls(const dropin_tally *tally) {
    calls_seen seen = {0};
    for (int number = 0; number < ROUTINE_COUNT; number++)
        for (int path = 0; path < PATH_COUNT; path++)
            for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
                if (tally->calls[number][path][outcome] && rbl_private_routines[number].has_mode) {
                    seen.any = true;
                    seen.any_in_mode |= outcome != RAN_OUTSIDE_ONLY;
                    seen.any_as_set |= outcome == RAN_AS_PROGRAM_SET;
                    seen.any_through_cublas |= path == THROUGH_CUBLAS;
                }
    return seen;
}

/* A framework whose calls of cuBLAS have reached us is taken to use it for its products. */
static bool has_escaped(const dropin_tally *tally, dropin_escape cause, calls_seen seen) {
    return tally->escapes[cause][0].state != NOTE_FREE && !(cause == ESCAPE_OWN_KERNELS && seen.any_through_cublas);
}

run_reach run_reach_of(const dropin_tally *tally) {
    const calls_seen seen = survey_calls(tally);
    bool any_escape = seen.any_as_set;
    for (int cause = 0; cause < ESCAPE_COUNT; cause++)
        any_escape |= has_escaped(tally, cause, seen);
    return any_escape ? REACHED_SOME : seen.any_in_mode ? REACHED_ALL : REACHED_NOTHING;
}

static void warn_of_escape(const dropin_note *notes, dropin_escape cause) {
    enum { MOST_LISTED = 8 };
    int listed = 0;
    fprintf(stderr, "roundblas: warning: %s ", escapes[cause].before);
    for (int i = 0; i < MOST_NOTES; i++)
        if (total_of(notes, i) && listed++ < MOST_LISTED)
            fprintf(stderr, "%s%.*s", listed > 1 ? ", " : "", NOTE_SIZE, notes[i].text);
    fprintf(stderr, "%s, %s\n", listed > MOST_LISTED ? " and others" : "", escapes[cause].after);
}

void run_print_warnings(const dropin_tally *tally, bool takes_64_bits) {
    const calls_seen seen = survey_calls(tally);
    if (!seen.any)
        fputs("roundblas: warning: no call reached roundblas, so the mode had no effect. The program may have a static "
              "BLAS, one with renamed symbols, or none\n",
              stderr);
    else if (!seen.any_in_mode)
        fputs("roundblas: warning: no routine in --only was called, so the mode had no effect\n", stderr);
    if (seen.any_as_set)
        fputs(
            "roundblas: warning: the program chose another mode for some calls, by the setter or in its environment\n",
            stderr);
    for (int cause = 0; cause < ESCAPE_COUNT; cause++)
        if (has_escaped(tally, cause, seen))
            warn_of_escape(tally->escapes[cause], cause);
    if (tally->mixes_integers && !takes_64_bits)
        fputs("roundblas: warning: the program loaded a BLAS with 64-bit integers; run it with --abi ilp64\n", stderr);
}
