"""Uses each part of the wheel on a machine that has nothing else. bare_machine.sh makes that machine."""

import ctypes
import os
import platform
import resource
import signal
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import roundblas as rb

FE_TONEAREST, FE_UPWARD = 0, {"x86_64": 0x800, "aarch64": 0x400000}[platform.machine()]
A = np.array([[2.0, 1], [1, 2]])


def is_sharp(X, exact):
    ends = zip(np.ravel(X.lower), np.ravel(X.upper), exact, strict=True)
    return all(Fraction(lower) <= x <= Fraction(upper) < lower + 1e-13 for lower, upper, x in ends)


def error_of(function, *arguments):
    try:
        function(*arguments)
    except (OSError, rb.Error) as error:
        return error
    return None


def check_that_the_machine_is_bare():
    for name in "liblapack.so.3", "libblas.so.3", "libgomp.so.1", "libmpfr.so.6", "libgmp.so.10":
        assert error_of(ctypes.CDLL, name), f"{name} is here"


def check_memory_limits():
    """SciPy's OpenBLAS hangs if it cannot map its buffer. Each child loads it afresh, and the alarm ends a hang."""
    outcomes = []
    for spare_mebibytes in range(50, 500, 50):
        if (child := os.fork()) == 0:
            signal.alarm(120)
            used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_AS, (used + (spare_mebibytes << 20),) * 2)
            error = error_of(rb.inv, np.eye(100) + 1)
            os._exit(0 if error is None else 2 if isinstance(error, rb.OutOfMemory) else 1)
        outcomes.append(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    assert set(outcomes) == {0, 2} and outcomes[-1] == 0, outcomes


def check_the_first_proof():
    """It starts the threads of SciPy's OpenBLAS, which must not inherit a directed mode from the caller or from us."""
    libm = ctypes.CDLL("libm.so.6")
    libm.fesetround(FE_UPWARD)
    x = rb.solve(A, [1, 1])
    assert libm.fegetround() == FE_UPWARD
    libm.fesetround(FE_TONEAREST)
    assert is_sharp(x, [Fraction(1, 3)] * 2)
    assert "scipy" not in sys.modules and "cython_lapack" in Path("/proc/self/maps").read_text()

    from scipy.linalg.blas import dgemm

    rows = np.tile([1, 2.0**-60, -(2.0**-70)] + [0] * 397, (400, 1))
    assert (dgemm(1, rows, np.ones((400, 400))) == 1).all()


def check_products():
    rows = np.tile([1, 2.0**-60] * 200, (400, 1))  # large enough for threads
    columns = np.eye(400) + np.roll(np.eye(400), 1, axis=0)
    assert (rb.matmul(rows, columns, round="down") == 1).all()
    assert (rb.matmul(rows, columns, round="up") == 1 + 2.0**-52).all()


def check_other_proofs():
    for matrix in A, A + 0j:
        assert is_sharp(rb.eigvalsh(matrix), [1, 3])
        assert is_sharp(rb.svdvals(matrix), [3, 1])
        assert is_sharp(rb.det(matrix).real, [3])
        assert is_sharp(rb.lstsq(matrix[:, :1], [1, 0]).real, [Fraction(2, 5)])
        eigenvalues = rb.eigvals(np.array([[2, 3], [1, 4]], matrix.dtype)).real
        assert is_sharp(eigenvalues[np.argsort(eigenvalues.lower)], [1, 5])
        rb.prove_positive_definite(matrix)


def check_sparse_proofs():
    """Without SuiteSparse, a small matrix takes the dense route, and a large one is refused with advice."""
    from scipy.sparse import eye

    assert is_sharp(rb.solve(3 * eye(2, format="csr"), [1, 1]), [Fraction(1, 3)] * 2)
    error = error_of(rb.solve, eye(10**6, format="csr") + eye(10**6, k=1) * 2, np.ones(10**6))
    assert isinstance(error, rb.NotSupported) and "libsuitesparse-dev" in str(error), error


def check_reference_and_study():
    x = np.array([1, 2.0**-60])
    assert rb.reference(rb.matmul, A, x).judge(A @ x, round="up").not_bounds == 2
    rows = rb.study("dot", sizes=[100, 1000], round="up", seeds=1)
    assert [(row["n"], row["false_bounds"]) for row in rows] == [(100, 0), (1000, 0)]
    assert all(row["min_ulps"] > 0 for row in rows)


check_that_the_machine_is_bare()
check_memory_limits()
check_the_first_proof()
check_products()
check_other_proofs()
check_sparse_proofs()
check_reference_and_study()
print("The wheel works on a bare machine.")
