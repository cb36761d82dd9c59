"""
The routines of the C library, named without their type letter. Each takes the element type in place of the handle,
and then the arguments of C:

```julia
Roundblas.C.syrk(Float64, RoundUp, :lower, :N, n, k, 1, A, lda, 0, C, ldc)
```

An option is a symbol or C's integer, and a null pointer is `nothing`. A result or a struct is a `Ref`. An array
that is too short for the sizes is refused, but a `Ptr` is trusted.
"""
module C

using ..Roundblas: LIBRARY, VERIFY_LIBRARY, Element, Handle, Layout, Pool, current_pool, exactly, span, with_handle

"A parameter that is one of C's enums."
struct Option{kind} end

"A parameter that points to one number, which is only read."
struct Scalar{T} end

"A parameter that points to one of C's structs."
struct Struct end

"A parameter that points to a sparse matrix's indices, of as many bits as the option `index_type` says."
struct Indices end

"`Once(RoundUp)` is the mode that rounds the exact result a single time."
struct Once{Mode<:RoundingMode}
    mode::Mode
end

# Each option lists its choices in the order of their values in C.
const MODES = (RoundNearest, RoundToZero, RoundUp, RoundDown)
const OPTIONS = (
    round = MODES,
    op = (:N, :T, :C),
    fill = (:lower, :upper),
    side = (:left, :right),
    diag = (:non_unit, :unit),
    method = (:fast, :tight),
    norm = (:one, :infinity, :frobenius, :two),
)
const RBL_ONCE = Cint(8)

narrow(::Type{Float64}) = Float32
narrow(::Type{ComplexF64}) = ComplexF32

# `prepared(P, x)` checks the argument x of a parameter of the type P, and returns what the ccall takes for it.

prepared(::Type{T}, x::Integer) where {T<:Integer} = T(x)
prepared(::Type{<:Option}, x::Integer) = Cint(x)
prepared(::Type{Option{:round}}, x::Once) = prepared(Option{:round}, x.mode) | RBL_ONCE

function prepared(::Type{Option{kind}}, x::Union{Symbol,RoundingMode})::Cint where {kind}
    choices = get(OPTIONS, kind, ())
    place = findfirst(choice -> choice === x, choices)
    isnothing(place) && throw(ArgumentError("$(repr(x)) is not among $choices"))
    return place - 1
end

prepared(::Type{Scalar{T}}, x::Number) where {T} = exactly(T, x)
prepared(::Type{Scalar{T}}, x::Ref{T}) where {T} = x
prepared(::Type{Struct}, x::Union{Ref,Nothing}) = something(x, C_NULL)
prepared(::Type{Indices}, x::Union{Ptr{I},Vector{I}}) where {I<:Union{Int32,Int64}} = x
prepared(::Type{Ptr{T}}, ::Nothing) where {T} = Ptr{T}(C_NULL)
prepared(::Type{Ptr{T}}, x::Union{Ptr{T},Base.RefValue{T},StridedArray{T}}) where {T} = x
prepared(::Type{Ptr{T}}, x::Layout{T}) where {T<:Element} = x
prepared(::Type{P}, x::Any) where {P} = throw(ArgumentError("a $(typeof(x)) cannot stand for a $P"))

"The number of entries that C may use behind an argument. The length behind a pointer is unknown, so it is trusted."
room(::Ptr) = typemax(Int)
room(::Base.RefValue) = 1
room(x::Layout) = x.room

function room(x::StridedArray)::Int
    all(>=(0), strides(x)) || throw(ArgumentError("use a negative increment in place of a reversed view"))
    return isempty(x) ? 0 : 1 + Base.sum(map((n, step) -> (n - 1) * step, size(x), strides(x)); init = 0)
end

packed(n::Integer) = n * (n + 1) ÷ 2

function batch_span(member::Integer, stride::Integer, count::Integer)::Int
    stride >= 0 || throw(ArgumentError("the stride $stride is negative"))
    return member > 0 && count > 0 ? member + (count - 1) * stride : 0
end

@noinline refuse_short(name::Symbol, has::Int, needs::Int) =
    throw(DimensionMismatch("$name reaches over $has entries, and the sizes need $needs"))

@noinline refuse_type(name::Symbol, T::Type) = throw(ArgumentError("the C library has no $name for $T"))

check_room(name::Symbol, x::Any, needs::Int) = room(x) >= needs ? nothing : refuse_short(name, room(x), needs)

function check_indices(name::Symbol, x::Any, needs::Int, index_type::Integer)
    8 * sizeof(eltype(x)) == index_type ||
        throw(ArgumentError("$name holds $(eltype(x)), but index_type is $index_type"))
    return check_room(name, x, needs)
end

"The type that ccall needs for a parameter's type, in a routine of the type `T`."
function passed_as(declared::Union{Symbol,Expr}, T::Type)::Type
    known(x) = x === :T ? T : x isa Expr ? Expr(x.head, map(known, x.args)...) : x
    parameter = Core.eval(@__MODULE__, known(declared))
    parameter <: Option && return Cint
    parameter <: Scalar && return Ref{only(parameter.parameters)}
    return parameter <: Union{Struct,Indices} ? Ptr{Cvoid} : parameter
end

"""
    @routine library (sname, dname, cname, zname) function name(parameter::Type, ...) checks end

Defines `name([pool,] T, arguments...)`. It prepares the arguments, runs the checks, and calls the C function for `T`.
"""
macro routine(library::Symbol, symbols::Expr, definition::Expr)
    signature, checks = definition.args
    name, parameters = signature.args[1], signature.args[2:end]
    names, types = [p.args[1] for p in parameters], [p.args[2] for p in parameters]
    offered = [(T, s) for (T, s) in zip((Float32, Float64, ComplexF32, ComplexF64), symbols.args) if s !== :nothing]

    refusal = :(refuse_type($(QuoteNode(name)), T))
    call = foldr(offered; init = refusal) do (T, symbol), others
        arguments = [:($argument::$(passed_as(type, T))) for (argument, type) in zip(names, types)]
        target = :($library.$(Symbol(:rbl_, symbol))(handle::Handle, $(arguments...))::Cint)
        # Where Julia allows it, other threads may collect garbage during a long call. But a sparse proof may use
        # Julia's own SuiteSparse, which allocates through Julia, and that is not allowed in a GC-safe call.
        calls_julia = library === :VERIFY_LIBRARY && startswith(String(name), "csr")
        typed = VERSION >= v"1.12" && !calls_julia ? :(@ccall gc_safe = true $target) : :(@ccall $target)
        :(T === $T ? $typed : $others)
    end
    return esc(quote
        Base.@__doc__ function $name(pool::Pool, ::Type{T}, $(names...))::Nothing where {T<:Element}
            T <: $(Union{first.(offered)...}) || $refusal
            let $([:($argument = prepared($type, $argument)) for (argument, type) in zip(names, types)]...)
                $checks
                with_handle(handle -> $call, pool)
            end
        end
        @inline $name(::Type{T}, $(names...)) where {T<:Element} = $name(current_pool(), T, $(names...))
    end)
end

include("typed/routines.jl")

end
