"""Verified linear algebra: each call proves its answer, or raises NotVerified."""

import ctypes
import decimal
import math
import os
import weakref
from typing import Any, NamedTuple, NoReturn

import numpy as np

from . import _enclosures
from ._errors import InvalidArgument, NotSupported
from ._interval import Interval, wrap
from ._layout import alike, as_columns
from ._library import D, Handle, Z, load
from ._locks import new_lock
from ._manifest import EntryPoint
from ._operands import Ends, convert, ends_of, intervals
from ._places import HOST, Place
from ._settings import choose

_LAPACK_ADVICE = ". Install one, such as Debian's libopenblas0 or conda-forge's liblapack, and start Python again"
_PAST_EVERY_EXPONENT = 2400  # a mantissa that is scaled by more overflows or underflows all the same


def _prove(place: Place, routine: EntryPoint, *arguments: object, handle: Handle | None = None) -> None:
    if place.on_gpu:
        place.load_solver()
    try:
        place.call(routine, *arguments, None, handle=handle)
    except NotSupported as error:
        raise NotSupported(str(error) + (_LAPACK_ADVICE if "load LAPACK" in str(error) else "")) from None


def _system(*values: Any) -> list[Ends]:
    """The operands in binary64. The first must be a square matrix."""
    operands = intervals(*values)
    kind, shape = operands[0].kind, operands[0].lower.shape
    if len(shape) != 2 or shape[0] != shape[1]:
        raise InvalidArgument(f"A must be a square matrix, not of shape {tuple(shape)}")
    if kind.is_wide:
        return operands
    return [convert(x, x.place, Z if kind.is_complex else D) for x in operands]


def _columns(x: Ends) -> tuple[object, object, int]:
    """The two ends and the leading dimension."""
    place, kind, lower = x.place, x.kind, x.lower
    if lower.ndim == 1:
        if x.upper is None and place.is_contiguous(lower):
            return lower, None, len(lower) or 1
        return _columns(x.map(lambda end: end[:, None]))
    if x.upper is None:
        lower, ld = as_columns(place, kind, lower)
        return lower, None, ld
    x = alike(x)
    return as_columns(place, kind, x.lower)[0], *as_columns(place, kind, x.upper)


def _unknowns(b: Ends, n: int) -> tuple[Ends, int]:
    """Room for the solutions of B, and their number."""
    place, kind, shape = b.place, b.kind, b.lower.shape
    if shape == (n,):
        return Ends(place, kind, place.empty(shape, kind), place.empty(shape, kind)), 1
    if len(shape) != 2 or shape[0] != n:
        raise InvalidArgument(f"B must be a vector or a matrix of {n} rows, not of shape {tuple(shape)}")
    return Ends(place, kind, place.empty_columns(shape, kind), place.empty_columns(shape, kind)), shape[1]


def solve(A: Any, B: Any) -> Interval:
    """Proves that every matrix in A is nonsingular, and encloses every solution of A X = B, in binary64.

    The operands are arrays or intervals, and B is a vector or a matrix. NotVerified means that A is singular, too
    ill-conditioned or too wide.
    """
    a, b = _system(A, B)
    n = a.lower.shape[0]
    x, count = _unknowns(b, n)
    (alo, ahi, lda), (blo, bhi, ldb) = _columns(a), _columns(b)
    _prove(a.place, a.kind.routines["gesv_verified"], n, count, alo, ahi, lda, blo, bhi, ldb, x.lower, x.upper, n or 1)
    return wrap(x)


def inv(A: Any) -> Interval:
    """Encloses the inverse of every matrix in A, or raises NotVerified."""
    (a,) = _system(A)
    x, n = _unknowns(a, a.lower.shape[0])
    _prove(a.place, a.kind.routines["inverse_verified"], n, *_columns(a), x.lower, x.upper, n or 1)
    return wrap(x)


def _hermitian(A: Any, lower: bool | None) -> tuple[Ends, int]:
    (a,) = _system(A)
    if lower is None and not _enclosures.holds("subset_interval", a, _enclosures.conjugate(a.map(a.place.transposed))):
        raise InvalidArgument("A is not symmetric or Hermitian: pass lower=True or False to read one triangle alone")
    return a, choose("lower", lower, {None: 0, True: 0, False: 1})


def eigvalsh(A: Any, *, lower: bool | None = None) -> Interval:
    """Encloses the eigenvalues of every symmetric or Hermitian matrix in A, in rising order and with multiplicity.

    A must equal its conjugate transpose, unless `lower` chooses the one triangle to read.
    """
    a, fill = _hermitian(A, lower)
    n = a.lower.shape[0]
    w = Ends(a.place, D, a.place.empty((n,), D), a.place.empty((n,), D))
    _prove(a.place, a.kind.routines["heev_verified"], fill, n, *_columns(a), w.lower, w.upper)
    return wrap(w)


