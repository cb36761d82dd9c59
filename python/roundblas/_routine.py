"""The functions of roundblas.blas. Each is built from the manifest's description of a C routine."""

import functools
import inspect
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ._arithmetic import FORMAT_OPTIONS, FormatMode, arithmetic_of, uses_format
from ._errors import InvalidArgument
from ._layout import OP_N, as_columns, as_vector, can_write, deliver, matrix_layout, shape_of
from ._library import KINDS, Array, Kind
from ._manifest import INDEX, MANIFEST, OPTION, POINTER, READ, REAL, WRITE, Parameter
from ._operands import Ends, convert, ends_of, exactly, points, scalar
from ._places import Place, Shape
from ._settings import choose, integer, mode_of

_OPS = {"N": 0, "T": 1, "C": 2}
# For each option of the C routines: its Python keyword, and its choices with the default first.
_OPTIONS: dict[str, tuple[str, dict[Any, int]]] = {
    "trans": ("trans", _OPS),
    "transa": ("trans_a", _OPS),
    "transb": ("trans_b", _OPS),
    "uplo": ("lower", {False: 1, True: 0}),
    "side": ("side", {"left": 0, "right": 1}),
    "diag": ("unit_diagonal", {False: 0, True: 1}),
}
_SIZES = "m", "n", "k", "kl", "ku"
_SCALARS = frozenset(("alpha", "beta", "c", "s"))  # these are keywords, and stay on the host


class _Pointer:
    """An array or a scalar of a routine."""

    def __init__(self, described: Parameter, position: int) -> None:
        self.name, self.ndim, self.step_name = described.name, described.axes, described.step
        self.shapes, self.switch = [shape[: self.ndim] for shape in described.shapes], described.shape_option
        self.position = position  # among the C arguments
        self.is_read, self.is_written = described.access != WRITE, described.access != READ
        self.is_real, self.is_index = described.target == REAL, described.target == INDEX
        self.is_scalar = self.name in _SCALARS and not self.is_written

    def axes(self, values: dict[str, Any]) -> tuple[str, ...]:
        return self.shapes[bool(self.switch and values[self.switch])]

    def shape(self, values: dict[str, Any]) -> Shape:
        return tuple(_length(axis, values) for axis in self.axes(values))

    def kind(self, kind: Kind) -> Kind:
        return kind.real if self.is_real else kind


