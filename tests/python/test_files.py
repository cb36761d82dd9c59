"""Saving and loading intervals."""

import io
import os
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
import roundblas as rb
from exact import assert_same_ends, awkward_intervals

OLD, NEW = rb.Interval("0.1"), rb.Interval(np.arange(1000), 1000)
GOOD = {"roundblas_interval_format": 1, "lower": np.zeros(2), "upper": np.ones(2)}


@pytest.fixture
def path(tmp_path):
    """A file that holds OLD."""
    rb.save(tmp_path / "bounds", OLD)
    return tmp_path / "bounds"


def test_every_bit_is_kept(put, dtype, path):
    X = awkward_intervals(dtype, put)
    for part in X, X.T, X[::2, 1:], X[:0], X[0, 0]:
        rb.save(path, part)
        assert_same_ends(rb.load(path), part)
        for like in X, put(np.zeros(1)):
            Y = rb.load(str(path), like=like)
            assert type(Y.lower) is type(part.lower)
            assert_same_ends(Y * 3, part * 3)
    assert os.listdir(path.parent) == ["bounds"]


def test_the_sign_of_a_zero_is_kept(path):
    rb.save(path, rb.Interval(-1e-300, dtype="float32"))
    assert rb.load(path).hex() == "[-0x1p-149, -0x0p+0]"


def test_a_loaded_interval_can_be_changed(path):
    rb.save(path, NEW)
    X = rb.load(path)
    X[1] = 5
    assert (X.lower[1], X.upper[1]) == (5, 5)


def test_open_files_and_the_other_byte_order():
    stream = io.BytesIO()
    rb.save(stream, NEW)
    assert_same_ends(rb.load(stream), NEW)
    stream = io.BytesIO()
    np.savez_compressed(stream, **GOOD | {"lower": np.zeros(2, ">f8"), "upper": np.ones(2, ">f8")})
    assert_same_ends(rb.load(stream), rb.Interval([0, 0], 1))


def test_an_interrupted_save_keeps_the_older_file(path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        rb.save(path, NEW)
    assert_same_ends(rb.load(path), OLD)
    assert os.listdir(path.parent) == ["bounds"]


def test_a_process_that_dies_while_it_writes_keeps_the_older_file(path):
    code = (
        "import resource, signal, sys, roundblas as rb; X = rb.Interval(range(10000));"
        "signal.signal(signal.SIGXFSZ, signal.SIG_DFL); resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)); rb.save(sys.argv[1], X)"
    )
    assert subprocess.run([sys.executable, "-B", "-c", code, path]).returncode == -signal.SIGXFSZ
    assert_same_ends(rb.load(path), OLD)


def test_links_permissions_and_pipes_stay(path):
    link, pipe = path.with_name("link"), path.with_name("pipe")
    link.symlink_to(path)
    path.chmod(0o600)
    rb.save(link, NEW)
    assert link.is_symlink() and path.stat().st_mode & 0o777 == 0o600
    assert_same_ends(rb.load(path), NEW)

    os.mkfifo(pipe)
    writer = threading.Thread(target=rb.save, args=(pipe, NEW))
    writer.start()
    assert_same_ends(rb.load(io.BytesIO(pipe.read_bytes())), NEW)
    writer.join()
    assert pipe.is_fifo()


def test_bad_arguments(path):
    with pytest.raises(TypeError, match="then an Interval"):
        rb.save(OLD, path)
    for function, rest in (rb.save, [OLD]), (rb.load, []):
        with pytest.raises(FileNotFoundError, match="missing/x"):
            function(path.with_name("missing") / "x", *rest)


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"lower": 0.0, "upper": 1.0}, "use numpy.load"),
        (GOOD | {"roundblas_interval_format": 2}, "its format is 2"),
        ({"roundblas_interval_format": 1, "lower": 0.0}, "upper"),
        (GOOD | {"upper": np.ones(1)}, r"shape \(1,\)"),
        (GOOD | {"upper": np.ones(2, np.float32)}, "float32"),
        (GOOD | {"lower": [0, 0], "upper": [1, 1]}, "int64"),
        (GOOD | {"lower": [0, np.nan]}, "NaN"),
        (GOOD | {"lower": [0, 2.0]}, "lower > upper"),
        (GOOD | {"lower": np.array([0, None])}, "allow_pickle"),
    ],
    ids=range(9),
)
def test_other_archives_are_refused(tmp_path, members, cause):
    np.savez(tmp_path / "other.npz", **members)
    with pytest.raises(rb.InvalidArgument, match=f"other.npz is not an Interval.*{cause}"):
        rb.load(tmp_path / "other.npz")


def test_other_files_are_refused(path):
    for content in b"", b"[1, 2]\n", pickle.dumps(OLD), path.read_bytes()[:-30]:
        with pytest.raises(rb.InvalidArgument, match="not a zip file"):
            rb.load(io.BytesIO(content))


def test_a_damaged_byte_is_refused_or_harmless(path):
    X = rb.Interval(np.zeros(2000), 1)
    rb.save(path, X)
    content, refused = path.read_bytes(), 0
    header = content.index(b"NUMPY", content.index(b"upper.npy"))
    for place in [*range(700), *range(header - 60, header + 140), *range(len(content) - 250, len(content))]:
        damaged = bytearray(content)
        damaged[place] ^= 16
        try:
            assert_same_ends(rb.load(io.BytesIO(damaged)), X)
        except rb.InvalidArgument:
            refused += 1
    assert refused > 700
