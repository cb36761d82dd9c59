"""Products, sums, norms and entrywise functions of plain arrays, in every mode and layout."""

import ctypes
import itertools
from pathlib import Path

import numpy as np
import pytest
import roundblas as rb
from exact import MODES, assert_bounds, assert_rounded_once, assert_same_bits, exact, host, layouts, random

SHAPES = [
    ((3, 5), (5, 4)),
    ((5,), (5,)),
    ((5,), (5, 4)),
    ((3, 5), (5,)),
    ((1, 5), (5, 1)),
    ((3, 1), (1, 4)),
    ((2, 3, 5), (2, 5, 4)),
    ((2, 3, 5), (5,)),
    ((5,), (2, 5, 4)),
    ((2, 1, 3, 5), (3, 5, 2)),
    ((1, 3, 5), (5, 4)),
]


def c_gemm(a, b, mode):
    """The C routine on column-major arrays, without the package."""
    c = ctypes.CDLL(str(Path(rb.__file__).parent / "lib/libroundblas.so.0"))
    a, b, handle = np.asfortranarray(a), np.asfortranarray(b), ctypes.c_void_p()
    result, one, zero = np.empty((len(a), b.shape[1]), a.dtype, "F"), np.ones(1, a.dtype), np.zeros(1, a.dtype)
    m, n, k = (ctypes.c_int64(size) for size in (*result.shape, len(b)))
    assert c.rbl_create(ctypes.byref(handle), 1) == 0
    routine = c["rbl_" + "sdcz"["fdFD".index(a.dtype.char)] + "gemm"]
    arguments = one.ctypes, a.ctypes, m, b.ctypes, k, zero.ctypes, result.ctypes, m
    assert routine(handle, MODES.index(mode), 0, 0, m, n, k, *arguments) == 0
    c.rbl_destroy(handle)
    return result


@pytest.mark.parametrize(("left", "right"), SHAPES)
def test_products_are_bounds_and_round_once(put, dtype, left, right):
    a, b = random(left, dtype), random(right, dtype, 1)
    truth, a, b = exact(a) @ exact(b), put(a), put(b)
    assert_bounds(rb.matmul(a, b, round="down"), rb.matmul(a, b, round="up"), truth)
    for mode in MODES:
        assert_rounded_once(rb.matmul(a, b, round=mode, once=True), truth, mode)
    assert_bounds(*((X := rb.enclose(a, b)).lower, X.upper), truth)
    assert_same_bits(rb.enclose(a, b, tight=True).upper, rb.matmul(a, b, round="up", once=True))


@pytest.mark.parametrize("shape", [(7, 9, 40), (70, 3, 1100), (9, 1, 40), (1, 9, 40)])
def test_every_layout_gives_the_bits_of_the_c_call(put, dtype, shape):
    m, n, k = shape
    a, b = random((m, k), dtype), random((k, n), dtype, 1)
    expected, enclosure = c_gemm(a, b, "up"), rb.enclose(a, b)
    for x, y in itertools.product(layouts(a, put), layouts(b, put)):
        assert_same_bits(rb.matmul(x, y, round="up"), expected)
        assert_same_bits(rb.enclose(x, y).lower, enclosure.lower)
    for x, y in zip(layouts(a, put), layouts(b, put), strict=True):
        assert_same_bits(rb.matmul(x, y[:, 0], round="up"), c_gemm(a, b[:, :1], "up")[:, 0])
        assert_same_bits(rb.matmul(x[0], y, round="up"), c_gemm(a[:1], b, "up")[0])
        assert_same_bits(rb.matmul(x[0], y, once=True), rb.matmul(x, y, once=True)[0])
        assert_same_bits(rb.matmul(x, y[:, 0], once=True), rb.matmul(x, y, once=True)[:, 0])
    for out in layouts(np.zeros_like(expected), put):
        assert rb.matmul(put(a), put(b), round="up", out=out) is out
        assert_same_bits(out, expected)


def test_a_member_of_a_stack_has_the_bits_of_the_plain_call(put, dtype):
    a, b = random((3, 4, 40), dtype), random((3, 40, 5), dtype, 1)
    expected = np.array([c_gemm(x, y, "down") for x, y in zip(a, b, strict=True)])
    for x, y in zip(layouts(a, put), reversed(list(layouts(b, put))), strict=True):
        assert_same_bits(rb.matmul(x, y, round="down"), expected)


def test_results_are_arrays_of_the_operands_kind(put):
    a = put(random((3, 3)))
    for result in rb.matmul(a, a), rb.add(1, a), rb.matmul(np.eye(3), a), rb.enclose(a, a).mid, rb.blas.syrk(a):
        assert type(result) is type(a)
        assert getattr(result, "device", None) == getattr(a, "device", None)
    assert type(rb.sum(a)) is (np.float64 if put is np.array else type(a))


def test_out_may_overlap_the_operands(put, dtype):
    a = random((40, 40), dtype)
    x = put(a)
    assert_same_bits(rb.matmul(x, x.T, round="up", out=x), c_gemm(a, a.T, "up"))
    x = put(a[0])
    rb.add(x[:-1], x[1:], out=x[1:])
    assert_same_bits(x[1:], a[0, :-1] + a[0, 1:])
    x = put(a)
    assert_same_bits(rb.subtract(x, x.T, out=x), a - a.T)


def test_a_bad_out_is_refused():
    a = np.eye(2)
    for out in np.empty((2, 2), np.float32), np.empty((2, 2), ">f8"), [[0.0] * 2] * 2, np.ma.zeros((2, 2)):
        with pytest.raises(TypeError, match="out must be"):
            rb.matmul(a, a, out=out)
    frozen = np.eye(2)
    frozen.flags.writeable = False
    for out in np.empty((2, 3)), frozen, np.lib.stride_tricks.as_strided(np.zeros(2), (2, 2), (0, 8)):
        for function in rb.matmul, rb.add:
            with pytest.raises(rb.InvalidArgument, match="out"):
                function(a, a, out=out)


