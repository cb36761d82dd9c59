# Where the C library finds the entries of a Julia array. An array is copied only if the BLAS cannot describe it.

struct Layout{T<:Element}
    pointer::Ptr{T}
    step::Int # the leading dimension or the increment
    op::Symbol # :N, or :T or :C if what is stored is the transpose or the adjoint
    room::Int # the number of entries from the pointer to the end of the array
    owner::Any # a ccall keeps the layout alive, and this field keeps the array alive
end

Base.unsafe_convert(::Type{Ptr{T}}, x::Layout{T}) where {T} = x.pointer

"The null pointer, for an array that the caller leaves out."
absent(::Type{T}) where {T<:Element} = Layout{T}(C_NULL, 1, :N, typemax(Int), nothing)

"The number of entries from the first to the last of a BLAS vector or matrix, with the gaps between them."
span(n::Integer, increment::Integer) = n > 0 ? (n - 1) * abs(increment) + 1 : 0
span(rows::Integer, columns::Integer, leading::Integer) = min(rows, columns) > 0 ? (columns - 1) * leading + rows : 0

# Vectors. An array with more axes is taken in column-major order.

as_vector(x::Base.RefValue{T}) where {T<:Element} = Layout{T}(Base.unsafe_convert(Ptr{T}, x), 0, :N, 1, x)
as_vector(x::Array{T}) where {T<:Element} = Layout{T}(pointer(x), 1, :N, length(x), x)
as_vector(x::AdjOrTransAbsVec{T}) where {T<:RealElement} = as_vector(parent(x))

function as_vector(x::AbstractArray{T})::Layout{T} where {T<:Element}
    x isa StridedArray || return as_vector(copy_of(x))
    n, increment = length(x), ndims(x) > 0 ? stride(x, 1) : 1
    evenly_spaced = strides(x) == Base.size_to_strides(increment, size(x)...)
    (n > 0 && evenly_spaced) || return as_vector(copy_of(x))
    # With a negative increment, the BLAS takes the lowest address.
    start = pointer(x) + min(0, (n - 1) * increment) * sizeof(T)
    return Layout{T}(start, increment, :N, span(n, increment), x)
end

"`as_vector` with an increment of 1, for routines that take no increment."
function without_gaps(x::AbstractArray{T})::Layout{T} where {T<:Element}
    layout = as_vector(x)
    return layout.step == 1 ? layout : as_vector(copy_of(x))
end

copy_of(x::AbstractArray{T}) where {T} = copyto!(Array{T}(undef, size(x)), x)

# Matrices. A vector is one column. `in_place` returns nothing if the BLAS cannot describe the array.

in_place(::AbstractVecOrMat) = nothing
in_place(A::Transpose) = flipped(in_place(parent(A)), :T)
in_place(A::Adjoint{T}) where {T} = flipped(in_place(parent(A)), T <: Real ? :T : :C)
in_place(A::PermutedDimsArray{T,2,(2, 1)}) where {T} = flipped(in_place(parent(A)), :T)

function in_place(A::SubArray{T,2,<:AdjOrTrans{T,<:AbstractMatrix},<:NTuple{2,AbstractRange}}) where {T}
    stored = view(parent(parent(A)), reverse(parentindices(A))...)
    return in_place(parent(A) isa Adjoint ? adjoint(stored) : transpose(stored))
end

function in_place(A::StridedVecOrMat{T})::Union{Layout{T},Nothing} where {T<:Element}
    m, n = size(A, 1), size(A, 2)
    down, across = stride(A, 1), stride(A, 2)
    if isempty(A) || ((m == 1 || down == 1) && (n == 1 || across >= m))
        leading = isempty(A) || n == 1 ? max(m, 1) : across
        return Layout{T}(pointer(A), leading, :N, span(m, n, leading), A)
    end
    return n == 1 && down > 0 ? Layout{T}(pointer(A), down, :T, span(m, down), A) : nothing
end

flipped(::Nothing, ::Symbol) = nothing

function flipped(x::Layout{T}, op::Symbol)::Union{Layout{T},Nothing} where {T}
    x.op in (:N, op) || return nothing # the BLAS cannot conjugate without transposing
    return Layout{T}(x.pointer, x.step, x.op === :N ? op : :N, x.room, x.owner)
end

as_matrix(A::AbstractVecOrMat{T}) where {T<:Element} = @something(in_place(A), in_place(copy_of(A)))::Layout{T}

"`as_matrix` with no transpose, for routines that take no op."
function as_columns(A::AbstractVecOrMat{T})::Layout{T} where {T<:Element}
    layout = in_place(A)
    return isnothing(layout) || layout.op !== :N ? as_matrix(copy_of(A)) : layout
end

"The size of `A * B`."
function product_size(A::AbstractMatrix, B::AbstractVecOrMat)::Dims
    Base.require_one_based_indexing(A, B)
    size(A, 2) == size(B, 1) || throw(DimensionMismatch("cannot multiply sizes $(size(A)) and $(size(B))"))
    return (size(A, 1), Base.tail(size(B))...)
end

function check_output(Z::AbstractArray, dims::Dims)::Nothing
    size(Z) == dims || throw(DimensionMismatch("the output needs the size $dims"))
    return nothing
end

"The size that gemv takes, which is that of the stored matrix before `op` is applied."
stored_size(A::AbstractMatrix, op::Symbol) = op === :N ? size(A) : reverse(size(A))
