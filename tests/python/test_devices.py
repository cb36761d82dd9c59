"""What is particular to PyTorch, CuPy and GPUs."""

import importlib.util

import numpy as np
import pytest
import roundblas as rb
from exact import assert_encloses, assert_same_bits, host, random


@pytest.fixture(params=["cpu", "cuda"])
def device(request, torch):
    if request.param == "cuda":
        request.getfixturevalue("gpu")
    return request.param


def test_lazy_conjugates_and_negations_are_resolved(torch, device):
    a = random((5, 5), "complex128")
    x = torch.tensor(a, device=device)
    assert x.conj().is_conj()
    assert x.conj().imag.is_neg()
    assert_same_bits(rb.matmul(x.conj(), x, round="up"), rb.matmul(a.conj(), a, round="up"))
    assert_same_bits(rb.sum(x.conj().imag, round="up"), rb.sum(-a.imag, round="up"))
    assert_same_bits(rb.Interval(x.conj()).upper, a.conj())
    for function in rb.matmul, rb.add:
        out = torch.empty_like(x).conj()
        assert_same_bits(function(x, x, round="up", out=out), function(a, a, round="up"))


def test_gradients_are_not_dropped_in_silence(torch, device):
    x = torch.ones(3, device=device, requires_grad=True)
    with pytest.raises(TypeError, match="detach"):
        rb.sum(x)
    with torch.no_grad():
        assert float(rb.sum(x)) == 3
    saved = torch.ones(3, device=device)
    loss = (x * saved).sum()
    rb.add(saved, saved, out=saved)
    with pytest.raises(RuntimeError, match="modified"):
        loss.backward()


def test_other_tensors(torch, device):
    assert float(rb.sum(torch.tensor([1.5, 2], dtype=torch.bfloat16, device=device))) == 3.5
    for x in torch.eye(2, device=device).to_sparse(), torch.ones(2, device="meta"):
        with pytest.raises(TypeError, match="a tensor must be"):
            rb.sum(x)


def test_places_do_not_mix(torch, cupy):
    for other in cupy.ones(2), torch.ones(2):
        with pytest.raises(TypeError, match="different places"):
            rb.dot(torch.ones(2, device="cuda"), other)


def test_work_joins_the_current_torch_stream(torch, gpu):
    a = torch.zeros((64, 64), dtype=torch.float64, device="cuda")
    rb.matmul(a, a), rb.sum(a), a.fill_(0), torch.cuda.synchronize()
    with torch.cuda.stream(stream := torch.cuda.Stream()):
        torch.cuda._sleep(400_000_000)
        a.fill_(1)
        total = rb.sum(rb.matmul(a, a))
        assert not stream.query()
        assert float(total) == 64**3


def test_work_joins_the_current_cupy_stream(cupy):
    code = 'extern "C" __global__ void wait() { for (long t = clock64(); clock64() < t + 400000000;); }'
    wait, a = cupy.RawKernel(code, "wait"), cupy.zeros((64, 64))
    rb.matmul(a, a), rb.sum(a), a.fill(2), cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        wait((1,), (1,), ())
        a.fill(1)
        total = rb.sum(rb.matmul(a, a))
        assert not stream.done
        assert float(total) == 64**3


def test_a_torch_graph_captures_a_call(torch, gpu):
    a = torch.ones((64, 64), dtype=torch.float64, device="cuda")
    rb.matmul(a, a, round="up")
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        product = rb.matmul(a, a, round="up")
    a.fill_(2)
    graph.replay()
    assert (host(product) == 256).all()


def test_dlpack_and_the_cuda_array_interface(cupy):
    x = cupy.asarray(np.arange(4.0))

    class ByDLPack:
        __dlpack__, __dlpack_device__ = x.__dlpack__, x.__dlpack_device__

    class ByInterface:
        __cuda_array_interface__ = x.__cuda_array_interface__

    assert float(rb.dot(ByDLPack(), ByInterface())) == 14


@pytest.mark.parametrize("route", ["DLPack", "the CUDA array interface", "DLPack without CuPy"])
def test_a_borrowed_array_outlives_the_queued_work(route, cupy, torch, monkeypatch):
    """The lender's allocator works on its default stream, and knows nothing of the busy one."""

    class Lender:
        def __init__(self, value):
            self.x = torch.full((64, 64), value, dtype=torch.float64, device="cuda")
            torch.cuda.default_stream().synchronize()
            if route.startswith("DLPack"):
                self.__dlpack__, self.__dlpack_device__ = self.x.__dlpack__, self.x.__dlpack_device__
            else:
                self.__cuda_array_interface__ = self.x.__cuda_array_interface__

    if route == "DLPack without CuPy":
        find = importlib.util.find_spec
        monkeypatch.setattr(importlib.util, "find_spec", lambda name, *rest: name != "cupy" and find(name, *rest))
    for function, expected in (lambda x: rb.matmul(x, x), 64), (lambda x: rb.sum(x, 0), 64), (rb.sqrt, 1):
        function(Lender(1))  # loading a kernel waits for the device
        lender, stream = Lender(1), torch.cuda.Stream()
        with torch.cuda.stream(stream), cupy.cuda.ExternalStream(stream.cuda_stream):
            torch.cuda._sleep(200_000_000)
            result = function(lender)
        del lender
        reused = [Lender(2) for _ in range(4)]
        torch.cuda.synchronize()
        assert isinstance(result, torch.Tensor) == (route == "DLPack without CuPy")
        assert (host(result) == expected).all()
        del reused


def test_numpy_arrays_on_the_gpu(gpu):
    a = random((200, 200))
    with rb.backend("cuda"):
        product, total = rb.matmul(a, a, round="down"), rb.sum(a, round="up")
        assert_encloses(rb.solve(a, a[:, 0]), np.eye(200)[0], 8)
    assert_same_bits(product, rb.matmul(a, a, round="down"))
    assert total == rb.sum(a, round="up")


def test_a_missing_gpu_is_explained():
    try:
        pytest.skip(rb.gpu_name())
    except rb.DeviceError:
        with pytest.raises(rb.DeviceError, match="rbl_create: "), rb.backend("cuda"):
            rb.sum([1.0])
