/* Interval operands of a placed call, and the steps that work on them. After a failure each step does nothing. */
#ifndef RBL_INTERVAL_MATRIX_H
#define RBL_INTERVAL_MATRIX_H

#include "runtime/arguments.h"
#include "runtime/problems/entrywise.h"

/* Each member is rows by cols as stored. A vector is one column. */
typedef struct {
    rbl_interval_view ends;
    int64_t rows, cols, members;
    bool is_point;
    rbl_op op; /* of a factor */
} rbl_interval_matrix;

/* A point in new workspace, with no gaps. */
rbl_interval_matrix rbl_new_point(rbl_call *call, int64_t rows, int64_t cols, int64_t members, bool is_real);

/* The same for an interval of the shape of x. */
rbl_interval_matrix rbl_new_interval(rbl_call *call, const rbl_interval_matrix *x);

/* op(x), but not conjugated, with other steps. */
rbl_interval_matrix rbl_as_applied(rbl_interval_matrix x);

/* What a BLAS kernel takes for op() of a plane with row step 1. */
rbl_matrix rbl_plane_matrix(const rbl_view *plane, rbl_op op);

/* The operation on the whole of x. */
rbl_interval_map rbl_map_of(rbl_interval_op op, const rbl_interval_matrix *x, rbl_interval_view z);
void rbl_run_map(rbl_call *call, const rbl_interval_map *map);
void rbl_apply(rbl_call *call, rbl_interval_op op, const rbl_interval_matrix *x, rbl_interval_view z);

/* Runs at most RBL_MOST_SEARCHES maps, waits, and gives the key of each one's first finding, or RBL_NO_FINDING. */
enum { RBL_MOST_SEARCHES = 3 };
#define RBL_NO_FINDING (~(rbl_finding_key)0)
void rbl_search(rbl_call *call, const rbl_interval_map *maps, int count, rbl_finding_key *keys);
bool rbl_finds_any(rbl_call *call, const rbl_interval_map *map);

const rbl_interval_kernels *rbl_interval_kernels_of(const rbl_call *call);

/* The BLAS kernels that round up, for the call's type or another. */
const rbl_kernels *rbl_upward_kernels(const rbl_call *call, rbl_type type);

static inline rbl_type rbl_real_type(rbl_type type) {
    return rbl_real_size(type) == 4 ? RBL_TYPE_S : RBL_TYPE_D;
}

/* Copies between the host and the call's back end, and waits. */
void rbl_exchange(rbl_call *call, void *to, const void *from, size_t bytes);
void rbl_wait(rbl_call *call);

#endif
