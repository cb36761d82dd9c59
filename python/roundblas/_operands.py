"""Brings a call's operands to one place and type. A value that the type cannot hold is enclosed or refused."""

import array
import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ._borrow import borrow
from ._errors import Inexact, InvalidArgument
from ._library import BY_DTYPE, KINDS, Array, D, Kind
from ._multiprecision import matrix_shape, multiprecision_bounds
from ._native import in_default_environment
from ._numbers import array_bounds, number_bounds
from ._places import HOST, Foreign, Place, foreign_place
from ._settings import DOWN, UP


class Ends:
    """An interval operand as C takes it: two arrays, their place and their type. If `upper` is None, it is a point."""

    __slots__ = "kind", "lower", "place", "upper"

    def __init__(self, place: Place, kind: Kind, lower: Array, upper: Array | None = None) -> None:
        self.place, self.kind, self.lower, self.upper = place, kind, lower, upper

    @property
    def top(self) -> Array:
        """The upper ends, which for a point are the lower ones."""
        return self.lower if self.upper is None else self.upper

    def map(self, function: Callable[[Array], Array], place: Place | None = None, kind: Kind | None = None) -> "Ends":
        """Applies a function to both ends. The function must only move entries, and not compute with them."""
        upper = None if self.upper is None else function(self.upper)
        return Ends(place or self.place, kind or self.kind, function(self.lower), upper)

    def on_host(self) -> "Ends":
        return self.map(self.place.to_host, HOST)


class Enclosure:
    """The base class of Interval. It lets the modules that Interval imports recognise an Interval."""

    __slots__ = ("_ends",)
    _ends: Ends


def _host_ends(lower: Any, upper: Any) -> Ends:
    lower = np.asarray(lower)
    return Ends(HOST, BY_DTYPE[lower.dtype], lower, None if upper is None else np.asarray(upper))


def _common_place(operands: Sequence[Ends]) -> Place:
    places = {x.place for x in operands} - {HOST}
    if len(places) > 1:
        raise TypeError(f"the operands are in different places: {' and '.join(sorted(p.name for p in places))}")
    return places.pop() if places else HOST


def _stacked(parts: Sequence[Ends]) -> Ends:
    """Stacks the items of a list, of which some are not NumPy's."""
    place = _common_place(parts)
    kind = KINDS[2 * any(x.kind.is_complex for x in parts) + any(x.kind.is_wide for x in parts)]
    parts = [convert(x, place, kind) for x in parts]
    lower = place.library.stack([x.lower for x in parts])
    is_point = all(x.upper is None for x in parts)
    return Ends(place, kind, lower, None if is_point else place.library.stack([x.top for x in parts]))


def _foreign_ends(place: Foreign, x: Array) -> Ends:
    """Encloses an array of CuPy or PyTorch that holds integers or a narrow format, without moving it."""
    first, second = place.floats(x)
    if second is None:
        return _any_ends(first)
    terms = [place.copy(term, D) for term in (first, second)]
    lower, upper = place.empty(x.shape, D), place.empty(x.shape, D)
    for mode, end in (DOWN, lower), (UP, upper):
        place.call(D.routines["add"], mode, math.prod(x.shape), terms[0], 1, terms[1], 1, end, 1)
    if bool((lower == upper).all()):
        return Ends(place, D, upper)  # rounding down gives -0 for 0, so this takes the upper end
    return Ends(place, D, lower, upper)


def _list_ends(items: Sequence[Any]) -> Ends:
    """NumPy would round [2**53 + 1, 0.5] on its way to an array, so each item is converted alone."""
    if all(type(item) is float or (type(item) is int and abs(item) <= 2**53) for item in items):
        return _host_ends(np.array(items, np.float64), None)
    parts = [_any_ends(item) for item in items]
    if len({tuple(part.lower.shape) for part in parts}) > 1:
        raise InvalidArgument("the items of a list have different shapes")
    if any(part.place is not HOST for part in parts):
        return _stacked(parts)
    is_point = all(part.upper is None for part in parts)
    return _host_ends([part.lower for part in parts], None if is_point else [part.top for part in parts])


def _ready_ends(value: Any) -> Ends | None:
    """Returns the operand as it is, or None if it needs a conversion."""
    if type(value) is np.ndarray:
        kind = BY_DTYPE.get(value.dtype)
        return Ends(HOST, kind, value) if kind and value.flags.aligned else None
    if isinstance(value, Enclosure):
        return value._ends
    if type(value) is float:
        return Ends(HOST, D, np.array(value))
    if (place := foreign_place(value)) and (kind := place.kind_of(value)):
        return Ends(place, kind, place.readable(value))
    return None


