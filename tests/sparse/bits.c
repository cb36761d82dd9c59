/* Every back end gives the bits and the refusals of one CPU thread, which the other tests judge. */
#include "blas/digests.h"
#include "sparse/trials.h"

#include <stdlib.h>

enum { WAYS = DIGEST_COLUMNS };

static int64_t size_for(uint64_t seed) {
    return seed % 3 ? 3000 : seed % 5 ? 30000 : 200000;
}

/* The four ways are a product of points in a mode, the same rounded once, and interval products by RBL_FAST and by
   RBL_TIGHT. */
static numbers multiply(rbl_handle h, int way, uint64_t seed, const trial *t, rbl_status *status) {
    const rbl_round mode = (rbl_round)(seed / DATA_KINDS % MODE_COUNT);
    return way < 2 ? multiply_points(h, mode | (way ? RBL_ONCE : 0), t, status)
                   : multiply_intervals(h, way == 2 ? RBL_FAST : RBL_TIGHT, t, status);
}

/* Overwrites a few indices. Some of the new values happen to be valid, and others are far out of range. */
static void damage(trial *t, uint64_t state) {
    for (int64_t left = random_between(&state, 1, 3); left > 0; left--) {
        const bool in_rows = t->a.count == 0 || one_in(&state, 2);
        int64_t *index = in_rows ? &t->row_ptr[random_between(&state, 0, t->rows)]
                                 : &t->col_ind[random_between(&state, 0, t->a.count - 1)];
        *index = one_in(&state, 3) ? (int64_t)random_bits(&state) : random_between(&state, -9, t->a.count + 9);
    }
}

static void compare_trial(rbl_handle cpu, rbl_handle h, int way, uint64_t seed, const trial *t) {
    rbl_status statuses[2];
    numbers expected = multiply(cpu, way, seed, t, &statuses[0]), found = multiply(h, way, seed, t, &statuses[1]);
    if (statuses[0] == RBL_OK)
        cr_expect(statuses[1] == RBL_OK && have_equal_bits(t->type, &expected, &found),
                  "way %d of seed %d, in type %d: %s", way, (int)seed, t->type, rbl_last_error(h));
    else
        cr_expect(statuses[1] == statuses[0] && strcmp(rbl_last_error(h), rbl_last_error(cpu)) == 0, "'%s' is not '%s'",
                  rbl_last_error(h), rbl_last_error(cpu));
    release(&expected);
    release(&found);
}

static void compare_with_the_cpu(rbl_handle h, uint64_t trials) {
    rbl_handle cpu = make_handle(RBL_CPU);
    ASSERT_OK(cpu, rbl_set_threads(cpu, 1));
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < trials; seed++)
            for (int way = 0; way < WAYS; way++) {
                trial t = draw_trial(type, seed, size_for(seed), way >= 2);
                compare_trial(cpu, h, way, seed, &t);
                damage(&t, seed * WAYS + (uint64_t)way);
                compare_trial(cpu, h, way, seed, &t);
                release_trial(&t);
            }
    rbl_destroy(cpu);
    rbl_destroy(h);
}

Test(bits, are_those_of_the_generic_code_on_more_threads) {
    rbl_handle h = handle_with_isa("generic");
    ASSERT_OK(h, rbl_set_threads(h, 3));
    compare_with_the_cpu(h, 16);
}

Test(bits, are_those_of_the_gpu) {
    compare_with_the_cpu(make_handle(RBL_CUDA), 96);
}

Test(bits, are_the_same_with_scalars_on_the_gpu) {
    rbl_handle h = make_handle(RBL_CUDA), cpu = make_handle(RBL_CPU);
    ASSERT_OK(h, rbl_set_pointer_mode(h, RBL_POINTER_MODE_DEVICE));
    for (uint64_t seed = 0; seed < 200; seed++) {
        const int way = (int)(seed / 50);
        trial t = draw_trial(seed % 3 ? RBL_TYPE_Z : RBL_TYPE_S, seed, 1000, way >= 2), on_gpu = t;
        const size_t bytes = real_size(t.type) * (size_t)parts_of(t.type);
        on_gpu.alpha.end[0] = upload(h, t.alpha.end[0], bytes);
        on_gpu.beta.end[0] = upload(h, t.beta.end[0], bytes);
        numbers expected = multiply(cpu, way, seed, &t, NULL), found = multiply(h, way, seed, &on_gpu, NULL);
        cr_expect(have_equal_bits(t.type, &expected, &found), "seed %d", (int)seed);
        rbl_free(h, on_gpu.alpha.end[0]);
        rbl_free(h, on_gpu.beta.end[0]);
        release(&expected);
        release(&found);
        release_trial(&t);
    }
    rbl_destroy(cpu);
    rbl_destroy(h);
}

static digest digest_of(rbl_handle h, rbl_type type) {
    digest d = {0};
    for (int way = 0; way < WAYS; way++)
        for (uint64_t seed = 1; seed <= DATA_KINDS * MODE_COUNT; seed++) {
            trial t = draw_trial(type, seed, size_for(seed) / 4, way >= 2);
            numbers c = multiply(h, way, seed, &t, NULL);
            for (int end = 0; end < 2; end++)
                add_to_digest(&d, way, type, c.end[end], c.count * parts_of(type));
            end_result(&d, way);
            release(&c);
            release_trial(&t);
        }
    return d;
}

static void check_digests(rbl_backend backend) {
    static const char *const names[] = {
        [RBL_TYPE_S] = "scsrmm", [RBL_TYPE_D] = "dcsrmm", [RBL_TYPE_C] = "ccsrmm", [RBL_TYPE_Z] = "zcsrmm"};
    rbl_handle h = make_handle(backend);
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++) {
        const digest d = digest_of(h, type);
        check_digest(names[type], &d, backend);
    }
    rbl_destroy(h);
}

Test(bits, have_the_recorded_digests_on_the_cpu) {
    check_digests(RBL_CPU);
}

Test(bits, have_the_recorded_digests_on_the_gpu) {
    check_digests(RBL_CUDA);
}
