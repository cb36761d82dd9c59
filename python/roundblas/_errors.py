"""The exceptions, one for each kind of status of the C library."""


class Error(Exception):
    """The base class of this package's exceptions. An argument of the wrong type raises a plain TypeError instead."""


class InvalidArgument(Error, ValueError):
    """An argument has a bad shape, value or entry."""


class Inexact(InvalidArgument):
    """An operand holds a number that the floating-point type or format cannot. Rounding it would change the problem."""


class OutOfMemory(Error, MemoryError):
    """An allocation failed."""


class NotSupported(Error, RuntimeError):
    """The routine does not offer this option, or a library that it needs is not installed."""


class DeviceError(Error, RuntimeError):
    """There is no usable GPU, or CUDA reported a failure."""


class NotVerified(Error, ArithmeticError):
    """The claim could not be proved. That does not show it to be false, unless the exception is a Disproved."""


class Disproved(NotVerified):
    """The claim was proved false, for every member of the intervals."""


BY_STATUS: dict[int, type[Error]] = {
    1: InvalidArgument,
    2: OutOfMemory,
    3: NotSupported,
    4: DeviceError,
    5: DeviceError,
    6: NotVerified,
}
