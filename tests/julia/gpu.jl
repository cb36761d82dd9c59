# The setting `backend = :cuda` must give the bits of the CPU, or fail with a reason where there is no GPU.

function results()
    A, X, Z = reshape(sin.(1:90_000), 300, 300), interval(reshape(1:900, 30, 30) // 7), fill(0.1 + 0.3im, 4, 4)
    rounded = (rb.matmul(A', view(A, :, 1:2:99), RoundUp), rb.matmul(A, A[:, 1], RoundDown; once = true))
    return Any[rounded..., X * X', exp.(X ./ 100), rb.convolve(X, X), rb.ball_product(Z, abs.(Z), Z', nothing)...]
end

on_cpu = results()
failure = try
    rb.configure(backend = :cuda)
catch thrown
    thrown
end

if failure isa rb.Error && failure.status === :RBL_NO_DEVICE
    @test startswith(failure.message, "rbl_create") && rb.settings().backend === :cpu
    @test_skip "the same bits on the GPU"
else
    backend = Ref{Cint}()
    rb.with_handle(rb.current_pool()) do h
        @ccall "libroundblas.so.0".rbl_get_backend(h::Ptr{Cvoid}, backend::Ref{Cint})::Cint
    end
    @test backend[] == 2
    for on_gpu in fetch.([Threads.@spawn(results()) for _ in 1:3])
        @test all(splat(same_bits), zip(on_gpu, on_cpu))
    end
    @test encloses(rb.solve([2 1; 1 2], [1, 0]), [2, -1] // 3; width = 3e-16)
    rb.configure(backend = :cpu)
end
