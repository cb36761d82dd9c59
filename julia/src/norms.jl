# Sums, extrema and norms of interval arrays.

function Base.sum(X::IntervalArray{T}; dims = :, options...) where {T}
    dims === (:) && isempty(options) || return Base.sum(identity, X; dims, options...)
    return Interval{T}(sum(X.lower, RoundDown; once = true), sum(X.upper, RoundUp; once = true))
end

for f in (:maximum, :minimum)
    @eval Base.$f(X::IntervalArray{<:Real}; dims = :) = interval($f(X.lower; dims), $f(X.upper; dims))
end

function Base.cumsum(x::IntervalArray{T,1}; dims::Integer = 1)::IntervalArray{T,1} where {T}
    dims == 1 || return Base.accumulate(+, x; dims)
    y = new_intervals(T, size(x))
    C.cumsum_interval(T, length(x), 1, arguments(operand(as_columns, T, x))..., arguments(y)...)
    return y
end

refuse_norm(p::Real) = throw(ArgumentError("p is 1, 2 or Inf, not $p"))

# Each of these norms grows with the modulus of each entry, so its ends are those of the mignitudes and the magnitudes.

function vector_norm(X::AbstractArray{<:Interval}, p::Real = 2)::Interval
    p == 2 && return interval(norm(mig(X), RoundDown), norm(mag(X), RoundUp))
    p == 1 && return Base.sum(abs.(interval(X)))
    p == Inf || refuse_norm(p)
    return isempty(X) ? zero(real(eltype(X))) : maximum(abs.(interval(X)))
end

"""
    opnorm(A, p = 2)

Encloses the operator norm of every member of `A`, for `p` of 1, 2 or `Inf`. The 2-norm costs a singular value
decomposition, and is in `Float64`.
"""
function opnorm(A::AbstractMatrix, p::Real = 2)::Interval
    p in (1, 2, Inf) || refuse_norm(p)
    X = A isa IntervalArray ? A : interval(A)
    isempty(X) && return zero(real(eltype(X)))
    p == 2 && return spectral_norm(X)
    largest_sum(sizes, mode) =
        maximum(matmul(p == 1 ? transpose(sizes) : sizes, ones(eltype(sizes), size(X, p == 1 ? 1 : 2)), mode))
    return interval(largest_sum(mig(X), RoundDown), largest_sum(mag(X), RoundUp))
end

function spectral_norm(X::IntervalArray)::Interval{Float64}
    # The rough bounds need no decomposition. They also hold for an unbounded matrix, and can be tighter than the
    # singular value where the intervals are wide.
    T, upper = element_type(X, 0.0), Ref{Float64}()
    C.norm_interval(T, :fast, :two, size(X)..., arguments(operand(as_columns, T, X))..., nothing, nothing, upper)
    rough = interval(Float64, maximum(mig(X)), upper[])
    return all(isfinite, X) ? intersect(rough, svdvals(X)[1]) : rough
end
