"""Calls that round every operation to a chosen format, or round in a mode that only such calls offer."""

import contextlib
import ctypes
import math
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np

from ._errors import Inexact, InvalidArgument, NotSupported
from ._formats import Format, FormatLike, FormatStruct, is_narrow
from ._layout import can_write, deliver
from ._library import Array, Kind
from ._native import in_default_environment
from ._operands import points
from ._places import HOST, Place
from ._settings import MODES, ONCE, Mode, choose, integer, mode_of

FormatMode: TypeAlias = Mode | Literal["stochastic", "away", "odd"]

_STOCHASTIC, _UNFUSED, _SATURATE = 4, 256, 512
FORMAT_MODES = MODES | {"stochastic": _STOCHASTIC, "away": 5, "odd": 6}
_OUTSIDE_FORMAT = "is not a number of the format"  # the end of the C library's message


class _GeneratorStruct(ctypes.Structure):
    _fields_ = [(name, ctypes.c_uint64) for name in ("seed", "calls")]


class Arithmetic(ctypes.Structure):
    """C's rbl_arithmetic. A routine such as rbl_dgemm_format takes it where rbl_dgemm takes a mode."""

    _fields_ = (
        ("format", FormatStruct),
        ("accumulator", FormatStruct),
        ("mode", ctypes.c_int32),
        ("flags", ctypes.c_int32),
        ("random_bits", ctypes.c_int32),
        ("generator", ctypes.POINTER(_GeneratorStruct)),
    )


class Generator:
    """A source of random bits for stochastic rounding. Pass it as `seed`, and each call draws new bits.

    The seed and the number of calls so far determine every bit, on CPU and GPU. So Generator(g.seed, g.calls) continues
    exactly as g would. Without a seed, it draws one from the operating system.
    """

    __module__ = "roundblas.stochastic"

    def __init__(self, seed: int | None = None, calls: int = 0) -> None:
        seed = secrets.randbits(64) if seed is None else integer("seed", seed, 0, 2**64 - 1)
        self._struct = _GeneratorStruct(seed, integer("calls", calls, 0, 2**64 - 1))
        self._lock = threading.Lock()  # so that two threads never draw the same bits

    @property
    def seed(self) -> int:
        """The integer that this generator started from."""
        return int(self._struct.seed)

    @property
    def calls(self) -> int:
        """The number of calls that have drawn bits from it."""
        return int(self._struct.calls)

    def __repr__(self) -> str:
        return f"Generator({self.seed}, calls={self.calls})"

    def __reduce__(self) -> tuple[type["Generator"], tuple[int, int]]:
        return Generator, (self.seed, self.calls)


class FormatOptions(TypedDict, total=False):
    """The keywords that make a routine compute in a format."""

    format: FormatLike
    accumulator: FormatLike
    fused: bool
    saturate: bool
    seed: int | Generator
    random_bits: int


FORMAT_OPTIONS = FormatOptions.__optional_keys__
_OTHER_MODES = "stochastic", "away", "odd"


def uses_format(round: FormatMode | None, options: Mapping[str, Any]) -> bool:
    """Whether a call needs the C routine for formats. An option of None counts as absent."""
    if not options:
        return round in _OTHER_MODES
    for name in options.keys() - FORMAT_OPTIONS:
        raise TypeError(f"unexpected keyword argument {name!r}")
    return round in _OTHER_MODES or any(value is not None for value in options.values())


@contextlib.contextmanager
def arithmetic_of(
    kind: Kind, round: FormatMode | None, once: bool | None, options: Mapping[str, Any]
) -> Iterator[Arithmetic]:
    """Yields the rbl_arithmetic of a call. Make the call within the block, which locks the call's generator."""
    given = {name: value for name, value in options.items() if value is not None}
    default = mode_of(None, once)
    if default & ONCE:
        raise NotSupported(
            'once cannot be combined with a format, or with round="stochastic", "away" or "odd", since those round at '
            "every step. roundblas.reference(...).round(mode) rounds an exact result once"
        )
    arithmetic = Arithmetic(
        Format.of(given.get("format", kind.dtype)).struct,
        mode=default if round is None else choose("round", round, FORMAT_MODES),
        flags=(not given.get("fused", True)) * _UNFUSED | bool(given.get("saturate")) * _SATURATE,
        random_bits=integer("random_bits", given.get("random_bits", 24), 1, 24),
    )
    if "accumulator" in given:
        arithmetic.accumulator = Format.of(given["accumulator"]).struct
    if arithmetic.mode == _STOCHASTIC and "seed" not in given:
        raise InvalidArgument("stochastic rounding needs a seed: an integer or a roundblas.stochastic.Generator")
    if arithmetic.mode != _STOCHASTIC and given.keys() & {"seed", "random_bits"}:
        raise InvalidArgument('seed and random_bits need round="stochastic"')
    seed = given.get("seed", 0)
    generator = seed if isinstance(seed, Generator) else Generator(seed)
    arithmetic.generator = ctypes.pointer(generator._struct)
    try:
        with generator._lock:
            yield arithmetic
    except InvalidArgument as error:
        if str(error).endswith(_OUTSIDE_FORMAT):
            raise Inexact(f"{error}: round it yourself, with roundblas.cast") from None
        raise


