"""Verified eigenvalues and invariant subspaces of general matrices."""

from typing import Any, Literal, NamedTuple, overload

import numpy as np

from ._hermitian import Counts
from ._interval import Interval, wrap
from ._library import Z
from ._operands import Ends
from ._proofs import columns, new_output, order_of, prove
from ._stacks import for_each_problem


class EigResult(NamedTuple):
    """What eig returns. Column j of the eigenvectors belongs to eigenvalue j."""

    eigenvalues: Interval
    eigenvectors: Interval


def _spectrum(a: Ends, with_vectors: bool) -> tuple[Interval, Any, Counts]:
    n = order_of(a)
    w, counts = new_output(a.place, Z, (n,)), np.zeros(n, np.int64)
    v = new_output(a.place, Z, (n, n)) if with_vectors else None
    vectors = (None, None) if v is None else (v.lower, v.upper)
    prove(a.place, a.kind.routines["geev_verified"], n, *columns(a), w.lower, w.upper, *vectors, n or 1, counts)
    return wrap(w), None if v is None else wrap(v), counts


@overload
def eigvals(A: Any, *, return_counts: Literal[False] = False) -> Interval: ...
@overload
def eigvals(A: Any, *, return_counts: Literal[True]) -> tuple[Interval, Counts]: ...
def eigvals(A: Any, *, return_counts: bool = False) -> Interval | tuple[Interval, Counts]:
    """Encloses the eigenvalues of every matrix in A, which is a square array or Interval, or a stack of them.

    The result is a complex Interval of n rectangles, sorted by their lower left corners. Any two are equal or disjoint.
    A rectangle that occurs k times holds exactly k eigenvalues, counted with multiplicity, and is called a cluster if k
    > 1. An imaginary part of [0, 0] proves that the eigenvalue is real. Finite data always gets an answer, though it
    may be wide.

    With return_counts=True, the result is the pair (eigenvalues, counts), where counts is a NumPy array of each
    rectangle's k. A count of 1 proves that the eigenvalue is simple.
    """
    values, _, counts = for_each_problem(lambda a: _spectrum(a, False), A)
    return (values, counts) if return_counts else values


@overload
def eig(A: Any, *, return_counts: Literal[False] = False) -> EigResult: ...
@overload
def eig(A: Any, *, return_counts: Literal[True]) -> tuple[Interval, Interval, Counts]: ...
def eig(A: Any, *, return_counts: bool = False) -> EigResult | tuple[Interval, Interval, Counts]:
    """Encloses the eigenvalues as eigvals does, and their vectors. Returns (eigenvalues, eigenvectors).

    Column j of the second Interval belongs to eigenvalue j. The column of a simple eigenvalue holds an eigenvector. The
    columns of a cluster hold a basis of its invariant subspace, and need not hold eigenvectors. Each column is scaled
    so that its largest real or imaginary part is between 1 and 2 in size.

    With return_counts=True, the counts that eigvals describes are a third result.
    """
    values, vectors, counts = for_each_problem(lambda a: _spectrum(a, True), A)
    return (values, vectors, counts) if return_counts else EigResult(values, vectors)


def strict_eig(A: Any) -> EigResult:
    """numpy.linalg.eig on intervals, whose caller expects every column to hold an eigenvector of unit length.

    For an eigenvector in a cluster only that length is known, so each of its entries is enclosed by the unit square.
    """

    def solve_one(a: Ends) -> EigResult:
        values, vectors, counts = _spectrum(a, True)
        vectors = vectors / vectors.norm(axis=0)
        for column in np.flatnonzero(counts > 1):
            vectors[:, int(column)] = Interval(-1 - 1j, 1 + 1j)
        return EigResult(values, vectors)

    return for_each_problem(solve_one, A)
