"""Intervals as text. The C library prints each real one, rounded outward."""

import ctypes
import functools
from typing import Any

import numpy as np

from . import _library
from ._errors import InvalidArgument
from ._library import core
from ._native import in_default_environment
from ._operands import Ends

DECIMAL, HEXADECIMAL = 110, 116
_MOST_BYTES = 1600  # of an interval with every digit of both ends


def _entry(lower: Any, upper: Any, notation: int, digits: int) -> str:
    if isinstance(lower, complex):
        real, imag = _entry(lower.real, upper.real, notation, digits), _entry(lower.imag, upper.imag, notation, digits)
        return f"{real} + {imag}j"
    text = ctypes.create_string_buffer(_MOST_BYTES)
    ends = ctypes.c_double(lower), ctypes.c_double(upper)
    if core.rbl_dto_text_interval(notation, digits, *ends, text, ctypes.c_size_t(_MOST_BYTES)):
        raise InvalidArgument(_library.text("last_error", None))
    return text.value.decode().replace("e-0", "e-").replace("e+0", "e+")  # C pads an exponent to two digits


def _entry_at(x: Ends, notation: int, digits: int, index: int) -> str:
    return _entry(x.lower.item(index), x.top.item(index), notation, digits)


def _text(x: Ends, notation: int, digits: int, quote: str, prefix: str) -> str:
    def entry(index: Any) -> str:
        return quote + _entry_at(x, notation, digits, int(index)) + quote

    indices = np.arange(x.lower.size).reshape(x.lower.shape)
    return np.array2string(indices, separator=", ", prefix=prefix, formatter={"int": entry}, legacy=False)


def outward(x: Ends, digits: int | None = None, quote: str = "", prefix: str = "", notation: int = DECIMAL) -> str:
    """The intervals as text, rounded outward and laid out as NumPy would. The default digits tell all ends apart."""
    digits = digits or (17 if x.kind.is_wide else 9)
    return in_default_environment(_text, (x.on_host(), notation, digits, quote, prefix))


def hexadecimal(x: Ends) -> Any:
    """Every entry, exactly: a NumPy array of strings, or one string if there are no axes."""
    x = x.on_host()
    entries = map(functools.partial(_entry_at, x, HEXADECIMAL, 0), range(x.lower.size))
    texts: list[str] = in_default_environment(list, (entries,))
    return np.array(texts, str).reshape(x.lower.shape) if x.lower.ndim else texts[0]
