/* The engine of error studies: a plan goes in, and rows come out. Nothing here prints. */
#ifndef ROUNDBLAS_STUDY_H
#define ROUNDBLAS_STUDY_H

#include "io/io.h"

#include <roundblas/reference.h>

/* A mode is one of the four, the same plus STUDY_ONCE, or STUDY_STOCHASTIC. */
enum { STUDY_ONCE = 4, STUDY_STOCHASTIC = 8, STUDY_MODES };
typedef enum {
    ORDER_OURS,
    ORDER_SEQUENTIAL,
    ORDER_PAIRWISE,
    ORDER_BLOCKED,
    ORDER_COMPENSATED,
    STUDY_ORDERS
} study_order;
typedef enum { STUDY_CPU, STUDY_CUDA, STUDY_OPENBLAS, STUDY_BACKENDS } study_backend;
typedef enum { DATA_UNIFORM, DATA_NORMAL, DATA_CONSTANT, DATA_WIDE, DATA_CONDITIONED, DATA_FILES } study_data;

/* Each ends with a null. The data's list has only those that need nothing but a name. */
extern const char *const study_mode_names[], *const study_order_names[], *const study_backend_names[],
                                                                             *const study_data_names[];

enum { STUDY_MAX_VALUES = 256, STUDY_MAX_FILES = 3, STUDY_ERROR_SIZE = 4200 };

typedef struct {
    int count;
    double at[STUDY_MAX_VALUES];
} study_values;

/* Each set has bit i for choice i. Empty lists of sizes and alphas take the routine's default. */
typedef struct {
    const char *routine; /* without its type's letter */
    unsigned types, modes, orders, backends;
    study_values sizes, conditions, alphas;
    study_data data;
    double constant;
    int file_count;
    const char *files[STUDY_MAX_FILES];
    io_options reading[STUDY_MAX_FILES];
    int64_t first_seed, seeds;
    int64_t outer; /* the other dimensions of a product, or 0 for its size */
    int64_t band, block;
    int64_t sample; /* or 0 for every entry */
    int threads;
    bool keeps_errors;
} study_plan;

/* One run. NaN marks what does not apply. */
typedef struct {
    rbl_type type;
    study_backend backend;
    study_order order;
    int mode;
    int64_t size, seed;
    double target_condition, alpha;
    const char *device;

    int64_t rows, cols;
    int parts;
    bool sampled;
    double result;       /* if it is one real number */
    rbl_verdict verdict; /* has `ulps` only at the sweep's last point, if the plan keeps errors; NaN marks gaps */
    double width, relative_width, a_priori_width;
    int64_t depth;          /* the most roundings that a term passes through */
    double bound, estimate; /* of the backward error */
    bool claims_bound, breaks_promise;
} study_row;

typedef struct {
    void *context;
    bool (*take_row)(void *context, const study_row *row); /* the row's pointers last until it returns */
    bool (*go_on)(void *context, double fraction_done);    /* either one stops the study by returning false */
    void (*note)(void *context, const char *file, const io_report *report);
} study_observer;

/* Fills in the defaults, and refuses what cannot be run. */
bool study_complete_plan(study_plan *plan, const study_observer *observer, char error[STUDY_ERROR_SIZE]);

/* Runs a completed plan. Being stopped is no failure. */
bool study_run(const study_plan *plan, const study_observer *observer, char error[STUDY_ERROR_SIZE]);

__attribute__((format(printf, 2, 3))) bool study_fail(char error[STUDY_ERROR_SIZE], const char *format, ...);

#endif
