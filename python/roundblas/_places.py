"""Places. A place is where arrays live: one library, such as CuPy, on one device.

The library is asked only to allocate, view, copy, and work on integers. It never computes with a number that may be
subnormal: CuPy flushes those of binary32 to zero, and PyTorch's threads may flush those of any type.
"""

import functools
import math
import operator
import os
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from ._errors import DeviceError, InvalidArgument
from ._library import BY_DTYPE, CPU, CUDA, KINDS, Array, Handle, Kind, S
from ._manifest import EntryPoint
from ._native import in_default_environment
from ._settings import host_backend, thread_limit

Shape: TypeAlias = tuple[int, ...]


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.handles: dict[object, Handle] = {}


_per_thread = _PerThread()
os.register_at_fork(after_in_child=lambda: _per_thread.handles.clear())


class Place(ABC):
    """The arrays of one library on one device."""

    name: str
    library: Any  # the module, for the functions and types that all three name alike
    on_gpu = False
    pointer: Callable[[Array], int]  # the address of an array's first entry

    @abstractmethod
    def empty(self, shape: Shape, kind: Kind) -> Array: ...

    @abstractmethod
    def broadcast(self, x: Array, shape: Shape) -> Array: ...

    @abstractmethod
    def to_host(self, x: Array) -> Array: ...

    @abstractmethod
    def from_host(self, x: Array) -> Array: ...

    @abstractmethod
    def new_handle(self) -> Handle: ...

    @abstractmethod
    def call(
        self, routine: EntryPoint, *arguments: object, scalars: bool = False, handle: Handle | None = None
    ) -> None:
        """Calls a C routine, and raises if it fails. `scalars` says that its scalars are arrays of this place."""

    def kind_of(self, x: Array) -> Kind | None:
        return BY_DTYPE.get(x.dtype)

    def strides(self, x: Array) -> Shape:
        """The strides of x, in bytes."""
        return x.strides  # type: ignore[no-any-return]

    def is_contiguous(self, x: Array) -> bool:
        return x.flags.c_contiguous  # type: ignore[no-any-return]

    def is_column_major(self, x: Array) -> bool:
        """Whether x is contiguous in Fortran order."""
        return x.flags.f_contiguous  # type: ignore[no-any-return]

    def permuted(self, x: Array, axes: Sequence[int]) -> Array:
        return x.transpose(axes)

    def transposed(self, x: Array) -> Array:
        return x.T

    def flipped(self, x: Array, axes: Sequence[int]) -> Array:
        """Reverses the axes. The result is a view, or a copy if the library has no negative strides."""
        return x[(*(slice(None, None, -1 if axis in axes else 1) for axis in range(x.ndim)), ...)]

    def cast(self, x: Array, dtype: str) -> Array:
        """Converts by the library's own rules, so the caller must know that the conversion is exact."""
        return x.astype(dtype)

    def category(self, x: Array) -> str:
        """NumPy's letter for booleans, signed or unsigned integers, reals or complex numbers: b, i, u, f or c."""
        return x.dtype.kind  # type: ignore[no-any-return]

    def arange(self, n: int) -> Array:
        return self.library.arange(n)

    def sorted(self, integers: Array, axis: int) -> Array:
        return self.library.sort(integers, axis)

    def ranks(self, x: Array, kind: Kind) -> Array:
        """Integers in the order of the real numbers x. Zero has rank 0, and the next number up has rank 1."""
        return self._signs_converted(x.view(self.library.int64 if kind.is_wide else self.library.int32), kind)

    def from_ranks(self, ranks: Array, kind: Kind) -> Array:
        bits = self.cast(self._signs_converted(ranks, kind), f"int{8 * kind.size}")
        return bits.view(getattr(self.library, kind.dtype.name))

    def _signs_converted(self, bits: Array, kind: Kind) -> Array:
        """From sign and magnitude to two's complement, or back."""
        # The added axis keeps NumPy from making scalars, whose arithmetic with an int would widen them.
        bits, magnitude = bits[None], 2 ** (8 * kind.size - 1) - 1
        return self.library.where(bits < 0, -(bits & magnitude), bits)[0, ...]

    def compare(self, relation: Callable[[Array, Array], Array], x: Array, y: Array, kind: Kind) -> Array:
        """Applies a relation such as operator.le to real arrays, exactly even for subnormal numbers.

        A NaN may compare as if it lay beyond an infinity.
        """
        if self.on_gpu and kind.is_wide:  # a GPU never flushes binary64 numbers
            return relation(x, y)
        return relation(self.ranks(x, kind), self.ranks(y, kind))

    def row_extrema(self, name: str, x: Array, kind: Kind) -> Array:
        """The "max" or "min" of each row of a real matrix, exact even for subnormal numbers.

        Binary64 uses ranks too, since CuPy 13.0 gives a finite maximum for a row that is all minus infinity.
        """
        return self.from_ranks(getattr(self.library, "a" + name)(self.ranks(x, kind), 1), kind)

    def widened(self, x: Array, kind: Kind) -> Array:
        """Converts a binary32 array to binary64 exactly. A subnormal number is its rank times 2^-149."""
        if kind.is_complex:
            made = self.empty(x.shape, KINDS[3])
            made.real[...], made.imag[...] = self.widened(x.real, S), self.widened(x.imag, S)
            return made
        ranks = self.ranks(x, kind)
        is_subnormal = (ranks != 0) & (abs(ranks) < 2**23)
        return self.library.where(is_subnormal, self.cast(ranks, "float64") * 2.0**-149, self.cast(x, "float64"))

    def readable(self, x: Array) -> Array:
        """The array itself if its memory can be passed to C, or else a copy."""
        return x

    def claim(self, out: Array) -> bool:
        """Tells the library that the array will be written, and returns whether C can write to it directly."""
        return True

    def result(self, x: Array) -> Array:
        return x

    def for_reading(self, x: Array, kind: Kind) -> Array:
        """A result through which the array cannot be changed: a copy, unless its library has read-only views."""
        return self.copy(x, kind)

    def load_solver(self) -> None:  # noqa: B027
        """Has the library load its own cuSOLVER, which may lie where the C library cannot find it."""

    def copy(self, x: Array, kind: Kind) -> Array:
        """A contiguous copy, in C order."""
        made = self.empty(x.shape, kind)
        made[...] = x
        return made

    def filled(self, shape: Shape, kind: Kind, value: complex) -> Array:
        """One number, repeated by broadcasting. The result must not be written to."""
        return self.broadcast(self.from_host(np.array(value, kind.dtype)), shape)

    def empty_columns(self, shape: Shape, kind: Kind) -> Array:
        """An array whose last two axes are in column-major order."""
        return self.empty((*shape[:-2], shape[-1], shape[-2]), kind).swapaxes(-1, -2)


