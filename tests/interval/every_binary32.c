/* Checks that exp, log and sin give the tightest enclosure at every binary32 argument. The binary64 enclosure usually
   shows this. MPFR decides where that enclosure contains a binary32 number, and it also checks one argument in 4096. */
#include <roundblas.h>

#include <math.h>
#include <mpfr.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 4096 };

typedef struct {
    const char *name;
    __typeof__(&rbl_sexp_interval) narrow;
    __typeof__(&rbl_dexp_interval) wide;
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
} function;

typedef struct {
    long arguments, asked, wrong;
} tally;

static int mpfr_agrees(const function *f, float x, float lower, float upper, double wide_lower, double wide_upper) {
    MPFR_DECL_INIT(argument, 24);
    MPFR_DECL_INIT(below, 53);
    MPFR_DECL_INIT(above, 53);
    mpfr_set_flt(argument, x, MPFR_RNDN);
    const int is_inexact = f->exact(below, argument, MPFR_RNDD);
    mpfr_set(above, below, MPFR_RNDN);
    if (is_inexact)
        mpfr_nextabove(above);
    return lower == mpfr_get_flt(below, MPFR_RNDD) && upper == mpfr_get_flt(above, MPFR_RNDU) &&
           mpfr_cmp_d(below, wide_lower) >= 0 && mpfr_cmp_d(above, wide_upper) <= 0;
}

static tally check_block(rbl_handle h, const function *f, uint32_t first) {
    float x[BLOCK], lower[BLOCK], upper[BLOCK];
    double wide[BLOCK], wide_lower[BLOCK], wide_upper[BLOCK];
    int n = 0;
    for (uint32_t i = 0; i < BLOCK; i++) {
        memcpy(&x[n], &(uint32_t){first + i}, sizeof *x);
        wide[n] = x[n];
        n += isfinite(x[n]) && (x[n] > 0 || f->exact != mpfr_log);
    }
    if (f->narrow(h, n, x, NULL, 1, lower, upper, 1) || f->wide(h, n, wide, NULL, 1, wide_lower, wide_upper, 1))
        return (tally){n, 0, n};
    tally t = {n, 0, 0};
    for (int i = 0; i < n; i++) {
        const int is_decided =
            lower[i] < wide_lower[i] && wide_upper[i] < upper[i] && nextafterf(lower[i], INFINITY) == upper[i];
        if (is_decided && i != (int)(first / BLOCK % BLOCK))
            continue;
        t.asked++;
        if (!mpfr_agrees(f, x[i], lower[i], upper[i], wide_lower[i], wide_upper[i]) && t.wrong++ == 0)
            printf("%s(%a) is not the tightest enclosure: [%a, %a]\n", f->name, x[i], lower[i], upper[i]);
    }
    return t;
}

int main(void) {
    static const function functions[] = {{"exp", rbl_sexp_interval, rbl_dexp_interval, mpfr_exp},
                                         {"log", rbl_slog_interval, rbl_dlog_interval, mpfr_log},
                                         {"sin", rbl_ssin_interval, rbl_dsin_interval, mpfr_sin}};
    int status = EXIT_SUCCESS;
    for (const function *f = functions; f < functions + 3; f++) {
        long arguments = 0, asked = 0, wrong = 0;
#pragma omp parallel reduction(+ : arguments, asked, wrong)
        {
            rbl_handle h = NULL;
            wrong += rbl_create(&h, RBL_CPU) || rbl_set_threads(h, 1);
#pragma omp for schedule(dynamic, 256)
            for (int64_t first = 0; first < INT64_C(1) << 32; first += BLOCK) {
                const tally t = check_block(h, f, (uint32_t)first);
                arguments += t.arguments, asked += t.asked, wrong += t.wrong;
            }
            rbl_destroy(h);
        }
        printf("%s: %ld arguments, %ld judged by MPFR, %ld wrong\n", f->name, arguments, asked, wrong);
        fflush(stdout);
        status = wrong ? EXIT_FAILURE : status;
    }
    return status;
}
