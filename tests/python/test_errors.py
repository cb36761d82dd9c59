"""The reference's measures, and studies."""

import csv
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import MODES, assert_rounded_once, assert_same_bits, exact, random


def test_the_reference_rounds_the_exact_result(put, dtype):
    a, b = random((3, 5), dtype), random((5, 2), dtype)
    for function, operands, truth in [
        (rb.matmul, (a, b), exact(a) @ exact(b)),
        (rb.dot, (a[0], b), exact(a[0]) @ exact(b)),
        (rb.vdot, (a[0], a[1]), np.conjugate(exact(a[0])) @ exact(a[1])),
        (rb.sum, (a,), exact(a).sum()),
        (rb.divide, (b, b[0]), exact(b) / exact(b[0])),
        (rb.solve_triangular, (a[:1, :1], b[:1]), exact(b[:1]) / exact(a[:1, :1])),
    ]:
        answer = rb.reference(function, *map(put, operands))
        for mode in MODES:
            assert_rounded_once(answer.round(mode), truth, mode)
    for function in rb.norm, rb.abs:
        assert_same_bits(rb.reference(function, put(a)).round("up"), function(a, round="up", once=True))


def test_a_verdict_measures_each_error():
    a = np.array([[1, 2.0**-54], [1, 1], [-1, -(2.0**-53)]])
    answer = rb.reference(rb.matmul, a, np.ones(2))
    a[...] = 0
    verdict = answer.judge([1, 2, -1], round="up")
    assert verdict.ulps.tolist() == [-0.25, 0, 0.5]
    assert (verdict.entries, verdict.below, verdict.above, verdict.not_bounds) == (3, 1, 1, 1)
    assert (verdict.correctly_rounded, verdict.min_ulps, verdict.max_ulps, verdict.condition) == (2, -0.25, 0.5, 1)
    assert Fraction(1, 2**53 + 1) <= verdict.relative_error <= 2.0**-53
    assert np.isnan(answer.judge([1, 2, -1], sample=1).ulps).sum() == 2
    with pytest.raises(rb.InvalidArgument, match="shape"):
        answer.judge([1, 2])
    with pytest.raises(rb.NotSupported, match=r"for numpy\.matmul: .* such as rb\.matmul"):
        rb.reference(np.matmul, a, a)


def test_a_verdict_gives_the_worst_error_of_either_sign():
    answer = rb.reference(rb.add, [1.0, 1.0], [0.0, 0.0])
    ulp = 2.0**-52
    for result, worst in ([1 - 3 * ulp, 1 + ulp], 3), ([1 - ulp, 1 + 2 * ulp], 2), ([1, 1], 0), ([1, np.nan], np.inf):
        assert answer.judge(result).max_abs_ulps == worst


def test_a_reference_names_what_it_refuses():
    a = np.ones((2, 2))
    with pytest.raises(rb.NotSupported, match=r"for roundblas\.tensor_core\.matmul: "):
        rb.reference(rb.tensor_core.matmul, a, a, card="ampere", accumulator="binary32")
    for function in rb.matmul, rb.blas.gemm:
        with pytest.raises(TypeError, match="omit accumulator: "):
            rb.reference(function, a, a, format="bfloat16", accumulator="binary32")
    with pytest.raises(TypeError, match="omit saturate: "):
        rb.reference(rb.cast, a, "e4m3", saturate=True)
    with pytest.raises(rb.NotSupported, match=r"roundblas\.sum with axis"):
        rb.reference(rb.sum, a, axis=0)


def test_a_result_is_not_judged_in_the_ulps_of_a_wider_type(put):
    for given, narrow in ("float16", "float16"), ("float64", "float32"), ("complex128", "complex64"):
        a = random((3, 3), given)
        with pytest.raises(rb.NotSupported, match=f"a result in {narrow} cannot"):
            rb.reference(rb.matmul, a, a).judge(put((a @ a).astype(narrow)))


def test_a_study_gives_rows(tmp_path):
    path = tmp_path / "a, b.csv"
    rows = rb.study("dot", sizes=[10, 100], round=["up", "stochastic"], seeds=2, csv=path)
    assert sorted({(row["n"], row["round"]) for row in rows}) == [
        (n, m) for n in (10, 100) for m in ("stochastic", "up")
    ]
    assert all(row["false_bounds"] == 0 <= row["min_ulps"] for row in rows if row["round"] == "up")
    with path.open() as file:
        assert [float.fromhex(row["result"]) for row in csv.DictReader(file)] == [row["result"] for row in rows]


def test_a_study_of_arrays():
    x, y = random(50, "float32"), random(50, "float32", 1)
    (row,) = rb.study("dot", x, y, round="down", once=True)
    assert row["result"] == rb.dot(x, y, round="down", once=True)
    with pytest.raises(rb.InvalidArgument, match="sizes"):
        rb.study("dot", sizes=0)
    with pytest.raises(rb.InvalidArgument, match="--colour"):
        rb.study("dot", colour="red")


def test_a_study_takes_array_types_and_their_names():
    rows = rb.study("dot", sizes=4, seeds=1, round="up", type=["float16", np.float32, np.dtype(complex)])
    assert {row["type"] for row in rows} == {"binary16", "s", "z"}
    (row,) = rb.study("dot", sizes=4, seeds=1, round="up", type="float16", accumulator=np.float32)
    assert row["accumulator"] == "binary32"


def test_a_likely_guess_gets_advice(tmp_path):
    with pytest.raises(AttributeError, match=r"np\.exp\(rb\.Interval"):
        rb.exp(1.0)
    with pytest.raises(TypeError, match=r"roundblas\.save"):
        np.save(tmp_path / "x", rb.pi)
    with pytest.raises(TypeError, match=r"X\.hex"):
        np.savetxt(tmp_path / "x", rb.pi)
    with pytest.raises(rb.NotSupported, match=r'"odd".*reference'):
        rb.dot([1.0], [1.0], round="odd", once=True)


def test_an_entrywise_out_must_be_an_array():
    with pytest.raises(TypeError, match="out must be an array"):
        rb.add(np.ones((1, 1)), 1, out=[[0.0]])
