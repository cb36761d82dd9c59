# The operators and the main functions of LinearAlgebra on arrays of intervals, computed by the C library.

product(A::AbstractMatrix, B::AbstractVecOrMat) = enclose(A, B)
product(x::AbstractVector, B::AbstractMatrix) = enclose(reshape(x, :, 1), B)
product(x::AdjOrTransAbsVec, B::AbstractMatrix) = transpose(enclose(transpose(B), vec(x)))
product(x::AdjOrTransAbsVec, y::AbstractVector) = enclose_dot(parent(x), y; conjugates = x isa Adjoint)

function times(A::AbstractVecOrMat, B::AbstractVecOrMat)
    if A isa Diagonal && size(A, 2) == size(B, 1)
        return interval(A.diag) .* B
    elseif B isa Diagonal && size(A, 2) == size(B, 1) && !(A isa AdjOrTransAbsVec)
        return A .* transpose(interval(B.diag))
    end
    return product(A, B)
end

intercept(*, times, Type[AbstractVecOrMat, AbstractVecOrMat], 1:2)

as_tall(A::AbstractVecOrMat) = A isa AbstractVector ? reshape(A, :, 1) : A

function left_divide(A::AbstractVecOrMat, B::AbstractVecOrMat)
    X = solve(as_tall(A), B)
    return A isa AbstractVector && B isa AbstractVector ? only(X) : X
end

right_divide(A::AbstractVecOrMat, B::AbstractVecOrMat) = transpose(solve(as_tall(transpose(B)), transpose(A)))

intercept(\, left_divide, Type[AbstractVecOrMat, AbstractVecOrMat], 1:2)
intercept(/, right_divide, Type[AbstractVecOrMat, AbstractVecOrMat], 1:2)

intercept(\, (A, J) -> inv(A) * J.λ, Type[AbstractMatrix, UniformScaling], 2:2)
intercept(/, (J, A) -> J.λ * inv(A), Type[UniformScaling, AbstractMatrix], 1:1)

# Hessenberg and tridiagonal matrices take the keyword `shift`.
shifted(A::AbstractMatrix, shift::Number) = iszero(shift) ? A : interval(proof_type(A), A) + UniformScaling(shift)

left_divide!(A::AbstractMatrix, X::AbstractVecOrMat; shift::Number = false) = copyto!(X, shifted(A, shift) \ X)
right_divide!(X::AbstractVecOrMat, A::AbstractMatrix; shift::Number = false) = copyto!(X, X / shifted(A, shift))

function left_divide!(Y::AbstractVecOrMat, A::AbstractMatrix, B::AbstractVecOrMat)
    check_output(Y, solution_size(A, B))
    return copyto!(Y, solve(A, B))
end

intercept(LinearAlgebra.ldiv!, left_divide!, Type[PlainMatrix, AbstractVecOrMat], 2:2)
intercept(LinearAlgebra.ldiv!, left_divide!, Type[AbstractVecOrMat, PlainMatrix, AbstractVecOrMat], 1:1)
intercept(LinearAlgebra.rdiv!, right_divide!, Type[AbstractVecOrMat, PlainMatrix], 1:1)

for V in (AbstractVector, BitVector)
    @eval Base.:/(x::Interval, v::$V) = x * v' / enclose_dot(v, v)
end

quadratic_form(x::AbstractVector, A::AbstractMatrix, y::AbstractVector) = enclose_dot(x, enclose(A, y))

intercept(LinearAlgebra.dot, enclose_dot, Type[AbstractVector, AbstractVector], 1:2)
intercept(LinearAlgebra.dot, quadratic_form, Type[AbstractVector, AbstractMatrix, AbstractVector], 1:3)

for (f, replacement) in (
    Base.inv => inv,
    LinearAlgebra.det => det,
    LinearAlgebra.eigvals => eigvals,
    LinearAlgebra.svdvals => svdvals,
    LinearAlgebra.isposdef => isposdef,
    LinearAlgebra.isposdef! => isposdef,
    LinearAlgebra.opnorm => opnorm,
)
    intercept(f, replacement, Type[AbstractMatrix], 1:1)
end

intercept(LinearAlgebra.eigvals, eigvals, Type[AbstractMatrix, AbstractMatrix], 1:2)
intercept(LinearAlgebra.opnorm, opnorm, Type[AbstractMatrix, Real], 1:1)
intercept(LinearAlgebra.norm, vector_norm, Type[AbstractArray], 1:1)
intercept(LinearAlgebra.norm, vector_norm, Type[AbstractArray, Real], 1:1)

function multiply_add!(Z::AbstractVecOrMat, A::AbstractVecOrMat, B::AbstractVecOrMat, alpha = true, beta = false)
    P = enclose(as_tall(A), B)
    check_output(Z, size(P))
    scaled = isone(alpha) ? P : alpha .* P
    return copyto!(Z, iszero(beta) ? scaled : scaled .+ beta .* interval(Z))
end

intercept(LinearAlgebra.mul!, multiply_add!, Type[fill(AbstractVecOrMat, 3); Number; Number], 1:1)
intercept(LinearAlgebra.mul!, multiply_add!, Type[fill(AbstractVecOrMat, 3);], 1:1)

LinearAlgebra.norm(x::Interval, p::Real = 2) = p > 0 ? abs(x) : refuse_norm(p)

# LinearAlgebra's methods for a number take one branch for all its members, by `iszero(x)` or `isfinite(inv(x))`.
LinearAlgebra.rank(x::Interval) = x == 0 ? 0 : 1
LinearAlgebra.pinv(x::Interval) = iszero(x) ? x : 0 in x ? hull(Base.inv(x), zero(x)) : Base.inv(x)

"""
    take_over_products()

Makes `*` and `mul!` use [`enclose`](@ref) for the dense `Float64` matrices of IntervalArithmetic, in all packages and
for the rest of the session. Load IntervalArithmetic first, and call this at the top level.
"""
function take_over_products end
