"""What the Python package adds to a call: its time on tiny arrays, less that of the C routine that it calls.

Run it where roundblas is installed. It also measures CuPy and PyTorch arrays if they and a GPU are there. The C time
is taken through the package's own entry point with ready arguments, less the time of a call that C refuses at once.
The exit status is 1 if a call on NumPy arrays adds 10 microseconds or more.
"""

import importlib
import importlib.util
import sys
import timeit
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import numpy as np
import roundblas as rb
from roundblas import _library

LIMIT = 10.0
Call = Callable[[], object]


def microseconds(calls: list[Call]) -> list[float]:
    """The least time of each call. Turns are short, so that each call meets a quiet moment and no GPU queue fills."""
    turns = [[timeit.timeit(call, setup=call, number=50) * 2e4 for call in calls] for _ in range(60)]
    return [min(times) for times in zip(*turns, strict=True)]


def layers(call: Call) -> list[Call]:
    """The whole call, its entry point alone, and the same with a null handle, which C refuses at once."""
    call()
    routines = _library.D.routines
    spies = {name: mock.Mock(wraps=entry_point) for name, entry_point in routines.items()}
    with mock.patch.dict(routines, spies):
        call()
    ((name, made),) = [(name, made) for name, spy in spies.items() for made in spy.call_args_list]
    # The recorded arguments keep the call's arrays alive.
    entry_point, arguments = routines[name], made.args
    idle = arguments[0], 0, *arguments[2:]
    return [call, lambda: entry_point(*arguments), lambda: entry_point(*idle)]


def cases(put: Callable[[Any], Any]) -> dict[str, Call]:
    A, x, out = put(np.eye(4) + 1), put(np.ones(4)), put(np.empty((4, 4)))
    X = rb.Interval(A)
    return {
        "matmul": lambda: rb.matmul(A, A, round="up"),
        "matmul, once": lambda: rb.matmul(A, A, round="up", once=True),
        "matmul, out": lambda: rb.matmul(A, A, round="up", out=out),
        "matmul, vector": lambda: rb.matmul(A, x, round="up"),
        "dot": lambda: rb.dot(x, x, round="up"),
        "sum": lambda: rb.sum(x, round="up"),
        "norm": lambda: rb.norm(x, round="up"),
        "add": lambda: rb.add(A, A, round="up"),
        "enclose": lambda: rb.enclose(A, A),
        "Interval +": lambda: X + X,
        "Interval @": lambda: X @ X,
        "solve": lambda: rb.solve(A, x),
        "blas.axpy": lambda: rb.blas.axpy(x, x, alpha=2.0, round="up"),
        "blas.gemv": lambda: rb.blas.gemv(A, x, round="up"),
    }


def libraries() -> Iterator[tuple[str, Callable[[Any], Any]]]:
    yield "NumPy", np.array
    try:
        rb.gpu_name()
    except rb.DeviceError:
        return
    if importlib.util.find_spec("cupy"):
        yield "CuPy", importlib.import_module("cupy").array
    if importlib.util.find_spec("torch"):
        yield "PyTorch", lambda x: importlib.import_module("torch").tensor(x, device="cuda")


def main() -> int:
    print(f"{'arrays':8}{'call':16}{'whole, us':>10}{'added, us':>11}")
    missed = False
    for library, put in libraries():
        # A verified solve on a GPU varies by more than the package adds.
        chosen = {name: call for name, call in cases(put).items() if library == "NumPy" or name != "solve"}
        times = microseconds([layer for call in chosen.values() for layer in layers(call)])
        for name, whole, in_c, passing in zip(chosen, times[::3], times[1::3], times[2::3], strict=True):
            share = whole - (in_c - passing)
            print(f"{library:8}{name:16}{whole:10.1f}{share:11.1f}{'  over the limit' * (share >= LIMIT)}")
            missed |= library == "NumPy" and share >= LIMIT
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
