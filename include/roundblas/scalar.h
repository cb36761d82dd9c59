/* Generated from codegen/routines_entrywise.c. Do not edit. */
/* clang-format off */
/* Single operations in a rounding mode, on the CPU. They give the same bits as the entrywise routines, need
   no handle, and may be called from any thread. The mode is RBL_NEAREST, RBL_TOWARD_ZERO, RBL_UP or RBL_DOWN.
   After a failure, such as a bad mode or a null pointer, the result is NaN and rbl_last_error(NULL) says why.
   Complex numbers are passed by pointer, and the result may be one of the inputs. */
#ifndef ROUNDBLAS_SCALAR_H
#define ROUNDBLAS_SCALAR_H

#include <roundblas/types.h>

/* The result is x + y. */
RBL_API float rbl_sadd_scalar(rbl_round mode, float x, float y);
RBL_API double rbl_dadd_scalar(rbl_round mode, double x, double y);
RBL_API rbl_status rbl_cadd_scalar(rbl_round mode, const void *x, const void *y, void *result);
RBL_API rbl_status rbl_zadd_scalar(rbl_round mode, const void *x, const void *y, void *result);

/* The result is x - y. */
RBL_API float rbl_ssub_scalar(rbl_round mode, float x, float y);
RBL_API double rbl_dsub_scalar(rbl_round mode, double x, double y);
RBL_API rbl_status rbl_csub_scalar(rbl_round mode, const void *x, const void *y, void *result);
RBL_API rbl_status rbl_zsub_scalar(rbl_round mode, const void *x, const void *y, void *result);

/* The result is x y. */
RBL_API float rbl_smul_scalar(rbl_round mode, float x, float y);
RBL_API double rbl_dmul_scalar(rbl_round mode, double x, double y);
RBL_API rbl_status rbl_cmul_scalar(rbl_round mode, const void *x, const void *y, void *result);
RBL_API rbl_status rbl_zmul_scalar(rbl_round mode, const void *x, const void *y, void *result);

/* The result is x / y. */
RBL_API float rbl_sdiv_scalar(rbl_round mode, float x, float y);
RBL_API double rbl_ddiv_scalar(rbl_round mode, double x, double y);
RBL_API rbl_status rbl_cdiv_scalar(rbl_round mode, const void *x, const void *y, void *result);
RBL_API rbl_status rbl_zdiv_scalar(rbl_round mode, const void *x, const void *y, void *result);

/* The result is the square root of x. */
RBL_API float rbl_ssqrt_scalar(rbl_round mode, float x);
RBL_API double rbl_dsqrt_scalar(rbl_round mode, double x);
RBL_API rbl_status rbl_csqrt_scalar(rbl_round mode, const void *x, void *result);
RBL_API rbl_status rbl_zsqrt_scalar(rbl_round mode, const void *x, void *result);

/* The result is x y + z. */
RBL_API float rbl_sfma_scalar(rbl_round mode, float x, float y, float z);
RBL_API double rbl_dfma_scalar(rbl_round mode, double x, double y, double z);
RBL_API rbl_status rbl_cfma_scalar(rbl_round mode, const void *x, const void *y, const void *z, void *result);
RBL_API rbl_status rbl_zfma_scalar(rbl_round mode, const void *x, const void *y, const void *z, void *result);

/* The result is the modulus of x. */
RBL_API float rbl_scabs_scalar(rbl_round mode, const void *x);
RBL_API double rbl_dzabs_scalar(rbl_round mode, const void *x);

/* The result is x, rounded to binary32. */
RBL_API float rbl_dnarrow_scalar(rbl_round mode, double x);
RBL_API rbl_status rbl_znarrow_scalar(rbl_round mode, const void *x, void *result);

#endif
