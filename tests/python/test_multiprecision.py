"""The numbers of python-flint, mpmath and gmpy2 get their least enclosures, whatever the working precision."""

import math
import random
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from conftest import library
from exact import assert_same_ends
from roundblas import Interval

MAX, TINY, HUGE = sys.float_info.max, 2.0**-1074, 10**30


@pytest.fixture
def flint():
    flint = library("flint")
    precision, flint.ctx.prec = flint.ctx.prec, 400
    yield flint
    flint.ctx.prec = precision


@pytest.fixture
def mpmath():
    mpmath = library("mpmath")
    with mpmath.workprec(400):
        yield mpmath


@pytest.fixture
def gmpy2():
    gmpy2 = library("gmpy2")
    with gmpy2.context(precision=400):
        yield gmpy2


def enclosed(value):
    X = Interval(value)
    return X.lower.tolist(), X.upper.tolist()


def assert_least(value, least, greatest):
    lower, upper = enclosed(value)
    assert lower <= least < math.nextafter(lower, math.inf)
    assert math.nextafter(upper, -math.inf) < greatest <= upper


def dyadics(count):
    """Significands and exponents: floats, their near neighbours and long numbers, across and beyond the range."""
    rng = random.Random(1)
    for _ in range(count):
        shift = rng.choice([0, 1, 11, 12, 13, 200])
        significand = (rng.choice([1, 2**53 - 1, rng.getrandbits(53)]) << shift) + rng.choice([-1, 0, 1])
        top = rng.choice([rng.randint(-1300, 1300), rng.randint(-1078, -1020), 1024, 1025, 0])
        yield rng.choice([-1, 1]) * significand, top - significand.bit_length()


def fraction(significand, exponent):
    return int(significand) * Fraction(2) ** int(exponent)


def test_balls_of_flint(flint):
    rng, balls = random.Random(2), []
    for significand, exponent in dyadics(3000):
        gap = rng.choice([rng.randint(-40, 120), rng.randint(-300, 3000)])
        radius = rng.choice([0, 1, 2**29 + 1]), exponent + significand.bit_length() - gap
        balls.append(flint.arb((significand, exponent), radius))
    flint.ctx.prec = 2
    for ball in balls:
        middle, radius = fraction(*ball.mid().man_exp()), fraction(*ball.rad().man_exp())
        assert_least(ball, middle - radius, middle + radius)


def test_huge_exponents_of_flint(flint):
    assert enclosed(flint.arb((1, HUGE))) == (MAX, math.inf)
    assert enclosed(flint.arf((-3, -HUGE))) == (-TINY, 0)
    assert enclosed(flint.arb(1, (1, -HUGE))) == (1 - 2**-53, 1 + 2**-52)
    assert enclosed(flint.arb((1, -HUGE), (1, -HUGE - 5))) == (0, TINY)
    assert enclosed(flint.arb((1, HUGE), (1, -HUGE))) == (MAX, math.inf)
    assert enclosed(flint.arb(1, (1, HUGE))) == (-math.inf, math.inf)
    reach = flint.arb(0, (1, HUGE)).rad()
    assert enclosed(reach + flint.arb(0, (1, HUGE))) == (0, math.inf)


def test_the_other_numbers_of_flint(flint):
    third = flint.arb(1) / 3
    z, matrix = flint.acb(third, flint.arb(2, 1)), flint.arb_mat([[third, 1, 2], [3, 4, -third]])
    wanted = Interval([["1/3", 1, 2], [3, 4, "-1/3"]])
    complex_matrix = flint.acb_mat(matrix)
    flint.ctx.prec = 2
    assert_same_ends(
        Interval(z), Interval("1/3") + Interval(f"[{enclosed(z.imag)[0].hex()}, {enclosed(z.imag)[1].hex()}]j")
    )
    assert_same_ends(Interval(matrix), wanted)
    assert_same_ends(Interval(complex_matrix), wanted.astype(complex))
    assert_same_ends(Interval(flint.fmpq_mat([[1, 3, 6], [9, 12, -1]]) / 3), wanted)
    assert_same_ends(Interval(flint.fmpz_mat([[2**53 + 1], [-(10**400)]])), Interval([[2**53 + 1], [-(10**400)]]))
    assert Interval(flint.arb_mat(0, 3)).shape == (0, 3)
    assert enclosed(flint.arb("0 +/- inf")) == (-math.inf, math.inf)
    assert enclosed([flint.arf(0), flint.arb(0)]) == ([0, 0], [0, 0])
    assert_same_ends(Interval(flint.arb("-inf"), flint.arf(math.inf)), Interval("[,]"))
    for undefined in flint.arb(-1).log(), flint.arf(math.nan), flint.acb(1, flint.arb("nan")):
        with pytest.raises(rb.InvalidArgument, match="NaN"):
            Interval(undefined)
    for other in flint.nmod(1, 3), flint.nmod_mat(1, 1, 3), flint.arb_poly([1]):
        with pytest.raises(TypeError):
            Interval(other)


