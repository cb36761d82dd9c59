# Calls that have intervals, and in which Julia's own methods would combine two plain operands in floating point.

using SparseArrays, Statistics

@testset "accumulations" begin
    v, zero = 1 ./ (3:42), interval(0)
    w = exact(v)
    @test encloses(cumsum!(interval(v), v), cumsum(w)) && encloses(cumprod!(interval(v), v), cumprod(w))
    @test encloses(sum!(interval([0]), v), [sum(w)]) && encloses(sum(v; dims = 1, init = zero), [sum(w)])
    @test encloses(accumulate((x, k) -> x + v[k], 1:40; init = zero), cumsum(w))
end

@testset "polynomials and ranges" begin
    s, zero = 0.1, interval(0)
    t = exact(s)
    @test encloses(evalpoly(1, (zero, s, 1e-20)), t + exact(1e-20))
    @test encloses(evalpoly(1, (0, zero, s, 1e-20)), t + exact(1e-20))
    @test encloses(evalpoly(1, (interval([0]), [s], [1e-20])), [t + exact(1e-20)])
    @test evalpoly(2, (interval(1.0f0), 1)) === interval(3.0f0)
    @test encloses(range(zero; step = s, length = 9), t * (0:8))
    @test encloses(range(; stop = zero, step = s, length = 9), t * (-8:0))
    @test encloses(range(zero, zero, 9) + (0:s:0.8), exact(0:s:0.8))
end

