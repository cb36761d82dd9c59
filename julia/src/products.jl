# Enclosures of products.

method(tight::Bool) = tight ? :tight : :fast

"""
    enclose(A, B; C = nothing, alpha = 1, beta = 1, tight = false)

Encloses `alpha * A * B + beta * C` for all members of the operands, which may be intervals or plain numbers. `C` may
be `I`. `alpha` and `beta` are points.

By default the product works with midpoints and radii, at the speed of the BLAS. `tight` multiplies end points instead,
and for two points it gives the least enclosure, which suits residuals.
"""
function enclose(A::AbstractMatrix, B::AbstractVecOrMat; C = nothing, alpha = 1, beta = 1, tight::Bool = false)
    T = element_type(A, B, C, is_complex(alpha) || is_complex(beta) ? im : true)
    dims = product_size(A, B)
    Z = isnothing(C) ? new_intervals(T, dims) : interval(T, addend(C, dims))
    multiply_into!(Z, A, B, method(tight), alpha, isnothing(C) ? 0 : beta)
    return Z
end

is_complex(x::Any) = needed_type(x) <: Complex

addend(J::UniformScaling, dims::Dims) = Matrix(J, dims)
addend(C::AbstractArray, dims::Dims) = size(C) == dims ? C : throw(DimensionMismatch("C needs the size $dims"))

function multiply_into!(Z::IntervalArray{T,2}, A::Any, B::Any, how::Symbol, alpha::Any, beta::Any) where {T}
    a, b = operand(as_matrix, T, A), operand(as_matrix, T, B)
    sizes = (size(Z)..., size(A, 2))
    C.gemm_interval(T, how, a.lower.op, b.lower.op, sizes..., alpha, arguments(a)..., arguments(b)..., beta,
        arguments(Z)...)
end

function multiply_into!(z::IntervalArray{T,1}, A::Any, x::Any, how::Symbol, alpha::Any, beta::Any) where {T}
    a, v = operand(as_matrix, T, A), operand(as_vector, T, x)
    sizes = stored_size(A, a.lower.op)
    C.gemv_interval(T, how, a.lower.op, sizes..., alpha, arguments(a)..., arguments(v)..., beta, z.lower, z.upper, 1)
end

function check_lengths(x::AbstractArray, y::AbstractArray)::Nothing
    length(x) == length(y) || throw(DimensionMismatch("the lengths are $(length(x)) and $(length(y))"))
    return nothing
end

function enclose_dot(x::AbstractArray, y::AbstractArray; conjugates::Bool = true)::Interval
    check_lengths(x, y)
    T = element_type(x, y)
    lower, upper = Ref{T}(), Ref{T}()
    routine = T <: Complex && conjugates ? C.dotc_interval : C.dot_interval
    routine(T, :fast, length(x), entries(T, size(x), x)..., entries(T, size(y), y)..., lower, upper)
    return finished(lower, upper)
end

"""
    ball_product(Amid, Arad, Bmid, Brad) -> (mid, rad)

The product of two matrices of balls: `abs.(A * B - mid) <= rad` in each entry, whenever `abs.(A - Amid) <= Arad` and
`abs.(B - Bmid) <= Brad`. Radii are real, so a complex entry is a disc. `nothing` stands for radii of zero.
"""
function ball_product(
    Amid::AbstractMatrix,
    Arad::Union{AbstractMatrix,Nothing},
    Bmid::AbstractVecOrMat,
    Brad::Union{AbstractVecOrMat,Nothing},
)::Tuple{Array,Array}
    T, dims = element_type(Amid, Bmid, 0.0), product_size(Amid, Bmid)
    (transa, a...), (transb, b...) = ball_arguments(T, Amid, Arad), ball_arguments(T, Bmid, Brad)
    mid, rad = Array{T}(undef, dims), Array{Float64}(undef, dims)
    m, n, k = size(mid, 1), size(mid, 2), size(Amid, 2)
    C.gemm_midrad_interval(T, transa, transb, m, n, k, a..., b..., mid, max(m, 1), rad, max(m, 1))
    return mid, rad
end

function ball_arguments(::Type{T}, midpoints::AbstractVecOrMat, radii::Union{AbstractVecOrMat,Nothing})::Tuple where {T}
    mid = as_matrix(exactly(T, midpoints))
    isnothing(radii) && return mid.op, mid, mid.step, absent(Float64), 1
    size(radii) == size(midpoints) || throw(DimensionMismatch("the radii need the size $(size(midpoints))"))
    # C takes one op for both arrays.
    rad = as_columns(exactly(Float64, mid.op === :N ? radii : transpose(radii)))
    return mid.op, mid, mid.step, rad, rad.step
end
