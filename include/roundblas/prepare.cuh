/* Force-include this header in CUDA source whose PTX will be given a rounding mode:

       nvcc -ptx -include roundblas/prepare.cuh kernel.cu

   `roundblas nvcc` and rbl_program_compile do so themselves. PTX alone cannot tell the program's arithmetic from
   an inlined math function or an _rn intrinsic. This header sends math functions to wrappers that are never inlined,
   and those intrinsics to inline PTX. The rewriter leaves both unchanged.

   It does so without macros, which would also rename the program's own `log` or `norm`. A function with C linkage
   is the same symbol in any namespace, so the definitions below take the place of the compiler's built-in ones,
   however a call spells them. Nothing in this file is for programs to use by name. */
#ifndef ROUNDBLAS_PREPARE_CUH
#define ROUNDBLAS_PREPARE_CUH
#ifdef __CUDA_ARCH__

/* With Clang as the host compiler, a definition must repeat its declaration's exception specification. */
#ifdef __clang__
#define RBL_AS_DECLARED(name, arguments) noexcept(noexcept(::name arguments))
#else
#define RBL_AS_DECLARED(name, arguments)
#endif

/* Each row: result type, name, name in libdevice, parameters, arguments. */
#define RBL_UNARY(X, T, name) X(T, name, name, (T x), (x))
#define RBL_BINARY(X, T, name) X(T, name, name, (T x, T y), (x, y))
#define RBL_TERNARY(X, T, name) X(T, name, name, (T x, T y, T z), (x, y, z))
#define RBL_QUATERNARY(X, T, name) X(T, name, name, (T x, T y, T z, T w), (x, y, z, w))
#define RBL_WITH_ORDER(X, T, name) X(T, name, name, (int n, T x), (n, x))
#define RBL_WITH_POWER(X, T, name) X(T, name, name, (T x, int n), (x, n))
#define RBL_OF_ARRAY(X, T, name) X(T, name, name, (int n, const T *x), (n, x))
#define RBL_TWO_RESULTS(X, T, name) X(void, name, name, (T x, T * s, T * c), (x, s, c))
#define RBL_WITH_EXPONENT(X, T, name) X(T, name, name, (T x, int *n), (x, n))
#define RBL_WITH_WHOLE(X, T, name) X(T, name, name, (T x, T * whole), (x, whole))
#define RBL_WITH_QUOTIENT(X, T, name) X(T, name, name, (T x, T y, int *n), (x, y, n))
#define RBL_TO_INT(X, T, name) X(int, name, name, (T x), (x))
#define RBL_BOTH(X, shape, name) shape(X, double, name) shape(X, float, name##f)
#define RBL_FOUR(X, shape, a, b, c, d)                                                                                 \
    RBL_BOTH(X, shape, a) RBL_BOTH(X, shape, b) RBL_BOTH(X, shape, c) RBL_BOTH(X, shape, d)

/* Every function of the math library with arithmetic that rounds. sqrt, fma, fdim and fdividef are left out:
   they are single operations, and take the mode as in C. */