@testset "linear algebra" begin
    H, v, s, one = [1 / (i + 2j) for i in 1:3, j in 1:3], 1 ./ (3:5), 0.1, interval(1)
    h, w, t = exact(H), exact(v), exact(s)
    blank(dims...) = interval(zeros(dims))
    @test encloses(kron!(blank(9), v, v), kron(w, w)) && encloses(axpy!(s, v, 1:3, blank(3), 1:3), t * w)
    @test encloses(muladd(s, v, blank(3)), t * w) && encloses(muladd(v, v', one - 1), w * w')
    @test encloses(ldiv!(blank(3), s, v), w / t) && encloses(ldiv!(blank(3), Diagonal(v), ones(3)), 1 ./ w)
    @test encloses(mul!(blank(1, 1), s, s * I), [t^2;;]) && encloses(dot(H, one * I), tr(h))
    @test encloses(dot(one, s, s), t^2) && encloses(dot(interval([1]), s, [s]), t^2)
    @test encloses(ldiv!(UpperHessenberg([1.0;;]), interval([1]); shift = 1e-20), [1 / (1 + exact(1e-20))])
    @test_throws "has been rounded" hessenberg(H) + one * I
end

@testset "products and solves" begin
    X, P, v = interval([1.0 0; 0 1]), [1 / 3 0.1; 0.7 1 / 7], [0.1, 0.7]
    p, w = exact(P), exact(v)
    @test encloses(X * P * v, p * w) && encloses(X * v * 0.1, w * exact(0.1)) && encloses(v' * X * P * v, w' * p * w)
    @test encloses(interval(1) * P * P * v, p * p * w) && encloses(interval(v)' * P * v, w' * p * w)
    H = [1 / (i + j) for i in 1:9, j in 1:9]
    @test encloses(H \ interval(ones(9)), exact(H) \ ones(Int, 9); width = 1e-6)
end

@testset "scalings, outputs and factorizations" begin
    H, v, s, one = [1 / (i + j) for i in 1:6, j in 1:6], 1 ./ (3:8), 0.1, interval(1)
    h, w, t = exact(H), exact(v), exact(s)
    blank() = interval(0v)
    @test encloses(one * I / H, inv(h); width = 1e-4) && encloses(H \ (one * I), inv(h); width = 1e-4)
    @test encloses(muladd(v', v, one - 1), w' * w) && encloses(muladd(H, H, (one - 1) * I), h * h)
    @test encloses(muladd(Diagonal(v), Diagonal(v), Diagonal(blank())), Diagonal(w .^ 2))
    @test encloses(axpy!(s, v, blank()), t * w) && encloses(axpby!(s, v, s, blank()), t * w)
    @test encloses(mul!(blank(), s, v), t * w) && encloses(mul!(blank(), interval(ones(6)), s, s, 0), fill(t^2, 6))
    U = UpperHessenberg(H)
    @test encloses(ldiv!(U, interval(v)), exact(U) \ w) && encloses(rdiv!(interval(H), U), h / exact(U))
    @test encloses(ldiv!(Tridiagonal(H), interval(v)), exact(Tridiagonal(H)) \ w)
    for factors in (lu(H), qr(H), cholesky(H), svd(H), lu(H)', hessenberg(H))
        @test_throws "has been rounded" factors \ interval(v)
    end
    @test_throws "has been rounded" interval(v)' / lu(H)
    @test_throws "has been rounded" ldiv!(lu(H), interval(v))
    @test encloses(lu(interval(H + I)) \ interval(v), exact(H + I) \ w)
    square = interval.((0, 0, 1))
    @test all(encloses(evalpoly(z, p), exact(z)^2) for z in complex.(v, 0.7) for p in (square, collect(square)))
end

@testset "every pair of array types finds a method of ours" begin
    function shapes(A)
        x = A[:, 1]
        structured = (Diagonal(x), Symmetric(A), Hermitian(A), UpperTriangular(A), UnitLowerTriangular(A))
        return Any[typeof(B) for B in (A, A', view(A, :, :), Array(A), x, x', transpose(x), structured...)]
    end
    ours = shapes(interval([1.0 2; 3 4]))
    plain = [shapes([1.0 2; 3 4]); shapes([1.0im 2; 3 4]); Tridiagonal{Float64,Vector{Float64}}]
    is_ours(f, types...) = hasmethod(f, types) && which(f, types).module === rb
    pairs = [[(X, Y) for X in ours for Y in [ours; plain]]; [(P, X) for P in plain for X in ours]]
    @test isempty([(f, X, Y) for f in (*, \, /), (X, Y) in pairs if !is_ours(f, X, Y)])
    matrices = filter(X -> X <: AbstractMatrix, ours)
    @test isempty([(f, X) for f in (inv, det, eigvals, svdvals, opnorm), X in matrices if !is_ours(f, X)])
end

@testset "SparseArrays" begin
    S, v, t = sparse([0.1;;]), sparse([0.1]), exact(0.1)
    @test encloses(dot(v, S, sparse([interval(1)])), t^2) && encloses(dot([0.1], S, interval([1])), t^2)
    @test encloses(mul!(sparse([interval(1);;]), S, Diagonal([0.1])), [t^2;;])
    @test encloses(S \ [interval(1)], [1 / t]) && encloses(sparse([interval(0.1);;])' \ interval([1]), [1 / t])
    @test encloses(lowrankupdate!([interval(0);;], [0.1], v), [t^2;;])
    @test encloses(Diagonal([0.1]) * S * Diagonal([interval(1)]), [t^2;;])
    @test encloses(Diagonal([interval(0.1)]) * v, [t^2])
    @test encloses(ldiv!(Diagonal([0.1]), sparse([interval(1);;])), [1 / t;;])
end

@testset "chains whose first interval comes late" begin
    # Plain operands in Float32 are rounded so coarsely that no outward rounding can hide it.
    A, v, s, one = Float32[0.1 0.7; 0.3 0.9], Float32[0.1, 0.7], 0.1f0, interval(1)
    a, w, t, X, x = exact(A), exact(v), exact(s), interval([1 0; 0 1]), interval([1, 1])
    @test encloses(A * A * X, a^2) && encloses(s * A * x, t * a * [1, 1]) && encloses(A * A * A * A * X * A, a^5)
    @test encloses(v' * v * X, w' * w * [1 0; 0 1]) && encloses(v' * Diagonal(v) * x, w' * w)
    @test encloses(s * s * one, t^2) && encloses(2 * π * one, 2big(π)) && encloses(s * s * s * s * s * s * s * one, t^7)
    @test encloses(s + 1 + one, t + 2) && encloses(A + A' + X, a + a' + I)
    @test encloses(A + 3A + Array(X), a + exact(3A) + I)
    @test encloses(kron(v, v, [one]), kron(w, w)) && encloses(v .* [one, one] * s * s, w * t^2)
end

@testset "Statistics" begin
    v, X = Float32[0.1, 0.7, 0.4], interval([1, 2, 4])
    w, x = exact(v) .- sum(exact(v)) / 3, [1, 2, 4] .- 7 // 3
    @test encloses(cov(v, X), w' * x / 2) && encloses(cov(X, v[:, :]; corrected = false), [w' * x / 3;;])
    @test encloses(cor(X, v), w' * x / sqrt((w' * w) * (x' * x)))
    steps = range(0.1f0, 0.7f0, 4)
    @test encloses(var(steps; mean = interval(0)), sum(abs2, exact(steps)) / 3)
    @test encloses(middle(2^53 + 1, interval(-2^53)), 1 // 2; width = 2)
    @test_throws "quantile" quantile(X, 0.1; sorted = true)
    @test_throws "quantile" quantile!(interval([0]), v, [0.1])
end

@testset "an interval in a keyword" begin
    H, zero = Float32[0.1 0.7; 0.7 0.9], interval(0)
    for A in (SymTridiagonal(H), UpperHessenberg(H))
        @test encloses(det(A; shift = zero + 1), det(exact(H) + I))
        @test encloses(logabsdet(A; shift = zero + 1)[1], log(det(exact(H) + I)))
        @test encloses(ldiv!(A, interval([1, 1]); shift = 0.1f0), (exact(H) + exact(0.1f0) * I) \ [1, 1])
    end
end

@testset "other functions of LinearAlgebra" begin
    A, v = Float32[0.1 0.7; 0.3 0.9], Float32[0.1, 0.7]
    a, w, X = exact(A), exact(v), interval(Float64, A)
    skeel = maximum(abs.(inv(a)) * a * w) / maximum(w)
    @test encloses(condskeel(A, interval(Float64, v)), skeel) && encloses(condskeel(X, v, Inf), skeel)
    @test 8 in pinv(interval(-1, 1)) && 0 in pinv(interval(0, 1)) && encloses(pinv(interval(4)), 1 // 4)
    @test_throws rb.Undecided rank(interval(0, 1))
    @test !isinf(interval(1, Inf)) && isposdef!(Hermitian(interval([2 + im 1; 1 2])))
    @test encloses(Diagonal(interval(v)) + I, Diagonal(w) + I; width = 1e-6) && encloses((Ref(v) .* X)[1], w * a[1])
    @test encloses(exp(Diagonal(interval([1]))), [big(ℯ);;])
    @test_throws "matrix function" acos(Hermitian(X))
    @test_throws "no enclosure for this call" svd(X)
    G, g, s = LinearAlgebra.Givens(1, 2, 0.6f0, 0.8f0), exact(Float32[0.6 0.8; -0.8 0.6]), 0.1f0
    @test encloses(G * A * X, g * a * a) && encloses(muladd(G, A, X), g * a + a)
    @test encloses(muladd(s, s, interval(0) * I), exact(s)^2)
    @test encloses(dot(X, A, s * I), dot(a, a) * exact(s)) && encloses(dot(X[:, 1], v, s), dot(a[:, 1], w) * exact(s))
    @test encloses((UnitLowerTriangular(X) / s)[1], 1 / exact(s)) && encloses((3 \ UnitUpperTriangular(X))[1], 1 // 3)
    Q = qr(A).Q
    for call in (() -> Q * X, () -> X * Q', () -> Q / X, () -> X \ Q', () -> Q' * A * X)
        @test_throws r"Matrix\(Q\)|no enclosure" call()
    end
    @test_throws "Matrix(Q)" muladd(Q, A, X)
    @test_throws "Matrix(Q)" dot(X[:, 1], Q, v)
    @test_throws "Matrix(Q)" lmul!(qr(A, ColumnNorm()).Q, X)
end

@testset "an array of intervals is one set, and a plain array is none" begin
    point, box = ones(100), interval(ones(100))
    for call in (() -> isdisjoint(point, box), () -> box ∩ point, () -> box ⊆ point, () -> 1 ∩ interval(0, 2))
        @test_throws "both sets must be intervals" call()
    end
    @test interval(1, 2) ⊊ interval(1, 3) && box ⊊ interval(point, 2point) && !(box ⊊ box)
end

@testset "no method is ambiguous" begin
    ambiguous = detect_ambiguities(rb, Base.get_extension(rb, :RoundblasStatisticsExt); recursive = true)
    # Some divisions of a triangular matrix and a sparse vector stay ambiguous, which only makes them throw.
    is_sparse(method) = occursin("SparseArrays", string(method.module))
    @test isempty(filter(pair -> !any(is_sparse, pair), ambiguous))
end
