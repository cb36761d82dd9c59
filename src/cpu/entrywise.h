/* The CPU's launcher of entrywise formulas. It shares a domain among threads, and hands the formula a run of one column
   at a time, so that the compiler sees the innermost loop. */
#ifndef RBL_CPU_ENTRYWISE_H
#define RBL_CPU_ENTRYWISE_H

#include "runtime/call.h"

typedef void rbl_column_formula(const void *problem, int64_t member, int64_t j, rbl_range rows);

/* The domain must not be empty. A thread is worth waking for `least_entries` entries. */
void rbl_for_each_entry(const rbl_call *call, rbl_domain domain, int64_t least_entries, rbl_column_formula *formula,
                        const void *problem);

#endif
