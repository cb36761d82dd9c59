"""Times elementary functions of intervals against crival on one CPU thread, and against CuPy on a GPU.

    pip install crival && python bench/functions.py

The ratio is the peer's time over ours, so more is better. The two sides run in turn, and the best time of each counts.
"""

import functools
import importlib
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import roundblas as rb
from timing import best_times, verdict

TURNS = 15
# How many times as fast as the peer each function must be. A function with 0 has no target.
CPU_TARGETS = {"exp": 4.0, "log": 4.0, "sin": 4.0, "tanh": 0.0, "arctan": 0.0}
GPU_TARGETS = {"exp": 0.25, "log": 0.0, "sin": 0.0, "tanh": 0.0}


def report(name: str, count: int, ours: Callable[[], object], peer: Callable[[], object], target: float) -> None:
    own, other = np.array(best_times(ours, peer, turns=TURNS)) * 1e9 / count
    print(f"{name:12} {own:8.3f} ns  peer {other:8.3f} ns  ratio {other / own:5.2f}  {verdict(other / own, target)}")


def ends(count: int) -> tuple[Any, Any]:
    lower = np.random.default_rng(0).uniform(0.01, 20, count)
    return lower, lower + 1e-6


def on_cpu() -> None:
    ival, (lower, upper) = importlib.import_module("ival"), ends(10**6)
    x, peer_x = rb.Interval(lower, upper), ival.Interval(lower, upper)
    with rb.threads(1), rb.backend("cpu"):
        for name, target in CPU_TARGETS.items():
            peer = functools.partial(getattr(ival, name.replace("arc", "a")), peer_x)
            report("cpu " + name, x.size, getattr(x, name), peer, target)


def on_gpu() -> None:
    cupy = importlib.import_module("cupy")
    lower, upper = map(cupy.asarray, ends(2**26))
    x = rb.Interval(lower, upper)

    def both_ends(name: str) -> None:
        getattr(cupy, name)(lower), getattr(cupy, name)(upper)
        cupy.cuda.Device().synchronize()

    for name, target in GPU_TARGETS.items():
        report("gpu " + name, x.size, getattr(x, name), functools.partial(both_ends, name), target)


if __name__ == "__main__":
    on_gpu() if sys.argv[1:] == ["gpu"] else on_cpu()
