"""Norms of intervals with weights and along axes (papers/intervals.md, I15), and the sharp 2-norm of a matrix."""

import math
from typing import Any

import numpy as np

from ._enclosures import apply, full, intersect, maximum, minimum, modulus, norm, owned, reshaped
from ._errors import InvalidArgument, NotSupported, NotVerified
from ._folds import count, extremum, multiply, shaped, total
from ._library import D
from ._operands import Ends, convert, ends_of, intervals
from ._order import is_positive
from ._proofs import columns, new_output, prove, sizes_of
from ._reductions import Axis, axes_of


def _weights_along(x: Ends, axis: int, weights: Ends) -> Ends:
    """Checks the weights of one axis, and shapes them to broadcast against x."""
    n, shape = x.lower.shape[axis], tuple(weights.lower.shape)
    if shape != (n,):
        raise InvalidArgument(
            f"axis {axis} needs {n} weights, not an array of shape {shape}. A matrix may take a pair, for its rows "
            "and its columns. To weigh each entry of an array, ravel both"
        )
    if weights.kind.is_complex:
        raise TypeError("weights must be real")
    weights = owned(convert(weights, x.place, x.kind.real))
    if not is_positive(weights):
        raise InvalidArgument("weights must be positive, and one reaches zero or below")
    return reshaped(weights, (n,) + (1,) * (x.lower.ndim - 1 - axis))


def weighted(value: Any, weights: Any, axis: Axis) -> Ends:
    """Returns diag(w) x for vectors, and diag(w) A diag(w)^-1 for matrices, whose plain norms are the weighted ones."""
    is_pair = isinstance(weights, tuple) and len(weights) == 2 and ends_of(weights[0]).lower.ndim > 0
    given = weights if is_pair else (weights,)
    x, vectors = intervals(value, *given)[0], list(map(ends_of, given))
    axes = axes_of(axis, x.lower.ndim)
    if len(axes) not in (1, 2) or len(axes) < len(given):
        raise InvalidArgument("weights suit a vector or a matrix, and a pair of them a matrix: give an axis, or ravel")
    factors = _weights_along(x, axes[0], vectors[0])
    if len(axes) == 2:
        factors = apply("div_interval", factors, _weights_along(x, axes[1], vectors[-1]))
    if len(axes) == 2 and not is_pair:  # w[i] / w[i] is 1, however wide the weight
        steps = x.place.arange(x.lower.shape[axes[0]])
        diagonal = tuple(steps if i in axes else slice(None) for i in range(min(axes), x.lower.ndim))
        factors.lower[diagonal] = factors.top[diagonal] = 1
    return multiply(x, convert(factors, x.place, x.kind))


def _root_of_squares(sizes: Ends, axis: Axis) -> Ends:
    return apply("sqrt_interval", total(multiply(sizes, sizes), axis, keepdims=True))


def _euclidean(sizes: Ends, axis: Axis) -> Ends:
    """Intersects two enclosures of the Euclidean norm, one with scaling and one without.

    Dividing by the largest entry keeps the squares in range. But without that, exact cases stay exact, and an unbounded
    entry does not spoil the lower end.
    """
    limits = np.finfo(sizes.kind.dtype)
    bounded = minimum(sizes, full(sizes, (), limits.max))
    largest = maximum(extremum("max", bounded, axis, keepdims=True), full(sizes, (), limits.tiny))
    scale = Ends(sizes.place, sizes.kind, largest.top)
    scaled = multiply(scale, _root_of_squares(apply("div_interval", sizes, scale), axis))
    return intersect(scaled, _root_of_squares(sizes, axis))


def along_axes(x: Ends, name: str, axis: Axis, keepdims: bool) -> Ends:
    """Any norm but the spectral one, of the vectors along one axis or the matrices in two."""
    sizes, axes = modulus(x), axes_of(axis, x.lower.ndim)
    if not count(x, axis):
        return total(sizes, axis, keepdims)
    if name == "euclidean":
        return shaped(_euclidean(sizes, axis), x, axis, keepdims)
    down, across = tuple(axes[:1]), tuple(axes[1:])  # a vector is one column
    summed, compared = (down, across) if name == "columns" else (across, down)
    sums = total(sizes, summed, keepdims=True) if summed else sizes
    return shaped(extremum("max", sums, compared), x, axis, keepdims)


def matrices(x: Ends, axis: Axis) -> Ends:
    """Rearranges x as a stack of matrices. The two given axes come last, and all others are merged into the first."""
    axes = axes_of(axis, x.lower.ndim)
    kept = [i for i in range(x.lower.ndim) if i not in axes]
    shape = math.prod(x.lower.shape[i] for i in kept), *(x.lower.shape[i] for i in axes)
    return reshaped(x.map(lambda end: x.place.permuted(end, kept + axes)), shape)


def singular_values(a: Ends) -> Ends:
    """Encloses the singular values of one binary64 matrix."""
    sizes = sizes_of(a)
    values = new_output(a.place, D, (min(sizes),))
    prove(a.place, a.kind.routines["gesvd_verified"], *sizes, *columns(a), values.lower, values.upper)
    return values


def spectral(a: Ends, tight: bool) -> Ends:
    """Encloses the 2-norm of one binary64 matrix, by products and, where they can be proved, by singular values."""
    from_products = norm(a, "spectral", tight)
    if 0 in a.lower.shape:
        return from_products
    try:
        return intersect(from_products, singular_values(a).map(lambda end: end[0, ...]))
    except (NotSupported, NotVerified):
        return from_products
