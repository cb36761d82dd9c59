/* Draws a case's options and sizes. */
#include "problem.h"

#include "support/random.h"

#include <malloc.h>
#include <stdlib.h>

#define PICK(p, choices) (choices)[random_between(&(p)->random, 0, (int64_t)(sizeof(choices) / sizeof *(choices)) - 1)]

void *allocate_zeros(int64_t count, size_t size) {
    void *memory = calloc((size_t)count + 1, size);
    if (!memory)
        abort();
    return memory;
}

/* Each case allocates and frees megabytes. Mapping them afresh each time would take a fifth of the run. */
__attribute__((constructor)) static void keep_freed_memory(void) {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
}

/* If the routine has this option, takes its value from the lowest digit of `count` in base `choices`. */
static int next_option(const problem *p, int64_t *count, const char *name, int choices) {
    if (!has_parameter(p->routine, name))
        return 0;
    const int chosen = (int)(*count % choices);
    *count /= choices;
    return chosen;
}

/* The small cases, and the medium ones, go through all combinations. */
static void choose_options(problem *p) {
    int64_t count = p->size == LARGE ? random_between(&p->random, 0, 71) : p->number;
    p->uplo = next_option(p, &count, "uplo", 2);
    p->side = next_option(p, &count, "side", 2);
    p->diag = next_option(p, &count, "diag", 2);
    p->transb = next_option(p, &count, "transb", 3);
    p->transa = next_option(p, &count, has_parameter(p->routine, "trans") ? "trans" : "transa", 3);
    const test_row *row = p->routine->row;
    if (row->formula == SYRK && parts_of(p->routine->type) == 2 && p->transa != RBL_OP_N)
        p->transa = row->traits & CONJUGATES ? RBL_OP_C : RBL_OP_T;
}

static int64_t draw_size(problem *p) {
    static const int64_t small[] = {0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 8, 9, 11, 13};
    static const int64_t edges[][20] = {
        [VECTORS] = {15, 16, 17, 31, 33, 63, 64, 65, 127, 129, 255, 256, 257, 1023, 1024, 1025, 2049, 4095, 4096, 8193},
        [MATRICES] = {1, 7, 15, 16, 17, 23, 31, 32, 33, 47, 63, 64, 65, 97, 127, 128, 129, 255, 256, 257},
        [PRODUCTS] = {1, 3, 7, 8, 9, 15, 16, 17, 23, 31, 32, 33, 47, 63, 64, 65, 97, 127, 128, 129}};
    return p->size == SMALL ? PICK(p, small) : PICK(p, edges[p->routine->row->sizes]);
}

static void choose_large_sizes(problem *p) {
    typedef struct {
        int64_t m, n, k, batch;
    } shape;
    /* The first shape is large enough for threads and has partial tiles. The second has whole tiles, and the rest are
       lopsided. */
    static const shape plain[][LARGE_CASES] = {
        [VECTORS] = {{0, 140009, 0, 1}, {0, 32768, 0, 1}, {0, 16385, 0, 1}, {0, 20011, 0, 1}, {0, 12289, 0, 1}},
        [MATRICES] = {{1013, 1031, 0, 1}, {256, 512, 0, 1}, {9001, 7, 0, 1}, {5, 9001, 0, 1}, {389, 321, 0, 1}},
        [PRODUCTS] = {{261, 267, 291, 1}, {128, 256, 128, 1}, {9, 7, 9001, 1}, {201, 67, 787, 1}, {21, 531, 10, 1}}};
    static const shape batched[LARGE_CASES] = {
        {131, 137, 139, 3}, {8, 8, 8, 601}, {3, 5, 4999, 2}, {1, 1, 2, 66001}, {32, 32, 32, 37}};
    static const shape huge = {1543, 1409, 37, 1};

    const routine *r = p->routine;
    const int64_t which = p->number - SMALL_CASES - MEDIUM_CASES;
    shape chosen = has_parameter(r, "batch_count") ? batched[which] : plain[r->row->sizes][which];
    if (r->row->traits & ALSO_HUGE && which == LARGE_CASES - 1)
        chosen = huge;
    if (r->row->sizes == MATRICES && chosen.k > 1000) { /* a batch of long rows */
        chosen.n = chosen.k;
    } else if (r->row->sizes == MATRICES && !has_parameter(r, "m") && chosen.n > 2000 && !(r->row->traits & BANDED)) {
        chosen.n = 193;
    } else if (!has_parameter(r, "k") && chosen.k > 1000) { /* a long side, with few vectors on the other */
        chosen.m = p->side == RBL_SIDE_LEFT ? 1031 : 3;
        chosen.n = p->side == RBL_SIDE_LEFT ? 3 : 1031;
    }
    p->m = chosen.m * large_case_scale();
    p->n = chosen.n * large_case_scale();
    p->k = chosen.k * large_case_scale();
    p->batch = chosen.batch;
}

