"""NumPy's functions that only move entries, under their names and parameters, for the ends of intervals.

They use only what NumPy, CuPy and PyTorch do alike: views, assignment, indexing and `where`. A result may be a view of
an operand, and its entries are not checked.
"""

import itertools
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ._borrow import borrow
from ._enclosures import broadcast, full, reshaped
from ._errors import InvalidArgument
from ._layout import common_shape, is_by_columns
from ._library import Array
from ._operands import Enclosure, Ends, convert, ends_of
from ._places import HOST, Place, Shape, foreign_place
from ._reductions import Axis, axes_of, one_axis
from ._settings import choose


def shape_of(x: Ends) -> Shape:
    return tuple(x.lower.shape)


def stand_in(x: Ends) -> Array:
    """A host array of the same shape and type that takes no memory, from which NumPy can work out a shape."""
    return np.broadcast_to(x.kind.zero, shape_of(x))


def _new(like: Ends, shape: Shape) -> Ends:
    return Ends(like.place, like.kind, like.place.empty(shape, like.kind), like.place.empty(shape, like.kind))


def _index(axis: int, index: Any) -> tuple[Any, ...]:
    return *[slice(None)] * axis, index, ...


def along(x: Ends, axis: int, index: Any) -> Ends:
    """Indexes one axis."""
    return x.map(operator.itemgetter(_index(axis, index)))


def _selector(name: str, value: Any, categories: str, place: Place) -> tuple[Place, Array]:
    """Checks a mask or an array of indices. Returns it with the place in which it will index an operand of `place`."""
    if isinstance(value, Enclosure | np.ma.MaskedArray):
        raise TypeError(
            f"{name} must be a plain array, such as X.certainly_less(Y) gives, not a {type(value).__name__}"
        )
    if not isinstance(value, np.ndarray) and not foreign_place(value) and (borrowed := borrow(value)) is not None:
        value = borrowed
    home: Place = foreign_place(value) or HOST
    if home is HOST:
        value = np.asarray(value) if np.size(value) else np.zeros(np.shape(value), np.int64)
    elif place not in (home, HOST):
        raise TypeError(f"{name} is an array of {home.name}, but the intervals are of {place.name}")
    if home.category(value) not in categories:
        raise TypeError(f"{name} must hold {'booleans' if 'b' in categories else 'integers'}, not {value.dtype}")
    return (place, place.from_host(value)) if home is HOST else (home, value)


def with_new_shape(function: Callable[..., Array]) -> Callable[..., Ends]:
    """Adapts a NumPy function that only adds or removes axes of length one."""
    return lambda x, *rest, **options: reshaped(x, function(stand_in(x), *rest, **options).shape)


def with_new_axes(function: Callable[..., Array]) -> Callable[..., Ends]:
    """Adapts a NumPy function that permutes axes.

    Applied to an array whose axis i has length i, the function gives a result whose shape is the permutation.
    """

    def permute(x: Ends, *rest: Any, **options: Any) -> Ends:
        axes = function(np.empty(range(x.lower.ndim)), *rest, **options).shape
        return x.map(lambda end: x.place.permuted(end, axes))

    return permute


transpose, moveaxis, swapaxes = with_new_axes(np.transpose), with_new_axes(np.moveaxis), with_new_axes(np.swapaxes)
expand_dims, squeeze = map(with_new_shape, (np.expand_dims, np.squeeze))
atleast_1d, atleast_2d, atleast_3d = map(with_new_shape, (np.atleast_1d, np.atleast_2d, np.atleast_3d))


def copy(x: Ends, order: str = "K", subok: bool = False) -> Ends:
    """Returns x, since the caller copies every result. `order` is ignored, since layout never changes a result."""
    return x


def reshape(x: Ends, shape: Any = None, order: str = "C", *, newshape: Any = None, copy: bool | None = None) -> Ends:
    if copy is False:
        raise InvalidArgument("np.reshape copies intervals: X.reshape gives a view")
    lengths = stand_in(x).reshape(newshape if shape is None else shape).shape
    if choose("order", order, {"C": False, "F": True, "A": is_by_columns(x.place, x.lower)}):
        return transpose(reshaped(transpose(x), lengths[::-1]))
    return reshaped(x, lengths)


