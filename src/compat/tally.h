/* The environment variables that roundblas run passes to the drop-ins, and the tally in which they report back. The
   tally is a file in memory that every process maps, so the counts survive a crash. */
#ifndef RBL_COMPAT_TALLY_H
#define RBL_COMPAT_TALLY_H

#include "compat/routines.h"
#include "compat/sites/table.h"

#include <roundblas/dropin.h>
#include <stdatomic.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#define ROUND_VARIABLE "ROUNDBLAS_ROUND"
#define ONCE_VARIABLE "ROUNDBLAS_ONCE"
#define ONLY_VARIABLE "ROUNDBLAS_ONLY"
#define SEED_VARIABLE "ROUNDBLAS_SEED"
#define TYPE_VARIABLE "ROUNDBLAS_TYPE"
#define GPU_VARIABLE "ROUNDBLAS_GPU_FROM"
#define LAPACK_VARIABLE "ROUNDBLAS_LAPACK"
#define TALLY_VARIABLE "ROUNDBLAS_TALLY" /* a descriptor of roundblas run, under /proc */
#define TALLY_NAME "roundblas-tally"

enum { MOST_GPU_ORDER = 1 << 20 };

typedef enum { THROUGH_BLAS, THROUGH_BLAS_TO_GPU, THROUGH_CUBLAS, PATH_COUNT } dropin_path;

typedef enum {
    RAN_AS_ASKED,
    RAN_WITHOUT_ONCE,
    RAN_PERTURBED,
    RAN_OUTSIDE_ONLY,
    RAN_AS_PROGRAM_SET,
    OUTCOME_COUNT
} dropin_outcome;

enum { MOST_NOTES = 64, NOTE_SIZE = 64 };

/* The name of an escape, and how often it happened. Two processes may each claim a note for the same name. */
typedef struct {
    _Atomic enum { NOTE_FREE, NOTE_CLAIMED, NOTE_WRITTEN } state;
    _Atomic uint64_t count;
    char text[NOTE_SIZE];
} dropin_note;

enum { MOST_STREAM_NAMES = 4096 };

/* The streams of seeds that threads have taken in this run, as experiments/seeds.c names them. */
typedef struct {
    dropin_slot slots[MOST_STREAM_NAMES];
    _Atomic uint32_t later_arrivals[MOST_STREAM_NAMES + 1]; /* the last is for names that found no slot */
    _Atomic bool depend_on_order;
} dropin_streams;

typedef struct {
    _Atomic rbl_round mode; /* the mode of roundblas run; the program may set another */
    bool counts_calls;      /* set only if the counts will be shown, since threads contend for them */
    _Atomic bool was_called[ROUTINE_COUNT][PATH_COUNT][OUTCOME_COUNT];
    _Atomic uint64_t calls[ROUTINE_COUNT][PATH_COUNT][OUTCOME_COUNT];
    _Atomic uint64_t products_across_ranks[RBL_TYPE_Z + 1];
    dropin_note escapes[ESCAPE_COUNT][MOST_NOTES];
    _Atomic bool mixes_integers; /* a BLAS with 64-bit integers was loaded */
    dropin_streams streams;
    dropin_site_table sites;
} dropin_tally;

/* The mode that a value of ROUND_VARIABLE names, or -1. Null stands for no value. */
static inline rbl_round dropin_mode_named(const char *name) {
    static const char *const names[] = {"nearest", "zero", "up", "down"};
    for (rbl_round mode = RBL_NEAREST; mode <= RBL_DOWN; mode++)
        if (!name || strcasecmp(name, names[mode]) == 0)
            return mode;
    if (strcasecmp(name, "stochastic") == 0)
        return RBL_DROPIN_STOCHASTIC;
    return strcasecmp(name, "fenv") == 0 ? RBL_DROPIN_FENV : -1;
}

/* The values of TYPE_VARIABLE. */
static const char *const dropin_type_names[] = {"binary32", "tf32", "bfloat16", "binary16", "e5m2", "e4m3", NULL};

/* A seed for a run that was given none. It is short, since a user may want to type it again. */
static inline int64_t dropin_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)(dropin_mix(dropin_mix(now.tv_sec, now.tv_nsec), getpid()) % 1000000000);
}

/* Marks the routines that a list such as "gemm,ddot" names. Returns null, or where an unknown name starts. */
static inline const char *dropin_select(const char *list, bool selected[ROUTINE_COUNT]) {
    for (size_t length;; list += length + 1) {
        length = strcspn(list, ",");
        bool known = false;
        for (int i = 0; i < ROUTINE_COUNT; i++) {
            const char *const names[] = {rbl_private_routines[i].name, rbl_private_routines[i].family};
            for (int j = 0; j < 2; j++)
                if (strlen(names[j]) == length && strncasecmp(names[j], list, length) == 0)
                    known = selected[i] = true;
        }
        if (!known)
            return list;
        if (!list[length])
            return NULL;
    }
}

#endif
