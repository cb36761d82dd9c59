"""The steps that proofs are made of: comparisons, residuals, and weighted norms of intervals."""

import itertools
import operator
from fractions import Fraction
from unittest import mock

import numpy as np
import pytest
import roundblas as rb
from exact import Exact, assert_encloses, assert_rounded_once, assert_same_bits, ends, exact, host, layouts, random
from roundblas import Interval, _library, _places

ORDERS = {"less": operator.lt, "less_equal": operator.le, "greater": operator.gt, "greater_equal": operator.ge}


def close_intervals(dtype):
    """All intervals with ends among the numbers that a flush to zero would confuse, and some others."""
    tiny = float(np.finfo(dtype).smallest_subnormal)
    numbers = [-np.inf, -1, -2 * tiny, -tiny, -0.0, 0.0, tiny, 2 * tiny, 1, np.inf]
    return [(a, b) for a, b in itertools.combinations_with_replacement(numbers, 2) if a < np.inf and b > -np.inf]


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_comparisons_are_exact(put, dtype):
    pairs = close_intervals(dtype)
    X = Interval(*(put(np.array(side, dtype)) for side in zip(*pairs, strict=True)))
    for name, relation in ORDERS.items():
        answers = getattr(X[:, None], "certainly_" + name)(X)
        assert type(answers) is type(X.lower)
        assert host(answers).tolist() == [[all(relation(a, b) for a in x for b in y) for y in pairs] for x in pairs]
    holds = [[x[0] <= y[0] and y[1] <= x[1] for y in pairs] for x in pairs]
    assert host(X[:, None].contains(X)).tolist() == host((X[:, None] * 1j).contains(X * 1j)).tolist() == holds
    assert host(X.contains(put(np.array(-0.0, dtype)))).tolist() == [a <= 0 <= b for a, b in pairs]


def test_an_order_with_a_number_that_the_type_cannot_hold(put):
    below, above = (Interval(put(end)) for end in (Interval("0.1").lower, Interval("0.1").upper))
    assert (bool(below.certainly_less_equal("0.1")), bool(above.certainly_less_equal("0.1"))) == (True, False)
    assert (bool(below.certainly_greater_equal("0.1")), bool(above.certainly_greater_equal("0.1"))) == (False, True)
    assert not Interval(put(np.float32(0.1))).certainly_less_equal(0.1)
    for test in below.certainly_less, below.contains:
        with pytest.raises(rb.InvalidArgument, match="NaN"):
            test(put(np.array([np.nan])))
    with pytest.raises(TypeError, match="real intervals"):
        below.certainly_less(1j)
    with pytest.raises(rb.InvalidArgument, match="broadcast"):
        Interval(put(np.ones(2))).certainly_less([1, 2, 3])


def test_the_mignitude(put):
    assert host(Interval(put(np.array([-3.0, -2, 1, -np.inf])), [2, -1, 4, -5]).mig).tolist() == [0, 1, 1, 5]
    assert host(Interval(put(np.array([3 + 4j, -1 - 9j, -1 - 1j])), [1e300 + 5j, 1 - 2j, 1 + 1j]).mig).tolist() == [
        5,
        2,
        0,
    ]


@pytest.mark.parametrize(
    "shapes", [((3, 9), (9, 4)), ((3, 9), (9,)), ((9,), (9, 4)), ((9,), (9,)), ((2, 3, 9), (9, 4))]
)
def test_a_residual_of_points_is_the_least_enclosure(put, dtype, shapes):
    a, b = (random(shape, dtype, seed) for seed, shape in enumerate(shapes))
    c = np.asarray(a @ b)
    product = np.array([np.dot(matrix, exact(b)) for matrix in exact(a)]) if a.ndim == 3 else np.dot(exact(a), exact(b))
    for make, C in itertools.product([put, lambda x: Interval(put(x))], layouts(c, put) if c.ndim else [put(c)]):
        R = rb.enclose(make(a), make(b), C=C, alpha=-1, beta=1, tight=True)
        assert_rounded_once(R.lower, exact(c) - product, "down")
        assert_rounded_once(R.upper, exact(c) - product, "up")
        assert_same_bits(C, c)


