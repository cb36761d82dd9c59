"""Simulates the tensor cores of NVIDIA's cards bit for bit, on any CPU or GPU. The results are not bounds."""

import ctypes
import dataclasses
from typing import Any, Literal

import numpy as np

from ._arithmetic import refuse_entry_outside_format
from ._errors import BY_STATUS, Error, InvalidArgument
from ._formats import Format, FormatLike, FormatStruct, is_narrow, type_name
from ._layout import as_matrix, common_shape
from ._library import Array, core, text
from ._operands import points
from ._products import product_shape
from ._settings import MODES, choose, integer

__all__ = ["Model", "matmul", "model"]

_ROUNDINGS = {name: MODES[name] for name in ("zero", "nearest")}


class _ModelStruct(ctypes.Structure):
    """C's rbl_tensor_core."""

    _fields_ = (
        ("input", FormatStruct),
        ("accumulator", FormatStruct),
        *[(name, ctypes.c_int32) for name in ("block", "alignment_bits", "floor", "mode")],
    )


@dataclasses.dataclass(frozen=True)
class Model:
    """The parameters of a tensor core. Pass one as `card` to simulate a core that has no name here.

    Each step adds `block` exact products to the running sum. It first finds the largest exponent among the products and
    that sum, but takes at least `floor`. It truncates each of them toward zero, keeping `alignment_bits` bits below
    that exponent. It then adds them exactly, and rounds the total to the accumulator's format in the mode `round`.
    """

    block: int
    alignment_bits: int
    floor: int = -300
    round: Literal["zero", "nearest"] = "zero"

    def __post_init__(self) -> None:
        integer("block", self.block, 1, 32)
        integer("alignment_bits", self.alignment_bits, 0, 44)
        integer("floor", self.floor, -(2**31), 127)
        choose("round", self.round, _ROUNDINGS)


def _struct(card: str | Model, format: FormatLike, accumulator: FormatLike) -> _ModelStruct:
    formats = Format.of(format).struct, Format.of(accumulator).struct
    if isinstance(card, Model):
        return _ModelStruct(*formats, card.block, card.alignment_bits, card.floor, MODES[card.round])
    found = _ModelStruct()
    if status := core.rbl_tensor_core_of(str(card).encode("unicode_escape"), *map(ctypes.byref, (*formats, found))):
        raise BY_STATUS.get(status, Error)(text("last_error", None))
    return found


def model(card: str, format: FormatLike = "binary16", accumulator: FormatLike = "binary32") -> Model:
    """Returns the Model of a card, for these formats.

    The card is "volta" (for a V100), "ampere" (A100), "ada" (L40S), "hopper" (H100, H200) or "blackwell" (B200).
    """
    found = _struct(card, format, accumulator)
    return Model(found.block, found.alignment_bits, found.floor, "zero" if found.mode == MODES["zero"] else "nearest")


def matmul(
    A: Any,
    B: Any,
    C: Any = None,
    *,
    card: str | Model = "hopper",
    format: FormatLike = None,
    accumulator: FormatLike = "binary32",
) -> Array:
    """Returns A @ B + C as the card's tensor cores compute it. The operands are real, and shaped as in numpy.matmul.

    `card` is a Model, or one of the names that `model` takes. A and B must hold only numbers of `format`: round them
    with roundblas.cast first. If both have the same narrow type, such as bfloat16, that is the default format, and
    otherwise it is binary16. C must hold only numbers of the format `accumulator`. The result holds such numbers too,
    in a float32 or float64 array.
    """
    if format is None:
        own = getattr(A, "dtype", None)
        format = own if is_narrow(own) and type_name(own) == type_name(getattr(B, "dtype", None)) else "binary16"
    struct = _struct(card, format, accumulator)
    place, kind, (a, b, *addend) = points(A, B, *(() if C is None else (C,)))
    if kind.is_complex:
        raise TypeError("a tensor core multiplies only real arrays")
    stack, shape = product_shape(a.shape, b.shape)
    if addend and common_shape(addend[0].shape, shape) != shape:
        raise InvalidArgument(f"C must have the shape {shape} or broadcast to it, not {tuple(addend[0].shape)}")
    left, right = a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b
    (m, k), n = left.shape[-2:], right.shape[-1]
    left, right = place.broadcast(left, (*stack, m, k)), place.broadcast(right, (*stack, k, n))
    c = place.empty_columns((*stack, m, n), kind)
    c[...] = place.broadcast(addend[0], shape).reshape((*stack, m, n)) if addend else 0
    try:
        for member in np.ndindex(stack):
            (x, opa, lda), (y, opb, ldb) = as_matrix(place, kind, left[member]), as_matrix(place, kind, right[member])
            place.call(kind.routines["gemm_tensor_core"], struct, opa, opb, m, n, k, x, lda, y, ldb, c[member], m or 1)
    except InvalidArgument:
        refuse_entry_outside_format(place, kind, struct.input, {"A": a, "B": b})
        refuse_entry_outside_format(place, kind, struct.accumulator, {"C": addend[0]} if addend else {})
        raise
    return place.result(c.reshape(shape))
