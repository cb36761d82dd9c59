"""Every routine against its formula in fractions, and the reference against both."""

import inspect
import pickle

import numpy as np
import pytest
import roundblas as rb
from exact import assert_bounds, assert_rounded_once, assert_same_bits, exact, host, layouts, random
from roundblas import blas

N = 4
LOWER = np.tri(N, dtype=bool)


def packed(a):
    return a.T[LOWER.T]


def banded(a, below, above):
    band = np.zeros((below + above + 1, a.shape[1]), a.dtype)
    for i, j in zip(*np.nonzero(a), strict=True):
        band[above + i - j, j] = a[i, j]
    return band


def cases(dtype):
    """The routine, its arrays, its options, and the exact result."""
    a, b, c = (random((N, N), dtype, seed) for seed in range(3))
    wide, other, x, y = random((N, 6), dtype), random((N, 6), dtype, 1), random(N, dtype), random(N, dtype, 1)
    symmetric, hermitian, triangle = a + a.T, a + a.conj().T, np.tril(a)
    narrow = np.tril(np.triu(hermitian, -1), 1)
    A, B, C, W, V, X, Y, S, H, T, K = map(exact, (a, b, c, wide, other, x, y, symmetric, hermitian, triangle, narrow))
    minus, low = exact([-3]), {"lower": True}
    outer, bar = np.outer, np.conjugate

    def lower_of(new, old):
        return np.where(LOWER, new + old, old)

    yield blas.axpy, (x, y), {"alpha": -3}, minus * X + Y
    yield blas.scal, (x,), {"alpha": -3}, minus * X
    yield blas.gemv, (wide, x), {"trans": "C", "alpha": -3}, minus * (bar(W).T @ X)
    yield blas.gemv, (a, x, y), {"beta": -3}, A @ X + minus * Y
    yield blas.gbmv, (banded(narrow[:3], 1, 2), x), {"m": 3, "kl": 1, "ku": 2}, K[:3] @ X
    yield blas.symv, (np.triu(symmetric), x, y), {}, S @ X + Y
    yield blas.hemv, (np.tril(hermitian), x), low, H @ X
    yield blas.hbmv, (banded(np.tril(narrow), 1, 0), x), low, K @ X
    yield blas.hpmv, (packed(hermitian), x), low, H @ X
    yield blas.trmv, (a, x), {"trans": "T"} | low, T.T @ X
    yield blas.tbmv, (banded(np.triu(narrow), 0, 1), x), {}, exact(np.triu(narrow)) @ X
    yield blas.tpmv, (packed(a), x), {"unit_diagonal": True} | low, exact(np.tril(a, -1)) @ X + X
    yield blas.ger, (x, wide[0], wide), {}, outer(X, W[0]) + W
    yield blas.gerc, (x, y), {}, outer(X, bar(Y))
    yield blas.syr, (x, a), low, lower_of(outer(X, X), A)
    yield blas.syr2, (x, y, a), low, lower_of(outer(X, Y) + outer(Y, X), A)
    yield blas.her, (x, hermitian), low, lower_of(outer(X, bar(X)), H)
    yield blas.her2, (x, y, hermitian), low, lower_of(outer(X, bar(Y)) + outer(Y, bar(X)), H)
    yield blas.hpr, (x,), low, packed(outer(X, bar(X)))
    yield blas.hpr2, (x, y), low, packed(outer(X, bar(Y)) + outer(Y, bar(X)))
    yield blas.gemm, (wide, other, c), {"trans_b": "C", "alpha": -3}, minus * (W @ bar(V).T) + C
    yield blas.gemm, (wide, b), {"trans_a": "T"}, W.T @ B
    yield blas.gemmtr, (wide, other.T, c), low, lower_of(W @ V.T, C)
    yield blas.symm, (symmetric, wide.T), {"side": "right"}, W.T @ S
    yield blas.hemm, (hermitian, wide), {}, H @ W
    yield blas.syrk, (wide, c), low, lower_of(W @ W.T, C)
    yield blas.herk, (wide.T, hermitian), {"trans": "C"} | low, lower_of(bar(W) @ W.T, H)
    yield blas.syr2k, (wide, other, c), low, lower_of(W @ V.T + V @ W.T, C)
    yield blas.her2k, (wide, other, hermitian), low, lower_of(W @ bar(V).T + V @ bar(W).T, H)
    yield blas.trmm, (a, wide), low, T @ W
    yield blas.geam, (wide, other.T), {"trans_b": "T", "beta": -3}, W + minus * V
    yield blas.dgmm, (wide, x), {}, X[:, None] * W
    if dtype.kind == "f":
        yield blas.sbmv, (banded(np.triu(narrow), 0, 1), x), {}, K @ X
        yield blas.spmv, (packed(symmetric), x), low, S @ X
        yield blas.spr, (x, packed(a)), low, packed(outer(X, X) + A)
        yield blas.spr2, (x, y), low, packed(outer(X, Y) + outer(Y, X))


