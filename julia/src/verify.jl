# Verified linear algebra, in Float64 or ComplexF64. Each function proves its answer, or throws NotVerified.

"C's rbl_verify_report."
struct Report
    size::Csize_t
    verified::Int32
    stages::Int32
    digits::Float64
    entry_digits::Float64
    seconds::Float64
    reason::NTuple{256,UInt8}
    disproved::Int32
    route::Int32

    Report() = new(sizeof(Report), 0, 0, 0, 0, 0, ntuple(_ -> 0x00, Val(256)), 0, 0)
end

"The type that a proof works in. The zero makes it at least `Float64`."
proof_type(operands...) = element_type(operands..., 0.0)

columns(::Type{T}, A::AbstractVecOrMat) where {T} = arguments(operand(as_columns, T, A))
columns(::Type{T}, ::Nothing) where {T} = (absent(T), absent(T), 1)

function solution_size(A::AbstractMatrix, B::AbstractVecOrMat)::Dims
    Base.require_one_based_indexing(A, B)
    size(A, 1) == size(B, 1) || throw(DimensionMismatch("A has $(size(A, 1)) rows, and B has $(size(B, 1))"))
    return (size(A, 2), Base.tail(size(B))...)
end

"""
    solve(A, B)

Proves that every member of `A` is nonsingular, and encloses every solution of `A * X = B`. If `A` is not square, it
proves full rank, and encloses the least-squares solutions, or those of least 2-norm if `A` is wide.
"""
function solve(A::AbstractMatrix, B::AbstractVecOrMat)
    T, (m, n), sides = proof_type(A, B), size(A), size(B, 2)
    X = new_intervals(T, solution_size(A, B))
    operands = (columns(T, A)..., columns(T, B)..., arguments(X)..., nothing)
    m == n ? C.gesv_verified(T, n, sides, operands...) : C.gels_verified(T, m, n, sides, operands...)
    return X
end

"Encloses the inverse of every member of `A`."
function inv(A::AbstractMatrix)
    T, n = proof_type(A), LinearAlgebra.checksquare(A)
    X = new_intervals(T, (n, n))
    C.inverse_verified(T, n, columns(T, A)..., arguments(X)..., nothing)
    return X
end

"Encloses the determinant of every member of `A`, singular or not."
function det(A::AbstractMatrix)
    T, n = proof_type(A), LinearAlgebra.checksquare(A)
    lower, upper, exponent = Ref{T}(), Ref{T}(), Ref{Int64}()
    C.det_verified(T, n, columns(T, A)..., lower, upper, exponent, nothing)
    # The power of two is applied in halves, since it can overflow or underflow although the determinant does not.
    half = exponent[] ÷ 2
    return finished(lower, upper) * interval(2.0)^half * interval(2.0)^(exponent[] - half)
end

"Encloses the singular values of every member of `A`, in descending order."
function svdvals(A::AbstractMatrix)
    T, values = proof_type(A), new_intervals(Float64, (minimum(size(A)),))
    C.gesvd_verified(T, size(A)..., columns(T, A)..., values.lower, values.upper, nothing)
    return values
end

is_hermitian(A::AbstractMatrix) = A isa Hermitian || (A isa Symmetric && element_type(A) <: Real)

function check_pencil(A::AbstractMatrix, B::Union{AbstractMatrix,Nothing})::Nothing
    is_hermitian(A) && (isnothing(B) || is_hermitian(B)) ||
        throw(ArgumentError("wrap each matrix in `Hermitian`, or in `Symmetric` if it is real"))
    isnothing(B) || size(A) == size(B) || throw(DimensionMismatch("the sizes are $(size(A)) and $(size(B))"))
    return nothing
end

"The type and the order of a Hermitian matrix or pencil, and its arguments."
function pencil(A::AbstractMatrix, B::Union{AbstractMatrix,Nothing})::Tuple{Type,Int,Tuple}
    check_pencil(A, B)
    T, n = proof_type(A, B), size(A, 1)
    return T, n, (:lower, n, columns(T, A)..., columns(T, B)...)
end

function spectrum(A::AbstractMatrix, B::Union{AbstractMatrix,Nothing}, with_vectors::Bool)::NamedTuple
    n, is_general = LinearAlgebra.checksquare(A), isnothing(B) && !is_hermitian(A)
    T, _, operands = is_general ? (proof_type(A), n, (n, columns(proof_type(A), A)...)) : pencil(A, B)
    values, counts = new_intervals(is_general ? ComplexF64 : Float64, (n,)), Vector{Int64}(undef, n)
    vectors = with_vectors ? new_intervals(is_general ? ComplexF64 : T, (n, n)) : nothing
    outputs = with_vectors ? arguments(vectors) : (nothing, nothing, max(n, 1))
    routine = is_general ? C.geev_verified : C.hegv_verified
    routine(T, operands..., values.lower, values.upper, outputs..., counts, nothing)
    return (; values, vectors, counts)
end

"""
    eigvals(A)
    eigvals(A::Hermitian, B::Hermitian)

Encloses the eigenvalues of every member of `A`, or those of `A * x = λ * B * x`.

A general matrix gives complex rectangles, of which any two are equal or disjoint. One that occurs k times holds exactly
k eigenvalues. A `Hermitian` or real `Symmetric` matrix gives real intervals, in ascending order.
"""
eigvals(A::AbstractMatrix, B::Union{AbstractMatrix,Nothing} = nothing) = spectrum(A, B, false).values

"""
    eigen(A) -> (; values, vectors, counts)
    eigen(A::Hermitian, B::Hermitian)

[`eigvals`](@ref) with vectors. Where `counts[i]` is 1, eigenvalue i is simple and column i holds an eigenvector. Where
it is more, that many eigenvalues form a cluster, and their columns hold a basis of its invariant subspace.
"""
eigen(A::AbstractMatrix, B::Union{AbstractMatrix,Nothing} = nothing) = spectrum(A, B, true)

"""
    count_eigenvalues(A::Hermitian[, B::Hermitian]; below)

Proves how many eigenvalues are less than `below`, for all members of the operands.
"""
function count_eigenvalues(A::AbstractMatrix, B::Union{AbstractMatrix,Nothing} = nothing; below::Any)::Int
    T, _, operands = pencil(A, B)
    limit, count = interval(Float64, below), Ref{Int64}()
    C.hecount_verified(T, operands..., Ref(limit.lower), Ref(limit.upper), count, nothing)
    return count[]
end

"""
    isposdef(A::Hermitian)

True if every member of `A` is proved positive definite, and false if it is proved that none is.
"""
function isposdef(A::AbstractMatrix)::Bool
    T, _, operands = pencil(A, nothing)
    return proved_or_disproved(report -> C.posdef_verified(T, operands[1:5]..., report))
end

"Calls `prove` with a report. Returns true if its claim is proved and false if disproved, and otherwise throws."
function proved_or_disproved(prove::F)::Bool where {F}
    report = Ref(Report())
    try
        prove(report)
    catch failure
        failure isa NotVerified && report[].disproved != 0 || rethrow()
    end
    return report[].verified != 0
end
