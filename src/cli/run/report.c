/* Prints the result of a comparison, and chooses the status that it ends with. */
#include "cli/cli.h"
#include "cli/output.h"
#include "cli/run/compare.h"
#include "cli/run/estimate.h"

#include <inttypes.h>
#include <sys/wait.h>

static void print_totals(const run_request *request, const run_comparison *c) {
    const run_agreement *found = &c->result.agreement;
    printf("\nroundblas: %ld of %ld numbers differ ", found->differing, found->numbers);
    if (request->samples)
        printf("in %d samples%s%s with --seed %" PRId64, c->outputs.count - 2, request->type ? " in " : "",
               request->type ? request->type : "", request->seed);
    else
        printf("between the modes");
    if (c->no_digits)
        printf("; no digits are counted, since %s", c->no_digits);
    else if (found->differing && request->samples)
        printf("; with %.0f%% confidence the fewest significant digits are %d, on line %ld", 100 * ESTIMATE_CONFIDENCE,
               found->fewest, found->worst_line);
    else if (found->differing)
        printf("; the fewest digits that agree are %d, on line %ld", found->fewest, found->worst_line);
    if (found->reworded_lines)
        printf("; lines whose words differ: %ld", found->reworded_lines);
    if (found->unmatched_lines)
        printf("; lines that could not be matched: %ld", found->unmatched_lines);
    if (found->varying)
        printf("; left out, since they vary from run to run as times and unseeded random numbers do: %ld",
               found->varying);
    puts("");
    if (request->samples && !c->no_digits)
        puts("roundblas: only BLAS calls were perturbed, so digits lost in other arithmetic are not counted");
}

static void add_totals(const run_request *request, const run_comparison *c, json_t *json) {
    const run_result *result = &c->result;
    const bool has_fewest = !c->no_digits && result->agreement.differing;
    json_object_update_new(
        json, json_pack("{s:o, s:o, s:s?, s:I, s:i, s:o}", "fewest_digits",
                        has_fewest ? json_integer(result->agreement.fewest) : json_null(), "worst_line",
                        has_fewest ? json_integer(result->agreement.worst_line) : json_null(), "no_digits_since",
                        c->no_digits, "changed_lines",
                        (json_int_t)result->agreement.reworded_lines + result->agreement.unmatched_lines, "failed_runs",
                        result->failures, "failure", result->failures ? cli_json_text(result->ending) : json_null()));
    if (request->samples)
        json_object_update_new(json, json_pack("{s:i, s:f, s:f}", "samples", c->outputs.count - 2, "confidence",
                                               ESTIMATE_CONFIDENCE, "probability", ESTIMATE_PROBABILITY));
}

void run_report_comparison(const run_request *request, const run_comparison *comparison, json_t *json) {
    const run_report to = {json ? NULL : stdout, json ? json_array() : NULL, !comparison->no_digits};
    find_agreement(&comparison->outputs, to);
    if (!json) {
        print_totals(request, comparison);
        return;
    }
    add_totals(request, comparison, json);
    json_object_set_new(json, "numbers", to.numbers);
}

/* --digits is met only if the digits could be measured. */
static bool has_enough_digits(int digits, const run_comparison *c) {
    const run_agreement *found = &c->result.agreement;
    char loss[LOSS_SIZE];
    run_describe_loss(&c->result, digits, loss);
    if (run_shows_loss(&c->result, c->no_digits ? 0 : digits))
        return cli_fail("--digits %d is not met: %s", digits, loss);
    if (c->no_digits)
        return cli_fail("--digits %d cannot be confirmed, since %s", digits, c->no_digits);
    if (!found->numbers && (found->varying || !found->integers))
        return cli_fail("--digits %d cannot be confirmed, since the program prints no %s", digits,
                        found->varying ? "result that is the same in two runs to nearest" : "numbers");
    if (found->numbers && found->most_printed < digits)
        cli_note("no number is printed with %d digits, so only %d were checked", digits, found->most_printed);
    return true;
}

int run_judge_comparison(const run_request *request, const run_comparison *comparison) {
    const int failed = W_EXITCODE(CLI_FAILED, 0), status = comparison->result.status;
    if (comparison->control.status || comparison->shown.status)
        return comparison->control.status ? comparison->control.status : comparison->shown.status;
    if (request->digits)
        return has_enough_digits(request->digits, comparison) ? 0 : failed;
    if (request->locate) /* a run that fails is one of its findings */
        return 0;
    return status == CHILD_HUNG ? failed : status;
}
