/* Runs the comparisons that search.c asks for, and reports the sites that it finds. */
#include "cli/run/locate.h"
#include "cli/output.h"
#include "cli/run/search.h"

#include <stdlib.h>

typedef struct tested_set {
    struct tested_set *next;
    bool *is_in;
    run_result result;
} tested_set;

/* A candidate is a site with calls that random rounding can change. */
typedef struct {
    const run_session *session;
    const run_comparison *comparison;
    const run_sites *sites;
    int *candidates, *groups, count;
    int digits; /* a number with fewer digits than this is a loss */
    tested_set *tested;
    int comparisons;
} locator;

/* The digits of the widest type in which the site's calls round, or 0 if none do. */
static int precision_of(const run_site *site, const bool *selected) {
    int digits = 0;
    for (int i = 0; i < site->call_count; i++) {
        const dropin_routine *routine = &rbl_private_routines[site->calls[i].routine];
        const int own = routine->type == RBL_TYPE_D || routine->type == RBL_TYPE_Z ? 16 : 7;
        if (dropin_rounds(routine) && (!selected || selected[site->calls[i].routine]) && own > digits)
            digits = own;
    }
    return digits;
}

/* Lists the candidates, and returns the digits of the widest type among them. */
static int list_candidates(locator *l) {
    bool selected[ROUTINE_COUNT] = {false};
    const char *only = getenv(ONLY_VARIABLE);
    if (only)
        dropin_select(only, selected);
    int most = 0;
    for (int i = 0; i < l->sites->count; i++) {
        const int digits = precision_of(&l->sites->at[i], only ? selected : NULL);
        if (digits && run_is_named(l->session->request, &l->sites->at[i])) {
            l->candidates[l->count++] = i;
            most = digits > most ? digits : most;
        }
    }
    return most;
}

/* Chooses the threshold of a loss when there is no --digits. A site should explain the loss if it causes most of it
   alone. Returns 0 if at most two digits were lost, which is harmless. */
static int digits_to_keep(const run_agreement *found, int precision) {
    enum { HARMLESS_LOSS = 2, MARGIN = 4 };
    if (!found->differing || found->fewest >= precision - HARMLESS_LOSS)
        return 0;
    const int halfway = (found->fewest + precision + 1) / 2;
    return found->fewest + MARGIN < halfway ? found->fewest + MARGIN : halfway;
}

static const run_result *result_of(locator *l, const bool *is_in, int settled) {
    for (const tested_set *set = l->tested; set; set = set->next)
        if (memcmp(set->is_in, is_in, l->count) == 0)
            return &set->result;
    bool *is_chosen = run_allocate(l->sites->count, sizeof *is_chosen);
    int size = 0;
    for (int i = 0; i < l->count; i++)
        size += is_chosen[l->candidates[i]] = is_in[i];
    run_choose_sites(l->sites, is_chosen, &l->session->tally->sites);
    free(is_chosen);

    char stage[96];
    snprintf(stage, sizeof stage, "locating, comparison %d with %d of %d sites", ++l->comparisons, size, l->count);
    cli_progress_start(stage);
    cli_progress_show((double)settled / (l->count + 1));
    tested_set *set = run_allocate(0, sizeof *set);
    *set = (tested_set){l->tested, memcpy(run_allocate(l->count, 1), is_in, l->count),
                        run_compare_again(l->session, l->comparison, l->digits, size > 1)};
    cli_progress_end();
    l->tested = set;
    return &set->result;
}

static bool causes_loss(void *context, const bool *is_in, int settled) {
    locator *l = context;
    return run_shows_loss(result_of(l, is_in, settled), l->digits);
}

typedef struct {
    int group, size;
    const run_result *result;
} finding;

/* Single sites come before groups. Within each, failed runs come first, then changes of form, and then the fewest
   digits. */
static int compare_findings(const void *a, const void *b) {
    const finding *both[] = {a, b};
    int ranks[2];
    for (int i = 0; i < 2; i++) {
        const run_agreement *found = &both[i]->result->agreement;
        const int digits = found->first_changed_line || !found->differing ? 0 : found->fewest;
        ranks[i] = (both[i]->size > 1) * 10000 + (both[i]->result->failures ? -1 : digits);
    }
    return ranks[0] != ranks[1] ? ranks[0] - ranks[1] : both[0]->group - both[1]->group;
}

static finding *list_findings(locator *l, int count) {
    finding *findings = run_allocate(count, sizeof *findings);
    bool *is_in = run_allocate(l->count, sizeof *is_in);
    for (int group = 0; group < count; group++) {
        findings[group].group = group;
        for (int i = 0; i < l->count; i++)
            findings[group].size += is_in[i] = l->groups[i] == group;
        findings[group].result = result_of(l, is_in, l->count);
    }
    free(is_in);
    qsort(findings, count, sizeof *findings, compare_findings);
    return findings;
}

