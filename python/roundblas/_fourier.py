"""Enclosures of discrete Fourier transforms, one axis at a time."""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

import numpy as np

from ._enclosures import apply, part
from ._errors import InvalidArgument
from ._interval import Interval, wrap
from ._layout import row_major
from ._library import Array
from ._operands import Ends, convert, ends_of
from ._settings import choose, integer

Norm: TypeAlias = Literal["backward", "ortho", "forward"] | None
Lengths: TypeAlias = Sequence[int | None] | None
Axes: TypeAlias = Sequence[int] | None
# Which side of a real transform stores only half of the last axis. It is None for a complex transform.
Half: TypeAlias = Literal["output", "input"] | None

LONGEST_LINE = 2**31


def _axes_and_lengths(x: Ends, s: Lengths, axes: Axes, half: Half) -> list[tuple[int, int]]:
    """Each axis with the length of its transform. As in NumPy, None gives the default, and -1 the axis's own length."""
    shape = x.lower.shape
    if axes is None:
        axes = range(len(shape)) if s is None else range(-len(s), 0)
    if s is not None and len(s) != len(axes):
        raise InvalidArgument(f"s has {len(s)} lengths, but there are {len(axes)} axes")
    if half and not len(axes):
        raise InvalidArgument("a real transform needs an axis")
    steps = []
    for number, axis in enumerate(map(operator.index, axes)):
        if not -len(shape) <= axis < len(shape):
            raise InvalidArgument(f"an array of shape {tuple(shape)} has no axis {axis}")
        n = None if s is None else s[number]
        if n is None:
            n = 2 * (shape[axis] - 1) if half == "input" and number == len(axes) - 1 else shape[axis]
        steps.append((axis % len(shape), _length(shape[axis] if n == -1 else n)))
    return steps


def _length(n: int) -> int:
    return integer("the length of a transform", n, 1, LONGEST_LINE)


def _resized(x: Ends, axis: int, n: int) -> Ends:
    """Gives one axis the length n, by cutting it short or padding it with zeros."""
    shape, before = x.lower.shape, (slice(None),) * axis

    def fill(end: Array) -> Array:
        made = x.place.empty((*shape[:axis], n, *shape[axis + 1 :]), x.kind)
        made[(*before, slice(shape[axis]))], made[(*before, slice(shape[axis], None))] = end, 0
        return made

    return x.map(fill if n > shape[axis] else operator.itemgetter((*before, slice(n))))


def _along(x: Ends, axis: int, n: int, inverse: bool) -> Ends:
    x = row_major(_resized(x, axis, n))
    place, kind, shape = x.place, x.kind, tuple(x.lower.shape)
    lower, upper = place.empty(shape, kind), place.empty(shape, kind)
    sizes = math.prod(shape[axis + 1 :]), n, math.prod(shape[:axis])
    place.call(kind.routines["ifft_interval" if inverse else "fft_interval"], *sizes, x.lower, x.upper, lower, upper)
    return Ends(place, kind, lower, upper)


