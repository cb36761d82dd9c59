"""NumPy's functions and ufuncs on intervals, in every place."""

import operator
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import assert_encloses, assert_same_bits, exact, host, layouts, random
from roundblas import Interval, _places

MASK = np.array([True, False, False, True])

# Functions that only move entries. Each takes an array of shape (2, 3, 4).
MOVES = [
    np.copy, np.ravel, np.transpose, np.flip, np.flipud, np.fliplr, np.tril, np.triu, np.diagonal, np.rot90, np.real,
    np.imag, np.zeros_like, np.ones_like, np.vstack, np.hstack, np.dstack, np.column_stack, np.concatenate, np.stack,
    lambda x: np.ravel(x, "F"), lambda x: np.reshape(x, (4, -1)), lambda x: np.reshape(x, (4, 6), order="F"),
    lambda x: np.squeeze(x[:1, :, :1]), lambda x: np.squeeze(x[:1, :1], axis=1), lambda x: np.expand_dims(x, (0, -1)),
    lambda x: np.atleast_1d(x[0, 0, 0]), lambda x: np.atleast_2d(x[0, 0], x)[0], lambda x: np.atleast_3d(x[0]),
    lambda x: np.broadcast_to(x[:, :1], (5, 2, 3, 4)), lambda x: np.broadcast_arrays(x[0, 0], x[:, :, :1])[1],
    lambda x: np.transpose(x, (1, 2, 0)), lambda x: np.moveaxis(x, 0, -1), lambda x: np.swapaxes(x, 0, 1),
    lambda x: np.flip(x, (0, -1)), lambda x: np.flip(x[0, 0, 0]), lambda x: np.rot90(x, -1, (2, 0)),
    lambda x: np.roll(x, 5), lambda x: np.roll(x, (1, -7), (0, 2)), lambda x: np.roll(x[:0], 1, 0),
    lambda x: np.diag(x[0, 0]), lambda x: np.diag(x[0, 0], 2), lambda x: np.diag(x[0, 0], k=-1),
    lambda x: np.diag(x[0], 1), lambda x: np.diag(x[0], 9), lambda x: np.diagonal(x, -1, 2, 1),
    lambda x: np.tril(x[0], -1), lambda x: np.triu(x[0, 0], 1),
    lambda x: np.take(x, [[0, -1], [5, 5]]), lambda x: np.take(x, 1, axis=1), lambda x: np.take(x, [], 2),
    lambda x: np.delete(x, [0, 2], 2), lambda x: np.delete(x, slice(3, 9)),
    lambda x: np.repeat(x, 2), lambda x: np.repeat(x, 3, axis=1), lambda x: np.repeat(x, [0, 3], 0),
    lambda x: np.tile(x, 2), lambda x: np.tile(x[0], (2, 1, 3)),
    lambda x: np.pad(x, 1), lambda x: np.pad(x[0], ((1, 0), (2, 3)), constant_values=((1, 2), (3, 4))),
    lambda x: np.pad(x, (1, 2), "edge"), lambda x: np.pad(x, (2, 1), mode="wrap"),
    lambda x: np.pad(x[:1], 5, "reflect"), lambda x: np.pad(x, 5, "symmetric"),
    lambda x: np.where(MASK, x, x[0, :, :1]), lambda x: np.where(MASK, 2, x), lambda x: np.where(True, x[0, 0, 0], 1),
    lambda x: np.concatenate([x, x[:, :1]], axis=-2), lambda x: np.concatenate((x, x[0]), None),
    lambda x: np.stack([x, x], -1), lambda x: np.hstack([x[0, 0], x[1, 1, 1]]), lambda x: np.vstack([x[0], x[1, 1]]),
    lambda x: np.column_stack([x[0], x[1, :, 0]]), lambda x: np.append(x, x[0]), lambda x: np.append(x, x, axis=1),
    lambda x: np.block([[x[0], x[1, :, :1]], [x[1, 0], x[0, 0, 0]]]), lambda x: np.block([x, x]), np.block,
    lambda x: np.split(x, 2, 2)[1], lambda x: np.split(x, [1, -1], axis=2)[1], lambda x: np.array_split(x, 3, -1)[1],
    lambda x: np.hsplit(x, 3)[2], lambda x: np.vsplit(x, [1])[1],
    lambda x: np.meshgrid(x[0, 0], x[0, :, 0])[0], lambda x: np.meshgrid(x[0, 0], x[0, :, 0], indexing="ij")[1],
    lambda x: np.zeros_like(x, shape=3), lambda x: np.full_like(x, 2.5, "complex64"),
    lambda x: x.ravel(), lambda x: x.flatten(), lambda x: x.transpose(), lambda x: x.transpose(2, 0, 1),
    lambda x: x.transpose((2, 0, 1)), lambda x: x.swapaxes(0, 2), lambda x: x[:1].squeeze(),
    lambda x: x.diagonal(1, 1, 2),
]  # fmt: skip

