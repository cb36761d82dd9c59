"""No conversion changes a value."""

import array
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import MODES, assert_rounded_once, assert_same_bits, exact, host, random

BIG = 2**53 + 1
INEXACT = [
    BIG,
    [BIG, 0.5],
    [[0.5], np.array([BIG])],
    np.int64(BIG),
    np.array([-BIG, 0]),
    np.array([2**64 - 1], np.uint64),
    np.array([BIG, 0.5], object),
    array.array("q", [BIG]),
    range(BIG, BIG + 1),
    Fraction(1, 3),
    Decimal("0.1"),
    "0.1",
    1 + np.longdouble(2) ** -60,
    np.array([1j * (1 + np.longdouble(2) ** -60)]),
    10**400,
]


@pytest.mark.parametrize("value", INEXACT, ids=range(len(INEXACT)))
def test_what_binary64_cannot_hold_is_refused_or_enclosed(value):
    with pytest.raises(rb.Inexact, match="cannot hold"):
        rb.add(value, np.zeros(()))
    X = rb.Interval(value)
    assert np.any(X.lower != X.upper)
    for part in np.real, np.imag:
        with np.errstate(over="ignore"):
            assert np.all(part(X.upper) <= np.nextafter(part(X.lower), np.inf))


@pytest.mark.parametrize(
    ("value", "lower", "upper"),
    [
        ("0.1", "0x1.9999999999999p-4", "0x1.999999999999ap-4"),
        ("-0.3", "-0x1.3333333333334p-2", "-0x1.3333333333333p-2"),
        (" 0.5 ", "0x1p-1", "0x1p-1"),
        ("1e-400", "0x0p0", "0x1p-1074"),
        ("-1e999999999", "-inf", "-0x1.fffffffffffffp+1023"),
        ("[1/3, inf]", "0x1.5555555555555p-2", "inf"),
        (BIG, "0x1p53", "0x1.0000000000001p53"),
        (np.int64(-BIG), "-0x1.0000000000001p53", "-0x1p53"),
        (np.int64(2**63 - 1), "0x1.fffffffffffffp62", "0x1p63"),
        (np.uint64(2**64 - 1), "0x1.fffffffffffffp63", "0x1p64"),
        (Fraction(-(10**400)), "-inf", "-0x1.fffffffffffffp+1023"),
        (Fraction(2, 3), "0x1.5555555555555p-1", "0x1.5555555555556p-1"),
        (Decimal("0.1"), "0x1.9999999999999p-4", "0x1.999999999999ap-4"),
        (np.longdouble(2) ** -5000, "0x0p0", "0x1p-1074"),
        (np.longdouble(2) ** 5000, "0x1.fffffffffffffp+1023", "inf"),
    ],
    ids=range(15),
)
def test_least_enclosures(value, lower, upper):
    X = rb.Interval(value)
    assert (X.lower, X.upper) == (float.fromhex(lower), float.fromhex(upper))
    assert (rb.astype(value, float, round="down"), rb.astype(value, float, round="up")) == (X.lower, X.upper)


def test_complex_text():
    tenth = rb.Interval("0.1")
    for text, real, imag in ("1-0.1j", 1, -tenth), ("1e-1j", 0, tenth), ("-1e-1 + 2e+0j", -tenth, 2), ("-2j", 0, -2):
        X, Y = rb.Interval(text), rb.Interval(real) + rb.Interval(imag) * 1j
        assert (X.lower, X.upper) == (Y.lower, Y.upper)


@pytest.mark.parametrize("text", ["", "nan", "one", "1/0", "[2, 1]", "0,1", "1+j+j", "inf"])
def test_bad_text(text):
    with pytest.raises(rb.InvalidArgument):
        rb.Interval(text)


def test_exact_conversions_are_silent():
    for value in 2**60, [2**60], np.array([2**60]), Fraction(2**60), Decimal(2**60), np.longdouble(2**60):
        assert rb.sum(value) == 2.0**60
    assert rb.sum(np.array([True, True])) == 2
    assert rb.sum(np.array([1, 2], np.float16)).dtype == np.float32


