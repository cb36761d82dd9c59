#include "mpi/team.h"

#include "mpi/local.h"

#include <roundblas/handle.h>
#include <stdio.h>
#include <string.h>

bool rbl_mpi_is_running(rbl_call *call) {
    int has_begun, has_ended;
    MPI_Initialized(&has_begun);
    MPI_Finalized(&has_ended);
    if (!has_begun || has_ended)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "MPI %s", has_ended ? "has been finalized" : "is not initialized");
    return has_begun && !has_ended;
}

bool rbl_join_team(rbl_team *team, rbl_call *call, MPI_Comm comm) {
    *team = (rbl_team){call, call->mode | (call->once ? RBL_ONCE : 0), comm, 0, 0};
    if (!rbl_mpi_is_running(call))
        return false;
    int joins_two_groups = false;
    if (comm == MPI_COMM_NULL || MPI_Comm_test_inter(comm, &joins_two_groups) != MPI_SUCCESS || joins_two_groups) {
        rbl_fail(call, RBL_INVALID_ARGUMENT, "comm is %s", joins_two_groups ? "an intercommunicator" : "null");
        return false;
    }
    MPI_Comm_rank(comm, &team->rank);
    MPI_Comm_size(comm, &team->size);
    return true;
}

void rbl_place_rank(rbl_call *call, const rbl_interval_argument *first, const rbl_interval_argument *second,
                    const rbl_interval_argument *third) {
    /* A copy of the call is placed as if for tiles, which checks the arrays without moving them. */
    rbl_call check = *call;
    if (rbl_place_or_tile(&check, true) && (first || second || third))
        rbl_check_entries(&check, first, second, third);
    call->status = rbl_end(&check);
    call->on_gpu = false;
    call->mode = RBL_NEAREST;
    rbl_place_on_cpu(call);
}

void rbl_check_mpi(rbl_call *call, int code) {
    char text[MPI_MAX_ERROR_STRING] = "";
    int length;
    if (code == MPI_SUCCESS)
        return;
    MPI_Error_string(code, text, &length);
    rbl_fail(call, RBL_DEVICE_ERROR, "MPI failed: %s", text);
}

void rbl_take_largest(const rbl_team *team, int count, int64_t *values) {
    rbl_check_mpi(team->call, MPI_Allreduce(MPI_IN_PLACE, values, count, MPI_INT64_T, MPI_MAX, team->comm));
}

/* A rank votes 0 unless it has failed. Among failed ranks, the lowest has the largest vote. */
static int64_t vote(const rbl_team *team) {
    return team->call->status == RBL_OK ? 0 : team->size - team->rank;
}

static bool follow_vote(const rbl_team *team, int64_t largest) {
    rbl_call *call = team->call;
    if (largest == 0)
        return call->status == RBL_OK;
    const int rank = team->size - (int)largest;
    struct {
        rbl_status status;
        char cause[RBL_MESSAGE_SIZE];
    } failure = {call->status, ""};
    if (rank == team->rank)
        snprintf(failure.cause, sizeof failure.cause, "%s", rbl_cause_of_failure(call->handle));
    rbl_check_mpi(call, MPI_Bcast(&failure, sizeof failure, MPI_BYTE, rank, team->comm));
    if (failure.status != RBL_OK) {
        call->status = RBL_OK;
        rbl_fail(call, failure.status, "on rank %d, %s", rank, failure.cause);
    }
    return false;
}

bool rbl_agree(const rbl_team *team) {
    int64_t largest = vote(team);
    rbl_take_largest(team, 1, &largest);
    return follow_vote(team, largest);
}

static int64_t hash_of(const char *text) {
    uint64_t hash = 0;
    while (*text)
        hash = hash * 131 + (unsigned char)*text++;
    return (int64_t)hash;
}

/* Every routine sends a record of one size, so that even ranks in different routines meet here. */
bool rbl_agree_on(const rbl_team *team, int count, const rbl_global_argument *arguments) {
    enum { COMMON = 2, ALL = COMMON + RBL_MOST_GLOBAL_ARGUMENTS };
    rbl_global_argument all[ALL] = {{"the routine", hash_of(team->call->routine)}, {"mode", team->mode}};
    for (int i = 0; i < count; i++)
        all[COMMON + i] = arguments[i];
    int64_t record[2 * ALL + 1];
    for (int i = 0; i < ALL; i++) {
        record[i] = all[i].value;
        record[ALL + i] = ~all[i].value; /* the largest complement is that of the least value */
    }
    record[2 * ALL] = vote(team);
    rbl_take_largest(team, 2 * ALL + 1, record);
    if (!follow_vote(team, record[2 * ALL]))
        return false;
    for (int i = 0; i < COMMON + count; i++)
        if (record[i] != ~record[ALL + i])
            rbl_fail(team->call, RBL_INVALID_ARGUMENT, "%s is not the same on every rank", all[i].name);
    return team->call->status == RBL_OK;
}

MPI_Datatype rbl_mpi_datatype(rbl_type type) {
    return (MPI_Datatype[]){MPI_FLOAT, MPI_DOUBLE, MPI_C_FLOAT_COMPLEX, MPI_C_DOUBLE_COMPLEX}[type];
}