def _from_half(x: Ends, axis: int, n: int, inverse: bool) -> Ends:
    """Transforms a Hermitian sequence from its first half. A term plus its omitted conjugate is twice its real part."""
    x = _resized(x, axis, n // 2 + 1)
    weights = np.ones(n // 2 + 1, x.kind.dtype)
    weights[1 : (n + 1) // 2] = 2
    column = x.place.from_host(weights.reshape(-1, *[1] * (x.lower.ndim - axis - 1)))
    return part(_along(apply("mul_interval", x, Ends(x.place, x.kind, column)), axis, n, inverse), "real")


def _transform(a: Any, s: Lengths, axes: Axes, norm: Norm, inverse: bool, half: Half = None) -> Interval:
    # C scales as "backward" does. The other norms differ from that by this power of sqrt(size).
    power = choose("norm", norm, {None: 0, "backward": 0, "ortho": 1, "forward": 2})
    x = ends_of(a)
    if half == "output" and x.kind.is_complex:
        raise TypeError("this transform takes real numbers: pass the real part, or use fft")
    steps = _axes_and_lengths(x, s, axes, half)
    x = convert(x, x.place, x.kind.complex)
    if not steps:
        return Interval(wrap(x))
    if half == "output":
        axis, n = steps[-1]
        x = _resized(_along(x, axis, n, inverse), axis, n // 2 + 1)
    for axis, n in reversed(steps[:-1] if half else steps):
        x = _along(x, axis, n, inverse)
    if half == "input":
        x = _from_half(x, *steps[-1], inverse)
    result = wrap(row_major(x))
    if not power:
        return result
    size = Interval(math.prod(n for _, n in steps))
    factor = (size.sqrt() if power == 1 else size).astype(x.kind.real.dtype)
    return result * factor if inverse else result / factor


def _one_axis(a: Any, n: int | None, axis: int, norm: Norm, inverse: bool, half: Half = None) -> Interval:
    return _transform(a, [None if n is None else _length(n)], [axis], norm, inverse, half)


def fft(a: Any, n: int | None = None, axis: int = -1, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.fft: entry j is the sum of a[l] exp(-2 pi i j l / n)."""
    return _one_axis(a, n, axis, norm, inverse=False)


def ifft(a: Any, n: int | None = None, axis: int = -1, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.ifft: entry j is the sum of a[l] exp(2 pi i j l / n) / n."""
    return _one_axis(a, n, axis, norm, inverse=True)


def rfft(a: Any, n: int | None = None, axis: int = -1, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.rfft: the first n // 2 + 1 entries of the transform of real numbers."""
    return _one_axis(a, n, axis, norm, inverse=False, half="output")


def irfft(a: Any, n: int | None = None, axis: int = -1, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.irfft, the inverse of rfft."""
    return _one_axis(a, n, axis, norm, inverse=True, half="input")


def hfft(a: Any, n: int | None = None, axis: int = -1, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.hfft: the real transform of a Hermitian sequence, of which `a` is the first half."""
    return _one_axis(a, n, axis, norm, inverse=False, half="input")


def ihfft(a: Any, n: int | None = None, axis: int = -1, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.ihfft, the inverse of hfft."""
    return _one_axis(a, n, axis, norm, inverse=True, half="output")


def fftn(a: Any, s: Lengths = None, axes: Axes = None, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.fftn: fft along some axes, or all."""
    return _transform(a, s, axes, norm, inverse=False)


def ifftn(a: Any, s: Lengths = None, axes: Axes = None, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.ifftn: ifft along some axes, or all."""
    return _transform(a, s, axes, norm, inverse=True)


def rfftn(a: Any, s: Lengths = None, axes: Axes = None, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.rfftn: rfft along the last of the axes, and fft along the others."""
    return _transform(a, s, axes, norm, inverse=False, half="output")


def irfftn(a: Any, s: Lengths = None, axes: Axes = None, norm: Norm = None) -> Interval:
    """Encloses numpy.fft.irfftn, the inverse of rfftn."""
    return _transform(a, s, axes, norm, inverse=True, half="input")


def fft2(a: Any, s: Lengths = None, axes: Axes = (-2, -1), norm: Norm = None) -> Interval:
    """Encloses numpy.fft.fft2: fftn, by default along the last two axes."""
    return fftn(a, s, axes, norm)


def ifft2(a: Any, s: Lengths = None, axes: Axes = (-2, -1), norm: Norm = None) -> Interval:
    """Encloses numpy.fft.ifft2: ifftn, by default along the last two axes."""
    return ifftn(a, s, axes, norm)


def rfft2(a: Any, s: Lengths = None, axes: Axes = (-2, -1), norm: Norm = None) -> Interval:
    """Encloses numpy.fft.rfft2: rfftn, by default along the last two axes."""
    return rfftn(a, s, axes, norm)


def irfft2(a: Any, s: Lengths = None, axes: Axes = (-2, -1), norm: Norm = None) -> Interval:
    """Encloses numpy.fft.irfft2: irfftn, by default along the last two axes."""
    return irfftn(a, s, axes, norm)


_TRANSFORMS: list[Callable[..., Interval]] = [fft, ifft, rfft, irfft, hfft, ihfft]
_TRANSFORMS += fftn, ifftn, rfftn, irfftn, fft2, ifft2, rfft2, irfft2
NUMPY_FUNCTIONS: dict[Callable[..., Any], Callable[..., Interval]] = {
    getattr(np.fft, transform.__name__): transform for transform in _TRANSFORMS
}
