"""Linear algebra with a choice of rounding mode, interval arithmetic, and solvers that prove their answers.

    rb.matmul(A, B, round="up")   an upper bound of the exact product
    rb.enclose(A, B)              an Interval that holds the exact product
    rb.solve(A, b)                an Interval that holds the solution of A x = b; raises NotVerified if the proof fails

Operands are NumPy, CuPy or PyTorch arrays, and a result belongs to the same library and device. Rounded routines and
interval arithmetic give the same bits on GPU and CPU. No operand is rounded silently: one that the working type cannot
hold is enclosed in an interval, or refused with Inexact.

A rounded routine, such as matmul, takes these keywords:

    round   "nearest" (the default), "zero", "up" or "down". "up" and "down" give bounds of the exact result.
    once    If true, the result is computed exactly and rounded a single time. Otherwise each operation rounds.
    out     An array that receives the result. It may overlap an operand.

`with rb.rounding(...)` changes the defaults of the first two. help(rb.matmul) lists the keywords for narrow formats.
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from . import blas, fft, stochastic, tensor_core
from ._convolve import convolve
from ._eigenvalues import eig, eigvals
from ._entrywise import abs, add, astype, cast, divide, fma, multiply, sqrt, subtract
from ._errors import DeviceError, Disproved, Error, Inexact, InvalidArgument, NotSupported, NotVerified, OutOfMemory
from ._files import load, save
from ._formats import Format
from ._functions import UNARY as _ELEMENTARY_FUNCTIONS
from ._hermitian import count_eigenvalues, eigh, eigvalsh, prove_positive_definite
from ._interval import Interval, e, enclose, pi
from ._library import gpu_name
from ._library import text as _text_of
from ._products import dot, matmul, vdot
from ._reductions import norm, sum
from ._reference import Reference, Verdict, reference
from ._settings import Mode, backend, progress, rounding, threads
from ._singular import cond, svdvals
from ._sparse_interval import SparseInterval
from ._study import study
from ._triangular import solve_triangular
from ._verify import Solver, det, inv, lstsq, slogdet, solve

__version__ = _text_of("version")

__all__ = [
    "DeviceError",
    "Disproved",
    "Error",
    "Format",
    "Inexact",
    "Interval",
    "InvalidArgument",
    "Mode",
    "NotSupported",
    "NotVerified",
    "OutOfMemory",
    "Reference",
    "Solver",
    "SparseInterval",
    "Verdict",
    "abs",
    "add",
    "astype",
    "backend",
    "blas",
    "cast",
    "cond",
    "convolve",
    "count_eigenvalues",
    "det",
    "divide",
    "dot",
    "e",
    "eig",
    "eigh",
    "eigvals",
    "eigvalsh",
    "enclose",
    "fft",
    "fma",
    "gpu_name",
    "inv",
    "load",
    "lstsq",
    "matmul",
    "multiply",
    "norm",
    "pi",
    "progress",
    "prove_positive_definite",
    "reference",
    "rounding",
    "save",
    "slogdet",
    "solve",
    "solve_triangular",
    "sqrt",
    "stochastic",
    "study",
    "subtract",
    "sum",
    "svdvals",
    "tensor_core",
    "threads",
    "vdot",
]

# This makes tracebacks and pickles name the public module, so that pickles survive the renaming of a private one.
for _name in __all__:
    if isinstance(_public := globals()[_name], type):
        _public.__module__ = __name__

if not _TYPE_CHECKING:  # a type checker would take this to mean that every name exists

    def __getattr__(name: str) -> object:
        advice = f": np.{name}(rb.Interval(x)) encloses it" if name in _ELEMENTARY_FUNCTIONS else ""
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}{advice}")
