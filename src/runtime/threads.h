/* Threads that each set their own rounding mode. */
#ifndef RBL_RUNTIME_THREADS_H
#define RBL_RUNTIME_THREADS_H

#include "runtime/call.h"

typedef struct {
    int index, count;
} rbl_worker;

typedef void rbl_task(const void *job, rbl_worker worker);

int rbl_default_threads(void);

/* Whether the process has a limit such as that of `ulimit -v`. */
RBL_PRIVATE_API bool rbl_memory_is_limited(void);

/* How many of the handle's threads to use, if each should have at least `least` of the work. */
static inline int rbl_threads_for(const rbl_call *call, int64_t work, int64_t least) {
    return work < 2 * least ? 1 : (int)rbl_min(call->handle->threads, work / least);
}

/* Runs the task on at most `threads` workers, each in the call's mode. */
RBL_PRIVATE_API void rbl_parallel(const rbl_call *call, int threads, rbl_task *task, const void *job);

/* Waits for the task's other workers. */
void rbl_barrier(rbl_worker worker);

/* Whether the next item is this worker's. Items go to workers 0, 1, ..., count - 1 and then in reverse order, which
   balances the work of a triangle. Start with *turn = 0. */
static inline bool rbl_takes_turn(rbl_worker worker, int *turn) {
    const bool takes = *turn == worker.index || *turn == 2 * worker.count - 1 - worker.index;
    *turn = *turn + 1 < 2 * worker.count ? *turn + 1 : 0;
    return takes;
}

/* The worker's even share of `count` items, cut at multiples of `granule`. */
static inline rbl_range rbl_share(rbl_worker worker, int64_t count, int64_t granule) {
    const int64_t granules = rbl_pieces(count, granule), each = granules / worker.count,
                  extra = granules % worker.count;
    const int64_t first = worker.index * each + rbl_min(worker.index, extra);
    return (rbl_range){rbl_min(count, first * granule),
                       rbl_min(count, (first + each + (worker.index < extra)) * granule)};
}

#endif
