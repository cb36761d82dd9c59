"""Numbers and intervals from text. The C library reads each real one, rounded outward."""

import ctypes
import re
import unicodedata

from . import _library
from ._errors import InvalidArgument
from ._library import core

_INFINITY = re.compile(rb"[+-]?inf(inity)?", re.IGNORECASE)
_SIGN = re.compile(rb" ?([+-]) ?")
_MINUS_ONE_SIDED = re.compile(rb" ?- ?[\d.]+\?[\d?]*[ud]", re.IGNORECASE)
_FORMS = "'0.1', '1/3', '0x1.8p-3', '[0.1, 0.2]', '3.56?1' or '1+0.1j'"


def _plain(text: str) -> bytes:
    """Rewrites what Python allows in a number but C does not, such as 1_000 and the digits of other scripts."""
    if not text.isascii():
        text = "".join(str(unicodedata.decimal(c, c)) for c in text.replace("\N{MINUS SIGN}", "-"))
    text = " ".join(text.split()).replace(" /", "/").replace("/ ", "/")
    return re.sub(r"(?<=\d)_(?=\d)", "", text).encode(errors="backslashreplace")


def _read_real(text: bytes) -> tuple[float, float, bytes]:
    """The ends of the number or interval at the start of the text, and the rest of it."""
    if found := _INFINITY.match(text):  # this is no interval, but may be one end of an interval
        return float(found[0]), float(found[0]), text[found.end() :]
    lower, upper, rest = ctypes.c_double(), ctypes.c_double(), ctypes.c_char_p()
    if core.rbl_dfrom_text_interval(text, ctypes.byref(rest), ctypes.byref(lower), ctypes.byref(upper)):
        raise ValueError(_library.text("last_error", None).rpartition(": ")[2])
    return lower.value, upper.value, rest.value or b""


def _read_part(text: bytes) -> tuple[float, float, bytes]:
    """As _read_real, but a sign may be followed by a space or a bracket, as in 1 - 2j and 1 - [2, 3]j."""
    sign = _SIGN.match(text)
    if not sign:
        return _read_real(text)
    body = text[sign.end() :]
    if not body.startswith(b"["):  # the sign belongs to the middle of an uncertain form: -10?u is [-10, -9.5]
        return _read_real(sign[1] + body)
    lower, upper, rest = _read_real(body)
    return (-upper, -lower, rest) if sign[1] == b"-" else (lower, upper, rest)


def _read(text: bytes) -> tuple[complex, complex]:
    if b"\0" in text:
        raise ValueError("it holds a null character")
    lower, upper, rest = _read_part(text)
    if not rest:
        return lower, upper
    if rest.strip() == b"j":
        return complex(0, lower), complex(0, upper)
    if _MINUS_ONE_SIDED.match(rest):
        raise ValueError("the minus could apply to the middle or to the whole interval, so use brackets")
    if _SIGN.match(rest):
        below, above, unit = _read_part(rest)
        if unit.strip() == b"j":
            return complex(lower, below), complex(upper, above)
    raise ValueError(f"{rest.decode()!r:.20} is left over")


def text_bounds(text: str) -> tuple[complex, complex]:
    """The ends of the narrowest enclosure in binary64: two floats, or two complex corners."""
    try:
        return _read(_plain(text))
    except ValueError as cause:
        raise InvalidArgument(f"{text!r:.80} is not a number or interval such as {_FORMS}: {cause}") from None
