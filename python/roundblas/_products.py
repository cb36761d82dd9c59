"""Matrix products and inner products."""

import math
from collections.abc import Sequence
from typing import Any, Unpack

from ._arithmetic import FormatMode, FormatOptions, compute_in_format, uses_format
from ._errors import InvalidArgument
from ._layout import OP_N, OP_T, as_matrix, as_vector, can_write, common_shape, deliver, matrix_layout
from ._library import Array, Kind, Rounding
from ._operands import points
from ._places import Place, Shape
from ._settings import mode_of, rounds_once
from ._sparse import is_sparse
from ._sparse_products import SparseProduct


def product_shape(a: Shape, b: Shape) -> tuple[Shape, Shape]:
    """The shape of the stack and that of the result, by the rules of numpy.matmul."""
    if not a or not b:
        raise InvalidArgument("a factor of a matrix product needs an axis: multiply by a number entrywise")
    if a[-1] != b[-2 if len(b) > 1 else 0]:
        raise InvalidArgument(f"the shapes {tuple(a)} and {tuple(b)} cannot be multiplied")
    if len(a) == 2 and len(b) == 1:
        return (), (a[0],)
    stack = common_shape(a[:-2], b[:-2])
    return stack, (*stack, *a[-2:-1], *(b[-1:] if len(b) > 1 else ()))


def members(place: Place, x: Array, stack: Shape) -> Array:
    """Returns x as a stack with one leading axis, or as a single matrix if all members of the stack share it."""
    last = x.shape[-2:]
    if math.prod(x.shape[:-2]) == 1:
        return x.reshape(last)
    return place.broadcast(x, (*stack, *last)).reshape((math.prod(stack), *last))


def member_stride(place: Place, kind: Kind, x: Array) -> int:
    return place.strides(x)[0] // kind.size if x.ndim > 2 else 0


def inner(stem: str, mode: Rounding, place: Place, kind: Kind, x: Array, y: Array) -> Array:
    result = place.empty((), kind)
    vectors = as_vector(place, kind, x, True) + as_vector(place, kind, y, True)
    place.call(kind.routine(stem, mode), mode, math.prod(x.shape), *vectors, result, scalars=True)
    return result


def gemm(
    stem: str, mode: Rounding, place: Place, kind: Kind, a: Array, b: Array, c: Array | None, may_swap: bool
) -> Array:
    """Returns the product of two matrices. It is written to c if that is given and its layout allows.

    A row-major result is computed as the product of the transposes in the other order. That has the same bits only for
    real numbers or when rounding once, which is what `may_swap` says.
    """
    (m, k), n = a.shape, b.shape[1]
    a, opa, lda = as_matrix(place, kind, a)
    b, opb, ldb = as_matrix(place, kind, b)
    layout = None if c is None else matrix_layout(place, kind, c)
    if layout is None or (layout[0] == OP_T and not may_swap):
        c = place.empty((m, n), kind) if may_swap else place.empty_columns((m, n), kind)
        layout = (OP_T, n or 1) if may_swap else (OP_N, m or 1)
    routine, ldc = kind.routine(stem, mode), layout[1]
    if layout[0] == OP_N:
        place.call(routine, mode, opa, opb, m, n, k, kind.one, a, lda, b, ldb, kind.zero, c, ldc)
    else:
        place.call(routine, mode, 1 - opb, 1 - opa, n, m, k, kind.one, b, ldb, a, lda, kind.zero, c, ldc)
    return c


def _with_vector(mode: Rounding, place: Place, kind: Kind, matrix: Array, vector: Array, from_left: bool) -> Array:
    """Returns matrix @ vector, or vector @ matrix.

    The bits of gemv depend on the matrix's layout unless it rounds once, so in the other modes this calls gemm.
    """
    n, k = matrix.shape[::-1] if from_left else matrix.shape
    a, op, lda = as_matrix(place, kind, matrix)
    x, step = as_vector(place, kind, vector)
    y, one, zero = place.empty((n,), kind), kind.one, kind.zero
    upright = op ^ from_left  # the op that gives n rows
    if rounds_once(mode) and k:
        rows, cols = (n, k) if upright == OP_N else (k, n)
        place.call(kind.routines["gemv"], mode, upright, rows, cols, one, a, lda, x, step, zero, y, 1)
    elif from_left or not kind.is_complex:
        place.call(kind.routine("gemm", mode), mode, OP_N, 1 - upright, 1, n, k, one, x, step, a, lda, zero, y, 1)
    else:
        place.call(kind.routine("gemm", mode), mode, upright, OP_T, n, 1, k, one, a, lda, x, step, zero, y, n or 1)
    return y


def _stacked(mode: Rounding, place: Place, kind: Kind, a: Array, b: Array, stack: Shape, may_swap: bool) -> Array:
    if may_swap:
        return _stacked(mode, place, kind, b.swapaxes(-1, -2), a.swapaxes(-1, -2), stack, False).swapaxes(-1, -2)
    (m, k), n = a.shape[-2:], b.shape[-1]
    a, opa, lda = as_matrix(place, kind, members(place, a, stack))
    b, opb, ldb = as_matrix(place, kind, members(place, b, stack))
    c = place.empty_columns((*stack, m, n), kind)
    factors = a, lda, member_stride(place, kind, a), b, ldb, member_stride(place, kind, b)
    routine, count = kind.routine("gemm_strided_batched", mode), math.prod(stack)
    place.call(routine, mode, opa, opb, m, n, k, kind.one, *factors, kind.zero, c, m or 1, m * n, count)
    return c


