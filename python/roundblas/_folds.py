"""Sums, products and extrema of intervals along axes, and their running values. A fold is any such reduction.

The bits are the same on every back end and in every layout.
"""

import functools
import math
from collections.abc import Callable
from typing import TypeAlias

from ._enclosures import apply, full, owned, require_real, reshaped
from ._errors import InvalidArgument
from ._layout import row_major
from ._moves import along, shape_of, swapaxes
from ._operands import Ends
from ._reductions import Axis, as_rows, axes_of, one_axis, reduce, sum_along
from ._settings import DOWN, ONCE, UP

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


def total(x: Ends, axis: Axis, keepdims: bool = False) -> Ends:
    """The narrowest enclosure of the sums: each end is summed exactly, and then rounded outward."""
    place, kind, is_whole = x.place, x.kind, count(x, axis) == count(x, None) > 0
    lower, upper = (
        reduce("sum", mode, place, kind, end, kind) if is_whole else sum_along(mode, place, kind, end, axis)
        for mode, end in ((DOWN | ONCE, x.lower), (UP | ONCE, x.top))
    )
    return shaped(owned(Ends(place, kind, lower, upper)), x, axis, keepdims)


def extremum(name: str, x: Ends, axis: Axis, keepdims: bool = False) -> Ends:
    """Encloses the "max" or "min" of the entries, by taking it of each end (papers/intervals.md, I14)."""
    rows = rows_of(require_real(name, x), axis)
    if not rows.lower.shape[1]:
        raise InvalidArgument(f"an axis without entries has no {name}imum")
    return shaped(owned(rows.map(lambda end: x.place.row_extrema(name, end, x.kind))), x, axis, keepdims)


def product(x: Ends, axis: Axis, keepdims: bool = False) -> Ends:
    """Encloses the products. Each step multiplies one half of the entries by the other, so there are log2(n) steps."""
    rest = rows_of(x, axis).map(x.place.transposed)
    n, width = rest.lower.shape
    if n < 2:
        rest = owned(rest if n else full(x, (width,), 1))
    while n > 1:
        half, is_odd = divmod(n, 2)
        pairs = multiply(along(rest, 0, slice(half)), along(rest, 0, slice(half, 2 * half)))
        if is_odd:
            first = multiply(along(pairs, 0, 0), along(rest, 0, n - 1))
            pairs.lower[0], pairs.top[0] = first.lower, first.top
        rest, n = pairs, half
    return shaped(rest, x, axis, keepdims)


def running(name: str, x: Ends, axis: int | None) -> Ends:
    """The "cumsum" or "cumprod" along an axis, or along all entries in C order."""
    if axis is None:
        x, axis = reshaped(x, (count(x, None),)), 0
    place, kind, axis = x.place, x.kind, one_axis(axis, x.lower.ndim)
    lines = row_major(swapaxes(x, axis, -1))
    *others, n = shape = shape_of(lines)
    lower, upper = place.empty(shape, kind), place.empty(shape, kind)
    routine = kind.routines[name + "_interval"]
    place.call(routine, n, math.prod(others), lines.lower, lines.upper, n or 1, lower, upper, n or 1)
    return swapaxes(Ends(place, kind, lower, upper), axis, -1)