def _length(axis: str, values: dict[str, Any]) -> int:
    if axis == "packed":
        return int(values["n"] * (values["n"] + 1) // 2)
    return sum(int(term) if term.isdigit() else values[term] for term in axis.split("+"))


def _scalar(name: str, value: Any, kind: Kind) -> Array:
    if (type(value) is float and kind.is_wide) or (type(value) is int and abs(value) <= 2**24):
        return np.array(value, kind.dtype)
    return exactly(scalar(name, value, kind), value)


def _pass(place: Place, kind: Kind, p: _Pointer, x: Array, arguments: list[Any]) -> None:
    """Puts x and its step among the C arguments, copying x if BLAS cannot describe its layout."""
    if p.step_name:
        arguments[p.position], arguments[p.position + 1] = (as_columns if p.ndim == 2 else as_vector)(place, kind, x)
    else:
        arguments[p.position] = place.copy(x, kind)


def _output(place: Place, kind: Kind, p: _Pointer, shape: Shape, start: Array | None) -> Array:
    """A new array for C to overwrite. If C also reads it, it is a copy of `start`, or zeros."""
    if p.is_index:
        return np.zeros((), np.int64)
    made = place.empty_columns(shape, kind) if p.ndim == 2 else place.empty(shape, kind)
    if p.is_read or p.name == "param":
        made[...] = 0 if start is None else start
    return made


def _is_in_blas_order(place: Place, kind: Kind, x: Array) -> bool:
    if x.ndim != 2:
        return place.is_contiguous(x)
    layout = matrix_layout(place, kind, x)
    return layout is not None and layout[0] == OP_N


class Routine:
    """A BLAS routine. Its signature and help show its arrays and options."""

    def __init__(self, name: str, *, summary: str = "", given: str = "") -> None:
        """`given` names the sizes that cannot be found from the shapes. They become required keywords."""
        described = MANIFEST[name]
        self.__name__, self._given = name, given.split()
        self._types = "".join(kind.letter for kind in KINDS if name in kind.routines)
        self._names = [p.name for p in described.parameters]
        self._options = [p.name for p in described.parameters if p.role == OPTION]
        self._pointers = [_Pointer(p, i) for i, p in enumerate(described.parameters) if p.role == POINTER]
        self._operands = [p for p in self._pointers if p.is_read and not p.is_scalar]
        self._outputs = [p for p in self._pointers if p.is_written]
        self._scalars = {p.name: p for p in self._pointers if p.is_scalar}
        # The array to which a matrix routine adds may be left out.
        last = self._operands[-1]
        self._addend = last if last.is_written and ("beta" in self._names or last.name in ("A", "AP")) else None
        self._has_formats = name + "_format" in MANIFEST
        self._is_search = self._outputs[0].is_index
        self._has_scalars_in_place = not self._is_search and any(
            not p.is_scalar and (not p.ndim or p.name == "param") for p in self._pointers
        )
        self._operand_names = frozenset(p.name for p in self._operands)
        self._plan = functools.lru_cache(256)(self._make_plan)
        self.__signature__ = inspect.Signature(list(self._python_parameters()))
        self.__module__ = "roundblas.blas"
        self.__doc__ = f"{name}{self.__signature__}\n\n{summary or described.summary}."

    def __repr__(self) -> str:
        return f"<roundblas.blas.{self.__name__}>"

    def __reduce__(self) -> str:
        return self.__name__

    def _python_parameters(self) -> Iterator[inspect.Parameter]:
        new, required = inspect.Parameter, inspect.Parameter.empty
        for p in self._operands:
            yield new(p.name, new.POSITIONAL_OR_KEYWORD, default=None if p is self._addend else required)
        for name in self._names:
            if name in self._options:
                yield new(_OPTIONS[name][0], new.KEYWORD_ONLY, default=next(iter(_OPTIONS[name][1])))
            elif name in self._scalars or name in self._given:
                yield new(name, new.KEYWORD_ONLY, default={"alpha": 1, "beta": None}.get(name, required))
        takes_out = len(self._outputs) == 1 and not self._is_search
        for name in ("round", "once", "out") if takes_out else ("round", "once"):
            yield new(name, new.KEYWORD_ONLY, default=None)
        for name in sorted(FORMAT_OPTIONS) if self._has_formats else ():
            yield new(name, new.KEYWORD_ONLY, default=None)

    def _make_plan(
        self, kind: Kind, shapes: tuple[Shape, ...], *options: tuple[str, Any]
    ) -> tuple[list[Any], list[tuple[_Pointer, Shape]]]:
        """Checks a call's shapes and options. Returns its C arguments, without the arrays, and its outputs' shapes."""
        bound = self.__signature__.bind(*shapes, **dict(options))
        bound.apply_defaults()
        if kind.letter not in self._types:
            raise TypeError(f"{self.__name__} takes only real arrays")
        values: dict[str, Any] = {}
        for name in self._options:
            keyword, choices = _OPTIONS[name]
            values[name] = choose(keyword, bound.arguments[keyword], choices)
        for name in self._given:
            values[name] = integer(name, bound.arguments[name], 0, 2**40)
        for name, p in self._scalars.items():
            lacks_addend = name == "beta" and len(shapes) < len(self._operands)
            values[name] = p.kind(kind).zero if lacks_addend else p.kind(kind).one
        for p, shape in zip(self._operands, shapes, strict=False):
            if len(shape) != p.ndim:
                raise InvalidArgument(f"{self.__name__}: {p.name} must have {p.ndim} axes, not {len(shape)}")
            for axis, length in zip(p.axes(values), shape, strict=True):
                if axis in _SIZES:
                    values.setdefault(axis, length)
                elif axis == "k+1":
                    values["k"] = max(length - 1, 0)
        for p, shape in zip(self._operands, shapes, strict=False):
            if shape != (due := p.shape(values)):
                raise InvalidArgument(f"{self.__name__}: {p.name} must have the shape {due}, not {tuple(shape)}")
        if "beta" in dict(options) and "x" in self._operand_names and shapes[1] == (0,) and shapes[-1] != (0,):
            raise InvalidArgument(f"{self.__name__}: A is empty, and BLAS would then ignore beta")
        for p in self._pointers:
            if p.step_name:  # as for an array without gaps
                values[p.step_name] = max(p.shape(values)[0], 1) if p.ndim == 2 else 1
        return [values.get(name) for name in self._names], [(p, p.shape(values)) for p in self._outputs]

    def _positional(self, operands: tuple[Any, ...], options: dict[str, Any]) -> tuple[Any, ...]:
        """Returns the given arrays in order. Those that were passed by name are removed from `options`."""
        if not operands or (options and not self._operand_names.isdisjoint(options)):
            operands = self.__signature__.bind(*operands, **options).args
            for name in self._operand_names:
                options.pop(name, None)
        return operands[:-1] if operands[-1] is None and self._addend else operands

    def _prepare(
        self, operands: tuple[Any, ...], options: dict[str, Any], out: Any
    ) -> tuple[Place, Kind, list[Any], list[Array]]:
        """Returns the place, the type, the C arguments that follow the mode, and the output arrays among them."""
        place, found, arrays = points(*operands)
        kind, scalars = found.complex if self._types == "cz" else found, []
        for name, p in self._scalars.items() if options else ():
            if name in options and (value := options.pop(name)) is not None:
                options[name] = ...  # so that one plan serves every value
                scalars.append((p, value))
                if type(value) is not float and type(value) is not int and ends_of(value).kind.is_complex:
                    kind = found.complex
        if kind is not found:
            arrays = [convert(Ends(place, found, x), place, kind).lower for x in arrays]
        template, outputs = self._plan(kind, tuple(map(shape_of, arrays)), *options.items())
        arguments = template.copy()
        for p, value in scalars:
            arguments[p.position] = _scalar(p.name, value, p.kind(kind))
        for i, x in enumerate(arrays):
            p = self._operands[i]
            if p.is_written or place.is_column_major(x):
                arguments[p.position] = x
            else:
                _pass(place, kind, p, x, arguments)
        results = []
        for p, shape in outputs:
            result, own_kind = arguments[p.position], kind.real if p.is_real else kind
            if out is not None and self._may_update(place, own_kind, out, shape, arrays) and out is result:
                if p.ndim == 2:
                    _pass(place, own_kind, p, result, arguments)
            else:
                arguments[p.position] = result = _output(place, own_kind, p, shape, result)
            results.append(result)
        return place, kind, arguments, results

    def _may_update(self, place: Place, kind: Kind, out: Any, shape: Shape, arrays: Sequence[Array]) -> bool:
        if len(self._outputs) > 1 or self._is_search:
            raise TypeError(f"{self.__name__} takes no out")
        inputs = [x for p, x in zip(self._operands, arrays, strict=False) if not p.is_written]
        return can_write(place, kind, out, shape, inputs) and _is_in_blas_order(place, kind, out)

    def __call__(
        self,
        *operands: Any,
        round: FormatMode | None = None,
        once: bool | None = None,
        out: Array = None,
        **options: Any,
    ) -> Any:
        of_format = {}
        if self._has_formats and not FORMAT_OPTIONS.isdisjoint(options):
            of_format = {name: options.pop(name) for name in FORMAT_OPTIONS & options.keys()}
        place, kind, arguments, results = self._prepare(self._positional(operands, options), options, out)
        if self._has_formats and uses_format(round, of_format):
            with arithmetic_of(kind, round, once, of_format) as arithmetic:
                place.call(kind.routine(self.__name__, arithmetic), arithmetic, *arguments)
        else:
            mode = mode_of(round, once)
            place.call(kind.routines[self.__name__], mode, *arguments, scalars=self._has_scalars_in_place)
        if self._is_search:
            if not results[0]:
                raise InvalidArgument(f"{self.__name__}: x is empty")
            return int(results[0]) - 1
        return deliver(place, results[0], out) if len(results) == 1 else tuple(map(place.result, results))
