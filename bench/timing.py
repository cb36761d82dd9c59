"""The timing loop that the Python benchmarks share."""

import time
import timeit
from collections.abc import Callable


def best_times(
    *sides: Callable[[], object], turns: int, timer: Callable[[], float] = time.perf_counter, warm: bool = False
) -> tuple[float, ...]:
    """Calls the sides in turn, and returns the least time of each in seconds.

    With `warm`, each timed call follows an untimed one, since the other sides have emptied the caches.
    """
    times = [
        [timeit.timeit(side, setup=side if warm else "pass", timer=timer, number=1) for side in sides]
        for _ in range(turns)
    ]
    return tuple(min(of_side) for of_side in zip(*times, strict=True))


def verdict(ratio: float, target: float) -> str:
    """Says whether a ratio reaches its target. A target of 0 means that there is none."""
    return f"target {target:g}: {'met' if ratio >= target else 'MISSED'}" if target else ""
