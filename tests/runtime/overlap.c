/* An output that shares an entry with another argument is refused, and nothing else is. */
#include "support/handles.h"
#include "support/random.h"

#include <string.h>

enum { ROOM = 160, TRIALS = 60000 };

static rbl_handle h;
static double memory[ROOM];
static const double one = 1;
static uint64_t state = 1;

/* How often each entry of the memory is used as an input (0) and as an output (1). */
static int uses[2][ROOM];
static bool fits;

static void begin(void) {
    h = make_handle(RBL_CPU);
}

static void end(void) {
    rbl_destroy(h);
}

TestSuite(overlap, .init = begin, .fini = end);

static int draw(int least, int most) {
    return (int)random_between(&state, least, most);
}

static void start_trial(void) {
    memset(uses, 0, sizeof uses);
    fits = true;
    for (int i = 0; i < ROOM; i++)
        memory[i] = i;
}

/* Counts the entries with -above <= i - j <= below. */
static void use(bool is_output, int start, int rows, int cols, int ld, int below, int above) {
    fits &= start >= 0 && start + (cols - 1) * ld + rows <= ROOM;
    for (int j = 0; j < cols && fits; j++)
        for (int i = 0; i < rows; i++)
            uses[is_output][start + i + j * ld] += i - j <= below && j - i <= above;
}

static void use_block(bool is_output, int start, int rows, int cols, int ld) {
    use(is_output, start, rows, cols, ld, ROOM, ROOM);
}

/* Returns whether the call was refused. */
static bool judge(rbl_status status) {
    bool is_shared = false;
    for (int i = 0; i < ROOM; i++)
        is_shared |= uses[1][i] > 1 || (uses[1][i] && uses[0][i]);
    if (status != (is_shared ? RBL_INVALID_ARGUMENT : RBL_OK) || (is_shared && !strstr(rbl_last_error(h), "overlap")))
        cr_assert_fail("%s for %s arrays: %s", rbl_status_name(status), is_shared ? "shared" : "apart",
                       rbl_last_error(h));
    for (int i = 0; i < ROOM; i++)
        if (memory[i] != i && (is_shared || !uses[1][i]))
            cr_assert_fail("entry %d changed", i);
    return is_shared;
}

static void expect_both_outcomes(const int outcomes[2]) {
    cr_expect(outcomes[0] > 1000 && outcomes[1] > 1000, "%d ran, and %d were refused", outcomes[0], outcomes[1]);
}

Test(overlap, batches_of_blocks) {
    int outcomes[2] = {0, 0};
    for (int trial = 0; trial < TRIALS; trial++) {
        const int m = draw(1, 3), n = draw(1, 4), k = draw(1, 4), members = draw(1, 3), is_list = draw(0, 1);
        const int rows[] = {m, k, m}, cols[] = {k, n, n}, common_stride = draw(-20, 20);
        int ld[3], stride[3];
        double *starts[3][3] = {0};
        start_trial();
        for (int x = 0; x < 3; x++) {
            const int first = draw(0, ROOM - 1);
            ld[x] = draw(rows[x], 12);
            stride[x] = draw(0, 1) ? common_stride : draw(-20, 20);
            for (int member = 0; member < members; member++) {
                const int start = is_list ? draw(0, ROOM - 1) : first + member * stride[x];
                use_block(x == 2, start, rows[x], cols[x], ld[x]);
                starts[x][member] = fits ? memory + start : NULL;
            }
        }
        if (fits && stride[2] != 0)
            outcomes[judge(
                is_list
                    ? rbl_dgemm_batched(h, RBL_UP, RBL_OP_N, RBL_OP_N, m, n, k, &one, (const double *const *)starts[0],
                                        ld[0], (const double *const *)starts[1], ld[1], &one, starts[2], ld[2], members)
                    : rbl_dgemm_strided_batched(h, RBL_UP, RBL_OP_N, RBL_OP_N, m, n, k, &one, starts[0][0], ld[0],
                                                stride[0], starts[1][0], ld[1], stride[1], &one, starts[2][0], ld[2],
                                                stride[2], members))]++;
    }
    expect_both_outcomes(outcomes);
}

