# Sparse products and proofs, against exact rationals and known spectra.

using SparseArrays

"A nonsingular sparse matrix whose rows are shuffled, so that a proof cannot rely on a dominant diagonal."
shuffled(T, n) = (sprandn(T, n, n, 0.2) + 4I)[randperm(n), :]

@testset "products in $T" for T in (Float32, ComplexF64)
    S, B = sprandn(T, 9, 9, 0.4), randn(T, 9, 2)
    for A in (S, S'), X in (B, B[:, 1])
        truth = exact(A) * exact(X)
        down, up = rb.matmul(A, X, RoundDown), rb.matmul(A, X, RoundUp)
        @test encloses(interval(down, up), truth; width = 1e-5) && down != up
        @test same_bits(rb.matmul(A, X, RoundUp; once = true), rb.matmul(Matrix(A), X, RoundUp; once = true))
        @test encloses(rb.enclose(A, X; C = X, alpha = -1), exact(X) - truth; width = 1e-5)
    end
    X = wide(T, 9)
    @test encloses(S * X, exact(S) * exact(corner(X)); width = 1e-4)
end

@testset "solves in $T" for T in (Float64, ComplexF64)
    S, b = shuffled(T, 12), randn(T, 12)
    for A in (S, S')
        @test encloses(rb.solve(A, b), exact(A) \ exact(b); width = 1e-14)
    end
    @test same_bits(S \ interval(b), rb.solve(S, b))
end

@testset "intervals and refusals" begin
    third = sparse([1, 2], [2, 1], interval(["1/3", "1/3"]))
    @test encloses(rb.solve(third, [1, 2]), [6, 3]; width = 1e-13)
    @test_throws rb.NotVerified rb.solve(sparse([3 -1 -2; -1 2 -1; -2 -1 3]), [1, 0, 0])
    @test_throws DimensionMismatch rb.solve(sparse(1.0I, 3, 3), ones(2))
end

@testset "an order that no dense matrix could have" begin
    n = 200_000
    A = spdiagm(-1 => fill(-1.0, n - 1), 0 => fill(2.0, n), 1 => fill(-1.0, n - 1))
    @test encloses(rb.solve(A, A * ones(n)), ones(n); width = 1e-15)
    @test rb.matmul(A, ones(n), RoundUp) == A * ones(n)
    @test encloses((A * A * interval(ones(n)))[1], 2; width = 0)
    @test rb.isposdef(Symmetric(A)) && !rb.isposdef(Symmetric(A - I / 2))
    below_one = count(k -> 2 - 2cospi(k / (n + 1)) < 0.75, 1:n)
    @test rb.count_eigenvalues(Symmetric(A); below = 0.75) == below_one
    @test rb.count_eigenvalues(Symmetric(A), Symmetric(sparse(3.0I, n, n)); below = 0.25) == below_one
end
