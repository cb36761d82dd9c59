"""The BLAS routines under their own names, such as gemm, for arrays of NumPy, CuPy or PyTorch.

Each works in float32, float64, complex64 or complex128, and gives the same bits as the C routine. Each takes `round`
and `once`, and returns a new array: no argument changes unless it is passed as `out`. help(blas.gemm) shows the
arguments of one routine.

The sizes come from the shapes. The array that BLAS would update, such as C in gemm, may be left out, and then starts as
zeros. If it is given, `beta` is 1 by default. `trans`, `trans_a` and `trans_b` are "N", "T" or "C", and `side` is
"left" or "right". `lower` chooses the triangle that is read or written, and the other triangle of an output is left as
it was. Band and packed storage are those of BLAS. A matrix that is not column-major is copied.

axpy, gemv and gemm also take `format` and its options, as roundblas.matmul does.
"""

from . import _manifest
from ._routine import Routine as _Routine

# These have NumPy's names in roundblas itself, or differ from another routine only in the types of their arguments.
_LEFT_OUT = {"dot", "dotc", "sum", "sdsdot", "dsdot", "real_scal", "real_rot"}

# The summaries and the keywords that differ from those of the C routines.
_PARTICULARS = {
    "iamax": {"summary": "The index, from 0, of the first NaN or largest |re| + |im|"},
    "iamin": {"summary": "The index, from 0, of the first NaN or smallest |re| + |im|"},
    "rotg": {"summary": "(r, z, c, s) of the rotation that zeroes b. They are not bounds"},
    "rotmg": {"summary": "(d1, d2, x1, param) of a modified rotation. They are not bounds"},
    "gbmv": {"summary": "gemv for a band matrix of m rows", "given": "m kl ku"},
}


def _is_offered(routine: _manifest.Description) -> bool:
    if routine.rounding != _manifest.MODE or routine.name.endswith("_batched") or routine.name in _LEFT_OUT:
        return False
    if routine.group in ("convolution", "sparse"):
        return False
    return routine.group != "entrywise" or any(p.axes == 2 for p in routine.parameters)


def _summary(routine: _manifest.Description) -> str:
    return routine.summary + (". The result is not a bound" if routine.group == "solve" else "")


_routines = {
    name: _Routine(name, **{"summary": _summary(routine)} | _PARTICULARS.get(name, {}))
    for name, routine in _manifest.MANIFEST.items()
    if _is_offered(routine)
}
assert _PARTICULARS.keys() <= _routines.keys() and _manifest.MANIFEST.keys() >= _LEFT_OUT
globals().update(_routines)
__all__ = sorted(_routines)


def __getattr__(name: str) -> _Routine:
    """Tells type checkers that the names which were made above are Routines."""
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
