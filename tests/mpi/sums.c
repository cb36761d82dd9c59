/* Tests sums, dot products, norms and allreduce across ranks. */
#include "harness.h"

#include <fenv.h>
#include <roundblas/mpi.h>

enum { SUM, DOT, DOTC, NRM2, KINDS, LONG = (1 << 17) + 77 /* more than one chunk */ };

static void *draw_vector(rbl_type type, int n, data_kind kind, const int *ends) {
    void *x = new_array(n * size_of(type));
    for (int at = 0, owner = 0; at < n * parts_of(type); at++) {
        while (ends && at / parts_of(type) >= ends[owner])
            owner++;
        set_real(type, x, at, draw_number(type, kind, owner));
    }
    return x;
}

static size_t spread_bytes(rbl_type type, int n, int increment) {
    return size_of(type) * n * abs(increment);
}

static void *spread(rbl_type type, const void *x, int first, int n, int increment) {
    void *own = new_array(spread_bytes(type, n, increment));
    OK(IN_TYPE(type, copy, cpu, n, (const void *)((const char *)x + first * size_of(type)), 1, own, increment));
    return placed(own, spread_bytes(type, n, increment));
}

static int draw_increment(void) {
    static const int increments[] = {1, 1, 2, -1, -3};
    return increments[(draw(0, 4) + rank) % 5];
}

static rbl_verdict judge(rbl_description call, rbl_round mode, const void *result) {
    rbl_reference exact;
    rbl_verdict verdict = {sizeof verdict, mode, result, .ld = call.m ? call.m : 1};
    call.size = sizeof call;
    OK(rbl_reference_create(&exact, &call));
    OK(rbl_reference_judge(exact, 1, &verdict));
    rbl_reference_destroy(exact);
    return verdict;
}

static void check_same_on_all_ranks(const void *result, size_t bytes) {
    void *first = copy_of(result, bytes);
    MPI_Bcast(first, (int)bytes, MPI_BYTE, 0, MPI_COMM_WORLD);
    CHECK(memcmp(first, result, bytes) == 0);
}

static void check_reduction(rbl_type type, int kind, rbl_round mode, data_kind data, int n, double special) {
    static const char *const names[KINDS][4] = {{"ssum", "dsum", "csum", "zsum"},
                                                {"sdot", "ddot", "cdotu", "zdotu"},
                                                {"sdot", "ddot", "cdotc", "zdotc"},
                                                {"snrm2", "dnrm2", "scnrm2", "dznrm2"}};
    int *ends = new_array(ranks * sizeof *ends); /* of uneven shares, some of them empty */
    for (int r = 0; r < ranks; r++)
        ends[r] = r == ranks - 1 || n == LONG ? n : draw(r ? ends[r - 1] : 0, n);
    void *x = draw_vector(type, n, data, ends), *y = draw_vector(type, n, data, NULL);
    if (special != 0)
        set_real(type, x, draw(0, n - 1), special);
    const int first = rank ? ends[rank - 1] : 0, own = ends[rank] - first, incx = draw_increment();
    const int incy = draw_increment();
    const void *own_x = spread(type, x, first, own, incx), *own_y = spread(type, y, first, own, incy);
    void *result = placed(new_array(16), 16), *alone = new_array(16);
    MPI_Comm all = MPI_COMM_WORLD;
    rbl_set_pointer_mode(h, arrays_on_gpu ? RBL_POINTER_MODE_DEVICE : RBL_POINTER_MODE_HOST);
    if (kind == SUM) {
        OK(IN_TYPE(type, sum_mpi, h, mode, own, own_x, incx, result, all));
        OK(IN_TYPE(type, sum, cpu, mode, n, x, 1, alone));
    } else if (kind == DOT) {
        OK(BY_TYPE(type, sdot_mpi, ddot_mpi, cdotu_mpi, zdotu_mpi, h, mode, own, own_x, incx, own_y, incy, result,
                   all));
        OK(BY_TYPE(type, sdot, ddot, cdotu, zdotu, cpu, mode, n, x, 1, y, 1, alone));
    } else if (kind == DOTC) {
        OK(BY_TYPE(type, sdot_mpi, ddot_mpi, cdotc_mpi, zdotc_mpi, h, mode, own, own_x, incx, own_y, incy, result,
                   all));
        OK(BY_TYPE(type, sdot, ddot, cdotc, zdotc, cpu, mode, n, x, 1, y, 1, alone));
    } else {
        OK(BY_TYPE(type, snrm2_mpi, dnrm2_mpi, scnrm2_mpi, dznrm2_mpi, h, mode, own, own_x, incx, result, all));
        OK(BY_TYPE(type, snrm2, dnrm2, scnrm2, dznrm2, cpu, mode, n, x, 1, alone));
    }
    rbl_set_pointer_mode(h, RBL_POINTER_MODE_HOST);
    result = fetched(result, 16);
    check_same_on_all_ranks(result, 16);
    CHECK(!((mode & RBL_ONCE) || data == ZEROS || n == 0) || have_same_bits(type, result, alone, 1));
    if (rank == 0 && n < LONG) {
        const rbl_description call = {.routine = names[kind][type], .n = n, .x = x, .y = y, .incx = 1, .incy = 1};
        const rbl_verdict verdict = judge(call, mode, result);
        CHECK(verdict.entries == 1 && verdict.not_bounds == 0 && verdict.beyond_limit == 0);
    }
    end_trial();
}

