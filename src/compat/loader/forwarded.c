/* The names that libroundblas_forward exports. */
#include "compat/loader/forward.h"

/* Each macro defines a family's routines in the types that the macro's name lists. */
#define S(family) ROUTINE(s##family)
#define D(family) ROUTINE(d##family)
#define C(family) ROUTINE(c##family)
#define Z(family) ROUTINE(z##family)
#define SD(family) S(family) D(family)
#define CZ(family) C(family) Z(family)
#define SDCZ(family) SD(family) CZ(family)

/* LAPACK, also as it is named in the wheels of SciPy, NumPy 2 and NumPy 1. */
#define ROUTINE(name)                                                                                                  \
    STUB(name##_, dropin_route_lapack)                                                                                 \
    STUB(scipy_##name##_, dropin_route_lapack)                                                                         \
    STUB(scipy_##name##_64_, dropin_route_lapack)                                                                      \
    STUB(name##_64_, dropin_route_lapack)
#include "compat/loader/lapack.def"
#undef ROUTINE

/* The extensions that round, from extensions/. The program's own BLAS serves the exact ones. */
// clang-format off
#define ROUTINE(name) STUB(name##_, dropin_route_extension) STUB(cblas_##name, dropin_route_extension)
SDCZ(axpby) CZ(axpyc) SDCZ(geadd) SDCZ(omatcopy) SDCZ(imatcopy) SDCZ(gemmt) CZ(gemm3m) SDCZ(gemm_batch)
SD(sum) S(csum) D(zsum)
#undef ROUTINE

#define ROUTINE(name) STUB(name##_, dropin_route_extension)
CZ(syr2) CZ(spr2) CZ(sbmv)
#undef ROUTINE

#define ROUTINE(name) STUB(cblas_##name, dropin_route_extension)
CZ(dotu) CZ(dotc) SDCZ(gemm_batch_strided)
#undef ROUTINE

/* ScaLAPACK's products, and what else adds between ranks in its parallel BLAS and BLACS. */
#define ROUTINE(name) STUB(p##name##_, dropin_route_product)
SDCZ(gemm)
#undef ROUTINE

#define ROUTINE(name) STUB(p##name##_, dropin_route_between_ranks)
SD(dot) CZ(dotu) CZ(dotc) SD(nrm2) S(cnrm2) D(znrm2) SD(asum) S(casum) D(zasum)
SDCZ(gemv) SD(symv) CZ(hemv) SDCZ(trmv) SDCZ(trsv) SDCZ(agemv) SD(asymv) CZ(ahemv) SDCZ(atrmv)
SDCZ(symm) CZ(hemm) SDCZ(syrk) CZ(herk) SDCZ(syr2k) CZ(her2k) SDCZ(trmm) SDCZ(trsm)
SDCZ(geadd) SDCZ(tradd) SD(tran) CZ(tranu) CZ(tranc)
#undef ROUTINE

#define ROUTINE(name) STUB(name##_, dropin_route_between_ranks) STUB(C##name, dropin_route_between_ranks)
SDCZ(gsum2d)
