"""Interval arithmetic on operands of one place and type. Every end is computed by the C library."""

import math
import re
from typing import NamedTuple

import numpy as np

from . import _entrywise, _products
from ._errors import InvalidArgument
from ._layout import (
    OP_N,
    OP_T,
    alike,
    as_columns,
    as_matrix,
    common_shape,
    is_by_columns,
    new_like,
    new_pair_like,
    row_major,
    spread,
)
from ._library import Array, Kind
from ._operands import Ends, convert
from ._places import Place, Shape
from ._products import member_stride, members, product_shape
from ._reductions import named_norm
from ._settings import DOWN, NEAREST, UP

_POWER_STEPS = 20


def _inputs(operands: tuple[Ends, ...]) -> tuple[Shape, bool, list[object]]:
    place, kind = operands[0].place, operands[0].kind
    shape = common_shape(*[x.lower.shape for x in operands])
    by_columns = len(shape) > 1 and is_by_columns(place, operands[0].lower)
    arguments: list[object] = []
    for x in map(alike, operands):
        lower, increment = spread(place, kind, x.lower, shape, by_columns)
        arguments += lower, None if x.upper is None else spread(place, kind, x.upper, shape, by_columns)[0], increment
    return shape, by_columns, arguments


def apply(stem: str, *operands: Ends, before: tuple[object, ...] = (), after: tuple[object, ...] = ()) -> Ends:
    """Runs an entrywise C routine with two outputs. `before` and `after` are its other arguments, if it has any."""
    place, kind = operands[0].place, operands[0].kind
    shape, by_columns, arguments = _inputs(operands)
    lower, upper = new_pair_like(place, kind, shape, by_columns)
    place.call(kind.routines[stem], math.prod(shape), *before, *arguments, lower, upper, 1, *after)
    return Ends(place, kind, lower, upper)


def owned(x: Ends) -> Ends:
    """Returns a copy with two separate arrays. It refuses entries that are not intervals, such as NaNs."""
    try:
        return apply("hull_interval", x, x)
    except InvalidArgument as error:
        raise InvalidArgument("an interval " + re.sub(r"^.*\] ", "", str(error))) from None


def require_real(what: str, x: Ends) -> Ends:
    if x.kind.is_complex:
        raise TypeError(f"{what} needs real intervals: take abs(X), X.real or X.imag")
    return x


def maximum(x: Ends, y: Ends) -> Ends:
    return apply("max_interval", require_real("a maximum", x), y)


def minimum(x: Ends, y: Ends) -> Ends:
    return apply("min_interval", require_real("a minimum", x), y)


def holds(stem: str, x: Ends, y: Ends) -> bool:
    """Runs a C routine that tests a relation between all of x and all of y, and returns its answer."""
    shape, _, arguments = _inputs((x, y))
    flag = np.zeros((), np.intc)
    x.place.call(x.kind.routines[stem], math.prod(shape), *arguments, flag)
    return bool(flag)


def intersect(x: Ends, y: Ends) -> Ends:
    is_empty = np.zeros((), np.intc)
    shared = apply("intersect_interval", x, y, after=(is_empty,))
    if is_empty:
        raise InvalidArgument("the intersection is empty in some entry: test isdisjoint first")
    return shared


def _size(stem: str, x: Ends) -> Array:
    shape, by_columns, arguments = _inputs((x,))
    result = new_like(x.place, x.kind.real, shape, by_columns)
    x.place.call(x.kind.routines[stem], math.prod(shape), *arguments, result, 1)
    return result


def magnitude(x: Ends) -> Array:
    """An upper bound of the modulus of every member."""
    return _size("mag_interval", x)


def mignitude(x: Ends) -> Array:
    """A lower bound of the modulus of every member."""
    return _size("mig_interval", x)


def constant(like: Ends, value: complex) -> Array:
    return like.place.from_host(np.array(value, like.kind.dtype))


