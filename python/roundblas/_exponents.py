"""Chooses how to raise intervals to a power."""

import operator
from typing import Any

import numpy as np

from . import _functions
from ._enclosures import broadcast, full, magnitude, owned
from ._folds import multiply
from ._layout import common_shape
from ._library import Array
from ._moves import where
from ._operands import Ends, ends_of, intervals
from ._order import as_point


def _as_integers(y: Ends) -> Array | None:
    """Returns the exponents as an int64 array, or None unless each of them is a single integer."""
    place, kind = y.place, y.kind
    if kind.is_complex or as_point(y).upper is not None:
        return None
    if not place.compare(operator.lt, magnitude(y), place.filled((), kind, 2.0**63), kind).all():
        return None
    integers = place.cast(y.lower, "int64")
    return integers if place.compare(operator.eq, place.cast(integers, kind.dtype.name), y.lower, kind).all() else None


def _integer_powers(x: Ends, n: Array) -> Ends:
    """Encloses x^n entry by entry, as the product of x^(2^b) over the bits b that are set in each exponent."""
    result = broadcast(full(x, (), 1), common_shape(x.lower.shape, n.shape))
    for sign in (1, -1) if 0 not in n.shape else ():
        sizes = sign * n
        for bit in range(max(int(sizes.max()), 0).bit_length()):
            is_set = (sizes > 0) & ((sizes >> bit) & 1 == 1)
            if is_set.any():
                result = multiply(result, where(is_set, _functions.integer_power(x, sign << bit), full(x, (), 1)))
    return owned(result)


def power(base: Any, exponent: Any) -> Ends:
    if isinstance(exponent, int | np.integer):
        return _functions.integer_power(ends_of(base), int(exponent))
    x, y = intervals(base, exponent)
    # Integer powers of a complex base avoid exp(y log x), which fails at zero and is wide across the branch cut.
    if x.kind.is_complex and (n := _as_integers(ends_of(exponent))) is not None:
        return _integer_powers(owned(x), n)
    return _functions.power(x, y)
