"""
Lets the functions of Roundblas take and return the arrays of IntervalArithmetic.

Each entry of a result is a continuous function of some entries of the operands. So by IEEE 1788 it takes the worst of
their decorations, is empty if one of them is, and is guaranteed if all of them are.
"""
module RoundblasIntervalArithmeticExt

import IntervalArithmetic as IA
import LinearAlgebra
import Roundblas
using LinearAlgebra: AdjOrTrans, Hermitian, Symmetric
using Roundblas: IntervalArray

const Decorated{T} = Union{IA.Interval{T},Complex{IA.Interval{T}}}
const DecoratedMatrix = AbstractMatrix{<:Decorated}
const DecoratedVecOrMat = AbstractVecOrMat{<:Decorated}

"What an interval of IntervalArithmetic says beside its ends."
struct Label
    decoration::IA.Decoration
    is_empty::Bool
    is_guaranteed::Bool
end

const BEST = Label(IA.com, false, true)

worse(a::Label, b::Label) =
    Label(min(a.decoration, b.decoration), a.is_empty | b.is_empty, a.is_guaranteed & b.is_guaranteed)

# The test for NaI comes first, because `isempty_interval` logs a warning when it is given NaI.
label(x::IA.Interval) = Label(IA.decoration(x), IA.isnai(x) || IA.isempty_interval(x), IA.isguaranteed(x))
label(x::Complex{<:IA.Interval}) = worse(label(real(x)), label(imag(x)))
label(x::Roundblas.Interval) = Label(isfinite(x) ? IA.com : IA.dac, false, true)

# A plain number may have been rounded, so IntervalArithmetic guarantees nothing that comes from one.
label(::Any) = Label(IA.com, false, false)

"The ends of `x` in the type `T`. C has no empty interval, so zero stands for one, and its label overrides the result."
function ends(::Type{T}, x::IA.Interval)::NTuple{2,T} where {T<:Real}
    label(x).is_empty && return (zero(T), zero(T))
    lower, upper = IA.bounds(x)
    lower isa T && return (lower, upper)
    return (Roundblas.least_ends(T, lower)[1], Roundblas.least_ends(T, upper)[2])
end

ends(::Type{Complex{T}}, x::Complex) where {T} = map(complex, ends(T, real(x)), ends(T, imag(x)))

element_type(::Type{IA.Interval{T}}) where {T} = T === Float32 ? Float32 : Float64
element_type(::Type{Complex{IA.Interval{T}}}) where {T} = complex(element_type(IA.Interval{T}))

"An operand for Roundblas, with the worst label of each of its rows and of each of its columns."
struct Stripped{A}
    array::A
    rows::Vector{Label}
    columns::Vector{Label}
end

worst(x::Stripped) = reduce(worse, x.columns; init = BEST)

function strip_labels(A::AbstractVecOrMat)::Stripped
    Base.require_one_based_indexing(A)
    is_decorated = eltype(A) <: Decorated
    X = is_decorated ? Roundblas.new_intervals(element_type(eltype(A)), size(A)) : A
    rows, columns = fill(BEST, size(A, 1)), fill(BEST, size(A, 2))
    for j in axes(A, 2), i in axes(A, 1)
        x = A[i, j]
        is_decorated && ((X.lower[i, j], X.upper[i, j]) = ends(eltype(X.lower), x))
        its = label(x)
        its === BEST || ((rows[i], columns[j]) = (worse(rows[i], its), worse(columns[j], its)))
    end
    return Stripped(X, rows, columns)
end

"`strip_labels` that keeps a Hermitian matrix marked as one, for a routine that treats those differently."
function strip_square(A::AbstractMatrix)::Stripped
    (; array, rows, columns) = strip_labels(A)
    was_hermitian = array isa IntervalArray && (A isa Hermitian || A isa Symmetric{<:Real})
    return Stripped(was_hermitian ? Hermitian(array) : array, rows, columns)
end

# IntervalArithmetic has no public way to mark an interval as not guaranteed. But a zero made by `convert` is not
# guaranteed, and neither is any sum with it.
function decorated(lower::T, upper::T, its::Label)::IA.Interval{T} where {T<:Real}
    its === BEST && return IA.interval(T, lower, upper)
    its.decoration == IA.ill && return IA.nai(T)
    x = its.is_empty ? IA.emptyinterval(T) : IA.interval(T, lower, upper, its.decoration)
    return its.is_guaranteed ? x : x + convert(IA.Interval{T}, 0)
end

decorated(lower::Complex, upper::Complex, its::Label) =
    complex(decorated(real(lower), real(upper), its), decorated(imag(lower), imag(upper), its))

decorated(x::Roundblas.Interval, its::Label) = decorated(x.lower, x.upper, its)
decorated(X::IntervalArray, its::Label) = decorated(X, Ref(its))
decorated(X::IntervalArray, labels::Any) = decorated.(X.lower, X.upper, labels)

"Labels for the columns of a result, shaped to broadcast against it."
along_columns(labels::Vector{Label}, X::AbstractVecOrMat) = X isa AbstractVector ? labels : reshape(labels, 1, :)

function enclose(A::AbstractMatrix, B::AbstractVecOrMat; C = nothing, alpha = 1, beta = 1, tight::Bool = false)
    a, b = strip_labels(A), strip_labels(B)
    addend = isnothing(C) ? nothing : Roundblas.addend(C, Roundblas.product_size(A, B))
    Z = Roundblas.enclose(a.array, b.array; C = isnothing(C) ? C : strip_labels(addend).array, alpha, beta, tight)
    scalars = Label(IA.com, false, alpha isa Integer && beta isa Integer)
    labels = Broadcast.broadcasted(worse, worse.(a.rows, Ref(scalars)), along_columns(b.columns, Z))
    return decorated(Z, isnothing(C) ? labels : worse.(labels, label.(addend)))
