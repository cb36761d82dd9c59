/* Each scalar function is the CPU's map kernel on one entry. */
#include "runtime/dispatch.h"
#include "runtime/error.h"

#include <math.h>
#include <roundblas/handle.h>
#include <roundblas/scalar.h>
#include <stdatomic.h>
#include <string.h>

typedef struct {
    const void *at[3];
    int count;
} inputs;

#define INPUTS(...) (&(inputs){{__VA_ARGS__}, sizeof((const void *[]){__VA_ARGS__}) / sizeof(void *)})

/* Making a handle, once, chooses the kernels and tests that the machine obeys rounding modes. */
static rbl_status find_tested_cpu(const rbl_backend_table **cpu) {
    static const rbl_backend_table *_Atomic tested;
    *cpu = atomic_load(&tested);
    if (*cpu)
        return RBL_OK;
    rbl_handle h;
    const rbl_status status = rbl_create(&h, RBL_CPU);
    if (status == RBL_OK)
        atomic_store(&tested, *cpu = h->cpu);
    rbl_destroy(h);
    return status;
}

/* Leaves the result alone if it fails. */
static rbl_status evaluate(const char *function, rbl_round mode, rbl_type type, rbl_map_op op, const inputs *in,
                           void *result) {
    if (mode < 0 || mode >= RBL_MODE_COUNT)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT,
                                "%s: mode = %d is not RBL_NEAREST, RBL_TOWARD_ZERO, RBL_UP or RBL_DOWN", function,
                                mode);
    rbl_map_problem problem;
    for (int i = 0; i < in->count; i++) {
        if (!in->at[i])
            return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: %c is null", function, 'x' + i);
        problem.in[i] = (rbl_strided){(char *)in->at[i], 0};
    }
    const rbl_backend_table *cpu;
    const rbl_status status = find_tested_cpu(&cpu);
    if (status != RBL_OK)
        return status;
    problem.op = op;
    problem.n = 1;
    problem.in_order = true; /* so the kernel needs no call */
    problem.out[0] = (rbl_strided){result, 0};
    const rbl_environment callers = rbl_enter_mode(mode);
    cpu->blas[mode][type]->map(NULL, &problem);
    rbl_leave_mode(callers);
    return RBL_OK;
}

static float float_result(const char *function, rbl_round mode, rbl_type type, rbl_map_op op, const inputs *in) {
    float result = NAN;
    evaluate(function, mode, type, op, in, &result);
    return result;
}

static double double_result(const char *function, rbl_round mode, rbl_type type, rbl_map_op op, const inputs *in) {
    double result = NAN;
    evaluate(function, mode, type, op, in, &result);
    return result;
}

static rbl_status complex_result(const char *function, rbl_round mode, rbl_type type, rbl_map_op op, const inputs *in,
                                 void *result) {
    if (!result)
        return rbl_private_fail(NULL, RBL_INVALID_ARGUMENT, "%s: result is null", function);
    float narrow[2] = {NAN, NAN};
    double wide[2] = {NAN, NAN};
    const bool is_narrow = type == RBL_TYPE_C || op == RBL_MAP_NARROW;
    const rbl_status status = evaluate(function, mode, type, op, in, is_narrow ? (void *)narrow : wide);
    if (is_narrow)
        memcpy(result, narrow, sizeof narrow);
    else
        memcpy(result, wide, sizeof wide);
    return status;
}

float rbl_sadd_scalar(rbl_round mode, float x, float y) {
    return float_result(__func__, mode, RBL_TYPE_S, RBL_MAP_ADD, INPUTS(&x, &y));
}

double rbl_dadd_scalar(rbl_round mode, double x, double y) {
    return double_result(__func__, mode, RBL_TYPE_D, RBL_MAP_ADD, INPUTS(&x, &y));
}

rbl_status rbl_cadd_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_C, RBL_MAP_ADD, INPUTS(x, y), result);
}

rbl_status rbl_zadd_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_ADD, INPUTS(x, y), result);
}

