"""Exact results from MPFR, and the errors of computed ones."""

import ctypes
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from . import _entrywise, _products, _reductions, _triangular, blas, tensor_core
from ._arithmetic import FORMAT_MODES, FORMAT_OPTIONS, FormatMode, holds, refuse_entry_outside_format
from ._errors import BY_STATUS, Error, Inexact, InvalidArgument, NotSupported
from ._formats import Format, FormatLike, is_narrow, type_name
from ._layout import common_shape
from ._library import KINDS, Array, Kind, load, text
from ._operands import convert, ends_of, exactly, points
from ._places import HOST, Shape
from ._routine import Routine
from ._settings import choose, integer, mode_of, thread_limit

_ADVICE = "The reference needs MPFR: install it (Debian: libmpfr-dev and pkg-config), and then roundblas again."
_MODES = {name: mode for name, mode in FORMAT_MODES.items() if name != "stochastic"}


def _fields(*groups: tuple[Any, str]) -> list[tuple[str, Any]]:
    return [(name, ctype) for ctype, names in groups for name in names.split()]


class _Description(ctypes.Structure):
    _fields_ = _fields(
        (ctypes.c_size_t, "size"),
        (ctypes.c_char_p, "routine"),
        (ctypes.c_int, "transa transb uplo side diag"),
        (ctypes.c_int64, "m n k kl ku"),
        (ctypes.c_void_p, "alpha beta A B C"),
        (ctypes.c_int64, "lda ldb ldc"),
        (ctypes.c_void_p, "x y z"),
        (ctypes.c_int64, "incx incy incz"),
    )


class _Verdict(ctypes.Structure):
    _fields_ = _fields(
        (ctypes.c_size_t, "size"),
        (ctypes.c_int32, "mode"),
        (ctypes.c_void_p, "result"),
        (ctypes.c_int64, "ld entries numbers below above unordered not_bounds correctly_rounded beyond_limit"),
        (ctypes.c_double, "min_ulps max_ulps mean_ulps"),
        (ctypes.c_int64, "worst_row worst_col"),
        (ctypes.c_double, "relative_error backward_error condition"),
        (ctypes.c_int64, "missed_zeros"),
        (ctypes.c_int, "zeros_apart"),
        (ctypes.c_void_p, "ulps"),
        (ctypes.c_double, "bias"),
    )


@dataclass(frozen=True, eq=False)
class Verdict:
    """How a computed result compares with the exact one. Reference.judge returns it.

    The counts are of real numbers, so a complex entry counts twice. An ulp is the spacing of floating-point numbers at
    the exact value, and the signed error in ulps is (computed - exact) / ulp.

        entries            how many entries were judged
        numbers            how many real numbers they have
        below, above       how many are strictly below, or above, the exact value
        unordered          how many are NaN where the exact value is not, or the reverse
        not_bounds         for "up" and "down": how many are on the wrong side, or unordered
        correctly_rounded  how many equal the exact value rounded once in the mode
        beyond_limit       how many have a larger error than any sum of that many terms can have
        missed_zeros       how many exact zeros were computed as other numbers
        min_ulps           the least signed error in ulps
        max_ulps           the greatest signed error in ulps
        max_abs_ulps       the largest absolute value of an error in ulps, or inf if a number is unordered
        mean_ulps          the mean absolute value of the finite errors in ulps
        relative_error     the largest |computed - exact| / |exact|
        backward_error     the largest |computed - exact| / (sum of the terms' magnitudes)
        condition          the largest (sum of the terms' magnitudes) / |exact|
        bias               the sum of the errors over the sum of |exact|, where an error toward zero is negative
        ulps               an array of the signed errors, with NaN for an entry that was not judged
    """

    entries: int
    numbers: int
    below: int
    above: int
    unordered: int
    not_bounds: int
    correctly_rounded: int
    beyond_limit: int
    missed_zeros: int
    min_ulps: float
    max_ulps: float
    mean_ulps: float
    relative_error: float
    backward_error: float
    condition: float
    bias: float = field(default=math.nan, kw_only=True)  # a verdict that release 0.1 pickled has no bias
    ulps: Array = field(repr=False)

    @property
    def max_abs_ulps(self) -> float:
        """The worst error in ulps, as in a study's rows. A result that is wrongly NaN counts as infinitely far off."""
        return math.inf if self.unordered else max(self.max_ulps, -self.min_ulps)


def _call(name: str, *arguments: object) -> None:
    library = load("roundblas_reference", _ADVICE)
    if status := getattr(library, "rbl_reference_" + name)(*arguments):
        raise BY_STATUS.get(status, Error)(text("reference_last_error", library=library))


