# Plain numbers in a rounding mode: RoundUp and RoundDown give bounds, and RoundNearest and RoundToZero give none.
# With `once`, the exact result is rounded a single time.

rounding(mode::RoundingMode, once::Bool)::Cint = C.prepared(C.Option{:round}, once ? C.Once(mode) : mode)

"""
    matmul(A, B, mode; once = false)

`A * B` with each operation rounded in `mode`, so that `RoundUp` gives an upper bound of each real and imaginary part.
With `once`, it is the exact product, rounded a single time. For intervals, use [`enclose`](@ref).
"""
function matmul(A::AbstractMatrix, B::AbstractVecOrMat, mode::RoundingMode; once::Bool = false)
    return matmul!(Array{element_type(A, B)}(undef, product_size(A, B)), A, B, mode; once)
end

"""
    matmul!(Z, A, B, mode; alpha = 1, beta = 0, once = false)

Overwrites `Z` with `alpha * A * B + beta * Z`, rounded as by [`matmul`](@ref). `Z` must not overlap `A` or `B`.
"""
function matmul!(
    Z::AbstractVecOrMat{T},
    A::AbstractMatrix,
    B::AbstractVecOrMat,
    mode::RoundingMode;
    alpha::Number = 1,
    beta::Number = 0,
    once::Bool = false,
) where {T<:Element}
    check_output(Z, product_size(A, B))
    z = in_place(Z)
    if isnothing(z) || z.op !== :N
        return copyto!(Z, matmul!(copy_of(Z), A, B, mode; alpha, beta, once))
    end
    multiply_rounded!(z, A, B, rounding(mode, once), alpha, beta)
    return Z
end

function multiply_rounded!(z::Layout{T}, A::Any, B::Any, how::Cint, alpha::Number, beta::Number) where {T}
    a = as_matrix(exactly(T, A))
    # With no terms, gemv would leave Z as it was.
    if B isa AbstractVector && !isempty(B)
        x = as_vector(exactly(T, B))
        C.gemv(T, how, a.op, stored_size(A, a.op)..., alpha, a, a.step, x, x.step, beta, z, 1)
    else
        b = as_matrix(exactly(T, B))
        C.gemm(T, how, a.op, b.op, size(A, 1), size(B, 2), size(A, 2), alpha, a, a.step, b, b.step, beta, z, z.step)
    end
end

"`dot(x, y, mode; once = false)` is the sum of `conj(x[i]) * y[i]`, rounded as by [`matmul`](@ref)."
function dot(x::AbstractArray, y::AbstractArray, mode::RoundingMode; once::Bool = false)
    check_lengths(x, y)
    T = element_type(x, y)
    u, v, result = as_vector(exactly(T, x)), as_vector(exactly(T, y)), Ref{T}()
    (T <: Complex ? C.dotc : C.dot)(T, rounding(mode, once), length(x), u, u.step, v, v.step, result)
    return result[]
end

function reduction(routine::F, result::Ref, x::AbstractArray, how::Cint) where {F}
    T = element_type(x)
    v = as_vector(exactly(T, x))
    routine(T, how, length(x), v, v.step, result)
    return result[]
end

"`sum(x, mode; once = false)` is the sum of the entries, rounded as by [`matmul`](@ref)."
sum(x::AbstractArray, mode::RoundingMode; once::Bool = false) =
    reduction(C.sum, Ref{element_type(x)}(), x, rounding(mode, once))

"`norm(x, mode; once = false)` is the Euclidean norm of the entries, rounded as by [`matmul`](@ref)."
norm(x::AbstractArray, mode::RoundingMode; once::Bool = false) =
    reduction(C.nrm2, Ref{real(element_type(x))}(), x, rounding(mode, once))

"The C arguments of some plain operands, each repeated to the size `dims`."
points(::Type{T}, ::Dims) where {T} = ()

function points(::Type{T}, dims::Dims, x::Any, others...) where {T}
    v = as_vector(x isa AbstractArray ? expanded(exactly(T, x), dims) : Ref(exactly(T, x)))
    return (v, v.step, points(T, dims, others...)...)
end

function rounded_entrywise(routine::F, how::Cint, operands::Vararg{Any,N}) where {F,N}
    T, dims = element_type(operands...), common_size(operands...)
    result = new_output(T, dims)
    routine(pool_for(dims), T, how, prod(dims), points(T, dims, operands...)..., result, 1)
    return finished(result)
end

for (name, routine, operands) in (
    (:add, C.add, (:x, :y)),
    (:subtract, C.sub, (:x, :y)),
    (:multiply, C.mul, (:x, :y)),
    (:divide, C.div, (:x, :y)),
    (:sqrt, C.sqrt, (:x,)),
    (:fma, C.fma, (:x, :y, :z)),
)
    help = "`$name($(join(operands, ", ")), mode; once = false)` rounds each entry. Its operands broadcast."
    @eval @doc $help $name($(operands...), mode::RoundingMode; once::Bool = false) =
        rounded_entrywise($routine, rounding(mode, once), $(operands...))
end
