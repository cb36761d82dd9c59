/* Loads Arb, and copies matrices into it. */
#include "arb.h"

/* The matrix is zero if `data` is null. */
static void make_matrix(void *library, void *matrix, long rows, long cols, const double *data) {
    void *(*entry)(void *, long, long) = BENCH_SYMBOL(library, "arb_mat_entry_ptr", void *, void *, long, long);
    void (*set)(void *, double) = BENCH_SYMBOL(library, "arb_set_d", void, void *, double);
    BENCH_SYMBOL(library, "arb_mat_init", void, void *, long, long)(matrix, rows, cols);
    for (long at = 0; data && at < rows * cols; at++)
        set(entry(matrix, at % rows, at / rows), data[at]);
}

bool bench_arb_open(bench_arb *arb, int threads, int64_t m, int64_t n, int64_t k, const double *A, const double *B) {
    arb->library = dlopen(BENCH_ARB_LIBRARY, RTLD_NOW);
    if (!arb->library)
        return false;
    BENCH_SYMBOL(arb->library, "flint_set_num_threads", void, int)(threads);
    make_matrix(arb->library, arb->a, m, k, A);
    make_matrix(arb->library, arb->b, k, n, B);
    make_matrix(arb->library, arb->result, m, n, NULL);
    return true;
}

/* The library stays loaded, because it has threads of its own. */
void bench_arb_close(bench_arb *arb) {
    if (!arb->library)
        return;
    void (*clear)(void *) = BENCH_SYMBOL(arb->library, "arb_mat_clear", void, void *);
    clear(arb->a);
    clear(arb->b);
    clear(arb->result);
    arb->library = NULL;
}
