/* One problem of a study, and the ways to compute it. */
#ifndef ROUNDBLAS_STUDY_TRIAL_H
#define ROUNDBLAS_STUDY_TRIAL_H

#include "manifest/manifest.h"
#include "study/study.h"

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
    int parameter_count;
    const manifest_parameter *parameters;
    manifest_caller *plain, *stochastic; /* the second is null if the routine has no such twin */
} study_routine;

bool study_find_routine(study_routine *routine, const char *name, rbl_type type, char *error);
bool study_has_parameter(const study_routine *routine, const char *name);
bool study_reads(const study_routine *routine, const manifest_parameter *parameter);

typedef struct {
    const study_plan *plan;
    const study_routine *routine;
    const io_matrix *files;
    int64_t size, seed;
    double condition, alpha;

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

bool study_read_files(const study_plan *plan, rbl_type type, const study_observer *observer, io_matrix *files,
                      char *error);

static inline rbl_round study_rounding(int mode) {
    return mode % STUDY_ONCE | (mode / STUDY_ONCE == 1 ? RBL_ONCE : 0);
}

/* Each writes the result into a zeroed matrix of its shape. */
rbl_status study_call(const study_trial *trial, rbl_handle h, int mode, io_matrix *result);
void study_sum_in_order(const study_trial *trial, study_order order, int mode, io_matrix *result);

typedef struct {
    void *gemm[4];
    char description[160];
} study_peer;

bool study_open_peer(study_peer *peer, int threads, char *error);
void study_call_peer(const study_trial *trial, const study_peer *peer, int mode, io_matrix *result);

/* Sets the row's depth, bound, estimate and a priori width. */
void study_set_bounds(const study_trial *trial, bool binary32, study_row *row);

#endif
