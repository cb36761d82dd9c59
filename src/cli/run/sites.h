/* Call sites: the lines of the user's program that lead to calls, each with the calls that it leads to. */
#ifndef ROUNDBLAS_CLI_RUN_SITES_H
#define ROUNDBLAS_CLI_RUN_SITES_H

#include "cli/run/lines.h"
#include "cli/run/run.h"

/* A site's calls of one routine, by one path through LAPACK. */
typedef struct {
    int site;
    dropin_number routine;
    char *entry, *caller; /* the LAPACK routine that the site calls, and the one that calls the BLAS; or null */
    uint64_t count, least[SIZE_COUNT], greatest[SIZE_COUNT];
} run_calls;

typedef struct {
    char *name; /* such as "fit.f90:9", "fit+0x11d4 (MAIN__)" or "blas.c:3 from main.c:20" */
    run_place places[MOST_DEPTH];
    int depth;
    uint64_t size_class;
    const run_calls *calls;
    int call_count;
} run_site;

/* The sites are in the order of their files and lines. */
typedef struct {
    run_site *at;
    int count;
    run_calls *calls;
    int call_count;
    int site_of[MOST_LOCATIONS]; /* or -1 */
} run_sites;

run_sites *run_list_sites(const dropin_site_table *table);
void run_free_sites(run_sites *sites);

/* In all later runs, only the marked sites take the mode. */
void run_choose_sites(const run_sites *sites, const bool *is_chosen, dropin_site_table *table);

/* Whether --only names the site, or names no sites at all. */
bool run_is_named(const run_request *request, const run_site *site);

/* Chooses the sites that --only names, if any, after a run has recorded them. If a named site made no call, the command
   ends with an error. */
void run_choose_named_sites(const run_request *request, dropin_tally *tally);

/* Describes the site's calls that round, as in "dgemm 9x9x200" or "dsyrk 9x200, dgesv". */
enum { SITE_CALLS_SIZE = 256 };
void run_describe_calls(const run_site *site, char text[SITE_CALLS_SIZE]);

/* Returns the width of a column that holds the sites' names. */
int run_width_of_names(const run_sites *sites);

/* Prints the second table of the summary, on standard error. */
void run_print_sites(const run_sites *sites);

json_t *run_site_json(const run_site *site);

#endif
