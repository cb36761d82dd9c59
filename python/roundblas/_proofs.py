"""What every verified function needs in order to call its routine of libroundblas_verify."""

from typing import Any

from ._errors import InvalidArgument, NotSupported
from ._layout import alike, as_columns
from ._library import D, Handle, Kind, Z
from ._manifest import EntryPoint
from ._operands import Ends, convert, intervals
from ._places import Place, Shape

_ADVICE = {
    "load LAPACK": ". Install one, such as Debian's libopenblas0 or conda-forge's liblapack, and start Python again",
    "load SuiteSparse": ". Install Debian's libsuitesparse-dev or conda-forge's suitesparse",
}


def prove(
    place: Place, routine: EntryPoint, *arguments: object, report: object = None, handle: Handle | None = None
) -> None:
    if place.on_gpu:
        place.load_solver()
    try:
        place.call(routine, *arguments, report, handle=handle)
    except NotSupported as error:
        advice = "".join(text for cause, text in _ADVICE.items() if cause in str(error))
        raise NotSupported(str(error) + advice) from None


def in_binary64(*values: Any) -> list[Ends]:
    """Encloses the operands in binary64 and in one place. If one is complex, all become complex."""
    operands = intervals(*values)
    kind = operands[0].kind
    return operands if kind.is_wide else [convert(x, x.place, Z if kind.is_complex else D) for x in operands]


def sizes_of(a: Ends) -> tuple[int, int]:
    """The numbers of rows and columns of A, which must be a matrix."""
    shape = tuple(a.lower.shape)
    if len(shape) != 2:
        raise InvalidArgument(f"A must be a matrix, not of shape {shape}")
    return shape


def order_of(a: Ends) -> int:
    """The order of A, which must be a square matrix."""
    shape = a.lower.shape
    if len(shape) != 2 or shape[0] != shape[1]:
        raise InvalidArgument(f"A must be a square matrix, not of shape {tuple(shape)}")
    return int(shape[0])


def columns(x: Ends) -> tuple[object, object, int]:
    """The two ends of an input, and their leading dimension."""
    place, kind, lower = x.place, x.kind, x.lower
    if lower.ndim == 1:
        if x.upper is None and place.is_contiguous(lower):
            return lower, None, len(lower) or 1
        return columns(x.map(lambda end: end[:, None]))
    if x.upper is None:
        lower, ld = as_columns(place, kind, lower)
        return lower, None, ld
    x = alike(x)
    return as_columns(place, kind, x.lower)[0], *as_columns(place, kind, x.upper)


def new_output(place: Place, kind: Kind, shape: Shape) -> Ends:
    """New arrays for both ends of an output. A matrix is column-major, with no gaps."""
    empty = place.empty_columns if len(shape) == 2 else place.empty
    return Ends(place, kind, empty(shape, kind), empty(shape, kind))
