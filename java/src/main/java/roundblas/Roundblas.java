package roundblas;

/**
 * A handle to the roundblas library. Methods have the names and arguments of the C routines, and finish before they
 * return. Threads may share a handle, and their calls then run one after another.
 *
 * <p>Matrices are column-major. Complex numbers are interleaved: entry (i, j) of A has its real part at
 * {@code A[2 * (i + j * lda)]} and its imaginary part next, and a complex scalar is {@code {re, im}}. Sizes, leading
 * dimensions and increments count complex numbers, not array entries.
 *
 * <p>An array that is too short, or an output that is also another argument, gives an IllegalArgumentException.
 * Any failure that the C library reports gives a {@link RoundblasException}.
 */
public final class Roundblas implements AutoCloseable {
    private final Session session;
    private final Backend backend;

    /** A handle on this back end. CUDA is refused, with the reason, if there is no usable GPU. */
    public Roundblas(Backend backend) {
        this.session = new Session(backend);
        this.backend = backend;
    }

    /** A handle on the GPU if there is a usable one, and on the CPU otherwise. */
    public static Roundblas open() {
        try {
            return new Roundblas(Backend.CUDA);
        } catch (RoundblasException failure) {
            if (!failure.status().equals("RBL_NO_DEVICE")) {
                throw failure;
            }
            return new Roundblas(Backend.CPU);
        }
    }

    /** The C library's version, as "major.minor.patch". */
    public static String version() { return Session.text("rbl_version"); }

    /** Where this handle computes. */
    public Backend backend() { return backend; }

    /** Sets the most CPU threads that a call uses. 0 restores the default. */
    public void setThreads(int threads) { session.call(real("rbl_set_threads").options(threads)); }

    /** Frees the handle. A second close does nothing. */
    @Override
    public void close() {
        session.close();
    }

    /** C = alpha op(A) op(B) + beta C in real binary32, where C is m x n and op(A) is m x k. */
    public void sgemm(Round mode, Op transa, Op transb, int m, int n, int k, float alpha, float[] A, int lda, float[] B,
                      int ldb, float beta, float[] C, int ldc) {
        gemm(real("rbl_sgemm"), mode, transa, transb, m, n, k, new float[] {alpha}, A, lda, B, ldb, new float[] {beta},
             C, ldc);
    }

    /** C = alpha op(A) op(B) + beta C in real binary64, where C is m x n and op(A) is m x k. */
    public void dgemm(Round mode, Op transa, Op transb, int m, int n, int k, double alpha, double[] A, int lda,
                      double[] B, int ldb, double beta, double[] C, int ldc) {
        gemm(real("rbl_dgemm"), mode, transa, transb, m, n, k, new double[] {alpha}, A, lda, B, ldb,
             new double[] {beta}, C, ldc);
    }

