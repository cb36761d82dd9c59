/* Calls OpenBLAS's gemm under fesetround, which is how people often try to get bounds. OpenBLAS is loaded only if the
   plan asks for it. */
#include "study/trial.h"

#include <dlfcn.h>
#include <fenv.h>
#include <stdio.h>

typedef void fortran_gemm(const char *transa, const char *transb, const int *m, const int *n, const int *k,
                          const void *alpha, const void *A, const int *lda, const void *B, const int *ldb,
                          const void *beta, void *C, const int *ldc, size_t transa_length, size_t transb_length);

bool study_open_peer(study_peer *peer, int threads, char *error) {
    enum { SET_THREADS = RBL_TYPE_Z + 1, GET_THREADS, GET_CONFIG, FUNCTIONS };
    static const char *const names[FUNCTIONS] = {"sgemm_",
                                                 "dgemm_",
                                                 "cgemm_",
                                                 "zgemm_",
                                                 "openblas_set_num_threads",
                                                 "openblas_get_num_threads",
                                                 "openblas_get_config"};
    void *library = dlopen("libopenblas.so.0", RTLD_NOW), *found[FUNCTIONS] = {0};
    for (int i = 0; i < FUNCTIONS; i++)
        if (!library || !(found[i] = dlsym(library, names[i])))
            return study_fail(error, "cannot load OpenBLAS: %s", dlerror());
    for (int type = 0; type < 4; type++)
        peer->gemm[type] = found[type];
    if (threads > 0)
        ((void (*)(int))found[SET_THREADS])(threads);
    snprintf(peer->description, sizeof peer->description, "%s; threads: %d", ((char *(*)(void))found[GET_CONFIG])(),
             ((int (*)(void))found[GET_THREADS])());
    return true;
}

void study_call_peer(const study_trial *trial, const study_peer *peer, int mode, io_matrix *result) {
    static const int directions[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
    const rbl_description *call = &trial->call;
    const int m = (int)call->m, n = (int)call->n, k = (int)call->k, before = fegetround();
    fesetround(directions[mode]);
    ((fortran_gemm *)peer->gemm[result->type])("N", "N", &m, &n, &k, call->alpha, call->A, &m, call->B, &k, call->beta,
                                               result->data, &m, 1, 1);
    fesetround(before);
}
