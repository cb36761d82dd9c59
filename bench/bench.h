/* The benchmark behind roundblas bench. It times each routine against the same routine of a peer, which is cuBLAS on
   the GPU, and OpenBLAS and BLIS on the CPU. */
#ifndef ROUNDBLAS_BENCH_H
#define ROUNDBLAS_BENCH_H

#include "io/io.h"

#include <dlfcn.h>
#include <roundblas.h>
#include <stdbool.h>

typedef void (*bench_function)(void); /* cast to its true type at the call */

/* Finds a function in a peer's library, and casts it to the given result and parameter types. */
#define BENCH_SYMBOL(library, name, result, ...) ((result(*)(__VA_ARGS__))dlsym(library, name))

typedef enum { BENCH_OURS, BENCH_PEER, BENCH_BLIS, BENCH_SIDES } bench_side;

/* One of our back ends, and the peers that it is measured against. The peers are loaded at run time, so that the
   command starts without them. */
typedef struct {
    rbl_backend backend;
    rbl_handle handle;
    void *library; /* cuBLAS or OpenBLAS */
    void *blis;    /* may be null */
    void *cublas;  /* cuBLAS's handle */
    char description[400], error[400];
} bench_machine;

bool bench_open(bench_machine *machine, rbl_backend backend);
void bench_close(bench_machine *machine);
void bench_set_threads(const bench_machine *machine, int threads);

/* Waits until the threads of the side that ran last have stopped spinning. */
void bench_let_threads_sleep(void);

/* Finds a routine by its BLAS name, such as "dgemm". Returns null if the side lacks the routine. */
bench_function bench_find(const bench_machine *machine, bench_side side, const char *name);

/* Copies within the handle's memory. The number of bytes must be a multiple of 4. */
bool bench_copy(const bench_machine *machine, void *to, const void *from, size_t bytes);

typedef union {
    float binary32[2];
    _Alignas(16) double binary64[2]; /* cuBLAS loads a cuDoubleComplex as one aligned vector */
} bench_scalar;

bench_scalar bench_typed(rbl_type type, double real, double imaginary);

/* The arguments of one call, which every side can take. The routine writes its output to C. */
typedef struct bench_call {
    const bench_machine *machine;
    const struct bench_routine *routine;
    bench_function functions[BENCH_SIDES];
    rbl_type type;
    rbl_round mode;
    rbl_op trans[2];
    rbl_side side;
    rbl_fill uplo;
    int64_t m, n, k, batch;
    int64_t padding; /* what gemm adds to each leading dimension */
    int threads;
    double alpha[2], beta; /* as the row and the options give them */
    bench_scalar typed_alpha, typed_beta, result;
    void *A, *B, *C;
} bench_call;

/* The number of elements in each array, and the work of the call. The work counts multiply-adds, or the elements that
   are moved (`traffic`) if memory bandwidth limits the routine. */
typedef struct {
    int64_t a, b, c;
    double multiply_adds, traffic;
} bench_extent;

typedef struct bench_routine {
    const char *name;
    const char *typed_names[4]; /* by rbl_type; null where there is none */
    int dimensions;             /* 1 to 3, for a size of M, MxN or MxNxK; syrk and the band routines take NxK */
    int transposes;             /* the number of transpose arguments */
    bench_extent (*extent)(const bench_call *call);
    int (*run)(bench_call *call, bench_side side, int64_t repeats); /* 0, or the side's status */
    enum {
        BENCH_PLAIN,
        BENCH_MULTIPLIES_IN_PLACE,
        BENCH_SOLVES_IN_PLACE,
        BENCH_FULL_TRIANGLE, /* this kind and the next two work in place on a vector, and have no alpha */
        BENCH_BANDED_TRIANGLE,
        BENCH_PACKED_TRIANGLE
    } kind;
} bench_routine;

/* Initializes a bench_routine that takes gemm's sizes and options, but has its own data and way of running. */
#define BENCH_LIKE_GEMM(name, extent, run)                                                                             \
    { name, {"sgemm", "dgemm", "cgemm", "zgemm"}, 3, 2, extent, run, BENCH_PLAIN }

/* Each of these searches returns null if it finds no routine of that name. */
const bench_routine *bench_search(const bench_routine *routines, size_t count, const char *name);
const bench_routine *bench_find_routine(const char *name);
const bench_routine *bench_find_blas_routine(const char *name);
const bench_routine *bench_find_vector_routine(const char *name);
const bench_routine *bench_find_matrix_routine(const char *name);

/* The rows of gemm with RBL_ONCE, on several kinds of data. bench_prepare_once fills the arrays of such a row, and does
   nothing for any other. It returns null, or an error message. It sets `sides_differ` if the results cannot be
   compared, because the peer's is only rounding noise or is not stored in C. */
const bench_routine *bench_find_once_routine(const char *name);
const char *bench_prepare_once(bench_call *call, bool *sides_differ);

/* For the rows of dot and gemv with RBL_ONCE, turns the random numbers that will fill the arrays into the row's kind of
   data. */
void bench_prepare_once_sums(bench_call *call, io_matrix *numbers);

/* The rows of interval products, which are prepared likewise. Afterwards `sizes` covers only the part of C that both
   sides write. */
const bench_routine *bench_find_interval_routine(const char *name);
const char *bench_prepare_interval(bench_call *call, bench_extent *sizes, bool *sides_differ);

/* The rows of routines in a format, which are prepared by rounding the operands to that format. */
const bench_routine *bench_find_format_routine(const char *name);
const char *bench_prepare_format(bench_call *call, const bench_extent *sizes, bool *sides_differ);

/* The order of a symmetric or triangular A. */
int64_t bench_order(const bench_call *call);

/* A row of the table of targets. The lists are separated by commas, and every combination is measured. */
typedef struct {
    rbl_backend backend;
    enum { BENCH_MEAN_OF_TYPES, BENCH_EACH_TYPE, BENCH_MEAN_OF_SIZES } judged;
    const char *name, *routine;
    const char *types, *modes, *sizes, *transposes, *threads;
    int64_t batch;
    double target; /* the least ratio of the peer's time to ours; 0 for a row that runs only when named */
    double alpha_imaginary;
} bench_case;

extern const bench_case bench_cases[]; /* ends with a null name */
/* If a row is judged by its mean over sizes, each size must still reach this ratio. */
extern const double bench_least_ratio;

typedef struct {
    double seconds[2]; /* medians for one call, by side */
    double rate[2];    /* in `unit` */
    /* If `most` is not 0, the row has no peer. It measures `figure`, which may not exceed `most`. */
    double figure, most;
    const char *unit;
    const char *peer; /* the faster one, if there were two */
    int samples;
    bool disagree;
    char error[400]; /* if not empty, nothing was measured */
} bench_timing;

/* Returns the median, and sorts the array on the way. */
double bench_median(double *seconds, int count);

/* The rows of dgemm on host matrices, which have their own data and peers. */
const bench_routine *bench_find_streamed_routine(const char *name);
bench_timing bench_measure_streamed(const bench_call *call, bool quick);

/* Fills the call's arrays with random data, checks that the two sides agree, and times them in turn. */
bench_timing bench_measure(bench_call *call, bool quick);

#endif
