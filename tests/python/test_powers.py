"""Integer powers of intervals, against exact ranges."""

import math
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
import pytest
from exact import Exact, assert_same_bits, ends, host, layouts, random
from roundblas import Interval

INF = math.inf


def step(x, toward, count):
    for _ in range(count):
        x = np.nextafter(x, type(x)(toward))
    return float(x)


def assert_sharp(X, ranges):
    """Each end must be a bound, and the number two steps inside it must not be one."""
    with np.errstate(over="ignore"):
        for lower, upper, (least, most) in zip(host(X.lower), host(X.upper), ranges, strict=True):
            assert float(lower) <= least < step(lower, INF, 2)
            assert step(upper, -INF, 2) < most <= float(upper)


def test_known_ranges(put):
    for (lower, upper), n, expected in [
        ((-1, 2), 3, (-1, 8)),
        ((-2, 1), 5, (-32, 1)),
        ((-2, 1), 4, (0, 16)),
        ((-3, 3), 33, (-(3**33), 3**33)),
        ((-INF, 2), 3, (-INF, 8)),
        ((-INF, INF), 4, (0, INF)),
        ((2, INF), -3, (0, 0.125)),
        ((-INF, -2), -3, (-0.125, 0)),
        ((0, 2), -3, (0.125, INF)),
        ((-2, 0), -3, (-INF, -0.125)),
        ((-1, 2), -3, (-INF, INF)),
        ((-1, 2), -2, (0.25, INF)),
        ((0, 0), 7, (0, 0)),
        ((0, 0), -3, (-INF, INF)),
        ((2, 2), -1074, (5e-324, 5e-324)),
        ((-1, 1), 10**30 + 1, (-1, 1)),
        ((0.5, 2), 10**30, (0, INF)),
        ((1 + 2**-52,) * 2, 1000, (1 + 1000 * 2**-52, 1 + 1001 * 2**-52)),
    ]:
        assert ends(Interval(put(np.array(float(lower))), upper) ** n) == expected


@pytest.mark.parametrize("real", ["float32", "float64"])
@pytest.mark.parametrize("n", [2, 3, 4, 7, 100, 1001, -1, -2, -3, -8, -1001])
def test_real_powers_are_sharp_from_underflow_to_overflow(put, real, n):
    info, rng = np.finfo(real), np.random.default_rng(abs(n))
    anywhere, subnormal = rng.uniform(-1.2, 1.2, 40) * info.maxexp, info.minexp - rng.uniform(-3, info.nmant + 3, 40)
    exponents = np.clip(np.concatenate([anywhere, subnormal]) / n, info.minexp - info.nmant, info.maxexp - 1)
    x = (2**exponents * rng.choice([-1, 1], 80)).astype(real)
    powers = [Fraction(value) ** n for value in x.tolist()]
    assert_sharp(Interval(put(x)) ** n, zip(powers, powers, strict=True))
    lower, upper = np.sort([x[:40], np.copysign(x[40:], x[:40] if n < 0 else x[40:])], axis=0)
    members = [[a, b] + [0] * (a < 0 < b) for a, b in zip(lower.tolist(), upper.tolist(), strict=True)]
    images = [[Fraction(member) ** n for member in some] for some in members]
    assert_sharp(Interval(put(lower), put(upper)) ** n, [(min(image), max(image)) for image in images])


@pytest.mark.parametrize(
    ("real", "n"), [("float32", 5**8), ("float32", -(5**11)), ("float64", 7**20), ("float64", -(7**14))]
)
def test_very_high_powers(put, real, n):
    x = np.exp(np.linspace(-0.9, 0.9, 41) * np.log(np.finfo(real).max) / n).astype(real)
    with localcontext(prec=80):
        powers = [Fraction(Decimal(value) ** n) for value in x.tolist()]
    assert_sharp(Interval(put(x)) ** n, zip(powers, powers, strict=True))


@pytest.mark.parametrize("kind", ["complex64", "complex128"])
@pytest.mark.parametrize("n", [2, 3, 40, -2, -33])
def test_complex_powers_of_points_are_sharp_beside_their_modulus(put, kind, n):
    z = np.exp(random(20, kind) / 2).astype(kind)
    for value, lower, upper in zip(z.tolist(), *ends(Interval(put(z)) ** n), strict=True):
        truth = math.prod([Exact(value.real, value.imag)] * abs(n), start=Exact(1))
        truth = truth if n > 0 else Exact(1) / truth
        assert lower.real <= truth.real <= upper.real
        assert lower.imag <= truth.imag <= upper.imag
        assert abs(upper - lower) <= 2 * float(np.finfo(kind).eps) * abs(upper)


def test_powers_of_rectangles(put):
    assert ends(Interval(put(np.array(-1 - 1j)), 1 + 1j) ** 2) == (-1 - 2j, 1 + 2j)
    Z = Interval(put(np.array(1 + 1j)), 2 + 1.5j)
    for n in 3, 6, -5:
        assert all(Interval(member) ** n in Z**n for member in (1.01 + 1.01j, 1.99 + 1.49j, 1.01 + 1.49j, 1.5 + 1.2j))
        assert np.isfinite(ends(Z**n)).all()
    assert ends(Interval(put(np.array(1j))) ** (10**20 + 1)) == (1j, 1j)
    lower, upper = ends((Interval(put(np.array(1e200 + 0j))) ** 5).real)
    assert lower >= 1e308 and upper == INF


def test_a_power_does_not_depend_on_the_layout(put, dtype):
    x = random((3, 4), dtype)
    for u in layouts(x, put):
        assert_same_bits((Interval(u) ** -3).upper, (Interval(x) ** -3).upper)
    assert (Interval(put(x[:0])) ** -3).shape == (0, 4)
