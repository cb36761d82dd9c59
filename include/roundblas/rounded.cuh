/* Numbers for device code whose operators round in a mode that is part of their type. C++14, nvcc or NVRTC.

       rbl::rounded<double, RBL_UP> x = a;
       double upper = (x * b + c).value();

   Each operator is one IEEE 754 operation, written as inline PTX. No compiler option fuses, folds or flushes it,
   and `roundblas nvcc --round` leaves it alone. */
#ifndef ROUNDBLAS_ROUNDED_CUH
#define ROUNDBLAS_ROUNDED_CUH

#ifdef __CUDACC_RTC__ /* NVRTC lacks the C headers that types.h includes */
typedef int rbl_round;
enum { RBL_NEAREST = 0, RBL_TOWARD_ZERO = 1, RBL_UP = 2, RBL_DOWN = 3 };
#else
#include <roundblas/types.h>
#endif

#define RBL_DEVICE __device__ __forceinline__

namespace rbl {

/* A mode as a value that converts to a constant expression. */
template <rbl_round Mode>
struct mode_constant {
    static constexpr rbl_round value = Mode;
    __host__ __device__ constexpr operator rbl_round() const { return Mode; }
};

namespace detail {

/* This is specialized only for float and double, in the four modes. */
template <class T, rbl_round Mode>
struct arithmetic;

// clang-format off
#define RBL_OPERATION(T, t, name, instruction, parameters, ...) \
    static RBL_DEVICE T name parameters { T r; asm(instruction ";" : "=" t(r) : __VA_ARGS__); return r; }
#define RBL_ARITHMETIC(T, t, type, Mode, rnd, from_other_float) \
    template <> struct arithmetic<T, Mode> { \
        RBL_OPERATION(T, t, add, "add" rnd type " %0, %1, %2", (T a, T b), t(a), t(b)) \
        RBL_OPERATION(T, t, sub, "sub" rnd type " %0, %1, %2", (T a, T b), t(a), t(b)) \
        RBL_OPERATION(T, t, mul, "mul" rnd type " %0, %1, %2", (T a, T b), t(a), t(b)) \
        RBL_OPERATION(T, t, div, "div" rnd type " %0, %1, %2", (T a, T b), t(a), t(b)) \
        RBL_OPERATION(T, t, fma, "fma" rnd type " %0, %1, %2, %3", (T a, T b, T c), t(a), t(b), t(c)) \
        RBL_OPERATION(T, t, sqrt, "sqrt" rnd type " %0, %1", (T a), t(a)) \
        RBL_OPERATION(T, t, neg, "neg" type " %0, %1", (T a), t(a)) \
        RBL_OPERATION(T, t, abs, "abs" type " %0, %1", (T a), t(a)) \
        RBL_OPERATION(T, t, from, "cvt" rnd type ".s32 %0, %1", (int a), "r"(a)) \
        RBL_OPERATION(T, t, from, "cvt" rnd type ".u32 %0, %1", (unsigned a), "r"(a)) \
        RBL_OPERATION(T, t, from, "cvt" rnd type ".s64 %0, %1", (long long a), "l"(a)) \
        RBL_OPERATION(T, t, from, "cvt" rnd type ".u64 %0, %1", (unsigned long long a), "l"(a)) \
        static RBL_DEVICE T from(long a) { return from(static_cast<long long>(a)); } \
        static RBL_DEVICE T from(unsigned long a) { return from(static_cast<unsigned long long>(a)); } \
        static RBL_DEVICE T from(T a) { return a; } \
        from_other_float \
    };
#define RBL_MODE(Mode, rnd) \
    RBL_ARITHMETIC(float, "f", ".f32", Mode, rnd, \
                   RBL_OPERATION(float, "f", from, "cvt" rnd ".f32.f64 %0, %1", (double a), "d"(a))) \
    RBL_ARITHMETIC(double, "d", ".f64", Mode, rnd, \
                   RBL_OPERATION(double, "d", from, "cvt.f64.f32 %0, %1", (float a), "f"(a)))
RBL_MODE(RBL_NEAREST, ".rn")
RBL_MODE(RBL_TOWARD_ZERO, ".rz")
RBL_MODE(RBL_UP, ".rp")
RBL_MODE(RBL_DOWN, ".rm")
#undef RBL_MODE
#undef RBL_ARITHMETIC
#undef RBL_OPERATION
// clang-format on

/* Has the member `implicit` if a U converts to a rounded T implicitly, and `on_request` if it needs a cast. */
template <class T, class U>
struct conversion {
    typedef void implicit;
};
template <>
struct conversion<float, double> {
    typedef void on_request;
};

} // namespace detail

/* T is float or double, and the object has T's size and layout. Operands of different modes do not mix. */
template <class T, rbl_round Mode>
class rounded {
    typedef detail::arithmetic<T, Mode> op;
    T number;

