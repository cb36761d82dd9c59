/* Random rounding for a routine that has no stochastic kernel: its result to nearest, plus noise of mean zero.

   Rounding up and rounding down differ by w, the sum of the ulps of an entry's inexact steps. If there are k such steps
   of like size, stochastic rounding would have the variance w^2 / (6 k). So the noise is w / sqrt(6 k) with a random
   sign, and it is added with stochastic rounding. An exact entry has w = 0, and keeps its value.

   The errors of a triangular solve are independent in the equations, not in the unknowns. So w is multiplied by the
   triangle before it gets its signs, and solved for afterwards. The residual then stays as small as a real solve's. */
#include "compat/experiments/experiments.h"

#include <math.h>

enum { NEAREST, UP, DOWN, COPIES };

/* Calls a routine on the real numbers of an output's copies. */
#define ON_REALS(output, name, ...)                                                                                    \
    (dropin_is_binary64((output)->type) ? rbl_d##name(__VA_ARGS__) : rbl_s##name(__VA_ARGS__))

typedef union {
    float narrow;
    double wide;
} real;

static real real_of(const dropin_operand *output, double value) {
    return dropin_is_binary64(output->type) ? (real){.wide = value} : (real){.narrow = (float)value};
}

static rbl_float_format format_of(const dropin_operand *output) {
    return rbl_format_named(dropin_is_binary64(output->type) ? "binary64" : "binary32");
}

/* Leaves w in copies[UP]. Saturation makes it 0 for an infinite result. */
static rbl_status find_widths(rbl_handle h, const dropin_operand *output, void *const copies[COPIES]) {
    const rbl_arithmetic saturating = {.format = format_of(output), .flags = RBL_SATURATE};
    const int64_t n = dropin_count_reals(output);
    rbl_status status = RBL_OK;
    for (int run = UP; run <= DOWN && status == RBL_OK; run++)
        status = ON_REALS(output, cast_format, h, &saturating, n, copies[run], 1, copies[run], 1);
    return status ? status : ON_REALS(output, sub, h, RBL_NEAREST, n, copies[UP], 1, copies[DOWN], 1, copies[UP], 1);
}

/* Multiplies each number of copies[UP] by 1 or -1 at random. In a format of two bits, 5 rounds stochastically to 4 or 6
   with equal chances, and subtracting 5 then gives the sign. */
static rbl_status draw_signs(rbl_handle h, const dropin_operand *output, void *const copies[COPIES],
                             rbl_generator *generator) {
    const rbl_arithmetic two_bits = {.format = {.precision = 2, .min_exponent = -2, .max_exponent = 3},
                                     .mode = RBL_STOCHASTIC,
                                     .generator = generator};
    const int64_t n = dropin_count_reals(output);
    const real number = real_of(output, 5);
    const void *five = &number;
    void *signs = copies[DOWN];
    rbl_status status = ON_REALS(output, cast_format, h, &two_bits, n, five, 0, signs, 1);
    if (status == RBL_OK)
        status = ON_REALS(output, sub, h, RBL_NEAREST, n, signs, 1, five, 0, signs, 1);
    return status ? status : ON_REALS(output, mul, h, RBL_NEAREST, n, copies[UP], 1, signs, 1, copies[UP], 1);
}

/* Returns k, the number of roundings of like size in one entry. asum and nrm2 add terms of one sign by a tree, in which
   only the last few roundings matter. */
static double steps_of(dropin_number number, const dropin_shape *shape, const dropin_operand *output) {
    enum { STEPS_OF_A_TREE = 32 };
    const char *family = rbl_private_routines[number].family;
    const double steps = fmax(1, (double)shape->terms * (output->type >= RBL_TYPE_C ? 2 : 1));
    return strcmp(family, "asum") == 0 || strcmp(family, "nrm2") == 0 ? fmin(steps, STEPS_OF_A_TREE) : steps;
}

/* The routine that multiplies by the triangle of a solve, or ROUTINE_COUNT for any other routine. */
static dropin_number product_of(dropin_number number) {
    static const dropin_number pairs[][2] = {{ROUTINE_strsv, ROUTINE_strmv},
                                             {ROUTINE_stbsv, ROUTINE_stbmv},
                                             {ROUTINE_stpsv, ROUTINE_stpmv},
                                             {ROUTINE_strsm, ROUTINE_strmm}};
    const rbl_type type = rbl_private_routines[number].type;
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        if (number == pairs[i][0] + type)
            return pairs[i][1] + type;
    return ROUTINE_COUNT;
}

/* Applies the triangle or its inverse to the output of `arguments`, without alpha. */
static rbl_status apply_triangle(rbl_handle h, dropin_number number, dropin_arguments arguments) {
    arguments.alpha = dropin_constant(rbl_private_routines[number].type, 1);
    arguments.C = arguments.B;
    arguments.ldc = arguments.ldb;
    return rbl_private_routines[number].invoke(h, RBL_NEAREST, &arguments);
}

/* Adds the noise to one output. copies[UP] holds first the result rounded up, then w, and then the noise. `upward` are
   the call's arguments with that copy as the output. */
static rbl_status perturb_output(const dropin_experiment *call, const dropin_shape *shape, int index,
                                 void *const copies[COPIES], const dropin_arguments *upward) {
    const dropin_operand *output = &shape->operands[index];
    const dropin_number product = product_of(call->number);
    rbl_handle h = dropin_owner_of(call, output);
    rbl_generator generator = {.seed = dropin_mix(call->seed, index)};
    rbl_status status = find_widths(h, output, copies);
    if (status == RBL_OK && product != ROUTINE_COUNT)
        status = apply_triangle(h, product, *upward);
    if (status == RBL_OK)
        status = draw_signs(h, output, copies, &generator);
    if (status == RBL_OK && product != ROUTINE_COUNT)
        status = apply_triangle(h, call->number, *upward);
    const rbl_arithmetic stochastic = {.format = format_of(output), .mode = RBL_STOCHASTIC, .generator = &generator};
    const real scale = real_of(output, 1 / sqrt(6 * steps_of(call->number, shape, output)));
    return status ? status
                  : ON_REALS(output, axpy_format, h, &stochastic, dropin_count_reals(output), (const void *)&scale,
                             copies[UP], 1, copies[NEAREST], 1);
}

/* The first number of a modified rotation says which form it has. Results in different forms cannot be compared. */
static bool took_one_branch(dropin_number number, const dropin_arguments arguments[COPIES]) {
    if (number != ROUTINE_srotmg && number != ROUTINE_drotmg)
        return true;
    const size_t size = dropin_entry_size(rbl_private_routines[number].type);
    return memcmp(arguments[UP].param, arguments[NEAREST].param, size) == 0 &&
           memcmp(arguments[DOWN].param, arguments[NEAREST].param, size) == 0;
}

rbl_status dropin_perturb(const dropin_experiment *call, const dropin_shape *shape) {
    static const rbl_round modes[COPIES] = {[NEAREST] = RBL_NEAREST, [UP] = RBL_UP, [DOWN] = RBL_DOWN};
    dropin_arguments arguments[COPIES] = {*call->arguments, *call->arguments, *call->arguments};
    void *copies[MOST_OPERANDS][COPIES] = {{NULL}};
    dropin_callers_state saved;
    dropin_enter_host(call->h, &saved);
    rbl_status status = RBL_OK;
    for (int i = 0; i < shape->count; i++) {
        const dropin_operand *operand = &shape->operands[i];
        const bool is_copied =
            (operand->is_written || operand->is_scalar) && dropin_pointer_to(call->arguments, operand);
        for (int run = 0; run < COPIES && is_copied && status == RBL_OK; run++) {
            if (operand->is_written || run == NEAREST)
                status = dropin_copy_in(call, operand, &copies[i][run]);
            dropin_use_copy(&arguments[run], operand, copies[i][operand->is_written ? run : NEAREST]);
        }
    }
    for (int run = 0; run < COPIES && status == RBL_OK; run++)
        status = rbl_private_routines[call->number].invoke(call->h, modes[run], &arguments[run]);

    const bool takes_noise = status == RBL_OK && took_one_branch(call->number, arguments);
    for (int i = 0; i < shape->count; i++) {
        if (shape->operands[i].is_written && takes_noise && status == RBL_OK)
            status = perturb_output(call, shape, i, copies[i], &arguments[UP]);
        if (shape->operands[i].is_written && status == RBL_OK)
            status = dropin_copy_out(call, &shape->operands[i], copies[i][NEAREST]);
    }
    for (int i = 0; i < shape->count; i++)
        for (int run = 0; run < COPIES; run++)
            dropin_free_copy(call, &shape->operands[i], copies[i][run]);
    dropin_leave_host(call->h, &saved);
    return status;
}