def ravel(x: Ends, order: str = "C") -> Ends:
    if order == "K":  # as in memory
        strides = x.place.strides(x.lower)
        x, order = transpose(x, sorted(range(x.lower.ndim), key=lambda axis: -abs(strides[axis]))), "C"
    return reshape(x, -1, order)


def broadcast_to(x: Ends, shape: Any, subok: bool = False) -> Ends:
    return broadcast(x, np.broadcast_shapes(shape))


def flip(x: Ends, axis: Axis = None) -> Ends:
    return x.map(lambda end: x.place.flipped(end, axes_of(axis, x.lower.ndim)))


def rot90(x: Ends, k: int = 1, axes: Sequence[int] = (0, 1)) -> Ends:
    first, second = axes_of(tuple(axes), x.lower.ndim)
    for _ in range(operator.index(k) % 4):
        x = swapaxes(flip(x, second), first, second)
    return x


def diagonal(x: Ends, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Ends:
    first, second = axes_of((axis1, axis2), x.lower.ndim)
    # CuPy's and PyTorch's own methods do not all take an offset beyond the corner.
    offset = max(-x.lower.shape[first], min(operator.index(offset), x.lower.shape[second]))
    return x.map(lambda end: end.diagonal(offset, first, second))


def diag(x: Ends, k: int = 0) -> Ends:
    if x.lower.ndim == 2:
        return diagonal(x, k)
    if x.lower.ndim != 1:
        raise InvalidArgument(f"diag takes a vector or a matrix, not {x.lower.ndim} axes")
    order = len(x.lower) + abs(operator.index(k))
    made, first = _new(x, (order * order,)), k if k >= 0 else -k * order
    for target, end in (made.lower, x.lower), (made.top, x.top):
        target[...] = 0
        target[first :: order + 1][: len(end)] = end
    return reshaped(made, (order, order))


def where(condition: Any, x: Ends, y: Ends) -> Ends:
    place, mask = _selector("the condition", condition, "biu", x.place)
    common_shape(mask.shape, x.lower.shape, y.lower.shape)
    x, y, mask = convert(x, place, x.kind), convert(y, place, x.kind), mask != 0
    return Ends(place, x.kind, place.library.where(mask, x.lower, y.lower), place.library.where(mask, x.top, y.top))


def _triangle(x: Ends, relation: Callable[[Array, Array], Array], k: int) -> Ends:
    if not x.lower.ndim:
        raise InvalidArgument("a single interval has no triangle")
    rows, cols = (shape_of(x) * 2)[-2:]  # as in NumPy, a vector stands for each row of a square
    mask = relation(x.place.arange(cols), x.place.arange(rows)[:, None] + operator.index(k))
    return where(mask, x, full(x, (), 0))


def tril(x: Ends, k: int = 0) -> Ends:
    return _triangle(x, operator.le, k)


def triu(x: Ends, k: int = 0) -> Ends:
    return _triangle(x, operator.ge, k)


def concatenate(parts: Sequence[Ends], axis: int | None = 0) -> Ends:
    if axis is None:
        return concatenate([ravel(x) for x in parts])
    axis, shapes = one_axis(axis, parts[0].lower.ndim), [shape_of(x) for x in parts]
    if len({(len(shape), shape[:axis], shape[axis + 1 :]) for shape in shapes}) > 1:
        raise InvalidArgument(
            f"the shapes {' and '.join(map(str, dict.fromkeys(shapes)))} do not join along axis {axis}"
        )
    starts = [0, *itertools.accumulate(shape[axis] for shape in shapes)]
    made = _new(parts[0], (*shapes[0][:axis], starts[-1], *shapes[0][axis + 1 :]))
    for x, (start, stop) in zip(parts, itertools.pairwise(starts), strict=True):
        index = _index(axis, slice(start, stop))
        made.lower[index], made.top[index] = x.lower, x.top
    return made


def stack(parts: Sequence[Ends], axis: int = 0) -> Ends:
    if len(set(map(shape_of, parts))) > 1:
        raise InvalidArgument("the arrays of a stack must have one shape")
    return concatenate([expand_dims(x, axis) for x in parts], axis)


def hstack(parts: Sequence[Ends]) -> Ends:
    return concatenate([atleast_1d(x) for x in parts], int(parts[0].lower.ndim > 1))


def vstack(parts: Sequence[Ends]) -> Ends:
    return concatenate([atleast_2d(x) for x in parts])


def dstack(parts: Sequence[Ends]) -> Ends:
    return concatenate([atleast_3d(x) for x in parts], 2)


def column_stack(parts: Sequence[Ends]) -> Ends:
    return concatenate([x if x.lower.ndim > 1 else transpose(atleast_2d(x)) for x in parts], 1)


def with_leading_axes(x: Ends, ndim: int) -> Ends:
    return reshaped(x, (1,) * (ndim - x.lower.ndim) + shape_of(x))


def leaves(blocks: Any, depth: int = 0) -> list[tuple[Any, int]]:
    """The arrays in the nested lists of np.block, each with its depth."""
    if isinstance(blocks, tuple) or (isinstance(blocks, list) and not blocks):
        raise InvalidArgument("blocks are arranged in lists, of which none is empty")
    return (
        [leaf for item in blocks for leaf in leaves(item, depth + 1)] if isinstance(blocks, list) else [(blocks, depth)]
    )


def block(blocks: Any, parts: Sequence[Ends]) -> Ends:
    """Puts the parts where the leaves of `blocks` are."""
    depth, *others = {depth for _, depth in leaves(blocks)}
    if others:
        raise InvalidArgument("all blocks must lie equally deep in their lists")
    ndim, supply = max(depth, *(x.lower.ndim for x in parts)), iter(parts)

    def assemble(items: Any, axis: int) -> Ends:
        if not axis:
            return with_leading_axes(next(supply), ndim)
        return concatenate([assemble(item, axis + 1) for item in items], axis)

    return assemble(blocks, -depth)


def split(function: Callable[..., Any], x: Ends, indices_or_sections: Any, axis: int = 0) -> list[Ends]:
    """`function` is np.split or np.array_split, and decides the lengths of equal sections."""
    axis, cuts = one_axis(axis, x.lower.ndim), indices_or_sections
    if not np.ndim(cuts):
        cuts = list(itertools.accumulate(piece.shape[axis] for piece in function(stand_in(x), cuts, axis)))[:-1]
    return [along(x, axis, slice(*ends)) for ends in itertools.pairwise([0, *map(operator.index, cuts), None])]


def _flat_unless(x: Ends, axis: int | None) -> tuple[Ends, int]:
    return (ravel(x), 0) if axis is None else (x, one_axis(axis, x.lower.ndim))


def take(x: Ends, indices: Any, axis: int | None = None) -> Ends:
    place, picks = _selector("indices", indices, "iu", x.place)
    x, axis = _flat_unless(convert(x, place, x.kind), axis)
    shape, n = shape_of(x), x.lower.shape[axis]
    if math.prod(picks.shape) and not -n <= int(picks.min()) <= int(picks.max()) < n:  # CuPy would wrap around
        raise IndexError(f"an index is out of range for an axis of length {n}")
    flat = place.cast(picks, "int64").reshape(math.prod(picks.shape))
    return reshaped(along(x, axis, flat), (*shape[:axis], *picks.shape, *shape[axis + 1 :]))


def with_repeats_settled(x: Ends, index: Any, value: Ends) -> Ends:
    """Prepares the value of x[index] = value, so that an entry which the index names twice gets one interval twice.

    CuPy and PyTorch do not say which value is stored last, so the two ends could otherwise come from different
    intervals.
    """
    parts = index if isinstance(index, tuple) else (index,)
    if x.place is HOST or all(part is None or part is ... or isinstance(part, int | slice) for part in parts):
        return value
    numbers = x.place.arange(math.prod(shape_of(x)))
    picked = numbers.reshape(shape_of(x))[index]
    shape, count = tuple(picked.shape), math.prod(picked.shape)
    entries = picked.reshape(count) + 0  # a copy, even if the index made a view
    numbers[entries] = x.place.arange(count)
    spread = broadcast(value, (1,) * (value.lower.ndim - len(shape)) + shape)
    return reshaped(reshaped(spread, (count,)).map(operator.itemgetter(numbers[entries])), shape)


def delete(x: Ends, obj: Any, axis: int | None = None) -> Ends:
    x, axis = _flat_unless(x, axis)
    return take(x, np.delete(np.arange(x.lower.shape[axis]), obj), axis)


def _copies(x: Ends, axis: int, count: int, of_each_entry: bool) -> Ends:
    """Repeats each entry along an axis, or the whole axis."""
    if (count := operator.index(count)) < 0:
        raise InvalidArgument(f"entries cannot be repeated {count} times")
    shape, at = shape_of(x), axis + of_each_entry
    spread = broadcast(expand_dims(x, at), (*shape[:at], count, *shape[at:]))
    return reshaped(spread, (*shape[:axis], count * shape[axis], *shape[axis + 1 :]))


def repeat(x: Ends, repeats: Any, axis: int | None = None) -> Ends:
    x, axis = _flat_unless(x, axis)
    if np.ndim(repeats):
        return take(x, np.repeat(np.arange(x.lower.shape[axis]), repeats), axis)
    return _copies(x, axis, repeats, of_each_entry=True)


def tile(x: Ends, reps: Any) -> Ends:
    counts = np.ravel(reps).tolist()
    x = with_leading_axes(x, len(counts))
    for axis, count in enumerate(counts, x.lower.ndim - len(counts)):
        x = _copies(x, axis, count, of_each_entry=False)
    return x


def roll(x: Ends, shift: Any, axis: Axis = None) -> Ends:
    if axis is None:
        return reshaped(roll(ravel(x), shift, 0), shape_of(x))
    for steps, given in np.broadcast(shift, axis):
        at = one_axis(given, x.lower.ndim)
        cut = -operator.index(steps) % (x.lower.shape[at] or 1)
        x = concatenate([along(x, at, slice(cut, None)), along(x, at, slice(cut))], at)
    return x


def _mirrored(places: Array, period: int, turn: int) -> Array:
    """Reduces indices modulo the period, and reflects those beyond turn / 2."""
    return np.minimum(places % period, turn - places % period)


# For each mode of np.pad, a function that maps indices outside an axis of n entries to the entries that they copy.
_SOURCES: dict[str, Callable[[Array, int], Array] | None] = {
    "constant": None,
    "edge": lambda places, n: np.clip(places, 0, n - 1),
    "wrap": lambda places, n: places % n,
    "reflect": lambda places, n: _mirrored(places, max(2 * n - 2, 1), 2 * n - 2),
    "symmetric": lambda places, n: _mirrored(places, 2 * n, 2 * n - 1),
}


def pad(x: Ends, pad_width: Any, mode: str = "constant", *, constant_values: Any = 0) -> Ends:
    """The constants are enclosed in the type of x."""
    source, widths, ndim = choose("mode", mode, _SOURCES), np.asarray(pad_width), x.lower.ndim
    if widths.dtype.kind not in "iu" or (widths < 0).any():
        raise InvalidArgument("pad_width must hold integers that are not negative")
    constants = broadcast(convert(ends_of(constant_values), x.place, x.kind), (ndim, 2))
    for axis, (before, after) in enumerate(np.broadcast_to(widths, (ndim, 2)).tolist()):
        shape, n = shape_of(x), x.lower.shape[axis]
        if source and not n and before + after:
            raise InvalidArgument(f"axis {axis} has no entries, so only a constant can pad it")
        if source:
            first, last = (take(x, source(np.arange(*ends), n), axis) for ends in ((-before, 0), (n, n + after)))
        else:
            first, last = (
                broadcast(along(along(constants, 0, axis), 0, side), (*shape[:axis], width, *shape[axis + 1 :]))
                for side, width in enumerate((before, after))
            )
        x = concatenate([first, x, last], axis)
    return x
