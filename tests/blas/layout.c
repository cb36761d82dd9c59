/* Lays a problem's operands out in memory between guards, and reads the outputs back. */
#define _POSIX_C_SOURCE 200809L
#include "layout.h"

#include "support/random.h"

#include <stdlib.h>

enum { ALIGNMENT = 256, GUARD_BYTES = 512 };

static int64_t round_up(int64_t x, int64_t step) {
    return (x + step - 1) / step * step;
}

static int64_t element_size(const operand *a) {
    return (int64_t)real_size(a->type) * a->parts;
}

static int64_t span_of(const operand *a, const placement *at) {
    return a->storage == VECTOR && a->rows > 0 ? (a->rows - 1) * llabs(at->inc) + 1 : member_span(a, at->ld);
}

static void choose_strides(const problem *p, const operand *a, placement *at, bool tidy, uint64_t *random) {
    at->ld = least_ld(a);
    at->inc = 1;
    if (a->storage == FULL || a->storage == BAND) {
        if (!tidy)
            at->ld += random_between(random, 0, 3);
        else if (a->members == 1 && one_in(random, 2))
            at->ld = round_up(at->ld, 16);
    }
    if (a->storage == VECTOR && !tidy) {
        at->inc = random_between(random, 1, 3);
        if (!(p->routine->row->traits & FORWARD_ONLY) && one_in(random, 2))
            at->inc = -at->inc;
        if (a->repeats && a->members == 1)
            at->inc = 0;
    }
    at->stride = a->storage == FULL ? at->ld * a->cols : a->rows * llabs(at->inc);
    if (!tidy)
        at->stride = a->repeats ? 0 : at->stride + random_between(random, 0, 3);
}

static void place(layout *l, const operand *a, bool tidy, bool last, uint64_t *random) {
    placement *at = &l->places[a->number];
    choose_strides(l->problem, a, at, tidy, random);
    at->list = round_up(l->bytes, ALIGNMENT);
    at->start = round_up(at->list + (a->parameter->is_list ? a->members * (int64_t)sizeof(void *) : 0), ALIGNMENT);
    at->first = at->start + GUARD_BYTES;
    if (!tidy)
        at->first += random_between(random, 1, 7) * (int64_t)real_size(a->type);
    const int64_t elements = a->members > 0 ? (a->members - 1) * at->stride + span_of(a, at) : 0;
    /* If an input comes last, no guard follows it, so that a sanitizer sees any read past its end. */
    const bool bare = last && !manifest_is_written(a->parameter) && !l->in_place && elements > 0;
    l->bytes = at->end = at->first + elements * element_size(a) + (bare ? 0 : GUARD_BYTES);
}

/* Arrays of pointers list the members backwards. */
static int64_t member_offset(const operand *a, const placement *at, int64_t member) {
    return at->first + (a->parameter->is_list ? a->members - 1 - member : member) * at->stride * element_size(a);
}

/* The stored part of one column: `count` elements, `step` real numbers apart. */
typedef struct {
    int64_t offset, step, count, value;
} run;

static run run_of(const operand *a, const placement *at, int64_t member, int64_t col) {
    const int64_t first = first_row(a, col);
    const int64_t element = at->inc < 0 ? (a->rows - 1) * -at->inc : column_start(a, at->ld, col) + first;
    return (run){member_offset(a, at, member) + element * element_size(a), at->inc * a->parts, end_row(a, col) - first,
                 value_at(a, member, first, col)};
}

static void write_guards(char *memory, const operand *a, const placement *at) {
    if (is_binary32(a->type))
        for (int64_t byte = at->start; byte < at->end; byte += 4)
            memcpy(memory + byte, &(uint32_t){0x7fa5a5a5}, 4);
    else
        for (int64_t byte = at->start; byte < at->end; byte += 8)
            memcpy(memory + byte, &(uint64_t){0x7ff5a5a5a5a5a5a5}, 8);
}

static void write_values(char *memory, const operand *a, const placement *at) {
    const rbl_type type = a->type;
    FOR_EACH_COLUMN(a, member, col) {
        const run r = run_of(a, at, member, col);
        for (int part = 0; part < a->parts; part++)
            for (int64_t i = 0; i < r.count; i++) {
                const double x = a->values[r.value + i * a->parts + part];
                if (!isnan(x))
                    set_real(type, memory + r.offset, i * r.step + part, x);
            }
    }
}

static char *allocate_aligned(int64_t bytes) {
    void *memory;
    if (posix_memalign(&memory, ALIGNMENT, (size_t)bytes))
        abort();
    return memory;
}

