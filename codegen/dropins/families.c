/* Lists the routines that the drop-ins offer, by joining the table below with the manifest. */
#include "families.h"

#include <string.h>

/* Each row has what the manifest does not know of a routine: the types in which the BLAS has it, its suffix in cuBLAS,
   and the steps of a row-major call. The last column is its name in ROUNDBLAS_ONLY, if that differs. */
// clang-format off
static const struct family {
    const char *name, *blas_types, *cublas, *row_major, *counted_as;
} families[] = {
    {"axpy",      "sdcz", "_v2", NULL, NULL},
    {"scal",      "sdcz", "_v2", NULL, NULL},
    {"real_scal", "cz",   "_v2", NULL, "scal"},
    {"copy",      "sdcz", "_v2", NULL, NULL},
    {"swap",      "sdcz", "_v2", NULL, NULL},
    {"dot",       "sdcz", "_v2", NULL, NULL},
    {"dotc",      "cz",   "_v2", NULL, "dot"},
    {"sdsdot",    "s",    NULL,  NULL, "dot"},
    {"dsdot",     "s",    NULL,  NULL, "dot"},
    {"asum",      "sdcz", "_v2", NULL, NULL},
    {"nrm2",      "sdcz", "_v2", NULL, NULL},
    {"iamax",     "sdcz", "_v2", NULL, NULL},
    {"iamin",     "",     "_v2", NULL, NULL},
    {"rot",       "sd",   "_v2", NULL, NULL},
    {"real_rot",  "cz",   "_v2", NULL, "rot"},
    {"rotg",      "sdcz", "_v2", NULL, NULL},
    {"rotm",      "sd",   "_v2", NULL, NULL},
    {"rotmg",     "sd",   "_v2", NULL, NULL},

    {"gemv",      "sdcz", "_v2", "SWAP_M_N | TRANSPOSE", NULL},
    {"gbmv",      "sdcz", "_v2", "SWAP_M_N | SWAP_KL_KU | TRANSPOSE", NULL},
    {"symv",      "sd",   "_v2", "FLIP_UPLO", NULL},
    {"sbmv",      "sd",   "_v2", "FLIP_UPLO", NULL},
    {"spmv",      "sd",   "_v2", "FLIP_UPLO", NULL},
    {"hemv",      "cz",   "_v2", "FLIP_UPLO | CONJUGATE_MATRIX", NULL},
    {"hbmv",      "cz",   "_v2", "FLIP_UPLO | CONJUGATE_MATRIX", NULL},
    {"hpmv",      "cz",   "_v2", "FLIP_UPLO | CONJUGATE_MATRIX", NULL},
    {"trmv",      "sdcz", "_v2", "FLIP_UPLO | TRANSPOSE | IN_PLACE", NULL},
    {"tbmv",      "sdcz", "_v2", "FLIP_UPLO | TRANSPOSE | IN_PLACE", NULL},
    {"tpmv",      "sdcz", "_v2", "FLIP_UPLO | TRANSPOSE | IN_PLACE", NULL},
    {"trsv",      "sdcz", "_v2", "FLIP_UPLO | TRANSPOSE | IN_PLACE", NULL},
    {"tbsv",      "sdcz", "_v2", "FLIP_UPLO | TRANSPOSE | IN_PLACE", NULL},
    {"tpsv",      "sdcz", "_v2", "FLIP_UPLO | TRANSPOSE | IN_PLACE", NULL},
    {"ger",       "sdcz", "_v2", "SWAP_M_N | SWAP_X_Y", NULL},
    {"gerc",      "cz",   "_v2", "SWAP_M_N | SWAP_X_Y | CONJUGATE_VECTORS", "ger"},
    {"syr",       "sd",   "_v2", "FLIP_UPLO", NULL},
    {"spr",       "sd",   "_v2", "FLIP_UPLO", NULL},
    {"her",       "cz",   "_v2", "FLIP_UPLO | CONJUGATE_VECTORS", NULL},
    {"hpr",       "cz",   "_v2", "FLIP_UPLO | CONJUGATE_VECTORS", NULL},
    {"syr2",      "sd",   "_v2", "FLIP_UPLO", NULL},
    {"spr2",      "sd",   "_v2", "FLIP_UPLO", NULL},
    {"her2",      "cz",   "_v2", "FLIP_UPLO | SWAP_X_Y | CONJUGATE_VECTORS", NULL},
    {"hpr2",      "cz",   "_v2", "FLIP_UPLO | SWAP_X_Y | CONJUGATE_VECTORS", NULL},

    {"gemm",      "sdcz", "_v2", "SWAP_M_N | SWAP_A_B", NULL},
    {"gemmtr",    "sdcz", NULL,  "FLIP_UPLO | SWAP_A_B", NULL},
    {"symm",      "sdcz", "_v2", "SWAP_M_N | FLIP_SIDE | FLIP_UPLO", NULL},
    {"hemm",      "cz",   "_v2", "SWAP_M_N | FLIP_SIDE | FLIP_UPLO", NULL},
    {"syrk",      "sdcz", "_v2", "FLIP_UPLO | FLIP_N_T", NULL},
    {"herk",      "cz",   "_v2", "FLIP_UPLO | FLIP_N_C", NULL},
    {"syr2k",     "sdcz", "_v2", "FLIP_UPLO | FLIP_N_T", NULL},
    {"her2k",     "cz",   "_v2", "FLIP_UPLO | FLIP_N_C | CONJUGATE_ALPHA", NULL},
    {"trmm",      "sdcz", "_v2", "SWAP_M_N | FLIP_SIDE | FLIP_UPLO", NULL},
    {"trsm",      "sdcz", "_v2", "SWAP_M_N | FLIP_SIDE | FLIP_UPLO", NULL},

    {"gemv_batched",         "", "", "0", "gemv"},
    {"gemv_strided_batched", "", "", "0", "gemv"},
    {"gemm_batched",         "", "", "0", "gemm"},
    {"gemm_strided_batched", "", "", "0", "gemm"},
    {"geam",                 "", "", "0", NULL},
    {"dgmm",                 "", "", "0", NULL},
};
// clang-format on

