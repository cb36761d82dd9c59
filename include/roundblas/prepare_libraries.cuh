/* The end of <roundblas/prepare.cuh>, which does for CUDA's header libraries what the rest of that header does for
   the math library. Nothing in this file is for programs to use by name.

   cuRAND and the 16-bit math functions are correct only if they round to nearest, but they are inlined among the
   program's own instructions. Line information cannot tell the two apart: an instruction that the optimiser moves out
   of a loop takes the line of whichever comes before it. So each such function is declared here, ahead of CUDA's
   definition, as one that is never inlined. The ABI tag puts a mark in its mangled name, which the rewriter reads. */
#ifndef ROUNDBLAS_PREPARE_LIBRARIES_CUH
#define ROUNDBLAS_PREPARE_LIBRARIES_CUH
#ifdef __CUDA_ARCH__

#define RBL_KEPT_FUNCTION __device__ __attribute__((noinline, unused, abi_tag("roundblas_kept")))
#define RBL_KEPT static RBL_KEPT_FUNCTION

/* A program may have cuRAND define its functions for the host too, which would draw this warning about the declarations
   below. The host compilation still gives the warning for the program's own declarations. */
#pragma nv_diag_suppress 20036

/* CUDA 13 deprecates double4, which cuRAND still returns. */
#pragma nv_diagnostic push
#pragma nv_diag_suppress 1215, 1444

/* cuRAND. The innermost function that rounds is chosen where there is one, so that the state stays in registers. */
RBL_KEPT float _curand_uniform(unsigned);
RBL_KEPT float _curand_uniform(unsigned long long);
RBL_KEPT float4 _curand_uniform4(uint4);
RBL_KEPT double _curand_uniform_double(unsigned);
RBL_KEPT double _curand_uniform_double(unsigned long long);
RBL_KEPT double _curand_uniform_double_hq(unsigned, unsigned);
RBL_KEPT float2 _curand_box_muller(unsigned, unsigned);
RBL_KEPT double2 _curand_box_muller_double(unsigned, unsigned, unsigned, unsigned);
inline __host__ RBL_KEPT_FUNCTION float _curand_normal_icdf(unsigned);
inline __host__ RBL_KEPT_FUNCTION float _curand_normal_icdf(unsigned long long);
inline __host__ RBL_KEPT_FUNCTION double _curand_normal_icdf_double(unsigned);
inline __host__ RBL_KEPT_FUNCTION double _curand_normal_icdf_double(unsigned long long);

#define RBL_KEEP_DISTRIBUTIONS(State)                                                                                  \
    RBL_KEPT float curand_log_normal(struct State *, float, float);                                                    \
    RBL_KEPT double curand_log_normal_double(struct State *, double, double);                                          \
    RBL_KEPT unsigned curand_poisson(struct State *, double);                                                          \
    RBL_KEPT unsigned curand_discrete(struct State *, struct curandDiscreteDistribution_st *)
#define RBL_KEEP_DISTRIBUTIONS_AND_PAIRS(State)                                                                        \
    RBL_KEEP_DISTRIBUTIONS(State);                                                                                     \
    RBL_KEPT float2 curand_log_normal2(struct State *, float, float);                                                  \
    RBL_KEPT double2 curand_log_normal2_double(struct State *, double, double)
RBL_KEEP_DISTRIBUTIONS_AND_PAIRS(curandStateXORWOW);
RBL_KEEP_DISTRIBUTIONS_AND_PAIRS(curandStatePhilox4_32_10);
RBL_KEEP_DISTRIBUTIONS_AND_PAIRS(curandStateMRG32k3a);
RBL_KEEP_DISTRIBUTIONS(curandStateMtgp32);
RBL_KEEP_DISTRIBUTIONS(curandStateSobol32);
RBL_KEEP_DISTRIBUTIONS(curandStateSobol64);
RBL_KEEP_DISTRIBUTIONS(curandStateScrambledSobol32);
RBL_KEEP_DISTRIBUTIONS(curandStateScrambledSobol64);

RBL_KEPT float4 curand_log_normal4(curandStatePhilox4_32_10 *, float, float);
RBL_KEPT double4 curand_log_normal4_double(curandStatePhilox4_32_10 *, double, double);
RBL_KEPT uint4 curand_poisson4(curandStatePhilox4_32_10 *, double);
RBL_KEPT uint4 curand_discrete4(curandStatePhilox4_32_10 *, curandDiscreteDistribution_st *);

/* MRG32k3a computes even its integers in binary64. */
RBL_KEPT unsigned curand(curandStateMRG32k3a *);
RBL_KEPT float curand_uniform(curandStateMRG32k3a *);
RBL_KEPT double curand_uniform_double(curandStateMRG32k3a *);
RBL_KEPT float2 curand_box_muller_mrg(curandStateMRG32k3a *);
RBL_KEPT double2 curand_box_muller_mrg_double(curandStateMRG32k3a *);
RBL_KEPT double curand_MRGmodMul(double, double, double);
RBL_KEPT void curand_MRGmatMul3x3(unsigned[][3], unsigned[][3], unsigned[][3], double);
RBL_KEPT void curand_MRGmatVecMul3x3(unsigned[][3], unsigned[], double);