// clang-format off
#define RBL_MATH_FUNCTIONS(X) \
    RBL_FOUR(X, RBL_UNARY, exp, exp2, exp10, expm1) \
    RBL_FOUR(X, RBL_UNARY, log, log2, log10, log1p) \
    RBL_FOUR(X, RBL_UNARY, sin, cos, sinpi, cospi) \
    RBL_FOUR(X, RBL_UNARY, tan, asin, acos, atan) \
    RBL_FOUR(X, RBL_UNARY, sinh, cosh, tanh, logb) \
    RBL_FOUR(X, RBL_UNARY, asinh, acosh, atanh, rsqrt) \
    RBL_FOUR(X, RBL_UNARY, cbrt, rcbrt, lgamma, tgamma) \
    RBL_FOUR(X, RBL_UNARY, erf, erfc, erfinv, erfcinv) \
    RBL_FOUR(X, RBL_UNARY, j0, j1, y0, y1) \
    RBL_FOUR(X, RBL_UNARY, normcdf, normcdfinv, cyl_bessel_i0, cyl_bessel_i1) \
    RBL_BOTH(X, RBL_UNARY, erfcx) \
    RBL_FOUR(X, RBL_BINARY, pow, atan2, hypot, rhypot) \
    RBL_BOTH(X, RBL_BINARY, fmod) RBL_BOTH(X, RBL_BINARY, remainder) RBL_BOTH(X, RBL_BINARY, nextafter) \
    RBL_BOTH(X, RBL_TERNARY, norm3d) RBL_BOTH(X, RBL_TERNARY, rnorm3d) \
    RBL_BOTH(X, RBL_QUATERNARY, norm4d) RBL_BOTH(X, RBL_QUATERNARY, rnorm4d) \
    RBL_BOTH(X, RBL_OF_ARRAY, norm) RBL_BOTH(X, RBL_OF_ARRAY, rnorm) \
    RBL_BOTH(X, RBL_WITH_ORDER, jn) RBL_BOTH(X, RBL_WITH_ORDER, yn) \
    RBL_BOTH(X, RBL_WITH_POWER, ldexp) RBL_BOTH(X, RBL_WITH_POWER, scalbn) RBL_NVRTC_FUNCTIONS(X) \
    RBL_BOTH(X, RBL_TWO_RESULTS, sincos) RBL_BOTH(X, RBL_TWO_RESULTS, sincospi) \
    RBL_BOTH(X, RBL_WITH_EXPONENT, frexp) RBL_BOTH(X, RBL_WITH_WHOLE, modf) \
    RBL_BOTH(X, RBL_WITH_QUOTIENT, remquo) RBL_BOTH(X, RBL_TO_INT, ilogb) \
    X(float, __frsqrt_rn, frsqrt_rn, (float x), (x)) \
    X(float, __expf, fast_expf, (float x), (x)) \
    X(float, __exp10f, fast_exp10f, (float x), (x)) \
    X(float, __logf, fast_logf, (float x), (x)) \
    X(float, __log10f, fast_log10f, (float x), (x)) \
    X(float, __powf, fast_powf, (float x, float y), (x, y))

/* Each row: result type, name, opcode, its types, parameters, then the asm statement's operands. */
#define RBL_ASM1(X, T, t, U, u, name, opcode, types) X(T, name, opcode, types " %0, %1;", (U x), "=" t(r) : u(x))
#define RBL_ASM2(X, T, t, name, opcode, type) \
    X(T, name, opcode, type " %0, %1, %2;", (T x, T y), "=" t(r) : t(x), t(y))
#define RBL_ASM3(X, T, t, name, opcode, type) \
    X(T, name, opcode, type " %0, %1, %2, %3;", (T x, T y, T z), "=" t(r) : t(x), t(y), t(z))
