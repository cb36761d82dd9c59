"""Verified solves, least squares, determinants and definiteness of dense matrices."""

from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import assert_encloses, ends, exact, host, layouts, random


def exact_solution(a, b):
    rows = np.column_stack([exact(a), exact(b)])
    for i in range(len(rows)):
        rows[i] = rows[i] / np.array([rows[i, i]])
        for j in set(range(len(rows))) - {i}:
            rows[j] = rows[j] - rows[i] * np.array([rows[j, i]])
    return rows[:, len(rows) :].reshape(b.shape)


def test_solutions_and_inverses(put, dtype):
    a, b = random((5, 5), dtype), random((5, 2), dtype)
    truth, solver = exact_solution(a, b), rb.Solver(put(a))
    for u, v in zip(layouts(a, put), layouts(b, put), strict=True):
        assert_encloses(rb.solve(u, v), truth, 8)
        assert_encloses(rb.solve(rb.Interval(u), v[:, 1]), truth[:, 1], 8)
        assert_encloses(solver.solve(v), truth, 8)
    assert_encloses(solver.solve(1j * b[:, 0]), exact_solution(a, 1j * b[:, 0]), 8)
    assert_encloses(rb.inv(put(a)), exact_solution(a, np.eye(5)), 8)
    assert type(rb.inv(put(a)).lower) is type(put(a))


def test_least_squares(put, dtype):
    a, b = np.round(8 * random((6, 3), dtype)), np.round(8 * random((6, 2), dtype))
    gram = a.conj().T @ a  # exact, as the entries are small integers
    truth = exact_solution(gram, a.conj().T @ b)
    for u, v in zip(layouts(a, put), layouts(b, put), strict=True):
        assert_encloses(rb.lstsq(u, v), truth, 8)
        assert_encloses(rb.lstsq(rb.Interval(u), v[:, 1]), truth[:, 1], 8)
    assert_encloses(rb.lstsq(put(np.stack([a, a])), put(b))[1], truth, 8)
    assert_encloses(
        rb.lstsq(put(np.array([[1, 2, 2]], dtype)), [3]), exact_solution(3 * np.eye(3), np.array([1, 2, 2])), 8
    )
    assert not host(rb.lstsq(put(np.ones((0, 2))), np.ones(0)).upper).any()
    with pytest.raises(rb.NotVerified, match="full rank"):
        rb.lstsq(put(np.ones((3, 2), dtype)), np.ones(3))
    with pytest.raises(rb.InvalidArgument, match="6 rows"):
        rb.lstsq(put(a), np.ones(3))


def test_numpys_least_squares(put):
    a = rb.Interval(put(np.array([[3.0, 0], [4, 0], [0, 1]])))
    x, squares, rank, values = np.linalg.lstsq(a, [7, 1, 2], rcond=0.1)
    assert_encloses(x, exact([1, 2]), 8)
    assert_encloses(squares, exact([25]), 64)
    assert_encloses(values, exact([5, 1]), 16)
    assert rank == 2 and np.linalg.lstsq(a.T, [1, 1])[1].shape == (0,)
    with pytest.raises(rb.NotVerified, match="cut off"):
        np.linalg.lstsq(a, [7, 1, 2], rcond=0.5)


def test_fractions_are_solved_as_given():
    hilbert = [[Fraction(1, i + j + 1) for j in range(4)] for i in range(4)]
    assert_encloses(rb.solve(hilbert, [1, 1, 1, 1]), np.array([-4, 60, -180, 140], object), 1e6)
    assert rb.solve([[0.1, 0.3], [1, 3]], [1, 1]).lower[0] > 2.0**56
    with pytest.raises(rb.NotVerified):
        rb.solve([["0.1", "0.3"], [1, 3]], [1, 1])


def test_singular_matrices_are_not_verified(put):
    a = put(np.array([[2.0, 3, 5], [7, 11, 13], [9, 14, 18]]))
    for call in lambda: rb.solve(a, [10, 31, 41]), lambda: rb.inv(a), lambda: rb.Solver(a):
        with pytest.raises(rb.NotVerified, match="rbl_d"):
            call()


def test_eigenvalues_and_definiteness(put):
    for matrix in [[2.0, 1], [1, 2]], [[2, 1j], [-1j, 2]]:
        a = put(np.array(matrix))
        assert_encloses(rb.eigvalsh(a), exact([1, 3]), 16)
        assert rb.prove_positive_definite(a)
        with pytest.raises(rb.NotVerified):
            rb.prove_positive_definite(rb.Interval(a) - np.eye(2))
    for a in layouts(np.array([[2.0, 5], [1, 2]]), put):
        assert_encloses(rb.eigvalsh(a, lower=True), exact([1, 3]), 16)
        assert_encloses(rb.eigvalsh(a, lower=False), exact([-3, 7]), 16)
        with pytest.raises(rb.InvalidArgument, match="not symmetric"):
            rb.prove_positive_definite(a)
    with pytest.raises(rb.InvalidArgument, match="lower must be"):
        rb.eigvalsh(a, lower="U")


def test_shapes(put):
    assert host(rb.solve(put(np.ones((0, 0))), np.ones(0)).lower).shape == (0,)
    for a, b in (np.ones((2, 3)), np.ones(2)), (np.eye(2), np.ones(3)), (np.eye(2), np.ones(())):
        with pytest.raises(rb.InvalidArgument, match="must be a"):
            rb.solve(put(a), put(b))


def test_determinants(put):
    assert ends(rb.det(put(np.array([[0.0, 2], [3, 0]])))) == (-6, -6)
    assert ends(rb.det(put(np.array([[2j, 1], [1, 3]], np.complex64)))) == (-1 + 6j, -1 + 6j)
    assert ends(rb.det(rb.Interval(put(np.array([[1.0, 1], [1, 0]])), put(np.array([[1.0, 1], [1, 2]]))))) == (-1, 1)
    assert ends(rb.det(put(np.zeros((0, 0))))) == (1, 1)
    assert ends(rb.det(put(np.eye(9) * 2.0**1000))) == (np.finfo(float).max, np.inf)
    assert ends(rb.det(put(np.eye(9) * -(2.0**-1000)))) == (-5e-324, 0)
    with pytest.raises(rb.InvalidArgument, match="square"):
        rb.det(put(np.ones((2, 3))))


def test_logarithms_of_determinants(put):
    sign, log = rb.slogdet(put(np.eye(9) * -(2.0**1000)))
    # 9000 log 2 = 6238.32462503950778475508909312...
    assert ends(sign) == (-1, -1) and ends(log) == ends(rb.Interval("6238.32462503950778475508909312"))
    assert type(log.lower) is type(sign.lower) is type(rb.det(put(np.eye(1))).lower)
    assert [ends(x) for x in rb.slogdet(put(np.eye(3)))] == [(1, 1), (0, 0)]
    sign, log = rb.slogdet(put(np.ones((3, 3))))
    assert ends(sign) == (0, 0) and ends(log) == (-np.inf, -np.finfo(float).max)
    sign, log = rb.slogdet(put(np.array([[3 + 4j]])))
    assert "0.6+0.8j" in sign and "1.60943791243410037460075933323" in log
    assert abs(np.subtract(*ends(sign))) < 1e-15 and abs(np.subtract(*ends(log))) < 1e-15
