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
from ._formats import Format, is_narrow, type_name
from ._library import FOLDER, KINDS
from ._operands import points
from .tensor_core import Model

_ADVICE = (
    "Studies need more libraries: install them (Debian: libmpfr-dev libpopt-dev libjansson-dev libcsv-dev "
    "zlib1g-dev libmatio-dev libzip-dev pkg-config), and then roundblas again."
)
_BROKEN_PROMISE, _BAD_INPUT, _MISSING_LIBRARY = 1, 2, 127
_LETTERS = {kind.dtype.name: kind.letter for kind in KINDS}
_FORMAT_NAMES = {
    Format.of(name): name for name in ("binary64", "binary32", "tf32", "bfloat16", "binary16", "e5m2", "e4m3")
}


def _word(value: Any) -> str:
    """Spells a value as the command line does."""
    if isinstance(value, Model):
        return f"{value.block}:{value.alignment_bits}:{value.floor}:{value.round}"
    if not isinstance(value, Format):
        return str(value)
    flags = ":no-subnormals" * (not value.subnormals) + ":no-infinities" * (not value.infinities)
    flags += ":top-is-nan" * value.top_is_nan
    return _FORMAT_NAMES.get(value, f"{value.precision}:{value.min_exponent}:{value.max_exponent}{flags}")


def _with_formats(option: str, value: Any) -> Any:
    """Replaces array types and their names, such as np.float32 and "float16", by what the command calls them."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [_with_formats(option, item) for item in value]
    name = type_name(value)
    if option == "type" and name in _LETTERS:
        return _LETTERS[name]
    return Format.of(name) if is_narrow(name) or name in ("float32", "float64") else value


def _words(options: dict[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        flag = "--" + name.rstrip("_").replace("_", "-")  # lambda_ stands for lambda
        if name in ("type", "accumulator"):
            value = _with_formats(name, value)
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
    """Measures a routine's rounding errors over a range of sizes or condition numbers. Returns a dict for each run.

    The routine has its BLAS name without the type's letter, such as "dot" or "gemm". The study generates its own data,
    unless `operands` are given, as arrays or as paths of files.

    The options, and the keys of the dicts, are the options and the columns of the command `roundblas study`. Examples
    are sizes=[10, 100] or sizes="10:1000", round=["up", "stochastic"], type="s", condition=1e10, once=True, seeds=3 and
    plot="errors.svg". `type` and `accumulator` may also be a Format or an array type such as "float16", and
    `tensor_core` a tensor_core.Model. Write `lambda_` for --lambda.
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
