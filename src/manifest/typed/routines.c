/* Generated from codegen/routines_*.c. Do not edit. */
/* clang-format off */
#include "manifest/manifest.h"

#include <roundblas/level1.h>
#include <roundblas/level2.h>
#include <roundblas/level3.h>
#include <roundblas/solve.h>
#include <roundblas/entrywise.h>
#include <roundblas/interval.h>
#include <roundblas/functions.h>
#include <roundblas/formats.h>
#include <roundblas/stochastic.h>
#include <roundblas/tensor_core.h>
#include <roundblas/convolution.h>
#include <roundblas/sparse.h>
#include <roundblas/verify.h>

static const manifest_parameter parameters_of_axpy[] = {
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_saxpy(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_saxpy(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer,
                     a[4].pointer, a[5].integer);
}
static rbl_status call_daxpy(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_daxpy(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer,
                     a[4].pointer, a[5].integer);
}
static rbl_status call_caxpy(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_caxpy(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer,
                     a[4].pointer, a[5].integer);
}
static rbl_status call_zaxpy(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zaxpy(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer,
                     a[4].pointer, a[5].integer);
}
static const manifest_routine routine_axpy = {
    "axpy", "level1", "y = alpha x + y",
    MANIFEST_MODE, false, 6, parameters_of_axpy,
    {{"saxpy", true, call_saxpy}, {"daxpy", true, call_daxpy}, {"caxpy", true, call_caxpy}, {"zaxpy", true, call_zaxpy}}};

static const manifest_parameter parameters_of_scal[] = {
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sscal(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sscal(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer);
}
static rbl_status call_dscal(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dscal(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer);
}
static rbl_status call_cscal(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cscal(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer);
}
static rbl_status call_zscal(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zscal(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer);
}
static const manifest_routine routine_scal = {
    "scal", "level1", "x = alpha x",
    MANIFEST_MODE, false, 4, parameters_of_scal,
    {{"sscal", true, call_sscal}, {"dscal", true, call_dscal}, {"cscal", true, call_cscal}, {"zscal", true, call_zscal}}};

static const manifest_parameter parameters_of_real_scal[] = {
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_csscal(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csscal(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer);
}
static rbl_status call_zdscal(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdscal(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer);
}
static const manifest_routine routine_real_scal = {
    "real_scal", "level1", "x = alpha x, for a real alpha",
    MANIFEST_MODE, false, 4, parameters_of_real_scal,
    {{0}, {0}, {"csscal", true, call_csscal}, {"zdscal", true, call_zdscal}}};

static const manifest_parameter parameters_of_copy[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_scopy(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scopy(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static rbl_status call_dcopy(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcopy(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static rbl_status call_ccopy(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ccopy(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static rbl_status call_zcopy(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcopy(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static const manifest_routine routine_copy = {
    "copy", "level1", "y = x",
    MANIFEST_NO_MODE, false, 5, parameters_of_copy,
    {{"scopy", false, call_scopy}, {"dcopy", false, call_dcopy}, {"ccopy", false, call_ccopy}, {"zcopy", false, call_zcopy}}};

static const manifest_parameter parameters_of_swap[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sswap(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sswap(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static rbl_status call_dswap(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dswap(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static rbl_status call_cswap(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cswap(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static rbl_status call_zswap(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zswap(handle, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer);
}
static const manifest_routine routine_swap = {
    "swap", "level1", "Exchanges x and y",
    MANIFEST_NO_MODE, false, 5, parameters_of_swap,
    {{"sswap", false, call_sswap}, {"dswap", false, call_dswap}, {"cswap", false, call_cswap}, {"zswap", false, call_zswap}}};

static const manifest_parameter parameters_of_dot[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_sdot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sdot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer);
}
static rbl_status call_ddot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ddot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer);
}
static rbl_status call_cdotu(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cdotu(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer);
}
static rbl_status call_zdotu(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdotu(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer);
}
static const manifest_routine routine_dot = {
    "dot", "level1", "The sum of x[i] y[i]",
    MANIFEST_MODE, false, 6, parameters_of_dot,
    {{"sdot", true, call_sdot}, {"ddot", true, call_ddot}, {"cdotu", true, call_cdotu}, {"zdotu", true, call_zdotu}}};

static const manifest_parameter parameters_of_dotc[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_cdotc(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cdotc(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer);
}
static rbl_status call_zdotc(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdotc(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer);
}
static const manifest_routine routine_dotc = {
    "dotc", "level1", "The sum of conj(x[i]) y[i]",
    MANIFEST_MODE, false, 6, parameters_of_dotc,
    {{0}, {0}, {"cdotc", true, call_cdotc}, {"zdotc", true, call_zdotc}}};

static const manifest_parameter parameters_of_sdsdot[] = {
    {"n", .role = MANIFEST_SIZE},
    {"addend", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_sdsdot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sdsdot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer,
                      a[4].pointer, a[5].integer, a[6].pointer);
}
static const manifest_routine routine_sdsdot = {
    "sdsdot", "level1", "addend plus the sum of x[i] y[i], accumulated in binary64",
    MANIFEST_MODE, false, 7, parameters_of_sdsdot,
    {{"sdsdot", true, call_sdsdot}, {0}, {0}, {0}}};

static const manifest_parameter parameters_of_dsdot[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_DOUBLE},
};
static rbl_status call_dsdot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsdot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer);
}
static const manifest_routine routine_dsdot = {
    "dsdot", "level1", "The sum of x[i] y[i], accumulated and returned in binary64",
    MANIFEST_MODE, false, 6, parameters_of_dsdot,
    {{"dsdot", true, call_dsdot}, {0}, {0}, {0}}};

static const manifest_parameter parameters_of_sum[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_ssum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_dsum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_csum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_zsum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static const manifest_routine routine_sum = {
    "sum", "level1", "The sum of x[i]",
    MANIFEST_MODE, false, 4, parameters_of_sum,
    {{"ssum", true, call_ssum}, {"dsum", true, call_dsum}, {"csum", true, call_csum}, {"zsum", true, call_zsum}}};

static const manifest_parameter parameters_of_asum[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL},
};
static rbl_status call_sasum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sasum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_dasum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dasum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_scasum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_scasum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_dzasum(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dzasum(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static const manifest_routine routine_asum = {
    "asum", "level1", "The sum of |re x[i]| + |im x[i]|",
    MANIFEST_MODE, false, 4, parameters_of_asum,
    {{"sasum", true, call_sasum}, {"dasum", true, call_dasum}, {"scasum", true, call_scasum}, {"dzasum", true, call_dzasum}}};

static const manifest_parameter parameters_of_nrm2[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL},
};
static rbl_status call_snrm2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_snrm2(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_dnrm2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dnrm2(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_scnrm2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_scnrm2(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_dznrm2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dznrm2(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static const manifest_routine routine_nrm2 = {
    "nrm2", "level1", "The Euclidean norm",
    MANIFEST_MODE, false, 4, parameters_of_nrm2,
    {{"snrm2", true, call_snrm2}, {"dnrm2", true, call_dnrm2}, {"scnrm2", true, call_scnrm2}, {"dznrm2", true, call_dznrm2}}};

static const manifest_parameter parameters_of_iamax[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDEX},
};
static rbl_status call_isamax(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_isamax(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_idamax(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_idamax(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_icamax(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_icamax(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_izamax(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_izamax(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static const manifest_routine routine_iamax = {
    "iamax", "level1", "The first one-based index of the largest |re| + |im|",
    MANIFEST_MODE, false, 4, parameters_of_iamax,
    {{"isamax", true, call_isamax}, {"idamax", true, call_idamax}, {"icamax", false, call_icamax}, {"izamax", false, call_izamax}}};

static const manifest_parameter parameters_of_iamin[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDEX},
};
static rbl_status call_isamin(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_isamin(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_idamin(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_idamin(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_icamin(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_icamin(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_izamin(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_izamin(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static const manifest_routine routine_iamin = {
    "iamin", "level1", "The first one-based index of the smallest |re| + |im|",
    MANIFEST_MODE, false, 4, parameters_of_iamin,
    {{"isamin", true, call_isamin}, {"idamin", true, call_idamin}, {"icamin", false, call_icamin}, {"izamin", false, call_izamin}}};

static const manifest_parameter parameters_of_rot[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"c", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"s", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
};
static rbl_status call_srot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_srot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].pointer);
}
static rbl_status call_drot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_drot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].pointer);
}
static rbl_status call_crot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_crot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].pointer);
}
static rbl_status call_zrot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zrot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].pointer);
}
static const manifest_routine routine_rot = {
    "rot", "level1", "(x, y) = (c x + s y, c y - conj(s) x)",
    MANIFEST_MODE, false, 7, parameters_of_rot,
    {{"srot", true, call_srot}, {"drot", true, call_drot}, {"crot", true, call_crot}, {"zrot", true, call_zrot}}};

static const manifest_parameter parameters_of_real_rot[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"c", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"s", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
};
static rbl_status call_csrot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csrot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer, a[6].pointer);
}
static rbl_status call_zdrot(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdrot(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer, a[6].pointer);
}
static const manifest_routine routine_real_rot = {
    "real_rot", "level1", "rot for a real s",
    MANIFEST_MODE, false, 7, parameters_of_real_rot,
    {{0}, {0}, {"csrot", true, call_csrot}, {"zdrot", true, call_zdrot}}};

static const manifest_parameter parameters_of_rotg[] = {
    {"a", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT},
    {"b", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT},
    {"c", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL},
    {"s", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_srotg(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_srotg(handle, (rbl_round)rounding, a[0].pointer, a[1].pointer, a[2].pointer, a[3].pointer);
}
static rbl_status call_drotg(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_drotg(handle, (rbl_round)rounding, a[0].pointer, a[1].pointer, a[2].pointer, a[3].pointer);
}
static rbl_status call_crotg(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_crotg(handle, (rbl_round)rounding, a[0].pointer, a[1].pointer, a[2].pointer, a[3].pointer);
}
static rbl_status call_zrotg(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zrotg(handle, (rbl_round)rounding, a[0].pointer, a[1].pointer, a[2].pointer, a[3].pointer);
}
static const manifest_routine routine_rotg = {
    "rotg", "level1", "Finds the rotation that zeroes b. The results are not bounds",
    MANIFEST_MODE, false, 4, parameters_of_rotg,
    {{"srotg", false, call_srotg}, {"drotg", false, call_drotg}, {"crotg", false, call_crotg}, {"zrotg", false, call_zrotg}}};

static const manifest_parameter parameters_of_rotm[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"param", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"5"}}, NULL, NULL},
};
static rbl_status call_srotm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_srotm(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer);
}
static rbl_status call_drotm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_drotm(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].pointer);
}
static const manifest_routine routine_rotm = {
    "rotm", "level1", "Applies a modified Givens rotation, which param gives as five numbers",
    MANIFEST_MODE, false, 6, parameters_of_rotm,
    {{"srotm", true, call_srotm}, {"drotm", true, call_drotm}, {0}, {0}}};

static const manifest_parameter parameters_of_rotmg[] = {
    {"d1", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT},
    {"d2", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT},
    {"x1", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT},
    {"y1", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"param", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"5"}}, NULL, NULL},
};
static rbl_status call_srotmg(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_srotmg(handle, (rbl_round)rounding, a[0].pointer, a[1].pointer, a[2].pointer, a[3].pointer,
                      a[4].pointer);
}
static rbl_status call_drotmg(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_drotmg(handle, (rbl_round)rounding, a[0].pointer, a[1].pointer, a[2].pointer, a[3].pointer,
                      a[4].pointer);
}
static const manifest_routine routine_rotmg = {
    "rotmg", "level1", "Finds a modified rotation. The results are not bounds",
    MANIFEST_MODE, false, 5, parameters_of_rotmg,
    {{"srotmg", false, call_srotmg}, {"drotmg", false, call_drotmg}, {0}, {0}}};

static const manifest_parameter parameters_of_gemv[] = {
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sgemv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_dgemv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_cgemv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_zgemv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static const manifest_routine routine_gemv = {
    "gemv", "level2", "y = alpha op(A) x + beta y",
    MANIFEST_MODE, false, 11, parameters_of_gemv,
    {{"sgemv", true, call_sgemv}, {"dgemv", true, call_dgemv}, {"cgemv", true, call_cgemv}, {"zgemv", true, call_zgemv}}};

static const manifest_parameter parameters_of_gemv_down_up[] = {
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"ydown", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"yup", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sgemv_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemv_down_up(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                             a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                             a[11].integer);
}
static rbl_status call_dgemv_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemv_down_up(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                             a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                             a[11].integer);
}
static rbl_status call_cgemv_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemv_down_up(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                             a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                             a[11].integer);
}
static rbl_status call_zgemv_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemv_down_up(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                             a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                             a[11].integer);
}
static const manifest_routine routine_gemv_down_up = {
    "gemv_down_up", "level2", "Bounds the result of gemv from below in ydown and from above in yup, each rounded once, for the cost of one call. Unless beta is 0, copy y into both arrays first. If y is an interval, use gemv_interval",
    MANIFEST_NO_MODE, false, 12, parameters_of_gemv_down_up,
    {{"sgemv_down_up", false, call_sgemv_down_up}, {"dgemv_down_up", false, call_dgemv_down_up}, {"cgemv_down_up", false, call_cgemv_down_up}, {"zgemv_down_up", false, call_zgemv_down_up}}};

static const manifest_parameter parameters_of_gbmv[] = {
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"kl", .role = MANIFEST_SIZE},
    {"ku", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"kl+ku+1", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sgbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_dgbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_cgbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_zgbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static const manifest_routine routine_gbmv = {
    "gbmv", "level2", "gemv for a band matrix with kl subdiagonals and ku superdiagonals",
    MANIFEST_MODE, false, 13, parameters_of_gbmv,
    {{"sgbmv", true, call_sgbmv}, {"dgbmv", true, call_dgbmv}, {"cgbmv", true, call_cgbmv}, {"zgbmv", true, call_zgbmv}}};

static const manifest_parameter parameters_of_gemv_batched[] = {
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .is_list = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx", .is_list = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy", .is_list = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemv_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemv_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer,
                             a[4].pointer, a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer,
                             a[10].integer, a[11].integer);
}
static rbl_status call_dgemv_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemv_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer,
                             a[4].pointer, a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer,
                             a[10].integer, a[11].integer);
}
static rbl_status call_cgemv_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemv_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer,
                             a[4].pointer, a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer,
                             a[10].integer, a[11].integer);
}
static rbl_status call_zgemv_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemv_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer,
                             a[4].pointer, a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer,
                             a[10].integer, a[11].integer);
}
static const manifest_routine routine_gemv_batched = {
    "gemv_batched", "level2", "gemv on each member of a batch, given by three arrays of pointers",
    MANIFEST_MODE, false, 12, parameters_of_gemv_batched,
    {{"sgemv_batched", true, call_sgemv_batched}, {"dgemv_batched", true, call_dgemv_batched}, {"cgemv_batched", true, call_cgemv_batched}, {"zgemv_batched", true, call_zgemv_batched}}};

static const manifest_parameter parameters_of_gemv_strided_batched[] = {
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_a", .role = MANIFEST_STRIDE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"stride_x", .role = MANIFEST_STRIDE},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"stride_y", .role = MANIFEST_STRIDE},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemv_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemv_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer,
                                     a[3].pointer, a[4].pointer, a[5].integer, a[6].integer, a[7].pointer,
                                     a[8].integer, a[9].integer, a[10].pointer, a[11].pointer, a[12].integer,
                                     a[13].integer, a[14].integer);
}
static rbl_status call_dgemv_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemv_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer,
                                     a[3].pointer, a[4].pointer, a[5].integer, a[6].integer, a[7].pointer,
                                     a[8].integer, a[9].integer, a[10].pointer, a[11].pointer, a[12].integer,
                                     a[13].integer, a[14].integer);
}
static rbl_status call_cgemv_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemv_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer,
                                     a[3].pointer, a[4].pointer, a[5].integer, a[6].integer, a[7].pointer,
                                     a[8].integer, a[9].integer, a[10].pointer, a[11].pointer, a[12].integer,
                                     a[13].integer, a[14].integer);
}
static rbl_status call_zgemv_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemv_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer,
                                     a[3].pointer, a[4].pointer, a[5].integer, a[6].integer, a[7].pointer,
                                     a[8].integer, a[9].integer, a[10].pointer, a[11].pointer, a[12].integer,
                                     a[13].integer, a[14].integer);
}
static const manifest_routine routine_gemv_strided_batched = {
    "gemv_strided_batched", "level2", "gemv on each member of a batch, whose members are a fixed stride apart",
    MANIFEST_MODE, false, 15, parameters_of_gemv_strided_batched,
    {{"sgemv_strided_batched", true, call_sgemv_strided_batched}, {"dgemv_strided_batched", true, call_dgemv_strided_batched}, {"cgemv_strided_batched", true, call_cgemv_strided_batched}, {"zgemv_strided_batched", true, call_zgemv_strided_batched}}};

