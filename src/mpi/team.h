/* The ranks of one collective call, and how they fail together. A body reads

       rbl_team team;
       if (!rbl_join_team(&team, call, comm))
           return;
       ... check this rank's arguments, rbl_place_rank, take memory ...
       if (rbl_agree_on(&team, the arguments that must be the same on every rank))
           ... communicate and compute, and rbl_agree after any step that can fail ...

   Between two agreements a rank that has failed still makes every MPI call, so that no other waits for it. */
#ifndef RBL_MPI_TEAM_H
#define RBL_MPI_TEAM_H

#include "interval/arguments.h"

#include <roundblas/mpi.h>

/* The generated entry points call these around the body. The body runs even if the handle or the mode is bad, since it
   must tell the other ranks of the failure. */
static inline bool rbl_mpi_begin(rbl_call *call, rbl_handle h, const char *routine, rbl_type type, rbl_round mode,
                                 bool offers_once) {
    rbl_begin(call, h, routine, type, mode, offers_once);
    return true;
}

static inline rbl_status rbl_mpi_end(rbl_call *call) {
    return rbl_end(call);
}

typedef struct {
    rbl_call *call;
    rbl_round mode; /* as the caller asked, with RBL_ONCE; the thread itself rounds to nearest */
    MPI_Comm comm;
    int rank, size;
} rbl_team;

/* Fails the call unless MPI is running. */
bool rbl_mpi_is_running(rbl_call *call);

/* Returns false if this rank cannot reach the others, so that it fails alone. */
bool rbl_join_team(rbl_team *team, rbl_call *call, MPI_Comm comm);

/* Checks the bound arrays without moving them, and the entries of any interval arguments that are not null. Then places
   the call on the CPU, so that its temporaries are in host memory, which MPI can send. Kernels run only through
   local.h. */
void rbl_place_rank(rbl_call *call, const rbl_interval_argument *first, const rbl_interval_argument *second,
                    const rbl_interval_argument *third);

/* Returns whether no rank has failed. Otherwise all take the status and the message of the lowest rank that has. */
bool rbl_agree(const rbl_team *team);

typedef struct {
    const char *name;
    int64_t value;
} rbl_global_argument;

enum { RBL_MOST_GLOBAL_ARGUMENTS = 40 };

/* The first agreement of a call. It also refuses ranks that differ in the routine, the mode or one of the arguments. */
bool rbl_agree_on(const rbl_team *team, int count, const rbl_global_argument *arguments);

/* Replaces each value with the largest that any rank has. */
void rbl_take_largest(const rbl_team *team, int count, int64_t *values);

/* Fails the call on an error code, which MPI returns only if the communicator's error handler lets it. */
void rbl_check_mpi(rbl_call *call, int code);

MPI_Datatype rbl_mpi_datatype(rbl_type type);

#endif
