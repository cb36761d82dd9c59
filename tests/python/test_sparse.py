"""Products with the sparse arrays of SciPy and CuPy."""

import pickle
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from conftest import library, require_gpu
from exact import MODES, assert_encloses, assert_rounded_once, assert_same_bits, assert_same_ends, exact, host, random

sparse = pytest.importorskip("scipy.sparse")


@pytest.fixture(params=["scipy", "cupy"])
def move(request):
    """Moves a dense or sparse array to SciPy or to CuPy, without changing how it is stored."""
    if request.param == "scipy":
        return lambda x: x
    require_gpu()
    cupy, on_gpu = library("cupy"), library("cupyx.scipy.sparse")

    def to_gpu(x):
        if not sparse.issparse(x):
            return cupy.array(x)
        if x.format == "coo":
            parts = cupy.array(x.data), (cupy.array(x.row), cupy.array(x.col))
        elif x.format == "dia":
            parts = cupy.array(x.data), cupy.array(x.offsets)
        elif x.format in ("csr", "csc"):
            parts = tuple(map(cupy.array, (x.data, x.indices, x.indptr)))
        else:
            return x
        return getattr(on_gpu, x.format + "_matrix")(parts, shape=x.shape)

    return to_gpu


def half_filled(shape, dtype="float64", seed=0):
    return random(shape, dtype, seed) * (random(shape, seed=seed + 1) > 0)


@pytest.mark.parametrize("mode", MODES)
def test_products_from_either_side_are_rounded_once(move, dtype, mode):
    A = half_filled((5, 7), dtype)
    S = move(sparse.csr_matrix(A))
    for x in random(7, dtype), random((7, 3), dtype), np.asfortranarray(random((7, 2), dtype)):
        assert_rounded_once(rb.matmul(S, move(x), round=mode, once=True), exact(A) @ exact(x), mode)
    for x in random(5, dtype), random((3, 5), dtype):
        assert_rounded_once(rb.matmul(move(x), S, round=mode, once=True), exact(x) @ exact(A), mode)


@pytest.mark.parametrize("layout", ["csr", "csc", "coo", "bsr", "dia", "lil", "dok"])
def test_every_layout_and_place_gives_the_same_bits(move, layout):
    S, x = sparse.csr_array(half_filled((6, 20))), random(20)
    expected = rb.matmul(S, x, round="up")
    assert (rb.matmul(S, x, round="down") < expected).any()
    assert_same_bits(rb.matmul(move(S.asformat(layout)), move(x), round="up"), expected)


def test_a_sparse_array_follows_the_other_factor(put):
    S, x = sparse.csr_array(half_filled((4, 6))), random((6, 2))
    out = put(np.zeros((4, 2)))
    assert rb.matmul(S, put(x), out=out) is out
    assert_same_bits(out, rb.matmul(S, x))
    assert_same_ends(rb.enclose(S, put(x)), rb.enclose(S, x))


def test_nothing_is_rounded_on_the_way(move):
    repeated = move(sparse.coo_matrix(([1, 2.0**-60], ([0, 0], [0, 0])), shape=(1, 1)))
    assert [float(rb.matmul(repeated, [1], round=mode)[0]) for mode in ("down", "up")] == [1, 1 + 2**-52]
    tiny = np.array([[1e-45]], np.float32)
    assert_same_bits(rb.matmul(move(sparse.dia_matrix((tiny, [0]), shape=(1, 1))), np.ones((1, 1), np.float32)), tiny)
    large = sparse.csr_array(np.array([[2**53 + 1]]))
    with pytest.raises(rb.Inexact):
        rb.matmul(large, [1])
    assert_encloses(rb.enclose(large, [1]), [Fraction(2**53 + 1)], 1)


