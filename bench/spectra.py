"""Times verified singular values and pencils against the unverified routines with vectors, and measures their widths.

    OPENBLAS_NUM_THREADS=1 python bench/spectra.py [ORDER]     one CPU thread, against SciPy; order 1000
    python bench/spectra.py gpu [ORDER]                        against cuSOLVER, through CuPy; order 4096

The ratio is our time over the peer's, so less is better. The two sides run in turn, and the best time of each counts.
"""

import functools
import importlib
import sys
import time
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
import roundblas as rb

TURNS = 3
MOST_ULPS = 4


def compare(name: str, ours: Callable[[], rb.Interval], peer: Callable[[], object], target: float, gpu: bool) -> None:
    """A width is in ulps of the value, or of 2^-20 times the largest if that is more."""
    values, timer = ours(), time.perf_counter if gpu else time.process_time
    peer()
    turns = [[timeit.timeit(side, number=1, timer=timer) for side in (ours, peer)] for _ in range(TURNS)]
    own, other = np.min(turns, axis=0)
    lower, upper = (end.get() if gpu else end for end in (values.lower, values.upper))
    ulps = np.max((upper - lower) / np.spacing(np.maximum(abs(upper), 2.0**-20 * abs(upper).max())))
    verdict = "met" if own <= target * other and ulps <= MOST_ULPS else "MISSED"
    print(f"{name:24} {own:7.3f} s against {other:7.3f} s  ratio {own / other:5.2f}  {ulps:.3g} ulps  ", end="")
    print(f"target {target:g} and {MOST_ULPS} ulps: {verdict}")


def gpu_peers() -> tuple[Any, Callable[..., object], Callable[..., object]]:
    """CuPy's svd is cuSOLVER's gesvd. It has no pencils, so these are the steps of sygvd."""
    cupy, solve = importlib.import_module("cupy"), importlib.import_module("cupyx.scipy.linalg").solve_triangular

    def svd(a: Any) -> object:
        return cupy.linalg.svd(a, full_matrices=False)[1].get()

    def pencil(a: Any, b: Any) -> object:
        factor = cupy.linalg.cholesky(b)
        vectors = cupy.linalg.eigh(solve(factor, solve(factor, a, lower=True).conj().T, lower=True))[1]
        return solve(factor, vectors, lower=True, trans="C")[0].get()

    return cupy.asarray, svd, pencil


def cpu_peers() -> tuple[Any, Callable[..., object], Callable[..., object]]:
    linalg = importlib.import_module("scipy.linalg")
    return np.asarray, functools.partial(linalg.svd, full_matrices=False), functools.partial(linalg.eigh, driver="gvd")


def main(arguments: list[str]) -> None:
    gpu = arguments[:1] == ["gpu"]
    n, target = int(arguments[-1]) if len(arguments) > gpu else 4096 if gpu else 1000, 2 if gpu else 5
    (put, svd, pencil), rng = gpu_peers() if gpu else cpu_peers(), np.random.default_rng(0)
    for name, parts in ("real", 1), ("complex", 2):
        x, y = (rng.standard_normal((n, n * parts)).view(complex if parts == 2 else float) for _ in range(2))
        general, a, b = put(x), put(x + x.conj().T), put(y + y.conj().T + 6 * n**0.5 * np.eye(n))
        ours = functools.partial(rb.svdvals, general)
        compare(f"singular values, {name}", ours, functools.partial(svd, general), target, gpu)
        ours = functools.partial(rb.eigvalsh, a, b, lower=True)
        compare(f"pencil, {name}", ours, functools.partial(pencil, a, b), target, gpu)
    orthogonal = put(np.linalg.qr(rng.standard_normal((n, n)))[0])
    norm = rb.Interval(orthogonal).norm(2)
    print(f"2-norm of an orthogonal matrix: relative width {float(norm.upper - norm.lower):.2g}, target 1e-12")


if __name__ == "__main__":
    with rb.threads(1):
        main(sys.argv[1:])
