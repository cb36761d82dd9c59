"""Exact answers in fractions, and comparisons with them."""

import math
from fractions import Fraction

import numpy as np
from roundblas import Interval

MODES = "nearest", "zero", "up", "down"


class Exact:
    """A complex number with rational parts."""

    def __init__(self, real, imag=0):
        self.real, self.imag = Fraction(real), Fraction(imag)

    def __add__(self, other):
        return Exact(self.real + other.real, self.imag + other.imag)

    def __sub__(self, other):
        return Exact(self.real - other.real, self.imag - other.imag)

    def __mul__(self, other):
        return Exact(self.real * other.real - self.imag * other.imag, self.real * other.imag + self.imag * other.real)

    def __truediv__(self, other):
        top, bottom = self * other.conjugate(), other.real**2 + other.imag**2
        return Exact(top.real / bottom, top.imag / bottom)

    def conjugate(self):
        return Exact(self.real, -self.imag)


def host(x):
    if hasattr(x, "resolve_conj"):
        return x.cpu().resolve_conj().numpy()
    return x.get() if hasattr(x, "get") else np.asarray(x)


def ends(X):
    """The lower and upper ends of an Interval, as Python numbers or lists of them."""
    return host(X.lower).tolist(), host(X.upper).tolist()


def exact(x):
    x = host(x)
    return np.array([Exact(v.real, v.imag) for v in x.ravel().tolist()], object).reshape(x.shape)


def random(shape, dtype="float64", seed=0):
    rng = np.random.default_rng([seed, *np.atleast_1d(shape).astype(int)])
    x = rng.standard_normal(shape)
    return np.asarray(x + 1j * rng.standard_normal(shape) if np.dtype(dtype).kind == "c" else x).astype(dtype)


def pairs(computed, truth):
    """Each computed real number with its exact value."""
    computed, truth = host(computed), np.asarray(truth, object)
    assert computed.shape == truth.shape
    for number, value in zip(computed.ravel(), truth.ravel(), strict=True):
        yield number.real, Fraction(value.real)
        yield number.imag, Fraction(value.imag)


def assert_rounded_once(computed, truth, mode):
    for number, value in pairs(computed, truth):
        here = Fraction(float(number))
        below, above = (Fraction(float(np.nextafter(number, type(number)(end)))) for end in (-math.inf, math.inf))
        if mode == "nearest":
            assert (below + here) / 2 <= value <= (here + above) / 2
        elif mode == "up" or (mode == "zero" and value < 0):
            assert below < value <= here
        else:
            assert here <= value < above


def assert_bounds(lower, upper, truth, ulps=200):
    """Asserts that the bounds contain the truth, and are at most `ulps` wide. An ulp is that of the value, or of 1 if
    the value is smaller.
    """
    unit = Fraction(float(np.finfo(host(lower).dtype).eps))
    for (low, value), (high, _) in zip(pairs(lower, truth), pairs(upper, truth), strict=True):
        low, high = Fraction(float(low)), Fraction(float(high))
        assert low <= value <= high
        assert high - low <= ulps * unit * max(1, abs(value))


def assert_encloses(interval, truth, ulps=200):
    assert_bounds(interval.lower, interval.upper, truth, ulps)


def assert_same_bits(x, y):
    x, y = host(x), host(y)
    assert (x.dtype, x.shape) == (y.dtype, y.shape)
    assert x.tobytes() == y.tobytes()


def layouts(x, put):
    """The same values in C order, in Fortran order, with gaps along each axis, and backwards."""
    yield put(np.array(x, order="C"))
    yield put(np.array(x, order="F"))
    for axis in range(x.ndim):
        yield put(np.repeat(x, 2, axis))[(slice(None),) * axis + (slice(None, None, 2),)]
    if not hasattr(put(x), "resolve_conj"):
        yield put(x[::-1].copy())[::-1]


def assert_same_ends(X, Y):
    assert_same_bits(X.lower, Y.lower)
    assert_same_bits(X.upper, Y.upper)


def awkward_intervals(dtype, put):
    """A 3 x 3 Interval with zeros, subnormal numbers, the largest numbers and infinities among its ends."""
    real = np.finfo(dtype)
    tiny, most = real.smallest_subnormal, real.max
    lower = np.array([0, -1, 0, -np.inf, most, -tiny, 3 * tiny, 1 / 3, -most], real.dtype)
    upper = np.array([0, 0, 1, np.inf, np.inf, tiny, 0.1, 1 / 3, -0.7], real.dtype)
    if np.dtype(dtype).kind == "c":
        lower, upper = (np.stack([end, end[::-1]], axis=1).view(dtype) for end in (lower, upper))
    return Interval(put(lower.reshape(3, 3)), put(upper.reshape(3, 3)))
