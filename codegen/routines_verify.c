#include "tables.h"

#define SQUARE "in:Alo,Ahi?[n,n] lda "
#define SIDES "in:Blo,Bhi?[n,nrhs] ldb out:Xlo,Xhi[n,nrhs] ldx "
#define PATTERN "index_type in.indices:row_ptr[n+1] in.indices:col_ind[nnz] "
#define REPORT "out.report:report?"

const char verify_preamble[] =
    "#include <roundblas/sparse.h>\n"
    "\n"
    "/* An interval operand is two arrays, its lower and its upper ends. If an input's upper array is null, the\n"
    "   input is a point: an ordinary matrix. A complex interval is a rectangle. \"Every matrix in A\" means every\n"
    "   matrix whose entries lie in those intervals.\n"
    "   Arrays may be on the host or the GPU, and an output may overlap any input. Every call has finished its\n"
    "   work when it returns. After RBL_NOT_VERIFIED the output intervals are the whole real line. A call that is\n"
    "   refused for a bad argument leaves its outputs unchanged. */\n"
    "\n"
    "/* How a sparse routine reached its proof. */\n"
    "typedef enum {\n"
    "    RBL_ROUTE_DENSE,    /* on a dense copy; the dense routines report this too */\n"
    "    RBL_ROUTE_H_MATRIX, /* by a positive vector for the comparison matrix */\n"
    "    RBL_ROUTE_CHOLESKY, /* by a shifted Cholesky factorization */\n"
    "    RBL_ROUTE_INERTIA   /* by a shifted L D L^T factorization */\n"
    "} rbl_route;\n"
    "\n"
    "/* What a verified routine reports about its proof. Set `size` before the call, as in: rbl_verify_report\n"
    "   report = {sizeof report}. Pass null if you want no report. */\n"
    "typedef struct {\n"
    "    size_t size;\n"
    "    int32_t verified;    /* 1 if the call returned RBL_OK */\n"
    "    int32_t stages;      /* 1, or 2 if the slower and more accurate method was tried */\n"
    "    double digits;       /* -log10(widest entry / largest entry) in the worst column, from 0 to 17 */\n"
    "    double entry_digits; /* -log10(width / magnitude) of the worst entry, from 0 to 17 */\n"
    "    double seconds;\n"
    "    char reason[256]; /* why it was not verified, or empty */\n"
    "    int32_t disproved; /* 1 if RBL_NOT_VERIFIED came with a proof that the claim is false */\n"
    "    int32_t route;     /* the rbl_route that was tried last */\n"
    "} rbl_verify_report;\n"
    "\n"
    "/* A solver holds the part of a verified solve that depends on A alone, for reuse with many right-hand\n"
    "   sides. It has its own copy of A. It uses the handle that made it, and must be destroyed before that\n"
    "   handle. */\n"
    "typedef struct rbl_solver_state *rbl_solver;\n"
    "\n"
    "/* Frees a solver. A null one is ignored. */\n"
    "RBL_API rbl_status rbl_solver_destroy(rbl_solver solver);\n";

