/* roundblas: a BLAS whose every call takes a rounding mode, with the same bits on GPU and CPU.
   Each BLAS routine has the parameters of its cuBLAS v2 counterpart, with the mode after the handle and int64_t for
   every size. docs/api.md lists every function. */
#ifndef ROUNDBLAS_H
#define ROUNDBLAS_H

#include <roundblas/convolution.h>
#include <roundblas/entrywise.h>
#include <roundblas/formats.h>
#include <roundblas/functions.h>
#include <roundblas/handle.h>
#include <roundblas/interval.h>
#include <roundblas/level1.h>
#include <roundblas/level2.h>
#include <roundblas/level3.h>
#include <roundblas/memory.h>
#include <roundblas/scalar.h>
#include <roundblas/solve.h>
#include <roundblas/sparse.h>
#include <roundblas/stochastic.h>
#include <roundblas/tensor_core.h>
#include <roundblas/text.h>
#include <roundblas/types.h>

#endif