#pragma nv_diagnostic pop

/* NVRTC would otherwise take the 16-bit functions from a library of its own, and inline them. */
#ifdef __CUDACC_RTC__
#define __FORCE_INCLUDE_CUDA_FP16_HPP_FROM_FP16_H__
#define __FORCE_INCLUDE_CUDA_BF16_HPP_FROM_BF16_H__
#endif

/* The functions of 16-bit numbers that compute in binary32. */
#define RBL_KEEP_16_BITS(One, Two)                                                                                     \
    struct One;                                                                                                        \
    struct Two;                                                                                                        \
    static __host__ RBL_KEPT_FUNCTION One __hdiv(One, One);                                                            \
    RBL_KEPT One hlog(One);                                                                                            \
    RBL_KEPT One hlog10(One);                                                                                          \
    RBL_KEPT Two h2log(Two);                                                                                           \
    RBL_KEPT Two h2log10(Two)
RBL_KEEP_16_BITS(__half, __half2);
RBL_KEEP_16_BITS(__nv_bfloat16, __nv_bfloat162);
RBL_KEPT __nv_bfloat16 __internal_device_hdiv(__nv_bfloat16, __nv_bfloat16);
RBL_KEPT float __internal_device_fast_bf16exp(float);
RBL_KEPT __nv_bfloat16 hexp10(__nv_bfloat16);
RBL_KEPT __nv_bfloat162 h2exp(__nv_bfloat162);
RBL_KEPT __nv_bfloat162 h2exp10(__nv_bfloat162);
RBL_KEPT float __float_simpl_sinf(float);
RBL_KEPT float __float_simpl_cosf(float);
#if __CUDACC_VER_MAJOR__ < 13
RBL_KEPT __nv_bfloat16 hexp(__nv_bfloat16);
static __host__ RBL_KEPT_FUNCTION __nv_bfloat16 __double2bfloat16(double);
#endif

namespace __roundblas {

/* The compiler converts an __int128 by calling the four functions below. Its own versions round the magnitude, which
   would send a negative number the wrong way. It adds the calls late, so ours must be marked as used. */
#if defined(__CUDACC_RTC__) ? defined(__CUDACC_RTC_INT128__) : defined(__SIZEOF_INT128__)

/* The leading 63 bits are rounded to odd, so that converting them rounds as converting all of x would. */
template <class Real, class Integer>
__forceinline__ __device__ Real from_128_bits(Integer x, Integer magnitude) {
    const long long high = static_cast<long long>(magnitude >> 64), low = static_cast<long long>(magnitude);
    const int shift = high ? 65 - __clzll(high) : low < 0;
    const Integer leading = x >> shift;
    const bool inexact = static_cast<__uint128_t>(leading) << shift != static_cast<__uint128_t>(x);
    const double scale = __longlong_as_double((1023LL + shift) << 52);
    return static_cast<Real>(static_cast<long long>(leading) | inexact) * static_cast<Real>(scale);
}

#define RBL_FROM_128_BITS(Real, type)                                                                                  \
    extern "C" inline __device__ __attribute__((used)) Real __nv_cvt_i128_##type##_rn(__int128_t x) {                  \
        return from_128_bits<Real>(x, x < 0 ? ~x : x);                                                                 \
    }                                                                                                                  \
    extern "C" inline __device__ __attribute__((used)) Real __nv_cvt_u128_##type##_rn(__uint128_t x) {                 \
        return from_128_bits<Real>(x, x);                                                                              \
    }
RBL_FROM_128_BITS(float, f32)
RBL_FROM_128_BITS(double, f64)
#endif

extern "C" {

/* Without optimisation, cuRAND and the program would call the same copy of the square root, which can have only one
   mode. These definitions are always inlined instead. */
__device__ double __nv_sqrt(double x);
__device__ float __nv_sqrtf(float x);
RBL_DERIVE(double, sqrt, (double x)RBL_AS_DECLARED(sqrt, (x)), __nv_sqrt(x))
RBL_DERIVE(float, sqrtf, (float x)RBL_AS_DECLARED(sqrtf, (x)), __nv_sqrtf(x))

/* CUDA's code for __float128 can be told from the program's only if nothing was inlined. This function is in the PTX
   in just that case. */
inline __device__ void __roundblas_nothing_inlined() {}

inline __device__ __attribute__((used)) void __roundblas_libraries_prepared() {
    (void)&sqrt;
    (void)&sqrtf;
    (void)__roundblas_nothing_inlined();
}
}

} // namespace __roundblas

#endif
#endif
