"""Views of other libraries' arrays, through DLPack or the CUDA array interface."""

import importlib.util
from collections.abc import Callable
from typing import Any

import numpy as np

from ._library import Array
from ._places import foreign_place

_DLPACK_CUDA = 2, 13  # device memory and managed memory


class _Loan:
    """Keeps borrowed GPU memory alive, and waits for our stream before it lets go.

    The memory's owner knows nothing of our stream. It could reuse the memory while kernels that read it are still
    queued. An array that is made from a loan keeps the loan alive, and so do all views of that array.
    """

    def __init__(self, view: Array, stream: Any, is_capturing: Callable[[], bool]) -> None:
        self.view, self.stream, self.is_capturing = view, stream, is_capturing
        self.__cuda_array_interface__ = view.__cuda_array_interface__ | {"stream": None}  # it is ready on ours

    def __del__(self) -> None:
        if not self.is_capturing():  # a capture runs nothing, and whoever launches the graph must keep its arrays
            self.stream.synchronize()


def _is_used_in_place(view: Array) -> bool:
    """Whether the C library reads this memory itself. Other types are converted at once, which needs no loan."""
    place = foreign_place(view)
    return bool(place and place.kind_of(view)) and 0 not in view.shape


def _through_cupy(value: Any) -> Array:
    import cupy

    view = cupy.from_dlpack(value) if hasattr(value, "__dlpack__") else cupy.asarray(value)
    stream = cupy.cuda.get_current_stream()
    return cupy.asarray(_Loan(view, stream, stream.is_capturing)) if _is_used_in_place(view) else view


def _through_torch(value: Any) -> Array:
    import torch

    view = torch.from_dlpack(value)
    if not _is_used_in_place(view):
        return view
    loan = _Loan(view, torch.cuda.current_stream(view.device), torch.cuda.is_current_stream_capturing)
    return torch.as_tensor(loan, device=view.device)


def borrow(value: Any) -> Array | None:
    """Views the value as an array of NumPy, CuPy or PyTorch. Returns None if it offers neither protocol."""
    has_dlpack = hasattr(value, "__dlpack__")
    if has_dlpack and value.__dlpack_device__()[0] not in _DLPACK_CUDA:
        return np.from_dlpack(value)
    if not has_dlpack and not hasattr(value, "__cuda_array_interface__"):
        return None
    if importlib.util.find_spec("cupy"):
        return _through_cupy(value)
    if has_dlpack and importlib.util.find_spec("torch"):  # PyTorch ignores the stream of the CUDA array interface
        return _through_torch(value)
    raise TypeError(f"CuPy must be installed to take a {type(value).__name__} on the GPU")
