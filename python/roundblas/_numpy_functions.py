"""The table of NumPy's functions on intervals. An implementation takes its function's arguments, apart from `out`."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _convolve, _eigenvalues, _fourier, _moves, _singular, _verify
from . import _numpy_algebra as algebra
from ._enclosures import owned
from ._errors import InvalidArgument
from ._interval import Interval, as_interval, wrap
from ._layout import common_shape
from ._library import kind_named
from ._operands import Ends, convert, ends_of, intervals
from ._settings import choose

Implementation = Callable[..., Any]


def _copied(x: Ends) -> Interval:
    return wrap(owned(x))


def _move(move: Callable[..., Ends]) -> Implementation:
    """Implements a function that rearranges its first argument."""
    return functools.wraps(move)(lambda a, *rest, **options: _copied(move(ends_of(a), *rest, **options)))


def _join(join: Callable[..., Ends]) -> Implementation:
    """Implements a function that joins the arrays listed in its first argument."""

    @functools.wraps(join)
    def implementation(arrays: Any, *rest: Any, **options: Any) -> Interval:
        if not (parts := intervals(*arrays)):
            raise InvalidArgument("there are no arrays to join")
        return _copied(join(parts, *rest, **options))

    return implementation


def _split(function: Callable[..., Any], fixed_axis: Callable[[int], int] | None = None) -> Implementation:
    def implementation(a: Interval, indices_or_sections: Any, axis: int = 0) -> list[Interval]:
        pieces = _moves.split(function, a._ends, indices_or_sections, fixed_axis(a.ndim) if fixed_axis else axis)
        return list(map(_copied, pieces))

    return implementation


def _each(move: Callable[[Ends], Ends]) -> Implementation:
    """Implements a function that rearranges each of its arguments."""

    def implementation(*arrays: Any) -> Interval | tuple[Interval, ...]:
        results = tuple(_copied(move(ends_of(a))) for a in arrays)
        return results if len(results) > 1 else results[0]

    return implementation


def _method(method: Callable[..., Interval]) -> Implementation:
    """Implements a function by a method. Its first argument may be a plain array, if another one is the Interval."""
    return functools.wraps(method)(lambda a, *rest, **options: method(as_interval(a), *rest, **options))


def _query(function: Callable[..., Any]) -> Implementation:
    """Implements a function that only asks about the shape or the type."""
    return lambda a, *rest, **options: function(_moves.stand_in(a._ends), *rest, **options)


def _full_like(a: Interval, fill_value: Any, dtype: Any = None, order: str = "K", *, shape: Any = None) -> Interval:
    """The layout of intervals changes no result, so `order` is ignored."""
    value = convert(ends_of(fill_value), a._ends.place, a._ends.kind if dtype is None else kind_named(dtype))
    return _copied(_moves.broadcast_to(value, a.shape if shape is None else shape))


def _like(value: int) -> Implementation:
    return lambda a, dtype=None, order="K", *, shape=None: _full_like(a, value, dtype, shape=shape)


def _where(condition: Any, x: Any, y: Any) -> Interval:
    return _copied(_moves.where(condition, *intervals(x, y)))


def _clip(a: Any, a_min: Any = None, a_max: Any = None, *, min: Any = None, max: Any = None) -> Interval:
    return as_interval(a).clip(min if a_min is None else a_min, max if a_max is None else a_max)


def _block(arrays: Any) -> Interval:
    return _copied(_moves.block(arrays, intervals(*(leaf for leaf, _ in _moves.leaves(arrays)))))


def _append(arr: Any, values: Any, axis: int | None = None) -> Interval:
    return _copied(_moves.concatenate(intervals(arr, values), axis))


def _broadcast_arrays(*arrays: Any) -> tuple[Interval, ...]:
    operands = list(map(ends_of, arrays))
    shape = common_shape(*map(_moves.shape_of, operands))
    return tuple(_copied(_moves.broadcast_to(x, shape)) for x in operands)


def _meshgrid(*vectors: Any, indexing: str = "xy") -> tuple[Interval, ...]:
    axes = list(range(len(vectors)))
    if choose("indexing", indexing, {"xy": True, "ij": False}):
        axes[:2] = reversed(axes[:2])
    shapes = ([-1 if i == axis else 1 for i in range(len(axes))] for axis in axes)
    return _broadcast_arrays(*(wrap(_moves.reshape(x, s)) for x, s in zip(intervals(*vectors), shapes, strict=True)))


FUNCTIONS: dict[Callable[..., Any], Implementation] = {
    # Shape and type.
    np.shape: _query(np.shape),
    np.ndim: _query(np.ndim),
    np.size: _query(np.size),
    np.iscomplexobj: _query(np.iscomplexobj),
    np.isrealobj: _query(np.isrealobj),
    # New arrays, in the place and type of the given one.
    np.zeros_like: _like(0),
    np.empty_like: _like(0),
    np.ones_like: _like(1),
    np.full_like: _full_like,
    np.linspace: algebra.linspace,
    np.meshgrid: _meshgrid,
    # Rearrangements, which always copy.
    np.copy: _move(_moves.copy),
    np.real: lambda val: val.real.copy(),
    np.imag: lambda val: val.imag.copy(),
    np.reshape: _move(_moves.reshape),
    np.ravel: _move(_moves.ravel),
    np.squeeze: _move(_moves.squeeze),
    np.expand_dims: _move(_moves.expand_dims),
    np.atleast_1d: _each(_moves.atleast_1d),
    np.atleast_2d: _each(_moves.atleast_2d),
    np.atleast_3d: _each(_moves.atleast_3d),
    np.broadcast_to: _move(_moves.broadcast_to),
    np.broadcast_arrays: _broadcast_arrays,
    np.transpose: _move(_moves.transpose),
    np.moveaxis: _move(_moves.moveaxis),
    np.swapaxes: _move(_moves.swapaxes),
    np.flip: _move(_moves.flip),
    np.flipud: _move(lambda x: _moves.flip(x, 0)),
    np.fliplr: _move(lambda x: _moves.flip(x, 1)),
    np.rot90: _move(_moves.rot90),
    np.roll: _move(_moves.roll),
    np.diag: _move(_moves.diag),
    np.diagonal: _move(_moves.diagonal),
    np.tril: _move(_moves.tril),
    np.triu: _move(_moves.triu),
    np.take: _move(_moves.take),
    np.delete: _move(_moves.delete),
    np.repeat: _move(_moves.repeat),
    np.tile: _move(_moves.tile),
    np.pad: _move(_moves.pad),
    np.where: _where,
    np.concatenate: _join(_moves.concatenate),
    np.stack: _join(_moves.stack),
    np.hstack: _join(_moves.hstack),
    np.vstack: _join(_moves.vstack),
    np.dstack: _join(_moves.dstack),
    np.column_stack: _join(_moves.column_stack),
    np.block: _block,
    np.append: _append,
    np.split: _split(np.split),
    np.array_split: _split(np.array_split),
    np.vsplit: _split(np.split, lambda ndim: 0),
    np.hsplit: _split(np.split, lambda ndim: int(ndim > 1)),
    # Along axes.
    np.sum: _method(Interval.sum),
    np.prod: _method(Interval.prod),
    np.cumsum: _method(Interval.cumsum),
    np.cumprod: _method(Interval.cumprod),
    np.max: _method(Interval.max),
    np.amax: _method(Interval.max),
    np.min: _method(Interval.min),
    np.amin: _method(Interval.min),
    np.mean: _method(Interval.mean),
    np.trace: _method(Interval.trace),
    np.ptp: _method(algebra.ptp),
    np.var: _method(algebra.var),
    np.std: _method(algebra.std),
    np.diff: _method(algebra.diff),
    np.sort: _method(algebra.sort),
    np.median: _method(algebra.median),
    # Entrywise.
    np.clip: _clip,
    np.angle: algebra.angle,
    np.polyval: algebra.polyval,
    # Products and linear algebra.
    np.dot: algebra.dot,
    np.vdot: algebra.vdot,
    np.inner: algebra.inner,
    np.outer: algebra.outer,
    np.kron: algebra.kron,
    np.cross: algebra.cross,
    np.tensordot: algebra.tensordot,
    np.linalg.multi_dot: algebra.multi_dot,
    np.linalg.matrix_power: algebra.matrix_power,
    np.linalg.norm: _method(Interval.norm),
    np.linalg.solve: lambda a, b: _verify.solve(a, b),
    np.linalg.lstsq: algebra.lstsq,
    np.linalg.inv: lambda a: _verify.inv(a),
    np.linalg.eig: lambda a: _eigenvalues.strict_eig(a),
    np.linalg.eigvals: lambda a: _eigenvalues.eigvals(a),
    np.linalg.det: lambda a: _verify.det(a),
    np.linalg.slogdet: lambda a: _verify.slogdet(a),
    np.linalg.eigvalsh: algebra.eigvalsh,
    np.linalg.eigh: algebra.eigh,
    np.linalg.svd: algebra.svd,
    np.linalg.cond: lambda x, p=None: _singular.cond(x, p),
    # Convolutions and transforms.
    **_convolve.NUMPY_FUNCTIONS,
    **_fourier.NUMPY_FUNCTIONS,
}

if hasattr(np.linalg, "vector_norm"):  # from NumPy 2 on
    FUNCTIONS |= {
        np.matrix_transpose: _move(lambda x: _moves.swapaxes(x, -1, -2)),
        np.linalg.svdvals: _singular.svdvals,
        np.linalg.vector_norm: algebra.vector_norm,
        np.linalg.matrix_norm: lambda x, *, keepdims=False, ord="fro": x.norm(ord, (-2, -1), keepdims),
    }
