"""Brings sparse operands to compressed rows. Repeated entries are kept apart, since adding them up would round."""

import functools
import operator
from typing import Any, NamedTuple

import numpy as np

from ._errors import InvalidArgument
from ._library import Array
from ._native import in_default_environment
from ._places import HOST, Place, foreign_place

_SPARSE_MODULES = "scipy.sparse.", "cupyx.scipy.sparse."


class Rows(NamedTuple):
    """A matrix in compressed rows, or the transpose of one. The C library checks the indices."""

    place: Place  # of the indices, which are contiguous and of one type
    shape: tuple[int, int]  # of the matrix, after any transposition
    values: Any  # an operand of one axis: an array of any type, or an Interval
    row_ptr: Array
    col_ind: Array
    is_transposed: bool = False

    def transposed(self) -> "Rows":
        return self._replace(shape=self.shape[::-1], is_transposed=not self.is_transposed)

    def indices(self, place: Place) -> tuple[int, Array, Array]:
        """The arguments index_type, row_ptr and col_ind, for a call in the given place."""
        arrays = [self.row_ptr, self.col_ind]
        if place is not self.place:
            arrays = [place.from_host(self.place.to_host(x)) for x in arrays]
        return 8 * self.row_ptr.itemsize, arrays[0], arrays[1]


class SparseEnclosure:
    """The base class of SparseInterval. It lets the modules that SparseInterval imports recognise one."""

    __slots__ = ("_rows",)
    _rows: Rows


@functools.lru_cache(64)
def _is_sparse_type(kind: type) -> bool:
    return issubclass(kind, SparseEnclosure) or any(
        base.__module__.startswith(_SPARSE_MODULES) and "tocoo" in vars(base) for base in kind.__mro__
    )


def is_sparse(value: Any) -> bool:
    return _is_sparse_type(value.__class__)


def _indices(place: Place, x: Any) -> Array:
    x = place.library.asarray(x)
    if x.ndim != 1 or (x.dtype.kind not in "iu" and len(x)):
        raise TypeError(f"indices must be integers along one axis, not an array of {x.dtype} with the shape {x.shape}")
    return x


def from_entries(place: Place, shape: Any, values: Any, rows: Any, cols: Any) -> Rows:
    """Sorts entries by row and column. Repeated ones stay apart, in their order."""
    xp, (m, n) = place.library, map(operator.index, shape)
    rows, cols = (_indices(place, x).astype(np.int64) for x in (rows, cols))
    if m < 0 or n < 0:
        raise InvalidArgument(f"the shape {(m, n)} has a negative size")
    if not values.shape == rows.shape == cols.shape:
        raise InvalidArgument(f"values of shape {values.shape} do not fit {len(rows)} rows and {len(cols)} columns")
    if len(outside := xp.flatnonzero((rows < 0) | (rows >= m) | (cols < 0) | (cols >= n))):
        row, col = int(rows[outside[0]]), int(cols[outside[0]])
        raise InvalidArgument(f"an entry in row {row} and column {col} is outside the {m} x {n} matrix")
    order = xp.lexsort(xp.stack([cols, rows])) if len(rows) else rows
    index_type = np.int32 if max(m, n, len(rows)) < 2**31 else np.int64
    row_ptr = xp.searchsorted(rows[order], xp.arange(m + 1)).astype(index_type)
    return Rows(place, (m, n), values[order], row_ptr, cols[order].astype(index_type))


def _compressed(place: Place, x: Any) -> Rows:
    xp, is_transposed = place.library, x.format == "csc"
    row_ptr, col_ind, values = _indices(place, x.indptr), _indices(place, x.indices), x.data
    if len(row_ptr) != x.shape[is_transposed] + 1 or values.shape != col_ind.shape:
        raise InvalidArgument(f"the lengths of indptr, indices and data do not fit a sparse array of shape {x.shape}")
    if place is HOST and 0 <= row_ptr[-1] < len(values):  # SciPy allows spare room
        col_ind, values = col_ind[: row_ptr[-1]], values[: row_ptr[-1]]
    is_narrow = row_ptr.dtype == col_ind.dtype == np.int32 and max(x.shape) < 2**31
    row_ptr, col_ind = (xp.ascontiguousarray(i, np.int32 if is_narrow else np.int64) for i in (row_ptr, col_ind))
    return Rows(place, (int(x.shape[0]), int(x.shape[1])), values, row_ptr, col_ind, is_transposed)


def _diagonals(place: Place, x: Any) -> Rows:
    """Converts the DIA format. The libraries' own conversions compare values with zero, so may drop subnormal ones."""
    cols = place.arange(min(x.data.shape[1], x.shape[1]))
    rows = cols - x.offsets[:, None]
    diagonal, cols = place.library.nonzero((rows >= 0) & (rows < x.shape[0]))
    return from_entries(place, x.shape, x.data[diagonal, cols], rows[diagonal, cols], cols)


def rows_of(x: Any) -> Rows:
    """Converts a sparse array of SciPy or CuPy, or a SparseInterval. The CSR and CSC formats are not copied."""
    if isinstance(x, SparseEnclosure):
        return x._rows
    if not is_sparse(x):
        raise TypeError(f"a sparse array of SciPy or CuPy is needed, not a {type(x).__name__}")
    if len(x.shape) != 2:
        raise InvalidArgument(f"a sparse array must have two axes, not the shape {x.shape}")
    if x.format not in ("csr", "csc", "coo", "dia"):
        x = in_default_environment(x.tocoo, ())
    place = foreign_place(x.data) or HOST
    if x.format == "coo":
        return from_entries(place, x.shape, x.data, x.row, x.col)
    return _diagonals(place, x) if x.format == "dia" else _compressed(place, x)