def product(mode: Rounding, place: Place, kind: Kind, a: Array, b: Array, out: Any = None) -> Array:
    """numpy.matmul. The result is an array even without axes, and is `out` where it could be computed in place."""
    may_swap = not kind.is_complex or rounds_once(mode)
    left, right = a.shape, b.shape
    if len(left) == len(right) == 2 and left[1] == right[0]:
        is_free = out is not None and can_write(place, kind, out, (left[0], right[1]), (a, b))
        return gemm("gemm", mode, place, kind, a, b, out if is_free else None, may_swap)
    stack, shape = product_shape(left, right)
    if out is not None:
        can_write(place, kind, out, shape, ())
    if not shape:
        return inner("dot", mode, place, kind, a, b)
    if not stack:
        matrix, vector = (b, a) if len(left) == 1 else (a, b)
        return _with_vector(mode, place, kind, matrix, vector, len(left) == 1)
    a, b = a[None] if len(left) == 1 else a, b[:, None] if len(right) == 1 else b
    return _stacked(mode, place, kind, a, b, stack, may_swap).reshape(shape)


def _product_of(mode: Rounding, place: Place, kind: Kind, factors: Sequence[Array]) -> Array:
    return product(mode, place, kind, factors[0], factors[1])


def matmul(
    A: Any,
    B: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns the matrix product A @ B, for vectors, matrices and stacks as in numpy.matmul.

    `round` is "nearest", "zero", "up" or "down". With "up" or "down" the result is a bound of the exact product, in
    every real and imaginary part. With once=True it is the exact product, rounded a single time. `out` receives the
    result, and may overlap an operand. The bits do not depend on the device, the threads or the operands' layout. They
    are those of the C library's gemm, or of its dot for two vectors.

    One factor may be a sparse array of SciPy or CuPy. The result is then dense, and has the bits of C's csrmm.

    With a `format`, such as "bfloat16", every operation rounds to that format. The operands must then hold only its
    numbers: round them with `cast` first. `round` may also be "away", "odd" or "stochastic", and these keywords apply:

        accumulator   the format of the partial sums, if it differs
        fused         False rounds each product before it is added
        saturate      True makes an overflow give the largest finite number
        seed          for "stochastic": an integer or a roundblas.stochastic.Generator
        random_bits   for "stochastic": the bits that each rounding draws, from 1 to 24 (the default)
    """
    if uses_format(round, options):
        return compute_in_format(_product_of, {"A": A, "B": B}, round, once, out, options)
    if is_sparse(A) or is_sparse(B):
        return SparseProduct(A, B).rounded(mode_of(round, once), out)
    place, kind, (a, b) = points(A, B)
    return deliver(place, product(mode_of(round, once), place, kind, a, b, out), out)


def _dot_of(mode: Rounding, place: Place, kind: Kind, factors: Sequence[Array], out: Any = None) -> Array:
    if factors[1].ndim > 2:
        raise InvalidArgument("dot takes no stack as its second operand: use matmul")
    return product(mode, place, kind, factors[0], factors[1], out)


def dot(
    x: Any,
    y: Any,
    *,
    round: FormatMode | None = None,
    once: bool | None = None,
    out: Array = None,
    **options: Unpack[FormatOptions],
) -> Array:
    """Returns the sum of x[i] * y[i] for two vectors, or the product of matrices. Nothing is conjugated.

    The keywords are as in matmul. With round="down" or "up" the result is a bound of the exact one.
    """
    if uses_format(round, options):
        return compute_in_format(_dot_of, {"x": x, "y": y}, round, once, out, options)
    place, kind, (x, y) = points(x, y)
    if x.ndim == 1 and x.shape == y.shape and out is None:
        return place.result(inner("dot", mode_of(round, once), place, kind, x, y))
    return deliver(place, _dot_of(mode_of(round, once), place, kind, (x, y), out), out)


def check_sizes(x: Array, y: Array) -> None:
    if x.shape != y.shape and math.prod(x.shape) != math.prod(y.shape):
        raise InvalidArgument(f"the shapes {tuple(x.shape)} and {tuple(y.shape)} have different numbers of entries")


def _vdot_of(mode: Rounding, place: Place, kind: Kind, factors: Sequence[Array]) -> Array:
    check_sizes(*factors)
    return inner("dotc", mode, place, kind, *factors)


def vdot(
    x: Any, y: Any, *, round: FormatMode | None = None, once: bool | None = None, **options: Unpack[FormatOptions]
) -> Array:
    """Returns the sum of conj(x[i]) * y[i] over all entries, which are taken in C order.

    The keywords are as in matmul. With round="down" or "up" the result is a bound of the exact one.
    """
    if uses_format(round, options):
        return compute_in_format(_vdot_of, {"x": x, "y": y}, round, once, None, options)
    place, kind, factors = points(x, y)
    return place.result(_vdot_of(mode_of(round, once), place, kind, factors))
