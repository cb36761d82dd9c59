"""Triangular solves."""

from typing import Any, Literal

from . import blas
from ._library import Array
from ._operands import ends_of
from ._routine import Routine
from ._settings import Mode


def routine_for(B: Any) -> Routine:
    return blas.trsv if ends_of(B).lower.ndim == 1 else blas.trsm


def solve_triangular(
    A: Any,
    B: Any,
    *,
    lower: bool = False,
    trans: Literal["N", "T", "C"] = "N",
    unit_diagonal: bool = False,
    round: Mode | None = None,
) -> Array:
    """Solves A X = B for a triangular A by substitution. B is a vector or a matrix. The result is NOT a bound.

    Only the upper triangle of A is read, or with lower=True the lower one. trans="T" solves with the transpose of A,
    and "C" with its conjugate transpose. With unit_diagonal=True, the diagonal is taken to be all ones.

    Every operation rounds in the mode `round`, but rounding up does not make a solution larger: use `solve` for bounds.
    A zero on the diagonal gives infinities or NaNs.
    """
    return routine_for(B)(A, B, lower=lower, trans=trans, unit_diagonal=unit_diagonal, round=round, once=False)
