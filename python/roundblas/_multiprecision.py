"""The narrowest binary64 enclosures of the numbers of python-flint, mpmath and gmpy2.

Call these functions in the default floating-point environment. None of those packages is imported here, since a program
that has such a number has loaded its package already. Only integer significands and exponents are taken from them,
since their arithmetic and their conversions to float round to a global precision.
"""

import functools
import math
import sys
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from ._numbers import rational_bounds

Bounds: TypeAlias = tuple[float, float]

_FAR = 1200  # every number beyond 2^_FAR has the same enclosure, as does every positive one below 2^-_FAR
_KEPT_BITS = 64


class Dyadic(NamedTuple):
    """significand * 2^exponent. The exponent may be far too large to multiply out."""

    significand: int
    exponent: int

    @property
    def top(self) -> int:
        """The number is below 2^top in size."""
        return self.exponent + self.significand.bit_length()

    def bounds(self) -> Bounds:
        """Rounding to odd first changes no enclosure (papers/text.md, Lemma 3)."""
        dropped = max(self.significand.bit_length() - _KEPT_BITS, 0)
        kept = self.significand >> dropped
        kept |= kept << dropped != self.significand
        return rational_bounds(kept * Fraction(2) ** min(max(self.exponent + dropped, -_FAR), _FAR))


def _sum_bounds(x: Dyadic, y: Dyadic) -> Bounds:
    if not x.significand or not y.significand:
        return (x if x.significand else y).bounds()
    large, small = (x, y) if x.top >= y.top else (y, x)
    grid = min(large.exponent, large.top - _KEPT_BITS)
    if small.top <= grid:  # only its sign matters (papers/text.md, Lemma 3)
        small = Dyadic(1 if small.significand > 0 else -1, grid - 1)
    least = min(large.exponent, small.exponent)
    return Dyadic(sum(term.significand << (term.exponent - least) for term in (large, small)), least).bounds()


def _rectangle(real: Bounds, imag: Bounds) -> tuple[complex, complex]:
    return complex(real[0], imag[0]), complex(real[1], imag[1])


def _flint_dyadic(x: Any) -> Dyadic:
    return Dyadic(*map(int, x.man_exp()))


def _ball_bounds(ball: Any) -> Bounds:
    """An arb's own `lower` and `upper` round to the global precision, and its `_mpf_` drops the radius."""
    middle, radius = ball.mid(), ball.rad()
    if ball.is_finite():
        center, reach = _flint_dyadic(middle), _flint_dyadic(radius)
        return _sum_bounds(center, Dyadic(-reach.significand, reach.exponent))[0], _sum_bounds(center, reach)[1]
    near = float(middle)
    return (near, near) if math.isnan(near) or radius.is_finite() else (-math.inf, math.inf)


def _flint_bounds(flint: Any, value: Any) -> tuple[complex, complex] | None:
    if isinstance(value, flint.arb):
        return _ball_bounds(value)
    if isinstance(value, flint.acb):
        return _rectangle(_ball_bounds(value.real), _ball_bounds(value.imag))
    if isinstance(value, flint.arf):
        return _flint_dyadic(value).bounds() if value.is_finite() else (near := float(value), near)
    if isinstance(value, flint.fmpz):
        return rational_bounds(int(value))
    if isinstance(value, flint.fmpq):
        return rational_bounds(Fraction(int(value.p), int(value.q)))
    return None


def _mpf_bounds(mpmath: Any, fields: Any) -> Bounds:
    sign, significand, exponent = fields[:3]
    if not significand:  # zero, an infinity or NaN
        special = mpmath.libmp.to_float(fields)
        return special, special
    return Dyadic(-int(significand) if sign else int(significand), int(exponent)).bounds()


def _mpi_bounds(mpmath: Any, ends: Any) -> Bounds:
    return _mpf_bounds(mpmath, ends[0])[0], _mpf_bounds(mpmath, ends[1])[1]


def _mpmath_bounds(mpmath: Any, value: Any) -> tuple[complex, complex] | None:
    if hasattr(value, "_mpi_"):
        return _mpi_bounds(mpmath, value._mpi_)
    if hasattr(value, "_mpci_"):
        return _rectangle(*(_mpi_bounds(mpmath, part) for part in value._mpci_))
    if hasattr(value, "_mpc_"):
        return _rectangle(*(_mpf_bounds(mpmath, part) for part in value._mpc_))
    if not hasattr(value, "_mpf_"):
        return None
    if callable(value):  # such as mpmath.pi, whose digits at the working precision would not enclose pi
        raise TypeError("a constant of mpmath is rounded when it is used: take an enclosure such as mpmath.iv.pi")
    return _mpf_bounds(mpmath, value._mpf_)


def _mpfr_bounds(digits: str, exponent: int, _precision: int) -> Bounds:
    """From the binary digits after the point, and the power of two that scales them."""
    if "1" not in digits:  # zero, an infinity or NaN
        special = float(digits)
        return special, special
    return Dyadic(int(digits, 2), exponent - len(digits.lstrip("-"))).bounds()


def _gmpy2_bounds(gmpy2: Any, value: Any) -> tuple[complex, complex] | None:
    """mpz and mpq need nothing here, since they are registered as rational numbers."""
    if isinstance(value, gmpy2.mpfr):
        return _mpfr_bounds(*value.digits(2))
    if isinstance(value, gmpy2.mpc):  # its `real` and `imag` would round to the exponent range of the current context
        return _rectangle(*(_mpfr_bounds(*part) for part in value.digits(2)))
    return rational_bounds(int(value)) if isinstance(value, gmpy2.xmpz) else None


_READERS = {"flint": _flint_bounds, "mpmath": _mpmath_bounds, "gmpy2": _gmpy2_bounds}


@functools.lru_cache(64)
def _package_of(number_type: type) -> str | None:
    """Finds the package by the class's module. Attributes such as _mpf_ would mislead: others have them, but round."""
    packages = (base.__module__.partition(".")[0] for base in number_type.__mro__)
    return next((name for name in packages if name in _READERS), None)


def multiprecision_bounds(value: Any) -> tuple[complex, complex] | None:
    """The ends of an enclosure: two floats, or two complex corners. None if the value is not from those packages."""
    name = _package_of(value.__class__)
    return _READERS[name](sys.modules[name], value) if name else None


def matrix_shape(value: Any) -> tuple[int, int] | None:
    """The shape of a matrix of those packages, whose `tolist` gives its rows. None for any other value."""
    name = _package_of(value.__class__)
    if name == "flint" and hasattr(value, "ncols"):
        return value.nrows(), value.ncols()
    return (value.rows, value.cols) if name == "mpmath" and hasattr(value, "cols") else None
