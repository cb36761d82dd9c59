"""Routines with stochastic rounding. Their results are not bounds.

Each operation rounds to one of the two numbers beside its exact result, at random, with the probabilities that make the
mean error zero. Each function here is the one of the same name in roundblas, with round="stochastic". It needs a
`seed`, and takes `format` and the other keywords that help(roundblas.matmul) lists.

The seed and the shapes determine every bit, on CPU and GPU. Two calls with the same integer seed use the same random
numbers. So in a loop pass a Generator, which gives each call new ones.
"""

from typing import Any, Unpack

from . import _entrywise, _products, _reductions
from ._arithmetic import FormatOptions, Generator
from ._formats import FormatLike
from ._library import Array
from ._reductions import Axis

__all__ = ["Generator", "add", "cast", "divide", "dot", "fma", "matmul", "multiply", "sqrt", "subtract", "sum", "vdot"]


def cast(
    x: Any,
    format: FormatLike,
    *,
    seed: int | Generator,
    random_bits: int | None = None,
    saturate: bool = False,
    out: Array = None,
) -> Array:
    """Rounds each entry of x stochastically to a format, and returns the values in an array of x's own type."""
    return _entrywise.cast(
        x, format, round="stochastic", seed=seed, random_bits=random_bits, saturate=saturate, out=out
    )


def add(x: Any, y: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns x + y entry by entry, rounded stochastically. It needs a `seed`."""
    return _entrywise.add(x, y, round="stochastic", out=out, **options)


def subtract(x: Any, y: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns x - y entry by entry, rounded stochastically. It needs a `seed`."""
    return _entrywise.subtract(x, y, round="stochastic", out=out, **options)


def multiply(x: Any, y: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns x * y entry by entry, rounded stochastically. It needs a `seed`."""
    return _entrywise.multiply(x, y, round="stochastic", out=out, **options)


def divide(x: Any, y: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns x / y entry by entry, rounded stochastically. It needs a `seed`."""
    return _entrywise.divide(x, y, round="stochastic", out=out, **options)


def sqrt(x: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns the square root of each entry, rounded stochastically. It needs a `seed`."""
    return _entrywise.sqrt(x, round="stochastic", out=out, **options)


def fma(x: Any, y: Any, z: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns x * y + z entry by entry, rounded stochastically. It needs a `seed`."""
    return _entrywise.fma(x, y, z, round="stochastic", out=out, **options)


def matmul(A: Any, B: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns A @ B as numpy.matmul does, with every operation rounded stochastically. It needs a `seed`."""
    return _products.matmul(A, B, round="stochastic", once=False, out=out, **options)


def dot(x: Any, y: Any, *, out: Array = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns the sum of x[i] * y[i], with every operation rounded stochastically. It needs a `seed`."""
    return _products.dot(x, y, round="stochastic", once=False, out=out, **options)


def vdot(x: Any, y: Any, **options: Unpack[FormatOptions]) -> Array:
    """Returns the sum of conj(x[i]) * y[i], with every operation rounded stochastically. It needs a `seed`."""
    return _products.vdot(x, y, round="stochastic", once=False, **options)


def sum(x: Any, axis: Axis = None, **options: Unpack[FormatOptions]) -> Array:
    """Returns the sum of all entries or along `axis`, with every addition rounded stochastically. It needs a `seed`."""
    return _reductions.sum(x, axis, round="stochastic", once=False, **options)