class Host(Place):
    name, library = "NumPy", np
    pointer = operator.attrgetter("ctypes.data")

    def empty(self, shape: Shape, kind: Kind) -> Array:
        return np.empty(shape, kind.dtype)

    def empty_columns(self, shape: Shape, kind: Kind) -> Array:
        return np.empty(shape, kind.dtype, "F") if len(shape) == 2 else super().empty_columns(shape, kind)

    def broadcast(self, x: Array, shape: Shape) -> Array:
        return np.broadcast_to(x, shape)

    def to_host(self, x: Array) -> Array:
        return x

    def from_host(self, x: Array) -> Array:
        return x

    # A library in the process may have turned on denormals-are-zero.
    def compare(self, relation: Callable[[Array, Array], Array], x: Array, y: Array, kind: Kind) -> Array:
        return np.asarray(in_default_environment(relation, (x, y)))

    def row_extrema(self, name: str, x: Array, kind: Kind) -> Array:
        return in_default_environment(getattr(x, name), (1,))

    def widened(self, x: Array, kind: Kind) -> Array:
        return in_default_environment(x.astype, (KINDS[2 * kind.is_complex + 1].dtype,))

    def claim(self, out: Array) -> bool:
        flags = out.flags
        if not flags.writeable:
            raise InvalidArgument("out is read-only")
        return bool(flags.aligned)

    def result(self, x: Array) -> Array:
        return x if x.ndim else x[()]

    def for_reading(self, x: Array, kind: Kind) -> Array:
        view = x.view()
        view.setflags(write=False)
        return self.result(view)

    def new_handle(self) -> Handle:
        return Handle(host_backend.get())

    def call(
        self, routine: EntryPoint, *arguments: object, scalars: bool = False, handle: Handle | None = None
    ) -> None:
        handle = handle or _per_thread.handles.get(host_backend.get())
        if handle is None:
            handle = _per_thread.handles[host_backend.get()] = self.new_handle()
        if handle.threads != thread_limit.get():
            handle.limit_threads(thread_limit.get())
        if status := routine(None, handle.first_argument, *arguments):
            handle.fail(status)


