"""NumPy's ufuncs on intervals. Some operand is an Interval, and the others may be anything that makes one."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from . import _enclosures, _exponents, _folds, _functions
from ._enclosures import apply, broadcast, owned, require_real
from ._interval import Interval, as_interval, enclose, pi, wrap
from ._layout import common_shape
from ._moves import along
from ._operands import Ends, ends_of, intervals
from ._reductions import Axis, one_axis


class Row(NamedTuple):
    """The implementations of a ufunc, and of its `reduce` and `accumulate` where those make sense."""

    call: Callable[..., Interval]
    reduce: Callable[..., Interval] | None = None
    accumulate: Callable[..., Interval] | None = None


def _binary(operation: _folds.Operation) -> Callable[[Any, Any], Interval]:
    return lambda x, y: wrap(operation(*intervals(x, y)))


def _unary(operation: Callable[[Interval], Interval]) -> Row:
    """The operand may be a plain array, if `out` is the Interval."""
    return Row(lambda x: operation(as_interval(x)))


def _associative(operation: _folds.Operation, fold: Callable[..., Interval], running: str | None = None) -> Row:
    def reduce(x: Any, axis: Axis, keepdims: bool = False) -> Interval:
        return fold(as_interval(x), axis, keepdims=keepdims)

    def accumulate(x: Any, axis: int) -> Interval:
        return wrap(_folds.running(running, ends_of(x), axis) if running else _by_doubling(operation, ends_of(x), axis))

    return Row(_binary(operation), reduce, accumulate)


def _by_doubling(operation: _folds.Operation, x: Ends, axis: int) -> Ends:
    """The running values of an operation. Each step doubles the number of earlier entries that an entry includes."""
    result, axis = owned(x), one_axis(axis, x.lower.ndim)
    for step in range(max(x.lower.shape[axis] - 1, 0).bit_length()):
        later = along(result, axis, slice(2**step, None))
        combined = operation(along(result, axis, slice(-(2**step))), later)
        later.lower[...], later.top[...] = combined.lower, combined.top
    return result


def _hypot(x: Ends, y: Ends) -> Ends:
    shape = common_shape(require_real("hypot", x).lower.shape, y.lower.shape)
    return _enclosures.modulus(_enclosures.join(broadcast(x, shape), broadcast(y, shape)))


def _sign(x: Interval) -> Interval:
    """Multiplying twice by the largest number moves every nonzero end beyond -1 or 1, where it is clipped."""
    largest = float(np.finfo(require_real("sign", x._ends).kind.dtype).max)
    return (x * largest * largest).clip(-1, 1)


def _logarithm(x: Interval, base: int) -> Interval:
    return x.log() / Interval(base).log().astype(x.dtype)


_MAXIMUM = _associative(_enclosures.maximum, Interval.max)
_MINIMUM = _associative(_enclosures.minimum, Interval.min)
_POWER = Row(lambda x, y: wrap(_exponents.power(x, y)))
_RADIANS = _unary(lambda x: x * (pi / 180).astype(x.dtype))
_DEGREES = _unary(lambda x: x * (180 / pi).astype(x.dtype))

UFUNCS: dict[np.ufunc, Row] = {
    np.add: _associative(_folds.add, Interval.sum, "cumsum"),
    np.subtract: Row(_binary(functools.partial(apply, "sub_interval"))),
    np.multiply: _associative(_folds.multiply, Interval.prod, "cumprod"),
    np.divide: Row(_binary(functools.partial(apply, "div_interval"))),
    np.matmul: Row(lambda x, y: enclose(x, y)),
    np.negative: _unary(Interval.__neg__),
    np.positive: _unary(Interval.copy),
    np.conjugate: _unary(Interval.conj),
    np.absolute: _unary(abs),
    np.fabs: _unary(abs),
    np.sign: _unary(_sign),
    np.maximum: _MAXIMUM,
    np.fmax: _MAXIMUM,
    np.minimum: _MINIMUM,
    np.fmin: _MINIMUM,
    np.reciprocal: _unary(lambda x: 1 / x),
    np.square: _unary(lambda x: x**2),
    np.sqrt: _unary(Interval.sqrt),
    np.hypot: Row(_binary(_hypot)),
    np.power: _POWER,
    np.float_power: _POWER,
    np.exp: _unary(Interval.exp),
    np.exp2: _unary(lambda x: 2**x),
    np.expm1: _unary(Interval.expm1),
    np.log: _unary(Interval.log),
    np.log2: _unary(lambda x: _logarithm(x, 2)),
    np.log10: _unary(lambda x: _logarithm(x, 10)),
    np.log1p: _unary(Interval.log1p),
    np.sin: _unary(Interval.sin),
    np.cos: _unary(Interval.cos),
    np.tan: _unary(Interval.tan),
    np.arcsin: _unary(Interval.arcsin),
    np.arccos: _unary(Interval.arccos),
    np.arctan: _unary(Interval.arctan),
    np.arctan2: Row(_binary(_functions.arctan2)),
    np.sinh: _unary(Interval.sinh),
    np.cosh: _unary(Interval.cosh),
    np.tanh: _unary(Interval.tanh),
    np.radians: _RADIANS,
    np.deg2rad: _RADIANS,
    np.degrees: _DEGREES,
    np.rad2deg: _DEGREES,
}
