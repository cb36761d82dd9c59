"""Times verified eigenvalues and singular values against the unverified routines with vectors, and measures widths.

    OPENBLAS_NUM_THREADS=1 python bench/spectra.py [ORDER]     one CPU thread, against SciPy and Arb; order 1000 or 800
    python bench/spectra.py gpu [ORDER]                        against cuSOLVER, through CuPy; order 4096

The argument "general" times only the eigenvalues of general matrices, and "hermitian" times only the rest.
The ratio is our time over the peer's, so less is better. The two sides run in turn, and the best time of each counts.
"""

import functools
import importlib
import importlib.util
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import roundblas as rb
from timing import best_times

TURNS = 3
MOST_ULPS = 4


def compare(name: str, ours: Callable[[], rb.Interval], peer: Callable[[], object], target: float, gpu: bool) -> None:
    """A width is in ulps of the value, or of 2^-20 times the largest if that is more."""
    values, timer = ours(), time.perf_counter if gpu else time.process_time
    peer()
    own, other = best_times(ours, peer, turns=TURNS, timer=timer)
    lower, upper = (end.get() if gpu else end for end in (values.lower, values.upper))
    widths = np.maximum((upper - lower).real, (upper - lower).imag)
    ulps = np.max(widths / np.spacing(np.maximum(abs(upper), 2.0**-20 * abs(upper).max())))
    verdict = "met" if own <= target * other and ulps <= MOST_ULPS else "MISSED"
    print(f"{name:24} {own:7.3f} s against {other:7.3f} s  ratio {own / other:5.2f}  {ulps:.3g} ulps  ", end="")
    print(f"target {target:g} and {MOST_ULPS} ulps: {verdict}")


def gpu_peers() -> tuple[Any, Callable[..., object], Callable[..., object]]:
    """CuPy's svd is cuSOLVER's gesvd. CuPy has no solver for pencils, so `pencil` takes the steps of sygvd."""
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


def general_peer(gpu: bool) -> Callable[[Any], object]:
    """CuPy's eig is cuSOLVER's geev, from CuPy 14 on. PyTorch has one too."""
    if not gpu:
        return np.linalg.eig
    cupy = importlib.import_module("cupy")
    if hasattr(cupy.linalg, "eig"):
        return lambda a: cupy.linalg.eig(a)[0].get()
    print("This CuPy has no eig, so the peer for general eigenvalues is PyTorch's.")
    torch = importlib.import_module("torch")
    return lambda a: torch.linalg.eig(torch.from_dlpack(a))[0].cpu()


def compare_general(put: Callable[[Any], Any], n: int, gpu: bool) -> None:
    rng, peer = np.random.default_rng(0), general_peer(gpu)
    for name, parts in ("real", 1), ("complex", 2):
        a = put(rng.standard_normal((n, n * parts)).view(complex if parts == 2 else float))
        compare(f"eigvals, {name}", functools.partial(rb.eigvals, a), functools.partial(peer, a), 4, gpu)
        compare(f"eig, {name}", functools.partial(lambda x: rb.eig(x)[0], a), functools.partial(peer, a), 4, gpu)
    if not gpu and importlib.util.find_spec("flint"):
        small = rng.standard_normal((100, 100))
        arb = functools.partial(importlib.import_module("flint").acb_mat(small.tolist()).eig, right=True)
        compare("eig, order 100, Arb", lambda: rb.eig(small)[0], arb, 1 / 20, gpu)


def main(arguments: list[str]) -> None:
    only = {word for word in arguments if word in ("general", "hermitian")}
    arguments = [word for word in arguments if word not in only]
    gpu = arguments[:1] == ["gpu"]
    n, target = int(arguments[-1]) if len(arguments) > gpu else 4096 if gpu else 1000, 2 if gpu else 5
    (put, svd, pencil), rng = gpu_peers() if gpu else cpu_peers(), np.random.default_rng(0)
    if only != {"hermitian"}:
        compare_general(put, n if gpu or arguments else 800, gpu)
    if only == {"general"}:
        return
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
