# Finding the C library, and turning its failures into exceptions.

# Calls name a library by its soname, which the loader matches with the file that `open_libraries` opened.
const LIBRARY = "libroundblas.so.0"
const VERIFY_LIBRARY = "libroundblas_verify.so.0"

"""
A failure of the C library. `status` is its name there, such as `:RBL_INVALID_ARGUMENT`. The message counts rows and
columns from 0.
"""
struct Error <: Exception
    status::Symbol
    message::String
end

"A proof failed. The claim may still be true: the matrix may be nonsingular, for example, but too ill-conditioned."
struct NotVerified <: Exception
    message::String
end

Base.showerror(io::IO, failure::Error) = print(io, "Roundblas.Error: ", failure.message)
Base.showerror(io::IO, failure::NotVerified) = print(io, "Roundblas.NotVerified: ", failure.message)

@noinline function failure_of(status::Cint, handle::Ptr{Cvoid})::Exception
    name = Symbol(unsafe_string(@ccall LIBRARY.rbl_status_name(status::Cint)::Cstring))
    message = unsafe_string(@ccall LIBRARY.rbl_last_error(handle::Ptr{Cvoid})::Cstring)
    return name === :RBL_NOT_VERIFIED ? NotVerified(message) : Error(name, message)
end

check(status::Cint, handle::Ptr{Cvoid} = C_NULL) = status == 0 ? nothing : throw(failure_of(status, handle))

"The folders that may hold the library. An empty name stands for the loader's own search."
function library_folders()::Vector{String}
    haskey(ENV, "ROUNDBLAS_LIBDIR") && return [abspath(ENV["ROUNDBLAS_LIBDIR"])]
    command = Sys.which("roundblas")
    prefixes = [joinpath(homedir(), ".local"), "/usr/local"]
    isnothing(command) || pushfirst!(prefixes, dirname(dirname(realpath(command))))
    return [""; [joinpath(prefix, folder) for prefix in prefixes for folder in ("lib", "lib64")]]
end

function open_libraries()::Nothing
    folders = library_folders()
    found = findfirst(folders) do folder
        isempty(folder) ? !isnothing(Libdl.dlopen(LIBRARY; throw_error = false)) : isfile(joinpath(folder, LIBRARY))
    end
    isnothing(found) && error("$LIBRARY is not in ", join(replace(folders, "" => "the loader's path"), ", ", " or "))
    path = Libdl.dlpath(Libdl.dlopen(joinpath(folders[found], LIBRARY)))
    theirs = VersionNumber(unsafe_string(@ccall LIBRARY.rbl_version()::Cstring))
    ours = pkgversion(@__MODULE__)
    Base.thisminor(theirs) == Base.thisminor(ours) || error("$path is of release $theirs, and this package of $ours")
    Libdl.dlopen(joinpath(dirname(path), VERIFY_LIBRARY))
    return nothing
end

# A missing library makes the first call fail, not `using`, so that packages which depend on this one still load.
const load_failure = Ref{Union{Nothing,String}}("the package is not initialised")

function load_libraries()::Nothing
    try
        open_libraries()
        load_failure[] = nothing
    catch failure
        load_failure[] = sprint(showerror, failure)
    end
    return nothing
end

function require_library()::Nothing
    isnothing(load_failure[]) && return nothing
    error("""
        Roundblas cannot load its C library: $(load_failure[]).
        To install it, run this in a checkout of roundblas, and then start Julia again:
            scripts/setup && cmake --install build --prefix ~/.local
        If it is installed elsewhere, set ROUNDBLAS_LIBDIR to its folder.""")
end