@pytest.mark.parametrize("tight", [False, True])
def test_any_scalars_and_addend(put, tight):
    a, b, c = random((3, 5)), random((5, 4)), random(4)
    numbers = {2: Exact(2), -0.5: Exact(-0.5), 0: Exact(0), "1/3": Exact("1/3"), 1 + 2j: Exact(1, 2)}
    for alpha, beta in itertools.product(numbers, repeat=2):
        truth = (exact(a) @ exact(b)) * numbers[alpha] + exact(c) * numbers[beta]
        assert_encloses(rb.enclose(put(a), b, C=c, alpha=alpha, beta=beta, tight=tight), truth)
        assert_encloses(rb.enclose(put(a), b, alpha=alpha, tight=tight), (exact(a) @ exact(b)) * numbers[alpha])
    one = put(np.ones((1, 1), "float32"))
    assert ends(rb.enclose(one, one, C="[1, 2]", alpha=Interval(2, 3), beta=-1, tight=tight)) == ([[0]], [[2]])
    assert ends(rb.enclose(one[:, :0], one[:0], C="[1, 2]", tight=tight)) == ([[1]], [[2]])
    tenth = rb.enclose(one, one, alpha=0.1, tight=tight)
    assert tenth.dtype == "float32"
    assert_encloses(tenth, [[0.1]], 1)


def test_bad_residuals():
    a = np.eye(2)
    for options, cause in [
        ({"beta": 1}, "missing"),
        ({"C": np.ones((3, 2, 2))}, "broadcast"),
        ({"C": a * np.nan}, "NaN"),
        ({"alpha": np.inf}, "not finite"),
        ({"alpha": [1, 2]}, "one number"),
    ]:
        with pytest.raises(rb.InvalidArgument, match=cause):
            rb.enclose(a, a, **options)


def test_weighted_norms(put):
    x, a = random(5), random((5, 5))
    w, sizes, moduli = Interval("1.1") ** np.arange(5), abs(np.vectorize(Fraction)(x)), abs(np.vectorize(Fraction)(a))
    truth = np.array([Fraction("1.1") ** k for k in range(5)])
    assert_encloses(Interval(put(x)).norm(1, weights=w), sum(truth * sizes), 16)
    assert_encloses(Interval(put(x * 1j)).norm(np.inf, weights=w), max(truth * sizes), 16)
    assert_encloses(Interval(put(x)).norm(2, weights=w) ** 2, sum((truth * sizes) ** 2), 32)
    assert_encloses(Interval(put(a)).norm(1, weights=w), max(truth @ moduli / truth), 32)
    assert_encloses(Interval(put(a)).norm(np.inf, weights=w), max(truth * (moduli @ (1 / truth))), 32)
    assert_encloses(Interval(put(a[:, :2])).norm(1, weights=(w, w[3:])), max(truth @ moduli[:, :2] / truth[3:]), 32)
    assert_encloses(Interval(put(a)).norm(1, 0, weights=w), truth @ moduli, 16)
    stack = Interval(put(np.stack([a.T, 2 * a.T], 1)))
    assert_encloses(stack.norm(1, (2, 0), weights=w), max(truth @ moduli / truth) * np.array([1, 2]), 32)


