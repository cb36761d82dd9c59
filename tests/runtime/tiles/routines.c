/* The cases of tests/blas under a workspace limit, with operands on either side, against the CPU's whole call. */
#include "blas/plan.h"
#include "blas/report.h"
#include "stand_in.h"
#include "support/handles.h"
#include "support/random.h"

#include <stdio.h>

enum { LEAST_LIMIT = 24 << 10, LEAST_SPLIT_ORDER = 200 };

static rbl_handle cpu, gpu;
static bool is_real;

static int64_t size_of(const operand *a) {
    return (int64_t)real_size(a->type) * a->parts;
}

/* What docs/memory.md says must fit: the terms of a few entries, or a square factor. */
static int64_t least_limit(const layout *l, rbl_round mode, bool any_on_device) {
    const problem *p = l->problem;
    const test_row *row = p->routine->row;
    const operand *last = &p->operands[p->operand_count - 1];
    const int64_t size = size_of(last), order = p->side == RBL_SIDE_LEFT ? p->m : p->n;
    int64_t entries = l->in_place && any_on_device && row->formula == TRMM ? p->m * p->n : 0;
    if (row->judge == SOLUTION)
        entries += 2 * smaller(order, LEAST_SPLIT_ORDER) * smaller(order, LEAST_SPLIT_ORDER) + 8 * order;
    else if (row->formula == GEMV)
        entries += 8 * (p->transa == RBL_OP_N ? p->n : p->m);
    else if (mode & RBL_ONCE)
        entries += row->formula == SYMM || row->formula == TRMM ? 5 * order * order + 16 * order : 32 * p->k;
    return LEAST_LIMIT + entries * size + 3 * p->batch * (int64_t)sizeof(void *);
}

/* Points the arguments for one operand at the copy of the layout on the device. */
static void move_to_device(layout *l, const operand *a, char *device, bool list_too, argument *arguments) {
    char **pointer = (char **)&arguments[manifest_position(l->problem->routine->described, a->parameter->name)].pointer;
    const int64_t list = l->places[a->number].list;
    for (int64_t i = 0; a->parameter->is_list && i < a->members; i++)
        ((char **)(l->before + list))[i] = ((char **)(l->memory + list))[i] =
            device + (((char **)(l->memory + list))[i] - l->memory);
    if (!a->parameter->is_list || list_too)
        *pointer = device + (*pointer - l->memory);
}

static void copy_bytes(char *to, const char *from, int64_t start, int64_t end) {
    ASSERT_OK(gpu, rbl_set_matrix(gpu, end - start, 1, 1, from + start, end - start + 1, to + start, end - start + 1));
}

static bool run_in_tiles(layout *l, rbl_round mode, uint64_t *random, outcome *result) {
    const problem *p = l->problem;
    const bool mixes = one_in(random, 3), has_device_scalars = one_in(random, 4);
    const uint64_t sides = random_bits(random);
    char *device;
    ASSERT_OK(gpu, rbl_malloc(gpu, (void **)&device, l->bytes));
    stand_in.device = (stretch){device, l->bytes};
    stand_in.pinned = (stretch){l->memory, one_in(random, 4) ? l->bytes : 0};
    argument arguments[MAX_PARAMETERS];
    bind_arguments(l, p->routine, 0, l->memory, l->memory, arguments);
    bool on_device[MAX_OPERANDS], any_on_host = false;
    for (const operand *a = p->operands; a < p->operands + p->operand_count; a++) {
        const int owner = l->in_place && a->number == p->operand_count - 1 ? p->in_place->number : a->number;
        on_device[a->number] = a->storage == SCALAR ? has_device_scalars : mixes && (sides >> owner & 1);
        any_on_host |= a->storage != SCALAR && !on_device[a->number];
        if (on_device[a->number])
            move_to_device(l, a, device, one_in(random, 2), arguments);
    }
    copy_bytes(device, l->memory, 0, l->bytes);

    const int64_t limit = any_on_host ? least_limit(l, mode, mixes) + (l->bytes >> random_between(random, 2, 6)) : 0;
    char where[96];
    snprintf(where, sizeof where, "tiles in %ld bytes, sides %d", (long)limit, mixes ? (int)(sides % 32) : 0);
    note_call(l, mode, arguments, where);
    rbl_set_workspace_limit(gpu, limit);
    rbl_set_pointer_mode(gpu, has_device_scalars ? RBL_POINTER_MODE_DEVICE : RBL_POINTER_MODE_HOST);
    const rbl_status status = call_routine(p->routine, gpu, mode, arguments);
    for (int i = 0; i < p->operand_count && status == RBL_OK; i++)
        if (on_device[i])
            copy_bytes(l->memory, device, l->places[i].start, l->places[i].end);
    const bool passed = finish_call(l, gpu, status, result);
    rbl_free(gpu, device);
    return passed;
}