void make_layout(layout *l, const problem *p, int which) {
    uint64_t random = p->random;
    const bool tidy = (random_bits(&random) + (uint64_t)which) % 2;
    random += (uint64_t)which;
    *l = (layout){.problem = p, .in_place = p->in_place && one_in(&random, 2)};
    const int count = p->operand_count, turn = (int)random_between(&random, 0, count - 1);
    const operand *arrays[MAX_OPERANDS];
    int array_count = 0;
    for (int i = 0; i < count; i++) {
        const operand *a = &p->operands[(i + turn) % count];
        if (a->storage == SCALAR)
            place(l, a, tidy, false, &random);
        else if (!l->in_place || a->number != count - 1)
            arrays[array_count++] = a;
    }
    l->scalar_bytes = l->bytes = round_up(l->bytes, ALIGNMENT);
    for (int i = 0; i < array_count; i++)
        place(l, arrays[i], tidy, i == array_count - 1, &random);

    l->before = memset(allocate_aligned(l->bytes), 0xff, (size_t)l->bytes);
    for (int i = 0; i < count - l->in_place; i++) {
        write_guards(l->before, &p->operands[i], &l->places[i]);
        write_values(l->before, &p->operands[i], &l->places[i]);
    }
    if (p->in_place && l->in_place)
        l->places[count - 1] = l->places[p->in_place->number];
    l->memory = memcpy(allocate_aligned(l->bytes), l->before, (size_t)l->bytes);
}

void free_layout(layout *l) {
    free(l->before);
    free(l->memory);
}

static void write_list(layout *l, const operand *a, char *arrays) {
    const placement *at = &l->places[a->number];
    for (int64_t member = 0; member < a->members; member++)
        ((char **)(l->before + at->list))[member] = arrays + member_offset(a, at, member);
    memcpy(l->memory + at->list, l->before + at->list, (size_t)a->members * sizeof(void *));
}

void bind_arguments(layout *l, const routine *r, int64_t member, char *scalars, char *arrays, argument *arguments) {
    const placement *at = l->places; /* belongs to the latest pointer parameter, since its strides follow it */
    for (int i = 0; i < r->described->parameter_count; i++) {
        const parameter *given = &r->described->parameters[i];
        if (given->role == MANIFEST_POINTER) {
            const operand *a = operand_named(l->problem, given->name);
            at = &l->places[a->number];
            if (given->is_list)
                write_list(l, a, arrays);
            arguments[i].pointer = a->storage == SCALAR ? scalars + at->first
                                   : given->is_list     ? arrays + at->list
                                                        : arrays + member_offset(a, at, member);
        } else if (given->role == MANIFEST_OPTION) {
            arguments[i].option = (int32_t)value_named(l->problem, given->name);
        } else {
            arguments[i].integer = given->role == MANIFEST_LEADING_DIMENSION ? at->ld
                                   : given->role == MANIFEST_INCREMENT       ? at->inc
                                   : given->role == MANIFEST_STRIDE          ? at->stride
                                                                             : value_named(l->problem, given->name);
        }
    }
}

static void take_run(layout *l, const operand *a, run r, double *values) {
    const rbl_type type = a->type;
    char *memory = l->memory + r.offset;
    for (int part = 0; part < a->parts; part++)
        for (int64_t i = 0; i < r.count; i++) {
            const double x = get_real(type, memory, i * r.step + part);
            values[r.value + i * a->parts + part] = isnan(x) ? NAN : x;
        }
    if (a->parameter->target == MANIFEST_INDEX)
        values[0] = (double)*(const int64_t *)memory;
    if (l->problem->returns_at_once)
        return;
    const int64_t size = element_size(a), step = r.step / a->parts * size, together = step == size ? r.count : 1;
    for (int64_t i = 0; i < r.count; i += together)
        memcpy(memory + i * step, l->before + r.offset + i * step, (size_t)(together * size));
}

const char *collect_outcome(layout *l, outcome *result, int64_t *changed_element) {
    const problem *p = l->problem;
    for (const operand *a = p->operands; a < p->operands + p->operand_count; a++) {
        if (!manifest_is_written(a->parameter))
            continue;
        if (!result->values[a->number])
            result->values[a->number] = allocate_zeros(value_count(a), sizeof(double));
        FOR_EACH_COLUMN(a, member, col)
        take_run(l, a, run_of(a, &l->places[a->number], member, col), result->values[a->number]);
    }
    if (memcmp(l->memory, l->before, (size_t)l->bytes) == 0)
        return NULL;

    int64_t byte = 0;
    while (l->memory[byte] == l->before[byte])
        byte++;
    memcpy(l->memory, l->before, (size_t)l->bytes);
    int nearest = 0;
    for (int i = 0; i < p->operand_count; i++)
        if (byte >= l->places[i].list && byte < l->places[i].end)
            nearest = i;
    const int64_t size = element_size(&p->operands[nearest]), from_first = byte - l->places[nearest].first;
    *changed_element = (from_first < 0 ? from_first - size + 1 : from_first) / size;
    return p->operands[nearest].parameter->name;
}

void free_outcome(outcome *result) {
    for (int i = 0; i < MAX_OPERANDS; i++)
        free(result->values[i]);
}
