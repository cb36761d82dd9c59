/* Calls each routine of the drop-ins under roundblas run, and judges its results under one setting:

       every_routine stochastic|bfloat16 cpu|gpu

   It prints its faults, and then a digest of all results, which must be the same on both back ends. On the GPU the
   scalars are in its memory too. It exits with 77 if a GPU is asked for and there is none. */
#include "compat/routines.h"
#include "io/splitmix.h"
#include "support/gpu.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* All operands lie in one block of real numbers, with gaps that no call may touch. */
enum { ARRAY = 480, STRIDE = 120, SCALARS = 5 * ARRAY, REALS = SCALARS + 32, PARAM = SCALARS + 24, SAMPLES = 32 };

typedef struct {
    double at[REALS];
} numbers;

static rbl_handle h;
static char *block;
static void **lists;
static uint64_t digest;
static int faults;

static bool is_wide(const dropin_routine *routine) {
    return routine->type == RBL_TYPE_D || routine->type == RBL_TYPE_Z;
}

/* The two variants differ in every option, and in their increments. */
static dropin_arguments arguments_for(const dropin_routine *routine, int variant) {
    const int64_t real = is_wide(routine) ? 8 : 4;
    const int op = variant && strstr(routine->name, "her") ? RBL_OP_C : variant;
    dropin_arguments a = {.trans = op, .transa = op, .uplo = variant, .side = variant, .diag = variant, .m = 7, .n = 9};
    a.k = 5, a.kl = 2, a.ku = 1, a.lda = 10, a.ldb = 11, a.ldc = 12, a.batch_count = 2;
    a.incx = variant ? 1 : 2, a.incy = variant ? 3 : -1;
    a.stride_a = a.stride_b = a.stride_c = a.stride_x = a.stride_y = STRIDE;
    void **const arrays[] = {&a.A, &a.B, &a.C, &a.x, &a.y};
    for (int i = 0; i < 5; i++) {
        char *first = block + i * ARRAY * real;
        const void *members[] = {first, first + STRIDE * dropin_entry_size(routine->type)};
        const bool is_list = strstr(routine->name, "batched") && !strstr(routine->name, "strided");
        rbl_set_vector(h, 2, sizeof *members, members, 1, lists + 2 * i, 1);
        *arrays[i] = is_list ? (void *)(lists + 2 * i) : first;
    }
    a.AP = a.A;
    void **const scalars[] = {&a.alpha, &a.beta, &a.result, &a.addend, &a.a,  &a.b,    &a.c,
                              &a.s,     &a.d1,   &a.d2,     &a.x1,     &a.y1, &a.param};
    for (int i = 0; i < 13; i++)
        *scalars[i] = block + (SCALARS + 2 * i) * real;
    return a;
}

/* Calls a routine through the drop-ins, or else calls the library directly, rounding to nearest. */
static numbers call(dropin_number number, int variant, const numbers *input, bool through_dropin) {
    const dropin_routine *routine = &rbl_private_routines[number];
    const dropin_arguments arguments = arguments_for(routine, variant);
    numbers output = *input;
    float narrow[REALS];
    for (int i = 0; i < REALS; i++)
        narrow[i] = (float)input->at[i];
    void *data = is_wide(routine) ? (void *)output.at : narrow;
    const int64_t size = is_wide(routine) ? sizeof(double) : sizeof(float);
    if (rbl_set_vector(h, REALS, size, data, 1, block, 1) ||
        (through_dropin ? rbl_private_run_on(h, number, &arguments) : routine->invoke(h, RBL_NEAREST, &arguments)) ||
        rbl_get_vector(h, REALS, size, block, 1, data, 1))
        exit(printf("%s: %s\n", routine->name, rbl_last_error(h)) > 0);
    for (int i = 0; i < REALS; i++) {
        uint64_t bits;
        output.at[i] = is_wide(routine) ? output.at[i] : narrow[i];
        memcpy(&bits, &output.at[i], sizeof bits);
        digest ^= bits;
        digest = random_bits(&digest);
    }
    return output;
}

/* Draws numbers from 1/2 to 1 with this many significant bits. rotm's flag is -1, which selects a full matrix. */
static numbers draw(int bits) {
    static uint64_t state;
    numbers drawn;
    for (int i = 0; i < REALS; i++)
        drawn.at[i] = ldexp((double)(random_bits(&state) >> (64 - bits) | UINT64_C(1) << (bits - 1)), -bits);
    drawn.at[PARAM] = -1;
    return drawn;
}

static void expect(bool holds, dropin_number number, int variant, const char *fault) {
    if (!holds)
        faults += printf("%s, variant %d: %s\n", rbl_private_routines[number].name, variant, fault) > 0;
}

/* In binary32, the same routine in binary64 gives the true error. The mean of the samples must be the exact result if
   the routine has a stochastic kernel, and the result to nearest if the routine is only perturbed. */
