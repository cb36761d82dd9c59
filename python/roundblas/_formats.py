"""Floating-point formats, and the narrow array types that have them."""

import ctypes
import dataclasses
import functools
import math
from typing import Any, TypeAlias

from ._errors import InvalidArgument
from ._library import core
from ._settings import integer

_NO_SUBNORMALS, _NO_INFINITIES, _TOP_IS_NAN = 32, 64, 128

FormatLike: TypeAlias = Any  # a Format, a name, or a type of NumPy, ml_dtypes or PyTorch, which share no base class


class FormatStruct(ctypes.Structure):
    """C's rbl_float_format."""

    _fields_ = [(name, ctypes.c_int32) for name in ("precision", "min_exponent", "max_exponent", "flags")]


@dataclasses.dataclass(frozen=True)
class Format:
    """A binary floating-point format: binary64, or any format whose numbers all fit in binary32.

    `precision` is the number of significand bits, including the leading one. The exponents are the least and the
    greatest of a normal number. So binary16 is Format(11, -14, 15), which is also Format.of("binary16").

    With subnormals=False, there are no numbers between zero and the least normal one. With infinities=False, a result
    that would be infinite is NaN. With top_is_nan=True, the largest significand of the largest exponent encodes NaN and
    not a number, as in e4m3.
    """

    precision: int
    min_exponent: int
    max_exponent: int
    _: dataclasses.KW_ONLY
    subnormals: bool = True
    infinities: bool = True
    top_is_nan: bool = False

    def __post_init__(self) -> None:
        if dataclasses.astuple(self) != (53, -1022, 1023, True, True, False):
            precision = integer("precision", self.precision, 2, 24)
            integer(
                "max_exponent", self.max_exponent, integer("min_exponent", self.min_exponent, precision - 150, 127), 127
            )

    @staticmethod
    def of(format: FormatLike) -> "Format":
        """Returns the Format for a name, such as "bfloat16", or for a type of NumPy, ml_dtypes or PyTorch."""
        if isinstance(format, Format):
            return format
        if found := _named(type_name(format)):
            return found
        raise InvalidArgument(
            "a format is a roundblas.Format, a floating-point type, or one of 'binary64', 'binary32', 'tf32', "
            f"'bfloat16', 'binary16', 'e5m2' and 'e4m3', not {format!r:.60}"
        )

    @property
    def epsilon(self) -> float:
        """The gap between 1 and the next larger number. It is twice the unit roundoff."""
        return math.ldexp(1, 1 - self.precision)

    @property
    def largest(self) -> float:
        """The largest finite number."""
        return math.ldexp(2 - (1 + self.top_is_nan) * self.epsilon, self.max_exponent)

    @property
    def smallest(self) -> float:
        """The smallest positive number."""
        return math.ldexp(self.epsilon if self.subnormals else 1, self.min_exponent)

    @property
    def struct(self) -> FormatStruct:
        """The format as the C library takes it."""
        flags = (not self.subnormals) * _NO_SUBNORMALS | (not self.infinities) * _NO_INFINITIES
        return FormatStruct(self.precision, self.min_exponent, self.max_exponent, flags | self.top_is_nan * _TOP_IS_NAN)


_C_NAMES = {
    "float64": "binary64",
    "complex128": "binary64",
    "float32": "binary32",
    "complex64": "binary32",
    "float16": "binary16",
    "float8_e5m2": "e5m2",
    "float8_e4m3fn": "e4m3",
}
_OTHER_TYPES = {
    "float8_e4m3": Format(4, -6, 7),
    "float8_e3m4": Format(5, -2, 3),
    "float8_e4m3fnuz": Format(4, -7, 7, infinities=False),
    "float8_e4m3b11fnuz": Format(4, -10, 4, infinities=False),
    "float8_e5m2fnuz": Format(3, -15, 15, infinities=False),
    "float6_e2m3fn": Format(4, 0, 2, infinities=False),
    "float6_e3m2fn": Format(3, -2, 4, infinities=False),
    "float4_e2m1fn": Format(2, 0, 2, infinities=False),
}


def type_name(dtype: Any) -> str:
    """The name of a type, such as "bfloat16". It is the same for NumPy, CuPy and PyTorch."""
    return dtype.__name__ if isinstance(dtype, type) else str(dtype).removeprefix("torch.")


@functools.lru_cache(64)
def _named(name: str) -> Format | None:
    function = core["rbl_format_named"]
    function.restype = FormatStruct
    found = function(_C_NAMES.get(name, name).encode("unicode_escape"))
    if found.precision < 0:
        return _OTHER_TYPES.get(name)
    options = {"infinities": not found.flags & _NO_INFINITIES, "top_is_nan": bool(found.flags & _TOP_IS_NAN)}
    return Format(found.precision, found.min_exponent, found.max_exponent, **options)


def is_narrow(dtype: Any) -> bool:
    """Whether it is a floating-point type of fewer than 32 bits, all of whose numbers float32 holds."""
    found = _named(type_name(dtype))
    return found is not None and found.precision < 24
