"""The models of tensor cores, and formats in the reference and in studies."""

import dataclasses
import math
from fractions import Fraction

import numpy as np
import pytest
import roundblas as rb
from exact import assert_same_bits, random


def halves(shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape).astype("float16")


def cut(x, exponent):
    return math.trunc(x / Fraction(2) ** exponent) * Fraction(2) ** exponent


def by_definition(a, b, c, block, bits):
    """For binary16 factors, and sums that neither overflow nor underflow."""
    total = Fraction(float(c))
    for first in range(0, len(a), block):
        pairs = [(float(x), float(y)) for x, y in zip(a[first : first + block], b[first:], strict=False) if x and y]
        exponents = [sum(max(math.frexp(x)[1] - 1, -14) for x in pair) for pair in pairs]
        top = max(exponents + [math.frexp(total)[1] - 1] * bool(total))
        total = sum(cut(term, top - bits) for term in [total, *(Fraction(x * y) for x, y in pairs)])
        total = cut(total, math.frexp(total)[1] - 24)
    return float(total)


@pytest.mark.parametrize(
    ("card", "block", "bits"),
    [("volta", 4, 23), ("ampere", 8, 24), ("hopper", 16, 25), (rb.tensor_core.Model(5, 13), 5, 13)],
)
def test_a_product_follows_the_definition(put, card, block, bits):
    a, b, c = halves((3, 37)), halves((37, 2), 1), random((3, 2), "float32")
    due = np.array(
        [[by_definition(a[i], b[:, j], c[i, j], block, bits) for j in range(2)] for i in range(3)], "float32"
    )
    assert_same_bits(rb.tensor_core.matmul(put(a), put(b), put(c), card=card), due)
    wide = put(np.asfortranarray(a, "float64"))
    assert_same_bits(rb.tensor_core.matmul(wide, put(b), put(c), card=card, format="binary16"), due.astype("float64"))


def test_vectors_and_stacks(put):
    a, b = halves((2, 3, 40)), halves((40, 4), 1)
    due = np.array([rb.reference(rb.matmul, x, b).tensor_core("ada", "binary16", "binary16") for x in a])

    def multiply(*operands):
        return rb.tensor_core.matmul(*map(put, operands), card="ada", accumulator="binary16")

    assert_same_bits(multiply(a, b), due)
    assert_same_bits(multiply(a, b[:, 1]), due[..., 1])
    assert_same_bits(multiply(a[1, 2], b, np.zeros(1, "float32")), due[1, 2])
    assert_same_bits(multiply(a[1, 2], b[:, 3]), due[1, 2, 3])
    assert_same_bits(multiply(a[..., :0], b[:0], b[0]), np.broadcast_to(b[0].astype("float32"), due.shape))


def test_the_model_is_what_pytorch_gets_from_a_hopper(gpu, torch):
    if torch.cuda.get_device_capability()[0] != 9:
        pytest.skip("the card is not a Hopper")
    a, b = (torch.from_numpy(halves((256, 64), seed)).cuda() for seed in (0, 1))
    assert torch.equal(a @ b.T, rb.tensor_core.matmul(a, b.T, card="hopper").half())


def test_a_card_has_parameters_to_vary():
    hopper = rb.tensor_core.model("hopper", "tf32")
    assert hopper == rb.tensor_core.Model(8, 25, -133, "zero")
    x = [1, 2.0**-12, 2.0**-12]
    assert rb.tensor_core.matmul(x, x, card=hopper, format="tf32") == 1 + 2.0**-23
    assert rb.tensor_core.matmul(x, x, card=dataclasses.replace(hopper, alignment_bits=23), format="tf32") == 1


def test_bad_input_is_named(put):
    ones = put(np.ones((2, 2)))
    with pytest.raises(rb.Inexact, match=r"B\[0, 1\] = 0.1 "):
        rb.tensor_core.matmul(ones, put(np.array([[1, 0.1], [1, 1]])))
    with pytest.raises(rb.Inexact, match=r"C\[1\] = 0.1 "):
        rb.tensor_core.matmul(ones, ones, put(np.array([1, 0.1])))
    with pytest.raises(rb.InvalidArgument, match="C must have the shape"):
        rb.tensor_core.matmul(ones, ones[0], ones)
    with pytest.raises(rb.InvalidArgument, match=r"ampere \(A100\).* not 'A100'"):
        rb.tensor_core.matmul(ones, ones, card="A100")
    with pytest.raises(rb.NotSupported, match="only binary16"):
        rb.tensor_core.matmul(ones, ones, card="volta", format="bfloat16")
    with pytest.raises(TypeError, match="real"):
        rb.tensor_core.matmul(ones * 1j, ones)
    with pytest.raises(rb.InvalidArgument, match="block"):
        rb.tensor_core.Model(0, 25)


def test_the_reference_judges_in_a_format():
    x, y = halves(500), halves(500, 1)
    answer = rb.reference(rb.add, x, y, format="binary16")
    verdict = answer.judge(x + y)
    assert verdict.correctly_rounded == 500
    assert 0.4 < verdict.max_ulps <= 0.5
    for mode in "zero", "up", "away", "odd":
        assert_same_bits(answer.round(mode), rb.add(x, y, format="binary16", round=mode).astype("float32"))
    assert answer.judge(answer.round("zero"), round="zero").bias < -(2.0**-14)
    with pytest.raises(rb.NotSupported, match="cannot be judged"):
        rb.reference(rb.add, x, y, format=rb.Format(12, -14, 15)).judge(x + y)
    wide = random((2, 9), "float64")
    assert_same_bits(rb.reference(rb.cast, wide, "e4m3").round("odd"), rb.cast(wide, "e4m3", round="odd"))


def test_a_result_outside_the_format_is_not_judged_in_its_ulps(put):
    x = np.array([[1, 2.0**-8]])
    wide = rb.tensor_core.matmul(x, x.T, card="ampere", format="bfloat16")
    answer = rb.reference(rb.matmul, x, x.T, format="bfloat16")
    with pytest.raises(rb.Inexact, match=r'result\[0, 0\] = 1.00001.*roundblas.cast.*format="binary32"'):
        answer.judge(put(wide))
    assert answer.judge(rb.cast(wide, "bfloat16")).max_abs_ulps == 2.0**-9
    assert rb.reference(rb.matmul, x, x.T, format="binary32").judge(wide).max_abs_ulps == 0
    assert answer.judge([[np.inf]]).max_abs_ulps == answer.judge([[np.nan]]).max_abs_ulps == np.inf
    total = rb.reference(rb.sum, x[0] * 1j, format="bfloat16")
    assert total.judge(1j).max_abs_ulps == 0.5
    with pytest.raises(rb.Inexact, match="result = "):
        total.judge(x.sum() * 1j)


def test_a_study_in_a_format_agrees_with_numpy():
    x, y = abs(halves(3000)), abs(halves(3000, 1))
    (row,) = rb.study("dot", x, y, type=np.float16, order="sequential", round="nearest", unfused=True)
    assert row["result"] == np.cumsum(x * y)[-1]
    assert (row["type"], row["fused"]) == ("binary16", False)
    own = rb.Format(11, -30, 30, subnormals=False)
    rows = rb.study("dot", x, y, type=[own], tensor_core=[rb.tensor_core.Model(3, 20)])
    assert (rows[1]["type"], rows[1]["order"]) == ("11:-30:30:no-subnormals", "3:20:-300:zero")
    assert rows[1]["result"] == rb.tensor_core.matmul(x, y, card=rb.tensor_core.Model(3, 20), format=own)
