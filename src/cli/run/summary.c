/* Prints the summary of the calls that reached roundblas, and warns of those that did not. */
#include "cli/output.h"
#include "cli/run/run.h"

#include <inttypes.h>
#include <stdio.h>

/* The wording for each kind of escape. `path` is its column in the summary, or null if its calls cannot be counted. In
   a warning, `before` and `after` surround the functions' names. */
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
    [ESCAPE_BETWEEN_RANKS] = {"ScaLAPACK", "ScaLAPACK ran",
                              "whose sums between ranks round to nearest, so the results are no bounds"},
    [ESCAPE_OWN_SCALAPACK] = {NULL, "ScaLAPACK seems to be linked into",
                              "so its sums between ranks round to nearest, and even those of p?gemm are no bounds"},
};

static bool have_one_text(const dropin_note *a, const dropin_note *b) {
    return a->state == NOTE_WRITTEN && b->state == NOTE_WRITTEN && strncmp(a->text, b->text, NOTE_SIZE) == 0;
}

/* Whether a note is written, and is no duplicate of an earlier one. */
static bool is_first(const dropin_note *notes, int index) {
    for (int i = 0; i < index; i++)
        if (have_one_text(&notes[i], &notes[index]))
            return false;
    return notes[index].state == NOTE_WRITTEN;
}

/* Returns a note's count plus those of its later duplicates. A free note and a duplicate give 0. */
static uint64_t total_of(const dropin_note *notes, int index) {
    uint64_t total = 0;
    for (int i = is_first(notes, index) ? index : MOST_NOTES; i < MOST_NOTES; i++)
        total += have_one_text(&notes[i], &notes[index]) ? notes[i].count : 0;
    return total;
}

static void add_row(json_t *rows, const char *name, const char *path, uint64_t calls, const char *rounding) {
    if (calls)
        json_array_append_new(rows, json_pack("{s:o, s:s, s:I, s:o}", "routine", cli_json_text(name), "through", path,
                                              "calls", (json_int_t)calls, "rounding", cli_json_text(rounding)));
}

enum { LABEL_SIZE = 128 };

static void name_outcomes(const run_request *request, char labels[OUTCOME_COUNT][LABEL_SIZE]) {
    const char *round = request->compare && !request->samples ? "each mode" : request->round;
    const char *in = request->type ? ", in " : "", *type = request->type ? request->type : "";
    snprintf(labels[RAN_AS_ASKED], LABEL_SIZE, "%s%s%s%s", round, request->mode & RBL_ONCE ? ", once" : "", in, type);
    snprintf(labels[RAN_WITHOUT_ONCE], LABEL_SIZE, "%s%s%s, at every step: it lacks --once", round, in, type);
    snprintf(labels[RAN_PERTURBED], LABEL_SIZE, "%s, by added noise%s%s", round, in, type);
    snprintf(labels[RAN_OUTSIDE_ONLY], LABEL_SIZE, "nearest: not in --only");
    snprintf(labels[RAN_AS_PROGRAM_SET], LABEL_SIZE, "as the program set it");
}

json_t *run_summary_json(const run_request *request, const dropin_tally *tally) {
    static const char *const paths[PATH_COUNT] = {"BLAS", "BLAS, GPU", "cuBLAS"};
    char labels[OUTCOME_COUNT][LABEL_SIZE];
    name_outcomes(request, labels);
    json_t *rows = json_array();
    for (int number = 0; number < ROUTINE_COUNT; number++)
        for (int path = 0; path < PATH_COUNT; path++)
            for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
                const dropin_routine *routine = &rbl_private_routines[number];
                /* A comparison counts the calls of its run to nearest, but only the samples show how a routine is made
                   random. */
                const bool was_perturbed =
                    request->samples && outcome == RAN_AS_ASKED && tally->was_called[number][path][RAN_PERTURBED];
                add_row(rows, routine->name, paths[path], tally->calls[number][path][outcome],
                        routine->has_mode ? labels[was_perturbed ? RAN_PERTURBED : outcome] : "exact");
            }
    static const char *const products[] = {"psgemm", "pdgemm", "pcgemm", "pzgemm"};
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        add_row(rows, products[type], "MPI", tally->products_across_ranks[type], "only in its calls of gemm");
    for (int cause = 0; cause < ESCAPE_COUNT; cause++)
        for (int i = 0; i < MOST_NOTES && escapes[cause].path; i++)
            add_row(rows, tally->escapes[cause][i].text, escapes[cause].path, total_of(tally->escapes[cause], i),
                    "nearest: passed through");
    return rows;
}

void run_print_summary(const run_request *request, const dropin_tally *tally) {
    json_t *rows = run_summary_json(request, tally);
    fputs("roundblas: summary", stderr);
    if (request->mode == RBL_DROPIN_STOCHASTIC)
        fprintf(stderr, ", with --seed %" PRId64, request->seed);
    fprintf(stderr, "\n  %-28s %-10s %12s  %s\n", "routine", "through", "calls", "rounding");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *name, *path, *rounding;
        json_int_t calls;
        json_unpack(json_array_get(rows, i), "{s:s, s:s, s:I, s:s}", "routine", &name, "through", &path, "calls",
                    &calls, "rounding", &rounding);
        fprintf(stderr, "  %-28.60s %-10s %12lld  %s\n", name, path, calls, rounding);
    }
    json_decref(rows);
}

/* What was seen among the calls that round. */
typedef struct {
    bool any, any_in_mode, any_as_set, any_through_cublas;
} calls_seen;

static calls_seen survey_calls(const dropin_tally *tally) {
    calls_seen seen = {0};
    for (int number = 0; number < ROUTINE_COUNT; number++)
        for (int path = 0; path < PATH_COUNT; path++)
            for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
                if (tally->was_called[number][path][outcome] && rbl_private_routines[number].has_mode) {
                    seen.any = true;
                    seen.any_in_mode |= outcome != RAN_OUTSIDE_ONLY;
                    seen.any_as_set |= outcome == RAN_AS_PROGRAM_SET;
                    seen.any_through_cublas |= path == THROUGH_CUBLAS;
                }
    return seen;
}

/* If a framework's cuBLAS calls have reached us, we assume that it uses cuBLAS for its products and not its own
   kernels. */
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
        if (is_first(notes, i) && listed++ < MOST_LISTED)
            fprintf(stderr, "%s%.*s", listed > 1 ? ", " : "", NOTE_SIZE, notes[i].text);
    fprintf(stderr, "%s, %s\n", listed > MOST_LISTED ? " and others" : "", escapes[cause].after);
}

void run_print_warnings(const run_request *request, const dropin_tally *tally) {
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
    if (tally->mixes_integers && !request->takes_64_bits)
        fputs("roundblas: warning: the program loaded a BLAS with 64-bit integers; run it with --abi ilp64\n", stderr);
    if (request->has_seed && tally->streams.depend_on_order)
        fputs("roundblas: warning: several threads or programs rounded at random, so the seed repeats the run only if "
              "they make their first calls in the same order\n",
              stderr);
    if (tally->sites.is_full)
        fputs("roundblas: warning: the program has too many call sites, and some are left out; a smaller --depth makes "
              "fewer\n",
              stderr);
}
