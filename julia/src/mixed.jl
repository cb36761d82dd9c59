# Functions of Base and LinearAlgebra that would combine two plain operands in floating point, although another operand
# or the output holds intervals. Most are made safe by converting one of the two to intervals.

# Each row has a function, the types of its arguments, the place of the plain operand, and the place of the intervals.
for (f, pattern, plain, place) in (
    (LinearAlgebra.axpy!, Type[ExactNumber, AbstractArray, AbstractArray], 1, 3),
    (LinearAlgebra.axpy!, Type[ExactNumber; fill(AbstractArray, 4)], 1, 4),
    (LinearAlgebra.axpby!, Type[ExactNumber, AbstractArray, Number, AbstractArray], 1, 4),
    (LinearAlgebra.mul!, Type[AbstractArray, ExactNumber, AbstractArray, Number, Number], 2, 1),
    (LinearAlgebra.mul!, Type[AbstractArray, AbstractArray, ExactNumber, Number, Number], 3, 1),
    (LinearAlgebra.mul!, Type[AbstractMatrix, ExactNumber, UniformScaling, Number, Number], 2, 1),
    (LinearAlgebra.ldiv!, Type[AbstractArray, ExactNumber, AbstractArray], 2, 1),
    (LinearAlgebra.ldiv!, Type[AbstractVecOrMat, UniformScaling{<:ExactNumber}, AbstractVecOrMat], 2, 1),
    (LinearAlgebra.kron!, Type[AbstractVecOrMat, PlainArray, PlainArray], 2, 1),
    (LinearAlgebra.dot, Type[PlainMatrix, UniformScaling], 1, 2),
    (LinearAlgebra.dot, Type[UniformScaling, PlainMatrix], 2, 1),
    (LinearAlgebra.condskeel, Type[PlainMatrix, AbstractVector], 1, 2),
    (LinearAlgebra.condskeel, Type[PlainMatrix, AbstractVector, Real], 1, 2),
    (LinearAlgebra.condskeel, Type[AbstractMatrix, AbstractVector{<:ExactNumber}], 2, 1),
    (LinearAlgebra.condskeel, Type[AbstractMatrix, AbstractVector{<:ExactNumber}, Real], 2, 1),
)
    intercept_plain(f, pattern, plain, place)
end

# Julia 1.10 would put the rounded reciprocal of the divisor on the diagonal.
for Unit in (LinearAlgebra.UnitLowerTriangular, LinearAlgebra.UnitUpperTriangular)
    intercept_plain(/, Type[Unit, ExactNumber], 2, 1)
    intercept_plain(\, Type[ExactNumber, Unit], 1, 2)
end

# Dispatch ignores keywords, but a call with keywords is a call of `Core.kwcall`, whose first argument holds them.
for Shiftable in (LinearAlgebra.SymTridiagonal{<:ExactNumber}, LinearAlgebra.UpperHessenberg{<:ExactNumber})
    for f in (LinearAlgebra.det, LinearAlgebra.logabsdet)
        @eval Core.kwcall(options::NamedTuple{(:shift,),<:Tuple{Interval}}, ::typeof($f), A::$Shiftable) =
            $f(shifted(interval(proof_type(A), A), options.shift))
    end
end

intercept(LinearAlgebra.dot, (x, a, y) -> a * enclose_dot(x, y), Type[AbstractVector, Number, AbstractVector], 1:3)

# With anything but two vectors around a matrix or a scaling, LinearAlgebra would form `A * y` first.
for (X, A, Y) in (
    (Union{Interval,UniformScaling{<:Interval},AbstractMatrix{<:Interval}}, PlainOperand, PlainOperand),
    (AbstractVector{<:Interval}, PlainOperand, Union{PlainScaling,PlainMatrix,PlainOperator}),
    (AbstractVector{<:Interval}, PlainOperator, AbstractVector{<:ExactNumber}),
)
    @eval LinearAlgebra.dot(x::$X, A::$A, y::$Y) = LinearAlgebra.dot(x, A * as_factor(y, x))
end

product_plus(A::AbstractVecOrMat, B::AbstractVecOrMat, Z::Any) =
    Z isa UniformScaling ? product(A, B) + Z : product(A, B) .+ Z

