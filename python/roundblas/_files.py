"""Intervals in NumPy's .npz files."""

import contextlib
import os
import shutil
import uuid
from collections.abc import Iterator
from typing import IO, Any, TypeAlias

import numpy as np

from ._errors import InvalidArgument
from ._interval import Interval, wrap
from ._library import BY_DTYPE, Array
from ._operands import Ends, ends_of
from ._places import HOST

File: TypeAlias = str | bytes | os.PathLike[str] | IO[bytes]

_MARK, _VERSION = "roundblas_interval_format", 1


@contextlib.contextmanager
def _replacing(name: str) -> Iterator[IO[bytes]]:
    """Yields a new file, which replaces the named one only after it has been written whole and flushed to the disk."""
    if os.path.exists(name) and not os.path.isfile(name):  # a pipe or a device must not be replaced
        with open(name, "wb") as stream:
            yield stream
        return
    path = os.path.realpath(name)  # so a link keeps pointing at it
    is_new = not os.path.exists(path)
    if not is_new:
        open(name, "ab").close()  # renaming would replace a read-only file too
    temporary = os.path.join(os.path.dirname(path), f".roundblas-{uuid.uuid4().hex}.tmp")
    try:
        with open(temporary, "xb") as stream:
            if not is_new:
                shutil.copymode(path, temporary)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(temporary, path)
    except OSError as error:
        if error.filename == temporary:
            error.filename = name
        raise
    finally:
        with contextlib.suppress(OSError):
            os.unlink(temporary)


def save(file: File, X: Interval) -> None:
    """Saves an Interval exactly, in NumPy's .npz format. `file` is a path or an open binary file. `load` reads it.

    No suffix is added to the path. If the call fails or is interrupted, an older file of that name stays whole. A file
    holds one Interval: to keep several of one shape together, save np.stack([X, Y]).
    """
    if not isinstance(X, Interval):
        raise TypeError(f"save takes a file and then an Interval, not a {type(X).__name__}")
    x = ends_of(X).on_host()
    members: dict[str, Any] = {_MARK: _VERSION, "lower": x.lower, "upper": x.top}
    if isinstance(file, str | bytes | os.PathLike):
        with _replacing(os.fsdecode(file)) as stream:
            np.savez(stream, **members)
    else:
        np.savez(file, **members)


def _read_members(stream: IO[bytes]) -> list[Array]:
    with np.lib.npyio.NpzFile(stream, allow_pickle=False) as archive:
        if _MARK not in archive.files:
            raise ValueError(f"it has no member {_MARK}, so use numpy.load and pass its arrays to Interval")
        # NumPy stops where a header says that the array ends, which can be before the checksum is tested.
        if archive.zip and (damaged := archive.zip.testzip()):
            raise ValueError(f"{damaged} is damaged")
        if (version := np.asarray(archive[_MARK]).tolist()) != _VERSION:
            raise ValueError(f"its format is {version!r:.20}, and this release reads format {_VERSION}")
        return [np.asarray(archive["lower"]), np.asarray(archive["upper"])]


def _checked(members: list[Array]) -> Ends:
    lower, upper = (end.astype(end.dtype.newbyteorder("="), order="C", copy=False) for end in members)
    if lower.dtype not in BY_DTYPE or (lower.dtype, lower.shape) != (upper.dtype, upper.shape):
        raise ValueError(f"its ends are {lower.dtype} of shape {lower.shape} and {upper.dtype} of shape {upper.shape}")
    Interval(lower, upper)  # refuses NaN and reversed ends
    return Ends(HOST, BY_DTYPE[lower.dtype], lower, upper)


def load(file: File, *, like: Any = None) -> Interval:
    """Reads an Interval that `save` wrote, from a path or an open binary file. Nothing in it is unpickled or run.

    The ends are NumPy arrays. If `like` is an array or an Interval, they belong to its library and device instead.
    """
    place = HOST if like is None else ends_of(like).place
    with contextlib.ExitStack() as stack:
        stream = stack.enter_context(open(file, "rb")) if isinstance(file, str | bytes | os.PathLike) else file
        try:
            x = _checked(_read_members(stream))
        except MemoryError:
            raise
        except Exception as cause:  # zipfile and NumPy raise many kinds of exception for a damaged file
            name = getattr(stream, "name", "the file")
            raise InvalidArgument(f"{name} is not an Interval as roundblas.save writes it: {cause}") from cause
    return wrap(x.map(place.from_host, place))
