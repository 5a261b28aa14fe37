"""Views an array or a DLPack tensor as unsigned integers, with no copy.

On integers NumPy only moves and swaps bytes, so it cannot change a NaN. It also needs no bfloat16.
"""

import math
import sys
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._native import describe_capsule

if TYPE_CHECKING:
    from ._native import Description

# DLPack's numbers for the CPU, and for its memory that CUDA or ROCm has pinned.
HOST_DEVICES = (1, 3, 11)
DEVICES = {2: "CUDA", 4: "OpenCL", 7: "Vulkan", 8: "Metal", 10: "ROCm", 13: "CUDA", 14: "oneAPI"}
TYPE_CODES = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex", 6: "bool"}


class Operand(NamedTuple):
    """`bits` is None if the elements cannot be of a type that halfrt takes."""

    type_name: str
    bits: NDArray[Any] | None


class Memory:
    """What NumPy needs to view a tensor. The view holds this, and so keeps the capsule alive."""

    def __init__(self, capsule: object, interface: dict[str, Any]) -> None:
        self.capsule, self.__array_interface__ = capsule, interface


def is_tensor(value: object) -> bool:
    return hasattr(value, "__dlpack__") and not isinstance(value, np.ndarray)


def type_name(dtype: np.dtype[Any]) -> str:
    """NumPy has two types for some sizes of integer, and only their dtypes share a name."""
    return dtype.name if dtype.kind in "iu" else dtype.type.__name__


def operand(value: Any, role: str) -> Operand:
    if is_tensor(value):
        return of_tensor(value, role)
    if isinstance(value, np.ma.MaskedArray):
        raise TypeError("a masked array would lose its mask; pass its .data")
    array = np.asarray(value)
    name = type_name(array.dtype)
    if not ("float" in name or array.dtype.kind in "iu") or array.itemsize > 8:
        return Operand(str(array.dtype), None)
    bits = np.dtype(f"u{array.itemsize}")
    return Operand(name, array.view(bits if array.dtype.isnative else bits.newbyteorder()))


def of_tensor(tensor: Any, role: str) -> Operand:
    device = int(tensor.__dlpack_device__()[0])
    if device not in HOST_DEVICES:
        place = DEVICES.get(device, f"DLPack type {device}")
        raise BufferError(f"{role} is on a {place} device; move it to the CPU first")
    # PyTorch can put off a negation, and DLPack then shows the values without it.
    if getattr(tensor, "is_neg", bool)():
        raise BufferError(f"{role} has a negation pending; call its resolve_neg() first")
    try:
        capsule = tensor.__dlpack__(max_version=(1, 0))
    except TypeError:
        # Before DLPack 1, the method took no version.
        capsule = tensor.__dlpack__()

    found = describe_capsule(capsule)
    (code, width, lanes), strides = found["dtype"], found["strides"]
    name = f"{TYPE_CODES.get(code, f'type {code} of ')}{width}" + f"x{lanes}" * (lanes != 1)
    if width not in (8, 16, 32, 64) or lanes != 1:
        return Operand(name, None)
    bits = np.dtype(f"u{width // 8}")
    # An empty tensor may have no address, which NumPy refuses.
    if 0 in found["shape"]:
        return Operand(name, np.empty(found["shape"], bits))
    check_storage(tensor, found, role)
    interface = {
        "version": 3,
        "typestr": bits.str,
        "data": (found["address"], not found["is_writable"]),
        "shape": tuple(found["shape"]),
        "strides": tuple(step * bits.itemsize for step in strides) if strides else None,
    }
    return Operand(name, np.asarray(Memory(capsule, interface)))


def check_storage(tensor: Any, found: "Description", role: str) -> None:
    """PyTorch exports a view even if its storage has been freed or shrunk, or never existed."""
    size, shape = found["dtype"][1] // 8, found["shape"]
    last = math.prod(shape) - 1
    if found["strides"]:
        last = sum(max(step, 0) * (count - 1) for step, count in zip(found["strides"], shape))
    first_page = 4096
    has_memory = found["address"] >= first_page
    if has_memory and hasattr(tensor, "untyped_storage"):
        try:
            storage = tensor.untyped_storage()
            start, length = storage.data_ptr(), storage.nbytes()
        except RuntimeError:
            start, length = 0, 0
        has_memory = 0 < start <= found["address"] <= start + length - (last + 1) * size
    if not has_memory:
        raise BufferError(f"{role} has no storage for its elements")


def note_write(out: object) -> None:
    """Lets autograd notice that a tensor which it has saved is about to change."""
    torch = sys.modules.get("torch")
    if torch and isinstance(out, torch.Tensor):
        torch.autograd.graph.increment_version(out)
