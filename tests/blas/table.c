#define _GNU_SOURCE
#include "table.h"

#include "generator.h"

#include <criterion/criterion.h>
#include <dlfcn.h>
#include <ffi.h>
#include <stdio.h>
#include <string.h>

const test_row test_rows[] = {
#define ROUTINE(name, typed_name, sizes, formula, judge, traits) {#name, #typed_name, sizes, formula, judge, traits},
#include "routines.def"
    {0},
};

/* Each test is a new process. With more threads than cores, they must not spin while they wait. */
__attribute__((constructor)) static void let_threads_sleep(void) {
    setenv("OMP_WAIT_POLICY", "passive", 0);
    setenv("OPENBLAS_NUM_THREADS", "1", 0);
}

const test_row *row_named(const char *name) {
    const test_row *row = test_rows;
    while (row->name && strcmp(row->name, name) != 0)
        row++;
    cr_assert_not_null(row->name, "no routine is named %s", name);
    return row;
}

/* Copies the next word, and moves past it. */
static bool next_word(const char **text, char word[NAME_SIZE]) {
    *text += strspn(*text, " ,");
    const size_t length = strcspn(*text, " ,");
    snprintf(word, NAME_SIZE, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

bool lists(const char *text, const char *wanted) {
    for (char word[NAME_SIZE]; next_word(&text, word);)
        if (strcmp(word, wanted) == 0)
            return true;
    return false;
}

static parameter parse_parameter(const char *word, rbl_type type) {
    const char *colon = strchr(word, ':');
    parameter parsed = {.pointer = colon != NULL,
                        .output = colon && word[0] == 'o',
                        .list = strstr(word, ".list:") != NULL,
                        .index = strstr(word, ".index:") != NULL,
                        .option = lists("trans transa transb uplo side diag", word),
                        .type = type};
    snprintf(parsed.name, NAME_SIZE, "%s", colon ? colon + 1 : word);
    if (strstr(word, ".real:"))
        parsed.type = is_binary32(type) ? RBL_TYPE_S : RBL_TYPE_D;
    if (strstr(word, ".narrow:"))
        parsed.type = parts_of(type) == 1 ? RBL_TYPE_S : RBL_TYPE_C;
    if (strstr(word, ".double:") || parsed.index)
        parsed.type = RBL_TYPE_D;
    return parsed;
}

bool find_routine(const test_row *row, rbl_type type, routine *found) {
    generator_row source;
    int number = 0;
    do
        cr_assert(generator_row_at(number++, &source), "the generator does not know %s", row->typed_name);
    while (!lists(source.names, row->typed_name));

    *found = (routine){.row = row,
                       .group = source.group,
                       .type = type,
                       .takes_mode = source.takes_mode,
                       .offers_once = source.offers_once[parts_of(type) - 1]};
    for (int i = 0; i <= (int)type; i++)
        next_word(&source.names, found->name);
    for (char word[NAME_SIZE]; next_word(&source.parameters, word);)
        found->parameters[found->parameter_count++] = parse_parameter(word, type);
    char symbol[2 * NAME_SIZE];
    snprintf(symbol, sizeof symbol, "rbl_%s", found->name);
    found->function = (void (*)(void))dlsym(RTLD_DEFAULT, symbol);
    return strcmp(found->name, "-") != 0;
}

int parameter_at(const routine *r, const char *name) {
    for (int i = 0; i < r->parameter_count; i++)
        if (strcmp(r->parameters[i].name, name) == 0)
            return i;
    return -1;
}

rbl_status call_routine(const routine *r, rbl_handle h, rbl_round mode, argument *arguments) {
    ffi_type *types[MAX_PARAMETERS + 2] = {&ffi_type_pointer, &ffi_type_sint32};
    void *values[MAX_PARAMETERS + 2] = {&h, &mode};
    unsigned count = r->takes_mode ? 2 : 1;
    for (int i = 0; i < r->parameter_count; i++, count++) {
        const parameter *given = &r->parameters[i];
        types[count] = given->pointer ? &ffi_type_pointer : given->option ? &ffi_type_sint32 : &ffi_type_sint64;
        values[count] = &arguments[i];
    }
    ffi_cif signature;
    ffi_arg status = RBL_NOT_SUPPORTED;
    if (ffi_prep_cif(&signature, FFI_DEFAULT_ABI, count, &ffi_type_sint32, types) == FFI_OK)
        ffi_call(&signature, r->function, &status, values);
    return (rbl_status)status;
}

static bool is_wanted(const routine *r) {
    const char *only = getenv("ROUNDBLAS_TEST_ONLY");
    if (only && *only && !lists(only, r->name) && !lists(only, r->row->name) && !lists(only, r->group))
        return false;
    cr_expect(r->function != NULL, "the library lacks rbl_%s", r->name);
    return r->function != NULL;
}

int check_types(const test_row *row, void (*check)(const routine *r)) {
    int checked = 0;
    for (int type = 0; type < TYPE_COUNT; type++) {
        routine r;
        if (find_routine(row, type, &r) && is_wanted(&r)) {
            if (check)
                check(&r);
            checked++;
        }
    }
    return checked;
}

void check_each_type(const char *row_name, void (*check)(const routine *r)) {
    if (check_types(row_named(row_name), check) == 0)
        cr_skip_test();
}
