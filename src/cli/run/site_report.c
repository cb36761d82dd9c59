/* Prints call sites, as text and as JSON. */
#include "cli/output.h"
#include "cli/run/sites.h"

#include <inttypes.h>
#include <stdio.h>

enum { SIZES_SIZE = 48 * SIZE_COUNT };

static bool has_size(const run_calls *calls, int size) {
    return rbl_private_routines[calls->routine].sizes >> size & 1;
}

/* Writes the sizes that the routine has among m, n, k and the batch's count, as in "9x9x200". A size that varies
   becomes a range such as "1..4". */
static void describe_sizes(const run_calls *calls, char text[SIZES_SIZE]) {
    char *end = text;
    *end = 0;
    for (int i = 0; i < SIZE_COUNT; i++)
        if (has_size(calls, i)) {
            end += sprintf(end, "%s%" PRIu64, end > text ? "x" : "", calls->least[i]);
            if (calls->greatest[i] != calls->least[i])
                end += sprintf(end, "..%" PRIu64, calls->greatest[i]);
        }
}

void run_describe_calls(const run_site *site, char text[SITE_CALLS_SIZE]) {
    *text = 0;
    for (const run_calls *calls = site->calls; calls < site->calls + site->call_count; calls++) {
        if (calls->entry && calls > site->calls && calls[-1].entry && strcmp(calls->entry, calls[-1].entry) == 0)
            continue;
        if (!calls->entry && !dropin_rounds(&rbl_private_routines[calls->routine]))
            continue;
        char sizes[SIZES_SIZE] = "";
        if (!calls->entry)
            describe_sizes(calls, sizes);
        const size_t used = strlen(text);
        snprintf(text + used, SITE_CALLS_SIZE - used, "%s%s%s%s", used ? ", " : "",
                 calls->entry ? calls->entry : rbl_private_routines[calls->routine].name, *sizes ? " " : "", sizes);
    }
}

int run_width_of_names(const run_sites *sites) {
    int width = 28;
    for (int i = 0; i < sites->count; i++)
        width = (int)strlen(sites->at[i].name) > width ? (int)strlen(sites->at[i].name) : width;
    return width;
}

void run_print_sites(const run_sites *sites) {
    const int width = run_width_of_names(sites);
    if (sites->count)
        fprintf(stderr, "\n  %-*s %-10s %12s  %s\n", width, "site", "routine", "calls", "sizes");
    for (const run_calls *calls = sites->calls; calls < sites->calls + sites->call_count; calls++) {
        char sizes[SIZES_SIZE];
        describe_sizes(calls, sizes);
        fprintf(stderr, "  %-*s %-10s %12" PRIu64 "  %s", width, sites->at[calls->site].name,
                rbl_private_routines[calls->routine].name, calls->count, sizes);
        if (calls->entry && strcmp(calls->entry, calls->caller) != 0)
            fprintf(stderr, "  from %s in %s", calls->caller, calls->entry);
        else if (calls->entry)
            fprintf(stderr, "  from %s", calls->entry);
        fputc('\n', stderr);
    }
}

static json_t *text_or_null(const char *text) {
    return text ? cli_json_text(text) : json_null();
}

static json_t *calls_json(const run_calls *calls) {
    static const char *const names[SIZE_COUNT] = {"m", "n", "k", "batch"};
    json_t *sizes = json_object();
    for (int i = 0; i < SIZE_COUNT; i++)
        if (has_size(calls, i))
            json_object_set_new(sizes, names[i],
                                json_pack("[I, I]", (json_int_t)calls->least[i], (json_int_t)calls->greatest[i]));
    return json_pack("{s:s, s:I, s:o, s:o, s:o}", "routine", rbl_private_routines[calls->routine].name, "count",
                     (json_int_t)calls->count, "sizes", sizes, "lapack_routine", text_or_null(calls->entry),
                     "lapack_caller", text_or_null(calls->caller));
}

json_t *run_site_json(const run_site *site) {
    const run_place *place = site->places;
    json_t *calls = json_array();
    for (int i = 0; i < site->call_count; i++)
        json_array_append_new(calls, calls_json(&site->calls[i]));
    return json_pack("{s:o, s:o, s:o, s:o}", "site", cli_json_text(site->name), "file", text_or_null(place->file),
                     "line", place->line ? json_integer(place->line) : json_null(), "calls", calls);
}
