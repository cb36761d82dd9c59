# One interval, and arrays of them.

"""
    Interval{T} <: Number

The numbers from `lower` to `upper`. A complex interval is the rectangle with those corners. An end may be infinite,
but no interval is empty. Make one with [`interval`](@ref).
"""
struct Interval{T<:Element} <: Number
    lower::T
    upper::T

    function Interval{T}(lower::T, upper::T) where {T<:Element}
        require_subnormals()
        holds_a_number(real(lower), real(upper)) && holds_a_number(imag(lower), imag(upper)) ||
            refuse_empty(lower, upper)
        return new{T}(lower, upper)
    end
end

holds_a_number(lower::RealElement, upper::RealElement) = lower <= upper && lower < Inf && upper > -Inf

refuse_empty(lower::Any, upper::Any) = throw(ArgumentError("there is no number from $lower to $upper"))

"""
    IntervalArray{T,N} <: AbstractArray{Interval{T},N}

Intervals that are stored as the C library takes them, in the two arrays `lower` and `upper`. Make one with
[`interval`](@ref).
"""
struct IntervalArray{T<:Element,N,A<:AbstractArray{T,N}} <: AbstractArray{Interval{T},N}
    lower::A
    upper::A

    # Both arrays must have one layout, since C takes one leading dimension for the two.
    global from_ends(lower::A, upper::A) where {T,N,A<:AbstractArray{T,N}} = new{T,N,A}(lower, upper)
end

const AnyIntervals = Union{Interval,AbstractArray{<:Interval}}

needed_type(::Type{Interval{T}}) where {T} = T

# `least_ends(T, x)` gives the ends of the least interval of the type T that holds x.

least_ends(::Type{T}, x::Union{Bool,Base.BitInteger64,Float16,RealElement,BigFloat,Irrational}) where {T<:RealElement} =
    (T(x, RoundDown), T(x, RoundUp))

# Julia would round a long integer or a fraction twice, the first time to nearest. The C library reads their digits with
# a single rounding.
least_ends(::Type{T}, x::Integer) where {T<:RealElement} = least_ends(T, string(x))
least_ends(::Type{T}, x::Rational) where {T<:RealElement} =
    isfinite(x) ? least_ends(T, "$(big(numerator(x)))/$(big(denominator(x)))") : (T(x), T(x))

least_ends(::Type{T}, x::Interval{<:Real}) where {T<:RealElement} = (T(x.lower, RoundDown), T(x.upper, RoundUp))
least_ends(::Type{T}, x::Any) where {T<:RealElement} = throw(ArgumentError("a $(typeof(x)) is no interval of $T"))

function least_ends(::Type{Complex{T}}, x::Any)::NTuple{2,Complex{T}} where {T<:RealElement}
    parts = x isa Union{Complex,Interval} ? reim(x) : (x, false)
    return map(complex, least_ends(T, parts[1]), least_ends(T, parts[2]))
end

Interval{T}(x::Union{Number,AbstractString}) where {T<:Element} = Interval{T}(least_ends(T, x)...)
Interval{T}(x::Interval{T}) where {T<:Element} = x

Base.convert(::Type{Interval{T}}, text::AbstractString) where {T} = Interval{T}(text)
Base.promote_rule(::Type{Interval{T}}, ::Type{S}) where {T,S<:Union{ExactNumber,Interval}} =
    Interval{promote_type(T, needed_type(S))}
Base.promote_rule(::Type{S}, ::Type{Interval{T}}) where {S<:AbstractIrrational,T} = Interval{T}

"""
    interval([T,] x)
    interval([T,] lower, upper)

The least [`Interval`](@ref) that holds `x`, or all numbers from `lower` to `upper`. Arrays give a new
[`IntervalArray`](@ref).

A value may be a float, an integer, a `Rational`, a `BigFloat`, a constant such as `π`, a complex number, an interval,
or a string such as `"0.1"`, `"1/3"` or `"[1, 2]"`. `T` is `Float32`, `Float64` or their complex types. By default it is
that of the floats among the values, or else `Float64`.
"""
interval(x::Any) = interval(element_type(x), x)
interval(lower::Any, upper::Any) = interval(element_type(lower, upper), lower, upper)
interval(::Type{T}, x::Any) where {T<:Element} = Interval{T}(least_ends(T, x)...)
interval(::Type{T}, J::UniformScaling) where {T<:Element} = UniformScaling(interval(T, J.λ))

