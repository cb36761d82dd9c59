/* Calls every routine with arrays of just the shape and access that the manifest states. Each array ends at a page that
   cannot be touched, and an input cannot be written, so a routine that needs more than is stated crashes the test. */
#include "manifest/manifest.h"
#include "support/numbers.h"

#include <criterion/criterion.h>
#include <math.h>
#include <roundblas.h>
#include <roundblas/verify.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MEMBERS = 2 };

typedef struct {
    const manifest_routine *routine;
    rbl_type type;
    manifest_argument arguments[MANIFEST_MOST_PARAMETERS];
    void *lists[MANIFEST_MOST_PARAMETERS][MEMBERS];
    rbl_verify_report report;
    rbl_solver solver;
    rbl_arithmetic arithmetic;
    rbl_tensor_core model;
} trial;

static rbl_handle h;
static char *pages; /* two for each parameter */
static size_t page_size;

static void set_up(void) {
    page_size = (size_t)sysconf(_SC_PAGESIZE);
    pages = mmap(NULL, page_size * 2 * MANIFEST_MOST_PARAMETERS, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    cr_assert_neq(pages, MAP_FAILED);
    cr_assert_eq(rbl_create(&h, RBL_CPU), RBL_OK);
}

static void tear_down(void) {
    rbl_destroy(h);
}

TestSuite(manifest, .init = set_up, .fini = tear_down);

/* The sizes differ, so that a shape which names the wrong one shows. */
static int64_t size_named(const char *name, bool is_tall) {
    const char *const names[] = {"m", "n", "k", "kl", "ku", "batch_count", "nnz"};
    const int64_t sizes[] = {is_tall ? 5 : 3, 4, is_tall ? 2 : 6, 1, 2, MEMBERS, is_tall ? 9 : 7};
    /* A convolution's m1, m2 and m3 are all like m. */
    const size_t letters = strcspn(name, "123");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strlen(names[i]) == letters && strncmp(names[i], name, letters) == 0)
            return sizes[i];
    return strncmp(name, "first", letters) == 0 ? 0 : is_tall ? 3 : 7;
}

static int64_t length(const trial *t, int at, int axis) {
    return manifest_length(t->routine, &t->routine->parameters[at], axis, t->arguments);
}

static void store(char *at, rbl_type type, double value) {
    const float narrow[2] = {(float)value};
    const double wide[2] = {value};
    memcpy(at, is_binary32(type) ? (const void *)narrow : wide, real_size(type) * (size_t)parts_of(type));
}

/* A matrix is diagonally dominant, so that it can be verified. What is only written starts as NaN. */
static void place_array(trial *t, int at) {
    const manifest_parameter *p = &t->routine->parameters[at];
    const rbl_type type = manifest_type_of(p, t->type);
    const int64_t rows = length(t, at, 0), count = rows * length(t, at, 1);
    const int64_t size = (int64_t)real_size(type) * parts_of(type);
    const int64_t members = p->axes && manifest_position(t->routine, "batch_count") >= 0 ? MEMBERS : 1;
    char *page = pages + page_size * 2 * (size_t)at, *first = page + page_size - members * count * size;
    cr_assert_eq(mprotect(page, page_size, PROT_READ | PROT_WRITE), 0);
    const double plain = p->name[0] == 'T' ? 2 : 1; /* a threshold must not be an eigenvalue of the pencil (A, A) */
    for (int64_t i = 0; i < members * count; i++)
        store(first + i * size, type,
              !manifest_is_read(p)                          ? NAN
              : p->axes == 2 && i % count % (rows + 1) == 0 ? 8
                                                            : plain);
    cr_assert_eq(mprotect(page, page_size, manifest_is_written(p) ? PROT_READ | PROT_WRITE : PROT_READ), 0);
    for (int64_t member = 0; member < members; member++)
        t->lists[at][member] = first + member * count * size;
    t->arguments[at].pointer = p->is_list ? (void *)t->lists[at] : first;
}

/* Each row has one entry, except that the last row has all the rest. The entries are in the first column, or on the
   diagonal for a verified routine. */
static void place_indices(trial *t, int at) {
    const manifest_parameter *p = &t->routine->parameters[at];
    char *page = pages + page_size * 2 * (size_t)at;
    const int64_t count = length(t, at, 0), n = size_named("n", false);
    int64_t *first = (int64_t *)(page + page_size) - count;
    const bool is_row_ptr = strstr(p->name, "row_ptr"), is_proof = manifest_position(t->routine, "report") >= 0;
    cr_assert_eq(mprotect(page, page_size, PROT_READ | PROT_WRITE), 0);
    for (int64_t i = 0; i < count; i++)
        first[i] = is_row_ptr ? i : !is_proof ? 0 : i < n ? i : n - 1;
    if (is_row_ptr)
        first[count - 1] = t->arguments[manifest_position(t->routine, "nnz")].integer;
    cr_assert_eq(mprotect(page, page_size, manifest_is_written(p) ? PROT_READ | PROT_WRITE : PROT_READ), 0);
    t->arguments[at].pointer = first;
}