static const manifest_parameter parameters_of_symv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssymv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssymv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dsymv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsymv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_csymv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csymv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zsymv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsymv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_symv = {
    "symv", "level2", "y = alpha A x + beta y, for a symmetric A",
    MANIFEST_MODE, false, 10, parameters_of_symv,
    {{"ssymv", true, call_ssymv}, {"dsymv", true, call_dsymv}, {"csymv", true, call_csymv}, {"zsymv", true, call_zsymv}}};

static const manifest_parameter parameters_of_sbmv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k+1", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_dsbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static const manifest_routine routine_sbmv = {
    "sbmv", "level2", "symv for a band matrix",
    MANIFEST_MODE, false, 11, parameters_of_sbmv,
    {{"ssbmv", true, call_ssbmv}, {"dsbmv", true, call_dsbmv}, {0}, {0}}};

static const manifest_parameter parameters_of_spmv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sspmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sspmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static rbl_status call_dspmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dspmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_spmv = {
    "spmv", "level2", "symv for a packed matrix",
    MANIFEST_MODE, false, 9, parameters_of_spmv,
    {{"sspmv", true, call_sspmv}, {"dspmv", true, call_dspmv}, {0}, {0}}};

static const manifest_parameter parameters_of_hemv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_chemv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_chemv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zhemv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zhemv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_hemv = {
    "hemv", "level2", "y = alpha A x + beta y, for a Hermitian A",
    MANIFEST_MODE, false, 10, parameters_of_hemv,
    {{0}, {0}, {"chemv", true, call_chemv}, {"zhemv", true, call_zhemv}}};

static const manifest_parameter parameters_of_hbmv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k+1", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_chbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_chbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_zhbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zhbmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static const manifest_routine routine_hbmv = {
    "hbmv", "level2", "hemv for a band matrix",
    MANIFEST_MODE, false, 11, parameters_of_hbmv,
    {{0}, {0}, {"chbmv", true, call_chbmv}, {"zhbmv", true, call_zhbmv}}};

static const manifest_parameter parameters_of_hpmv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_chpmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_chpmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static rbl_status call_zhpmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zhpmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_hpmv = {
    "hpmv", "level2", "hemv for a packed matrix",
    MANIFEST_MODE, false, 9, parameters_of_hpmv,
    {{0}, {0}, {"chpmv", true, call_chpmv}, {"zhpmv", true, call_zhpmv}}};

static const manifest_parameter parameters_of_trmv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_strmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_strmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static rbl_status call_dtrmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtrmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static rbl_status call_ctrmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctrmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static rbl_status call_ztrmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztrmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static const manifest_routine routine_trmv = {
    "trmv", "level2", "x = op(A) x, for a triangular A",
    MANIFEST_MODE, false, 8, parameters_of_trmv,
    {{"strmv", true, call_strmv}, {"dtrmv", true, call_dtrmv}, {"ctrmv", true, call_ctrmv}, {"ztrmv", true, call_ztrmv}}};

static const manifest_parameter parameters_of_tbmv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k+1", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_stbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_stbmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_dtbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtbmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_ctbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctbmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_ztbmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztbmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_tbmv = {
    "tbmv", "level2", "trmv for a band matrix",
    MANIFEST_MODE, false, 9, parameters_of_tbmv,
    {{"stbmv", true, call_stbmv}, {"dtbmv", true, call_dtbmv}, {"ctbmv", true, call_ctbmv}, {"ztbmv", true, call_ztbmv}}};

static const manifest_parameter parameters_of_tpmv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_stpmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_stpmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static rbl_status call_dtpmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtpmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static rbl_status call_ctpmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctpmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static rbl_status call_ztpmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztpmv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static const manifest_routine routine_tpmv = {
    "tpmv", "level2", "trmv for a packed matrix",
    MANIFEST_MODE, false, 7, parameters_of_tpmv,
    {{"stpmv", true, call_stpmv}, {"dtpmv", true, call_dtpmv}, {"ctpmv", true, call_ctpmv}, {"ztpmv", true, call_ztpmv}}};

static const manifest_parameter parameters_of_ger[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sger(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sger(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_dger(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dger(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_cgeru(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgeru(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer,
                     a[4].integer, a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_zgeru(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgeru(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer,
                     a[4].integer, a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_ger = {
    "ger", "level2", "A = alpha x y^T + A",
    MANIFEST_MODE, false, 9, parameters_of_ger,
    {{"sger", true, call_sger}, {"dger", true, call_dger}, {"cgeru", true, call_cgeru}, {"zgeru", true, call_zgeru}}};

static const manifest_parameter parameters_of_gerc[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_cgerc(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgerc(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer,
                     a[4].integer, a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_zgerc(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgerc(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer,
                     a[4].integer, a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_gerc = {
    "gerc", "level2", "A = alpha x y^H + A",
    MANIFEST_MODE, false, 9, parameters_of_gerc,
    {{0}, {0}, {"cgerc", true, call_cgerc}, {"zgerc", true, call_zgerc}}};

static const manifest_parameter parameters_of_syr[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_ssyr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssyr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_dsyr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsyr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_csyr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csyr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_zsyr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsyr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static const manifest_routine routine_syr = {
    "syr", "level2", "A = alpha x x^T + A, in one triangle",
    MANIFEST_MODE, false, 7, parameters_of_syr,
    {{"ssyr", true, call_ssyr}, {"dsyr", true, call_dsyr}, {"csyr", true, call_csyr}, {"zsyr", true, call_zsyr}}};

static const manifest_parameter parameters_of_spr[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
};
static rbl_status call_sspr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sspr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer);
}
static rbl_status call_dspr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dspr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer);
}
static const manifest_routine routine_spr = {
    "spr", "level2", "syr for a packed matrix",
    MANIFEST_MODE, false, 6, parameters_of_spr,
    {{"sspr", true, call_sspr}, {"dspr", true, call_dspr}, {0}, {0}}};

static const manifest_parameter parameters_of_her[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_cher(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cher(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_zher(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zher(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static const manifest_routine routine_her = {
    "her", "level2", "A = alpha x x^H + A, in one triangle",
    MANIFEST_MODE, false, 7, parameters_of_her,
    {{0}, {0}, {"cher", true, call_cher}, {"zher", true, call_zher}}};

static const manifest_parameter parameters_of_hpr[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
};
static rbl_status call_chpr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_chpr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer);
}
static rbl_status call_zhpr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zhpr(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                    a[5].pointer);
}
static const manifest_routine routine_hpr = {
    "hpr", "level2", "her for a packed matrix",
    MANIFEST_MODE, false, 6, parameters_of_hpr,
    {{0}, {0}, {"chpr", true, call_chpr}, {"zhpr", true, call_zhpr}}};

static const manifest_parameter parameters_of_syr2[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_ssyr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssyr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_dsyr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsyr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_csyr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csyr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_zsyr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsyr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_syr2 = {
    "syr2", "level2", "A = alpha x y^T + alpha y x^T + A, in one triangle",
    MANIFEST_MODE, false, 9, parameters_of_syr2,
    {{"ssyr2", true, call_ssyr2}, {"dsyr2", true, call_dsyr2}, {"csyr2", true, call_csyr2}, {"zsyr2", true, call_zsyr2}}};

static const manifest_parameter parameters_of_spr2[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
};
static rbl_status call_sspr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sspr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_dspr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dspr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer);
}
static const manifest_routine routine_spr2 = {
    "spr2", "level2", "syr2 for a packed matrix",
    MANIFEST_MODE, false, 8, parameters_of_spr2,
    {{"sspr2", true, call_sspr2}, {"dspr2", true, call_dspr2}, {0}, {0}}};

static const manifest_parameter parameters_of_her2[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_cher2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cher2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_zher2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zher2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_her2 = {
    "her2", "level2", "A = alpha x y^H + conj(alpha) y x^H + A, in one triangle",
    MANIFEST_MODE, false, 9, parameters_of_her2,
    {{0}, {0}, {"cher2", true, call_cher2}, {"zher2", true, call_zher2}}};

static const manifest_parameter parameters_of_hpr2[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
};
static rbl_status call_chpr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_chpr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_zhpr2(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zhpr2(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer);
}
static const manifest_routine routine_hpr2 = {
    "hpr2", "level2", "her2 for a packed matrix",
    MANIFEST_MODE, false, 8, parameters_of_hpr2,
    {{0}, {0}, {"chpr2", true, call_chpr2}, {"zhpr2", true, call_zhpr2}}};

static const manifest_parameter parameters_of_gemm[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgemm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_dgemm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_cgemm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_zgemm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].pointer, a[12].integer);
}
static const manifest_routine routine_gemm = {
    "gemm", "level3", "C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n",
    MANIFEST_MODE, false, 13, parameters_of_gemm,
    {{"sgemm", true, call_sgemm}, {"dgemm", true, call_dgemm}, {"cgemm", true, call_cgemm}, {"zgemm", true, call_zgemm}}};

static const manifest_parameter parameters_of_gemm_down_up[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Cdown", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"Cup", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgemm_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_down_up(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer, a[5].pointer,
                             a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                             a[12].pointer, a[13].integer);
}
static rbl_status call_dgemm_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_down_up(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer, a[5].pointer,
                             a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                             a[12].pointer, a[13].integer);
}
static rbl_status call_cgemm_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemm_down_up(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer, a[5].pointer,
                             a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                             a[12].pointer, a[13].integer);
}
static rbl_status call_zgemm_down_up(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_down_up(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer, a[5].pointer,
                             a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                             a[12].pointer, a[13].integer);
}
static const manifest_routine routine_gemm_down_up = {
    "gemm_down_up", "level3", "Bounds the result of gemm from below in Cdown and from above in Cup, each rounded once, for the cost of one call. Unless beta is 0, copy C into both arrays first. If C is an interval, use gemm_interval",
    MANIFEST_NO_MODE, false, 14, parameters_of_gemm_down_up,
    {{"sgemm_down_up", false, call_sgemm_down_up}, {"dgemm_down_up", false, call_dgemm_down_up}, {"cgemm_down_up", false, call_cgemm_down_up}, {"zgemm_down_up", false, call_zgemm_down_up}}};

static const manifest_parameter parameters_of_gemm_batched[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda", .is_list = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb", .is_list = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc", .is_list = true},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemm_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemm_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer,
                             a[4].integer, a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer,
                             a[10].pointer, a[11].pointer, a[12].integer, a[13].integer);
}
static rbl_status call_dgemm_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemm_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer,
                             a[4].integer, a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer,
                             a[10].pointer, a[11].pointer, a[12].integer, a[13].integer);
}
static rbl_status call_cgemm_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemm_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer,
                             a[4].integer, a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer,
                             a[10].pointer, a[11].pointer, a[12].integer, a[13].integer);
}
static rbl_status call_zgemm_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemm_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer,
                             a[4].integer, a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer,
                             a[10].pointer, a[11].pointer, a[12].integer, a[13].integer);
}
static const manifest_routine routine_gemm_batched = {
    "gemm_batched", "level3", "gemm on each member of a batch, given by three arrays of pointers",
    MANIFEST_MODE, false, 14, parameters_of_gemm_batched,
    {{"sgemm_batched", true, call_sgemm_batched}, {"dgemm_batched", true, call_dgemm_batched}, {"cgemm_batched", true, call_cgemm_batched}, {"zgemm_batched", true, call_zgemm_batched}}};

static const manifest_parameter parameters_of_gemm_strided_batched[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_a", .role = MANIFEST_STRIDE},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_b", .role = MANIFEST_STRIDE},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_c", .role = MANIFEST_STRIDE},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemm_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemm_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer,
                                     a[3].integer, a[4].integer, a[5].pointer, a[6].pointer, a[7].integer,
                                     a[8].integer, a[9].pointer, a[10].integer, a[11].integer, a[12].pointer,
                                     a[13].pointer, a[14].integer, a[15].integer, a[16].integer);
}
static rbl_status call_dgemm_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemm_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer,
                                     a[3].integer, a[4].integer, a[5].pointer, a[6].pointer, a[7].integer,
                                     a[8].integer, a[9].pointer, a[10].integer, a[11].integer, a[12].pointer,
                                     a[13].pointer, a[14].integer, a[15].integer, a[16].integer);
}
static rbl_status call_cgemm_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemm_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer,
                                     a[3].integer, a[4].integer, a[5].pointer, a[6].pointer, a[7].integer,
                                     a[8].integer, a[9].pointer, a[10].integer, a[11].integer, a[12].pointer,
                                     a[13].pointer, a[14].integer, a[15].integer, a[16].integer);
}
static rbl_status call_zgemm_strided_batched(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemm_strided_batched(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer,
                                     a[3].integer, a[4].integer, a[5].pointer, a[6].pointer, a[7].integer,
                                     a[8].integer, a[9].pointer, a[10].integer, a[11].integer, a[12].pointer,
                                     a[13].pointer, a[14].integer, a[15].integer, a[16].integer);
}
static const manifest_routine routine_gemm_strided_batched = {
    "gemm_strided_batched", "level3", "gemm on each member of a batch, whose members are a fixed stride apart",
    MANIFEST_MODE, false, 17, parameters_of_gemm_strided_batched,
    {{"sgemm_strided_batched", true, call_sgemm_strided_batched}, {"dgemm_strided_batched", true, call_dgemm_strided_batched}, {"cgemm_strided_batched", true, call_cgemm_strided_batched}, {"zgemm_strided_batched", true, call_zgemm_strided_batched}}};

static const manifest_parameter parameters_of_gemmtr[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "k"}, {"k", "n"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgemmtr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemmtr(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                       a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                       a[11].pointer, a[12].integer);
}
static rbl_status call_dgemmtr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemmtr(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                       a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                       a[11].pointer, a[12].integer);
}
static rbl_status call_cgemmtr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemmtr(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                       a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                       a[11].pointer, a[12].integer);
}
static rbl_status call_zgemmtr(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemmtr(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                       a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                       a[11].pointer, a[12].integer);
}
static const manifest_routine routine_gemmtr = {
    "gemmtr", "level3", "gemm, in one triangle of a square C",
    MANIFEST_MODE, false, 13, parameters_of_gemmtr,
    {{"sgemmtr", true, call_sgemmtr}, {"dgemmtr", true, call_dgemmtr}, {"cgemmtr", true, call_cgemmtr}, {"zgemmtr", true, call_zgemmtr}}};

static const manifest_parameter parameters_of_symm[] = {
    {"side", .role = MANIFEST_OPTION},
    {"uplo", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "m"}, {"n", "n"}}, "side", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_ssymm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssymm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                     a[11].integer);
}
static rbl_status call_dsymm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsymm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                     a[11].integer);
}
static rbl_status call_csymm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csymm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                     a[11].integer);
}
static rbl_status call_zsymm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsymm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                     a[11].integer);
}
static const manifest_routine routine_symm = {
    "symm", "level3", "C = alpha A B + beta C or alpha B A + beta C, for a symmetric A",
    MANIFEST_MODE, false, 12, parameters_of_symm,
    {{"ssymm", true, call_ssymm}, {"dsymm", true, call_dsymm}, {"csymm", true, call_csymm}, {"zsymm", true, call_zsymm}}};

static const manifest_parameter parameters_of_hemm[] = {
    {"side", .role = MANIFEST_OPTION},
    {"uplo", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "m"}, {"n", "n"}}, "side", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_chemm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_chemm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                     a[11].integer);
}
static rbl_status call_zhemm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zhemm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                     a[11].integer);
}
static const manifest_routine routine_hemm = {
    "hemm", "level3", "symm for a Hermitian A",
    MANIFEST_MODE, false, 12, parameters_of_hemm,
    {{0}, {0}, {"chemm", true, call_chemm}, {"zhemm", true, call_zhemm}}};

