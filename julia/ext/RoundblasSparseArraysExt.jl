"Products and proofs that keep a `SparseMatrixCSC` sparse. Its entries may be numbers or intervals."
module RoundblasSparseArraysExt

import Roundblas, SparseArrays
using LinearAlgebra: Adjoint, Diagonal, Hermitian, Symmetric, Transpose
using LinearAlgebra: axpy!, dot, kron!, ldiv!, lowrankupdate!, mul!, rdiv!
using Roundblas: C, Element, Interval, IntervalArray, ExactNumber, PlainArray, PlainMatrix
using Roundblas: absent, arguments, as_matrix, exactly, operand, without_gaps
using SparseArrays: SparseMatrixCSC, getcolptr, nnz, nonzeros, rowvals, sparse

const Mirrored = Union{Hermitian{<:Any,<:SparseMatrixCSC},Symmetric{<:Any,<:SparseMatrixCSC}}
const Flipped = Union{Transpose{<:Any,<:SparseMatrixCSC},Adjoint{<:Any,<:SparseMatrixCSC}}
const Sparse = Union{SparseMatrixCSC,Flipped,Mirrored}

"A matrix in compressed rows, as C takes it. `indices` has index_type, row_ptr and col_ind."
struct Rows{V<:AbstractVector}
    values::V
    indices::Tuple{Int,Vector{Int64},Vector{Int64}}
end

# The compressed columns of a matrix are the compressed rows of its transpose.
function rows_of_transpose(A::SparseMatrixCSC)::Rows
    from_zero(indices) = Int64[i - 1 for i in indices]
    return Rows(nonzeros(A)[1:nnz(A)], (64, from_zero(getcolptr(A)), from_zero(view(rowvals(A), 1:nnz(A)))))
end

rows(A::SparseMatrixCSC) = rows_of_transpose(permutedims(A))
rows(A::Mirrored) = rows(sparse(A))
rows(A::Transpose) = rows_of_transpose(parent(A))

function rows(A::Adjoint)::Rows
    stored = rows_of_transpose(parent(A))
    return Rows(map(conj, stored.values), stored.indices)
end

"The C arguments Alo and Ahi, which hold the ends of the stored entries."
function ends(::Type{T}, values::AbstractVector)::Tuple where {T}
    x = operand(without_gaps, T, values)
    return x.lower, x.upper
end

# Products.

function Roundblas.multiply_rounded!(z::Roundblas.Layout{T}, A::Sparse, B::AbstractVecOrMat, how::Cint, alpha::Number,
    beta::Number) where {T}
    a, b = rows(A), as_matrix(exactly(T, B))
    sizes = (size(A, 1), size(B, 2), size(A, 2), length(a.values))
    C.csrmm(T, how, :N, b.op, sizes..., alpha, exactly(T, a.values), a.indices..., b, b.step, beta, z, z.step)
end

function enclose_into!(Z::IntervalArray{T}, A::Sparse, B::Any, how::Symbol, alpha::Any, beta::Any) where {T}
    a, b = rows(A), operand(as_matrix, T, B)
    sizes = (size(A, 1), size(B, 2), size(A, 2), length(a.values))
    C.csrmm_interval(T, how, :N, b.lower.op, sizes..., alpha, ends(T, a.values)..., a.indices..., arguments(b)..., beta,
        arguments(Z)...)
end

for N in (1, 2)
    @eval function Roundblas.multiply_into!(Z::IntervalArray{T,$N}, A::Sparse, B::Any, how::Symbol, alpha::Any,
        beta::Any) where {T}
        return enclose_into!(Z, A, B, how, alpha, beta)
    end
end

# Proofs.

function Roundblas.solve(A::Sparse, B::AbstractVecOrMat)
    size(A, 1) == size(A, 2) || return Roundblas.solve(Matrix(A), B)
    a = rows(A)
    T = Roundblas.proof_type(a.values, B)
    X = Roundblas.new_intervals(T, Roundblas.solution_size(A, B))
    C.csrsv_verified(T, size(A, 1), size(B, 2), length(a.values), ends(T, a.values)..., a.indices...,
        Roundblas.columns(T, B)..., arguments(X)..., nothing)
    return X
end

