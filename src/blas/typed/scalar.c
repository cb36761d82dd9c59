/* Generated from codegen/routines_entrywise.c. Do not edit. */
/* clang-format off */
#include "blas/scalar.h"

#include <roundblas/scalar.h>

float rbl_sadd_scalar(rbl_round mode, float x, float y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ADD, RBL_TYPE_S, RBL_TYPE_S, 2, {&x, &y}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

double rbl_dadd_scalar(rbl_round mode, double x, double y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ADD, RBL_TYPE_D, RBL_TYPE_D, 2, {&x, &y}};
    double result;
    rbl_evaluate(&operation, &result);
    return result;
}

rbl_status rbl_cadd_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ADD, RBL_TYPE_C, RBL_TYPE_C, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

rbl_status rbl_zadd_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ADD, RBL_TYPE_Z, RBL_TYPE_Z, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

float rbl_ssub_scalar(rbl_round mode, float x, float y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_SUBTRACT, RBL_TYPE_S, RBL_TYPE_S, 2, {&x, &y}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

double rbl_dsub_scalar(rbl_round mode, double x, double y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_SUBTRACT, RBL_TYPE_D, RBL_TYPE_D, 2, {&x, &y}};
    double result;
    rbl_evaluate(&operation, &result);
    return result;
}

rbl_status rbl_csub_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_SUBTRACT, RBL_TYPE_C, RBL_TYPE_C, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

rbl_status rbl_zsub_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_SUBTRACT, RBL_TYPE_Z, RBL_TYPE_Z, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

float rbl_smul_scalar(rbl_round mode, float x, float y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_MULTIPLY, RBL_TYPE_S, RBL_TYPE_S, 2, {&x, &y}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

double rbl_dmul_scalar(rbl_round mode, double x, double y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_MULTIPLY, RBL_TYPE_D, RBL_TYPE_D, 2, {&x, &y}};
    double result;
    rbl_evaluate(&operation, &result);
    return result;
}

rbl_status rbl_cmul_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_MULTIPLY, RBL_TYPE_C, RBL_TYPE_C, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

rbl_status rbl_zmul_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_MULTIPLY, RBL_TYPE_Z, RBL_TYPE_Z, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

float rbl_sdiv_scalar(rbl_round mode, float x, float y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_DIVIDE, RBL_TYPE_S, RBL_TYPE_S, 2, {&x, &y}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

double rbl_ddiv_scalar(rbl_round mode, double x, double y) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_DIVIDE, RBL_TYPE_D, RBL_TYPE_D, 2, {&x, &y}};
    double result;
    rbl_evaluate(&operation, &result);
    return result;
}

rbl_status rbl_cdiv_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_DIVIDE, RBL_TYPE_C, RBL_TYPE_C, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

rbl_status rbl_zdiv_scalar(rbl_round mode, const void *x, const void *y, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_DIVIDE, RBL_TYPE_Z, RBL_TYPE_Z, 2, {x, y}};
    return rbl_evaluate(&operation, result);
}

float rbl_ssqrt_scalar(rbl_round mode, float x) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ROOT, RBL_TYPE_S, RBL_TYPE_S, 1, {&x}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

double rbl_dsqrt_scalar(rbl_round mode, double x) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ROOT, RBL_TYPE_D, RBL_TYPE_D, 1, {&x}};
    double result;
    rbl_evaluate(&operation, &result);
    return result;
}

rbl_status rbl_csqrt_scalar(rbl_round mode, const void *x, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ROOT, RBL_TYPE_C, RBL_TYPE_C, 1, {x}};
    return rbl_evaluate(&operation, result);
}

rbl_status rbl_zsqrt_scalar(rbl_round mode, const void *x, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_ROOT, RBL_TYPE_Z, RBL_TYPE_Z, 1, {x}};
    return rbl_evaluate(&operation, result);
}

float rbl_sfma_scalar(rbl_round mode, float x, float y, float z) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_FMA, RBL_TYPE_S, RBL_TYPE_S, 3, {&x, &y, &z}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

double rbl_dfma_scalar(rbl_round mode, double x, double y, double z) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_FMA, RBL_TYPE_D, RBL_TYPE_D, 3, {&x, &y, &z}};
    double result;
    rbl_evaluate(&operation, &result);
    return result;
}

rbl_status rbl_cfma_scalar(rbl_round mode, const void *x, const void *y, const void *z, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_FMA, RBL_TYPE_C, RBL_TYPE_C, 3, {x, y, z}};
    return rbl_evaluate(&operation, result);
}

rbl_status rbl_zfma_scalar(rbl_round mode, const void *x, const void *y, const void *z, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_FMA, RBL_TYPE_Z, RBL_TYPE_Z, 3, {x, y, z}};
    return rbl_evaluate(&operation, result);
}

float rbl_scabs_scalar(rbl_round mode, const void *x) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_MODULUS, RBL_TYPE_C, RBL_TYPE_S, 1, {x}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

double rbl_dzabs_scalar(rbl_round mode, const void *x) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_MODULUS, RBL_TYPE_Z, RBL_TYPE_D, 1, {x}};
    double result;
    rbl_evaluate(&operation, &result);
    return result;
}

float rbl_dnarrow_scalar(rbl_round mode, double x) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_NARROW, RBL_TYPE_D, RBL_TYPE_S, 1, {&x}};
    float result;
    rbl_evaluate(&operation, &result);
    return result;
}

rbl_status rbl_znarrow_scalar(rbl_round mode, const void *x, void *result) {
    const rbl_scalar_operation operation = {__func__, mode, RBL_MAP_NARROW, RBL_TYPE_Z, RBL_TYPE_C, 1, {x}};
    return rbl_evaluate(&operation, result);
}
