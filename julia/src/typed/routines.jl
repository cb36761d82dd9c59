# Generated from codegen/routines_*.c. Do not edit.

raw"y = alpha x + y."
@routine LIBRARY (saxpy, daxpy, caxpy, zaxpy) (
function axpy(mode::Option{:round}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"x = alpha x."
@routine LIBRARY (sscal, dscal, cscal, zscal) (
function scal(mode::Option{:round}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64)
    check_room(:x, x, span(n, incx))
end)

raw"x = alpha x, for a real alpha."
@routine LIBRARY (nothing, nothing, csscal, zdscal) (
function real_scal(mode::Option{:round}, n::Int64, alpha::Scalar{real(T)}, x::Ptr{T}, incx::Int64)
    check_room(:x, x, span(n, incx))
end)

raw"y = x."
@routine LIBRARY (scopy, dcopy, ccopy, zcopy) (
function copy(n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"Exchanges x and y."
@routine LIBRARY (sswap, dswap, cswap, zswap) (
function swap(n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"The sum of x[i] y[i]."
@routine LIBRARY (sdot, ddot, cdotu, zdotu) (
function dot(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"The sum of conj(x[i]) y[i]."
@routine LIBRARY (nothing, nothing, cdotc, zdotc) (
function dotc(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"addend plus the sum of x[i] y[i], accumulated in binary64."
@routine LIBRARY (sdsdot, nothing, nothing, nothing) (
function sdsdot(mode::Option{:round}, n::Int64, addend::Scalar{T}, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64,
                result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"The sum of x[i] y[i], accumulated and returned in binary64."
@routine LIBRARY (dsdot, nothing, nothing, nothing) (
function dsdot(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, result::Ptr{Float64})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"The sum of x[i]."
@routine LIBRARY (ssum, dsum, csum, zsum) (
function sum(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:result, result, 1)
end)

raw"The sum of |re x[i]| + |im x[i]|."
@routine LIBRARY (sasum, dasum, scasum, dzasum) (
function asum(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, result::Ptr{real(T)})
    check_room(:x, x, span(n, incx))
    check_room(:result, result, 1)
end)

raw"The Euclidean norm."
@routine LIBRARY (snrm2, dnrm2, scnrm2, dznrm2) (
function nrm2(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, result::Ptr{real(T)})
    check_room(:x, x, span(n, incx))
    check_room(:result, result, 1)
end)

raw"The first one-based index of the largest |re| + |im|."
@routine LIBRARY (isamax, idamax, icamax, izamax) (
function iamax(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, result::Ptr{Int64})
    check_room(:x, x, span(n, incx))
    check_room(:result, result, 1)
end)

raw"The first one-based index of the smallest |re| + |im|."
@routine LIBRARY (isamin, idamin, icamin, izamin) (
function iamin(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, result::Ptr{Int64})
    check_room(:x, x, span(n, incx))
    check_room(:result, result, 1)
end)

raw"(x, y) = (c x + s y, c y - conj(s) x)."
@routine LIBRARY (srot, drot, crot, zrot) (
function rot(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, c::Scalar{real(T)},
             s::Scalar{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"rot for a real s."
@routine LIBRARY (nothing, nothing, csrot, zdrot) (
function real_rot(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, c::Scalar{real(T)},
                  s::Scalar{real(T)})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"Finds the rotation that zeroes b. The results are not bounds."
@routine LIBRARY (srotg, drotg, crotg, zrotg) (
function rotg(mode::Option{:round}, a::Ptr{T}, b::Ptr{T}, c::Ptr{real(T)}, s::Ptr{T})
    check_room(:a, a, 1)
    check_room(:b, b, 1)
    check_room(:c, c, 1)
    check_room(:s, s, 1)
end)

raw"Applies a modified Givens rotation, which param gives as five numbers."
@routine LIBRARY (srotm, drotm, nothing, nothing) (
function rotm(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, param::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:param, param, 5)
end)

raw"Finds a modified rotation. The results are not bounds."
@routine LIBRARY (srotmg, drotmg, nothing, nothing) (
function rotmg(mode::Option{:round}, d1::Ptr{T}, d2::Ptr{T}, x1::Ptr{T}, y1::Scalar{T}, param::Ptr{T})
    check_room(:d1, d1, 1)
    check_room(:d2, d2, 1)
    check_room(:x1, x1, 1)
    check_room(:param, param, 5)
end)

raw"y = alpha op(A) x + beta y."
@routine LIBRARY (sgemv, dgemv, cgemv, zgemv) (
function gemv(mode::Option{:round}, trans::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64,
              x::Ptr{T}, incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(m, n, lda))
    check_room(:x, x, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:y, y, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"Bounds the result of gemv from below in ydown and from above in yup, each rounded once, for the cost of one call. Unless beta is 0, copy y into both arrays first. If y is an interval, use gemv_interval."
@routine LIBRARY (sgemv_down_up, dgemv_down_up, cgemv_down_up, zgemv_down_up) (
function gemv_down_up(trans::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, x::Ptr{T},
                      incx::Int64, beta::Scalar{T}, ydown::Ptr{T}, yup::Ptr{T}, incy::Int64)
    check_room(:A, A, span(m, n, lda))
    check_room(:x, x, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:ydown, ydown, trans == 0 ? span(m, incy) : span(n, incy))
    check_room(:yup, yup, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"gemv for a band matrix with kl subdiagonals and ku superdiagonals."
@routine LIBRARY (sgbmv, dgbmv, cgbmv, zgbmv) (
function gbmv(mode::Option{:round}, trans::Option{:op}, m::Int64, n::Int64, kl::Int64, ku::Int64, alpha::Scalar{T},
              A::Ptr{T}, lda::Int64, x::Ptr{T}, incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(kl+ku+1, n, lda))
    check_room(:x, x, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:y, y, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"gemv on each member of a batch, given by three arrays of pointers."
@routine LIBRARY (sgemv_batched, dgemv_batched, cgemv_batched, zgemv_batched) (
function gemv_batched(mode::Option{:round}, trans::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T}, A::Ptr{Ptr{T}},
                      lda::Int64, x::Ptr{Ptr{T}}, incx::Int64, beta::Scalar{T}, y::Ptr{Ptr{T}}, incy::Int64,
                      batch_count::Int64)
    check_room(:A, A, batch_count)
    check_room(:x, x, batch_count)
    check_room(:y, y, batch_count)
end)

raw"gemv on each member of a batch, whose members are a fixed stride apart."
@routine LIBRARY (sgemv_strided_batched, dgemv_strided_batched, cgemv_strided_batched, zgemv_strided_batched) (
function gemv_strided_batched(mode::Option{:round}, trans::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T},
                              A::Ptr{T}, lda::Int64, stride_a::Int64, x::Ptr{T}, incx::Int64, stride_x::Int64,
                              beta::Scalar{T}, y::Ptr{T}, incy::Int64, stride_y::Int64, batch_count::Int64)
    check_room(:A, A, batch_span(span(m, n, lda), stride_a, batch_count))
    check_room(:x, x, batch_span(trans == 0 ? span(n, incx) : span(m, incx), stride_x, batch_count))
    check_room(:y, y, batch_span(trans == 0 ? span(m, incy) : span(n, incy), stride_y, batch_count))
end)

raw"y = alpha A x + beta y, for a symmetric A."
@routine LIBRARY (ssymv, dsymv, csymv, zsymv) (
function symv(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, x::Ptr{T},
              incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(n, n, lda))
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"symv for a band matrix."
@routine LIBRARY (ssbmv, dsbmv, nothing, nothing) (
function sbmv(mode::Option{:round}, uplo::Option{:fill}, n::Int64, k::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64,
              x::Ptr{T}, incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(k+1, n, lda))
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"symv for a packed matrix."
@routine LIBRARY (sspmv, dspmv, nothing, nothing) (
function spmv(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, AP::Ptr{T}, x::Ptr{T},
              incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:AP, AP, packed(n))
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"y = alpha A x + beta y, for a Hermitian A."
@routine LIBRARY (nothing, nothing, chemv, zhemv) (
function hemv(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, x::Ptr{T},
              incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(n, n, lda))
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"hemv for a band matrix."
@routine LIBRARY (nothing, nothing, chbmv, zhbmv) (
function hbmv(mode::Option{:round}, uplo::Option{:fill}, n::Int64, k::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64,
              x::Ptr{T}, incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(k+1, n, lda))
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"hemv for a packed matrix."
@routine LIBRARY (nothing, nothing, chpmv, zhpmv) (
function hpmv(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, AP::Ptr{T}, x::Ptr{T},
              incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:AP, AP, packed(n))
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"x = op(A) x, for a triangular A."
@routine LIBRARY (strmv, dtrmv, ctrmv, ztrmv) (
function trmv(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag}, n::Int64, A::Ptr{T},
              lda::Int64, x::Ptr{T}, incx::Int64)
    check_room(:A, A, span(n, n, lda))
    check_room(:x, x, span(n, incx))
end)

raw"trmv for a band matrix."
@routine LIBRARY (stbmv, dtbmv, ctbmv, ztbmv) (
function tbmv(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag}, n::Int64, k::Int64,
              A::Ptr{T}, lda::Int64, x::Ptr{T}, incx::Int64)
    check_room(:A, A, span(k+1, n, lda))
    check_room(:x, x, span(n, incx))
end)

raw"trmv for a packed matrix."
@routine LIBRARY (stpmv, dtpmv, ctpmv, ztpmv) (
function tpmv(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag}, n::Int64,
              AP::Ptr{T}, x::Ptr{T}, incx::Int64)
    check_room(:AP, AP, packed(n))
    check_room(:x, x, span(n, incx))
end)

raw"A = alpha x y^T + A."
@routine LIBRARY (sger, dger, cgeru, zgeru) (
function ger(mode::Option{:round}, m::Int64, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64, y::Ptr{T},
             incy::Int64, A::Ptr{T}, lda::Int64)
    check_room(:x, x, span(m, incx))
    check_room(:y, y, span(n, incy))
    check_room(:A, A, span(m, n, lda))
end)

raw"A = alpha x y^H + A."
@routine LIBRARY (nothing, nothing, cgerc, zgerc) (
function gerc(mode::Option{:round}, m::Int64, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64, y::Ptr{T},
              incy::Int64, A::Ptr{T}, lda::Int64)
    check_room(:x, x, span(m, incx))
    check_room(:y, y, span(n, incy))
    check_room(:A, A, span(m, n, lda))
end)

raw"A = alpha x x^T + A, in one triangle."
@routine LIBRARY (ssyr, dsyr, csyr, zsyr) (
function syr(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64, A::Ptr{T},
             lda::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:A, A, span(n, n, lda))
end)

raw"syr for a packed matrix."
@routine LIBRARY (sspr, dspr, nothing, nothing) (
function spr(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64,
             AP::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:AP, AP, packed(n))
end)

raw"A = alpha x x^H + A, in one triangle."
@routine LIBRARY (nothing, nothing, cher, zher) (
function her(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{real(T)}, x::Ptr{T}, incx::Int64,
             A::Ptr{T}, lda::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:A, A, span(n, n, lda))
end)

raw"her for a packed matrix."
@routine LIBRARY (nothing, nothing, chpr, zhpr) (
function hpr(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{real(T)}, x::Ptr{T}, incx::Int64,
             AP::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:AP, AP, packed(n))
end)

raw"A = alpha x y^T + alpha y x^T + A, in one triangle."
@routine LIBRARY (ssyr2, dsyr2, csyr2, zsyr2) (
function syr2(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64,
              y::Ptr{T}, incy::Int64, A::Ptr{T}, lda::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:A, A, span(n, n, lda))
end)

raw"syr2 for a packed matrix."
@routine LIBRARY (sspr2, dspr2, nothing, nothing) (
function spr2(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64,
              y::Ptr{T}, incy::Int64, AP::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:AP, AP, packed(n))
end)

raw"A = alpha x y^H + conj(alpha) y x^H + A, in one triangle."
@routine LIBRARY (nothing, nothing, cher2, zher2) (
function her2(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64,
              y::Ptr{T}, incy::Int64, A::Ptr{T}, lda::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:A, A, span(n, n, lda))
end)

raw"her2 for a packed matrix."
@routine LIBRARY (nothing, nothing, chpr2, zhpr2) (
function hpr2(mode::Option{:round}, uplo::Option{:fill}, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64,
              y::Ptr{T}, incy::Int64, AP::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:AP, AP, packed(n))
end)

raw"C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n."
@routine LIBRARY (sgemm, dgemm, cgemm, zgemm) (
function gemm(mode::Option{:round}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64,
              alpha::Scalar{T}, A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:B, B, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"Bounds the result of gemm from below in Cdown and from above in Cup, each rounded once, for the cost of one call. Unless beta is 0, copy C into both arrays first. If C is an interval, use gemm_interval."
@routine LIBRARY (sgemm_down_up, dgemm_down_up, cgemm_down_up, zgemm_down_up) (
function gemm_down_up(transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64, alpha::Scalar{T},
                      A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, Cdown::Ptr{T}, Cup::Ptr{T},
                      ldc::Int64)
    check_room(:A, A, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:B, B, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:Cdown, Cdown, span(m, n, ldc))
    check_room(:Cup, Cup, span(m, n, ldc))
end)

raw"gemm on each member of a batch, given by three arrays of pointers."
@routine LIBRARY (sgemm_batched, dgemm_batched, cgemm_batched, zgemm_batched) (
function gemm_batched(mode::Option{:round}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64,
                      alpha::Scalar{T}, A::Ptr{Ptr{T}}, lda::Int64, B::Ptr{Ptr{T}}, ldb::Int64, beta::Scalar{T},
                      C::Ptr{Ptr{T}}, ldc::Int64, batch_count::Int64)
    check_room(:A, A, batch_count)
    check_room(:B, B, batch_count)
    check_room(:C, C, batch_count)
end)

raw"gemm on each member of a batch, whose members are a fixed stride apart."
@routine LIBRARY (sgemm_strided_batched, dgemm_strided_batched, cgemm_strided_batched, zgemm_strided_batched) (
function gemm_strided_batched(mode::Option{:round}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64,
                              k::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, stride_a::Int64, B::Ptr{T},
                              ldb::Int64, stride_b::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64, stride_c::Int64,
                              batch_count::Int64)
    check_room(:A, A, batch_span(transa == 0 ? span(m, k, lda) : span(k, m, lda), stride_a, batch_count))
    check_room(:B, B, batch_span(transb == 0 ? span(k, n, ldb) : span(n, k, ldb), stride_b, batch_count))
    check_room(:C, C, batch_span(span(m, n, ldc), stride_c, batch_count))
end)

raw"gemm, in one triangle of a square C."
@routine LIBRARY (sgemmtr, dgemmtr, cgemmtr, zgemmtr) (
function gemmtr(mode::Option{:round}, uplo::Option{:fill}, transa::Option{:op}, transb::Option{:op}, n::Int64,
                k::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T},
                ldc::Int64)
    check_room(:A, A, transa == 0 ? span(n, k, lda) : span(k, n, lda))
    check_room(:B, B, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:C, C, span(n, n, ldc))
end)

raw"C = alpha A B + beta C or alpha B A + beta C, for a symmetric A."
@routine LIBRARY (ssymm, dsymm, csymm, zsymm) (
function symm(mode::Option{:round}, side::Option{:side}, uplo::Option{:fill}, m::Int64, n::Int64, alpha::Scalar{T},
              A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, side == 0 ? span(m, m, lda) : span(n, n, lda))
    check_room(:B, B, span(m, n, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"symm for a Hermitian A."
@routine LIBRARY (nothing, nothing, chemm, zhemm) (
function hemm(mode::Option{:round}, side::Option{:side}, uplo::Option{:fill}, m::Int64, n::Int64, alpha::Scalar{T},
              A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, side == 0 ? span(m, m, lda) : span(n, n, lda))
    check_room(:B, B, span(m, n, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"C = alpha op(A) op(A)^T + beta C, in one triangle."
@routine LIBRARY (ssyrk, dsyrk, csyrk, zsyrk) (
function syrk(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, n::Int64, k::Int64, alpha::Scalar{T},
              A::Ptr{T}, lda::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, trans == 0 ? span(n, k, lda) : span(k, n, lda))
    check_room(:C, C, span(n, n, ldc))
end)

raw"C = alpha op(A) op(A)^H + beta C, in one triangle."
@routine LIBRARY (nothing, nothing, cherk, zherk) (
function herk(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, n::Int64, k::Int64,
              alpha::Scalar{real(T)}, A::Ptr{T}, lda::Int64, beta::Scalar{real(T)}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, trans == 0 ? span(n, k, lda) : span(k, n, lda))
    check_room(:C, C, span(n, n, ldc))
end)

raw"C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in one triangle."
@routine LIBRARY (ssyr2k, dsyr2k, csyr2k, zsyr2k) (
function syr2k(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, n::Int64, k::Int64, alpha::Scalar{T},
               A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, trans == 0 ? span(n, k, lda) : span(k, n, lda))
    check_room(:B, B, trans == 0 ? span(n, k, ldb) : span(k, n, ldb))
    check_room(:C, C, span(n, n, ldc))
end)

raw"C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle."
@routine LIBRARY (nothing, nothing, cher2k, zher2k) (
function her2k(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, n::Int64, k::Int64, alpha::Scalar{T},
               A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{real(T)}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, trans == 0 ? span(n, k, lda) : span(k, n, lda))
    check_room(:B, B, trans == 0 ? span(n, k, ldb) : span(k, n, ldb))
    check_room(:C, C, span(n, n, ldc))
end)

raw"C = alpha op(A) B or alpha B op(A), for a triangular A. C may be B."
@routine LIBRARY (strmm, dtrmm, ctrmm, ztrmm) (
function trmm(mode::Option{:round}, side::Option{:side}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag},
              m::Int64, n::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, C::Ptr{T},
              ldc::Int64)
    check_room(:A, A, side == 0 ? span(m, m, lda) : span(n, n, lda))
    check_room(:B, B, span(m, n, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"Replaces x by the solution of op(A) solution = x."
@routine LIBRARY (strsv, dtrsv, ctrsv, ztrsv) (
function trsv(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag}, n::Int64, A::Ptr{T},
              lda::Int64, x::Ptr{T}, incx::Int64)
    check_room(:A, A, span(n, n, lda))
    check_room(:x, x, span(n, incx))
end)

raw"trsv for a band matrix."
@routine LIBRARY (stbsv, dtbsv, ctbsv, ztbsv) (
function tbsv(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag}, n::Int64, k::Int64,
              A::Ptr{T}, lda::Int64, x::Ptr{T}, incx::Int64)
    check_room(:A, A, span(k+1, n, lda))
    check_room(:x, x, span(n, incx))
end)

raw"trsv for a packed matrix."
@routine LIBRARY (stpsv, dtpsv, ctpsv, ztpsv) (
function tpsv(mode::Option{:round}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag}, n::Int64,
              AP::Ptr{T}, x::Ptr{T}, incx::Int64)
    check_room(:AP, AP, packed(n))
    check_room(:x, x, span(n, incx))
end)

raw"Replaces B by the solution X of op(A) X = alpha B or X op(A) = alpha B."
@routine LIBRARY (strsm, dtrsm, ctrsm, ztrsm) (
function trsm(mode::Option{:round}, side::Option{:side}, uplo::Option{:fill}, trans::Option{:op}, diag::Option{:diag},
              m::Int64, n::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64)
    check_room(:A, A, side == 0 ? span(m, m, lda) : span(n, n, lda))
    check_room(:B, B, span(m, n, ldb))
end)

raw"z = x + y."
@routine LIBRARY (sadd, dadd, cadd, zadd) (
function add(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T}, incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"z = x - y."
@routine LIBRARY (ssub, dsub, csub, zsub) (
function sub(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T}, incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"z = x y."
@routine LIBRARY (smul, dmul, cmul, zmul) (
function mul(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T}, incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"z = x / y."
@routine LIBRARY (sdiv, ddiv, cdiv, zdiv) (
function div(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T}, incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"y = the square root of x."
@routine LIBRARY (ssqrt, dsqrt, csqrt, zsqrt) (
function sqrt(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"w = x y + z."
@routine LIBRARY (sfma, dfma, cfma, zfma) (
function fma(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T}, incz::Int64,
             w::Ptr{T}, incw::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
    check_room(:w, w, span(n, incw))
end)

raw"y = the modulus of x."
@routine LIBRARY (nothing, nothing, scabs, dzabs) (
function abs(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{real(T)}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"y = x, rounded to binary32."
@routine LIBRARY (nothing, dnarrow, nothing, znarrow) (
function narrow(mode::Option{:round}, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{narrow(T)}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"C = alpha op(A) + beta op(B)."
@routine LIBRARY (sgeam, dgeam, cgeam, zgeam) (
function geam(mode::Option{:round}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T},
              A::Ptr{T}, lda::Int64, beta::Scalar{T}, B::Ptr{T}, ldb::Int64, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, transa == 0 ? span(m, n, lda) : span(n, m, lda))
    check_room(:B, B, transb == 0 ? span(m, n, ldb) : span(n, m, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"C = diag(x) A or A diag(x)."
@routine LIBRARY (sdgmm, ddgmm, cdgmm, zdgmm) (
function dgmm(mode::Option{:round}, side::Option{:side}, m::Int64, n::Int64, A::Ptr{T}, lda::Int64, x::Ptr{T},
              incx::Int64, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, span(m, n, lda))
    check_room(:x, x, side == 0 ? span(m, incx) : span(n, incx))
    check_room(:C, C, span(m, n, ldc))
end)

raw"Encloses x^T y."
@routine LIBRARY (sdot_interval, ddot_interval, cdotu_interval, zdotu_interval) (
function dot_interval(method::Option{:method}, n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T},
                      yhi::Ptr{T}, incy::Int64, lower::Ptr{T}, upper::Ptr{T})
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:lower, lower, 1)
    check_room(:upper, upper, 1)
end)

raw"Encloses x^H y."
@routine LIBRARY (nothing, nothing, cdotc_interval, zdotc_interval) (
function dotc_interval(method::Option{:method}, n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T},
                       yhi::Ptr{T}, incy::Int64, lower::Ptr{T}, upper::Ptr{T})
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:lower, lower, 1)
    check_room(:upper, upper, 1)
end)

raw"y encloses alpha op(A) x + beta y."
@routine LIBRARY (sgemv_interval, dgemv_interval, cgemv_interval, zgemv_interval) (
function gemv_interval(method::Option{:method}, trans::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T}, Alo::Ptr{T},
                       Ahi::Ptr{T}, lda::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, beta::Scalar{T}, ylo::Ptr{T},
                       yhi::Ptr{T}, incy::Int64)
    check_room(:Alo, Alo, span(m, n, lda))
    check_room(:Ahi, Ahi, span(m, n, lda))
    check_room(:xlo, xlo, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:xhi, xhi, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:ylo, ylo, trans == 0 ? span(m, incy) : span(n, incy))
    check_room(:yhi, yhi, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"C encloses alpha op(A) op(B) + beta C. alpha and beta are finite points."
@routine LIBRARY (sgemm_interval, dgemm_interval, cgemm_interval, zgemm_interval) (
function gemm_interval(method::Option{:method}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64,
                       k::Int64, alpha::Scalar{T}, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Blo::Ptr{T}, Bhi::Ptr{T},
                       ldb::Int64, beta::Scalar{T}, Clo::Ptr{T}, Chi::Ptr{T}, ldc::Int64)
    check_room(:Alo, Alo, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:Ahi, Ahi, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:Blo, Blo, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:Bhi, Bhi, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:Clo, Clo, span(m, n, ldc))
    check_room(:Chi, Chi, span(m, n, ldc))
end)

raw"The interval gemm on each member of a batch, given by arrays of pointers."
@routine LIBRARY (sgemm_batched_interval, dgemm_batched_interval, cgemm_batched_interval, zgemm_batched_interval) (
function gemm_batched_interval(method::Option{:method}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64,
                               k::Int64, alpha::Scalar{T}, Alo::Ptr{Ptr{T}}, Ahi::Ptr{Ptr{T}}, lda::Int64,
                               Blo::Ptr{Ptr{T}}, Bhi::Ptr{Ptr{T}}, ldb::Int64, beta::Scalar{T}, Clo::Ptr{Ptr{T}},
                               Chi::Ptr{Ptr{T}}, ldc::Int64, batch_count::Int64)
    check_room(:Alo, Alo, batch_count)
    check_room(:Ahi, Ahi, batch_count)
    check_room(:Blo, Blo, batch_count)
    check_room(:Bhi, Bhi, batch_count)
    check_room(:Clo, Clo, batch_count)
    check_room(:Chi, Chi, batch_count)
end)

raw"The interval gemm on each member of a batch, whose members are a fixed stride apart."
@routine LIBRARY (sgemm_strided_batched_interval, dgemm_strided_batched_interval, cgemm_strided_batched_interval,
                  zgemm_strided_batched_interval) (
function gemm_strided_batched_interval(method::Option{:method}, transa::Option{:op}, transb::Option{:op}, m::Int64,
                                       n::Int64, k::Int64, alpha::Scalar{T}, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64,
                                       stride_a::Int64, Blo::Ptr{T}, Bhi::Ptr{T}, ldb::Int64, stride_b::Int64,
                                       beta::Scalar{T}, Clo::Ptr{T}, Chi::Ptr{T}, ldc::Int64, stride_c::Int64,
                                       batch_count::Int64)
    check_room(:Alo, Alo, batch_span(transa == 0 ? span(m, k, lda) : span(k, m, lda), stride_a, batch_count))
    check_room(:Ahi, Ahi, batch_span(transa == 0 ? span(m, k, lda) : span(k, m, lda), stride_a, batch_count))
    check_room(:Blo, Blo, batch_span(transb == 0 ? span(k, n, ldb) : span(n, k, ldb), stride_b, batch_count))
    check_room(:Bhi, Bhi, batch_span(transb == 0 ? span(k, n, ldb) : span(n, k, ldb), stride_b, batch_count))
    check_room(:Clo, Clo, batch_span(span(m, n, ldc), stride_c, batch_count))
    check_room(:Chi, Chi, batch_span(span(m, n, ldc), stride_c, batch_count))
end)

raw"|op(A) op(B) - Cmid| <= Crad in each entry, whenever |A - Amid| <= Arad and |B - Bmid| <= Brad. The radii are real, so a complex entry is a disc. A null radius is zero."
@routine LIBRARY (nothing, dgemm_midrad_interval, nothing, zgemm_midrad_interval) (
function gemm_midrad_interval(transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64, Amid::Ptr{T},
                              lda::Int64, Arad::Ptr{real(T)}, ldar::Int64, Bmid::Ptr{T}, ldb::Int64,
                              Brad::Ptr{real(T)}, ldbr::Int64, Cmid::Ptr{T}, ldc::Int64, Crad::Ptr{real(T)},
                              ldcr::Int64)
    check_room(:Amid, Amid, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:Arad, Arad, transa == 0 ? span(m, k, ldar) : span(k, m, ldar))
    check_room(:Bmid, Bmid, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:Brad, Brad, transb == 0 ? span(k, n, ldbr) : span(n, k, ldbr))
    check_room(:Cmid, Cmid, span(m, n, ldc))
    check_room(:Crad, Crad, span(m, n, ldcr))
end)

raw"z encloses x + y."
@routine LIBRARY (sadd_interval, dadd_interval, cadd_interval, zadd_interval) (
function add_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                      zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"z encloses x - y."
@routine LIBRARY (ssub_interval, dsub_interval, csub_interval, zsub_interval) (
function sub_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                      zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"z encloses x y."
@routine LIBRARY (smul_interval, dmul_interval, cmul_interval, zmul_interval) (
function mul_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                      zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"z encloses x / y for every nonzero member of y."
@routine LIBRARY (sdiv_interval, ddiv_interval, cdiv_interval, zdiv_interval) (
function div_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                      zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"y encloses the principal square root of x. A real x must have no negative member."
@routine LIBRARY (ssqrt_interval, dsqrt_interval, csqrt_interval, zsqrt_interval) (
function sqrt_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"z = the range of max(x, y) in each entry."
@routine LIBRARY (smax_interval, dmax_interval, nothing, nothing) (
function max_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                      zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"z = the range of min(x, y) in each entry."
@routine LIBRARY (smin_interval, dmin_interval, nothing, nothing) (
function min_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                      zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"z = the narrowest interval that contains x and y."
@routine LIBRARY (shull_interval, dhull_interval, chull_interval, zhull_interval) (
function hull_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                       zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"z = the intersection of x and y. *empty is set to 1 if some entry is empty, and otherwise to 0. An empty entry has lower > upper."
@routine LIBRARY (sintersect_interval, dintersect_interval, cintersect_interval, zintersect_interval) (
function intersect_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                            zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64, empty::Ptr{Cint})
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
    check_room(:empty, empty, 1)
end)

raw"y encloses x + [-d, d], where d = relative radius(x) + absolute."
@routine LIBRARY (sinflate_interval, dinflate_interval, cinflate_interval, zinflate_interval) (
function inflate_interval(n::Int64, relative::Scalar{real(T)}, absolute::Scalar{real(T)}, xlo::Ptr{T}, xhi::Ptr{T},
                          incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"B encloses the running sums down each column of A."
@routine LIBRARY (scumsum_interval, dcumsum_interval, ccumsum_interval, zcumsum_interval) (
function cumsum_interval(m::Int64, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Blo::Ptr{T}, Bhi::Ptr{T},
                         ldb::Int64)
    check_room(:Alo, Alo, span(m, n, lda))
    check_room(:Ahi, Ahi, span(m, n, lda))
    check_room(:Blo, Blo, span(m, n, ldb))
    check_room(:Bhi, Bhi, span(m, n, ldb))
end)

raw"B encloses the running products down each column of A."
@routine LIBRARY (scumprod_interval, dcumprod_interval, ccumprod_interval, zcumprod_interval) (
function cumprod_interval(m::Int64, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Blo::Ptr{T}, Bhi::Ptr{T},
                          ldb::Int64)
    check_room(:Alo, Alo, span(m, n, lda))
    check_room(:Ahi, Ahi, span(m, n, lda))
    check_room(:Blo, Blo, span(m, n, ldb))
    check_room(:Bhi, Bhi, span(m, n, ldb))
end)

raw"Finds a finite member mid of x, and a radius rad such that mid +- rad contains x. For complex types, rad has one radius for the real part and one for the imaginary part."
@routine LIBRARY (sto_midrad_interval, dto_midrad_interval, cto_midrad_interval, zto_midrad_interval) (
function to_midrad_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, mid::Ptr{T}, rad::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:mid, mid, span(n, incy))
    check_room(:rad, rad, span(n, incy))
end)

raw"y encloses mid +- rad."
@routine LIBRARY (sfrom_midrad_interval, dfrom_midrad_interval, cfrom_midrad_interval, zfrom_midrad_interval) (
function from_midrad_interval(n::Int64, mid::Ptr{T}, rad::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:mid, mid, span(n, incx))
    check_room(:rad, rad, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"The magnitude: y >= the modulus of every member of x."
@routine LIBRARY (smag_interval, dmag_interval, scmag_interval, dzmag_interval) (
function mag_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, y::Ptr{real(T)}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"The mignitude: 0 <= y <= the modulus of every member of x."
@routine LIBRARY (smig_interval, dmig_interval, scmig_interval, dzmig_interval) (
function mig_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, y::Ptr{real(T)}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"*result is 1 if every entry of x is contained in that of y, and otherwise 0."
@routine LIBRARY (ssubset_interval, dsubset_interval, csubset_interval, zsubset_interval) (
function subset_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                         result::Ptr{Cint})
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:result, result, 1)
end)

raw"*result is 1 if ylo < xlo and xhi < yhi in every entry, so that x is bounded and in the interior of y, and otherwise 0."
@routine LIBRARY (sinterior_interval, dinterior_interval, cinterior_interval, zinterior_interval) (
function interior_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                           result::Ptr{Cint})
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:result, result, 1)
end)

raw"*result is 1 if some entry of x is disjoint from that of y, so that no vector is in both, and otherwise 0."
@routine LIBRARY (sdisjoint_interval, ddisjoint_interval, cdisjoint_interval, zdisjoint_interval) (
function disjoint_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                           result::Ptr{Cint})
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:result, result, 1)
end)

raw"*result >= the norm of diag(u)^-1 A diag(v) for every member of A. The weights u and v are positive, and a null vector stands for all ones. The method matters only to the 2-norm."
@routine LIBRARY (snorm_interval, dnorm_interval, scnorm_interval, dznorm_interval) (
function norm_interval(method::Option{:method}, norm::Option{:norm}, m::Int64, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T},
                       lda::Int64, u::Ptr{real(T)}, v::Ptr{real(T)}, result::Ptr{real(T)})
    check_room(:Alo, Alo, span(m, n, lda))
    check_room(:Ahi, Ahi, span(m, n, lda))
    check_room(:u, u, m)
    check_room(:v, v, n)
    check_room(:result, result, 1)
end)

raw"*result >= the norm of diag(u) A diag(v)^-1 for every member of A, u and v. The weights are positive intervals, and a vector that is null at both ends stands for all ones."
@routine LIBRARY (sweighted_norm_interval, dweighted_norm_interval, scweighted_norm_interval,
                  dzweighted_norm_interval) (
function weighted_norm_interval(method::Option{:method}, norm::Option{:norm}, m::Int64, n::Int64, Alo::Ptr{T},
                                Ahi::Ptr{T}, lda::Int64, ulo::Ptr{real(T)}, uhi::Ptr{real(T)}, vlo::Ptr{real(T)},
                                vhi::Ptr{real(T)}, result::Ptr{real(T)})
    check_room(:Alo, Alo, span(m, n, lda))
    check_room(:Ahi, Ahi, span(m, n, lda))
    check_room(:ulo, ulo, m)
    check_room(:uhi, uhi, m)
    check_room(:vlo, vlo, n)
    check_room(:vhi, vhi, n)
    check_room(:result, result, 1)
end)

raw"y encloses exp(x)."
@routine LIBRARY (sexp_interval, dexp_interval, cexp_interval, zexp_interval) (
function exp_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses exp(x) - 1."
@routine LIBRARY (sexpm1_interval, dexpm1_interval, nothing, nothing) (
function expm1_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses the principal logarithm of every nonzero member of x. x must not be [0, 0], and a real x must have no negative member."
@routine LIBRARY (slog_interval, dlog_interval, clog_interval, zlog_interval) (
function log_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses log(1 + x). x must have a member above -1, and none below -1."
@routine LIBRARY (slog1p_interval, dlog1p_interval, nothing, nothing) (
function log1p_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses sin(x)."
@routine LIBRARY (ssin_interval, dsin_interval, nothing, nothing) (
function sin_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses cos(x)."
@routine LIBRARY (scos_interval, dcos_interval, nothing, nothing) (
function cos_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses tan(x), and is the whole line if x holds a pole."
@routine LIBRARY (stan_interval, dtan_interval, nothing, nothing) (
function tan_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses asin(x). x must lie in [-1, 1]."
@routine LIBRARY (sasin_interval, dasin_interval, nothing, nothing) (
function asin_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses acos(x). x must lie in [-1, 1]."
@routine LIBRARY (sacos_interval, dacos_interval, nothing, nothing) (
function acos_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses atan(x)."
@routine LIBRARY (satan_interval, datan_interval, nothing, nothing) (
function atan_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses sinh(x)."
@routine LIBRARY (ssinh_interval, dsinh_interval, nothing, nothing) (
function sinh_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses cosh(x)."
@routine LIBRARY (scosh_interval, dcosh_interval, nothing, nothing) (
function cosh_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y encloses tanh(x)."
@routine LIBRARY (stanh_interval, dtanh_interval, nothing, nothing) (
function tanh_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"z encloses the angle in (-pi, pi] of every point (x, y) but the origin. x and y must not both be [0, 0]."
@routine LIBRARY (satan2_interval, datan2_interval, nothing, nothing) (
function atan2_interval(n::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64,
                        zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"z encloses x^y, where 0^0 = 1. x may have negative members only where y is a single integer."
@routine LIBRARY (spow_interval, dpow_interval, nothing, nothing) (
function pow_interval(n::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64,
                      zlo::Ptr{T}, zhi::Ptr{T}, incz::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
    check_room(:zlo, zlo, span(n, incz))
    check_room(:zhi, zhi, span(n, incz))
end)

raw"y encloses x^exponent. A complex result is an enclosure, but its ends need not be near the tightest."
@routine LIBRARY (spown_interval, dpown_interval, cpown_interval, zpown_interval) (
function pown_interval(n::Int64, exponent::Int64, xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, ylo::Ptr{T}, yhi::Ptr{T},
                       incy::Int64)
    check_room(:xlo, xlo, span(n, incx))
    check_room(:xhi, xhi, span(n, incx))
    check_room(:ylo, ylo, span(n, incy))
    check_room(:yhi, yhi, span(n, incy))
end)

raw"y = x, rounded to the format."
@routine LIBRARY (scast_format, dcast_format, nothing, nothing) (
function cast_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"z = x + y."
@routine LIBRARY (sadd_format, dadd_format, nothing, nothing) (
function add_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T},
                    incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"z = x - y."
@routine LIBRARY (ssub_format, dsub_format, nothing, nothing) (
function sub_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T},
                    incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"z = x y."
@routine LIBRARY (smul_format, dmul_format, nothing, nothing) (
function mul_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T},
                    incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"z = x / y."
@routine LIBRARY (sdiv_format, ddiv_format, nothing, nothing) (
function div_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T},
                    incz::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
end)

raw"y = the square root of x."
@routine LIBRARY (ssqrt_format, dsqrt_format, nothing, nothing) (
function sqrt_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"w = x y + z."
@routine LIBRARY (sfma_format, dfma_format, nothing, nothing) (
function fma_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, z::Ptr{T},
                    incz::Int64, w::Ptr{T}, incw::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:z, z, span(n, incz))
    check_room(:w, w, span(n, incw))
end)

raw"y = alpha x + y."
@routine LIBRARY (saxpy_format, daxpy_format, caxpy_format, zaxpy_format) (
function axpy_format(arithmetic::Struct, n::Int64, alpha::Scalar{T}, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64)
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
end)

raw"The sum of x[i]."
@routine LIBRARY (ssum_format, dsum_format, csum_format, zsum_format) (
function sum_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:result, result, 1)
end)

raw"The sum of x[i] y[i]."
@routine LIBRARY (sdot_format, ddot_format, cdotu_format, zdotu_format) (
function dot_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"The sum of conj(x[i]) y[i]."
@routine LIBRARY (nothing, nothing, cdotc_format, zdotc_format) (
function dotc_format(arithmetic::Struct, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"y = alpha op(A) x + beta y."
@routine LIBRARY (sgemv_format, dgemv_format, cgemv_format, zgemv_format) (
function gemv_format(arithmetic::Struct, trans::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T}, A::Ptr{T},
                     lda::Int64, x::Ptr{T}, incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(m, n, lda))
    check_room(:x, x, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:y, y, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"C = alpha op(A) op(B) + beta C."
@routine LIBRARY (sgemm_format, dgemm_format, cgemm_format, zgemm_format) (
function gemm_format(arithmetic::Struct, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64,
                     alpha::Scalar{T}, A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T},
                     ldc::Int64)
    check_room(:A, A, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:B, B, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"gemm on each member of a batch, given by three arrays of pointers."
@routine LIBRARY (sgemm_batched_format, dgemm_batched_format, cgemm_batched_format, zgemm_batched_format) (
function gemm_batched_format(arithmetic::Struct, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64,
                             k::Int64, alpha::Scalar{T}, A::Ptr{Ptr{T}}, lda::Int64, B::Ptr{Ptr{T}}, ldb::Int64,
                             beta::Scalar{T}, C::Ptr{Ptr{T}}, ldc::Int64, batch_count::Int64)
    check_room(:A, A, batch_count)
    check_room(:B, B, batch_count)
    check_room(:C, C, batch_count)
end)

raw"gemm on each member of a batch, whose members are a fixed stride apart."
@routine LIBRARY (sgemm_strided_batched_format, dgemm_strided_batched_format, cgemm_strided_batched_format,
                  zgemm_strided_batched_format) (
function gemm_strided_batched_format(arithmetic::Struct, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64,
                                     k::Int64, alpha::Scalar{T}, A::Ptr{T}, lda::Int64, stride_a::Int64, B::Ptr{T},
                                     ldb::Int64, stride_b::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64,
                                     stride_c::Int64, batch_count::Int64)
    check_room(:A, A, batch_span(transa == 0 ? span(m, k, lda) : span(k, m, lda), stride_a, batch_count))
    check_room(:B, B, batch_span(transb == 0 ? span(k, n, ldb) : span(n, k, ldb), stride_b, batch_count))
    check_room(:C, C, batch_span(span(m, n, ldc), stride_c, batch_count))
end)

raw"The sum of x[i]."
@routine LIBRARY (ssum_stochastic, dsum_stochastic, csum_stochastic, zsum_stochastic) (
function sum_stochastic(seed::UInt64, n::Int64, x::Ptr{T}, incx::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:result, result, 1)
end)

raw"The sum of x[i] y[i]."
@routine LIBRARY (sdot_stochastic, ddot_stochastic, cdotu_stochastic, zdotu_stochastic) (
function dot_stochastic(seed::UInt64, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"The sum of conj(x[i]) y[i]."
@routine LIBRARY (nothing, nothing, cdotc_stochastic, zdotc_stochastic) (
function dotc_stochastic(seed::UInt64, n::Int64, x::Ptr{T}, incx::Int64, y::Ptr{T}, incy::Int64, result::Ptr{T})
    check_room(:x, x, span(n, incx))
    check_room(:y, y, span(n, incy))
    check_room(:result, result, 1)
end)

raw"y = alpha op(A) x + beta y."
@routine LIBRARY (sgemv_stochastic, dgemv_stochastic, cgemv_stochastic, zgemv_stochastic) (
function gemv_stochastic(seed::UInt64, trans::Option{:op}, m::Int64, n::Int64, alpha::Scalar{T}, A::Ptr{T},
                         lda::Int64, x::Ptr{T}, incx::Int64, beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, span(m, n, lda))
    check_room(:x, x, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:y, y, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"C = alpha op(A) op(B) + beta C."
@routine LIBRARY (sgemm_stochastic, dgemm_stochastic, cgemm_stochastic, zgemm_stochastic) (
function gemm_stochastic(seed::UInt64, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64,
                         alpha::Scalar{T}, A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T},
                         ldc::Int64)
    check_room(:A, A, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:B, B, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"C = op(A) op(B) + C, as the model computes it, block after block. Each entry must be a number of its format."
@routine LIBRARY (sgemm_tensor_core, dgemm_tensor_core, nothing, nothing) (
function gemm_tensor_core(model::Struct, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64,
                          A::Ptr{T}, lda::Int64, B::Ptr{T}, ldb::Int64, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, transa == 0 ? span(m, k, lda) : span(k, m, lda))
    check_room(:B, B, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"z[i] = the sum over l of x[l] y[first + i - l]."
@routine LIBRARY (sconv, dconv, cconv, zconv) (
function conv(mode::Option{:round}, m::Int64, x::Ptr{T}, n::Int64, y::Ptr{T}, first::Int64, k::Int64, z::Ptr{T})
    check_room(:x, x, m)
    check_room(:y, y, n)
    check_room(:z, z, k)
end)

raw"The convolution of arrays with three axes."
@routine LIBRARY (sconv3, dconv3, cconv3, zconv3) (
function conv3(mode::Option{:round}, m1::Int64, m2::Int64, m3::Int64, x::Ptr{T}, n1::Int64, n2::Int64, n3::Int64,
               y::Ptr{T}, first1::Int64, first2::Int64, first3::Int64, k1::Int64, k2::Int64, k3::Int64, z::Ptr{T})
    check_room(:x, x, m1*m2*m3)
    check_room(:y, y, n1*n2*n3)
    check_room(:z, z, k1*k2*k3)
end)

raw"z[i] encloses the sum over l of x[l] y[first + i - l]."
@routine LIBRARY (sconv_interval, dconv_interval, cconv_interval, zconv_interval) (
function conv_interval(method::Option{:method}, m::Int64, xlo::Ptr{T}, xhi::Ptr{T}, n::Int64, ylo::Ptr{T},
                       yhi::Ptr{T}, first::Int64, k::Int64, zlo::Ptr{T}, zhi::Ptr{T})
    check_room(:xlo, xlo, m)
    check_room(:xhi, xhi, m)
    check_room(:ylo, ylo, n)
    check_room(:yhi, yhi, n)
    check_room(:zlo, zlo, k)
    check_room(:zhi, zhi, k)
end)

raw"Encloses the convolution of arrays with three axes."
@routine LIBRARY (sconv3_interval, dconv3_interval, cconv3_interval, zconv3_interval) (
function conv3_interval(method::Option{:method}, m1::Int64, m2::Int64, m3::Int64, xlo::Ptr{T}, xhi::Ptr{T}, n1::Int64,
                        n2::Int64, n3::Int64, ylo::Ptr{T}, yhi::Ptr{T}, first1::Int64, first2::Int64, first3::Int64,
                        k1::Int64, k2::Int64, k3::Int64, zlo::Ptr{T}, zhi::Ptr{T})
    check_room(:xlo, xlo, m1*m2*m3)
    check_room(:xhi, xhi, m1*m2*m3)
    check_room(:ylo, ylo, n1*n2*n3)
    check_room(:yhi, yhi, n1*n2*n3)
    check_room(:zlo, zlo, k1*k2*k3)
    check_room(:zhi, zhi, k1*k2*k3)
end)

raw"The discrete Fourier transform along the middle axis: y[a, j, b] encloses the sum over l of x[a, l, b] exp(-2 pi i j l / n), for arrays of m by n by k. y may be x."
@routine LIBRARY (nothing, nothing, cfft_interval, zfft_interval) (
function fft_interval(m::Int64, n::Int64, k::Int64, xlo::Ptr{T}, xhi::Ptr{T}, ylo::Ptr{T}, yhi::Ptr{T})
    check_room(:xlo, xlo, m*n*k)
    check_room(:xhi, xhi, m*n*k)
    check_room(:ylo, ylo, m*n*k)
    check_room(:yhi, yhi, m*n*k)
end)

raw"The inverse transform: y[a, j, b] encloses the sum over l of x[a, l, b] exp(2 pi i j l / n) / n. y may be x."
@routine LIBRARY (nothing, nothing, cifft_interval, zifft_interval) (
function ifft_interval(m::Int64, n::Int64, k::Int64, xlo::Ptr{T}, xhi::Ptr{T}, ylo::Ptr{T}, yhi::Ptr{T})
    check_room(:xlo, xlo, m*n*k)
    check_room(:xhi, xhi, m*n*k)
    check_room(:ylo, ylo, m*n*k)
    check_room(:yhi, yhi, m*n*k)
end)

raw"y = alpha op(A) x + beta y, where A is m by n."
@routine LIBRARY (scsrmv, dcsrmv, ccsrmv, zcsrmv) (
function csrmv(mode::Option{:round}, trans::Option{:op}, m::Int64, n::Int64, nnz::Int64, alpha::Scalar{T}, A::Ptr{T},
               index_type::Option{:index_type}, row_ptr::Indices, col_ind::Indices, x::Ptr{T}, incx::Int64,
               beta::Scalar{T}, y::Ptr{T}, incy::Int64)
    check_room(:A, A, nnz)
    check_indices(:row_ptr, row_ptr, m+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
    check_room(:x, x, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:y, y, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"C = alpha op(A) op(B) + beta C, where op(A) is m by k, and B and C are dense."
@routine LIBRARY (scsrmm, dcsrmm, ccsrmm, zcsrmm) (
function csrmm(mode::Option{:round}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64, k::Int64,
               nnz::Int64, alpha::Scalar{T}, A::Ptr{T}, index_type::Option{:index_type}, row_ptr::Indices,
               col_ind::Indices, B::Ptr{T}, ldb::Int64, beta::Scalar{T}, C::Ptr{T}, ldc::Int64)
    check_room(:A, A, nnz)
    check_indices(:row_ptr, row_ptr, transa == 0 ? m+1 : k+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
    check_room(:B, B, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:C, C, span(m, n, ldc))
end)

raw"y encloses alpha op(A) x + beta y."
@routine LIBRARY (scsrmv_interval, dcsrmv_interval, ccsrmv_interval, zcsrmv_interval) (
function csrmv_interval(method::Option{:method}, trans::Option{:op}, m::Int64, n::Int64, nnz::Int64, alpha::Scalar{T},
                        Alo::Ptr{T}, Ahi::Ptr{T}, index_type::Option{:index_type}, row_ptr::Indices, col_ind::Indices,
                        xlo::Ptr{T}, xhi::Ptr{T}, incx::Int64, beta::Scalar{T}, ylo::Ptr{T}, yhi::Ptr{T}, incy::Int64)
    check_room(:Alo, Alo, nnz)
    check_room(:Ahi, Ahi, nnz)
    check_indices(:row_ptr, row_ptr, m+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
    check_room(:xlo, xlo, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:xhi, xhi, trans == 0 ? span(n, incx) : span(m, incx))
    check_room(:ylo, ylo, trans == 0 ? span(m, incy) : span(n, incy))
    check_room(:yhi, yhi, trans == 0 ? span(m, incy) : span(n, incy))
end)

raw"C encloses alpha op(A) op(B) + beta C."
@routine LIBRARY (scsrmm_interval, dcsrmm_interval, ccsrmm_interval, zcsrmm_interval) (
function csrmm_interval(method::Option{:method}, transa::Option{:op}, transb::Option{:op}, m::Int64, n::Int64,
                        k::Int64, nnz::Int64, alpha::Scalar{T}, Alo::Ptr{T}, Ahi::Ptr{T},
                        index_type::Option{:index_type}, row_ptr::Indices, col_ind::Indices, Blo::Ptr{T}, Bhi::Ptr{T},
                        ldb::Int64, beta::Scalar{T}, Clo::Ptr{T}, Chi::Ptr{T}, ldc::Int64)
    check_room(:Alo, Alo, nnz)
    check_room(:Ahi, Ahi, nnz)
    check_indices(:row_ptr, row_ptr, transa == 0 ? m+1 : k+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
    check_room(:Blo, Blo, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:Bhi, Bhi, transb == 0 ? span(k, n, ldb) : span(n, k, ldb))
    check_room(:Clo, Clo, span(m, n, ldc))
    check_room(:Chi, Chi, span(m, n, ldc))
end)

raw"AT = A^T. A product with AT gives the same bits as one with A and RBL_OP_T, and is faster."
@routine LIBRARY (scsr_transpose, dcsr_transpose, ccsr_transpose, zcsr_transpose) (
function csr_transpose(m::Int64, n::Int64, nnz::Int64, A::Ptr{T}, index_type::Option{:index_type}, row_ptr::Indices,
                       col_ind::Indices, AT::Ptr{T}, AT_row_ptr::Indices, AT_col_ind::Indices)
    check_room(:A, A, nnz)
    check_indices(:row_ptr, row_ptr, m+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
    check_room(:AT, AT, nnz)
    check_indices(:AT_row_ptr, AT_row_ptr, n+1, index_type)
    check_indices(:AT_col_ind, AT_col_ind, nnz, index_type)
end)

raw"Proves that every matrix in A is nonsingular, and encloses every solution of A X = B."
@routine VERIFY_LIBRARY (nothing, dgesv_verified, nothing, zgesv_verified) (
function gesv_verified(n::Int64, nrhs::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Blo::Ptr{T}, Bhi::Ptr{T},
                       ldb::Int64, Xlo::Ptr{T}, Xhi::Ptr{T}, ldx::Int64, report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
    check_room(:Blo, Blo, span(n, nrhs, ldb))
    check_room(:Bhi, Bhi, span(n, nrhs, ldb))
    check_room(:Xlo, Xlo, span(n, nrhs, ldx))
    check_room(:Xhi, Xhi, span(n, nrhs, ldx))
end)

raw"Proves that every matrix in A has full rank, and encloses every least-squares solution of A X = B if m >= n, or every solution of least 2-norm if m < n."
@routine VERIFY_LIBRARY (nothing, dgels_verified, nothing, zgels_verified) (
function gels_verified(m::Int64, n::Int64, nrhs::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Blo::Ptr{T},
                       Bhi::Ptr{T}, ldb::Int64, Xlo::Ptr{T}, Xhi::Ptr{T}, ldx::Int64, report::Struct)
    check_room(:Alo, Alo, span(m, n, lda))
    check_room(:Ahi, Ahi, span(m, n, lda))
    check_room(:Blo, Blo, span(m, nrhs, ldb))
    check_room(:Bhi, Bhi, span(m, nrhs, ldb))
    check_room(:Xlo, Xlo, span(n, nrhs, ldx))
    check_room(:Xhi, Xhi, span(n, nrhs, ldx))
end)

raw"Encloses the inverse of every matrix in A."
@routine VERIFY_LIBRARY (nothing, dinverse_verified, nothing, zinverse_verified) (
function inverse_verified(n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Xlo::Ptr{T}, Xhi::Ptr{T}, ldx::Int64,
                          report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
    check_room(:Xlo, Xlo, span(n, n, ldx))
    check_room(:Xhi, Xhi, span(n, n, ldx))
end)

raw"Proves that every symmetric or Hermitian matrix in A is positive definite. It reads one triangle, and ignores the imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the report."
@routine VERIFY_LIBRARY (nothing, dposdef_verified, nothing, zposdef_verified) (
function posdef_verified(uplo::Option{:fill}, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
end)

raw"Wlo[i] <= eigenvalue i <= Whi[i] for every symmetric or Hermitian matrix in A, counting upward and with multiplicity. It reads one triangle, and ignores the imaginary parts of the diagonal."
@routine VERIFY_LIBRARY (nothing, dsyev_verified, nothing, zheev_verified) (
function heev_verified(uplo::Option{:fill}, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Wlo::Ptr{real(T)},
                       Whi::Ptr{real(T)}, report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
    check_room(:Wlo, Wlo, n)
    check_room(:Whi, Whi, n)
end)

raw"Encloses the eigenvalues of every matrix in A. W and V are complex even if A is real. Any two rectangles of W are disjoint, or are equal and adjacent. W[i] occurs counts[i] times, and holds exactly that many eigenvalues, with multiplicity. The matching columns of V enclose a basis of their invariant subspace. `counts` is in host memory. Pass null for it, or for both ends of V, to leave that output out."
@routine VERIFY_LIBRARY (nothing, dgeev_verified, nothing, zgeev_verified) (
function geev_verified(n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Wlo::Ptr{complex(T)}, Whi::Ptr{complex(T)},
                       Vlo::Ptr{complex(T)}, Vhi::Ptr{complex(T)}, ldv::Int64, counts::Ptr{Int64}, report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
    check_room(:Wlo, Wlo, n)
    check_room(:Whi, Whi, n)
    check_room(:Vlo, Vlo, span(n, n, ldv))
    check_room(:Vhi, Vhi, span(n, n, ldv))
    check_room(:counts, counts, n)
end)

raw"Proves every Hermitian matrix in B positive definite, and encloses the eigenvalues of A x = lambda B x in rising order. A null B is the identity. Unless both ends of X are null, X encloses a matrix with X^H B X = I whose columns are eigenvectors, or for a cluster a basis of its invariant subspace. A cluster is a run of eigenvalues that the proof could not separate, and counts[i] is the size of the cluster of eigenvalue i. The counts are on the host, and may be null."
@routine VERIFY_LIBRARY (nothing, dsygv_verified, nothing, zhegv_verified) (
function hegv_verified(uplo::Option{:fill}, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Blo::Ptr{T}, Bhi::Ptr{T},
                       ldb::Int64, Wlo::Ptr{real(T)}, Whi::Ptr{real(T)}, Xlo::Ptr{T}, Xhi::Ptr{T}, ldx::Int64,
                       counts::Ptr{Int64}, report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
    check_room(:Blo, Blo, span(n, n, ldb))
    check_room(:Bhi, Bhi, span(n, n, ldb))
    check_room(:Wlo, Wlo, n)
    check_room(:Whi, Whi, n)
    check_room(:Xlo, Xlo, span(n, n, ldx))
    check_room(:Xhi, Xhi, span(n, n, ldx))
    check_room(:counts, counts, n)
end)

raw"Proves that exactly `count` eigenvalues of A x = lambda B x are less than T, with multiplicity. A null B is the identity. The count is written on the host, and RBL_NOT_VERIFIED makes it -1."
@routine VERIFY_LIBRARY (nothing, dsycount_verified, nothing, zhecount_verified) (
function hecount_verified(uplo::Option{:fill}, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Blo::Ptr{T},
                          Bhi::Ptr{T}, ldb::Int64, Tlo::Ptr{real(T)}, Thi::Ptr{real(T)}, count::Ptr{Int64},
                          report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
    check_room(:Blo, Blo, span(n, n, ldb))
    check_room(:Bhi, Bhi, span(n, n, ldb))
    check_room(:Tlo, Tlo, 1)
    check_room(:Thi, Thi, 1)
    check_room(:count, count, 1)
end)

raw"Encloses the min(m, n) singular values of every matrix in A, in falling order. The first is the 2-norm."
@routine VERIFY_LIBRARY (nothing, dgesvd_verified, nothing, zgesvd_verified) (
function gesvd_verified(m::Int64, n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Slo::Ptr{real(T)},
                        Shi::Ptr{real(T)}, report::Struct)
    check_room(:Alo, Alo, span(m, n, lda))
    check_room(:Ahi, Ahi, span(m, n, lda))
    check_room(:Slo, Slo, min(m, n))
    check_room(:Shi, Shi, min(m, n))
end)

raw"The determinant of every matrix in A, singular or not, is between Dlo 2^exponent and Dhi 2^exponent. The exponent is written on the host. It is chosen so that |Dlo| and |Dhi| are about 1 or less, which avoids overflow."
@routine VERIFY_LIBRARY (nothing, ddet_verified, nothing, zdet_verified) (
function det_verified(n::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, lda::Int64, Dlo::Ptr{T}, Dhi::Ptr{T}, exponent::Ptr{Int64},
                      report::Struct)
    check_room(:Alo, Alo, span(n, n, lda))
    check_room(:Ahi, Ahi, span(n, n, lda))
    check_room(:Dlo, Dlo, 1)
    check_room(:Dhi, Dhi, 1)
    check_room(:exponent, exponent, 1)
end)

raw"Proves that every matrix in the sparse A is nonsingular, and encloses every solution of A X = B."
@routine VERIFY_LIBRARY (nothing, dcsrsv_verified, nothing, zcsrsv_verified) (
function csrsv_verified(n::Int64, nrhs::Int64, nnz::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, index_type::Option{:index_type},
                        row_ptr::Indices, col_ind::Indices, Blo::Ptr{T}, Bhi::Ptr{T}, ldb::Int64, Xlo::Ptr{T},
                        Xhi::Ptr{T}, ldx::Int64, report::Struct)
    check_room(:Alo, Alo, nnz)
    check_room(:Ahi, Ahi, nnz)
    check_indices(:row_ptr, row_ptr, n+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
    check_room(:Blo, Blo, span(n, nrhs, ldb))
    check_room(:Bhi, Bhi, span(n, nrhs, ldb))
    check_room(:Xlo, Xlo, span(n, nrhs, ldx))
    check_room(:Xhi, Xhi, span(n, nrhs, ldx))
end)

raw"Proves that every symmetric or Hermitian matrix in the sparse A is positive definite. It uses one triangle, and ignores the imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the report."
@routine VERIFY_LIBRARY (nothing, dcsr_posdef_verified, nothing, zcsr_posdef_verified) (
function csr_posdef_verified(uplo::Option{:fill}, n::Int64, nnz::Int64, Alo::Ptr{T}, Ahi::Ptr{T},
                             index_type::Option{:index_type}, row_ptr::Indices, col_ind::Indices, report::Struct)
    check_room(:Alo, Alo, nnz)
    check_room(:Ahi, Ahi, nnz)
    check_indices(:row_ptr, row_ptr, n+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
end)

raw"Proves B positive definite, and that exactly `count` eigenvalues of A x = lambda B x are less than T, with multiplicity. A and B are Hermitian and share one pattern, and a null B is the identity. The count is written on the host, and RBL_NOT_VERIFIED makes it -1."
@routine VERIFY_LIBRARY (nothing, dcsr_count_verified, nothing, zcsr_count_verified) (
function csr_count_verified(uplo::Option{:fill}, n::Int64, nnz::Int64, Alo::Ptr{T}, Ahi::Ptr{T}, Blo::Ptr{T},
                            Bhi::Ptr{T}, index_type::Option{:index_type}, row_ptr::Indices, col_ind::Indices,
                            Tlo::Ptr{real(T)}, Thi::Ptr{real(T)}, count::Ptr{Int64}, report::Struct)
    check_room(:Alo, Alo, nnz)
    check_room(:Ahi, Ahi, nnz)
    check_room(:Blo, Blo, nnz)
    check_room(:Bhi, Bhi, nnz)
    check_indices(:row_ptr, row_ptr, n+1, index_type)
    check_indices(:col_ind, col_ind, nnz, index_type)
    check_room(:Tlo, Tlo, 1)
    check_room(:Thi, Thi, 1)
    check_room(:count, count, 1)
end)
