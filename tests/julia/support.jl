# What the test files share: exact references, and checks of containment and of bits.

using LinearAlgebra, Random, Test
import Roundblas as rb
using Roundblas: Interval, IntervalArray, interval

const TYPES = (Float32, Float64, ComplexF32, ComplexF64)

exact(x::Real) = Rational{BigInt}(x)
exact(x::Complex) = complex(exact(real(x)), exact(imag(x)))
exact(A::AbstractArray) = map(exact, Array(A))

"Whether each part of `a` is at most that of `b`, in every entry."
at_most(a, b) = all(real(a) .<= real(b)) && all(imag(a) .<= imag(b))

"Whether `X` holds `value`, with no entry wider than `width` in either part."
function encloses(X, value; width = 1e-12)
    Y = X isa Interval ? X : interval(X)
    return size(Y) == size(value) && at_most(Y.lower, value) && at_most(value, Y.upper) &&
           at_most(Y.upper .- Y.lower, complex(width, width))
end

same_bits(a, b) = typeof(a) == typeof(b) && size(a) == size(b) && all(a .=== b)
same_bits(X::IntervalArray, Y::IntervalArray) = same_bits(X.lower, Y.lower) && same_bits(X.upper, Y.upper)

"A random member of each interval, which is one of its corners."
corner(X) = map(x -> rand((x.lower, x.upper)), Array(X))

"Random intervals with radii of up to 1e-6."
wide(T, dims...) = rb.from_midrad(randn(T, dims), 1.0f-6 * rand(real(T), dims))