static const manifest_parameter parameters_of_syrk[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "k"}, {"k", "n"}}, "trans", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_ssyrk(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssyrk(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dsyrk(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsyrk(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_csyrk(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csyrk(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zsyrk(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsyrk(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_syrk = {
    "syrk", "level3", "C = alpha op(A) op(A)^T + beta C, in one triangle",
    MANIFEST_MODE, false, 10, parameters_of_syrk,
    {{"ssyrk", true, call_ssyrk}, {"dsyrk", true, call_dsyrk}, {"csyrk", true, call_csyrk}, {"zsyrk", true, call_zsyrk}}};

static const manifest_parameter parameters_of_herk[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "k"}, {"k", "n"}}, "trans", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_cherk(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cherk(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zherk(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zherk(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_herk = {
    "herk", "level3", "C = alpha op(A) op(A)^H + beta C, in one triangle",
    MANIFEST_MODE, false, 10, parameters_of_herk,
    {{0}, {0}, {"cherk", true, call_cherk}, {"zherk", true, call_zherk}}};

static const manifest_parameter parameters_of_syr2k[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "k"}, {"k", "n"}}, "trans", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "k"}, {"k", "n"}}, "trans", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_ssyr2k(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssyr2k(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                      a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                      a[11].integer);
}
static rbl_status call_dsyr2k(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsyr2k(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                      a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                      a[11].integer);
}
static rbl_status call_csyr2k(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csyr2k(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                      a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                      a[11].integer);
}
static rbl_status call_zsyr2k(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsyr2k(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                      a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                      a[11].integer);
}
static const manifest_routine routine_syr2k = {
    "syr2k", "level3", "C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in one triangle",
    MANIFEST_MODE, false, 12, parameters_of_syr2k,
    {{"ssyr2k", true, call_ssyr2k}, {"dsyr2k", true, call_dsyr2k}, {"csyr2k", true, call_csyr2k}, {"zsyr2k", true, call_zsyr2k}}};

static const manifest_parameter parameters_of_her2k[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "k"}, {"k", "n"}}, "trans", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "k"}, {"k", "n"}}, "trans", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_cher2k(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cher2k(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                      a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                      a[11].integer);
}
static rbl_status call_zher2k(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zher2k(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                      a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                      a[11].integer);
}
static const manifest_routine routine_her2k = {
    "her2k", "level3", "C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle",
    MANIFEST_MODE, false, 12, parameters_of_her2k,
    {{0}, {0}, {"cher2k", false, call_cher2k}, {"zher2k", false, call_zher2k}}};

static const manifest_parameter parameters_of_trmm[] = {
    {"side", .role = MANIFEST_OPTION},
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "m"}, {"n", "n"}}, "side", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"C", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_strmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_strmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_dtrmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtrmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_ctrmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctrmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer,
                     a[11].pointer, a[12].integer);
}
static rbl_status call_ztrmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztrmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer,
                     a[11].pointer, a[12].integer);
}
static const manifest_routine routine_trmm = {
    "trmm", "level3", "C = alpha op(A) B or alpha B op(A), for a triangular A. C may be B",
    MANIFEST_MODE, false, 13, parameters_of_trmm,
    {{"strmm", true, call_strmm}, {"dtrmm", true, call_dtrmm}, {"ctrmm", true, call_ctrmm}, {"ztrmm", true, call_ztrmm}}};

static const manifest_parameter parameters_of_trsv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_strsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_strsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static rbl_status call_dtrsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtrsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static rbl_status call_ctrsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctrsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static rbl_status call_ztrsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztrsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].integer, a[6].pointer, a[7].integer);
}
static const manifest_routine routine_trsv = {
    "trsv", "solve", "Replaces x by the solution of op(A) solution = x",
    MANIFEST_MODE, false, 8, parameters_of_trsv,
    {{"strsv", false, call_strsv}, {"dtrsv", false, call_dtrsv}, {"ctrsv", false, call_ctrsv}, {"ztrsv", false, call_ztrsv}}};

static const manifest_parameter parameters_of_tbsv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k+1", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_stbsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_stbsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_dtbsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtbsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_ctbsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctbsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_ztbsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztbsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_tbsv = {
    "tbsv", "solve", "trsv for a band matrix",
    MANIFEST_MODE, false, 9, parameters_of_tbsv,
    {{"stbsv", false, call_stbsv}, {"dtbsv", false, call_dtbsv}, {"ctbsv", false, call_ctbsv}, {"ztbsv", false, call_ztbsv}}};

static const manifest_parameter parameters_of_tpsv[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"AP", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"packed"}}, NULL, NULL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
};
static rbl_status call_stpsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_stpsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static rbl_status call_dtpsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtpsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static rbl_status call_ctpsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctpsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static rbl_status call_ztpsv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztpsv(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer);
}
static const manifest_routine routine_tpsv = {
    "tpsv", "solve", "trsv for a packed matrix",
    MANIFEST_MODE, false, 7, parameters_of_tpsv,
    {{"stpsv", false, call_stpsv}, {"dtpsv", false, call_dtpsv}, {"ctpsv", false, call_ctpsv}, {"ztpsv", false, call_ztpsv}}};

static const manifest_parameter parameters_of_trsm[] = {
    {"side", .role = MANIFEST_OPTION},
    {"uplo", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"diag", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "m"}, {"n", "n"}}, "side", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_strsm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_strsm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer);
}
static rbl_status call_dtrsm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dtrsm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer);
}
static rbl_status call_ctrsm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ctrsm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer);
}
static rbl_status call_ztrsm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ztrsm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].option, a[3].option, a[4].integer,
                     a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer);
}
static const manifest_routine routine_trsm = {
    "trsm", "solve", "Replaces B by the solution X of op(A) X = alpha B or X op(A) = alpha B",
    MANIFEST_MODE, false, 11, parameters_of_trsm,
    {{"strsm", false, call_strsm}, {"dtrsm", false, call_dtrsm}, {"ctrsm", false, call_ctrsm}, {"ztrsm", false, call_ztrsm}}};

static const manifest_parameter parameters_of_add[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sadd(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sadd(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_dadd(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dadd(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_cadd(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cadd(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_zadd(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zadd(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static const manifest_routine routine_add = {
    "add", "entrywise", "z = x + y",
    MANIFEST_MODE, false, 7, parameters_of_add,
    {{"sadd", true, call_sadd}, {"dadd", true, call_dadd}, {"cadd", true, call_cadd}, {"zadd", true, call_zadd}}};

static const manifest_parameter parameters_of_sub[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssub(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssub(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_dsub(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsub(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_csub(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csub(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_zsub(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsub(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static const manifest_routine routine_sub = {
    "sub", "entrywise", "z = x - y",
    MANIFEST_MODE, false, 7, parameters_of_sub,
    {{"ssub", true, call_ssub}, {"dsub", true, call_dsub}, {"csub", true, call_csub}, {"zsub", true, call_zsub}}};

static const manifest_parameter parameters_of_mul[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_smul(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_smul(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_dmul(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dmul(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_cmul(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cmul(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_zmul(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zmul(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static const manifest_routine routine_mul = {
    "mul", "entrywise", "z = x y",
    MANIFEST_MODE, false, 7, parameters_of_mul,
    {{"smul", true, call_smul}, {"dmul", true, call_dmul}, {"cmul", true, call_cmul}, {"zmul", true, call_zmul}}};

static const manifest_parameter parameters_of_div[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sdiv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sdiv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_ddiv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ddiv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_cdiv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cdiv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static rbl_status call_zdiv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdiv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer);
}
static const manifest_routine routine_div = {
    "div", "entrywise", "z = x / y",
    MANIFEST_MODE, false, 7, parameters_of_div,
    {{"sdiv", true, call_sdiv}, {"ddiv", true, call_ddiv}, {"cdiv", false, call_cdiv}, {"zdiv", false, call_zdiv}}};

static const manifest_parameter parameters_of_sqrt[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssqrt(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssqrt(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer);
}
static rbl_status call_dsqrt(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsqrt(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer);
}
static rbl_status call_csqrt(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csqrt(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer);
}
static rbl_status call_zsqrt(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsqrt(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer);
}
static const manifest_routine routine_sqrt = {
    "sqrt", "entrywise", "y = the square root of x",
    MANIFEST_MODE, false, 5, parameters_of_sqrt,
    {{"ssqrt", true, call_ssqrt}, {"dsqrt", true, call_dsqrt}, {"csqrt", false, call_csqrt}, {"zsqrt", false, call_zsqrt}}};

static const manifest_parameter parameters_of_fma[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
    {"w", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incw"},
    {"incw", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sfma(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sfma(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_dfma(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dfma(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_cfma(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cfma(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_zfma(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zfma(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                    a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_fma = {
    "fma", "entrywise", "w = x y + z",
    MANIFEST_MODE, false, 9, parameters_of_fma,
    {{"sfma", true, call_sfma}, {"dfma", true, call_dfma}, {"cfma", true, call_cfma}, {"zfma", true, call_zfma}}};

static const manifest_parameter parameters_of_abs[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_scabs(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_scabs(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer);
}
static rbl_status call_dzabs(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dzabs(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer);
}
static const manifest_routine routine_abs = {
    "abs", "entrywise", "y = the modulus of x",
    MANIFEST_MODE, false, 5, parameters_of_abs,
    {{0}, {0}, {"scabs", true, call_scabs}, {"dzabs", true, call_dzabs}}};

static const manifest_parameter parameters_of_narrow[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_NARROW, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_dnarrow(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dnarrow(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                       a[4].integer);
}
static rbl_status call_znarrow(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_znarrow(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                       a[4].integer);
}
static const manifest_routine routine_narrow = {
    "narrow", "entrywise", "y = x, rounded to binary32",
    MANIFEST_MODE, false, 5, parameters_of_narrow,
    {{0}, {"dnarrow", true, call_dnarrow}, {0}, {"znarrow", true, call_znarrow}}};

static const manifest_parameter parameters_of_geam[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}, {"n", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}, {"n", "m"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"C", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgeam(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgeam(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].integer);
}
static rbl_status call_dgeam(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgeam(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].integer);
}
static rbl_status call_cgeam(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgeam(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].integer);
}
static rbl_status call_zgeam(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgeam(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer,
                     a[11].integer);
}
static const manifest_routine routine_geam = {
    "geam", "entrywise", "C = alpha op(A) + beta op(B)",
    MANIFEST_MODE, false, 12, parameters_of_geam,
    {{"sgeam", true, call_sgeam}, {"dgeam", true, call_dgeam}, {"cgeam", true, call_cgeam}, {"zgeam", true, call_zgeam}}};

static const manifest_parameter parameters_of_dgmm[] = {
    {"side", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "side", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sdgmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sdgmm(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_ddgmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ddgmm(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_cdgmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cdgmm(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static rbl_status call_zdgmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdgmm(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].integer,
                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_dgmm = {
    "dgmm", "entrywise", "C = diag(x) A or A diag(x)",
    MANIFEST_MODE, false, 9, parameters_of_dgmm,
    {{"sdgmm", true, call_sdgmm}, {"ddgmm", true, call_ddgmm}, {"cdgmm", true, call_cdgmm}, {"zdgmm", true, call_zdgmm}}};

static const manifest_parameter parameters_of_dot_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"lower", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
    {"upper", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_sdot_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sdot_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                             a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer);
}
static rbl_status call_ddot_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ddot_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                             a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer);
}
static rbl_status call_cdotu_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cdotu_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer);
}
static rbl_status call_zdotu_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zdotu_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer);
}
static const manifest_routine routine_dot_interval = {
    "dot_interval", "interval", "Encloses x^T y",
    MANIFEST_NO_MODE, false, 10, parameters_of_dot_interval,
    {{"sdot_interval", false, call_sdot_interval}, {"ddot_interval", false, call_ddot_interval}, {"cdotu_interval", false, call_cdotu_interval}, {"zdotu_interval", false, call_zdotu_interval}}};

static const manifest_parameter parameters_of_dotc_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"lower", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
    {"upper", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_cdotc_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cdotc_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer);
}
static rbl_status call_zdotc_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zdotc_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer);
}
static const manifest_routine routine_dotc_interval = {
    "dotc_interval", "interval", "Encloses x^H y",
    MANIFEST_NO_MODE, false, 10, parameters_of_dotc_interval,
    {{0}, {0}, {"cdotc_interval", false, call_cdotc_interval}, {"zdotc_interval", false, call_zdotc_interval}}};

static const manifest_parameter parameters_of_gemv_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sgemv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer,
                              a[11].pointer, a[12].pointer, a[13].pointer, a[14].integer);
}
static rbl_status call_dgemv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer,
                              a[11].pointer, a[12].pointer, a[13].pointer, a[14].integer);
}
static rbl_status call_cgemv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer,
                              a[11].pointer, a[12].pointer, a[13].pointer, a[14].integer);
}
static rbl_status call_zgemv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer,
                              a[11].pointer, a[12].pointer, a[13].pointer, a[14].integer);
}
static const manifest_routine routine_gemv_interval = {
    "gemv_interval", "interval", "y encloses alpha op(A) x + beta y",
    MANIFEST_NO_MODE, false, 15, parameters_of_gemv_interval,
    {{"sgemv_interval", false, call_sgemv_interval}, {"dgemv_interval", false, call_dgemv_interval}, {"cgemv_interval", false, call_cgemv_interval}, {"zgemv_interval", false, call_zgemv_interval}}};

static const manifest_parameter parameters_of_gemm_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Clo", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"Chi", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgemm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                              a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                              a[12].integer, a[13].pointer, a[14].pointer, a[15].pointer, a[16].integer);
}
static rbl_status call_dgemm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                              a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                              a[12].integer, a[13].pointer, a[14].pointer, a[15].pointer, a[16].integer);
}
static rbl_status call_cgemm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                              a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                              a[12].integer, a[13].pointer, a[14].pointer, a[15].pointer, a[16].integer);
}
static rbl_status call_zgemm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                              a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer, a[10].pointer, a[11].pointer,
                              a[12].integer, a[13].pointer, a[14].pointer, a[15].pointer, a[16].integer);
}
static const manifest_routine routine_gemm_interval = {
    "gemm_interval", "interval", "C encloses alpha op(A) op(B) + beta C. alpha and beta are finite points",
    MANIFEST_NO_MODE, false, 17, parameters_of_gemm_interval,
    {{"sgemm_interval", false, call_sgemm_interval}, {"dgemm_interval", false, call_dgemm_interval}, {"cgemm_interval", false, call_cgemm_interval}, {"zgemm_interval", false, call_zgemm_interval}}};

static const manifest_parameter parameters_of_gemm_batched_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda", .is_list = true},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda", .may_be_null = true, .is_list = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb", .is_list = true},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb", .may_be_null = true, .is_list = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Clo", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc", .is_list = true},
    {"Chi", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc", .is_list = true},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemm_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                      a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer,
                                      a[10].pointer, a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer,
                                      a[15].pointer, a[16].integer, a[17].integer);
}
static rbl_status call_dgemm_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                      a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer,
                                      a[10].pointer, a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer,
                                      a[15].pointer, a[16].integer, a[17].integer);
}
static rbl_status call_cgemm_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemm_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                      a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer,
                                      a[10].pointer, a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer,
                                      a[15].pointer, a[16].integer, a[17].integer);
}
static rbl_status call_zgemm_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                      a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].integer,
                                      a[10].pointer, a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer,
                                      a[15].pointer, a[16].integer, a[17].integer);
}
static const manifest_routine routine_gemm_batched_interval = {
    "gemm_batched_interval", "interval", "The interval gemm on each member of a batch, given by arrays of pointers",
    MANIFEST_NO_MODE, false, 18, parameters_of_gemm_batched_interval,
    {{"sgemm_batched_interval", false, call_sgemm_batched_interval}, {"dgemm_batched_interval", false, call_dgemm_batched_interval}, {"cgemm_batched_interval", false, call_cgemm_batched_interval}, {"zgemm_batched_interval", false, call_zgemm_batched_interval}}};

static const manifest_parameter parameters_of_gemm_strided_batched_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_a", .role = MANIFEST_STRIDE},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_b", .role = MANIFEST_STRIDE},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Clo", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"Chi", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_c", .role = MANIFEST_STRIDE},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemm_strided_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_strided_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer,
                                              a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer,
                                              a[9].integer, a[10].integer, a[11].pointer, a[12].pointer,
                                              a[13].integer, a[14].integer, a[15].pointer, a[16].pointer,
                                              a[17].pointer, a[18].integer, a[19].integer, a[20].integer);
}
static rbl_status call_dgemm_strided_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_strided_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer,
                                              a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer,
                                              a[9].integer, a[10].integer, a[11].pointer, a[12].pointer,
                                              a[13].integer, a[14].integer, a[15].pointer, a[16].pointer,
                                              a[17].pointer, a[18].integer, a[19].integer, a[20].integer);
}
static rbl_status call_cgemm_strided_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemm_strided_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer,
                                              a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer,
                                              a[9].integer, a[10].integer, a[11].pointer, a[12].pointer,
                                              a[13].integer, a[14].integer, a[15].pointer, a[16].pointer,
                                              a[17].pointer, a[18].integer, a[19].integer, a[20].integer);
}
static rbl_status call_zgemm_strided_batched_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_strided_batched_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer,
                                              a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].pointer,
                                              a[9].integer, a[10].integer, a[11].pointer, a[12].pointer,
                                              a[13].integer, a[14].integer, a[15].pointer, a[16].pointer,
                                              a[17].pointer, a[18].integer, a[19].integer, a[20].integer);
}
static const manifest_routine routine_gemm_strided_batched_interval = {
    "gemm_strided_batched_interval", "interval", "The interval gemm on each member of a batch, whose members are a fixed stride apart",
    MANIFEST_NO_MODE, false, 21, parameters_of_gemm_strided_batched_interval,
    {{"sgemm_strided_batched_interval", false, call_sgemm_strided_batched_interval}, {"dgemm_strided_batched_interval", false, call_dgemm_strided_batched_interval}, {"cgemm_strided_batched_interval", false, call_cgemm_strided_batched_interval}, {"zgemm_strided_batched_interval", false, call_zgemm_strided_batched_interval}}};

