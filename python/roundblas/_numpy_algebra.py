"""NumPy's functions that can be written as formulas in interval operations, under NumPy's names and parameters."""

import functools
import math
import operator
from collections.abc import Callable
from typing import Any

from . import _folds, _functions, _hermitian, _moves, _order, _singular, _verify
from ._enclosures import conjugate, full, owned, reshaped
from ._errors import InvalidArgument, NotVerified
from ._interval import Interval, enclose, wrap
from ._layout import common_shape
from ._moves import along, shape_of
from ._operands import convert, ends_of, intervals
from ._proofs import in_binary64
from ._reductions import Axis, axes_of, one_axis
from ._settings import choose, integer


def _operands(*values: Any) -> list[Interval]:
    """Brings the values to one place and type without copying. Never return one to the user: it may lack upper ends."""
    return [wrap(x) for x in intervals(*values)]


def outer_operation(operation: Callable[[Any, Any], Interval], a: Any, b: Any) -> Interval:
    """The operation on every pair of an entry of a and one of b."""
    x, y = _operands(a, b)
    return operation(x.reshape(x.shape + (1,) * y.ndim), y)


def outer(a: Any, b: Any) -> Interval:
    return outer_operation(operator.mul, *(x.ravel() for x in _operands(a, b)))


def kron(a: Any, b: Any) -> Interval:
    x, y = intervals(a, b)
    x, y = _moves.with_leading_axes(x, y.lower.ndim), _moves.with_leading_axes(y, x.lower.ndim)
    coarse = reshaped(x, tuple(length for n in shape_of(x) for length in (n, 1)))
    fine = reshaped(y, tuple(length for n in shape_of(y) for length in (1, n)))
    return wrap(reshaped(_folds.multiply(coarse, fine), tuple(map(operator.mul, shape_of(x), shape_of(y)))))


def tensordot(a: Any, b: Any, axes: Any = 2) -> Interval:
    x, y = _operands(a, b)
    if not hasattr(axes, "__iter__"):
        count = integer("axes", axes, 0, 64)
        axes = tuple(range(-count, 0)), tuple(range(count))
    of_x, of_y = (axes_of(tuple(i) if hasattr(i, "__iter__") else i, z.ndim) for i, z in zip(axes, (x, y), strict=True))
    lengths = [x.shape[i] for i in of_x]
    if lengths != [y.shape[i] for i in of_y]:
        raise InvalidArgument(f"the shapes {x.shape} and {y.shape} differ in the axes {of_x} and {of_y}")
    kept_x, kept_y = ([i for i in range(z.ndim) if i not in summed] for z, summed in ((x, of_x), (y, of_y)))
    rows, cols, terms = [x.shape[i] for i in kept_x], [y.shape[i] for i in kept_y], math.prod(lengths)
    left = x.transpose(kept_x + of_x).reshape(math.prod(rows), terms)
    right = y.transpose(of_y + kept_y).reshape(terms, math.prod(cols))
    return enclose(left, right).reshape((*rows, *cols))


def dot(a: Any, b: Any) -> Interval:
    x, y = _operands(a, b)
    if not x.ndim or not y.ndim:
        return x * y
    return x @ y if y.ndim <= 2 else tensordot(x, y, (-1, -2))


def inner(a: Any, b: Any) -> Interval:
    x, y = _operands(a, b)
    return tensordot(x, y, (-1, -1)) if x.ndim and y.ndim else x * y


def vdot(a: Any, b: Any) -> Interval:
    x, y = intervals(a, b)
    return wrap(conjugate(x)).ravel() @ wrap(y).ravel()


def cross(a: Any, b: Any, *, axis: int = -1) -> Interval:
    x, y = (_moves.moveaxis(z, axis, -1) for z in intervals(a, b))
    if shape_of(x)[-1] != 3 or shape_of(y)[-1] != 3:
        raise InvalidArgument("a cross product takes vectors of three entries")
    (x1, y1), (x2, y2) = ([wrap(_moves.roll(z, -steps, -1)) for z in (x, y)] for steps in (1, 2))
    return wrap(_moves.moveaxis((x1 * y2 - x2 * y1)._ends, -1, axis))


def multi_dot(arrays: Any) -> Interval:
    """Multiplies from the left, or from the right if the last factor is a vector."""
    factors = _operands(*arrays)
    if len(factors) < 2:
        raise InvalidArgument("multi_dot needs at least two factors")
    if factors[-1].ndim == 1:
        return functools.reduce(lambda right, left: dot(left, right), reversed(factors))
    return functools.reduce(dot, factors)


def matrix_power(a: Interval, n: int) -> Interval:
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise InvalidArgument(f"a matrix power needs square matrices, not the shape {a.shape}")
    if operator.index(n) == 0:
        return wrap(owned(_moves.broadcast_to(_moves.diag(full(a._ends, a.shape[-1:], 1)), a.shape)))
    result = base = a.copy() if n > 0 else _verify.inv(a)
    for bit in f"{abs(n):b}"[1:]:
        result = result @ result @ base if bit == "1" else result @ result
    return result


