/* The routines under test: routines.def joined with the manifest. */
#ifndef TESTS_BLAS_TABLE_H
#define TESTS_BLAS_TABLE_H

#include "manifest/manifest.h"
#include "support/numbers.h"
#include "support/settings.h"

typedef enum { VECTORS, MATRICES, PRODUCTS } size_family;

typedef enum {
    NO_FORMULA,
    GEMM,
    SYMM,
    SYRK,
    TRMM,
    GEMV,
    TRMV,
    GER,
    GEAM,
    DGMM,
    AXPY,
    SCAL,
    SWAP,
    DOT,
    ROT,
    ROTM,
    ROTG,
    ROTMG,
    ENTRYWISE
} formula_kind;

typedef enum {
    POLYNOMIAL,
    SUM,
    ASUM,
    NORM,
    MODULUS,
    COPY,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    ROOT,
    /* These results are no bounds. */
    SOLUTION,
    LARGEST,
    SMALLEST,
    ROTATION,
    MODIFIED_ROTATION
} judge_kind;

enum {
    CONJUGATES = 1,   /* the routine is the Hermitian or conjugating form */
    BANDED = 2,       /* the matrix is in band storage */
    FORWARD_ONLY = 4, /* returns at once unless its increment is positive */
    ALSO_HUGE = 8,    /* gets a case that fills a GPU */
    NO_REPEATS = 16   /* its recorded cases have no increment of zero */
};

typedef struct {
    const char *name;
    size_family sizes;
    formula_kind formula;
    judge_kind judge;
    int traits;
} test_row;

/* Ends with a null name. */
extern const test_row test_rows[];

enum { MAX_PARAMETERS = MANIFEST_MOST_PARAMETERS, NAME_SIZE = 32 };

typedef manifest_parameter parameter;
typedef manifest_argument argument;

/* One row in one type. */
typedef struct {
    const test_row *row;
    const manifest_routine *described;
    const char *name;
    rbl_type type;
    bool offers_once;
} routine;

/* Whether a list, with spaces or commas, holds this word. */
bool lists(const char *text, const char *wanted);

const test_row *row_named(const char *name);

/* False if the row has no routine of this type. */
bool find_routine(const test_row *row, rbl_type type, routine *found);

static inline bool has_parameter(const routine *r, const char *name) {
    return manifest_position(r->described, name) >= 0;
}

/* The modes of a routine are numbered: the four plain ones, then the same with RBL_ONCE if it offers that. */
enum { MAX_MODES = 2 * MODE_COUNT };

static inline int mode_count(const routine *r) {
    return r->offers_once ? MAX_MODES : MODE_COUNT;
}

static inline rbl_round mode_at(int number) {
    return number < MODE_COUNT ? number : (number - MODE_COUNT) | RBL_ONCE;
}

static inline rbl_status call_routine(const routine *r, rbl_handle h, rbl_round mode, const argument *arguments) {
    return r->described->entries[r->type].call(h, (uint64_t)mode, arguments);
}

/* These call `check` on each type of a row. If ROUNDBLAS_TEST_ONLY is set, it must list the routine, its row or its
   group. check_types returns the number of such routines, and `check` may be null. check_each_type skips the test if
   there are none. */
int check_types(const test_row *row, void (*check)(const routine *r));
void check_each_type(const char *row_name, void (*check)(const routine *r));

#endif
