# Which of the library's four types a call works in, and conversions to it that change no value.

const RealElement = Union{Float32,Float64}
const Element = Union{Float32,Float64,ComplexF32,ComplexF64}

"The real types whose comparisons with floating-point numbers are known to be exact."
const ExactReal = Union{Integer,Rational,AbstractIrrational,Float16,Float32,Float64,BigFloat}
const ExactNumber = Union{ExactReal,Complex{<:ExactReal}}

# The least type that an operand needs the call to work in. Only the library's own types ask for a precision. Others,
# such as integers and strings, give `Bool`, which `promote_type` turns into the precision of any other operand.
needed_type(::Type) = Bool
needed_type(::Type{<:Complex}) = Complex{Bool}
needed_type(::Type{T}) where {T<:Element} = T
needed_type(::Type{Complex{T}}) where {T<:RealElement} = Complex{T}
needed_type(x) = needed_type(typeof(x))
needed_type(J::UniformScaling) = needed_type(J.λ)
needed_type(A::AbstractArray{T}) where {T} =
    isconcretetype(T) ? needed_type(T) : mapreduce(needed_type, promote_type, A; init = Bool)

or_default(::Type{Bool}) = Float64
or_default(::Type{Complex{Bool}}) = ComplexF64
or_default(::Type{T}) where {T<:Element} = T

"The type that a call with these operands works in."
element_type(operands...) = or_default(promote_type(map(needed_type, operands)...))

"`x` as a `T`. A bound for a rounded input would be no bound for `x`, so rounding is an error."
exactly(::Type{T}, x::T) where {T<:Element} = x
exactly(::Type{T}, A::AbstractArray{T}) where {T<:Element} = A
exactly(::Type{T}, A::AbstractArray) where {T<:Element} = copyto!(Array{T}(undef, size(A)), (exactly(T, x) for x in A))

function exactly(::Type{T}, x::Any)::T where {T<:Element}
    if x isa ExactNumber && (T <: Complex || isreal(x))
        converted = T(x)
        (converted == x || isnan(x)) && return converted
    end
    throw(ArgumentError("$(repr(x)) is no $T. Make it an interval, and use `Roundblas.enclose` or the operators"))
end

"Refuses a thread that flushes subnormal numbers, on which Julia would compare and convert such an end as zero."
function require_subnormals()::Nothing
    get_zero_subnormals() && error("Roundblas gives no bounds on a thread that has called set_zero_subnormals(true)")
    return nothing
end
