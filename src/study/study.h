/* Error studies: a plan says what to run, and each run gives one row of errors and bounds. Nothing here prints. */
#ifndef ROUNDBLAS_STUDY_H
#define ROUNDBLAS_STUDY_H

#include "io/io.h"

#include <math.h>
#include <roundblas/reference.h>
#include <roundblas/tensor_core.h>

/* A study's mode is one of the four IEEE modes, one of those plus STUDY_ONCE, or one of the three modes that only
   routines in a format have. */
enum { STUDY_ONCE = 4, STUDY_STOCHASTIC = 8, STUDY_AWAY, STUDY_ODD, STUDY_MODES };
enum { STUDY_PLAIN_MODES = 15, STUDY_ONCE_MODES = 15 << STUDY_ONCE, STUDY_FORMAT_MODES = 7 << STUDY_STOCHASTIC };

/* A study's type is an rbl_type, or STUDY_FORMAT plus an index into the plan's formats. */
enum { STUDY_FORMAT = 4, STUDY_MAX_FORMATS = 12, STUDY_TYPES = STUDY_FORMAT + STUDY_MAX_FORMATS };

/* Each of the plan's tensor cores counts as an order of summation: ORDER_TENSOR_CORE plus its index. */
enum { STUDY_MAX_TENSOR_CORES = 8 };
typedef enum {
    ORDER_OURS,
    ORDER_SEQUENTIAL,
    ORDER_PAIRWISE,
    ORDER_BLOCKED,
    ORDER_COMPENSATED,
    ORDER_FABSUM,
    ORDER_TENSOR_CORE,
    STUDY_ORDERS = ORDER_TENSOR_CORE + STUDY_MAX_TENSOR_CORES
} study_order;
typedef enum { STUDY_CPU, STUDY_CUDA, STUDY_OPENBLAS, STUDY_BACKENDS } study_backend;
typedef enum { DATA_UNIFORM, DATA_NORMAL, DATA_CONSTANT, DATA_WIDE, DATA_CONDITIONED, DATA_FILES } study_data;

/* Each list ends with a null. study_data_names lacks the last two kinds of data, which other options choose. */
extern const char *const study_mode_names[], *const study_order_names[], *const study_backend_names[],
                                                                             *const study_data_names[];

enum { STUDY_MAX_VALUES = 256, STUDY_MAX_FILES = 3, STUDY_ERROR_SIZE = 4200 };

typedef struct {
    int count;
    double at[STUDY_MAX_VALUES];
} study_values;

typedef struct {
    const char *name;
    rbl_float_format format;
} study_format;

/* A tensor core is either a card's name, or the user's own parameters, whose name has colons. `own` holds those
   parameters, without the formats. */
typedef struct {
    const char *name;
    rbl_tensor_core own;
} study_tensor_core;

bool study_check_format(rbl_float_format format, char error[STUDY_ERROR_SIZE]);
bool study_find_model(const study_tensor_core *core, rbl_float_format input, rbl_float_format accumulator,
                      rbl_tensor_core *model, char error[STUDY_ERROR_SIZE]);

/* What to run. `types`, `modes`, `orders` and `backends` are sets, with bit i for choice i. Empty lists of sizes and
   alphas take the routine's default. */
typedef struct {
    const char *routine; /* without its type's letter */
    unsigned types, modes, orders, backends;
    bool takes_all_modes; /* if so, a mode that a type lacks is skipped and is no error */
    study_format formats[STUDY_MAX_FORMATS];
    study_tensor_core tensor_cores[STUDY_MAX_TENSOR_CORES];
    study_format accumulator; /* has no name if each type accumulates in its own format */
    bool unfused;
    int random_bits; /* of each stochastic rounding, or 0 for the default */
    double lambda;   /* of the probabilistic bound, or 0 for the default */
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
    bool keeps_errors; /* of each entry, for histograms and heat maps */
    bool has_orders;   /* the routine is sum, dot, gemv or gemm; study_complete_plan sets this */
} study_plan;

const char *study_type_name(const study_plan *plan, int type);  /* as in a row: "s" */
const char *study_type_title(const study_plan *plan, int type); /* as in a figure: "binary32" */
const char *study_order_name(const study_plan *plan, study_order order);

static inline bool study_is_once(int mode) {
    return mode / STUDY_ONCE == 1;
}

static inline rbl_round study_rounding(int mode) {
    if (mode >= STUDY_STOCHASTIC)
        return mode == STUDY_STOCHASTIC ? RBL_STOCHASTIC : mode == STUDY_AWAY ? RBL_TIES_AWAY : RBL_ODD;
    return mode % STUDY_ONCE | (study_is_once(mode) ? RBL_ONCE : 0);
}

/* Whether the order is one of those that a study runs itself, on the CPU. */
static inline bool study_is_textbook(study_order order) {
    return order != ORDER_OURS && order < ORDER_TENSOR_CORE;
}

/* The orders that add their terms in blocks of the plan's length. */
enum { STUDY_BLOCKED_ORDERS = 1 << ORDER_BLOCKED | 1 << ORDER_FABSUM };

/* The findings of one run. NaN marks a figure that does not apply. */
typedef struct {
    int type;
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
    int64_t depth;                               /* the most roundings that a term passes through */
    double roundoff;                             /* of the result's format */
    double bound, probabilistic_bound, estimate; /* of the backward error */
    double lambda;                               /* of the probabilistic bound */
    bool claims_bound, breaks_promise;
} study_row;

/* The size of the largest error, where a result that is wrongly NaN counts as infinitely far off. */
static inline double study_largest_ulps(const rbl_verdict *verdict) {
    return verdict->unordered ? INFINITY : fmax(-verdict->min_ulps, verdict->max_ulps);
}

/* The reference leaves infinite errors out of its mean and its bias. In a report, that would make a result that has
   overflowed look exact. */
static inline void study_count_infinite_errors(rbl_verdict *verdict) {
    if (isinf(study_largest_ulps(verdict))) {
        verdict->mean_ulps = INFINITY;
        verdict->bias = NAN;
    }
}

typedef struct {
    void *context;
    bool (*take_row)(void *context, const study_row *row); /* the row's pointers last until it returns */
    bool (*go_on)(void *context, double fraction_done);    /* either one stops the study by returning false */
    void (*note)(void *context, const char *file, const io_report *report);
} study_observer;

/* Fills in the defaults, and refuses what cannot be run. */
bool study_complete_plan(study_plan *plan, const study_observer *observer, char error[STUDY_ERROR_SIZE]);

/* Runs a completed plan. It also returns true if the observer stops it. */
bool study_run(const study_plan *plan, const study_observer *observer, char error[STUDY_ERROR_SIZE]);

/* The library's last error, without the name of the routine. */
const char *study_cause(rbl_handle h);

__attribute__((format(printf, 2, 3))) bool study_fail(char error[STUDY_ERROR_SIZE], const char *format, ...);

#endif