# Each takes arrays of shapes (2, 3, 4) and (4, 3), and works on NumPy's arrays of exact numbers too.
FORMULAS = [
    lambda x, y: np.add(x, y.T), lambda x, y: np.subtract(x, y.T), lambda x, y: np.multiply(x, y.T),
    lambda x, y: np.divide(x, y.T), lambda x, y: np.conj(x), lambda x, y: np.matmul(x[0], y),
    lambda x, y: np.sum(x), lambda x, y: np.sum(x, (0, -1), keepdims=True), lambda x, y: np.add.reduce(x),
    lambda x, y: np.prod(x[0, 0]), lambda x, y: np.prod(x, axis=1), lambda x, y: np.multiply.reduce(y, axis=1),
    lambda x, y: np.cumsum(x), lambda x, y: np.cumsum(x, 1), lambda x, y: np.add.accumulate(y),
    lambda x, y: np.cumprod(x, axis=-1), lambda x, y: np.multiply.accumulate(y, 1), lambda x, y: np.diff(x, 2),
    lambda x, y: np.trace(y), lambda x, y: np.trace(x, 1, 1, 2), lambda x, y: np.dot(x, y),
    lambda x, y: np.dot(y.T, x.swapaxes(1, 2)),
    lambda x, y: np.dot(x[0, 0], y[:, 0]), lambda x, y: x[0].dot(y), lambda x, y: np.vdot(x[0], y),
    lambda x, y: np.inner(x, y.T), lambda x, y: np.outer(x[0], y[0]), lambda x, y: np.subtract.outer(x[0], y[0]),
    lambda x, y: np.kron(x, y), lambda x, y: np.kron(y[0], x[0]), lambda x, y: np.tensordot(x, y.T),
    lambda x, y: np.tensordot(x, y, ([2, 1], [0, 1])), lambda x, y: np.tensordot(y, y[0], 0),
    lambda x, y: np.linalg.multi_dot([y, x[0], y]), lambda x, y: np.linalg.multi_dot([y, x[0], y[:, 0]]),
    lambda x, y: np.linalg.matrix_power(y[:3], 3), lambda x, y: np.linalg.multi_dot([x, np.swapaxes(x, 1, 2)]),
]  # fmt: skip

# These take real arrays of shape (2, 3, 4), and work on NumPy's arrays of fractions too.
REAL_FORMULAS = [
    np.mean, np.var, np.ptp, np.median, np.negative, np.positive, np.abs, np.square, lambda x: np.mean(x, (0, 1)),
    lambda x: np.var(x, 2, ddof=1, keepdims=True), lambda x: np.cross(x[0].T, x[1, :, 0]),
    lambda x: np.cross(x[0], x[1], axis=0), lambda x: np.polyval(x[0, 0], x[1]), lambda x: np.median(x, 1),
]  # fmt: skip

# No result of these falls when an entry rises, so their ranges are their values at the ends.
MONOTONIC = [
    np.max, np.min, np.sort, np.sign, lambda x: np.amax(x, 1), lambda x: np.amin(x, (0, 2), keepdims=True),
    lambda x: x.max(axis=-1), lambda x: np.maximum(x, x[0]), lambda x: np.minimum(0.5, x), lambda x: np.fmax(x, 0),
    lambda x: np.maximum.reduce(x), lambda x: np.minimum.accumulate(x, 2), lambda x: np.clip(x, -0.5, x[1]),
    lambda x: np.clip(x, None, 1), lambda x: x.clip(0, np.inf), lambda x: np.sort(x, 0), lambda x: np.sort(x, None),
]  # fmt: skip


@pytest.fixture(autouse=True)
def nothing_reaches_the_host(monkeypatch):
    for place in _places.CuPy, _places.Torch:
        monkeypatch.setattr(place, "to_host", lambda *_: pytest.fail("an array was copied to the host"))


