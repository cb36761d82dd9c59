/* A BLACS grid, and the matrices that ScaLAPACK's descriptors spread over it. */
#ifndef RBL_MPI_MATRIX_H
#define RBL_MPI_MATRIX_H

#include "mpi/axis.h"
#include "mpi/team.h"

/* Of the pairs below, the first is for rows and the second for columns. */
typedef struct {
    rbl_team team;
    int context;
    int shape[2], place[2];
} rbl_grid;

/* Joins the grid that most of the descriptors name, so that a rank with one bad descriptor can still report it. Returns
   false if none names a grid with this rank in it. */
bool rbl_join_grid(rbl_grid *grid, rbl_call *call, int count, const int *const *descriptors);

/* The BLACS number a grid's ranks row by row. */
static inline int rbl_place_of_rank(const rbl_grid *grid, int rank, int dimension) {
    return dimension == 0 ? rank / grid->shape[1] : rank % grid->shape[1];
}

typedef struct {
    /* As the caller passed them. Binding moves `own` to this rank's part of the submatrix. */
    rbl_interval_argument own;
    const char *descriptor_name, *first_names[2];
    int64_t first[2];
    const int *descriptor;

    /* Set by binding. */
    rbl_cyclic_axis axes[2];
    int64_t owned[2];
} rbl_distributed;

/* RBL_DISTRIBUTED(..., a) describes the enclosing function's parameters ia, ja and desca, with their names for
   messages. */
#define RBL_DISTRIBUTED(argument, x)                                                                                   \
    ((rbl_distributed){argument, "desc" #x, {"i" #x, "j" #x}, {i##x, j##x}, .descriptor = desc##x})

/* Checks a submatrix of this size against its descriptor, and binds this rank's part unless it is to stay unread. */
void rbl_bind_distributed(const rbl_grid *grid, rbl_distributed *x, int64_t rows, int64_t cols, bool is_used);

/* Lists the matrix's arguments that must be the same on every rank, and returns their count. A rank that has failed
   lists zeros for its descriptor, which may be null. */
int rbl_list_global_arguments(const rbl_call *call, const rbl_distributed *x, rbl_global_argument *list);

/* Entry (i, j) of this rank's part, in the lower (0) or the upper (1) end. Null if that end is absent. */
void *rbl_own_entry(const rbl_call *call, const rbl_distributed *x, int end, int64_t i, int64_t j);

#endif
