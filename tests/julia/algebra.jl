# Products and verified linear algebra, against exact rationals.

@testset "operators in $T" for T in (Float64, ComplexF64)
    X, P, v = wide(T, 3, 3) + 5I, randn(T, 3, 3) + 5I, randn(T, 3)
    x, p, w, V = exact(corner(X)), exact(P), exact(v), interval(v)
    near(result, value) = encloses(result, value; width = 1e-2)
    @test near(X * X, x * x) && near(X' * P, x' * p) && near(P * transpose(X), p * transpose(x))
    @test near(X' * v, x' * w) && near(v' * X, w' * x) && near(V * v', w * w') && near(Diagonal(v) * X, Diagonal(w) * x)
    @test near(V' * V, w' * w) && near(transpose(V) * v, transpose(w) * w) && near(dot(v, P, V), w' * p * w)
    @test near(X \ v, x \ w) && near(P / X, p / x) && near(inv(X), inv(x)) && near(det(X), det(x))
    @test near(mul!(interval(P), X, P, 1 // 3, -1), x * p / 3 - p)
    @test near(view(X, :, 1:2) \ v, (x[:, 1:2]' * x[:, 1:2]) \ (x[:, 1:2]' * w))
end

@testset "residuals" begin
    third = [1 / 3;;]
    @test encloses(rb.enclose([3;;], third; C = I, alpha = -1, tight = true), 1 .- 3 * exact(third); width = 0)
    @test encloses(rb.enclose([1 // 3 1], ["3", "0.1"]), [11 // 10])
    @test encloses(rb.enclose(zeros(2, 0), zeros(0)), [0, 0]; width = 0)
    @test_throws "is no Float64" rb.enclose(third, third; alpha = 1 // 3)
end

@testset "balls" begin
    A, B, r = randn(ComplexF64, 4, 3), randn(ComplexF64, 4, 2), rand(4, 3)
    mid, rad = rb.ball_product(A', r', B, nothing)
    @test all(abs2.(exact(mid) - exact(A)' * exact(B)) .<= exact(rad) .^ 2) && rad ≈ r' * abs.(B)
    @test rb.ball_product([3 + 4im;;], nothing, [1], [2]) == ([3 + 4im], [10])
    @test_throws "Arad[0, 0] reaches below zero" rb.ball_product([1;;], [-1;;], [1], nothing)
end

@testset "verified functions" begin
    A = [2 1; 1 2]
    x = rb.solve(A, [1, 0])
    @test x.lower isa Vector{Float64} && encloses(x, [2, -1] // 3; width = 3e-16)
    @test encloses(rb.solve([1 1], [1]), [1, 1] // 2) && encloses(rb.solve([1//3;;], ["0.1"]), [3 // 10])
    @test_throws r"NotVerified: rbl_dgesv_verified" rb.solve(ones(2, 2), ones(2))
    @test_throws DimensionMismatch rb.solve(A, ones(3))
    @test encloses(rb.det(Diagonal([2.0^1000, 2.0^23])), 2.0^1023; width = 2.0^972)

    @test encloses(eigvals(interval([0 1; -4 0])), [-2im, 2im]) && encloses(eigvals(Symmetric(interval(A))), [1, 3])
    @test encloses(eigvals(Hermitian(interval([2 im; 7 2]))), [1, 3])
    @test encloses(rb.eigvals(Symmetric(A), Symmetric([3 0; 0 3])), [1 // 3, 1])
    (; values, vectors, counts) = rb.eigen([1 2; 3 2])
    @test counts == [1, 1] && all(0 .∈ [1 2; 3 2] * vectors - vectors * Diagonal(values))
    @test encloses(svdvals(interval([0 3; 4 0; 0 0])), [4, 3]) && encloses(opnorm(interval(A)), 3)
    @test rb.count_eigenvalues(Symmetric(A); below = "1.1") == 1
    @test isposdef(Symmetric(interval(A))) && !rb.isposdef(Symmetric([1 2; 2 1]))
    @test_throws rb.NotVerified isposdef(Symmetric(interval([-1.0;;], [1.0;;])))
    @test_throws "wrap each matrix" rb.isposdef(A)
end
