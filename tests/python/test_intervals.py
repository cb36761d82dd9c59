"""The Interval class: its operators, set relations, indexing and text."""

import contextlib
import copy
import itertools
import operator
import pickle
import sys
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import assert_encloses, assert_same_bits, ends, exact, host, layouts, random
from roundblas import Interval

OPERATORS = operator.add, operator.sub, operator.mul, operator.truediv


@pytest.mark.parametrize("operation", [*OPERATORS, operator.matmul])
def test_operators_enclose_with_arrays_on_either_side(put, dtype, operation):
    x, y = random((4, 4), dtype), random((4,), dtype, 1)
    for u in layouts(x, put):
        for left, right in (Interval(u), put(y)), (u, Interval(put(y))), (Interval(u), Interval(y)), (x, Interval(y)):
            assert_encloses(operation(left, right), operation(exact(x), exact(y)))


@pytest.mark.parametrize("operation", [*OPERATORS, operator.matmul])
def test_wide_intervals_hold_the_results_of_their_members(put, dtype, operation):
    x, y = 8 + random((2, 3, 3), dtype), 8 + random((3, 3), dtype, 1)
    X, Y = Interval.from_midrad(put(x), 2**-10), Interval.from_midrad(put(y), 2**-10).T
    for a, b in (X.lower, Y.lower), (X.lower, Y.upper), (X.upper, Y.mid):
        assert_encloses(operation(X, Y), operation(exact(a), exact(b)), ulps=0.2 / np.finfo(dtype).eps)


def test_an_enclosure_does_not_depend_on_the_layout(put, dtype):
    a, x = random((9, 100), dtype), random(100, dtype)
    products = [
        rb.enclose,
        lambda a, x: a[0] @ Interval.from_midrad(x, 0.75),
        lambda a, x: Interval.from_midrad(a, 0.75) @ x,
        lambda a, x: a @ Interval.from_midrad(x, 0.75),
        lambda a, x: Interval.from_midrad(x, 0.75) @ a.T,
    ]
    for product in products:
        for u, v in zip(layouts(a, put), layouts(x, put), strict=False):
            assert_same_bits(product(u, v).lower, product(put(a), put(x)).lower)


def test_numbers_on_either_side():
    third = Fraction(1, 3)
    for number in third, 2**53 + 1, 0.1, np.float32(0.1), np.int64(3):
        value = Fraction(number.item() if isinstance(number, np.generic) else number)
        for operation in OPERATORS:
            assert_encloses(operation(Interval("1/3"), number), operation(third, value), 8)
            assert_encloses(operation(number, Interval("1/3")), operation(value, third), 8)


def test_cases_from_other_libraries(put):
    wide = Interval(put(np.ones(2)), 9)
    assert ends(wide @ wide) == (-62, 162)
    assert ends(rb.enclose(wide, wide, tight=True)) == (2, 162)
    assert ends(Interval(put(np.array([0.0, 2])), [0, 3]) @ Interval([-np.inf, 1], [np.inf, 1])) == (2, 3)
    lopsided = Interval(put(np.array(-(2.0**-70))), 3)
    assert Fraction(float(lopsided.mid)) - Fraction(float(lopsided.rad)) <= -(2.0**-70)
    assert ends(Interval(1, 2) / Interval(0, 4)) == (0.25, np.inf)


def test_unary_operations(put):
    X = Interval(put(np.array([-3.0, -2, 1, -np.inf])), [2, -1, 4, np.inf])
    assert ends(-X) == ([-2, 1, -4, -np.inf], [3, 2, -1, np.inf])
    assert ends(abs(X)) == ([0, 1, 1, 0], [3, 2, 4, np.inf])
    assert ends(X**2) == ([0, 1, 1, 0], [9, 4, 16, np.inf])
    assert ends(X[1:3] ** 3) == ([-8, 1], [-1, 64])
    assert ends(X[1:3] ** -2) == ([0.25, 0.0625], [1, 1])
    assert ends(X**0) == ([1] * 4, [1] * 4)
    assert ends(X.imag) == ([0] * 4, [0] * 4)
    assert ends(X[2].sqrt()) == (1, 2)
    assert host(X.mag).tolist() == [3, 2, 4, np.inf]
    Z = Interval(put(np.array([3 + 4j])), 5 + 12j)
    assert ends(Z.conj()) == ([3 - 12j], [5 - 4j])
    assert (ends(Z.real), ends(Z.imag)) == (([3], [5]), ([4], [12]))
    assert 5 - 1e-14 < float(abs(Z).lower[0]) <= 5
    assert 13 <= float(abs(Z).upper[0]) < 13 + 1e-14
    with pytest.raises(rb.InvalidArgument, match="below zero"):
        X.sqrt()


def test_sums(put, dtype):
    x = random((2, 3, 4), dtype)
    for axis in None, 1, (0, 2):
        assert_encloses(Interval(put(x)).sum(axis), exact(x).sum(axis))


