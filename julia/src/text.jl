# Reading and printing, both rounded outward by the C library.

# The values of C's rbl_notation.
const NOTATIONS = (decimal = 110, hexadecimal = 116)

for (T, letter) in ((Float32, :s), (Float64, :d))
    from_text, to_text = Symbol(:rbl_, letter, :from_text_interval), Symbol(:rbl_, letter, :to_text_interval)

    @eval function least_ends(::Type{$T}, text::AbstractString)::NTuple{2,$T}
        require_library()
        lower, upper = Ref{$T}(), Ref{$T}()
        check(@ccall LIBRARY.$from_text(text::Cstring, C_NULL::Ptr{Cstring}, lower::Ref{$T}, upper::Ref{$T})::Cint)
        return lower[], upper[]
    end

    @eval write_text!(text::Vector{UInt8}, x::Interval{$T}, notation::Int, digits::Integer) = @ccall LIBRARY.$to_text(
        notation::Cint, digits::Cint, x.lower::$T, x.upper::$T, text::Ptr{UInt8}, length(text)::Csize_t,
    )::Cint
end

Base.parse(::Type{Interval{T}}, text::AbstractString) where {T<:Element} = Interval{T}(text)

"""
    to_text(x; digits = 0, hexadecimal = false)

The interval as `[lower, upper]`, rounded outward to `digits` significant digits. The default of 0 gives enough digits
to tell any two floats apart, and then hexadecimal ends are exact.
"""
function to_text(x::Interval{<:Real}; digits::Integer = 0, hexadecimal::Bool = false)::String
    require_library()
    text = zeros(UInt8, 64 + 2 * clamp(digits, 0, 10_000))
    check(write_text!(text, x, hexadecimal ? NOTATIONS.hexadecimal : NOTATIONS.decimal, digits))
    return String(resize!(text, findfirst(iszero, text) - 1))
end

to_text(x::Interval{<:Complex}; options...) = "$(to_text(real(x); options...)) + $(to_text(imag(x); options...))im"

Base.show(io::IO, x::Interval) = print(io, to_text(x; digits = get(io, :compact, false) ? 6 : 0))
Base.showarg(io::IO, ::IntervalArray{T,N}, is_top::Bool) where {T,N} =
    print(io, is_top ? "" : "::", "IntervalArray{$T, $N}")
