/* Looks up the routines under test, and selects those that ROUNDBLAS_TEST_ONLY asks for. */
#define _GNU_SOURCE
#include "table.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

const test_row test_rows[] = {
#define ROUTINE(name, sizes, formula, judge, traits) {#name, sizes, formula, judge, traits},
#include "routines.def"
    {0},
};

/* Tests run as parallel processes, with more threads than cores in all. So waiting threads must sleep, not spin. */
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

bool find_routine(const test_row *row, rbl_type type, routine *found) {
    const manifest_routine *described = manifest_find(row->name);
    cr_assert_not_null(described, "the manifest lacks %s", row->name);
    const manifest_entry *entry = &described->entries[type];
    *found = (routine){row, described, entry->name, type, entry->offers_once};
    return entry->name;
}

static bool is_wanted(const routine *r) {
    const char *only = getenv("ROUNDBLAS_TEST_ONLY");
    return !only || !*only || lists(only, r->name) || lists(only, r->row->name) || lists(only, r->described->group);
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
