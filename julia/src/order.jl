# Comparisons and sets. An answer of `==`, `<` or `<=` holds for all members, so no branch on one can spoil a proof.

"A comparison is true for some members of the intervals, and false for others."
struct Undecided <: Exception
    x::Number
    relation::Symbol
    y::Number
end

Base.showerror(io::IO, failure::Undecided) =
    print(io, "Roundblas.Undecided: $(failure.x) $(failure.relation) $(failure.y) is neither proved nor disproved")

"The ends of an operand of a comparison. Unlike an interval, the operand may be infinite, as in `x < Inf`."
compared_ends(x::Any) = (require_subnormals(); least_ends(Float64, x))

"Whether every member of `x` is less than every member of `y`. False proves nothing."
certainly_less(x::Any, y::Any)::Bool = compared_ends(x)[2] < compared_ends(y)[1]

"Whether no member of `x` is greater than a member of `y`. False proves nothing."
certainly_less_equal(x::Any, y::Any)::Bool = compared_ends(x)[2] <= compared_ends(y)[1]

function decide(relation::Symbol, x::Number, y::Number, holds::Bool, fails::Bool)::Bool
    return holds || (fails ? false : throw(Undecided(x, relation, y)))
end

is_same_point(x::Interval, y::Interval) = x.lower == x.upper == y.lower == y.upper

for (X, Y) in ((Interval, Number), (Number, Interval), (Interval, Interval))
    @eval begin
        Base.:<(x::$X, y::$Y) = decide(:<, x, y, certainly_less(x, y), certainly_less_equal(y, x))
        Base.:<=(x::$X, y::$Y) = decide(:<=, x, y, certainly_less_equal(x, y), certainly_less(y, x))
        Base.:(==)(x::$X, y::$Y) = decide(:(==), x, y, is_same_point(interval(x), interval(y)), are_disjoint(x, y))
        Base.isequal(x::$X, y::$Y) = x isa Interval && y isa Interval && x.lower == y.lower && x.upper == y.upper
    end
end

# Adding zero drops the sign of a zero, which `isequal` ignores too.
Base.hash(x::Interval, seed::UInt) = hash((:Interval, x.lower + zero(x.lower), x.upper + zero(x.upper)), seed)

function set_test(routine::F, x::Any, y::Any)::Bool where {F}
    T, dims, answer = element_type(x, y, 0.0), common_size(x, y), Ref{Cint}()
    routine(pool_for(dims), T, prod(dims), entries(T, dims, x, y)..., answer)
    return answer[] != 0
end

are_disjoint(x::Any, y::Any) = set_test(C.disjoint_interval, x, y)

"Whether `x` is bounded and lies in the interior of `y`, in every entry."
isinterior(x::Any, y::Any) = set_test(C.interior_interval, x, y)

function intersection(x::Any, y::Any)::AnyIntervals
    are_disjoint(x, y) && throw(ArgumentError("the intersection is empty, and no interval is"))
    return entrywise(C.intersect_interval, x, y; after = (Ref{Cint}(),))
end

# An array of intervals is a box, and not a collection of its entries.
for Box in (Interval, AbstractArray{<:Interval})
    @eval begin
        Base.issubset(x::$Box, y::$Box) = set_test(C.subset_interval, x, y)
        Base.:⊊(x::$Box, y::$Box) = x ⊆ y && !(y ⊆ x)
        Base.isdisjoint(x::$Box, y::$Box) = are_disjoint(x, y)
        Base.intersect(x::$Box, y::$Box) = intersection(x, y)
    end
end

# A number lies between two floats if and only if its least enclosure does.
Base.in(x::ExactNumber, y::Interval) = isfinite(x) && set_test(C.subset_interval, x, y)

# Base would compare the point with each entry of the box, and so find `zeros(n) ∉ X` for every X.
function Base.in(x::AbstractArray{<:ExactNumber}, Y::AbstractArray{<:Interval})::Bool
    size(x) == size(Y) || throw(DimensionMismatch("the sizes are $(size(x)) and $(size(Y))"))
    return all(isfinite, x) && set_test(C.subset_interval, x, Y)
end

Base.issubset(x::AbstractArray{<:ExactNumber}, Y::AbstractArray{<:Interval}) = x in Y

for Box in (Interval, AbstractArray{<:Interval})
    @eval Base.in(x::Union{AbstractArray,Tuple,AbstractString}, ::$Box) =
        throw(ArgumentError("a $(typeof(x)) is no point of this set. Make it an interval, and use ⊆"))
end
