"""Stacks of problems for the verified functions. As in numpy.linalg, the axes before the last two are broadcast."""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numpy as np

from ._enclosures import broadcast
from ._errors import Error
from ._interval import Interval, wrap
from ._layout import common_shape
from ._operands import Ends
from ._places import HOST, Shape, foreign_place
from ._proofs import in_binary64

Result = TypeVar("Result")


def _core_shape(x: Ends) -> Shape:
    return tuple(x.lower.shape[-2:])


def _stand_in(x: Ends) -> Ends:
    """An operand of one easy problem. An empty stack has no problem, so its result takes shape and type from this."""
    shape = _core_shape(x)
    entries = np.eye(shape[0], shape[1], dtype=x.kind.dtype) if len(shape) == 2 else np.ones(shape, x.kind.dtype)
    return Ends(x.place, x.kind, x.place.from_host(entries))


def _gathered(answers: Sequence[Any], stack: Shape) -> Any:
    first = answers[0]
    if first is None:
        return None
    if isinstance(first, tuple):
        fields = [_gathered(field, stack) for field in zip(*answers, strict=True)]
        return type(first)(*fields) if hasattr(first, "_fields") else tuple(fields)
    if isinstance(first, Interval):
        ends = [answer._ends for answer in answers]
        lower, upper = _gathered([x.lower for x in ends], stack), _gathered([x.top for x in ends], stack)
        return wrap(Ends(ends[0].place, ends[0].kind, lower, upper))
    arrays = (foreign_place(first) or HOST).library.stack(list(answers))
    return arrays[: math.prod(stack)].reshape((*stack, *arrays.shape[1:]))


def for_each_problem(solve_one: Callable[..., Result], *values: Any) -> Result:
    """Calls `solve_one` with the operands of each problem, as binary64 Ends in one place and type.

    An operand of one axis is a vector that all problems share. The answers may be intervals, arrays, numbers or None,
    or tuples of these, and are gathered along the leading axes. The first failure is raised, and names its problem.
    """
    operands = in_binary64(*values)
    if all(x.lower.ndim <= 2 for x in operands):
        return solve_one(*operands)
    stack = common_shape(*(tuple(x.lower.shape[:-2]) for x in operands))
    if not math.prod(stack):
        return cast(Result, _gathered([solve_one(*map(_stand_in, operands))], stack))
    operands, answers = [broadcast(x, stack + _core_shape(x)) for x in operands], []
    for index in np.ndindex(stack):
        try:
            answers.append(solve_one(*(x.map(operator.itemgetter((*index, ...))) for x in operands)))
        except Error as error:
            raise type(error)(f"{error} (in problem {list(index)} of the stack)") from None
    return cast(Result, _gathered(answers, stack))
