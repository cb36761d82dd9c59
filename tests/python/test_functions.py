"""Elementary functions, powers and constants, by every way that Python offers."""

import pickle
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import Exact, assert_encloses, assert_same_bits, ends, exact, host, random
from roundblas import Interval

METHODS = ["exp", "expm1", "log", "log1p", "sin", "cos", "tan", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh"]


def true_values(mp, function, *arrays):
    """The function's values to 300 bits, which is far more than any rounding to binary64 here needs."""

    def fraction(x):
        mantissa, exponent = x.man_exp
        return int(mp.sign(x)) * abs(int(mantissa)) * Fraction(2) ** int(exponent)

    values = [mp.mpc(function(*map(mp.mpmathify, each))) for each in zip(*(x.tolist() for x in arrays), strict=True)]
    return [Exact(fraction(z.real), fraction(z.imag)) for z in values]


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_methods_and_ufuncs_enclose(put, mp, dtype, name):
    x = np.linspace(0.01, 0.99, 23, dtype=dtype)
    Y = getattr(np, name)(Interval(put(x)))
    assert (Y.dtype, type(Y.lower)) == (dtype, type(put(x)))
    assert_encloses(Y, true_values(mp, getattr(mp, name.replace("arc", "a")), x), 2)
    assert_same_bits(Y.lower, getattr(Interval(x), name)().lower)
    assert_same_bits(Y.upper, getattr(Interval(x), name)().upper)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_derived_ufuncs(put, mp, dtype):
    x, y = 1 + abs(random(9, dtype)), random(9, dtype, 1)
    X, Y = Interval(put(x)), Interval(put(y))
    for result, function in [
        (np.exp2(Y), lambda x, y: 2**y), (np.log2(X), lambda x, y: mp.log(x, 2)),
        (np.log10(X), lambda x, y: mp.log10(x)),
        (np.radians(Y), lambda x, y: mp.radians(y)), (np.rad2deg(Y), lambda x, y: mp.degrees(y)),
        (np.arctan2(Y, -x), lambda x, y: mp.atan2(y, -x)), (np.angle(X + Y * 1j), lambda x, y: mp.atan2(y, x)),
        (X**Y, pow), (X ** put(y), pow), (put(x) ** Y, pow), (np.power(x, Y), pow), (np.float_power(X, y), pow),
        (2**Y, lambda x, y: 2**y), (X ** "1/3", lambda x, y: mp.cbrt(x)), (X**0.5, lambda x, y: mp.sqrt(x)),
    ]:  # fmt: skip
        assert result.dtype == dtype
        assert_encloses(result, true_values(mp, function, x, y), 6)


def test_complex_functions(put, mp):
    z = random(9, "complex128")
    Z = Interval(put(z))
    assert_encloses(np.exp(Z), true_values(mp, mp.exp, z), 8)
    assert_encloses(np.log(Z), true_values(mp, mp.log, z), 8)
    assert_encloses(Z**0.25, true_values(mp, lambda z: z**0.25, z), 16)
    with pytest.raises(rb.NotSupported, match="exp and log"):
        np.sin(Z)


def test_arrays_of_integers_as_exponents(put):
    n = np.arange(-5, 9)
    assert_encloses(Interval("-1.1") ** put(n), [Fraction("-1.1") ** k for k in n.tolist()], 16)
    assert ends(Interval(put(np.array(-1.0)), 2) ** [0, 2, 3]) == ([1, 0, -1], [1, 4, 8])
    z = np.array(0.75 - 0.5j)
    powers = np.cumprod([Exact(1), *[exact(z)[()]] * 8])
    assert_encloses(Interval(put(z)) ** n, [*(Exact(1) / power for power in powers[5:0:-1]), *powers], 16)
    assert ends(Interval(put(np.array(0j))) ** [0, 1, 2.0]) == ([1, 0, 0], [1, 0, 0])
    X = Interval(put(np.array([2.0, 3])))
    X **= [3, 2]
    assert ends(X) == ([8, 9], [8, 9])


def test_members_outside_the_domain_are_refused(put):
    X = Interval(put(np.array([0.5, -2])), 2)
    for misuse in np.log, np.log1p, np.sqrt, lambda X: X ** Interval(1, 3), lambda X: X**0.5:
        with pytest.raises(rb.InvalidArgument, match=r"\[1\] reaches below"):
            misuse(X)


def test_the_constants(put, mp):
    for constant, value in (rb.pi, mp.pi), (rb.e, mp.e):
        assert float(constant.lower) < value < float(constant.upper) == np.nextafter(constant.lower, 4)
        before, alias = ends(constant), constant
        alias += 1
        for view in constant, constant.reshape(1), constant[None]:
            with pytest.raises(ValueError, match="read-only"):
                view[...] = 3
        assert ends(constant) == ends(pickle.loads(pickle.dumps(constant))) == before
    assert host(np.sin(put(np.arange(4)) * rb.pi).contains(0)).all()