static const manifest_parameter parameters_of_gemm_midrad_interval[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"Amid", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Arad", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 2, {{"m", "k"}, {"k", "m"}}, "transa", "ldar", .may_be_null = true},
    {"ldar", .role = MANIFEST_LEADING_DIMENSION},
    {"Bmid", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"Brad", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldbr", .may_be_null = true},
    {"ldbr", .role = MANIFEST_LEADING_DIMENSION},
    {"Cmid", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
    {"Crad", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 2, {{"m", "n"}}, NULL, "ldcr"},
    {"ldcr", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_dgemm_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_midrad_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer,
                                     a[10].integer, a[11].pointer, a[12].integer, a[13].pointer, a[14].integer,
                                     a[15].pointer, a[16].integer);
}
static rbl_status call_zgemm_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_midrad_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                                     a[5].pointer, a[6].integer, a[7].pointer, a[8].integer, a[9].pointer,
                                     a[10].integer, a[11].pointer, a[12].integer, a[13].pointer, a[14].integer,
                                     a[15].pointer, a[16].integer);
}
static const manifest_routine routine_gemm_midrad_interval = {
    "gemm_midrad_interval", "interval", "|op(A) op(B) - Cmid| <= Crad in each entry, whenever |A - Amid| <= Arad and |B - Bmid| <= Brad. The radii are real, so a complex entry is a disc. A null radius is zero",
    MANIFEST_NO_MODE, false, 17, parameters_of_gemm_midrad_interval,
    {{0}, {"dgemm_midrad_interval", false, call_dgemm_midrad_interval}, {0}, {"zgemm_midrad_interval", false, call_zgemm_midrad_interval}}};

static const manifest_parameter parameters_of_add_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sadd_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sadd_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dadd_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dadd_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_cadd_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cadd_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zadd_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zadd_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_add_interval = {
    "add_interval", "interval", "z encloses x + y",
    MANIFEST_NO_MODE, false, 10, parameters_of_add_interval,
    {{"sadd_interval", false, call_sadd_interval}, {"dadd_interval", false, call_dadd_interval}, {"cadd_interval", false, call_cadd_interval}, {"zadd_interval", false, call_zadd_interval}}};

static const manifest_parameter parameters_of_sub_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssub_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssub_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dsub_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsub_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_csub_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_csub_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zsub_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zsub_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_sub_interval = {
    "sub_interval", "interval", "z encloses x - y",
    MANIFEST_NO_MODE, false, 10, parameters_of_sub_interval,
    {{"ssub_interval", false, call_ssub_interval}, {"dsub_interval", false, call_dsub_interval}, {"csub_interval", false, call_csub_interval}, {"zsub_interval", false, call_zsub_interval}}};

static const manifest_parameter parameters_of_mul_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_smul_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_smul_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dmul_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dmul_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_cmul_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cmul_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zmul_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zmul_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_mul_interval = {
    "mul_interval", "interval", "z encloses x y",
    MANIFEST_NO_MODE, false, 10, parameters_of_mul_interval,
    {{"smul_interval", false, call_smul_interval}, {"dmul_interval", false, call_dmul_interval}, {"cmul_interval", false, call_cmul_interval}, {"zmul_interval", false, call_zmul_interval}}};

static const manifest_parameter parameters_of_div_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sdiv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sdiv_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_ddiv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ddiv_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_cdiv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cdiv_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zdiv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zdiv_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_div_interval = {
    "div_interval", "interval", "z encloses x / y for every nonzero member of y",
    MANIFEST_NO_MODE, false, 10, parameters_of_div_interval,
    {{"sdiv_interval", false, call_sdiv_interval}, {"ddiv_interval", false, call_ddiv_interval}, {"cdiv_interval", false, call_cdiv_interval}, {"zdiv_interval", false, call_zdiv_interval}}};

static const manifest_parameter parameters_of_sqrt_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssqrt_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssqrt_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_dsqrt_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsqrt_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_csqrt_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_csqrt_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_zsqrt_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zsqrt_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static const manifest_routine routine_sqrt_interval = {
    "sqrt_interval", "interval", "y encloses the principal square root of x. A real x must have no negative member",
    MANIFEST_NO_MODE, false, 7, parameters_of_sqrt_interval,
    {{"ssqrt_interval", false, call_ssqrt_interval}, {"dsqrt_interval", false, call_dsqrt_interval}, {"csqrt_interval", false, call_csqrt_interval}, {"zsqrt_interval", false, call_zsqrt_interval}}};

static const manifest_parameter parameters_of_max_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_smax_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_smax_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dmax_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dmax_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_max_interval = {
    "max_interval", "interval", "z = the range of max(x, y) in each entry",
    MANIFEST_NO_MODE, false, 10, parameters_of_max_interval,
    {{"smax_interval", false, call_smax_interval}, {"dmax_interval", false, call_dmax_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_min_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_smin_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_smin_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dmin_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dmin_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_min_interval = {
    "min_interval", "interval", "z = the range of min(x, y) in each entry",
    MANIFEST_NO_MODE, false, 10, parameters_of_min_interval,
    {{"smin_interval", false, call_smin_interval}, {"dmin_interval", false, call_dmin_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_hull_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_shull_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_shull_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dhull_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dhull_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_chull_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_chull_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_zhull_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zhull_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_hull_interval = {
    "hull_interval", "interval", "z = the narrowest interval that contains x and y",
    MANIFEST_NO_MODE, false, 10, parameters_of_hull_interval,
    {{"shull_interval", false, call_shull_interval}, {"dhull_interval", false, call_dhull_interval}, {"chull_interval", false, call_chull_interval}, {"zhull_interval", false, call_zhull_interval}}};

static const manifest_parameter parameters_of_intersect_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
    {"empty", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_FLAG},
};
static rbl_status call_sintersect_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sintersect_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer,
                                   a[10].pointer);
}
static rbl_status call_dintersect_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dintersect_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer,
                                   a[10].pointer);
}
static rbl_status call_cintersect_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cintersect_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer,
                                   a[10].pointer);
}
static rbl_status call_zintersect_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zintersect_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer,
                                   a[10].pointer);
}
static const manifest_routine routine_intersect_interval = {
    "intersect_interval", "interval", "z = the intersection of x and y. *empty is set to 1 if some entry is empty, and otherwise to 0. An empty entry has lower > upper",
    MANIFEST_NO_MODE, false, 11, parameters_of_intersect_interval,
    {{"sintersect_interval", false, call_sintersect_interval}, {"dintersect_interval", false, call_dintersect_interval}, {"cintersect_interval", false, call_cintersect_interval}, {"zintersect_interval", false, call_zintersect_interval}}};

static const manifest_parameter parameters_of_inflate_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"relative", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"absolute", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sinflate_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sinflate_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].pointer, a[4].pointer,
                                 a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static rbl_status call_dinflate_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dinflate_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].pointer, a[4].pointer,
                                 a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static rbl_status call_cinflate_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cinflate_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].pointer, a[4].pointer,
                                 a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static rbl_status call_zinflate_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zinflate_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].pointer, a[4].pointer,
                                 a[5].integer, a[6].pointer, a[7].pointer, a[8].integer);
}
static const manifest_routine routine_inflate_interval = {
    "inflate_interval", "interval", "y encloses x + [-d, d], where d = relative radius(x) + absolute",
    MANIFEST_NO_MODE, false, 9, parameters_of_inflate_interval,
    {{"sinflate_interval", false, call_sinflate_interval}, {"dinflate_interval", false, call_dinflate_interval}, {"cinflate_interval", false, call_cinflate_interval}, {"zinflate_interval", false, call_zinflate_interval}}};

static const manifest_parameter parameters_of_cumsum_interval[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_scumsum_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scumsum_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_dcumsum_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcumsum_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_ccumsum_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ccumsum_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_zcumsum_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcumsum_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer);
}
static const manifest_routine routine_cumsum_interval = {
    "cumsum_interval", "interval", "B encloses the running sums down each column of A",
    MANIFEST_NO_MODE, false, 8, parameters_of_cumsum_interval,
    {{"scumsum_interval", false, call_scumsum_interval}, {"dcumsum_interval", false, call_dcumsum_interval}, {"ccumsum_interval", false, call_ccumsum_interval}, {"zcumsum_interval", false, call_zcumsum_interval}}};

static const manifest_parameter parameters_of_cumprod_interval[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_scumprod_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scumprod_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                 a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_dcumprod_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcumprod_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                 a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_ccumprod_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ccumprod_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                 a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_zcumprod_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcumprod_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                 a[5].pointer, a[6].pointer, a[7].integer);
}
static const manifest_routine routine_cumprod_interval = {
    "cumprod_interval", "interval", "B encloses the running products down each column of A",
    MANIFEST_NO_MODE, false, 8, parameters_of_cumprod_interval,
    {{"scumprod_interval", false, call_scumprod_interval}, {"dcumprod_interval", false, call_dcumprod_interval}, {"ccumprod_interval", false, call_ccumprod_interval}, {"zcumprod_interval", false, call_zcumprod_interval}}};

static const manifest_parameter parameters_of_to_midrad_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"mid", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"rad", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sto_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sto_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer);
}
static rbl_status call_dto_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dto_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer);
}
static rbl_status call_cto_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cto_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer);
}
static rbl_status call_zto_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zto_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                   a[5].pointer, a[6].integer);
}
static const manifest_routine routine_to_midrad_interval = {
    "to_midrad_interval", "interval", "Finds a finite member mid of x, and a radius rad such that mid +- rad contains x. For complex types, rad has one radius for the real part and one for the imaginary part",
    MANIFEST_NO_MODE, false, 7, parameters_of_to_midrad_interval,
    {{"sto_midrad_interval", false, call_sto_midrad_interval}, {"dto_midrad_interval", false, call_dto_midrad_interval}, {"cto_midrad_interval", false, call_cto_midrad_interval}, {"zto_midrad_interval", false, call_zto_midrad_interval}}};

static const manifest_parameter parameters_of_from_midrad_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"mid", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"rad", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sfrom_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sfrom_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                     a[5].pointer, a[6].integer);
}
static rbl_status call_dfrom_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dfrom_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                     a[5].pointer, a[6].integer);
}
static rbl_status call_cfrom_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cfrom_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                     a[5].pointer, a[6].integer);
}
static rbl_status call_zfrom_midrad_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zfrom_midrad_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                     a[5].pointer, a[6].integer);
}
static const manifest_routine routine_from_midrad_interval = {
    "from_midrad_interval", "interval", "y encloses mid +- rad",
    MANIFEST_NO_MODE, false, 7, parameters_of_from_midrad_interval,
    {{"sfrom_midrad_interval", false, call_sfrom_midrad_interval}, {"dfrom_midrad_interval", false, call_dfrom_midrad_interval}, {"cfrom_midrad_interval", false, call_cfrom_midrad_interval}, {"zfrom_midrad_interval", false, call_zfrom_midrad_interval}}};

static const manifest_parameter parameters_of_mag_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_smag_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_smag_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].integer);
}
static rbl_status call_dmag_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dmag_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].integer);
}
static rbl_status call_scmag_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scmag_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].integer);
}
static rbl_status call_dzmag_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dzmag_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].integer);
}
static const manifest_routine routine_mag_interval = {
    "mag_interval", "interval", "The magnitude: y >= the modulus of every member of x",
    MANIFEST_NO_MODE, false, 6, parameters_of_mag_interval,
    {{"smag_interval", false, call_smag_interval}, {"dmag_interval", false, call_dmag_interval}, {"scmag_interval", false, call_scmag_interval}, {"dzmag_interval", false, call_dzmag_interval}}};

static const manifest_parameter parameters_of_mig_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_smig_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_smig_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].integer);
}
static rbl_status call_dmig_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dmig_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].integer);
}
static rbl_status call_scmig_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scmig_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].integer);
}
static rbl_status call_dzmig_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dzmig_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].integer);
}
static const manifest_routine routine_mig_interval = {
    "mig_interval", "interval", "The mignitude: 0 <= y <= the modulus of every member of x",
    MANIFEST_NO_MODE, false, 6, parameters_of_mig_interval,
    {{"smig_interval", false, call_smig_interval}, {"dmig_interval", false, call_dmig_interval}, {"scmig_interval", false, call_scmig_interval}, {"dzmig_interval", false, call_dzmig_interval}}};

static const manifest_parameter parameters_of_subset_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_FLAG},
};
static rbl_status call_ssubset_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssubset_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_dsubset_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsubset_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_csubset_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_csubset_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_zsubset_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zsubset_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                a[5].pointer, a[6].integer, a[7].pointer);
}
static const manifest_routine routine_subset_interval = {
    "subset_interval", "interval", "*result is 1 if every entry of x is contained in that of y, and otherwise 0",
    MANIFEST_NO_MODE, false, 8, parameters_of_subset_interval,
    {{"ssubset_interval", false, call_ssubset_interval}, {"dsubset_interval", false, call_dsubset_interval}, {"csubset_interval", false, call_csubset_interval}, {"zsubset_interval", false, call_zsubset_interval}}};

static const manifest_parameter parameters_of_interior_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_FLAG},
};
static rbl_status call_sinterior_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sinterior_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_dinterior_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dinterior_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_cinterior_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cinterior_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_zinterior_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zinterior_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static const manifest_routine routine_interior_interval = {
    "interior_interval", "interval", "*result is 1 if ylo < xlo and xhi < yhi in every entry, so that x is bounded and in the interior of y, and otherwise 0",
    MANIFEST_NO_MODE, false, 8, parameters_of_interior_interval,
    {{"sinterior_interval", false, call_sinterior_interval}, {"dinterior_interval", false, call_dinterior_interval}, {"cinterior_interval", false, call_cinterior_interval}, {"zinterior_interval", false, call_zinterior_interval}}};

