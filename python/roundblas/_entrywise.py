"""Entrywise arithmetic, with NumPy's broadcasting."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from ._arithmetic import FormatMode, FormatOptions, Generator, compute_in_format, uses_format
from ._formats import Format, FormatLike
from ._layout import can_write, common_shape, deliver, is_by_columns, new_like, shape_of, spread
from ._library import Array, Kind, Rounding, kind_named
from ._operands import Enclosure, Ends, convert, ends_of, exactly, narrowed, points
from ._places import Place
from ._settings import DOWN, UP, Mode, mode_of


def apply(stem: str, mode: Rounding, place: Place, kind: Kind, inputs: Sequence[Array], out: Any = None) -> Array:
    """Runs an entrywise routine. The result is an array, even without axes."""
    shape = common_shape(*map(shape_of, inputs))
    result_kind = kind.real if stem == "abs" else kind
    # An entry is read before it is written, so an input may be the output itself.
    is_free = out is not None and can_write(place, result_kind, out, shape, [x for x in inputs if x is not out])
    # Stochastic rounding numbers the entries in C order, so a routine for formats must not run by columns.
    by_columns = len(shape) > 1 and isinstance(mode, int) and is_by_columns(place, inputs[0] if out is None else out)
    if is_free and (by_columns or place.is_contiguous(out)):
        result = out
    else:
        result = new_like(place, result_kind, shape, by_columns)
    arguments: list[object] = []
    for x in inputs:
        arguments += spread(place, kind, x, shape, by_columns)
    place.call(kind.routine(stem, mode), mode, math.prod(shape), *arguments, result, 1)
    return result


def _in_format(
    stem: str, round: FormatMode | None, out: Any, options: Mapping[str, Any], values: Sequence[Any]
) -> Array:
    def compute(mode: Rounding, place: Place, kind: Kind, inputs: Sequence[Array]) -> Array:
        if kind.is_complex:
            raise TypeError("entrywise routines in a format take only real arrays")
        return apply(stem, mode, place, kind, inputs, out)

    operands = dict(zip("xyz", values, strict=False))
    return compute_in_format(compute, operands, round, False, out, options, keeps_type=stem == "cast")


def _entrywise(
    stem: str, round: FormatMode | None, once: bool | None, out: Any, options: Mapping[str, Any], *values: Any
) -> Array:
    if uses_format(round, options):
        return _in_format(stem, round, out, options, values)
    place, kind, inputs = points(*values)
    return deliver(place, apply(stem, mode_of(round, once), place, kind, inputs, out), out)


def add(
    x: Any,
    y: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns x + y entry by entry, correctly rounded in the mode `round`. The keywords are as in matmul."""
    return _entrywise("add", round, once, out, options, x, y)


def subtract(
    x: Any,
    y: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns x - y entry by entry, correctly rounded in the mode `round`. The keywords are as in matmul."""
    return _entrywise("sub", round, once, out, options, x, y)


def multiply(
    x: Any,
    y: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns x * y entry by entry, rounded in the mode `round`. The keywords are as in matmul.

    A real result is correctly rounded. A complex one is correctly rounded with once=True. Without that, "up" and "down"
    still give bounds of both its parts.
    """
    return _entrywise("mul", round, once, out, options, x, y)


def divide(
    x: Any,
    y: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns x / y entry by entry, rounded in the mode `round`. The keywords are as in matmul.

    A real result is correctly rounded. For a complex one, "up" and "down" give bounds of the real and the imaginary
    part, and once=True is refused.
    """
    return _entrywise("div", round, once, out, options, x, y)


def sqrt(
    x: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns the principal square root of each entry, rounded in the mode `round`. The keywords are as in matmul.

    A real result is correctly rounded, and is NaN for a negative number. For a complex one, "up" and "down" give bounds
    of the real and the imaginary part, and once=True is refused.
    """
    return _entrywise("sqrt", round, once, out, options, x)


def fma(
    x: Any,
    y: Any,
    z: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns x * y + z entry by entry, rounded in the mode `round`. The keywords are as in matmul.

    A real result is correctly rounded: the product is not rounded on its own. A complex one is correctly rounded with
    once=True. Without that, "up" and "down" still give bounds of both its parts.
    """
    return _entrywise("fma", round, once, out, options, x, y, z)


def modulus(place: Place, kind: Kind, x: Array, mode: int, out: Any = None) -> Array:
    return apply("abs", mode, place, kind.complex, [convert(Ends(place, kind, x), place, kind.complex).lower], out)


def abs(x: Any, *, round: Mode | None = None, once: bool | None = None, out: Array = None) -> Array:
    """Returns the modulus of each entry. That of a real number is exact.

    That of a complex number is rounded in the mode `round`, so "up" and "down" give bounds. With once=True it is
    correctly rounded.
    """
    place, kind, (x,) = points(x)
    return deliver(place, modulus(place, kind, x, mode_of(round, once), out), out)


def astype(x: Any, dtype: Any, *, round: Mode | None = None) -> Array:
    """Returns a copy of x in float32, float64, complex64 or complex128, rounded in the mode `round`.

    With "up" or "down", x may also hold numbers that float64 cannot: large integers, fractions and decimal strings. So
    astype("0.1", "float64", round="up") is an upper bound of a tenth.
    """
    mode, target, source = mode_of(round, False), kind_named(dtype), ends_of(x)
    place, kind = source.place, source.kind
    if mode in (UP, DOWN) and not isinstance(x, Enclosure):
        bounds = convert(source, place, target)
        return place.result(place.copy(bounds.top if mode == UP else bounds.lower, target))
    value = exactly(source, x)
    if kind.is_wide and not target.is_wide:
        value = narrowed(place, kind, value, mode)
        kind = target.complex if kind.is_complex else target.real
    return place.result(place.copy(convert(Ends(place, kind, value), place, target).lower, target))


def cast(
    x: Any,
    format: FormatLike,
    *,
    round: FormatMode | None = None,
    saturate: bool = False,
    seed: int | Generator | None = None,
    random_bits: int | None = None,
    out: Array = None,
) -> Array:
    """Rounds each entry of x once to a floating-point format, and returns the values in an array of x's own type.

    The format is a Format, a name such as "bfloat16", or a type of NumPy, ml_dtypes or PyTorch. Besides the four usual
    modes, `round` may be "away" (to nearest, with ties away from zero), "odd" (to the neighbour whose last bit is 1) or
    "stochastic". The last needs a `seed`, which is an integer or a roundblas.stochastic.Generator, and uses
    `random_bits` bits for each rounding, from 1 to 24. With saturate=True, an overflow gives the largest finite number
    in place of infinity.
    """
    options = {"format": Format.of(format), "saturate": saturate, "seed": seed, "random_bits": random_bits}
    return _in_format("cast", round, out, options, (x,))
