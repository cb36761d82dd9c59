"""Arrays of intervals."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

import numpy as np

from . import _enclosures
from ._enclosures import apply, holds
from ._errors import InvalidArgument
from ._functions import integer_power
from ._layout import common_shape
from ._library import Array, kind_named
from ._native import in_default_environment
from ._operands import Enclosure, Ends, convert, ends_of, intervals, scalar
from ._places import HOST, Shape
from ._reductions import Axis, Order, as_rows, norm_name
from ._text import outward

# NumPy functions that only move entries or fill with zeros. Their first argument is an array, or a list of them.
_MOVES = {np.broadcast_to, np.copy, np.diag, np.diagonal, np.expand_dims, np.flip, np.moveaxis, np.ravel, np.reshape}
_MOVES |= {np.squeeze, np.swapaxes, np.transpose, np.tril, np.triu}
_JOINS = {np.column_stack, np.concatenate, np.hstack, np.stack, np.vstack}


def _owned(x: Ends) -> Ends:
    """A checked copy with two arrays."""
    try:
        return apply("hull_interval", x, x)
    except InvalidArgument as error:
        raise InvalidArgument("an interval " + re.sub(r"^.*\] ", "", str(error))) from None


def wrap(x: Ends) -> "Interval":
    made = object.__new__(Interval)
    made._ends = x
    return made


class Interval(Enclosure):
    """An array of intervals, real or complex, in binary64 or binary32, on the host or a GPU.

    The result of every operation holds the exact result for every choice of members of its operands. A complex
    interval is a rectangle. Plain arrays and numbers may stand on either side of an operator; a float stands for its
    binary value, so write "0.1" for a tenth. Indexing gives views as in NumPy. There is no == or <: compare the ends.
    """

    __slots__ = ()
    __array_ufunc__ = None  # NumPy and CuPy then leave operators to this class, and refuse their ufuncs

    def __init__(self, lower: Any, upper: Any = None, *, dtype: Any = None) -> None:
        """The least intervals that hold `lower`, or that reach from it to `upper`. The ends are copied.

        They are arrays or nested lists of floats, integers, fractions, decimals, intervals, or strings such as "0.1",
        "1/3", "1+0.1j" and "[0.1, 0.2]". Whatever the type cannot hold is rounded outward.
        """
        if upper is None:
            x = ends_of(lower)
        else:
            first, second = intervals(lower, upper)
            shape = common_shape(first.lower.shape, second.lower.shape)
            x = Ends(first.place, first.kind, first.lower, second.top).map(
                lambda end: first.place.broadcast(end, shape)
            )
        x = _owned(x)
        self._ends = x if dtype is None else convert(x, x.place, kind_named(dtype))

    @staticmethod
    def from_midrad(mid: Any, rad: Any) -> "Interval":
        """Encloses mid - rad to mid + rad. A real radius serves both parts of a complex midpoint."""
        middle, radius = intervals(mid, rad)
        if radius.kind.is_complex and not ends_of(rad).kind.is_complex:
            radius = _enclosures.join(_enclosures.part(radius, "real"), _enclosures.part(radius, "real"))
        place, kind = radius.place, radius.kind
        zero = place.broadcast(_enclosures.constant(radius, 0), radius.lower.shape)
        return wrap(apply("add_interval", middle, apply("from_midrad_interval", Ends(place, kind, zero, radius.top))))

    @property
    def lower(self) -> Array:
        """The lower ends, for reading only. For complex intervals, the lower left corners."""
        return self._ends.place.for_reading(self._ends.lower, self._ends.kind)

    @property
    def upper(self) -> Array:
        """The upper ends, for reading only. For complex intervals, the upper right corners."""
        return self._ends.place.for_reading(self._ends.upper, self._ends.kind)

    @property
    def mid(self) -> Array:
        """A finite member near the middle of each interval."""
        return self._ends.place.result(apply("to_midrad_interval", self._ends).lower)

    @property
    def rad(self) -> Array:
        """Radii such that the exact mid - rad to mid + rad holds each interval. Complex: one for each part."""
        return self._ends.place.result(apply("to_midrad_interval", self._ends).upper)

    @property
    def mag(self) -> Array:
        """An upper bound of the modulus of every member."""
        return self._ends.place.result(_enclosures.magnitude(self._ends))

    @property
    def shape(self) -> Shape:
        return tuple(self._ends.lower.shape)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def dtype(self) -> np.dtype[Any]:
        """The NumPy type of the ends."""
        return self._ends.kind.dtype

    @property
    def T(self) -> "Interval":
        """A view with the axes reversed."""
        return wrap(self._ends.map(self._ends.place.transposed))

    @property
    def real(self) -> "Interval":
        """A view of the real parts."""
        return wrap(_enclosures.part(self._ends, "real")) if self._ends.kind.is_complex else self

    @property
    def imag(self) -> "Interval":
        """A view of the imaginary parts, or zeros."""
        return wrap(_enclosures.part(self._ends, "imag")) if self._ends.kind.is_complex else self * 0

    def conj(self) -> "Interval":
        """The complex conjugates, as a copy."""
        return wrap(_enclosures.conjugate(self._ends)) if self._ends.kind.is_complex else self.copy()

    def copy(self) -> "Interval":
        return Interval(self)

    def astype(self, dtype: Any) -> "Interval":
        """A copy in another of the four types, rounded outward."""
        return Interval(self, dtype=dtype)

    def reshape(self, *shape: Any) -> "Interval":
        """The entries in C order under another shape, as a view where the layout allows."""
        return wrap(self._ends.map(lambda end: end.reshape(*shape)))

    def __len__(self) -> int:
        if not self.ndim:
            raise TypeError("a single interval has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator["Interval"]:
        return (self[i] for i in range(len(self)))

    def __getitem__(self, index: Any) -> "Interval":
        picked = self._ends.map(operator.itemgetter(index))
        return wrap(picked.map(np.asarray) if picked.place is HOST else picked)

    def __setitem__(self, index: Any, value: Any) -> None:
        own = self._ends
        new = _owned(convert(ends_of(value), own.place, own.kind))
        # No function is entered between the two stores, so an interrupt cannot leave a new end beside an old one.
        lower, upper = own.lower, own.top
        lower[index], upper[index] = new.lower, new.upper

    def __add__(self, other: Any) -> "Interval":
        return wrap(apply("add_interval", *intervals(self, other)))

    def __sub__(self, other: Any) -> "Interval":
        return wrap(apply("sub_interval", *intervals(self, other)))

    def __rsub__(self, other: Any) -> "Interval":
        return wrap(apply("sub_interval", *intervals(other, self)))

    def __mul__(self, other: Any) -> "Interval":
        if isinstance(other, np.matrix):
            raise TypeError("* is ambiguous with a numpy.matrix: use @, or numpy.asarray for an entrywise product")
        return wrap(apply("mul_interval", *intervals(self, other)))

    def __truediv__(self, other: Any) -> "Interval":
        """Encloses the quotients by the nonzero members: a half line or the whole line if the divisor holds zero."""
        return wrap(apply("div_interval", *intervals(self, other)))

    def __rtruediv__(self, other: Any) -> "Interval":
        return wrap(apply("div_interval", *intervals(other, self)))

    def __matmul__(self, other: Any) -> "Interval":
        return enclose(self, other)

    def __rmatmul__(self, other: Any) -> "Interval":
        return enclose(other, self)

    __radd__, __rmul__ = __add__, __mul__

    def _update(self, result: "Interval") -> "Interval":
        if not self.ndim:  # like a NumPy scalar, a single interval is replaced
            return result
        if result.shape != self.shape:
            raise InvalidArgument(f"a result of shape {result.shape} cannot replace intervals of shape {self.shape}")
        self[...] = result
        return self

    def __iadd__(self, other: Any) -> "Interval":
        return self._update(self + other)

    def __isub__(self, other: Any) -> "Interval":
        return self._update(self - other)

    def __imul__(self, other: Any) -> "Interval":
        return self._update(self * other)

    def __itruediv__(self, other: Any) -> "Interval":
        return self._update(self / other)

    def __ipow__(self, exponent: int) -> "Interval":
        return self._update(self**exponent)

    def __imatmul__(self, other: Any) -> "Interval":
        return self._update(self @ other)

    def __neg__(self) -> "Interval":
        return wrap(_enclosures.negative(self._ends))

    def __pos__(self) -> "Interval":
        return self.copy()

    def __abs__(self) -> "Interval":
        return wrap(_enclosures.modulus(self._ends))

    def __pow__(self, exponent: int) -> "Interval":
        """Encloses an integer power. For a real interval that is its range, to within one ulp at each end."""
        return wrap(integer_power(self._ends, operator.index(exponent)))

    def sqrt(self) -> "Interval":
        """Encloses the principal square root. A real interval must have no negative member."""
        return wrap(apply("sqrt_interval", self._ends))

    def sum(self, axis: Axis = None) -> "Interval":
        """Encloses the sum of all entries, or the sums along some axes."""
        x = self._ends
        rows = x.map(lambda end: as_rows(x.place, end, axis)[0])
        ones = np.ones(rows.lower.shape[1], x.kind.dtype)
        return enclose(wrap(rows), ones, tight=True).reshape(as_rows(x.place, x.lower, axis)[1])

    def norm(self, ord: Order = None, *, tight: bool = False) -> "Interval":
        """Encloses a norm of every member. `ord` is None, 1, 2, inf or "fro", as in numpy.linalg.norm.

        The ends are sharp apart from rounding, except for the 2-norm of a matrix. Its upper end may be sqrt(rank) times
        too large, or with `tight`, which takes four products, rank^(1/32) times.
        """
        return wrap(_enclosures.norm(self._ends, norm_name(ord, self.ndim), tight))

    def hull(self, other: Any) -> "Interval":
        """The least intervals that hold both operands."""
        return wrap(apply("hull_interval", *intervals(self, other)))

    def intersect(self, other: Any) -> "Interval":
        """Encloses what both operands share. It is an error if some entry has nothing."""
        return wrap(_enclosures.intersect(*intervals(self, other)))

    def inflate(self, relative: Any = 0, absolute: Any = 0) -> "Interval":
        """Encloses self + [-d, d], where d = relative * rad + absolute."""
        kind = self._ends.kind.real
        amounts = scalar("relative", relative, kind).top, scalar("absolute", absolute, kind).top
        return wrap(apply("inflate_interval", self._ends, before=amounts))

    def contains(self, other: Any) -> Array:
        """For each entry, whether it holds that of `other`: a number or an interval. The operands are broadcast."""
        outer, inner = intervals(self, other)
        common_shape(outer.lower.shape, inner.lower.shape)
        answers = in_default_environment(_holds_each, (outer.on_host(), _owned(inner).on_host()))
        return outer.place.result(outer.place.from_host(np.asarray(answers)))

    def __contains__(self, other: Any) -> bool:
        """Whether every entry holds that of `other`, which must have the same shape."""
        return holds("subset_interval", *_of_one_shape("`in`", other, self))

    def issubset(self, other: Any) -> bool:
        """Whether every entry lies within that of `other`, an Interval."""
        return holds("subset_interval", *intervals(self, _as_given(other)))

    def isinterior(self, other: Any) -> bool:
        """Whether every entry is bounded, and lies strictly within that of `other`, an Interval."""
        return holds("interior_interval", *intervals(self, _as_given(other)))

    def isdisjoint(self, other: Any) -> bool:
        """Whether some entry misses that of `other`, which must have the same shape: the two then share no array."""
        return holds("disjoint_interval", *_of_one_shape("isdisjoint", self, other))

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("intervals have no ==, < or truth value: compare lower and upper, or use contains or issubset")

    __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __eq__

    def __bool__(self) -> NoReturn:
        self.__eq__(None)

    def __array__(self, dtype: object = None, copy: object = None) -> NoReturn:
        raise TypeError("an Interval as a plain array would be no enclosure: take its lower, upper or mid")

    def __array_function__(self, function: Callable[..., Array], types: object, arguments: Any, options: Any) -> Any:
        if function in (np.shape, np.ndim, np.size) and arguments:
            return function(np.broadcast_to(0, self.shape), *arguments[1:], **options)
        if not arguments or function not in _MOVES | _JOINS or {"out", "dtype"} & options.keys():
            return NotImplemented
        first, *rest = arguments
        if len(rest) > 1 and function in _JOINS:  # that would be `out`
            return NotImplemented
        parts = [x.on_host() for x in intervals(*(first if function in _JOINS else [first]))]
        sides = [x.lower for x in parts], [x.top for x in parts]
        moved = (np.asarray(function(side if function in _JOINS else side[0], *rest, **options)) for side in sides)
        return wrap(convert(_owned(Ends(HOST, parts[0].kind, *moved)), self._ends.place, parts[0].kind))

    def __reduce__(self) -> tuple[type["Interval"], tuple[Array, Array]]:
        return Interval, (self._ends.lower, self._ends.upper)

    def __format__(self, spec: str) -> str:
        """A format such as ".6" or ".6g" gives that many significant digits, rounded outward."""
        found = re.fullmatch(r"(?:\.([1-9]\d{0,2})g?)?", spec)
        if not found:
            raise InvalidArgument(f"the format of an Interval is a number of digits such as '.6', not {spec!r}")
        return outward(self._ends, int(found[1] or 0))

    def __str__(self) -> str:
        return outward(self._ends)

    def __repr__(self) -> str:
        dtype = "" if self._ends.kind.is_wide else f", dtype='{self.dtype}'"
        return "Interval(" + outward(self._ends, quote="'", prefix="Interval(") + dtype + ")"


def _as_given(outer: object) -> Interval:
    if not isinstance(outer, Interval):  # to enclose it would widen it, and could make a false claim true
        raise TypeError(f"the outer set must be an Interval, not a {type(outer).__name__}")
    return outer


def _of_one_shape(test: str, first: Any, second: Any) -> tuple[Ends, Ends]:
    """With broadcasting, `0 not in X` and X.isdisjoint(0) would be misread as "no entry holds zero"."""
    x, y = intervals(first, second)
    if x.lower.shape != y.lower.shape:
        raise InvalidArgument(f"{test} needs equal shapes: use contains(y).all() or contains(y).any()")
    return x, y


def _holds_each(outer: Ends, inner: Ends) -> Array:
    if outer.kind.is_complex:
        real, imag = (_holds_each(_enclosures.part(outer, n), _enclosures.part(inner, n)) for n in ("real", "imag"))
        return real & imag
    return (outer.lower <= inner.lower) & (inner.top <= outer.top)


def enclose(A: Any, B: Any, *, tight: bool = False) -> Interval:
    """Encloses the product A @ B of arrays or intervals, which may be vectors, matrices or stacks.

    The default runs at the speed of two to four products. With `tight`, the product of two plain arrays is the least
    enclosure that the type can hold, and that of intervals uses their end points, which is sharp but much slower.
    """
    a, b = intervals(A, B)
    return wrap(_enclosures.product(a, b, tight))
