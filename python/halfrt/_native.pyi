"""The compiled module, from python/native."""

from typing import Any, TypedDict

from numpy.typing import NDArray

__version__: str

class Description(TypedDict):
    address: int
    dtype: tuple[int, int, int]  # DLPack's code, bits and lanes.
    shape: list[int]
    strides: list[int] | None  # In elements.
    is_writable: bool

def canonical_setting(setting: str) -> str:
    """The usual spelling of an ABI setting. An unknown one is a ValueError."""

def convert_if_plain(
    array: object,
    dtype: object,
    rounding: object,
    out: object,
    saturate: bool,
    size_change: int | None,
) -> tuple[NDArray[Any], bool] | None:
    """Does a whole call on contiguous NumPy arrays. Gives the result, and whether it overflowed.

    For any other call, a mistaken one too, it writes nothing and gives None. `size_change` is -1 to
    allow only narrowing, and 1 for only widening.
    """

def convert_piece(
    out: NDArray[Any], to: str, array: NDArray[Any], from_: str, rounding: str, saturate: bool, /
) -> bool:
    """Converts contiguous bits between the named formats, and says whether a value overflowed."""

def describe_capsule(capsule: object) -> Description:
    """Where the tensor in a DLPack capsule lies."""

def exact_total(from_: str, to: str, a: NDArray[Any], b: NDArray[Any] | None = None, /) -> int:
    """The bits of the sum of `a`, or of its dot product with `b`. Both are contiguous uint16."""
