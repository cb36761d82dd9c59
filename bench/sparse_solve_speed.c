/* Times verified sparse solves against the plain ones of CHOLMOD and UMFPACK, on one thread.

       OPENBLAS_NUM_THREADS=1 OMP_THREAD_LIMIT=1 sparse_solve_speed [TURNS [PART OF A NAME]]

   Each solve has a process of its own, which gives its CPU time and its peak memory. The two sides take turns, and the
   best time of each counts. This program links SuiteSparse, so it is not installed. */
#include <cholmod.h>
#include <math.h>
#include <roundblas.h>
#include <roundblas/verify.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <umfpack.h>
#include <unistd.h>

/* A stencil on a grid. Reversing the signs of a Laplacian's off-diagonal entries keeps its eigenvalues, but it is then
   no longer an M-matrix. */
typedef struct {
    const char *name;
    int axes, side;
    double centre, before, after;
} problem;

static const problem problems[] = {
    {"2D Laplacian", 2, 1000, 4, -1, -1},
    {"3D Laplacian", 3, 50, 6, -1, -1},
    {"2D Laplacian, signs reversed", 2, 1000, 4, 1, 1},
    {"3D Laplacian, signs reversed", 3, 50, 6, 1, 1},
    {"convection, upwind", 2, 317, 5, -1.5, -1},
    {"convection, centred", 2, 317, 4, -2.5, 0.5},
    {"convection, indefinite", 2, 317, 3.99, -1.01, -0.99},
};

typedef struct {
    int64_t n, *row_ptr, *col_ind;
    double *values, *b, *lower, *upper;
} linear_system;

typedef struct {
    double seconds, megabytes, ulps;
    int route;
} outcome;

static void *allocate(size_t count) {
    void *memory = calloc(count, sizeof(double));
    if (!memory)
        exit(1);
    return memory;
}

static linear_system build(const problem *p) {
    const int64_t n = (int64_t)pow(p->side, p->axes), most = n * (2 * p->axes + 1);
    const linear_system s = {n, allocate(n + 1), allocate(most), allocate(most), allocate(n), allocate(n), allocate(n)};
    for (int64_t i = 0, k = 0; i < n; s.row_ptr[++i] = k) {
        s.b[i] = drand48();
        for (int axis = -p->axes; axis <= p->axes; axis++) {
            const int64_t stride = axis ? (int64_t)pow(p->side, abs(axis) - 1) : 1, step = (axis > 0) - (axis < 0);
            if (i / stride % p->side + step >= 0 && i / stride % p->side + step < p->side) {
                s.col_ind[k] = i + step * stride;
                s.values[k++] = axis < 0 ? p->before : axis > 0 ? p->after : p->centre;
            }
        }
    }
    return s;
}

static int solve_by_cholmod(const linear_system *s) {
    cholmod_common common;
    cholmod_l_start(&common);
    cholmod_sparse a = {s->n,
                        s->n,
                        s->row_ptr[s->n],
                        s->row_ptr,
                        s->col_ind,
                        .x = s->values,
                        .stype = 1,
                        .itype = CHOLMOD_LONG,
                        .xtype = CHOLMOD_REAL,
                        .sorted = 1,
                        .packed = 1};
    cholmod_dense b = {s->n, 1, s->n, s->n, s->b, .xtype = CHOLMOD_REAL};
    cholmod_factor *factor = cholmod_l_analyze(&a, &common);
    return cholmod_l_factorize(&a, factor, &common) && cholmod_l_solve(CHOLMOD_A, factor, &b, &common);
}

static int solve_by_umfpack(const linear_system *s) {
    void *symbolic, *numeric;
    return !umfpack_dl_symbolic(s->n, s->n, s->row_ptr, s->col_ind, s->values, &symbolic, NULL, NULL) &&
           !umfpack_dl_numeric(s->row_ptr, s->col_ind, s->values, symbolic, &numeric, NULL, NULL) &&
           !umfpack_dl_solve(UMFPACK_At, s->row_ptr, s->col_ind, s->values, s->lower, s->b, numeric, NULL, NULL);
}

static int solve_with_proof(const linear_system *s, outcome *got) {
    rbl_handle h;
    rbl_verify_report report = {.size = sizeof report};
    if (rbl_create(&h, RBL_CPU) || rbl_set_threads(h, 1) ||
        rbl_dcsrsv_verified(h, s->n, 1, s->row_ptr[s->n], s->values, NULL, RBL_INDEX_64, s->row_ptr, s->col_ind, s->b,
                            NULL, s->n, s->lower, s->upper, s->n, &report)) {
        fprintf(stderr, "%s\n", rbl_last_error(h));
        return 0;
    }
    double widest = 0, largest = 0;
    for (int64_t i = 0; i < s->n; i++) {
        widest = fmax(widest, s->upper[i] - s->lower[i]);
        largest = fmax(largest, fabs(s->upper[i]));
    }
    got->ulps = widest / (nextafter(largest, INFINITY) - largest);
    got->route = report.route;
    return 1;
}

static outcome run(const problem *p, int is_verified) {
    outcome *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared != MAP_FAILED && fork() == 0) {
        const linear_system s = build(p);
        const clock_t start = clock();
        const int is_solved = is_verified             ? solve_with_proof(&s, shared)
                              : p->before == p->after ? solve_by_cholmod(&s)
                                                      : solve_by_umfpack(&s);
        shared->seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        _exit(!is_solved);
    }
    int status;
    struct rusage usage;
    if (wait4(-1, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "%s failed\n", p->name);
        exit(1);
    }
    shared->megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    return *shared;
}

int main(int argc, char **argv) {
    static const char *const routes[] = {"dense", "H-matrix", "Cholesky", "inertia"};
    const long turns = argc > 1 ? strtol(argv[1], NULL, 10) : 3;
    printf("%-30s %9s %-9s %8s %8s %6s %8s %6s %5s\n", "problem", "order", "route", "plain s", "ours s", "ratio",
           "plain MB", "ratio", "ulps");
    for (const problem *p = problems; p < problems + sizeof problems / sizeof *problems; p++) {
        if (argc > 2 && !strstr(p->name, argv[2]))
            continue;
        outcome best[2] = {{.seconds = INFINITY}, {.seconds = INFINITY}};
        for (long turn = 0; turn < 2 * turns; turn++) {
            fflush(stdout);
            const outcome got = run(p, (int)(turn % 2));
            if (got.seconds < best[turn % 2].seconds)
                best[turn % 2] = got;
        }
        printf("%-30s %9.0f %-9s %8.2f %8.2f %6.2f %8.0f %6.2f %5.1f\n", p->name, pow(p->side, p->axes),
               routes[best[1].route], best[0].seconds, best[1].seconds, best[1].seconds / best[0].seconds,
               best[0].megabytes, best[1].megabytes / best[0].megabytes, best[1].ulps);
    }
    return 0;
}
