"""The C library's routines, as src/manifest/manifest.h describes them."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ._errors import NotSupported

try:
    from ._native import manifest
except ImportError as error:
    raise NotSupported(f"{error}. roundblas needs GCC's OpenMP library (Debian: libgomp1).") from None

# The first argument is None, or the type of GPU arrays with a function that gives the address of one. The others are
# the arguments of the C routine.
EntryPoint: TypeAlias = Callable[..., int]

OPTION, SIZE, LEADING_DIMENSION, INCREMENT, STRIDE, POINTER = range(6)  # roles
BY_VALUE, READ, WRITE, UPDATE = range(4)  # accesses
ELEMENT, REAL, NARROW, DOUBLE, INDEX = range(5)  # targets
NO_MODE, MODE, SEED = range(3)  # roundings


class Parameter(NamedTuple):
    name: str
    role: int
    access: int
    target: int
    axes: int
    shapes: tuple[tuple[str, ...], tuple[str, ...]]  # only the first `axes` lengths of each shape are used
    shape_option: str | None
    step: str | None


class Description(NamedTuple):
    name: str
    group: str
    summary: str
    rounding: int
    parameters: list[Parameter]
    entry_points: tuple[EntryPoint | None, ...]  # for s, d, c and z


MANIFEST = {
    name: Description(name, group, summary, rounding, list(map(Parameter._make, parameters)), entry_points)
    for name, group, summary, rounding, parameters, entry_points in manifest()
}