"Both matrices on one pattern. Each row has the entries of `a` and then those of `b`, where the other has zeros."
function on_one_pattern(a::Rows, b::Rows)::Tuple{Vector,Vector,Tuple}
    (_, starts_a, columns_a), (_, starts_b, columns_b) = a.indices, b.indices
    places(own, other) = [k + other[i] for i in 1:(length(own) - 1) for k in (own[i] + 1):own[i + 1]]
    of_a, of_b = places(starts_a, starts_b), places(starts_b, starts_a[2:end])
    col_ind = Vector{Int64}(undef, length(of_a) + length(of_b))
    col_ind[of_a], col_ind[of_b] = columns_a, columns_b
    among_zeros(x, at) = setindex!(fill(zero(eltype(x)), length(col_ind)), x, at)
    return among_zeros(a.values, of_a), among_zeros(b.values, of_b), (64, starts_a + starts_b, col_ind)
end

function Roundblas.count_eigenvalues(A::Mirrored, B::Union{Mirrored,Nothing} = nothing; below::Any)::Int
    Roundblas.check_pencil(A, B)
    a = rows(A)
    values, others, indices = isnothing(B) ? (a.values, nothing, a.indices) : on_one_pattern(a, rows(B))
    T, limit, count = Roundblas.proof_type(values, others), Roundblas.interval(Float64, below), Ref{Int64}()
    b = isnothing(B) ? (absent(T), absent(T)) : ends(T, others)
    C.csr_count_verified(T, :lower, size(A, 1), length(values), ends(T, values)..., b..., indices..., Ref(limit.lower),
        Ref(limit.upper), count, nothing)
    return count[]
end

function Roundblas.isposdef(A::Mirrored)::Bool
    Roundblas.check_pencil(A, nothing)
    a = rows(A)
    T = Roundblas.proof_type(a.values)
    return Roundblas.proved_or_disproved() do report
        C.csr_posdef_verified(T, :lower, size(A, 1), length(a.values), ends(T, a.values)..., a.indices..., report)
    end
end

# SparseArrays would round an integer entry in a product.
for N in (1, 2), S in (SparseMatrixCSC, Transpose{<:Any,<:SparseMatrixCSC}, Adjoint{<:Any,<:SparseMatrixCSC})
    @eval Base.:*(A::$S, B::IntervalArray{T,$N}) where {T<:Element} = Roundblas.enclose(A, B)
end

const MODULES = (from = SparseArrays, into = @__MODULE__)

# These methods of SparseArrays would combine plain operands first, or would be ambiguous with those of Roundblas.
for (f, replacement, pattern, places) in (
    (*, Roundblas.times, Type[Diagonal, AbstractVector], 1:2),
    (\, Roundblas.left_divide, Type[AbstractMatrix, AbstractVecOrMat], 1:2),
    (dot, Roundblas.enclose_dot, Type[AbstractVector, AbstractVector], 1:2),
    (dot, Roundblas.quadratic_form, Type[AbstractVector, AbstractMatrix, AbstractVector], 1:3),
    (mul!, Roundblas.multiply_add!, Type[fill(AbstractVecOrMat, 3);], 1:1),
    (ldiv!, Roundblas.left_divide!, Type[PlainMatrix, AbstractVecOrMat], 2:2),
    (ldiv!, Roundblas.left_divide!, Type[AbstractVecOrMat, PlainMatrix, AbstractVecOrMat], 1:1),
    (rdiv!, Roundblas.right_divide!, Type[AbstractVecOrMat, PlainMatrix], 1:1),
    (kron!, (Z, A, B) -> kron!(Z, Roundblas.interval.(A), B), Type[AbstractArray, PlainArray, PlainArray], 1:1),
    (Base.mapreducedim!, Roundblas.reduce_into!, Roundblas.REDUCTION, 3:3),
)
    Roundblas.intercept(f, replacement, pattern, places; MODULES...)
end

Roundblas.intercept_chains(*, 1:Roundblas.LONGEST_CHAIN; MODULES...)
Roundblas.intercept_q(; MODULES...)
Roundblas.intercept_plain(axpy!, Type[ExactNumber, AbstractArray, AbstractArray], 1, 3; MODULES...)

# The form without a factor calls this one.
Roundblas.intercept_plain(lowrankupdate!, Type[AbstractMatrix, AbstractVector, AbstractVector, ExactNumber], 4, 1;
    MODULES...)

end
