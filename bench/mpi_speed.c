/* mpirun -n RANKS mpi_speed [N [BLOCK [TURNS]]]: the products across ranks against ScaLAPACK's pdgemm over the system's
   BLAS, on each grid that the ranks can form. The routines take turns, and each keeps its best time. */
#include <roundblas.h>
#include <roundblas/mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void Cblacs_get(int context, int question, int *answer);
void Cblacs_gridinit(int *context, const char *order, int rows, int cols);
void Cblacs_gridinfo(int context, int *rows, int *cols, int *row, int *col);
int numroc_(const int *n, const int *block, const int *process, const int *source, const int *processes);
void pdgemm_(const char *, const char *, const int *, const int *, const int *, const double *, const double *,
             const int *, const int *, const int *, const double *, const int *, const int *, const int *,
             const double *, double *, const int *, const int *, const int *);

enum { PDGEMM, UP, ONCE, INTERVALS, ROUTINES };

typedef struct {
    rbl_handle h;
    int n, desc[9];
    rbl_op transa, transb;
    double *lower, *upper, *c_lower, *c_upper;
} problem;

static double seconds_for(const problem *p, int routine) {
    const double one = 1, zero = 0;
    const int n = p->n, first = 1, *d = p->desc;
    rbl_status status = RBL_OK;
    MPI_Barrier(MPI_COMM_WORLD);
    const double start = MPI_Wtime();
    if (routine == PDGEMM)
        pdgemm_(&"NT"[p->transa], &"NT"[p->transb], &n, &n, &n, &one, p -> lower, &first, &first, d, p -> upper, &first,
                &first, d, &zero, p -> c_lower, &first, &first, d);
    else if (routine == INTERVALS)
        status = rbl_dgemm_interval_mpi(p->h, RBL_FAST, p->transa, p->transb, n, n, n, &one, p->lower, p->upper, 1, 1,
                                        d, p->lower, p->upper, 1, 1, d, &zero, p->c_lower, p->c_upper, 1, 1, d);
    else
        status = rbl_dgemm_mpi(p->h, routine == ONCE ? RBL_UP | RBL_ONCE : RBL_UP, p->transa, p->transb, n, n, n, &one,
                               p->lower, 1, 1, d, p->upper, 1, 1, d, &zero, p->c_lower, 1, 1, d);
    if (status != RBL_OK) {
        fprintf(stderr, "%s\n", rbl_last_error(p->h));
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Wtime() - start;
}

/* The once-rounded and interval products are slow, so they take one turn, and only without transposes. */
static void compare(const problem *p, int turns, const char *label, bool prints) {
    const bool is_plain = !p->transa && !p->transb;
    double best[ROUTINES];
    for (int turn = 0; turn < turns; turn++)
        for (int routine = 0; routine < (is_plain && turn == 0 ? ROUTINES : ONCE); routine++) {
            const double seconds = seconds_for(p, routine);
            best[routine] = turn == 0 || seconds < best[routine] ? seconds : best[routine];
        }
    if (!prints)
        return;
    printf("%s, %c%c: pdgemm %.3f s; times that: up %.2f", label, "NT"[p->transa], "NT"[p->transb], best[PDGEMM],
           best[UP] / best[PDGEMM]);
    if (is_plain)
        printf(", once %.1f, intervals %.1f", best[ONCE] / best[PDGEMM], best[INTERVALS] / best[PDGEMM]);
    puts("");
    fflush(stdout);
}

static void measure_grid(rbl_handle h, int grid_rows, int grid_cols, int n, int block, int turns) {
    int context, row, col, source = 0;
    Cblacs_get(-1, 0, &context);
    Cblacs_gridinit(&context, "Row", grid_rows, grid_cols);
    Cblacs_gridinfo(context, &grid_rows, &grid_cols, &row, &col);
    const int rows = numroc_(&n, &block, &row, &source, &grid_rows);
    const size_t own = (size_t)rows * numroc_(&n, &block, &col, &source, &grid_cols);
    double *memory = calloc(4 * own + 1, sizeof *memory);
    if (!memory)
        exit(1);
    problem p = {h,
                 n,
                 {1, context, n, n, block, block, 0, 0, rows ? rows : 1},
                 .lower = memory,
                 memory + own,
                 memory + 2 * own,
                 memory + 3 * own};
    for (size_t i = 0; i < own; i++) {
        p.lower[i] = drand48() - 0.5;
        p.upper[i] = p.lower[i] + 1e-9;
    }
    char label[64];
    snprintf(label, sizeof label, "n = %d, blocks of %d, %d x %d ranks", n, block, grid_rows, grid_cols);
    for (p.transa = RBL_OP_N; p.transa <= RBL_OP_T; p.transa++)
        for (p.transb = RBL_OP_N; p.transb <= RBL_OP_T; p.transb++)
            compare(&p, turns, label, row == 0 && col == 0);
    free(memory);
}

int main(int argc, char **argv) {
    int ranks, options[] = {2048, 64, 5};
    rbl_handle h;
    MPI_Init(&argc, &argv);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    for (int i = 1; i < argc && i <= 3; i++)
        if ((options[i - 1] = (int)strtol(argv[i], NULL, 10)) < 1)
            return fputs("usage: mpi_speed [N [BLOCK [TURNS]]]\n", stderr), 2;
    if (rbl_create(&h, RBL_CPU) != RBL_OK)
        return fprintf(stderr, "%s\n", rbl_last_error(NULL)), 1;
    for (int rows = 1; rows <= ranks; rows++)
        if (ranks % rows == 0)
            measure_grid(h, rows, ranks / rows, options[0], options[1], options[2]);
    rbl_destroy(h);
    return MPI_Finalize();
}
