/* Checks results against the reference. Each function reports the first fault that it finds, and then returns false. */
#ifndef TESTS_BLAS_JUDGE_H
#define TESTS_BLAS_JUDGE_H

#include "answers.h"
#include "report.h"

/* A result for each of the routine's modes, all from one layout. */
typedef struct {
    const layout *layout;
    const argument *arguments;
    const outcome *results;
} evidence;

/* `effort` scales how many entries of a large result get an exact answer. */
bool judge(const evidence *e, int64_t effort);

/* The steps of judge, which judge.c and judge_residuals.c share. */
bool judge_solution(const evidence *e, entry at, exact_number x[2]);
bool judge_scalars(const evidence *e, exact_number x[2]);
void blame_mode(const evidence *e, int mode_number);

#endif
