/* Which cases a run takes. README.md lists the environment variables. */
#ifndef TESTS_BLAS_PLAN_H
#define TESTS_BLAS_PLAN_H

#include "problem.h"

typedef struct {
    int64_t seed, first, end;
    bool is_thinned, covers_digest;
} plan;

/* Plans the cases that the digests cover, and `more` further small ones. */
static inline plan plan_cases(int64_t more) {
    const int64_t seed = setting("ROUNDBLAS_TEST_SEED", 0), only = setting("ROUNDBLAS_TEST_CASE", -1);
    const bool thins = setting("ROUNDBLAS_TEST_SMALL", 0);
    return only >= 0 ? (plan){seed, only, only + 1, false, false}
                     : (plan){seed, 0, DIGESTED_CASES + more, thins, seed == 0 && large_case_scale() == 1 && !thins};
}

/* A thinned run takes a quarter of the small and medium cases, and the large one that is made of whole tiles. */
static inline bool is_left_out(const plan *cases, const routine *r, int64_t number) {
    const int64_t first_large = SMALL_CASES + MEDIUM_CASES;
    return cases->is_thinned &&
           (number < first_large ? (number + number / 4) % 4 != r->type : number != first_large + 1);
}

#endif
