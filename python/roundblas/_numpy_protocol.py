"""Answers NumPy's calls on intervals from the tables, or says what to use instead."""

import inspect
from collections.abc import Callable
from typing import Any, NoReturn

from ._errors import InvalidArgument
from ._interval import NO_ORDER, Interval
from ._numpy_algebra import outer_operation
from ._numpy_functions import FUNCTIONS
from ._numpy_ufuncs import UFUNCS

# NumPy's functions that are not in the tables, and what to use instead.
_ADVICE = {
    "less less_equal greater greater_equal equal not_equal isclose allclose array_equal array_equiv": NO_ORDER,
    "all any nonzero flatnonzero argwhere count_nonzero logical_and logical_or logical_not": NO_ORDER,
    "argmax argmin argsort searchsorted": (
        "overlapping intervals have no order. Choose by X.mid, and prove the choice with X.certainly_less(Y)"
    ),
    "isnan isinf isfinite nan_to_num": "an interval has no NaN, and np.isfinite(X.mag) says whether it is bounded",
    "nansum nanprod nanmax nanmin nanmean nancumsum nancumprod": "an interval has no NaN, so use the plain function",
    "floor ceil trunc rint round round_ around fix": (
        "it is monotonic, so use Interval(f(X.lower), f(X.upper)). To print fewer digits, use f'{X:.6}'"
    ),
    "remainder fmod floor_divide divmod modf": "choose the integer k from X.mid, and use X - k * Y",
    "arcsinh arccosh arctanh logaddexp logaddexp2 sinc": "write it with np.exp, np.log, np.sqrt and their like",
    "save savez savez_compressed": "use roundblas.save(file, X), which keeps every bit",
    "savetxt": "pass X.hex(), which is exact, with fmt='%s', or use roundblas.save(file, X)",
    "cbrt": "use X ** '1/3'",
    "einsum vecdot matvec vecmat": "use @, np.tensordot, or * and np.sum",
    "insert put place putmask copyto fill_diagonal": "assign to X[index], or use np.concatenate or np.where",
    "average": "use np.mean(X), or np.sum(w * X) / np.sum(Interval(w))",
    "pinv qr cholesky matrix_rank": (
        "use a verified routine of roundblas, such as eigvalsh, solve or prove_positive_definite"
    ),
}
_ADVICE_BY_NAME = {name: advice for names, advice in _ADVICE.items() for name in names.split()}
_GENERAL_ADVICE = "build it from the functions that do, or apply it to X.mid for an approximation that proves nothing"


def _refuse(name: str, advice: str | None = None) -> NoReturn:
    raise TypeError(f"numpy's {name} takes no intervals: {advice or _ADVICE_BY_NAME.get(name, _GENERAL_ADVICE)}")


def _explain_options(name: str, implementation: Callable[..., Any], arguments: Any, options: dict[str, Any]) -> None:
    """Raises if the cause of a TypeError is an argument that only NumPy's own function has."""
    try:
        inspect.signature(implementation).bind(*arguments, **options)
    except TypeError as error:
        raise TypeError(
            f"numpy's {name} on intervals: {error}. Pass the arrays by position and the options by name. "
            "In place of dtype use X.astype, and in place of where or initial use np.where or np.append"
        ) from None


def _call(name: str, implementation: Callable[..., Any], arguments: Any, options: dict[str, Any], out: Any) -> Any:
    if out is not None and not isinstance(out, Interval):
        raise TypeError(
            f"a {type(out).__name__} cannot hold the intervals of {name}: write a = a + X in place of a += X, "
            "or make the target an Interval"
        )
    options = {key: value for key, value in options.items() if key != "out" and (key != "dtype" or value is not None)}
    try:
        result = implementation(*arguments, **options)
    except TypeError:
        _explain_options(name, implementation, arguments, options)
        raise
    if out is None:
        return result
    if out.shape != result.shape:
        raise InvalidArgument(f"out must have the shape {result.shape}, not {out.shape}")
    out[...] = result
    return out


def call_function(function: Callable[..., Any], arguments: Any, options: dict[str, Any]) -> Any:
    if function not in FUNCTIONS:
        _refuse(function.__name__)
    return _call(function.__name__, FUNCTIONS[function], arguments, options, options.get("out"))


def call_ufunc(ufunc: Any, method: str, inputs: Any, options: dict[str, Any]) -> Any:
    if ufunc not in UFUNCS:
        _refuse(ufunc.__name__)
    row, (out,) = UFUNCS[ufunc], options.get("out", (None,))
    name = ufunc.__name__ if method == "__call__" else f"{ufunc.__name__}.{method}"
    if method == "__call__":
        return _call(name, row.call, inputs, options, out)
    if method == "outer":
        return _call(name, outer_operation, (row.call, *inputs), options, out)
    if method not in ("reduce", "accumulate") or not (implementation := getattr(row, method)):
        _refuse(name, "use np.sum, np.prod, np.max, np.min, np.cumsum or np.cumprod, or assign to X[index]")
    return _call(name, implementation, inputs, {"axis": 0} | options, out)
