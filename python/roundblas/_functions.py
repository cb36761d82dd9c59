"""Elementary functions and powers of intervals."""

import numpy as np

from ._enclosures import apply
from ._errors import NotSupported
from ._library import D
from ._operands import Ends
from ._places import HOST

# Maps NumPy's name of each function to the C library's.
UNARY = {name: name for name in ("exp", "expm1", "log", "log1p", "sin", "cos", "tan", "sinh", "cosh", "tanh")}
UNARY |= {"arcsin": "asin", "arccos": "acos", "arctan": "atan"}

# The C library takes exponents below twice this. A real base to such a power overflows or underflows, unless it is 0, 1
# or -1. So any higher exponent of the same sign and parity has the same enclosure.
_HUGE_EXPONENT = 2**62


def _constant(lower: str, upper: str) -> Ends:
    ends = Ends(HOST, D, np.array(float.fromhex(lower)), np.array(float.fromhex(upper)))
    ends.lower.flags.writeable = ends.top.flags.writeable = False
    return ends


PI = _constant("0x1.921fb54442d18p+1", "0x1.921fb54442d19p+1")
E = _constant("0x1.5bf0a8b145769p+1", "0x1.5bf0a8b14576ap+1")


def _function(name: str, stem: str, *operands: Ends) -> Ends:
    if operands[0].kind.is_complex and stem not in ("exp", "log"):
        raise NotSupported(f"{name} takes real intervals: write a complex one with exp and log, or an integer power")
    return apply(stem + "_interval", *operands)


def unary(name: str, x: Ends) -> Ends:
    return _function(name, UNARY[name], x)


def arctan2(y: Ends, x: Ends) -> Ends:
    return _function("arctan2", "atan2", y, x)


def power(x: Ends, y: Ends) -> Ends:
    """Encloses x^y. A complex power is the principal one, exp(y log x)."""
    if x.kind.is_complex:
        return unary("exp", apply("mul_interval", y, unary("log", x)))
    return apply("pow_interval", x, y)


def integer_power(x: Ends, n: int) -> Ends:
    if abs(n) < 2 * _HUGE_EXPONENT:
        return apply("pown_interval", x, before=(n,))
    sign = 1 if n > 0 else -1
    if not x.kind.is_complex:
        return integer_power(x, sign * (2 * _HUGE_EXPONENT - 2 + n % 2))
    high, low = divmod(abs(n), _HUGE_EXPONENT)
    return apply(
        "mul_interval", integer_power(integer_power(x, sign * _HUGE_EXPONENT), high), integer_power(x, sign * low)
    )