def test_wide_indices_and_empty_shapes():
    S, x = sparse.csr_array(half_filled((4, 6))), random(6)
    expected = rb.matmul(S, x)
    S.indices = S.indices.astype(np.int64)
    assert_same_bits(rb.matmul(S, x), expected)
    for m, k, n in (0, 3, 2), (3, 0, 2), (3, 2, 0), (3, 2, 1):
        for layout in "csr", "csc", "coo":
            empty = sparse.csr_array((m, k)).asformat(layout)
            assert_same_bits(rb.matmul(empty, np.ones((k, n))), np.zeros((m, n)))
            assert_same_bits(rb.enclose(np.ones((n, m)), empty).upper, np.zeros((n, k)))


def test_a_tight_residual_is_the_least_enclosure(move, dtype):
    A, x = half_filled((6, 5), dtype), random(5, dtype)
    b = A @ x
    R = rb.enclose(move(sparse.csc_matrix(A)), move(x), C=move(b), alpha=-1, tight=True)
    assert_rounded_once(R.lower, exact(b) - exact(A) @ exact(x), "down")
    assert_rounded_once(R.upper, exact(b) - exact(A) @ exact(x), "up")


def test_scalars_that_the_type_cannot_hold(move):
    A, x, c = half_filled((3, 4)), random((2, 3)), random(4)
    R = rb.enclose(move(x), move(sparse.csr_matrix(A)), C=move(c), alpha="0.1", beta="1/3")
    fractions = np.vectorize(Fraction)
    assert_encloses(R, fractions(x) @ fractions(A) / 10 + fractions(c) / 3)


def test_intervals_between_two_patterns(move):
    lower, upper = np.array([[-1.0, 0, 0], [0, -2, 3]]), np.array([[1.0, 0, 5], [0, 0, 4]])
    S = rb.SparseInterval(move(sparse.csr_matrix(lower)), move(sparse.csc_matrix(upper)))
    dense, X = rb.Interval(lower, upper), rb.Interval([[3, -1], [1, 1], [-2, 0]], [[3, 1], [2, 1], [1, 7]])
    assert (S.shape, S.nnz, S.dtype) == ((2, 3), 4, np.float64)
    assert_same_ends(S @ X, rb.enclose(dense, X, tight=True))
    assert_same_ends(X.T @ S.T, rb.enclose(X.T, dense.T, tight=True))
    assert_same_ends(move(np.ones(2)) @ pickle.loads(pickle.dumps(S)), dense.sum(0))


def test_intervals_from_entries_add_up_and_are_copies(move):
    S = rb.SparseInterval.from_entries(["0.1", "1/3", "0.2"], [1, 0, 1], [0, 1, 0], (2, 2))
    assert_encloses(S @ move(np.array([10.0, 3.0])), [Fraction(1), Fraction(3)], 4)
    points = move(sparse.csr_matrix(np.eye(2)))
    S = rb.SparseInterval(points)
    points.data[0], points.indices[1] = 5, 0
    assert host((S @ [1, 2]).upper).tolist() == [1, 2]


def test_refusals(move):
    S = move(sparse.csr_matrix(np.eye(3)))
    with pytest.raises(rb.InvalidArgument, match=r"\(2,\) and \(3, 3\) cannot be multiplied"):
        rb.matmul(np.ones(2), S)
    with pytest.raises(TypeError, match="only one factor"):
        rb.enclose(S, S)
    with pytest.raises(TypeError, match="takes plain arrays"):
        rb.matmul(rb.SparseInterval(S), np.ones(3))
    with pytest.raises(rb.InvalidArgument, match="row 3 and column 0 is outside"):
        rb.SparseInterval.from_entries([1], [3], [0], (3, 3))
    with pytest.raises(rb.InvalidArgument, match="lower > upper"):
        rb.SparseInterval(S, move(sparse.csr_matrix((3, 3))))
    S.indices[1] = 7
    for attempt in lambda: rb.matmul(S, np.ones(3)), lambda: rb.SparseInterval(S, S):
        with pytest.raises(rb.InvalidArgument, match="= 7 in row 1 is out of range"):
            attempt()