/* The lowest bit of `variant` chooses the sizes, and each further bit chooses one option. Returns false once the
   variants are used up. */
static bool prepare(trial *t, int variant) {
    int choices = variant / 2, array = 0;
    for (int at = 0; at < t->routine->parameter_count; at++) {
        const manifest_parameter *p = &t->routine->parameters[at];
        manifest_argument *argument = &t->arguments[at];
        if (strcmp(p->name, "index_type") == 0) {
            argument->option = RBL_INDEX_64;
        } else if (p->role == MANIFEST_OPTION) {
            const bool conjugates = strcmp(p->name, "trans") == 0 && strncmp(t->routine->name, "her", 3) == 0;
            argument->option = choices % 2 * (conjugates ? RBL_OP_C : 1);
            choices /= 2;
        } else if (p->role == MANIFEST_SIZE) {
            argument->integer = size_named(p->name, variant % 2);
        } else if (p->role == MANIFEST_STRIDE) {
            argument->integer = length(t, array, 0) * length(t, array, 1);
        } else if (p->role != MANIFEST_POINTER) {
            argument->integer = p->role == MANIFEST_INCREMENT ? 1 : length(t, array, 0);
        } else if (p->target == MANIFEST_REPORT || p->target == MANIFEST_SOLVER) {
            argument->pointer = p->target == MANIFEST_REPORT ? (void *)&t->report : &t->solver;
        } else if (p->target == MANIFEST_INDICES) {
            place_indices(t, at);
        } else if (p->target == MANIFEST_ARITHMETIC) {
            t->arithmetic.format = rbl_format_named("binary16");
            argument->pointer = &t->arithmetic;
        } else if (p->target == MANIFEST_MODEL) {
            const rbl_float_format binary16 = rbl_format_named("binary16");
            cr_assert_eq(rbl_tensor_core_of("hopper", &binary16, &binary16, &t->model), RBL_OK);
            argument->pointer = &t->model;
        } else {
            place_array(t, array = at);
        }
    }
    return choices == 0;
}

static rbl_status run(trial *t) {
    t->solver = NULL;
    const rbl_status status = t->routine->entries[t->type].call(h, RBL_UP, t->arguments);
    rbl_solver_destroy(t->solver);
    return status;
}

/* Checks that the last entry of a pure output was written. rotmg is exempt, because it skips the entries that its flag
   implies. */
static void check_written(const trial *t, int at) {
    const manifest_parameter *p = &t->routine->parameters[at];
    if (p->access != MANIFEST_WRITE || !manifest_points_to_numbers(p) || strcmp(t->routine->name, "rotmg") == 0)
        return;
    const rbl_type type = manifest_type_of(p, t->type);
    const size_t size = real_size(type) * (size_t)parts_of(type);
    char unwritten[2 * sizeof(double)];
    store(unwritten, type, NAN);
    cr_expect(memcmp(pages + page_size * (2 * (size_t)at + 1) - size, unwritten, real_size(type)) != 0,
              "%s left the end of %s", t->routine->entries[t->type].name, p->name);
}

/* A leading dimension cannot be shorter, and a pointer can be null only if the manifest says so. */
static void check_least(trial *t, int at, int variant) {
    const manifest_parameter *p = &t->routine->parameters[at];
    prepare(t, variant);
    if (p->role == MANIFEST_LEADING_DIMENSION)
        t->arguments[at].integer--;
    else if (p->role == MANIFEST_POINTER)
        t->arguments[at].pointer = NULL;
    else
        return;
    if (p->may_be_null && strstr(p->name, "lo")) /* an optional interval is left out with both its ends */
        t->arguments[at + 1].pointer = NULL;
    cr_expect_eq(run(t), p->may_be_null ? RBL_OK : RBL_INVALID_ARGUMENT, "%s with less for %s",
                 t->routine->entries[t->type].name, p->name);
}

static void check_routine(const manifest_routine *routine, rbl_type type) {
    trial t = {routine, type, .report = {sizeof t.report}};
    for (int variant = 0; prepare(&t, variant); variant++) {
        cr_assert_eq(run(&t), RBL_OK, "%s", rbl_last_error(h));
        for (int at = 0; at < routine->parameter_count; at++)
            check_written(&t, at);
        for (int at = 0; at < routine->parameter_count; at++)
            check_least(&t, at, variant);
    }
}

Test(manifest, states_each_shape_and_access) {
    for (const manifest_routine *const *listed = manifest_routines; *listed; listed++)
        for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
            if ((*listed)->entries[type].name && !(*listed)->takes_solver)
                check_routine(*listed, type);
}