def test_wide_weights(put):
    w = Interval(put(np.array([1.0, 4])), [2, 8])
    assert ends(Interval([3, -1]).norm(1, weights=w)) == (7, 14)
    assert ends(Interval([[0, 0], [1, 0]]).norm(1, weights=w)) == (2, 8)  # it takes (1, 0) to (0, 1)
    assert ends(Interval(np.eye(2)).norm(1, weights=w)) == (1, 1)
    assert ends(Interval(np.eye(2)).norm(1, weights=(w, w))) == (0.5, 2)
    assert ends(Interval([3, -1]).norm(1, weights=(1, 2))) == (5, 5)
    for weights, cause in ([1, 0], "positive"), ([1, "[-1, 1]"], "positive"), ([1], "2 weights"), ([1, np.nan], "NaN"):
        with pytest.raises(rb.InvalidArgument, match=cause):
            w.norm(1, weights=weights)
    with pytest.raises(rb.InvalidArgument, match="a pair of them a matrix"):
        w.norm(1, weights=(w, w))
    with pytest.raises(TypeError, match="real"):
        w.norm(1, weights=[1, 1j])


@pytest.mark.parametrize("order", [None, 1, 2, np.inf])
@pytest.mark.parametrize("axis", [0, -1, (0, 2), (2, 1)])
def test_norms_along_axes(put, dtype, order, axis):
    x = random((2, 3, 4), dtype)
    for keepdims in False, True:
        N, near = Interval(put(x)).norm(order, axis, keepdims), np.linalg.norm(x.astype(complex), order, axis, keepdims)
        assert N.shape == near.shape
        assert host(N.inflate(absolute=1e-14).contains(near)).all()
        ulps = 8 if order != 2 or isinstance(axis, int) else 1000
        assert (host(N.rad) < ulps * np.finfo(dtype).eps * near).all()


def test_euclidean_norms_along_an_axis_at_any_scale(put):
    scales = np.array([[2.0**-1070], [1], [2.0**1020], [0]])
    N = Interval(put(scales * [3, 4])).norm(axis=1)
    assert ends(N) == ((5 * scales[:, 0]).tolist(),) * 2
    assert ends(Interval(put(np.array([[5.0, 12]])), [[5, np.inf]]).norm(axis=1)) == ([13], [np.inf])
    for order in 1, 2, np.inf:
        assert ends(Interval(put(np.zeros((0, 2)))).norm(order, 0)) == ([0, 0], [0, 0])


def test_a_sum_is_the_least_enclosure(put, dtype):
    x = random((3, 50), dtype)
    X = Interval(put(x)) / 3
    for axis in None, 0, 1:
        assert_rounded_once(X.sum(axis).lower, exact(X.lower).sum(axis), "down")
        assert_rounded_once(X.sum(axis).upper, exact(X.upper).sum(axis), "up")
    largest = float(np.finfo(dtype).max)
    Y = Interval(
        put(np.array([[largest, largest], [-np.inf, 1]], dtype)), np.array([[largest] * 2, [0, np.inf]], dtype)
    )
    assert ends(Y.sum(1)) == ([largest, -np.inf], [np.inf, np.inf])
    assert ends(Y[:, :0].sum(1)) == ([0, 0], [0, 0])
    assert ends(Y[:0].sum()) == (0, 0)


@pytest.mark.parametrize("real", [np.float32, np.float64])
def test_extrema_keep_infinite_ends(put, real):
    whole = Interval(put(np.full((2, 3), -np.inf, real)), put(np.full((2, 3), np.inf, real)))
    for X in whole.max(), whole.min(), whole.max(1), whole.min(1):
        assert (host(X.lower) == -np.inf).all()
        assert (host(X.upper) == np.inf).all()


def test_extrema_do_not_trust_a_library_with_infinities():
    """The reductions of CuPy 13.0 start from the finite number that is furthest away."""

    def limits(x):
        return np.finfo(x.dtype) if x.dtype.kind == "f" else np.iinfo(x.dtype)

    place = _places.Host()
    place.on_gpu, place.library = True, mock.Mock(wraps=np, int64=np.int64, float64=np.float64)
    place.library.amax = lambda x, axis: x.max(axis, initial=limits(x).min)
    place.library.amin = lambda x, axis: x.min(axis, initial=limits(x).max)
    for name, end in ("max", -np.inf), ("min", np.inf):
        assert _places.Place.row_extrema(place, name, np.full((1, 2), end), _library.D).tolist() == [end]
