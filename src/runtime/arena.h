/* A call's workspace. Temporaries form a stack: a step marks the arena, takes what it needs, and releases back to its
   mark. The end of the call releases the rest. All of it counts against the call's budget, which starts as the handle's
   workspace limit. */
#ifndef RBL_RUNTIME_ARENA_H
#define RBL_RUNTIME_ARENA_H

#include "runtime/handle.h"

typedef struct rbl_call rbl_call;

enum { RBL_MOST_TEMPORARIES = 256 };

/* The state of an arena at one moment. */
typedef struct {
    int count;           /* of the temporaries */
    size_t used, budget; /* in bytes; `used` leaves out the scratch */
    rbl_block device_scratch;
} rbl_mark;

typedef struct {
    void *data;
    const rbl_backend_table *owner;
} rbl_allocation;

typedef struct {
    rbl_mark now;
    rbl_allocation temporaries[RBL_MOST_TEMPORARIES];
} rbl_arena;

/* Takes memory on the call's back end, aligned for any load. It returns null once the call has failed. Take all
   temporaries before the first write to an output, so that running out of memory leaves the output untouched. */
RBL_PRIVATE_API void *rbl_temporary(rbl_call *call, size_t bytes);

/* Takes host memory, wherever the call runs. It is meant for a few vectors, and does not count against the budget. */
RBL_PRIVATE_API void *rbl_host_temporary(rbl_call *call, size_t bytes);

/* Returns the scratch, the one block of workspace that kernels use. Each request may replace the block. A request that
   is no larger than an earlier one cannot fail. The host's block stays with the handle between calls, and the GPU's
   lasts until the next release. */
RBL_EXTERN void *rbl_scratch(rbl_call *call, size_t bytes);

RBL_PRIVATE_API rbl_mark rbl_mark_arena(rbl_call *call);
RBL_PRIVATE_API void rbl_release_to(rbl_call *call, rbl_mark mark);

RBL_EXTERN size_t rbl_budget_left(const rbl_call *call);

/* Lowers the budget so that at most `bytes` are left, until the next release. */
RBL_PRIVATE_API void rbl_cap_budget(rbl_call *call, size_t bytes);

/* If the call has just run out of memory, clears that failure and returns true, so that the caller can try a method
   that needs less. */
RBL_EXTERN bool rbl_recover_from_lack_of_memory(rbl_call *call);

/* Takes optional workspace, which only saves time. If there is no room it returns null, and the call does not fail. */
RBL_EXTERN void *rbl_borrow(rbl_call *call, size_t bytes);
RBL_EXTERN void rbl_give_back(rbl_call *call, void *pointer);

/* Moves the temporaries taken since a mark into an arena that outlives the call. A later call on the same back end
   frees them with rbl_free_kept. */
RBL_PRIVATE_API void rbl_keep_since(rbl_call *call, rbl_mark mark, rbl_arena *kept);
RBL_PRIVATE_API void rbl_free_kept(rbl_call *call, rbl_arena *kept);

#endif