HOST = Host()


class Foreign(Place):
    """A place of CuPy or PyTorch. Its arrays pass to C as addresses, and calls join its library's current stream."""

    array_type: type

    @abstractmethod
    def stream(self) -> int: ...

    @abstractmethod
    def wait(self) -> None:
        """Waits until the work in the current stream is done."""

    def floats(self, x: Array) -> tuple[Array, Array | None]:
        """Converts an array that has no BLAS type: exactly to one array that has, or else to two whose sum is exact."""
        category = self.category(x)
        if category not in "biufc":
            raise TypeError(f"an array of {x.dtype} does not hold numbers that roundblas knows")
        if category in "fc":  # such as float16 and bfloat16
            return self.cast(x, "float32" if category == "f" else "complex64"), None
        signed = self.cast(x, "int64")  # which wraps an unsigned integer from 2^63 on
        least = 0 if category == "u" else -(2**53)
        if not math.prod(x.shape) or (least <= int(signed.min()) and int(signed.max()) <= 2**53):
            return self.cast(signed, "float64"), None
        high = (signed >> 32) & (2**32 - 1) if category == "u" else signed >> 32
        return self.cast(high, "float64") * 2.0**32, self.cast(signed & (2**32 - 1), "float64")

    def call(
        self, routine: EntryPoint, *arguments: object, scalars: bool = False, handle: Handle | None = None
    ) -> None:
        handle = handle or _per_thread.handles.get(self)
        if handle is None:
            handle = _per_thread.handles[self] = self.new_handle()
        if handle.stream != (stream := self.stream()):
            handle.use_stream(stream)
        if handle.scalars_on_device != scalars:
            handle.set("pointer_mode", scalars)
            handle.scalars_on_device = scalars
        if not self.on_gpu:
            handle.limit_threads(thread_limit.get())
        if status := routine((self.array_type, self.pointer), handle.first_argument, *arguments):
            handle.fail(status)


class CuPy(Foreign):
    on_gpu = True
    cupy: Any

    def __init__(self, device: int) -> None:
        self.cupy = self.library = sys.modules["cupy"]
        self.device = device
        self.name = f"CuPy on GPU {device}"
        self.array_type, self.pointer = self.cupy.ndarray, operator.attrgetter("data.ptr")
        self.current_device = self.cupy.cuda.runtime.getDevice
        self.current_stream = self.cupy.cuda.get_current_stream

    def check_device(self) -> None:
        if (current := self.current_device()) != self.device:
            raise DeviceError(f"the array is on GPU {self.device}, but {current} is current: use `with array.device:`")

    def stream(self) -> int:
        if self.current_device() != self.device:
            self.check_device()
        return self.current_stream(self.device).ptr  # type: ignore[no-any-return]

    def wait(self) -> None:
        self.current_stream(self.device).synchronize()

    def empty(self, shape: Shape, kind: Kind) -> Array:
        return self.array_type(shape, kind.dtype)

    def empty_columns(self, shape: Shape, kind: Kind) -> Array:
        return self.array_type(shape, kind.dtype, order="F") if len(shape) == 2 else super().empty_columns(shape, kind)

    def broadcast(self, x: Array, shape: Shape) -> Array:
        return self.cupy.broadcast_to(x, shape)

    def to_host(self, x: Array) -> Array:
        return x.get()

    def from_host(self, x: Array) -> Array:
        self.check_device()
        x = np.array(x, order="C")
        return self.cupy.array(x.reshape(-1)).reshape(x.shape)  # CuPy copies a scalar of -0 as +0

    def new_handle(self) -> Handle:
        self.check_device()
        self.cupy.cuda.runtime.setDevice(self.device)
        return Handle(CUDA)

    def load_solver(self) -> None:
        self.cupy.cuda.Device(self.device).cusolver_handle  # noqa: B018


