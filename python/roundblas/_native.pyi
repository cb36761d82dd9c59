from collections.abc import Callable
from typing import Any, TypeVar

_Result = TypeVar("_Result")

def manifest() -> list[tuple[Any, ...]]: ...
def in_default_environment(function: Callable[..., _Result], arguments: tuple[object, ...], /) -> _Result: ...
