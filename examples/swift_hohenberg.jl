# Proves that the Swift-Hohenberg equation has a steady state with period 6.5, by the radii-polynomial method.
#
#     0 = rate u - (1 + d^2/dx^2)^2 u - u^3,    u(x) = the sum over all integers k of a[|k|] exp(2 pi i k x / period)
#
# In coefficients this is F(a) = mu a - a * a * a = 0. The norm is |a[0]| + 2 sum |a[k]| nu^k, so |a * b| <= |a| |b|.
# Mode k is entry k + 1 of each array. Run it with the argument "gpu" to send the arrays there.

using LinearAlgebra
using Roundblas: Interval, certainly_less, configure, convolve, interval, mid, to_text

ARGS == ["gpu"] && configure(backend = :cuda)

const N = 40 # the last mode of the approximation
const rate, period, nu = interval("3.1"), interval("6.5"), interval("1.1")

const k = 0:5N
const frequency = 2interval(π) / period # 2π would be a rounded Float64
const mu = @. rate - (1 - (frequency * k)^2)^2
const weights = @. nu^k * ifelse(k == 0, 1, 2)

padded(a::AbstractVector, n::Int) = interval([a; zeros(n - length(a))])

"The norm of a vector of coefficients, and the operator norm of a matrix."
size_of(a::AbstractVector)::Interval = norm(weights[axes(a, 1)] .* a, 1)
size_of(A::AbstractMatrix)::Interval = opnorm(weights[axes(A, 1)] .* A ./ weights[axes(A, 2)]', 1)

"F(a), and the columns of DF(a) up to mode 3 N. Both are zero after mode 5 N."
function linearize(a::Vector{Float64})::Tuple{AbstractVector,AbstractMatrix}
    both_sides = [a[end:-1:2]; a]
    whole_square = convolve(both_sides, both_sides)
    square = padded(whole_square[(2N + 1):end], 8N + 1)
    cube = padded(convolve(whole_square, both_sides)[(3N + 1):end], 5N + 1)
    j = (0:3N)'
    multiplication = square[abs.(k .- j) .+ 1] + square[k .+ j .+ 1] .* (j .> 0)
    return mu .* padded(a, 5N + 1) - cube, mu .* (k .== j) - 3multiplication
end

"An approximate zero of F, and an approximate inverse of DF there. The proof trusts neither."
function newton()::Tuple{Vector{Float64},Matrix{Float64}}
    a, inverse = Float64.((0:N) .== 1), zeros(0, 0)
    for _ in 1:10
        F, DF = linearize(a)
        inverse = inv(mid(DF)[1:(N + 1), 1:(N + 1)])
        a -= inverse * mid(F)[1:(N + 1)]
    end
    return a, inverse
end

# A is that inverse up to mode N, and the diagonal 1 / mu after it. The bounds below need |mu| to grow after mode N.
a, inverse = newton()
first_of_tail = mu[N + 2]
tail_grows = certainly_less(1, frequency * (N + 1)) && certainly_less(first_of_tail, 0)
A = interval(Diagonal(1 ./ mu))
A[1:(N + 1), 1:(N + 1)] = inverse
F, DF = linearize(a)

# Y bounds A F(a), and Z1 bounds I - A DF(a), whose columns after mode 3 N are zero up to mode N.
Y = size_of(A * F)
Z1 = max(size_of(Matrix(I, size(DF)) - A * DF), 3size_of(a)^2 / abs(first_of_tail))

# Within r of a, A DF changes by at most Z2 r. If the radii polynomial is negative, x - A F(x) contracts that ball into
# itself. Z1 < 1 also makes A injective, so the one fixed point there is a zero of F.
r = interval("1e-14")
Z2 = 3size_of(A) * (2size_of(a) + r)
tail_grows && certainly_less(Y + Z1 * r + Z2 * r^2, r) || error("Not proved: Y is in $Y, Z1 in $Z1 and Z2 in $Z2.")

height = 2sum(interval(a)) - a[1] + interval(-r, r)
println("Proved: there is a steady state with u(0) in ", to_text(height; digits = 12), ".")
