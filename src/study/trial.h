/* A trial is one problem of a study: a routine with its operands. This header has the ways to make and compute it. */
#ifndef ROUNDBLAS_STUDY_TRIAL_H
#define ROUNDBLAS_STUDY_TRIAL_H

#include "manifest/manifest.h"
#include "study/study.h"

#include <math.h>
#include <roundblas.h>
#include <string.h>

typedef enum {
    FAMILY_SUM,
    FAMILY_ASUM,
    FAMILY_NORM,
    FAMILY_DOT,
    FAMILY_GEMV,
    FAMILY_GEMM,
    FAMILY_RANK_K, /* a triangle of a product */
    FAMILY_SQUARE, /* the other level 3 products */
    FAMILY_MATVEC, /* the other level 2 products */
    FAMILY_SOLVE,
    FAMILY_UPDATE, /* a few operations on each entry of the output */
    FAMILY_MAP     /* the same, without reading the output */
} study_family;

/* A routine in one type. */
typedef struct {
    const char *name;
    rbl_type type;
    study_family family;
    int level; /* 1 for vectors, 2 for matrices, 3 for products of them */
    bool banded, offers_once;
    bool is_cast; /* a cast has the parameters and the exact result of copy */
    int parameter_count;
    const manifest_parameter *parameters;
    manifest_caller *plain, *in_format; /* the second is null if the routine has no such twin */
} study_routine;

bool study_find_routine(study_routine *routine, const char *name, rbl_type type, char *error);
bool study_has_parameter(const study_routine *routine, const char *name);
bool study_reads(const study_routine *routine, const manifest_parameter *parameter);

/* Returns the type of a study's arrays. The numbers of a narrow format are stored as doubles. */
static inline rbl_type study_storage(int type) {
    return type < STUDY_FORMAT ? (rbl_type)type : RBL_TYPE_D;
}

typedef struct {
    rbl_float_format data, accumulator, result;
    bool is_narrow;       /* the type is a format, and not one of s, d, c and z */
    bool has_accumulator; /* the accumulator's format differs from the result's */
} study_formats;

study_formats study_formats_of(const study_plan *plan, int type);

typedef struct {
    const study_plan *plan;
    const study_routine *routine;
    const io_matrix *files;
    int64_t size, seed;
    double condition, alpha; /* making the trial rounds alpha to the type */
    int type;
    study_formats formats;
    rbl_tensor_core models[STUDY_MAX_TENSOR_CORES];

    rbl_description call;
    union {
        float s[2];
        double d[2];
    } scalars[2];
    io_matrix operands[MANIFEST_MOST_PARAMETERS]; /* by parameter, for those that are read */
} study_trial;

/* Fills in the call and the operands from the fields above them. */
bool study_make_trial(study_trial *trial, char *error);
void study_free_trial(study_trial *trial);

/* The rows and columns of an array, as a full matrix. This needs no operands. */
void study_shape(const study_trial *trial, const char *name, int64_t *rows, int64_t *cols);

bool study_read_files(const study_plan *plan, const study_routine *routine, int own_type,
                      const study_observer *observer, io_matrix *files, char *error);

/* sum, dot, gemv and gemm are all the product of two contiguous matrices. For sum, `right` is null and stands for
   ones. */
typedef struct {
    const void *left, *right;
} study_factors;

static inline study_factors study_factors_of(const study_trial *trial) {
    const rbl_description *call = &trial->call;
    return call->A ? (study_factors){call->A, call->B ? call->B : call->x} : (study_factors){call->x, call->y};
}

static inline double study_scale_of(const study_trial *trial) {
    return isnan(trial->alpha) ? 1 : fabs(trial->alpha);
}

/* Whether a textbook order ends by scaling its sum and rounding it to the result's format. */
static inline bool study_has_last_step(const study_trial *trial) {
    return study_scale_of(trial) != 1 || trial->formats.has_accumulator;
}

/* Whether a number is in the sample. The matrix of exact results has all bits set elsewhere, which is a NaN that no
   result has. */
static inline bool study_is_selected(const io_matrix *exact, int64_t place) {
    const size_t size = io_element_size(exact->type) / (size_t)io_parts(exact->type);
    return memcmp((const char *)exact->data + (size_t)place * size, &(int64_t){-1}, size) != 0;
}

rbl_arithmetic study_arithmetic(const study_trial *trial, int mode, rbl_generator *generator);

/* Each writes the result into a zeroed matrix of its shape. A textbook order computes only the selected entries. */
rbl_status study_call(const study_trial *trial, rbl_handle h, int mode, io_matrix *result);
rbl_status study_call_tensor_core(const study_trial *trial, rbl_handle h, study_order order, io_matrix *result);
void study_sum_in_order(const study_trial *trial, study_order order, int mode, const io_matrix *exact,
                        io_matrix *result);

/* The modes in which a routine runs in a type. */
unsigned study_offered_modes(const study_routine *routine, int type);

typedef struct {
    void *gemm[4];
    char description[160];
} study_peer;

bool study_open_peer(study_peer *peer, int threads, char *error);
void study_call_peer(const study_trial *trial, const study_peer *peer, int mode, io_matrix *result);

/* Sets the row's depth, roundoff, bounds, estimate and a priori width. */
void study_set_bounds(const study_trial *trial, study_row *row);

#endif