def test_routines_bound_their_formulas(put, dtype):
    for routine, arrays, options, truth in cases(dtype):
        placed = [put(x) for x in arrays]
        lower, upper = (routine(*placed, **options, round=mode) for mode in ("down", "up"))
        assert_bounds(lower, upper, truth)
        assert_same_bits(upper, routine(*[list(layouts(x, np.array))[-1] for x in arrays], **options, round="up"))
        for x, original in zip(placed, arrays, strict=True):
            assert_same_bits(x, original)


def test_the_reference_has_the_same_formulas(dtype):
    for routine, arrays, options, truth in cases(dtype):
        answer = rb.reference(routine, *arrays, **options)
        verdict = answer.judge(routine(*arrays, **options, round="up"), round="up")
        assert verdict.not_bounds == 0 < verdict.above
        stored = LOWER if verdict.entries < truth.size else ...
        assert_rounded_once(answer.round("down")[stored], truth[stored], "down")


def test_out_updates_in_place_or_takes_a_copy(put):
    a, c = random((N, N)), random((N, N), seed=1)
    for out in layouts(c, put):
        assert blas.gemm(put(a), put(a), out, out=out) is out
        assert_same_bits(out, blas.gemm(a, a, c))
    for out in layouts(c[0], put):
        assert_same_bits(blas.axpy(put(a)[:, 0], out, out=out), a[:, 0] + c[0])
    both = put(np.asfortranarray(a))
    assert_same_bits(blas.gemm(both, both, both, out=both), blas.gemm(a, a, a))


def test_triangular_solves(put):
    a, x = np.array([[2.0, 99], [3, 4]]), np.array([[1.0, -2], [5, 3]])
    b = np.tril(a) @ x
    for u, v in zip(layouts(a, put), layouts(b, put), strict=True):
        assert_same_bits(rb.solve_triangular(u, v, lower=True), x)
        assert_same_bits(rb.solve_triangular(u.T, v[:, 1], trans="T"), x[:, 1])
    assert_same_bits(blas.tpsv(put(np.array([2.0, 3, 4])), b[:, 0], lower=True), x[:, 0])
    assert_same_bits(blas.tbsv(put(banded(np.tril(a), 1, 0)), b[:, 0], lower=True), x[:, 0])
    assert rb.solve_triangular([[3]], [1], round="up")[0].hex() == "0x1.5555555555556p-2"
    with rb.rounding("up", once=True):
        assert rb.solve_triangular([[3]], [1])[0].hex() == "0x1.5555555555556p-2"


def test_searches_and_rotations(put):
    x = put(np.array([1.0, -4, 0.5]))
    assert (blas.iamax(x), blas.iamin(x), float(blas.asum(x))) == (1, 2, 5.5)
    assert [host(v).tolist() for v in blas.rot(x[:1], x[1:2], c=2, s=3)] == [[-10], [-11]]
    assert [host(v).tolist() for v in blas.rotm(x[:1], x[1:2], [-1, 2, 3, 4, 5])] == [[-14], [-17]]
    r, _, c, s = map(float, blas.rotg(put(np.array(3.0)), 4))
    assert (r, c, s) == (5, 0.6, 0.8)
    assert host(blas.rotmg(put(np.array(1.0)), 1, 2, 1)[3]).tolist() == [0, 0, -0.5, 0.5, 0]


def test_arrays_that_do_not_fit_are_refused(dtype):
    for routine, arrays, options, _ in cases(dtype):
        for i in range(len(arrays)):
            for wrong in [arrays[i][None]] + [arrays[i][:-1]] * (arrays[i].ndim == 1 and len(arrays) > 2):
                with pytest.raises(rb.InvalidArgument, match="must have"):
                    routine(*arrays[:i], wrong, *arrays[i + 1 :], **options)


def test_an_entry_point_checks_its_arguments_against_the_manifest():
    x, result, handle = np.ones(2), np.zeros(()), rb._library.Handle(rb._library.CPU)
    dsum = rb._library.D.routines["sum"]
    assert (dsum(None, handle.address, 0, 2, x, 1, result), result) == (0, 2)
    for arguments, words in [
        ((2, x, 1), "dsum takes 7 arguments"),
        ((2, x.astype("float32"), 1, result), "x must have items of 8 bytes"),
        ((x, 2, 1, result), "integer"),
        ((2, x, 1, np.broadcast_to(result, ())), "read-only"),
    ]:
        with pytest.raises((TypeError, ValueError), match=words):
            dsum(None, handle.address, 0, *arguments)


def test_signatures():
    assert str(inspect.signature(blas.symv)) == (
        "(A, x, y=None, *, lower=False, alpha=1, beta=None, round=None, once=None, out=None)"
    )
    x = np.ones(2)
    for call in (
        lambda: blas.axpy(x),
        lambda: blas.axpy(x, x, a=2),
        lambda: blas.axpy(x, x, x),
        lambda: blas.scal(x, x=x),
    ):
        with pytest.raises(TypeError):
            call()
    assert pickle.loads(pickle.dumps(blas.gemm)) is blas.gemm
    with pytest.raises(rb.InvalidArgument, match="ignore beta"):
        blas.gemv(np.ones((2, 0)), [], x, beta=2)
    with pytest.raises(TypeError, match="only real"):
        blas.spr(1j * x)