def wide(shape, dtype):
    lower = random(shape, dtype)
    return lower, (lower + (0.5 + 0.25j if lower.dtype.kind == "c" else 0.5)).astype(dtype)


def assert_ends(X, lower, upper, put):
    assert type(X._ends.lower) is type(put(0.0))
    for end, expected in (X.lower, lower), (X.upper, upper):
        assert host(end).shape == np.shape(expected)
        assert (host(end) == expected).all()


@pytest.mark.parametrize("move", MOVES)
def test_moves_treat_each_end_as_numpy_would(put, dtype, move):
    lower, upper = wide((2, 3, 4), dtype)
    lower[0, 0, 0], upper[0, 0, 1] = -np.finfo(dtype).smallest_subnormal, np.inf + upper[0, 0, 1]
    upper[0, 0, 0] = 0
    for x in put(lower), put(np.asfortranarray(lower)):
        assert_ends(move(Interval(x, upper)), move(lower), move(upper), put)


def test_numpy_functions_copy():
    X = Interval(np.ones((2, 2)), 2)
    for move in np.copy, np.ravel, np.transpose, np.real, np.flip, np.diagonal, np.sort, np.positive, np.cumsum:
        move(X)[0] = 7
    np.max(X[:1], 0)[0] = np.split(X, 1)[0][0] = np.diff(X, 0)[0] = X.clip()[0] = np.cumprod(X[:1], 0)[0] = 7
    assert_ends(X, np.ones((2, 2)), np.full((2, 2), 2), np.array)


@pytest.mark.parametrize("formula", FORMULAS)
def test_formulas_enclose_with_the_bits_of_the_cpu(put, dtype, formula):
    x, y = random((2, 3, 4), dtype), random((4, 3), dtype)
    result = formula(Interval(put(x)), Interval(put(y)))
    assert result.dtype == dtype
    assert_encloses(result, formula(exact(x), exact(y)), 400)
    assert_same_bits(result.lower, formula(Interval(x), Interval(y)).lower)


@pytest.mark.parametrize("formula", REAL_FORMULAS)
def test_real_formulas_enclose(put, formula):
    x = random((2, 3, 4))
    truth = formula(np.vectorize(Fraction)(x))
    assert_encloses(formula(Interval(put(x))), truth)
    assert_encloses(formula(Interval.from_midrad(put(x + 2.0**-31), 2.0**-30)), truth, 2**30)


@pytest.mark.parametrize("function", MONOTONIC)
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_monotonic_functions_give_the_range(put, dtype, function):
    lower, upper = wide((2, 3, 4), dtype)
    tiny = np.finfo(dtype).smallest_subnormal
    lower[1, 1], upper[1, 1] = [2 * tiny, -tiny, tiny, -np.inf], [3 * tiny, 0, tiny, np.inf]
    assert_ends(function(Interval(put(lower), upper)), function(lower), function(upper), put)


def test_other_functions(put):
    X = Interval(put(np.array([3.0, -5])), [3, 5])
    assert_ends(np.hypot(X, [4, 12]), [5, 12], [5, 13], put)
    assert_ends(np.reciprocal(X[0] + 1), 0.25, 0.25, put)
    assert_ends(np.std(Interval(put(np.array([1.0, 5])))), 2, 2, put)
    assert_ends(np.linspace(X[1], 1, 3), [-5, -2, 1], [5, 3, 1], put)
    assert_ends(np.linspace(X[0], [7, 11], 2, endpoint=False), [[3, 3], [5, 7]], [[3, 3], [5, 7]], put)
    assert_ends(np.linalg.matrix_power(np.diag(X), 0), np.eye(2), np.eye(2), put)
    assert_ends(np.pad(X[:1], (0, 1), constant_values="[1, 2]"), [3, 1], [3, 2], put)
    assert_ends(np.prod(X[:0]), 1, 1, put)
    assert_ends(np.cumsum(X[:0]), [], [], put)
    assert_ends(Interval([X[1], 2]), [-5, 2], [5, 2], put)
    assert (np.shape(X), np.ndim(X), np.size(X), np.iscomplexobj(X), np.isrealobj(X * 1j)) == ((2,), 1, 2, False, False)


