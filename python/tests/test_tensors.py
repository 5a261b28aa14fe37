import sys
import tracemalloc
import weakref

import numpy as np
import pytest
import torch

import halfrt

NARROW, WIDE = [torch.float16, torch.bfloat16], [torch.float32, torch.float64]
PAIRS = [(a, b) for a in NARROW + WIDE for b in NARROW + WIDE if a != b and {a, b} & set(NARROW)]
LAYOUTS = [
    torch.clone,
    lambda tensor: tensor.permute(2, 0, 1).contiguous().permute(1, 2, 0),
    lambda tensor: tensor.repeat_interleave(3, 2)[..., 1::3],
]


class Exporter:
    """Shows an object through DLPack alone."""

    def __init__(self, inner, device=1):
        self.inner, self.device = inner, device

    def __dlpack_device__(self):
        return self.device, 0

    def __dlpack__(self, **options):
        return self.inner.__dlpack__(**options)


class OldExporter(Exporter):
    def __dlpack__(self):
        return self.inner.__dlpack__()


@pytest.mark.parametrize("source, to", PAIRS)
def test_every_pair_in_every_layout_agrees_with_torch(source, to):
    # These are floats, so torch does not round a double twice.
    values = torch.randn(5, 7, 33, generator=torch.Generator().manual_seed(1)).to(source)
    right = values.to(to)
    for layout in LAYOUTS:
        new = halfrt.convert(layout(values), to)
        assert f"torch.{new.dtype}" == str(to)
        assert new.astype(np.float64).tolist() == right.tolist()
        for other in LAYOUTS:
            out = other(torch.zeros_like(right))
            assert halfrt.convert(layout(values), to, out=out) is out
            assert torch.equal(out, right)


def test_narrow_and_widen_take_tensors_beside_arrays():
    out = torch.zeros(2, dtype=torch.bfloat16)
    halfrt.narrow(np.array([1.001, -1.001]), "bfloat16", "up", out=Exporter(out))
    with pytest.raises(ValueError, match="DLPack is too old"):
        halfrt.narrow(np.zeros(2), "bfloat16", out=OldExporter(out))
    assert halfrt.widen(OldExporter(out), np.float32).tolist() == [1.0078125, -1]
    for shape in [(), (0, 3)]:
        assert halfrt.narrow(torch.ones(shape), np.float16).tolist() == torch.ones(shape).tolist()
    with pytest.warns(RuntimeWarning, match="overflow"):
        halfrt.convert(torch.full((3,), 1e6, dtype=torch.bfloat16), torch.float16)


def test_nothing_is_copied_or_kept_and_ml_dtypes_is_not_needed(monkeypatch):
    monkeypatch.setitem(sys.modules, "ml_dtypes", None)
    source, out = torch.ones(4_000_000), torch.zeros(4_000_000, dtype=torch.bfloat16)
    halfrt.narrow(source[:1], torch.bfloat16, out=out[:1])
    tracemalloc.start()
    halfrt.narrow(source, torch.bfloat16, out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000 and bool((out == 1).all())

    array = np.ones(3, np.float32)
    alive = weakref.ref(array)
    halfrt.narrow(Exporter(array), np.float16)
    del array
    assert alive() is None


def test_mistakes_are_named_and_write_nothing():
    floats, out = torch.ones(8), torch.zeros(8, dtype=torch.float16)
    read_only = Exporter(np.frombuffer(bytes(16), np.float16))
    negated = torch.ones(8, dtype=torch.complex64).conj().imag
    for error, words, arguments in [
        (BufferError, "the array is on a CUDA device", {"array": Exporter(floats, 2)}),
        (BufferError, "out is on a Metal device", {"out": Exporter(out, 8)}),
        (ValueError, "meta", {"array": floats.to("meta")}),
        (BufferError, "detach", {"array": torch.ones(8, requires_grad=True)}),
        (BufferError, "resolve_neg", {"array": negated}),
        (TypeError, "not bool", {"array": floats.bool()}),
        (TypeError, "not complex64", {"array": floats.to(torch.complex64)}),
        (TypeError, "not int16", {"dtype": torch.int16}),
        (TypeError, "out must be an array of float16, not bfloat16", {"out": out.bfloat16()}),
        (ValueError, "read-only", {"out": read_only}),
        (ValueError, "overlaps itself", {"out": out[:1].expand(8)}),
        (ValueError, "overlaps the array", {"out": floats.view(torch.float16)[4:12]}),
    ]:
        with pytest.raises(error, match=words):
            halfrt.narrow(**{"array": floats, "dtype": torch.float16, "out": out} | arguments)
    assert not out.any() and (floats == 1).all()


@pytest.mark.parametrize("dtype", [torch.int8, torch.uint8, torch.int16, torch.int32, torch.int64])
def test_a_tensor_of_integers(dtype):
    integers = torch.tensor([0, 1, 127, -3]).to(dtype)
    assert halfrt.narrow(integers, "float16").tolist() == integers.tolist()


@pytest.mark.parametrize("start, bytes_left", [(0, 0), (4, 0), (4000, 0), (4000, 16004)])
def test_a_view_without_storage_is_refused(start, bytes_left):
    whole = torch.arange(8000.0)
    view = whole[start:]
    assert len(halfrt.narrow(view, "float16")) == len(view)
    whole.untyped_storage().resize_(bytes_left)
    with pytest.raises(BufferError, match="the array has no storage"):
        halfrt.narrow(view, "float16")
    with pytest.raises(BufferError, match="out has no storage"):
        halfrt.widen(np.zeros(len(view), np.float16), "float32", out=view)


def test_a_wrapper_of_other_tensors_is_refused():
    """DTensor is such a wrapper."""

    class Wrapper(torch.Tensor):
        @classmethod
        def __torch_dispatch__(cls, operator, *arguments, **options):
            if operator is torch.ops.aten.is_pinned.default:
                return False
            raise NotImplementedError

    row = torch.Tensor._make_wrapper_subclass(Wrapper, (8,), strides=(1,), storage_offset=80000)
    with pytest.raises(BufferError, match="no storage"):
        halfrt.narrow(row, "float16")


def test_autograd_notices_a_write():
    weights, saved = torch.ones(3, requires_grad=True), torch.ones(3)
    loss = (weights * saved).sum()
    halfrt.narrow(saved, "float16")
    loss.backward(retain_graph=True)
    halfrt.widen(np.full(2, 5, np.float16), "float32", out=saved[1:])
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()
    with torch.inference_mode():
        assert halfrt.widen(np.ones(1, np.float16), "float32", out=torch.zeros(1)).item() == 1
