"""The shared fixtures. `put` turns a NumPy array into each kind of array that this machine has, so that one suite
covers them all.
"""

import ctypes
import functools
import importlib

import numpy as np
import pytest
from roundblas import _library

NO_DEVICE = 4  # the C status, which Python reports with the same exception as a broken card
SKIPPED = 77  # the exit status that ctest shows as skipped


def pytest_sessionfinish(session, exitstatus):
    has_passed = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("passed")
    if exitstatus == pytest.ExitCode.OK and not has_passed and not session.config.option.collectonly:
        session.exitstatus = SKIPPED


def library(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        pytest.skip(f"{name} is not installed")


@functools.cache
def open_gpu():
    """The status of making a GPU handle, and its message."""
    handle = ctypes.c_void_p()
    status = _library.core.rbl_create(ctypes.byref(handle), _library.CUDA)
    _library.core.rbl_destroy(handle)
    return status, _library.text("last_error", None)


def require_gpu():
    """Only a missing GPU skips the test. A card that does not open fails it."""
    status, message = open_gpu()
    if status == NO_DEVICE:
        pytest.skip(message)
    assert status == 0, message


@pytest.fixture
def gpu():
    require_gpu()


@pytest.fixture
def cupy(gpu):
    return library("cupy")


@pytest.fixture
def torch():
    return library("torch")


@pytest.fixture
def mp():
    """mpmath, working with 300 bits."""
    mpmath = library("mpmath")
    with mpmath.workprec(300):
        yield mpmath


@pytest.fixture(params=["numpy", "tensor", "cupy", "cuda_tensor"])
def put(request):
    if request.param == "numpy":
        return np.array
    if request.param != "tensor":
        require_gpu()
    if request.param == "cupy":
        return library("cupy").array
    torch = library("torch")
    return lambda x: torch.from_numpy(np.array(x)).to("cpu" if request.param == "tensor" else "cuda")


@pytest.fixture(params=["float32", "float64", "complex64", "complex128"])
def dtype(request):
    return np.dtype(request.param)
