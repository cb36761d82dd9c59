"""Arrays of intervals."""

import functools
import math
import operator
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

import numpy as np

from . import _enclosures, _exponents, _folds, _functions, _moves, _norms, _order
from ._enclosures import Scaling, apply, holds, owned
from ._errors import InvalidArgument
from ._layout import common_shape
from ._library import Array, kind_named
from ._multiprecision import matrix_shape
from ._operands import Enclosure, Ends, convert, ends_of, intervals, scalar
from ._places import HOST, Shape
from ._products import product_shape
from ._proofs import in_binary64
from ._reductions import Axis, Order, axes_of, norm_name
from ._sparse import is_sparse
from ._sparse_products import SparseProduct
from ._text import DECIMAL, HEXADECIMAL, hexadecimal, outward

NO_ORDER = (
    "intervals have no ==, < or truth value, since 'not proved' is not 'false': use X.certainly_less(Y) and its like, "
    "X.contains(y) or X.issubset(Y), or compare X.lower and X.upper"
)


def wrap(x: Ends) -> "Interval":
    """Makes an Interval of these very arrays, without copying or checking them."""
    made = object.__new__(Interval)
    made._ends = x
    return made


def _elementary(name: str, meaning: str) -> Callable[["Interval"], "Interval"]:
    def method(self: "Interval") -> "Interval":
        return wrap(_functions.unary(name, self._ends))

    method.__name__, method.__qualname__, method.__doc__ = name, "Interval." + name, f"Encloses {meaning}."
    return method


def _refuse_numpy_polynomial() -> None:
    """Raises an error if numpy.polynomial called the method that calls this function.

    That package rounds sums of its coefficients before they meet the interval, and bypasses NumPy's dispatch. So it
    can be recognized only by its stack frame, when it multiplies by its argument.
    """
    caller = sys._getframe(1).f_back
    if caller and caller.f_globals.get("__name__", "").startswith("numpy.polynomial."):
        raise TypeError(
            "numpy.polynomial rounds its coefficients, so its result would be no enclosure: "
            "use np.polyval, or write the recurrence with coefficients that are intervals"
        )


