"""Convolutions and Fourier transforms. The C suite judges the arithmetic, so this one is about shapes and arguments."""

import itertools
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import (
    MODES,
    Exact,
    assert_bounds,
    assert_encloses,
    assert_rounded_once,
    assert_same_bits,
    exact,
    host,
    layouts,
    random,
)
from roundblas import _convolve, _fourier

SHAPES = [
    ((), ()),
    ((7,), (4,)),
    ((3,), (6,)),
    ((4, 5), (2, 3)),
    ((2, 3, 4), (2, 1, 3)),
    ((2, 2, 3, 2, 2), (2, 1, 2, 2, 2)),
]


def exact_convolution(x, y, mode="full"):
    full = np.full([m + n - 1 for m, n in zip(x.shape, y.shape, strict=True)], Exact(0))
    for (i, a), (j, b) in itertools.product(np.ndenumerate(exact(x)), np.ndenumerate(exact(y))):
        full[tuple(p + q for p, q in zip(i, j, strict=True))] += a * b
    kept = {"full": full.shape, "same": x.shape, "valid": np.abs(np.subtract(x.shape, y.shape)) + 1}[mode]
    return full[tuple(slice((n - k) // 2, (n - k) // 2 + k) for n, k in zip(full.shape, kept, strict=True))]


@pytest.mark.parametrize("mode", ["full", "same", "valid"])
@pytest.mark.parametrize("shapes", SHAPES)
def test_each_kind_of_convolution_holds_the_exact_one(put, dtype, shapes, mode):
    x, y = random(shapes[0], dtype), random(shapes[1], dtype, seed=1)
    truth, a, b = exact_convolution(x, y, mode), put(x), put(y)
    down, up = (rb.convolve(a, b, mode, round=direction, once=True) for direction in ("down", "up"))
    for direction in MODES:
        assert_rounded_once(rb.convolve(a, b, mode, round=direction, once=True), truth, direction)
    assert_bounds(rb.convolve(a, b, mode, round="down"), rb.convolve(a, b, mode, round="up"), truth)
    assert_encloses(rb.convolve(a, b, mode, enclose=True), truth)
    assert_encloses(rb.convolve(rb.Interval(a), b, mode), truth)
    assert_encloses(rb.convolve(a, rb.Interval(b), mode, tight=True), truth)
    least = rb.convolve(a, b, mode, enclose=True, tight=True)
    assert np.array_equal(host(least.lower), host(down)) and np.array_equal(host(least.upper), host(up))


def test_neither_layout_nor_place_changes_a_bit(put, dtype):
    x, y = random((9, 40), dtype), random((11, 35), dtype)
    points, enclosure = rb.convolve(x, y, round="up"), rb.convolve(rb.Interval(x).inflate(0, 1), y)
    transform = rb.fft.fft2(x)
    for a in layouts(x, put):
        assert_same_bits(rb.convolve(a, y, round="up"), points)
        assert_same_bits(rb.convolve(rb.Interval(a).inflate(0, 1), y).lower, enclosure.lower)
        assert_same_bits(rb.fft.fft2(a).upper, transform.upper)


def test_decaying_coefficients_keep_their_decay():
    u = rb.Interval(["0.1"]) * 2.0 ** -np.abs(np.arange(-400, 401))
    square = rb.convolve(u, u)
    assert (square.lower > 0).all() and (square.rad < 2e-13 * square.mid).all()
    assert Fraction(square.lower[0]) <= Fraction(1, 100 * 2**800) <= Fraction(square.upper[0])


def test_an_infinity_reaches_only_the_entries_where_it_has_a_term(put):
    x = np.ones((40, 9))
    x[0, 0] = np.inf
    z = host(rb.convolve(put(x), put(np.ones((50, 10)))))
    assert (z[:50, :10] == np.inf).all() and np.isfinite(z[50:]).all() and np.isfinite(z[:, 10:]).all()
    wide = rb.convolve(rb.Interval(put(np.ones(2)), put(np.array([np.inf, 1]))), [0.0, 2.0])
    assert (host(wide.lower).tolist(), host(wide.upper).tolist()) == ([0, 2, 2], [0, np.inf, 2])


def test_the_default_mode_applies_to_plain_arrays():
    with rb.rounding("up"):
        assert rb.convolve([2**27 + 1], [2**27 + 1])[0] == 2**54 + 2**28 + 4
        assert rb.convolve([2**27 + 1], [2**27 + 1], enclose=True).lower[0] == 2**54 + 2**28


@pytest.mark.parametrize("mode", ["full", "same", "valid"])
def test_numpys_convolve_keeps_its_own_rules(mode):
    for a, v in itertools.product([3, [1, 2], [1, 10, 100], [1, -2, 3, 5, 8, 0]], repeat=2):
        found = _convolve.NUMPY_FUNCTIONS[np.convolve](rb.Interval(a), v, mode)
        assert found.lower.tolist() == found.upper.tolist() == np.convolve(a, v, mode).tolist()


def transform_options(name):
    if name[-1] == "t":
        return [{}, {"n": 4}, {"n": 9, "axis": 0}, {"axis": 1, "norm": "ortho"}, {"n": 3, "norm": "forward"}]
    return [{}, {"s": (7, 2), "axes": (2, 0)}, {"axes": (1,), "norm": "ortho"}, {"axes": (0, 2), "norm": "forward"}]


@pytest.mark.parametrize("function", _fourier.NUMPY_FUNCTIONS, ids=lambda function: function.__name__)
def test_transforms_take_numpys_arguments(put, function):
    """NumPy's own rounding errors are allowed for here. The next test is exact."""
    name = function.__name__
    x = random((3, 5, 6), "float64" if name.startswith(("rfft", "ihfft")) else "complex128")
    assert _fourier.NUMPY_FUNCTIONS[function] is getattr(rb.fft, name)
    for options in transform_options(name):
        expected, found = function(x, **options), getattr(rb.fft, name)(put(x), **options)
        assert (found.shape, found.dtype) == (expected.shape, expected.dtype)
        assert np.abs(host(found.lower) - expected).max() < 1e-13 > np.abs(host(found.upper) - expected).max()


@pytest.mark.parametrize("norm", [None, "ortho", "forward"])
@pytest.mark.parametrize("shape", [(1,), (12,), (173,), (5, 6)])
def test_the_inverse_transform_holds_the_original(put, dtype, shape, norm):
    x = random(shape, dtype)
    back = rb.fft.ifftn(rb.fft.fftn(put(x), norm=norm), norm=norm)
    assert back.dtype == np.result_type(dtype, np.complex64)
    assert_encloses(back, exact(x))
    half = rb.fft.rfftn(put(x.real), norm=norm)
    assert_encloses(rb.fft.irfftn(half, shape, range(len(shape)), norm), exact(x.real))


def test_a_transform_of_intervals_holds_that_of_their_members():
    found = rb.fft.fft(rb.Interval([0, 1, 0, -1], [1, 3, 0, -1]))
    assert (found.lower[0], found.upper[0], found.lower[2], found.upper[2]) == (0, 3, -2, 1)
    assert (found.lower[1], found.upper[1]) == (-1 - 4.5j, 2 - 1.5j)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: rb.convolve([1.0], [[1.0]]), rb.InvalidArgument, "different numbers of axes"),
        (lambda: rb.convolve([], [1.0]), rb.InvalidArgument, "no entries"),
        (lambda: rb.convolve([1.0], [1.0], "up"), rb.InvalidArgument, "mode must be one of"),
        (lambda: rb.convolve(np.ones((1, 2)), np.ones((2, 1)), "valid"), rb.InvalidArgument, "at least as long"),
        (lambda: rb.convolve(["0.1"], [1.0]), rb.Inexact, "cannot hold"),
        (lambda: rb.convolve(rb.Interval([1]), [1.0], round="up"), TypeError, "neither round nor once"),
        (lambda: rb.convolve([1.0], [1.0], tight=True), TypeError, "enclose=True"),
        (lambda: rb.convolve([1.0, np.nan], [1.0], enclose=True), rb.InvalidArgument, "has a NaN"),
        (lambda: rb.convolve(np.full((1,) * 4, np.inf), np.ones((2,) * 4)), rb.InvalidArgument, "must be finite"),
        (lambda: rb.fft.fft([1.0], n=0), rb.InvalidArgument, "length of a transform"),
        (lambda: rb.fft.fft([1.0], n=2**40), rb.InvalidArgument, "length of a transform"),
        (lambda: rb.fft.fft([]), rb.InvalidArgument, "length of a transform"),
        (lambda: rb.fft.fft([1.0], axis=1), rb.InvalidArgument, "has no axis 1"),
        (lambda: rb.fft.fft([1.0], norm="unit"), rb.InvalidArgument, "norm must be one of"),
        (lambda: rb.fft.fftn([1.0], (1, 1), (0,)), rb.InvalidArgument, "s has 2 lengths"),
        (lambda: rb.fft.rfft([1j]), TypeError, "real numbers"),
    ],
)
def test_bad_arguments_are_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
