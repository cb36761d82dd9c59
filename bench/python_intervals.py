"""Times the array functions of intervals beside the same function of one plain array, on the host and on a GPU."""

import operator
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import roundblas as rb
from python_overhead import libraries

CASES: dict[str, tuple[Callable[[rb.Interval, Any], Any], Callable[[Any], Any]]] = {
    "contains": (lambda X, x: X.contains(x), lambda x: operator.le(x, x)),
    "certainly_less": (lambda X, x: X.certainly_less(X), lambda x: operator.lt(x, x)),
    "sum": (lambda X, x: X.sum(), lambda x: x.sum()),
    "prod": (lambda X, x: X.prod(), lambda x: x.prod()),
    "max": (lambda X, x: X.max(), lambda x: x.max()),
    "cumsum": (lambda X, x: X.cumsum(), lambda x: x.cumsum(0)),
    "cumprod": (lambda X, x: X.cumprod(), lambda x: x.cumprod(0)),
}


def milliseconds(call: Callable[..., Any], *operands: Any) -> float:
    """The least of several times. Reading one entry of the result waits for a GPU."""
    times = []
    for _ in range(7):
        start = time.perf_counter()
        entry = call(*operands).reshape(-1)[-1]
        float(entry.lower if isinstance(entry, rb.Interval) else entry)
        times.append(time.perf_counter() - start)
    return 1e3 * min(times)


def main() -> None:
    print(f"{'arrays':9}{'entries':>9}  {'type':9}{'function':16}{'intervals, ms':>14}{'plain, ms':>11}")
    for library, put in libraries():
        n = 2**20 if library == "NumPy" else 2**24
        for dtype in "float64", "float32":
            x = put((1 + np.random.default_rng(0).standard_normal(n) / n).astype(dtype))
            X = rb.Interval(x) / 3 * 3
            for name, (of_intervals, plain) in CASES.items():
                ours, theirs = milliseconds(of_intervals, X, x), milliseconds(plain, x)
                print(f"{library:9}{n:9}  {dtype:9}{name:16}{ours:14.2f}{theirs:11.2f}")


if __name__ == "__main__":
    main()
