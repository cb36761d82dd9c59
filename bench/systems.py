"""Times verified least squares against the unverified routine, and the inverse of a banded matrix against a random one.

    OPENBLAS_NUM_THREADS=1 python bench/systems.py [ROWS]     one CPU thread, against SciPy's dgels; 100000 rows
    python bench/systems.py gpu [ROWS]                        against cuSOLVER's QR and a triangular solve, through CuPy

The ratio is our time over the peer's, so less is better. The two sides run in turn, and the best time of each counts.
"""

import functools
import importlib
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import roundblas as rb
from spectra import compare

COLUMNS = 200
ORDER = 1200


def gpu_peer() -> tuple[Any, Callable[..., object]]:
    """The factor R of [A b] consists of the factor R of A, and a last column that holds Q^T b."""
    cupy, solve = importlib.import_module("cupy"), importlib.import_module("cupyx.scipy.linalg").solve_triangular

    def least_squares(a: Any, b: Any) -> object:
        triangle = cupy.linalg.qr(cupy.column_stack([a, b]), mode="r")
        return solve(triangle[:-1, :-1], triangle[:-1, -1]).get()

    return cupy.asarray, least_squares


def cpu_peer() -> tuple[Any, Callable[..., object]]:
    dgels = importlib.import_module("scipy.linalg.lapack").dgels
    return np.asarray, functools.partial(dgels, lwork=128 * COLUMNS)


def main(arguments: list[str]) -> None:
    gpu = arguments[:1] == ["gpu"]
    rows = int(arguments[-1]) if len(arguments) > gpu else 100_000
    (put, peer), rng = gpu_peer() if gpu else cpu_peer(), np.random.default_rng(0)
    left, right = (np.linalg.qr(rng.standard_normal((m, COLUMNS)))[0] for m in (rows, COLUMNS))
    for decades in 0, 12:
        matrix = np.asfortranarray(left * np.logspace(0, -decades, COLUMNS) @ right)
        for kind, side in ("random", rng.standard_normal(rows)), ("fitting", matrix @ rng.standard_normal(COLUMNS)):
            a, b = put(matrix), put(side)
            ours = functools.partial(rb.lstsq, a, b)
            compare(f"lstsq, 1e{decades}, {kind} b", ours, functools.partial(peer, a, b), 8, gpu)
    banded = put(4 * np.eye(ORDER) - np.eye(ORDER, k=1) - np.eye(ORDER, k=-1))
    dense = put(rng.standard_normal((ORDER, ORDER)))
    compare("tridiagonal inverse", functools.partial(rb.inv, banded), functools.partial(rb.inv, dense), 2, gpu)


if __name__ == "__main__":
    with rb.threads(1):
        main(sys.argv[1:])
