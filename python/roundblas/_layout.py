"""Describes arrays by the BLAS's increments and leading dimensions, and copies those that have none."""

import math
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from ._errors import InvalidArgument
from ._library import Array, Kind
from ._operands import Ends
from ._places import HOST, Place, Shape, foreign_place

OP_N, OP_T = 0, 1
_LEAST_FOR_ONE_BLOCK = 2**14  # entries
shape_of = operator.attrgetter("shape")


def common_shape(*shapes: Shape) -> Shape:
    common: Shape = ()
    for shape in shapes:
        if not common:
            common = shape
        elif shape and shape != common:
            try:
                return np.broadcast_shapes(*shapes)
            except ValueError:
                listed = " and ".join(str(tuple(shape)) for shape in shapes)
                raise InvalidArgument(f"the shapes {listed} cannot be broadcast together") from None
    return common


def matrix_layout(place: Place, kind: Kind, x: Array) -> tuple[int, int] | None:
    """The op and the leading dimension that describe the last two axes of x, or None if BLAS cannot describe them."""
    shape, strides, size = x.shape, place.strides(x), kind.size
    rows, cols, down, across = shape[-2], shape[-1], strides[-2], strides[-1]
    if len(shape) > 2 and strides[0] % size:
        return None
    if across == size and rows > 1 and down >= cols * size > 0 and not down % size:
        return OP_T, down // size
    if down == size and cols > 1 and across >= rows * size > 0 and not across % size:
        return OP_N, across // size
    if rows * cols <= 1 or (cols == 1 and down == size):
        return OP_N, rows or 1
    if rows == 1 and across >= size and not across % size:
        return OP_N, across // size
    if cols == 1 and down >= size and not down % size:
        return OP_T, down // size
    return None


def as_matrix(place: Place, kind: Kind, x: Array) -> tuple[Array, int, int]:
    """Returns x, or a copy if BLAS cannot describe x, with its op and its leading dimension."""
    if place.is_contiguous(x) and (shape := x.shape)[-2] > 1:  # the common case, and quicker to see
        return x, OP_T, shape[-1] or 1
    if layout := matrix_layout(place, kind, x):
        return x, layout[0], layout[1]
    return place.copy(x, kind), OP_T, x.shape[-1] or 1


def as_columns(place: Place, kind: Kind, x: Array) -> tuple[Array, int]:
    """Returns x, or a copy if x is not column-major, with its leading dimension."""
    if place is HOST and x.flags.forc:
        return np.asfortranarray(x), len(x) or 1
    layout = matrix_layout(place, kind, x)
    if layout and layout[0] == OP_N:
        return x, layout[1]
    return place.copy(x.T, kind).T, x.shape[-2] or 1


def as_vector(place: Place, kind: Kind, x: Array, any_increment: bool = False) -> tuple[Array, int]:
    """Returns the entries in C order as a BLAS vector: an array that starts at its lowest address, and an increment.

    Unless `any_increment` is set, an array whose increment would not be positive is copied.
    """
    if place.is_contiguous(x):
        return x, 1
    if x.ndim == 1:
        increment, rest = divmod(place.strides(x)[0], kind.size)
        if not rest and (increment > 0 or any_increment):
            return (x[::-1] if increment < 0 else x), increment
    return place.copy(x, kind), 1


def spread(place: Place, kind: Kind, x: Array, shape: Shape, by_columns: bool) -> tuple[Array, int]:
    """Broadcasts an input of an entrywise routine to the shape, and returns it as a BLAS vector."""
    if x.shape != shape:
        if math.prod(x.shape) == 1:
            return x, 0
        x = place.broadcast(x, shape)
    return as_vector(place, kind, place.transposed(x) if by_columns else x, True)


def is_by_columns(place: Place, x: Array) -> bool:
    return x.ndim > 1 and not place.is_contiguous(x) and place.is_column_major(x)


def new_like(place: Place, kind: Kind, shape: Shape, by_columns: bool) -> Array:
    return place.transposed(place.empty(shape[::-1], kind)) if by_columns else place.empty(shape, kind)


def new_pair_like(place: Place, kind: Kind, shape: Shape, by_columns: bool) -> tuple[Array, Array]:
    """New arrays for both ends of intervals.

    On the host, large ones share one allocation. glibc keeps one freed block for the next result, but would give two
    back to the system. Faulting in fresh pages takes as long as computing an exponential of each entry.
    """
    if place is not HOST or math.prod(shape) < _LEAST_FOR_ONE_BLOCK:
        return new_like(place, kind, shape, by_columns), new_like(place, kind, shape, by_columns)
    lower, upper = place.empty((2, *(shape[::-1] if by_columns else shape)), kind)
    return (lower.T, upper.T) if by_columns else (lower, upper)


def alike(x: Ends) -> Ends:
    """Gives both ends the same strides, copying them if need be, since C takes one layout for both."""
    if x.upper is None or x.place.strides(x.lower) == x.place.strides(x.upper):
        return x
    return x.map(lambda end: x.place.copy(end, x.kind))


def row_major(x: Ends) -> Ends:
    """Makes both ends contiguous in C order, copying them if need be."""
    return x.map(lambda end: end if x.place.is_contiguous(end) else x.place.copy(end, x.kind))


def _extent(place: Place, x: Array, size: int) -> tuple[int, int]:
    start = end = place.pointer(x)
    if place.is_contiguous(x):
        return start, start + size * math.prod(x.shape)
    for length, stride in zip(x.shape, place.strides(x), strict=True):
        start, end = start + min(0, (length - 1) * stride), end + max(0, (length - 1) * stride)
    return start, end + size


def _may_overlap(place: Place, kind: Kind, out: Array, inputs: Sequence[Array]) -> bool:
    if place is HOST:
        for x in inputs:  # noqa: SIM110
            if np.may_share_memory(out, x):
                return True
        return False
    start, end = _extent(place, out, kind.size)
    for x in inputs:
        other = _extent(place, x, (place.kind_of(x) or kind).size)
        if start < other[1] and other[0] < end:
            return True
    return False


def can_write(place: Place, kind: Kind, out: Any, shape: Shape, inputs: Sequence[Array]) -> bool:
    """Checks an `out` argument, and says whether C may write to it while it reads the inputs."""
    if type(out) is not np.ndarray or place is not HOST:
        is_plain = isinstance(out, np.ndarray) and not isinstance(out, np.ma.MaskedArray)
        if (HOST if is_plain else foreign_place(out)) is not place:
            raise TypeError(f"out must be an array of {place.name}, like the operands, not a {type(out).__name__}")
    if place.kind_of(out) is not kind:
        raise TypeError(f"out must be of {kind.dtype}, like the result, not of {out.dtype}")
    if out.shape != shape:
        raise InvalidArgument(f"out must have the shape {tuple(shape)}, not {tuple(out.shape)}")
    if not place.is_contiguous(out) and any(s == 0 and n > 1 for n, s in zip(shape, place.strides(out), strict=True)):
        raise InvalidArgument("out is a broadcast array, whose entries share memory")
    if not place.claim(out) or (place is HOST and type(out) is not np.ndarray):
        return False
    return not _may_overlap(place, kind, out, inputs)


def deliver(place: Place, result: Array, out: Any) -> Array:
    if out is None:
        return place.result(result)
    if out is not result:
        out[...] = result
    return out