static const manifest_parameter parameters_of_disjoint_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_FLAG},
};
static rbl_status call_sdisjoint_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sdisjoint_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_ddisjoint_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ddisjoint_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_cdisjoint_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cdisjoint_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_zdisjoint_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zdisjoint_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                  a[5].pointer, a[6].integer, a[7].pointer);
}
static const manifest_routine routine_disjoint_interval = {
    "disjoint_interval", "interval", "*result is 1 if some entry of x is disjoint from that of y, so that no vector is in both, and otherwise 0",
    MANIFEST_NO_MODE, false, 8, parameters_of_disjoint_interval,
    {{"sdisjoint_interval", false, call_sdisjoint_interval}, {"ddisjoint_interval", false, call_ddisjoint_interval}, {"cdisjoint_interval", false, call_cdisjoint_interval}, {"zdisjoint_interval", false, call_zdisjoint_interval}}};

static const manifest_parameter parameters_of_norm_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"norm", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"u", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"m"}}, NULL, NULL, .may_be_null = true},
    {"v", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"n"}}, NULL, NULL, .may_be_null = true},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL},
};
static rbl_status call_snorm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_snorm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static rbl_status call_dnorm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dnorm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static rbl_status call_scnorm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scnorm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static rbl_status call_dznorm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dznorm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static const manifest_routine routine_norm_interval = {
    "norm_interval", "interval", "*result >= the norm of diag(u)^-1 A diag(v) for every member of A. The weights u and v are positive, and a null vector stands for all ones. The method matters only to the 2-norm",
    MANIFEST_NO_MODE, false, 10, parameters_of_norm_interval,
    {{"snorm_interval", false, call_snorm_interval}, {"dnorm_interval", false, call_dnorm_interval}, {"scnorm_interval", false, call_scnorm_interval}, {"dznorm_interval", false, call_dznorm_interval}}};

static const manifest_parameter parameters_of_weighted_norm_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"norm", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"ulo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"m"}}, NULL, NULL, .may_be_null = true},
    {"uhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"m"}}, NULL, NULL, .may_be_null = true},
    {"vlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"n"}}, NULL, NULL, .may_be_null = true},
    {"vhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"n"}}, NULL, NULL, .may_be_null = true},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL},
};
static rbl_status call_sweighted_norm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sweighted_norm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                                       a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer,
                                       a[10].pointer, a[11].pointer);
}
static rbl_status call_dweighted_norm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dweighted_norm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                                       a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer,
                                       a[10].pointer, a[11].pointer);
}
static rbl_status call_scweighted_norm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scweighted_norm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                                        a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer,
                                        a[10].pointer, a[11].pointer);
}
static rbl_status call_dzweighted_norm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dzweighted_norm_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].pointer,
                                        a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer,
                                        a[10].pointer, a[11].pointer);
}
static const manifest_routine routine_weighted_norm_interval = {
    "weighted_norm_interval", "interval", "*result >= the norm of diag(u) A diag(v)^-1 for every member of A, u and v. The weights are positive intervals, and a vector that is null at both ends stands for all ones",
    MANIFEST_NO_MODE, false, 12, parameters_of_weighted_norm_interval,
    {{"sweighted_norm_interval", false, call_sweighted_norm_interval}, {"dweighted_norm_interval", false, call_dweighted_norm_interval}, {"scweighted_norm_interval", false, call_scweighted_norm_interval}, {"dzweighted_norm_interval", false, call_dzweighted_norm_interval}}};

static const manifest_parameter parameters_of_exp_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sexp_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sexp_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_dexp_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dexp_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_cexp_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cexp_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_zexp_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zexp_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static const manifest_routine routine_exp_interval = {
    "exp_interval", "functions", "y encloses exp(x)",
    MANIFEST_NO_MODE, false, 7, parameters_of_exp_interval,
    {{"sexp_interval", false, call_sexp_interval}, {"dexp_interval", false, call_dexp_interval}, {"cexp_interval", false, call_cexp_interval}, {"zexp_interval", false, call_zexp_interval}}};

static const manifest_parameter parameters_of_expm1_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sexpm1_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sexpm1_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer);
}
static rbl_status call_dexpm1_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dexpm1_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer);
}
static const manifest_routine routine_expm1_interval = {
    "expm1_interval", "functions", "y encloses exp(x) - 1",
    MANIFEST_NO_MODE, false, 7, parameters_of_expm1_interval,
    {{"sexpm1_interval", false, call_sexpm1_interval}, {"dexpm1_interval", false, call_dexpm1_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_log_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_slog_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_slog_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_dlog_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dlog_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_clog_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_clog_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_zlog_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zlog_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static const manifest_routine routine_log_interval = {
    "log_interval", "functions", "y encloses the principal logarithm of every nonzero member of x. x must not be [0, 0], and a real x must have no negative member",
    MANIFEST_NO_MODE, false, 7, parameters_of_log_interval,
    {{"slog_interval", false, call_slog_interval}, {"dlog_interval", false, call_dlog_interval}, {"clog_interval", false, call_clog_interval}, {"zlog_interval", false, call_zlog_interval}}};

static const manifest_parameter parameters_of_log1p_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_slog1p_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_slog1p_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer);
}
static rbl_status call_dlog1p_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dlog1p_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer);
}
static const manifest_routine routine_log1p_interval = {
    "log1p_interval", "functions", "y encloses log(1 + x). x must have a member above -1, and none below -1",
    MANIFEST_NO_MODE, false, 7, parameters_of_log1p_interval,
    {{"slog1p_interval", false, call_slog1p_interval}, {"dlog1p_interval", false, call_dlog1p_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_sin_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssin_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssin_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_dsin_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsin_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static const manifest_routine routine_sin_interval = {
    "sin_interval", "functions", "y encloses sin(x)",
    MANIFEST_NO_MODE, false, 7, parameters_of_sin_interval,
    {{"ssin_interval", false, call_ssin_interval}, {"dsin_interval", false, call_dsin_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_cos_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_scos_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scos_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_dcos_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcos_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static const manifest_routine routine_cos_interval = {
    "cos_interval", "functions", "y encloses cos(x)",
    MANIFEST_NO_MODE, false, 7, parameters_of_cos_interval,
    {{"scos_interval", false, call_scos_interval}, {"dcos_interval", false, call_dcos_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_tan_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_stan_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_stan_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static rbl_status call_dtan_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dtan_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer);
}
static const manifest_routine routine_tan_interval = {
    "tan_interval", "functions", "y encloses tan(x), and is the whole line if x holds a pole",
    MANIFEST_NO_MODE, false, 7, parameters_of_tan_interval,
    {{"stan_interval", false, call_stan_interval}, {"dtan_interval", false, call_dtan_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_asin_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sasin_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sasin_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_dasin_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dasin_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static const manifest_routine routine_asin_interval = {
    "asin_interval", "functions", "y encloses asin(x). x must lie in [-1, 1]",
    MANIFEST_NO_MODE, false, 7, parameters_of_asin_interval,
    {{"sasin_interval", false, call_sasin_interval}, {"dasin_interval", false, call_dasin_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_acos_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sacos_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sacos_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_dacos_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dacos_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static const manifest_routine routine_acos_interval = {
    "acos_interval", "functions", "y encloses acos(x). x must lie in [-1, 1]",
    MANIFEST_NO_MODE, false, 7, parameters_of_acos_interval,
    {{"sacos_interval", false, call_sacos_interval}, {"dacos_interval", false, call_dacos_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_atan_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_satan_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_satan_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_datan_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_datan_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static const manifest_routine routine_atan_interval = {
    "atan_interval", "functions", "y encloses atan(x)",
    MANIFEST_NO_MODE, false, 7, parameters_of_atan_interval,
    {{"satan_interval", false, call_satan_interval}, {"datan_interval", false, call_datan_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_sinh_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssinh_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssinh_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_dsinh_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsinh_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static const manifest_routine routine_sinh_interval = {
    "sinh_interval", "functions", "y encloses sinh(x)",
    MANIFEST_NO_MODE, false, 7, parameters_of_sinh_interval,
    {{"ssinh_interval", false, call_ssinh_interval}, {"dsinh_interval", false, call_dsinh_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_cosh_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_scosh_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scosh_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_dcosh_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcosh_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static const manifest_routine routine_cosh_interval = {
    "cosh_interval", "functions", "y encloses cosh(x)",
    MANIFEST_NO_MODE, false, 7, parameters_of_cosh_interval,
    {{"scosh_interval", false, call_scosh_interval}, {"dcosh_interval", false, call_dcosh_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_tanh_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_stanh_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_stanh_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static rbl_status call_dtanh_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dtanh_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].integer);
}
static const manifest_routine routine_tanh_interval = {
    "tanh_interval", "functions", "y encloses tanh(x)",
    MANIFEST_NO_MODE, false, 7, parameters_of_tanh_interval,
    {{"stanh_interval", false, call_stanh_interval}, {"dtanh_interval", false, call_dtanh_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_atan2_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_satan2_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_satan2_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_datan2_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_datan2_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_atan2_interval = {
    "atan2_interval", "functions", "z encloses the angle in (-pi, pi] of every point (x, y) but the origin. x and y must not both be [0, 0]",
    MANIFEST_NO_MODE, false, 10, parameters_of_atan2_interval,
    {{"satan2_interval", false, call_satan2_interval}, {"datan2_interval", false, call_datan2_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_pow_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy", .may_be_null = true},
    {"incy", .role = MANIFEST_INCREMENT},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_spow_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_spow_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static rbl_status call_dpow_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dpow_interval(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_pow_interval = {
    "pow_interval", "functions", "z encloses x^y, where 0^0 = 1. x may have negative members only where y is a single integer",
    MANIFEST_NO_MODE, false, 10, parameters_of_pow_interval,
    {{"spow_interval", false, call_spow_interval}, {"dpow_interval", false, call_dpow_interval}, {0}, {0}}};

static const manifest_parameter parameters_of_pown_interval[] = {
    {"n", .role = MANIFEST_SIZE},
    {"exponent", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_spown_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_spown_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_dpown_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dpown_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_cpown_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cpown_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer);
}
static rbl_status call_zpown_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zpown_interval(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer);
}
static const manifest_routine routine_pown_interval = {
    "pown_interval", "functions", "y encloses x^exponent. A complex result is an enclosure, but its ends need not be near the tightest",
    MANIFEST_NO_MODE, false, 8, parameters_of_pown_interval,
    {{"spown_interval", false, call_spown_interval}, {"dpown_interval", false, call_dpown_interval}, {"cpown_interval", false, call_cpown_interval}, {"zpown_interval", false, call_zpown_interval}}};

static const manifest_parameter parameters_of_cast_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_scast_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scast_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer);
}
static rbl_status call_dcast_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcast_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer);
}
static const manifest_routine routine_cast_format = {
    "cast_format", "formats", "y = x, rounded to the format",
    MANIFEST_NO_MODE, false, 6, parameters_of_cast_format,
    {{"scast_format", false, call_scast_format}, {"dcast_format", false, call_dcast_format}, {0}, {0}}};

static const manifest_parameter parameters_of_add_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sadd_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sadd_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static rbl_status call_dadd_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dadd_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static const manifest_routine routine_add_format = {
    "add_format", "formats", "z = x + y",
    MANIFEST_NO_MODE, false, 8, parameters_of_add_format,
    {{"sadd_format", false, call_sadd_format}, {"dadd_format", false, call_dadd_format}, {0}, {0}}};

static const manifest_parameter parameters_of_sub_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssub_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssub_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static rbl_status call_dsub_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsub_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static const manifest_routine routine_sub_format = {
    "sub_format", "formats", "z = x - y",
    MANIFEST_NO_MODE, false, 8, parameters_of_sub_format,
    {{"ssub_format", false, call_ssub_format}, {"dsub_format", false, call_dsub_format}, {0}, {0}}};

static const manifest_parameter parameters_of_mul_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_smul_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_smul_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static rbl_status call_dmul_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dmul_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static const manifest_routine routine_mul_format = {
    "mul_format", "formats", "z = x y",
    MANIFEST_NO_MODE, false, 8, parameters_of_mul_format,
    {{"smul_format", false, call_smul_format}, {"dmul_format", false, call_dmul_format}, {0}, {0}}};

static const manifest_parameter parameters_of_div_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sdiv_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sdiv_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static rbl_status call_ddiv_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ddiv_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer);
}
static const manifest_routine routine_div_format = {
    "div_format", "formats", "z = x / y",
    MANIFEST_NO_MODE, false, 8, parameters_of_div_format,
    {{"sdiv_format", false, call_sdiv_format}, {"ddiv_format", false, call_ddiv_format}, {0}, {0}}};

static const manifest_parameter parameters_of_sqrt_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_ssqrt_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssqrt_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer);
}
static rbl_status call_dsqrt_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsqrt_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer);
}
static const manifest_routine routine_sqrt_format = {
    "sqrt_format", "formats", "y = the square root of x",
    MANIFEST_NO_MODE, false, 6, parameters_of_sqrt_format,
    {{"ssqrt_format", false, call_ssqrt_format}, {"dsqrt_format", false, call_dsqrt_format}, {0}, {0}}};

static const manifest_parameter parameters_of_fma_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"z", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incz"},
    {"incz", .role = MANIFEST_INCREMENT},
    {"w", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incw"},
    {"incw", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sfma_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sfma_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer, a[8].pointer, a[9].integer);
}
static rbl_status call_dfma_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dfma_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer, a[7].integer, a[8].pointer, a[9].integer);
}
static const manifest_routine routine_fma_format = {
    "fma_format", "formats", "w = x y + z",
    MANIFEST_NO_MODE, false, 10, parameters_of_fma_format,
    {{"sfma_format", false, call_sfma_format}, {"dfma_format", false, call_dfma_format}, {0}, {0}}};

static const manifest_parameter parameters_of_axpy_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_saxpy_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_saxpy_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                            a[5].pointer, a[6].integer);
}
static rbl_status call_daxpy_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_daxpy_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                            a[5].pointer, a[6].integer);
}
static rbl_status call_caxpy_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_caxpy_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                            a[5].pointer, a[6].integer);
}
static rbl_status call_zaxpy_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zaxpy_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                            a[5].pointer, a[6].integer);
}
static const manifest_routine routine_axpy_format = {
    "axpy_format", "formats", "y = alpha x + y",
    MANIFEST_NO_MODE, false, 7, parameters_of_axpy_format,
    {{"saxpy_format", false, call_saxpy_format}, {"daxpy_format", false, call_daxpy_format}, {"caxpy_format", false, call_caxpy_format}, {"zaxpy_format", false, call_zaxpy_format}}};

static const manifest_parameter parameters_of_sum_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_ssum_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ssum_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer);
}
static rbl_status call_dsum_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsum_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer);
}
static rbl_status call_csum_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_csum_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer);
}
static rbl_status call_zsum_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zsum_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer);
}
static const manifest_routine routine_sum_format = {
    "sum_format", "formats", "The sum of x[i]",
    MANIFEST_NO_MODE, false, 5, parameters_of_sum_format,
    {{"ssum_format", false, call_ssum_format}, {"dsum_format", false, call_dsum_format}, {"csum_format", false, call_csum_format}, {"zsum_format", false, call_zsum_format}}};

static const manifest_parameter parameters_of_dot_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_sdot_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sdot_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer);
}
static rbl_status call_ddot_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ddot_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer, a[5].integer,
                           a[6].pointer);
}
static rbl_status call_cdotu_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cdotu_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer, a[6].pointer);
}
static rbl_status call_zdotu_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zdotu_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer, a[6].pointer);
}
static const manifest_routine routine_dot_format = {
    "dot_format", "formats", "The sum of x[i] y[i]",
    MANIFEST_NO_MODE, false, 7, parameters_of_dot_format,
    {{"sdot_format", false, call_sdot_format}, {"ddot_format", false, call_ddot_format}, {"cdotu_format", false, call_cdotu_format}, {"zdotu_format", false, call_zdotu_format}}};

static const manifest_parameter parameters_of_dotc_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_cdotc_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cdotc_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer, a[6].pointer);
}
static rbl_status call_zdotc_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zdotc_format(handle, a[0].pointer, a[1].integer, a[2].pointer, a[3].integer, a[4].pointer,
                            a[5].integer, a[6].pointer);
}
static const manifest_routine routine_dotc_format = {
    "dotc_format", "formats", "The sum of conj(x[i]) y[i]",
    MANIFEST_NO_MODE, false, 7, parameters_of_dotc_format,
    {{0}, {0}, {"cdotc_format", false, call_cdotc_format}, {"zdotc_format", false, call_zdotc_format}}};

