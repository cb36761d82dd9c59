"""Error studies, run by the engine of `roundblas study` in a process of its own."""

import json
import os
import subprocess
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ._errors import Error, InvalidArgument, NotSupported
from ._formats import Format, is_narrow
from ._library import FOLDER
from ._operands import points
from .tensor_core import Model

_ADVICE = (
    "Studies need more libraries: install them (Debian: libmpfr-dev libpopt-dev libjansson-dev libcsv-dev "
    "zlib1g-dev libmatio-dev libzip-dev pkg-config), and then roundblas again."
)
_BROKEN_PROMISE, _BAD_INPUT, _MISSING_LIBRARY = 1, 2, 127
_FORMAT_NAMES = {
    Format.of(name): name for name in ("binary64", "binary32", "tf32", "bfloat16", "binary16", "e5m2", "e4m3")
}


def _word(value: Any) -> str:
    """A value as the command spells it."""
    if isinstance(value, Model):
        return f"{value.block}:{value.alignment_bits}:{value.floor}:{value.round}"
    if not isinstance(value, Format) and (isinstance(value, str | os.PathLike) or not is_narrow(value)):
        return str(value)
    own = Format.of(value)
    flags = ":no-subnormals" * (not own.subnormals) + ":no-infinities" * (not own.infinities)
    flags += ":top-is-nan" * own.top_is_nan
    return _FORMAT_NAMES.get(own, f"{own.precision}:{own.min_exponent}:{own.max_exponent}{flags}")


def _words(options: dict[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        flag = "--" + name.rstrip("_").replace("_", "-")  # lambda_ stands for lambda
        if value is True:
            yield flag
        elif isinstance(value, Iterable) and not isinstance(value, str):
            yield f"{flag}={','.join(map(_word, value))}"
        elif value is not None and value is not False:
            yield f"{flag}={_word(value)}"


def _paths(operands: tuple[Any, ...], options: dict[str, Any], folder: Path) -> Iterator[object]:
    """Saves the operands that are arrays, and makes their type the default."""
    arrays = {i: x for i, x in enumerate(operands) if not isinstance(x, str | os.PathLike)}
    if arrays:
        place, kind, converted = points(*arrays.values())
        options.setdefault("type", kind.letter)
        for i, x in zip(arrays, converted, strict=True):
            np.save(folder / f"operand{i}.npy", place.to_host(x))
    return (folder / f"operand{i}.npy" if i in arrays else os.fspath(x) for i, x in enumerate(operands))


def _decoded(row: dict[str, Any]) -> dict[str, Any]:
    return {
        name: float.fromhex(value) if value in ("inf", "-inf") or (name == "result" and value) else value
        for name, value in row.items()
    }


def study(routine: str, *operands: Any, **options: Any) -> list[dict[str, Any]]:
    """Sweeps a routine's errors over size or condition, and returns a row for each run.

    The routine is named as in BLAS, without its type's letter. Operands, if given, are arrays or paths that replace the
    generated data. The options and the rows' keys are those of `roundblas study`, such as sizes=[10, 100] or "10:1000",
    round=["up", "stochastic"], type="s", condition=1e10, once=True, seeds=3 and plot="errors.svg". A type or an
    accumulator may be a Format or a narrow type of arrays, and a tensor_core a Model.
    """
    program = FOLDER / "python-study"
    if not program.exists():
        raise NotSupported(_ADVICE)
    if not options.keys().isdisjoint(("help", "usage")):
        raise InvalidArgument("help and usage are no options of a study")
    with tempfile.TemporaryDirectory() as folder:
        files = [f"--file={path}" for path in _paths(operands, options, Path(folder))]
        command = [str(program), "--json", *files, *_words(options), "--", routine]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    message = done.stderr.replace("roundblas: ", "").replace(folder + os.sep, "").strip()
    if done.returncode == _MISSING_LIBRARY:
        raise NotSupported(f"{message}. {_ADVICE}")
    if done.returncode not in (0, _BROKEN_PROMISE):
        raise InvalidArgument(message) if done.returncode == _BAD_INPUT else Error(f"the study was killed. {message}")
    if message:
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    rows: list[dict[str, Any]] = json.loads(done.stdout.replace(folder + os.sep, "") or "[]", object_hook=_decoded)
    return rows
