/* Delta debugging: given that some items together cause a loss, finds each item that causes it alone, and then the
   groups that cause it only together. */
#ifndef ROUNDBLAS_CLI_RUN_SEARCH_H
#define ROUNDBLAS_CLI_RUN_SEARCH_H

#include <stdbool.h>

/* Returns whether the marked items cause the loss. The search may ask about a set twice, and needs the same answer both
   times. `settled` is how many items it has finished with, for showing progress. */
typedef bool search_test(void *context, const bool *is_in, int settled);

enum { SEARCH_CLEARED = -1, SEARCH_UNDECIDED = -2 };

/* Gives each item the number of its group, which may hold just that item, or one of the two values above. Returns the
   number of groups. Items stay undecided if the loss does not come back when it should. */
int search_groups(int count, search_test *causes_loss, void *context, int *groups);

#endif
