/* Every routine on the GPU, bit for bit against the CPU and the committed digests. Starting CUDA takes a second, so
   each group of routines is one test, which goes on to the next routine after a failure. */
#include "digests.h"
#include "once/watch.h"
#include "plan.h"
#include "report.h"
#include "support/handles.h"

#include <criterion/criterion.h>
#include <roundblas.h>

typedef enum { HOST_SCALARS, DEVICE_SCALARS, STAGED, NO_TENSOR_CORES, WAYS } way;

static const char *const way_names[WAYS] = {"device arrays, host scalars", "device arrays, device scalars",
                                            "staged host arrays", "device arrays, no tensor cores"};

static rbl_handle cpu, gpu[WAYS];
static rbl_backend backend;
static char *device;
static int64_t device_bytes;
static bool small_run;

static void create_handles(void) {
    /* Setting the back end to RBL_CPU tests this program itself on a machine without a GPU. */
    backend = (rbl_backend)setting("ROUNDBLAS_TEST_BACKEND", RBL_CUDA);
    small_run = setting("ROUNDBLAS_TEST_SMALL", 0);
    for (int i = 0; i < WAYS; i++)
        gpu[i] = make_handle(backend);
    cr_assert_eq(rbl_create(&cpu, RBL_CPU), RBL_OK, "%s", rbl_last_error(NULL));
    cr_assert_eq(rbl_set_threads(cpu, 2), RBL_OK);
    cr_assert_eq(rbl_set_pointer_mode(gpu[DEVICE_SCALARS], RBL_POINTER_MODE_DEVICE), RBL_OK);
    if (backend != RBL_CPU)
        cr_assert_eq(rbl_set_tensor_cores(gpu[NO_TENSOR_CORES], 0), RBL_OK);
}

static void destroy_handles(void) {
    rbl_free(gpu[0], device);
    rbl_destroy(cpu);
    for (int i = 0; i < WAYS; i++)
        rbl_destroy(gpu[i]);
}

/* A small run allocates the exact size, so that a sanitizer sees reads past the end. */
static void reserve(int64_t bytes) {
    if (bytes == device_bytes || (bytes < device_bytes && !small_run))
        return;
    rbl_free(gpu[0], device);
    device_bytes = bytes;
    cr_assert_eq(rbl_malloc(gpu[0], (void **)&device, (size_t)bytes), RBL_OK, "%s", rbl_last_error(gpu[0]));
}

static bool run_on_gpu(layout *l, way how, rbl_round mode, outcome *result) {
    rbl_handle h = gpu[how];
    reserve(l->bytes);
    char *arrays = how == STAGED ? l->memory : device;
    const int64_t start = how == DEVICE_SCALARS ? 0 : l->scalar_bytes;
    const int64_t bytes = how == STAGED ? 0 : l->bytes - start;
    argument arguments[MAX_PARAMETERS];
    bind_arguments(l, l->problem->routine, 0, how == DEVICE_SCALARS ? device : l->memory, arrays, arguments);
    note_call(l, mode, arguments, way_names[how]);

    rbl_status status =
        bytes ? rbl_set_matrix(h, bytes / 4, 1, 4, l->memory + start, bytes / 4, device + start, bytes / 4) : RBL_OK;
    /* A small once-rounded product would never choose to compute by residues, so it is forced to. Long batches are
       spared, because residues are computed for one member at a time. */
    rbl_once_watch watch = {.forced_moduli = 8 + (int)(l->problem->random % 24),
                            .forces_rough = l->problem->random / 24 % 2};
    rbl_private_watch_once(how == STAGED || l->problem->batch > 100 ? NULL : &watch);
    if (status == RBL_OK)
        status = call_routine(l->problem->routine, h, mode, arguments);
    rbl_private_watch_once(NULL);
    if (status == RBL_OK && bytes)
        status = rbl_get_matrix(h, bytes / 4, 1, 4, device + start, bytes / 4, l->memory + start, bytes / 4);
    const bool passed = finish_call(l, h, status, result);
    cr_assert(passed || rbl_synchronize(h) == RBL_OK, "CUDA cannot go on after that; leave the routine out");
    return passed;
}

