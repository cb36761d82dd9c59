"""Convolutions of plain arrays and of intervals."""

import math
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np

from ._enclosures import holds
from ._errors import InvalidArgument
from ._interval import Interval, wrap
from ._layout import row_major
from ._library import Array
from ._operands import Enclosure, Ends, intervals, points
from ._places import Shape
from ._settings import Mode, choose, mode_of

Extent: TypeAlias = Literal["full", "same", "valid"]
Window: TypeAlias = list[range]  # the wanted entries of the whole convolution, along each axis
Convolver: TypeAlias = Callable[[Ends, Ends, Window], Ends]

AXES_OF_C = 3
_WINDOWS: dict[str, Callable[[int, int], range]] = {
    "full": lambda m, n: range(m + n - 1),
    "same": lambda m, n: range((n - 1) // 2, (n - 1) // 2 + m),
    "valid": lambda m, n: range(min(m, n) - 1, max(m, n)),
}


def _window(mode: Extent, first: Shape, second: Shape) -> Window:
    along = choose("mode", mode, _WINDOWS)
    shapes = f"the shapes {tuple(first)} and {tuple(second)}"
    if len(first) != len(second):
        raise InvalidArgument(f"{shapes} have different numbers of axes")
    if 0 in first or 0 in second:
        raise InvalidArgument(f"{shapes} cannot be convolved, since one has no entries")
    pairs = list(zip(first, second, strict=True))
    if mode == "valid" and any(m < n for m, n in pairs) and any(m > n for m, n in pairs):
        raise InvalidArgument(
            f'mode "valid" needs one operand to be at least as long along every axis, unlike {shapes}'
        )
    return [along(m, n) for m, n in pairs]


def _for_c(numbers: Any, filler: int = 1) -> tuple[int, ...]:
    """The C routines take three axes, with the fastest first."""
    return (*reversed(numbers), *[filler] * (AXES_OF_C - len(numbers)))


def _in_c(stem: str, option: int) -> Convolver:
    """Returns a function that calls C. `option` is the mode for plain arrays, or the method for intervals."""

    def convolver(x: Ends, y: Ends, window: Window) -> Ends:
        place, kind, shape = x.place, x.kind, tuple(map(len, window))
        count = 2 if stem.endswith("_interval") else 1
        arguments: list[object] = []
        for operand in row_major(x), row_major(y):
            arguments += *_for_c(operand.lower.shape), *(operand.lower, operand.upper)[:count]
        outputs = [place.empty(shape, kind) for _ in range(count)]
        firsts = _for_c([wanted.start for wanted in window], 0)
        place.call(kind.routines[stem], option, *arguments, *firsts, *_for_c(shape), *outputs)
        return Ends(place, kind, *outputs)

    return convolver


def _joined(x: Ends, length: int) -> Ends:
    """Merges the first two axes into one, after padding the second with zeros to `length`."""

    def join(end: Array) -> Array:
        made = x.place.empty((end.shape[0], length, *end.shape[2:]), x.kind)
        made[:, : end.shape[1]], made[:, end.shape[1] :] = end, 0
        return made.reshape((-1, *end.shape[2:]))[: (end.shape[0] - 1) * length + end.shape[1]]

    return x.map(join)


def _in_any_axes(convolver: Convolver, x: Ends, y: Ends, window: Window) -> Ends:
    """Merges axes by Kronecker's substitution until three are left. That adds only zero terms to each sum."""
    if len(window) <= AXES_OF_C:
        return convolver(x, y, window)
    (outer, inner, *rest), length = window, x.lower.shape[1] + y.lower.shape[1] - 1
    both = range(outer.start * length, outer.stop * length)
    z = _in_any_axes(convolver, _joined(x, length), _joined(y, length), [both, *rest])
    return z.map(lambda end: end.reshape((len(outer), length, *end.shape[1:]))[:, inner.start : inner.stop])


def _convolve(convolver: Convolver, x: Ends, y: Ends, mode: Extent) -> Ends:
    window = _window(mode, x.lower.shape, y.lower.shape)
    return row_major(_in_any_axes(convolver, x, y, window))


def _check_finite(x: Ends) -> None:
    """Merged axes are padded with zeros, and zero times infinity would put NaNs into unrelated entries."""
    try:
        holds("subset_interval", x, x)
    except InvalidArgument:
        raise InvalidArgument("with more than three axes, the entries of a convolution must be finite") from None


def convolve(
    X: Any,
    Y: Any,
    mode: Extent = "full",
    *,
    round: Mode | None = None,
    once: bool | None = None,
    enclose: bool = False,
    tight: bool = False,
) -> Array | Interval:
    """Returns the convolution of two arrays with the same number of axes, as scipy.signal.convolve does.

    `mode` chooses the part that is returned: all of it ("full"), the middle with the shape of X ("same"), or only the
    entries that need no padding with zeros ("valid").

    For plain arrays the result is a plain array. With round="down" or "up" it is a bound of the exact convolution, in
    every real and imaginary part. With once=True it is the exact convolution, rounded a single time.

    If an operand is an Interval, or with enclose=True, the result is an Interval. With tight=True, two plain arrays
    give the narrowest enclosure that the type can hold. Intervals are then multiplied by their end points, which is
    sharper but slower.

    No FFT is used: each entry is summed from its own terms. So a tiny coefficient gets a tiny error, and a decaying
    series keeps its decay.
    """
    if enclose or isinstance(X, Enclosure) or isinstance(Y, Enclosure):
        if round is not None or once is not None:
            raise TypeError("an enclosure takes neither round nor once: pass tight=True for the sharpest one")
        x, y = intervals(X, Y)
        return wrap(_convolve(_in_c("conv3_interval", int(bool(tight))), x, y, mode))
    if tight:
        raise TypeError("tight is for enclosures: pass enclose=True as well, or once=True for a plain array")
    place, kind, arrays = points(X, Y)
    x, y = (Ends(place, kind, array) for array in arrays)
    for operand in (x, y) if x.lower.ndim > AXES_OF_C else ():
        _check_finite(operand)
    return place.result(_convolve(_in_c("conv3", mode_of(round, once)), x, y, mode).lower)


def _numpy_convolve(a: Any, v: Any, mode: Extent = "full") -> Interval:
    """numpy.convolve takes numbers as vectors, and its "same" has the length of the longer operand."""
    x, y = intervals(a, v)
    if x.lower.ndim > 1 or y.lower.ndim > 1:
        raise InvalidArgument("numpy.convolve takes vectors: use roundblas.convolve for more axes")
    x, y = sorted((z.map(lambda end: end.reshape(-1)) for z in (x, y)), key=lambda z: -math.prod(z.lower.shape))
    return wrap(_convolve(_in_c("conv3_interval", 0), x, y, mode))


NUMPY_FUNCTIONS: dict[Callable[..., Any], Callable[..., Interval]] = {np.convolve: _numpy_convolve}
