"""Prepares sparse operands for the verified routines. Those take only compressed rows, so CSC is converted first."""

import ctypes
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from . import _enclosures
from ._errors import InvalidArgument
from ._layout import row_major
from ._library import Array, Handle
from ._operands import Ends
from ._places import Place
from ._proofs import in_binary64
from ._settings import progress_function
from ._sparse import rows_of

_PROGRESS = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_double)


class Square(NamedTuple):
    """A square matrix in compressed rows, with all its arrays in one place."""

    values: Ends
    row_ptr: Array
    col_ind: Array

    @property
    def order(self) -> int:
        return len(self.row_ptr) - 1

    @property
    def ends(self) -> tuple[object, ...]:
        """The arguments nnz, Alo and Ahi."""
        return len(self.col_ind), self.values.lower, self.values.upper

    @property
    def indices(self) -> tuple[object, ...]:
        """The arguments index_type, row_ptr and col_ind."""
        return 8 * self.row_ptr.itemsize, self.row_ptr, self.col_ind

    def transposed(self) -> "Square":
        """The transpose. Making it checks the indices, and sorts the entries of each row."""
        place, kind, n = self.values.place, self.values.kind, self.order
        row_ptr, col_ind = map(place.library.empty_like, (self.row_ptr, self.col_ind))

        def transpose(end: Array) -> Array:
            result = place.empty(end.shape, kind)
            place.call(kind.routines["csr_transpose"], n, n, len(end), end, *self.indices, result, row_ptr, col_ind)
            return result

        return Square(self.values.map(transpose), row_ptr, col_ind)

    def has_pattern_of(self, other: "Square") -> bool:
        equal = self.values.place.library.array_equal
        return bool(equal(self.row_ptr, other.row_ptr) and equal(self.col_ind, other.col_ind))


def sparse_operands(matrices: dict[str, Any], *dense: Any) -> tuple[list[Square], list[Ends]]:
    """Some named sparse matrices and some dense operands, in one place and binary64 type."""
    given = [rows_of(x) for x in matrices.values()]
    operands, squares = in_binary64(*(rows.values for rows in given), *dense), []
    for name, rows, values in zip(matrices, given, operands, strict=False):
        if rows.shape != given[0].shape[::-1]:
            shape = "be a square matrix" if rows is given[0] else f"have the shape {given[0].shape} of A"
            raise InvalidArgument(f"{name} must {shape}, not of shape {rows.shape}")
        square = Square(row_major(values), *rows.indices(values.place)[1:])
        squares.append(square.transposed() if rows.is_transposed else square)
    return squares, operands[len(given) :]


def checked_hermitian(name: str, x: Square, lower: bool | None) -> Square:
    """Returns x with sorted rows and checked indices. Unless `lower` chooses a triangle, x must be Hermitian."""
    mirror = x.transposed()
    x = mirror.transposed()
    if lower is None and not (
        x.has_pattern_of(mirror)
        and _enclosures.holds("subset_interval", x.values, _enclosures.conjugate(mirror.values))
    ):
        raise InvalidArgument(
            f"{name} is not stored as a symmetric or Hermitian matrix: pass lower=True or False to read one triangle"
        )
    return x


def on_one_pattern(a: Square, b: Square) -> tuple[Square, Square]:
    """Stores both matrices with the same indices, as C needs. Each gets zeros where the other has its entries."""
    if a.has_pattern_of(b):
        return a, b
    xp, (starts_a, starts_b) = a.values.place.library, (x.row_ptr.astype(np.int64) for x in (a, b))
    row_ptr, col_ind = starts_a + starts_b, xp.empty(len(a.col_ind) + len(b.col_ind), np.int64)

    def spread(x: Square, others_before: Array) -> Square:
        entries = xp.arange(len(x.col_ind))
        places = entries + others_before[xp.searchsorted(x.row_ptr, entries, "right") - 1]
        col_ind[places] = x.col_ind

        def among_zeros(end: Array) -> Array:
            result = xp.zeros(len(col_ind), end.dtype)
            result[places] = end
            return result

        return Square(x.values.map(among_zeros), row_ptr, col_ind)

    return spread(a, starts_b), spread(b, starts_a[1:])


@contextmanager
def handle_for_progress(place: Place) -> Iterator[Handle | None]:
    """Yields a handle that reports to the user's progress function, or None if there is no such function.

    The handle is a new one, so that the user's function may call this package too. ctypes drops an exception that a
    callback raises, so the first one is kept, and raised after the proof returns. Ctrl-C needs its own handler for
    that, since Python would raise KeyboardInterrupt before the callback's `try` is reached.
    """
    if (function := progress_function.get()) is None:
        yield None
        return
    errors: list[BaseException] = []

    def report(_: object, step: bytes, fraction: float) -> None:
        try:
            if not errors:
                function(step.decode(), fraction)
        except BaseException as error:
            errors.append(error)

    handle = place.new_handle()
    handle.report_progress(_PROGRESS(report))
    is_main = threading.current_thread() is threading.main_thread()
    keeps_interrupts = is_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if keeps_interrupts:
        signal.signal(signal.SIGINT, lambda *_: errors.append(KeyboardInterrupt()))
    try:
        yield handle
    finally:
        if keeps_interrupts:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        if errors:
            raise errors[0]
