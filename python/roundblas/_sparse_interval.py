"""Sparse matrices of intervals."""

from typing import Any

import numpy as np

from ._errors import InvalidArgument
from ._interval import Interval, enclose
from ._library import Array
from ._operands import ends_of
from ._places import HOST
from ._sparse import Rows, SparseEnclosure, from_entries, rows_of


def _positions(x: Rows) -> Array:
    """Each entry's place in the dense matrix, counted along the rows. The indices have been checked."""
    xp = x.place.library
    first, second = xp.searchsorted(x.row_ptr, xp.arange(len(x.col_ind)), "right") - 1, x.col_ind.astype(np.int64)
    return second * x.shape[1] + first if x.is_transposed else first * x.shape[1] + second


def _spread(x: Rows, positions: Array, union: Array) -> Interval:
    """The values of x at each position of `union`, which is sorted and includes x's own. The others get zeros."""
    xp = x.place.library
    if len(xp.unique(positions)) < len(positions):
        raise InvalidArgument("ends with repeated entries must be stored alike: use SparseInterval.from_entries")
    own = Interval(x.values)
    values = Interval(xp.zeros(len(union), own.dtype))
    values[xp.searchsorted(union, positions)] = own
    return values


def _checked(x: Any) -> Rows:
    """Checks the indices of x by a product with no columns, which does nothing else."""
    rows = rows_of(x)
    enclose(x, np.empty((rows.shape[1], 0), np.float32))
    return rows


def _between(lower: Rows, upper: Rows) -> Rows:
    if lower.place is not upper.place:
        raise TypeError(f"the ends are in different places: {lower.place.name} and {upper.place.name}")
    if lower.shape != upper.shape:
        raise InvalidArgument(f"the ends have the shapes {lower.shape} and {upper.shape}")
    if lower.shape[0] * lower.shape[1] >= 2**63:
        raise InvalidArgument(f"the shape {lower.shape} is too large for two ends: use SparseInterval.from_entries")
    xp, below, above = lower.place.library, _positions(lower), _positions(upper)
    if len(below) == len(above) and (below == above).all():
        union, values = below, Interval(lower.values, upper.values)
    else:
        union = xp.unique(xp.concatenate([below, above]))
        values = Interval(_spread(lower, below, union), _spread(upper, above, union))
    return from_entries(lower.place, lower.shape, values, union // lower.shape[1], union % lower.shape[1])


class SparseInterval(SparseEnclosure):
    """A sparse matrix of intervals, on the host or a GPU. An entry that is not stored is exactly zero.

    It can be a factor of `@` and roundblas.enclose, and the matrix of roundblas.solve, count_eigenvalues and
    prove_positive_definite. Entries that are stored at the same row and column stand for their exact sum.
    """

    __slots__ = ()
    __array_ufunc__ = None  # so that an array on the left leaves `@` to this class

    def __init__(self, lower: Any, upper: Any = None) -> None:
        """Makes the intervals from `lower` to `upper`, which are sparse arrays of SciPy or CuPy and are copied.

        The two may store different entries. Without `upper`, the intervals enclose `lower`.
        """
        first = _checked(lower)
        if upper is not None:
            self._rows = _between(first, _checked(upper))
        else:
            indices = {"row_ptr": first.row_ptr.copy(), "col_ind": first.col_ind.copy()}
            self._rows = first._replace(values=Interval(first.values), **indices)

    @staticmethod
    def _wrap(rows: Rows) -> "SparseInterval":
        made = object.__new__(SparseInterval)
        made._rows = rows
        return made

    @staticmethod
    def from_entries(values: Any, rows: Any, cols: Any, shape: tuple[int, int]) -> "SparseInterval":
        """Makes the matrix whose entry (rows[i], cols[i]) is values[i]. Repeated entries stand for their sum.

        `values` may be anything that Interval takes, such as a list of decimal strings.
        """
        values = Interval(values)
        place = ends_of(values).place
        if place is not HOST and place.library.__name__ != "cupy":
            raise TypeError(f"the values of a sparse matrix must be in NumPy or CuPy, not in {place.name}")
        return SparseInterval._wrap(from_entries(place, shape, values, rows, cols))

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self._rows.shape

    @property
    def dtype(self) -> np.dtype[Any]:
        """The NumPy type of the ends."""
        return ends_of(self._rows.values).kind.dtype

    @property
    def nnz(self) -> int:
        """The number of stored entries."""
        return len(self._rows.col_ind)

    @property
    def T(self) -> "SparseInterval":
        """The transpose, which shares the entries."""
        return self._wrap(self._rows.transposed())

    def __matmul__(self, other: Any) -> Interval:
        return enclose(self, other)

    def __rmatmul__(self, other: Any) -> Interval:
        return enclose(other, self)

    def __getstate__(self) -> tuple[Any, ...]:
        return self._rows[1:]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._rows = Rows(ends_of(state[1]).place, *state)

    def __repr__(self) -> str:
        return f"<SparseInterval of shape {self.shape} with {self.nnz} stored entries of {self.dtype}>"
