# Arithmetic and elementary functions. A broadcast over an array is one call of the C library for each operation.

shape_of(x::Any) = ()
shape_of(A::AbstractArray) = (Base.require_one_based_indexing(A); axes(A))

common_size(operands...) = map(length, Broadcast.broadcast_shape(map(shape_of, operands)...))

"Repeats an array along its axes of length 1. A single number needs no copy, since its increment is 0."
expanded(x::Any, ::Dims) = x
expanded(A::AbstractArray, dims::Dims) = size(A) == dims ? A : broadcast!(identity, similar(A, dims), A)

# A routine writes a single number into a `Ref`, and anything else into an array. `finished` makes the result of those.
new_output(::Type{T}, dims::Dims) where {T} = dims === () ? Ref{T}() : Array{T}(undef, dims)
pool_for(dims::Dims) = dims === () ? scalar_pool : current_pool()
finished(output::Union{Ref,Array}) = output isa Ref ? output[] : output
finished(lower::Ref{T}, upper::Ref{T}) where {T} = Interval{T}(lower[], upper[])
finished(lower::Array, upper::Array) = from_ends(lower, upper)

"The C arguments of some interval operands, each repeated to the size `dims`."
entries(::Type{T}, ::Dims) where {T} = ()
entries(::Type{T}, dims::Dims, x::Any, others...) where {T} =
    (arguments(operand(as_vector, T, expanded(x, dims)))..., entries(T, dims, others...)...)

"Calls a routine whose arguments are n, those in `before`, interval operands, an interval result, and those in `after`."
function entrywise(routine::F, operands::Vararg{Any,N}; before::Tuple = (), after::Tuple = ()) where {F,N}
    T, dims = element_type(operands...), common_size(operands...)
    lower, upper = new_output(T, dims), new_output(T, dims)
    routine(pool_for(dims), T, prod(dims), before..., entries(T, dims, operands...)..., lower, upper, 1, after...)
    return finished(lower, upper)
end

struct IntervalStyle{N} <: Broadcast.AbstractArrayStyle{N} end
IntervalStyle{M}(::Val{N}) where {M,N} = IntervalStyle{N}()

Broadcast.BroadcastStyle(::Type{<:Interval}) = IntervalStyle{0}()
Broadcast.BroadcastStyle(::Type{<:IntervalArray{<:Element,N}}) where {N} = IntervalStyle{N}()
Broadcast.BroadcastStyle(::Type{<:AdjOrTrans{<:Interval,<:IntervalArray}}) = IntervalStyle{2}()

# A function that has no broadcast method here is applied to one interval after another, and fills this array.
function Base.similar(::Broadcast.Broadcasted{<:IntervalStyle}, ::Type{E}, shape::Any) where {E}
    E <: Interval && isconcretetype(E) && return new_intervals(fieldtype(E, :lower), map(length, shape))
    return similar(E === Bool ? BitArray : Array{E}, shape)
end

evaluated(x::Any) = Broadcast.materialize(x)
evaluated(x::Ref) = is_nested(x) ? x : x[]
evaluated(x::Tuple) = collect(x)

"Whether the entries of a broadcast's operand are arrays or scalings, as in `X .+ Ref(I)`. C takes only numbers."
is_nested(x::Any) = x isa Union{Ref,AbstractArray} && eltype(x) <: Union{AbstractArray,UniformScaling}

"Evaluates the operands of a broadcast of `f`, and passes them whole to `body`."
function at_once(f::F, body::B, lazy::Vararg{Any,N}) where {F,B,N}
    operands = map(evaluated, lazy)
    any(is_nested, operands) && return Broadcast.Broadcasted(f, operands)
    # An operand such as `mid.(X)` has the interval style too, and turns out to be plain once it is evaluated.
    return any(x -> x isa AnyIntervals, operands) ? body(operands...) : Broadcast.broadcasted(f, operands...)
end

"Defines the method of `f` for single intervals and the one for broadcasts. `body` takes the operands of either."
function define_entrywise(f::Function, count::Int, body::Function)::Nothing
    names = [Symbol(:x, i) for i in 1:count]
    @eval (::typeof($f))($([:($x::Interval{T}) for x in names]...)) where {T<:Element} = $body($(names...))
    @eval Broadcast.broadcasted(::IntervalStyle, ::typeof($f), $(names...)) = at_once($f, $body, $(names...))
    return nothing
end

for name in (:sqrt, :exp, :expm1, :log, :log1p, :sin, :cos, :tan, :asin, :acos, :atan, :sinh, :cosh, :tanh)
    routine = getfield(C, Symbol(name, :_interval))
    define_entrywise(getfield(Base, name), 1, x -> entrywise(routine, x))
