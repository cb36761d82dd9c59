/* Every speed target of the project. A new target is a row here. A new routine also needs an entry in vector_routines.c
   or matrix_routines.c. */
#include "bench.h"

#define EVERY_TYPE "s,d,c,z"
#define EVERY_MODE "nearest,zero,up,down"
#define MEAN BENCH_MEAN_OF_TYPES
#define EACH BENCH_EACH_TYPE
#define OVER BENCH_MEAN_OF_SIZES
#define PAIRS "NN,NT,TN,TT"

/* Thirty products: square, odd, with odd leading dimensions, tall, flat, with a short k, and with a long one. */
#define SHAPES                                                                                                         \
    "128,256,512,768,1024,2048,3072,16384,"                                                                            \
    "129,383,1000,1531,3001,5555,1024+1,4096+1,"                                                                       \
    "16384x16x4096,16384x128x1024,8192x512x512,16x16384x4096,128x16384x1024,500x7000x300,"                             \
    "8192x8192x32,8192x8192x128,4096x4096x512,"                                                                        \
    "32x32x16384,128x128x16384,256x256x16384,512x512x16384,1024x1024x16384"

/* Twenty more: with 2 to 32 rows or columns, and odd ones with a short k. */
#define THIN_SHAPES                                                                                                    \
    "2x8192x8192,8x8192x8192,24x8192x8192,32x8192x8192,8192x2x8192,8192x8x8192,8192x24x8192,8192x32x8192,"             \
    "7x5501x5501,5501x7x5501,24x2048x2048,2048x4x2048,8x100000x64,100000x8x64,"                                        \
    "777x777x65,1537x1537x97,2049x2049x33,3001x3001x129,4097x4097x17,4096x4096x8"

const double bench_least_ratio = 1 / 1.3;

