#include "runtime/backend.h"
#include "runtime/kernels.h"

#include <string.h>

RBL_DECLARE_TABLES(generic);

static bool always(void) {
    return true;
}

#ifdef __x86_64__
RBL_DECLARE_TABLES(avx2);
RBL_DECLARE_TABLES(avx512);

static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

static bool has_avx512(void) {
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512dq");
}
#elif defined(__aarch64__)
RBL_DECLARE_TABLES(neon);
#endif

/* Fastest first. */
static const rbl_isa isas[] = {
#ifdef __x86_64__
    {"avx512", has_avx512, RBL_TABLES(avx512)},
    {"avx2", has_avx2, RBL_TABLES(avx2)},
#elif defined(__aarch64__)
    {"neon", always, RBL_TABLES(neon)},
#endif
    {"generic", always, RBL_TABLES(generic)},
};

const rbl_isa *rbl_find_isa(const char *name) {
    for (const rbl_isa *isa = isas; isa < isas + sizeof isas / sizeof *isas; isa++)
        if ((!name || strcmp(name, isa->name) == 0) && isa->is_supported())
            return isa;
    return NULL;
}