static bool check_case(const problem *p) {
    uint64_t random = p->random;
    const int modes =
        p->size == LARGE && p->routine->row->sizes == PRODUCTS && p->number != SMALL_CASES + MEDIUM_CASES + 1
            ? MODE_COUNT
            : modes_of(p);
    const rbl_round mode = mode_at((int)random_between(&random, 0, modes - 1));
    layout l;
    outcome due = {0}, got = {0};
    argument arguments[MAX_PARAMETERS];
    make_layout(&l, p, one_in(&random, 2));
    bind_arguments(&l, p->routine, 0, l.memory, l.memory, arguments);
    note_call(&l, mode, arguments, "the CPU");
    const bool passed = finish_call(&l, cpu, call_routine(p->routine, cpu, mode, arguments), &due) &&
                        run_in_tiles(&l, mode, &random, &got) && have_same_bits(p, &got, &due, "the whole call");
    free_outcome(&due);
    free_outcome(&got);
    free_layout(&l);
    return passed;
}

/* The large cases are divided among the four types. On a real GPU each wait is slow, so all cases are. */
static void check_routine(const routine *r) {
    const plan cases = plan_cases(0);
    bool passed = true;
    for (int64_t number = cases.first; number < cases.end && passed; number++) {
        const bool is_shared = is_real || number >= SMALL_CASES + MEDIUM_CASES;
        if (is_shared && cases.end - cases.first > 1 && (number + number / 4 + r->type) % TYPE_COUNT)
            continue;
        problem p;
        draw_problem(&p, r, cases.seed, number);
        passed = check_case(&p);
        free_problem(&p);
    }
}

static void check_rows(bool on_real_gpu, const char *names, bool cuts_terms) {
    is_real = on_real_gpu;
    gpu = make_gpu_handle(is_real);
    cpu = make_handle(RBL_CPU);
    rbl_set_threads(cpu, is_real ? 2 : 1);
    for (const test_row *row = test_rows; row->name; row++) {
        stand_in.tiled_calls = stand_in.panels = 0;
        if (!lists(names, row->name) || check_types(row, check_routine) == 0 || is_real ||
            getenv("ROUNDBLAS_TEST_CASE"))
            continue;
        cr_expect_gt(stand_in.tiled_calls, 1, "%s hardly used tiles", row->name);
        cr_expect(!cuts_terms || stand_in.panels > 0, "%s never carried a sum", row->name);
    }
    rbl_destroy(cpu);
    rbl_destroy(gpu);
}

#define ON_BOTH(name, rows, cuts_terms)                                                                                \
    Test(stand_in, name) {                                                                                             \
        check_rows(false, rows, cuts_terms);                                                                           \
    }                                                                                                                  \
    Test(gpu, name) {                                                                                                  \
        check_rows(true, rows, cuts_terms);                                                                            \
    }

ON_BOTH(general_products, "gemm gemm_batched gemm_strided_batched", true)
ON_BOTH(triangular_outputs, "gemmtr syrk herk syr2k her2k", true)
ON_BOTH(square_factors, "symm hemm trmm", true)
ON_BOTH(solves_and_level2, "trsm gemv gemv_batched gemv_strided_batched ger gerc syr her", false)
ON_BOTH(maps, "axpy scal real_scal copy swap rot real_rot rotm add sub mul div sqrt fma abs narrow geam dgmm", false)
