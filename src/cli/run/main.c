/* roundblas run: runs a program with its BLAS and cuBLAS calls in a rounding mode, once or as a comparison. */
#include "cli/cli.h"
#include "cli/output.h"
#include "cli/run/locate.h"

#include <stdlib.h>
#include <sys/wait.h>

static json_t *new_document(const run_request *request) {
    json_t *command = json_array();
    for (char **word = request->command; *word; word++)
        json_array_append_new(command, cli_json_text(*word));
    const char *round = request->compare && !request->samples ? "each mode" : request->round;
    return json_pack("{s:o, s:o, s:s?, s:o}", "command", command, "round", cli_json_text(round), "type", request->type,
                     "seed", request->mode == RBL_DROPIN_STOCHASTIC ? json_integer(request->seed) : json_null());
}

static void add_output(json_t *json, run_output output) {
    json_t *lines = json_array();
    for (long i = 0; i < output.count; i++)
        json_array_append_new(lines, cli_json_text(output.lines[i]));
    json_object_set_new(json, "output", lines);
}

static void print_document(json_t *json, const run_request *request, const dropin_tally *tally, const run_sites *sites,
                           int status) {
    static const char *const reaches[] = {[REACHED_ALL] = "all", [REACHED_SOME] = "some", [REACHED_NOTHING] = "none"};
    json_t *list = json_array();
    for (int i = 0; i < sites->count; i++)
        json_array_append_new(list, run_site_json(&sites->at[i]));
    json_object_update_new(json, json_pack("{s:s, s:o, s:o, s:i}", "calls_reached", reaches[run_reach_of(tally)],
                                           "routines", run_summary_json(request, tally), "sites", list, "status",
                                           WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)));
    cli_print_json(json);
}

static int run_alone(const run_request *request, dropin_tally *tally, json_t *json) {
    const run_plan plan = {
        .round = request->round, .seed = request->seed, .is_narrow = true, .is_shown = true, .prints = !json};
    if (!json && !*request->sites) {
        run_apply_plan(request, tally, &plan);
        return run_child(request->command, (child_setup){0});
    }
    run_session session = run_begin_session(request, tally);
    tally->sites.takes_chosen = *request->sites;
    if (*request->sites) /* a first run shows which code belongs to those lines */
        free_output(run_once(&session, (run_plan){.round = "nearest", .is_quiet = true}).output);
    run_choose_named_sites(request, tally);
    const run_trial trial = run_once(&session, plan);
    run_end_session(&session);
    if (json)
        add_output(json, trial.output);
    free_output(trial.output);
    return trial.status;
}

static int run_several(const run_request *request, dropin_tally *tally, json_t *json) {
    run_session session = run_begin_session(request, tally);
    run_comparison *comparison = run_compare(&session);
    if (request->locate) {
        run_sites *sites = run_list_sites(&tally->sites);
        run_locate(&session, comparison, sites, json);
        run_free_sites(sites);
    }
    run_end_session(&session);
    run_report_comparison(request, comparison, json);
    if (json)
        add_output(json, comparison->shown.output);
    fflush(stdout);
    const int status = run_judge_comparison(request, comparison);
    run_free_comparison(comparison);
    return status;
}

int cli_run(int argc, char **argv) {
    static run_request request;
    dropin_tally *tally = run_read_request(argc, argv, &request) ? run_share_tally(&request) : NULL;
    if (!tally)
        return CLI_BAD_INPUT;
    json_t *json = request.json ? new_document(&request) : NULL;
    const int status = request.compare ? run_several(&request, tally, json) : run_alone(&request, tally, json);
    if (json || request.summary) {
        run_sites *sites = run_list_sites(&tally->sites);
        if (json) {
            print_document(json, &request, tally, sites, status);
        } else {
            run_print_summary(&request, tally);
            run_print_sites(sites);
        }
        run_free_sites(sites);
    }
    fflush(stdout);
    run_print_warnings(&request, tally);
    return run_finish(status);
}
