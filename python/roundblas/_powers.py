"""Integer powers of intervals.

Repeated squaring loses about n ulps in x^n. So the powers are kept as double words, whose error stays far below an ulp
for every real power that neither overflows nor underflows.
"""

import functools
import math
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from . import _entrywise
from ._enclosures import apply, constant, intersect, join, modulus, negative, part
from ._layout import alike
from ._library import Array, D, Z
from ._operands import Ends, convert
from ._settings import DOWN, ONCE, TOWARD_ZERO, UP

Number = TypeVar("Number")

_add, _subtract, _multiply, _divide = (
    functools.partial(apply, name + "_interval") for name in ("add", "sub", "mul", "div")
)
# Multiplying by this lifts every bit that decides how a subnormal number rounds above the underflow threshold.
_LIFT = 2.0**64
# Beyond this exponent, two binary32 words are too few.
_MOST_IN_BINARY32 = 1024


class _DoubleWord(NamedTuple):
    """The set head + tail. Any finite point is a valid head, since the interval tail holds all the rest."""

    head: Ends
    tail: Ends

    def rounded(self) -> Ends:
        return _add(self.head, self.tail)


def _point(like: Ends, value: Array) -> Ends:
    return Ends(like.place, like.kind, value)


def _number(like: Ends, value: float) -> Ends:
    return _point(like, constant(like, value))


def _middle(x: Ends) -> Ends:
    return _point(x, apply("to_midrad_interval", x).lower)


def _rounded(stem: str, mode: int, *points: Ends) -> Array:
    """A correctly rounded operation. Rounding toward zero keeps its result finite."""
    place, kind = points[0].place, points[0].kind
    return _entrywise.apply(stem, mode | (ONCE if kind.is_complex else 0), place, kind, [x.lower for x in points])


def _fused(x: Ends, y: Ends, z: Ends) -> Ends:
    """Encloses x y + z for points."""
    return Ends(x.place, x.kind, _rounded("fma", DOWN, x, y, z), _rounded("fma", UP, x, y, z))


def _minus(x: Ends) -> Ends:
    return _point(x, negative(x).lower)


def _product(x: _DoubleWord, y: _DoubleWord) -> _DoubleWord:
    first = _point(x.head, _rounded("mul", TOWARD_ZERO, x.head, y.head))
    cross_terms = _add(_multiply(x.head, y.tail), _multiply(x.tail, y.rounded()))
    rest = _add(_fused(x.head, y.head, _minus(first)), cross_terms)
    head = _point(first, _rounded("add", TOWARD_ZERO, first, _middle(rest)))  # which keeps the tail small
    return _DoubleWord(head, _add(_subtract(first, head), rest))


def _split(x: Ends) -> _DoubleWord:
    head = _middle(x)
    return _DoubleWord(head, _subtract(x, head))


def _reciprocal(x: Ends) -> _DoubleWord:
    """1 / x = q + (1 - q x) / x for any q."""
    one, (head, tail) = _number(x, 1), _split(x)
    q = _middle(_divide(one, x))
    return _DoubleWord(q, _divide(_subtract(_fused(_minus(q), head, one), _multiply(q, tail)), x))


def _square(x: Ends) -> Ends:
    """The range of x^2, apart from rounding."""
    if not x.kind.is_complex:
        size = modulus(x)
        return _multiply(size, size)
    real, imag = part(x, "real"), part(x, "imag")
    half = _multiply(real, imag)
    return join(_subtract(_square(real), _square(imag)), _add(half, half))


def _by_squaring(
    x: Number, n: int, square: Callable[[Number], Number], multiply: Callable[[Number, Number], Number]
) -> Number:
    result = x
    for bit in f"{n:b}"[1:]:
        result = multiply(square(result), x) if bit == "1" else square(result)
    return result


def _power_of_thin(x: Ends, n: int) -> Ends:
    """Encloses x^n for |n| >= 2, sharply if x is a point."""
    base = _split(x) if n > 0 else _reciprocal(x)
    # The tails of the last two factors do not underflow unless the power is zero in this type.
    left = _by_squaring(base, abs(n) // 2, lambda y: _product(y, y), _product)
    right = _product(left, base) if n % 2 else left
    lift = _number(x, _LIFT)
    lifted = _product(_product(left, _split(lift)), right).rounded()
    sharp = intersect(_product(left, right).rounded(), _divide(lifted, lift))
    # Plain interval arithmetic does better after an overflow, and on a wide rectangle.
    return intersect(sharp, _by_squaring(x if n > 0 else _divide(_number(x, 1), x), abs(n), _square, _multiply))


def _each_end(x: Ends) -> tuple[Ends, Ends]:
    """The two ends as intervals. Infinity is no member, so it becomes the half line beyond the largest number."""
    between, largest = functools.partial(Ends, x.place, x.kind), float(np.finfo(x.kind.dtype).max)
    bottom, low, high, top = (
        x.place.broadcast(constant(x, value), x.lower.shape) for value in (-math.inf, -largest, largest, math.inf)
    )
    return (
        between(x.lower, intersect(between(x.lower, top), between(low, top)).lower),
        between(intersect(between(bottom, x.top), between(bottom, high)).upper, x.top),
    )


def _with_poles(x: Ends, power: Ends) -> Ends:
    """Makes an odd negative power of x unbounded on each side on which 1 / x is."""
    poles, tiny = _divide(_number(x, 1), x), _number(x, float(np.finfo(x.kind.dtype).tiny))
    for _ in range(3):  # these products take every finite end to zero
        poles = poles.map(lambda end: _rounded("mul", TOWARD_ZERO, _point(x, end), tiny))
    lower = _rounded("add", DOWN, _point(x, power.lower), _point(x, poles.lower))
    return Ends(x.place, x.kind, lower, _rounded("add", UP, _point(x, power.top), _point(x, poles.top)))


def power(x: Ends, n: int) -> Ends:
    """Encloses x^n for |n| >= 2."""
    if not x.kind.is_wide and abs(n) > _MOST_IN_BINARY32:
        return convert(power(convert(x, x.place, Z if x.kind.is_complex else D), n), x.place, x.kind)
    if x.kind.is_complex:
        return _power_of_thin(x, n)
    if n == 2:
        return _square(x)
    # A real power is monotonic on each side of zero, so the ends decide its range.
    if n % 2 == 0:
        x = modulus(x)
    at_lower, at_upper = (_power_of_thin(end, n) for end in _each_end(x))
    if n > 0:
        return apply("hull_interval", at_lower, at_upper)
    falling = Ends(x.place, x.kind, at_upper.lower, at_lower.upper)
    return alike(_with_poles(x, falling) if n % 2 else falling)