def test_norms(put):
    X = Interval(put(np.array([[-4.0, 0], [-1, 3]])), [[-3, 0], [2, 4]])
    assert ends(X.norm(1)) == (3, 6)
    assert ends(X.T.norm(1)) == ends(X.norm(np.inf)) == (3, 6)
    assert ends(X[:, 0].norm(np.inf)) == (3, 4)
    assert ends(X[1].norm(1)) == (3, 6)
    lower, upper = ends(X.norm())
    assert 18 - 1e-13 < Fraction(lower) ** 2 <= 18
    assert 36 <= Fraction(upper) ** 2 < 36 + 1e-13
    for matrix in [[3.0, 4], [4, -3]], [[3, 4j], [4j, 3]]:  # five times a unitary matrix
        lower, upper = ends(Interval(put(np.array(matrix))).norm(2, tight=True))
        assert 4.999999 < lower <= 5 <= upper < 5.2
    assert ends(Interval(put(np.zeros((2, 2)))).norm(2))[0] == 0
    assert ends(Interval(put(np.zeros((0, 2)))).norm(2)) == (0, 0)


def test_containment(put):
    X = Interval(put(np.array([0.0, 1])), [1, 2])
    assert host(X.contains(0.5)).tolist() == [True, False]
    assert host(X.contains(1 + Fraction(1, 10**30))).tolist() == [False, True]
    assert [1, 1] in X
    assert [1, 3] not in X
    assert X.issubset(X)
    assert not X.isinterior(X)
    assert X.isinterior(X.inflate(absolute=1e-300))
    assert not X.inflate(0.1).issubset(X)
    assert X.isdisjoint([0, 0])
    assert not X.isdisjoint([1, 1])
    assert ends(X.hull(3)) == ([0, 1], [3, 3])
    assert ends(X.intersect("[0.5, 1.5]")) == ([0.5, 1], [1, 1.5])
    assert Interval(0, 1 + 1j).contains([0.5j, 2j, 2]).tolist() == [True, False, False]
    with pytest.raises(rb.InvalidArgument, match="empty"):
        X.intersect(0)
    with pytest.raises(rb.InvalidArgument, match="equal shapes"):
        _ = 0 in X
    with pytest.raises(rb.InvalidArgument, match="equal shapes"):
        X.isdisjoint(0)  # true of the zero vector, though X[0] holds zero
    with pytest.raises(TypeError, match="must be an Interval"):
        Interval("0.1").issubset("0.1")


def test_indexing_and_assignment(put):
    source = put(np.arange(6.0).reshape(2, 3))
    X = Interval(source)
    X[0, 0], X[1, 1:] = "0.1", Interval(7, 8)
    row = X[0]
    row += 1
    X[1, 0] *= -1
    assert float(source[0, 0]) == 0
    assert_encloses(X[0, 0], Fraction(11, 10), 2)
    assert ends(X[1]) == ([-3, 7, 7], [-3, 8, 8])
    assert ends(X[X.upper > 5]) == ([7, 7], [8, 8])
    assert (X.T.shape, X.reshape(-1).shape, len(X), X.size, [x.ndim for x in X]) == ((3, 2), (6,), 2, 6, [1, 1])
    X[0] = -X[0]
    assert ends(X[0, 1]) == (-2, -2)
    before = ends(X)
    for value, error in (1j, TypeError), (np.nan, rb.InvalidArgument):
        with pytest.raises(error):
            X[0] = value
    assert ends(X) == before
    narrow = X.astype("float32")
    narrow[0, 0] = 0.1
    assert float(narrow.lower[0, 0]) < 0.1 < float(narrow.upper[0, 0])


@pytest.mark.parametrize("operation", ["add", "sub", "mul", "truediv", "pow", "matmul"])
def test_operators_in_place_reach_through_views(put, operation):
    X = Interval(put(np.array([[2.0, 3], [4, 5]])))
    other = np.diag([2.0, 4]) if operation == "matmul" else 2
    expected = ends(getattr(operator, operation)(X[0], other))
    getattr(operator, "i" + operation)(X[0], other)
    assert ends(X[0]) == expected


def test_both_ends_of_a_modulus_move_together(put):
    M = abs(Interval(put(np.array([[1j, 3], [2, 4]])), 10 + 1j).T)
    before = ends(M)
    lower, upper = ends(np.ravel(M, "K"))
    assert sorted(zip(lower, upper, strict=True)) == sorted(zip(*ends(M.reshape(-1)), strict=True))
    M.reshape(-1)[1] = 20
    assert ends(M[0, 1]) in ((20, 20), (before[0][0][1], before[1][0][1]))


def test_arithmetic_on_an_end_cannot_change_the_interval(put):
    X = Interval(put(np.array([1.0, 2])), [3, 4])
    for end in X.lower, X.upper:
        with pytest.raises(ValueError, match="read-only") if put is np.array else contextlib.nullcontext():
            end -= 1
    X[0] = 0
    assert ends(X) == ([0, 2], [0, 4])


