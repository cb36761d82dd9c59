"""The narrowest enclosures of numbers and host arrays. Call these in the default floating-point environment."""

import math
import numbers
from decimal import Decimal
from fractions import Fraction

import numpy as np

from ._formats import is_narrow
from ._library import BY_DTYPE, Array
from ._literals import text_bounds


def rational_bounds(value: int | Fraction) -> tuple[float, float]:
    try:
        near = float(value)
    except OverflowError:
        near = math.inf if value > 0 else -math.inf
    return (  # these comparisons are exact
        math.nextafter(near, -math.inf) if near > value else near,
        math.nextafter(near, math.inf) if near < value else near,
    )


def number_bounds(value: object) -> tuple[complex, complex] | None:
    """The ends of an enclosure: two floats, or two complex corners. None if the value is no Python number or text."""
    if isinstance(value, float | complex):
        return value, value
    if isinstance(value, int | Fraction):
        return rational_bounds(value)
    if isinstance(value, Decimal):
        return (math.nan, math.nan) if value.is_nan() else text_bounds(Decimal.__str__(value))
    if isinstance(value, str):
        return text_bounds(value)
    if isinstance(value, numbers.Rational) and not isinstance(value, np.generic):
        return rational_bounds(Fraction(int(value.numerator), int(value.denominator)))
    return None


def _long_bounds(x: Array) -> tuple[Array, Array]:
    near = x.astype(np.float64)
    return np.where(near > x, np.nextafter(near, -np.inf), near), np.where(near < x, np.nextafter(near, np.inf), near)


def array_bounds(x: Array) -> tuple[Array, Array | None]:
    """Encloses x by aligned arrays of a BLAS type in native byte order. The upper is None if nothing was rounded."""
    native = x.dtype.newbyteorder("=")
    if native in BY_DTYPE:
        return x.astype(native), None
    if is_narrow(native):
        return x.astype(np.float32), None
    if x.dtype.kind not in "biufc" or x.dtype.type.__module__ != "numpy":
        raise TypeError(f"an array of {x.dtype} does not hold numbers that roundblas knows")
    if x.dtype.kind in "biu" and (x.size == 0 or -(2**53) <= int(x.min()) <= int(x.max()) <= 2**53):
        return x.astype(np.float64), None
    with np.errstate(all="ignore"):
        if x.dtype.kind == "c":
            lower, upper = np.empty(x.shape, np.complex128), np.empty(x.shape, np.complex128)
            lower.real, upper.real = _long_bounds(x.real)
            lower.imag, upper.imag = _long_bounds(x.imag)
        else:
            lower, upper = _long_bounds(x.astype(np.longdouble))  # which holds every 64-bit integer
    return lower, None if np.array_equal(lower, upper, equal_nan=True) else upper
