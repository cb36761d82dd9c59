/* Single GPU calls on more than 2^32 elements. Each array holds one number throughout, but for a few marked places
   on either side of 2^31 and 2^32, so every result is exact and a wrapped index misses a mark. */
#include "support/handles.h"

#define EXPECT_OK(call) cr_expect_eq(call, RBL_OK, "%s", rbl_last_error(h))
#define MARKS(...) (const mark[]){__VA_ARGS__}, sizeof((mark[]){__VA_ARGS__}) / sizeof(mark)
#define NO_MARKS NULL, 0
#define EXPECT_ARRAY(...) expect_array(__LINE__, __VA_ARGS__)

/* At order R, entry (5, FAR) lies between 2^31 and 2^32, and the last one beyond. HALF^2 just exceeds 2^31. */
static const int64_t R = 65600, N = R * R, FAR = 40000, MIDDLE = 5 + FAR * R, HALF = 46400;
static const float zero = 0, one = 1, two = 2;
static const rbl_round modes[] = {RBL_UP, RBL_DOWN | RBL_ONCE};

static rbl_handle h;
static float *X, *Y;

typedef struct {
    int64_t at;
    float value;
} mark;

static void put(float *x, int64_t at, float value) {
    EXPECT_OK(rbl_set_vector(h, 1, sizeof value, &value, 1, x + at, 1));
}

static void make(float *x, int64_t n, float value, const mark *marks, size_t count) {
    EXPECT_OK(rbl_scopy(h, n, &value, 0, x, 1));
    for (size_t i = 0; i < count; i++)
        put(x, marks[i].at, marks[i].value);
}

static void expect_entry(int line, const float *x, mark due) {
    float found;
    download(h, &found, x + due.at, sizeof found);
    cr_expect_eq(found, due.value, "line %d: entry %ld is %g, not %g", line, due.at, found, due.value);
}

/* Erases the marks. Then the entries of the largest and the least size must both be the value. */
static void expect_array(int line, float *x, int64_t n, float value, const mark *marks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        expect_entry(line, x, marks[i]);
        put(x, marks[i].at, value);
    }
    int64_t extremes[2] = {1, 1};
    EXPECT_OK(rbl_isamax(h, RBL_NEAREST, n, x, 1, &extremes[0]));
    EXPECT_OK(rbl_isamin(h, RBL_NEAREST, n, x, 1, &extremes[1]));
    for (int i = 0; i < 2; i++)
        expect_entry(line, x, (mark){extremes[i] - 1, value});
}

static void reductions(rbl_round mode) {
    int64_t index = 0;
    float sum = 0;
    double wide = 0;
    make(X, N, 1, MARKS({MIDDLE, 0}, {N - 2, 5}, {N - 1, 5}));
    EXPECT_OK(rbl_isamax(h, RBL_UP, N, X, 1, &index));
    cr_expect_eq(index, N - 1);
    EXPECT_OK(rbl_isamin(h, RBL_UP, N, X, 1, &index));
    cr_expect_eq(index, MIDDLE + 1);
    EXPECT_OK(rbl_dsdot(h, mode, N, X, 1, X, -1, &wide));
    cr_expect_eq(wide, (double)(N + 14), "%.0f", wide);
    make(X, N, 0, MARKS({MIDDLE, 3}, {N - 1, -4}));
    EXPECT_OK(rbl_snrm2(h, mode, N, X, 1, &sum));
    cr_expect_eq(sum, 5);
    EXPECT_OK(rbl_sasum(h, mode, N, X, 1, &sum));
    cr_expect_eq(sum, 7);
    EXPECT_OK(rbl_sdot(h, mode, N, X, 1, X, 1, &sum));
    cr_expect_eq(sum, 25);
}

static void maps(rbl_round mode) {
    make(X, N, 1, MARKS({MIDDLE, 2}, {N - 1, 3}));
    make(Y, N, 1, NO_MARKS);
    EXPECT_OK(rbl_saxpy(h, mode, N, &two, X, 1, Y, 1));
    EXPECT_ARRAY(Y, N, 3, MARKS({MIDDLE, 5}, {N - 1, 7}));
    EXPECT_OK(rbl_sgeam(h, mode, RBL_OP_T, RBL_OP_N, R, R, &two, X, R, &one, Y, R, Y, R));
    EXPECT_ARRAY(Y, N, 5, MARKS({FAR + 5 * R, 7}, {N - 1, 9}));
    EXPECT_OK(rbl_srot(h, mode, N, X, -1, Y, 1, &two, &one));
    EXPECT_ARRAY(X, N, 7, MARKS({MIDDLE, 9}, {N - 1, 11}));
    EXPECT_ARRAY(Y, N, 9, MARKS({N - 1 - MIDDLE, 8}, {0, 7}));
}