def _reads_lower(UPLO: str) -> bool:
    return choose("UPLO", UPLO.upper(), {"L": True, "U": False})


def eigvalsh(a: Interval, UPLO: str = "L") -> Interval:
    return _hermitian.eigvalsh(a, lower=_reads_lower(UPLO))


def eigh(a: Interval, UPLO: str = "L") -> _hermitian.EighResult:
    return _hermitian.strict_eigh(a, _reads_lower(UPLO))


def svd(a: Interval, full_matrices: bool = True, compute_uv: bool = True) -> Interval:
    if compute_uv:
        raise TypeError("singular vectors are not verified: pass compute_uv=False for the values alone")
    return _singular.svdvals(a)


def lstsq(a: Any, b: Any, rcond: float | None = None) -> tuple[Interval, Interval, int, Interval]:
    """numpy.linalg.lstsq. The proof needs full rank, so `rcond` is accepted only if it provably cuts nothing off."""
    a, b = map(wrap, in_binary64(a, b))
    if a.ndim != 2 or b.ndim > 2:
        raise InvalidArgument("np.linalg.lstsq takes one problem: use rb.lstsq for a stack")
    x, values = _verify.lstsq(a, b), _singular.svdvals(a)
    if rcond is not None and rcond > 0 and len(values) and not float((values[-1] - values[0] * rcond).lower) > 0:
        raise NotVerified(f"rcond = {rcond} may cut off a singular value: pass rcond=None to use them all")
    squares = ((b - enclose(a, x, tight=True)).norm(2, 0) ** 2).reshape(-1)
    return x, squares if a.shape[0] > a.shape[1] else squares[:0], min(a.shape), values


def vector_norm(x: Interval, *, axis: Axis = None, keepdims: bool = False, ord: float = 2) -> Interval:
    """numpy.linalg.vector_norm, in which the entries along all the given axes form one vector."""
    return wrap(_folds.shaped(wrap(_folds.rows_of(x._ends, axis)).norm(ord, 1)._ends, x._ends, axis, keepdims))


def diff(a: Interval, n: int = 1, axis: int = -1) -> Interval:
    axis, result = one_axis(axis, a.ndim), a.copy()
    for _ in range(min(integer("n", n, 0, 2**63), a.shape[axis])):
        result = wrap(along(result._ends, axis, slice(1, None))) - wrap(along(result._ends, axis, slice(-1)))
    return result


def ptp(a: Interval, axis: Axis = None, *, keepdims: bool = False) -> Interval:
    return (a.max(axis, keepdims=keepdims) - a.min(axis, keepdims=keepdims)).clip(0)


def var(a: Interval, axis: Axis = None, *, ddof: int = 0, keepdims: bool = False) -> Interval:
    if (freedom := _folds.count(a._ends, axis) - operator.index(ddof)) <= 0:
        raise InvalidArgument(f"a variance with ddof = {ddof} needs more entries than that")
    return (abs(a - a.mean(axis, keepdims=True)) ** 2).sum(axis, keepdims=keepdims) / freedom


def std(a: Interval, axis: Axis = None, *, ddof: int = 0, keepdims: bool = False) -> Interval:
    return var(a, axis, ddof=ddof, keepdims=keepdims).sqrt()


def sort(a: Interval, axis: int | None = -1) -> Interval:
    return wrap(owned(_order.sort(a.ravel()._ends, 0) if axis is None else _order.sort(a._ends, axis)))


def median(a: Interval, axis: Axis = None, *, keepdims: bool = False) -> Interval:
    rows = sort(wrap(_folds.rows_of(a._ends, axis)))
    n = rows.shape[1]
    if not n:
        raise InvalidArgument("an axis without entries has no median")
    return wrap(_folds.shaped(rows[:, (n - 1) // 2 : n // 2 + 1].mean(1)._ends, a._ends, axis, keepdims))


def polyval(p: Any, x: Any) -> Interval:
    """Horner's rule, from the highest coefficient."""
    coefficients, points = _operands(p, x)
    zeros = wrap(owned(full(points._ends, common_shape(coefficients.shape[1:], points.shape), 0)))
    return functools.reduce(lambda value, coefficient: value * points + coefficient, coefficients, zeros)


def linspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True) -> Interval:
    first, last = _operands(start, stop)
    place, kind, count = first._ends.place, first._ends.kind, integer("num", num, 0, 2**53)
    steps = wrap(convert(ends_of(place.arange(count)), place, kind))
    steps = steps.reshape((count,) + (1,) * max(first.ndim, last.ndim))
    parts = max(count - bool(endpoint), 1)
    return first * ((parts - steps) / parts) + last * (steps / parts)


def angle(z: Interval) -> Interval:
    return wrap(_functions.arctan2(z.imag._ends, z.real._ends))