def _any_ends(value: Any) -> Ends:
    if ready := _ready_ends(value):
        return ready
    if isinstance(value, np.ma.MaskedArray):
        raise TypeError("the mask of a masked array would be ignored: pass array.filled(value) or array.compressed()")
    if isinstance(value, np.ndarray | np.generic | memoryview | array.array):
        x = np.asarray(value)
        if x.dtype.kind in "OUT":
            return _list_ends(x.ravel().tolist()).map(lambda end: end.reshape(x.shape))
        return _ready_ends(x) or _host_ends(*array_bounds(x))
    if bounds := number_bounds(value) or multiprecision_bounds(value):
        return _host_ends(bounds[0], None if bounds[0] is bounds[1] or bounds[0] == bounds[1] else bounds[1])
    if isinstance(value, list | tuple | range):
        return _list_ends(value)
    if shape := matrix_shape(value):
        return _list_ends([entry for row in value.tolist() for entry in row]).map(lambda end: end.reshape(shape))
    if place := foreign_place(value):
        return _foreign_ends(place, place.readable(value))
    if (borrowed := borrow(value)) is not None:
        ends = _any_ends(borrowed)
        if (place := foreign_place(borrowed)) and not place.kind_of(borrowed):
            place.wait()  # for the conversion, since the lender may reuse its memory
        return ends
    # __array__ is not tried, since a data frame of integers and floats would round its integers to give one array.
    raise TypeError(f"an operand must be an array, a number or a list of them, not a {type(value).__name__}")


def ends_of(value: Any) -> Ends:
    """The narrowest enclosure of an operand, in its own place and type."""
    return _ready_ends(value) or in_default_environment(_any_ends, (value,))


def narrowed(place: Place, kind: Kind, x: Array, mode: int) -> Array:
    """A binary64 array, rounded to binary32."""
    x = x if place.is_contiguous(x) else place.copy(x, kind)
    made = place.empty(x.shape, KINDS[2 * kind.is_complex])
    place.call(kind.routines["narrow"], mode, x.reshape(-1).shape[0], x, 1, made, 1)
    return made


def _with_zero_imaginary_part(place: Place, kind: Kind, x: Array) -> Array:
    made = place.empty(x.shape, kind)
    made.real[...], made.imag[...] = x, 0
    return made


def convert(x: Ends, place: Place, kind: Kind) -> Ends:
    """Encloses an operand in another place and type."""
    if x.kind.is_complex and not kind.is_complex:
        raise TypeError(f"a complex operand cannot become {kind.dtype}")
    home = x.place
    if kind.is_wide and not x.kind.is_wide:
        x = x.map(functools.partial(home.widened, kind=x.kind), kind=KINDS[2 * x.kind.is_complex + 1])
    elif x.kind.is_wide and not kind.is_wide:
        lower, upper = narrowed(home, x.kind, x.lower, DOWN), narrowed(home, x.kind, x.top, UP)
        is_point = x.upper is None and home is HOST and lower.tobytes() == upper.tobytes()
        x = Ends(home, KINDS[2 * x.kind.is_complex], lower, None if is_point else upper)
    if x.place is not place:
        x = x.on_host().map(place.from_host, place)
    return x if x.kind is kind else x.map(functools.partial(_with_zero_imaginary_part, place, kind), kind=kind)


def _has_own_precision(value: object) -> bool:
    is_array = hasattr(value, "dtype") or isinstance(value, list | tuple | range | memoryview | array.array)
    return is_array or matrix_shape(value) is not None


def intervals(*values: Any) -> list[Ends]:
    """Encloses the operands in one place and type. A Python number takes the precision of the arrays."""
    operands, agree = [], True
    for value in values:
        operands.append(x := _ready_ends(value) or ends_of(value))
        agree = agree and x.place is operands[0].place and x.kind is operands[0].kind
    if agree:
        return operands
    place = _common_place(operands)
    widths = [x.kind.is_wide for x, value in zip(operands, values, strict=True) if _has_own_precision(value)]
    kind = KINDS[2 * any(x.kind.is_complex for x in operands) + (any(widths) or not widths)]
    return [convert(x, place, kind) for x in operands]


def exactly(x: Ends, value: object) -> Array:
    """Returns the one array of a point, or raises if `value`, of which x is the enclosure, was not held exactly."""
    if isinstance(value, Enclosure):
        raise TypeError("this routine takes plain arrays: use the Interval's own operators and methods")
    if x.upper is not None:
        is_short = isinstance(value, float | complex | str)  # Python refuses to print a very long integer
        what = f"{value!r:.60}" if is_short else f"{'an entry of ' * bool(x.lower.ndim)}the {type(value).__name__}"
        raise Inexact(f"{x.kind.dtype} cannot hold {what}: round it yourself, or enclose it with roundblas.Interval")
    return x.lower


def points(*values: Any) -> tuple[Place, Kind, Sequence[Array]]:
    """The operands in one place and type, which must hold them exactly."""
    first = values[0]
    if type(first) is np.ndarray and (kind := BY_DTYPE.get(dtype := first.dtype)):
        for x in values:
            if type(x) is not np.ndarray or x.dtype is not dtype or not x.flags.aligned:
                break
        else:
            return HOST, kind, values
    elif (place := foreign_place(first)) and (kind := place.kind_of(first)):
        arrays = [place.readable(first)]
        for x in values[1:]:
            if foreign_place(x) is not place or place.kind_of(x) is not kind:
                break
            arrays.append(place.readable(x))
        else:
            return place, kind, arrays
    operands = intervals(*values)
    return operands[0].place, operands[0].kind, list(map(exactly, operands, values))


def scalar(name: str, value: Any, kind: Kind) -> Ends:
    """Encloses one number on the host."""
    x = ends_of(value)
    if x.lower.ndim:
        raise InvalidArgument(f"{name} must be one number, not an array of shape {tuple(x.lower.shape)}")
    return convert(x.on_host(), HOST, kind)
