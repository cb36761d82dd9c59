/* Joins the locations that the drop-ins have recorded into sites. One line can have several, since a compiler may copy
   a call, and a line may hold more than one. */
#define _GNU_SOURCE /* strverscmp */
#include "cli/run/sites.h"
#include "cli/cli.h"
#include "cli/run/resources.h"

#include <inttypes.h>
#include <stdlib.h>

static char *name_of(const run_place *place) {
    if (place->line)
        return run_text("%s:%d", place->file, place->line);
    const char *file = basename(place->file), *version = strstr(file, ".so.");
    return run_text("%.*s+0x%" PRIx64, (int)(version ? version + 3 - file : (long)strlen(file)), file, place->address);
}

static run_site site_at(const dropin_site_table *table, const dropin_location *location) {
    run_site site = {.size_class = location->size_class, .name = run_text("%s", "unknown code")};
    for (int i = 0; i < table->depth && site.depth < table->depth; i++)
        site.depth += run_find_places(table, location->frames[i], table->depth - site.depth, site.places + site.depth);
    for (int i = 0; i < site.depth; i++) {
        const char *function = site.places[i].function;
        char *inner = site.name, *place = name_of(&site.places[i]);
        site.name = run_text("%s%s%s%s%s%s", i ? inner : "", i ? " from " : "", place, function ? " (" : "",
                             function ? function : "", function ? ")" : "");
        free(inner);
        free(place);
    }
    return site;
}

static void free_site(run_site *site) {
    for (int i = 0; i < site->depth; i++) {
        free(site->places[i].file);
        free(site->places[i].function);
    }
    free(site->name);
}

typedef struct {
    run_site site;
    int location;
} located_site;

static int compare_sites(const void *a, const void *b) {
    const run_site *one = a, *other = b;
    const int order = strverscmp(one->name, other->name);
    return order ? order : (one->size_class > other->size_class) - (one->size_class < other->size_class);
}

static void join_locations(const dropin_site_table *table, run_sites *sites) {
    located_site *found = run_allocate(MOST_LOCATIONS, sizeof *found);
    int count = 0;
    for (int i = 0; i < MOST_LOCATIONS; i++) {
        sites->site_of[i] = -1;
        if (table->location_slots[i].is_written)
            found[count++] = (located_site){site_at(table, &table->locations[i]), i};
    }
    qsort(found, count, sizeof *found, compare_sites);
    sites->at = run_allocate(count, sizeof *sites->at);
    for (int i = 0; i < count; i++) {
        if (sites->count && compare_sites(&sites->at[sites->count - 1], &found[i].site) == 0)
            free_site(&found[i].site);
        else
            sites->at[sites->count++] = found[i].site;
        sites->site_of[found[i].location] = sites->count - 1;
    }
    free(found);
}

static int compare_calls(const void *a, const void *b) {
    const run_calls *one = a, *other = b;
    int order = one->site - other->site;
    order = order ? order : strcmp(one->entry ? one->entry : "", other->entry ? other->entry : "");
    order = order ? order : strcmp(one->caller ? one->caller : "", other->caller ? other->caller : "");
    return order ? order : (int)one->routine - (int)other->routine;
}

static run_calls calls_of(const dropin_site_table *table, const dropin_use *use, int site) {
    run_calls calls = {.site = site,
                       .routine = use->routine,
                       .entry = run_find_routine(table, use->entry),
                       .caller = run_find_routine(table, use->caller),
                       .count = use->count};
    for (int i = 0; i < SIZE_COUNT; i++) {
        calls.least[i] = ~use->least_inverted[i];
        calls.greatest[i] = use->greatest[i];
    }
    return calls;
}

static void absorb(run_calls *kept, run_calls *other) {
    kept->count += other->count;
    for (int i = 0; i < SIZE_COUNT; i++) {
        kept->least[i] = other->least[i] < kept->least[i] ? other->least[i] : kept->least[i];
        kept->greatest[i] = other->greatest[i] > kept->greatest[i] ? other->greatest[i] : kept->greatest[i];
    }
    free(other->entry);
    free(other->caller);
}

static void join_uses(const dropin_site_table *table, run_sites *sites) {
    run_calls *calls = sites->calls = run_allocate(MOST_USES, sizeof *calls);
    int count = 0;
    for (int i = 0; i < MOST_USES; i++)
        if (table->use_slots[i].is_written && sites->site_of[table->uses[i].location] >= 0)
            calls[count++] = calls_of(table, &table->uses[i], sites->site_of[table->uses[i].location]);
    qsort(calls, count, sizeof *calls, compare_calls);
    for (int i = 0; i < count; i++) {
        if (sites->call_count && compare_calls(&calls[sites->call_count - 1], &calls[i]) == 0) {
            absorb(&calls[sites->call_count - 1], &calls[i]);
            continue;
        }
        run_site *site = &sites->at[calls[i].site];
        if (site->call_count++ == 0)
            site->calls = &calls[sites->call_count];
        calls[sites->call_count++] = calls[i];
    }
}

run_sites *run_list_sites(const dropin_site_table *table) {
    run_sites *sites = run_allocate(0, sizeof *sites);
    join_locations(table, sites);
    join_uses(table, sites);
    run_forget_files();
    return sites;
}

void run_free_sites(run_sites *sites) {
    for (int i = 0; i < sites->count; i++)
        free_site(&sites->at[i]);
    for (int i = 0; i < sites->call_count; i++) {
        free(sites->calls[i].entry);
        free(sites->calls[i].caller);
    }
    free(sites->at);
    free(sites->calls);
    free(sites);
}

void run_choose_sites(const run_sites *sites, const bool *is_chosen, dropin_site_table *table) {
    table->takes_chosen = true;
    for (int i = 0; i < MOST_LOCATIONS; i++)
        if (sites->site_of[i] >= 0)
            table->locations[i].is_chosen = is_chosen[sites->site_of[i]];
}

/* A name may leave out the folders at its start. */
static bool has_name(const run_site *site, const char *wanted) {
    bool is_found = false;
    for (int i = 0; i < site->depth; i++) {
        char *name = name_of(&site->places[i]);
        const long extra = (long)strlen(name) - (long)strlen(wanted);
        is_found |= extra >= 0 && strcmp(name + extra, wanted) == 0 && (extra == 0 || name[extra - 1] == '/');
        free(name);
    }
    return is_found;
}

bool run_is_named(const run_request *request, const run_site *site) {
    for (char **wanted = request->sites; *wanted; wanted++)
        if (has_name(site, *wanted))
            return true;
    return !*request->sites;
}

void run_choose_named_sites(const run_request *request, dropin_tally *tally) {
    if (!*request->sites)
        return;
    run_sites *sites = run_list_sites(&tally->sites);
    for (char **wanted = request->sites; *wanted; wanted++) {
        int i = 0;
        while (i < sites->count && !has_name(&sites->at[i], *wanted))
            i++;
        if (i == sites->count)
            exit(cli_error("--only: no call came from %s; --summary lists the sites, which have lines if the program "
                           "was compiled with -g",
                           *wanted));
    }
    bool *is_chosen = run_allocate(sites->count, sizeof *is_chosen);
    for (int i = 0; i < sites->count; i++)
        is_chosen[i] = run_is_named(request, &sites->at[i]);
    run_choose_sites(sites, is_chosen, &tally->sites);
    free(is_chosen);
    run_free_sites(sites);
}