static const manifest_parameter parameters_of_gemv_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sgemv_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemv_format(handle, a[0].pointer, a[1].option, a[2].integer, a[3].integer, a[4].pointer, a[5].pointer,
                            a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer, a[11].integer);
}
static rbl_status call_dgemv_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemv_format(handle, a[0].pointer, a[1].option, a[2].integer, a[3].integer, a[4].pointer, a[5].pointer,
                            a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer, a[11].integer);
}
static rbl_status call_cgemv_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemv_format(handle, a[0].pointer, a[1].option, a[2].integer, a[3].integer, a[4].pointer, a[5].pointer,
                            a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer, a[11].integer);
}
static rbl_status call_zgemv_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemv_format(handle, a[0].pointer, a[1].option, a[2].integer, a[3].integer, a[4].pointer, a[5].pointer,
                            a[6].integer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer, a[11].integer);
}
static const manifest_routine routine_gemv_format = {
    "gemv_format", "formats", "y = alpha op(A) x + beta y",
    MANIFEST_NO_MODE, false, 12, parameters_of_gemv_format,
    {{"sgemv_format", false, call_sgemv_format}, {"dgemv_format", false, call_dgemv_format}, {"cgemv_format", false, call_cgemv_format}, {"zgemv_format", false, call_zgemv_format}}};

static const manifest_parameter parameters_of_gemm_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgemm_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                            a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer, a[11].pointer,
                            a[12].pointer, a[13].integer);
}
static rbl_status call_dgemm_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                            a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer, a[11].pointer,
                            a[12].pointer, a[13].integer);
}
static rbl_status call_cgemm_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemm_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                            a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer, a[11].pointer,
                            a[12].pointer, a[13].integer);
}
static rbl_status call_zgemm_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer, a[5].integer,
                            a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].integer, a[11].pointer,
                            a[12].pointer, a[13].integer);
}
static const manifest_routine routine_gemm_format = {
    "gemm_format", "formats", "C = alpha op(A) op(B) + beta C",
    MANIFEST_NO_MODE, false, 14, parameters_of_gemm_format,
    {{"sgemm_format", false, call_sgemm_format}, {"dgemm_format", false, call_dgemm_format}, {"cgemm_format", false, call_cgemm_format}, {"zgemm_format", false, call_zgemm_format}}};

static const manifest_parameter parameters_of_gemm_batched_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda", .is_list = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb", .is_list = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc", .is_list = true},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemm_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                    a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer,
                                    a[10].integer, a[11].pointer, a[12].pointer, a[13].integer, a[14].integer);
}
static rbl_status call_dgemm_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                    a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer,
                                    a[10].integer, a[11].pointer, a[12].pointer, a[13].integer, a[14].integer);
}
static rbl_status call_cgemm_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemm_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                    a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer,
                                    a[10].integer, a[11].pointer, a[12].pointer, a[13].integer, a[14].integer);
}
static rbl_status call_zgemm_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                    a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer,
                                    a[10].integer, a[11].pointer, a[12].pointer, a[13].integer, a[14].integer);
}
static const manifest_routine routine_gemm_batched_format = {
    "gemm_batched_format", "formats", "gemm on each member of a batch, given by three arrays of pointers",
    MANIFEST_NO_MODE, false, 15, parameters_of_gemm_batched_format,
    {{"sgemm_batched_format", false, call_sgemm_batched_format}, {"dgemm_batched_format", false, call_dgemm_batched_format}, {"cgemm_batched_format", false, call_cgemm_batched_format}, {"zgemm_batched_format", false, call_zgemm_batched_format}}};

static const manifest_parameter parameters_of_gemm_strided_batched_format[] = {
    {"arithmetic", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ARITHMETIC},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_a", .role = MANIFEST_STRIDE},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_b", .role = MANIFEST_STRIDE},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
    {"stride_c", .role = MANIFEST_STRIDE},
    {"batch_count", .role = MANIFEST_SIZE},
};
static rbl_status call_sgemm_strided_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_strided_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer,
                                            a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].integer,
                                            a[9].integer, a[10].pointer, a[11].integer, a[12].integer, a[13].pointer,
                                            a[14].pointer, a[15].integer, a[16].integer, a[17].integer);
}
static rbl_status call_dgemm_strided_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_strided_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer,
                                            a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].integer,
                                            a[9].integer, a[10].pointer, a[11].integer, a[12].integer, a[13].pointer,
                                            a[14].pointer, a[15].integer, a[16].integer, a[17].integer);
}
static rbl_status call_cgemm_strided_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cgemm_strided_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer,
                                            a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].integer,
                                            a[9].integer, a[10].pointer, a[11].integer, a[12].integer, a[13].pointer,
                                            a[14].pointer, a[15].integer, a[16].integer, a[17].integer);
}
static rbl_status call_zgemm_strided_batched_format(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgemm_strided_batched_format(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer,
                                            a[4].integer, a[5].integer, a[6].pointer, a[7].pointer, a[8].integer,
                                            a[9].integer, a[10].pointer, a[11].integer, a[12].integer, a[13].pointer,
                                            a[14].pointer, a[15].integer, a[16].integer, a[17].integer);
}
static const manifest_routine routine_gemm_strided_batched_format = {
    "gemm_strided_batched_format", "formats", "gemm on each member of a batch, whose members are a fixed stride apart",
    MANIFEST_NO_MODE, false, 18, parameters_of_gemm_strided_batched_format,
    {{"sgemm_strided_batched_format", false, call_sgemm_strided_batched_format}, {"dgemm_strided_batched_format", false, call_dgemm_strided_batched_format}, {"cgemm_strided_batched_format", false, call_cgemm_strided_batched_format}, {"zgemm_strided_batched_format", false, call_zgemm_strided_batched_format}}};

static const manifest_parameter parameters_of_sum_stochastic[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_ssum_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ssum_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_dsum_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dsum_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_csum_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_csum_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static rbl_status call_zsum_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zsum_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer);
}
static const manifest_routine routine_sum_stochastic = {
    "sum_stochastic", "stochastic", "The sum of x[i]",
    MANIFEST_SEED, false, 4, parameters_of_sum_stochastic,
    {{"ssum_stochastic", false, call_ssum_stochastic}, {"dsum_stochastic", false, call_dsum_stochastic}, {"csum_stochastic", false, call_csum_stochastic}, {"zsum_stochastic", false, call_zsum_stochastic}}};

static const manifest_parameter parameters_of_dot_stochastic[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_sdot_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sdot_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                               a[5].pointer);
}
static rbl_status call_ddot_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ddot_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer, a[4].integer,
                               a[5].pointer);
}
static rbl_status call_cdotu_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cdotu_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                                a[4].integer, a[5].pointer);
}
static rbl_status call_zdotu_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdotu_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                                a[4].integer, a[5].pointer);
}
static const manifest_routine routine_dot_stochastic = {
    "dot_stochastic", "stochastic", "The sum of x[i] y[i]",
    MANIFEST_SEED, false, 6, parameters_of_dot_stochastic,
    {{"sdot_stochastic", false, call_sdot_stochastic}, {"ddot_stochastic", false, call_ddot_stochastic}, {"cdotu_stochastic", false, call_cdotu_stochastic}, {"zdotu_stochastic", false, call_zdotu_stochastic}}};

static const manifest_parameter parameters_of_dotc_stochastic[] = {
    {"n", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
    {"result", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT},
};
static rbl_status call_cdotc_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cdotc_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                                a[4].integer, a[5].pointer);
}
static rbl_status call_zdotc_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zdotc_stochastic(handle, rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                                a[4].integer, a[5].pointer);
}
static const manifest_routine routine_dotc_stochastic = {
    "dotc_stochastic", "stochastic", "The sum of conj(x[i]) y[i]",
    MANIFEST_SEED, false, 6, parameters_of_dotc_stochastic,
    {{0}, {0}, {"cdotc_stochastic", false, call_cdotc_stochastic}, {"zdotc_stochastic", false, call_zdotc_stochastic}}};

static const manifest_parameter parameters_of_gemv_stochastic[] = {
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_sgemv_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemv_stochastic(handle, rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_dgemv_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemv_stochastic(handle, rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_cgemv_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemv_stochastic(handle, rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static rbl_status call_zgemv_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemv_stochastic(handle, rounding, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer);
}
static const manifest_routine routine_gemv_stochastic = {
    "gemv_stochastic", "stochastic", "y = alpha op(A) x + beta y",
    MANIFEST_SEED, false, 11, parameters_of_gemv_stochastic,
    {{"sgemv_stochastic", false, call_sgemv_stochastic}, {"dgemv_stochastic", false, call_dgemv_stochastic}, {"cgemv_stochastic", false, call_cgemv_stochastic}, {"zgemv_stochastic", false, call_zgemv_stochastic}}};

static const manifest_parameter parameters_of_gemm_stochastic[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgemm_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sgemm_stochastic(handle, rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                                a[11].pointer, a[12].integer);
}
static rbl_status call_dgemm_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dgemm_stochastic(handle, rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                                a[11].pointer, a[12].integer);
}
static rbl_status call_cgemm_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cgemm_stochastic(handle, rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                                a[11].pointer, a[12].integer);
}
static rbl_status call_zgemm_stochastic(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zgemm_stochastic(handle, rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                                a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                                a[11].pointer, a[12].integer);
}
static const manifest_routine routine_gemm_stochastic = {
    "gemm_stochastic", "stochastic", "C = alpha op(A) op(B) + beta C",
    MANIFEST_SEED, false, 13, parameters_of_gemm_stochastic,
    {{"sgemm_stochastic", false, call_sgemm_stochastic}, {"dgemm_stochastic", false, call_dgemm_stochastic}, {"cgemm_stochastic", false, call_cgemm_stochastic}, {"zgemm_stochastic", false, call_zgemm_stochastic}}};

static const manifest_parameter parameters_of_gemm_tensor_core[] = {
    {"model", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_MODEL},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "k"}, {"k", "m"}}, "transa", "lda"},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_sgemm_tensor_core(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sgemm_tensor_core(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                 a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                                 a[11].integer);
}
static rbl_status call_dgemm_tensor_core(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgemm_tensor_core(handle, a[0].pointer, a[1].option, a[2].option, a[3].integer, a[4].integer,
                                 a[5].integer, a[6].pointer, a[7].integer, a[8].pointer, a[9].integer, a[10].pointer,
                                 a[11].integer);
}
static const manifest_routine routine_gemm_tensor_core = {
    "gemm_tensor_core", "tensor_core", "C = op(A) op(B) + C, as the model computes it, block after block. Each entry must be a number of its format",
    MANIFEST_NO_MODE, false, 12, parameters_of_gemm_tensor_core,
    {{"sgemm_tensor_core", false, call_sgemm_tensor_core}, {"dgemm_tensor_core", false, call_dgemm_tensor_core}, {0}, {0}}};

static const manifest_parameter parameters_of_conv[] = {
    {"m", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m"}}, NULL, NULL},
    {"n", .role = MANIFEST_SIZE},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, NULL},
    {"first", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"k"}}, NULL, NULL},
};
static rbl_status call_sconv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sconv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].integer, a[6].pointer);
}
static rbl_status call_dconv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dconv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].integer, a[6].pointer);
}
static rbl_status call_cconv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cconv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].integer, a[6].pointer);
}
static rbl_status call_zconv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zconv(handle, (rbl_round)rounding, a[0].integer, a[1].pointer, a[2].integer, a[3].pointer,
                     a[4].integer, a[5].integer, a[6].pointer);
}
static const manifest_routine routine_conv = {
    "conv", "convolution", "z[i] = the sum over l of x[l] y[first + i - l]",
    MANIFEST_MODE, false, 7, parameters_of_conv,
    {{"sconv", true, call_sconv}, {"dconv", true, call_dconv}, {"cconv", true, call_cconv}, {"zconv", true, call_zconv}}};

static const manifest_parameter parameters_of_conv3[] = {
    {"m1", .role = MANIFEST_SIZE},
    {"m2", .role = MANIFEST_SIZE},
    {"m3", .role = MANIFEST_SIZE},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m1*m2*m3"}}, NULL, NULL},
    {"n1", .role = MANIFEST_SIZE},
    {"n2", .role = MANIFEST_SIZE},
    {"n3", .role = MANIFEST_SIZE},
    {"y", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n1*n2*n3"}}, NULL, NULL},
    {"first1", .role = MANIFEST_SIZE},
    {"first2", .role = MANIFEST_SIZE},
    {"first3", .role = MANIFEST_SIZE},
    {"k1", .role = MANIFEST_SIZE},
    {"k2", .role = MANIFEST_SIZE},
    {"k3", .role = MANIFEST_SIZE},
    {"z", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"k1*k2*k3"}}, NULL, NULL},
};
static rbl_status call_sconv3(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_sconv3(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].integer, a[3].pointer,
                      a[4].integer, a[5].integer, a[6].integer, a[7].pointer, a[8].integer, a[9].integer,
                      a[10].integer, a[11].integer, a[12].integer, a[13].integer, a[14].pointer);
}
static rbl_status call_dconv3(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dconv3(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].integer, a[3].pointer,
                      a[4].integer, a[5].integer, a[6].integer, a[7].pointer, a[8].integer, a[9].integer,
                      a[10].integer, a[11].integer, a[12].integer, a[13].integer, a[14].pointer);
}
static rbl_status call_cconv3(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_cconv3(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].integer, a[3].pointer,
                      a[4].integer, a[5].integer, a[6].integer, a[7].pointer, a[8].integer, a[9].integer,
                      a[10].integer, a[11].integer, a[12].integer, a[13].integer, a[14].pointer);
}
static rbl_status call_zconv3(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zconv3(handle, (rbl_round)rounding, a[0].integer, a[1].integer, a[2].integer, a[3].pointer,
                      a[4].integer, a[5].integer, a[6].integer, a[7].pointer, a[8].integer, a[9].integer,
                      a[10].integer, a[11].integer, a[12].integer, a[13].integer, a[14].pointer);
}
static const manifest_routine routine_conv3 = {
    "conv3", "convolution", "The convolution of arrays with three axes",
    MANIFEST_MODE, false, 15, parameters_of_conv3,
    {{"sconv3", true, call_sconv3}, {"dconv3", true, call_dconv3}, {"cconv3", true, call_cconv3}, {"zconv3", true, call_zconv3}}};

static const manifest_parameter parameters_of_conv_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m"}}, NULL, NULL},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m"}}, NULL, NULL, .may_be_null = true},
    {"n", .role = MANIFEST_SIZE},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, NULL},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}}, NULL, NULL, .may_be_null = true},
    {"first", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"k"}}, NULL, NULL},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"k"}}, NULL, NULL},
};
static rbl_status call_sconv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sconv_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer);
}
static rbl_status call_dconv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dconv_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer);
}
static rbl_status call_cconv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cconv_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer);
}
static rbl_status call_zconv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zconv_interval(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer);
}
static const manifest_routine routine_conv_interval = {
    "conv_interval", "convolution", "z[i] encloses the sum over l of x[l] y[first + i - l]",
    MANIFEST_NO_MODE, false, 11, parameters_of_conv_interval,
    {{"sconv_interval", false, call_sconv_interval}, {"dconv_interval", false, call_dconv_interval}, {"cconv_interval", false, call_cconv_interval}, {"zconv_interval", false, call_zconv_interval}}};