const routine_row verify_routines[] = {
    {"gesv_verified", "dz", "rbl_verify_gesv", "n nrhs " SQUARE SIDES REPORT,
     "Proves that every matrix in A is nonsingular, and encloses every solution of A X = B", NO_MODE},
    {"gels_verified", "dz", "rbl_verify_gels",
     "m n nrhs in:Alo,Ahi?[m,n] lda in:Blo,Bhi?[m,nrhs] ldb out:Xlo,Xhi[n,nrhs] ldx " REPORT,
     "Proves that every matrix in A has full rank, and encloses every least-squares solution of A X = B if m >= n, or "
     "every solution of least 2-norm if m < n",
     NO_MODE},
    {"solver_create", "dz", "rbl_verify_create_solver", "n " SQUARE "out.solver:solver " REPORT,
     "Proves that every matrix in A is nonsingular, and makes a solver for A. On failure *solver is null", NO_MODE},
    {"solver_solve", "dz", "rbl_verify_use_solver", "nrhs " SIDES REPORT,
     "Encloses every solution of A X = B for the solver's A, in time proportional to n^2 nrhs", NO_MODE | TAKES_SOLVER},
    {"inverse_verified", "dz", "rbl_verify_inverse", "n " SQUARE "out:Xlo,Xhi[n,n] ldx " REPORT,
     "Encloses the inverse of every matrix in A", NO_MODE},
    {"posdef_verified", "dz", "rbl_verify_posdef", "uplo n " SQUARE REPORT,
     "Proves that every symmetric or Hermitian matrix in A is positive definite. It reads one triangle, and ignores "
     "the imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the report",
     NO_MODE},
    {"heev_verified", "- dsyev_verified - zheev_verified", "rbl_verify_heev",
     "uplo n " SQUARE "out.real:Wlo,Whi[n] " REPORT,
     "Wlo[i] <= eigenvalue i <= Whi[i] for every symmetric or Hermitian matrix in A, counting upward and with "
     "multiplicity. It reads one triangle, and ignores the imaginary parts of the diagonal",
     NO_MODE},
    {"geev_verified", "dz", "rbl_verify_geev",
     "n " SQUARE "out.complex:Wlo,Whi[n] out.complex:Vlo?,Vhi[n,n] ldv out.index:counts?[n] " REPORT,
     "Encloses the eigenvalues of every matrix in A. W and V are complex even if A is real. Any two rectangles of W "
     "are disjoint, or are equal and adjacent. W[i] occurs counts[i] times, and holds exactly that many eigenvalues, "
     "with "
     "multiplicity. The matching columns of V enclose a basis of their invariant subspace. `counts` is in host memory. "
     "Pass null for it, or for both ends of V, to leave that output out",
     NO_MODE},
    {"hegv_verified", "- dsygv_verified - zhegv_verified", "rbl_verify_hegv",
     "uplo n " SQUARE "in:Blo?,Bhi?[n,n] ldb out.real:Wlo,Whi[n] out:Xlo?,Xhi[n,n] ldx out.index:counts?[n] " REPORT,
     "Proves every Hermitian matrix in B positive definite, and encloses the eigenvalues of A x = lambda B x in rising "
     "order. A null B is the identity. Unless both ends of X are null, X encloses a matrix with X^H B X = I whose "
     "columns "
     "are eigenvectors, or for a cluster a basis of its invariant subspace. A cluster is a run of eigenvalues that the "
     "proof could not separate, and counts[i] is the size of the cluster of eigenvalue i. The counts are on the host, "
     "and may be null",
     NO_MODE},
    {"hecount_verified", "- dsycount_verified - zhecount_verified", "rbl_verify_hecount",
     "uplo n " SQUARE "in:Blo?,Bhi?[n,n] ldb in.real:Tlo,Thi?[1] out.index:count " REPORT,
     "Proves that exactly `count` eigenvalues of A x = lambda B x are less than T, with multiplicity. A null B is the "
     "identity. The count is written on the host, and RBL_NOT_VERIFIED makes it -1",
     NO_MODE},
    {"gesvd_verified", "dz", "rbl_verify_gesvd", "m n in:Alo,Ahi?[m,n] lda out.real:Slo,Shi[shorter] " REPORT,
     "Encloses the min(m, n) singular values of every matrix in A, in falling order. The first is the 2-norm", NO_MODE},
    {"det_verified", "dz", "rbl_verify_det", "n " SQUARE "out:Dlo,Dhi[1] out.index:exponent " REPORT,
     "The determinant of every matrix in A, singular or not, is between Dlo 2^exponent and Dhi 2^exponent. The "
     "exponent is "
     "written on the host. It is chosen so that |Dlo| and |Dhi| are about 1 or less, which avoids overflow",
     NO_MODE},
    {"csrsv_verified", "dz", "rbl_verify_csrsv", "n nrhs nnz in:Alo,Ahi?[nnz] " PATTERN SIDES REPORT,
     "Proves that every matrix in the sparse A is nonsingular, and encloses every solution of A X = B", NO_MODE},
    {"csr_posdef_verified", "dz", "rbl_verify_csr_posdef", "uplo n nnz in:Alo,Ahi?[nnz] " PATTERN REPORT,
     "Proves that every symmetric or Hermitian matrix in the sparse A is positive definite. It uses one triangle, and "
     "ignores the imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the "
     "report",
     NO_MODE},
    {"csr_count_verified", "dz", "rbl_verify_csr_count",
     "uplo n nnz in:Alo,Ahi?[nnz] in:Blo?,Bhi?[nnz] " PATTERN "in.real:Tlo,Thi?[1] out.index:count " REPORT,
     "Proves B positive definite, and that exactly `count` eigenvalues of A x = lambda B x are less than T, with "
     "multiplicity. A and B are Hermitian and share one pattern, and a null B is the identity. The count is written on "
     "the host, and RBL_NOT_VERIFIED makes it -1",
     NO_MODE},
    {0},
};