Test(overlap, triangles_and_vectors) {
    int outcomes[2] = {0, 0};
    for (int trial = 0; trial < TRIALS; trial++) {
        const int n = draw(1, 6), ld = draw(n, 9), inc = draw(1, 10), a = draw(0, 40), x = draw(0, 60),
                  which = draw(0, 4);
        const rbl_fill uplo = draw(0, 1);
        const bool writes_triangle = which >= 3;
        const rbl_diag diag = writes_triangle ? RBL_DIAG_NON_UNIT : draw(0, 1);
        const int edge = diag == RBL_DIAG_UNIT ? -1 : 0, signed_inc = draw(0, 1) ? inc : -inc;
        double *A = memory + a, *X = memory + x;
        start_trial();
        use(writes_triangle, a, n, n, ld, uplo == RBL_FILL_LOWER ? ROOM : edge, uplo == RBL_FILL_LOWER ? edge : ROOM);
        use_block(!writes_triangle, x, 1, n, inc);
        outcomes[judge(
            which == 0   ? rbl_dtrmv(h, RBL_UP, uplo, RBL_OP_N, diag, n, A, ld, X, signed_inc)
            : which == 1 ? rbl_dtrsv(h, RBL_UP, uplo, RBL_OP_T, diag, n, A, ld, X, signed_inc)
            : which == 2 ? rbl_dtrmm(h, RBL_UP, RBL_SIDE_RIGHT, uplo, RBL_OP_N, diag, 1, n, &one, A, ld, X, inc, X, inc)
            : which == 3 ? rbl_dsyr(h, RBL_UP, uplo, n, &one, X, signed_inc, A, ld)
                         : rbl_dsyrk(h, RBL_UP, uplo, RBL_OP_T, n, 1, &one, X, inc, &one, A, ld))]++;
    }
    expect_both_outcomes(outcomes);
}

Test(overlap, two_vectors) {
    int outcomes[2] = {0, 0};
    for (int trial = 0; trial < TRIALS; trial++) {
        const int n = draw(1, 12), incx = draw(1, 6), incy = draw(1, 6), x = draw(0, 30), y = draw(0, 30);
        const bool is_in_place = x == y && (n == 1 || incx == incy);
        start_trial();
        if (!is_in_place)
            use_block(false, x, 1, n, incx);
        use_block(true, y, 1, n, incy);
        outcomes[judge(trial % 2 ? rbl_daxpy(h, RBL_UP, n, &one, memory + x, incx, memory + y, incy)
                                 : rbl_dsqrt(h, RBL_UP, n, memory + x, incx, memory + y, incy))]++;
    }
    expect_both_outcomes(outcomes);
}

Test(overlap, every_kind_of_routine) {
    double *A = memory, *B = memory + 40, *C = memory + 80;
    const rbl_op N = RBL_OP_N;
    expect_invalid(h, rbl_dgemm(h, RBL_UP, N, N, 6, 6, 6, &one, A, 6, B, 6, &one, B, 6), "C overlaps B");
    expect_invalid(h, rbl_dgemm(h, RBL_UP | RBL_ONCE, N, N, 6, 6, 6, &one, A, 6, B, 6, &one, A, 6), "C overlaps A");
    expect_invalid(h, rbl_dgemm_stochastic(h, 1, N, N, 6, 6, 6, &one, A, 6, B, 6, &one, B, 6), "C overlaps B");
    expect_invalid(h, rbl_dgemm_down_up(h, N, N, 6, 6, 6, &one, A, 6, B, 6, &one, C, C + 1, 6), "Cup overlaps Cdown");
    expect_invalid(h, rbl_dgemv(h, RBL_UP, N, 6, 6, &one, A, 6, B, 1, &one, B, 1), "y overlaps x");
    expect_invalid(h, rbl_dger(h, RBL_UP, 6, 6, &one, A, 1, B, 1, A, 6), "A overlaps x");
    expect_invalid(h, rbl_dtrsm(h, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_LOWER, N, RBL_DIAG_UNIT, 6, 6, &one, A, 6, A, 6),
                   "B overlaps A");
    expect_invalid(
        h, rbl_dtrmm(h, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_LOWER, N, RBL_DIAG_UNIT, 6, 6, &one, A, 6, B, 6, B + 1, 6),
        "C overlaps B");
    expect_invalid(h, rbl_ddgmm(h, RBL_UP, RBL_SIDE_LEFT, 6, 6, A, 6, A, 1, A, 6), "C overlaps x");
    expect_invalid(h, rbl_drot(h, RBL_UP, 6, A, 1, A, 1, &one, &one), "y overlaps x");
    expect_invalid(h, rbl_drotg(h, RBL_UP, A, B, C, C), "s overlaps c");
    expect_invalid(h, rbl_dadd_interval(h, 6, A, NULL, 1, B, NULL, 1, B + 1, C, 1), "zlo overlaps ylo");
    expect_invalid(h, rbl_set_vector(h, 6, sizeof *A, A, 1, A, 2), "y overlaps x");
}
