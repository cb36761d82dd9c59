#include "manifest/manifest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const manifest_routine *manifest_find(const char *name) {
    const manifest_routine *const *routine = manifest_routines;
    while (*routine && strcmp((*routine)->name, name) != 0)
        routine++;
    return *routine;
}

static int position_of(const manifest_routine *routine, const char *name, size_t length) {
    for (int i = 0; i < routine->parameter_count; i++)
        if (strncmp(routine->parameters[i].name, name, length) == 0 && !routine->parameters[i].name[length])
            return i;
    return -1;
}

int manifest_position(const manifest_routine *routine, const char *name) {
    return position_of(routine, name, strlen(name));
}

int64_t manifest_length(const manifest_routine *routine, const manifest_parameter *array, int axis,
                        const manifest_argument *arguments) {
    if (axis >= array->axes)
        return 1;
    const bool second = array->shape_option && arguments[manifest_position(routine, array->shape_option)].option;
    const char *term = array->shapes[second][axis];
    if (strcmp(term, "packed") == 0) {
        const int64_t n = arguments[manifest_position(routine, "n")].integer;
        return n * (n + 1) / 2;
    }
    if (strcmp(term, "shorter") == 0) {
        const int64_t m = arguments[manifest_position(routine, "m")].integer;
        const int64_t n = arguments[manifest_position(routine, "n")].integer;
        return m < n ? m : n;
    }
    const bool is_product = strchr(term, '*');
    int64_t total = is_product;
    for (; *term; term += strspn(term, "+*")) {
        const size_t length = strcspn(term, "+*");
        const int64_t value =
            isdigit(*term) ? strtoll(term, NULL, 10) : arguments[position_of(routine, term, length)].integer;
        total = is_product ? total * value : total + value;
        term += length;
    }
    return total;
}
