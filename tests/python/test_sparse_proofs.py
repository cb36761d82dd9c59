"""Verified solves, counts and definiteness of sparse arrays. The proofs themselves are tested in C."""

import signal
import subprocess
import sys

import numpy as np
import pytest
import roundblas as rb
from conftest import library, require_gpu
from exact import host

scipy_sparse = pytest.importorskip("scipy.sparse")


@pytest.fixture(params=["scipy", "cupy"])
def to_sparse(request):
    """Makes a SciPy array into one of the library under test, in a given layout."""
    if request.param == "scipy":
        return lambda A, layout="csr": scipy_sparse.coo_array(A).asformat(layout)
    require_gpu()
    sparse = library("cupyx.scipy.sparse")
    return lambda A, layout="csr": sparse.coo_matrix(scipy_sparse.coo_matrix(A)).asformat(layout)


def second_differences(n):
    return scipy_sparse.diags([-1.0, 2, -1], [-1, 0, 1], (n, n))


def holds(X, x, width):
    lower, upper = host(X.lower), host(X.upper)
    parts = [(part(lower), part(x), part(upper)) for part in (np.real, np.imag)]
    return lower.shape == x.shape and all(((a <= b) & (b <= c) & (c - a <= width)).all() for a, b, c in parts)


@pytest.mark.parametrize("layout", ["csr", "csc", "coo"])
@pytest.mark.parametrize("factor", [1, 1 + 2j, np.float32(1)])
def test_solves_in_every_layout(to_sparse, layout, factor):
    rng = np.random.default_rng(0)
    A = rng.permutation(rng.integers(-9, 9, (40, 40)) * (rng.random((40, 40)) < 0.1) + 11 * np.eye(40))
    A, x = (A * factor).astype(np.result_type(factor, np.float32)), rng.integers(-9, 9, (40, 2))
    assert holds(rb.solve(to_sparse(A, layout), A @ x), x, 4e-15)
    assert holds(rb.solve(to_sparse(A, layout), A @ x[:, 0]), x[:, 0], 4e-15)


def test_a_large_solve_reports_its_progress(to_sparse):
    A, x, steps = second_differences(200_000), np.arange(200_000.0) % 7, []
    with rb.progress(lambda step, fraction: steps.append(step)):
        X = rb.solve(to_sparse(A), A @ x)
    assert holds(X, x, 2e-15)
    assert type(X.lower) is type(to_sparse(np.eye(1)).data)
    assert steps[:3] == ["ordering", "factoring", "refining the solution"]
    rb.solve(to_sparse(np.eye(2)), [1, 2])
    assert steps.count("ordering") == 1


def test_an_exception_in_the_progress_function_is_not_lost():
    steps = []
    with rb.progress(lambda step, fraction: steps.append(step) or 1 / 0), pytest.raises(ZeroDivisionError):
        rb.prove_positive_definite(second_differences(5))
    assert steps == ["ordering"]


def test_an_interrupt_during_progress_is_not_lost():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with rb.progress(lambda *_: signal.raise_signal(signal.SIGINT)), pytest.raises(KeyboardInterrupt):
            rb.solve(second_differences(5), np.ones(5))
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("factor", [1, 1j])
def test_a_zero_row_or_column_is_named_without_a_dense_proof(factor):
    A = scipy_sparse.coo_array((factor * np.array([1, 2, 3, 4, -4]), ([0, 0, 2, 1, 1], [0, 1, 2, 1, 1])))
    for matrix, line in (A, "row"), (A.T, "column"):
        with pytest.raises(rb.NotVerified, match=f"A is singular: its {line} 1 is zero"):
            rb.solve(matrix, np.ones(3))