static const manifest_parameter parameters_of_conv3_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"m1", .role = MANIFEST_SIZE},
    {"m2", .role = MANIFEST_SIZE},
    {"m3", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m1*m2*m3"}}, NULL, NULL},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m1*m2*m3"}}, NULL, NULL, .may_be_null = true},
    {"n1", .role = MANIFEST_SIZE},
    {"n2", .role = MANIFEST_SIZE},
    {"n3", .role = MANIFEST_SIZE},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n1*n2*n3"}}, NULL, NULL},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n1*n2*n3"}}, NULL, NULL, .may_be_null = true},
    {"first1", .role = MANIFEST_SIZE},
    {"first2", .role = MANIFEST_SIZE},
    {"first3", .role = MANIFEST_SIZE},
    {"k1", .role = MANIFEST_SIZE},
    {"k2", .role = MANIFEST_SIZE},
    {"k3", .role = MANIFEST_SIZE},
    {"zlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"k1*k2*k3"}}, NULL, NULL},
    {"zhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"k1*k2*k3"}}, NULL, NULL},
};
static rbl_status call_sconv3_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_sconv3_interval(handle, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer,
                               a[11].integer, a[12].integer, a[13].integer, a[14].integer, a[15].integer,
                               a[16].integer, a[17].pointer, a[18].pointer);
}
static rbl_status call_dconv3_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dconv3_interval(handle, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer,
                               a[11].integer, a[12].integer, a[13].integer, a[14].integer, a[15].integer,
                               a[16].integer, a[17].pointer, a[18].pointer);
}
static rbl_status call_cconv3_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cconv3_interval(handle, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer,
                               a[11].integer, a[12].integer, a[13].integer, a[14].integer, a[15].integer,
                               a[16].integer, a[17].pointer, a[18].pointer);
}
static rbl_status call_zconv3_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zconv3_interval(handle, a[0].option, a[1].integer, a[2].integer, a[3].integer, a[4].pointer,
                               a[5].pointer, a[6].integer, a[7].integer, a[8].integer, a[9].pointer, a[10].pointer,
                               a[11].integer, a[12].integer, a[13].integer, a[14].integer, a[15].integer,
                               a[16].integer, a[17].pointer, a[18].pointer);
}
static const manifest_routine routine_conv3_interval = {
    "conv3_interval", "convolution", "Encloses the convolution of arrays with three axes",
    MANIFEST_NO_MODE, false, 19, parameters_of_conv3_interval,
    {{"sconv3_interval", false, call_sconv3_interval}, {"dconv3_interval", false, call_dconv3_interval}, {"cconv3_interval", false, call_cconv3_interval}, {"zconv3_interval", false, call_zconv3_interval}}};

static const manifest_parameter parameters_of_fft_interval[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL, .may_be_null = true},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL},
};
static rbl_status call_cfft_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cfft_interval(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                             a[5].pointer, a[6].pointer);
}
static rbl_status call_zfft_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zfft_interval(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                             a[5].pointer, a[6].pointer);
}
static const manifest_routine routine_fft_interval = {
    "fft_interval", "convolution", "The discrete Fourier transform along the middle axis: y[a, j, b] encloses the sum over l of x[a, l, b] exp(-2 pi i j l / n), for arrays of m by n by k. y may be x",
    MANIFEST_NO_MODE, false, 7, parameters_of_fft_interval,
    {{0}, {0}, {"cfft_interval", false, call_cfft_interval}, {"zfft_interval", false, call_zfft_interval}}};

static const manifest_parameter parameters_of_ifft_interval[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL, .may_be_null = true},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"m*n*k"}}, NULL, NULL},
};
static rbl_status call_cifft_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_cifft_interval(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                              a[5].pointer, a[6].pointer);
}
static rbl_status call_zifft_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zifft_interval(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                              a[5].pointer, a[6].pointer);
}
static const manifest_routine routine_ifft_interval = {
    "ifft_interval", "convolution", "The inverse transform: y[a, j, b] encloses the sum over l of x[a, l, b] exp(2 pi i j l / n) / n. y may be x",
    MANIFEST_NO_MODE, false, 7, parameters_of_ifft_interval,
    {{0}, {0}, {"cifft_interval", false, call_cifft_interval}, {"zifft_interval", false, call_zifft_interval}}};

static const manifest_parameter parameters_of_csrmv[] = {
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"m+1"}}, NULL, NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"x", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"y", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_scsrmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_scsrmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer,
                      a[4].pointer, a[5].pointer, a[6].option, a[7].pointer, a[8].pointer, a[9].pointer,
                      a[10].integer, a[11].pointer, a[12].pointer, a[13].integer);
}
static rbl_status call_dcsrmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dcsrmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer,
                      a[4].pointer, a[5].pointer, a[6].option, a[7].pointer, a[8].pointer, a[9].pointer,
                      a[10].integer, a[11].pointer, a[12].pointer, a[13].integer);
}
static rbl_status call_ccsrmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ccsrmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer,
                      a[4].pointer, a[5].pointer, a[6].option, a[7].pointer, a[8].pointer, a[9].pointer,
                      a[10].integer, a[11].pointer, a[12].pointer, a[13].integer);
}
static rbl_status call_zcsrmv(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zcsrmv(handle, (rbl_round)rounding, a[0].option, a[1].integer, a[2].integer, a[3].integer,
                      a[4].pointer, a[5].pointer, a[6].option, a[7].pointer, a[8].pointer, a[9].pointer,
                      a[10].integer, a[11].pointer, a[12].pointer, a[13].integer);
}
static const manifest_routine routine_csrmv = {
    "csrmv", "sparse", "y = alpha op(A) x + beta y, where A is m by n",
    MANIFEST_MODE, false, 14, parameters_of_csrmv,
    {{"scsrmv", true, call_scsrmv}, {"dcsrmv", true, call_dcsrmv}, {"ccsrmv", true, call_ccsrmv}, {"zcsrmv", true, call_zcsrmv}}};

static const manifest_parameter parameters_of_csrmm[] = {
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"m+1"}, {"k+1"}}, "transa", NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"B", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"C", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_scsrmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_scsrmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                      a[5].integer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                      a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer, a[15].integer);
}
static rbl_status call_dcsrmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_dcsrmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                      a[5].integer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                      a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer, a[15].integer);
}
static rbl_status call_ccsrmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_ccsrmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                      a[5].integer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                      a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer, a[15].integer);
}
static rbl_status call_zcsrmm(void *handle, uint64_t rounding, const manifest_argument *a) {
    return rbl_zcsrmm(handle, (rbl_round)rounding, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                      a[5].integer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                      a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer, a[15].integer);
}
static const manifest_routine routine_csrmm = {
    "csrmm", "sparse", "C = alpha op(A) op(B) + beta C, where op(A) is m by k, and B and C are dense",
    MANIFEST_MODE, false, 16, parameters_of_csrmm,
    {{"scsrmm", true, call_scsrmm}, {"dcsrmm", true, call_dcsrmm}, {"ccsrmm", true, call_ccsrmm}, {"zcsrmm", true, call_zcsrmm}}};

static const manifest_parameter parameters_of_csrmv_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"trans", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL, .may_be_null = true},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"m+1"}}, NULL, NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"xlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx"},
    {"xhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"n"}, {"m"}}, "trans", "incx", .may_be_null = true},
    {"incx", .role = MANIFEST_INCREMENT},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"ylo", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"yhi", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 1, {{"m"}, {"n"}}, "trans", "incy"},
    {"incy", .role = MANIFEST_INCREMENT},
};
static rbl_status call_scsrmv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scsrmv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                               a[5].pointer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                               a[11].pointer, a[12].pointer, a[13].integer, a[14].pointer, a[15].pointer,
                               a[16].pointer, a[17].integer);
}
static rbl_status call_dcsrmv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcsrmv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                               a[5].pointer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                               a[11].pointer, a[12].pointer, a[13].integer, a[14].pointer, a[15].pointer,
                               a[16].pointer, a[17].integer);
}
static rbl_status call_ccsrmv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ccsrmv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                               a[5].pointer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                               a[11].pointer, a[12].pointer, a[13].integer, a[14].pointer, a[15].pointer,
                               a[16].pointer, a[17].integer);
}
static rbl_status call_zcsrmv_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcsrmv_interval(handle, a[0].option, a[1].option, a[2].integer, a[3].integer, a[4].integer,
                               a[5].pointer, a[6].pointer, a[7].pointer, a[8].option, a[9].pointer, a[10].pointer,
                               a[11].pointer, a[12].pointer, a[13].integer, a[14].pointer, a[15].pointer,
                               a[16].pointer, a[17].integer);
}
static const manifest_routine routine_csrmv_interval = {
    "csrmv_interval", "sparse", "y encloses alpha op(A) x + beta y",
    MANIFEST_NO_MODE, false, 18, parameters_of_csrmv_interval,
    {{"scsrmv_interval", false, call_scsrmv_interval}, {"dcsrmv_interval", false, call_dcsrmv_interval}, {"ccsrmv_interval", false, call_ccsrmv_interval}, {"zcsrmv_interval", false, call_zcsrmv_interval}}};

static const manifest_parameter parameters_of_csrmm_interval[] = {
    {"method", .role = MANIFEST_OPTION},
    {"transa", .role = MANIFEST_OPTION},
    {"transb", .role = MANIFEST_OPTION},
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"k", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"alpha", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL, .may_be_null = true},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"m+1"}, {"k+1"}}, "transa", NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"k", "n"}, {"n", "k"}}, "transb", "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"beta", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT},
    {"Clo", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"Chi", .role = MANIFEST_POINTER, MANIFEST_UPDATE, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "ldc"},
    {"ldc", .role = MANIFEST_LEADING_DIMENSION},
};
static rbl_status call_scsrmm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scsrmm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                               a[5].integer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer, a[10].option,
                               a[11].pointer, a[12].pointer, a[13].pointer, a[14].pointer, a[15].integer,
                               a[16].pointer, a[17].pointer, a[18].pointer, a[19].integer);
}
static rbl_status call_dcsrmm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcsrmm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                               a[5].integer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer, a[10].option,
                               a[11].pointer, a[12].pointer, a[13].pointer, a[14].pointer, a[15].integer,
                               a[16].pointer, a[17].pointer, a[18].pointer, a[19].integer);
}
static rbl_status call_ccsrmm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ccsrmm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                               a[5].integer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer, a[10].option,
                               a[11].pointer, a[12].pointer, a[13].pointer, a[14].pointer, a[15].integer,
                               a[16].pointer, a[17].pointer, a[18].pointer, a[19].integer);
}
static rbl_status call_zcsrmm_interval(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcsrmm_interval(handle, a[0].option, a[1].option, a[2].option, a[3].integer, a[4].integer,
                               a[5].integer, a[6].integer, a[7].pointer, a[8].pointer, a[9].pointer, a[10].option,
                               a[11].pointer, a[12].pointer, a[13].pointer, a[14].pointer, a[15].integer,
                               a[16].pointer, a[17].pointer, a[18].pointer, a[19].integer);
}
static const manifest_routine routine_csrmm_interval = {
    "csrmm_interval", "sparse", "C encloses alpha op(A) op(B) + beta C",
    MANIFEST_NO_MODE, false, 20, parameters_of_csrmm_interval,
    {{"scsrmm_interval", false, call_scsrmm_interval}, {"dcsrmm_interval", false, call_dcsrmm_interval}, {"ccsrmm_interval", false, call_ccsrmm_interval}, {"zcsrmm_interval", false, call_zcsrmm_interval}}};

static const manifest_parameter parameters_of_csr_transpose[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"A", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"m+1"}}, NULL, NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"AT", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"AT_row_ptr", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDICES, 1, {{"n+1"}}, NULL, NULL},
    {"AT_col_ind", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
};
static rbl_status call_scsr_transpose(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_scsr_transpose(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].option,
                              a[5].pointer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static rbl_status call_dcsr_transpose(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcsr_transpose(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].option,
                              a[5].pointer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static rbl_status call_ccsr_transpose(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ccsr_transpose(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].option,
                              a[5].pointer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static rbl_status call_zcsr_transpose(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcsr_transpose(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].option,
                              a[5].pointer, a[6].pointer, a[7].pointer, a[8].pointer, a[9].pointer);
}
static const manifest_routine routine_csr_transpose = {
    "csr_transpose", "sparse", "AT = A^T. A product with AT gives the same bits as one with A and RBL_OP_T, and is faster",
    MANIFEST_NO_MODE, false, 10, parameters_of_csr_transpose,
    {{"scsr_transpose", false, call_scsr_transpose}, {"dcsr_transpose", false, call_dcsr_transpose}, {"ccsr_transpose", false, call_ccsr_transpose}, {"zcsr_transpose", false, call_zcsr_transpose}}};

static const manifest_parameter parameters_of_gesv_verified[] = {
    {"n", .role = MANIFEST_SIZE},
    {"nrhs", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"Xlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"Xhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"ldx", .role = MANIFEST_LEADING_DIMENSION},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dgesv_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgesv_verified(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer,
                              a[11].pointer);
}
static rbl_status call_zgesv_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgesv_verified(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].integer,
                              a[11].pointer);
}
static const manifest_routine routine_gesv_verified = {
    "gesv_verified", "verify", "Proves that every matrix in A is nonsingular, and encloses every solution of A X = B",
    MANIFEST_NO_MODE, false, 12, parameters_of_gesv_verified,
    {{0}, {"dgesv_verified", false, call_dgesv_verified}, {0}, {"zgesv_verified", false, call_zgesv_verified}}};

static const manifest_parameter parameters_of_gels_verified[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"nrhs", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "nrhs"}}, NULL, "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "nrhs"}}, NULL, "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"Xlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"Xhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"ldx", .role = MANIFEST_LEADING_DIMENSION},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dgels_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgels_verified(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                              a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                              a[11].integer, a[12].pointer);
}
static rbl_status call_zgels_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgels_verified(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                              a[5].integer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer,
                              a[11].integer, a[12].pointer);
}
static const manifest_routine routine_gels_verified = {
    "gels_verified", "verify", "Proves that every matrix in A has full rank, and encloses every least-squares solution of A X = B if m >= n, or every solution of least 2-norm if m < n",
    MANIFEST_NO_MODE, false, 13, parameters_of_gels_verified,
    {{0}, {"dgels_verified", false, call_dgels_verified}, {0}, {"zgels_verified", false, call_zgels_verified}}};

static const manifest_parameter parameters_of_solver_create[] = {
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"solver", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_SOLVER},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dsolver_create(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsolver_create(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer);
}
static rbl_status call_zsolver_create(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zsolver_create(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer);
}
static const manifest_routine routine_solver_create = {
    "solver_create", "verify", "Proves that every matrix in A is nonsingular, and makes a solver for A. On failure *solver is null",
    MANIFEST_NO_MODE, false, 6, parameters_of_solver_create,
    {{0}, {"dsolver_create", false, call_dsolver_create}, {0}, {"zsolver_create", false, call_zsolver_create}}};

static const manifest_parameter parameters_of_solver_solve[] = {
    {"nrhs", .role = MANIFEST_SIZE},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"Xlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"Xhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"ldx", .role = MANIFEST_LEADING_DIMENSION},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dsolver_solve(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsolver_solve(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_zsolver_solve(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zsolver_solve(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].integer, a[7].pointer);
}
static const manifest_routine routine_solver_solve = {
    "solver_solve", "verify", "Encloses every solution of A X = B for the solver's A, in time proportional to n^2 nrhs",
    MANIFEST_NO_MODE, true, 8, parameters_of_solver_solve,
    {{0}, {"dsolver_solve", false, call_dsolver_solve}, {0}, {"zsolver_solve", false, call_zsolver_solve}}};

static const manifest_parameter parameters_of_inverse_verified[] = {
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Xlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldx"},
    {"Xhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldx"},
    {"ldx", .role = MANIFEST_LEADING_DIMENSION},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dinverse_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dinverse_verified(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                 a[5].pointer, a[6].integer, a[7].pointer);
}
static rbl_status call_zinverse_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zinverse_verified(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                                 a[5].pointer, a[6].integer, a[7].pointer);
}
static const manifest_routine routine_inverse_verified = {
    "inverse_verified", "verify", "Encloses the inverse of every matrix in A",
    MANIFEST_NO_MODE, false, 8, parameters_of_inverse_verified,
    {{0}, {"dinverse_verified", false, call_dinverse_verified}, {0}, {"zinverse_verified", false, call_zinverse_verified}}};

static const manifest_parameter parameters_of_posdef_verified[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dposdef_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dposdef_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                a[5].pointer);
}
static rbl_status call_zposdef_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zposdef_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                a[5].pointer);
}
static const manifest_routine routine_posdef_verified = {
    "posdef_verified", "verify", "Proves that every symmetric or Hermitian matrix in A is positive definite. It reads one triangle, and ignores the imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the report",
    MANIFEST_NO_MODE, false, 6, parameters_of_posdef_verified,
    {{0}, {"dposdef_verified", false, call_dposdef_verified}, {0}, {"zposdef_verified", false, call_zposdef_verified}}};

