/* Every back end gives the bits of one CPU thread, which the other tests judge. */
#include "convolution/trials.h"

#include <stdlib.h>

static void expect_equal(array expected, array found, const char *what, uint64_t number) {
    cr_expect(have_equal_bits(&expected, &found), "%s %d, in type %d", what, (int)number, expected.type);
    release(&expected);
    release(&found);
}

static void compare_with_the_cpu(rbl_handle h, uint64_t trials) {
    rbl_handle cpu = make_handle(RBL_CPU);
    ASSERT_OK(cpu, rbl_set_threads(cpu, 1));
    for (rbl_type type = RBL_TYPE_S; type <= RBL_TYPE_Z; type++)
        for (uint64_t seed = 0; seed < trials; seed++) {
            const int64_t size = seed % 3 ? 60 : seed % 9 ? 400 : 1500;
            const rbl_round mode = (rbl_round)(seed / DATA_KINDS % MODE_COUNT);
            trial p = draw_trial(type, seed, size, false), t = draw_trial(type, seed, size, true);
            expect_equal(convolve_points(cpu, mode, &p), convolve_points(h, mode, &p), "points of seed", seed);
            expect_equal(convolve_points(cpu, mode | RBL_ONCE, &p), convolve_points(h, mode | RBL_ONCE, &p),
                         "once, of seed", seed);
            for (rbl_method method = RBL_FAST; method <= RBL_TIGHT; method++)
                expect_equal(convolve_intervals(cpu, method, &t), convolve_intervals(h, method, &t),
                             "intervals of seed", seed);
            release_trial(&p);
            release_trial(&t);
        }
    uint64_t state = 0;
    for (const int64_t *n = (const int64_t[]){1, 2, 12, 35, 163, 256, 1000, 2039, 8192, 0}; *n; n++)
        for (data_kind kind = ORDINARY; kind < DATA_KINDS; kind++) {
            const int64_t lengths[AXES] = {kind % 2 ? 3 : 1, *n, kind / 2 + 1};
            array x = draw_array(&state, kind == *n % 4 ? RBL_TYPE_C : RBL_TYPE_Z, lengths, kind, kind == ORDINARY);
            expect_equal(transform(cpu, kind % 2, &x), transform(h, kind % 2, &x), "a transform of length", *n);
            release(&x);
        }
    rbl_destroy(cpu);
    rbl_destroy(h);
}

Test(bits, are_those_of_each_instruction_set_and_of_more_threads) {
    for (const char *const *isa = (const char *[]){"generic", "avx2", NULL}; *isa; isa++) {
        rbl_handle h = handle_with_isa(*isa);
        if (!h)
            continue;
        ASSERT_OK(h, rbl_set_threads(h, 3));
        compare_with_the_cpu(h, 20);
    }
}

Test(bits, are_those_of_the_gpu) {
    compare_with_the_cpu(make_handle(RBL_CUDA), 96);
}
