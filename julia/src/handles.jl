# The C library's handles and their settings. Only one thread may use a handle at a time, and a task may change threads,
# so each call borrows a handle from a pool.

const Handle = Ptr{Cvoid}
const BACKENDS = (cpu = 1, cuda = 2)

"The handles that share one choice of settings."
mutable struct Pool
    const backend::Symbol
    const threads::Int
    const workspace_limit::Int
    const lock::Threads.SpinLock
    const idle::Vector{Handle}
    is_open::Bool
end

Pool(backend::Symbol, threads::Integer, workspace_limit::Integer) =
    Pool(backend, threads, workspace_limit, Threads.SpinLock(), Handle[], true)

"The pool of the settings in force. `configure` swaps it while other tasks may be reading it."
mutable struct Choice
    @atomic pool::Pool
end

const chosen = Choice(Pool(:cpu, 0, 0))

"Single intervals stay on the CPU, which gives the same bits much sooner."
const scalar_pool = Pool(:cpu, 1, 0)

current_pool()::Pool = @atomic chosen.pool

destroy(handle::Handle) = @ccall LIBRARY.rbl_destroy(handle::Handle)::Cint

function new_handle(pool::Pool)::Handle
    require_library()
    made = Ref{Handle}()
    check(@ccall LIBRARY.rbl_create(made::Ref{Handle}, BACKENDS[pool.backend]::Cint)::Cint)
    handle = made[]
    try
        check(@ccall(LIBRARY.rbl_set_threads(handle::Handle, pool.threads::Cint)::Cint), handle)
        check(@ccall(LIBRARY.rbl_set_workspace_limit(handle::Handle, pool.workspace_limit::Csize_t)::Cint), handle)
    catch
        destroy(handle)
        rethrow()
    end
    return handle
end

function borrow(pool::Pool)::Handle
    handle = @lock pool.lock isempty(pool.idle) ? C_NULL : pop!(pool.idle)
    return handle == C_NULL ? new_handle(pool) : handle
end

function give_back(pool::Pool, handle::Handle)::Nothing
    is_kept = @lock pool.lock pool.is_open && (push!(pool.idle, handle); true)
    is_kept || destroy(handle)
    return nothing
end

"Frees the idle handles now, and the others as their calls end."
function retire(pool::Pool)::Nothing
    @lock pool.lock pool.is_open = false
    while (handle = @lock pool.lock isempty(pool.idle) ? C_NULL : pop!(pool.idle)) != C_NULL
        destroy(handle)
    end
end

"Calls `routine` with a handle, and throws if the status that it returns is a failure."
@inline function with_handle(routine::F, pool::Pool)::Nothing where {F}
    require_subnormals()
    handle = borrow(pool)
    try
        check(routine(handle), handle)
    finally
        give_back(pool, handle)
    end
end

"The settings in force, as a named tuple that [`configure`](@ref) accepts as keywords."
function settings()::NamedTuple
    (; backend, threads, workspace_limit) = current_pool()
    return (; backend, threads, workspace_limit)
end

"""
    configure(; backend, threads, workspace_limit)

Changes the settings of all later calls, in every task, and returns them. If it fails, none has changed.

- `backend` is `:cpu`, the default, or `:cuda`, which copies arrays to the GPU and results back.
- `threads` is the most CPU threads of a call. The default, 0, takes `ROUNDBLAS_THREADS`, or else OpenMP's number.
- `workspace_limit` is the most extra memory of a call, in bytes. The default, 0, sets no limit.
"""
function configure(;
    backend::Symbol = settings().backend,
    threads::Integer = settings().threads,
    workspace_limit::Integer = settings().workspace_limit,
)::NamedTuple
    haskey(BACKENDS, backend) || throw(ArgumentError("the backend is :cpu or :cuda, not $(repr(backend))"))
    workspace_limit >= 0 || throw(ArgumentError("workspace_limit = $workspace_limit is negative"))
    pool = Pool(backend, threads, workspace_limit)
    give_back(pool, new_handle(pool))
    retire(@atomicswap chosen.pool = pool)
    return settings()
end
