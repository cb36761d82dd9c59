"""Pencils, eigenvectors, singular values, the 2-norm, and stacks of verified problems."""

import pickle
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import assert_encloses, assert_same_bits, exact, host, layouts, random
from roundblas import Interval, _norms


def assert_holds(X, numbers, width):
    """`numbers` are mpmath's, in the order of X's entries."""
    for lower, upper, number in zip(
        host(X.lower).ravel().tolist(), host(X.upper).ravel().tolist(), numbers, strict=True
    ):
        assert lower.real <= number.real <= upper.real
        assert lower.imag <= number.imag <= upper.imag or not np.iscomplexobj(lower)
        assert abs(upper - lower) <= width


def assert_relative_width(X, limit):
    assert np.all(host(X.upper) - host(X.lower) <= limit * host(X.lower))


def random_pencil(n, dtype, seed=0):
    a, b = random((n, n), dtype, seed), random((n, n), dtype, seed + 1)
    return a + a.conj().T, b + b.conj().T + (4 * n * np.eye(n)).astype(dtype)


def assert_eigenpairs(mp, found, a, b, width):
    """Each cluster must hold the orthonormal basis of its subspace that is nearest to the midpoints."""
    values, vectors, counts = found
    A, B = mp.matrix(a.tolist()), mp.matrix(b.tolist())
    inverse = mp.inverse(mp.cholesky(B))
    reduced = inverse * A * inverse.H
    truth, basis = mp.eigh((reduced + reduced.H) / 2)
    assert_holds(values, list(truth), width)
    first, basis, middle = 0, inverse.H * basis, mp.matrix(host(vectors.mid).tolist())
    while first < len(a):
        end = first + int(counts[first])
        left, _, right = mp.svd(basis[:, first:end].H * B * middle[:, first:end])
        nearest = basis[:, first:end] * left * right
        assert_holds(vectors[:, first:end], [x for row in nearest.tolist() for x in row], width)
        first = end


def test_eigenpairs_of_matrices_and_pencils(put, dtype, mp):
    a, b = random_pencil(5, dtype)
    assert_eigenpairs(mp, rb.eigh(put(a), put(b), return_counts=True), a, b, 1e-13)
    assert_eigenpairs(mp, rb.eigh(put(a), return_counts=True), a, np.eye(5), 2e-13)
    for u, v in zip(layouts(np.triu(a), put), layouts(np.triu(b), put), strict=True):
        values, vectors = rb.eigh(u, v, lower=False)
        assert_eigenpairs(mp, (values, vectors, [1] * 5), a, b, 1e-13)
        assert type(vectors.lower) is type(u)


def test_eigenpairs_of_intervals(put, mp):
    a, b = random_pencil(4, "float64")
    for with_b in False, True:
        B = Interval(put(b)).inflate(0, 2.0**-12) if with_b else None
        found = rb.eigh(Interval(put(a)).inflate(0, 2.0**-12), B, return_counts=True)
        for seed in range(6):
            shifts = [np.sign(x) * 2.0**-12 * 0.999 for x in random_pencil(4, "float64", 10 + seed)]
            assert_eigenpairs(mp, found, a + shifts[0], b + shifts[1] if with_b else np.eye(4), 0.01)


def test_a_cluster_gets_a_basis_of_its_subspace(put, mp):
    q = np.linalg.qr(random((4, 4), "complex128"))[0]
    a = q @ np.diag([1.0, 1, 1, 5]) @ q.conj().T
    a = (a + a.conj().T) / 2
    found = rb.eigh(put(a), return_counts=True)
    assert found[2].tolist() == [3, 3, 3, 1]
    assert_eigenpairs(mp, found, a, np.eye(4), 1e-13)
    vectors, truth = np.linalg.eigh(Interval(put(a))).eigenvectors, mp.eigh(mp.matrix(a.tolist()))[1]
    assert_holds(vectors[:, :3], [x for row in truth[:, :3].tolist() for x in row], 3)
    assert_same_bits(vectors.lower[:, 3], found[1].lower[:, 3])


def test_finite_elements_for_a_string(put, mp):
    n = 200
    neighbours = np.eye(n, k=1) + np.eye(n, k=-1)
    stiffness, mass = put(2 * np.eye(n) - neighbours), put(4 * np.eye(n) + neighbours)
    cosines = [mp.cospi(mp.mpf(k) / (n + 1)) for k in range(1, n + 1)]
    truth, values = [(1 - c) / (2 + c) for c in cosines], rb.eigvalsh(stiffness, mass)
    assert_holds(values, truth, 1e-15)
    assert_relative_width(values, 2.0**-51)
    assert rb.count_eigenvalues(stiffness, mass, below="0.1") == sum(10 * x < 1 for x in truth)
    assert rb.count_eigenvalues(stiffness, below=2) == n // 2
    with pytest.raises(rb.NotVerified, match="eigenvalue 7"):
        rb.count_eigenvalues(stiffness, mass, below=values[7])


