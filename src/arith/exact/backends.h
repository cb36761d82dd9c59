/* Who runs the two jobs. A CPU function starts rounding to nearest; a GPU function only queues work. */
#ifndef RBL_ARITH_EXACT_BACKENDS_H
#define RBL_ARITH_EXACT_BACKENDS_H

#include "runtime/call.h"
#include "arith/exact/entries.h"

#define RBL_ONCE_JOIN(name, variant) name##_##variant
#define RBL_ONCE_NAME(name, variant) RBL_ONCE_JOIN(name, variant)

void rbl_run_sums_generic(rbl_call *call, const rbl_sums *job), rbl_run_sums_avx2(rbl_call *call, const rbl_sums *job);
void rbl_run_entries_generic(rbl_call *call, const rbl_entries *job);
void rbl_run_entries_avx2(rbl_call *call, const rbl_entries *job);

/* These are missing from a build without CUDA. */
RBL_EXTERN void rbl_run_sums_gpu(rbl_call *call, const rbl_sums *job) __attribute__((weak));
RBL_EXTERN void rbl_run_entries_gpu(rbl_call *call, const rbl_entries *job) __attribute__((weak));

#endif
