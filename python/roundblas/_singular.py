"""Verified singular values and condition numbers."""

import contextlib
import math
import sys
from typing import Any

from ._enclosures import full, owned
from ._errors import InvalidArgument, NotVerified
from ._interval import Interval, wrap
from ._norms import singular_values
from ._operands import Ends
from ._proofs import sizes_of
from ._reductions import Order, norm_name
from ._stacks import for_each_problem
from ._verify import inv

_SHARP_CONDITION = 1e8  # up to here the least singular value has about 12 digits


def svdvals(A: Any) -> Interval:
    """Encloses the singular values of every matrix in A, in falling order and with multiplicity.

    A is an m by n array or Interval, or a stack of them. Each matrix has min(m, n) singular values.
    """
    return for_each_problem(lambda a: wrap(singular_values(a)), A)


def _by_inverse(a: Ends, p: Order) -> Interval:
    return inv(wrap(a)).norm(p) * wrap(owned(a)).norm(p)


def _spectral_condition(a: Ends) -> Interval:
    values = wrap(singular_values(a))
    if float(values.upper[-1]) == 0:
        return wrap(full(values._ends, (), 0)) + Interval(sys.float_info.max, math.inf)
    ratio = values[0] / values[-1]
    if float(ratio.upper) > _SHARP_CONDITION and a.lower.shape[0] == a.lower.shape[1]:
        with contextlib.suppress(NotVerified):
            return ratio.intersect(_by_inverse(a, 2))
    return ratio


def cond(A: Any, p: Order = None) -> Interval:
    """Encloses the condition number of every matrix in A: by default, its largest singular value over its least.

    The upper end is infinite if full rank cannot be proved. If `p` is 1, inf or "fro", the result is norm(A) *
    norm(inv(A)) in that norm. A must then be square, and NotVerified is raised if it cannot be inverted.
    """
    is_spectral = p is None or norm_name(p, 2) == "spectral"

    def solve_one(a: Ends) -> Interval:
        if 0 in sizes_of(a):
            raise InvalidArgument("an empty matrix has no condition number")
        return (_spectral_condition(a) if is_spectral else _by_inverse(a, p)).clip(1)

    return for_each_problem(solve_one, A)
