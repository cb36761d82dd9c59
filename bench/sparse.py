"""Times sparse products on one CPU thread against SciPy. bench/sparse_speed.cu does the same on a GPU.

    python bench/sparse.py [ENTRIES]        the default is 1e8

The speed is SciPy's time over ours, so more is better. The two run in turn, and the best time of each counts.
"""

import functools
import importlib
import itertools
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import roundblas as rb
from timing import best_times

sparse = importlib.import_module("scipy.sparse")
rng = np.random.default_rng(0)
TURNS = 3


def matrix(lengths: Any, columns: Any) -> Any:
    row_ptr = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    return sparse.csr_array((rng.random(len(columns)), columns, row_ptr), shape=(len(lengths), len(lengths)))


def stencil(entries: float, axes: int, points: int) -> Any:
    """The matrix of a stencil on a periodic grid."""
    side = round((entries / points) ** (1 / axes))
    steps = [s for s in itertools.product((-1, 0, 1), repeat=axes) if points == 3**axes or np.count_nonzero(s) <= 1]
    offsets = np.sort(np.array(steps) @ side ** np.arange(axes)).astype(np.int32)
    columns = (np.arange(side**axes, dtype=np.int32)[:, None] + offsets) % np.int32(side**axes)
    return matrix(np.full(side**axes, points), columns.ravel())


def uneven(entries: float, length_of: Callable[[Any], Any], within: int) -> Any:
    """A matrix whose rows differ in length. A row's columns are drawn in rising order, near the diagonal."""
    lengths = np.minimum(length_of(1 - rng.random(int(entries / 3))), entries / 50).astype(np.int32)
    lengths = lengths[: np.searchsorted(np.cumsum(lengths), entries)]
    n = len(lengths)
    width = np.minimum(n, np.maximum(2 * within, lengths))
    first = np.clip(np.arange(n) - width // 2, 0, n - width).astype(np.int32)
    gap = np.repeat(width // lengths, lengths)
    places = np.arange(len(gap), dtype=np.int32) - np.repeat(np.cumsum(lengths, dtype=np.int32) - lengths, lengths)
    return matrix(
        lengths, np.repeat(first, lengths) + places * gap + rng.integers(n, size=len(gap), dtype=np.int32) % gap
    )


def matrices(entries: float) -> Iterator[tuple[str, Any]]:
    for axes, points in (2, 5), (3, 7), (3, 27):
        yield f"{points}-point stencil", stencil(entries, axes, points)
    yield "power law, anywhere", uneven(entries, lambda u: 2 * u**-0.9, 2**29)
    yield "power law, in a band", uneven(entries, lambda u: 2 * u**-0.9, 2000)
    yield "3 or 100,000 entries", uneven(entries, lambda u: np.where(u < 3e-5, 1e5, 3), 2000)


def main(entries: float) -> None:
    print(f"{'matrix':22} {'rows':>10} {'SciPy ms':>9} {'up ms':>8} {'speed':>6} {'once ms':>8} {'interval ms':>12}")
    speeds = []
    for name, A in matrices(entries):
        x = rng.random(A.shape[1])
        sides = functools.partial(A.__matmul__, x), functools.partial(rb.matmul, A, x, round="up")
        peer, own = best_times(*sides, turns=TURNS, timer=time.thread_time)
        slower = (
            functools.partial(rb.matmul, A, x, round="up", once=True),
            functools.partial(rb.enclose, A, rb.Interval(x, x + 1)),
        )
        once, enclosed = best_times(*slower, turns=1, timer=time.thread_time)
        speeds.append(peer / own)
        figures = f"{peer * 1e3:9.1f} {own * 1e3:8.1f} {peer / own:6.2f} {once * 1e3:8.1f} {enclosed * 1e3:12.1f}"
        print(f"{name:22} {A.shape[0]:10} {figures}", flush=True)
    print(f"geometric mean of the speeds: {statistics.geometric_mean(speeds):.2f}")


if __name__ == "__main__":
    with rb.threads(1):
        main(float(sys.argv[1]) if sys.argv[1:] else 1e8)
