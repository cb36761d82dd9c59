/* The variants of the product of bytes, and what AMX needs from the system. */
#ifndef RBL_CPU_BYTES_PRODUCT_H
#define RBL_CPU_BYTES_PRODUCT_H

#include "cpu/bytes/planes.h"

typedef void rbl_byte_kernel(rbl_call *call, const rbl_byte_product *product);

rbl_byte_kernel rbl_multiply_bytes_generic, rbl_multiply_bytes_avx2, rbl_multiply_bytes_avx512, rbl_multiply_bytes_vnni,
    rbl_multiply_bytes_amx;

/* Whether the CPU has AMX for bytes and Linux supports it. This changes nothing in the process. */
bool rbl_has_amx(void);

/* Whether a product of `work` multiply-adds should use AMX. The first large one asks Linux for permission. */
bool rbl_may_use_amx(double work);

#endif