// clang-format off
const bench_case bench_cases[] = {
/*   back end  goal  name            routine    types       modes       sizes       trans  threads batch  target      Im alpha */
    {RBL_CUDA, EACH, "gemm",         "gemm",    "d,z",      EVERY_MODE, "4096,8192", PAIRS, "1",   1,     0.97,       0},
    {RBL_CUDA, EACH, "gemm",         "gemm",    "s,c",      EVERY_MODE, "4096,8192", PAIRS, "1",   1,     0.92,       0},
    {RBL_CUDA, OVER, "gemm-shapes",  "gemm",    EVERY_TYPE, EVERY_MODE, SHAPES,     "NN",  "1",    1,     0.90,       0},
    {RBL_CUDA, OVER, "gemm-thin",    "gemm",    EVERY_TYPE, "up",       THIN_SHAPES, PAIRS, "1",   1,     0.90,       0},
    {RBL_CUDA, EACH, "gemm-complex", "gemm",    "z",        EVERY_MODE, "4096",     "NN",  "1",    1,     0.90 / 1.6, -0.625},
    {RBL_CUDA, EACH, "gemm-complex", "gemm",    "c",        EVERY_MODE, "4096",     "NN",  "1",    1,     0.85 / 1.6, -0.625},
    {RBL_CUDA, EACH, "axpy",         "axpy",    EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "scal",         "scal",    EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "copy",         "copy",    EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "swap",         "swap",    EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "rot",          "rot",     EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "dot",          "dot",     EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "nrm2",         "nrm2",    EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "asum",         "asum",    EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "iamax",        "iamax",   EVERY_TYPE, "up",       "67108864", "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "gemv",         "gemv",    EVERY_TYPE, EVERY_MODE, "16384",    "N,T,C", "1",  1,     0.95,       0},
    {RBL_CUDA, EACH, "gbmv",         "gbmv",    EVERY_TYPE, "up",       "32768x512","N,T", "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "symv",         "symv",    EVERY_TYPE, "up",       "16384",    "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "hemv",         "hemv",    "c,z",      "up",       "16384",    "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "sbmv",         "sbmv",    EVERY_TYPE, "up",       "32768x512","N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "spmv",         "spmv",    EVERY_TYPE, "up",       "16384",    "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "ger",          "ger",     EVERY_TYPE, "up",       "16384",    "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "syr",          "syr",     EVERY_TYPE, "up",       "16384",    "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "syr2",         "syr2",    EVERY_TYPE, "up",       "16384",    "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "spr",          "spr",     EVERY_TYPE, "up",       "16384",    "N",   "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "trmv",         "trmv",    EVERY_TYPE, "up",       "16384",    "N,T", "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "tbmv",         "tbmv",    EVERY_TYPE, "up",       "32768x512","N,T", "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "tpmv",         "tpmv",    EVERY_TYPE, "up",       "16384",    "N,T", "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "trsv",         "trsv",    EVERY_TYPE, "up",       "16384",    "N,T", "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "tbsv",         "tbsv",    EVERY_TYPE, "up",       "16384x64", "N,T", "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "tpsv",         "tpsv",    EVERY_TYPE, "up",       "16384",    "N,T", "1",    1,     0.95,       0},
    {RBL_CUDA, EACH, "syrk",         "syrk",    EVERY_TYPE, "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "herk",         "herk",    "c,z",      "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "syr2k",        "syr2k",   EVERY_TYPE, "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "her2k",        "her2k",   "c,z",      "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "symm",         "symm",    EVERY_TYPE, "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "hemm",         "hemm",    "c,z",      "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "trmm",         "trmm",    EVERY_TYPE, "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "trsm",         "trsm",    EVERY_TYPE, "up",       "4096",     "N",   "1",    1,     0.90,       0},
    {RBL_CUDA, EACH, "batched",      "batched", EVERY_TYPE, "up",       "8,32,64",  "NN",  "1",    10000, 0.90,       0},

    /* Each routine has a size that fits the cache, and one that does not. */
    {RBL_CPU,  EACH, "gemm",         "gemm",    EVERY_TYPE, EVERY_MODE, "256,512,1024",        "NN",  "1,2", 1,    0.95,    0},
    {RBL_CPU,  EACH, "gemm-large",   "gemm",    EVERY_TYPE, "up",       "2048,4096",           "NN",  "2",   1,    0.95,    0},
    {RBL_CPU,  MEAN, "gemm-complex", "gemm",    "c,z",      "up",       "1024",                "NN",  "1,2", 1,    0,       -0.625},
    {RBL_CPU,  EACH, "axpy",         "axpy",    EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "scal",         "scal",    EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "rot",          "rot",     EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "copy",         "copy",    EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "swap",         "swap",    EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "dot",          "dot",     EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "nrm2",         "nrm2",    EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    /* BLIS's binary32 sum stops growing at greater lengths. */
    {RBL_CPU,  EACH, "asum",         "asum",    EVERY_TYPE, "up",       "4096,4194304",        "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "iamax",        "iamax",   EVERY_TYPE, "up",       "4096,16777216",       "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "dot-short",    "dot",     "d",        "up",       "16",                  "N",   "1",   1,    0.90,    0},
    {RBL_CPU,  EACH, "gemv",         "gemv",    EVERY_TYPE, "up",       "256,4096",            "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "gbmv",         "gbmv",    EVERY_TYPE, "up",       "1024x32,262144x32",   "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "symv",         "symv",    "s,d",      "up",       "256,4096",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "hemv",         "hemv",    "c,z",      "up",       "256,4096",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "sbmv",         "sbmv",    EVERY_TYPE, "up",       "1024x32,262144x32",   "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "spmv",         "spmv",    EVERY_TYPE, "up",       "256,4096",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "trmv",         "trmv",    EVERY_TYPE, "up",       "256,4096",            "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "tbmv",         "tbmv",    EVERY_TYPE, "up",       "1024x32,262144x32",   "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "tpmv",         "tpmv",    EVERY_TYPE, "up",       "256,4096",            "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "trsv",         "trsv",    EVERY_TYPE, "up",       "256,4096",            "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "tbsv",         "tbsv",    EVERY_TYPE, "up",       "1024x32,262144x32",   "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "tpsv",         "tpsv",    EVERY_TYPE, "up",       "256,4096",            "N,T", "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "ger",          "ger",     EVERY_TYPE, "up",       "256,4096",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "syr",          "syr",     EVERY_TYPE, "up",       "256,4096",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "spr",          "spr",     EVERY_TYPE, "up",       "256,4096",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "syr2",         "syr2",    EVERY_TYPE, "up",       "256,4096",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "syrk",         "syrk",    EVERY_TYPE, "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "herk",         "herk",    "c,z",      "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "syr2k",        "syr2k",   EVERY_TYPE, "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "her2k",        "her2k",   "c,z",      "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "symm",         "symm",    EVERY_TYPE, "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "hemm",         "hemm",    "c,z",      "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "trmm",         "trmm",    EVERY_TYPE, "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    {RBL_CPU,  EACH, "trsm",         "trsm",    EVERY_TYPE, "up",       "128,1024",            "N",   "1,2", 1,    0.90,    0},
    /* Each peer runs a loop, which only one thread makes fair. */
    {RBL_CPU,  EACH, "batched",      "batched", EVERY_TYPE, "up",       "8,32,64",             "NN",  "1",   1000, 0.90,    0},

    /* Interval times interval, against one plain gemm. */
    {RBL_CUDA, EACH, "interval",          "interval",          "d",     "up", "8192", "NN", "1", 1, 1 / 1.6,  0},
    {RBL_CUDA, EACH, "interval",          "interval",          "d",     "up", "2048", "NN", "1", 1, 1 / 2.8,  0},
    {RBL_CUDA, EACH, "interval",          "interval",          "d",     "up", "512",  "NN", "1", 1, 1 / 6.0,  0},
    {RBL_CUDA, EACH, "interval",          "interval",          "s,c,z", "up", "4096", "NN", "1", 1, 0,        0},
    {RBL_CUDA, EACH, "interval-thin",     "interval-thin",     "d",     "up", "8192", "NN", "1", 1, 1 / 1.6,  0},
    {RBL_CUDA, EACH, "interval-tight",    "interval-tight",    "d",     "up", "8192", "NN", "1", 1, 1 / 12.0, 0},
    {RBL_CUDA, EACH, "interval-decaying", "interval-decaying", "d",     "up", "8192", "NN", "1", 1, 0,        0},
    {RBL_CPU,  EACH, "interval",          "interval",          "d",     "up", "2048", "NN", "1", 1, 1 / 2.2,  0},
    {RBL_CPU,  EACH, "interval",          "interval",          "z",     "up", "1024", "NN", "1", 1, 0,        0},
    {RBL_CPU,  EACH, "interval-thin",     "interval-thin",     "d",     "up", "2048", "NN", "1", 1, 1 / 3.2,  0},
    {RBL_CPU,  EACH, "interval-tight",    "interval-tight",    "d",     "up", "1024", "NN", "1", 1, 0,        0},
    {RBL_CPU,  EACH, "interval-decaying", "interval-decaying", "d",     "up", "1024", "NN", "1", 1, 0,        0},

    /* gemm with RBL_ONCE. The peer rounds many times, except that it is Arb in the last row. */
    {RBL_CUDA, EACH, "once",          "once",          "d",     "up", "1024", "NN", "1", 1, 1 / 3.5,  0},
    {RBL_CUDA, EACH, "once",          "once",          "d",     "up", "2048", "NN", "1", 1, 1 / 1.5,  0},
    {RBL_CUDA, EACH, "once",          "once",          "d",     "up", "8192", "NN", "1", 1, 1 / 0.97, 0},
    {RBL_CUDA, EACH, "once",          "once",          "z",     "up", "8192", "NN", "1", 1, 1 / 0.70, 0},
    {RBL_CUDA, EACH, "once",          "once",          "s,c",   "up", "8192", "NN", "1", 1, 0,        0},
    {RBL_CUDA, EACH, "once-down-up",  "once-down-up",  "d",     "up", "8192", "NN", "1", 1, 0,        0},
    {RBL_CUDA, EACH, "once-decaying", "once-decaying", "d",     "up", "2048", "NN", "1", 1, 0,        0},
    {RBL_CUDA, EACH, "once-integers", "once-integers", "d",     "up", "8192", "NN", "1", 1, 1.0 / 6,  0},
    {RBL_CUDA, EACH, "once-identity", "once-identity", "d",     "up", "8192", "NN", "1", 1, 1.0 / 6,  0},
    {RBL_CUDA, EACH, "once-residual", "once-residual", "d",     "up", "8192", "NN", "1", 1, 1.0 / 6,  0},
    {RBL_CUDA, EACH, "once-spread",   "once-spread",   "d",     "up", "8192", "NN", "1", 1, 0,        0},
    {RBL_CUDA, EACH, "once-sparse",   "once-sparse",   "d",     "up", "8192", "NN", "1", 1, 0,        0},
    {RBL_CPU,  EACH, "once",          "once",          "d",     "up", "512",  "NN", "1,2", 1, 1.0 / 6,  0},
    {RBL_CPU,  EACH, "once",          "once",          "d",     "up", "2048", "NN", "1,2", 1, 1 / 4.5,  0},
    {RBL_CPU,  EACH, "once-large",    "once",          "d",     "up", "4096", "NN", "1",   1, 0,        0},
    {RBL_CPU,  EACH, "once-inverse",  "once-inverse",  "d",     "up", "512",  "NN", "1,2", 1, 1.0 / 12, 0},
    {RBL_CPU,  EACH, "once-decaying", "once-decaying", "d",     "up", "1024", "NN", "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "once",          "once",          "s,c,z", "up", "512",  "NN", "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "once-integers", "once-integers", "d",     "up", "1024", "NN", "1,2", 1, 1.0 / 45, 0},
    {RBL_CPU,  EACH, "once-identity", "once-identity", "d",     "up", "1024", "NN", "1,2", 1, 1.0 / 45, 0},
    {RBL_CPU,  EACH, "once-residual", "once-residual", "d",     "up", "1024", "NN", "1,2", 1, 1.0 / 45, 0},
    {RBL_CPU,  EACH, "once-spread",   "once-spread",   "d",     "up", "1024", "NN", "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "once-sparse",   "once-sparse",   "d",     "up", "1024", "NN", "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "once-arb",      "once-arb",      "d",     "up", "512",  "NN", "1,2", 1, 5,        0},

    /* Sums with RBL_ONCE. */
    {RBL_CUDA, EACH, "once-dot",           "once-dot",           "d",     "up", "67108864", "N",   "1",   1, 1.0 / 1.5, 0},
    {RBL_CUDA, EACH, "once-dot",           "once-dot",           "s,c,z", "up", "67108864", "N",   "1",   1, 0,         0},
    {RBL_CUDA, EACH, "once-dot-integers",  "once-dot-integers",  "d",     "up", "67108864", "N",   "1",   1, 1.0 / 1.5, 0},
    {RBL_CUDA, EACH, "once-dot-spread",    "once-dot-spread",    "d",     "up", "67108864", "N",   "1",   1, 0,         0},
    {RBL_CUDA, EACH, "once-gemv",          "once-gemv",          "d",     "up", "16384",    "N,T", "1",   1, 1.0 / 1.5, 0},
    {RBL_CUDA, EACH, "once-gemv",          "once-gemv",          "s,c,z", "up", "16384",    "N,T", "1",   1, 0,         0},
    {RBL_CUDA, EACH, "once-gemv-integers", "once-gemv-integers", "d",     "up", "16384",    "N,T", "1",   1, 1.0 / 1.5, 0},
    {RBL_CUDA, EACH, "once-gemv-spread",   "once-gemv-spread",   "d",     "up", "16384",    "N,T", "1",   1, 0,         0},
    {RBL_CPU,  EACH, "once-dot",           "once-dot",           "d",     "up", "4194304",  "N",   "1,2", 1, 0,         0},
    {RBL_CPU,  EACH, "once-dot",           "once-dot",           "s,c,z", "up", "4194304",  "N",   "1,2", 1, 0,         0},
    {RBL_CPU,  EACH, "once-dot-integers",  "once-dot-integers",  "d",     "up", "4194304",  "N",   "1,2", 1, 0,         0},
    {RBL_CPU,  EACH, "once-dot-spread",    "once-dot-spread",    "d",     "up", "4194304",  "N",   "1,2", 1, 0,         0},
    {RBL_CPU,  EACH, "once-gemv",          "once-gemv",          "d",     "up", "4096",     "N,T", "1,2", 1, 0,         0},
    {RBL_CPU,  EACH, "once-gemv",          "once-gemv",          "s,c,z", "up", "4096",     "N,T", "1,2", 1, 0,         0},
    {RBL_CPU,  EACH, "once-gemv-integers", "once-gemv-integers", "d",     "up", "4096",     "N,T", "1,2", 1, 0,         0},
    {RBL_CPU,  EACH, "once-gemv-spread",   "once-gemv-spread",   "d",     "up", "4096",     "N,T", "1,2", 1, 0,         0},

    /* Other formats. A stochastic row ignores its mode. */
    {RBL_CUDA, EACH, "gemm-binary16",       "gemm-binary16",       "s",   EVERY_MODE, "4096",     "NN",  "1",   1, 1.0 / 15, 0},
    {RBL_CUDA, EACH, "gemm-bfloat16",       "gemm-bfloat16",       "s",   EVERY_MODE, "4096",     "NN",  "1",   1, 1.0 / 15, 0},
    {RBL_CUDA, EACH, "stochastic",          "stochastic",          "s",   "up",       "4096",     "NN",  "1",   1, 1.0 / 15, 0},
    {RBL_CUDA, EACH, "stochastic",          "stochastic",          "d",   "up",       "4096",     "NN",  "1",   1, 1.0 / 50, 0},
    {RBL_CUDA, EACH, "stochastic-bfloat16", "stochastic-bfloat16", "s",   "up",       "4096",     "NN",  "1",   1, 0,        0},
    {RBL_CUDA, EACH, "stochastic-gemv",     "stochastic-gemv",     "s,d", "up",       "8192",     "N,T", "1",   1, 0,        0},
    {RBL_CUDA, EACH, "stochastic-dot",      "stochastic-dot",      "s,d", "up",       "67108864", "N",   "1",   1, 0,        0},
    {RBL_CUDA, EACH, "cast",                "cast",                "s,d", EVERY_MODE, "67108864", "N",   "1",   1, 1 / 1.3,  0},
    {RBL_CUDA, EACH, "stochastic-cast",     "stochastic-cast",     "s,d", "up",       "67108864", "N",   "1",   1, 1 / 1.3,  0},
    {RBL_CUDA, EACH, "tensor-core",         "tensor-core",         "s",   "up",       "4096",     "NN",  "1",   1, 0,        0},
    {RBL_CPU,  EACH, "tensor-core",         "tensor-core",         "s",   "up",       "1024",     "NN",  "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "gemm-binary16",       "gemm-binary16",       "s",   EVERY_MODE, "1024",     "NN",  "1,2", 1, 1.0 / 15, 0},
    {RBL_CPU,  EACH, "gemm-bfloat16",       "gemm-bfloat16",       "s",   EVERY_MODE, "1024",     "NN",  "1,2", 1, 1.0 / 15, 0},
    {RBL_CPU,  EACH, "stochastic",          "stochastic",          "s",   "up",       "1024",     "NN",  "1,2", 1, 1.0 / 20, 0},
    {RBL_CPU,  EACH, "stochastic",          "stochastic",          "d",   "up",       "1024",     "NN",  "1,2", 1, 1.0 / 40, 0},
    {RBL_CPU,  EACH, "stochastic-bfloat16", "stochastic-bfloat16", "s",   "up",       "1024",     "NN",  "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "stochastic-gemv",     "stochastic-gemv",     "s,d", "up",       "2048",     "N,T", "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "stochastic-dot",      "stochastic-dot",      "s,d", "up",       "4194304",  "N",   "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "cast",                "cast",                "s,d", EVERY_MODE, "4194304",  "N",   "1,2", 1, 0,        0},
    {RBL_CPU,  EACH, "stochastic-cast",     "stochastic-cast",     "s,d", "up",       "4194304",  "N",   "1,2", 1, 0,        0},

    /* Host matrices, with workspace for one of the three. */
    {RBL_CUDA, EACH, "streamed",        "streamed",        "d", "up", "12288", "N", "1", 1, 0.90, 0},
    {RBL_CUDA, EACH, "streamed-pinned", "streamed-pinned", "d", "up", "12288", "N", "1", 1, 0.90, 0},

    /* Verified solves. The peers are cuSOLVER's solve plus inverse, OpenBLAS's gesv, and Arb. The other rows measure
       a figure that has its own limit. */
    {RBL_CUDA, EACH, "solve",        "solve",        "d,z", "up", "8192",  "N", "1",   1, 0.60,    0},
    {RBL_CUDA, EACH, "solve-width",  "solve-width",  "d,z", "up", "1000",  "N", "1",   1, 1,       0},
    {RBL_CUDA, EACH, "solve-hard",   "solve-hard",   "d,z", "up", "100",   "N", "1",   1, 1,       0},
    {RBL_CUDA, EACH, "solve-memory", "solve-memory", "d,z", "up", "8192",  "N", "1",   1, 1,       0},
    {RBL_CUDA, EACH, "solve-large",  "solve-large",  "z",   "up", "20000", "N", "1",   1, 0,       0},
    {RBL_CPU,  EACH, "solve",        "solve",        "d",   "up", "2000",  "N", "1,2", 1, 1.0 / 9, 0},
    {RBL_CPU,  EACH, "solve-arb",    "solve-arb",    "d",   "up", "512",   "N", "1",   1, 30,      0},
    {RBL_CPU,  EACH, "solve-width",  "solve-width",  "d,z", "up", "1000",  "N", "2",   1, 1,       0},
    {RBL_CPU,  EACH, "solve-hard",   "solve-hard",   "d,z", "up", "100",   "N", "1",   1, 1,       0},
    {RBL_CPU,  EACH, "solve-memory", "solve-memory", "d",   "up", "2000",  "N", "2",   1, 1,       0},
    {0},
};
// clang-format on