end

for (f, routine) in (
    (+) => C.add_interval,
    (-) => C.sub_interval,
    (*) => C.mul_interval,
    (/) => C.div_interval,
    max => C.max_interval,
    min => C.min_interval,
    atan => C.atan2_interval,
)
    define_entrywise(f, 2, (x, y) -> entrywise(routine, x, y))
end

# Base promotes the operands of arithmetic, but those of these functions only if they are Real.
for f in (:max, :min, :atan), (X, Y) in ((Interval, Number), (Number, Interval), (Interval, Interval))
    @eval Base.$f(x::$X, y::$Y) = $f(promote(x, y)...)
end

power(x::Any, n::Union{Bool,Base.BitSigned64}) = entrywise(C.pown_interval, x; before = (n,))

function power(x::Any, y::Any)
    element_type(x, y) <: Real && return entrywise(C.pow_interval, x, y)
    eltype(y) <: Integer && y isa AbstractArray && return broadcast((a, n) -> a^n, x, y)
    return entrywise(C.exp_interval, entrywise(C.mul_interval, y, entrywise(C.log_interval, complex.(interval(x)))))
end

define_entrywise(^, 2, power)
Base.:^(x::Interval, n::Integer) = power(x, n)
Base.:^(x::Interval, y::Rational) = power(x, y) # Base would round y to a float
Base.literal_pow(::typeof(^), x::Interval, ::Val{n}) where {n} = power(x, n)
Broadcast.broadcasted(::IntervalStyle, ::typeof(Base.literal_pow), ::Ref{typeof(^)}, x, ::Ref{Val{n}}) where {n} =
    at_once(^, power, x, n)

define_entrywise(Base.inv, 1, x -> entrywise(C.div_interval, true, x))
define_entrywise(abs, 1, x -> interval(mig(x), mag(x)))
define_entrywise(abs2, 1, x -> power(abs.(x), 2))
define_entrywise(angle, 1, x -> entrywise(C.atan2_interval, imag(x), real(x)))
define_entrywise(cis, 1, x -> entrywise(C.exp_interval, entrywise(C.mul_interval, im, x)))

for (logarithm, exponential, base) in ((log2, exp2, 2), (log10, exp10, 10))
    define_entrywise(logarithm, 1, x -> log.(x) ./ log(interval(real(element_type(x)), base)))
    define_entrywise(exponential, 1, x -> power(base, x))
end

function modulus_bound(routine::F, x::Any) where {F}
    T, dims = element_type(x), common_size(x)
    bound = new_output(real(T), dims)
    routine(pool_for(dims), T, prod(dims), entries(T, dims, x)..., bound, 1)
    return finished(bound)
end

"An upper bound of the modulus of every member of an interval, or of each entry of an array."
mag(x::AnyIntervals) = modulus_bound(C.mag_interval, x)

"A lower bound of the modulus of every member of an interval, or of each entry of an array."
mig(x::AnyIntervals) = modulus_bound(C.mig_interval, x)

"Midpoints and radii whose balls hold the intervals. A complex radius has one part for each part of the midpoint."
function midrad(x::AnyIntervals)::Tuple
    T, dims = element_type(x), common_size(x)
    mid, radius = new_output(T, dims), new_output(T, dims)
    C.to_midrad_interval(pool_for(dims), T, prod(dims), entries(T, dims, x)..., mid, radius, 1)
    return finished(mid), finished(radius)
end

"A finite member of an interval, or of each entry of an array, near its middle."
mid(x::AnyIntervals) = midrad(x)[1]

"An upper bound of the distance from [`mid`](@ref) to each end."
radius(x::AnyIntervals) = midrad(x)[2]

"Encloses `mid ± radius`. A real radius widens both parts of a complex midpoint, so that the result holds the disc."
function from_midrad(mid::Any, radius::Any)::AnyIntervals
    T = element_type(mid, radius)
    R = element_type(zero(real(T)), radius)
    r = (radius isa AbstractArray ? interval(R, zeros(R, size(radius)), radius) : interval(R, 0, radius)).upper
    corner = T <: Complex && R <: Real ? complex.(r, r) : r
    return entrywise(C.add_interval, mid, interval(-corner, corner))
end

"Widens each interval on both sides by `relative` times its radius, plus `absolute`."
function inflate(x::AnyIntervals; relative::Real = 0, absolute::Real = 0)::AnyIntervals
    R = real(element_type(x))
    return entrywise(C.inflate_interval, x; before = (interval(R, relative).upper, interval(R, absolute).upper))
end

"The least intervals that hold both `x` and `y`."
hull(x::Any, y::Any) = entrywise(C.hull_interval, x, y)
