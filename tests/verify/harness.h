/* What the tests of libroundblas_verify share. Each check runs on the CPU, and again on the GPU if there is one. */
#ifndef TESTS_VERIFY_HARNESS_H
#define TESTS_VERIFY_HARNESS_H

#include <criterion/criterion.h>
#include <gmp.h>
#include <math.h>
#include <roundblas.h>
#include <roundblas/verify.h>

/* A column-major matrix on the host, without gaps. If hi is null, it is a point matrix. Its memory lasts until the test
   ends. */
typedef struct {
    int rows, cols, parts;
    double *lo, *hi;
} dense;

#define NUMBERS(...) ((const double[]){__VA_ARGS__})

static inline int count_of(dense m) {
    return m.rows * m.cols * m.parts;
}

static inline int place_of(dense m, int i, int j) {
    return (i + j * m.rows) * m.parts;
}

/* call.c. On the GPU, the calls take turns at each kind of handle, array and pointer mode. */

typedef struct {
    rbl_status status;
    rbl_verify_report report;
    dense x;
    int64_t exponent; /* of a determinant */
    dense vectors;    /* of a pencil or a general matrix */
    int64_t count;    /* of a pencil's eigenvalues below a number */
} answer;

typedef struct check {
    const char *name;
    void (*run)(void);
    struct check *next;
} check;

void add_check(check *c);
void run_on_cpu(void (*run)(void));

/* The GPU's checks share one process, since starting CUDA takes longer than most of them. */
#define CHECK(name)                                                                                                    \
    static void name(void);                                                                                            \
    __attribute__((constructor)) static void add_##name(void) {                                                        \
        static check c = {#name, name, NULL};                                                                          \
        add_check(&c);                                                                                                 \
    }                                                                                                                  \
    Test(cpu, name) {                                                                                                  \
        run_on_cpu(name);                                                                                              \
    }                                                                                                                  \
    static void name(void)

bool on_gpu(void);
rbl_handle current_handle(void);
answer solve(dense a, dense b);
answer least_squares(dense a, dense b);
answer invert(dense a);
rbl_status create_solver(dense a, rbl_solver *solver);
answer solve_again(rbl_solver solver, dense b);
answer eigenvalues(dense a, rbl_fill uplo);
answer general_eigenvalues(dense a, bool with_vectors, int64_t *counts);
answer determinant(dense a);
answer definite(dense a, rbl_fill uplo);

/* If b has no numbers, it stands for the identity. If `counts` is null, the vectors are left out too. */
answer pencil(dense a, dense b, rbl_fill uplo, int64_t *counts);
answer count_below(dense a, dense b, dense threshold);
answer singular_values(dense a);

/* These pass their matrices in compressed rows. */
answer sparse_solve(dense a, dense b);
answer sparse_definite(dense a, rbl_fill uplo);
answer sparse_count_below(dense a, dense b, dense threshold);

/* On the CPU, this skips the test if the matrices are absent. */
bool can_read_public_matrices(void);

void expect_verified(answer got);
void expect_refused(answer got, rbl_status status, const char *reason);

/* problems.c. The random numbers are the same in each run. */

int draw(int least, int greatest);
double draw_real(void); /* from -1 to 1 */
dense zeros(int rows, int cols, int parts);
dense copy_of(dense m);
dense by_rows(int rows, int cols, const double *lo, const double *hi);
dense identity(int n, int parts);
dense random_reals(int rows, int cols, int parts);
dense random_integers(int rows, int cols, int parts, int greatest);
dense product(dense a, dense b); /* rounded, unless the entries are small integers */
dense adjoint(dense a);
dense hermitian(dense a); /* the lower triangle, mirrored */
dense widened(dense m, double relative_radius);
dense random_corner(dense m);

/* Integers, with determinant 1. The condition grows exponentially with n and with the share of filled entries. */
dense unimodular(int n, int parts, int percent_filled);

/* pencils.c. A real pencil with distinct eigenvalues, whose normalized eigenvectors are integers. */

typedef struct {
    dense a, b, vectors;
} known_pencil;

known_pencil new_known_pencil(int n);

/* Each column that is not in a cluster holds its vector or the negative, and is no wider than this. */
void expect_known_vectors(answer got, const int64_t *counts, known_pencil p, double width);

/* least_squares.c. */

void expect_least_squares(answer got, dense a, dense b);

/* exact.c: GMP rationals. */

typedef struct {
    int count;
    mpq_t *numbers; /* in the order of a dense matrix */
} rationals;

rationals new_rationals(int count);
void free_rationals(rationals x);

bool is_definite(dense a);
void expect_contains(dense enclosure, rationals x);
/* Every end is finite. Tests that can promise no width use this, since the whole line would contain any answer. */
void expect_bounded(dense enclosure);
void expect_determinant(answer got, dense a);
void expect_solves(answer got, dense a, dense b);
void expect_eigenvalues(answer got, dense a);
void expect_pencil_eigenvalues(answer got, dense a, dense b);
void expect_singular_values(answer got, dense a);
int exact_count_below(dense a, dense b, double threshold);

/* Each width is at most `ulps` of that part, or of `floor` times the column's largest if that is more. */
void expect_narrow(dense enclosure, double ulps, double floor);

#endif
