"""Threads, forks, and the caller's floating-point environment."""

import asyncio
import contextlib
import ctypes
import multiprocessing
import platform
import struct
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import roundblas as rb
from exact import assert_encloses, assert_same_bits, random

ONE, NEXT = 1.0, 1 + 2.0**-52


def nearly_one(**how):
    return rb.sum([1, 2.0**-60], **how)


def test_rounding_nests_and_is_restored():
    with rb.rounding("up"):
        assert (nearly_one(), nearly_one(round="down")) == (NEXT, ONE)
        with contextlib.suppress(KeyError), rb.rounding("down", once=True):
            assert rb.sum([2.0**80, 1, -(2.0**80), 0]) == rb.dot([2.0**80, -1, 1], [1, 2.0**80, 1], round="up") == 1
            raise KeyError
        assert nearly_one() == NEXT
    assert nearly_one() == ONE


def test_rounding_without_a_block_is_noticed():
    with pytest.warns(RuntimeWarning, match="no effect"):
        rb.rounding("up")
    with pytest.raises(rb.InvalidArgument, match="mode must be"):
        rb.rounding("upward")


def test_rounding_stays_in_its_thread_and_task():
    async def task(mode):
        with rb.rounding(mode):
            await asyncio.sleep(0)
            return nearly_one()

    async def both():
        return await asyncio.gather(task("up"), task("down"))

    assert asyncio.run(both()) == [NEXT, ONE]
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(nearly_one).result() == ONE
        with rb.rounding("up"):
            assert pool.submit(nearly_one).result() == ONE


def test_threads_work_at_once(put):
    a = random((100, 100))
    modes, placed = ["up", "down"] * 8, put(a)
    solver = rb.Solver(placed)

    def work(mode):
        assert_encloses(solver.solve(placed[:, 0]), np.eye(100)[0], 8)
        with rb.rounding(mode):
            return rb.matmul(placed, placed)

    with ThreadPoolExecutor(4) as pool:
        for mode, result in zip(modes, pool.map(work, modes), strict=True):
            assert_same_bits(result, rb.matmul(a, a, round=mode))


def test_the_gil_is_released():
    a, go, ran = random((300, 300)), threading.Event(), []
    out = rb.matmul(a, a)
    thread = threading.Thread(target=lambda: go.wait() and ran.append(True))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that the other thread runs only if a call lets it
    try:
        thread.start()
        go.set()
        assert any(rb.matmul(a, a, out=out) is out and ran for _ in range(500))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def threaded_work(a):
    with rb.threads(3):
        return rb.matmul(a, a, round="up"), rb.reference(rb.matmul, a[:64], a).round("up"), rb.inv(a[:9, :9])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_worker_gets_the_same_results():
    a = random((300, 300))
    expected = threaded_work(a)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        for product, rounded, inverse in pool.map_async(threaded_work, [a, a]).get(60):
            assert_same_bits(product, expected[0])
            assert_same_bits(rounded, expected[1])
            assert not inverse.isdisjoint(expected[2]) and inverse.rad.max() < 1e-13
        with pytest.raises(rb.NotVerified):
            pool.apply_async(rb.inv, ([[0.0]],)).get(60)


def test_a_child_can_use_what_another_thread_was_using_at_the_fork():
    code = """
import os, signal, threading, numpy as np, roundblas as rb
A = np.random.default_rng(0).standard_normal((60, 60))
solver, exact, busy = rb.Solver(A), rb.reference(rb.sum, A), threading.Event()
expected = solver.solve(A[:, 0]).lower, exact.round("up")
def work(call):
    while True:
        call(), busy.set()
for call in lambda: solver.solve(A), exact.round:
    threading.Thread(target=work, args=[call], daemon=True).start()
busy.wait()
for _ in range(4):
    if not os.fork():
        signal.alarm(20)
        os._exit(not (all(solver.solve(A[:, 0]).lower == expected[0]) and exact.round("up") == expected[1]))
    if os.wait()[1]:
        os._exit(1)
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_fork_after_the_reference_alone_has_used_threads():
    code = """
import os, signal, numpy, roundblas as rb
exact = rb.reference(rb.matmul, numpy.ones((200, 2)), numpy.ones((2, 200)))
with rb.threads(3):
    exact.round()
    if not os.fork():
        signal.alarm(20)
        os._exit(int(exact.round()[0, 0]))
assert os.waitstatus_to_exitcode(os.wait()[1]) == 2
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="sets MXCSR")
@pytest.mark.parametrize("mode", [1, 2, 3])
def test_the_callers_mode_and_flushing_have_no_effect(put, mode):
    tiny, least = np.array([2.0**-149], np.float32), np.longdouble(5e-324)

    def work():
        X = rb.Interval(["0.1", "1e-320", 2**53 + 1, np.int64(2**62 + 1), least])
        found = [X.lower, X.upper, rb.add(tiny, np.zeros(1)), X.contains(0), np.array(repr(X)), abs(X).lower]
        for Y in rb.Interval(put(X.lower), X.upper), rb.Interval(put(np.append(tiny, -tiny))):
            found += [Y.contains(0), Y.certainly_greater(0), Y.certainly_less_equal(Y[1]), Y.astype("float64").lower]
            found += [f(Y).lower for f in (np.sort, np.min, np.sign, np.cumsum, np.flip, np.tril)]
            found += [Y[:, None].norm(axis=1).lower, rb.enclose(Y, Y, C=Y[1], alpha=-1, tight=True).upper]
        return found

    libm, saved = ctypes.CDLL("libm.so.6"), ctypes.create_string_buffer(32)
    libm.fegetenv(saved)
    hostile = saved.raw[:28] + struct.pack("I", 0x9FC0 | mode << 13)
    expected = work()
    libm.fesetenv(hostile)
    try:
        found, flushed = work(), tiny.astype(float)
    finally:
        libm.fesetenv(saved)
    assert flushed[0] == 0
    for x, y in zip(found, expected, strict=True):
        assert_same_bits(x, y)