def test_a_repeated_index_stores_both_ends_of_one_interval(put):
    X, lower = Interval(put(np.zeros(3))), np.arange(30_000.0)
    X[put(lower.astype(np.int64) % 3)] = Interval(put(lower), put(lower + 0.5))
    assert ends(X)[1] == [end + 0.5 for end in ends(X)[0]]
    assert [end % 3 for end in ends(X)[0]] == [0, 1, 2]
    X[[0, 2]] = Interval(7, 8)
    assert ends(X[::2]) == ([7, 7], [8, 8])


def test_an_interrupted_assignment_changes_both_ends_or_neither():
    """Python runs a signal's handler on entering a function, so this interrupts each entry in turn."""
    X, new = Interval([1.0], [2]), Interval(5, 6)
    for entries_left in itertools.count():

        def interrupt(frame, event, argument):
            nonlocal entries_left
            if event == "call" and (entries_left := entries_left - 1) == -1:
                raise KeyboardInterrupt

        try:
            sys.setprofile(interrupt)
            X[0] = new
        except KeyboardInterrupt:
            pass
        sys.setprofile(None)
        if ends(X) != ([1], [2]):
            break
    assert ends(X) == ([5], [6])


def test_a_numpy_matrix_is_not_multiplied_entrywise():
    A, X = np.array([[1.0, 1], [0, 1]]).view(np.matrix), Interval(np.ones((2, 2)))
    for left, right in (A, X), (X, A):
        with pytest.raises(TypeError, match="use @"):
            left * right
    assert ends(A @ X)[0] == [[2, 2], [1, 1]]


def test_bad_ends_are_refused():
    for lower, upper, words in (2, 1, "lower > upper"), (np.nan, 1, "NaN"), (np.inf, np.inf, "infinite"):
        with pytest.raises(rb.InvalidArgument, match=words):
            Interval([0, lower], [0, upper])
    with pytest.raises(rb.InvalidArgument):
        Interval.from_midrad(0, -1)


def test_midpoint_and_radius_are_enclosed():
    X = Interval.from_midrad(1, "0.1")
    assert Interval("[0.9, 1.1]").issubset(X) and X.issubset(Interval("1.0?1").inflate(absolute=1e-15))
    assert ends(Interval.from_midrad([1j, 2], 1)) == ([-1, 1 - 1j], [1 + 2j, 3 + 1j])
    assert ends(Interval.from_midrad(0j, 1 + 2j)) == (-1 - 2j, 1 + 2j)


def test_numpy_cannot_drop_the_enclosure():
    X, a = Interval([1.0, 2], [3, 4]), np.ones(2)
    for misuse in [
        np.asarray, np.argmax, float, bool, hash, max, a.dot, lambda X: np.array([X, X]), lambda X: np.array(X, object),
        lambda X: operator.iadd(a, X), lambda X: X == 1, lambda X: X != 1, lambda X: a < X,
        lambda X: np.concatenate([X, X], dtype="float32"), lambda X: np.ma.ones(2) + X,
    ]:  # fmt: skip
        with pytest.raises(TypeError):
            misuse(X)
    with pytest.raises((TypeError, ValueError)):
        a[0] = X[0]


def test_numpy_may_move_entries(put):
    X = Interval(put(np.array([1.0, 2])), [3, 4])
    assert ends(np.concatenate([X, [5]])) == ([1, 2, 5], [3, 4, 5])
    assert ends(np.diag(X)) == ([[1, 0], [0, 2]], [[3, 0], [0, 4]])
    assert ends(Interval([X[1], X[0]])) == ends(np.flip(X)) == ([2, 1], [4, 3])


def test_text_is_rounded_outward(put, dtype):
    X = Interval(put(random((2, 3), dtype))) / 3
    again = eval(repr(X))
    assert again.dtype == dtype
    assert_encloses(again, exact(X.lower), 8)
    assert_encloses(again, exact(X.upper), 8)
    for entry in X.real.reshape(-1):
        lower, upper = map(Fraction, str(entry)[1:-1].split(","))
        assert lower <= Fraction(float(entry.lower)) <= Fraction(float(entry.upper)) <= upper


def test_formats():
    assert f"{Interval('2/3'):.6}" == "[0.666666, 0.666667]"
    assert f"{Interval('-2/3') * 1e30:.2g}" == "[-6.7e+29, -6.6e+29]"
    assert repr(Interval(["0.1", "[100, inf]"])) == (
        "Interval(['[0.099999999999999991, 0.10000000000000001]', '[100, inf]'])"
    )
    with np.printoptions(legacy="1.13"):
        assert str(Interval(5, 6)) == "[5, 6]"
    assert "..." in str(Interval(np.zeros(10**4)))
    with pytest.raises(ValueError, match="number of significant digits"):
        format(Interval(1), ".2f")


def test_pickles_and_copies(put, dtype):
    X = (Interval(put(random((2, 3), dtype))) / 3).T
    for Y in pickle.loads(pickle.dumps(X)), copy.deepcopy(X), copy.copy(X):
        assert type(Y.lower) is type(X.lower)
        assert_same_bits(Y.lower, X.lower)
        assert_same_bits(Y.upper, X.upper)
