# Routing the calls of another module's function to this package, whenever an argument holds intervals.
#
# The generic methods of Base and the standard library assume that rounding does no harm. For plain A and B and an
# interval X, `A \ X` would factor A in floating point, and `X * A * B` might start with `A * B`. The result would be an
# interval that misses the true value. The test suite `search` looks for such methods.

const WithIntervals = Union{AnyIntervals,UniformScaling{<:Interval},LinearAlgebra.Givens{<:Interval}}

# A plain operand is one that holds no intervals.
const PlainArray = AbstractVecOrMat{<:ExactNumber}
const PlainMatrix = AbstractMatrix{<:ExactNumber}
const PlainScaling = Union{ExactNumber,UniformScaling{<:ExactNumber}}
const PlainQ = LinearAlgebra.AbstractQ{<:ExactNumber}
const PlainOperator = Union{PlainQ,LinearAlgebra.AbstractRotation{<:ExactNumber}} # matrices that store no entries
const PlainOperand = Union{PlainScaling,AbstractArray{<:ExactNumber},PlainOperator}

"""
Makes `f` call `replacement` for the arguments that fit `pattern` and have intervals at one or more of `places`.

Julia takes the most specific method, and LinearAlgebra has dozens that differ between releases. So for each method that
the module `from` or a submodule has defined, this adds copies whose signatures are narrowed to intervals, one for each
combination of the places. An extension passes itself as `into`, since it may not add code to this module.
"""
function intercept(@nospecialize(f), @nospecialize(replacement), pattern::Vector{Type}, places::UnitRange{Int};
    from::Module = LinearAlgebra, into::Module = @__MODULE__)::Nothing
    existing = [m for m in methods(f, pattern) if from in (m.module, parentmodule(m.module))]
    shapes = [Type[typeintersect(fieldtype(m.sig, i + 1), T) for (i, T) in enumerate(pattern)] for m in existing]
    # The pattern itself covers the arguments for which LinearAlgebra has no method. A pattern with `Any` is left out,
    # because it would be ambiguous with the methods of other packages.
    from === LinearAlgebra && !(Any in pattern) && push!(shapes, pattern)
    names = [Symbol(:x, i) for i in eachindex(pattern)]
    # A call with a keyword skips the methods that take none, and would reach the existing method after all.
    keywords = all(isempty ∘ Base.kwarg_decl, existing) ? [] : [Expr(:parameters, :(options...))]
    for types in narrowed(shapes, places)
        parameters = [:($x::$T) for (x, T) in zip(names, types)]
        @eval into (::typeof($f))($(keywords...), $(parameters...)) = $replacement($(keywords...), $(names...))
    end
end

"The distinct signatures that come from one of `shapes` when one or more of `places` must hold intervals."
function narrowed(shapes::Vector{Vector{Type}}, places::UnitRange{Int})::Vector{Vector{Type}}
    signatures = Vector{Type}[]
    for shape in shapes, choice in 1:(2^length(places) - 1)
        types = copy(shape)
        for (bit, place) in enumerate(places)
            isodd(choice >> (bit - 1)) && (types[place] = typeintersect(shape[place], WithIntervals))
        end
        # Where no intervals fit, `typeintersect` gives either the empty type or one that is too wide.
        fits = !(Union{} in types) && all(types .<: shape)
        fits && !(types in signatures) && push!(signatures, types)
    end
    return signatures
end

"The plain operand `x` as intervals, in at least the precision of the operand `other`."
interval_beside(x::Any, other::Any) = interval(element_type(x, zero(real(element_type(other)))), x)

"""
Makes `f` convert its plain argument number `plain` to intervals, whenever argument number `place` holds intervals.
After that conversion the existing method has no two plain operands to combine, so it gives a true enclosure.
"""
function intercept_plain(@nospecialize(f), pattern::Vector{Type}, plain::Int, place::Int; modules...)::Nothing
    converting(xs...; options...) = f(Base.setindex(xs, interval_beside(xs[plain], xs[place]), plain)...; options...)
    return intercept(f, converting, pattern, place:place; modules...)
end