def negative(x: Ends) -> Ends:
    return apply("sub_interval", Ends(x.place, x.kind, constant(x, 0)), x)


def part(x: Ends, name: str) -> Ends:
    """A view of the "real" or "imag" parts of complex intervals."""
    return x.map(lambda end: getattr(end, name), kind=x.kind.real)


def join(real: Ends, imag: Ends) -> Ends:
    place, kind = real.place, real.kind.complex
    lower, upper = place.empty(real.lower.shape, kind), place.empty(real.lower.shape, kind)
    lower.real[...], lower.imag[...], upper.real[...], upper.imag[...] = real.lower, imag.lower, real.top, imag.top
    return Ends(place, kind, lower, upper)


def conjugate(x: Ends) -> Ends:
    return join(part(x, "real"), negative(part(x, "imag"))) if x.kind.is_complex else x


def modulus(x: Ends) -> Ends:
    return Ends(x.place, x.kind.real, mignitude(x), magnitude(x))


def full(like: Ends, shape: Shape, value: complex) -> Ends:
    """One number as a point operand, broadcast to a shape."""
    return Ends(like.place, like.kind, like.place.filled(shape, like.kind, value))


def broadcast(x: Ends, shape: Shape) -> Ends:
    own = tuple(x.lower.shape)
    if tuple(common_shape(own, shape)) != tuple(shape):
        raise InvalidArgument(f"the shape {own} cannot be broadcast to {tuple(shape)}")
    return x.map(lambda end: x.place.broadcast(end, shape))


def reshaped(x: Ends, shape: Shape) -> Ends:
    return x.map(lambda end: end.reshape(shape))


class Scaling(NamedTuple):
    """The other terms of alpha A B + beta C, where C is the addend. The scalars are on the host."""

    alpha: Array
    beta: Array
    addend: Ends | None = None

    def outputs(self, like: Ends, shape: Shape) -> tuple[Array, Array]:
        """New arrays for both ends of the result, which start as the addend. Their matrices are column-major."""
        lower, upper = like.place.empty_columns(shape, like.kind), like.place.empty_columns(shape, like.kind)
        if self.addend is not None:
            lower[...], upper[...] = self.addend.lower.reshape(shape), self.addend.top.reshape(shape)
        return lower, upper


def _factor(x: Ends) -> tuple[int, Array, Array | None, int]:
    """The C arguments for a factor of a product: its op, its two ends and its leading dimension."""
    place, kind, upper = x.place, x.kind, None
    if x.upper is not None:
        x = alike(x)
    lower, op, ld = as_matrix(place, kind, x.lower)
    if x.upper is not None:
        upper = x.upper if lower is x.lower else place.copy(x.upper, kind)
    if op == OP_N and lower.shape[-1] == 1:  # the library would pick gemv, whose bits depend on the layout
        return OP_T, lower, upper, 1
    return op, lower, upper, ld


def _matrix_product(a: Ends, b: Ends, tight: bool, scaling: Scaling) -> Ends:
    place, kind, (m, k), n = a.place, a.kind, a.lower.shape, b.lower.shape[1]
    lo, hi = scaling.outputs(a, (m, n))
    (opa, *first), (opb, *second) = _factor(a), _factor(b)
    routine, method = kind.routines["gemm_interval"], 1 if tight else 0
    place.call(routine, method, opa, opb, m, n, k, scaling.alpha, *first, *second, scaling.beta, lo, hi, m or 1)
    return Ends(place, kind, lo, hi)


def _stacked_product(a: Ends, b: Ends, stack: Shape, tight: bool, scaling: Scaling) -> Ends:
    place, kind, (m, k), n = a.place, a.kind, a.lower.shape[-2:], b.lower.shape[-1]
    lo, hi = scaling.outputs(a, (*stack, m, n))
    (opa, *first), (opb, *second) = (_factor(x.map(lambda end: members(place, end, stack))) for x in (a, b))
    factors = *first, member_stride(place, kind, first[0]), *second, member_stride(place, kind, second[0])
    routine, outputs = kind.routines["gemm_strided_batched_interval"], (lo, hi, m or 1, m * n, math.prod(stack))
    place.call(routine, 1 if tight else 0, opa, opb, m, n, k, scaling.alpha, *factors, scaling.beta, *outputs)
    return Ends(place, kind, lo, hi)