def prove_positive_definite(A: Any, *, lower: bool | None = None) -> bool:
    """Proves every symmetric or Hermitian matrix in A positive definite and returns True, or raises NotVerified.

    `lower` is as in eigvalsh.
    """
    a, fill = _hermitian(A, lower)
    _prove(a.place, a.kind.routines["posdef_verified"], fill, a.lower.shape[0], *_columns(a))
    return True


def _scaled_determinant(A: Any) -> tuple[Interval, int]:
    (a,) = _system(A)
    mantissa = Ends(a.place, a.kind, a.place.empty((), a.kind), a.place.empty((), a.kind))
    exponent = np.zeros((), np.int64)
    arguments = a.lower.shape[0], *_columns(a), mantissa.lower, mantissa.upper, exponent
    _prove(a.place, a.kind.routines["det_verified"], *arguments)
    return wrap(mantissa), int(exponent)


def det(A: Any) -> Interval:
    """Encloses the determinant of every matrix in A, singular or not. For one that is out of range, use slogdet."""
    result, exponent = _scaled_determinant(A)
    exponent = max(-_PAST_EVERY_EXPONENT, min(exponent, _PAST_EVERY_EXPONENT))
    for steps in range(3, 0, -1):  # each is a power of two that binary64 holds
        step = int(exponent / steps)
        result, exponent = result * 2.0**step, exponent - step
    return result


def _log_bound(x: float, exponent: int, side: int) -> decimal.Decimal:
    """A bound of log(x 2^exponent), from below (-1) or above (1). Decimal's logarithm is correctly rounded."""
    if x == 0:
        return decimal.Decimal("-Infinity" if side < 0 else "-1e400")
    fraction, shift = math.frexp(x)
    fraction, exponent = 2 * fraction, exponent + shift - 1
    if (fraction, exponent) == (1, 0):
        return decimal.Decimal(0)
    with decimal.localcontext(
        decimal.Context(prec=70)
    ):  # the exponent has under 20 digits, so this errs by under 1e-48
        log = decimal.Decimal(fraction).ln() + exponent * decimal.Decimal(2).ln()
        return log + side * decimal.Decimal("1e-45")


class SlogdetResult(NamedTuple):
    sign: Interval
    logabsdet: Interval


def slogdet(A: Any) -> SlogdetResult:
    """Encloses the sign (if complex, det / |det|) and the logarithm of the modulus of the determinant, as in NumPy.

    If the determinant may be zero, so may the sign, and the logarithm reaches down to minus infinity.
    """
    mantissa, exponent = _scaled_determinant(A)
    place, m = mantissa._ends.place, mantissa._ends.on_host()
    modulus = _enclosures.modulus(m)
    least, greatest = float(modulus.lower), float(modulus.top)
    if not m.kind.is_complex:
        sign = Interval(np.sign(m.lower), np.sign(m.top))
    elif least > 0:
        sign = wrap(m) / wrap(modulus)
    else:
        sign = Interval(-1 - 1j, 1 + 1j) if greatest > 0 else wrap(m)
    log = Interval(f"[{_log_bound(least, exponent, -1)}, {_log_bound(greatest, exponent, 1)}]")
    return SlogdetResult(*(wrap(convert(x._ends, place, x._ends.kind)) for x in (sign, log)))


def _destroy_solver(handle: Handle) -> None:
    if handle.process == os.getpid():
        handle.use_stream(0)  # the last one may be gone
        load("roundblas_verify").rbl_solver_destroy(ctypes.c_void_p(handle.first_argument))


class Solver:
    """Proves once that every matrix in A is nonsingular, and then solves for any number of right-hand sides.

    It keeps its own copy of A. Threads may share it, and then take turns. A fork waits for its turn too.
    """

    def __init__(self, A: Any) -> None:
        (a,) = _system(A)
        self._place, self._kind, self._order = a.place, a.kind, a.lower.shape[0]
        self._lock = new_lock()
        handle, made = a.place.new_handle(), ctypes.c_void_p()
        _prove(a.place, a.kind.routines["solver_create"], self._order, *_columns(a), made, handle=handle)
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
        x, count = _unknowns(b, n)
        with self._lock:
            arguments = count, *_columns(b), x.lower, x.upper, n or 1
            _prove(place, kind.routines["solver_solve"], *arguments, handle=self._handle)
        return wrap(x)