  public:
    rounded() = default;

    /* An integer converts implicitly, rounded in the mode. A double that becomes a float rounds in the mode too, but
       needs an explicit cast. */
    template <class U, class = decltype(op::from(U())), class = typename detail::conversion<T, U>::implicit>
    RBL_DEVICE rounded(U x) : number(op::from(x)) {}
    template <class U, class = typename detail::conversion<T, U>::on_request>
    RBL_DEVICE explicit rounded(U x) : number(op::from(x)) {}
    template <class U, rbl_round Other>
    RBL_DEVICE explicit rounded(rounded<U, Other> x) : number(op::from(x.value())) {}

    RBL_DEVICE T value() const { return number; }
    RBL_DEVICE explicit operator T() const { return number; }

    friend RBL_DEVICE rounded operator+(rounded a) { return a; }
    friend RBL_DEVICE rounded operator-(rounded a) { return op::neg(a.number); }
    friend RBL_DEVICE rounded operator+(rounded a, rounded b) { return op::add(a.number, b.number); }
    friend RBL_DEVICE rounded operator-(rounded a, rounded b) { return op::sub(a.number, b.number); }
    friend RBL_DEVICE rounded operator*(rounded a, rounded b) { return op::mul(a.number, b.number); }
    friend RBL_DEVICE rounded operator/(rounded a, rounded b) { return op::div(a.number, b.number); }
    friend RBL_DEVICE rounded fma(rounded a, rounded b, rounded c) { return op::fma(a.number, b.number, c.number); }
    friend RBL_DEVICE rounded sqrt(rounded a) { return op::sqrt(a.number); }
    friend RBL_DEVICE rounded fabs(rounded a) { return op::abs(a.number); }

    RBL_DEVICE rounded &operator+=(rounded b) { return *this = *this + b; }
    RBL_DEVICE rounded &operator-=(rounded b) { return *this = *this - b; }
    RBL_DEVICE rounded &operator*=(rounded b) { return *this = *this * b; }
    RBL_DEVICE rounded &operator/=(rounded b) { return *this = *this / b; }

    friend RBL_DEVICE bool operator==(rounded a, rounded b) { return a.number == b.number; }
    friend RBL_DEVICE bool operator!=(rounded a, rounded b) { return a.number != b.number; }
    friend RBL_DEVICE bool operator<(rounded a, rounded b) { return a.number < b.number; }
    friend RBL_DEVICE bool operator<=(rounded a, rounded b) { return a.number <= b.number; }
    friend RBL_DEVICE bool operator>(rounded a, rounded b) { return a.number > b.number; }
    friend RBL_DEVICE bool operator>=(rounded a, rounded b) { return a.number >= b.number; }
};

/* Returns body(mode_constant<mode>()) for a mode known only at run time, which may differ from block to block,
   warp to warp, or thread to thread. Anything but the four modes traps.

       y = rbl::with_rounding(mode, [&](auto m) { return (rbl::rounded<double, m>(a) / b).value(); }); */
template <class Body>
RBL_DEVICE auto with_rounding(rbl_round mode, Body &&body) -> decltype(body(mode_constant<RBL_NEAREST>())) {
    switch (mode) {
    case RBL_TOWARD_ZERO:
        return body(mode_constant<RBL_TOWARD_ZERO>());
    case RBL_UP:
        return body(mode_constant<RBL_UP>());
    case RBL_DOWN:
        return body(mode_constant<RBL_DOWN>());
    default:
        if (mode != RBL_NEAREST)
            __trap();
        return body(mode_constant<RBL_NEAREST>());
    }
}

} // namespace rbl

#undef RBL_DEVICE
#endif
