/* One gemm with RBL_ONCE, which a test fills with data and then compares with the reference. */
#ifndef TESTS_ONCE_TRIAL_H
#define TESTS_ONCE_TRIAL_H

#include "once/watch.h"
#include "support/numbers.h"
#include "support/random.h"

#include <roundblas.h>

typedef enum {
    ORDINARY, /* about normal */
    INTEGERS,
    SPREAD,      /* over 2^-100 to 2^100, or what binary32 allows */
    SPARSE,      /* the same with few entries */
    WHOLE_RANGE, /* subnormal to largest */
    TINY,        /* products that underflow */
    LARGE,       /* products that overflow */
    SPECIAL,     /* a few infinities, NaNs and zeros */
    DATA_KINDS
} data_kind;

typedef struct {
    const char *name;
    rbl_type type;
    rbl_op transa, transb;
    int64_t m, n, k, lda, ldb, ldc;
    double alpha[2], beta[2];
    void *A, *B, *C;
    int64_t sample; /* entries to judge, or 0 for all */
    bool forces_rough;
} trial;

/* Returns a trial with alpha = 1, beta = 0 and arrays of zeros. */
trial new_trial(const char *name, rbl_type type, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k);
void free_trial(trial *t);

double draw_number(uint64_t *state, rbl_type type, data_kind kind);
void fill_trial(trial *t, uint64_t *state, data_kind kind);

/* Expects the reference's bits from gemm in each mode, and from gemm_down_up. Returns what the last call did. */
rbl_once_watch check_trial(rbl_handle h, const trial *t, int forced_moduli);

/* The moduli that ordinary binary64 data takes on the handle's CPU. */
int usual_cpu_moduli(rbl_handle h);

/* Runs the scenario with a handle for each instruction set of the list that this CPU has. */
void in_each_isa(void (*scenario)(rbl_handle h, int usual_moduli), const char *const *isas);

/* The vnni and amx variants sum in floating point exactly as avx512 does, so FLOATING_ISAS omits them. The generic
   kernels are slow on x86, so FAST_ISAS omits those. */
#define FLOATING_ISAS ((const char *[]){"generic", "neon", "avx2", "avx512", NULL})
#define FAST_ISAS ((const char *[]){"neon", "avx2", "avx512", "vnni", "amx", NULL})
#define RESIDUE_ISAS ((const char *[]){"generic", "neon", "avx2", "vnni", "amx", NULL})

#endif
