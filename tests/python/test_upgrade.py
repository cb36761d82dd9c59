"""Opens what release 0.1 pickled. tests/upgrade/record.py made the records."""

import base64
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
import roundblas as rb

RECORDS = json.loads((Path(__file__).parents[1] / "upgrade/0.1/pickles.json").read_text())
pytestmark = pytest.mark.filterwarnings("ignore:numpy.core:DeprecationWarning")  # NumPy 1 wrote the arrays


@pytest.mark.parametrize("name", RECORDS["intervals"])
def test_a_pickled_interval_keeps_every_bit(name):
    record = RECORDS["intervals"][name]
    for text in record["pickles"]:
        X = pickle.loads(base64.b64decode(text))
        assert (type(X), str(X.dtype), str(X.shape)) == (rb.Interval, record["dtype"], record["shape"])
        for end in "lower", "upper":
            assert np.asarray(getattr(X, end)).tobytes().hex() == record[end]
        assert X.issubset(X + 0)  # it still computes


def test_a_pickled_verdict_has_no_bias():
    verdict = pickle.loads(base64.b64decode(RECORDS["verdict"]))
    assert (verdict.not_bounds, verdict.max_ulps) == (1, -(2.0**-8))
    assert "bias=nan" in repr(verdict)
