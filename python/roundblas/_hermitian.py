"""Verified eigenvalues and definiteness of symmetric and Hermitian matrices."""

from typing import Any

from . import _enclosures
from ._errors import InvalidArgument
from ._interval import Interval, wrap
from ._library import D
from ._operands import Ends
from ._proofs import columns, new_output, order_of, prove
from ._settings import choose
from ._stacks import for_each_problem


def _triangle(a: Ends, lower: bool | None) -> int:
    order_of(a)
    if lower is None and not _enclosures.holds("subset_interval", a, _enclosures.conjugate(a.map(a.place.transposed))):
        raise InvalidArgument("A is not symmetric or Hermitian: pass lower=True or False to read one triangle alone")
    return choose("lower", lower, {None: 0, True: 0, False: 1})


def eigvalsh(A: Any, *, lower: bool | None = None) -> Interval:
    """Encloses the eigenvalues of every symmetric or Hermitian matrix in A, in rising order and with multiplicity.

    A must equal its conjugate transpose, unless `lower` chooses the one triangle to read.
    """

    def solve_one(a: Ends) -> Interval:
        w = new_output(a.place, D, (order_of(a),))
        prove(
            a.place, a.kind.routines["heev_verified"], _triangle(a, lower), order_of(a), *columns(a), w.lower, w.upper
        )
        return wrap(w)

    return for_each_problem(solve_one, A)


def prove_positive_definite(A: Any, *, lower: bool | None = None) -> bool:
    """Proves every symmetric or Hermitian matrix in A positive definite and returns True, or raises NotVerified.

    `lower` is as in eigvalsh.
    """

    def prove_one(a: Ends) -> None:
        prove(a.place, a.kind.routines["posdef_verified"], _triangle(a, lower), order_of(a), *columns(a))

    for_each_problem(prove_one, A)
    return True