function interval(::Type{T}, lower::Any, upper::Any)::Interval{T} where {T<:Element}
    x = Interval{T}(least_ends(T, lower)[1], least_ends(T, upper)[2])
    # Outward rounding can put reversed ends in order, so the ends are also compared as they were given.
    are_reversed = lower isa ExactReal && upper isa ExactReal && lower > upper
    return are_reversed ? refuse_empty(lower, upper) : x
end

interval(::Type{T}, A::AbstractArray) where {T<:Element} = collected(T, size(A), (interval(T, x) for x in A))

function interval(::Type{T}, lower::AbstractArray, upper::AbstractArray)::IntervalArray{T} where {T<:Element}
    size(lower) == size(upper) || throw(DimensionMismatch("the ends have sizes $(size(lower)) and $(size(upper))"))
    return collected(T, size(lower), (interval(T, a, b) for (a, b) in zip(lower, upper)))
end

"The array of the intervals that the iterator `entries` yields, in column-major order."
function collected(::Type{T}, dims::Dims, entries::Any) where {T<:Element}
    X = new_intervals(T, dims)
    for (i, x) in enumerate(entries)
        X.lower[i], X.upper[i] = x.lower, x.upper
    end
    return X
end

"An array for a C routine to fill."
new_intervals(::Type{T}, dims::Dims) where {T<:Element} = from_ends(Array{T}(undef, dims), Array{T}(undef, dims))

# Arrays. Views, reshapes and transposes are those of the two ends, so they copy nothing and keep the two fields.

Base.size(X::IntervalArray) = size(X.lower)
Base.IndexStyle(::Type{IntervalArray{T,N,A}}) where {T,N,A} = IndexStyle(A)
Base.dataids(X::IntervalArray) = (Base.dataids(X.lower)..., Base.dataids(X.upper)...)
Base.unaliascopy(X::IntervalArray) = on_ends(Base.unaliascopy, X)
Base.similar(::IntervalArray, ::Type{Interval{T}}, dims::Dims) where {T} = from_ends(zeros(T, dims), zeros(T, dims))

Base.@propagate_inbounds Base.getindex(X::IntervalArray{T}, i::Int...) where {T} =
    Interval{T}(X.lower[i...], X.upper[i...])

Base.@propagate_inbounds function Base.setindex!(X::IntervalArray{T}, value::Any, i::Int...) where {T}
    x = interval(T, value)
    X.lower[i...], X.upper[i...] = x.lower, x.upper
    return X
end

on_ends(f::F, X::IntervalArray) where {F} = from_ends(f(X.lower), f(X.upper))

Base.copy(X::IntervalArray) = on_ends(copy_of, X)
Base.view(X::IntervalArray, indices::Vararg{Any,N}) where {N} = on_ends(A -> view(A, indices...), X)
Base.reshape(X::IntervalArray, dims::Dims) = on_ends(A -> reshape(A, dims), X)
Base.transpose(X::IntervalArray{T,2}) where {T} = on_ends(transpose, X)
Base.adjoint(X::IntervalArray{<:Real,2}) = transpose(X)

# These operations are exact.

Base.real(::Type{Interval{T}}) where {T} = Interval{real(T)}
Base.real(x::Interval{T}) where {T} = Interval{real(T)}(real(x.lower), real(x.upper))
Base.imag(x::Interval{T}) where {T} = Interval{real(T)}(imag(x.lower), imag(x.upper))
Base.conj(x::Interval) = x isa Interval{<:Real} ? x : complex(real(x), -imag(x))
Base.complex(::Type{Interval{T}}) where {T} = Interval{complex(T)}
Base.complex(x::Interval{T}) where {T} = Interval{complex(T)}(x)
Base.:-(x::Interval{T}) where {T} = Interval{T}(-x.upper, -x.lower)

function Base.complex(re::Interval{<:Real}, im::Interval{<:Real})::Interval
    lower = complex(re.lower, im.lower)
    return Interval{typeof(lower)}(lower, complex(re.upper, im.upper))
end

# Generic code calls these to see whether it may take a shortcut, so each is true only if it holds for all members.
Base.iszero(x::Interval) = iszero(x.lower) && iszero(x.upper)
Base.isone(x::Interval) = isone(x.lower) && isone(x.upper)
Base.isreal(x::Interval) = iszero(imag(x))
Base.isfinite(x::Interval) = isfinite(x.lower) && isfinite(x.upper)
Base.isinf(::Interval) = false # an infinite end is no member
Base.isnan(::Interval) = false