@pytest.mark.parametrize("once", [False, True])
def test_empty_products(put, once):
    for left, right in ((2, 0), (0, 3)), ((0, 2), (2, 3)), ((2, 0), (0,)), ((0,), (0,)), ((0, 2, 2), (2, 3)):
        a, b = np.ones(left), np.ones(right)
        assert_same_bits(rb.matmul(put(a), put(b), once=once), a @ b)
        assert np.array_equal(host(rb.enclose(put(a), put(b), tight=once).upper), a @ b)


def test_inner_products_and_sums_in_every_layout(put, dtype):
    x, y = random((5, 9), dtype), random((5, 9), dtype, 1)
    calls = [
        (lambda u, v, **how: rb.vdot(u, v, **how), (np.conjugate(exact(x)) * exact(y)).sum()),
        (lambda u, v, **how: rb.dot(u[:, 1], v[:, 2], **how), exact(x)[:, 1] @ exact(y)[:, 2]),
        (lambda u, _, **how: rb.sum(u, **how), exact(x).sum()),
        (lambda u, _, **how: rb.sum(u[:, 0], **how), exact(x)[:, 0].sum()),
        (lambda u, _, **how: rb.sum(u, 0, **how), exact(x).sum(0)),
        (lambda u, _, **how: rb.sum(u, -1, **how), exact(x).sum(1)),
    ]
    for call, truth in calls:
        assert_bounds(call(x, y, round="down"), call(x, y, round="up"), truth)
        for u, v in zip(layouts(x, put), layouts(y, put), strict=True):
            assert_same_bits(call(u, v, round="up"), call(x, y, round="up"))
            assert_rounded_once(call(u, v, round="down", once=True), truth, "down")


def test_zero_strides_repeat_an_entry():
    x = np.broadcast_to(0.5, (6,))
    assert (rb.sum(x), rb.dot(x, x), rb.norm(x, 1), rb.norm(x[:4])) == (3, 1.5, 3, 1)
    assert_same_bits(rb.matmul(np.broadcast_to([1.0, 2.0], (3, 2)), np.broadcast_to(2.0, (2, 2))), np.full((3, 2), 6.0))


def test_norms(put):
    x = put(np.array([2.0**700, 2.0**700]))
    assert float(rb.norm(x, round="down", once=True)).hex() == "0x1.6a09e667f3bccp+700"
    assert float(rb.norm(x, round="up")).hex() == "0x1.6a09e667f3bcdp+700"
    a = put(np.array([[-3, 2.0**-60], [2.0**-60, 1]]))
    for operand, order in (a, 1), (a, np.inf), (a[0], 1):
        assert float(rb.norm(operand, order, round="down")) == 3
        assert float(rb.norm(operand, order, round="up")) == np.nextafter(3, 4)
    z = put(np.array([[3 + 4j, 1], [5 - 12j, 0]]))
    assert [float(rb.norm(z, order)) for order in (1, np.inf)] == [18, 13]
    assert [float(rb.norm(z[:, 0], order)) for order in (1, np.inf)] == [18, 13]
    assert np.isnan(float(rb.norm(put(np.array([4, np.nan, 9])), np.inf)))
    assert float(rb.norm(put(np.zeros(0)), np.inf)) == 0
    with pytest.raises(rb.NotSupported, match="Interval"):
        rb.norm(a, 2)


def test_entrywise_functions_broadcast_and_round(put, dtype):
    x, y, z = random((3, 4), dtype), random((4,), dtype, 1), random((3, 1), dtype, 2)
    p, q, r = exact(x), exact(y), exact(z)
    for u, mode in zip(layouts(x, put), MODES, strict=False):
        how = {"round": mode, "once": True}
        assert_rounded_once(rb.add(u, put(y), **how), p + q, mode)
        assert_rounded_once(rb.subtract(3, u, **how), exact(3) - p, mode)
        assert_rounded_once(rb.multiply(put(z), put(y), **how), r * q, mode)
        assert_rounded_once(rb.fma(u, put(y), put(z), **how), p * q + r, mode)
    assert_bounds(*(rb.divide(put(x), put(y), round=mode) for mode in ("down", "up")), p / q)
    squares = [value * value.conjugate() for value in q]
    assert_bounds(*(rb.multiply(*[rb.abs(put(y), round=m)] * 2, round=m) for m in ("down", "up")), squares, 10)
    assert [rb.sqrt(2, round=mode).hex() for mode in ("down", "up")] == ["0x1.6a09e667f3bccp+0", "0x1.6a09e667f3bcdp+0"]


def test_bad_shapes_and_options_are_named():
    a = np.ones((2, 3))
    for call, words in [
        (lambda: rb.matmul(a, a), r"\(2, 3\) and \(2, 3\)"),
        (lambda: rb.matmul(a, 2), "needs an axis"),
        (lambda: rb.vdot(a, a[0]), "numbers of entries"),
        (lambda: rb.add(a, a.T), "broadcast"),
        (lambda: rb.sum(a, 2), "axis"),
        (lambda: rb.sum(a, (0, -2)), "axis"),
        (lambda: rb.norm(a, 3), "ord"),
        (lambda: rb.sum(a, round="upward"), "round must be one of"),
    ]:
        with pytest.raises(rb.InvalidArgument, match=words):
            call()
    with pytest.raises(rb.NotSupported, match=r"rbl_zdiv: .*RBL_ONCE"):
        rb.divide(1j, 3, once=True)
