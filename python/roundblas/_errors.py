"""The exceptions, one for each kind of status of the C library."""


class Error(Exception):
    """The base of this package's exceptions. A wrong type of argument is a plain TypeError."""


class InvalidArgument(Error, ValueError):
    """A bad shape, option or entry."""


class Inexact(InvalidArgument):
    """An operand holds a number that the floating-point type cannot, so converting it would change the problem."""


class OutOfMemory(Error, MemoryError):
    """An allocation failed."""


class NotSupported(Error, RuntimeError):
    """The routine lacks this option, or the machine a library that it needs."""


class DeviceError(Error, RuntimeError):
    """There is no usable GPU, or CUDA reported a failure."""


class NotVerified(Error, ArithmeticError):
    """The claim could not be proved, which alone does not prove it false."""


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
