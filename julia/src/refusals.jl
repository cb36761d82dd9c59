# Calls that have no true enclosure here, and so must throw.

const PlainFactors = LinearAlgebra.Factorization{<:ExactNumber}

refuse_factors(::Any, ::Any) =
    throw(ArgumentError("a floating-point factorization has been rounded. Divide by the matrix itself"))

for (left, right) in ((\, /), (LinearAlgebra.ldiv!, LinearAlgebra.rdiv!))
    intercept(left, refuse_factors, Type[PlainFactors, AbstractVecOrMat], 2:2)
    intercept(right, refuse_factors, Type[AbstractVecOrMat, PlainFactors], 1:1)
end

for f in (+, -)
    intercept(f, refuse_factors, Type[PlainFactors, UniformScaling], 2:2)
    intercept(f, refuse_factors, Type[UniformScaling, PlainFactors], 1:1)
end

# LinearAlgebra has one method for all of these factorizations, and `typeintersect` cannot narrow its signature.
let names = (:BunchKaufman, :Cholesky, :LQ, :LU, :QR, :QRCompactWY, :QRPivoted)
    kinds = Type[getfield(LinearAlgebra, name){<:ExactNumber} for name in names]
    for Factors in [kinds; LinearAlgebra.SVD{<:ExactNumber,<:Real}]
        @eval Base.:\(F::$Factors, X::AbstractVecOrMat{<:Interval}) = refuse_factors(F, X)
    end
end

# LinearAlgebra would use the adjoint of Q as its inverse, and would form the entries of Q in floating point.
refuse_q(::Any, ::Any) =
    throw(ArgumentError("a floating-point factor Q has been rounded, so is not orthogonal. Use Matrix(Q)"))

function intercept_q(; modules...)::Nothing
    for f in (*, /, \, LinearAlgebra.lmul!, LinearAlgebra.ldiv!)
        intercept(f, refuse_q, Type[PlainQ, Any], 2:2; modules...)
    end
    for f in (*, /, \, LinearAlgebra.rmul!, LinearAlgebra.rdiv!)
        intercept(f, refuse_q, Type[Any, PlainQ], 1:1; modules...)
    end
end

intercept_q()

# LinearAlgebra's matrix functions are approximations, and some recurse without end on a Hermitian interval matrix.
function matrix_function(f::F, A::AbstractMatrix) where {F}
    A isa Diagonal && return Diagonal(f.(A.diag))
    throw(ArgumentError("there is no enclosure of the matrix function $f(A). For each entry, write $f.(A)"))
end

for f in (exp, log, sqrt, cis, sin, cos, tan, sinh, cosh, tanh, asin, acos, atan, asinh, acosh, atanh)
    intercept(f, Base.Fix1(matrix_function, f), Type[AbstractMatrix], 1:1)
end

# Base would treat a box as a collection of its entries, and so find that it shares nothing with a plain array.
refuse_plain_set(::Any, ::Any) =
    throw(ArgumentError("both sets must be intervals. Make the plain one an interval, or test it with ∈"))

for Plain in (ExactNumber, AbstractArray{<:ExactNumber}), f in (isdisjoint, intersect, issubset, ⊊)
    intercept(f, refuse_plain_set, Type[AnyIntervals, Plain], 1:1; from = Base)
    f === issubset || intercept(f, refuse_plain_set, Type[Plain, AnyIntervals], 2:2; from = Base)
end

"Adds advice to a `MethodError` whose arguments hold intervals, since the failing function is often an internal one."
function explain_missing_method(io::IO, ::MethodError, types::Any, ::Any)::Nothing
    any(T -> T isa Type && T <: WithIntervals, types) || return nothing
    print(io, "\nRoundblas has no enclosure for this call. For an approximation, pass `Roundblas.mid(X)`.")
    return nothing
end