def test_mixed_types_widen(put):
    tiny = put(np.array([2.0**-149, 0.1], np.float32))
    assert_same_bits(rb.add(tiny, put(np.zeros(2))), host(tiny).astype(float))
    assert_same_bits(rb.add(tiny, 0j), host(tiny).astype(np.complex64))
    assert_same_bits(rb.abs(tiny), tiny)
    assert_same_bits((-rb.Interval(tiny)).upper, -host(tiny))
    assert_same_bits(rb.add(put(np.array([2**24 + 1])), tiny[:1]), np.array([2.0**24 + 1]))
    with pytest.raises(rb.Inexact):
        rb.sum(put(np.array([BIG])))


def test_a_python_float_is_not_rounded_to_binary32(put):
    x = put(np.ones(2, np.float32))
    assert_same_bits(rb.multiply(x, 0.5), np.full(2, 0.5, np.float32))
    with pytest.raises(rb.Inexact, match=r"float32 cannot hold 0.1"):
        rb.multiply(x, 0.1)
    with pytest.raises(rb.Inexact):
        rb.blas.scal(x, alpha=0.1)
    X = rb.Interval(x) * 0.1
    assert X.dtype == np.float32
    assert float(X.lower[0]) < 0.1 < float(X.upper[0])


def test_astype_rounds_in_the_mode(put):
    for wide, narrow in ("float64", "float32"), ("complex128", "complex64"), ("float64", "complex64"):
        x = random((3, 4), wide)
        for mode in MODES:
            assert_rounded_once(rb.astype(put(x).T, narrow, round=mode), exact(x.T), mode)
    with pytest.raises(TypeError, match="complex"):
        rb.astype(put(np.array([1j])), "float32")


def test_byte_order_alignment_and_odd_strides(dtype):
    x = random((4, 4), dtype)
    unaligned = np.zeros(x.nbytes + 1, np.uint8)[1:].view(dtype).reshape(4, 4)
    field = np.zeros((4, 4), [("x", dtype), ("gap", x.real.dtype)])["x"]
    unaligned[...] = field[...] = x
    for y in x.astype(dtype.newbyteorder()), unaligned, field, x.view(np.matrix):
        assert_same_bits(rb.matmul(y, y, round="up"), rb.matmul(x, x, round="up"))
        assert_same_bits(rb.sum(y[1]), rb.sum(x[1]))
        assert_same_bits(rb.Interval(y).upper, x)
    for out in unaligned, field:
        assert_same_bits(rb.matmul(x, x, out=out), rb.matmul(x, x))
        assert_same_bits(rb.add(x, x, out=out), x + x)


def test_other_things_are_refused():
    class Table:
        def __array__(self, *arguments, **options):
            return np.ones(2)

    masked = np.ma.array([1.0, 2.0], mask=[0, 1])
    for value in masked, [masked], None, {1.0}, Table(), np.array(["2020"], "M8[Y]"), np.timedelta64(1, "s"), b"1":
        for function in rb.sum, rb.Interval:
            with pytest.raises(TypeError):
                function(value)
    with pytest.raises(rb.InvalidArgument, match="different shapes"):
        rb.sum([[1.0], [1.0, 2.0]])
    with pytest.raises(TypeError, match="Interval's own"):
        rb.matmul(rb.Interval([1.0]), [1.0], round="up")


def test_nan_passes_through_points_and_is_no_interval():
    assert np.isnan(rb.dot([np.nan, 1], [1, 1], round="up"))
    assert np.isnan(rb.sum(np.array([np.nan], np.longdouble)))
    assert rb.sum(np.array([[np.inf, 1j]]), 1)[0] == complex(np.inf, 1)
    with pytest.raises(rb.InvalidArgument, match="NaN"):
        rb.enclose([np.nan], [1])


def test_dlpack_on_the_host():
    class Lender:
        x = np.arange(3.0)
        __dlpack_device__ = x.__dlpack_device__

        def __dlpack__(self, **options):
            return self.x.__dlpack__(**options)

    assert rb.sum(Lender()) == 3


def test_importing_loads_no_other_array_library():
    code = "import sys, roundblas; roundblas.sum([1]); assert not {'torch', 'cupy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
