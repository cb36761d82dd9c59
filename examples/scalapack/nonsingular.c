/* Proves that a matrix which is distributed over MPI ranks is nonsingular, and bounds the norm of its inverse.

   A has the entries 1 / (1 + |i - j|) on and above the diagonal, and their negatives below it. Few of those are binary
   numbers, so A is an interval matrix. ScaLAPACK inverts its lower end, and nothing trusts that inverse R. If the norm
   of I - R A is at most r < 1, then A is nonsingular, and the norm of its inverse is at most |R| / (1 - r).

       cc nonsingular.c $(pkg-config --cflags --libs roundblas-mpi) && mpirun -n 4 ./a.out 2000 */
#include <roundblas.h>
#include <roundblas/mpi.h>
#include <stdio.h>
#include <stdlib.h>

/* ScaLAPACK and its BLACS come without headers. */
void Cblacs_get(int context, int question, int *answer);
void Cblacs_gridinit(int *context, const char *order, int rows, int cols);
void Cblacs_gridinfo(int context, int *rows, int *cols, int *row, int *col);
int numroc_(const int *n, const int *block, const int *process, const int *source, const int *processes);
void pdgesv_(const int *n, const int *nrhs, double *A, const int *ia, const int *ja, const int *desca, int *pivots,
             double *B, const int *ib, const int *jb, const int *descb, int *info);

static const int block = 64, source = 0, first = 1;
static rbl_handle h;

static void check(rbl_status status) {
    if (status != RBL_OK) {
        fprintf(stderr, "%s\n", rbl_last_error(h));
        MPI_Abort(MPI_COMM_WORLD, 2);
    }
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) {
        perror("calloc");
        MPI_Abort(MPI_COMM_WORLD, 2);
    }
    return memory;
}

static int global_index(int local, int process, int processes) {
    return (local / block * processes + process) * block + local % block;
}

int main(int argc, char **argv) {
    int ranks, context, shape[2] = {0, 0}, row, col, info;
    MPI_Init(&argc, &argv);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Dims_create(ranks, 2, shape);
    Cblacs_get(-1, 0, &context);
    Cblacs_gridinit(&context, "Row", shape[0], shape[1]);
    Cblacs_gridinfo(context, &shape[0], &shape[1], &row, &col);
    check(rbl_create(&h, RBL_CPU));

    const int n = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000;
    const int rows = numroc_(&n, &block, &row, &source, &shape[0]),
              cols = numroc_(&n, &block, &col, &source, &shape[1]);
    const int desc[] = {1, context, n, n, block, block, source, source, rows > 0 ? rows : 1};
    const size_t own = (size_t)rows * cols;
    double *Alo = allocate(6 * own, sizeof *Alo), *Ahi = Alo + own, *LU = Ahi + own, *R = LU + own;
    double *Elo = R + own, *Ehi = Elo + own;
    int *pivots = allocate(rows + block, sizeof *pivots);
    for (size_t at = 0; at < own; at++) {
        const int i = global_index((int)(at % rows), row, shape[0]), j = global_index((int)(at / rows), col, shape[1]);
        LU[at] = Alo[at] = rbl_ddiv_scalar(RBL_DOWN, i > j ? -1 : 1, 1 + abs(i - j));
        Ahi[at] = rbl_ddiv_scalar(RBL_UP, i > j ? -1 : 1, 1 + abs(i - j));
        R[at] = Elo[at] = Ehi[at] = i == j;
    }
    pdgesv_(&n, &n, LU, &first, &first, desc, pivots, R, &first, &first, desc, &info);

    /* E encloses I - R A. */
    const double minus_one = -1, one = 1;
    double residual, norm_of_r;
    check(rbl_dgemm_interval_mpi(h, RBL_FAST, RBL_OP_N, RBL_OP_N, n, n, n, &minus_one, R, NULL, 1, 1, desc, Alo, Ahi, 1,
                                 1, desc, &one, Elo, Ehi, 1, 1, desc));
    check(rbl_dnorm_interval_mpi(h, RBL_NORM_INFINITY, n, n, Elo, Ehi, 1, 1, desc, &residual));
    check(rbl_dnorm_interval_mpi(h, RBL_NORM_INFINITY, n, n, R, NULL, 1, 1, desc, &norm_of_r));
    const double bound = rbl_ddiv_scalar(RBL_UP, norm_of_r, rbl_dsub_scalar(RBL_DOWN, 1, residual));

    /* %a prints a bound exactly. */
    if (row == 0 && col == 0 && residual < 1)
        printf("A of order %d is nonsingular: |I - R A| <= %a (about %.2g), and |inv(A)| <= %a (about %.4g)\n", n,
               residual, residual, bound, bound);
    else if (row == 0 && col == 0)
        puts("nothing is proved");
    free(pivots);
    free(Alo);
    rbl_destroy(h);
    MPI_Finalize();
    return !(residual < 1);
}
