/* Lets tests and benchmarks see, and steer, which way a once-rounded call goes. */
#ifndef RBL_ONCE_WATCH_H
#define RBL_ONCE_WATCH_H

#include "runtime/inline.h"

#include <stddef.h>

/* These make a CPU sum in floating point, starting at the named stage. Each value is minus that rbl_stage. */
enum { RBL_FORCE_SHALLOW = -1, RBL_FORCE_DEEP = -2, RBL_FORCE_BALLS = -3 };

typedef struct {
    /* A positive number forces that many moduli, with no cap on the workspace but the handle's limit. 0 leaves the
       choice to the planner. A negative number is one of the constants above. */
    int forced_moduli;
    bool forces_rough; /* on a GPU, with up to 24 moduli */

    /* The rest describes the latest product. */
    int moduli;
    bool is_shallow; /* shallow sums took the place of residues */
    bool is_rough;   /* entries were rounded in two words */
    bool is_sparse;  /* sums skipped the terms with a zero factor */
    int64_t tiles;
    size_t workspace;
    int64_t summed;      /* entries that were left to be summed term by term */
    int64_t mended;      /* those of them that needed only the terms that had lost bits */
    int64_t accumulated; /* those of them that took the long accumulator */
} rbl_once_watch;

/* Applies to this thread's calls until it passes null. Exported for roundblas's own programs alone. */
RBL_PRIVATE_API void rbl_private_watch_once(rbl_once_watch *watch);

/* Until it is given null, this thread's reductions and matrix-vector products add to *count the rows that took the
   long accumulator, and wait for the GPU to do so. Exported for roundblas's own programs alone. */
RBL_PRIVATE_API void rbl_private_count_slow_rows(int64_t *count);

#endif
