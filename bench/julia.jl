# What the Julia package adds to a call, and its interval product against the method of IntervalArithmetic.jl.
#
#     julia --project=julia bench/julia.jl [threads [order]]
#
# OpenBLAS picks a slow kernel on processors that it does not know: set OPENBLAS_CORETYPE to the best one.
# On one thread the clock is that thread's CPU time. The exit status is 1 if a figure misses its target.

using LinearAlgebra, Printf
import Roundblas as rb

const THREADS = parse(Int, get(ARGS, 1, "1"))
const ORDER = parse(Int, get(ARGS, 2, "2000"))
const MOST_ADDED = 1.0 # microseconds that the package may add to a call
const LEAST_RATIO = 1.5 # the peer's time over ours, for the interval product
const HAS_PEER = !isnothing(Base.find_package("IntervalArithmetic"))
HAS_PEER && import IntervalArithmetic

function now()::Float64
    CLOCK_MONOTONIC, CLOCK_THREAD_CPUTIME_ID = 1, 3
    time = Ref((0, 0))
    @ccall clock_gettime((THREADS == 1 ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC)::Cint, time::Ptr{Cvoid})::Cint
    return time[][1] + 1e-9 * time[][2]
end

@noinline function seconds(call::F, repeats::Int)::Float64 where {F}
    repeats == 1 && GC.gc() # otherwise one side would pay for freeing the other's large arrays
    start = now()
    for _ in 1:repeats
        Base.donotdelete(call())
    end
    return (now() - start) / repeats
end

"The median time of each call. They take turns to share any change of load. The first turn compiles, and is dropped."
function medians(calls::Tuple, turns::Int, repeats::Int)::Vector{Float64}
    times = [seconds(call, repeats) for call in calls, _ in 0:turns]
    return [sort(row[2:end])[(turns + 1) ÷ 2] for row in eachrow(times)]
end

"Each call of the package on arrays of order 4, and the bare C call with its arguments and its output ready."
function small_calls()::Vector
    handle = rb.borrow(rb.current_pool())
    A, x, Z, W, result = rand(4, 4) + 4I, rand(4), zeros(4, 4), zeros(4, 4), Ref(0.0)
    X, UP = rb.from_midrad(A, 1e-9), 2
    lo, hi, a = X.lower, X.upper, X[1]
    gemm() = @ccall rb.LIBRARY.rbl_dgemm(handle::Ptr{Cvoid}, UP::Cint, 0::Cint, 0::Cint, 4::Int, 4::Int, 4::Int,
        1::Ref{Float64}, A::Ptr{Float64}, 4::Int, A::Ptr{Float64}, 4::Int, 0::Ref{Float64}, Z::Ptr{Float64},
        4::Int)::Cint
    ddot() = @ccall rb.LIBRARY.rbl_ddot(handle::Ptr{Cvoid}, UP::Cint, 4::Int, x::Ptr{Float64}, 1::Int, x::Ptr{Float64},
        1::Int, result::Ref{Float64})::Cint
    add(n) = @ccall rb.LIBRARY.rbl_dadd_interval(handle::Ptr{Cvoid}, n::Int, lo::Ptr{Float64}, hi::Ptr{Float64}, 1::Int,
        lo::Ptr{Float64}, hi::Ptr{Float64}, 1::Int, Z::Ptr{Float64}, W::Ptr{Float64}, 1::Int)::Cint
    product() = @ccall rb.LIBRARY.rbl_dgemm_interval(handle::Ptr{Cvoid}, 0::Cint, 0::Cint, 0::Cint, 4::Int, 4::Int,
        4::Int, 1::Ref{Float64}, lo::Ptr{Float64}, hi::Ptr{Float64}, 4::Int, lo::Ptr{Float64}, hi::Ptr{Float64}, 4::Int,
        0::Ref{Float64}, Z::Ptr{Float64}, W::Ptr{Float64}, 4::Int)::Cint
    solve() = @ccall rb.VERIFY_LIBRARY.rbl_dgesv_verified(handle::Ptr{Cvoid}, 4::Int, 1::Int, A::Ptr{Float64},
        C_NULL::Ptr{Float64}, 4::Int, x::Ptr{Float64}, C_NULL::Ptr{Float64}, 4::Int, Z::Ptr{Float64}, W::Ptr{Float64},
        4::Int, C_NULL::Ptr{Cvoid})::Cint
    return [
        ("matmul!", () -> rb.matmul!(Z, A, A, RoundUp), gemm),
        ("matmul", () -> rb.matmul(A, A, RoundUp), gemm),
        ("dot", () -> rb.dot(x, x, RoundUp), ddot),
        ("x + x", () -> a + a, () -> add(1)),
        ("X + X", () -> X + X, () -> add(16)),
        ("X * X", () -> X * X, product),
        ("solve", () -> rb.solve(A, x), solve),
    ]
end

function report_overhead()::Bool
    @printf("%-10s%12s%12s\n", "call", "whole, us", "added, us")
    return mapreduce(&, small_calls()) do (name, ours, bare)
        bare() == 0 || error("the bare call of $name failed")
        whole, in_c = 1e6 * medians((ours, bare), 101, 200)
        @printf("%-10s%12.2f%12.2f\n", name, whole, whole - in_c)
        whole - in_c < MOST_ADDED
    end
end

set_mode(mode::RoundingMode) = @ccall fesetround(Base.Rounding.to_fenv(mode)::Cint)::Cint
lower_end(x::rb.Interval) = x.lower
midpoint(x::rb.Interval) = (x.lower + x.upper) / 2

"""
Rump's product by midpoints and radii, as IntervalArithmetic.jl does it: four directed products of OpenBLAS. This is for
timing alone, since the threads of an ordinary OpenBLAS ignore the mode.
"""
function four_directed_products(A::Matrix, B::Matrix)::Matrix{NTuple{2,Float64}}
    set_mode(RoundUp)
    mA, mB = midpoint.(A), midpoint.(B)
    rA, rB = mA .- lower_end.(A), mB .- lower_end.(B)
    radius = abs.(mA) * rB
    rB .+= abs.(mB)
    mul!(radius, rA, rB, true, true)
    upper = mA * mB
    upper .+= radius
    set_mode(RoundDown)
    lower = mA * mB
    lower .-= radius
    set_mode(RoundNearest)
    return tuple.(lower, upper)
end

function report_ratio(name::String, ours::Function, peer::Function)::Bool
    our_time, peer_time = medians((ours, peer), 7, 1)
    @printf("%s, order %d, threads %d: %.3f s, and ours %.3f s; ratio %.2f\n", name, ORDER, THREADS, peer_time,
        our_time, peer_time / our_time)
    return peer_time / our_time >= LEAST_RATIO
end

function report_products()::Bool
    # Each side starts from and ends with a matrix whose entries hold both ends, as IntervalArithmetic.jl's do.
    A, B = (Array(rb.from_midrad(randn(ORDER, ORDER), 1e-10 * rand(ORDER, ORDER))) for _ in 1:2)
    meets = report_ratio("Four directed OpenBLAS products, restating IntervalArithmetic.jl", () -> Array(A * B),
        () -> four_directed_products(A, B))
    HAS_PEER || return meets
    IntervalArithmetic.configure(nthreads = THREADS)
    X, Y = IntervalArithmetic.interval(A), IntervalArithmetic.interval(B)
    return meets & report_ratio("IntervalArithmetic.jl itself", () -> rb.enclose(X, Y), () -> X * Y)
end

BLAS.set_num_threads(THREADS)
rb.configure(threads = THREADS)
exit(report_overhead() & report_products() ? 0 : 1)