static void matrix_vector_products(rbl_round mode) {
    const float order = (float)R;
    float *x = Y, *y = Y + N / 2;
    make(X, N, 1, MARKS({MIDDLE, 2}, {N - 1, 3}));
    make(x, N / 3, 1, NO_MARKS);
    for (rbl_op op = RBL_OP_N; op <= RBL_OP_T; op++) {
        EXPECT_OK(rbl_sgemv(h, mode, op, R, R, &one, X, R, x, 1, &zero, y, 1));
        EXPECT_ARRAY(y, R, order, MARKS({op ? FAR : 5, order + 1}, {R - 1, order + 2}));
    }
    EXPECT_OK(rbl_ssymv(h, mode, RBL_FILL_UPPER, R, &one, X, R, x, 1, &zero, y, 1));
    EXPECT_ARRAY(y, R, order, MARKS({5, order + 1}, {FAR, order + 1}, {R - 1, order + 2}));
    make(X, N, 1, MARKS({R * (R + 1) / 2 - 1, 3}));
    EXPECT_OK(rbl_sspmv(h, mode, RBL_FILL_LOWER, R, &one, X, x, 1, &zero, y, 1));
    EXPECT_ARRAY(y, R, order, MARKS({R - 1, order + 2}));

    /* A side, and then a count of members, that is itself too long for 32 bits. */
    make(X, N, 1, MARKS({MIDDLE, 2}, {N - 1, 3}));
    EXPECT_OK(rbl_sgemv(h, mode, RBL_OP_N, N, 1, &one, X, N, &two, 1, &zero, Y, 1));
    EXPECT_ARRAY(Y, N, 2, MARKS({MIDDLE, 4}, {N - 1, 6}));
    EXPECT_OK(rbl_sgemv_strided_batched(h, mode, RBL_OP_T, 1, 1, &one, X, 1, 1, X, 1, 1, &zero, Y, 1, 1, N));
    EXPECT_ARRAY(Y, N, 1, MARKS({MIDDLE, 4}, {N - 1, 9}));
    make(X, N, 0, MARKS({MIDDLE, 2}, {N - 1, 3}));
    for (rbl_op op = RBL_OP_N; op <= RBL_OP_T; op++) {
        float sum = 0;
        EXPECT_OK(rbl_sgemv(h, mode, op, op ? N : 1, op ? 1 : N, &one, X, op ? N : 1, X, 1, &zero, &sum, 1));
        cr_expect_eq(sum, 13);
    }
}

static void rank_updates(rbl_round mode) {
    make(X, N, 1, NO_MARKS);
    make(Y, R, 0, MARKS({FAR, 2}, {R - 1, 3}));
    EXPECT_OK(rbl_sger(h, mode, R, R, &one, Y, 1, Y, 1, X, R));
    EXPECT_ARRAY(X, N, 1, MARKS({FAR + FAR * R, 5}, {R - 1 + FAR * R, 7}, {FAR + N - R, 7}, {N - 1, 10}));
    EXPECT_OK(rbl_ssyr2(h, mode, RBL_FILL_UPPER, R, &one, Y, 1, Y, 1, X, R));
    EXPECT_ARRAY(X, N, 1, MARKS({FAR + FAR * R, 9}, {FAR + N - R, 13}, {N - 1, 19}));
    make(Y, N, 1, MARKS({MIDDLE, 2}, {N - 1, 3}));
    EXPECT_OK(rbl_sger(h, mode, N, 1, &one, Y, 1, &two, 1, X, N));
    EXPECT_ARRAY(X, N, 3, MARKS({MIDDLE, 5}, {N - 1, 7}));
}