static const manifest_parameter parameters_of_heev_verified[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Wlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"n"}}, NULL, NULL},
    {"Whi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"n"}}, NULL, NULL},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dsyev_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsyev_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].pointer);
}
static rbl_status call_zheev_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zheev_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].pointer);
}
static const manifest_routine routine_heev_verified = {
    "heev_verified", "verify", "Wlo[i] <= eigenvalue i <= Whi[i] for every symmetric or Hermitian matrix in A, counting upward and with multiplicity. It reads one triangle, and ignores the imaginary parts of the diagonal",
    MANIFEST_NO_MODE, false, 8, parameters_of_heev_verified,
    {{0}, {"dsyev_verified", false, call_dsyev_verified}, {0}, {"zheev_verified", false, call_zheev_verified}}};

static const manifest_parameter parameters_of_geev_verified[] = {
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Wlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_COMPLEX, 1, {{"n"}}, NULL, NULL},
    {"Whi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_COMPLEX, 1, {{"n"}}, NULL, NULL},
    {"Vlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_COMPLEX, 2, {{"n", "n"}}, NULL, "ldv", .may_be_null = true},
    {"Vhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_COMPLEX, 2, {{"n", "n"}}, NULL, "ldv"},
    {"ldv", .role = MANIFEST_LEADING_DIMENSION},
    {"counts", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDEX, 1, {{"n"}}, NULL, NULL, .may_be_null = true},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dgeev_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgeev_verified(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer);
}
static rbl_status call_zgeev_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgeev_verified(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                              a[5].pointer, a[6].pointer, a[7].pointer, a[8].integer, a[9].pointer, a[10].pointer);
}
static const manifest_routine routine_geev_verified = {
    "geev_verified", "verify", "Encloses the eigenvalues of every matrix in A. W and V are complex even if A is real. Any two rectangles of W are disjoint, or are equal and adjacent. W[i] occurs counts[i] times, and holds exactly that many eigenvalues, with multiplicity. The matching columns of V enclose a basis of their invariant subspace. `counts` is in host memory. Pass null for it, or for both ends of V, to leave that output out",
    MANIFEST_NO_MODE, false, 11, parameters_of_geev_verified,
    {{0}, {"dgeev_verified", false, call_dgeev_verified}, {0}, {"zgeev_verified", false, call_zgeev_verified}}};

static const manifest_parameter parameters_of_hegv_verified[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldb", .may_be_null = true},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"Wlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"n"}}, NULL, NULL},
    {"Whi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"n"}}, NULL, NULL},
    {"Xlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldx", .may_be_null = true},
    {"Xhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldx"},
    {"ldx", .role = MANIFEST_LEADING_DIMENSION},
    {"counts", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDEX, 1, {{"n"}}, NULL, NULL, .may_be_null = true},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dsygv_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsygv_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                              a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer);
}
static rbl_status call_zhegv_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zhegv_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                              a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                              a[11].pointer, a[12].integer, a[13].pointer, a[14].pointer);
}
static const manifest_routine routine_hegv_verified = {
    "hegv_verified", "verify", "Proves every Hermitian matrix in B positive definite, and encloses the eigenvalues of A x = lambda B x in rising order. A null B is the identity. Unless both ends of X are null, X encloses a matrix with X^H B X = I whose columns are eigenvectors, or for a cluster a basis of its invariant subspace. A cluster is a run of eigenvalues that the proof could not separate, and counts[i] is the size of the cluster of eigenvalue i. The counts are on the host, and may be null",
    MANIFEST_NO_MODE, false, 15, parameters_of_hegv_verified,
    {{0}, {"dsygv_verified", false, call_dsygv_verified}, {0}, {"zhegv_verified", false, call_zhegv_verified}}};

static const manifest_parameter parameters_of_hecount_verified[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldb", .may_be_null = true},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"Tlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"1"}}, NULL, NULL},
    {"Thi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"1"}}, NULL, NULL, .may_be_null = true},
    {"count", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDEX},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dsycount_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dsycount_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                 a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                                 a[11].pointer);
}
static rbl_status call_zhecount_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zhecount_verified(handle, a[0].option, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                                 a[5].pointer, a[6].pointer, a[7].integer, a[8].pointer, a[9].pointer, a[10].pointer,
                                 a[11].pointer);
}
static const manifest_routine routine_hecount_verified = {
    "hecount_verified", "verify", "Proves that exactly `count` eigenvalues of A x = lambda B x are less than T, with multiplicity. A null B is the identity. The count is written on the host, and RBL_NOT_VERIFIED makes it -1",
    MANIFEST_NO_MODE, false, 12, parameters_of_hecount_verified,
    {{0}, {"dsycount_verified", false, call_dsycount_verified}, {0}, {"zhecount_verified", false, call_zhecount_verified}}};

static const manifest_parameter parameters_of_gesvd_verified[] = {
    {"m", .role = MANIFEST_SIZE},
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"m", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Slo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"shorter"}}, NULL, NULL},
    {"Shi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REAL, 1, {{"shorter"}}, NULL, NULL},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dgesvd_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dgesvd_verified(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                               a[5].pointer, a[6].pointer, a[7].pointer);
}
static rbl_status call_zgesvd_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zgesvd_verified(handle, a[0].integer, a[1].integer, a[2].pointer, a[3].pointer, a[4].integer,
                               a[5].pointer, a[6].pointer, a[7].pointer);
}
static const manifest_routine routine_gesvd_verified = {
    "gesvd_verified", "verify", "Encloses the min(m, n) singular values of every matrix in A, in falling order. The first is the 2-norm",
    MANIFEST_NO_MODE, false, 8, parameters_of_gesvd_verified,
    {{0}, {"dgesvd_verified", false, call_dgesvd_verified}, {0}, {"zgesvd_verified", false, call_zgesvd_verified}}};

static const manifest_parameter parameters_of_det_verified[] = {
    {"n", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda"},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "n"}}, NULL, "lda", .may_be_null = true},
    {"lda", .role = MANIFEST_LEADING_DIMENSION},
    {"Dlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"1"}}, NULL, NULL},
    {"Dhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 1, {{"1"}}, NULL, NULL},
    {"exponent", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDEX},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_ddet_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_ddet_verified(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].pointer, a[7].pointer);
}
static rbl_status call_zdet_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zdet_verified(handle, a[0].integer, a[1].pointer, a[2].pointer, a[3].integer, a[4].pointer,
                             a[5].pointer, a[6].pointer, a[7].pointer);
}
static const manifest_routine routine_det_verified = {
    "det_verified", "verify", "The determinant of every matrix in A, singular or not, is between Dlo 2^exponent and Dhi 2^exponent. The exponent is written on the host. It is chosen so that |Dlo| and |Dhi| are about 1 or less, which avoids overflow",
    MANIFEST_NO_MODE, false, 8, parameters_of_det_verified,
    {{0}, {"ddet_verified", false, call_ddet_verified}, {0}, {"zdet_verified", false, call_zdet_verified}}};

static const manifest_parameter parameters_of_csrsv_verified[] = {
    {"n", .role = MANIFEST_SIZE},
    {"nrhs", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL, .may_be_null = true},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"n+1"}}, NULL, NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldb"},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldb", .may_be_null = true},
    {"ldb", .role = MANIFEST_LEADING_DIMENSION},
    {"Xlo", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"Xhi", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_ELEMENT, 2, {{"n", "nrhs"}}, NULL, "ldx"},
    {"ldx", .role = MANIFEST_LEADING_DIMENSION},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dcsrsv_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcsrsv_verified(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                               a[5].option, a[6].pointer, a[7].pointer, a[8].pointer, a[9].pointer, a[10].integer,
                               a[11].pointer, a[12].pointer, a[13].integer, a[14].pointer);
}
static rbl_status call_zcsrsv_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcsrsv_verified(handle, a[0].integer, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                               a[5].option, a[6].pointer, a[7].pointer, a[8].pointer, a[9].pointer, a[10].integer,
                               a[11].pointer, a[12].pointer, a[13].integer, a[14].pointer);
}
static const manifest_routine routine_csrsv_verified = {
    "csrsv_verified", "verify", "Proves that every matrix in the sparse A is nonsingular, and encloses every solution of A X = B",
    MANIFEST_NO_MODE, false, 15, parameters_of_csrsv_verified,
    {{0}, {"dcsrsv_verified", false, call_dcsrsv_verified}, {0}, {"zcsrsv_verified", false, call_zcsrsv_verified}}};

static const manifest_parameter parameters_of_csr_posdef_verified[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL, .may_be_null = true},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"n+1"}}, NULL, NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dcsr_posdef_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcsr_posdef_verified(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                    a[5].option, a[6].pointer, a[7].pointer, a[8].pointer);
}
static rbl_status call_zcsr_posdef_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcsr_posdef_verified(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                    a[5].option, a[6].pointer, a[7].pointer, a[8].pointer);
}
static const manifest_routine routine_csr_posdef_verified = {
    "csr_posdef_verified", "verify", "Proves that every symmetric or Hermitian matrix in the sparse A is positive definite. It uses one triangle, and ignores the imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the report",
    MANIFEST_NO_MODE, false, 9, parameters_of_csr_posdef_verified,
    {{0}, {"dcsr_posdef_verified", false, call_dcsr_posdef_verified}, {0}, {"zcsr_posdef_verified", false, call_zcsr_posdef_verified}}};

static const manifest_parameter parameters_of_csr_count_verified[] = {
    {"uplo", .role = MANIFEST_OPTION},
    {"n", .role = MANIFEST_SIZE},
    {"nnz", .role = MANIFEST_SIZE},
    {"Alo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL},
    {"Ahi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL, .may_be_null = true},
    {"Blo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL, .may_be_null = true},
    {"Bhi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_ELEMENT, 1, {{"nnz"}}, NULL, NULL, .may_be_null = true},
    {"index_type", .role = MANIFEST_OPTION},
    {"row_ptr", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"n+1"}}, NULL, NULL},
    {"col_ind", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_INDICES, 1, {{"nnz"}}, NULL, NULL},
    {"Tlo", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"1"}}, NULL, NULL},
    {"Thi", .role = MANIFEST_POINTER, MANIFEST_READ, MANIFEST_REAL, 1, {{"1"}}, NULL, NULL, .may_be_null = true},
    {"count", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_INDEX},
    {"report", .role = MANIFEST_POINTER, MANIFEST_WRITE, MANIFEST_REPORT, .may_be_null = true},
};
static rbl_status call_dcsr_count_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_dcsr_count_verified(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                   a[5].pointer, a[6].pointer, a[7].option, a[8].pointer, a[9].pointer, a[10].pointer,
                                   a[11].pointer, a[12].pointer, a[13].pointer);
}
static rbl_status call_zcsr_count_verified(void *handle, uint64_t rounding, const manifest_argument *a) {
    (void)rounding;
    return rbl_zcsr_count_verified(handle, a[0].option, a[1].integer, a[2].integer, a[3].pointer, a[4].pointer,
                                   a[5].pointer, a[6].pointer, a[7].option, a[8].pointer, a[9].pointer, a[10].pointer,
                                   a[11].pointer, a[12].pointer, a[13].pointer);
}
static const manifest_routine routine_csr_count_verified = {
    "csr_count_verified", "verify", "Proves B positive definite, and that exactly `count` eigenvalues of A x = lambda B x are less than T, with multiplicity. A and B are Hermitian and share one pattern, and a null B is the identity. The count is written on the host, and RBL_NOT_VERIFIED makes it -1",
    MANIFEST_NO_MODE, false, 14, parameters_of_csr_count_verified,
    {{0}, {"dcsr_count_verified", false, call_dcsr_count_verified}, {0}, {"zcsr_count_verified", false, call_zcsr_count_verified}}};

const manifest_routine *const manifest_routines[] = {
    &routine_axpy,
    &routine_scal,
    &routine_real_scal,
    &routine_copy,
    &routine_swap,
    &routine_dot,
    &routine_dotc,
    &routine_sdsdot,
    &routine_dsdot,
    &routine_sum,
    &routine_asum,
    &routine_nrm2,
    &routine_iamax,
    &routine_iamin,
    &routine_rot,
    &routine_real_rot,
    &routine_rotg,
    &routine_rotm,
    &routine_rotmg,
    &routine_gemv,
    &routine_gemv_down_up,
    &routine_gbmv,
    &routine_gemv_batched,
    &routine_gemv_strided_batched,
    &routine_symv,
    &routine_sbmv,
    &routine_spmv,
    &routine_hemv,
    &routine_hbmv,
    &routine_hpmv,
    &routine_trmv,
    &routine_tbmv,
    &routine_tpmv,
    &routine_ger,
    &routine_gerc,
    &routine_syr,
    &routine_spr,
    &routine_her,
    &routine_hpr,
    &routine_syr2,
    &routine_spr2,
    &routine_her2,
    &routine_hpr2,
    &routine_gemm,
    &routine_gemm_down_up,
    &routine_gemm_batched,
    &routine_gemm_strided_batched,
    &routine_gemmtr,
    &routine_symm,
    &routine_hemm,
    &routine_syrk,
    &routine_herk,
    &routine_syr2k,
    &routine_her2k,
    &routine_trmm,
    &routine_trsv,
    &routine_tbsv,
    &routine_tpsv,
    &routine_trsm,
    &routine_add,
    &routine_sub,
    &routine_mul,
    &routine_div,
    &routine_sqrt,
    &routine_fma,
    &routine_abs,
    &routine_narrow,
    &routine_geam,
    &routine_dgmm,
    &routine_dot_interval,
    &routine_dotc_interval,
    &routine_gemv_interval,
    &routine_gemm_interval,
    &routine_gemm_batched_interval,
    &routine_gemm_strided_batched_interval,
    &routine_gemm_midrad_interval,
    &routine_add_interval,
    &routine_sub_interval,
    &routine_mul_interval,
    &routine_div_interval,
    &routine_sqrt_interval,
    &routine_max_interval,
    &routine_min_interval,
    &routine_hull_interval,
    &routine_intersect_interval,
    &routine_inflate_interval,
    &routine_cumsum_interval,
    &routine_cumprod_interval,
    &routine_to_midrad_interval,
    &routine_from_midrad_interval,
    &routine_mag_interval,
    &routine_mig_interval,
    &routine_subset_interval,
    &routine_interior_interval,
    &routine_disjoint_interval,
    &routine_norm_interval,
    &routine_weighted_norm_interval,
    &routine_exp_interval,
    &routine_expm1_interval,
    &routine_log_interval,
    &routine_log1p_interval,
    &routine_sin_interval,
    &routine_cos_interval,
    &routine_tan_interval,
    &routine_asin_interval,
    &routine_acos_interval,
    &routine_atan_interval,
    &routine_sinh_interval,
    &routine_cosh_interval,
    &routine_tanh_interval,
    &routine_atan2_interval,
    &routine_pow_interval,
    &routine_pown_interval,
    &routine_cast_format,
    &routine_add_format,
    &routine_sub_format,
    &routine_mul_format,
    &routine_div_format,
    &routine_sqrt_format,
    &routine_fma_format,
    &routine_axpy_format,
    &routine_sum_format,
    &routine_dot_format,
    &routine_dotc_format,
    &routine_gemv_format,
    &routine_gemm_format,
    &routine_gemm_batched_format,
    &routine_gemm_strided_batched_format,
    &routine_sum_stochastic,
    &routine_dot_stochastic,
    &routine_dotc_stochastic,
    &routine_gemv_stochastic,
    &routine_gemm_stochastic,
    &routine_gemm_tensor_core,
    &routine_conv,
    &routine_conv3,
    &routine_conv_interval,
    &routine_conv3_interval,
    &routine_fft_interval,
    &routine_ifft_interval,
    &routine_csrmv,
    &routine_csrmm,
    &routine_csrmv_interval,
    &routine_csrmm_interval,
    &routine_csr_transpose,
    &routine_gesv_verified,
    &routine_gels_verified,
    &routine_solver_create,
    &routine_solver_solve,
    &routine_inverse_verified,
    &routine_posdef_verified,
    &routine_heev_verified,
    &routine_geev_verified,
    &routine_hegv_verified,
    &routine_hecount_verified,
    &routine_gesvd_verified,
    &routine_det_verified,
    &routine_csrsv_verified,
    &routine_csr_posdef_verified,
    &routine_csr_count_verified,
    NULL,
};