static void check_allreduce(rbl_type type, rbl_round mode, data_kind data, int n) {
    int *ends = new_array(ranks * sizeof *ends);
    void *ones = new_array(ranks * size_of(type)), *zero = new_array(16);
    for (int r = 0; r < ranks; r++) {
        ends[r] = (r + 1) * n;
        set_real(type, ones, (int64_t)r * parts_of(type), 1);
    }
    const void *all = draw_vector(type, n * ranks, data, ends);
    const bool in_place = draw(0, 1);
    const int incx = draw_increment(), other = draw_increment(), incy = in_place ? incx : other;
    void *x = spread(type, all, rank * n, n, incx), *y = in_place ? x : spread(type, all, 0, n, incy);
    OK(IN_TYPE(type, allreduce_mpi, h, mode, n, x, incx, y, incy, MPI_COMM_WORLD));
    void *result = new_array(n * size_of(type));
    OK(IN_TYPE(type, copy, cpu, n, fetched(y, spread_bytes(type, n, incy)), incy, result, 1));
    check_same_on_all_ranks(result, n * size_of(type));
    if (rank == 0 && n > 0) {
        const char *names[] = {"sgemv", "dgemv", "cgemv", "zgemv"};
        const rbl_description call = {.routine = names[type],
                                      .m = n,
                                      .n = ranks,
                                      .alpha = ones,
                                      .beta = zero,
                                      .A = all,
                                      .lda = n,
                                      .x = ones,
                                      .y = result,
                                      .incx = 1,
                                      .incy = 1};
        const rbl_verdict verdict = judge(call, mode, result);
        CHECK(verdict.entries == n && verdict.not_bounds == 0 && verdict.beyond_limit == 0);
        CHECK(!(mode & RBL_ONCE) || verdict.correctly_rounded == verdict.numbers);
    }
    end_trial();
}

/* The ranks' sums cancel beyond twice the precision, so that only their exact values decide the result. */
static void check_cancellation(int n) {
    double *x = new_array(n * sizeof *x), *y = new_array(n * sizeof *y), result;
    const double sign = rank == 0 ? ranks - 1 : -1;
    for (int i = 0; i < n; i++) {
        x[i] = draw_number(RBL_TYPE_D, RANDOM, 0) * (i % 2 ? 0x1p-200 : 1);
        y[i] = sign;
    }
    x[n - 1] = rank == 0 ? 0x1p-500 : 0;
    y[n - 1] = 3;
    const double *own_x = placed(x, n * sizeof *x), *own_y = placed(y, n * sizeof *y);
    for (rbl_round mode = RBL_NEAREST; mode <= RBL_DOWN; mode++) {
        OK(rbl_ddot_mpi(h, mode | RBL_ONCE, n, own_x, -1, own_y, -1, &result, MPI_COMM_WORLD));
        CHECK(result == 0x3p-500);
    }
    end_trial();
}

static void check_callers_mode_is_ignored(void) {
    const double x = rank == 0 ? 1 : 0x1p-80;
    double sum;
    fesetround(FE_DOWNWARD);
    OK(rbl_set_rounding(h, RBL_UP));
    OK(rbl_dsum_mpi(h, RBL_HANDLE_MODE, 1, &x, 1, &sum, MPI_COMM_WORLD));
    CHECK(fegetround() == FE_DOWNWARD && sum == (ranks > 1 ? 0x1.0000000000001p0 : 1));
    fesetround(FE_TONEAREST);
}

void test_sums(void) {
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (data_kind data = RANDOM; data < DATA_KINDS; data++)
            for (int variant = 0; variant < 4; variant++) {
                const rbl_round mode = variant < 2 ? RBL_UP + variant : draw(0, 3) | RBL_ONCE;
                for (int kind = SUM; kind < KINDS; kind++)
                    check_reduction(type, kind, mode, data, draw(1, 60), 0);
                check_allreduce(type, mode, data, draw(0, 30));
            }
    rbl_set_threads(h, 2);
    for (int kind = SUM; kind < KINDS; kind++) {
        check_reduction(draw(0, 3), kind, RBL_DOWN, RANDOM, 0, 0);
        check_reduction(RBL_TYPE_D, kind, RBL_UP | RBL_ONCE, RANDOM, 9, -INFINITY);
        check_reduction(RBL_TYPE_C, kind, RBL_ONCE, RANDOM, 9, NAN);
        check_reduction(3 - kind, kind, RBL_DOWN | RBL_ONCE, RANDOM, LONG, 0);
    }
    check_cancellation(10);
    check_cancellation(LONG);
    rbl_set_threads(h, 0);
    check_allreduce(RBL_TYPE_S, RBL_UP, EXACT_PARTS, LONG);
    check_callers_mode_is_ignored();
}