static void products(rbl_round mode) {
    const int64_t k = mode & RBL_ONCE ? 2 : 40, last = R * k - 1;
    make(Y, R * k, 0, MARKS({FAR, 2}, {last - R, 1}, {R - 1, 3}));
    make(X, N, 1, NO_MARKS);
    const float square = k == 2 ? 9 : 10;
    EXPECT_OK(rbl_sgemm(h, mode, RBL_OP_N, RBL_OP_T, R, R, k, &one, Y, R, Y, R, &two, X, R));
    EXPECT_ARRAY(X, N, 2, MARKS({FAR + FAR * R, 6}, {R - 1 + FAR * R, 8}, {FAR + N - R, 8}, {N - 1, 2 + square}));

    const float order = (float)R;
    float *c = Y + 2 * R;
    make(X, N, 1, MARKS({MIDDLE, 2}, {N - 1, 3}));
    make(Y, 2 * R, 1, NO_MARKS);
    for (rbl_op op = RBL_OP_N; op <= RBL_OP_T; op++) {
        const int64_t i = op ? FAR : 5, j = op ? 5 : FAR;
        EXPECT_OK(rbl_sgemm(h, mode, op, RBL_OP_N, R, 2, R, &one, X, R, Y, R, &zero, c, R));
        EXPECT_ARRAY(c, 2 * R, order,
                     MARKS({i, order + 1}, {R + i, order + 1}, {R - 1, order + 2}, {2 * R - 1, order + 2}));
        EXPECT_OK(rbl_sgemm(h, mode, RBL_OP_N, op, 1, R, R, &one, Y, 1, X, R, &zero, c, 1));
        EXPECT_ARRAY(c, R, order, MARKS({j, order + 1}, {R - 1, order + 2}));
    }
}

static void lopsided_products(void) {
    make(X, N, 1, MARKS({MIDDLE, 2}, {N - 1, 3}));
    EXPECT_OK(rbl_sgemm(h, RBL_UP, RBL_OP_N, RBL_OP_N, N, 1, 1, &one, X, N, &two, 1, &zero, Y, N));
    EXPECT_ARRAY(Y, N, 2, MARKS({MIDDLE, 4}, {N - 1, 6}));
    EXPECT_OK(
        rbl_sgemm_strided_batched(h, RBL_UP, RBL_OP_N, RBL_OP_N, 1, 1, 1, &one, X, 1, 1, X, 1, 1, &zero, Y, 1, 1, N));
    EXPECT_ARRAY(Y, N, 1, MARKS({MIDDLE, 4}, {N - 1, 9}));
    float sum = 0;
    make(X, N, 0, MARKS({MIDDLE, 2}, {N - 1, 3}));
    EXPECT_OK(rbl_sgemm(h, RBL_UP, RBL_OP_N, RBL_OP_N, 1, 1, N, &one, X, 1, X, N, &zero, &sum, 1));
    cr_expect_eq(sum, 13);
}

/* Binary64 has kernels of its own. First the output is huge, and then it is a factor. */
static void tensor_core_products(void) {
    const double unit = 1, none = 0, marked = 3, k = 40, order = (double)HALF;
    double *square = (double *)X, *thin = (double *)Y, *c = thin + 40 * HALF, found[2];
    EXPECT_OK(rbl_dcopy(h, 40 * HALF, &unit, 0, thin, 1));
    EXPECT_OK(rbl_dcopy(h, 1, &marked, 1, thin + HALF - 1, 1));
    EXPECT_OK(
        rbl_dgemm(h, RBL_UP, RBL_OP_N, RBL_OP_T, HALF, HALF, 40, &unit, thin, HALF, thin, HALF, &none, square, HALF));
    EXPECT_OK(rbl_dasum(h, RBL_UP, HALF * HALF, square, 1, found));
    cr_expect_eq(found[0], k * order * order + 4 * order + 4);
    EXPECT_OK(rbl_dcopy(h, 1, &unit, 1, thin + HALF - 1, 1));
    for (rbl_op op = RBL_OP_N; op <= RBL_OP_T; op++) {
        EXPECT_OK(rbl_dgemm(h, RBL_UP, op, RBL_OP_N, HALF, 40, HALF, &unit, square, HALF, thin, HALF, &none, c, HALF));
        download(h, found, c + 40 * HALF - 2, sizeof found);
        cr_expect(found[0] == k * order + 2 && found[1] == (k + 2) * order + 6);
    }
}

