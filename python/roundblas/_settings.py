"""Defaults for the calls of one thread. They are context variables, so each asyncio task has its own too."""

import operator
import warnings
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar, Token
from typing import Any, Literal, TypeAlias, TypeVar

from ._errors import InvalidArgument
from ._library import CPU, CUDA, Rounding

Mode: TypeAlias = Literal["nearest", "zero", "up", "down"]
Value = TypeVar("Value")

NEAREST, TOWARD_ZERO, UP, DOWN, ONCE = 0, 1, 2, 3, 8
MODES = {"nearest": NEAREST, "zero": TOWARD_ZERO, "up": UP, "down": DOWN}

default_mode = ContextVar("roundblas.rounding", default=NEAREST)
host_backend = ContextVar("roundblas.backend", default=CPU)
thread_limit = ContextVar("roundblas.threads", default=0)
progress_function = ContextVar[Callable[[str, float], object] | None]("roundblas.progress", default=None)


def choose(option: str, given: Any, choices: Mapping[Any, Value]) -> Value:
    try:
        return choices[given]
    except (KeyError, TypeError):
        raise InvalidArgument(f"{option} must be one of {', '.join(map(repr, choices))}, not {given!r}") from None


def integer(option: str, given: Any, least: int, most: int) -> int:
    value = operator.index(given)
    if not least <= value <= most:
        raise InvalidArgument(f"{option} must be from {least} to {most}, not {value}")
    return value


def mode_of(round: str | None, once: bool | None) -> int:
    """The rbl_round of a call. If `round` or `once` is None, it comes from the thread's default."""
    default = default_mode.get()
    if once is None and type(round) is str and round in MODES:
        return MODES[round] | default & ONCE
    direction = default & ~ONCE if round is None else choose("round", round, MODES)
    return direction | (default & ONCE if once is None else ONCE if once else 0)


def rounds_once(mode: Rounding) -> bool:
    return isinstance(mode, int) and mode >= ONCE


class _Block(AbstractContextManager[None]):
    """Holds a setting within a `with` block."""

    def __init__(self, variable: ContextVar[Any], value: object) -> None:
        self.variable, self.value = variable, value
        self.token: Token[Any] | None = None

    def __enter__(self) -> None:
        if self.token is not None:
            raise RuntimeError(f"call {self.variable.name} again for each `with` block")
        self.token = self.variable.set(self.value)

    def __exit__(self, *error: object) -> None:
        if self.token is not None:
            self.variable.reset(self.token)

    def __del__(self) -> None:
        if self.token is None:  # the caller may be taking results for bounds
            warnings.warn(f"{self.variable.name}(...) has no effect outside `with`", RuntimeWarning, stacklevel=2)


def rounding(mode: Mode, *, once: bool = False) -> AbstractContextManager[None]:
    """Sets the default `round` and `once` of this thread's roundblas calls, within a `with` block.

        with rb.rounding("up"):
            bound = rb.matmul(A, B)

    Python's and NumPy's own arithmetic, such as `A @ B` on plain arrays, still rounds to nearest.
    """
    return _Block(default_mode, choose("mode", mode, MODES) | (ONCE if once else 0))


def backend(name: Literal["cpu", "cuda"]) -> AbstractContextManager[None]:
    """Chooses where this thread's calls on NumPy arrays run, within a `with` block. The default is "cpu".

    With "cuda", each call copies its arrays to a GPU and back. It uses the GPU that was current at the thread's first
    such call. Arrays of CuPy and PyTorch are always used where they are.
    """
    return _Block(host_backend, choose("backend", name, {"cpu": CPU, "cuda": CUDA}))


def threads(count: int) -> AbstractContextManager[None]:
    """Limits the number of CPU threads that this thread's calls use, within a `with` block. No result depends on it."""
    return _Block(thread_limit, integer("count", count, 1, 1024))


def progress(function: Callable[[str, float], object]) -> AbstractContextManager[None]:
    """Reports the progress of this thread's sparse proofs, within a `with` block.

    A proof calls function(step, fraction) as it goes. `step` is a string such as "factoring", and `fraction` is the
    part of that step that is done, from 0 to 1.
    """
    if not callable(function):
        raise TypeError(f"a function is needed, not a {type(function).__name__}")
    return _Block(progress_function, function)
