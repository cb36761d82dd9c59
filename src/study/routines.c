/* Finds routines in the manifest, and calls them by their parameters' names. */
#include "study/trial.h"

#include <stdio.h>
#include <string.h>

/* The routines whose errors have a model here. */
static const struct {
    const char *names;
    study_family family;
    int level;
} families[] = {
    {"sum", FAMILY_SUM, 1},
    {"asum", FAMILY_ASUM, 1},
    {"nrm2", FAMILY_NORM, 1},
    {"dot dotu dotc", FAMILY_DOT, 1},
    {"axpy scal", FAMILY_UPDATE, 1},
    {"add sub mul div sqrt fma abs narrow cast", FAMILY_MAP, 1},
    {"gemv", FAMILY_GEMV, 2},
    {"gbmv symv sbmv spmv hemv hbmv hpmv trmv tbmv tpmv", FAMILY_MATVEC, 2},
    {"ger geru gerc syr spr her hpr syr2 spr2 her2 hpr2", FAMILY_UPDATE, 2},
    {"geam dgmm", FAMILY_MAP, 2},
    {"trsv tbsv tpsv", FAMILY_SOLVE, 2},
    {"gemm", FAMILY_GEMM, 3},
    {"gemmtr syrk herk syr2k her2k", FAMILY_RANK_K, 3},
    {"symm hemm trmm", FAMILY_SQUARE, 3},
    {"trsm", FAMILY_SOLVE, 3},
};

static bool among(const char *words, const char *wanted) {
    for (; *words; words += strspn(words, " ")) {
        const size_t length = strcspn(words, " ");
        if (strncmp(words, wanted, length) == 0 && !wanted[length])
            return true;
        words += length;
    }
    return false;
}

bool study_find_routine(study_routine *routine, const char *name, rbl_type type, char *error) {
    const size_t count = sizeof families / sizeof *families;
    size_t at = 0;
    while (at < count && !among(families[at].names, name))
        at++;
    const char *stem = strcmp(name, "dotu") == 0 ? "dot" : strcmp(name, "geru") == 0 ? "ger" : name;
    const bool is_cast = strcmp(name, "cast") == 0;
    const manifest_routine *plain = at < count ? manifest_find(is_cast ? "copy" : stem) : NULL;
    if (!plain) {
        study_fail(error, "cannot study '%.100s'; the routines, without a type's letter, are:", name);
        for (at = 0; at < count; at++)
            snprintf(error + strlen(error), STUDY_ERROR_SIZE - strlen(error), " %s", families[at].names);
        return false;
    }
    char twin_name[64];
    snprintf(twin_name, sizeof twin_name, "%s_format", stem);
    const manifest_routine *twin = manifest_find(twin_name);
    const manifest_entry *entry = &plain->entries[type];
    *routine = (study_routine){.name = entry->name,
                               .type = type,
                               .family = families[at].family,
                               .level = families[at].level,
                               .offers_once = entry->offers_once,
                               .is_cast = is_cast,
                               .parameter_count = plain->parameter_count,
                               .parameters = plain->parameters,
                               .plain = entry->call,
                               .in_format = twin ? twin->entries[type].call : NULL};
    routine->banded = routine->level == 2 && (study_has_parameter(routine, "k") || study_has_parameter(routine, "kl"));
    return entry->name || study_fail(error, "%s has no type %c", name, "sdcz"[type]);
}

bool study_has_parameter(const study_routine *routine, const char *name) {
    for (int i = 0; i < routine->parameter_count; i++)
        if (strcmp(routine->parameters[i].name, name) == 0)
            return true;
    return false;
}

/* Whether the study must supply this array. An output that beta scales is not read, since beta is 0. */
bool study_reads(const study_routine *routine, const manifest_parameter *parameter) {
    return parameter->axes > 0 && (parameter->access == MANIFEST_READ ||
                                   (parameter->access == MANIFEST_UPDATE && !study_has_parameter(routine, "beta")));
}

static int64_t integer_named(const rbl_description *call, const char *name) {
    const char *const names[] = {"m", "n", "k", "kl", "ku", "lda", "ldb", "ldc"};
    const int64_t values[] = {call->m, call->n, call->k, call->kl, call->ku, call->lda, call->ldb, call->ldc};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(names[i], name) == 0)
            return values[i];
    return 1; /* an increment */
}

rbl_status study_call(const study_trial *trial, rbl_handle h, int mode, io_matrix *result) {
    const study_routine *routine = trial->routine;
    rbl_generator generator = {.seed = (uint64_t)trial->seed};
    rbl_arithmetic arithmetic = study_arithmetic(trial, mode, &generator);
    manifest_argument in_format[1 + MANIFEST_MOST_PARAMETERS] = {{.pointer = &arithmetic}}, *arguments = in_format + 1;
    for (int i = 0; i < routine->parameter_count; i++) {
        const manifest_parameter *parameter = &routine->parameters[i];
        const io_matrix *operand = &trial->operands[i];
        if (manifest_is_written(parameter) && operand->data)
            memcpy(result->data, operand->data, io_bytes(operand));
        if (parameter->role == MANIFEST_OPTION)
            arguments[i].option = 0; /* no transpose, lower, left and not unit */
        else if (parameter->role != MANIFEST_POINTER)
            arguments[i].integer = integer_named(&trial->call, parameter->name);
        else if (manifest_is_written(parameter))
            arguments[i].pointer = result->data;
        else if (parameter->axes > 0)
            arguments[i].pointer = operand->data;
        else
            arguments[i].pointer = (void *)(*parameter->name == 'a' ? trial->call.alpha : trial->call.beta);
    }
    return trial->formats.is_narrow || mode >= STUDY_STOCHASTIC
               ? routine->in_format(h, 0, in_format)
               : routine->plain(h, (uint64_t)study_rounding(mode), arguments);
}

rbl_status study_call_tensor_core(const study_trial *trial, rbl_handle h, study_order order, io_matrix *result) {
    const study_factors factors = study_factors_of(trial);
    const int64_t m = result->rows, k = trial->size;
    return rbl_dgemm_tensor_core(h, &trial->models[order - ORDER_TENSOR_CORE], RBL_OP_N, RBL_OP_N, m, result->cols, k,
                                 factors.left, m, factors.right, k, result->data, m);
}

unsigned study_offered_modes(const study_routine *routine, int type) {
    const unsigned in_format = routine->in_format ? STUDY_PLAIN_MODES | STUDY_FORMAT_MODES : 0;
    return type >= STUDY_FORMAT ? in_format
                                : in_format | STUDY_PLAIN_MODES | (routine->offers_once ? STUDY_ONCE_MODES : 0);
}