static void triangles(void) {
    make(X, N, 0, MARKS({MIDDLE, 3}, {7 + N - R, 4}));
    make(Y, 2 * R, 1, NO_MARKS);
    EXPECT_OK(rbl_strsv(h, RBL_UP, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_UNIT, R, X, R, Y, 1));
    EXPECT_ARRAY(Y, R, 1, MARKS({5, -2}, {7, -3}));
    EXPECT_OK(rbl_strmv(h, RBL_UP, RBL_FILL_UPPER, RBL_OP_T, RBL_DIAG_UNIT, R, X, R, Y, 1));
    EXPECT_ARRAY(Y, R, 1, MARKS({FAR, 4}, {R - 1, 5}));
    EXPECT_OK(rbl_strsm(h, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_UPPER, RBL_OP_T, RBL_DIAG_UNIT, R, 2, &one, X, R, Y, R));
    EXPECT_ARRAY(Y, 2 * R, 1, MARKS({FAR, -2}, {R - 1, -3}, {R + FAR, -2}, {2 * R - 1, -3}));
    EXPECT_OK(
        rbl_strmm(h, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_UNIT, R, 1, &one, X, R, Y, R, Y, R));
    EXPECT_ARRAY(Y, R, 1, MARKS({5, 4}, {7, 5}));
    make(X, N, 0, MARKS({7 + R * (R - 1) / 2, 4}));
    EXPECT_OK(rbl_stpsv(h, RBL_UP, RBL_FILL_UPPER, RBL_OP_N, RBL_DIAG_UNIT, R, X, Y, 1));
    EXPECT_ARRAY(Y, R, 1, MARKS({7, -3}));

    /* Now the right-hand sides are what is huge. */
    make(X, N, 1, MARKS({MIDDLE, 2}, {N - 1, 3}));
    make(Y, 16 * 16, 0, NO_MARKS);
    EXPECT_OK(
        rbl_strsm(h, RBL_UP, RBL_SIDE_LEFT, RBL_FILL_LOWER, RBL_OP_N, RBL_DIAG_UNIT, 16, N / 16, &two, Y, 16, X, 16));
    EXPECT_ARRAY(X, N, 2, MARKS({MIDDLE, 4}, {N - 1, 6}));
}

/* Two ends take two arrays, so these are just past 2^31. */
static void intervals(void) {
    const int64_t n = HALF * HALF, far = n - 2;
    const float order = (float)HALF;
    float *lo = X, *hi = Y, *x = X + n, *y = Y + n;
    make(lo, n, 1, MARKS({far, 2}));
    make(hi, n, 2, MARKS({far, 1}));
    cr_expect_eq(rbl_sadd_interval(h, n, lo, hi, 1, lo, hi, 1, lo, hi, 1), RBL_INVALID_ARGUMENT);
    cr_expect_str_eq(rbl_last_error(h), "rbl_sadd_interval: x[2152959998] has lower > upper");
    put(hi, far, 3);
    EXPECT_OK(rbl_sadd_interval(h, n, lo, hi, 1, lo, hi, 1, lo, hi, 1));
    make(x, HALF, 1, NO_MARKS);
    for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++) {
        EXPECT_OK(
            rbl_sgemv_interval(h, method, RBL_OP_N, HALF, HALF, &one, lo, hi, HALF, x, NULL, 1, &zero, y, y + HALF, 1));
        EXPECT_ARRAY(y, HALF, 2 * order, MARKS({HALF - 2, 2 * order + 2}));
        EXPECT_ARRAY(y + HALF, HALF, 4 * order, MARKS({HALF - 2, 4 * order + 2}));
    }
    EXPECT_OK(rbl_sgemm_interval(h, RBL_FAST, RBL_OP_N, RBL_OP_T, HALF, HALF, 1, &one, x, NULL, HALF, x, NULL, HALF,
                                 &one, lo, hi, HALF));
    EXPECT_ARRAY(lo, n, 3, MARKS({far, 5}));
    EXPECT_ARRAY(hi, n, 5, MARKS({far, 7}));
}

Test(card, calls_on_more_than_2_to_the_32_elements) {
    h = make_handle(RBL_CUDA);
    const size_t bytes = 2 * HALF * HALF * sizeof(float); /* a little over N */
    void *workspace = NULL;
    if (rbl_malloc(h, (void **)&X, bytes) || rbl_malloc(h, (void **)&Y, bytes) ||
        rbl_malloc(h, &workspace, bytes / 4 * 5))
        cr_skip_test("needs 56 GB of GPU memory");
    rbl_free(h, workspace);
    for (int i = 0; i < 2; i++) {
        reductions(modes[i]);
        maps(modes[i]);
        matrix_vector_products(modes[i]);
        rank_updates(modes[i]);
        products(modes[i]);
    }
    lopsided_products();
    tensor_core_products();
    triangles();
    intervals();
    rbl_free(h, X);
    rbl_free(h, Y);
    rbl_destroy(h);
}