def test_they_are_operands(flint, put):
    X, pi = Interval(put(np.ones((2, 2), np.float32))), flint.arb.pi()
    assert_same_ends(pi * X, X * Interval(pi, dtype="float32"))
    assert_same_ends(X @ flint.arb_mat([[pi], [1]]), X @ Interval([[pi], [1]]))
    assert rb.solve(flint.fmpq_mat([[3]]), np.array([flint.fmpz(1)], object)).contains("1/3").all()
    assert rb.add(flint.arb(1), flint.fmpq(1, 2)) == 1.5
    with pytest.raises(rb.Inexact):
        rb.add(flint.arb(1, 1), 1)
    with pytest.raises(TypeError, match="ambiguous"):
        X * flint.arb_mat(2, 2)


def test_points_of_mpmath(mpmath):
    numbers = {pair: mpmath.mpf(pair) for pair in dyadics(2000)}
    third = mpmath.mpf(1) / 3
    z, matrix, other = mpmath.mpc(third, -third), mpmath.matrix([[third, 0], [1j, 2]]), mpmath.mp.clone().mpf(1) / 3
    with mpmath.workprec(2):
        for pair, number in numbers.items():
            assert_least(number, fraction(*pair), fraction(*pair))
        assert_same_ends(Interval(z), Interval("1/3-1/3j"))
        assert_same_ends(Interval(matrix), Interval([["1/3", 0], [1j, 2]]))
        assert_same_ends(Interval(other), Interval("1/3"))
    assert enclosed([mpmath.mpf((1, HUGE)), mpmath.mpf((-1, -HUGE))]) == ([MAX, -TINY], [math.inf, 0])
    assert_same_ends(Interval(mpmath.ninf, mpmath.inf), Interval("[,]"))
    with pytest.raises(rb.InvalidArgument, match="NaN"):
        Interval(mpmath.nan)
    with pytest.raises(TypeError, match=r"iv\.pi"):
        Interval(mpmath.pi)


def test_intervals_of_mpmath(mpmath, monkeypatch):
    iv = mpmath.iv
    monkeypatch.setattr(iv, "prec", 200)
    x = iv.mpf(["0.1", "0.2"])
    assert_same_ends(Interval(x), Interval("[0.1, 0.2]"))
    assert_same_ends(Interval(iv.mpc(x, -x)), Interval("[0.1, 0.2] - [0.1, 0.2]j"))
    assert_same_ends(Interval(iv.matrix([[x, 0, iv.mpf([1, "inf"])]])), Interval([["[0.1, 0.2]", 0, "[1,]"]]))
    assert enclosed(iv.pi) == (math.pi, math.nextafter(math.pi, 4))


def test_gmpy2(gmpy2):
    numbers = {pair: gmpy2.mul_2exp(gmpy2.mpfr(pair[0]), pair[1] + 2000) / 2**2000 for pair in dyadics(2000)}
    z, far = gmpy2.mpc("0.1-1e-320j"), [gmpy2.mpfr("1e300000000"), gmpy2.mpfr("-1e-300000000")]
    with gmpy2.ieee(32):
        for pair, number in numbers.items():
            assert_least(number, fraction(*pair), fraction(*pair))
        assert_same_ends(Interval(z), Interval("0.1-1e-320j"))
        assert enclosed(far) == ([MAX, -TINY], [math.inf, 0])
    big = 2**53 + 1
    assert_same_ends(Interval([gmpy2.mpq(1, 3), gmpy2.mpz(big), gmpy2.xmpz(big)]), Interval(["1/3", big, big]))
    assert_same_ends(Interval(gmpy2.inf(-1), gmpy2.mpfr("-0")), Interval("[,-0]"))
    with pytest.raises(rb.InvalidArgument, match="NaN"):
        Interval(gmpy2.nan())


def test_none_of_them_is_imported():
    code = (
        "import sys, roundblas; roundblas.Interval([['1']]); assert not {'flint', 'mpmath', 'gmpy2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