def test_a_mask_or_indices_on_a_device_draw_the_intervals_there(put):
    X = Interval([1.0, 2], [3, 4])
    assert_ends(np.where(put(np.array([True, False])), X, 0), [1, 0], [3, 0], put)
    assert_ends(np.take(X + put(0.0), put(np.array([1, 1], "int32"))), [2, 2], [4, 4], put)


@pytest.mark.skipif(not hasattr(np.linalg, "vector_norm"), reason="needs NumPy 2")
def test_the_functions_of_numpy_2(put):
    x = np.arange(24.0).reshape(2, 3, 4)
    for function in [
        np.matrix_transpose,
        lambda x: np.linalg.vector_norm(x, axis=(0, 2), ord=1, keepdims=True),
        lambda x: np.linalg.matrix_norm(x, ord=np.inf),
        lambda x: np.clip(x, max=3),
    ]:
        assert_ends(function(Interval(put(x))), function(x), function(x), put)


def test_linear_algebra_is_verified(put, monkeypatch):
    A, b = Interval(put(np.array([[3.0, 1], [1, 2]]))), np.array([1.0, 0])
    inverse = np.array([[2, -1], [-1, 3]]) * Fraction(1, 5)
    assert_encloses(np.linalg.solve(A, b), inverse[0], 4)
    assert_encloses(np.linalg.solve(A.mid, Interval(b)), inverse[0], 4)
    assert_encloses(np.linalg.inv(A), inverse, 4)
    assert_encloses(np.linalg.matrix_power(A, -2), inverse @ inverse, 8)
    assert_encloses(np.linalg.det(A), 5, 4)
    assert_same_bits(np.linalg.eigvalsh(np.tril(A)).upper, rb.eigvalsh(A).upper)
    assert_same_bits(np.linalg.norm(A, 2).lower, A.norm(2).lower)
    assert_ends(np.linalg.norm(A, 1, axis=0), [4, 3], [4, 3], put)
    with pytest.raises(rb.NotVerified):
        np.linalg.inv(np.ones_like(A))


@pytest.mark.parametrize("n", [1, 2, 3, 7, 64, 1001])
def test_running_values_at_any_length(put, dtype, n):
    x = (1 + random(n, dtype) / 64).astype(dtype)
    assert_encloses(np.cumsum(Interval(put(x))), np.cumsum(exact(x)), 16 + n * (dtype.kind == "c"))
    assert_encloses(np.cumprod(Interval(put(x[:200]))), np.cumprod(exact(x[:200])), 8 * min(n, 200))
    assert_encloses(np.prod(Interval(put(x[:200]))), np.prod(exact(x[:200])), 8 * min(n, 200))


@pytest.mark.parametrize("fold", [np.cumsum, np.cumprod, np.prod, np.sum])
def test_folds_have_the_same_bits_in_every_place_and_layout(put, dtype, fold):
    x = (1 + random((3, 20001), dtype) / 1024).astype(dtype)
    expected = fold(Interval(x) / 3 * 3, 1)
    for u in layouts(x, put):
        for result in fold(Interval(u) / 3 * 3, 1), fold((Interval(u) / 3 * 3).T, 0).T:
            assert_same_bits(result.lower, expected.lower)
            assert_same_bits(result.upper, expected.upper)


def test_out_takes_an_interval(put):
    X = Interval(put(np.array([1.0, 2])), [3, 4])
    assert np.add(X, X[1], out=X) is X
    assert_ends(X, [3, 4], [7, 8], put)
    assert np.cumsum(X, out=X, dtype=None) is X
    assert_ends(X, [3, 7], [7, 15], put)
    np.sqrt([2.0, 4], out=X)
    assert Fraction(float(X.lower[0])) ** 2 < 2 < Fraction(float(X.upper[0])) ** 2
    with pytest.raises(rb.InvalidArgument, match="out must have the shape"):
        np.negative(X[0], out=X)


@pytest.mark.parametrize("operation", [operator.iadd, operator.isub, operator.imul, operator.itruediv, operator.ipow])
def test_a_plain_array_never_takes_intervals_in_place(put, operation):
    a = put(np.full(2, 3.0))
    try:
        assert isinstance(operation(a, Interval("0.1")), Interval)  # PyTorch falls back on a = a + X
    except TypeError:
        assert not hasattr(a, "resolve_conj")
    assert host(a).tolist() == [3, 3]


