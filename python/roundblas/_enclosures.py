"""Interval arithmetic on operands of one place and type. Every end is computed by the C library."""

import math

import numpy as np

from . import _entrywise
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
    spread,
)
from ._library import Array
from ._operands import Ends
from ._places import Shape
from ._products import member_stride, members, product_shape
from ._reductions import named_norm
from ._settings import DOWN, UP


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
    """Runs an entrywise routine with two outputs. Some take more arguments before the operands, or at the end."""
    place, kind = operands[0].place, operands[0].kind
    shape, by_columns, arguments = _inputs(operands)
    lower, upper = new_like(place, kind, shape, by_columns), new_like(place, kind, shape, by_columns)
    place.call(kind.routines[stem], math.prod(shape), *before, *arguments, lower, upper, 1, *after)
    return Ends(place, kind, lower, upper)


def holds(stem: str, x: Ends, y: Ends) -> bool:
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


def magnitude(x: Ends) -> Array:
    shape, by_columns, arguments = _inputs((x,))
    result = new_like(x.place, x.kind.real, shape, by_columns)
    x.place.call(x.kind.routines["mag_interval"], math.prod(shape), *arguments, result, 1)
    return result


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


def mignitude(x: Ends) -> Array:
    """A lower bound of the modulus of every member."""
    place, kind = x.place, x.kind
    if kind.is_complex:
        real, imag = (Ends(place, kind.real, mignitude(part(x, name))) for name in ("real", "imag"))
        return _entrywise.apply("abs", DOWN, place, kind, [join(real, imag).lower])
    # max(lower, -upper, 0) is the lower end of what the half lines from those three share.
    infinity = constant(x, math.inf)
    rays = [Ends(place, kind, end, place.broadcast(infinity, end.shape)) for end in (x.lower, negative(x).lower)]
    return intersect(intersect(*rays), Ends(place, kind, constant(x, 0), infinity)).lower


def modulus(x: Ends) -> Ends:
    # With two layouts, a reshape could be a view of one end and a copy of the other.
    return alike(Ends(x.place, x.kind.real, mignitude(x), magnitude(x)))


def _factor(x: Ends) -> tuple[int, Array, Array | None, int]:
    """The op, the two ends and the leading dimension."""
    place, kind, upper = x.place, x.kind, None
    if x.upper is not None:
        x = alike(x)
    lower, op, ld = as_matrix(place, kind, x.lower)
    if x.upper is not None:
        upper = x.upper if lower is x.lower else place.copy(x.upper, kind)
    if op == OP_N and lower.shape[-1] == 1:  # C would use gemv, whose bits depend on the other factor's layout
        return OP_T, lower, upper, 1
    return op, lower, upper, ld


def _matrix_product(a: Ends, b: Ends, tight: bool) -> Ends:
    place, kind, (m, k), n = a.place, a.kind, a.lower.shape, b.lower.shape[1]
    lo, hi = place.empty_columns((m, n), kind), place.empty_columns((m, n), kind)
    (opa, alo, ahi, lda), (opb, blo, bhi, ldb) = _factor(a), _factor(b)
    routine, method = kind.routines["gemm_interval"], 1 if tight else 0
    place.call(routine, method, opa, opb, m, n, k, kind.one, alo, ahi, lda, blo, bhi, ldb, kind.zero, lo, hi, m or 1)
    return Ends(place, kind, lo, hi)


def _stacked_product(a: Ends, b: Ends, stack: Shape, tight: bool) -> Ends:
    place, kind, (m, k), n = a.place, a.kind, a.lower.shape[-2:], b.lower.shape[-1]
    lo, hi = place.empty_columns((*stack, m, n), kind), place.empty_columns((*stack, m, n), kind)
    (opa, *first), (opb, *second) = (_factor(x.map(lambda end: members(place, end, stack))) for x in (a, b))
    factors = *first, member_stride(place, kind, first[0]), *second, member_stride(place, kind, second[0])
    routine, outputs = kind.routines["gemm_strided_batched_interval"], (lo, hi, m or 1, m * n)
    place.call(routine, 1 if tight else 0, opa, opb, m, n, k, kind.one, *factors, kind.zero, *outputs, math.prod(stack))
    return Ends(place, kind, lo, hi)


def _row_major(x: Ends) -> Ends:
    return x.map(lambda end: end if x.place.is_contiguous(end) else x.place.copy(end, x.kind))


def product(a: Ends, b: Ends, tight: bool) -> Ends:
    """Encloses numpy.matmul."""
    left, right = a.lower.shape, b.lower.shape
    if a.kind.is_complex and (len(right) == 1 or right[-1:] == (1,)) and not (a.upper is None and b.upper is None):
        a = _row_major(a)  # C sums these radii by gemv in any case, so one layout must serve
    if len(left) == len(right) == 2 and left[1] == right[0]:
        return _matrix_product(a, b, tight)
    stack, shape = product_shape(left, right)
    if len(left) == 1:
        a = a.map(lambda end: end[None])
    if len(right) == 1:
        b = b.map(lambda end: end[:, None])
    result = _stacked_product(a, b, stack, tight) if stack else _matrix_product(a, b, tight)
    return result.map(lambda end: end.reshape(shape))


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


def _least_spectral_norm(x: Ends) -> Array:
    """|A v| / |v| bounds the 2-norm from below for any v, and well for that of some steps of the power method."""
    place, kind = x.place, x.kind
    if 0 in x.lower.shape:
        return place.from_host(kind.real.zero.copy())
    middle = place.to_host(apply("to_midrad_interval", x).lower)
    guess = np.random.default_rng(0).standard_normal(middle.shape[1]).astype(kind.dtype)
    with np.errstate(all="ignore"):
        middle = middle / np.abs(middle).max()
        for _ in range(20):
            better = (middle @ guess).conj().dot(middle).conj()
            better /= np.abs(better).max()
            guess = better if np.isfinite(better).all() else guess
    v = Ends(place, kind, place.from_host(guess))
    image = named_norm("euclidean", DOWN, place, kind.real, mignitude(product(x, v, tight=False)))
    length = named_norm("euclidean", UP, place, kind, v.lower)
    return _entrywise.apply("div", DOWN, place, kind.real, [image, length])
