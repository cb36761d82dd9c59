/* The calls that the soak test mixes. Many threads run them at once, so they report through their results alone. */
#ifndef TESTS_SOAK_CALLS_H
#define TESTS_SOAK_CALLS_H

#include <roundblas.h>
#include <stdbool.h>

typedef struct {
    rbl_handle h;
    rbl_round mode; /* the handle's own, which may have RBL_ONCE */
    bool uploads;   /* arrays are in the handle's memory */
} caller;

typedef struct {
    const char *name;
    const char *fault; /* null if all went well */
    uint64_t bits;     /* a hash of what must not depend on the caller's handle */
} call_result;

/* Calls of the routines in tests/blas/routines.def, each of which is also tried with a bad argument. draw_table_calls
   returns their number. */
int draw_table_calls(bool with_large);
void free_table_calls(void);
call_result run_table_call(const caller *c, int number);

/* Interval, stochastic and verified routines. */
extern const int other_call_count;
call_result run_other_call(const caller *c, int number);

#endif
