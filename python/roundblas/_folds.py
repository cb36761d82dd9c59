"""Sums, products and extrema of intervals along axes, and their running values.

Each but the sum is a fixed tree of entrywise operations. So the bits are the same on every back end and in every
layout, an entry is rounded only about 2 log2(n) times, and a GPU needs that many launches.
"""

import functools
import math
from collections.abc import Callable
from typing import TypeAlias

from . import _enclosures
from ._enclosures import apply, full, owned, reshaped
from ._errors import InvalidArgument
from ._moves import along
from ._operands import Ends
from ._reductions import Axis, as_rows, axes_of, one_axis

Operation: TypeAlias = Callable[[Ends, Ends], Ends]

add: Operation = functools.partial(apply, "add_interval")
multiply: Operation = functools.partial(apply, "mul_interval")


def count(x: Ends, axis: Axis) -> int:
    """The number of entries that are folded into one."""
    return math.prod(x.lower.shape[i] for i in axes_of(axis, x.lower.ndim))


def shaped(result: Ends, x: Ends, axis: Axis, keepdims: bool) -> Ends:
    """Gives a fold of x the shape that NumPy would."""
    taken = axes_of(axis, x.lower.ndim)
    lengths = enumerate(x.lower.shape)
    return reshaped(result, tuple(1 if i in taken else n for i, n in lengths if keepdims or i not in taken))


def rows_of(x: Ends, axis: Axis) -> Ends:
    return x.map(lambda end: as_rows(x.place, end, axis)[0])


def _store(target: Ends, axis: int, where: slice, values: Ends) -> None:
    view = along(target, axis, where)
    view.lower[...], view.top[...] = values.lower, values.top


def total(x: Ends, axis: Axis, keepdims: bool = False) -> Ends:
    rows = rows_of(x, axis)
    return shaped(_enclosures.product(rows, full(x, (rows.lower.shape[1],), 1), tight=True), x, axis, keepdims)


def fold(operation: Operation, x: Ends, axis: Axis, keepdims: bool = False, of_nothing: float | None = None) -> Ends:
    """Combines the entries by an associative and commutative operation, which halves their number in each step."""
    rest = rows_of(x, axis).map(x.place.transposed)
    n, width = rest.lower.shape
    if n == 0 and of_nothing is None:
        raise InvalidArgument("an axis without entries has no maximum or minimum")
    if n < 2:
        return shaped(owned(rest if n else full(x, (width,), of_nothing or 0)), x, axis, keepdims)
    while n > 1:
        half, is_odd = divmod(n, 2)
        pairs = operation(along(rest, 0, slice(half)), along(rest, 0, slice(half, 2 * half)))
        if is_odd:
            _store(pairs, 0, slice(1), operation(along(pairs, 0, slice(1)), along(rest, 0, slice(n - 1, n))))
        rest, n = pairs, half
    return shaped(rest, x, axis, keepdims)


def _running(operation: Operation, x: Ends, axis: int) -> Ends:
    """Brent and Kung's scan. The running values of the pairs are those at the odd places, and each even place takes
    one operation more, so there are under 2 n in all."""
    n = x.lower.shape[axis]
    if n < 2:
        return owned(x)
    evens, odds = slice(2, n, 2), slice(1, n, 2)
    at_odds = _running(operation, operation(along(x, axis, slice(0, n - 1, 2)), along(x, axis, odds)), axis)
    result = Ends(x.place, x.kind, x.place.empty(x.lower.shape, x.kind), x.place.empty(x.lower.shape, x.kind))
    _store(result, axis, slice(1), owned(along(x, axis, slice(1))))
    _store(result, axis, odds, at_odds)
    _store(result, axis, evens, operation(along(at_odds, axis, slice((n - 1) // 2)), along(x, axis, evens)))
    return result


def scan(operation: Operation, x: Ends, axis: int | None) -> Ends:
    """The running values along an axis, or along all entries in C order."""
    if axis is None:
        return _running(operation, reshaped(x, (count(x, None),)), 0)
    return _running(operation, x, one_axis(axis, x.lower.ndim))
