"""Times convolutions and transforms of intervals: against Arb on one CPU thread, and against a limit on a GPU.

    pip install python-flint && python bench/convolution.py
    python bench/convolution.py gpu

The ratio is the peer's time over ours, so more is better. The two sides run in turn, and the best time of each counts.
"""

import functools
import importlib
import sys

import numpy as np
import roundblas as rb
from timing import best_times, verdict

TURNS = 9
GPU_LIMIT = 0.1  # in seconds


def report(name: str, own: float, other: float, target: float = 0) -> None:
    times = f"{own * 1e3:8.3f} ms  against {other * 1e3:8.3f} ms"
    print(f"{name:38} {times}  ratio {other / own:6.2f}  {verdict(other / own, target)}")


def decaying(half: int, axes: int, last: float) -> rb.Interval:
    """Fourier coefficients from -half to half along each axis, which fall to about `last`. Each is a few ulps wide."""
    weights = last ** (np.abs(np.arange(-half, half + 1)) / half / axes)
    sizes = functools.reduce(np.multiply.outer, [weights] * axes)
    middle = np.random.default_rng(0).standard_normal(sizes.shape) * sizes
    return rb.Interval.from_midrad(middle, np.abs(middle) * 2.0**-52)


def on_cpu() -> None:
    flint = importlib.import_module("flint")
    flint.ctx.prec, flint.ctx.threads = 53, 1
    for last in 1e-16, 1e-100:
        u = decaying(599, 1, last)
        balls = flint.arb_poly([flint.arb(float(mid), float(rad)) for mid, rad in zip(u.mid, u.rad, strict=True)])
        squares = functools.partial(rb.convolve, u, u), functools.partial(balls.__mul__, balls)
        own, other = best_times(*squares, turns=TURNS, warm=True)
        report(f"square of 1,199, decaying to {last:g}", own, other, 5)
    for n, target in (2**16, 3), (60000, 0), (10007, 0):
        x = np.random.default_rng(0).standard_normal(2 * n).view(complex)
        peer = functools.partial(flint.acb.dft, [flint.acb(complex(entry)) for entry in x])
        ours = functools.partial(rb.fft.fft, rb.Interval(x))
        own, other = best_times(ours, peer, turns=TURNS, warm=True)
        report(f"transform of length {n:,}", own, other, target)
        print(f"    largest radius {ours().real.rad.max():.1e}, against {max(float(y.real.rad()) for y in peer()):.1e}")


def on_gpu() -> None:
    """A call on intervals returns once the GPU has finished."""
    cupy, u = importlib.import_module("cupy"), decaying(32, 3, 1e-16)
    x, y = (rb.Interval(cupy.asarray(v.lower), cupy.asarray(v.upper)) for v in (u, u[::-1]))
    (own,) = best_times(functools.partial(rb.convolve, x, y), turns=TURNS, warm=True)
    report("two interval arrays of 65^3", own, GPU_LIMIT, 1)


if __name__ == "__main__":
    with rb.threads(1):
        on_gpu() if sys.argv[1:] == ["gpu"] else on_cpu()