for Addend in (Union{Number,AbstractArray}, UniformScaling)
    intercept(muladd, product_plus, Type[AbstractMatrix, AbstractVecOrMat, Addend], 3:3)
    intercept(muladd, product_plus, Type[AbstractVector, AbstractMatrix, Addend], 3:3)
end

for Addend in (AbstractArray, UniformScaling)
    intercept(muladd, (a, B, Z) -> interval(a) * B + Z, Type[PlainScaling, AbstractArray, Addend], 3:3)
    intercept(muladd, (A, b, Z) -> A * interval(b) + Z, Type[AbstractArray, PlainScaling, Addend], 3:3)
    intercept(muladd, (a, b, Z) -> interval(a) * b + Z, Type[PlainScaling, UniformScaling, Addend], 3:3)
    intercept(muladd, (a, b, Z) -> a * interval(b) + Z, Type[UniformScaling, ExactNumber, Addend], 3:3)
end

# Base's `muladd` for all other operands is `a * b + Z`.
for (pattern, plain) in (
    (Type[ExactNumber, ExactNumber, UniformScaling], 1),
    (Type[Union{PlainScaling,PlainArray}, PlainOperator, Any], 1),
    (Type[PlainOperator, Union{PlainScaling,PlainArray}, Any], 2),
)
    intercept_plain(muladd, pattern, plain, 3; from = Base)
end

# Reductions into an array of intervals. Only arithmetic is intercepted, because a user's own operation may need its
# operands unconverted, for example as indices.

const Arithmetic = Union{typeof.((+, -, *, /, Base.add_sum, Base.mul_prod))...}

Base.accumulate!(op::Arithmetic, Y::AbstractArray{<:Interval}, A::AbstractArray; options...) =
    invoke(accumulate!, NTuple{3,Any}, op, Y, interval(element_type(eltype(Y), A), A); options...)

Base.cumsum!(Y::AbstractArray{<:Interval}, v::AbstractVector; dims::Integer = 1) = accumulate!(+, Y, v; dims)

# `sum!`, `prod!` and the reductions with `dims` and `init` all call `mapreducedim!`. Base would reduce a long plain
# column in floating point, and only then combine it with the output.
reduce_into!(f::Any, op::Any, Y::AbstractArray, A::AbstractArray) =
    invoke(Base.mapreducedim!, Tuple{Any,Any,AbstractArray,Base.AbstractArrayOrBroadcasted}, interval ∘ f, op, Y, A)

const REDUCTION = Type[Base.Callable, Arithmetic, AbstractArray, AbstractArray]

for from in (LinearAlgebra, Base.PermutedDimsArrays)
    intercept(Base.mapreducedim!, reduce_into!, REDUCTION, 3:3; from)
end

"The last place in a tuple of coefficients at which the first interval is noticed."
const MOST_COEFFICIENTS = 32

# Horner's rule would combine z with the last coefficients first, and Base would round the squared modulus of a complex
# z. No signature can say that some entry of a tuple is an interval, so each place of the first one gets a method.
for place in 1:MOST_COEFFICIENTS, Z in (Real, Complex, PlainMatrix)
    before, after = fill(Union{PlainScaling,PlainArray}, place - 1), place == 1 ? (Any,) : ()
    Coefficients = Tuple{before...,WithIntervals,after...,Vararg{Any}}
    @eval Base.evalpoly(z::$Z, p::$Coefficients) = evalpoly(interval(element_type(z, p[$place]), z), p)
end

Base.evalpoly(z::Complex, p::AbstractVector{<:WithIntervals}) = evalpoly(interval(z), p)

# Ranges. Base would round each multiple of a plain step, and the fraction j / d of `range(a, b, n)`.

Base.StepRangeLen(x::Interval, step::ExactNumber, n::Integer, offset::Integer = 1) =
    StepRangeLen(promote(x, step)..., n, offset)
Base.range_start_step_length(x::Interval, step::ExactNumber, n::Integer) = StepRangeLen(x, step, n)
Base.range_step_stop_length(step::ExactNumber, x::Interval, n::Integer) = StepRangeLen(x, step, n, max(n, 1))
Base.lerpi(j::Integer, d::Integer, a::Interval, b::Interval) = ((d - j) * a + j * b) / d

# Base would add the starts and the steps. That misses the entries of a plain range, each of which is rounded.
for f in (+, -)
    intercept(f, (r, s) -> f(interval(r), interval(s)), Type[AbstractRange, AbstractRange], 1:2; from = Base)
end
