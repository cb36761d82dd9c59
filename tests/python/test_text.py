"""What Python adds to reading and printing intervals. tests/text checks the grammar, and the rounding against MPFR."""

import decimal
import math
from fractions import Fraction

import numpy as np
import pytest
from exact import assert_same_ends, awkward_intervals
from roundblas import Interval, InvalidArgument


@pytest.mark.parametrize(
    ("text", "lower", "upper"),
    [
        ("0x1.8p-3", 0.1875, 0.1875),
        ("[1,]_dac", 1, math.inf),
        ("[ Entire ]", -math.inf, math.inf),
        ("3.56?1e2", 355, 357),
        ("-10?u", -10, -9.5),
        ("[-0x1.3p-1, 3 / 4]\r\n", -0.59375, 0.75),
        ("1_000", 1000, 1000),
        ("\N{MINUS SIGN}\N{FULLWIDTH DIGIT TWO}\N{NO-BREAK SPACE}", -2, -2),
        ("1." + "0" * 10**6 + "1", 1, 1 + 2**-52),
        ("[1, 2] - [3, 4]j", 1 - 4j, 2 - 3j),
        ("0x1e+0x1p-1j", 30 + 0.5j, 30 + 0.5j),
        ("10?1 - 5?2j", 9 - 7j, 11 - 3j),
        ("[,1]j", complex(0, -math.inf), 1j),
    ],
    ids=range(13),
)
def test_literals(text, lower, upper):
    X = Interval(text)
    assert (X.lower, X.upper) == (lower, upper)


def test_an_end_may_be_infinite_text():
    assert_same_ends(Interval("-Infinity", "inf"), Interval("[,]"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[empty]", "no empty interval"),
        ("[nai]", "NaI is not an interval"),
        ("[0.10000000000000000001, 0.1]", "lower end is above"),
        ("[1,]_com", "unbounded"),
        ("1\0002", "null character"),
        ("1,5", "',5' is left over"),
        ("1 000", "left over"),
        ("1+2", "left over"),
        ("--1", "expected a number"),
        ("1-2?1uj", "use brackets"),
        ("\ud800", "expected a number"),
        ("1/" + "3" * 10**6, "at most 4300 digits"),
    ],
    ids=range(12),
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(InvalidArgument, match=cause):
        Interval(text)


def test_the_decimal_context_has_no_effect():
    with decimal.localcontext(decimal.Context(prec=1, capitals=0, traps=list(decimal.getcontext().traps))):
        X = Interval(decimal.Decimal("1.23e-30"))
    assert Fraction(X.lower) < Fraction(123, 10**32) < Fraction(X.upper) == math.nextafter(X.lower, 1)


def test_hexadecimal_text_keeps_every_bit(put, dtype):
    X = awkward_intervals(dtype, put)
    for part in X, X.T, X[:0], X[0, 0], X[1, 2]:
        assert_same_ends(Interval(part.hex(), dtype=dtype), part)
    assert_same_ends(Interval(f"{X[2, 1]:a}", dtype=dtype), X[2, 1])


def test_hexadecimal_formats():
    X = Interval(["0.1", "[0, 0x1p-1074]"])
    assert f"{X:a}" == "[[0x1.9999999999999p-4, 0x1.999999999999ap-4], [0x0p+0, 0x1p-1074]]"
    assert f"{X[0]:.3a}" == "[0x1.99p-4, 0x1.9ap-4]"
    assert Interval(np.arange(2000)).hex()[1000] == "[0x1.f4p+9, 0x1.f4p+9]"


def test_decimal_formats():
    assert f"{Interval('[1e-7, 1e7]'):.3}" == "[9.99e-8, 1e+7]"
    widest = 2.0**-1021 - 2.0**-1074  # it has the most digits of any number
    assert [Fraction(end) for end in f"{Interval(-widest):.999}"[1:-1].split(",")] == [-Fraction(widest)] * 2
