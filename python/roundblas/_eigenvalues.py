"""Verified eigenvalues and invariant subspaces of general matrices."""

from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from ._interval import Interval, wrap
from ._library import Z
from ._operands import Ends
from ._proofs import columns, new_output, order_of, prove
from ._stacks import for_each_problem

Counts = NDArray[np.int64]


class EigResult(NamedTuple):
    eigenvalues: Interval
    eigenvectors: Interval


def _spectrum(A: Any, with_vectors: bool) -> tuple[Interval, Any, Counts]:
    def solve_one(a: Ends) -> tuple[Interval, Interval | None, Counts]:
        n = order_of(a)
        w, counts = new_output(a.place, Z, (n,)), np.zeros(n, np.int64)
        v = new_output(a.place, Z, (n, n)) if with_vectors else None
        vectors = (None, None) if v is None else (v.lower, v.upper)
        prove(a.place, a.kind.routines["geev_verified"], n, *columns(a), w.lower, w.upper, *vectors, n or 1, counts)
        return wrap(w), None if v is None else wrap(v), counts

    return for_each_problem(solve_one, A)


@overload
def eigvals(A: Any, *, return_counts: Literal[False] = False) -> Interval: ...
@overload
def eigvals(A: Any, *, return_counts: Literal[True]) -> tuple[Interval, Counts]: ...
def eigvals(A: Any, *, return_counts: bool = False) -> Interval | tuple[Interval, Counts]:
    """Encloses the eigenvalues of every matrix in A: n complex rectangles, in rising order of their lower corners.

    Any two are equal or disjoint. One that occurs k times holds exactly k eigenvalues, with multiplicity.
    `return_counts` adds each one's k, as a NumPy array. A count of 1 proves that the eigenvalue is simple, and an
    imaginary part of [0, 0] that it is real. Finite data always gets an answer.
    """
    values, _, counts = _spectrum(A, False)
    return (values, counts) if return_counts else values


@overload
def eig(A: Any, *, return_counts: Literal[False] = False) -> EigResult: ...
@overload
def eig(A: Any, *, return_counts: Literal[True]) -> tuple[Interval, Interval, Counts]: ...
def eig(A: Any, *, return_counts: bool = False) -> EigResult | tuple[Interval, Interval, Counts]:
    """Encloses the eigenvalues as eigvals does, and a matrix whose columns go with them.

    The column of a simple eigenvalue holds an eigenvector. The columns of a cluster hold a basis of its invariant
    subspace, and need not hold eigenvectors. The largest part in each column is between 1 and 2.
    """
    values, vectors, counts = _spectrum(A, True)
    return (values, vectors, counts) if return_counts else EigResult(values, vectors)
