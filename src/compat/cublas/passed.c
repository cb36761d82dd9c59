/* Stubs for the cuBLAS functions that we do not replace. Each counts its call as an escape and jumps to the real
   function, which rounds to nearest. */
#include "compat/cublas/twin.h"
#include "compat/loader/stub.h"

static void *pass_on(dropin_stub *stub, void *const *arguments, const void *caller) {
    rbl_private_count_escape(ESCAPE_CUBLAS, stub->name);
    return real_function(arguments[0], stub->name, caller);
}

#define PASSED(name) STUB(cublas##name, pass_on)
#define BOTH_WIDTHS(name) PASSED(name) PASSED(name##_64)
#define EACH_TYPE(define, name) define(S##name) define(D##name) define(C##name) define(Z##name)

// clang-format off
PASSED(LtMatmul)
BOTH_WIDTHS(Hgemm) BOTH_WIDTHS(HgemmBatched) BOTH_WIDTHS(HgemmStridedBatched)
BOTH_WIDTHS(HSHgemvBatched) BOTH_WIDTHS(HSHgemvStridedBatched) BOTH_WIDTHS(HSSgemvBatched) BOTH_WIDTHS(HSSgemvStridedBatched)
BOTH_WIDTHS(TSTgemvBatched) BOTH_WIDTHS(TSTgemvStridedBatched) BOTH_WIDTHS(TSSgemvBatched) BOTH_WIDTHS(TSSgemvStridedBatched)
BOTH_WIDTHS(SgemmGroupedBatched) BOTH_WIDTHS(DgemmGroupedBatched) BOTH_WIDTHS(GemmGroupedBatchedEx)
BOTH_WIDTHS(AsumEx) BOTH_WIDTHS(IamaxEx) BOTH_WIDTHS(IaminEx) BOTH_WIDTHS(RotEx) BOTH_WIDTHS(RotmEx)
PASSED(RotgEx) PASSED(RotmgEx)
BOTH_WIDTHS(CsyrkEx) BOTH_WIDTHS(Csyrk3mEx) BOTH_WIDTHS(CherkEx) BOTH_WIDTHS(Cherk3mEx)
EACH_TYPE(BOTH_WIDTHS, syrkx) BOTH_WIDTHS(Cherkx) BOTH_WIDTHS(Zherkx)
EACH_TYPE(PASSED, getrfBatched) EACH_TYPE(PASSED, getriBatched) EACH_TYPE(PASSED, getrsBatched)
EACH_TYPE(PASSED, matinvBatched) EACH_TYPE(PASSED, geqrfBatched) EACH_TYPE(PASSED, gelsBatched)
#define XT(name) PASSED(Xt##name)
EACH_TYPE(XT, gemm) EACH_TYPE(XT, syrk) EACH_TYPE(XT, syr2k) EACH_TYPE(XT, syrkx) EACH_TYPE(XT, symm)
EACH_TYPE(XT, spmm) EACH_TYPE(XT, trmm) EACH_TYPE(XT, trsm)
XT(Cherk) XT(Zherk) XT(Cher2k) XT(Zher2k) XT(Cherkx) XT(Zherkx) XT(Chemm) XT(Zhemm)

/* The legacy API of cublas.h, which has no handles. */
#define REAL_TYPES(name) PASSED(S##name) PASSED(D##name)
#define COMPLEX_TYPES(name) PASSED(C##name) PASSED(Z##name)
#define ALL_TYPES(name) EACH_TYPE(PASSED, name)
REAL_TYPES(nrm2) PASSED(Scnrm2) PASSED(Dznrm2) REAL_TYPES(asum) PASSED(Scasum) PASSED(Dzasum)
REAL_TYPES(dot) COMPLEX_TYPES(dotu) COMPLEX_TYPES(dotc) ALL_TYPES(scal) PASSED(Csscal) PASSED(Zdscal) ALL_TYPES(axpy)
ALL_TYPES(rot) PASSED(Csrot) PASSED(Zdrot) ALL_TYPES(rotg) REAL_TYPES(rotm) REAL_TYPES(rotmg)
ALL_TYPES(gemv) ALL_TYPES(gbmv) ALL_TYPES(trmv) ALL_TYPES(tbmv) ALL_TYPES(tpmv) ALL_TYPES(trsv) ALL_TYPES(tbsv)
ALL_TYPES(tpsv) REAL_TYPES(symv) REAL_TYPES(sbmv) REAL_TYPES(spmv) COMPLEX_TYPES(hemv) COMPLEX_TYPES(hbmv)
COMPLEX_TYPES(hpmv) REAL_TYPES(ger) COMPLEX_TYPES(geru) COMPLEX_TYPES(gerc) REAL_TYPES(syr) REAL_TYPES(spr)
REAL_TYPES(syr2) REAL_TYPES(spr2) COMPLEX_TYPES(her) COMPLEX_TYPES(hpr) COMPLEX_TYPES(her2) COMPLEX_TYPES(hpr2)
ALL_TYPES(gemm) ALL_TYPES(symm) COMPLEX_TYPES(hemm) ALL_TYPES(syrk) COMPLEX_TYPES(herk) ALL_TYPES(syr2k)
COMPLEX_TYPES(her2k) ALL_TYPES(trmm) ALL_TYPES(trsm)
    // clang-format on
