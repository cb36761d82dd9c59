/* Calls each verified routine on padded copies of its operands, varying the handle, the pointer mode and where the
   arrays live. */
#include "harness.h"
#include "support/handles.h"
#include "support/public_matrices.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PADDING = 3, MOST_ARRAYS = 8 };
static const double untouched = -7.25;

static check *checks;
static rbl_handle handles[2], handle;
static bool uses_gpu;
static unsigned turn;

/* The arrays of the call that is being made. */
static struct array {
    double *host, *given, *result;
    dense shape;
} arrays[MOST_ARRAYS];
static int array_count;

void add_check(check *c) {
    c->next = checks;
    checks = c;
}

bool on_gpu(void) {
    return uses_gpu;
}

rbl_handle current_handle(void) {
    return handle;
}

bool can_read_public_matrices(void) {
    /* On the GPU, the other checks share this test, so it must not be skipped. A warning would fail the run. */
    if (!uses_gpu)
        skip_without_public_matrices();
    else if (!has_public_matrices())
        cr_log_info("skipped: " PUBLIC_MATRICES " is absent");
    return has_public_matrices();
}

static void open_handles(rbl_backend backend) {
    handles[0] = make_handle(backend);
    handles[1] = make_handle(backend == RBL_CPU ? RBL_CPU : RBL_AUTO);
    handle = handles[0];
    uses_gpu = backend == RBL_CUDA;
}

void run_on_cpu(void (*run)(void)) {
    open_handles(RBL_CPU);
    run();
}