@pytest.mark.parametrize(
    ("misuse", "advice"),
    [
        (lambda X: operator.iadd(np.ones(2), X), r"a = a \+ X"),
        (lambda X: np.sum(X, out=np.ones(())), "make the target an Interval"),
        (lambda X: np.add.at(np.ones(2), [0, 1], X), r"assign to X\[index\]"),
        (lambda X: np.subtract.reduce(X), "np.sum"),
        (lambda X: np.ones(2) < X, "certainly_less"),
        (lambda X: np.allclose(X, X), "contains"),
        (lambda X: np.where(X, 1, 2), "certainly_less"),
        (lambda X: np.where([0.5, 1], X, 2), "booleans"),
        (np.argmax, "X.mid"),
        (np.floor, "X.lower"),
        (np.isnan, "no NaN"),
        (np.unique, "X.mid"),
        (lambda X: np.einsum("i,i", X, X), "tensordot"),
        (lambda X: np.linalg.qr(np.diag(X)), "verified"),
        (lambda X: np.add(X, X, where=True), "np.where"),
        (lambda X: np.sum(X, dtype="float32"), "astype"),
        (lambda X: np.concatenate([X, X], 0, np.ones(4)), "options by name"),
        (lambda X: np.sum([X, X]), "np.stack"),
        (lambda X: np.max(X[:1] * 1j), "X.real"),
        (lambda X: np.clip(X, 1j, 2), "X.real"),
        (lambda X: float(X[0]), "mid"),
    ],
)
def test_what_cannot_work_says_what_to_use(misuse, advice):
    with pytest.raises(TypeError, match=advice):
        misuse(Interval([1.0, 2], [3, 4]))


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda X: np.max(X[:0]), "no maximum"),
        (lambda X: np.mean(X[:0]), "no mean"),
        (lambda X: np.cumsum(X, 1), "out of range"),
        (lambda X: np.concatenate([X, np.diag(X)]), "do not join"),
        (lambda X: np.concatenate([X, [np.nan]]), "NaN"),
        (lambda X: np.stack([X, X[:1]]), "one shape"),
        (lambda X: np.block([[X], X]), "equally deep"),
        (lambda X: np.broadcast_to(X, 1), "broadcast"),
        (lambda X: np.pad(X, -1), "not negative"),
        (lambda X: np.pad(X, 1, "mean"), "mode must be one of"),
        (lambda X: np.take(X, [2]), "out of range"),
        (lambda X: np.tensordot(X, X[:1], 1), "differ"),
        (lambda X: np.cross(X, X), "three"),
    ],
)
def test_bad_arguments_are_named(put, misuse, cause):
    with pytest.raises((rb.InvalidArgument, IndexError), match=cause):
        misuse(Interval(put(np.array([1.0, 2])), [3, 4]))


def test_other_types_are_converted_where_they_are(put):
    one = Interval(put(np.ones(1)))
    tiny = np.array([2.0**-149, -(2.0**-127), 2.0**-126, 0, -3], "float32")
    for x in (
        tiny,
        tiny + 1j * tiny[::-1],
        np.array([6e-8, 3], "float16"),
        np.array([True]),
        np.arange(-2, 2, dtype="int8"),
    ):
        assert_ends(one * put(x), x, x, put)
    assert_ends(one * put(np.array([2**53 + 1, -(2**63), -3])), [2**53, -(2**63), -3], [2**53 + 2, -(2**63), -3], put)
    assert_same_bits(rb.astype(put(np.array([2**60, 0])), "float64"), np.array([2.0**60, 0]))
    assert_same_bits(rb.astype(put(np.array([-0.0], "float32")).reshape(()), "float64"), np.array(-0.0))


@pytest.mark.parametrize("kind", ["Polynomial", "Chebyshev", "Legendre", "Laguerre", "Hermite", "HermiteE"])
@pytest.mark.parametrize("coefficients", [[2**53 + 1], [1, 0.1], [1, 0, 1e-20]])
def test_numpy_polynomial_is_refused(kind, coefficients):
    series = getattr(np.polynomial, kind)
    for evaluate in series(coefficients, domain=[0, 3]), lambda x: series._val(x, coefficients):
        for x in rb.Interval(0.0), rb.Interval([0.0, 1.0]):
            with pytest.raises(TypeError, match="no enclosure"):
                evaluate(x)