static bool run_on_cpu(layout *l, rbl_round mode, outcome *result) {
    argument arguments[MAX_PARAMETERS];
    bind_arguments(l, l->problem->routine, 0, l->memory, l->memory, arguments);
    note_call(l, mode, arguments, "the CPU");
    return finish_call(l, cpu, call_routine(l->problem->routine, cpu, mode, arguments), result);
}

/* Each mode runs on one layout, or on both in a medium case. The ways of calling take turns, so that every case runs in
   all four. */
static bool check_case(const problem *p, digest *bits) {
    layout layouts[LAYOUT_COUNT];
    outcome due = {0}, got = {0};
    for (int i = 0; i < LAYOUT_COUNT; i++)
        make_layout(&layouts[i], p, i);
    bool passed = true;
    for (int mode = 0; mode < modes_of(p) && passed; mode++) {
        if (small_run && p->size != SMALL && mode % 2 != p->number % 2)
            continue;
        passed = run_on_cpu(layouts, mode_at(mode), &due);
        for (int turn = 0; turn < (p->size == MEDIUM && !small_run ? 2 : 1) && passed; turn++) {
            const way how = (mode + (int64_t)(p->random % WAYS) + 2 * turn) % WAYS;
            /* The two ways that reach the fastest kernels get different layouts. */
            passed = run_on_gpu(&layouts[(how + p->number) % 2 ^ (p->size == MEDIUM ? turn : 0)], how, mode_at(mode),
                                &got) &&
                     have_same_bits(p, &got, &due, "the CPU");
        }
        if (passed && mode < MODE_COUNT)
            digest_outcome(bits, mode, p, &got);
    }
    free_outcome(&due);
    free_outcome(&got);
    for (int i = 0; i < LAYOUT_COUNT; i++)
        free_layout(&layouts[i]);
    return passed;
}

/* Passes device scalars in host pointer mode, and host scalars in device pointer mode. Both must be refused. */
static void expect_pointer_mode_errors(const routine *r) {
    problem p;
    layout l;
    draw_problem(&p, r, 0, SMALL_CASES);
    make_layout(&l, &p, 0);
    reserve(l.bytes);
    for (way how = HOST_SCALARS; how <= DEVICE_SCALARS && l.scalar_bytes > 0; how++) {
        argument arguments[MAX_PARAMETERS];
        bind_arguments(&l, r, 0, how == HOST_SCALARS ? device : l.memory, device, arguments);
        note_call(&l, RBL_UP, arguments, "scalars in the wrong memory");
        const rbl_status status = call_routine(r, gpu[how], RBL_UP, arguments);
        if (status != RBL_INVALID_ARGUMENT || !strstr(rbl_last_error(gpu[how]), "pointer mode"))
            report("returned %s: %s", rbl_status_name(status), rbl_last_error(gpu[how]));
    }
    free_layout(&l);
    free_problem(&p);
}

static void check_routine(const routine *r) {
    const plan cases = plan_cases(0);
    digest bits = {0};
    bool passed = true;
    for (int64_t number = cases.first; number < cases.end && passed; number++) {
        if (is_left_out(&cases, r, number))
            continue;
        problem p;
        draw_problem(&p, r, cases.seed, number);
        passed = check_case(&p, &bits);
        free_problem(&p);
    }
    if (passed && cases.covers_digest)
        check_digest(r->name, &bits, RBL_CUDA);
    if (backend == RBL_CUDA)
        expect_pointer_mode_errors(r);
    if (passed)
        cr_log_info("rbl_%s has the CPU's bits", r->name);
}

static void check_group(const char *group) {
    int checked = 0;
    for (const test_row *row = test_rows; row->name; row++) {
        routine r;
        find_routine(row, RBL_TYPE_D, &r);
        if (strcmp(r.described->group, group) != 0 || check_types(row, NULL) == 0)
            continue;
        if (!cpu)
            create_handles();
        checked += check_types(row, check_routine);
    }
    if (checked == 0)
        cr_skip_test();
    destroy_handles();
}

Test(gpu, level1) {
    check_group("level1");
}

Test(gpu, level2) {
    check_group("level2");
}

Test(gpu, level3) {
    check_group("level3");
}

Test(gpu, solve) {
    check_group("solve");
}

Test(gpu, entrywise) {
    check_group("entrywise");
}