#define RBL_NEAREST_ARITHMETIC(X, T, t, type, prefix, fma_name) \
    RBL_ASM2(X, T, t, prefix##add_rn, "add", type) RBL_ASM2(X, T, t, prefix##sub_rn, "sub", type) \
    RBL_ASM2(X, T, t, prefix##mul_rn, "mul", type) RBL_ASM2(X, T, t, prefix##div_rn, "div", type) \
    RBL_ASM1(X, T, t, T, t, prefix##rcp_rn, "rcp", type) RBL_ASM1(X, T, t, T, t, prefix##sqrt_rn, "sqrt", type) \
    RBL_ASM3(X, T, t, fma_name, "fma", type)

/* The intrinsics that obey -ftz=true, and those that do not. */
#define RBL_FLUSHING_INTRINSICS(X) \
    RBL_NEAREST_ARITHMETIC(X, float, "f", ".f32", __f, __fmaf_rn) \
    RBL_ASM1(X, float, "f", double, "d", __double2float_rn, "cvt", ".f32.f64")
#define RBL_OTHER_INTRINSICS(X) \
    RBL_NEAREST_ARITHMETIC(X, double, "d", ".f64", __d, __fma_rn) \
    RBL_ASM3(X, float, "f", __fmaf_ieee_rn, "fma", ".f32") \
    RBL_ASM1(X, float, "f", int, "r", __int2float_rn, "cvt", ".f32.s32") \
    RBL_ASM1(X, float, "f", unsigned, "r", __uint2float_rn, "cvt", ".f32.u32") \
    RBL_ASM1(X, float, "f", long long, "l", __ll2float_rn, "cvt", ".f32.s64") \
    RBL_ASM1(X, float, "f", unsigned long long, "l", __ull2float_rn, "cvt", ".f32.u64") \
    RBL_ASM1(X, double, "d", long long, "l", __ll2double_rn, "cvt", ".f64.s64") \
    RBL_ASM1(X, double, "d", unsigned long long, "l", __ull2double_rn, "cvt", ".f64.u64")

/* Functions that are made of the ones above. Each row: result type, name, parameters, value. */
#define RBL_CLAMPED(n) static_cast<int>(n < -100000 ? -100000 : n > 100000 ? 100000 : n)
#define RBL_DERIVED_FUNCTIONS(X) \
    X(double, scalbln, (double x, long n) RBL_AS_DECLARED(scalbln, (x, n)), scalbn(x, RBL_CLAMPED(n))) \
    X(float, scalblnf, (float x, long n) RBL_AS_DECLARED(scalblnf, (x, n)), scalbnf(x, RBL_CLAMPED(n))) \
    RBL_NVRTC_OVERLOADS(X) RBL_PAIR_INTRINSICS(X)

/* NVRTC's C++ overloads, such as exp(float), are built in too, and would not call our expf. So they are redefined here
   under their mangled names, which consist of the name's length, the name, and the parameters' types. */
#ifdef __CUDACC_RTC__
#define RBL_NVRTC_FUNCTIONS(X) RBL_BOTH(X, RBL_WITH_POWER, powi)
#define RBL_F(X, length, name) X(float, _Z##length##name##f, (float x), name##f(x))
#define RBL_F4(X, length, a, b, c, d) RBL_F(X, length, a) RBL_F(X, length, b) RBL_F(X, length, c) RBL_F(X, length, d)
#define RBL_FF(X, length, name) X(float, _Z##length##name##ff, (float x, float y), name##f(x, y))
#define RBL_NVRTC_OVERLOADS(X) \
    RBL_F4(X, 2, j0, j1, y0, y1) RBL_F4(X, 3, exp, log, sin, cos) RBL_F(X, 3, tan) RBL_F(X, 3, erf) \
    RBL_F4(X, 4, asin, acos, atan, cbrt) RBL_F4(X, 4, sinh, cosh, tanh, erfc) \
    RBL_F(X, 4, exp2) RBL_F(X, 4, log2) RBL_F(X, 4, logb) \
    RBL_F4(X, 5, asinh, acosh, atanh, erfcx) RBL_F4(X, 5, exp10, expm1, log10, log1p) \
    RBL_F4(X, 5, sinpi, cospi, rcbrt, rsqrt) RBL_F(X, 6, erfinv) RBL_F(X, 6, lgamma) RBL_F(X, 6, tgamma) \
    RBL_F(X, 7, erfcinv) RBL_F(X, 7, normcdf) RBL_F(X, 10, normcdfinv) \
    RBL_F(X, 13, cyl_bessel_i0) RBL_F(X, 13, cyl_bessel_i1) \
    RBL_FF(X, 3, pow) RBL_FF(X, 4, fmod) RBL_FF(X, 5, atan2) RBL_FF(X, 5, hypot) \
    RBL_FF(X, 9, nextafter) RBL_FF(X, 9, remainder) \
    X(float, _Z2jnif, (int n, float x), jnf(n, x)) \
    X(float, _Z2ynif, (int n, float x), ynf(n, x)) \
    X(float, _Z3powfi, (float x, int n), powif(x, n)) \
    X(double, _Z3powdi, (double x, int n), powi(x, n)) \
    X(float, _Z4modffPf, (float x, float *whole), modff(x, whole)) \
    X(float, _Z5frexpfPi, (float x, int *n), frexpf(x, n)) \
    X(int, _Z5ilogbf, (float x), ilogbf(x)) \
    X(float, _Z5ldexpfi, (float x, int n), ldexpf(x, n)) \
    X(float, _Z6remquoffPi, (float x, float y, int *n), remquof(x, y, n)) \
    X(float, _Z6scalbnfi, (float x, int n), scalbnf(x, n)) \
    X(float, _Z7scalblnfl, (float x, long n), scalblnf(x, n)) \
    X(void, _Z6sincosfPfS_, (float x, float *s, float *c), sincosf(x, s, c)) \
    X(void, _Z8sincospifPfS_, (float x, float *s, float *c), sincospif(x, s, c))
#else
#define RBL_NVRTC_FUNCTIONS(X)
#define RBL_NVRTC_OVERLOADS(X)
#endif

/* CUDA's headers pass __fadd2_rn and its kin to these names. */
#if __CUDA_ARCH__ >= 1000
#define RBL_PAIR_INTRINSICS(X) \
    X(float2, __fadd2_rn_impl, (float2 a, float2 b), make_float2(__fadd_rn(a.x, b.x), __fadd_rn(a.y, b.y))) \
    X(float2, __fmul2_rn_impl, (float2 a, float2 b), make_float2(__fmul_rn(a.x, b.x), __fmul_rn(a.y, b.y))) \
    X(float2, __ffma2_rn_impl, (float2 a, float2 b, float2 c), \
      make_float2(__fmaf_rn(a.x, b.x, c.x), __fmaf_rn(a.y, b.y, c.y)))
#else
#define RBL_PAIR_INTRINSICS(X)
#endif
// clang-format on

#define RBL_WRAP(T, name, inner, parameters, arguments)                                                                \
    __device__ T __nv_##inner parameters;                                                                              \
    inline __device__ __attribute__((noinline)) T __roundblas_##inner parameters {                                     \
        return __nv_##inner arguments;                                                                                 \
    }                                                                                                                  \
    __forceinline__ __device__ T name parameters RBL_AS_DECLARED(name, arguments) {                                    \
        return __roundblas_##inner arguments;                                                                          \
    }

#define RBL_MARK(T, name, opcode, rest, parameters, ...)                                                               \
    __forceinline__ __device__ T name parameters {                                                                     \
        T r;                                                                                                           \
        asm(opcode ".rn" rest : __VA_ARGS__);                                                                          \
        return r;                                                                                                      \
    }
#define RBL_MARK_FLUSHING(T, name, opcode, rest, parameters, ...)                                                      \
    __forceinline__ __device__ T name parameters {                                                                     \
        T r;                                                                                                           \
        if (__nvvm_reflect("__CUDA_FTZ"))                                                                              \
            asm(opcode ".rn.ftz" rest : __VA_ARGS__);                                                                  \
        else                                                                                                           \
            asm(opcode ".rn" rest : __VA_ARGS__);                                                                      \
        return r;                                                                                                      \
    }

#define RBL_DERIVE(T, name, parameters, value)                                                                         \
    __forceinline__ __device__ T name parameters {                                                                     \
        return value;                                                                                                  \
    }

#define RBL_MENTION(T, name, ...) (void)&name;

namespace __roundblas {
extern "C" {
__device__ int __nvvm_reflect(const char *setting);

RBL_MATH_FUNCTIONS(RBL_WRAP)
RBL_FLUSHING_INTRINSICS(RBL_MARK_FLUSHING)
RBL_OTHER_INTRINSICS(RBL_MARK)
RBL_DERIVED_FUNCTIONS(RBL_DERIVE)

/* This comment tells the rewriter that the header was used. It stands in a built-in function, so that it is
   missing if a compiler should ignore our definitions. */
__forceinline__ __device__ double __int2double_rn(int x) {
    asm volatile("// roundblas: prepared");
    return x;
}

/* The compiler's front end drops definitions that nothing mentions, so this function mentions them all. The optimiser
   later drops those that nothing calls. */
inline __device__ __attribute__((used)) void __roundblas_prepared() {
    RBL_MATH_FUNCTIONS(RBL_MENTION)
    RBL_FLUSHING_INTRINSICS(RBL_MENTION)
    RBL_OTHER_INTRINSICS(RBL_MENTION)
    RBL_DERIVED_FUNCTIONS(RBL_MENTION)
    (void)&__int2double_rn;
    ::__int2double_rn(0);
}
}
} // namespace __roundblas

#include "prepare_libraries.cuh"

#endif
#endif
