/* roundblas run --locate: finds the sites that lose digits, by rounding at random at only some sites at a time. */
#ifndef ROUNDBLAS_CLI_RUN_LOCATE_H
#define ROUNDBLAS_CLI_RUN_LOCATE_H

#include "cli/run/compare.h"
#include "cli/run/sites.h"

/* Searches for the causes of the comparison's loss. It prints them, or else adds them to `json`. */
void run_locate(const run_session *session, const run_comparison *comparison, const run_sites *sites, json_t *json);

#endif