class Interval(Enclosure):
    """An array of intervals, real or complex, in binary64 or binary32, on the host or a GPU.

    Every operation returns an enclosure: its result holds the exact result for every choice of members of its operands.
    A complex interval is a rectangle, with one real interval for each part. Indexing gives views, as in NumPy. NumPy's
    functions, such as np.exp and np.concatenate, take intervals wherever they can give an enclosure. There is no == or
    <: use certainly_less and the other tests.

    Plain arrays and numbers may stand on either side of an operator, and are taken as exact. So whatever was rounded
    before it met an Interval is not enclosed. The float 0.1 is not a tenth: write "0.1". In `L @ u + np.exp(U)`, with
    plain arrays L and u, NumPy rounds L @ u: write `L @ Interval(u)`.
    """

    __slots__ = ()

    def __init__(self, lower: Any, upper: Any = None, *, dtype: Any = None) -> None:
        """Makes the narrowest intervals that hold `lower`, or that reach from `lower` to `upper`. The ends are copied.

        Each argument is a number, an array or a nested list. Its entries may be floats, integers, fractions, decimals,
        intervals, or strings such as "0.1", "1/3", "0x1.8p-3", "1+0.1j", "[0.1, 0.2]" and the other literals of IEEE
        1788. The numbers, balls, intervals and matrices of python-flint, mpmath and gmpy2 are accepted too. Whatever
        the type cannot hold is rounded outward. `dtype` may be float32, float64, complex64 or complex128.
        """
        if upper is None:
            x = ends_of(lower)
        else:
            first, second = intervals(lower, upper)
            shape = common_shape(first.lower.shape, second.lower.shape)
            x = Ends(first.place, first.kind, first.lower, second.top).map(
                lambda end: first.place.broadcast(end, shape)
            )
        x = owned(x)
        self._ends = x if dtype is None else convert(x, x.place, kind_named(dtype))

    @staticmethod
    def from_midrad(mid: Any, rad: Any) -> "Interval":
        """Encloses the intervals from mid - rad to mid + rad. A real radius applies to both parts of a complex mid."""
        middle, radius = intervals(mid, rad)
        if radius.kind.is_complex and not ends_of(rad).kind.is_complex:
            radius = _enclosures.join(_enclosures.part(radius, "real"), _enclosures.part(radius, "real"))
        place, kind = radius.place, radius.kind
        zero = place.broadcast(_enclosures.constant(radius, 0), radius.lower.shape)
        return wrap(apply("add_interval", middle, apply("from_midrad_interval", Ends(place, kind, zero, radius.top))))

    @property
    def lower(self) -> Array:
        """The lower ends, as a plain array for reading only. For complex intervals, the lower left corners.

        Arithmetic on them and printing them round to nearest. To print a bound, print the Interval itself.
        """
        return self._ends.place.for_reading(self._ends.lower, self._ends.kind)

    @property
    def upper(self) -> Array:
        """The upper ends, as a plain array for reading only. For complex intervals, the upper right corners.

        Arithmetic on them and printing them round to nearest. To print a bound, print the Interval itself.
        """
        return self._ends.place.for_reading(self._ends.upper, self._ends.kind)

    @property
    def mid(self) -> Array:
        """A finite member near the middle of each interval."""
        return self._ends.place.result(apply("to_midrad_interval", self._ends).lower)

    @property
    def rad(self) -> Array:
        """Radii, rounded up so that mid - rad to mid + rad holds each interval. A complex radius gives each part's."""
        return self._ends.place.result(apply("to_midrad_interval", self._ends).upper)

    @property
    def mag(self) -> Array:
        """The magnitude: for each interval, an upper bound of the modulus of every member."""
        return self._ends.place.result(_enclosures.magnitude(self._ends))

    @property
    def mig(self) -> Array:
        """The mignitude: for each interval, a lower bound of the modulus of every member."""
        return self._ends.place.result(_enclosures.mignitude(self._ends))

    @property
    def shape(self) -> Shape:
        """The length of each axis, as in NumPy."""
        return tuple(self._ends.lower.shape)

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self.shape)

    @property
    def size(self) -> int:
        """The number of intervals."""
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
        """A view of the imaginary parts, or new zeros if the intervals are real."""
        return wrap(_enclosures.part(self._ends, "imag")) if self._ends.kind.is_complex else self * 0

    def conj(self) -> "Interval":
        """The complex conjugates, as a copy."""
        return wrap(_enclosures.conjugate(self._ends)) if self._ends.kind.is_complex else self.copy()

    def copy(self) -> "Interval":
        """A copy that shares no memory with this array."""
        return Interval(self)

    def astype(self, dtype: Any) -> "Interval":
        """A copy in float32, float64, complex64 or complex128, rounded outward."""
        return Interval(self, dtype=dtype)

    def reshape(self, *shape: Any) -> "Interval":
        """The entries in C order under another shape, as a view where the layout allows."""
        return wrap(self._ends.map(lambda end: end.reshape(*shape)))

    def ravel(self) -> "Interval":
        """The entries in C order along one axis, as a view where the layout allows."""
        return self.reshape(self.size)

    def flatten(self) -> "Interval":
        """The entries in C order along one axis, as a copy."""
        return self.ravel().copy()

    def transpose(self, *axes: Any) -> "Interval":
        """A view with the axes reversed, or in the given order."""
        return wrap(_moves.transpose(self._ends, axes[0] if len(axes) == 1 else axes or None))

    def swapaxes(self, axis1: int, axis2: int) -> "Interval":
        """A view with two axes exchanged."""
        return wrap(_moves.swapaxes(self._ends, axis1, axis2))

    def squeeze(self, axis: Axis = None) -> "Interval":
        """A view without axes of length one."""
        return wrap(_moves.squeeze(self._ends, axis))

    def diagonal(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> "Interval":
        """A copy of a diagonal, as in NumPy."""
        return wrap(owned(_moves.diagonal(self._ends, offset, axis1, axis2)))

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
        new = _moves.with_repeats_settled(own, index, owned(convert(ends_of(value), own.place, own.kind)))
        # Python checks for an interrupt when it enters a function. None is entered between these two stores, so Ctrl-C
        # cannot leave a new end beside an old one.
        lower, upper = own.lower, own.top
        lower[index], upper[index] = new.lower, new.upper

    def __add__(self, other: Any) -> "Interval":
        return wrap(apply("add_interval", *intervals(self, other)))

    def __sub__(self, other: Any) -> "Interval":
        return wrap(apply("sub_interval", *intervals(self, other)))

    def __rsub__(self, other: Any) -> "Interval":
        return wrap(apply("sub_interval", *intervals(other, self)))

    def __mul__(self, other: Any) -> "Interval":
        _refuse_numpy_polynomial()
        if isinstance(other, np.matrix):
            raise TypeError("* is ambiguous with a numpy.matrix: use @, or numpy.asarray for an entrywise product")
        if matrix_shape(other):
            raise TypeError("* is ambiguous with a matrix of python-flint or mpmath: use @, or make it an Interval")
        return wrap(apply("mul_interval", *intervals(self, other)))

    def __truediv__(self, other: Any) -> "Interval":
        """Encloses the quotients by the divisor's nonzero members. If it holds zero, the result may be unbounded."""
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

    def __ipow__(self, exponent: Any) -> "Interval":
        return self._update(self**exponent)

    def __imatmul__(self, other: Any) -> "Interval":
        return self._update(self @ other)

    def __neg__(self) -> "Interval":
        return wrap(_enclosures.negative(self._ends))

    def __pos__(self) -> "Interval":
        return self.copy()

    def __abs__(self) -> "Interval":
        return wrap(_enclosures.modulus(self._ends))

    def __pow__(self, exponent: Any) -> "Interval":
        """Encloses the powers. A real base may have negative members only where the exponent is a single integer."""
        return wrap(_exponents.power(self, exponent))

    def __rpow__(self, base: Any) -> "Interval":
        return wrap(_exponents.power(base, self))

    exp = _elementary("exp", "the exponential, real or complex")
    expm1 = _elementary("expm1", "exp(x) - 1")
    log = _elementary("log", "the principal logarithm. A real interval must have no negative member")
    log1p = _elementary("log1p", "log(1 + x). No member may be below -1")
    sin = _elementary("sin", "the sine")
    cos = _elementary("cos", "the cosine")
    tan = _elementary("tan", "the tangent")
    arcsin = _elementary("arcsin", "the inverse sine. Every member must lie in [-1, 1]")
    arccos = _elementary("arccos", "the inverse cosine. Every member must lie in [-1, 1]")
    arctan = _elementary("arctan", "the inverse tangent")
    sinh = _elementary("sinh", "the hyperbolic sine")
    cosh = _elementary("cosh", "the hyperbolic cosine")
    tanh = _elementary("tanh", "the hyperbolic tangent")

    def sqrt(self) -> "Interval":
        """Encloses the principal square root. A real interval must have no negative member."""
        return wrap(apply("sqrt_interval", self._ends))

    def clip(self, min: Any = None, max: Any = None) -> "Interval":
        """Encloses minimum(maximum(self, min), max). Each limit is a number, an interval, or None for no limit."""
        result = self
        for limit, operation, none in (min, _enclosures.maximum, -math.inf), (max, _enclosures.minimum, math.inf):
            if limit is not None and not (isinstance(limit, float | np.floating) and limit == none):
                result = wrap(operation(*intervals(result, limit)))
        return self.copy() if result is self else result

    def sum(self, axis: Axis = None, *, keepdims: bool = False) -> "Interval":
        """The narrowest enclosure of the sum of all entries, or of the sums along some axes."""
        return wrap(_folds.total(self._ends, axis, keepdims))

    def mean(self, axis: Axis = None, *, keepdims: bool = False) -> "Interval":
        """Encloses the mean of all entries, or the means along some axes."""
        if not (count := _folds.count(self._ends, axis)):
            raise InvalidArgument("an axis without entries has no mean")
        return self.sum(axis, keepdims=keepdims) / count

    def prod(self, axis: Axis = None, *, keepdims: bool = False) -> "Interval":
        """Encloses the product of all entries, or the products along some axes."""
        return wrap(_folds.product(self._ends, axis, keepdims))

    def max(self, axis: Axis = None, *, keepdims: bool = False) -> "Interval":
        """Encloses the largest entry, of the whole array or along some axes."""
        return wrap(_folds.extremum("max", self._ends, axis, keepdims))

    def min(self, axis: Axis = None, *, keepdims: bool = False) -> "Interval":
        """Encloses the smallest entry, of the whole array or along some axes."""
        return wrap(_folds.extremum("min", self._ends, axis, keepdims))

    def cumsum(self, axis: int | None = None) -> "Interval":
        """Encloses the running sums of all entries, or along an axis."""
        return wrap(_folds.running("cumsum", self._ends, axis))

    def cumprod(self, axis: int | None = None) -> "Interval":
        """Encloses the running products of all entries, or along an axis."""
        return wrap(_folds.running("cumprod", self._ends, axis))

    def trace(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> "Interval":
        """Encloses the sum of a diagonal."""
        return self.diagonal(offset, axis1, axis2).sum(-1)

    def dot(self, other: Any) -> "Interval":
        """Encloses numpy.dot, which is @ for vectors and matrices."""
        return np.dot(self, other)  # type: ignore[no-any-return]

    def _norms_along(self, ord: Order, axis: Axis, keepdims: bool, tight: bool) -> "Interval":
        x, name = self._ends, norm_name(ord, len(axes_of(axis, self.ndim)))
        if name != "spectral":
            return wrap(_norms.along_axes(x, name, axis, keepdims))
        stack = wrap(_norms.matrices(x, axis))
        norms = Interval([A.norm(2, tight=tight) for A in stack]) if len(stack) else abs(stack).sum((1, 2))
        return wrap(_folds.shaped(norms._ends, x, axis, keepdims))

    def norm(
        self, ord: Order = None, axis: Axis = None, keepdims: bool = False, *, weights: Any = None, tight: bool = False
    ) -> "Interval":
        """Encloses the norm of every member. `ord` (None, 1, 2, inf or "fro") and `axis` are as in numpy.linalg.norm.

        `weights` is a vector w of positive numbers or intervals. The norm of a vector x is then that of w * x, which
        for ord=1 is the sum of w[i] |x[i]|. A matrix gets the operator norm in that space, which is the norm of diag(w)
        A diag(w)^-1. For a matrix that maps between two spaces, pass a pair: the weights of its rows, and those of its
        columns.

        Both ends are sharp apart from rounding errors, except for those of the 2-norm of a matrix. That comes from
        verified singular values, in binary64. Without LAPACK, or for wide intervals, its upper end may be up to
        sqrt(rank) times too large. tight=True lowers that factor to rank^(1/32), at the cost of four more products.
        """
        is_spectral = ord == 2 and len(axes_of(axis, self.ndim)) == 2
        x = wrap(in_binary64(self)[0]) if is_spectral else self
        if weights is not None:
            return wrap(_norms.weighted(x, weights, axis)).norm(ord, axis, keepdims, tight=tight)
        if axis is not None or keepdims:
            return x._norms_along(ord, axis, keepdims, tight)
        if is_spectral:
            return wrap(_norms.spectral(x._ends, tight))
        return wrap(_enclosures.norm(x._ends, norm_name(ord, x.ndim), tight))

    def hull(self, other: Any) -> "Interval":
        """The narrowest intervals that hold both operands."""
        return wrap(apply("hull_interval", *intervals(self, other)))

    def intersect(self, other: Any) -> "Interval":
        """The intersection of both operands, entry by entry. Raises InvalidArgument if it is empty in some entry."""
        return wrap(_enclosures.intersect(*intervals(self, other)))

    def inflate(self, relative: Any = 0, absolute: Any = 0) -> "Interval":
        """Widens each interval by relative * rad + absolute on both sides.

        `relative` multiplies the radius and not the magnitude, so it does not widen a point.
        """
        kind = self._ends.kind.real
        amounts = scalar("relative", relative, kind).top, scalar("absolute", absolute, kind).top
        return wrap(apply("inflate_interval", self._ends, before=amounts))

    def contains(self, other: Any) -> Array:
        """A boolean array: whether each entry holds that of `other`, which is broadcast and may be intervals too."""
        return _compared(_order.each_holds, self, other)

    def certainly_less(self, other: Any) -> Array:
        """For each entry, whether every member is < every member of `other`. False does not prove the opposite."""
        return _compared(functools.partial(_order.each_precedes, operator.lt), self, other)

    def certainly_less_equal(self, other: Any) -> Array:
        """For each entry, whether every member is <= every member of `other`. False does not prove the opposite."""
        return _compared(functools.partial(_order.each_precedes, operator.le), self, other)

    def certainly_greater(self, other: Any) -> Array:
        """For each entry, whether every member is > every member of `other`. False does not prove the opposite."""
        return _compared(functools.partial(_order.each_precedes, operator.lt), other, self)

    def certainly_greater_equal(self, other: Any) -> Array:
        """For each entry, whether every member is >= every member of `other`. False does not prove the opposite."""
        return _compared(functools.partial(_order.each_precedes, operator.le), other, self)

    def __contains__(self, other: Any) -> bool:
        """Whether every entry holds that of `other`, which must have the same shape."""
        return holds("subset_interval", *_of_one_shape("`in`", other, self))

    def issubset(self, other: Any) -> bool:
        """Whether every entry lies within that of `other`, which must be an Interval."""
        return holds("subset_interval", *intervals(self, _as_given(other)))

    def isinterior(self, other: Any) -> bool:
        """Whether every entry is bounded, and lies strictly within that of `other`, which must be an Interval."""
        return holds("interior_interval", *intervals(self, _as_given(other)))

    def isdisjoint(self, other: Any) -> bool:
        """Whether no array is a member of both, which is so if some entry misses that of `other`. Shapes must agree."""
        return holds("disjoint_interval", *_of_one_shape("isdisjoint", self, other))

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError(NO_ORDER)

    __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __eq__

    def __bool__(self) -> NoReturn:
        self.__eq__(None)

    def __array__(self, dtype: object = None, copy: object = None) -> NoReturn:
        raise TypeError(
            "an Interval as a plain array would be no enclosure: take its lower, upper or mid. "
            "To join several, use Interval([X, Y]) or np.stack"
        )

    def __float__(self) -> NoReturn:
        raise TypeError(
            "an Interval as a number would be no enclosure: take its lower, upper or mid. "
            "In place of math.exp and its like, use NumPy's"
        )

    # The modules that answer NumPy's calls import this class, so they cannot be imported at the top.
    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        from ._numpy_protocol import call_ufunc

        _refuse_numpy_polynomial()
        return call_ufunc(ufunc, method, inputs, options)

    def __array_function__(self, function: Callable[..., Array], types: object, arguments: Any, options: Any) -> Any:
        from ._numpy_protocol import call_function

        return call_function(function, arguments, options)

    def __reduce__(self) -> tuple[type["Interval"], tuple[Array, Array]]:
        return Interval, (self._ends.lower, self._ends.upper)

    def hex(self) -> Any:
        """The intervals as exact hexadecimal text: a string, or a NumPy array of strings.

        Interval(X.hex(), dtype=X.dtype) has exactly the ends of X.
        """
        return hexadecimal(self._ends)

    def __format__(self, spec: str) -> str:
        """f"{X:.6}" or f"{X:.6g}" gives six significant digits, rounded outward. f"{X:a}" gives hexadecimal."""
        found = re.fullmatch(r"(?:\.([1-9]\d{0,2}))?([ag]?)", spec)
        if not found:
            raise InvalidArgument(
                f"the format of an Interval is a number of significant digits such as '.6', or 'a', not {spec!r}"
            )
        return outward(self._ends, int(found[1] or 0), notation=HEXADECIMAL if found[2] == "a" else DECIMAL)

    def __str__(self) -> str:
        return outward(self._ends)

    def __repr__(self) -> str:
        dtype = "" if self._ends.kind.is_wide else f", dtype='{self.dtype}'"
        return "Interval(" + outward(self._ends, quote="'", prefix="Interval(") + dtype + ")"


def as_interval(value: Any) -> Interval:
    return value if isinstance(value, Interval) else Interval(value)


def _as_given(outer: object) -> Interval:
    if not isinstance(outer, Interval):  # enclosing it would widen it, which could make a false claim true
        raise TypeError(f"the outer set must be an Interval, not a {type(outer).__name__}")
    return outer


def _of_one_shape(test: str, first: Any, second: Any) -> tuple[Ends, Ends]:
    """With broadcasting, `0 not in X` and X.isdisjoint(0) would be misread as "no entry holds zero"."""
    x, y = intervals(first, second)
    if x.lower.shape != y.lower.shape:
        raise InvalidArgument(f"{test} needs equal shapes: use contains(y).all() or contains(y).any()")
    return x, y


def _compared(test: Callable[[Ends, Ends], Array], *values: Any) -> Array:
    """An entrywise test. The C library does not see the operands, so those that are not Intervals are checked here."""
    x, y = (
        x if isinstance(value, Interval) else _order.checked(x)
        for value, x in zip(values, intervals(*values), strict=True)
    )
    return x.place.result(test(x, y))


def _scaled_product(
    A: Any, B: Any, C: Any, alpha: Any, beta: Any, tight: bool, sparse: SparseProduct | None
) -> Interval:
    a, b, *_, c = intervals(A, B, alpha, beta, 0 if C is None else C)
    c = _enclosures.broadcast(c, sparse.shape(b.lower) if sparse else product_shape(a.lower.shape, b.lower.shape)[1])
    factor, weight = (_order.as_point(scalar(*named, a.kind)) for named in (("alpha", alpha), ("beta", beta)))
    if weight.upper is not None:  # the C library takes its scalars as points
        c, weight = (wrap(c) * wrap(weight))._ends, scalar("beta", 1, a.kind)
    if factor.upper is not None:
        return _product(a, b, tight, sparse) * wrap(factor) + wrap(c) * wrap(weight)
    return _product(a, b, tight, sparse, Scaling(factor.lower, weight.lower, None if C is None else c))


def _product(a: Ends, b: Ends, tight: bool, sparse: SparseProduct | None, scaling: Scaling | None = None) -> Interval:
    """With a sparse factor, a holds its values and b is the other factor."""
    if tight:  # an Interval without width is rounded once, like a plain array
        a, b = _order.as_point(a), _order.as_point(b)
    if sparse:
        return wrap(sparse.enclosed(a, b, tight, *(scaling or Scaling(a.kind.one, a.kind.zero))))
    return wrap(_enclosures.product(a, b, tight, scaling))


def enclose(A: Any, B: Any, *, C: Any = None, alpha: Any = 1, beta: Any = None, tight: bool = False) -> Interval:
    """Returns an Interval that holds alpha * A @ B + beta * C, for every choice of members of the operands.

    The operands are plain arrays or intervals, and A and B are shaped as in numpy.matmul. C is optional, is broadcast
    to the product's shape, and is not changed. If C is given, beta is 1 by default.

    By default this takes the time of one to four ordinary products. With tight=True, plain arrays give the narrowest
    enclosure that the type can hold, however much cancels. So enclose(A, x, C=b, alpha=-1, tight=True) is the way to
    compute a residual b - A x. Intervals are then multiplied by their end points, which is sharper but slower.

    One factor may be a sparse array of SciPy or CuPy, or a SparseInterval. Such a product always uses end points.
    """
    if C is None and beta is not None:
        raise InvalidArgument("beta multiplies C, which is missing")
    sparse = SparseProduct(A, B) if is_sparse(A) or is_sparse(B) else None
    if sparse:
        A, B = sparse.matrix.values, sparse.dense
    if C is None and type(alpha) is int and alpha == 1:
        a, b = intervals(A, B)
        return _product(a, b, tight, sparse)
    return _scaled_product(A, B, C, alpha, int(C is not None) if beta is None else beta, tight, sparse)


pi, e = wrap(_functions.PI), wrap(_functions.E)
