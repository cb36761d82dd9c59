# A search by reflection for methods of Base and the standard library that give a false enclosure.
#
# Each method is called with one operand of intervals and with plain operands in Float32. The reference is the same call
# with the same values in Float64. If two plain operands meet, their result is wrong by about 1e-8, and the reference is
# not. A call may throw, but every interval that it returns must hold the reference.

using SparseArrays, Statistics

const GENERAL = Float32[1.13 0.47 0.19; 0.29 1.77 0.37; 0.11 0.53 2.39]
const POSITIVE = Float32[1.37 0.41 0.23; 0.41 1.93 0.31; 0.23 0.31 2.71]
const VECTOR = Float32[0.31, 0.47, 0.83]

"An operand, with the value that stands for it in the reference call."
struct Sample
    name::String
    value::Any
    reference::Any
    has_intervals::Bool
end

function make_samples()::Vector{Sample}
    shapes = Any[
        "number" => (0.37f0, identity), "complex" => (0.37f0 + 0.59f0im, identity), "scaling" => (0.37f0, x -> x * I),
        "vector" => (VECTOR, identity), "complex vector" => (VECTOR * (1 + 0.3f0im), identity),
        "row" => (VECTOR, adjoint), "matrix" => (GENERAL, identity), "Array" => (GENERAL, Array),
        "adjoint" => (GENERAL, adjoint ∘ Array), "Diagonal" => (VECTOR, Diagonal), "Symmetric" => (POSITIVE, Symmetric),
        "Hermitian" => (GENERAL + im * (GENERAL - GENERAL'), Hermitian), "UpperTriangular" => (GENERAL, UpperTriangular),
        "UnitLowerTriangular" => (GENERAL, UnitLowerTriangular), "UpperHessenberg" => (GENERAL, UpperHessenberg),
        "Bidiagonal" => (GENERAL, A -> Bidiagonal(Array(A), :U)), "Tridiagonal" => (GENERAL, Tridiagonal ∘ Array),
        "SymTridiagonal" => (POSITIVE, A -> SymTridiagonal(Array(diag(A)), Array(diag(A, 1)))),
        "sparse" => (GENERAL, sparse ∘ Array), "sparse vector" => (VECTOR, sparse ∘ Array),
    ]
    samples = Sample[]
    for (name, (data, shape)) in shapes
        reference = shape(1.0 * data)
        push!(samples, Sample(name, shape(data), reference, false))
        push!(samples, Sample("interval $name", shape(interval(1.0 * data)), reference, true))
    end
    for (name, factor) in Any["lu" => lu, "cholesky" => cholesky, "qr" => qr, "svd" => svd, "Q" => A -> qr(A).Q]
        push!(samples, Sample(name, factor(POSITIVE), factor(1.0 * POSITIVE), false))
    end
    steps = StepRangeLen(0.37f0, 0.113f0, 3)
    push!(samples, Sample("range", steps, 1.0 * collect(steps), false), Sample("2", 2, 2, false))
    # Generic code that asks `iszero` may take one branch for all the members of this interval.
    return push!(samples, Sample("interval around zero", interval(-0.25, 0.5), 0.125, true))
end

"Appends the numbers that a result consists of."
function push_numbers!(numbers::Vector{Any}, @nospecialize(result))::Vector{Any}
    if result isa Union{AbstractArray,Tuple}
        for part in result
            push_numbers!(numbers, part)
        end
    elseif result isa Union{Number,UniformScaling}
        push!(numbers, result isa Number ? result : result.λ)
    end
    return numbers
end

"The numbers that a call returns, or none if it throws. The last operand is passed as `keyword`, if there is one."
function outcome(@nospecialize(f), operands::Vector{Any}, keyword::Union{Symbol,Nothing})::Vector{Any}
    copies = deepcopy.(operands)
    try
        result = isnothing(keyword) ? f(copies...) : f(copies[1:(end - 1)]...; keyword => copies[end])
        return push_numbers!(Any[], result)
    catch
        return Any[]
    end
end

function misses(@nospecialize(x), @nospecialize(reference))::Bool
    x isa Interval && isfinite(reference) || return false
    slack = complex(1e-12, 1e-12) * max(1, abs(reference))
    return !(at_most(x.lower - slack, reference) && at_most(reference, x.upper + slack))
end

"Whether a call gives a true enclosure, or `nothing` if it returns no interval or has no reference."
function is_sound(@nospecialize(f), samples::Vector{Sample}, keyword::Union{Symbol,Nothing})::Union{Bool,Nothing}
    result = outcome(f, Any[sample.value for sample in samples], keyword)
    any(x -> x isa Interval, result) || return nothing
    reference = outcome(f, Any[sample.reference for sample in samples], keyword)
    return length(result) == length(reference) ? !any(splat(misses), zip(result, reference)) : nothing
end

"Random arguments for a method, with intervals at each place in turn, and in each keyword that takes a number."
function calls_of(method::Method, samples::Vector{Sample}, count::Int)::Set
    calls = Set{Tuple{Vector{Sample},Union{Symbol,Nothing}}}()
    arity = method.isva ? 3 : method.nargs - 1
    fitting(i, has_intervals) =
        [x for x in samples if x.has_intervals == has_intervals && x.value isa fieldtype(method.sig, i + 1)]
    plain, intervals = [fitting(i, false) for i in 1:arity], [fitting(i, true) for i in 1:arity]
    for place in 1:arity, _ in 1:count
        choices = [i == place || isempty(plain[i]) ? intervals[i] : plain[i] for i in 1:arity]
        any(isempty, choices) || push!(calls, (rand.(choices), nothing))
    end
    for keyword in intersect(Base.kwarg_decl(method), (:shift, :mean, :init)), _ in 1:count
        number = samples[findfirst(x -> x.has_intervals, samples)]
        any(isempty, plain) || push!(calls, (Sample[rand.(plain); number], keyword))
    end
    return calls
end

"The functions that these modules export, and those of Base that they extend, with the methods that they define."
function numerical_methods(modules::Tuple)::Vector
    exported = [getfield(m, name) for m in (Base, modules...) for name in names(m) if isdefined(m, name)]
    # These take sizes, indices or streams, which they may trust, or they do no arithmetic.
    skipped = r"^(@|unsafe|show|print|peakflops|similar|copy|sp|permute|ftranspose|h?v?n?cat|[gs]etindex|repeat)"
    functions = [f for f in unique(exported) if f isa Function && !occursin(skipped, string(f))]
    return [(f, method) for f in functions for method in methods(f) if Base.moduleroot(method.module) in modules]
end

@testset "every call encloses or throws" begin
    samples, judged, false_enclosures = make_samples(), 0, String[]
    # A deeper search is worth running on each new release of Julia.
    count = parse(Int, get(ENV, "ROUNDBLAS_SEARCH_DEPTH", "2"))
    for (f, method) in numerical_methods((LinearAlgebra, SparseArrays, Statistics))
        for (operands, keyword) in calls_of(method, samples, count)
            verdict = is_sound(f, operands, keyword)
            judged += !isnothing(verdict)
            verdict === false && push!(false_enclosures, "$f of $(join([x.name for x in operands], ", "))")
        end
    end
    @test false_enclosures == []
    @test judged > 500 # the search must not pass because every call throws
end