/* `loss` is null for a list of the sites alone. */
static void print_group(const locator *l, int group, const char *loss) {
    const int width = run_width_of_names(l->sites);
    for (int i = 0; i < l->count; i++) {
        if (l->groups[i] != group)
            continue;
        const run_site *site = &l->sites->at[l->candidates[i]];
        char calls[SITE_CALLS_SIZE];
        run_describe_calls(site, calls);
        printf("  %-*s %-*s%s%s\n", width, site->name, loss ? 20 : 0, calls, loss ? " " : "", loss ? loss : "");
    }
}

static int size_of(const locator *l, int group) {
    int size = 0;
    for (int i = 0; i < l->count; i++)
        size += l->groups[i] == group;
    return size;
}

static void print_findings(const locator *l, const finding *findings, int count) {
    for (int i = 0; i < count; i++) {
        char loss[LOSS_SIZE];
        run_describe_loss(findings[i].result, l->digits, loss);
        if (findings[i].size > 1)
            printf("roundblas: the rounding at these sites explains the loss only together: %s\n", loss);
        else if (i == 0)
            puts("roundblas: the rounding at each of these sites alone explains the loss");
        print_group(l, findings[i].group, findings[i].size > 1 ? NULL : loss);
    }
    if (size_of(l, SEARCH_CLEARED) && l->digits)
        printf("roundblas: cleared, since together they keep %d digit%s or more\n", l->digits,
               l->digits == 1 ? "" : "s");
    else if (size_of(l, SEARCH_CLEARED))
        puts("roundblas: cleared");
    print_group(l, SEARCH_CLEARED, NULL);
    printf("roundblas: %d comparisons among %d site%s\n\n", l->comparisons, l->count, l->count == 1 ? "" : "s");
}

static json_t *group_json(const locator *l, int group) {
    json_t *sites = json_array();
    for (int i = 0; i < l->count; i++)
        if (l->groups[i] == group)
            json_array_append_new(sites, run_site_json(&l->sites->at[l->candidates[i]]));
    return sites;
}

static json_t *findings_json(const locator *l, const finding *findings, int count, const char *obstacle) {
    json_t *culprits = json_array();
    for (int i = 0; i < count; i++) {
        const run_result *result = findings[i].result;
        const bool has_digits = !result->failures && result->agreement.differing;
        char loss[LOSS_SIZE];
        run_describe_loss(result, l->digits, loss);
        json_array_append_new(culprits, json_pack("{s:o, s:o, s:o}", "finding", cli_json_text(loss), "digits",
                                                  has_digits ? json_integer(result->agreement.fewest) : json_null(),
                                                  "sites", group_json(l, findings[i].group)));
    }
    return json_pack("{s:o, s:s?, s:o, s:i, s:i}", "culprits", culprits, "none_since", obstacle, "cleared",
                     count ? group_json(l, SEARCH_CLEARED) : json_array(), "digits_to_keep", l->digits, "comparisons",
                     l->comparisons);
}

/* Returns the reason why no search can start, or null. */
static const char *obstacle_of(const locator *l) {
    const run_result *result = &l->comparison->result;
    if (!l->count)
        return "no call that rounds took the mode";
    if (run_shows_loss(result, l->digits))
        return NULL;
    if (!result->agreement.numbers)
        return "the program prints no results that can be compared";
    return "rounding in the BLAS causes no loss";
}

void run_locate(const run_session *session, const run_comparison *comparison, const run_sites *sites, json_t *json) {
    locator l = {.session = session, .comparison = comparison, .sites = sites, .comparisons = 1};
    l.candidates = run_allocate(sites->count, sizeof *l.candidates);
    l.groups = run_allocate(sites->count, sizeof *l.groups);
    const int precision = list_candidates(&l), required = session->request->digits;
    l.digits = required ? required : digits_to_keep(&comparison->result.agreement, precision);

    const char *obstacle = obstacle_of(&l);
    const int count = obstacle ? 0 : search_groups(l.count, causes_loss, &l, l.groups);
    finding *findings = list_findings(&l, count);
    if (!obstacle) /* leaves the program's files as a run to nearest writes them */
        free_output(run_once(session, (run_plan){.round = "nearest", .is_quiet = true}).output);
    if (!obstacle && !count)
        obstacle = "the loss did not come back: the program may differ from run to run, or in the paths of its code";

    if (json)
        json_object_set_new(json, "search", findings_json(&l, findings, count, obstacle));
    else if (obstacle)
        printf("roundblas: no site is named, since %s\n\n", obstacle);
    else
        print_findings(&l, findings, count);
    for (tested_set *set; (set = l.tested); free(set)) {
        l.tested = set->next;
        free(set->is_in);
    }
    free(findings);
    free(l.candidates);
    free(l.groups);
}
