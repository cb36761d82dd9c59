# Runs the test files that the arguments name, as in `run.sh build rounded`, or by default those of SUITES.
include("support.jl")

const SUITES = ["calls", "rounded", "values", "entrywise", "algebra", "sparse", "gpu"]

@testset verbose = true "Roundblas" begin
    @testset "$name" for name in (isempty(ARGS) ? SUITES : ARGS)
        Random.seed!(1)
        include("$name.jl")
    end
end
