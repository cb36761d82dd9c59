/* Finds any routine of the benchmark by its name. */
#include "bench.h"
#include "verify.h"

#include <string.h>

const bench_routine *bench_search(const bench_routine *routines, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, routines[i].name) == 0)
            return &routines[i];
    return NULL;
}

const bench_routine *bench_find_blas_routine(const char *name) {
    const bench_routine *found = bench_find_matrix_routine(name);
    return found ? found : bench_find_vector_routine(name);
}

const bench_routine *bench_find_routine(const char *name) {
    static const bench_routine *(*const finders[])(const char *) = {
        bench_find_blas_routine,   bench_find_streamed_routine, bench_find_interval_routine,
        bench_find_verify_routine, bench_find_once_routine,     bench_find_format_routine};
    const bench_routine *found = NULL;
    for (size_t i = 0; !found && i < sizeof finders / sizeof *finders; i++)
        found = finders[i](name);
    return found;
}