static void judge_stochastic(dropin_number number, int variant) {
    const bool wide = is_wide(&rbl_private_routines[number]), has_twin = !wide && number != ROUTINE_sdsdot;
    const numbers input = draw(wide ? 53 : 24), nearest = call(number, variant, &input, false);
    const numbers exact = has_twin ? call(number + 1, variant, &input, false) : nearest;
    numbers sum = {{0}}, squares = {{0}};
    for (int sample = 0; sample < SAMPLES; sample++) {
        const numbers output = call(number, variant, &input, true);
        for (int i = 0; i < REALS; i++) {
            const double change = output.at[i] - nearest.at[i];
            sum.at[i] += change;
            squares.at[i] += change * change;
        }
    }
    double variance = 0, error = 0, ulps = 0, from_nearest = 0, from_exact = 0, touched = 0;
    for (int i = 0; i < REALS; i++) {
        const double mean = sum.at[i] / SAMPLES, off = exact.at[i] - nearest.at[i];
        variance += squares.at[i] / SAMPLES - mean * mean;
        error += off * off;
        from_nearest += mean * mean;
        from_exact += (mean - off) * (mean - off);
        if (nearest.at[i] != input.at[i])
            ulps += pow(nearest.at[i] * (wide ? 0x1p-52 : 0x1p-23), 2);
        else
            touched += squares.at[i];
    }
    expect(touched == 0, number, variant, "it changed an entry that the routine leaves alone");
    expect(variance > 0 || ulps < 0x1p-40 * (wide ? 0x1p-58 : 1), number, variant, "it is not random");
    expect(variance < (has_twin ? 25 * fmax(error, ulps) : 400 * ulps), number, variant, "its noise is too large");
    expect(variance > error / 25 || error < ulps / 4, number, variant, "its noise is far below its true error");
    expect(!has_twin || fmin(from_nearest, from_exact) < variance / 3 + ulps / 100, number, variant, "it is biased");

    const char *family = rbl_private_routines[number].family;
    if (strstr("trsv tbsv tpsv trsm nrm2 rotg rotmg", family))
        return;
    const numbers simple = draw(3), plain = call(number, variant, &simple, false);
    const numbers random = call(number, variant, &simple, true);
    expect(memcmp((char *)&plain, (char *)&random, sizeof plain) == 0, number, variant, "an exact result has changed");
}

static double to_bits(double value, int bits) {
    int exponent;
    const double fraction = frexp(value, &exponent);
    return ldexp(rint(ldexp(fraction, bits)), exponent - bits);
}

static int bits_at(int i) {
    return i < SCALARS || i / 2 == SCALARS / 2 + 2 ? 8 : 24; /* arrays and the result */
}

static void judge_bfloat16(dropin_number number, int variant) {
    const bool wide = is_wide(&rbl_private_routines[number]);
    const numbers input = draw(wide ? 53 : 24), nearest = call(number, variant, &input, false);
    const numbers output = call(number, variant, &input, true);
    numbers rounded;
    for (int i = 0; i < REALS; i++)
        rounded.at[i] = to_bits(input.at[i], bits_at(i));
    const numbers twin = call(number - wide, variant, &rounded, false);
    const char *name = rbl_private_routines[number].name;
    int wrong = 0;
    for (int i = 0; i < REALS; i++) {
        /* Part of an output may stay as it was: one unknown with a unit diagonal, and some numbers of a rotation. */
        const bool is_left = nearest.at[i] == input.at[i],
                   is_in_output = (i >= SCALARS && strstr(name, "rot")) || variant == 1;
        const bool is_narrow = output.at[i] == to_bits(twin.at[i], bits_at(i));
        wrong += is_left ? output.at[i] != input.at[i] && !(is_narrow && is_in_output) : !is_narrow;
    }
    expect(wrong == 0, number, variant, "it is not the binary32 routine on rounded arrays");
}

int main(int argc, char **argv) {
    if (argc != 3)
        return FAILED;
    const int outcome = open_for_test(&h, strcmp(argv[2], "gpu") == 0 ? RBL_CUDA : RBL_CPU);
    if (outcome != PASSED)
        return outcome;
    if (rbl_malloc(h, (void **)&block, sizeof(numbers)) || rbl_malloc(h, (void **)&lists, 10 * sizeof *lists) ||
        rbl_set_pointer_mode(h, RBL_POINTER_MODE_DEVICE))
        return FAILED;
    for (dropin_number number = 0; number < ROUTINE_COUNT; number++)
        for (int variant = 0; variant < 2; variant++)
            if (dropin_rounds(&rbl_private_routines[number]) && number != ROUTINE_dsdot) /* it mixes two types */
                (strcmp(argv[1], "stochastic") == 0 ? judge_stochastic : judge_bfloat16)(number, variant);
    printf("digest %016llx\n", (unsigned long long)digest);
    return faults ? FAILED : PASSED;
}