def _refuse_narrower(result: Any, kind: Kind, format: Format | None) -> None:
    """Refuses a result in a narrower type than the reference's. In the reference's ulps it would seem far off."""
    name = type_name(getattr(result, "dtype", ""))
    if (is_narrow(name) or name in ("float32", "complex64")) and not holds(
        Format.of(name), format or Format.of(kind.dtype)
    ):
        raise NotSupported(
            f"a result in {name} cannot be judged by a reference in {format or kind.dtype}: pass its format"
        )


def _refuse_outside_format(computed: Array, kind: Kind, format: Format) -> None:
    """Refuses a result that is not in the reference's format. In that format's ulps it would seem almost exact."""
    try:
        refuse_entry_outside_format(HOST, kind, format.struct, {"result": computed})
    except Inexact as error:
        raise Inexact(
            f'{error}, or make the reference in the result\'s own format, such as format="binary32" for the sums of '
            "a binary32 accumulator"
        ) from None


class Reference:
    """The exact result of one call. `reference` makes it. Each method computes the entries again, on the CPU."""

    def __init__(
        self,
        routine: Routine,
        arrays: tuple[Any, ...],
        options: dict[str, Any],
        shape: Shape | None,
        format: FormatLike = None,
    ) -> None:
        self._format = None if format is None else Format.of(format)
        (output, *others) = routine._outputs
        if others or output.is_index:
            raise NotSupported(f"{routine.__name__} has no reference in Python")
        self._place, _, operands = points(*routine._positional(arrays, options))
        copies = tuple(np.array(self._place.to_host(x), order="F") for x in operands)
        _, kind, self._arguments, (start,) = routine._prepare(copies, options, None)  # which keeps the copies alive
        self._kind, self._stored, self._is_packed = output.kind(kind), start.shape, output.name == "AP"
        self.shape: Shape = self._stored if shape is None else tuple(shape)
        self._description = _Description(ctypes.sizeof(_Description), kind.routines[routine.__name__].__name__.encode())
        for name, value in zip(routine._names, self._arguments, strict=True):
            word = value.ctypes.data if isinstance(value, np.ndarray) else value
            setattr(self._description, {"trans": "transa", "AP": "A"}.get(name, name), word)
        with self._opened() as (_, self._rows, self._cols):
            pass

    @contextmanager
    def _opened(self) -> Iterator[tuple[ctypes.c_void_p, int, int]]:
        made, kind, rows, cols = ctypes.c_void_p(), ctypes.c_int(), ctypes.c_int64(), ctypes.c_int64()
        _call("create", byref(made), byref(self._description))
        try:
            _call("set_threads", made, thread_limit.get())
            if self._format:
                _call("set_format", made, byref(self._format.struct))
            _call("get_shape", made, byref(kind), byref(rows), byref(cols))
            assert KINDS[kind.value] is self._kind
            if not self._is_packed and rows.value * cols.value != math.prod(self._stored):
                raise NotSupported("the call leaves its output as it is, so there is nothing to judge")
            yield made, rows.value, cols.value
        finally:
            _call("destroy", made)

    def _written(self, name: str, argument: object) -> Array:
        result = np.zeros(self._stored, self._kind.dtype, order="F")
        with self._opened() as (exact, rows, _):
            _call(name, exact, argument, ctypes.c_void_p(result.ctypes.data), ctypes.c_int64(rows or 1))
        return self._place.result(self._place.from_host(result.reshape(self.shape)))

    def round(self, mode: FormatMode | None = None) -> Array:
        """Returns the exact result, rounded once in `mode`, which may be any mode of `cast` but "stochastic".

        If the routine writes only one triangle of its result, the other is zero here.
        """
        return self._written("round", mode_of(None, False) if mode is None else choose("round", mode, _MODES))

    def tensor_core(
        self, card: str | tensor_core.Model, format: FormatLike = "binary16", accumulator: FormatLike = "binary32"
    ) -> Array:
        """Returns what roundblas.tensor_core.matmul must give for this product, computed independently with MPFR."""
        return self._written("tensor_core", byref(tensor_core._struct(card, format, accumulator)))

    def judge(
        self, result: Any, *, round: FormatMode = "nearest", sample: int = 0, seed: int = 0, zeros_apart: bool = False
    ) -> Verdict:
        """Measures the errors of a result from any library, and returns a Verdict.

        `round` is the mode that the result claims. It decides which numbers count as correctly rounded, or as not
        bounds. The result must be in the reference's format, which by default is that of the operands: each entry must
        be a number of that format, in an array whose type holds the format.

        A positive `sample` judges only that many entries, which `seed` chooses. An exact zero that was computed as
        another number has a huge error in ulps, and an infinite relative error. zeros_apart=True leaves such entries
        out of those measures.
        """
        _refuse_narrower(result, self._kind, self._format)
        computed = exactly(convert(ends_of(result).on_host(), HOST, self._kind), result)
        if computed.shape != self.shape:
            raise InvalidArgument(f"the result must have the shape {self.shape}, not {computed.shape}")
        if self._format:
            _refuse_outside_format(computed, self._kind, self._format)
        computed = np.array(computed.reshape(self._stored), order="F")
        gap = complex(math.nan, math.nan) if self._kind.is_complex else math.nan
        ulps = np.full((self._rows, self._cols), gap, order="F")
        size, mode = ctypes.sizeof(_Verdict), choose("round", round, _MODES)
        verdict = _Verdict(size, mode, computed.ctypes.data, self._rows or 1)
        verdict.zeros_apart, verdict.ulps = bool(zeros_apart), ulps.ctypes.data
        with self._opened() as (exact, _, _):
            entries = ctypes.c_int64(integer("sample", sample, 0, 2**62))
            _call("set_sample", exact, entries, ctypes.c_uint64(integer("seed", seed, 0, 2**64 - 1)))
            _call("judge", exact, 1, byref(verdict))
        figures = {item.name: getattr(verdict, item.name) for item in fields(Verdict)}
        figures["ulps"] = ulps if self._is_packed else HOST.result(ulps.reshape(self.shape))
        return Verdict(**figures)


