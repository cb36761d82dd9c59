/* Generated from codegen/tables.c. Do not edit. */
/* clang-format off */
#include "arithmetic.cuh"

#include "cuda/map.cuh"
#include "cuda/reduce.cuh"
#include "cuda/matvec.cuh"
#include "cuda/rank_update.cuh"
#include "cuda/solve.cuh"
#include "cuda/gemm.cuh"
#include "cuda/panel.cuh"
#include "cuda/convolve.cuh"
