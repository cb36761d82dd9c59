# The extension, against IntervalArithmetic's own scalar arithmetic. It runs wherever that package is installed.

isnothing(Base.find_package("IntervalArithmetic")) && exit(77) # which ctest shows as skipped
import IntervalArithmetic as IA

labels(x::IA.Interval) = (IA.decoration(x), IA.isguaranteed(x), IA.isnai(x) || IA.isempty_interval(x))
bare(A) = interval(A)
random_decorated(T, dims...) = IA.interval(wide(T, dims...))
unguaranteed(x) = convert(IA.Interval{Float64}, x)

@testset "types and values in $T" for T in (Float32, Float64, ComplexF64)
    A, b = random_decorated(T, 3, 3) + IA.interval(real(T)(5) * I), random_decorated(T, 3)
    @test rb.enclose(A, A') isa typeof(A) && rb.enclose(A, b) isa typeof(b)
    @test isequal(bare(rb.enclose(A, A')), bare(A) * interval(bare(A)'))
    @test isequal(bare(rb.solve(A, b)), bare(A) \ bare(b)) && isequal(bare(rb.inv(A)), inv(bare(A)))
    @test isequal(bare(rb.eigvals(A)), eigvals(bare(A))) && isequal(bare(rb.det(A)), det(bare(A)))
    @test isequal(bare(rb.eigvals(Hermitian(A))), eigvals(Hermitian(bare(A))))
    @test isequal(bare(rb.svdvals(A)), svdvals(bare(A))) && isequal(bare(rb.opnorm(A, 1)), opnorm(bare(A), 1))
end

@testset "a product has the labels of scalar arithmetic" begin
    kinds = [IA.interval(1, 2), IA.interval(0), IA.interval(1, Inf), IA.interval(1, 2, IA.def),
        IA.interval(1, 2, IA.trv), unguaranteed(3), IA.emptyinterval(), IA.emptyinterval() + 1, IA.interval(floatmax())]
    @test all(1:300) do _
        A, B = ([rand() < 0.7 ? kinds[1] : rand(kinds) for _ in 1:3, _ in 1:3] for _ in 1:2)
        expected = [sum(A[i, l] * B[l, j] for l in 1:3) for i in 1:3, j in 1:3]
        ours = rb.enclose(A, B; tight = true)
        labels.(ours) == labels.(expected) && all(IA.isequal_interval.(ours, expected))
    end
    A = [IA.nai() IA.interval(1); IA.interval(2) IA.interval(3)]
    @test IA.isnai.(@test_logs rb.enclose(A, IA.interval([1, 1]))) == [true, false]
    @test !any(IA.isguaranteed, rb.enclose(IA.interval([1 2]), [1.0, 2.0]))
    @test all(IA.isguaranteed, rb.enclose(IA.interval([1 2]), interval([1.0, 2.0])))
    Z = rb.enclose([complex(IA.interval(1), IA.emptyinterval());;], IA.interval([1]))
    @test IA.isempty_interval(real(Z[1])) && IA.isempty_interval(imag(Z[1]))
    R = rb.enclose(IA.interval([3;;]), IA.interval([1 / 3;;]); C = IA.interval(I), alpha = -1, tight = true)
    @test IA.isthin(R[1], 2.0^-54) && labels(R[1]) == (IA.com, true, false)
    @test labels(rb.enclose(R, R; C = [IA.emptyinterval();;])[1]) == (IA.trv, true, true)
end

@testset "proofs take the labels of the whole matrix" begin
    A, one = IA.interval([2 1; 1 2]), IA.interval(1)
    X = rb.solve(A, [one unguaranteed(1) IA.emptyinterval(); one one one])
    @test labels.(X) == repeat([(IA.com, true, false) (IA.com, false, false) (IA.trv, true, true)], 2)
    A[2, 1] = IA.interval(1, 1, IA.def)
    @test all(==(IA.def), IA.decoration.(rb.solve(A, [one, one])))
    A[2, 1] = IA.emptyinterval()
    for result in (rb.solve(A, [one, one]), rb.inv(A), rb.eigvals(A), rb.svdvals(A), [rb.det(A)])
        @test all(IA.isempty_interval, result)
    end
    @test labels.(rb.eigvals(Symmetric(A))) == fill((IA.com, true, false), 2)
    @test IA.decoration.(rb.eigvals(IA.interval([1 1 0; 0 1 0; 0 0 5]))) == [IA.def, IA.def, IA.com]
    @test_throws rb.NotVerified rb.solve(IA.interval(ones(2, 2)), [one, one])
end

@testset "conversions lose no value and no warning" begin
    @test encloses(bare(IA.interval(BigFloat, π)), big(π); width = 1e-15)
    @test encloses(bare(IA.interval(1 // 3)), 1 // 3; width = 1e-16)
    for bad in (unguaranteed(1), IA.emptyinterval(), IA.interval(1, 2, IA.trv))
        @test_throws ArgumentError bare([bad])
    end
    @test_throws ArgumentError rb.enclose([1;;], [1]; C = [unguaranteed(1)])
end

@testset "products change only when asked" begin
    extension = Base.get_extension(rb, :RoundblasIntervalArithmeticExt)
    @test !any(m -> m.module === extension, [collect(methods(*)); collect(methods(mul!)); collect(methods(\))])
    rb.take_over_products()
    rb.take_over_products()
end

@testset "products change once asked" begin
    A, P = random_decorated(Float64, 20, 20), randn(20, 20)
    A[1, 1] = IA.interval(1, 2, IA.def)
    same(X, Y) = all(X .=== Y)
    @test same(A * A', rb.enclose(A, A')) && same(A * A[:, 2], rb.enclose(A, A[:, 2])) && same(P * A, rb.enclose(P, A))
    @test same(mul!(copy(A), A, A, IA.interval(2), IA.interval(-1)), IA.interval(2) .* (A * A) .- A)
end