    /** C = alpha op(A) op(B) + beta C in complex binary32, where C is m x n and op(A) is m x k. */
    public void cgemm(Round mode, Op transa, Op transb, int m, int n, int k, float[] alpha, float[] A, int lda,
                      float[] B, int ldb, float[] beta, float[] C, int ldc) {
        gemm(complex("rbl_cgemm"), mode, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    }

    /** C = alpha op(A) op(B) + beta C in complex binary64, where C is m x n and op(A) is m x k. */
    public void zgemm(Round mode, Op transa, Op transb, int m, int n, int k, double[] alpha, double[] A, int lda,
                      double[] B, int ldb, double[] beta, double[] C, int ldc) {
        gemm(complex("rbl_zgemm"), mode, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    }

    /** y = alpha op(A) x + beta y in real binary32, where A is m x n. */
    public void sgemv(Round mode, Op trans, int m, int n, float alpha, float[] A, int lda, float[] x, int incx,
                      float beta, float[] y, int incy) {
        gemv(real("rbl_sgemv"), mode, trans, m, n, new float[] {alpha}, A, lda, x, incx, new float[] {beta}, y, incy);
    }

    /** y = alpha op(A) x + beta y in real binary64, where A is m x n. */
    public void dgemv(Round mode, Op trans, int m, int n, double alpha, double[] A, int lda, double[] x, int incx,
                      double beta, double[] y, int incy) {
        gemv(real("rbl_dgemv"), mode, trans, m, n, new double[] {alpha}, A, lda, x, incx, new double[] {beta}, y, incy);
    }

    /** y = alpha op(A) x + beta y in complex binary32, where A is m x n. */
    public void cgemv(Round mode, Op trans, int m, int n, float[] alpha, float[] A, int lda, float[] x, int incx,
                      float[] beta, float[] y, int incy) {
        gemv(complex("rbl_cgemv"), mode, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
    }

    /** y = alpha op(A) x + beta y in complex binary64, where A is m x n. */
    public void zgemv(Round mode, Op trans, int m, int n, double[] alpha, double[] A, int lda, double[] x, int incx,
                      double[] beta, double[] y, int incy) {
        gemv(complex("rbl_zgemv"), mode, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
    }

    /** Returns x^T y in real binary32. */
    public float sdot(Round mode, int n, float[] x, int incx, float[] y, int incy) {
        return dot(real("rbl_sdot"), mode, n, x, incx, y, incy, new float[1])[0];
    }

    /** Returns x^T y in real binary64. */
    public double ddot(Round mode, int n, double[] x, int incx, double[] y, int incy) {
        return dot(real("rbl_ddot"), mode, n, x, incx, y, incy, new double[1])[0];
    }

    /** Returns x^T y in complex binary32. */
    public float[] cdotu(Round mode, int n, float[] x, int incx, float[] y, int incy) {
        return dot(complex("rbl_cdotu"), mode, n, x, incx, y, incy, new float[2]);
    }

    /** Returns x^T y in complex binary64. */
    public double[] zdotu(Round mode, int n, double[] x, int incx, double[] y, int incy) {
        return dot(complex("rbl_zdotu"), mode, n, x, incx, y, incy, new double[2]);
    }

    /** Returns x^H y in complex binary32. */
    public float[] cdotc(Round mode, int n, float[] x, int incx, float[] y, int incy) {
        return dot(complex("rbl_cdotc"), mode, n, x, incx, y, incy, new float[2]);
    }

    /** Returns x^H y in complex binary64. */
    public double[] zdotc(Round mode, int n, double[] x, int incx, double[] y, int incy) {
        return dot(complex("rbl_zdotc"), mode, n, x, incx, y, incy, new double[2]);
    }

    /** Returns the Euclidean norm of a real binary32 vector. */
    public float snrm2(Round mode, int n, float[] x, int incx) {
        return reduce(real("rbl_snrm2").options(mode.code).sizes(n).vector("x", x, n, incx), new float[1])[0];
    }

    /** Returns the Euclidean norm of a real binary64 vector. */
    public double dnrm2(Round mode, int n, double[] x, int incx) {
        return reduce(real("rbl_dnrm2").options(mode.code).sizes(n).vector("x", x, n, incx), new double[1])[0];
    }

    /** Returns the Euclidean norm of a complex binary32 vector. */
    public float scnrm2(Round mode, int n, float[] x, int incx) {
        return reduce(complex("rbl_scnrm2").options(mode.code).sizes(n).vector("x", x, n, incx), new float[1])[0];
    }

    /** Returns the Euclidean norm of a complex binary64 vector. */
    public double dznrm2(Round mode, int n, double[] x, int incx) {
        return reduce(complex("rbl_dznrm2").options(mode.code).sizes(n).vector("x", x, n, incx), new double[1])[0];
    }

    /** Encloses alpha op(A) op(B) + beta C for all real matrices within the bounds. A null Ahi or Bhi makes a point. */
    public void dgemmInterval(Method method, Op transa, Op transb, int m, int n, int k, double alpha, double[] Alo,
                              double[] Ahi, int lda, double[] Blo, double[] Bhi, int ldb, double beta, double[] Clo,
                              double[] Chi, int ldc) {
        gemmInterval(real("rbl_dgemm_interval"), method, transa, transb, m, n, k, new double[] {alpha}, Alo, Ahi, lda,
                     Blo, Bhi, ldb, new double[] {beta}, Clo, Chi, ldc);
    }

    /**
     * Encloses alpha op(A) op(B) + beta C for all complex matrices within the bounds. A null Ahi or Bhi makes a point.
     */
    public void zgemmInterval(Method method, Op transa, Op transb, int m, int n, int k, double[] alpha, double[] Alo,
                              double[] Ahi, int lda, double[] Blo, double[] Bhi, int ldb, double[] beta, double[] Clo,
                              double[] Chi, int ldc) {
        gemmInterval(complex("rbl_zgemm_interval"), method, transa, transb, m, n, k, alpha, Alo, Ahi, lda, Blo, Bhi,
                     ldb, beta, Clo, Chi, ldc);
    }

    /**
     * Proves that every real matrix in A is nonsingular and encloses every solution of A X = B, or throws {@link
     * NotVerifiedException}. A null Ahi or Bhi makes a point.
     */
    public void dgesvVerified(int n, int nrhs, double[] Alo, double[] Ahi, int lda, double[] Blo, double[] Bhi, int ldb,
                              double[] Xlo, double[] Xhi, int ldx) {
        gesv(real("rbl_dgesv_verified"), n, nrhs, Alo, Ahi, lda, Blo, Bhi, ldb, Xlo, Xhi, ldx);
    }

    /**
     * Proves that every complex matrix in A is nonsingular and encloses every solution of A X = B, or throws {@link
     * NotVerifiedException}. A null Ahi or Bhi makes a point.
     */
    public void zgesvVerified(int n, int nrhs, double[] Alo, double[] Ahi, int lda, double[] Blo, double[] Bhi, int ldb,
                              double[] Xlo, double[] Xhi, int ldx) {
        gesv(complex("rbl_zgesv_verified"), n, nrhs, Alo, Ahi, lda, Blo, Bhi, ldb, Xlo, Xhi, ldx);
    }

    private static Operands real(String routine) { return new Operands(routine, 1); }

    private static Operands complex(String routine) { return new Operands(routine, 2); }

    private void gemm(Operands call, Round mode, Op transa, Op transb, int m, int n, int k, Object alpha, Object A,
                      int lda, Object B, int ldb, Object beta, Object C, int ldc) {
        call.options(mode.code, transa.ordinal(), transb.ordinal()).sizes(m, n, k).scalar("alpha", alpha);
        call.matrix("A", A, transa, m, k, lda).matrix("B", B, transb, k, n, ldb).scalar("beta", beta);
        call.distinct("C", C).matrix("C", C, Op.N, m, n, ldc);
        session.call(call);
    }

    private void gemv(Operands call, Round mode, Op trans, int m, int n, Object alpha, Object A, int lda, Object x,
                      int incx, Object beta, Object y, int incy) {
        call.options(mode.code, trans.ordinal()).sizes(m, n).scalar("alpha", alpha).matrix("A", A, Op.N, m, n, lda);
        call.vector("x", x, trans == Op.N ? n : m, incx).scalar("beta", beta);
        call.distinct("y", y).vector("y", y, trans == Op.N ? m : n, incy);
        session.call(call);
    }

    private <T> T dot(Operands call, Round mode, int n, T x, int incx, T y, int incy, T result) {
        return reduce(call.options(mode.code).sizes(n).vector("x", x, n, incx).vector("y", y, n, incy), result);
    }

    private <T> T reduce(Operands call, T result) {
        call.values.add(result);
        session.call(call);
        return result;
    }

    private void gemmInterval(Operands call, Method method, Op transa, Op transb, int m, int n, int k, double[] alpha,
                              double[] Alo, double[] Ahi, int lda, double[] Blo, double[] Bhi, int ldb, double[] beta,
                              double[] Clo, double[] Chi, int ldc) {
        call.options(method.ordinal(), transa.ordinal(), transb.ordinal()).sizes(m, n, k).scalar("alpha", alpha);
        call.interval("A", Alo, Ahi, transa, m, k, lda).interval("B", Blo, Bhi, transb, k, n, ldb);
        call.scalar("beta", beta).enclosure("C", Clo, Chi, m, n, ldc);
        session.call(call);
    }

    private void gesv(Operands call, int n, int nrhs, double[] Alo, double[] Ahi, int lda, double[] Blo, double[] Bhi,
                      int ldb, double[] Xlo, double[] Xhi, int ldx) {
        call.sizes(n, nrhs).interval("A", Alo, Ahi, Op.N, n, n, lda).interval("B", Blo, Bhi, Op.N, n, nrhs, ldb);
        call.enclosure("X", Xlo, Xhi, n, nrhs, ldx).values.add(null); // no report
        session.verify(call);
    }
}
