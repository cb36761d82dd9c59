"""Verified eigenvalues, eigenvectors and definiteness of symmetric and Hermitian matrices and pencils."""

import ctypes
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from . import _enclosures
from ._errors import Disproved, InvalidArgument, NotVerified
from ._interval import Interval, wrap
from ._library import D, Handle
from ._operands import Ends, scalar
from ._proofs import columns, new_output, order_of, prove
from ._settings import choose
from ._sparse import is_sparse
from ._sparse_proofs import checked_hermitian, handle_for_progress, on_one_pattern, sparse_operands
from ._stacks import for_each_problem

Counts = NDArray[np.int64]


class EighResult(NamedTuple):
    """What eigh returns. Column j of the eigenvectors belongs to eigenvalue j."""

    eigenvalues: Interval
    eigenvectors: Interval


class _Report(ctypes.Structure):
    """C's rbl_verify_report."""

    _fields_ = (
        ("size", ctypes.c_size_t),
        ("verified", ctypes.c_int32),
        ("stages", ctypes.c_int32),
        ("digits", ctypes.c_double),
        ("entry_digits", ctypes.c_double),
        ("seconds", ctypes.c_double),
        ("reason", ctypes.c_char * 256),
        ("disproved", ctypes.c_int32),
        ("route", ctypes.c_int32),
    )


def _prove_or_disprove(a: Ends, routine: str, *arguments: object, handle: Handle | None = None) -> None:
    report = _Report(ctypes.sizeof(_Report))
    try:
        prove(a.place, a.kind.routines[routine], *arguments, report=report, handle=handle)
    except NotVerified as error:
        raise (Disproved if report.disproved else NotVerified)(str(error)) from None


def _hermitian_columns(name: str, x: Ends, lower: bool | None) -> tuple[object, object, int]:
    if lower is None and not _enclosures.holds("subset_interval", x, _enclosures.conjugate(x.map(x.place.transposed))):
        raise InvalidArgument(
            f"{name} is not symmetric or Hermitian: pass lower=True or False to read one triangle alone"
        )
    return columns(x)


def _triangle(lower: bool | None) -> int:
    return choose("lower", lower, {None: 0, True: 0, False: 1})


def _matrix(a: Ends, lower: bool | None) -> tuple[object, ...]:
    """The C arguments that describe A."""
    return _triangle(lower), order_of(a), *_hermitian_columns("A", a, lower)


def _pencil(a: Ends, b: Ends | None, lower: bool | None) -> tuple[object, ...]:
    """The C arguments that describe A and B."""
    arguments = _matrix(a, lower)
    if b is None:
        return *arguments, None, None, 1
    if b.lower.shape != a.lower.shape:
        raise InvalidArgument(f"B must have the shape {tuple(a.lower.shape)} of A, not {tuple(b.lower.shape)}")
    return *arguments, *_hermitian_columns("B", b, lower)


def _given(A: Any, B: Any) -> tuple[Any, ...]:
    return (A,) if B is None else (A, B)


def eigvalsh(A: Any, B: Any = None, *, lower: bool | None = None) -> Interval:
    """Encloses the eigenvalues of every symmetric or Hermitian matrix in A, in rising order and with multiplicity.

    A is a square array or Interval, or a stack of them. Entry i of the result holds the i-th smallest eigenvalue. If B
    is given, the eigenvalues are those of A x = lambda B x, and B is also proved positive definite. A failed proof
    raises NotVerified.

    By default, an operand that does not equal its conjugate transpose is refused. With lower=True only the lower
    triangle is read, and with lower=False only the upper one. numpy.linalg.eigvalsh of an Interval follows NumPy
    instead: it reads the lower triangle, and does not look at the other.
    """

    def solve_one(a: Ends, b: Ends | None = None) -> Interval:
        w = new_output(a.place, D, (order_of(a),))
        _prove_or_disprove(a, "hegv_verified", *_pencil(a, b, lower), w.lower, w.upper, None, None, 1, None)
        return wrap(w)

    return for_each_problem(solve_one, *_given(A, B))


def _eigenpairs(a: Ends, b: Ends | None, lower: bool | None) -> tuple[Interval, Interval, Counts]:
    n = order_of(a)
    w, x, counts = new_output(a.place, D, (n,)), new_output(a.place, a.kind, (n, n)), np.zeros(n, np.int64)
    _prove_or_disprove(a, "hegv_verified", *_pencil(a, b, lower), w.lower, w.upper, x.lower, x.upper, n or 1, counts)
    return wrap(w), wrap(x), counts


