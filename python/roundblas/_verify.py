"""Verified solves, least squares, inverses and determinants: each call proves its answer, or raises NotVerified."""

import ctypes
import math
import os
import weakref
from typing import Any, NamedTuple, NoReturn

import numpy as np

from . import _enclosures
from ._errors import InvalidArgument
from ._interval import Interval, wrap
from ._library import Handle, load
from ._locks import new_lock
from ._operands import Ends, convert, ends_of
from ._places import HOST
from ._proofs import columns, in_binary64, new_output, order_of, prove, sizes_of
from ._sparse import is_sparse
from ._sparse_proofs import handle_for_progress, sparse_operands
from ._stacks import for_each_problem

_PAST_EVERY_EXPONENT = 2400  # scaling by 2 to this power already overflows or underflows
# log 2 is the sum of these two. The head has so few bits that its product with an exponent is exact.
_LOG_2_HEAD, _LOG_2_TAIL = float.fromhex("0x1.62e42feep-1"), "[1.90821492927058781e-10, 1.90821492927058782e-10]"


def _unknowns(b: Ends, m: int, n: int) -> tuple[Ends, int]:
    """Returns new arrays for the solutions of A X = B, where A is m by n, and the number of right-hand sides."""
    shape = tuple(b.lower.shape)
    if len(shape) not in (1, 2) or shape[0] != m:
        raise InvalidArgument(f"B must be a vector or a matrix of {m} rows, not of shape {shape}")
    return new_output(b.place, b.kind, (n, *shape[1:])), math.prod(shape[1:])


def _solve(a: Ends, b: Ends) -> Interval:
    n = order_of(a)
    x, count = _unknowns(b, n, n)
    prove(a.place, a.kind.routines["gesv_verified"], n, count, *columns(a), *columns(b), x.lower, x.upper, n or 1)
    return wrap(x)


def _solve_sparse(A: Any, B: Any) -> Interval:
    (a,), (b,) = sparse_operands({"A": A}, B)
    x, count = _unknowns(b, a.order, a.order)
    arguments = a.order, count, *a.ends, *a.indices, *columns(b), x.lower, x.upper, a.order or 1
    with handle_for_progress(b.place) as handle:
        prove(b.place, b.kind.routines["csrsv_verified"], *arguments, handle=handle)
    return wrap(x)


def solve(A: Any, B: Any) -> Interval:
    """Proves that every matrix in A is nonsingular, and returns an Interval that holds every solution of A X = B.

    The operands are plain arrays or intervals, and B is a vector or a matrix. The proof and the result are in binary64.
    Further leading axes make a stack of problems, as in numpy.linalg.solve. A may also be one sparse matrix: an array
    of SciPy or CuPy, or a SparseInterval.

    It raises NotVerified if A holds a singular matrix, or is too ill-conditioned or too wide for the proof.
    """
    return _solve_sparse(A, B) if is_sparse(A) else for_each_problem(_solve, A, B)


def _least_squares(a: Ends, b: Ends) -> Interval:
    m, n = sizes_of(a)
    x, count = _unknowns(b, m, n)
    prove(a.place, a.kind.routines["gels_verified"], m, n, count, *columns(a), *columns(b), x.lower, x.upper, n or 1)
    return wrap(x)


def lstsq(A: Any, B: Any) -> Interval:
    """Proves that every matrix in A has full rank, and encloses every X that minimizes the 2-norm of A X - B.

    If A has fewer rows than columns, X is the solution of least 2-norm. The operands are as in solve, but A must be
    dense. Unlike numpy.linalg.lstsq, this returns only the solution, and never cuts off a small singular value.

    It raises NotVerified if A holds a matrix without full rank, or is too ill-conditioned or too wide for the proof.
    """
    return for_each_problem(_least_squares, A, B)


def _inverse(a: Ends) -> Interval:
    x, n = _unknowns(a, order_of(a), order_of(a))
    prove(a.place, a.kind.routines["inverse_verified"], n, *columns(a), x.lower, x.upper, n or 1)
    return wrap(x)


def inv(A: Any) -> Interval:
    """Encloses the inverse of every matrix in A, or raises NotVerified. A is dense, and otherwise as in solve."""
    return for_each_problem(_inverse, A)


def _scaled_determinant(a: Ends) -> tuple[Interval, int]:
    mantissa = new_output(a.place, a.kind, ())
    exponent = np.zeros((), np.int64)
    arguments = order_of(a), *columns(a), mantissa.lower, mantissa.upper, exponent
    prove(a.place, a.kind.routines["det_verified"], *arguments)
    return wrap(mantissa), int(exponent)


