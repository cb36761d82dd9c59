"""Products of a sparse matrix and a dense vector or matrix."""

from typing import Any

from ._errors import InvalidArgument
from ._layout import as_matrix, can_write, deliver, row_major
from ._library import Array
from ._operands import Ends, points
from ._places import Shape
from ._sparse import is_sparse, rows_of


class SparseProduct:
    """A @ B, of which one is sparse. If that is B, the C library computes the transpose of the product."""

    def __init__(self, A: Any, B: Any) -> None:
        if is_sparse(A) and is_sparse(B):
            raise TypeError("only one factor of a product may be sparse")
        self.is_swapped = is_sparse(B)
        self.matrix, self.dense = (rows_of(B).transposed(), A) if self.is_swapped else (rows_of(A), B)

    def shape(self, dense: Array) -> Shape:
        """The shape of the result."""
        own, other = self.matrix.shape, tuple(dense.shape)
        if len(other) not in (1, 2):
            raise InvalidArgument(f"a sparse matrix multiplies a vector or a matrix, not an array of shape {other}")
        if other[-self.is_swapped] != own[1]:
            left, right = (other, own[::-1]) if self.is_swapped else (own, other)
            raise InvalidArgument(f"the shapes {left} and {right} cannot be multiplied")
        return (*other[:-1], own[0]) if self.is_swapped else (own[0], *other[1:])

    def _upright(self, x: Array) -> Array:
        """A view of the dense factor or of the result, as the matrix that C sees."""
        return x[:, None] if x.ndim == 1 else x.T if self.is_swapped else x

    def _call(self, stem: str, how: int, values: Ends, dense: Ends, alpha: Array, beta: Array, result: Ends) -> None:
        """Calls the C routine. `how` is its mode or method, and the result has an upper end only for intervals."""
        place, kind, matrix, count = values.place, values.kind, self.matrix, 1 if result.upper is None else 2
        (m, k), values = matrix.shape, row_major(values)
        dense = (dense if dense.upper is None else row_major(dense)).map(self._upright)
        lower, op, ld = as_matrix(place, kind, dense.lower)
        upper = None if dense.upper is None else as_matrix(place, kind, dense.upper)[0]
        sizes = int(matrix.is_transposed), op, m, lower.shape[1], k, len(values.lower)
        factors = *(values.lower, values.upper)[:count], *matrix.indices(place), *(lower, upper)[:count], ld
        place.call(
            kind.routines[stem], how, *sizes, alpha, *factors, beta, *(result.lower, result.upper)[:count], m or 1
        )

    def _empty(self, dense: Ends) -> Array:
        shape = self.shape(dense.lower)
        is_by_columns = len(shape) == 2 and not self.is_swapped
        return (dense.place.empty_columns if is_by_columns else dense.place.empty)(shape, dense.kind)

    def rounded(self, mode: int, out: Any) -> Array:
        place, kind, operands = points(self.matrix.values, self.dense)
        values, dense = (Ends(place, kind, x) for x in operands)
        result = self._empty(dense)
        if out is not None:
            can_write(place, kind, out, result.shape, ())
        self._call("csrmm", mode, values, dense, kind.one, kind.zero, Ends(place, kind, result))
        return deliver(place, result, out)

    def enclosed(self, values: Ends, dense: Ends, tight: bool, alpha: Array, beta: Array, addend: Ends | None) -> Ends:
        lower, upper = self._empty(dense), self._empty(dense)
        if addend is not None:
            lower[...], upper[...] = addend.lower, addend.top
        result = Ends(dense.place, dense.kind, lower, upper)
        self._call("csrmm_interval", int(tight), values, dense, alpha, beta, result)
        return result
