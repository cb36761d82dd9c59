/* The settings that roundblas run passes to the drop-ins, and the file in which they report back. Every process maps
   that file, so the counts survive a crash. */
#ifndef RBL_COMPAT_TALLY_H
#define RBL_COMPAT_TALLY_H

#include "compat/routines.h"

#include <roundblas/dropin.h>
#include <stdatomic.h>
#include <string.h>
#include <strings.h>

#define ROUND_VARIABLE "ROUNDBLAS_ROUND"
#define ONCE_VARIABLE "ROUNDBLAS_ONCE"
#define ONLY_VARIABLE "ROUNDBLAS_ONLY"
#define GPU_VARIABLE "ROUNDBLAS_GPU_FROM"
#define LAPACK_VARIABLE "ROUNDBLAS_LAPACK"
#define TALLY_VARIABLE "ROUNDBLAS_TALLY" /* a descriptor of roundblas run, under /proc */
#define TALLY_NAME "roundblas-tally"

enum { MOST_GPU_ORDER = 1 << 20 };

typedef enum { THROUGH_BLAS, THROUGH_BLAS_TO_GPU, THROUGH_CUBLAS, PATH_COUNT } dropin_path;

typedef enum { RAN_AS_ASKED, RAN_WITHOUT_ONCE, RAN_OUTSIDE_ONLY, RAN_AS_PROGRAM_SET, OUTCOME_COUNT } dropin_outcome;

enum { MOST_NOTES = 64, NOTE_SIZE = 64 };

/* Two processes may claim a note each for the same text. */
typedef struct {
    _Atomic enum { NOTE_FREE, NOTE_CLAIMED, NOTE_WRITTEN } state;
    _Atomic uint64_t count;
    char text[NOTE_SIZE];
} dropin_note;

typedef struct {
    _Atomic rbl_round mode; /* what the summary will name; a child may have been given another */
    bool counts_all;        /* otherwise a count stops at 1, which spares threads the fight over it */
    _Atomic uint64_t calls[ROUTINE_COUNT][PATH_COUNT][OUTCOME_COUNT];
    dropin_note escapes[ESCAPE_COUNT][MOST_NOTES];
    _Atomic bool mixes_integers; /* a BLAS with 64-bit integers was loaded */
} dropin_tally;

/* The mode that a value of ROUND_VARIABLE names, or -1. Null stands for no value. */
static inline rbl_round dropin_mode_named(const char *name) {
    static const char *const names[] = {"nearest", "zero", "up", "down"};
    for (rbl_round mode = RBL_NEAREST; mode <= RBL_DOWN; mode++)
        if (!name || strcasecmp(name, names[mode]) == 0)
            return mode;
    return strcasecmp(name, "fenv") == 0 ? RBL_DROPIN_FENV : -1;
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
