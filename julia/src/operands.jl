# Numbers, arrays and intervals as the operands of interval routines.

"The layouts of both ends. An operand of points has a null upper end, which saves the C library work."
struct Operand{T<:Element}
    lower::Layout{T}
    upper::Layout{T}
end

"`x` as an operand of the type `T`, where `arrange` is a function of layouts.jl, such as `as_matrix`."
operand(arrange::F, ::Type{T}, x::Any) where {F,T} = operand(arrange, T, interval(T, x))
operand(arrange::F, ::Type{T}, A::AbstractArray{T}) where {F,T} = Operand{T}(arrange(A), absent(T))
operand(arrange::F, ::Type{T}, x::Interval{T}) where {F,T} = Operand{T}(arrange(Ref(x.lower)), arrange(Ref(x.upper)))

function operand(arrange::F, ::Type{T}, X::IntervalArray{T})::Operand{T} where {F,T}
    is_point = all(splat(===), zip(X.lower, X.upper))
    return Operand{T}(arrange(X.lower), is_point ? absent(T) : arrange(X.upper))
end

# The C library conjugates the rectangles. Conjugating each corner would reverse their imaginary parts.
function operand(::typeof(as_matrix), ::Type{T}, X::Adjoint{Interval{T},<:IntervalArray})::Operand{T} where {T}
    stored = operand(as_columns, T, parent(X))
    return Operand{T}(flipped(stored.lower, :C), flipped(stored.upper, :C))
end

"The lower ends, the upper ends and their step, in the order in which C takes them."
arguments(x::Operand) = (x.lower, x.upper, x.lower.step)
arguments(X::IntervalArray{T,N,Array{T,N}}) where {T,N} = (X.lower, X.upper, max(1, size(X, 1)))
