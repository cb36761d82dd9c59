"""Entrywise comparisons of intervals. They are exact, and their answers stay where the operands are."""

import math
import operator
from collections.abc import Callable

from ._enclosures import owned, part, require_real
from ._layout import common_shape
from ._library import Array
from ._operands import Ends
from ._reductions import one_axis


def _parts(x: Ends) -> list[Ends]:
    return [part(x, "real"), part(x, "imag")] if x.kind.is_complex else [x]


def checked(x: Ends) -> Ends:
    """Refuses entries that are not intervals, such as NaNs. It copies x, unless x is a finite point."""
    place, kind = x.place, x.kind.real
    limits = (operator.gt, place.filled((), kind, -math.inf)), (operator.lt, place.filled((), kind, math.inf))
    within = (place.compare(relation, y.lower, limit, kind).all() for y in _parts(x) for relation, limit in limits)
    return x if x.upper is None and all(within) else owned(x)


def each_holds(outer: Ends, inner: Ends) -> Array:
    """For each entry, whether `outer` holds `inner`."""
    common_shape(outer.lower.shape, inner.lower.shape)
    compare, kind = outer.place.compare, outer.kind.real
    real, *imag = (
        compare(operator.le, x.lower, y.lower, kind) & compare(operator.le, y.top, x.top, kind)
        for x, y in zip(_parts(outer), _parts(inner), strict=True)
    )
    return real & imag[0] if imag else real


def each_precedes(relation: Callable[[Array, Array], Array], x: Ends, y: Ends) -> Array:
    """For each entry, whether all members of x and y are in the relation, which is < or <=."""
    common_shape(x.lower.shape, y.lower.shape)
    return x.place.compare(relation, require_real("an order", x).top, y.lower, x.kind)


def is_positive(x: Ends) -> bool:
    """Whether every member of every entry is positive."""
    return bool(x.place.compare(operator.gt, x.lower, x.place.filled((), x.kind, 0), x.kind).all())


def as_point(x: Ends) -> Ends:
    """The same operand, but marked as a point if every entry is one."""
    if x.upper is None or not all(x.place.compare(operator.eq, y.lower, y.upper, y.kind).all() for y in _parts(x)):
        return x
    return Ends(x.place, x.kind, x.lower)


def sort(x: Ends, axis: int) -> Ends:
    """Encloses the sorted form of every member.

    The k-th smallest entry is a rising function of each entry, so the lower and the upper ends can be sorted apart.
    """
    place, kind, axis = x.place, require_real("sorting", x).kind, one_axis(axis, x.lower.ndim)
    return x.map(lambda end: place.from_ranks(place.sorted(place.ranks(end, kind), axis), kind))
