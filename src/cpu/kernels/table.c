/* The table of BLAS kernels for one instruction set. */
#include "runtime/kernel_table.h"