def _differs(x: Array, y: Array) -> Array:
    return in_default_environment(lambda: (x != y) & ~(np.isnan(x) & np.isnan(y)), ())


def refuse_entry_outside_format(place: Place, kind: Kind, format: FormatStruct, operands: Mapping[str, Array]) -> None:
    """Raises Inexact for the first entry that is not a number of the format, if there is one.

    The C library saw the operands transposed or flattened, so its own message may give other indices than the caller's.
    """
    for name, operand in operands.items():
        x = np.array(place.to_host(operand), order="C")
        truncated = np.empty_like(x)
        reals = [y.reshape(-1).view(kind.real.dtype) for y in (x, truncated)]
        HOST.call(
            kind.real.routines["cast_format"],
            Arithmetic(format, mode=MODES["zero"]),
            len(reals[0]),
            reals[0],
            1,
            reals[1],
            1,
        )
        changed = _differs(*reals)
        if changed.any():
            index = tuple(map(int, np.unravel_index(changed.argmax() // (1 + kind.is_complex), x.shape)))
            entry = f"{name}{list(index) if index else ''} = {x[index].item()!r}"
            raise Inexact(f"{entry} {_OUTSIDE_FORMAT}: round it yourself, with roundblas.cast") from None


def _narrowed(place: Place, result: Array, dtype: Any, is_sure: bool) -> Array:
    """Converts the result to a type such as float16. Unless that `is_sure` to be exact, it checks that it was."""
    with np.errstate(all="ignore"):
        narrow = result.to(dtype) if hasattr(result, "to") else result.astype(dtype)
    if not is_sure and _differs(place.to_host(place.cast(narrow, "float32")), place.to_host(result)).any():
        raise Inexact(f"{dtype} cannot hold an entry of the result: pass float32 arrays")
    return narrow


def holds(wide: Format, narrow: Format) -> bool:
    """Whether every number of the format `narrow` is also a number of the format `wide`."""
    return (
        wide.precision >= narrow.precision
        and wide.largest >= narrow.largest
        and (wide.smallest <= math.ldexp(narrow.epsilon, narrow.min_exponent) and wide.infinities >= narrow.infinities)
    )


def compute_in_format(
    compute: Callable[[Arithmetic, Place, Kind, Sequence[Array]], Array],
    operands: Mapping[str, Any],
    round: FormatMode | None,
    once: bool | None,
    out: Array,
    options: Mapping[str, Any],
    keeps_type: bool = False,
) -> Array:
    """Runs `compute` with the arithmetic that the options describe.

    If the operands all have one narrow type, such as float16, the result has that type too, provided that the type
    holds the format or that `keeps_type` is set.
    """
    place, kind, arrays = points(*operands.values())
    format = Format.of(kind.dtype if options.get("format") is None else options["format"])
    try:
        with arithmetic_of(kind, round, once, options) as arithmetic:
            result = compute(arithmetic, place, kind, arrays)
    except Inexact:
        refuse_entry_outside_format(place, kind, format.struct, dict(zip(operands, arrays, strict=True)))
        raise
    if out is not None:
        can_write(place, kind, out, result.shape, ())
        return deliver(place, result, out)
    dtypes = {x.dtype for x in operands.values() if hasattr(x, "dtype")}
    if len(dtypes) == 1 and kind.letter == "s" and is_narrow(dtype := dtypes.pop()):
        own = Format.of(dtype)
        if (fits := holds(own, format)) or keeps_type:
            result = _narrowed(
                place, result, dtype, fits and (own.infinities or own.top_is_nan)
            )  # the rest may lack a NaN
    return place.result(result)
