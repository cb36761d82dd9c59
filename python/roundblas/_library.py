"""The C libraries, their element types and their handles."""

import ctypes
import functools
import importlib.machinery
import importlib.util
import os
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

import numpy as np

from ._errors import BY_STATUS, Error, NotSupported
from ._manifest import MANIFEST, EntryPoint

Array: TypeAlias = Any  # the arrays of NumPy, CuPy and PyTorch share no base class
Rounding: TypeAlias = int | ctypes.Structure  # an rbl_round or an rbl_arithmetic

FOLDER = Path(__file__).parent / "lib"
CPU, CUDA = 1, 2


@functools.cache
def load(name: str, advice: str = "") -> ctypes.CDLL:
    """One of the package's C libraries. The advice tells the user what to do if it does not load."""
    try:
        return ctypes.CDLL(str(FOLDER / f"lib{name}.so.0"))
    except OSError as error:
        raise NotSupported(f"{error}. {advice}") from None


def _offer_scipy_lapack() -> None:
    """Tells the verified routines where SciPy's LAPACK is, for a system that has none. SciPy is not imported."""
    scipy = importlib.util.find_spec("scipy")
    if scipy and scipy.submodule_search_locations:
        folders = [os.path.join(folder, "linalg") for folder in scipy.submodule_search_locations]
        module = importlib.machinery.PathFinder.find_spec("cython_lapack", folders)
        if module and module.origin:
            load("roundblas_verify").rbl_offer_scipy_lapack(os.fsencode(module.origin))


core = load("roundblas")
_offer_scipy_lapack()


def text(name: str, *arguments: object, library: ctypes.CDLL = core) -> str:
    """Calls a C function that returns a string."""
    function = library["rbl_" + name]
    function.restype = ctypes.c_char_p
    return str(function(*arguments).decode(errors="replace"))


def _entry_points(letter: str) -> dict[str, EntryPoint]:
    """The routines of one type, by their names without its letter."""
    place = "sdcz".index(letter)
    found = {name: entry for name, routine in MANIFEST.items() if (entry := routine.entry_points[place])}
    for name in MANIFEST.keys() - found.keys():  # conjugating a real number changes nothing
        if name.startswith(("dotc", "gerc")):
            found[name] = found[name.replace("c", "", 1)]
    return found


class Kind:
    """One of the four element types."""

    def __init__(self, letter: str, dtype: str) -> None:
        self.letter = letter
        self.dtype = np.dtype(dtype)
        self.size = self.dtype.itemsize
        self.is_complex = letter in "cz"
        self.is_wide = letter in "dz"
        self.routines = _entry_points(letter)
        self.zero, self.one = np.zeros((), dtype), np.ones((), dtype)

    def routine(self, stem: str, mode: Rounding) -> EntryPoint:
        """The plain routine for a mode, or its twin for the arithmetic of a format."""
        return self.routines[stem if isinstance(mode, int) else stem + "_format"]

    @property
    def real(self) -> "Kind":
        return KINDS[self.is_wide]

    @property
    def complex(self) -> "Kind":
        return KINDS[2 + self.is_wide]


KINDS = S, D, C, Z = Kind("s", "float32"), Kind("d", "float64"), Kind("c", "complex64"), Kind("z", "complex128")
BY_DTYPE: dict[object, Kind] = {kind.dtype: kind for kind in KINDS}


def kind_named(dtype: Any) -> Kind:
    if (kind := BY_DTYPE.get(np.dtype(dtype))) is None:
        raise TypeError(f"dtype must be float32, float64, complex64 or complex128, not {np.dtype(dtype)}")
    return kind


class Handle:
    """An rbl_handle, with a copy of the settings that change between calls."""

    def __init__(self, backend: int) -> None:
        self.address = self.stream = self.threads = 0
        self.scalars_on_device = False
        self.process = os.getpid()
        made = ctypes.c_void_p()
        if status := core.rbl_create(ctypes.byref(made), backend):
            self.fail(status)
        self.address = made.value or 0
        self.first_argument = self.address  # a Solver replaces this with its rbl_solver

    def __del__(self, getpid: Any = os.getpid, destroy: Any = core.rbl_destroy, pointer: Any = ctypes.c_void_p) -> None:
        # The default arguments outlive this module's globals when Python exits.
        # A forked child must not touch CUDA, nor a handle that another thread was using.
        if self.process == getpid():
            destroy(pointer(self.address))

    def fail(self, status: int) -> NoReturn:
        raise BY_STATUS.get(status, Error)(text("last_error", ctypes.c_void_p(self.address)))

    def set(self, setting: str, value: int | ctypes.c_void_p) -> None:
        if status := getattr(core, "rbl_set_" + setting)(ctypes.c_void_p(self.address), value):
            self.fail(status)

    def use_stream(self, stream: int) -> None:
        self.set("stream", ctypes.c_void_p(stream))
        self.stream = stream

    def report_progress(self, callback: object) -> None:
        self.callback = callback  # the C library keeps only its address
        core.rbl_set_progress(ctypes.c_void_p(self.address), callback, None)

    def limit_threads(self, count: int) -> None:
        if count != self.threads:
            self.set("threads", count)
            self.threads = count

    def get_text(self, setting: str) -> str:
        found = ctypes.c_char_p()
        if status := core["rbl_get_" + setting](ctypes.c_void_p(self.address), ctypes.byref(found)):
            self.fail(status)
        return (found.value or b"").decode(errors="replace")


def gpu_name() -> str:
    """The name of the current GPU. If none is usable, DeviceError says why."""
    return Handle(CUDA).get_text("device_name")