class Torch(Foreign):
    def __init__(self, device: Any) -> None:
        if device.type not in ("cpu", "cuda"):
            raise TypeError(f"a tensor must be on a CPU or a CUDA device, not on {device}")
        self.torch: Any = sys.modules["torch"]
        self.library, self.device, self.index = self.torch, device, device.index
        self.on_gpu = device.type == "cuda"
        self.name = f"PyTorch on {device}"
        self.array_type, self.pointer = self.torch.Tensor, self.torch.Tensor.data_ptr
        self.dtypes = {kind: getattr(self.torch, kind.dtype.name) for kind in KINDS}
        self.kinds = {dtype: kind for kind, dtype in self.dtypes.items()}
        self.has_solver = False
        self.mark_changed = getattr(self.torch.autograd.graph, "increment_version", lambda x: x[None][:0].zero_())

    def stream(self) -> int:
        # torch.cuda.current_stream would take longer than all the rest of a call.
        return self.torch._C._cuda_getCurrentRawStream(self.index) if self.on_gpu else 0

    def wait(self) -> None:
        if self.on_gpu:
            self.torch.cuda.current_stream(self.device).synchronize()

    def empty(self, shape: Shape, kind: Kind) -> Array:
        return self.torch.empty(shape, dtype=self.dtypes[kind], device=self.device)

    def empty_columns(self, shape: Shape, kind: Kind) -> Array:
        if len(shape) != 2:
            return super().empty_columns(shape, kind)
        return self.torch.empty_strided(shape, (1, shape[0] or 1), dtype=self.dtypes[kind], device=self.device)

    def kind_of(self, x: Array) -> Kind | None:
        return self.kinds.get(x.dtype)

    def strides(self, x: Array) -> Shape:
        size, steps = x.element_size(), x.stride()
        return (steps[0] * size, steps[1] * size) if len(steps) == 2 else tuple([step * size for step in steps])

    def is_contiguous(self, x: Array) -> bool:
        return x.is_contiguous()  # type: ignore[no-any-return]

    def is_column_major(self, x: Array) -> bool:
        return self.is_contiguous(x if x.ndim < 2 else x.t() if x.ndim == 2 else self.transposed(x))

    def permuted(self, x: Array, axes: Sequence[int]) -> Array:
        return x.permute(tuple(axes))

    def transposed(self, x: Array) -> Array:
        return self.permuted(x, range(x.ndim - 1, -1, -1))

    def broadcast(self, x: Array, shape: Shape) -> Array:
        return x.expand(shape)

    def flipped(self, x: Array, axes: Sequence[int]) -> Array:
        return x.flip(tuple(axes))

    def cast(self, x: Array, dtype: str) -> Array:
        return x.to(getattr(self.torch, dtype))

    def category(self, x: Array) -> str:
        if x.is_complex() or x.is_floating_point():
            return "c" if x.is_complex() else "f"
        return "O" if x.is_quantized else "b" if x.dtype is self.torch.bool else "i" if x.dtype.is_signed else "u"

    def arange(self, n: int) -> Array:
        return self.torch.arange(n, device=self.device)

    def sorted(self, integers: Array, axis: int) -> Array:
        return integers.sort(axis).values

    def readable(self, x: Array) -> Array:
        if x.requires_grad and self.torch.is_grad_enabled():
            raise TypeError("roundblas records no gradients: pass tensor.detach(), or use torch.no_grad()")
        if x.layout is not self.torch.strided:
            raise TypeError(f"a tensor must be dense, not {x.layout}")
        return x.resolve_conj().resolve_neg() if x.is_conj() or x.is_neg() else x

    def claim(self, out: Array) -> bool:
        is_plain = self.readable(out) is out
        self.mark_changed(out)  # in case autograd has saved it
        return is_plain

    def to_host(self, x: Array) -> Array:
        return x.detach().cpu().numpy()

    def from_host(self, x: Array) -> Array:
        return self.torch.from_numpy(np.array(x, order="C")).to(self.device)

    def new_handle(self) -> Handle:
        if not self.on_gpu:
            return Handle(CPU)
        with self.torch.cuda.device(self.device):
            return Handle(CUDA)

    def load_solver(self) -> None:
        if not self.has_solver:
            self.torch.linalg.cholesky(self.from_host(np.ones((1, 1))))
            self.has_solver = True


_cupy_place, _torch_place = functools.cache(CuPy), functools.cache(Torch)


@functools.lru_cache(64)
def _locator(array_type: type) -> Callable[[Any], Foreign | None]:
    if (cupy := sys.modules.get("cupy")) and issubclass(array_type, cupy.ndarray):
        return lambda x: _cupy_place(x.data.device_id)
    if (torch := sys.modules.get("torch")) and issubclass(array_type, torch.Tensor):
        return lambda x: _torch_place(x.device)
    return lambda _: None


def foreign_place(value: Any) -> Foreign | None:
    """The place of a CuPy array or a PyTorch tensor, or None for any other value."""
    return _locator(value.__class__)(value)