def test_a_disproof_has_its_own_exception(put):
    indefinite, undecided = put(np.array([[1.0, 2], [2, 1]])), Interval(put(-np.eye(2)), put(np.eye(2)))
    for call in rb.prove_positive_definite, lambda B: rb.eigvalsh(np.eye(2), B):
        with pytest.raises(rb.Disproved) as caught:
            call(indefinite)
        assert type(pickle.loads(pickle.dumps(caught.value))) is rb.Disproved
        with pytest.raises(rb.NotVerified) as caught:
            call(undecided)
        assert not isinstance(caught.value, rb.Disproved)


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: rb.eigvalsh(np.eye(2), np.eye(3)), rb.InvalidArgument, "B must have the shape"),
        (lambda: rb.eigh(np.eye(2), [[1, 0], [1, 1]]), rb.InvalidArgument, "B is not symmetric"),
        (lambda: rb.count_eigenvalues(np.eye(2), below=[1, 2]), rb.InvalidArgument, "one number"),
        (lambda: rb.count_eigenvalues(np.eye(2), below=1j), TypeError, "complex"),
        (lambda: rb.svdvals([1, 2]), rb.InvalidArgument, "must be a matrix"),
        (lambda: rb.cond(np.ones((0, 2))), rb.InvalidArgument, "empty"),
        (lambda: rb.cond(np.ones((3, 2)), 1), rb.InvalidArgument, "square"),
        (lambda: np.linalg.svd(Interval(np.eye(2))), TypeError, "compute_uv"),
        (lambda: rb.solve(np.ones((2, 1, 1)), np.ones((3, 1, 1))), rb.InvalidArgument, "shapes"),
    ],
)
def test_bad_input(call, error, text):
    with pytest.raises(error, match=text):
        call()


@pytest.mark.parametrize("shape", [(5, 3), (3, 5), (1, 4)])
def test_singular_values_norms_and_conditions(put, dtype, shape, mp):
    a = random(shape, dtype)
    truth = sorted(mp.svd(mp.matrix(a.tolist()), compute_uv=False), reverse=True)
    for x in layouts(a, put):
        assert_holds(rb.svdvals(x), truth, 2e-15)
        assert_holds(np.linalg.svd(Interval(x), compute_uv=False), truth, 2e-15)
        assert_holds(np.linalg.norm(Interval(x), 2), truth[:1], 2e-15)
        assert_holds(np.linalg.cond(Interval(x)), [truth[0] / truth[-1]], 1e-14)


def test_the_norm_is_sharp_for_a_cluster_and_with_weights(put, dtype, mp):
    assert_relative_width(Interval(put(np.linalg.qr(random((300, 300), dtype))[0])).norm(2), 1e-12)
    a, w = random((4, 4), dtype), np.array([1, 3, 7, 11], np.float32)
    weighted = mp.diag(w.tolist()) * mp.matrix(a.tolist()) * mp.diag(w.tolist()) ** -1
    assert_holds(Interval(put(a)).norm(2, weights=w), [max(mp.svd(weighted, compute_uv=False))], 1e-13)


def test_the_norm_falls_back_on_products(put, monkeypatch):
    wide = Interval(put(np.zeros((3, 3))), put(np.eye(3) + 1))
    unbounded = Interval(put(np.eye(2)), put(np.array([[1, np.inf], [0, 1]])))
    assert (float(unbounded.norm(2).lower) > 0, float(unbounded.norm(2).upper)) == (True, np.inf)
    sharp = wide.norm(2)

    def lacks_lapack(_):
        raise rb.NotSupported("cannot load LAPACK")

    monkeypatch.setattr(_norms, "singular_values", lacks_lapack)
    assert sharp.issubset(wide.norm(2))
    assert_encloses(Interval(put(np.diag([3.0, 4]))).norm(2), 4, 2**40)


def test_conditions_beyond_the_precision(put, mp):
    pascal = np.array(mp.matrix([[mp.binomial(i + j, i) for j in range(20)] for i in range(20)]).tolist(), float)
    truth = mp.svd(mp.matrix(pascal.tolist()), compute_uv=False)
    assert_holds(rb.cond(put(pascal)), [max(truth) / min(truth)], 1e-12 * max(truth) / min(truth))
    for singular in np.ones((2, 2)), np.zeros((2, 3)):
        found = rb.cond(put(singular))
        assert (float(found.lower) > 1e14, float(found.upper)) == (True, np.inf)
    assert_encloses(rb.cond(put(np.array([[3.0, 1], [1, 2]])), np.inf), Fraction(16, 5), 8)


def test_stacks(put):
    a, b = (np.array([random_pencil(3, "float64", seed)[i] for seed in range(6)]).reshape(2, 3, 3, 3) for i in (0, 1))
    functions = [rb.inv, rb.det, rb.eigvalsh, rb.svdvals, rb.cond, lambda x: rb.slogdet(x).logabsdet]
    functions += [lambda x: rb.solve(x, [1, 2, 3]), lambda x: rb.solve(b[0, 0], x), lambda x: rb.eigh(x, b[0, 0])[1]]
    for function in functions:
        whole, one = function(put(a)), function(put(a[1, 2]))
        assert whole.shape == (2, 3, *one.shape)
        assert_same_bits(whole[1, 2].lower, one.lower)
        assert_same_bits(whole[1, 2].upper, one.upper)
        assert function(put(a[:, :0])).shape == (2, 0, *one.shape)
    assert_encloses(rb.solve(put(b), put(b[:1]))[0], exact(np.broadcast_to(np.eye(3), (3, 3, 3))), 4)
    assert rb.count_eigenvalues(put(a), put(b[0]), below=0).tolist() == (np.linalg.eigvalsh(a) < 0).sum(-1).tolist()
    assert rb.prove_positive_definite(put(b)) is True
    b[1, 2] *= -1
    with pytest.raises(rb.Disproved, match=r"problem \[1, 2\]"):
        rb.prove_positive_definite(put(b))
