/* Looks like a program that has ScaLAPACK's pdgemm linked into it, because it imports the BLAS's gemm and the MPI_Rsend
   that the BLACS uses. */
#include <mpi.h>

void dgemm_(const char *, const char *, const int *, const int *, const int *, const double *, const double *,
            const int *, const double *, const int *, const double *, double *, const int *);

int main(int argc, char **argv) {
    const int n = 1;
    double one = 1, c = 0;
    MPI_Init(&argc, &argv);
    dgemm_("N", "N", &n, &n, &n, &one, &one, &n, &one, &n, &one, &c, &n);
    MPI_Rsend(&c, 1, MPI_DOUBLE, MPI_PROC_NULL, 0, MPI_COMM_WORLD);
    return MPI_Finalize();
}