enum { FAMILY_COUNT = sizeof families / sizeof *families };

static manifest_routine described(const char *name) {
    for (const group_row *group = groups; group->name; group++)
        for (const routine_row *row = group->routines; row->name; row++)
            if (strcmp(row->name, name) == 0)
                return describe(group, row);
    give_up("no routine has this name", name);
}

static routine in_type(const struct family *family, const manifest_routine *source, rbl_type type) {
    routine r = {.name = source->entries[type].name,
                 .untyped_name = family->name,
                 .family = family->counted_as ? family->counted_as : family->name,
                 .row_major = family->row_major,
                 .cublas = family->cublas,
                 .in_blas = strchr(family->blas_types, "sdcz"[type]),
                 .has_mode = source->rounding == MANIFEST_MODE,
                 .type = type,
                 .parameters.count = source->parameter_count};
    memcpy(r.parameters.at, source->parameters, (size_t)source->parameter_count * sizeof *source->parameters);
    r.classic = r.parameters;
    const manifest_parameter *last = &source->parameters[source->parameter_count - 1];
    if (strcmp(last->name, "result") == 0) {
        r.result = last;
        r.classic.count--;
    } else if (strcmp(family->name, "trmm") == 0) {
        r.classic.count -= 2;
        r.classic.at[r.classic.count - 2].access = MANIFEST_UPDATE;
    }
    return r;
}

const routine *list_routines(void) {
    static routine list[FAMILY_COUNT * MANIFEST_TYPES + 1];
    routine *next = list;
    for (const struct family *family = families; family < families + FAMILY_COUNT; family++) {
        const manifest_routine source = described(family->name);
        for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
            if (source.entries[type].name)
                *next++ = in_type(family, &source, type);
    }
    return list;
}

bool takes(const routine *r, const char *name) {
    for (int i = 0; i < r->parameters.count; i++)
        if (strcmp(r->parameters.at[i].name, name) == 0)
            return true;
    return false;
}

bool is_array(const manifest_parameter *p) {
    return p->axes > 0 && strcmp(p->name, "param") != 0;
}

bool is_complex(const routine *r, const manifest_parameter *p) {
    return manifest_type_of(p, r->type) >= RBL_TYPE_C;
}

bool is_binary32(const routine *r, const manifest_parameter *p) {
    const rbl_type type = manifest_type_of(p, r->type);
    return type == RBL_TYPE_S || type == RBL_TYPE_C;
}