Test(gpu, every_check) {
    open_handles(RBL_CUDA);
    rbl_set_stream(handles[1], (void *)2); /* cudaStreamPerThread */
    for (const check *c = checks; c; c = c->next) {
        const clock_t start = clock();
        c->run();
        cr_log_info("%s: %.2f s", c->name, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
}

static void next_turn(void) {
    turn++;
    handle = handles[turn % 2];
    rbl_set_pointer_mode(handle, turn % 3 ? RBL_POINTER_MODE_HOST : RBL_POINTER_MODE_DEVICE);
    rbl_set_rounding(handle, (rbl_round)(turn % 4));
}

static int64_t leading(dense m) {
    return m.rows + PADDING;
}

/* Returns a padded copy of the numbers, on the GPU or on the host. */
static double *pass(dense shape, double *numbers, bool is_output) {
    if (!numbers)
        return NULL;
    const int64_t height = shape.rows * shape.parts, ld = leading(shape) * shape.parts, count = ld * shape.cols + 1;
    struct array *array = &arrays[array_count++];
    *array = (struct array){malloc(count * sizeof(double)), NULL, is_output ? numbers : NULL, shape};
    for (int64_t k = 0; k < count; k++)
        array->host[k] = k % ld < height && k + 1 < count ? numbers[k % ld + k / ld * height] : untouched;
    array->given = array->host;
    const unsigned layout = turn / 2 % 5; /* all on the host, mixed, or all on the GPU */
    if (uses_gpu && layout > 0 && (layout > 2 || (array_count + layout) % 2)) {
        cr_assert(rbl_malloc(handle, (void **)&array->given, count * sizeof(double)) == RBL_OK);
        rbl_set_vector(handle, count, sizeof(double), array->host, 1, array->given, 1);
    }
    return array->given;
}

static void collect(const struct array *array) {
    const int64_t height = array->shape.rows * array->shape.parts, ld = leading(array->shape) * array->shape.parts;
    const int64_t count = ld * array->shape.cols;
    if (array->given != array->host) {
        cr_assert(rbl_get_vector(handle, count, sizeof(double), array->given, 1, array->host, 1) == RBL_OK, "%s",
                  rbl_last_error(handle));
        rbl_free(handle, array->given);
    }
    for (int64_t k = 0; array->result && k < count; k++)
        if (k % ld < height)
            array->result[k % ld + k / ld * height] = array->host[k];
        else if (array->host[k] != untouched)
            cr_assert_fail("the padding of an output was written");
    free(array->host);
}

static void end_call(void) {
    while (array_count > 0)
        collect(&arrays[--array_count]);
    rbl_pointer_mode mode;
    rbl_get_pointer_mode(handle, &mode);
    if (mode != (turn % 3 ? RBL_POINTER_MODE_HOST : RBL_POINTER_MODE_DEVICE))
        cr_assert_fail("the pointer mode was changed");
}

static answer begin_call(int rows, int cols, int parts) {
    next_turn();
    answer got = {.report = {.size = sizeof got.report}, .x = zeros(rows, cols, parts)};
    got.x.hi = zeros(rows, cols, parts).lo;
    return got;
}

#define IN(m) pass(m, (m).lo, false), pass(m, (m).hi, false), leading(m)
#define OUT(m) pass(m, (m).lo, true), pass(m, (m).hi, true)
#define EITHER(m, real, complex, ...) ((m).parts == 1 ? real(__VA_ARGS__) : complex(__VA_ARGS__))

answer solve(dense a, dense b) {
    answer got = begin_call(b.rows, b.cols, b.parts);
    got.status = EITHER(a, rbl_dgesv_verified, rbl_zgesv_verified, handle, a.rows, b.cols, IN(a), IN(b), OUT(got.x),
                        leading(b), &got.report);
    end_call();
    return got;
}

answer least_squares(dense a, dense b) {
    answer got = begin_call(a.cols, b.cols, b.parts);
    got.status = EITHER(a, rbl_dgels_verified, rbl_zgels_verified, handle, a.rows, a.cols, b.cols, IN(a), IN(b),
                        OUT(got.x), leading(got.x), &got.report);
    end_call();
    return got;
}

answer invert(dense a) {
    answer got = begin_call(a.rows, a.rows, a.parts);
    got.status = EITHER(a, rbl_dinverse_verified, rbl_zinverse_verified, handle, a.rows, IN(a), OUT(got.x), leading(a),
                        &got.report);
    end_call();
    return got;
}

rbl_status create_solver(dense a, rbl_solver *solver) {
    next_turn();
    const rbl_status status = EITHER(a, rbl_dsolver_create, rbl_zsolver_create, handle, a.rows, IN(a), solver, NULL);
    end_call();
    return status;
}

answer solve_again(rbl_solver solver, dense b) {
    answer got = begin_call(b.rows, b.cols, b.parts);
    got.status =
        EITHER(b, rbl_dsolver_solve, rbl_zsolver_solve, solver, b.cols, IN(b), OUT(got.x), leading(b), &got.report);
    end_call();
    return got;
}

answer general_eigenvalues(dense a, bool with_vectors, int64_t *counts) {
    answer got = begin_call(a.rows, 1, 2);
    if (with_vectors) {
        got.vectors = zeros(a.rows, a.rows, 2);
        got.vectors.hi = zeros(a.rows, a.rows, 2).lo;
    }
    got.status = EITHER(a, rbl_dgeev_verified, rbl_zgeev_verified, handle, a.rows, IN(a), OUT(got.x), OUT(got.vectors),
                        leading(a), counts, &got.report);
    end_call();
    return got;
}

answer determinant(dense a) {
    answer got = begin_call(1, 1, a.parts);
    got.status =
        EITHER(a, rbl_ddet_verified, rbl_zdet_verified, handle, a.rows, IN(a), OUT(got.x), &got.exponent, &got.report);
    end_call();
    return got;
}

/* Returns a copy with NaN wherever a Hermitian routine must not read. */
static dense one_triangle(dense a, rbl_fill uplo) {
    const dense copy = copy_of(a);
    for (int k = 0; k < count_of(a); k++) {
        const int i = k / a.parts % a.rows, j = k / a.parts / a.rows;
        if ((uplo == RBL_FILL_LOWER ? i < j : i > j) || (i == j && k % a.parts))
            copy.lo[k] = (copy.hi ? copy.hi : copy.lo)[k] = NAN;
    }
    return copy;
}

answer eigenvalues(dense a, rbl_fill uplo) {
    answer got = begin_call(a.rows, 1, 1);
    a = one_triangle(a, uplo);
    got.status =
        EITHER(a, rbl_dsyev_verified, rbl_zheev_verified, handle, uplo, a.rows, IN(a), OUT(got.x), &got.report);
    end_call();
    return got;
}

answer definite(dense a, rbl_fill uplo) {
    answer got = begin_call(0, 0, 1);
    a = one_triangle(a, uplo);
    got.status = EITHER(a, rbl_dposdef_verified, rbl_zposdef_verified, handle, uplo, a.rows, IN(a), &got.report);
    end_call();
    return got;
}

answer pencil(dense a, dense b, rbl_fill uplo, int64_t *counts) {
    answer got = begin_call(a.rows, 1, 1);
    if (counts) {
        got.vectors = zeros(a.rows, a.rows, a.parts);
        got.vectors.hi = zeros(a.rows, a.rows, a.parts).lo;
    }
    a = one_triangle(a, uplo);
    b = b.lo ? one_triangle(b, uplo) : b;
    got.status = EITHER(a, rbl_dsygv_verified, rbl_zhegv_verified, handle, uplo, a.rows, IN(a), IN(b), OUT(got.x),
                        OUT(got.vectors), leading(a), counts, &got.report);
    end_call();
    return got;
}

answer count_below(dense a, dense b, dense threshold) {
    answer got = begin_call(0, 0, 1);
    got.status =
        EITHER(a, rbl_dsycount_verified, rbl_zhecount_verified, handle, RBL_FILL_LOWER, a.rows, IN(a), IN(b),
               pass(threshold, threshold.lo, false), pass(threshold, threshold.hi, false), &got.count, &got.report);
    end_call();
    return got;
}

answer singular_values(dense a) {
    answer got = begin_call(a.rows < a.cols ? a.rows : a.cols, 1, 1);
    got.status =
        EITHER(a, rbl_dgesvd_verified, rbl_zgesvd_verified, handle, a.rows, a.cols, IN(a), OUT(got.x), &got.report);
    end_call();
    return got;
}

/* A matrix in compressed rows. The indices are stored in the memory of dense columns, so that `pass` can copy them
   too. */
typedef struct {
    int count;
    rbl_index_type index_type;
    dense a, b, row_ptr, col_ind;
} compressed;

static void store_index(const compressed *c, dense list, int at, int index) {
    const int32_t narrow = index;
    const int64_t wide = index;
    memcpy((char *)list.lo + at * c->index_type / 8, c->index_type == RBL_INDEX_32 ? (const void *)&narrow : &wide,
           c->index_type / 8);
}

static dense room_for_entries(dense m) {
    const dense values = zeros(2 * m.rows * m.cols + 1, 1, m.parts);
    return !m.lo ? m : (dense){values.rows, 1, m.parts, values.lo, m.hi ? copy_of(values).lo : NULL};
}

static bool is_zero(dense m, int i, int j) {
    for (int k = place_of(m, i, j); m.lo && k < place_of(m, i, j) + m.parts; k++)
        if (m.lo[k] != 0 || (m.hi && m.hi[k] != 0))
            return false;
    return true;
}

static void store_entry(dense values, int at, dense m, int i, int j, double share) {
    for (int part = 0; m.lo && part < m.parts; part++) {
        values.lo[at * m.parts + part] = share * m.lo[place_of(m, i, j) + part];
        if (m.hi)
            values.hi[at * m.parts + part] = share * m.hi[place_of(m, i, j) + part];
    }
}

/* Each row starts at a random column. Some zeros are stored, and some entries are stored as two halves, so no entry may
   be subnormal. */
static compressed compress(dense a, dense b) {
    const int n = a.rows;
    compressed c = {0,
                    draw(0, 1) ? RBL_INDEX_32 : RBL_INDEX_64,
                    room_for_entries(a),
                    room_for_entries(b),
                    zeros(n + 1, 1, 1),
                    zeros(2 * n * n + 1, 1, 1)};
    for (int i = 0; i < n; i++) {
        for (int step = 0, j = draw(0, n - 1); step < n; step++, j = (j + 1) % n) {
            const int copies = is_zero(a, i, j) && is_zero(b, i, j) ? draw(0, 4 * n) == 0 : 1 + (draw(0, 5) == 0);
            for (int copy = 0; copy < copies; copy++, c.count++) {
                store_entry(c.a, c.count, a, i, j, 1.0 / copies);
                store_entry(c.b, c.count, b, i, j, 1.0 / copies);
                store_index(&c, c.col_ind, c.count, j);
            }
        }
        store_index(&c, c.row_ptr, i + 1, c.count);
    }
    return c;
}

#define ENDS(m) pass(m, (m).lo, false), pass(m, (m).hi, false)
#define PATTERN(c) (c).index_type, pass((c).row_ptr, (c).row_ptr.lo, false), pass((c).col_ind, (c).col_ind.lo, false)

answer sparse_solve(dense a, dense b) {
    const compressed c = compress(a, (dense){0});
    answer got = begin_call(b.rows, b.cols, b.parts);
    got.status = EITHER(a, rbl_dcsrsv_verified, rbl_zcsrsv_verified, handle, a.rows, b.cols, c.count, ENDS(c.a),
                        PATTERN(c), IN(b), OUT(got.x), leading(b), &got.report);
    end_call();
    return got;
}

/* Returns a copy with a large number or zero wherever a sparse routine must not use the value. */
static dense one_finite_triangle(dense a, rbl_fill uplo) {
    const dense copy = a.lo ? one_triangle(a, uplo) : a;
    for (int k = 0; a.lo && k < count_of(a); k++)
        if (isnan(copy.lo[k]))
            copy.lo[k] = (copy.hi ? copy.hi : copy.lo)[k] = 1e6 * draw(0, 1);
    return copy;
}

answer sparse_definite(dense a, rbl_fill uplo) {
    const compressed c = compress(one_finite_triangle(a, uplo), (dense){0});
    answer got = begin_call(0, 0, 1);
    got.status = EITHER(a, rbl_dcsr_posdef_verified, rbl_zcsr_posdef_verified, handle, uplo, a.rows, c.count, ENDS(c.a),
                        PATTERN(c), &got.report);
    end_call();
    return got;
}

answer sparse_count_below(dense a, dense b, dense threshold) {
    const rbl_fill uplo = draw(0, 1) ? RBL_FILL_LOWER : RBL_FILL_UPPER;
    const compressed c = compress(one_finite_triangle(a, uplo), one_finite_triangle(b, uplo));
    answer got = begin_call(0, 0, 1);
    got.status = EITHER(a, rbl_dcsr_count_verified, rbl_zcsr_count_verified, handle, uplo, a.rows, c.count, ENDS(c.a),
                        ENDS(c.b), PATTERN(c), ENDS(threshold), &got.count, &got.report);
    end_call();
    return got;
}

void expect_verified(answer got) {
    cr_assert(got.status == RBL_OK && got.report.verified == 1 && !*got.report.reason, "%d x %d, %d parts: %s: %s",
              got.x.rows, got.x.cols, got.x.parts, rbl_status_name(got.status), got.report.reason);
}

void expect_refused(answer got, rbl_status status, const char *reason) {
    /* The outputs start as zeros, and only a failed proof may change them. */
    const double end = status == RBL_NOT_VERIFIED ? INFINITY : 0;
    bool has_right_outputs = true;
    for (int k = 0; k < count_of(got.x); k++)
        has_right_outputs = has_right_outputs && got.x.lo[k] == -end && got.x.hi[k] == end;
    if (got.status != status || got.report.verified || got.report.digits != 0 || !has_right_outputs ||
        !strstr(got.report.reason, reason))
        cr_assert_fail("order %d: wanted '%s', got %s: '%s'%s", got.x.rows, reason, rbl_status_name(got.status),
                       got.report.reason, has_right_outputs ? "" : ", and wrong outputs");
}