def product(a: Ends, b: Ends, tight: bool, scaling: Scaling | None = None) -> Ends:
    """Encloses numpy.matmul. An addend has the shape of the result."""
    scaling = scaling or Scaling(a.kind.one, a.kind.zero)
    left, right = a.lower.shape, b.lower.shape
    if a.kind.is_complex and (len(right) == 1 or right[-1:] == (1,)) and not (a.upper is None and b.upper is None):
        a = row_major(a)  # the library always uses gemv here, so one fixed layout keeps the bits the same
    if len(left) == len(right) == 2 and left[1] == right[0]:
        return _matrix_product(a, b, tight, scaling)
    stack, shape = product_shape(left, right)
    if len(left) == 1:
        a = a.map(lambda end: end[None])
    if len(right) == 1:
        b = b.map(lambda end: end[:, None])
    result = _stacked_product(a, b, stack, tight, scaling) if stack else _matrix_product(a, b, tight, scaling)
    return reshaped(result, shape)


def norm(x: Ends, name: str, tight: bool) -> Ends:
    place, kind = x.place, x.kind
    if x.lower.ndim != 2:
        x = x.map(lambda end: end.reshape((math.prod(end.shape), 1)))
    x = alike(x).map(lambda end: as_columns(place, kind, end)[0])
    upper, code = place.empty((), kind.real), ["columns", "rows", "euclidean", "spectral"].index(name)
    arguments = *x.lower.shape, x.lower, x.upper, as_columns(place, kind, x.lower)[1], None, None, upper
    place.call(kind.routines["norm_interval"], int(tight), code, *arguments, scalars=True)
    if name == "spectral":
        return Ends(place, kind.real, _least_spectral_norm(x), upper)
    return Ends(place, kind.real, named_norm(name, DOWN, place, kind.real, mignitude(x)), upper)


def _normalized(place: Place, kind: Kind, x: Array) -> Array | None:
    """Divides x by about its largest modulus. Returns None if that modulus is zero or overflows."""
    size = named_norm("rows", NEAREST, place, kind, x.reshape(-1))
    if not 0 < float(size) < math.inf:
        return None
    return _entrywise.apply("div", NEAREST, place, kind, [x, convert(Ends(place, kind.real, size), place, kind).lower])


def _leading_direction(a: Ends) -> Array:
    """A nonzero vector near the leading right singular vector of a point matrix, from the power method."""
    place, kind = a.place, a.kind
    guess = place.from_host(np.random.default_rng(0).standard_normal(a.lower.shape[1]).astype(kind.dtype))
    if (matrix := _normalized(place, kind, a.lower)) is None:
        return guess
    adjoint = place.transposed(conjugate(Ends(place, kind, matrix)).lower)
    for _ in range(_POWER_STEPS):
        image = _products.product(NEAREST, place, kind, matrix, guess)
        better = _normalized(place, kind, _products.product(NEAREST, place, kind, adjoint, image))
        guess = guess if better is None else better
    return guess


def _least_spectral_norm(x: Ends) -> Array:
    """A lower bound of the 2-norm. |A v| / |v| is one for any v, and is close if v comes from the power method."""
    place, kind = x.place, x.kind
    if 0 in x.lower.shape:
        return place.from_host(kind.real.zero.copy())
    v = Ends(place, kind, _leading_direction(Ends(place, kind, apply("to_midrad_interval", x).lower)))
    image = named_norm("euclidean", DOWN, place, kind.real, mignitude(product(x, v, tight=False)))
    length = named_norm("euclidean", UP, place, kind, v.lower)
    return _entrywise.apply("div", DOWN, place, kind.real, [image, length])
