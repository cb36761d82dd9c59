/* Makes the runs of a comparison. */
#include "cli/run/compare.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/run/sites.h"

#include <inttypes.h>
#include <stdlib.h>

static void note_ending(const char *round, const run_trial *trial) {
    char ending[ENDING_SIZE];
    run_describe_ending(trial, ending);
    if (trial->status)
        cli_note("rounding %s, the program %s", round, ending);
}

/* If this run hangs there is nothing to compare with, so the command ends. */
static run_trial run_to_nearest(const run_session *session, bool is_shown) {
    const bool is_quiet = session->request->samples && !is_shown;
    const run_trial trial =
        run_once(session, (run_plan){.round = "nearest", .is_shown = is_shown, .is_quiet = is_quiet});
    if (!is_quiet || trial.status == CHILD_HUNG)
        note_ending("nearest", &trial);
    if (trial.status == CHILD_HUNG)
        exit(CLI_BAD_INPUT);
    return trial;
}

/* Returns whether the run ended as the control did. */
static bool check_ending(const run_trial *trial, const run_trial *control, run_result *result) {
    if (trial->status != control->status && result->failures++ == 0) {
        result->status = trial->status;
        run_describe_ending(trial, result->ending);
    }
    return trial->status == control->status;
}

/* A sample's time limit is generous, since a stochastic product can take 50 times as long as a plain one. A sample that
   fails is left out of the estimate. */
static void add_sample(const run_session *session, const run_trial *control, int index, run_outputs *outputs,
                       run_result *result) {
    enum { SPARE_SECONDS = 5, MOST_SLOWDOWN = 100 };
    const run_plan plan = {.round = "stochastic",
                           .seed = (int64_t)(dropin_mix(session->request->seed, index) >> 1),
                           .is_narrow = true,
                           .is_quiet = true,
                           .limit = SPARE_SECONDS + MOST_SLOWDOWN * control->seconds};
    const run_trial trial = run_once(session, plan);
    result->seed = result->failures ? result->seed : plan.seed;
    if (check_ending(&trial, control, result))
        outputs->runs[outputs->count++] = trial.output;
    else
        free_output(trial.output);
}

static void run_samples(const run_session *session, run_comparison *c) {
    const int samples = session->request->samples;
    cli_progress_start("sampling");
    for (int i = 0; i < samples && c->result.status != CHILD_HUNG; i++) { /* one wait for a hang is enough */
        cli_progress((double)i / samples);
        add_sample(session, &c->control, i, &c->outputs, &c->result);
    }
    cli_progress_end();
    if (c->result.failures)
        cli_note("in %d of %d samples, the program %s; --round stochastic --seed %" PRId64 " repeats the first of them",
                 c->result.failures, c->result.failures + c->outputs.count - 1, c->result.ending, c->result.seed);
    c->outputs.samples = c->outputs.count > 1 ? c->outputs.count - 1 : 1;
}

static void run_modes(const run_session *session, run_comparison *c) {
    for (rbl_round mode = RBL_TOWARD_ZERO; mode <= RBL_DOWN; mode++) {
        const run_trial trial = run_once(session, (run_plan){.round = cli_mode_names[mode]});
        note_ending(cli_mode_names[mode], &trial);
        check_ending(&trial, &c->control, &c->result);
        c->outputs.runs[c->outputs.count++] = trial.output;
    }
}

/* Kernels from roundblas nvcc take the mode without calling us, so outputs that differ count even if no call was
   seen. */
static const char *reason_for_no_digits(const run_comparison *c) {
    if (c->reach == REACHED_SOME)
        return "some calls escaped the mode";
    if (c->reach == REACHED_NOTHING && !c->result.agreement.differing)
        return "no call took the mode";
    return c->outputs.samples == 1 ? "fewer than two samples ran to their end" : NULL;
}

/* The run that is shown comes last, so that any files which the program writes are from that run too. */
run_comparison *run_compare(const run_session *session) {
    run_comparison *c = run_allocate(0, sizeof *c);
    session->tally->sites.takes_chosen = *session->request->sites;
    c->control = run_to_nearest(session, false);
    run_choose_named_sites(session->request, session->tally);
    c->outputs.count = 1;
    if (session->request->samples)
        run_samples(session, c);
    else
        run_modes(session, c);
    c->shown = run_to_nearest(session, true);
    c->outputs.runs[0] = c->shown.output;
    c->outputs.runs[c->outputs.count++] = c->control.output;
    c->result.agreement = find_agreement(&c->outputs, (run_report){0});
    c->reach = run_reach_of(session->tally);
    c->no_digits = reason_for_no_digits(c);
    return c;
}

void run_free_comparison(run_comparison *comparison) {
    for (int run = 0; run < comparison->outputs.count; run++)
        free_output(comparison->outputs.runs[run]);
    free(comparison);
}

run_result run_compare_again(const run_session *session, const run_comparison *first, int digits, bool may_stop) {
    enum { FIRST_LOOK = 3 }; /* the samples after which a clear loss may end the comparison */
    run_outputs *outputs = run_allocate(0, sizeof *outputs);
    outputs->runs[outputs->count++] = first->shown.output;
    outputs->samples = session->request->samples;
    run_result result = {0};
    for (int done = 1; done <= outputs->samples && !run_shows_loss(&result, digits); done++) {
        add_sample(session, &first->control, done - 1, outputs, &result);
        if (!result.failures && (done == outputs->samples || (may_stop && done == FIRST_LOOK))) {
            outputs->runs[outputs->count++] = first->control.output;
            result.agreement = find_agreement(outputs, (run_report){0});
            outputs->count--;
        }
    }
    for (int run = 1; run < outputs->count; run++)
        free_output(outputs->runs[run]);
    free(outputs);
    return result;
}

static bool lacks_digits(const run_agreement *agreement, int digits) {
    return agreement->differing && agreement->fewest < digits;
}

bool run_shows_loss(const run_result *result, int digits) {
    return result->failures || result->agreement.first_changed_line || lacks_digits(&result->agreement, digits);
}

void run_describe_loss(const run_result *result, int digits, char text[LOSS_SIZE]) {
    const run_agreement *agreement = &result->agreement;
    if (result->failures)
        snprintf(text, LOSS_SIZE, "the program %s", result->ending);
    else if (lacks_digits(agreement, digits) && agreement->fewest == 0)
        snprintf(text, LOSS_SIZE, "line %ld of the output keeps no digits", agreement->worst_line);
    else if (lacks_digits(agreement, digits))
        snprintf(text, LOSS_SIZE, "line %ld of the output keeps only %d digit%s", agreement->worst_line,
                 agreement->fewest, agreement->fewest == 1 ? "" : "s");
    else
        snprintf(text, LOSS_SIZE, "the output changes its form at line %ld", agreement->first_changed_line);
}
