#include "tables.h"

#define X "in:x[n] incx "
#define Y "in:y[n] incy "
#define IN_A "ia ja in.flag:desca "
#define IN_B "ib jb in.flag:descb "
#define IN_C "ic jc in.flag:descc"

static const char preamble[] =
    "#include <mpi.h>\n"
    "#include <roundblas/interval.h>\n"
    "\n"
    "/* Every rank of the communicator, or of the descriptors' BLACS grid, makes the same call with a handle of\n"
    "   its own. If one rank fails, all return its status and its message. A vector argument is this rank's share\n"
    "   of the whole vector. A matrix is given as in ScaLAPACK: this rank's blocks, the row and column at which\n"
    "   the operand starts (counted from 1), and a descriptor of nine integers in host memory. These calls wait\n"
    "   for the handle's stream. */\n";

static const routine_row routines[] = {
    {"sum_mpi", "sdcz", "rbl_mpi_sum", "n " X "out:result comm", "The sum of every rank's x[i], on every rank",
     OFFERS_ONCE},
    {"dot_mpi", "sdot_mpi ddot_mpi cdotu_mpi zdotu_mpi", "rbl_mpi_dot RBL_OP_T", "n " X Y "out:result comm",
     "The sum of every rank's x[i] y[i], on every rank", OFFERS_ONCE},
    {"dotc_mpi", "cz", "rbl_mpi_dot RBL_OP_C", "n " X Y "out:result comm",
     "The sum of every rank's conj(x[i]) y[i], on every rank", OFFERS_ONCE},
    {"nrm2_mpi", "snrm2_mpi dnrm2_mpi scnrm2_mpi dznrm2_mpi", "rbl_mpi_nrm2", "n " X "out.real:result comm",
     "The Euclidean norm of all the ranks' shares together, on every rank", OFFERS_ONCE},
    {"allreduce_mpi", "sdcz", "rbl_mpi_allreduce", "n " X "out:y[n] incy comm",
     "y[i] = the sum of x[i] over the ranks, which all give the same n. y may be x", OFFERS_ONCE},

    {"gemm_mpi", "sdcz", "rbl_mpi_gemm", "transa transb m n k in:alpha in:A " IN_A "in:B " IN_B "in:beta inout:C " IN_C,
     "C = alpha op(A) op(B) + beta C, with the arguments of ScaLAPACK's `p?gemm`", OFFERS_ONCE},
    {"gemm_interval_mpi", "sdcz", "rbl_mpi_interval_gemm",
     "method transa transb m n k in:alpha in:Alo,Ahi? " IN_A "in:Blo,Bhi? " IN_B "in:beta inout:Clo,Chi " IN_C,
     "C encloses alpha op(A) op(B) + beta C. The two ends of a matrix share its descriptor", NO_MODE},
    {"norm_interval_mpi", "snorm_interval_mpi dnorm_interval_mpi scnorm_interval_mpi dznorm_interval_mpi",
     "rbl_mpi_interval_norm", "norm m n in:Alo,Ahi? " IN_A "out.real:result",
     "*result >= the 1-norm, the infinity-norm or the Frobenius norm of every member of A, on every rank", NO_MODE},
    {0},
};

static const frame_row frame = {"rbl_mpi", "mpi/team.h", "RBL_UP"};

const group_row mpi_group = {
    "mpi", "mpi", &frame, "Sums, products and norms across MPI ranks, in libroundblas_mpi.", routines, preamble};