float rbl_ssub_scalar(rbl_round mode, float x, float y) {
    return float_result(__func__, mode, RBL_TYPE_S, RBL_MAP_SUBTRACT, INPUTS(&x, &y));
}

double rbl_dsub_scalar(rbl_round mode, double x, double y) {
    return double_result(__func__, mode, RBL_TYPE_D, RBL_MAP_SUBTRACT, INPUTS(&x, &y));
}

rbl_status rbl_csub_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_C, RBL_MAP_SUBTRACT, INPUTS(x, y), result);
}

rbl_status rbl_zsub_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_SUBTRACT, INPUTS(x, y), result);
}

float rbl_smul_scalar(rbl_round mode, float x, float y) {
    return float_result(__func__, mode, RBL_TYPE_S, RBL_MAP_MULTIPLY, INPUTS(&x, &y));
}

double rbl_dmul_scalar(rbl_round mode, double x, double y) {
    return double_result(__func__, mode, RBL_TYPE_D, RBL_MAP_MULTIPLY, INPUTS(&x, &y));
}

rbl_status rbl_cmul_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_C, RBL_MAP_MULTIPLY, INPUTS(x, y), result);
}

rbl_status rbl_zmul_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_MULTIPLY, INPUTS(x, y), result);
}

float rbl_sdiv_scalar(rbl_round mode, float x, float y) {
    return float_result(__func__, mode, RBL_TYPE_S, RBL_MAP_DIVIDE, INPUTS(&x, &y));
}

double rbl_ddiv_scalar(rbl_round mode, double x, double y) {
    return double_result(__func__, mode, RBL_TYPE_D, RBL_MAP_DIVIDE, INPUTS(&x, &y));
}

rbl_status rbl_cdiv_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_C, RBL_MAP_DIVIDE, INPUTS(x, y), result);
}

rbl_status rbl_zdiv_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_DIVIDE, INPUTS(x, y), result);
}

float rbl_ssqrt_scalar(rbl_round mode, float x) {
    return float_result(__func__, mode, RBL_TYPE_S, RBL_MAP_ROOT, INPUTS(&x));
}

double rbl_dsqrt_scalar(rbl_round mode, double x) {
    return double_result(__func__, mode, RBL_TYPE_D, RBL_MAP_ROOT, INPUTS(&x));
}

rbl_status rbl_csqrt_scalar(rbl_round mode, const void *x, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_C, RBL_MAP_ROOT, INPUTS(x), result);
}

rbl_status rbl_zsqrt_scalar(rbl_round mode, const void *x, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_ROOT, INPUTS(x), result);
}

float rbl_sfma_scalar(rbl_round mode, float x, float y, float z) {
    return float_result(__func__, mode, RBL_TYPE_S, RBL_MAP_FMA, INPUTS(&x, &y, &z));
}

double rbl_dfma_scalar(rbl_round mode, double x, double y, double z) {
    return double_result(__func__, mode, RBL_TYPE_D, RBL_MAP_FMA, INPUTS(&x, &y, &z));
}

rbl_status rbl_cfma_scalar(rbl_round mode, const void *x, const void *y, const void *z, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_C, RBL_MAP_FMA, INPUTS(x, y, z), result);
}

rbl_status rbl_zfma_scalar(rbl_round mode, const void *x, const void *y, const void *z, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_FMA, INPUTS(x, y, z), result);
}

float rbl_scabs_scalar(rbl_round mode, const void *x) {
    return float_result(__func__, mode, RBL_TYPE_C, RBL_MAP_MODULUS, INPUTS(x));
}

double rbl_dzabs_scalar(rbl_round mode, const void *x) {
    return double_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_MODULUS, INPUTS(x));
}

float rbl_dnarrow_scalar(rbl_round mode, double x) {
    return float_result(__func__, mode, RBL_TYPE_D, RBL_MAP_NARROW, INPUTS(&x));
}

rbl_status rbl_znarrow_scalar(rbl_round mode, const void *x, void *result) {
    return complex_result(__func__, mode, RBL_TYPE_Z, RBL_MAP_NARROW, INPUTS(x), result);
}
