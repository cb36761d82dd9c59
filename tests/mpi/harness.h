/* What the tests across ranks share. Every rank draws the same whole matrices, and keeps its own blocks of them. */
#ifndef TESTS_MPI_HARNESS_H
#define TESTS_MPI_HARNESS_H

#include "support/numbers.h"
#include "support/random.h"

#include <math.h>
#include <mpi.h>
#include <roundblas.h>
#include <roundblas/reference.h>
#include <stdlib.h>

void Cblacs_get(int context, int question, int *answer);
void Cblacs_gridinit(int *context, const char *order, int rows, int cols);
void Cblacs_gridinfo(int context, int *rows, int *cols, int *row, int *col);
void Cblacs_gridexit(int context);

extern int rank, ranks;
extern uint64_t seed;      /* the same on all ranks */
extern rbl_handle h, cpu;  /* the handle under test, and one for the answers of a single process */
extern bool arrays_on_gpu; /* in h's memory */

/* Ends all ranks, and names the line and the seed. */
#define CHECK(condition) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition))
#define OK(call) CHECK((call) == RBL_OK)
_Noreturn void give_up(const char *file, int line, const char *condition);

static inline int draw(int least, int most) {
    return (int)random_between(&seed, least, most);
}

static inline size_t size_of(rbl_type type) {
    return (size_t)parts_of(type) * real_size(type);
}

/* Memory that is zero, and lasts until end_trial. */
void *new_array(size_t bytes);
void *copy_of(const void *array, size_t bytes);
void end_trial(void);

/* `placed` copies a host array to where the arrays under test live, which may be the GPU. `fetched` copies one back. */
void *placed(const void *array, size_t bytes);
void *fetched(const void *array, size_t bytes);

/* Equal bits, where any NaN equals any NaN. */
bool have_same_bits(rbl_type type, const void *a, const void *b, int64_t count);

/* EXACT_PARTS are small integers, with a scale that changes between groups of terms. The sum within a group is exact,
   so all rounding falls on the sums between groups. EXTREME numbers overflow and underflow. */
typedef enum { RANDOM, EXACT_PARTS, EXTREME, ZEROS, DATA_KINDS } data_kind;

double draw_number(rbl_type type, data_kind kind, int group);

typedef struct {
    int context, shape[2], place[2];
} grid;

grid open_grid(int rows, const char *order);

/* A whole matrix with a submatrix in it, and a layout for it. */
typedef struct {
    const grid *grid;
    rbl_type type;
    int size[2], first[2], descriptor[9];
    int own_cols;
    void *whole;
} matrix;

/* Draws the margins around the submatrix, the block sizes and the source processes. With EXACT_PARTS, the entries of
   each owner along `grouped_axis` form a group, unless that axis is -1. */
matrix draw_matrix(const grid *g, rbl_type type, int rows, int cols, data_kind kind, int grouped_axis);

size_t bytes_of(const matrix *x);
void *submatrix(const matrix *x, const void *whole);

/* Returns this rank's blocks of a whole array in x's layout, as `placed` stores them, or null if the rank has none. */
void *scattered(const matrix *x, const void *whole);

/* Assembles the whole array from all ranks' blocks, on every rank. It checks that the gaps between columns are
   untouched. */
void *gathered(const matrix *x, const void *own);

/* C = alpha op(A) op(B) + beta C. */
typedef struct {
    rbl_type type;
    rbl_op transa, transb;
    int m, n, k;
    void *alpha, *beta;
    matrix a, b, c;
} product;

product draw_product(const grid *g, rbl_type type, rbl_op transa, rbl_op transb, int k, data_kind kind, int sign);

/* MPFR's verdict on a whole result, for factors and an old C in the product's layouts. */
rbl_verdict judge_product(const product *p, rbl_round mode, const void *a, const void *b, const void *c,
                          const void *result);

void test_sums(void);
void test_products(const grid *g);
void test_norms(const grid *g);
void test_failures(const grid *g);

#endif