static void choose_sizes(problem *p) {
    static const int64_t bands[] = {0, 1, 1, 2, 3, 7, 16, 33, 70, 300}, batches[] = {0, 1, 2, 2, 3, 3, 4, 5};
    static const int64_t cubes[] = {8, 16, 32, 64};
    const routine *r = p->routine;
    const bool batched = has_parameter(r, "batch_count");
    p->m = draw_size(p);
    p->n = draw_size(p);
    p->k = draw_size(p);
    p->batch = batched ? PICK(p, batches) : 1;
    if (batched && p->size == MEDIUM && one_in(&p->random, 3))
        p->m = p->n = p->k = PICK(p, cubes);
    if (p->size == LARGE)
        choose_large_sizes(p);
    if (!has_parameter(r, "m"))
        p->m = p->n;
    if (r->row->traits & BANDED) {
        const int64_t widest = p->size == SMALL ? 16 : p->n > 2000 ? 7 : 300;
        p->kl = smaller(PICK(p, bands), widest);
        p->ku = p->k = smaller(PICK(p, bands), widest);
    }
}

static storage_kind storage_of(const routine *r, const parameter *given) {
    if (given->axes == 2)
        return r->row->traits & BANDED ? BAND : FULL;
    return given->step ? VECTOR : strcmp(given->name, "AP") == 0 ? PACKED : SCALAR;
}

void complete_problem(problem *p) {
    const routine *r = p->routine;
    for (int i = 0; i < r->described->parameter_count; i++) {
        const parameter *given = &r->described->parameters[i];
        if (given->role != MANIFEST_POINTER)
            continue;
        const storage_kind storage = storage_of(r, given);
        const rbl_type type = manifest_type_of(given, r->type);
        const int64_t rows = storage != SCALAR ? p->n : strcmp(given->name, "param") == 0 ? 5 : 1;
        p->operands[p->operand_count] = (operand){.parameter = given,
                                                  .number = p->operand_count,
                                                  .type = type,
                                                  .parts = parts_of(type),
                                                  .storage = storage,
                                                  .rows = rows,
                                                  .cols = 1,
                                                  .members = storage == SCALAR ? 1 : p->batch,
                                                  .below = rows,
                                                  .read = !manifest_is_written(given)};
        p->operand_count++;
    }
    fill_scalars(p);
    shape_operands(p);
    fill_arrays(p);
}

void draw_problem(problem *p, const routine *r, int64_t seed, int64_t number) {
    *p = (problem){.routine = r, .seed = seed, .number = number, .random = (uint64_t)seed};
    for (const char *letter = r->name; *letter; letter++)
        p->random = random_bits(&p->random) + (uint64_t)*letter;
    p->random = random_bits(&p->random) + (uint64_t)number;
    p->random = random_bits(&p->random);

    p->size = number < SMALL_CASES || number >= DIGESTED_CASES ? SMALL
              : number < SMALL_CASES + MEDIUM_CASES            ? MEDIUM
                                                               : LARGE;
    choose_options(p);
    choose_sizes(p);
    /* Subnormal numbers are slow on some processors, so large cases have none. */
    p->data = random_between(&p->random, 0, p->size == LARGE ? INTEGERS : DATA_KINDS - 1);
    if (number == SMALL_CASES + MEDIUM_CASES || (p->size == LARGE && (one_in(&p->random, 2) || large_case_scale() > 1)))
        p->data = ORDINARY; /* whose results depend on the order of operations */
    complete_problem(p);
}

void free_problem(problem *p) {
    for (int i = 0; i < p->operand_count; i++)
        free(p->operands[i].values);
}

operand *operand_named(const problem *p, const char *name) {
    for (int i = 0; i < p->operand_count; i++)
        if (strcmp(p->operands[i].parameter->name, name) == 0)
            return (operand *)&p->operands[i];
    return NULL;
}

int64_t value_named(const problem *p, const char *name) {
    const struct {
        const char *name;
        int64_t value;
    } values[] = {{"m", p->m},           {"n", p->n},           {"k", p->k},          {"kl", p->kl},
                  {"ku", p->ku},         {"uplo", p->uplo},     {"side", p->side},    {"diag", p->diag},
                  {"transa", p->transa}, {"transb", p->transb}, {"trans", p->transa}, {"batch_count", p->batch}};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        if (strcmp(values[i].name, name) == 0)
            return values[i].value;
    abort();
}
