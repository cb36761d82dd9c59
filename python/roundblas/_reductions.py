"""Sums and norms."""

import math
import operator
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, Unpack

import numpy as np

from ._arithmetic import FormatMode, FormatOptions, compute_in_format, uses_format
from ._entrywise import modulus
from ._errors import InvalidArgument, NotSupported
from ._layout import as_vector
from ._library import Array, Kind, Rounding
from ._operands import points
from ._places import Place, Shape
from ._products import product
from ._settings import NEAREST, ONCE, Mode, choose, mode_of

Axis: TypeAlias = int | tuple[int, ...] | None
Order: TypeAlias = float | Literal["fro"] | None


def reduce(stem: str, mode: Rounding, place: Place, kind: Kind, x: Array, result_kind: Kind) -> Array:
    result = place.empty((), result_kind)
    place.call(kind.routine(stem, mode), mode, math.prod(x.shape), *as_vector(place, kind, x), result, scalars=True)
    return result


def axes_of(axis: Axis, ndim: int) -> list[int]:
    """The given axes as numbers from zero, in their given order. None stands for all axes."""
    given = range(ndim) if axis is None else axis if isinstance(axis, tuple | list) else (axis,)
    axes = [operator.index(i) % ndim for i in given if -ndim <= i < ndim]
    if len(set(axes)) != len(given):
        raise InvalidArgument(f"axis = {axis} is repeated or out of range, for {ndim} axes")
    return axes


def one_axis(axis: int, ndim: int) -> int:
    return axes_of(operator.index(axis), ndim)[0]


def as_rows(place: Place, x: Array, axis: Axis) -> tuple[Array, Shape]:
    """Rearranges x as a matrix whose rows run over the given axes. Returns it with the shape of the other axes."""
    taken = sorted(axes_of(axis, x.ndim))
    kept = [i for i in range(x.ndim) if i not in taken]
    shape = tuple(x.shape[i] for i in kept)
    return place.permuted(x, kept + taken).reshape((math.prod(shape), math.prod(x.shape[i] for i in taken))), shape


def sum_along(mode: Rounding, place: Place, kind: Kind, x: Array, axis: Axis) -> Array:
    if kind.is_complex:  # a product with 1 + 0j would turn infinities into NaNs
        real, imag = (sum_along(mode, place, kind.real, part, axis) for part in (x.real, x.imag))
        result = place.empty(real.shape, kind)
        result.real[...], result.imag[...] = real, imag
        return result
    rows, shape = as_rows(place, x, axis)
    return product(mode, place, kind, rows, place.filled((rows.shape[1],), kind, 1)).reshape(shape)


def sum(
    x: Any,
    axis: Axis = None,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns the sum of all entries, or the sums along `axis`, which is an integer or a tuple.

    The keywords are as in matmul. With round="down" or "up" the result is a bound of the exact sum. All entries are
    taken in C order, and sums along axes have the bits of a matmul with a vector of ones.
    """

    def compute(mode: Rounding, place: Place, kind: Kind, arrays: Sequence[Array]) -> Array:
        if axis is None:
            return reduce("sum", mode, place, kind, arrays[0], kind)
        return sum_along(mode, place, kind, arrays[0], axis)

    if uses_format(round, options):
        return compute_in_format(compute, {"x": x}, round, once, None, options)
    place, kind, arrays = points(x)
    return place.result(compute(mode_of(round, once), place, kind, arrays))


def _largest(place: Place, kind: Kind, x: Array) -> Array:
    """The first NaN or else the largest entry of a vector of moduli, or zero if it is empty."""
    if not x.shape[0]:
        return place.from_host(kind.zero.copy())
    index = np.zeros((), np.int64)
    place.call(kind.routines["iamax"], NEAREST, x.shape[0], *as_vector(place, kind, x), index)
    return place.copy(x[int(index) - 1], kind)


def norm_name(ord: Order, ndim: int) -> str:
    """Translates `ord` to "euclidean", "columns", "rows" or "spectral". A vector counts as one column."""
    if ord is None:
        return "euclidean"
    if ndim not in (1, 2):
        raise InvalidArgument(f"ord = {ord!r} needs a vector or a matrix, not {ndim} axes")
    names = {1: "columns", 2: "spectral" if ndim == 2 else "euclidean", math.inf: "rows", "fro": "euclidean"}
    return choose("ord", ord, names)


def named_norm(name: str, mode: int, place: Place, kind: Kind, x: Array) -> Array:
    if name == "euclidean":
        return reduce("nrm2", mode, place, kind, x, kind.real)
    if name == "spectral":
        raise NotSupported("the 2-norm of a matrix cannot be rounded: enclose it with Interval(A).norm(2)")
    if x.ndim == 1 and name == "columns" and not kind.is_complex:
        return reduce("asum", mode, place, kind, x, kind)
    if kind.is_complex and mode >= ONCE and (x.ndim == 2 or name == "columns"):
        raise NotSupported("a sum of complex moduli cannot be rounded once")
    # Sums and maxima of bounds are bounds, as nothing is negative.
    moduli = modulus(place, kind, x, mode)
    if x.ndim == 2:
        moduli = sum_along(mode, place, kind.real, moduli, int(name == "rows"))
    elif name == "columns":
        return reduce("sum", mode, place, kind.real, moduli, kind.real)
    return _largest(place, kind.real, moduli)


def norm(x: Any, ord: Order = None, *, round: Mode | None = None, once: bool | None = None) -> Array:
    """Returns a norm as numpy.linalg.norm does: by default, the Euclidean norm of all entries.

    `ord` may be 1, inf or "fro", and for a vector 2. For the 2-norm of a matrix, use Interval(A).norm(2). With
    round="down" or "up" the result is a bound of the exact norm. Entries whose squares would overflow or underflow do
    no harm.
    """
    place, kind, (x,) = points(x)
    return place.result(named_norm(norm_name(ord, x.ndim), mode_of(round, once), place, kind, x))