_FLAT: dict[object, Routine] = {
    _entrywise.add: Routine("add"),
    _entrywise.subtract: Routine("sub"),
    _entrywise.multiply: Routine("mul"),
    _entrywise.divide: Routine("div"),
    _entrywise.sqrt: Routine("sqrt"),
    _entrywise.fma: Routine("fma"),
    _entrywise.cast: Routine("copy"),
    _entrywise.abs: Routine("abs"),
    _products.vdot: Routine("dotc"),
    _reductions.sum: Routine("sum"),
    _reductions.norm: blas.nrm2,
}


def _qualified_name(function: Any) -> str:
    """A name such as numpy.matmul, since several modules have a matmul. Older NumPy's ufuncs have no __module__."""
    name = str(getattr(function, "__name__", function))
    module = "numpy" if vars(np).get(name) is function else getattr(function, "__module__", None)
    if not module or not hasattr(function, "__name__"):
        return name
    return f"{module.partition('._')[0]}.{name}"  # users know a function by its package, not by a private module


def reference(function: Callable[..., Any], /, *operands: Any, format: FormatLike = None, **options: Any) -> Reference:
    """Returns the exact result of function(*operands, **options), as a Reference that can judge a computed one.

        exact = rb.reference(rb.matmul, A, B)
        exact.judge(A @ B).relative_error

    The result is computed with MPFR, and shares no arithmetic with the function. That function is one of roundblas's
    own: matmul or dot without stacks, vdot, sum or norm of all entries, an entrywise function, solve_triangular, or a
    routine of roundblas.blas that returns one array. The operands are copied. With a `format`, the Reference rounds to
    that format and measures errors in its ulps. It takes no option that says how to compute, such as `accumulator`.
    """
    if not options.keys().isdisjoint(("round", "once", "out")):
        raise TypeError("an exact result takes no round, once or out: give the mode to its round or judge")
    if function is _entrywise.cast and len(operands) == 2:
        return reference(function, operands[0], format=operands[1], **options)
    if function is _triangular.solve_triangular and len(operands) == 2:
        function = _triangular.routine_for(operands[1])
    name = _qualified_name(function)
    if not isinstance(function, Routine) and function not in (*_FLAT, _products.matmul, _products.dot):
        raise NotSupported(
            f"there is no reference for {name}: pass one of roundblas's own rounded functions, such as rb.matmul, and "
            f"then give the result of {name} to judge"
        )
    if of_computation := " and ".join(sorted(options.keys() & FORMAT_OPTIONS)):
        raise TypeError(f"omit {of_computation}: an exact result does not depend on how the judged one was computed")
    if isinstance(function, Routine):
        return Reference(function, operands, options, None, format)
    if options:
        raise NotSupported(f"there is no reference for {name} with {' and '.join(options)}")
    if not operands:
        raise NotSupported(f"there is no reference for {name} without operands")
    place, _, arrays = points(*operands)
    if routine := _FLAT.get(function):
        shape: Shape = ()
        if routine._outputs[0].ndim:
            shape = common_shape(*[x.shape for x in arrays])
            arrays = [place.broadcast(x, shape) for x in arrays]
        return Reference(routine, tuple(x.reshape((math.prod(x.shape),)) for x in arrays), {}, shape, format)
    if len(arrays) != 2:
        raise TypeError(f"a product takes two operands, not {len(arrays)}")
    a, b = arrays
    stack, shape = _products.product_shape(a.shape, b.shape)
    if stack:
        raise NotSupported("a reference is for one member of a stack at a time")
    return Reference(blas.gemm, (a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b), {}, shape, format)