def test_intervals_and_repeated_entries():
    K = rb.SparseInterval.from_entries(["1/3", "1/6", "0.1"], [0, 0, 1], [1, 1, 0], (2, 2))
    assert holds(rb.solve(K, [1, 1]), np.array([10, 2]), 2e-14)
    assert holds(rb.solve(K.T, [1, 1]), np.array([2, 10]), 2e-14)
    X = rb.solve(scipy_sparse.coo_array(([1, 2.0**-60], ([0, 0], [0, 0]))), [1])
    assert (X.lower[0], X.upper[0]) == (1 - 2.0**-53, 1)


def test_counts_of_a_matrix_and_of_pencils(to_sparse):
    n = 30_000
    K, cosines = second_differences(n), np.cos(np.pi * np.arange(1, n + 1) / (n + 1))
    assert rb.count_eigenvalues(to_sparse(K), below=0.01) == (2 - 2 * cosines < 0.01).sum()
    same_pattern, other_pattern = 6 * scipy_sparse.eye(n) - K, 4 * scipy_sparse.eye(n)
    expected = ((2 - 2 * cosines) / (4 + 2 * cosines) < 0.01).sum()
    assert rb.count_eigenvalues(to_sparse(K), to_sparse(same_pattern, "csc"), below=0.01) == expected
    assert rb.count_eigenvalues(to_sparse(K), to_sparse(other_pattern), below=0.01) == (2 - 2 * cosines < 0.04).sum()
    with pytest.raises(rb.NotVerified, match="too large for the dense proof"):
        rb.count_eigenvalues(to_sparse(K), below=rb.Interval(1, 2))


def test_definiteness_and_triangles(to_sparse):
    assert rb.prove_positive_definite(to_sparse(np.array([[2, 1j], [-1j, 1]])))
    lopsided = to_sparse(np.array([[1.0, 0], [2, 1]]), "csc")
    assert rb.prove_positive_definite(lopsided, lower=False)
    with pytest.raises(rb.Disproved):
        rb.prove_positive_definite(lopsided, lower=True)
    for A in lopsided, to_sparse(np.array([[2, 1j], [1j, 1]])):
        with pytest.raises(rb.InvalidArgument, match="A is not stored as a symmetric"):
            rb.prove_positive_definite(A)


def test_refusals(to_sparse):
    with pytest.raises(rb.NotVerified, match="singular"):
        rb.solve(to_sparse(np.array([[3.0, -1, -2], [-1, 2, -1], [-2, -1, 3]])), [1, 0, 0])
    with pytest.raises(rb.InvalidArgument, match="A must be a square matrix"):
        rb.solve(to_sparse(np.ones((2, 3))), [1, 1])
    with pytest.raises(rb.InvalidArgument, match="B must be a vector or a matrix of 2 rows"):
        rb.solve(to_sparse(np.eye(2)), [1, 1, 1])
    with pytest.raises(rb.InvalidArgument, match=r"B must have the shape \(2, 2\)"):
        rb.count_eigenvalues(to_sparse(np.eye(2)), to_sparse(np.eye(3)), below=0)
    with pytest.raises(TypeError, match="a sparse array"):
        rb.count_eigenvalues(to_sparse(np.eye(2)), np.eye(2), below=0)
    A = to_sparse(np.eye(3))
    A.indices[2] = 3
    with pytest.raises(rb.InvalidArgument, match="in row 2"):
        rb.solve(A, [1, 1, 1])


def test_a_forked_child_can_factor_after_its_parent():
    """CHOLMOD starts OpenMP's threads, which a child does not inherit. The timeout only ends a hang."""
    script = """if True:
        import os, signal, numpy as np, roundblas as rb, scipy.sparse as sp
        line = sp.diags([-1.0, 2, -1], [-1, 0, 1], (150, 150))
        with rb.threads(1):
            rb.solve(sp.kronsum(line, line), np.ones(150**2))
            if os.fork() == 0:
                signal.alarm(120)
                rb.solve(sp.kronsum(line, line), np.ones(150**2))
                os._exit(0)
        assert os.wait()[1] == 0
    """
    subprocess.run([sys.executable, "-c", script], check=True)
