/* Failures that say how to replay them. */
#ifndef TESTS_BLAS_REPORT_H
#define TESTS_BLAS_REPORT_H

#include "digests.h"
#include "layout.h"

/* Notes the call that is about to run. Later failures describe it, and so does a crash. */
void note_call(const layout *l, rbl_round mode, const argument *arguments, const char *where);

/* Marks the test as failed, but lets it go on. Returns false. */
__attribute__((format(printf, 1, 2))) bool report(const char *format, ...);

/* Collects a call's outcome, and checks its status and the guards. */
bool finish_call(layout *l, rbl_handle h, rbl_status status, outcome *result);

/* `other` names the call that gave `due`. */
bool have_same_bits(const problem *p, const outcome *got, const outcome *due, const char *other);

/* Adds the outputs of one call to the column of its mode. */
void digest_outcome(digest *d, rbl_round mode, const problem *p, const outcome *result);

#endif
