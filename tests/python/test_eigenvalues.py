"""Eigenvalues of general matrices, against mpmath at a high precision and against closed forms."""

import itertools

import numpy as np
import pytest
import roundblas as rb
from roundblas import Interval


def end_arrays(x):
    return [np.array(end.tolist()) for end in (x.lower, x.upper)]


def widths(x):
    lower, upper = end_arrays(x)
    return np.maximum((upper - lower).real, (upper - lower).imag)


def expect_spectrum(values, counts, exact):
    """Each rectangle must contain as many exact values as its count. The slack of 1e-60 allows for mpmath's own errors
    in a part that is exactly zero.
    """
    assert len(counts) == len(exact)
    for lower, upper, count in zip(*end_arrays(values), counts, strict=True):
        inside = [
            z.real - float(lower.real) > -1e-60
            and z.real - float(upper.real) < 1e-60
            and z.imag - float(lower.imag) > -1e-60
            and z.imag - float(upper.imag) < 1e-60
            for z in exact
        ]
        assert sum(inside) == count


def random_matrix(n, is_complex, seed=1):
    parts = np.random.default_rng(seed).standard_normal((2, n, n))
    return parts[0] + 1j * parts[1] if is_complex else parts[0]


def eigenvalues_of(mp, a):
    return mp.eig(mp.matrix(a.tolist()), right=False)


@pytest.mark.parametrize("is_complex", [False, True])
def test_random_matrices(put, mp, is_complex):
    a = random_matrix(9, is_complex)
    values, vectors, counts = rb.eig(put(a), return_counts=True)
    exact = eigenvalues_of(mp, a)
    expect_spectrum(values, counts, exact)
    assert type(values.lower) is type(vectors.upper) is type(put(a))
    assert np.all(widths(values) <= 2 * np.spacing(abs(end_arrays(values)[1]))) and widths(vectors).max() < 1e-14
    is_real = (end_arrays(values)[0].imag == 0) & (end_arrays(values)[1].imag == 0)
    assert is_real.sum() == sum(abs(z.imag) < 1e-60 for z in exact)
    residual = put(a) @ vectors - vectors * values
    assert all(np.all(side * end.view(float) >= 0) for side, end in zip((-1, 1), end_arrays(residual), strict=True))


def test_the_grcar_matrix(put, mp):
    """Its eigenvectors have a condition of 1e17. Each exact value is a root of the characteristic polynomial."""
    n = 100
    values, counts = rb.eigvals(put(sum(np.eye(n, k=k) for k in range(4)) - np.eye(n, k=-1)), return_counts=True)
    assert counts.max() == 1 and widths(values).max() < 1e-13

    def characteristic(z):
        minors = [0, 0, 0, 1]
        for _ in range(n):
            minors = [*minors[1:], (1 - z) * minors[3] + sum(minors[:3])]
        return minors[3]

    starts = [mp.mpc(complex(z)) for z in end_arrays(values)[0] if z.imag > 0]
    roots = [mp.findroot(characteristic, (z, z + 1e-12), verify=False) for z in starts]
    expect_spectrum(values, counts, roots + [z.conjugate() for z in roots])


def test_a_chain_whose_balancing_leaves_the_range(put, mp):
    n = 120
    values, counts = rb.eigvals(put(np.eye(n, k=1) * 2.0**20 + np.eye(n, k=-1) * 2.0**-20), return_counts=True)
    expect_spectrum(values, counts, [2 * mp.cos(mp.pi * (k + 1) / (n + 1)) for k in range(n)])
    assert widths(values).max() < 1e-15 and not np.any(end_arrays(values.imag))


def test_close_pairs_are_split_as_far_as_binary64_can(mp):
    wilkinson = np.diag(abs(np.arange(-10.0, 11))) + np.eye(21, k=1) + np.eye(21, k=-1)
    values, counts = rb.eigvals(wilkinson, return_counts=True)
    expect_spectrum(values, counts, list(mp.eigsy(mp.matrix(wilkinson.tolist()), eigvals_only=True)))
    assert counts.max() == 1 and widths(values).max() < 4e-15


@pytest.mark.parametrize(("radius", "widest"), [(1e-9, 1e-8), (0.02, 0.2), (0.3, 7), (5, 30)])
def test_every_corner_of_an_interval_matrix(mp, radius, widest):
    for a in np.array([[1.0, 2], [-3, 0.5]]), np.array([[1.0, 2], [1, -1]]):
        values, counts = rb.eigvals(Interval(a - radius, a + radius), return_counts=True)
        assert widths(values).max() < widest
        for signs in itertools.product((-1, 1), repeat=4):
            expect_spectrum(values, counts, eigenvalues_of(mp, a + radius * np.reshape(signs, (2, 2))))


def test_a_wide_matrix_is_proved_stable_by_its_symmetric_part():
    """The skew part sends a column of ones to zero, so the two extreme corners have the eigenvalues -21 and -1."""
    cycle = 10 * np.roll(np.eye(20), 1, axis=0)
    a = cycle - cycle.T - 11 * np.eye(20)
    lower, upper = end_arrays(rb.eigvals(Interval(a - 0.5, a + 0.5)).real)
    assert -21.001 < lower.min() <= -21 and -1 <= upper.max() < -0.999


def test_stacks_and_empty_matrices(put):
    stack = np.array([[[0, 1], [-4, 0]], [[3, 1], [0, 3]]], np.float32)
    values, vectors, counts = rb.eig(put(stack), return_counts=True)
    lower, upper = end_arrays(values)
    assert abs(lower - [[-2j, 2j], [3, 3]]).max() < 1e-15 and abs(upper - lower).max() < 1e-15
    assert counts.tolist() == [[1, 1], [2, 2]] and np.array_equal(end_arrays(vectors)[0][1], np.eye(2))
    assert rb.eig(put(np.zeros((0, 0)))).eigenvectors.shape == (0, 0)
    assert rb.eigvals(put(np.zeros((0, 3, 3)))).shape == (0, 3)


def test_numpy_gets_eigenvectors_of_unit_length(put):
    a = Interval(put([[2.0, 1, 0], [0, 2, 3], [0, 0, 5]]))
    assert np.array_equal(end_arrays(np.linalg.eigvals(a)), [[2, 2, 5]] * 2)
    lower, upper = end_arrays(np.linalg.eig(a).eigenvectors)
    assert np.all(lower[:, :2] == -1 - 1j) and np.all(upper[:, :2] == 1 + 1j)
    assert np.allclose(abs(np.array([lower[:, 2], upper[:, 2]])), np.array([1, 3, 3]) / 19**0.5, rtol=1e-14, atol=0)


def test_bad_input():
    with pytest.raises(rb.InvalidArgument, match="square"):
        rb.eigvals(np.ones((2, 3)))
    with pytest.raises(rb.InvalidArgument, match=r"A\[1, 0\] has a NaN"):
        rb.eig([[1, 0], [np.nan, 1]])
    with pytest.raises(rb.NotVerified, match="unbounded"):
        rb.eigvals(Interval([[1.0]], [[np.inf]]))