def _determinant(a: Ends) -> Interval:
    result, exponent = _scaled_determinant(a)
    exponent = max(-_PAST_EVERY_EXPONENT, min(exponent, _PAST_EVERY_EXPONENT))
    for steps in range(3, 0, -1):  # each is a power of two that binary64 holds
        step = int(exponent / steps)
        result, exponent = result * 2.0**step, exponent - step
    return result


def det(A: Any) -> Interval:
    """Encloses the determinant of every matrix in A, singular or not. If it may overflow or underflow, use slogdet."""
    return for_each_problem(_determinant, A)


def _scaled_log(x: Interval, exponent: int) -> Interval:
    """Encloses log(x 2^exponent). A moderate exponent goes into x, so that nothing cancels near 1."""
    if x.certainly_less_equal(0):
        return Interval(-np.inf, np.finfo(float).min)
    inside = exponent if abs(exponent) < 512 else 0
    outside = Interval(exponent - inside)
    return outside * _LOG_2_HEAD + ((x * 2.0**inside).log() + outside * _LOG_2_TAIL)


class SlogdetResult(NamedTuple):
    """What slogdet returns. The determinant is sign * exp(logabsdet)."""

    sign: Interval
    logabsdet: Interval


def slogdet(A: Any) -> SlogdetResult:
    """Encloses the sign of the determinant and the logarithm of its modulus, as numpy.linalg.slogdet defines them.

    The sign of a complex determinant is det / |det|. If the determinant may be zero, the sign holds zero too, and the
    logarithm reaches down to minus infinity.
    """
    return for_each_problem(_log_determinant, A)


def _log_determinant(a: Ends) -> SlogdetResult:
    mantissa, exponent = _scaled_determinant(a)
    place, m = mantissa._ends.place, mantissa._ends.on_host()
    modulus = _enclosures.modulus(m)
    least, greatest = float(modulus.lower), float(modulus.top)
    if not m.kind.is_complex:
        sign = Interval(np.sign(m.lower), np.sign(m.top))
    elif least > 0:
        sign = wrap(m) / wrap(modulus)
    else:
        sign = Interval(-1 - 1j, 1 + 1j) if greatest > 0 else wrap(m)
    log = _scaled_log(wrap(modulus), exponent)
    return SlogdetResult(*(wrap(convert(x._ends, place, x._ends.kind)) for x in (sign, log)))


def _destroy_solver(handle: Handle) -> None:
    if handle.process == os.getpid():
        handle.use_stream(0)  # the stream that it last used may have been destroyed
        load("roundblas_verify").rbl_solver_destroy(ctypes.c_void_p(handle.first_argument))


class Solver:
    """Proves once that every matrix in A is nonsingular, and then solves A X = B for any number of right-hand sides.

    Solver(A) raises NotVerified where roundblas.solve would. A is one dense matrix, of which the solver keeps its own
    copy. Threads may share a solver, and their solves then run one after another. A fork waits for a solve in progress.
    """

    def __init__(self, A: Any) -> None:
        (a,) = in_binary64(A)
        self._place, self._kind, self._order = a.place, a.kind, order_of(a)
        self._lock = new_lock()
        handle, made = a.place.new_handle(), ctypes.c_void_p()
        prove(a.place, a.kind.routines["solver_create"], self._order, *columns(a), made, handle=handle)
        handle.first_argument = made.value or 0
        self._handle = handle
        weakref.finalize(self, _destroy_solver, handle).atexit = False  # a daemon thread may be using it then

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Solver cannot be pickled or copied: make another from A")

    def solve(self, B: Any) -> Interval:
        """Encloses every solution of A X = B, in time proportional to n^2 for each column."""
        place, kind, n = self._place, self._kind, self._order
        b = ends_of(B)
        if b.place not in (place, HOST):
            raise TypeError(f"B is an array of {b.place.name}, but the solver was made from one of {place.name}")
        if b.kind.is_complex and not kind.is_complex:
            real, imag = (self.solve(wrap(_enclosures.part(b, name)))._ends for name in ("real", "imag"))
            return wrap(_enclosures.join(real, imag))
        b = convert(b, place, kind)
        x, count = _unknowns(b, n, n)
        with self._lock:
            arguments = count, *columns(b), x.lower, x.upper, n or 1
            prove(place, kind.routines["solver_solve"], *arguments, handle=self._handle)
        return wrap(x)