end

"Calls `prove`, unless the label says that the matrix has an empty entry. Then zeros stand for the empty result."
function unless_empty(prove::Function, its::Label, ::Type{T}, dims::Dims) where {T}
    return its.is_empty ? Roundblas.interval(zeros(T, dims)) : prove()
end

function solve(A::AbstractMatrix, B::AbstractVecOrMat)
    a, b = strip_labels(A), strip_labels(B)
    T, dims = Roundblas.proof_type(a.array, b.array), Roundblas.solution_size(A, B)
    X = unless_empty(() -> Roundblas.solve(a.array, b.array), worst(a), T, dims)
    return decorated(X, along_columns(worse.(b.columns, Ref(worst(a))), X))
end

function eigvals(A::AbstractMatrix, B::Union{AbstractMatrix,Nothing})
    a, b = strip_square(A), isnothing(B) ? nothing : strip_square(B)
    its, n = isnothing(b) ? worst(a) : worse(worst(a), worst(b)), LinearAlgebra.checksquare(A)
    is_hermitian = Roundblas.is_hermitian(a.array)
    its.is_empty && return decorated(Roundblas.interval(zeros(is_hermitian ? Float64 : ComplexF64, n)), its)
    (; values, counts) = Roundblas.spectrum(a.array, isnothing(b) ? b : b.array, false)
    # The eigenvalues of a complex cluster may swap places along a loop of matrices, so none is a continuous function.
    in_cluster = worse(its, Label(IA.def, false, true))
    return decorated(values, [is_hermitian || count == 1 ? its : in_cluster for count in counts])
end

for (Left, Right) in (
    (DecoratedMatrix, AbstractVecOrMat),
    (AbstractMatrix, DecoratedVecOrMat),
    (DecoratedMatrix, DecoratedVecOrMat),
)
    @eval begin
        Roundblas.enclose(A::$Left, B::$Right; options...) = enclose(A, B; options...)
        Roundblas.solve(A::$Left, B::$Right) = solve(A, B)
        Roundblas.eigvals(A::$Left, B::$(typeintersect(Right, AbstractMatrix))) = eigvals(A, B)
    end
end

Roundblas.eigvals(A::DecoratedMatrix) = eigvals(A, nothing)

function Roundblas.inv(A::DecoratedMatrix)
    a, n = strip_labels(A), LinearAlgebra.checksquare(A)
    X = unless_empty(() -> Roundblas.inv(a.array), worst(a), Roundblas.proof_type(a.array), (n, n))
    return decorated(X, worst(a))
end

# These functions succeed on any bounded matrix, so the zeros that stand for empty entries need no special case.
labelled(f::Function, a::Stripped) = decorated(f(a.array), worst(a))

Roundblas.det(A::DecoratedMatrix) = labelled(Roundblas.det, strip_labels(A))
Roundblas.svdvals(A::DecoratedMatrix) = labelled(Roundblas.svdvals, strip_labels(A))
Roundblas.opnorm(A::DecoratedMatrix, p::Real = 2) = labelled(X -> Roundblas.opnorm(X, p), strip_labels(A))

# Conversions. Roundblas has no labels, so it refuses an interval whose label warns of something.

function Roundblas.interval(x::Decorated)::Roundblas.Interval
    its = label(x)
    !its.is_empty && its.is_guaranteed && its.decoration >= IA.dac ||
        throw(ArgumentError("$x is empty, not guaranteed or decorated below dac. To ignore that, pass `inf` and `sup`"))
    return Roundblas.interval(ends(element_type(typeof(x)), x)...)
end

Roundblas.interval(A::AbstractArray{D}) where {D<:Decorated} =
    Roundblas.collected(element_type(D), size(A), (Roundblas.interval(x) for x in A))

IA.interval(x::Roundblas.Interval) = decorated(x, BEST)
IA.interval(X::AbstractArray{<:Roundblas.Interval}) = decorated(Roundblas.interval(X), BEST)

# The methods that `Roundblas.take_over_products` adds.

const Dense{T} = Union{StridedVecOrMat{T},AdjOrTrans{T,<:StridedVecOrMat}}
const Factor = Dense{<:Union{Decorated{Float64},Float64,ComplexF64}}

function multiply_add!(Z::AbstractVecOrMat, A::AbstractMatrix, B::AbstractVecOrMat, alpha::Number, beta::Number)
    P = enclose(A, B)
    Roundblas.check_output(Z, size(P))
    is_one(x) = IA.isthinone(IA.interval(x)) && label(x) === BEST
    is_one(alpha) || (P = alpha .* P)
    # As in the BLAS, a beta of zero means that Z is not read.
    return IA.isthinzero(IA.interval(beta)) ? copyto!(Z, P) : (Z .= P .+ beta .* Z)
end

function Roundblas.take_over_products()::Nothing
    for Output in (StridedVector{<:Decorated{Float64}}, StridedMatrix{<:Decorated{Float64}})
        Left = typeintersect(Factor, AbstractMatrix)
        Right = Output <: AbstractVector ? typeintersect(Factor, AbstractVector) : typeintersect(Factor, AbstractMatrix)
        which(LinearAlgebra.mul!, (Output, Left, Right, Number, Number)).module === (@__MODULE__) && continue
        @eval LinearAlgebra.mul!(Z::$Output, A::$Left, B::$Right, alpha::Number, beta::Number) =
            multiply_add!(Z, A, B, alpha, beta)
    end
end

end