@overload
def eigh(A: Any, B: Any = None, *, lower: bool | None = None, return_counts: Literal[False] = False) -> EighResult: ...
@overload
def eigh(
    A: Any, B: Any = None, *, lower: bool | None = None, return_counts: Literal[True]
) -> tuple[Interval, Interval, Counts]: ...
def eigh(
    A: Any, B: Any = None, *, lower: bool | None = None, return_counts: bool = False
) -> EighResult | tuple[Interval, Interval, Counts]:
    """Encloses the eigenvalues as eigvalsh does, and their vectors. Returns (eigenvalues, eigenvectors).

    The second Interval holds a matrix X with X^H B X = I, or X^H X = I without a B. Its column j belongs to eigenvalue
    j, and holds an eigenvector if that eigenvalue is separated from the others. Eigenvalues that are too close to tell
    apart form a cluster. The columns of a cluster hold a basis of its invariant subspace, and need not hold
    eigenvectors.

    With return_counts=True, a third result is a NumPy array with the size of each eigenvalue's cluster. A count of 1
    proves that the eigenvalue is simple.
    """
    values, vectors, counts = for_each_problem(lambda a, b=None: _eigenpairs(a, b, lower), *_given(A, B))
    return (values, vectors, counts) if return_counts else EighResult(values, vectors)


def strict_eigh(A: Any, lower: bool) -> EighResult:
    """numpy.linalg.eigh on intervals, whose caller expects every column to hold an eigenvector.

    The eigenvectors of a cluster are its basis times some unitary matrix. So no entry of theirs is larger than the norm
    of the same row of the basis.
    """

    def solve_one(a: Ends) -> EighResult:
        values, vectors, counts = _eigenpairs(a, None, lower)
        first, unit = 0, Interval(-1 - 1j, 1 + 1j) if a.kind.is_complex else Interval(-1, 1)
        while first < len(counts):
            cluster = slice(first, first + int(counts[first]))
            if counts[first] > 1:
                vectors[:, cluster] = unit * vectors[:, cluster].norm(axis=1, keepdims=True)
            first = cluster.stop
        return EighResult(values, vectors)

    return for_each_problem(solve_one, A)


def _count_sparse(A: Any, B: Any, threshold: Ends, lower: bool | None) -> int:
    given = dict(zip("AB", _given(A, B), strict=False))
    a, *others = (checked_hermitian(name, x, lower) for name, x in zip(given, sparse_operands(given)[0], strict=True))
    b_ends: tuple[object, ...] = None, None
    if others:
        a, b = on_one_pattern(a, others[0])
        b_ends = b.ends[1:]
    count = np.zeros((), np.int64)
    arguments = _triangle(lower), a.order, *a.ends, *b_ends, *a.indices, threshold.lower, threshold.upper, count
    with handle_for_progress(a.values.place) as handle:
        _prove_or_disprove(a.values, "csr_count_verified", *arguments, handle=handle)
    return int(count)


def count_eigenvalues(A: Any, B: Any = None, *, below: Any, lower: bool | None = None) -> Any:
    """Returns the proved number of eigenvalues of A that are less than `below`, counted with multiplicity.

    A is symmetric or Hermitian. If B is given, the eigenvalues are those of A x = lambda B x. A, B and `lower` are as
    in eigvalsh, but the matrices may also be sparse if both are. `below` is a number or an interval. The count is true
    for every choice of members of A, B and `below`. A stack of matrices gives a NumPy array of counts.

    It raises NotVerified if an eigenvalue is too near `below`, or if B cannot be proved positive definite.
    """
    threshold = scalar("below", below, D)
    if is_sparse(A) or is_sparse(B):
        return _count_sparse(A, B, threshold, lower)

    def count_one(a: Ends, b: Ends | None = None) -> int:
        count = np.zeros((), np.int64)
        _prove_or_disprove(a, "hecount_verified", *_pencil(a, b, lower), threshold.lower, threshold.upper, count)
        return int(count)

    return for_each_problem(count_one, *_given(A, B))


def prove_positive_definite(A: Any, *, lower: bool | None = None) -> bool:
    """Proves that every symmetric or Hermitian matrix in A is positive definite, and returns True.

    It never returns False. If the proof fails, it raises NotVerified. If it proves that no matrix in A is positive
    definite, it raises Disproved, which is a subclass of NotVerified. A may be sparse, and `lower` is as in eigvalsh.
    """
    if is_sparse(A):
        a = checked_hermitian("A", sparse_operands({"A": A})[0][0], lower)
        arguments = _triangle(lower), a.order, *a.ends, *a.indices
        with handle_for_progress(a.values.place) as handle:
            _prove_or_disprove(a.values, "csr_posdef_verified", *arguments, handle=handle)
    else:
        for_each_problem(lambda a: _prove_or_disprove(a, "posdef_verified", *_matrix(a, lower)), A)
    return True
